#if os(Linux)
/// Gathers the head of a final response from the lines that libcurl reads, past any interim ones such as 103.
struct HeadParser {
    /// For interim responses and trailers too, so that a server cannot send them without end.
    private static let byteLimit: Int = 256_000

    private(set) var status: Int = 0
    private(set) var fields: [HTTPHead.Field] = []
    private var byteCount: Int = 0
    private var isComplete: Bool = false

    var isOverLimit: Bool { byteCount > Self.byteLimit }

    /// Returns true for the line that completes the head.
    mutating func take(line raw: [UInt8]) -> Bool {
        byteCount += raw.count
        guard !isComplete, !isOverLimit else { return false }
        // A value may be sent back as a validator or a cookie, so nothing in it may break a line.
        let line = Self.trimmed(raw.map { $0.breaksField ? 0x20 : $0 }[...])
        if status == 0 {
            status = line.split(separator: 0x20).dropFirst().first.flatMap { Int(Self.text($0)) } ?? 0
        } else if raw.first == 0x0D || raw.first == 0x0A {
            // After 101 the connection no longer speaks HTTP.
            isComplete = status >= 200 || status == 101
            if !isComplete { (status, fields) = (0, []) }
        } else if raw.first?.isBlank == true {
            // The obsolete way to go on with the line before.
            if let last = fields.indices.last {
                fields[last].value += (fields[last].value.isEmpty ? "" : " ") + Self.text(line)
            }
        } else if let colon = line.firstIndex(of: 0x3A) {
            let name = Self.text(Self.trimmed(line[..<colon])).lowercased()
            var value = Self.trimmed(line[(colon + 1)...])
            // The server must get the same bytes back, whatever encoding it meant.
            if name == "location" { value = value.flatMap { $0 < 0x80 ? [$0] : $0.percentEncoded }[...] }
            fields.append(HTTPHead.Field(name: name, value: Self.text(value)))
        }
        return isComplete
    }

    private static func trimmed(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        var rest = bytes.drop(while: \.isBlank)
        while rest.last?.isBlank == true { rest.removeLast() }
        return rest
    }

    /// What is not UTF-8 is taken as Latin-1.
    private static func text(_ bytes: ArraySlice<UInt8>) -> String {
        String(validating: bytes, as: UTF8.self) ?? String(String.UnicodeScalarView(bytes.map { Unicode.Scalar($0) }))
    }
}
#endif
