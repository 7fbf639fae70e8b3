import Foundation

extension URL {
    /// This URL if it is http or https and has a host. A feed must not point the reader at a file or a script.
    package var webAddress: URL? {
        guard let scheme = scheme?.lowercased(), scheme == "http" || scheme == "https", host?.isEmpty == false
        else { return nil }
        return absoluteURL
    }

    /// The web address that `link` resolves to, if any.
    init?(link: String, relativeTo base: URL? = nil) {
        guard !link.isEmpty else { return nil }
        guard let address = URL(written: link, relativeTo: base)?.webAddress else { return nil }
        self = address
    }

    /// An address of any scheme as people write it, with some characters escaped and some not.
    ///
    /// Given one character that needs an escape, Foundation escapes the escapes beside it too.
    init?(written: String, relativeTo base: URL? = nil) {
        let bytes = Array(written.trimmingCharacters(in: .whitespacesAndNewlines).utf8.filter { $0 >= 0x20 })
        guard !bytes.isEmpty else { return nil }
        // The host is left to Foundation, which spells a foreign one in Punycode.
        var pathStart = 0
        if let slash = bytes.find("/"), bytes.has("//", at: slash), slash == 0 || bytes.has(":", at: slash - 1) {
            pathStart = bytes.end(from: slash + 2) { !$0.isOne(of: "/?#") }
        }
        var escaped = Array(bytes[..<pathStart])
        let fragment = bytes.find("#", from: pathStart)
        for index in pathStart..<bytes.count {
            let byte = bytes[index]
            let isEscape = byte == UInt8(ascii: "%") && bytes.end(from: index + 1, while: \.isHexDigit) > index + 2
            if byte.isLetter || byte.isDigit || byte.isOne(of: "/.-_~:?=&@!$'()*+,;") || isEscape || index == fragment {
                escaped.append(byte)
            } else {
                escaped += "%\(String(byte, radix: 16, uppercase: true))".utf8
            }
        }
        guard let url = URL(string: String(decoding: escaped, as: UTF8.self), relativeTo: base) else { return nil }
        self = url.absoluteURL
    }
}
