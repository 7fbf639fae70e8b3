/// A dictionary that forgets what has not been used for longest, so as to stay within a number of bytes.
///
/// Entries go into `recent`, which replaces `older` once it holds half the limit. An entry that is larger than that is
/// still kept, alone in its half, because the longest texts are the costliest to measure again.
struct ByteLimitedCache<Key: Hashable, Value> {
    private typealias Entry = (value: Value, bytes: Int)

    private let limit: Int
    private var recent: [Key: Entry] = [:]
    private var older: [Key: Entry] = [:]
    private var recentBytes: Int = 0

    init(limit: Int) {
        self.limit = limit
    }

    /// The bytes that all entries hold. This visits each entry.
    var byteCount: Int { older.values.reduce(recentBytes) { $0 + $1.bytes } }

    mutating func value(for key: Key) -> Value? {
        if let entry = recent[key] { return entry.value }
        guard let entry = older.removeValue(forKey: key) else { return nil }
        add(entry, for: key)
        return entry.value
    }

    /// Stores `value`. `heapBytes` is the memory that the key and the value refer to.
    mutating func insert(_ value: Value, for key: Key, heapBytes: Int) {
        older[key] = nil
        recentBytes -= recent.removeValue(forKey: key)?.bytes ?? 0
        // A dictionary's table is about half empty.
        add((value, heapBytes + 2 * MemoryLayout<(Key, Entry)>.stride), for: key)
    }

    private mutating func add(_ entry: Entry, for key: Key) {
        if recentBytes + entry.bytes > limit / 2, !recent.isEmpty {
            older = recent
            recent = [:]
            recentBytes = 0
        }
        recent[key] = entry
        recentBytes += entry.bytes
    }
}
