import Foundation

/// What the user has done with the links of a painted text, which decides their colours.
struct LinkStates: Equatable {
    /// The range in the text's UTF-8 of the link under the pointer.
    var hovered: Range<Int>?
    /// Whether a button is held down on that link.
    var isPressed: Bool = false
    var visited: Set<URL> = []

    /// Every state that `flags(ofLinkTo:at:)` can return.
    static let allFlags: [GtkStateFlags] = [GTK_STATE_FLAG_LINK, GTK_STATE_FLAG_VISITED].flatMap { kind in
        [GTK_STATE_FLAG_NORMAL, GTK_STATE_FLAG_PRELIGHT, GTK_STATE_FLAG_ACTIVE].map {
            GtkStateFlags(kind.rawValue | $0.rawValue)
        }
    }

    /// The CSS state that a `GtkLabel` would give the link that has the byte at `offset`.
    func flags(ofLinkTo url: URL, at offset: Int) -> GtkStateFlags {
        let kind = visited.contains(url) ? GTK_STATE_FLAG_VISITED : GTK_STATE_FLAG_LINK
        guard hovered?.contains(offset) == true else { return kind }
        return GtkStateFlags(kind.rawValue | (isPressed ? GTK_STATE_FLAG_ACTIVE : GTK_STATE_FLAG_PRELIGHT).rawValue)
    }
}
