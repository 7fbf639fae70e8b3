import CGumbo
import Synchronization

/// The named characters of HTML 5, as the Gumbo parser knows them.
///
/// Safety: Gumbo's tree points into the source, so it is read and freed while the source is lent. Each union is read
/// as the type that its node states.
enum HTMLEntity {
    /// Only real names are kept, so it stays as small as the standard's list.
    private static let known: Mutex<[String: [UInt32]]> = Mutex([:])

    /// The code points of `&name;`.
    static func numbers(named name: String) -> [UInt32]? {
        if let numbers = known.withLock({ $0[name] }) { return numbers }
        // No name stands for more than two code points, so a longer answer is text that was left undecoded.
        guard name.utf8.count <= 32, let text = decode("&\(name);"), text.unicodeScalars.count <= 2 else { return nil }
        let numbers = text.unicodeScalars.map(\.value)
        known.withLock { $0[name] = numbers }
        return numbers
    }

    /// Puts the reference in an attribute, where neither white space is dropped nor `&notes;` read as `¬es;`.
    private static func decode(_ reference: String) -> String? {
        "<html title=\"\(reference)\">".withCString { source in
            guard let output = gumbo_parse(source) else { return nil }
            defer { withUnsafePointer(to: kGumboDefaultOptions) { gumbo_destroy_output($0, output) } }
            guard let root = output.pointee.root, root.pointee.type == GUMBO_NODE_ELEMENT else { return nil }
            var attributes = root.pointee.v.element.attributes
            return gumbo_get_attribute(&attributes, "title").map { String(cString: $0.pointee.value) }
        }
    }
}
