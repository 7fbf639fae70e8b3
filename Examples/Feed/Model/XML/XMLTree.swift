import CLibXML2

/// Builds a tree of `FeedElement`s with libxml2's XML parser.
///
/// Safety: the context lives only within `parse`, which keeps the builder alive for as long. The callbacks copy the
/// bytes that libxml2 lends them before they return.
final class XMLTree {
    /// The usual prefix for each namespace that the reader knows, since a feed may choose any other.
    private static let prefixes: [String: String] = [
        "www.w3.org/2005/atom": "atom:", "purl.org/atom/ns#": "atom:", "purl.org/rss/1.0": "",
        "backend.userland.com/rss2": "",
        "www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf:", "purl.org/rss/1.0/modules/content": "content:",
        "purl.org/dc/elements/1.1": "dc:", "purl.org/dc/terms": "dc:", "search.yahoo.com/mrss": "media:",
        "www.itunes.com/dtds/podcast-1.0.dtd": "itunes:", "www.w3.org/1999/xhtml": "xhtml:",
    ]

    /// The open elements, under one that holds the root.
    private var path: [FeedElement] = [FeedElement(name: "")]
    private var failure: String?

    /// Takes what `XMLMender` wrote. That has no entities to expand, so libxml2's limits on size can be lifted.
    static func parse(_ xml: [UInt8]) throws(FeedError) -> FeedElement {
        _ = libxml2SetUp
        guard let count = Int32(exactly: xml.count), let context = xmlNewParserCtxt() else { throw .tooLarge }
        defer { xmlFreeParserCtxt(context) }
        let tree = XMLTree()
        context.pointee.sax.pointee = handler()
        context.pointee.userData = Unmanaged.passUnretained(tree).toOpaque()
        let options = Int32(XML_PARSE_NONET.rawValue | XML_PARSE_NOENT.rawValue | XML_PARSE_HUGE.rawValue)
        xml.withUnsafeBytes {
            xmlFreeDoc(xmlCtxtReadMemory(context, $0.bindMemory(to: CChar.self).baseAddress, count, nil, nil, options))
        }
        guard tree.failure == nil, let root = tree.path[0].elements.first else {
            throw .notXML(reason: tree.failure ?? "it has no element")
        }
        return root
    }

    private static func handler() -> xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { tree, name, prefix, namespace, _, _, count, _, fields in
            var element = FeedElement(name: XMLTree.name(name, prefix: prefix, namespace: namespace))
            // Each attribute has five fields: its name, prefix and namespace, and the start and end of its value.
            for index in 0..<Int(count) {
                guard let field = fields?.advanced(by: 5 * index), let start = field[3], let end = field[4] else {
                    continue
                }
                element.attributes[XMLTree.name(field[0], prefix: field[1], namespace: field[2])] =
                    String(decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
            }
            XMLTree.at(tree)?.path.append(element)
        }
        handler.endElementNs = { tree, _, _, _ in
            guard let tree = XMLTree.at(tree), let element = tree.path.popLast() else { return }
            tree.append(.element(element))
        }
        handler.characters = { tree, start, count in
            let bytes = UnsafeBufferPointer(start: start, count: Int(count))
            XMLTree.at(tree)?.appendText(String(decoding: bytes, as: UTF8.self))
        }
        handler.ignorableWhitespace = handler.characters
        // A prefix that was never declared is a lesser error, and the parser goes on.
        handler.serror = { tree, error in
            guard let error = error?.pointee, error.level == XML_ERR_FATAL, let tree = XMLTree.at(tree) else { return }
            tree.failure = tree.failure ?? TextBuilder.line(error.message.map { String(cString: $0) } ?? "")
        }
        return handler
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> XMLTree? {
        pointer.map { Unmanaged<XMLTree>.fromOpaque($0).takeUnretainedValue() }
    }

    private static func name(
        _ local: UnsafePointer<xmlChar>?, prefix: UnsafePointer<xmlChar>?, namespace: UnsafePointer<xmlChar>?
    ) -> String {
        // Publishers vary the scheme, the case and the last slash.
        let key = namespace.map {
            String(cString: $0).lowercased().utf8.split(separator: UInt8(ascii: "/")).dropFirst()
        }
        let usual = key.flatMap { prefixes[String(decoding: Array($0.joined(separator: "/".utf8)), as: UTF8.self)] }
        return (usual ?? prefix.map { String(cString: $0) + ":" } ?? "") + (local.map { String(cString: $0) } ?? "")
    }

    private func append(_ node: FeedElement.Node) {
        path[path.count - 1].children.append(node)
    }

    /// libxml2 hands text over in pieces, one for each reference.
    private func appendText(_ piece: String) {
        guard case .text(var text)? = path[path.count - 1].children.last else { return append(.text(piece)) }
        // Taken out first, so that the string is appended to in place.
        path[path.count - 1].children.removeLast()
        text += piece
        append(.text(text))
    }
}
