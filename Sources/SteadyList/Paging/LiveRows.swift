/// Tracks the live rows: those from `receive` or `insert` that no page has contained yet. Any of them may be the user's
/// only copy of a message.
///
/// A live row that paging has no place for is held back, not dropped. This file handles the app's edits to live rows,
/// and `LiveRows+Pages.swift` handles pages.
@MainActor
final class LiveRows<Item: Identifiable & Equatable> {
    typealias ID = Item.ID

    /// All state apart from the `ItemStore`, as a value so that `EditRouter.detachedCopy` can copy it.
    struct State {
        /// The live rows, in the list or held back.
        var ids: Set<ID> = []
        var held: HeldRows<Item>
        var gaps: Sides<Gap> = Sides { _ in .none }
        /// The app's `isLocal` closure. When it is set, the server has every row that is not local, so paging may drop
        /// such rows.
        var isLocal: ((Item) -> Bool)?
        var isPaged: Bool = false
        /// Whether the loader returns `.stored` pages. The app's store then keeps every row, so none needs holding
        /// back.
        var appOwnsRows: Bool = false
        /// The rows that were waiting for the edge when the current reload began, or nil if no reload is due. They may
        /// be older than rows that the list has missed, so they may not belong at the edge.
        var olderThanReload: Set<ID>?
        /// The live rows that the app has recently passed to `update` or `replace`. A reload hides older live rows
        /// whose place it cannot tell, but the next one must show these at the edge instead.
        var exemptFromHiding: Set<ID> = []
        /// The live rows that the app inserted somewhere other than the edge. An `update` brings other hidden live rows
        /// to the edge, but must never move these there.
        var awayFromEdge: Set<ID> = []
    }

    /// How many live rows may wait at one end before the oldest are discarded. Only rows that the server has are
    /// discarded, and its pages will contain them long before the user scrolls there.
    static var waitingLimit: Int { 1_000 }

    let store: ItemStore<Item>
    var state: State

    init(store: ItemStore<Item>, state: State? = nil) {
        self.store = store
        self.state = state ?? State(held: HeldRows(edge: store.engine.edge))
    }

    // MARK: Questions

    var edge: ListEdge { state.held.edge }
    var listedCount: Int { state.ids.count - state.held.items.count }

    /// All of the app's items from the top down, including those that are held back.
    var allItems: [Item] {
        guard !state.held.items.isEmpty else { return store.loadedItems }
        // The live rows at one end may be partly shown and partly held back. `state.held` lists both kinds in their
        // order, so take them all from there, and skip the store's copies below.
        let ends = Sides { side in
            let ids = state.held.ids(at: side)
            return ids.contains(where: isHeld) ? towardsEdge(ids) : []
        }
        let atEnds = Set(ends.top + ends.bottom)
        return ends.top.compactMap(item) + store.loadedItems.filter { !atEnds.contains($0.id) }
            + ends.bottom.compactMap(item)
    }

    func isLive(_ id: ID) -> Bool { state.ids.contains(id) }
    func isHeld(_ id: ID) -> Bool { state.held.items[id] != nil }
    func staysAtEdge(_ id: ID) -> Bool { state.held.local.contains(id) }
    func item(_ id: ID) -> Item? { state.held.items[id] ?? store.item(id) }

    /// Whether the server may lack this row. Such a row must not be dropped, nor passed to the loader in a request.
    func mayBeOnlyCopy(_ id: ID) -> Bool {
        isLive(id) && state.isLocal.flatMap { item(id).map($0) } != false
    }

    /// Converts an array between top-down order and the order that ends at the edge. The conversion is its own inverse.
    func towardsEdge<Element>(_ array: [Element]) -> [Element] { edge == .top ? array.reversed() : array }

    /// The innermost of the local rows at the edge. Other new rows go on its far side, so that local rows stay
    /// outermost.
    var firstLocalRow: ID? {
        guard !state.held.local.isEmpty, let outermost = store.item(at: edge)?.id else { return nil }
        return Array(store.ids(from: outermost, towards: edge.opposite).prefix(while: staysAtEdge)).last
    }

    // MARK: Edits

    func setIsLocal(_ isLocal: ((Item) -> Bool)?) {
        state.isLocal = isLocal
        adoptLocalRowsAtEdge()
    }

    /// Marks as live the new rows that the caller has already inserted into the store.
    func noteListed(_ ids: [ID]) {
        state.ids.formUnion(ids)
    }

    func noteAwayFromEdge(_ items: [Item]) {
        if state.isPaged { state.awayFromEdge.formUnion(items.map(\.id).filter(isLive)) }
    }

    /// Registers new rows for one end, given from the top down. Returns the rows that must be held back; the caller
    /// inserts the others into the store.
    func admit(_ items: [Item], at side: ListEdge) -> [Item] {
        let gap = state.gaps[side]
        var waiting: [Item] = []
        var ids: [ID] = []
        for item in towardsEdge(items) {
            let isLocal = side == edge && state.isLocal?(item) == true
            let isShown = isLocal ? gap != .pages : gap == .none || gap == .replacing
            if !isShown { waiting.append(item) }
            guard isShown || !state.appOwnsRows else { continue }
            state.ids.insert(item.id)
            if !isShown { state.held.items[item.id] = item }
            if isLocal { state.held.local.append(item.id) } else if gap != .none { ids.append(item.id) }
        }
        state.held.waiting[side].ids.insert(contentsOf: ids, at: side == edge ? state.held.waiting[side].ids.count : 0)
        limitWaitingRows(at: side)
        return waiting
    }

    /// Sorts the live rows that wait at each end into their order in `snapshot`.
    func sortWaitingRows(as snapshot: [Item]) {
        guard !state.held.items.isEmpty else { return }
        let places = Dictionary(zip(towardsEdge(snapshot.map(\.id)), 0...)) { first, _ in first }
        for side in ListEdge.both { state.held.waiting[side].ids.sort { places[$0] ?? -1 < places[$1] ?? -1 } }
    }

    /// Holds new rows back until `other`, the row that they go above, is in the list.
    func hold(_ items: [Item], above other: ID) {
        guard !state.appOwnsRows, !items.isEmpty else { return }
        let ids = towardsEdge(items.map(\.id))
        if isHeld(other) {
            state.held.insert(ids, above: other)
        } else {
            let side = state.gaps[edge] == .pages ? edge : edge.opposite
            state.held.awaitingNeighbour.append(
                HeldRows.Run(
                    ids: ids, previous: edge == .top ? other : nil, next: edge == .top ? nil : other, side: side))
        }
        state.ids.formUnion(ids)
        for item in items { state.held.items[item.id] = item }
    }

    /// Updates the content of held rows, and unpins from the edge any row that is no longer local. The caller has
    /// already updated the rows that are in the store.
    func noteNewContent(of items: [Item]) {
        for item in items where isLive(item.id) {
            if isHeld(item.id) { state.held.items[item.id] = item }
            guard staysAtEdge(item.id), state.isLocal?(item) != true else { continue }
            // The row is no longer local (unsent), so the server has it now. Only local rows are pinned to the edge, so
            // move this one to their far side.
            if !isHeld(item.id), let first = firstLocalRow, store.rank(of: first) < store.rank(of: item.id) {
                store.move(item.id, before: rowBelow(placeBefore: first))
            }
            state.held.local.removeAll { $0 == item.id }
            if state.gaps[edge] != .none { state.held.waiting[edge].ids.append(item.id) }
        }
    }

    /// Shows at the edge a live row that is held back because a reload failed, or could not tell the row's place. The
    /// app has just named the row in a call, which shows that the row still exists.
    ///
    /// - Parameter isNewest: Whether the server has just accepted the row under a new ID. The row then belongs at the
    ///   edge, whatever the reason it was held back.
    func unhide(_ id: ID, isNewest: Bool) {
        guard mayBeOnlyCopy(id), !staysAtEdge(id), !state.awayFromEdge.contains(id) else { return }
        // Make the row the newest of those that wait for the edge. A row that the server has just accepted joins them
        // even if it is showing, since a page that is still loading may lack it.
        if isNewest ? isHeld(id) || state.gaps[edge] != .none : state.held.isHiddenByReload(id) {
            state.held.moveToEdge(id)
        }
        let isWaiting =
            state.held.waiting[edge].ids.last == id || isHeld(id) && state.held.waiting[edge].ids.contains(id)
        if isWaiting || state.olderThanReload != nil { state.exemptFromHiding.insert(id) }
        // Show the row now unless unloaded pages lie at the edge. The user must see an unsent message even while the
        // server is unreachable.
        guard isWaiting, isHeld(id), state.gaps[edge] != .pages else { return }
        let shownAfterIt = state.held.waiting[edge].ids.reversed().prefix { $0 != id }.last { !isHeld($0) }
        list([id], before: shownAfterIt ?? firstLocalRow)
        if state.gaps[edge] == .none { state.held.waiting[edge].ids.removeAll { $0 == id } }
    }

    func rename(_ old: ID, to new: ID) {
        guard state.ids.contains(old) || !state.held.items.isEmpty else { return }
        state.held.rename(old, to: new, isLive: isLive(old))
        if state.exemptFromHiding.remove(old) != nil { state.exemptFromHiding.insert(new) }
        if state.awayFromEdge.remove(old) != nil { state.awayFromEdge.insert(new) }
        state.olderThanReload?.remove(old)
        if state.ids.remove(old) != nil { state.ids.insert(new) }
    }

    /// Stops tracking rows as live, because they were removed or a page has contained them.
    func forget(_ ids: some Sequence<ID>) {
        let live = state.ids.isEmpty ? [] : Set(ids.filter(isLive))
        guard !live.isEmpty else { return }
        state.ids.subtract(live)
        state.exemptFromHiding.subtract(live)
        state.awayFromEdge.subtract(live)
        state.held.remove(live)
    }

    /// Forgets rows that the app removes, and gives new neighbours to any held rows that were to go beside them. Call
    /// this while the removed rows are still in the store.
    func noteRemoval(of ids: [ID]) {
        forget(ids)
        guard !state.held.items.isEmpty else { return }
        let (deleted, paged) = (Set(ids), PagedRows(live: self))
        var held = state.held
        held.replaceNeighbours(deleted) { id, end in
            store.ids(from: id, towards: end).first { !deleted.contains($0) && paged.contains($0) }
        }
        state.held = held
    }

    /// Updates the held rows from a snapshot, and deletes the held rows that the snapshot lacks. Returns the deleted
    /// IDs.
    func keepHeldRows(in snapshot: [Item]) -> [ID] {
        guard !state.held.items.isEmpty else { return [] }
        var missing = Set(state.held.items.keys)
        noteNewContent(of: snapshot.filter { missing.remove($0.id) != nil })
        forget(missing)
        return Array(missing)
    }

    /// Updates which rows are live after the app's `apply`. Removed rows are forgotten, and added rows for which the
    /// app's `isLocal` is true become live. If the loader saves its pages in the app's own store, no row stays live.
    func noteSnapshot(adding added: [ID]) {
        forget(state.ids.filter { state.appOwnsRows || !(isHeld($0) || store.contains($0)) })
        guard let isLocal = state.isLocal, !state.appOwnsRows else { return }
        noteListed(added.filter { store.item($0).map(isLocal) == true })
        adoptLocalRowsAtEdge()
    }

    // MARK: Placing rows

    /// Puts every held row in the list, at the end beyond which it lay, since no page of the old loader will place it.
    func showAllHeldRows() {
        for side in ListEdge.both {
            let ids = state.held.ids(at: side).filter(isHeld)
            guard !ids.isEmpty else { continue }
            store.insert(towardsEdge(takeItems(ids)), before: side == .top ? store.item(at: .top)?.id : nil)
            state.held.remove(Set(ids.filter { !staysAtEdge($0) }))
        }
    }

    /// Returns the `before` argument with which `ItemStore` puts rows just on the far side of the row `id`, or at the
    /// edge if `id` is nil.
    func rowBelow(placeBefore id: ID?) -> ID? {
        guard edge == .top else { return id }
        return id.map { store.id(beside: $0, towards: .bottom) } ?? store.item(at: .top)?.id
    }

    /// Inserts held rows into the store on the far side of `other`, or at the edge if `other` is nil.
    func list(_ ids: [ID], before other: ID?) {
        let items = takeItems(ids)
        if !items.isEmpty { store.insert(towardsEdge(items), before: rowBelow(placeBefore: other)) }
    }

    /// Removes and returns the held items among `ids`. IDs that are not held back are skipped.
    func takeItems(_ ids: [ID]?) -> [Item] {
        ids?.compactMap { state.held.items.removeValue(forKey: $0) } ?? []
    }

    /// Adds the local rows that lie at the edge to `held.local`, which keeps them at the edge from now on.
    private func adoptLocalRowsAtEdge() {
        state.held.local = state.held.local.filter { isHeld($0) || isLocal($0) }
        guard state.isLocal != nil, state.gaps[edge] != .pages, let outermost = store.item(at: edge)?.id else {
            return
        }
        let new = store.ids(from: outermost, towards: edge.opposite).prefix(while: isLocal).filter { !staysAtEdge($0) }
        state.held.waiting[edge].ids.removeAll(where: new.contains)
        state.held.local += new.reversed()
    }

    private func isLocal(_ id: ID) -> Bool { state.isLocal != nil && mayBeOnlyCopy(id) }

    private func limitWaitingRows(at side: ListEdge) {
        let excess = state.held.waiting[side].ids.count - Self.waitingLimit
        guard state.isLocal != nil, excess > 0 else { return }
        let ids = state.held.waiting[side].ids
        let oldest = side == edge ? ids.prefix(excess) : ids.suffix(excess)
        forget(oldest.filter { isHeld($0) && !mayBeOnlyCopy($0) })
        if state.held.waiting[side].ids.count < ids.count { state.held.hasLostRows[side] = true }
    }
}
