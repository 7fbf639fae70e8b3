/// Joins a pager to a list: tells it what happens, runs the loader, and carries its effects out inside a commit.
@MainActor @usableFromInline
final class PagingDriver<Item: Identifiable & Equatable> {
    /// Something that happened between commits. It waits its turn among the app's updates.
    @usableFromInline
    struct Message {
        let sender: ObjectIdentifier
        let event: PagerEvent<Item>
    }

    /// Releasing it cancels the task, and drops a page that comes back all the same.
    private final class Work {
        var task: Task<Void, Never>?
        var isLoading: Bool = false
        deinit { task?.cancel() }
    }

    /// How long the rows of a stored page may take, in nanoseconds, before the end offers to load more.
    private static var patience: UInt64 { 1_000_000_000 }

    var post: (Message) -> Void = { _ in }
    /// Told of the rows between the reader and the edge that the window is about to drop.
    var willDropAtEdge: ([Item]) -> Void = { _ in }
    /// Told of the rows that a reload has brought.
    var didFindNewRows: ([Item.ID]) -> Void = { _ in }
    /// Failures that the pager has found itself, in the middle of a commit.
    var failures: [any Error] = []
    private(set) var pager: Pager<Item>

    private let loaded: LoadedRows<Item>
    private let loader: @MainActor (Fetch<Item>) async throws -> Fetched<Item>
    private let screensAhead: Double
    private var work: [Ticket: Work] = [:]
    /// The end that a page was last asked for.
    private var heading: ListEdge

    init(
        _ pager: Pager<Item>, loaded: LoadedRows<Item>, screensAhead: Double,
        loader: @escaping @MainActor (Fetch<Item>) async throws -> Fetched<Item>
    ) {
        self.pager = pager
        self.loaded = loaded
        self.screensAhead = screensAhead >= 0 ? min(screensAhead, 20) : 2
        self.loader = loader
        heading = pager.edge.opposite
    }

    private var store: ItemStore<Item> { loaded.store }
    private var engine: Engine { store.engine }

    /// The calls of the loader that are still wanted and have not returned.
    var pagesUnderWay: Int { work.values.count(where: \.isLoading) }

    func start(_ way: WayOn) {
        let state = engine.position.state
        engine.position.giveUpGoal()
        send(.start(way))
        switch state {
        case .restoring(let saved), .restoreMissed(let saved), .awaitingPage(.saved(let saved)): _ = seek(.saved(saved))
        default: break
        }
    }

    func send(_ event: PagerEvent<Item>) {
        carryOut(pager.handle(event, loaded))
        carryOut(pager.handle(.rowsChanged, loaded))
    }

    /// A new search starts with the newest rows, so those that a window has dropped there come first.
    func filterDidChange() {
        heading = pager.hasMore(at: pager.edge) ? pager.edge : pager.edge.opposite
        send(.filterChanged)
    }

    func receive(_ message: Message) {
        if message.sender == ObjectIdentifier(self) { send(message.event) }
    }

    /// Takes live rows for one end. Returns those that wait, and so must not go into the list.
    func withhold(_ items: [Item], at end: ListEdge) -> [Item] {
        pager.admit(items, at: end, loaded) ? [] : items
    }

    func noteUpdate(of items: [Item]) { pager.noteUpdate(of: items) }
    func rename(_ id: Item.ID, to item: Item) { pager.rename(id, to: item) }

    /// Starts to load the page that a goal is on. Returns false if it is loaded, or if every page is.
    func seek(_ goal: Position.Goal) -> Bool {
        send(.abandonSeek)
        var ids: [Item.ID] = []
        switch goal {
        case .saved(let position): ids = position.ids.compactMap { $0.base as? Item.ID }
        case .destination(.row(let id, _)): ids = [id.base as? Item.ID].compactMap(\.self)
        case .destination(let end): guard end == .end(pager.edge), pager.hasMore(at: pager.edge) else { return false }
        }
        guard loaded.count == 0 || pager.hasUnloadedRows, !ids.contains(where: loaded.contains) else { return false }
        engine.position.awaitPage(for: goal)
        send(.seek(ids))
        return true
    }

    /// The reader may have scrolled, or the host have sent the list elsewhere.
    func willCommit() {
        if pager.isSeeking, engine.position.goal == nil { carryOut(pager.handle(.abandonSeek, loaded)) }
    }

    /// The last step of each commit's changes.
    func finishChanges() {
        carryOut(pager.handle(.rowsChanged, loaded))
        offerSpareRows()
        store.expectsUnknownIDs = pager.hasUnloadedRows
        for side in ListEdge.both {
            let status = pager.status(at: side, loadedCount: loaded.count, shownCount: store.itemCount).map {
                phase, offersMore in
                PageStatus(
                    id: side, phase: phase, retry: { [weak self] in self?.post(.retry(side)) }, offersMore: offersMore)
            }
            store.setStatus(status, at: side)
        }
    }

    /// Asks for the pages whose ends are near, by real heights: an estimate must not bring a page that is not.
    func askIfNear() {
        guard engine.viewport != nil, !isOnTheMove else { return }
        for side in [pager.edge.opposite, pager.edge] where pager.wantsPage(at: side) {
            guard firstSlot(towards: side, beyondScreens: screensAhead, from: engine.geometry.screen().spans) == nil
            else { continue }
            heading = side
            carryOut(pager.handle(.near(side), loaded))
        }
    }

    /// The screen is on its way somewhere else, so what is near it now says nothing.
    private var isOnTheMove: Bool {
        switch engine.position.state {
        case .sent, .animating: true
        case .restoring: store.rows.anchorCount > 0
        default: false
        }
    }

    private func firstSlot(towards end: ListEdge, beyondScreens screens: Double, from spans: [Span]) -> Slot? {
        engine.surroundings.firstSlot(towards: end, beyond: Int(screens * Double(engine.geometry.reading)), from: spans)
    }

    /// The side that has more to spare comes first. Rows that are near stay, whatever the window.
    private func offerSpareRows() {
        guard let window = pager.window, loaded.count > window, pager.appOwnsRows == false, !isOnTheMove else { return }
        let seen = engine.position.update.last.whole.spans.filter { store.rows.stays($0.slot) }
        let showsNothing = loaded.outermostShowing(at: heading.opposite) == nil
        let spare = ListEdge.both.map { side -> (side: ListEdge, ids: [Item.ID]) in
            var first: Item.ID?
            if showsNothing {
                // With no row to be near, all can go but the one that the next page is asked beyond.
                if side != heading {
                    first = loaded.item(at: heading).flatMap { loaded.id(beside: $0.id, towards: side) }
                }
            } else if side == pager.edge, engine.position.follows, engine.position.update.last.wasAtEdge {
                // The screen is about to follow these, however many have come at once.
            } else if let slot = firstSlot(towards: side, beyondScreens: 2 * screensAhead + 1, from: seen) {
                first =
                    (store.item(in: slot) ?? store.itemSlot(beside: slot, below: side == .bottom).flatMap(store.item))?
                    .id
            }
            return (side, first.map { Array(sequence(first: $0) { self.loaded.id(beside: $0, towards: side) }) } ?? [])
        }
        for (side, ids) in spare.sorted(by: { $0.ids.count > $1.ids.count }) { send(.spare(ids, at: side)) }
    }

    private func post(_ event: PagerEvent<Item>) {
        post(Message(sender: ObjectIdentifier(self), event: event))
    }

    private func carryOut(_ effects: [PagerEffect<Item>]) {
        for effect in effects {
            switch effect {
            case .load(let ticket, let fetch):
                run(ticket, isLoading: true) { [loader] in
                    do { return .returned(ticket, .success(try await loader(fetch))) } catch {
                        return .returned(ticket, .failure(error))
                    }
                }
            case .wait(let ticket):
                run(ticket, isLoading: false) {
                    try? await Task.sleep(nanoseconds: Self.patience)
                    return .waitedOut(ticket)
                }
            case .replaceAll(let items): loaded.replaceAll(withPage: items)
            case .insert(let items, let id): loaded.insert(items, before: id)
            case .unload(let ids, let side):
                if side == pager.edge { willDropAtEdge(ids.compactMap(loaded.item)) }
                loaded.unload(ids)
            case .noteArrivals(let ids): didFindNewRows(ids)
            case .reachGoal: reachGoal()
            case .dropGoal: engine.position.giveUpGoal()
            case .reportUnknown(let id): if case .destination = engine.position.goal { store.reportMissingFromPage(id) }
            case .reportFailure(let error): failures.append(error)
            }
        }
        if !work.isEmpty, case let wanted = pager.tickets { work = work.filter { wanted.contains($0.key) } }
    }

    private func reachGoal() {
        let goal = engine.position.goal
        engine.position.giveUpGoal()
        switch goal {
        case .destination(let destination):
            if let place = destination.renamed({ ($0.base as? Item.ID).flatMap(loaded.slotToScrollTo) }) {
                engine.send(to: place)
            }
        case .saved(let position): engine.restore(position)
        case nil: break
        }
    }

    private func run(_ ticket: Ticket, isLoading: Bool, _ body: @escaping @MainActor () async -> PagerEvent<Item>) {
        let new = Work()
        new.isLoading = isLoading
        new.task = Task { [weak self, weak new] in
            guard !Task.isCancelled else { return }
            let event = await body()
            guard new != nil else { return }
            new?.isLoading = false
            self?.post(event)
        }
        work[ticket] = new
    }
}

extension LoadedRows: Stretch {
    func outermostShowing(at end: ListEdge) -> Item.ID? {
        var next = store.itemSlot(beside: nil, below: end == .top)
        while let slot = next, store.engine.measurer.trueHeight(of: slot) == 0 {
            next = store.itemSlot(beside: slot, below: end == .top)
        }
        return next.flatMap(store.item)?.id
    }
}
