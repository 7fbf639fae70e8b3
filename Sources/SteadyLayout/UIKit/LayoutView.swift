#if os(iOS)
import UIKit

/// A view that places your own subviews by a description, and hides those whose parts are absent.
///
/// Show text in a ``LayoutTextView``. A `UILabel` is given its text too, but may break its lines differently.
public final class LayoutView: UIView, DescribedView {
    /// The subviews, by the keys that descriptions give their parts. They are placed by frame, not by constraints.
    public var parts: [String: UIView] = [:] {
        didSet {
            guard !isMakingPart else { return }
            for view in oldValue.values { view.removeFromSuperview() }
            for view in parts.values { addSubview(view) }
            arrange()
        }
    }

    /// Makes the subview for a key that has none yet, for descriptions whose parts vary in number, as with Markdown.
    /// The subview joins ``parts``, and shows that key in every later description.
    public var makePart: ((_ key: String) -> UIView?)?

    /// Called with the URL when the user follows a link in one of the ``LayoutTextView`` parts.
    public var onLink: ((URL) -> Void)?

    /// Where the parts are now.
    public private(set) var arrangement: Arrangement?

    private var content: (layout: AnyRowLayout, environment: LayoutEnvironment)?
    /// The watcher for scrolling, which is made when the row is first tall.
    private var watcher: ScrollWatcher?
    private var isMakingPart: Bool = false
    private static var reportedKeys: Set<String> = []

    /// Shows a description.
    public func show(_ layout: some RowLayout, in environment: LayoutEnvironment) {
        content = (layout.erased, environment)
        arrange()
        setNeedsLayout()
    }

    /// The height of the present arrangement.
    public override var intrinsicContentSize: CGSize {
        CGSize(width: UIView.noIntrinsicMetric, height: CGFloat(arrangement?.height ?? 0))
    }

    /// Lays the description out again if the view has another width than the list expected, as beside an accessory.
    public override func layoutSubviews() {
        super.layoutSubviews()
        let width = Double(bounds.width)
        guard let environment = content?.environment, width > 0,
            !(abs(width - environment.width) * environment.scale < 0.5)
        else { return refit() }
        content?.environment.width = width
        arrange()
    }

    /// Lays the parts out again if any is sized by asking its subview (`ViewPart(fitting:)`). The app fills the
    /// subviews after the first layout, so their sizes may have changed.
    func refit() {
        if content?.layout.hasFittedPart == true { arrange() }
    }

    private var viewSizes: ViewSizes {
        func size(_ key: String, _ width: Double) -> CGSize {
            let room = CGSize(width: CGFloat(width), height: 0)
            guard let view = subview(for: key) else { return .zero }
            guard !view.constraints.isEmpty else {
                return view.sizeThatFits(CGSize(width: width > 0 ? room.width : 100_000, height: 100_000))
            }
            return view.systemLayoutSizeFitting(
                room, withHorizontalFittingPriority: width > 0 ? .required : .fittingSizeLevel,
                verticalFittingPriority: .fittingSizeLevel)
        }
        return ViewSizes(widths: { (0, Double(size($0, 0).width)) }, height: { Double(size($0, $1).height) })
    }

    /// Adds this view to `contentView` and pins all four sides. With constraints, the list's debugging check for wrong
    /// row heights (`checksForDrift`) can measure the cell by Auto Layout, like any other cell.
    func fill(_ contentView: UIView) {
        translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(self)
        NSLayoutConstraint.activate([
            leadingAnchor.constraint(equalTo: contentView.leadingAnchor),
            trailingAnchor.constraint(equalTo: contentView.trailingAnchor),
            topAnchor.constraint(equalTo: contentView.topAnchor),
            bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
        ])
    }

    private func arrange() {
        let oldHeight = arrangement?.height
        arrangement = content.map { $0.layout.arranged(in: $0.environment, views: viewSizes) }
        if arrangement?.isTall == true { watchScrolling() }
        let range = nearRange
        var shown: [UIView] = []
        for part in arrangement?.visibleParts ?? [] {
            guard let view = subview(for: part.key) else {
                if Self.reportedKeys.insert(part.key).inserted {
                    NSLog("%@", "SteadyLayout: No view has the key \"\(part.key)\". Add one to the row's parts.")
                }
                continue
            }
            view.frame = CGRect(
                x: CGFloat(part.x), y: CGFloat(part.y), width: CGFloat(part.width), height: CGFloat(part.height))
            fill(view, with: part, nearRange: range)
            shown.append(view)
        }
        // Reorder only if the order is wrong, because reordering triggers another layout pass and could loop for ever.
        let shownSet = Set(shown)
        if subviews.filter({ shownSet.contains($0) }) != shown { for view in shown { bringSubviewToFront(view) } }
        for view in parts.values { view.isHidden = !shownSet.contains(view) }
        if arrangement?.height != oldHeight { invalidateIntrinsicContentSize() }
    }

    private func subview(for key: String) -> UIView? {
        if let known = parts[key] { return known }
        guard let made = makePart?(key) else { return nil }
        isMakingPart = true
        parts[key] = made
        isMakingPart = false
        addSubview(made)
        return made
    }

    /// The stretch of a tall row that is near the screen, or nil if all of the row is to be drawn. Outside a window only
    /// the top is.
    private var nearRange: ClosedRange<Double>? {
        arrangement?.isTall == true ? watcher?.nearRange ?? 0...0 : nil
    }

    private func watchScrolling() {
        if watcher == nil {
            let watcher = ScrollWatcher(frame: .zero)
            watcher.isUserInteractionEnabled = false
            watcher.didScroll = { [weak self] in self?.showNearParts() }
            addSubview(watcher)
            self.watcher = watcher
        }
        // The cell may be about to move, so the range is read again once it has its place.
        watcher?.setNeedsLayout()
    }

    private func showNearParts() {
        guard let range = nearRange else { return }
        for part in arrangement?.visibleParts ?? [] {
            (parts[part.key] as? LayoutTextView)?.setNearRange(range.lowerBound - part.y...range.upperBound - part.y)
        }
    }

    private func fill(_ view: UIView, with part: Arrangement.Part, nearRange: ClosedRange<Double>?) {
        guard let measured = part.text, let environment = content?.environment else { return }
        if let view = view as? LayoutTextView {
            view.show(
                measured, width: part.width, in: environment,
                nearRange: nearRange.map { $0.lowerBound - part.y...$0.upperBound - part.y })
            view.onLink = { [weak self] in self?.onLink?($0) }
        } else if let label = view as? UILabel {
            label.attributedText = measured.text.attributedString(in: environment)
            label.numberOfLines = measured.lineLimit ?? 0
        }
    }
}
#endif
