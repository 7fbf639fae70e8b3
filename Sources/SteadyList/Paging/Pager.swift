import Foundation

/// Decides when a page is asked for, and what becomes of it. All of its changes to rows are made inside a commit.
@MainActor
final class Pager<Item: Identifiable & Equatable> {
    /// One end of what is loaded.
    struct End {
        var hasMore: Bool = false
        var load: Load?
        var failure: String?
        /// The row beyond which the app's own store was last filled. Its rows may still be on their way.
        var askedBeyond: Item.ID?
        var fruitlessPages: Int = 0
    }

    /// A call of the loader. Releasing it cancels the call, and drops a page that comes back all the same.
    final class Load {
        var task: Task<Void, Never>?
        var hasReturned: Bool = false
        deinit { task?.cancel() }
    }

    /// Where the list is to go once its row is loaded.
    enum Goal {
        case destination(Destination<Item.ID>)
        case position(ListPosition<Item.ID>)
    }

    unowned let list: ListController<Item>
    let loader: @MainActor (PageRequest<Item>) async throws -> Page<Item>
    let window: Int?
    let screensAhead: Double

    var ends: [ListEdge: End] = [.top: End(), .bottom: End()]
    /// The load of a page that replaces all rows.
    var opening: Load?
    var failedOpening: (request: PageRequest<Item>, message: String)?
    var goal: Goal?
    /// Live rows that arrived beyond a gap, from the top down.
    var heldBack: [Item] = []
    var appOwnsRows: Bool = false

    init(
        list: ListController<Item>, window: Int?, screensAhead: Double,
        loader: @escaping @MainActor (PageRequest<Item>) async throws -> Page<Item>
    ) {
        self.list = list
        self.window = window.map { max($0, 1) }
        self.screensAhead = screensAhead >= 0 ? min(screensAhead, 20) : 2
        self.loader = loader
    }

    var engine: Engine { list.engine }
    var store: ItemStore<Item> { list.store }
    var hasGapAtEdge: Bool { self[engine.edge].hasMore || opening != nil }
    var distance: Int { Int(screensAhead * Double(engine.reading)) }

    subscript(side: ListEdge) -> End {
        get { ends[side] ?? End() }
        set { ends[side] = newValue }
    }

    /// Takes the rows that are there as the page at the edge, or asks for that page if there are none.
    func reset() {
        ends = [engine.edge: End(), engine.edge.opposite: End(hasMore: store.itemCount > 0)]
        (opening, failedOpening, goal, heldBack) = (nil, nil, nil, [])
        defer { engine.missedRestore = false }
        if engine.isWaitingToRestore || engine.missedRestore, let position = list.restoring, seek(.position(position)) {
            return
        }
        if store.itemCount == 0 { open(.edge) }
    }

    /// Asks for the pages whose ends are near.
    func askIfNeeded() {
        guard opening == nil, goal == nil, !engine.isGliding else { return }
        for side in [engine.edge.opposite, engine.edge] {
            let end = self[side]
            guard end.hasMore, end.load == nil, end.failure == nil, let last = store.item(at: side),
                last.id != end.askedBeyond, engine.isNear(side, within: distance)
            else { continue }
            self[side].load = load(side == .top ? .above(last) : .below(last)) { [unowned self] in
                extend(side, beyond: last.id, with: $0)
            }
        }
    }

    func load(_ request: PageRequest<Item>, then take: @escaping (Result<Page<Item>, PageFailure>) -> Void) -> Load {
        let load = Load()
        load.task = Task { [weak self, weak load, loader] in
            guard !Task.isCancelled else { return }
            let result: Result<Page<Item>, PageFailure>
            do { result = .success(try await loader(request)) } catch { result = .failure(PageFailure(error)) }
            // Held, since the app may let go of its list when it hears of a failure.
            guard let list = self?.list, load != nil else { return }
            load?.hasReturned = true
            if case .failure(let failure) = result { list.onPageFailure?(failure.error) }
            list.enqueue(PendingUpdate { [weak load] in if load != nil { take(result) } })
        }
        return load
    }

    /// An empty page does not say who owns the rows.
    func noteOwner(of page: Page<Item>) {
        if page.items?.isEmpty != true { appOwnsRows = page.items == nil }
    }

    private func extend(_ side: ListEdge, beyond id: Item.ID, with result: Result<Page<Item>, PageFailure>) {
        self[side].load = nil
        guard case .success(let page) = result else {
            if case .failure(let failure) = result { self[side].failure = failure.message }
            return
        }
        noteOwner(of: page)
        if let items = page.items {
            // The app has changed that end meanwhile, so the page no longer fits there.
            guard store.item(at: side)?.id == id else { return }
            let count = store.itemCount
            list.withoutCountingUnseen { store.insert(items, before: side == .top ? id : nil) }
            release(inFavourOf: items)
            self[side].fruitlessPages = store.itemCount == count ? self[side].fruitlessPages + 1 : 0
        } else {
            self[side].askedBeyond = id
        }
        self[side].hasMore = side == .top ? page.hasMoreAbove : page.hasMoreBelow
        if self[side].hasMore, self[side].fruitlessPages >= 10 {
            self[side] = End(hasMore: true, failure: FruitlessPages().localizedDescription)
            list.watch.pageFailures.append(FruitlessPages())
        }
        closeGapIfLoaded()
    }

    /// The last step of each commit's changes.
    func finishChanges() {
        // Rows that came another way stand for the page that failed.
        if failedOpening != nil, store.itemCount > 0 {
            (failedOpening, goal) = (nil, nil)
            self[engine.edge.opposite].hasMore = true
        }
        reachGoalIfLoaded()
        // There is no row left to ask beyond.
        if store.itemCount == 0, !appOwnsRows, opening == nil, ends.values.contains(where: \.hasMore) { reset() }
        trimToWindow()
        store.expectsUnknownIDs = opening != nil || ends.values.contains(where: \.hasMore)
        for side in [ListEdge.top, .bottom] { store.setStatus(status(at: side), at: side) }
    }

    private func status(at side: ListEdge) -> PageStatus? {
        let phase: PageStatus.Phase
        if store.itemCount == 0 {
            guard side == engine.edge else { return nil }
            let isWaiting = opening != nil || ends.values.contains(where: \.hasMore)
            phase = failedOpening.map { .failed(message: $0.message) } ?? (isWaiting ? .loading : .empty)
        } else {
            // It is there before the page is asked for, so that it does not pop up.
            guard self[side].hasMore else { return nil }
            phase = self[side].failure.map { .failed(message: $0) } ?? .loading
        }
        return PageStatus(id: side, phase: phase) { [weak self] in
            self?.list.enqueue(PendingUpdate { self?.retry(at: side) })
        }
    }

    private func retry(at side: ListEdge) {
        self[side].failure = nil
        if store.itemCount == 0, let (request, _) = failedOpening { open(request) }
    }

    /// Drops rows from the side that has more to spare. Those that are near stay, whatever the window.
    private func trimToWindow() {
        guard let window, !appOwnsRows, store.itemCount > window, engine.destination == nil, !engine.isGliding else {
            return
        }
        let spare = [ListEdge.top, .bottom].map { side in
            (side: side, slots: engine.slots(towards: side, beyond: 2 * distance + engine.reading))
        }
        for (side, slots) in spare.sorted(by: { $0.slots.count > $1.slots.count }) {
            let ids = slots.compactMap { store.item(in: $0)?.id }.suffix(max(store.itemCount - window, 0))
            guard !ids.isEmpty else { continue }
            list.keepingSelection { store.remove(Array(ids)) }
            self[side] = End(hasMore: true)
        }
    }
}

struct PageFailure: Error {
    let error: any Error

    init(_ error: any Error) {
        self.error = error
    }

    var message: String { error.localizedDescription }
}

private struct FruitlessPages: LocalizedError {
    var errorDescription: String? { "Ten pages in a row had no new items." }
}

extension ListEdge {
    var opposite: ListEdge { self == .top ? .bottom : .top }
}
