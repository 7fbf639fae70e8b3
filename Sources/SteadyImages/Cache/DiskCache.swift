import Foundation

/// Sizes, validators and bytes between launches. Calls take effect in order, off the caller's thread.
///
/// It is safe to share, because `file` and `uses` are touched only on `queue`.
final class DiskCache: @unchecked Sendable {
    /// Sizes are small and outlive their bytes, but all are read at launch.
    private static let sizeCount: Int = 20_000

    private let queue: DispatchQueue = DispatchQueue(label: "SteadyImages.cache")
    private let file: CacheFile
    private let budget: Int
    /// Written together, so that scrolling over cached pictures does not cost a transaction for each.
    private var uses: [String: Double] = [:]

    init(file url: URL?, budget: Int, report: @escaping @Sendable (PictureError) -> Void = { _ in }) {
        file = CacheFile(at: url, report: report)
        self.budget = budget
    }

    /// Blocks, because the first layout needs the answer.
    func sizes() -> [String: PictureSize] {
        var sizes: [String: PictureSize] = [:]
        queue.sync {
            _ = file.transaction(.read) { database in
                try database.run("SELECT key, width, height FROM sizes") { row in
                    let size = PictureSize(width: row.integer(1), height: row.integer(2))
                    if let key = row.text(0), size.isValid { sizes[key] = size }
                }
            }
        }
        return sizes
    }

    func body(for key: String) async -> (body: Body, freshness: Freshness)? {
        await queue.run { [self] in
            var found: (body: Body, freshness: Freshness)?
            file.transaction(.read) { database in
                let sql = "SELECT \(Freshness.columns), checksum, bytes FROM bodies WHERE key = ?"
                try database.run(sql, [.text(key)]) { row in
                    let body = Body(row.blob(8))
                    if body.checksum == row.integer(7) { found = (body, Freshness(row)) }
                }
            }
            return found
        }
    }

    /// Stores a size, and with it the picture's bytes if they are given.
    func store(_ size: PictureSize, _ content: (body: Body, freshness: Freshness)? = nil, for key: String) {
        let time = Freshness.now
        write { [self] database in
            try database.run(
                "INSERT OR REPLACE INTO sizes VALUES (?, ?, ?, ?)",
                [.text(key), .integer(size.width), .integer(size.height), .real(time)])
            if let (body, freshness) = content {
                try database.run("DELETE FROM bodies WHERE key = ?", [.text(key)])
                // One that cannot stay must not push the others out first.
                if body.bytes.count < budget {
                    try database.run(
                        "INSERT INTO bodies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        [.text(key)] + freshness.values + [.integer(body.checksum), .blob(body.bytes)])
                }
            }
            try evict(from: database)
        }
    }

    /// Applies to one version alone, since another process may have stored the next.
    func renew(_ freshness: Freshness, for key: String, checksum: Int) {
        write {
            try $0.run(
                "UPDATE bodies SET (\(Freshness.columns)) = (?, ?, ?, ?, ?, ?, ?) WHERE key = ? AND checksum = ?",
                freshness.values + [.text(key), .integer(checksum)])
        }
    }

    /// The stored counterpart of `Freshness.discredited`.
    func discredit(_ key: String) {
        erase(key) {
            try $0.run(
                """
                UPDATE bodies SET (\(Freshness.columns)) = (cache_control, NULL, NULL, NULL, NULL, 0, 0) WHERE key = ?
                """, [.text(key)])
        }
    }

    /// Removes one picture, or with nil all of them.
    func remove(_ key: String?) {
        erase(key) { database in
            for table in ["bodies", "sizes"] {
                try database.run(
                    "DELETE FROM \(table)\(key == nil ? "" : " WHERE key = ?")", key.map { [.text($0)] } ?? [])
            }
        }
    }

    /// Returns what keeps an earlier removal from taking effect, if anything still does.
    func retryRemovals() async -> PictureError? {
        await queue.run { [self] in file.retryErasing() }
    }

    func noteUse(of key: String) {
        let time = Freshness.now
        queue.async { [self] in
            if uses.isEmpty { queue.asyncAfter(deadline: .now() + 1) { [weak self] in self?.writeUses() } }
            uses[key] = time
        }
    }

    /// Returns once every earlier call has reached the file.
    func flush() async {
        await queue.run { [self] in writeUses() }
    }

    private func write(_ work: @escaping @Sendable (Database) throws -> Void) {
        queue.async { [self] in commit(work) }
    }

    private func erase(_ key: String?, _ work: @escaping @Sendable (Database) throws -> Void) {
        queue.async { [self] in
            // Each `no-store` picture comes here, and must not cost the whole file when that is locked or read-only.
            if let key, file.transaction(.read, { try Self.holds(key, in: $0) }) == false { return }
            file.erase(work)
        }
    }

    private static func holds(_ key: String, in database: Database) throws -> Bool {
        var isFound = false
        let sql = "SELECT 1 FROM sizes WHERE key = ?1 UNION SELECT 1 FROM bodies WHERE key = ?1"
        try database.run(sql, [.text(key)]) { _ in isFound = true }
        return isFound
    }

    private func writeUses() {
        if !uses.isEmpty { commit { _ in } }
    }

    private func commit(_ work: (Database) throws -> Void) {
        file.transaction(.write) { database in
            for (key, time) in uses {
                try database.run("UPDATE sizes SET used = ? WHERE key = ?", [.real(time), .text(key)])
            }
            try work(database)
        }
        uses = [:]
    }

    private func evict(from database: Database) throws {
        func isOverBudget() throws -> Bool {
            let pages = try database.integer("PRAGMA page_count") - database.integer("PRAGMA freelist_count")
            return try pages * database.integer("PRAGMA page_size") > budget
        }
        func removeOldest(_ query: String, from tables: [String]) throws -> Bool {
            var key: String?
            try database.run("\(query) ORDER BY used LIMIT 1") { key = $0.text(0) }
            for table in tables { try database.run("DELETE FROM \(table) WHERE key = ?", [.text(key)]) }
            return try database.integer("SELECT changes()") > 0
        }
        while try isOverBudget(), try removeOldest("SELECT key FROM bodies JOIN sizes USING (key)", from: ["bodies"]) {}
        while try isOverBudget() || database.integer("SELECT count(*) FROM sizes") > Self.sizeCount,
            try removeOldest("SELECT key FROM sizes", from: ["bodies", "sizes"])
        {}
    }
}

extension Freshness {
    fileprivate static let columns: String =
        "cache_control, expires, etag, last_modified, redirected_to, received, fresh_until"

    fileprivate init(_ row: Database.Row) {
        self.init(
            cacheControl: row.text(0), expires: row.text(1), etag: row.text(2), lastModified: row.text(3),
            redirectedTo: row.text(4), received: row.real(5), freshUntil: row.real(6))
        distrustUnmarkedRedirect()
    }

    fileprivate var values: [Database.Value] {
        [cacheControl, expires, etag, lastModified, redirectedTo].map { .text($0) }
            + [.real(received), .real(freshUntil)]
    }
}
