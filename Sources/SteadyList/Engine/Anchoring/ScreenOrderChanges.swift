/// Works out what a transaction's edits have done to the order of the entries on and around the last screen.
@MainActor
struct ScreenOrderChanges {
    let layout: any ListLayout
    let last: LastScreen

    private let order: OrderChange

    init(layout: any ListLayout, last: LastScreen) {
        self.layout = layout
        self.last = last
        order = layout.rows.journal.order
    }

    private var rows: RowTable { layout.rows }
    private var isTopList: Bool { layout.edge == .top }

    /// The visible entries that have changed sides with another, as both rows of a swap do.
    ///
    /// None counts once an older row from off screen lies among them, since the screen has then been pulled apart and
    /// not reordered. An entry that fills most of the screen never counts, since the user is reading it.
    var crossedSlots: Set<Slot> {
        guard order.size > 0, layout.accountsForCrossings else { return [] }
        let spans = last.uncovered.spans.filter { rows.isListed($0.slot) }
        guard !spans.allSatisfy({ rows.stays($0.slot) }) else { return [] }
        let indices = spans.map { rows.index.place(of: $0.slot).index }
        let ranks = isTopList ? indices : indices.map(-)
        let crossed = spans.indices.filter { ranks[...$0].max() ?? 0 > ranks[$0...].min() ?? 0 }
        guard !crossed.isEmpty, let first = indices.min(), let end = indices.max() else { return [] }
        let visible = Set(spans.map(\.slot))
        let isPulledApart = (first..<end).lazy.compactMap(rows.index.slot(at:)).contains { slot in
            !visible.contains(slot) && !rows.isNew(slot) && hadHeight(slot)
        }
        return isPulledApart ? [] : Set(crossed.map { spans[$0] }.filter { !last.uncovered.isLarge($0) }.map(\.slot))
    }

    /// The nearest entry between the screen and the edge that passes a test.
    func entryBeforeScreen(where isWanted: (Slot) -> Bool) -> Slot? {
        // Only items that may anchor, and the entries of sections, are ever wanted. Without any, the search would walk the list.
        guard let index = last.indices?.first, rows.anchorCount + rows.headers.count > 0 else { return nil }
        var next = unmovedEntry(beside: index, below: !isTopList).flatMap { rows.index.slot(at: $0.new) }
        while let slot = next, !isWanted(slot) { next = rows.index.neighbour(of: slot, below: !isTopList) }
        return next
    }

    /// Which entries take the places of the visible ones, as real rows do of placeholders: line 5 of the screen contract.
    ///
    /// - Parameter canHold: Whether an entry may be kept still.
    func succession(canHold: (Slot) -> Bool) -> Succession? {
        guard let (first, end) = last.indices else { return nil }
        let body = rows.bodyStart..<rows.bodyStart + rows.bodyCount
        // In a new sort order every row counts as moved, so no unmoved row bounds the range.
        let isSorted = rows.journal.resorting != .none
        var near = isSorted ? nil : unmovedEntry(beside: first, below: !isTopList)
        let far = isSorted ? nil : unmovedEntry(beside: end, below: isTopList)
        if !isSorted, let start = startOfPage(before: first, canHold: canHold) { near = start }
        let (above, below) = isTopList ? (near, far) : (far, near)
        let old = ((above?.old ?? -1) + 1..<(below?.old ?? last.entryCount)).clamped(to: last.body)
        let new = ((above?.new ?? -1) + 1..<(below?.new ?? rows.index.count)).clamped(to: body)
        let isOneForOne = old.count == new.count && body.count - new.count >= last.uncovered.spans.count
        guard !old.isEmpty, !new.isEmpty, isOneForOne || !last.hadAnchorableEntry else { return nil }
        return Succession(old: ranks(old, among: last.entryCount), new: ranks(new, among: rows.index.count))
    }

    /// The last screen, with each entry replaced by the one that takes its place.
    func screen(inheritedBy succession: Succession) -> Screen {
        guard let (first, end) = last.indices else { return Screen() }
        let departed = order.departures[
            order.departureCount(before: min(first, end))..<order.departureCount(before: max(first, end) + 1)]
        let oldIndices = Dictionary(uniqueKeysWithValues: departed.map { ($0.slot, $0.index) })
        let firstRank = isTopList ? first : last.entryCount - 1 - first
        var heirs: [Span] = []
        for var span in last.uncovered.spans {
            let index = oldIndices[span.slot] ?? order.oldIndex(ofNew: rows.index.place(of: span.slot).index)
            guard let rank = succession.heir(ofRank: isTopList ? index : last.entryCount - 1 - index, first: firstRank),
                let slot = rows.index.slot(at: isTopList ? rank : rows.index.count - 1 - rank)
            else { continue }
            span.slot = slot
            heirs.append(span)
        }
        return Screen(spans: heirs, bounds: last.uncovered.bounds)
    }

    /// Where new rows begin that have come just before an unbroken run of loading rows which reaches the screen. Those
    /// new rows are a page, and must take the loading rows' places rather than land above them, out of sight.
    private func startOfPage(before first: Int, canHold: (Slot) -> Bool) -> (old: Int, new: Int)? {
        // A page begins with a new row that follows a row which can hold, or the start of the body. If no new row does, the
        // search below, which walks the whole run, can be spared.
        let mayBePage = order.arrivals.contains { _, slot in
            rows.isNew(slot)
                && rows.index.neighbour(of: slot, below: !isTopList).map { canHold($0) || rows.role(of: $0) != nil }
                    != false
        }
        guard mayBePage else { return nil }
        let start: (old: Int, new: Int)
        if let slot = entryBeforeScreen(where: canHold) {
            let index = rows.index.place(of: slot).index
            start = (order.oldIndex(ofNew: index), index)
        } else if isTopList {
            start = (last.body.lowerBound - 1, rows.bodyStart - 1)
        } else {
            start = (last.body.upperBound, rows.bodyStart + rows.bodyCount)
        }
        let isUnbroken =
            order.departureCount(before: min(start.old, first) + 1)
            >= order.departureCount(before: max(start.old, first))
        return isUnbroken && rows.index.slot(at: start.new + (isTopList ? 1 : -1)).map(rows.isNew) == true ? start : nil
    }

    /// The old and new index of the nearest entry beside an old index that has been neither removed nor moved.
    private func unmovedEntry(beside index: Int, below: Bool) -> (old: Int, new: Int)? {
        let boundary = below ? index + 1 : index
        let rank = boundary - order.departureCount(before: boundary) - (below ? 0 : 1)
        guard (0..<last.entryCount - order.departures.count).contains(rank) else { return nil }
        let new = order.newIndex(ofStaying: rank)
        return (order.oldIndex(ofNew: new), new)
    }

    /// Whether an entry from off screen had a height before the transaction. An estimate says nothing, so it is measured.
    private func hadHeight(_ slot: Slot) -> Bool {
        rows.hasNewContent(slot) ? rows.index.height(of: slot) > 0 : layout.measuredHeight(of: slot) > 0
    }

    private func ranks(_ indices: Range<Int>, among count: Int) -> Range<Int> {
        isTopList ? indices : count - indices.upperBound..<count - indices.lowerBound
    }
}
