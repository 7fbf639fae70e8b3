import UIKit

package struct Post: Identifiable, Equatable {
    package var id: Int
    package var letters: Int
    package var isLiked: Bool = false
    /// Shown by another kind of cell.
    package var isNotice: Bool = false
    /// For a list that is grouped.
    package var day: Int = 0

    package init(id: Int, letters: Int) {
        self.id = id
        self.letters = letters
    }

    package static func samples(_ ids: Range<Int>) -> [Post] {
        ids.map { Post(id: $0, letters: 10 + abs($0 &* 7919) % 300) }
    }
}

package struct Day: Identifiable, Equatable {
    package var id: Int
    package var height: CGFloat = 28

    package init(id: Int) {
        self.id = id
    }
}

extension UIView {
    /// The height of wrapping text, with its padding.
    package func height(ofLetters letters: Int, in width: CGFloat) -> CGFloat {
        let size = UIFont.preferredFont(forTextStyle: .body, compatibleWith: traitCollection).pointSize
        return (CGFloat(letters) * size / 2 / max(width, size)).rounded(.up) * size * 1.2 + 22
    }
}
