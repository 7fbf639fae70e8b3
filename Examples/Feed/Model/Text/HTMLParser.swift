import CLibXML2

/// libxml2 must be set up once before threads share it.
let libxml2SetUp: Void = xmlInitParser()

/// libxml2's HTML parser, as a stream of events. It builds no tree, so the tree's limits on depth and on the
/// length of a text do not apply, and nothing recurses.
///
/// Safety: the context lives only within `parse`, which keeps the receiver alive for as long. The callbacks copy
/// the bytes that libxml2 lends them before they return.
enum HTMLParser {
    enum Event {
        /// Names are in lower case. Every start gets its end, even where the source has none.
        case start(String, attributes: [String: String])
        case end(String)
        case text(String)
    }

    static func parse(_ html: String, receive: @escaping (Event) -> Void) {
        _ = libxml2SetUp
        // libxml2 takes a NUL for the end of its input. The body tag keeps it from wrapping loose text in paragraphs.
        var bytes = Array("<body>".utf8) + CharacterReference.numbering(in: Array(html.utf8))
        bytes.removeAll { $0 == 0 }
        guard let count = Int32(exactly: bytes.count), let context = htmlNewParserCtxt() else { return }
        defer { htmlFreeParserCtxt(context) }

        let receiver = Receiver(receive)
        context.pointee.sax.pointee = handler()
        context.pointee.userData = Unmanaged.passUnretained(receiver).toOpaque()
        withExtendedLifetime(receiver) {
            bytes.withUnsafeBytes { buffer in
                let start = buffer.bindMemory(to: CChar.self).baseAddress
                xmlFreeDoc(htmlCtxtReadMemory(context, start, count, nil, "UTF-8", options))
            }
        }
    }

    /// The text is already Unicode, so a `<meta charset>` in it must not switch the encoding.
    private static let options = Int32(
        HTML_PARSE_RECOVER.rawValue | HTML_PARSE_NONET.rawValue | HTML_PARSE_NOERROR.rawValue
            | HTML_PARSE_NOWARNING.rawValue | HTML_PARSE_IGNORE_ENC.rawValue)

    private static func handler() -> htmlSAXHandler {
        var handler = htmlSAXHandler()
        handler.startElement = { receiver, name, pairs in
            guard let name else { return }
            var attributes: [String: String] = [:]
            var next = pairs
            // Names and values alternate, up to a null name. A value is null where the source has none.
            while let pair = next, let key = pair[0] {
                attributes[String(cString: key)] = pair[1].map { String(cString: $0) } ?? ""
                next = pair + 2
            }
            Receiver.send(.start(String(cString: name), attributes: attributes), to: receiver)
        }
        handler.endElement = { receiver, name in
            guard let name else { return }
            Receiver.send(.end(String(cString: name)), to: receiver)
        }
        handler.characters = { receiver, start, count in
            let bytes = UnsafeBufferPointer(start: start, count: Int(count))
            Receiver.send(.text(String(decoding: bytes, as: UTF8.self)), to: receiver)
        }
        // With no tree to look at, libxml2 calls even the space between two links ignorable.
        handler.ignorableWhitespace = handler.characters
        return handler
    }
}

private final class Receiver {
    private let receive: (HTMLParser.Event) -> Void

    init(_ receive: @escaping (HTMLParser.Event) -> Void) {
        self.receive = receive
    }

    static func send(_ event: HTMLParser.Event, to pointer: UnsafeMutableRawPointer?) {
        guard let pointer else { return }
        Unmanaged<Receiver>.fromOpaque(pointer).takeUnretainedValue().receive(event)
    }
}
