import Foundation

/// The ID says which row this is, and equality says whether that row has changed.
struct Post: Identifiable, Equatable {
    let id: Int
    var text: String
    var isLiked: Bool = false
    var picture: URL?

    var title: String { "Sample post \(id)" }

    /// Newest first, with texts of many lengths.
    static func samples(_ ids: Range<Int>) -> [Post] {
        ids.reversed().map { id in
            Post(
                id: id,
                text: "This is sample text." + String(repeating: " It wraps to fill the row.", count: id * 7 % 11))
        }
    }
}
