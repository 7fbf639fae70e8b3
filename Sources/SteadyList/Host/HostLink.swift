/// Connects a list's parts to its host, and runs the steps of each commit in order.
@MainActor
package final class HostLink<Item: Identifiable & Equatable>: HostPort {
    struct Settings {
        var animatesChanges: Bool = false
        var checksForDrift: Bool = false
        var measuresAhead: Bool = true
        var closesGaps: Bool = true
    }

    package weak var host: (any ListHost)?
    package let views: ViewBinder<Item>
    package let sizer: RowSizer<Item>
    package let refresher: Refresher = Refresher()
    /// Whether a commit or one of the app's closures is running. Calls to the list are only queued meanwhile.
    package private(set) var isBusy: Bool = false

    let store: ItemStore<Item>
    let live: LiveRows<Item>
    let selection: Selection<Item>
    let unseen: UnseenRows<Item>
    let updater: Updater<Item>
    let notifier: ObserverNotifier<Item>
    /// The app's calls since it last yielded the main actor. The property is nil until the first `loadPages`.
    var synchronousCalls: SynchronousCalls<Item>?
    var settings: Settings = Settings() {
        didSet { ahead.resume() }
    }

    private let ahead: AheadMeasurer
    private let activity: ScrollActivity = ScrollActivity()
    private let waiters: ScrollWaiters = ScrollWaiters()
    /// Whether the engine or the host is in the middle of a transaction, as opposed to the callbacks after one.
    private var isInTransaction: Bool = false
    private var isDraining: Bool = false
    /// The closure passed to `refreshViews`, which runs before the next transaction's updates.
    private var prepareViews: (() -> Void)?

    init(store: ItemStore<Item>) {
        self.store = store
        views = ViewBinder(store: store)
        sizer = RowSizer(store: store, views: views)
        selection = Selection(store: store)
        live = LiveRows(store: store)
        unseen = UnseenRows(store: store)
        updater = Updater(live: live, sizer: sizer, selection: selection, unseen: unseen)
        notifier = ObserverNotifier(store: store, selection: selection, unseen: unseen, updater: updater)
        ahead = AheadMeasurer(heights: store.engine.heights)
        ahead.source = self
        engine.heights.setSource(sizer)
        store.dependencies.onChange = { [weak self] in self?.requestCommit() }
    }

    private var engine: Engine { store.engine }

    package var committed: CommittedLayout { engine.committed }
    package var content: ListContent<Item> { ListContent(live: live, selection: selection, updater: updater) }
    package var hasPendingUpdates: Bool { updater.hasPendingUpdates || prepareViews != nil }
    package var isBehind: Bool { hasPendingUpdates || selection.isAheadOfHost }
    /// Whether the latest waiting call only gives rows new content. Often no row then moves.
    package var awaitsNewContent: Bool {
        guard !updater.pending.isEmpty, let update = updater.pending.updates.last, !update.asksForPlace else {
            return false
        }
        switch update.change.edit {
        case .update: return true
        case .receive(let items): return items.allSatisfy { store.contains($0.id) }
        default: return false
        }
    }
    package var checksForDrift: Bool { settings.checksForDrift }
    package var isMeasuringAhead: Bool { ahead.isRunning }

    package func part(of slot: Slot) -> RowKind.Part { store.part(of: slot) }

    package func willRemove(_ id: Item.ID) -> Bool { updater.pending.removes(id) }

    /// The item that an arrow key moves to from `slot`.
    package func item(beside slot: Slot, _ direction: Direction) -> Slot? {
        var found: Slot?
        // Updates are deferred because finding an off-screen tile measures it, which runs the app's closures.
        deferringUpdates { found = engine.item(beside: slot, direction) }
        return found.flatMap { store.order.isPlaceholder($0) ? nil : $0 }
    }

    package func send(_ event: HostEvent) {
        switch event {
        case .resized(let viewport, let settingInsets): engine.hostResized(to: viewport, settingInsets: settingInsets)
        case .margins(let top, let bottom): updater.enqueue(PendingUpdate(.margins(top: top, bottom: bottom)))
        case .sticksHeaders(let sticks): engine.setSticksHeaders(sticks)
        case .batchesHeights(let screens): engine.screensPerBatch = screens
        case .scrolled(let offset, let includingInsets):
            engine.hostScrolled(to: offset, includingInsets: includingInsets)
            guard committed.pendingScrollDelta != 0, store.shownCount > 0 || updater.sections != nil else { return }
            updater.requests.giveUpOnLoader()
            synchronousCalls?.userDidScroll()
        case .jumped(let target): updater.requests.jump(to: target)
        case .tookOffset: engine.hostTookOffset()
        case .touched: engine.userTouched()
        case .tapped(let slot):
            engine.userTapped(slot, at: host?.frameTime ?? 0)
            if notifier.callbacks.rest == nil { activity.noteTouch(at: host?.frameTime ?? 0) }
        case .thumb(let isGrabbed): engine.userGrabbedThumb(isGrabbed)
        case .moved(let slot, let other):
            store.noteDrag(of: slot)
            engine.userMoved(slot, after: other)
            store.noteDrag(of: slot)
            updater.adoptMove(of: slot)
            if updater.pending.hasSnapshot, let id = store.item(in: slot)?.id {
                let beside = [false, true].map { store.itemSlot(beside: slot, below: $0).flatMap(store.item)?.id }
                enqueue(PendingUpdate(.edit(.redoMove(id, after: beside[0], before: beside[1]))))
            }
            enqueue(PendingUpdate(.regroup))
        case .carried(let slot, let other):
            store.noteDrag(of: slot)
            deferringUpdates { engine.userMoved(slot, after: other) }
        case .selected(let slots): selection.adopt(slots, hostMode: host?.defaultSelectionMode)
        case .chose(let slot, let extending, let toggling):
            selection.choose(slot, extending: extending, toggling: toggling)
            requestCommit()
        case .focused(let slot):
            if let id = store.item(in: slot)?.id {
                enqueue(PendingUpdate(.scroll, destination: .row(id, at: .nearest)))
            }
        }
    }

    @discardableResult
    package func commit(atMost limit: Int) -> Bool {
        guard !isBusy, !isDraining, let host else { return false }
        isDraining = true
        defer { isDraining = false }
        for _ in 0..<limit {
            let readiness = host.prepareForTransaction()
            commit(readiness, on: host)
            guard readiness == .everything else { return true }
            // Check `isBehind` twice, since `needsAnotherTransaction` may run the app's closures, which may queue more
            // updates.
            guard isBehind || host.needsAnotherTransaction() || isBehind else { return false }
        }
        return true
    }

    /// Runs `body` outside a commit. Any calls that it makes to the list are queued, and committed together afterwards.
    package func deferringUpdates(_ body: () -> Void) {
        guard !isBusy else { return body() }
        isBusy = true
        body()
        isBusy = false
        if isBehind { host?.setNeedsCommit() }
    }

    /// Configures all views again in the next transaction, and keeps the heights.
    ///
    /// `prepare` runs just before that transaction's updates, so that new closures are never called with old items. A
    /// later call replaces a `prepare` that has not run.
    package func refreshViews(after prepare: @escaping () -> Void) {
        prepareViews = prepare
        requestCommit()
    }

    /// Calls the app's closures for whatever has changed since they were last called.
    package func notifyObservers() {
        notifier.notifyObservers(hasRested: activity.takeRest()) { host?.isShowing == true }
    }

    /// Scrolls to an offset from the top, whichever rows are there. A host may call this while it applies a
    /// transaction.
    package func setOffset(_ offset: Int, repacking: Bool) {
        engine.setOffset(offset, repacking: repacking)
    }

    func enqueue(_ update: PendingUpdate<Item>) {
        var update = update
        update.staysAtEdge = refresher.keepsListAtEdge
        if !waiters.isEmpty, update.asksForPlace { waiters.resumeAll(arrived: false) }
        updater.enqueue(update)
        if update.change.beginsReload { refresher.noteReload() }
        if let synchronousCalls {
            synchronousCalls.note(update)
            if synchronousCalls.current.hasReload,
                synchronousCalls.current.scrollRequest?.destination == .end(engine.edge),
                update.destination != nil || update.change.beginsReload
            {
                updater.enqueue(PendingUpdate(.landAtEdgeAfterReload))
            }
        }
        requestCommit()
    }

    /// Drops a request for a place that waits for rows to load, since the user has begun to work where the list is.
    package func dropWaitingRequest() {
        updater.requests.giveUpOnLoader()
    }

    /// Runs the app's action for a refresh, as a pull does.
    package func refresh() {
        let isAtEdge = committed.restsAtEdge && updater.paging?.pager.hasMore(at: engine.edge) != true
        refresher.begin(atEdge: isAtEdge)
    }

    var isScrolling: Bool {
        committed.isScrolling || host.map { activity.isScrolling(at: $0.frameTime, isHeld: $0.isHeldByUser) } == true
    }

    func waitForScroll() async -> Bool {
        isScrollUnderWay ? await waiters.wait() : updater.requests.didArrive
    }

    /// What to add to a place in the engine's viewport to get the place in the list's view. In a transaction the host's
    /// offset is about to change, so only the distance from the side counts.
    var viewportOrigin: (x: Double, y: Double) {
        guard let origin = host?.viewportOrigin else { return (0, 0) }
        return (origin.x, isInTransaction ? 0 : origin.y)
    }

    /// Runs a question of the app's that may measure rows, and has the host told of any heights that it finds.
    func askingLayout<Answer>(_ ask: (_ mayLayOut: Bool) -> [Answer]) -> [Answer] {
        var answer: [Answer] = []
        deferringUpdates {
            let hadHeights = engine.hasUncommittedHeights
            answer = ask(!isInTransaction && host?.mayMeasureForQuestions != false)
            if !isInTransaction, !hadHeights, engine.hasUncommittedHeights { updater.enqueue(PendingUpdate(.scroll)) }
        }
        return answer
    }

    func requestCommit() {
        if !isBusy { host?.setNeedsCommit() }
    }

    /// Commits the queued updates before the app reads the list, if the host can commit now.
    func flush() {
        if !isBusy { host?.commitNow() }
    }

    private func commit(_ readiness: Readiness, on host: any ListHost) {
        isBusy = true
        defer { isBusy = false }
        engine.time = host.frameTime
        engine.setSupportsColumns(host.showsColumns)
        let scrollDelta = committed.pendingScrollDelta
        updater.paging?.willCommit()
        if readiness == .nothing || readiness == .visibleRows, let scrollDelta {
            engine.acceptScrolling()
            updater.requests.userScrolled(by: scrollDelta)
        }
        var transaction: Transaction?
        if readiness == .nothing {
            noteScreen()
        } else {
            isInTransaction = true
            transaction = makeTransaction(readiness, on: host)
            transaction.map { apply($0, on: host) }
            isInTransaction = false
        }
        let jumped = transaction?.jumped == true
        let review =
            host.isShowing
            ? updater.sections?.review(at: engine.time, scrollDelta: scrollDelta ?? 0, jumped: jumped) : nil
        // A finger that pulls the content past an end, or only closes a large title, scrolls the engine by 0.
        let userScrolled = scrollDelta.map { $0 != 0 || host.isHeldByUser } ?? false
        noteActivity(after: transaction, userScrolled: userScrolled, nextReview: review, on: host)
        if host.isShowing { updater.paging?.askIfNear() }
        for fault in engine.takeLayoutFaults() { store.reportLayoutFault(fault) }
        if settings.checksForDrift { sizer.reportDrift() }
        notifier.noteWhatIsSeen(isShowing: host.isShowing)
        if !waiters.isEmpty, !isScrollUnderWay { waiters.resumeAll(arrived: updater.requests.didArrive) }
        refresher.endIfDone(isReloading: updater.isReloading)
        if host.mayCallApp { notifyObservers() }
        ahead.noteCommit(afterScrolling: scrollDelta != nil || committed.isScrolling)
    }

    private var isScrollUnderWay: Bool {
        updater.requests.isUnderWay || updater.pending.updates.contains { $0.asksForPlace }
    }

    /// Notes whether the list has moved, and asks for the commit in which it would be found at rest. `nextReview` is the
    /// seconds after which sections that were being passed may be loaded.
    private func noteActivity(
        after transaction: Transaction?, userScrolled: Bool, nextReview: Double?, on host: any ListHost
    ) {
        let (time, isHeld) = (engine.time, host.isHeldByUser)
        let moved = userScrolled || committed.isScrolling
        activity.noteCommit(
            at: time, moved: moved,
            jumped: transaction?.didArrive == true
                || (transaction?.jumped == true && transaction?.restoration == .applied), isHeld: isHeld)
        activity.noteGap(
            settings.closesGaps ? committed.gap : nil, at: time, isDisturbed: moved || isHeld,
            wasRestored: transaction?.restoration == .applied)
        let rest = notifier.callbacks.rest == nil ? nil : activity.delayUntilRest(at: time)
        let gap = closableGap(on: host)?.delay
        if host.isShowing, rest ?? gap ?? nextReview != nil,
            let delay = [rest, gap, nextReview].compactMap({ $0 }).min()
        {
            host.setNeedsCommit(after: max(delay, 0))
        }
    }

    /// The gap that the user has scrolled to, unless a row must stay still or an earlier page may yet fill the gap.
    private func closableGap(on host: any ListHost) -> (slot: Slot, delay: Double)? {
        guard settings.closesGaps, let gap = activity.gap(at: engine.time), !committed.isPinned, !committed.isScrolling,
            host.slotBeingTypedIn == nil
        else { return nil }
        let awaitsPage =
            updater.paging?.pager.hasMore(at: .top) == true && store.itemSlot(beside: gap.slot, below: false) == nil
        return awaitsPage ? nil : gap
    }

    private func noteScreen() {
        store.dependencies.seen.noteScreen(committed.frames().map(\.slot), in: store.dependencies)
    }

    private func makeTransaction(_ readiness: Readiness, on host: any ListHost) -> Transaction {
        let runsUpdates = readiness == .everything
        let gap =
            runsUpdates && !hasPendingUpdates && committed.pendingScrollDelta == nil && !host.isHeldByUser
            ? closableGap(on: host).flatMap { $0.delay <= 0 ? $0.slot : nil } : nil
        let allowsMotion =
            runsUpdates && (updater.hasChanges || prepareViews != nil || gap != nil) && host.isShowing
            && host.allowsMotion
        engine.begin(
            animating: allowsMotion
                && (settings.animatesChanges || gap != nil || updater.pending.updates.contains { $0.animatesLayout }))
        gap.map(engine.closeGap)
        if runsUpdates {
            sizer.takeReportedSizes(typedIn: host.slotBeingTypedIn)
            if let prepare = prepareViews.take() {
                prepare()
                for slot in views.boundSlots { views.markStale(slot) }
            }
            updater.runPendingUpdates(allowsMotion: allowsMotion)
            views.noteChangedContent()
        }
        guard readiness != .visibleRows else { return engine.endInPlace() }
        let requests = updater.requests
        let transaction = engine.end(
            restoring: requests.isIdle ? nil : requests.restoration, typedIn: host.slotBeingTypedIn)
        if !requests.isIdle { requests.transactionDidEnd(transaction) }
        return transaction
    }

    private func apply(_ transaction: Transaction, on host: any ListHost) {
        let changes = transaction.rows
        unseen.forget(
            selection.willShow(changes, hostMode: host.defaultSelectionMode, wantsRemovedIDs: !unseen.isEmpty))
        unseen.noteChanges(changes, hasNewPage: updater.requests.hasNewPage)
        noteScreen()
        host.applyTransaction(transaction)
        store.release(changes.dead)
        notifier.noteNewContent(of: changes.changed)
    }
}

extension HostLink: AheadSource {
    var wantsMeasuringAhead: Bool {
        settings.measuresAhead && host?.isShowing == true && engine.committed.viewport != nil
    }

    var measuresOnlyAtRest: Bool { views.measurer?.lendsViews == true && sizer.measuresAllOnPrototypes }

    func unmeasuredSlots(limit: Int, isAtRest: Bool) -> [Slot] {
        // Some hosts (`lendsViews`) measure each row in its own view as it scrolls in. For them, measuring the row
        // ahead of time in a spare off-screen view, a prototype, would only delay frames during a scroll.
        let usesPrototypes = isAtRest || views.measurer?.lendsViews != true
        return engine.heights.unmeasured(within: AheadMeasurer.budget, limit: limit) {
            usesPrototypes || !sizer.isMeasuredOnPrototype($0)
        }
    }

    func work(for slot: Slot) -> AheadMeasurer.Work? { sizer.workAhead(for: slot) }
    func validate(_ height: Double, of slot: Slot) -> Double { sizer.validate(height, of: slot) }

    func didMeasureAhead() {
        if engine.heights.hasMeasuredAhead { enqueue(PendingUpdate(.commitHeightsMeasuredAhead)) }
    }
}
