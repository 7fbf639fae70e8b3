/// What a snapshot has done to the loaded items, beyond what the engine's transaction will say.
struct SnapshotResult<ID> {
    /// The IDs that the snapshot added. The array is empty unless `apply` was called with `listingAdditions`.
    var added: [ID] = []
    /// The IDs that the snapshot removed while the filter hid them. Hidden items have no row, so the transaction's list
    /// of removed rows does not include them.
    var removedWhileHidden: [ID] = []
}

// The edits to the items. Under a filter, each edit is made to `filtered` first, and the rows are then updated to
// match.
extension ItemStore {
    /// Replaces all items. `listingAdditions` is optional because collecting the added IDs would double the cost of a
    /// first snapshot.
    func apply(_ snapshot: Snapshot<Item>, listingAdditions: Bool) -> SnapshotResult<Item.ID> {
        displacedIDs = nil
        guard let old = filtered else {
            let mark = order.editMark
            show(snapshot)
            return SnapshotResult(
                added: listingAdditions ? order.newSlots(since: mark).compactMap { item(in: $0)?.id } : [])
        }
        if snapshot.sections != nil { grouping = nil }
        filter(snapshot, by: old.shows)
        return SnapshotResult(
            added: listingAdditions ? snapshot.items.map(\.id).filter { !old.contains($0) } : [],
            removedWhileHidden: old.snapshot.items.map(\.id).filter {
                !contains($0) && !old.isShown($0)
            })
    }

    /// Replaces all items with those of a page. The old items count as unloaded, not removed, since the app still has
    /// them.
    func replaceAll(withPage page: [Item]) {
        displacedIDs = nil
        let before = order.bodySlots()
        let snapshot = Snapshot(items: page, sections: statedSections(for: page))
        if let shows = filtered?.shows { filter(snapshot, by: shows) } else { show(snapshot) }
        unloadedSlots.formUnion(before.filter { !order.contains($0) })
    }

    /// Adds items above the item `id`, or at the bottom. An item that is loaded already gets its new content where it
    /// is.
    func insert(_ newItems: [Item], before id: Item.ID?) {
        if isFiltered { return insertUnderFilter(newItems, at: id.flatMap { isKnown($0) ? order(of: $0) : nil }) }
        guard let index = bodyIndex(before: id) else { return update(newItems) }
        loops.insert(self, newItems, index)
    }

    /// Adds items at one end of a section. Returns false if there is no such section.
    func insert(_ newItems: [Item], intoSection id: AnyHashable, at end: ListEdge) -> Bool {
        if filtered?.hasSections == true, let index = filtered?.index(at: end, ofSection: id) {
            insertUnderFilter(newItems, at: index)
            return true
        }
        guard let header = knownHeader(ofSection: id) else { return false }
        let index = bodyIndex(at: end, ofSection: header)
        if isFiltered {
            insert(newItems, before: firstItem(from: index)?.id)
        } else {
            loops.insert(self, newItems, index)
        }
        return true
    }

    func update(_ newItems: [Item]) {
        guard isFiltered else { return loops.update(self, newItems) }
        let known = firstOfEachID(newItems).filter { isKnown($0.id) }
        for item in known { filtered?.replace(item.id, with: item) }
        showOrHide(known)
    }

    /// Replaces the item `id` with one that may have another ID. Any other item with the new ID is a duplicate, and is
    /// removed.
    func replace(_ id: Item.ID, with item: Item) {
        if item.id != id, contains(item.id) { displacedIDs?.append(item.id) }
        if item.id != id, isFiltered, contains(item.id) { remove([item.id]) }
        filtered?.replace(id, with: item)
        if let slot = slot(of: id) {
            var edit = Edit()
            if let twin = self.slot(of: item.id), twin != slot {
                unregister(twin)
                edit.removed = [twin]
            }
            unregister(slot)
            slots.add(slot, under: SlotDirectory.hash(of: item.id)) { _ in false }
            setContent(of: slot, to: item, noting: &edit)
            performAndRegroup(edit)
        }
        if isFiltered { showOrHide([item]) }
    }

    func remove(_ ids: [Item.ID]) {
        displacedIDs? += ids
        var edit = Edit()
        for id in ids {
            guard let slot = knownSlot(of: id) else { continue }
            unregister(slot)
            edit.removed.append(slot)
        }
        if isFiltered { for id in ids { filtered?.remove(id) } }
        performAndRegroup(edit)
        // A section from `apply(sections:)` must be hidden too once all its remaining items are hidden.
        if filtered?.hasSections == true { editingFilteredRows {} }
    }

    /// Removes items that the app has not deleted, as when paging drops distant rows to save memory. The items stay
    /// selected, and still count as unseen, if they were before.
    func unload(_ ids: [Item.ID]) {
        unloadedSlots.formUnion(ids.compactMap(slot(of:)))
        remove(ids)
    }

    /// Puts an item above the item `other`, or at the bottom.
    func move(_ id: Item.ID, before other: Item.ID?) {
        displacedIDs?.append(id)
        guard isFiltered else { return moveRow(id) { bodyIndex(before: other) } }
        guard isKnown(id), id != other, let item = item(id), other.map(isKnown) != false || !expectsUnknownIDs
        else { return }
        filtered?.remove(id)
        let index = other.flatMap(order(of:))
        filtered?.insert(item, at: index)
        editingFilteredRows { if !isHidden(id) { moveRow(id) { bodyIndex(ofFiltered: id) } } }
    }

    private func moveRow(_ id: Item.ID, to gap: () -> Int?) {
        var edit = Edit()
        if let slot = knownSlot(of: id), let gap = gap() {
            let from = order.bodyIndex(of: slot)
            let to = gap > from ? gap - 1 : gap
            if to != from { edit.placed = [(to, slot)] }
            edit.isNamedMove = true
        }
        performAndRegroup(edit)
    }

    /// Marks entries to be measured and configured again, although their content is unchanged.
    func reconfigure(_ changed: [Slot]) {
        var edit = Edit()
        edit.changed = changed
        performAndRegroup(edit)
    }

    /// Frees the content and slots of removed entries, once the host has applied the transaction that removed them.
    func release(_ dead: [Slot]) {
        guard !dead.isEmpty else { return }
        dependencies.forget(dead)
        loops.release(self, dead)
        if !supplementaryContent.isEmpty { for slot in dead { supplementaryContent[slot] = nil } }
        engine.release(dead)
    }

    /// Returns a store with the same items and sections but no host. The copy calls none of the app's closures except
    /// `grouping`.
    func detachedCopy() -> ItemStore {
        let copy = ItemStore(engine: Engine(edge: engine.edge, kinds: [(0, false)]), kinds: RowKinds([]))
        copy.loops = loops
        copy.grouping = grouping
        copy.expectsUnknownIDs = expectsUnknownIDs
        copy.show(loadedSnapshot)
        return copy
    }
}
