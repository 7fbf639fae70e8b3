/// Connects a `Pager` to a list. It sends the pager events, runs the loader, and applies the pager's effects inside a
/// commit.
@MainActor @usableFromInline
final class PagingDriver<Item: Identifiable & Equatable> {
    /// A pager event that happened between commits. It is queued in order with the app's updates.
    @usableFromInline
    struct Message {
        let sender: ObjectIdentifier
        let event: PagerEvent<Item>
        /// The loader's error, if the app's `onPageFailure` should receive it.
        let failure: (any Error)?
    }

    /// The errors that the pager raised during a commit, kept until `ObserverNotifier` passes them to the app.
    var failures: [any Error] = []
    private(set) var pager: Pager<Item>

    private let live: LiveRows<Item>
    private let unseen: UnseenRows<Item>
    private let selection: Selection<Item>
    private let requests: ScrollRequests<Item>
    private let refresher: Refresher
    /// Queues a message in order with the app's calls. Only tasks and retry buttons call it, always between commits.
    private let enqueue: (Message) -> Void
    private let screen: PagedScreen<Item>
    private var tasks: PageTasks<Item>
    /// The end towards which the list is loading pages. A filter may hide every row, so that none is nearer to the
    /// screen than another. The limit on loaded items then drops rows from the end opposite this one.
    private var loadingSide: ListEdge
    /// Whether the status row of a failed jump has been on screen. The error is dismissed once the user scrolls that
    /// row out of view.
    private var hasShownJumpFailure: Bool = false
    /// The app's last snapshot in full, if held rows were left out of it before the loader had returned any rows. The
    /// loader may turn out to save its pages in the app's own store. Then no row may be held back, so this snapshot is
    /// applied in full.
    private var cutSnapshot: Snapshot<Item>?

    init(
        _ pager: Pager<Item>, screensAhead: Double, live: LiveRows<Item>, requests: ScrollRequests<Item>,
        selection: Selection<Item>, unseen: UnseenRows<Item>, refresher: Refresher,
        enqueue: @escaping (Message) -> Void
    ) {
        self.pager = pager
        self.live = live
        self.requests = requests
        self.selection = selection
        self.unseen = unseen
        self.refresher = refresher
        self.enqueue = enqueue
        screen = PagedScreen(
            store: live.store, requests: requests, screensAhead: screensAhead >= 0 ? min(screensAhead, 20) : 2)
        tasks = PageTasks(loader: pager.loader)
        loadingSide = pager.edge.opposite
    }

    private var store: ItemStore<Item> { live.store }
    private var paged: PagedRows<Item> { PagedRows(live: live) { [self] in rowsToHold } }
    private var engine: Engine { store.engine }

    /// How many calls of the loader are running and have not been cancelled.
    var pagesUnderWay: Int { tasks.loadingCount }

    /// Begins paging. Any loaded rows count as the page at the edge, and `cursor` leads to the page after them.
    func start(continuingAt cursor: PageCursor<Item>?) {
        let position = requests.unmetPosition
        requests.loaderDidChange()
        live.state.isPaged = true
        live.state.appOwnsRows = false
        send(.start(cursor.map(Continuation.cursor) ?? .fromLastItem))
        if let position { _ = loadPage(for: .saved(position)) }
    }

    /// Ends paging for good, and forgets the live rows.
    func stop() {
        requests.loaderDidChange()
        live.state = LiveRows.State(held: HeldRows(edge: engine.edge), isLocal: live.state.isLocal)
        for role in [Role.topStatus, .bottomStatus] { store.setContent(nil, as: role) }
    }

    func send(_ event: PagerEvent<Item>) {
        if case .reload = event { live.reloadWillBegin() }
        perform(pager.handle(event, paged))
        reconcile(isThorough: true)
    }

    /// Scrolls the list to its edge once the page that is loading has replaced the rows, unless the user scrolls first.
    func landAtEdgeAfterReload() {
        requests.landsAtEdgeAfterReload = pager.isReplacingRows
    }

    /// Resumes paging for a new filter. Results should start with the newest rows, so unloaded pages at the edge take
    /// priority.
    func filterDidChange() {
        loadingSide = pager.hasMore(at: pager.edge) ? pager.edge : pager.edge.opposite
        send(.filterChanged)
    }

    func receive(_ message: Message) {
        if message.sender == ObjectIdentifier(self) { send(message.event) }
    }

    func noteEdit(of items: [Item], areAdded: Bool) {
        pager.noteEdit(of: items, areAdded: areAdded)
        if areAdded, !tasks.isEmpty {
            live.state.held.newerThanRequests.formUnion(items.map(\.id).filter { live.item($0) == nil })
        }
    }

    func rename(_ id: Item.ID, to item: Item) {
        noteEdit(of: [item], areAdded: id != item.id)
        pager.rename(id, to: item.id)
    }

    func noteSnapshot(_ snapshot: Snapshot<Item>, wasCut: Bool) {
        if pager.appOwnsRows != false { requests.hasNewPage = true }
        cutSnapshot = wasCut && pager.appOwnsRows == nil ? snapshot : nil
    }

    /// Starts to load the page that a scroll request needs. Returns false if the request need not wait for a page.
    func loadPage(for request: ScrollRequest<Item.ID>) -> Bool {
        // A new scroll request cancels all earlier ones.
        requests.landsAtEdgeAfterReload = false
        send(.cancelSearch)
        var ids: [Item.ID] = []
        switch request {
        case .saved(let position): ids = position.ids
        case .destination(.row(let id, _)), .point(let id, _, _), .room(let id): ids = [id]
        case .distance, .fraction: return false
        case .destination(let other):
            guard other == .end(pager.edge) else { return false }
            guard pager.hasMore(at: pager.edge) else {
                // After a failed reload the newest rows may be missing, so scrolling to the edge retries the reload.
                if pager.reloadFailure != nil {
                    send(.retry(pager.edge))
                    landAtEdgeAfterReload()
                }
                return false
            }
        }
        guard store.count == 0 || pager.hasUnloadedRows, !ids.contains(where: store.contains) else { return false }
        requests.waitForPage(of: request)
        var targets = ids.isEmpty ? [nil] : ids.flatMap(live.pagesToFind)
        // Add the page at the edge (nil) as the last try. A server that cannot return the page around a given row may
        // still have the saved rows on its first page.
        if case .saved = request, store.count == 0, !ids.isEmpty { targets.append(nil) }
        send(.search(ids, through: targets))
        return true
    }

    /// Cancels the scrolls that the user or the host has overruled by scrolling elsewhere. These are a scroll to the
    /// edge that waits for a reload, and the loading of a page for a scroll to an unloaded row.
    func willCommit() {
        if engine.committed.pendingScrollDelta ?? 0 != 0 { requests.landsAtEdgeAfterReload = false }
        if pager.isSearching, requests.jump == nil { perform(pager.handle(.cancelSearch, paged)) }
    }

    /// Drops distant rows if more are loaded than the app's `window` allows, and updates the status rows. `Updater`
    /// calls this after it has run a commit's updates.
    func finishChanges() {
        reconcile(isThorough: false)
        dismissJumpFailureOnceSeen()
        offerSpareRows()
        for side in ListEdge.both {
            var state = pager.status(at: side, loadedCount: paged.count, shownCount: store.shownCount)
            if state?.phase == .empty, store.kinds.hasEmptyView { state = nil }
            let status = state.map { PageStatus(id: side, state: $0) { [weak self] in self?.post(.retry(side)) } }
            store.setContent(
                status.map { SupplementaryContent(.status, $0) }, as: side == .top ? .topStatus : .bottomStatus)
        }
    }

    func askIfNear() {
        guard engine.committed.viewport != nil, !screen.isOnTheMove else { return }
        for side in [pager.edge.opposite, pager.edge] where pager.wantsPage(at: side) && screen.isNear(side) {
            loadingSide = side
            perform(pager.handle(.near(side), paged))
        }
    }

    /// Brings the pager and the live rows up to date with each other. It runs after each event.
    private func reconcile(isThorough: Bool) {
        reconcileLiveRows(isThorough: isThorough)
        perform(pager.handle(.rowsChanged, paged))
        reconcileLiveRows(isThorough: false)
        store.expectsUnknownIDs = pager.hasUnloadedRows
        guard requests.landsAtEdgeAfterReload, !pager.isReplacingRows else { return }
        requests.landsAtEdgeAfterReload = false
        requests.go(to: .destination(.end(pager.edge)))
    }

    private func reconcileLiveRows(isThorough: Bool) {
        if live.state.appOwnsRows != (pager.appOwnsRows == true) {
            live.state.appOwnsRows.toggle()
            if live.state.appOwnsRows { live.forget(live.state.ids) }
            if live.state.appOwnsRows, let snapshot = cutSnapshot {
                let removed = store.apply(snapshot, listingAdditions: false).removedWhileHidden
                selection.dropUnlisted(removed)
                unseen.forget(removed)
            }
        }
        if pager.appOwnsRows != nil { cutSnapshot = nil }
        if tasks.isEmpty, !live.state.held.newerThanRequests.isEmpty { live.state.held.newerThanRequests = [] }
        if !pager.owesReload { live.state.olderThanReload = nil }
        for side in ListEdge.both where live.takeLoss(at: side, gap: gaps[side]) {
            perform(pager.handle(.lostWaitingRows(side), paged))
        }
        live.releaseHeldRows(gaps: gaps, isThorough: isThorough)
    }

    private var gaps: Sides<Gap> { Sides { pager.gap(at: $0, paged) } }

    /// The rows that a reload must keep on screen.
    ///
    /// Do not use `pager` here. Its mutating methods read this property through a closure, so that would violate
    /// exclusive access.
    private var rowsToHold: [Item.ID] {
        let isRefreshingEdge = refresher.isRefreshing && live.state.gaps[engine.edge] != .pages
        return requests.landsAtEdgeAfterReload
            ? [] : screen.rowsToHold(staysAtEdge: engine.committed.follows || isRefreshingEdge)
    }

    private func dismissJumpFailureOnceSeen() {
        let isOnScreen = pager.jumpFailure != nil && screen.showsStatusAtEdge
        if hasShownJumpFailure, !isOnScreen, !pager.isSearching, pager.jumpFailure != nil { send(.cancelSearch) }
        hasShownJumpFailure = isOnScreen
    }

    /// Offers the pager the rows that are far from the screen, starting with the side that has more of them. Rows near
    /// the screen stay even if they exceed the window.
    private func offerSpareRows() {
        guard let window = pager.window, paged.droppableCount > window, pager.appOwnsRows == false, !screen.isOnTheMove
        else { return }
        let showsNothing = paged.outermostShowing(at: loadingSide.opposite) == nil
        let spare = ListEdge.both.compactMap { side -> (side: ListEdge, first: Item.ID, count: Int)? in
            // If no row shows, every row may be dropped except the one that the next page continues from.
            let first =
                !showsNothing
                ? screen.firstSpareRow(towards: side)
                : side == loadingSide
                    ? nil : store.item(at: loadingSide).flatMap { store.id(beside: $0.id, towards: side) }
            guard let first, let last = store.item(at: side)?.id else { return nil }
            return (side, first, abs(store.rank(of: last) - store.rank(of: first)))
        }
        for (side, first, _) in spare.sorted(by: { $0.count > $1.count }) { send(.spare(from: first, at: side)) }
    }

    private func post(_ event: PagerEvent<Item>) {
        var failure: (any Error)?
        if case .returned(let id, .failure(let error)) = event, !pager.expectsError(from: id) { failure = error }
        enqueue(Message(sender: ObjectIdentifier(self), event: event, failure: failure))
    }

    private func perform(_ effects: [PagerEffect<Item>]) {
        for effect in effects {
            switch effect {
            case .load(let requestID, let fetch): tasks.load(fetch, as: requestID) { [weak self] in self?.post($0) }
            case .wait(let requestID): tasks.wait(as: requestID) { [weak self] in self?.post($0) }
            case .replaceAll(let replacement):
                unseen.rowsWillBeReplaced()
                live.replaceAll(with: replacement, gaps: gaps)
                requests.hasNewPage = true
            case .insert(let items, let id, let side, let page):
                requests.hasNewPage = true
                let moved = live.insertPage(
                    items, of: page, before: id, at: side, reachesEdge: side == pager.edge && !pager.hasMore(at: side))
                // A live row that a page has placed at the far end was an edit of an old item, so it is not unseen.
                if side != pager.edge { unseen.forget(moved) }
            case .unload(let ids, let side):
                if side == pager.edge { unseen.noteUnloading(ids.compactMap(store.item)) }
                live.unload(ids, at: side)
            case .noteArrivals(let items):
                unseen.noteArrivals(items.map(\.id))
                if pager.hasMore(at: pager.edge) {
                    unseen.noteWaiting(live.towardsEdge(items).filter { !store.contains($0.id) })
                }
            case .retryJump: if let request = requests.lastJump, !loadPage(for: request) { requests.go(to: request) }
            // Scroll to the edge to reveal the error. Otherwise the status row would be added off screen, and a pull to
            // refresh would seem to do nothing.
            case .reloadFailed: if screen.restsAtEdge, refresher.isRefreshing { requests.landsAtEdgeAfterReload = true }
            case .searchSucceeded: requests.pageDidArrive()
            case .searchFailed: requests.giveUpOnLoader()
            case .reportUnknown(let id): if requests.jump?.rowID != nil { store.reportMissingFromPage(id) }
            case .reportFailure(let error): failures.append(error)
            }
        }
        if !tasks.isEmpty { tasks.cancelAll(but: pager.requestIDs) }
    }
}
