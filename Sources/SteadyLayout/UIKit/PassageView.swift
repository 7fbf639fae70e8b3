#if os(iOS)
import UIKit

/// Draws one paragraph of a long text, so that the text needs bitmaps only for the paragraphs near the screen.
final class PassageView: UIView {
    /// Room around the paragraph for ink that lies outside its lines, in points.
    private static let margin: Double = 8

    private var passage: Passage?
    private var place: (y: Double, width: Double) = (0, 0)
    private var makeText: (StyledText) -> NSAttributedString? = { _ in nil }

    /// `makeText` gives a text its fonts and colours.
    convenience init(makeText: @escaping (StyledText) -> NSAttributedString?) {
        self.init(frame: .zero)
        self.makeText = makeText
        isOpaque = false
        contentMode = .redraw
        isUserInteractionEnabled = false
    }

    func show(_ new: Passage, y: Double, width: Double, height: Double) {
        if passage?.isIdentical(to: new) == true, place == (y, width) { return }
        passage = new
        place = (y, width)
        // The frame lies on whole points, and the text is drawn at its fraction of one, so that it is not blurred.
        frame =
            TextBox(
                x: 0, y: y.rounded(.down) - Self.margin, width: width, height: height.rounded(.up) + 2 * Self.margin
            ).rect
        setNeedsDisplay()
    }

    override func draw(_ rect: CGRect) {
        guard let text = passage.flatMap({ makeText($0.text) }) else { return }
        let top = place.y - place.y.rounded(.down) + Self.margin
        TextKitStack(text, width: place.width, lineLimit: nil).draw(at: CGPoint(x: 0, y: CGFloat(top)))
    }
}
#endif
