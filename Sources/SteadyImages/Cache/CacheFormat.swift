import Foundation

/// The tables of the cache file, and how to tell our own file from another program's.
///
/// It uses SQLite's rollback journal, so that the cache is one file at rest and can be read in a read-only folder.
enum CacheFormat {
    enum Mismatch: Error {
        case notOurs
        /// Our tables, under a version that no release has.
        case damagedVersion
    }

    private static let version: Int = 1
    /// The numbers that later formats will take.
    private static let laterVersions: Range<Int> = version + 1..<100
    private static let names: Set<String> = ["sizes", "sizes_by_use", "bodies"]
    private static let schema: [String] = [
        "CREATE TABLE sizes (key TEXT PRIMARY KEY, width INTEGER NOT NULL, height INTEGER NOT NULL, used REAL NOT NULL)",
        "CREATE INDEX sizes_by_use ON sizes (used)",
        """
        CREATE TABLE bodies (key TEXT PRIMARY KEY, cache_control TEXT, expires TEXT, etag TEXT, last_modified TEXT, \
        redirected_to TEXT, received REAL NOT NULL, fresh_until REAL NOT NULL, checksum INTEGER NOT NULL, \
        bytes BLOB NOT NULL)
        """,
        "PRAGMA user_version = \(version)",
    ]

    /// Gives a new file its tables, and leaves any other as it is.
    static func prepare(_ database: Database) throws {
        func isNew() throws -> Bool {
            try database.integer("PRAGMA user_version") == 0
                && database.integer("SELECT count(*) FROM sqlite_master") == 0
        }
        guard try isNew() else { return }
        // So that the file shrinks when pictures leave.
        try database.run("PRAGMA auto_vacuum = FULL")
        try database.run("BEGIN IMMEDIATE")
        // Another process may have got here first.
        if try isNew() {
            for statement in schema { try database.run(statement) }
        }
        try database.run("COMMIT")
    }

    /// Throws a `Mismatch` unless the file has this version.
    static func check(_ database: Database) throws {
        let found = try database.integer("PRAGMA user_version")
        if found == version { return }
        guard !laterVersions.contains(found) else { throw Mismatch.notOurs }
        var present: Set<String?> = []
        try database.run("SELECT name FROM sqlite_master WHERE sql IS NOT NULL") { present.insert($0.text(0)) }
        throw present == Set(names.map { $0 }) ? Mismatch.damagedVersion : Mismatch.notOurs
    }

    /// What the first bytes of a file say, which can be read when SQLite is locked out of it or refuses it.
    ///
    /// Closing a file drops all of the process's locks on it, so this is read only after a failure.
    struct Header {
        private let bytes: [UInt8]

        init?(of file: URL) {
            guard let handle = try? FileHandle(forReadingFrom: file) else { return nil }
            defer { try? handle.close() }
            guard let data = try? handle.read(upToCount: 100), data.count == 100 else { return nil }
            bytes = [UInt8](data)
        }

        /// By its `user_version`.
        var isOurs: Bool { bytes[60..<64].reduce(0) { $0 << 8 | UInt32($1) } == version }
        /// SQLite takes a write version over 2 for a format of the future, and never writes to the file again.
        var forbidsWriting: Bool { bytes[18] > 2 }
    }
}
