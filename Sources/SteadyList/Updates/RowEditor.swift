/// Carries the app's edits out on the loaded rows, and keeps any live row from going in across a gap of unloaded pages.
@MainActor
struct RowEditor<Item: Identifiable & Equatable> {
    let loaded: LoadedRows<Item>
    let paging: PagingDriver<Item>?
    let selection: Selection<Item>
    let unseen: UnseenRows<Item>

    private var store: ItemStore<Item> { loaded.store }
    private var edge: ListEdge { store.engine.edge }

    func apply(_ items: [Item], in sections: [(header: Supplement, count: Int)]? = nil) {
        let oldEnds = Sides { paging == nil ? nil : loaded.item(at: $0)?.id }
        var items = items
        // A snapshot may bring rows from the app's cache at the far end. Beyond a gap at the edge they can only be live.
        if sections == nil, let pager = paging?.pager, pager.appOwnsRows == false, pager.hasMore(at: edge),
            let place = items.firstIndex(where: { $0.id == oldEnds[edge] })
        {
            let beyond = edge == .top ? items[..<place] : items[(place + 1)...]
            let waiting = Set(withhold(beyond.filter { !loaded.contains($0.id) }, at: edge).map(\.id))
            if !waiting.isEmpty { items.removeAll { waiting.contains($0.id) } }
        }
        // An app that owns its rows hands its pages over this way too.
        let isPage = paging?.pager.expectsPageAtEdge == true
        let arrivals = loaded.arrivals { loaded.apply(items, in: sections) }
        if !isPage { unseen.noteArrivals(arrivals) }
        paging?.send(.snapshot(oldEnds: oldEnds))
    }

    func receive(_ items: [Item]) {
        insert(items, before: edge == .top ? loaded.item(at: .top)?.id : nil)
    }

    func insert(_ items: [Item], before id: Item.ID?) {
        let admitted = admit(items, before: id)
        unseen.noteArrivals(loaded.arrivals { loaded.insert(admitted, before: id) })
    }

    func insert(_ items: [Item], intoSection id: AnyHashable, at end: ListEdge) {
        var items = items
        if paging != nil, store.headersBySection[id] != nil, let header = store.knownHeader(ofSection: id) {
            items = admit(items, before: store.firstItem(from: store.index(at: end, ofSection: header))?.id)
        }
        var isFound = false
        unseen.noteArrivals(loaded.arrivals { isFound = loaded.insert(items, intoSection: id, at: end) })
        guard !isFound else { return }
        if store.expectsUnknownIDs { update(items) } else { insert(items, before: nil) }
    }

    func update(_ items: [Item]) {
        paging?.noteUpdate(of: items)
        loaded.update(items)
    }

    func replace(_ id: Item.ID, with item: Item) {
        let waits = paging?.pager.isWaiting(id) == true
        let wasLive = paging?.pager.wasRecentlyLive(id) == true
        paging?.rename(id, to: item)
        if loaded.contains(id) {
            loaded.replace(id, withRenamed: item)
        } else if loaded.contains(item.id) {
            // A snapshot has brought the new ID already, and the reader may have selected it or not yet seen it.
            return loaded.update([item])
        } else if !waits, wasLive, id != item.id {
            // A page has taken the draft's place, and is older than the row that the server has made of it.
            receive([item])
        } else if !waits, store.knownSlot(of: id) == nil, !store.expectsUnknownIDs {
            return
        }
        selection.rename(id, to: item.id)
        unseen.rename(id, to: item.id)
    }

    func remove(_ ids: [Item.ID]) {
        unseen.forget(ids)
        selection.dropUnlisted(ids)
        loaded.remove(ids)
        paging?.send(.removed(ids))
    }

    /// It goes by whichever of the row's neighbours the snapshot has left.
    func redoMove(_ id: Item.ID, after previous: Item.ID?, before next: Item.ID?) {
        guard loaded.contains(id) else { return }
        if let next, loaded.contains(next) { return loaded.move(id, before: next) }
        guard let previous, loaded.contains(previous),
            case let following = loaded.id(beside: previous, towards: .bottom),
            following != id
        else { return }
        loaded.move(id, before: following)
    }

    func move(_ id: Item.ID, before other: Item.ID?) {
        guard let paging, let side = end(before: other), paging.pager.hasMore(at: side),
            paging.pager.appOwnsRows != true,
            loaded.item(at: side)?.id != id, let item = loaded.item(id)
        else { return loaded.move(id, before: other) }
        // Its new place is beyond the gap.
        loaded.unload([id])
        _ = paging.withhold([item], at: side)
    }

    /// The end of the list at which a row lies that is put before another, if it does.
    private func end(before id: Item.ID?) -> ListEdge? {
        loaded.count == 0 ? edge : id == nil ? .bottom : id == loaded.item(at: .top)?.id ? .top : nil
    }

    private func admit(_ items: [Item], before id: Item.ID?) -> [Item] {
        paging?.noteUpdate(of: items.filter { loaded.contains($0.id) })
        guard paging != nil, let side = end(before: id) else { return items }
        let waiting = Set(withhold(items.filter { !loaded.contains($0.id) }, at: side).map(\.id))
        return items.filter { !waiting.contains($0.id) }
    }

    private func withhold(_ new: [Item], at side: ListEdge) -> [Item] {
        let waiting = paging?.withhold(new, at: side) ?? []
        if side == edge { unseen.noteWaiting(waiting) }
        return waiting
    }
}
