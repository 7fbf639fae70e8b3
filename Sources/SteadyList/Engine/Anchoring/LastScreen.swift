/// What the user saw when a transaction began. All changes in the transaction are judged against this one screen.
@MainActor
struct LastScreen {
    var whole: Screen = Screen()
    /// The screen without the part that a stuck header covered.
    var uncovered: Screen = Screen()
    /// Where the stuck header was drawn, if there was one.
    var stuckHeader: Span?
    /// The visible headers whose sections had no items.
    var emptySections: Set<Slot> = []
    /// The visible entries that were placeholders, some of which may have become items since.
    var placeholders: Set<Slot> = []
    /// Where the first visible filler was. A host never draws that screen for long, since placeholders replace the filler.
    var filler: Span?
    /// The indices from the top of the first and last visible entries, where the first is the one nearest to the edge.
    /// Entries that a stuck header covered entirely do not count.
    var indices: (first: Int, last: Int)?
    var entryCount: Int = 0
    var wasAtEdge: Bool = true
    var wasAtFarEnd: Bool = false
    /// The indices that the body had, which is all the entries that have no `Role`.
    var body: Range<Int> = 0..<0
    /// Whether one of the entries in `uncovered` was allowed to be the anchor.
    var hadAnchorableEntry: Bool = false
    /// The row that the user has just tapped, and its height before the transaction.
    var tapped: (slot: Slot, height: Int)?
    /// The entry of the `TrailingSpacer`, if the list had one.
    var trailingSpacer: Slot?
    /// What the layout needs to put the visible entries back, or nil if one anchor is enough.
    var snapshot: (any LayoutSnapshot)?
    /// Whether the layout that drew this screen promises that a resize leaves at least a pixel of the first visible
    /// entry in view, as grids and masonry do.
    var keptAnchorInView: Bool = false

    /// The visible entries that can mark the user's place. The trailing spacer changes length, so it counts only while
    /// the list is at its edge.
    var landmarks: [Span] {
        let spans = uncovered.spans.isEmpty ? whole.spans : uncovered.spans
        return wasAtEdge || trailingSpacer == nil ? spans : spans.filter { $0.slot != trailingSpacer }
    }

    init() {}

    init(_ geometry: Geometry, wasAtEdge: Bool, tappedSlot: Slot?) {
        let (rows, stuck) = (geometry.rows, geometry.stickyHeaders.stuck)
        self.wasAtEdge = wasAtEdge
        whole = geometry.screen()
        uncovered = geometry.stickyHeaders.uncovered(whole, by: stuck)
        snapshot = geometry.layout.capture(atOffset: geometry.offset, bounds: uncovered.bounds)
        keptAnchorInView = geometry.layout.keepsAnchorInView
        stuckHeader = stuck.map(geometry.span)
        for span in whole.spans where rows.headers.count > 0 {
            if rows.isHeaderOfEmptySection(span.slot) { emptySections.insert(span.slot) }
            if rows.isPlaceholder(span.slot) { placeholders.insert(span.slot) }
            if filler == nil, rows.isFiller(span.slot) { filler = span }
        }
        entryCount = rows.index.count
        wasAtFarEnd = geometry.offset >= geometry.maxOffset
        body = rows.bodyStart..<rows.bodyStart + rows.bodyCount
        hadAnchorableEntry = uncovered.spans.contains { rows.anchors($0.slot) || emptySections.contains($0.slot) }
        tapped = uncovered.span(of: tappedSlot).map { ($0.slot, geometry.layout.unstretchedHeight(of: $0.slot)) }
        trailingSpacer = rows.slot(withRole: .room)
        guard let first = uncovered.spans.first, let last = uncovered.spans.last else { return }
        indices = (rows.index.place(of: first.slot).index, rows.index.place(of: last.slot).index)
    }

    /// Whether a filter has hidden or revealed most of the items on screen, or has revealed some beside a gap. The few that
    /// are left would look lost in their old places, so the layout is then packed afresh.
    func isMostlyChanged(byFilterIn geometry: Geometry) -> Bool {
        guard snapshot != nil else { return false }
        let rows = geometry.rows
        let before = uncovered.spans.map(\.slot).filter(rows.isItem)
        let screen = geometry.uncoveredScreen()
        let after = screen.spans.map(\.slot).filter(rows.isItem)
        let revealed = after.count(where: rows.isNew)
        return 2 * before.count(where: rows.stays) < before.count || 2 * revealed > after.count
            || (revealed > 0 && geometry.layout.gap { screen } != nil)
    }
}
