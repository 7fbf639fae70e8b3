/// Tracks the unseen items: those that arrived between the user's position and the edge, and have not been on screen.
@MainActor
final class UnseenRows<Item: Identifiable & Equatable> {
    /// The IDs of the unseen items. Items that the filter hides stay in the set in case it is cleared, but are not
    /// counted.
    private var ids: UnseenIDs<Item.ID> = UnseenIDs()
    /// The items added in the open transaction. Which side of the screen they lie on is known only once it has ended.
    private var arrivals: [Item.ID] = []
    /// The unseen items that lie beyond the loaded rows. Their content is kept so that a new filter can test them too.
    private var unloaded: [Item.ID: (item: Item, isHidden: Bool, number: Int)] = [:]
    /// The range of the unloaded items' numbers. A higher number lies nearer to the edge.
    private var firstNumber: Int = 0
    private var lastNumber: Int = 0
    /// The items that were on screen after the last commit, which show whether the user has jumped since.
    private var lastVisible: [Item.ID] = []
    /// The formerly unseen items that the user has since seen, so that an older saved position cannot mark them unseen
    /// again.
    private var seen: Set<Item.ID> = []
    /// The item nearest to the edge when the list first had rows. A saved position records which item was nearest to
    /// the edge at the time of saving. The items after that one, through this one, arrived while the app was closed.
    private var newestAtFirstLoad: Item.ID?
    private var mayHaveLostRows: Bool = false
    /// The position that the app is restoring. Its unseen items start to count once the list has scrolled there.
    private var restored: ListPosition<Item.ID>?
    /// Whether some unseen IDs may be of items that the server has deleted, as after a reload or a relaunch. Once the
    /// rows at the edge are loaded, every unseen item should be among them, so the IDs that are not are dropped.
    private var mayHaveStaleIDs: Bool = false
    /// Every loaded unseen item is this one, or lies nearer to the edge. So a jump can have passed only the items between
    /// this one and the screen. It is nil if no such item is known.
    private var furthest: Item.ID?
    private let store: ItemStore<Item>
    private(set) var count: Int = 0

    init(store: ItemStore<Item>) {
        self.store = store
    }

    var isEmpty: Bool { ids.isEmpty }
    var countedIDs: Set<Item.ID> { Set(ids.all.filter { !isHidden($0) }) }

    func restore(from position: ListPosition<Item.ID>) {
        restored = position
    }

    /// Keeps the content of the unseen items, since a page is about to take the place of their rows.
    func rowsWillBeReplaced() {
        noteUnloading(
            ids.all.filter(store.contains).sorted { store.rank(of: $0) < store.rank(of: $1) }.compactMap(store.item))
        mayHaveStaleIDs = true
    }

    /// Takes note of a transaction. A new page may put unseen items beyond `furthest`.
    func noteChanges(_ changes: RowChanges, hasNewPage: Bool) {
        if hasNewPage { furthest = nil }
        if !changes.dead.isEmpty { mayHaveLostRows = true }
    }

    func noteArrivals(_ new: [Item.ID]) {
        arrivals += new
    }

    /// Marks as unseen new items that have no row yet, because the pages between the loaded rows and the edge are not
    /// loaded. Their position needs no check, since they are sure to lie between the screen and the edge.
    func noteWaiting(_ items: [Item]) {
        for item in items where store.kinds.countsAsUnseen(item) {
            ids.insert(item.id)
            lastNumber += 1
            unloaded[item.id] = (item, !store.wouldShow(item), unloaded[item.id]?.number ?? lastNumber)
        }
    }

    /// Keeps counting unseen items whose rows paging is about to drop at the edge to save memory. That includes items
    /// that arrived in this same frame, and so are not yet marked as unseen.
    func noteUnloading(_ items: [Item]) {
        let new = Set(arrivals)
        // These lie between the loaded rows and any items that were unloaded before, so they get lower numbers.
        for item in items.reversed()
        where (ids.contains(item.id) || new.contains(item.id)) && store.kinds.countsAsUnseen(item) {
            firstNumber -= 1
            ids.insert(item.id)
            unloaded[item.id] = (item, !store.wouldShow(item), firstNumber)
        }
    }

    func filterDidChange() {
        unloaded = unloaded.mapValues { ($0.item, !store.wouldShow($0.item), $0.number) }
        mayHaveLostRows = true
    }

    func forget(_ gone: [Item.ID]) {
        if !ids.isEmpty { ids.remove(contentsOf: gone) }
    }

    func markAllSeen() {
        noteSeen(ids.all)
        arrivals = []
        restored = nil
    }

    func rename(_ old: Item.ID, to new: Item.ID) {
        mayHaveLostRows = true
        if furthest == old { furthest = new } else if furthest == new { furthest = nil }
        arrivals = arrivals.filter { $0 != new }.map { $0 == old ? new : $0 }
        // The row takes over the new ID with its own status. If the user has seen the row, the new ID is not unseen,
        // even if another copy of the item had arrived under that ID and was counted.
        if ids.remove(old) { ids.insert(new) } else { ids.remove(new) }
    }

    /// Counts the items that arrived off screen, and stops counting those that the user has seen. Call this after each
    /// commit.
    ///
    /// - Parameters:
    ///   - hasEdgeRows: Whether the items at the list's edge are loaded.
    ///   - idsBeforeFilter: The items on the screen that the user will return to when the filter is cleared.
    func noteScreen(visible: () -> [Item.ID], isAtEdge: Bool, hasEdgeRows: Bool, idsBeforeFilter: [Item.ID]?) {
        defer {
            arrivals = []
            count = ids.counted.count
            if unloaded.count > 2 * ids.count { unloaded = unloaded.filter { ids.contains($0.key) } }
        }
        let changed = store.filtered?.takeEditedIDs()
        let displaced = exchange(&store.displacedIDs, with: [])
        guard !ids.isEmpty || !arrivals.isEmpty else {
            furthest = nil
            return
        }
        if displaced?.contains(where: { $0 == furthest }) != false { furthest = nil }
        let visible = visible()
        let isCaughtUp = isAtEdge && !visible.isEmpty
        // A user at the edge sees new rows at once, so they normally do not count as unseen. Under a filter they do,
        // since clearing the filter returns the user to an earlier position, which may be far from the edge.
        if !isCaughtUp || idsBeforeFilter != nil { adoptArrivals(idsBeforeFilter: idsBeforeFilter) }
        if mayHaveStaleIDs, hasEdgeRows, store.count > 0 {
            ids.remove(contentsOf: ids.all.filter { !store.contains($0) })
            mayHaveStaleIDs = false
        }
        for id in displaced ?? [] where ids.contains(id) && store.contains(id) {
            noteMove(of: id, screen: idsBeforeFilter == nil ? visible : [])
        }
        if idsBeforeFilter == nil, !visible.isEmpty, displaced == nil || !visible.contains(where: lastVisible.contains)
        {
            forgetPassedItems(visible)
        }
        lastVisible = visible
        if store.isFiltered { ids.recheck(changed: changed, isHidden: isHidden) } else { ids.showAll() }
        guard isCaughtUp else { return noteSeen(visible.filter(ids.contains)) }
        // The user will return to where they were before the filter, so the loaded items that it hides stay unseen.
        noteSeen(
            idsBeforeFilter == nil
                ? ids.all : Array(ids.counted) + unloaded.keys.filter { ids.contains($0) && !store.isHidden($0) })
        unloaded = [:]
    }

    /// Stops counting an unseen item if it has moved to the far side of the screen.
    private func noteMove(of id: Item.ID, screen: [Item.ID]) {
        let rank = store.rank(of: id)
        if screen.contains(where: { store.rank(of: $0) > rank }) {
            noteSeen([id])
        } else if rank < furthestRank ?? .min {
            furthest = id
        }
    }

    /// Stops counting the items that the user has jumped past, which no longer lie between the screen and the edge.
    private func forgetPassedItems(_ visible: [Item.ID]) {
        guard let (id, nearest) = visible.map({ ($0, store.rank(of: $0)) }).max(by: { $0.1 < $1.1 }) else { return }
        let passed = candidates(before: nearest).filter {
            ids.contains($0) && store.contains($0) && store.rank(of: $0) < nearest
        }
        if furthestRank ?? .min < nearest { furthest = id }
        // An unloaded item is passed if an item that lay nearer to the edge is now loaded, and not ahead of the screen.
        let reached = (passed + visible).compactMap { unloaded[$0]?.number }.max()
        noteSeen(passed)
        guard let reached else { return }
        noteSeen(unloaded.filter { $0.value.number < reached && ids.contains($0.key) && !store.contains($0.key) }.keys)
    }

    private var furthestRank: Int? { furthest.flatMap { store.contains($0) ? store.rank(of: $0) : nil } }

    /// IDs among which are all unseen items that lie further from the edge than `rank`: those of the items from `furthest`
    /// to there, or those of all unseen items, whichever are fewer.
    private func candidates(before rank: Int) -> [Item.ID] {
        guard let furthest, let start = furthestRank, rank - start <= ids.count else { return ids.all }
        return Array(store.ids(from: furthest, towards: store.engine.edge).prefix(max(rank - start, 0)))
    }

    private func noteSeen(_ some: some Collection<Item.ID>) {
        guard !some.isEmpty else { return }
        ids.remove(contentsOf: some)
        seen.formUnion(some)
        if seen.count > 2 * store.count + 1_000 { seen = seen.filter(store.contains) }
    }

    /// Marks as unseen the items that were unseen when a position was saved, and those that have arrived since. It does
    /// nothing while `isRestoring`, that is, until the list has scrolled to that position. Call it before `noteScreen`,
    /// which does the counting.
    func adoptRestoredPosition(hasEdgeRows: Bool, isRestoring: Bool) {
        let edge = store.engine.edge
        if newestAtFirstLoad == nil
            || (mayHaveLostRows || store.isFiltered) && newestAtFirstLoad.map(store.contains) != true
        {
            newestAtFirstLoad = hasEdgeRows ? store.item(at: edge)?.id : nil
        }
        mayHaveLostRows = false
        guard let position = restored, store.count > 0, !isRestoring else { return }
        restored = nil
        var new = position.unseen
        if let old = position.newest, store.contains(old), let last = newestAtFirstLoad ?? store.item(at: edge)?.id {
            let limit = store.rank(of: last)
            new.formUnion(store.ids(from: old, towards: edge).dropFirst().prefix { store.rank(of: $0) <= limit })
        }
        new.subtract(seen)
        arrivals += new.filter(store.contains)
        if !hasEdgeRows { for id in new where !store.contains(id) { ids.insert(id) } }
        mayHaveStaleIDs = true
    }

    private func isHidden(_ id: Item.ID) -> Bool {
        store.contains(id) ? store.isHidden(id) : unloaded[id]?.isHidden == true
    }

    private func adoptArrivals(idsBeforeFilter: [Item.ID]?) {
        let present = Set(arrivals.filter(store.contains))
        // If every row has just arrived, the rows are a new list, and none counts as unseen.
        guard !present.isEmpty, present.count < store.count, store.engine.committed.viewport != nil else { return }
        let isTop = store.engine.edge == .top
        let returning = idsBeforeFilter?.compactMap { store.order(of: $0) } ?? []
        let marks = [firstItemFromScreen.flatMap(store.order(of:)), isTop ? returning.first : returning.last]
            .compactMap { $0 }
        guard let userOrder = isTop ? marks.max() : marks.min() else { return }
        var limit = ids.isEmpty ? .max : furthestRank ?? .min
        if limit == .min { furthest = nil }
        for id in present {
            guard let order = store.order(of: id), isTop ? order < userOrder : order > userOrder,
                let item = store.item(id)
            else { continue }
            guard store.kinds.countsAsUnseen(item) else { continue }
            ids.insert(id)
            if case let rank = isTop ? -order : order, rank < limit { (furthest, limit) = (id, rank) }
        }
    }

    /// The first item on screen, or the nearest item on the screen's far side if the first visible entry is not an
    /// item.
    private var firstItemFromScreen: Item.ID? {
        store.engine.committed.visibleSlots.first.flatMap {
            store.item(atOrBeside: $0, below: store.engine.edge == .top)
        }?.id
    }
}
