/// What anchoring remembers from one transaction to the next.
enum AnchoringState {
    /// There is no scroll request, earlier size or scrolled-to row to honour. What stays still through a change is
    /// chosen only from the screen that the user last saw.
    case free
    /// The app has scrolled to a row, and the user has not scrolled since.
    case pinned(PinnedRow)
    /// The list's size has changed, and changing it back must restore the screen.
    case resized(ProportionalAnchor)
    /// The app has asked for a place, which the list goes to when the transaction ends.
    case requested(ScrollTarget, isAnimated: Bool)
    case animating(AnimatedScroll)

    /// The place that the list is on its way to.
    var target: ScrollTarget? {
        switch self {
        case .requested(let target, _): target
        case .animating(let scroll): scroll.target
        case .free, .pinned, .resized: nil
        }
    }
}

/// The user's place as fractions and not as pixels, so that the place survives a change of size.
struct ProportionalAnchor {
    var slot: Slot
    /// The fraction of the entry that is cut off at its near side.
    var cutOff: Double
    /// The fraction of the visible area that lies before the entry. The fraction is 0 if the entry is cut off.
    var gapBefore: Double
    /// The screen from before the first change of size, which the layout restores when that size is back.
    var snapshot: (any LayoutSnapshot)?
    /// Where the screen cut the entry, if the entry is tall enough to keep its line and not its fraction.
    var cut: ReadingLine.Cut?

    init(_ span: Span, visibleHeight: Int) {
        slot = span.slot
        cutOff = Double(max(-span.near, 0)) / Double(max(span.height, 1))
        gapBefore = Double(max(span.near, 0)) / Double(visibleHeight)
    }

    /// Where the entry goes at a new size. If `staysInView`, at least one pixel of the entry shows.
    func target(visibleHeight: Int, staysInView: Bool) -> AnchorTarget {
        AnchorTarget(slot) { [gapBefore, cutOff] height in
            let near = Int((gapBefore * Double(visibleHeight)).rounded()) - Int((cutOff * Double(height)).rounded())
            return staysInView ? min(max(near, 1 - height), visibleHeight - 1) : near
        }
    }
}

/// A row that the app has scrolled to. It is the anchor until the user scrolls.
struct PinnedRow {
    var slot: Slot
    var alignment: RowAlignment
    /// The point inside the row that the app has scrolled to, if it named one.
    var point: (@MainActor (Metrics) -> Double)?
    /// The screen from before the first change of size, which the layout restores when that size is back.
    var snapshot: (any LayoutSnapshot)?

    var target: ScrollTarget { point.map { .point(in: slot, at: alignment, y: $0) } ?? .entry(slot, at: alignment) }
}
