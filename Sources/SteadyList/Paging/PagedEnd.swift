/// What the pager knows of one end of the loaded rows.
struct PagedEnd<Item: Identifiable> {
    enum Phase {
        /// No request is running. If `continuation` exists, the next page is requested once the user scrolls near.
        case idle
        case loading(RequestID)
        /// The loader has returned a `.stored` page, and the app has yet to `apply` its rows.
        case awaitingRows(RequestID)
        case failed(PageStatus.State)
        /// The last pages added nothing visible, so loading has stopped until the user presses "Load more".
        case paused
    }

    /// How many consecutive pages may add nothing visible before the end pauses or fails.
    static var stalledPageLimit: Int { 10 }
    private static var droppedLimit: Int { 1_000 }

    var continuation: Continuation<Item> = .none
    var phase: Phase = .idle
    /// Each page's cursor for this side, keyed by the page's outermost row. A window can cut the rows only at these
    /// keys, since it needs a cursor to load the dropped rows again.
    var cursors: [Item.ID: PageCursor<Item>] = [:]
    /// The IDs that the window most recently dropped at this end. Numbered pages shift when the server gains rows, so a
    /// page for the other end may repeat these IDs, and must not bring them back there.
    var dropped: [Item.ID] = []
    /// The items of the latest pages, from the top down, set aside because all of them were live rows. They may belong
    /// at this end. Or the server may have gained so many rows that its numbered pages now repeat the newest ones. The
    /// next page tells which.
    var undecidedItems: [Item] = []

    /// How many consecutive pages have added nothing visible at this end, for example because a filter hides them.
    var pagesShowingNothing: Int = 0
    /// The outermost row at this end that passed the filter and had a height, when last checked.
    var lastOutermostShowing: Item.ID?
    /// How many consecutive pages have contained only items that were loaded already.
    var pagesWithNoNewItem: Int = 0
    /// Whether a page has come at this end, and the pager has yet to check whether it added anything visible.
    var hasUncheckedPage: Bool = false
    /// The outermost row when the last page was requested. A page that the loader saves in the app's own store comes
    /// with no items to inspect. If this row is still outermost after the app's `apply`, the page added nothing.
    var outermostAtRequest: Item.ID?
    /// Whether this end counts as having no more rows only because the app was too slow. The loader saved a page in the
    /// app's own store without saying whether more follow, and no `apply` came in time. A later snapshot that changes
    /// this end's outermost row lets paging continue.
    var hasTimedOut: Bool = false

    var isIdle: Bool { if case .idle = phase { true } else { false } }

    var requestID: RequestID? {
        switch phase {
        case .loading(let requestID), .awaitingRows(let requestID): requestID
        default: nil
        }
    }

    mutating func forgetDropped(_ ids: Set<Item.ID>) {
        dropped.removeAll(where: ids.contains)
    }

    mutating func resume() {
        phase = .idle
        pagesShowingNothing = 0
        pagesWithNoNewItem = 0
        hasUncheckedPage = false
    }

    /// Remembers the rows that the window has dropped. `ids` are ordered from the innermost to the outermost.
    mutating func noteDropped(_ ids: [Item.ID]) {
        dropped = (dropped + ids.reversed()).suffix(Self.droppedLimit)
    }
}

extension PagedEnd {
    /// Creates the state for one end of a page that has no loaded neighbours.
    init(endOf page: LoadedPage<Item>, at side: ListEdge) {
        continuation = page.continuations[side]
        if case .unstated = continuation, page.items?.isEmpty == true { continuation = .none }
        noteCursor(of: page, at: side)
    }

    mutating func noteCursor(of page: LoadedPage<Item>, at side: ListEdge) {
        if let id = (side == .top ? page.items?.first : page.items?.last)?.id {
            cursors[id] = page.continuations[side].cursor
        }
    }
}

extension Sides {
    /// Updates both ends for a page that was requested at `side`, and returns where to insert the page's rows.
    ///
    /// - Parameter isBehind: Whether an unloaded row is known to lie beyond the end opposite `side`.
    @MainActor
    mutating func take<Item>(
        _ page: LoadedPage<Item>, at side: ListEdge, into loaded: some ContiguousItems<Item>,
        isBehind: (Item.ID) -> Bool
    ) -> [PageMerge<Item>.Insertion] where Value == PagedEnd<Item> {
        let items = page.items ?? []
        let merge = PageMerge(
            items, at: side, into: loaded, hasMoreBehind: self[side.opposite].continuation.exists, isBehind: isBehind)
        let outermost = (side == .top ? items.first : items.last)?.id
        let goesFurther = !merge.insertions.isEmpty && outermost.map(loaded.contains) == false
        let addsNoRow = merge.insertions.allSatisfy { $0.items.allSatisfy { loaded.contains($0.id) } }
        self[side].continuation = page.continuations[side]
        if case .unstated = self[side].continuation, addsNoRow { self[side].continuation = .none }
        self[side].pagesWithNoNewItem =
            items.allSatisfy { loaded.contains($0.id) } ? self[side].pagesWithNoNewItem + 1 : 0
        // `dropped` records the rows that were unloaded at an end to save memory. Erase those that this page brings
        // back, since they may next be unloaded at the other end, and the record would then be wrong. A page that
        // overlaps the loaded rows can also bring back rows that were unloaded at the opposite end.
        self[side].forgetDropped(Set(items.map(\.id)))
        self[side.opposite].forgetDropped(Set(merge.insertions.flatMap(\.items).map(\.id)))
        if goesFurther { self[side].noteCursor(of: page, at: side) }
        if merge.placesInnermostRow { self[side.opposite].noteCursor(of: page, at: side.opposite) }
        return merge.insertions
    }
}
