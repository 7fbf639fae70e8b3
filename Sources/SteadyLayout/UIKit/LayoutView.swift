#if os(iOS)
import UIKit

/// A view that places your own subviews by a description, and hides those whose parts are absent.
///
/// Show text in a ``LayoutTextView``. A `UILabel` is given its text too, but may break its lines differently.
public final class LayoutView: UIView, DescribedView {
    /// The subviews, by the keys that descriptions give their parts. They are placed by frame, not by constraints.
    public var parts: [String: UIView] = [:] {
        didSet {
            for view in oldValue.values { view.removeFromSuperview() }
            for view in parts.values { addSubview(view) }
            arrange()
        }
    }

    /// Where the parts are now.
    public private(set) var arrangement: Arrangement?

    private var content: (layout: AnyRowLayout, environment: LayoutEnvironment)?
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
        else { return }
        content?.environment.width = width
        arrange()
    }

    /// With constraints, so that a check for drift can ask a cell for its height as it asks any other.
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
        arrangement = content.map { $0.layout.arranged(in: $0.environment) }
        var shown: [UIView] = []
        for part in arrangement?.visibleParts ?? [] {
            guard let view = parts[part.key] else {
                if Self.reportedKeys.insert(part.key).inserted {
                    NSLog("%@", "SteadyLayout: No view has the key \"\(part.key)\". Add one to the row's parts.")
                }
                continue
            }
            view.frame = CGRect(
                x: CGFloat(part.x), y: CGFloat(part.y), width: CGFloat(part.width), height: CGFloat(part.height))
            fill(view, with: part)
            bringSubviewToFront(view)
            shown.append(view)
        }
        for view in parts.values { view.isHidden = !shown.contains(view) }
        invalidateIntrinsicContentSize()
    }

    private func fill(_ view: UIView, with part: Arrangement.Part) {
        guard let measured = part.text, let environment = content?.environment else { return }
        if let view = view as? LayoutTextView {
            view.content = (measured, part.width, environment)
        } else if let label = view as? UILabel {
            label.attributedText = measured.text.attributedString(in: environment)
            label.numberOfLines = measured.lineLimit ?? 0
        }
    }
}
#endif
