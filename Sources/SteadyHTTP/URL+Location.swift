import Foundation

extension URL {
    package var isHTTP: Bool { ["http", "https"].contains(scheme?.lowercased()) }

    var origin: String {
        let scheme = scheme?.lowercased() ?? ""
        return "\(scheme)://\(host?.lowercased() ?? ""):\(port ?? (scheme == "https" ? 443 : 80))"
    }

    /// Where a `Location` leads from here, by section 5.2 of RFC 3986, without a fragment.
    ///
    /// `URL(string:relativeTo:)` leaves some dot segments in, and what it does with a space depends on the system.
    func resolving(location: String) -> URL? {
        let base = Reference(absoluteString)
        var target = Reference(location)
        if target.scheme == nil, target.authority == nil {
            target.authority = base.authority
            if target.path.isEmpty {
                target.path = base.path
                target.query = target.query ?? base.query
            } else if !target.path.hasPrefix("/") {
                let folder = base.path.lastIndex(of: "/").map { base.path[...$0] } ?? "/"
                target.path = String(folder) + target.path
            }
        }
        target.scheme = target.scheme ?? base.scheme
        target.removeDotSegments()
        return URL(string: target.text)
    }
}

/// The parts of a URI reference, with every byte escaped that may not stand in one.
private struct Reference {
    var scheme: String?
    var authority: String?
    var path: String
    var query: String?

    init(_ text: String) {
        var rest = Array(text.utf8).prefix { !$0.isOne(of: "#") }
        func take(upTo delimiters: String, allowing others: String = "") -> String {
            let part = rest.prefix { !$0.isOne(of: delimiters) }
            rest = rest.dropFirst(part.count)
            return Self.escape(part, allowing: others)
        }
        let name = rest.prefix { $0.isLetter || $0.isDigit || $0.isOne(of: "+-.") }
        if name.first?.isLetter == true, rest.dropFirst(name.count).starts(with: ":".utf8) {
            scheme = take(upTo: ":")
            rest = rest.dropFirst()
        }
        if rest.starts(with: "//".utf8) {
            rest = rest.dropFirst(2)
            authority = take(upTo: "/?", allowing: "[]")
        }
        path = take(upTo: "?")
        query = rest.isEmpty ? nil : Self.escape(rest.dropFirst(), allowing: "")
    }

    var text: String {
        [scheme.map { "\($0):" }, authority.map { "//\($0)" }, path, query.map { "?\($0)" }].compactMap { $0 }.joined()
    }

    /// A path that does not begin with a slash is not one of HTTP's, and stays as it is.
    mutating func removeDotSegments() {
        guard path.hasPrefix("/") else { return }
        let segments = path.dropFirst().split(separator: "/", omittingEmptySubsequences: false)
        var kept: [Substring] = []
        for segment in segments where segment != "." {
            if segment == ".." { _ = kept.popLast() } else { kept.append(segment) }
        }
        if segments.last == "." || segments.last == ".." { kept.append("") }
        path = "/" + kept.joined(separator: "/")
    }

    private static func escape(_ bytes: ArraySlice<UInt8>, allowing others: String) -> String {
        let allowed = "-._~!$&'()*+,;=:@/?" + others
        var result: [UInt8] = []
        for (index, byte) in zip(bytes.indices, bytes) {
            let isEscape = byte.isOne(of: "%") && bytes[(index + 1)...].prefix(2).compactMap(\.hexValue).count == 2
            result +=
                isEscape || byte.isLetter || byte.isDigit || byte.isOne(of: allowed) ? [byte] : byte.percentEncoded
        }
        return String(decoding: result, as: UTF8.self)
    }
}
