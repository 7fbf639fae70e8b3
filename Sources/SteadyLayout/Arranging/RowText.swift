/// The texts of an arranged row, joined in the order of its parts, so that a place in them can be found in another version
/// of the row whatever has become of the parts' keys.
struct RowText {
    /// A part's index in `parts`, and an offset in that part's UTF-8.
    typealias Place = (part: Int, offset: Int)

    /// How many bytes from a place on must match for the place to be recognised after an edit.
    private static let excerptLength: Int = 64

    let parts: [Arrangement.Part]
    private var bytes: [UInt8] = []
    /// The offset in `bytes` at which each part starts.
    private var starts: [Int] = []

    init(_ arrangement: Arrangement) {
        parts = arrangement.visibleParts.filter { $0.text != nil }
        for part in parts {
            starts.append(bytes.count)
            for run in part.text?.text.runs ?? [] { run.text.appendBytes(to: &bytes) }
        }
    }

    /// Finds the text that `old` has at `place`. Returns nil if that text has itself been changed.
    func find(_ place: Place, of old: RowText) -> Place? {
        let offset = old.starts[place.part] + place.offset
        if bytes.countOfPrefix(sharedWith: old.bytes) >= min(offset + 1, old.bytes.count),
            starts.indices.contains(place.part),
            starts[place.part] == old.starts[place.part]
        {
            return place
        }
        let excerpt = old.bytes[offset...].prefix(Self.excerptLength)
        guard !excerpt.isEmpty, excerpt.count <= bytes.count else { return nil }
        // The text has moved by about as much as the whole has grown, so of several matches the nearest to that is taken.
        let last = bytes.count - excerpt.count
        let expected = min(max(offset + bytes.count - old.bytes.count, 0), last)
        for distance in 0...max(expected, last - expected) {
            for start in [expected - distance, expected + distance]
            where (0...last).contains(start) && bytes[start...].starts(with: excerpt) {
                let part = starts.countOfPrefix { $0 <= start } - 1
                return (part, start - starts[part])
            }
        }
        return nil
    }
}
