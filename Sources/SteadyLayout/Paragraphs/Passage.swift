/// The text that the text engine lays out in one go: a paragraph, or a stretch of a very long one.
package struct Passage: Sendable {
    /// What the rest of the text decides about a passage.
    struct Setting: Hashable {
        var isRightToLeft: Bool
        /// The style at the start of the whole text, which sets Pango's tab stops. It is nil if there is no tab.
        var tabStyle: TextStyle?
        var ending: Ending
    }

    /// What comes after a passage.
    enum Ending {
        case paragraphSeparator
        case endOfText
        /// More of the same paragraph. The last lines might then break differently, so they are left to the next passage.
        case open
    }

    var text: StyledText
    var setting: Setting

    package func isIdentical(to other: Passage) -> Bool {
        setting == other.setting && text.isIdentical(to: other.text)
    }
}

/// A rectangle in laid-out text, in points.
package struct TextBox: Equatable, Sendable {
    package var x: Double
    package var y: Double
    package var width: Double
    package var height: Double

    package var maxY: Double { y + height }

    package func contains(x: Double, y: Double) -> Bool {
        x >= self.x && x < self.x + width && y >= self.y && y < maxY
    }
}

/// One line of laid-out text, or the part of it that a link covers.
struct TextLine: Sendable {
    /// The line's range in the text's UTF-8.
    var bytes: Range<Int>
    var box: TextBox
}
