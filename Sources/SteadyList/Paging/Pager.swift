/// The paging state machine, which decides what to request and what to do with each page. It takes events and returns
/// effects, and never changes the list itself.
///
/// The pager keeps two invariants. The rows from pages form one contiguous range of the server's order. An end reports
/// `.loading` only if a page is loading, or will be requested when the user scrolls near.
///
/// This file has the state and the events. `Pager+Replacing.swift` has the pages that replace all rows, and
/// `Pager+Ends.swift` those that are added at an end.
@MainActor
struct Pager<Item: Identifiable & Equatable> {
    typealias Effects = [PagerEffect<Item>]

    /// A request for a page that replaces all rows, or for one of a reload's pages.
    struct ReplacingLoad {
        var fetch: Fetch<Item>
        /// The ID of the running request. It is nil after a failure in an empty list, which keeps the load for a retry.
        var requestID: RequestID?
        var failure: PageStatus.State?
    }

    /// A search for a page that contains one of `ids`, or for the page at the edge if `ids` is empty.
    struct Search {
        var ids: [Item.ID]
        /// The IDs to request `.around`, in the order to try them. A nil element stands for the page at the edge.
        var targets: [Item.ID?]
        var tried: Int = 0
    }

    let edge: ListEdge
    let window: Int?
    let loader: PageLoader<Item>

    var ends: Sides<PagedEnd<Item>> = Sides { _ in PagedEnd() }
    var replacingLoad: ReplacingLoad?
    var search: Search?
    var reload: Reload<Item>?
    /// Whether the app has asked for a reload and no page has replaced the rows since. If a jump interrupts the reload
    /// and then fails, the reload starts again.
    var owesReload: Bool = false
    /// The error of the last reload. Until a reload succeeds, the list may be missing rows at its edge.
    var reloadFailure: PageStatus.State?
    var jumpFailure: PageStatus.State?
    /// Whether the loader returns `.stored` pages, whose rows come by `apply`. The value is nil until the loader has
    /// returned a page that is stored or has items.
    var appOwnsRows: Bool?
    /// The value of `lastRequestID` when the app last applied a snapshot. Comparing it with a page's request ID tells
    /// whether a snapshot came while that page was loading.
    var lastSnapshot: RequestID = 0
    /// Set while the list waits for the app to `apply` a page that replaces all rows, which the loader saved in the
    /// app's own store. The value is the ID of that page's request. The next snapshot counts as the page, even if it
    /// keeps none of the old rows.
    var expectedPage: RequestID?
    /// Whether the newest rows were loaded when the current reload began. If so, any rows that the app's `apply` adds
    /// at the edge during the reload are new to the user, even if they come from a page.
    var reloadsFromEdge: Bool = false
    /// The rows that were nearest to the edge when the list last had its edge loaded. A reload counts only the rows
    /// that are newer than these as unseen.
    var newestIDs: Set<Item.ID> = []
    /// How far the user has paged: the pages loaded since all rows were last replaced, apart from those added at the
    /// edge or with no new item. A reload that looks for the user's place limits its requests by this number.
    var pageCount: Int = 0
    /// Whether any page has come, even an empty one.
    var hasLoadedPage: Bool = false
    /// Whether the server has ever answered `.around` with a page that contains the requested row.
    var canStartAnywhere: Bool = false
    /// The outermost row from a page at each end, as last found. Finding it crosses all the live rows there, which a
    /// window must not do in each frame.
    var outermostPaged: Sides<Item.ID?> = Sides { _ in nil }
    var lateEdits: LateEdits<Item> = LateEdits()
    private(set) var lastRequestID: RequestID = 0

    init(edge: ListEdge, window: Int?, loader: PageLoader<Item>) {
        self.edge = edge
        self.window = window.map { max($0, 1) }
        self.loader = loader
    }

    // MARK: Questions

    var requestIDs: Set<RequestID> {
        Set([replacingLoad?.requestID, ends.top.requestID, ends.bottom.requestID].compactMap(\.self))
    }
    var isLoadingReplacement: Bool { replacingLoad?.requestID != nil }
    /// Whether a page that replaces all rows is on its way, from the server or from the app's store.
    var isReplacingRows: Bool { isLoadingReplacement || expectedPage != nil }
    var isSearching: Bool { search != nil }
    var hasUnloadedRows: Bool { isLoadingReplacement || mayLackEdge || hasMore(at: edge.opposite) }
    /// Whether the server may have rows beyond the loaded ones at the edge.
    var mayLackEdge: Bool { hasMore(at: edge) || reloadFailure != nil }
    /// Whether the app's next `apply` may deliver a page for the edge, which the loader saved in the app's own store.
    /// The rows of such a page are not new arrivals, and must not count as unseen.
    var expectsPageAtEdge: Bool {
        appOwnsRows != false && !reloadsFromEdge && (isReplacingRows || hasMore(at: edge) || !ends[edge].isIdle)
    }
    /// Whether a page has yet to be added at the edge. Until it is, the list does not scroll to follow new rows. A
    /// reload's pages do not count, since a user who was following new rows must still be at the edge afterwards.
    var hasPageToComeAtEdge: Bool {
        hasMore(at: edge) || (replacingLoad != nil && isSearching) || awaitsNextPage(at: edge)
    }

    func hasMore(at side: ListEdge) -> Bool { ends[side].continuation.exists }

    func wantsPage(at side: ListEdge) -> Bool {
        hasMore(at: side) && ends[side].isIdle && replacingLoad == nil && search == nil
            && (side != edge || reloadFailure == nil)
    }

    /// Whether this request is a reload's `.around`. An error from such a request may only mean that the server cannot
    /// start at a row, so the app is not told of it.
    func expectsError(from requestID: RequestID) -> Bool {
        if reload != nil, replacingLoad?.requestID == requestID, case .around = replacingLoad?.fetch {
            true
        } else {
            false
        }
    }

    func gap(at side: ListEdge, _ loaded: PagedRows<Item>) -> Gap {
        if hasMore(at: side) { return .pages }
        if replacingLoad != nil, loaded.count == 0 {
            return side == edge && search?.ids.isEmpty != false ? .unknown : .pages
        }
        if side == edge, reloadFailure != nil { return .unknown }
        return replacingLoad == nil ? .none : .replacing
    }

    /// Returns the phase of the status row at one end, or nil for no status row. A list with no loaded rows has a
    /// single status row, at the edge, which also reports on the far end.
    func status(at side: ListEdge, loadedCount: Int, shownCount: Int) -> PageStatus.State? {
        var end = ends[side]
        if loadedCount == 0 {
            guard side == edge else { return nil }
            if let replacingLoad { return replacingLoad.failure ?? .loading }
            if hasMore(at: edge.opposite) { end = ends[edge.opposite] }
        }
        if side == edge, let failure = reloadFailure ?? jumpFailure {
            return isLoadingReplacement ? .loading : failure
        }
        // The loader has saved a page in the app's own store. Even if it is the last page, keep the status row until
        // the app applies it, since removing the status row earlier would shift the other rows.
        if awaitsNextPage(at: side) { return .loading }
        guard end.continuation.exists else {
            return side == edge && shownCount == 0 && !hasUnloadedRows ? .empty : nil
        }
        switch end.phase {
        case .failed(let failure): return failure
        case .paused: return .paused
        case .idle, .loading, .awaitingRows: return .loading
        }
    }

    /// Whether the loader has saved this end's next page in the app's own store, and the app has yet to `apply` it.
    private func awaitsNextPage(at side: ListEdge) -> Bool {
        if case .awaitingRows = ends[side].phase { expectedPage == nil } else { false }
    }

    // MARK: The app's edits

    /// Records items that the app has added or changed, so that a page that is still loading cannot undo the edit.
    mutating func noteEdit(of items: [Item], areAdded: Bool) {
        if areAdded { lateEdits.noteReturn(of: items) }
        if !requestIDs.isEmpty { lateEdits.noteUpdate(of: items, after: lastRequestID) }
    }

    mutating func rename(_ id: Item.ID, to new: Item.ID) {
        if var search {
            search.ids = search.ids.map { $0 == id ? new : $0 }
            search.targets = search.targets.map { $0 == id ? new : $0 }
            self.search = search
        }
        for side in ListEdge.both {
            if let cursor = ends[side].cursors.removeValue(forKey: id) { ends[side].cursors[new] = cursor }
        }
    }

    // MARK: Events

    mutating func handle(_ event: PagerEvent<Item>, _ loaded: PagedRows<Item>) -> Effects {
        switch event {
        case .start, .returned, .snapshot: outermostPaged = Sides { _ in nil }
        default: break
        }
        switch event {
        case .start(let continuation): return start(continuation, loaded)
        case .reload: return askForReload(loaded)
        case .search(let ids, let targets):
            search = Search(ids: ids, targets: targets)
            reloadsFromEdge = false
            return tryNextTarget(loaded)
        case .cancelSearch:
            jumpFailure = nil
            guard search != nil else { return [] }
            replacingLoad = nil
            return giveUpSearch(loaded)
        case .retry(let side): return retry(at: side, loaded)
        case .filterChanged:
            for side in ListEdge.both {
                if case .paused = ends[side].phase { ends[side].resume() } else { ends[side].pagesShowingNothing = 0 }
            }
        case .returned(let requestID, let result):
            let result = result.map { lateEdits.applied(to: $0, of: requestID) }
            if let replacingLoad, replacingLoad.requestID == requestID {
                return take(result, replacingLoad: replacingLoad.fetch, requestID, loaded)
            }
            for side in ListEdge.both where ends[side].requestID == requestID {
                return take(result, at: side, requestID, loaded)
            }
        case .waitTimedOut(let requestID):
            for side in ListEdge.both where ends[side].requestID == requestID { stopWaiting(at: side) }
        case .snapshot(let oldEnds): return noteSnapshot(oldEnds, loaded)
        case .removed(let ids): if !requestIDs.isEmpty { lateEdits.noteRemoval(of: Set(ids)) }
        case .lostWaitingRows(let side): stepBack(at: side, loaded)
        case .rowsChanged: return reviewRows(loaded)
        case .near(let side): return wantsPage(at: side) ? ask(at: side, loaded) : []
        case .spare(let first, let side): return drop(from: first, at: side, loaded)
        }
        return []
    }

    mutating func newRequestID() -> RequestID {
        lastRequestID += 1
        return lastRequestID
    }

    /// Sets `appOwnsRows` from a page. An empty page is ignored, since either kind of loader may return one.
    mutating func noteOwner(of page: LoadedPage<Item>) {
        if page.items?.isEmpty != true { appOwnsRows = page.items == nil }
    }

    private mutating func start(_ continuation: Continuation<Item>, _ loaded: PagedRows<Item>) -> Effects {
        ends = Sides { _ in PagedEnd() }
        replacingLoad = nil
        reload = nil
        expectedPage = nil
        owesReload = false
        reloadFailure = nil
        jumpFailure = nil
        pageCount = 0
        if loaded.count > 0 || continuation.cursor != nil { ends[edge.opposite].continuation = continuation }
        return endSearch(.searchFailed) + (hasMore(at: edge.opposite) ? [] : beginReload())
    }

    private mutating func retry(at side: ListEdge, _ loaded: PagedRows<Item>) -> Effects {
        if let replacingLoad, replacingLoad.requestID == nil {
            return isSearching ? beginReplacingLoad(replacingLoad.fetch) : beginReload()
        }
        if side == edge, !isLoadingReplacement {
            if reloadFailure != nil { return beginReload() }
            if jumpFailure.take() != nil { return [.retryJump] }
        }
        for end in loaded.count == 0 ? ListEdge.both : [side] where ends[end].requestID == nil { ends[end].resume() }
        return isLoadingReplacement ? [] : endSearch(.searchFailed)
    }

    /// Updates how paging continues at both ends, after the app's `apply`. `oldEnds` has the first and last rows from
    /// pages before that call. If both are gone, and the list was not waiting for the app to apply a page, paging
    /// starts again from the new rows.
    private mutating func noteSnapshot(_ oldEnds: Sides<Item.ID?>, _ loaded: PagedRows<Item>) -> Effects {
        lastSnapshot = lastRequestID
        let isLost = Sides { oldEnds[$0].map { !loaded.contains($0) } ?? false }
        for side in ListEdge.both {
            if case .awaitingRows = ends[side].phase { ends[side].phase = .idle }
            guard oldEnds[side] != loaded.item(at: side)?.id else { continue }
            if case .paused = ends[side].phase { ends[side].resume() }
            if ends[side].hasTimedOut { ends[side].continuation = .unstated }
            ends[side].hasTimedOut = false
        }
        guard expectedPage == nil else {
            expectedPage = nil
            return []
        }
        if (isLost.top && isLost.bottom)
            || (oldEnds.top == nil && loaded.count > 0 && (replacingLoad != nil || appOwnsRows != true))
        {
            guard isLoadingReplacement, loaded.count > 0 else { return start(.fromLastItem, loaded) }
            // A page that replaces all rows is still loading, and the loader itself may have applied this snapshot. If
            // it did not, treat the snapshot's rows as the page at the edge until the loader returns.
            ends = Sides { PagedEnd(continuation: $0 == edge ? .none : .fromLastItem) }
            return []
        }
        for side in ListEdge.both where isLost[side] && (side != edge || hasMore(at: side)) {
            stepBack(at: side, loaded)
        }
        return []
    }

    /// Reacts to the rows as they are after an event. If a scroll is waiting for a row, it ends that wait or requests
    /// the next page that may have the row. It also stops loading at an end whose pages keep showing nothing.
    private mutating func reviewRows(_ loaded: PagedRows<Item>) -> Effects {
        var effects: Effects = []
        if requestIDs.isEmpty { lateEdits = LateEdits() }
        if !isReplacingRows { reloadsFromEdge = false }
        if replacingLoad?.failure != nil, loaded.count > 0 { return start(.fromLastItem, loaded) }
        if let search, replacingLoad == nil {
            if isFound(search, loaded) {
                effects += endSearch(.searchSucceeded)
            } else if expectedPage == nil {
                effects +=
                    appOwnsRows == true || search.tried < search.targets.count
                    ? tryNextTarget(loaded) : endSearch(.searchFailed)
            }
        }
        for side in ListEdge.both { effects += checkProgress(at: side, loaded) }
        return effects
    }
}
