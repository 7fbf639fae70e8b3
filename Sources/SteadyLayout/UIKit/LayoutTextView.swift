#if os(iOS)
import UIKit

/// Draws a ``TextPart`` with the same TextKit set-up that measured it. A ``LayoutView`` gives it its text.
public final class LayoutTextView: UIView {
    /// The colour of text whose style names none.
    public var textColor: UIColor = .label {
        didSet { redraw() }
    }

    /// A layer that needs no bitmap while the text is far from the screen, or is drawn by paragraph.
    public override class var layerClass: AnyClass { BlankableLayer.self }

    var onLink: (URL) -> Void = { _ in }

    private var content: (text: MeasuredText, width: Double, environment: LayoutEnvironment)?
    /// The stretch of the view that is worth drawing, or nil for all of it.
    private var nearRange: ClosedRange<Double>?
    /// The views of a long text's paragraphs that are near the screen, by index.
    private var passageViews: [Int: PassageView] = [:]
    private lazy var links: LinkButtons = LinkButtons(in: self) { [weak self] in self?.onLink($0) }

    /// An empty view with a clear background.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// An empty view from a nib.
    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        setUp()
    }

    /// Draws the text.
    public override func draw(_ rect: CGRect) {
        guard content?.text.paragraphs == nil else { return }
        // Draw at the measured width and not at `bounds.width`, where a rounding error could wrap a line differently.
        content.flatMap { stack(width: $0.width) }?.draw()
    }

    /// The room that the text takes at a width.
    public override func sizeThatFits(_ size: CGSize) -> CGSize {
        guard let (text, _, environment) = content else { return .zero }
        let width = Double(size.width)
        let paragraphs = text.paragraphs.map { _ in
            environment.texts.paragraphs(of: text.text, width: width > 0 ? width : 1, in: environment)
        }
        guard let fit = paragraphs?.measurement ?? stack(width: width)?.measure() else { return .zero }
        return CGSize(width: CGFloat(fit.width), height: CGFloat(fit.height))
    }

    /// Whether `point` is on a link. Only links take touches, so that a tap elsewhere selects the row.
    public override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        links.contain(point)
    }

    /// Redraws the text, because links have the tint colour.
    public override func tintColorDidChange() {
        super.tintColorDidChange()
        redraw()
    }

    /// Shows `text` at `width`. Nothing is laid out or drawn again for a text that has not changed.
    func show(_ text: MeasuredText, width: Double, in environment: LayoutEnvironment, nearRange: ClosedRange<Double>?) {
        let keepsLook = content?.environment.drawsText(like: environment) == true
        if keepsLook, content?.width == width, content?.text.looksLike(text) == true { return setNearRange(nearRange) }
        content = (text, width, environment)
        self.nearRange = nearRange
        if !keepsLook { removePassageViews { _ in true } }
        placeLinks()
        showNearParts()
        setNeedsDisplay()
    }

    func setNearRange(_ range: ClosedRange<Double>?) {
        guard range != nearRange else { return }
        nearRange = range
        showNearParts()
    }

    private func redraw() {
        setNeedsDisplay()
        for view in passageViews.values { view.setNeedsDisplay() }
    }

    private func showNearParts() {
        let paragraphs = content?.text.paragraphs
        let whole = 0...Double(bounds.height)
        (layer as? BlankableLayer)?.isBlank = paragraphs != nil || nearRange?.overlaps(whole) == false
        let indices = paragraphs?.indicesOfPassages(in: nearRange ?? whole) ?? 0..<0
        removePassageViews { !indices.contains($0) }
        guard let paragraphs else { return }
        // A paragraph that comes into view must not slide in with an animation that is under way.
        UIView.performWithoutAnimation {
            for index in indices {
                let (passage, y, height, _) = paragraphs.passage(at: index)
                let view = passageViews[index] ?? PassageView { [weak self] in self?.attributedString(for: $0) }
                if passageViews.updateValue(view, forKey: index) == nil { insertSubview(view, at: 0) }
                view.show(passage, y: y, width: paragraphs.width, height: height)
            }
        }
    }

    private func removePassageViews(where isUnwanted: (Int) -> Bool) {
        for index in passageViews.keys.filter(isUnwanted) {
            passageViews.removeValue(forKey: index)?.removeFromSuperview()
        }
    }

    private func placeLinks() {
        let text = content?.text.text
        var found: [TextKitStack.Link] = []
        if let paragraphs = content?.text.paragraphs {
            found = paragraphs.links.map { TextKitStack.Link(url: $0.url, text: $0.text, lines: $0.boxes.map(\.rect)) }
        } else if text?.mayHaveLinks == true {
            found = content.flatMap { stack(width: $0.width) }?.links() ?? []
        }
        links.show(found, within: text?.string ?? "")
        accessibilityLabel = text?.string
        isAccessibilityElement = found.isEmpty
        isUserInteractionEnabled = !found.isEmpty
    }

    private func setUp() {
        isOpaque = false
        contentMode = .redraw
        isUserInteractionEnabled = false
        isAccessibilityElement = true
        accessibilityTraits = .staticText
    }

    private func stack(width: Double) -> TextKitStack? {
        guard let measured = content?.text, let text = attributedString(for: measured.text) else { return nil }
        return TextKitStack(text, width: width, lineLimit: measured.lineLimit)
    }

    private func attributedString(for text: StyledText) -> NSAttributedString? {
        guard let environment = content?.environment else { return nil }
        return text.attributedString(in: environment, defaults: [.foregroundColor: textColor], linkColor: tintColor)
    }
}
#endif
