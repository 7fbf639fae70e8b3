/// Moves the screen to where `ScrollAnchoring` has decided, and remembers how.
@MainActor
final class ScreenPlacer {
    /// How the screen was last placed, before any clamping. When a visible view corrects a height, nothing has changed
    /// for the user, so the screen is placed by this target again.
    var lastTarget: AnchorTarget?

    private let geometry: Geometry

    init(geometry: Geometry) {
        self.geometry = geometry
    }

    func place(_ target: AnchorTarget?) {
        lastTarget = target
        geometry.place(target)
    }

    func show(_ target: ScrollTarget) {
        place(geometry.anchorTarget(for: target))
    }

    /// Runs `change`, which may alter the content's length, and then places the screen as before.
    func placingAgain(after change: () -> Void) {
        let target = lastTarget ?? geometry.screen().spans.first.map(AnchorTarget.init)
        change()
        geometry.place(target)
    }

    /// Scrolls towards the bottom, from `start` or else from the present screen. A long scroll lands among estimated heights,
    /// and `rules` then keeps its place there while those rows are measured.
    func scroll(down pixels: Int, from start: AnchorTarget? = nil, rules: @autoclosure () -> ResizeRules) {
        guard pixels != 0, let first = geometry.screen().spans.first else { return }
        let (edge, visibleHeight) = (geometry.edge, geometry.visibleHeight)
        let away = edge == .top ? pixels : -pixels
        // Beyond the next screen the heights may be estimates, and so may the position of the content's end. A move of
        // more than a screen that reaches the estimated end is therefore taken to mean the real end.
        if away < -visibleHeight, geometry.offset + away <= 0 { return show(.end(edge)) }
        if away > visibleHeight, geometry.offset + away >= geometry.maxOffset { return show(.end(edge.opposite)) }
        if abs(away) <= 3 * visibleHeight { return place((start ?? AnchorTarget(first)).moved(by: -away)) }
        geometry.slide(toTopOffset: geometry.topOffset + pixels)
        if let landing = geometry.screen().spans.first {
            place(rules().target(for: ProportionalAnchor(landing, visibleHeight: visibleHeight)))
        }
    }

    /// Scrolls `slot`, the entry that was kept still, into view if a sticky header that has appeared or grown now
    /// covers all of it.
    func bringOutFromBeneathHeader(_ slot: Slot) {
        guard let header = geometry.stickyHeaders.current, header != slot else { return }
        let span = geometry.span(of: geometry.frame(of: slot))
        geometry.layout.commitHeight(of: header)
        geometry.keep(slot, at: span.near)
        if geometry.screen().span(of: slot) != nil, geometry.uncoveredScreen().span(of: slot) == nil {
            show(.entry(slot))
        }
    }
}
