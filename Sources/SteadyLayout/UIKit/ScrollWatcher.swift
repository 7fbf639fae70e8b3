#if os(iOS)
import UIKit

/// An empty subview that tells a tall view which stretch of it is near the screen, whenever that may have changed.
final class ScrollWatcher: UIView {
    /// Called during layout, after the enclosing scroll views have placed their cells.
    var didScroll: () -> Void = {}

    private var observations: [NSKeyValueObservation] = []

    /// The stretch of the superview that is in the window or within half a window of it, or nil outside a window.
    var nearRange: ClosedRange<Double>? {
        guard let window, let superview else { return nil }
        let visible = window.convert(window.bounds, to: superview)
        let margin = Double(visible.height) / 2
        guard margin.isFinite, Double(visible.minY).isFinite else { return nil }
        return Double(visible.minY) - margin...Double(visible.maxY) + margin
    }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        let ancestors: [UIView] = window == nil ? [] : Array(sequence(first: self as UIView) { $0.superview })
        let note: @Sendable () -> Void = { [weak self] in MainActor.assumeIsolated { self?.setNeedsLayout() } }
        observations = ancestors.compactMap { $0 as? UIScrollView }.flatMap { scroller -> [NSKeyValueObservation] in
            [scroller.observe(\.contentOffset) { _, _ in note() }, scroller.observe(\.contentSize) { _, _ in note() }]
        }
        setNeedsLayout()
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        didScroll()
    }
}
#endif
