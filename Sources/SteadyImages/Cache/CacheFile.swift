import Foundation

/// Opens the cache's file, replaces it when it is damaged, and reports what keeps it from being used.
final class CacheFile {
    enum Access {
        case read
        case write
    }

    private let url: URL?
    private let report: (PictureError) -> Void
    private var database: Database?
    /// The file holds pictures that should be gone, so nothing is read from it until it has been emptied.
    private var isCondemned: Bool = false
    private var reported: [PictureError] = []

    init(at url: URL?, report: @escaping (PictureError) -> Void = { _ in }) {
        self.url = url
        self.report = report
    }

    /// Runs `work` in one transaction. Returns nil if the cache cannot be used.
    @discardableResult
    func transaction<Value>(_ access: Access, _ work: (Database) throws -> Value) -> Value? {
        guard let url, !isCondemned else { return nil }
        do {
            return try run(access, at: url, work)
        } catch {
            var problem = "cannot be used: \(Self.reason(for: error))."
            if Self.isDamage(error, at: url) {
                problem = delete(url) ? "was damaged, and has been replaced." : "is damaged, and cannot be deleted."
            }
            let failure = PictureError.cache(at: url.path, problem)
            if !reported.contains(failure) {
                reported.append(failure)
                report(failure)
            }
            return nil
        }
    }

    /// Runs a write that takes pictures away. If it fails the whole file must go, or they would be shown again.
    func erase(_ work: (Database) throws -> Void) {
        if let failure = isCondemned ? retryErasing() : attemptErasing(work) { report(failure) }
    }

    /// Empties a file from which pictures could not be removed. Returns why not, if that still fails.
    func retryErasing() -> PictureError? {
        guard isCondemned else { return nil }
        return attemptErasing { database in
            for table in ["bodies", "sizes"] { try database.run("DELETE FROM \(table)") }
        }
    }

    private func attemptErasing(_ work: (Database) throws -> Void) -> PictureError? {
        guard let url else { return nil }
        isCondemned = false
        do {
            try run(.write, at: url, work)
            return nil
        } catch {
            // Neither a lock nor the file's own permissions stop it from being deleted.
            if Self.isDamage(error, at: url) || CacheFormat.Header(of: url)?.isOurs == true { _ = delete(url) }
            guard FileManager.default.fileExists(atPath: url.path) else { return nil }
            isCondemned = true
            return .cache(
                at: url.path, "could not be emptied: \(Self.reason(for: error)). Delete it, or make it writable.")
        }
    }

    private func run<Value>(_ access: Access, at url: URL, _ work: (Database) throws -> Value) throws -> Value {
        // Another process has deleted the file, and what it held is not to be shown any more.
        if database?.hasMoved == true { database = nil }
        let current = try database ?? Self.open(url)
        // If anything fails, closing the connection rolls the transaction back.
        database = nil
        try current.run(access == .read ? "BEGIN" : "BEGIN IMMEDIATE")
        // Each time, since a newer program may have taken the file over.
        try CacheFormat.check(current)
        let value = try work(current)
        try current.run("COMMIT")
        database = current
        return value
    }

    /// Returns whether the file is gone. Its journal goes too, since that holds pages of pictures.
    private func delete(_ url: URL) -> Bool {
        let path = url.resolvingSymlinksInPath().path
        try? FileManager.default.removeItem(atPath: path)
        guard !FileManager.default.fileExists(atPath: path) else { return false }
        try? FileManager.default.removeItem(atPath: path + "-journal")
        return true
    }

    private static func open(_ url: URL) throws -> Database {
        try? FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        let database = try Database(path: url.path)
        try database.run("PRAGMA synchronous = NORMAL")
        try CacheFormat.prepare(database)
        return database
    }

    private static func isDamage(_ error: any Error, at url: URL) -> Bool {
        guard let failure = error as? Database.Failure else { return error as? CacheFormat.Mismatch == .damagedVersion }
        guard failure.isReadOnly else { return failure.isDamage }
        return CacheFormat.Header(of: url).map { $0.isOurs && $0.forbidsWriting } == true
    }

    private static func reason(for error: any Error) -> String {
        if error as? CacheFormat.Mismatch == .damagedVersion { return "its version is damaged" }
        return (error as? Database.Failure)?.reason ?? "it belongs to another program, or to a later version"
    }
}
