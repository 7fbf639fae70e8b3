// Unloading rows to stay within the app's `window`. This runs in every frame while the list has too many rows, so its time
// must go with the rows that it drops, and not with those that stay.
extension Pager {
    /// The last row that stays at one end, and how to load the rows beyond it again.
    private typealias Cut = (last: Item.ID, continuation: Continuation<Item>)

    private static var liveRowsAlwaysKept: Int { 50 }

    /// Unloads rows at one end while the list has more than its `window` allows. The rows from `first` outward are far
    /// enough from the screen. The outermost go, and only if a request could load them again.
    mutating func drop(from first: Item.ID, at side: ListEdge, _ loaded: PagedRows<Item>) -> Effects {
        guard let window, loaded.droppableCount > window, appOwnsRows == false, replacingLoad == nil,
            loaded.listed.contains(first), let kept = loaded.listed.id(beside: first, towards: side.opposite),
            loader.pagesByItem || hasCursor(from: kept, at: side, loaded)
        else { return [] }
        if outermostPaged[side].map(loaded.contains) != true { outermostPaged[side] = loaded.item(at: side)?.id }
        return chooseCut(beyond: kept, at: side, window: window, loaded).map { unload(beyond: $0, at: side, loaded) }
            ?? []
    }

    /// Chooses where to cut the list between `kept` and one end, or returns nil if nothing there could be loaded again.
    private func chooseCut(beyond kept: Item.ID, at side: ListEdge, window: Int, _ loaded: PagedRows<Item>) -> Cut? {
        // The last row that stays is where paging will continue from, so prefer one that came from a page. A live row
        // may be an edit of an old item, which the server has somewhere else. Use one only once live rows alone reach
        // the limit on loaded items.
        let mayUseLiveRow = loaded.live.listedCount >= max(window, Self.liveRowsAlwaysKept)
        let excess = loaded.droppableCount - window
        // Without `isLocal` no live row counts towards the window, so the search can start at the outermost paged one.
        let rows = loaded.listed
        guard let start = loaded.live.state.isLocal == nil ? outermostPaged[side] : rows.item(at: side)?.id else {
            return nil
        }
        func isSpare(_ id: Item.ID?) -> Bool {
            id.flatMap(rows.order(of:)).map { isBeyond($0, kept, at: side, rows) } == true
        }
        if isSpare(outermostPaged[side]),
            let cut = cut(
                from: start, to: kept, at: side, dropping: excess, loaded, candidates: loaded.count,
                where: loaded.contains)
        {
            return cut
        }
        guard mayUseLiveRow, isSpare(start) else { return nil }
        return cut(from: start, to: kept, at: side, dropping: excess, loaded, candidates: .max) {
            !loaded.live.mayBeOnlyCopy($0)
        }
    }

    private mutating func unload(beyond cut: Cut, at side: ListEdge, _ loaded: PagedRows<Item>) -> Effects {
        outermostPaged[side] = nil
        let going = Array(loaded.listed.ids(from: cut.last, towards: side).dropFirst())
        if side == edge { noteNewestRows(in: loaded) }
        ends[side].resume()
        ends[side].undecidedItems = []
        ends[side].continuation = cut.continuation
        // If no row shows, as when a filter hides them all, this end is always near the screen. Pause its loading, or
        // the dropped rows would be requested again at once.
        if loaded.outermostShowing(at: side) == nil { ends[side].phase = .paused }
        ends[side].noteDropped(going.filter(loaded.contains))
        let gone = Set(going)
        ends[side.opposite].forgetDropped(gone)
        for end in ListEdge.both where !ends[end].cursors.isEmpty {
            for id in going { ends[end].cursors[id] = nil }
            // The cursors of rows that the app has removed are cleared away once they must be most of them.
            if ends[end].cursors.count > 2 * loaded.count {
                ends[end].cursors = ends[end].cursors.filter { loaded.contains($0.key) }
            }
        }
        return [.unload(going, at: side)]
    }

    /// Whether a place in the order is that of `kept`, or lies between it and one end.
    private func isBeyond(_ place: Int, _ kept: Item.ID, at side: ListEdge, _ rows: ItemStore<Item>) -> Bool {
        rows.order(of: kept).map { side == .top ? place <= $0 : place >= $0 } == true
    }

    /// Whether a cursor could load some of the rows beyond `kept` again. None leads back to received rows, so without
    /// this check each frame would walk all of those in vain.
    private func hasCursor(from kept: Item.ID, at side: ListEdge, _ loaded: PagedRows<Item>) -> Bool {
        let rows = loaded.listed
        return ends[side].cursors.keys.contains { id in
            rows.order(of: id).map { isBeyond($0, kept, at: side, rows) } == true
                && rows.id(beside: id, towards: side) != nil
        }
    }

    /// Chooses the last row that stays at one end, among those from `start` inward to `kept`, and how to load the rest again. It
    /// prefers the smallest cut that drops `excess` rows, and failing that takes the one that drops most.
    ///
    /// - Parameters:
    ///   - candidates: At most how many rows of the list pass `mayBeLast`. The search ends once it has met them all.
    ///   - mayBeLast: Whether paging may continue from a row.
    private func cut(
        from start: Item.ID, to kept: Item.ID, at side: ListEdge, dropping excess: Int, _ loaded: PagedRows<Item>,
        candidates: Int, where mayBeLast: (Item.ID) -> Bool
    ) -> Cut? {
        var best: (dropped: Int, cut: Cut?) = (0, nil)
        var (dropped, rest) = (0, candidates)
        for id in loaded.listed.ids(from: start, towards: side.opposite) {
            guard rest > 0, best.dropped < excess else { break }
            if mayBeLast(id) {
                rest -= 1
                let continuation = loader.pagesByItem ? .fromLastItem : ends[side].cursors[id].map(Continuation.cursor)
                if let continuation, dropped > best.dropped { best = (dropped, (id, continuation)) }
            }
            guard id != kept else { break }
            if !loaded.live.mayBeOnlyCopy(id) { dropped += 1 }
        }
        return best.cut
    }
}
