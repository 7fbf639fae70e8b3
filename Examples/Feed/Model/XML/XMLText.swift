import CLibXML2
import Foundation

/// An XML file as UTF-8, so that it can be mended before it is parsed.
///
/// The encoding is the one that the file states, by its first bytes or its declaration. Nothing is guessed.
///
/// Safety: `iconv` is given two buffers that are lent for the call, with their true lengths.
struct XMLText {
    private(set) var utf8: [UInt8] = []
    /// How many bytes meant nothing in the encoding, and became replacement characters.
    private(set) var damagedBytes: Int = 0

    /// On the web these names mean the wider sets that Windows writes. A declaration of UTF-16 that can be read as
    /// ASCII is left over from before the file was saved.
    private static let meanings: [String: String] = [
        "gb2312": "GB18030", "gbk": "GB18030", "shift_jis": "CP932", "euc-kr": "CP949", "ks_c_5601-1987": "CP949",
        "us-ascii": "UTF-8", "utf-16": "UTF-8", "": "UTF-8",
    ]

    /// A large file that is no text at all would take long to go through, a byte at a time.
    private static let damageLimit = 200_000

    init(_ data: Data) throws(FeedError) {
        let (encoding, unitSize) = Self.encoding(statedIn: Array(data.prefix(1_024)))
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
            throw .unknownEncoding(encoding)
        }
        defer { iconv_close(converter) }
        var (input, buffer) = ([UInt8](data), [UInt8](repeating: 0, count: 1 << 16))
        var left = input.count
        while left > 0 {
            var room = buffer.count
            let isStuck = input.withUnsafeMutableBytes { input in
                buffer.withUnsafeMutableBytes { buffer in
                    var from = input.baseAddress?.advanced(by: input.count - left).assumingMemoryBound(to: CChar.self)
                    var to = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
                    return iconv(converter, &from, &left, &to, &room) == -1 && errno != E2BIG
                }
            }
            utf8 += buffer[..<(buffer.count - room)]
            guard isStuck else { continue }
            utf8 += "\u{FFFD}".utf8
            damagedBytes += min(unitSize, left)
            left -= min(unitSize, left)
            guard damagedBytes <= Self.damageLimit else { throw .notAFeed(reason: "it is not text in \(encoding)") }
        }
        // glibc lets numbers beyond Unicode through. Each of their bytes becomes a replacement character, of three.
        let valid = Array(String(decoding: utf8, as: UTF8.self).utf8)
        (damagedBytes, utf8) = (damagedBytes + (valid.count - utf8.count) / 2, valid)
    }

    private static func encoding(statedIn head: [UInt8]) -> (name: String, unitSize: Int) {
        if head.starts(with: [0xEF, 0xBB, 0xBF]) { return ("UTF-8", 1) }
        // libxml2 does not know the byte order mark of UTF-32.
        if head.starts(with: [0xFF, 0xFE, 0, 0]) || head.starts(with: [0, 0, 0xFE, 0xFF]) { return ("UTF-32", 4) }
        switch xmlDetectCharEncoding(head, Int32(head.count)) {
        case XML_CHAR_ENCODING_UTF16LE: return ("UTF-16LE", 2)
        case XML_CHAR_ENCODING_UTF16BE: return ("UTF-16BE", 2)
        case XML_CHAR_ENCODING_UCS4LE: return ("UTF-32LE", 4)
        case XML_CHAR_ENCODING_UCS4BE: return ("UTF-32BE", 4)
        default:
            let declaration = head.find("<?xml ").flatMap { XMLTag(in: head, at: $0 + 1) }
            let name = declaration?.attributes.first { $0.name == "encoding" }.map { head.string($0.value) } ?? ""
            return (meanings[name.lowercased()] ?? TextBuilder.line(name), 1)
        }
    }
}
