/// Sends each of the app's edits to where its items are: the `ItemStore`, or `LiveRows` for the rows that are held
/// back.
///
/// The router keeps no order of its own. In a list with no loader and no `isLocal`, every edit goes straight to the
/// store.
@MainActor
struct EditRouter<Item: Identifiable & Equatable> {
    let live: LiveRows<Item>
    let paging: PagingDriver<Item>?
    let selection: Selection<Item>
    let unseen: UnseenRows<Item>

    private var store: ItemStore<Item> { live.store }
    private var edge: ListEdge { live.edge }

    func route(_ edit: ItemEdit<Item>) {
        switch edit {
        case .snapshot(let items): routeSnapshot(Snapshot(items: items))
        case .sections(let sections, let items): routeSnapshot(Snapshot(items: items, sections: sections))
        case .insert(let items, let id): routeInsertion(of: items, before: id)
        case .insertIntoSection(let items, let section, let end):
            routeInsertion(of: items, intoSection: section, at: end)
        case .receive(let items): add(takeNewRows(from: items), at: edge)
        case .update(let items): routeUpdate(of: items)
        case .replace(let id, let item): routeReplacement(of: id, with: item)
        case .remove(let ids): routeRemoval(of: ids)
        case .move(let id, let other): routeMove(of: id, before: other)
        case .redoMove(let id, let previous, let next): redoMove(id, after: previous, before: next)
        case .group(let grouping): store.group(by: grouping)
        case .isLocal(let isLocal): live.setIsLocal(isLocal)
        }
    }

    /// Returns a router that edits a copy of the app's items, and leaves the real list unchanged.
    func detachedCopy() -> EditRouter {
        let copy = LiveRows(store: store.detachedCopy(), state: live.state)
        return EditRouter(
            live: copy, paging: nil, selection: Selection(store: copy.store),
            unseen: UnseenRows(store: copy.store))
    }

    // MARK: Snapshots

    private func routeSnapshot(_ snapshot: Snapshot<Item>) {
        let oldEnds = Sides { live.state.isPaged ? PagedRows(live: live).item(at: $0)?.id : nil }
        if !live.state.appOwnsRows {
            let deleted = live.keepHeldRows(in: snapshot.items)
            unseen.forget(deleted)
            selection.dropUnlisted(deleted)
            if paging?.pager.appOwnsRows == false, snapshot.sections == nil { holdRowsBeyondGap(in: snapshot.items) }
            live.sortWaitingRows(as: snapshot.items)
        }
        let shown = live.state.held.items.isEmpty ? snapshot : snapshot.filter { !live.isHeld($0.id) }
        paging?.noteSnapshot(snapshot, wasCut: shown.items.count < snapshot.items.count)
        // If the loader saves its pages in the app's own store, this snapshot may be delivering one. A page's rows are
        // not new arrivals, and must not count as unseen.
        let isPage = paging?.pager.expectsPageAtEdge == true
        let hadItems = store.count > 0
        let result = store.apply(shown, listingAdditions: hadItems || live.state.isLocal != nil)
        selection.dropUnlisted(result.removedWhileHidden)
        unseen.forget(result.removedWhileHidden)
        if hadItems, !isPage { unseen.noteArrivals(result.added) }
        live.noteSnapshot(adding: result.added)
        paging?.send(.snapshot(oldEnds: oldEnds))
    }

    /// Holds back the rows that a snapshot adds at the edge while pages there are still unloaded. Such rows can only be
    /// live ones, which belong beyond those pages. Rows added at the far end are left alone, since they may be the
    /// adjoining rows from the app's cache.
    private func holdRowsBeyondGap(in items: [Item]) {
        guard live.state.gaps[edge] == .pages, let outermost = store.item(at: edge)?.id,
            let place = items.firstIndex(where: { $0.id == outermost })
        else { return }
        let beyond = store.firstOfEachID(Array(edge == .top ? items[..<place] : items[(place + 1)...]))
        let new = beyond.filter { live.item($0.id) == nil }
        guard !new.isEmpty else { return }
        paging?.noteEdit(of: new, areAdded: true)
        _ = admit(new, at: edge)
    }

    // MARK: New rows

    private func routeInsertion(of items: [Item], before id: Item.ID?) {
        let isBeyondRows = id.map { !store.contains($0) && (live.isHeld($0) || store.expectsUnknownIDs) } ?? false
        let side = !isBeyondRows ? end(before: id) : id.map(live.staysAtEdge) == true ? edge : nil
        // An `insert` into an empty list with no loader just fills the list. These rows are not tracked as live, so
        // that if the app sets a loader later, they count as its first page.
        if store.count == 0, !live.state.isPaged, live.state.isLocal == nil { return store.insert(items, before: id) }
        let new = takeNewRows(from: items)
        if let side {
            add(new, at: side)
        } else if let id, isBeyondRows {
            live.hold(new, above: id)
        } else {
            list(new) { store.insert($0, before: id) }
        }
        if side != edge { live.noteAwayFromEdge(new) }
    }

    private func routeInsertion(of items: [Item], intoSection id: AnyHashable, at end: ListEdge) {
        let new = takeNewRows(from: items)
        let header = store.headersBySection[id] == nil ? nil : store.knownHeader(ofSection: id)
        let side = header.flatMap {
            self.end(before: store.firstItem(from: store.bodyIndex(at: end, ofSection: $0))?.id)
        }
        var isFound = false
        list(side.map { admit(new, at: $0) } ?? new) { isFound = store.insert($0, intoSection: id, at: end) }
        if isFound, side != edge { live.noteAwayFromEdge(new) }
        guard !isFound else { return }
        live.forget(new.map(\.id))
        routeInsertion(of: new, before: nil)
    }

    private func add(_ new: [Item], at side: ListEdge) {
        let shown = admit(new, at: side)
        guard side == edge else {
            return list(shown) { store.insert($0, before: side == .top ? store.item(at: .top)?.id : nil) }
        }
        list(shown.filter { !live.staysAtEdge($0.id) }) {
            store.insert($0, before: live.rowBelow(placeBefore: live.firstLocalRow))
        }
        guard live.state.isLocal != nil else { return }
        list(shown.filter { live.staysAtEdge($0.id) }) { store.insert($0, before: live.rowBelow(placeBefore: nil)) }
    }

    /// Updates the items that are loaded or held back already, and returns the items that are new.
    private func takeNewRows(from given: [Item]) -> [Item] {
        let items = store.firstOfEachID(given)
        paging?.noteEdit(of: items, areAdded: true)
        let known = items.filter { store.contains($0.id) || live.isHeld($0.id) }
        guard !known.isEmpty else { return items }
        setContent(known)
        return items.filter { !store.contains($0.id) && !live.isHeld($0.id) }
    }

    /// Registers new rows for one end as live, and returns those that can be inserted now. The others are held back.
    private func admit(_ new: [Item], at side: ListEdge) -> [Item] {
        guard live.state.isPaged || live.state.isLocal != nil else { return new }
        let waiting = live.admit(new, at: side)
        guard !waiting.isEmpty else { return new }
        if side == edge { unseen.noteWaiting(waiting) }
        let ids = Set(waiting.map(\.id))
        return new.filter { !ids.contains($0.id) }
    }

    private func list(_ new: [Item], by insert: ([Item]) -> Void) {
        let hadItems = store.count > 0
        insert(new)
        let ids = new.map(\.id)
        live.noteListed(ids)
        if hadItems { unseen.noteArrivals(ids) }
    }

    /// Returns the end of the list at which a row inserted before `id` would lie, or nil if it would lie between two
    /// rows.
    private func end(before id: Item.ID?) -> ListEdge? {
        store.count == 0 && live.state.isPaged
            ? edge : id == nil ? .bottom : id == store.item(at: .top)?.id ? .top : nil
    }

    // MARK: Rows that the list has

    private func routeUpdate(of items: [Item]) {
        paging?.noteEdit(of: items, areAdded: false)
        setContent(items)
        guard live.state.isPaged else { return }
        for item in items { live.unhide(item.id, isNewest: false) }
    }

    private func setContent(_ items: [Item]) {
        store.update(live.state.held.items.isEmpty ? items : items.filter { !live.isHeld($0.id) })
        if live.state.isPaged || live.state.isLocal != nil { live.noteNewContent(of: items) }
    }

    private func routeReplacement(of id: Item.ID, with item: Item) {
        paging?.rename(id, to: item)
        let hasTwin = id != item.id && live.item(item.id) != nil
        if hasTwin, !store.contains(id) {
            // A row with the new ID exists already, and the old row is not in the list. Keep the existing row, which
            // the user may have selected or not yet seen.
            live.forget([id])
            unseen.forget([id])
            return routeUpdate(of: [item])
        }
        if hasTwin, live.isHeld(item.id) {
            live.forget([item.id])
        } else if hasTwin, live.isLive(id), live.staysAtEdge(id) || !live.isLive(item.id) {
            // The server's copy of this live row has arrived already under the new ID, and is in the right place. Move
            // the old row next to it, so that `store.replace` merges the two there.
            live.forget([id])
            store.move(id, before: item.id)
        } else if hasTwin {
            live.forget([item.id])
        }
        if store.contains(id) {
            store.replace(id, with: item)
        } else if !live.isHeld(id), store.knownSlot(of: id) == nil, !store.expectsUnknownIDs {
            return
        }
        if id != item.id { live.rename(id, to: item.id) }
        live.noteNewContent(of: [item])
        live.unhide(item.id, isNewest: id != item.id)
        selection.rename(id, to: item.id)
        unseen.rename(id, to: item.id)
    }

    private func routeRemoval(of ids: [Item.ID]) {
        unseen.forget(ids)
        selection.dropUnlisted(ids)
        let listed = live.state.held.items.isEmpty ? ids : ids.filter { !live.isHeld($0) }
        live.noteRemoval(of: ids)
        store.remove(listed)
        paging?.send(.removed(ids))
    }

    /// Repeats a drag that an older snapshot has undone, placing the row by whichever of its neighbours remains.
    private func redoMove(_ id: Item.ID, after previous: Item.ID?, before next: Item.ID?) {
        guard store.contains(id) else { return }
        if let next, store.contains(next) { return store.move(id, before: next) }
        guard let previous, store.contains(previous),
            case let following = store.id(beside: previous, towards: .bottom),
            following != id
        else { return }
        store.move(id, before: following)
    }

    private func routeMove(of id: Item.ID, before other: Item.ID?) {
        guard id != other, let item = live.item(id) else { return store.move(id, before: other) }
        if live.isHeld(id) {
            live.forget([id])
            return routeInsertion(of: [item], before: other)
        }
        guard let side = end(before: other), live.state.gaps[side] == .pages, !live.state.appOwnsRows,
            store.item(at: side)?.id != id
        else { return store.move(id, before: other) }
        // The row's new place is beyond unloaded pages, so hold the row back until they load.
        live.forget([id])
        store.unload([id])
        _ = live.admit([item], at: side)
    }
}
