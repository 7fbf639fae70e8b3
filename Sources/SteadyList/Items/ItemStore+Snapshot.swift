extension ItemStore {
    /// Makes the rows equal to a snapshot. A snapshot with sections of its own ends any `grouping`.
    func show(_ snapshot: Snapshot<Item>) {
        guard let sections = snapshot.sections else {
            loops.apply(self, snapshot.items, groupedOutline(of: snapshot.items))
            // Headers were made for all the snapshot's items, but items with a duplicate ID were then left out. A
            // header may now have no items, so the sections are worked out again.
            if grouping != nil, shownCount < snapshot.items.count { regroup() }
            return
        }
        grouping = nil
        let outline = outline(of: sections)
        diagnostics += outline.repeats.map { Diagnostic(.duplicateSection, id: nil, name: "Section \($0.base)") }
        loops.apply(self, snapshot.items, outline)
    }

    /// Edits the rows to match a snapshot, with the headers and footers that `outline` puts among the items.
    @inlinable
    func diffRows(against snapshot: [Item], outline: SectionOutline) {
        var edit = Edit()
        let (order, difference) = match(snapshot, outline: outline, noting: &edit)
        let entries = outline.entries
        edit.resorting = difference.resorting
        edit.removed = SnapshotSteps.slots(at: difference.removed, in: order)
        unregister(edit.removed)
        slots.makeRoom(forMore: difference.inserted.count)
        if order.isEmpty { items.reserveCapacity(snapshot.count + outline.supplementaryContent.count) }
        var repeated = difference.repeated
        var placed = SnapshotSteps.places(of: difference.moved, in: order)
        placed.reserveCapacity(placed.count + difference.inserted.count)
        if entries.isEmpty, let uniformTraits {
            repeated += Self.file(difference.inserted, of: snapshot, in: self.order, &slots, &items, placed: &placed)
            engine.allocateSlots(placed.count - difference.moved.count, with: uniformTraits)
        } else {
            for new in difference.inserted {
                let entry = entries.isEmpty ? new : entries[new]
                let slot = entry < 0 ? register(outline.content(of: entry)) : register(snapshot[entry])
                if let slot { placed.append((new, slot)) } else { repeated.append(new) }
            }
        }
        for new in repeated { report(.duplicateID, snapshot[entries.isEmpty ? new : entries[new]].id) }
        edit.placed = SnapshotSteps.close(
            placed, over: repeated, isSorted: difference.moved.isEmpty || difference.inserted.isEmpty)
        perform(edit)
    }

    /// Stores the snapshot's items at `indices` in bulk, as a fast path for lists whose items all use one kind of row.
    /// Returns the indices that were skipped because their IDs were taken.
    ///
    /// The items are stored in the slots that the engine will hand out next, and the caller must then allocate them.
    @inlinable
    nonisolated static func file(
        _ indices: [Int], of snapshot: [Item], in order: EntryOrder, _ slots: inout SlotDirectory,
        _ items: inout [Item?],
        placed: inout [(index: Int, slot: Slot)]
    ) -> [Int] {
        var repeated: [Int] = []
        // Hashing in a separate pass lets the cache misses of the second loop overlap.
        let hashes = indices.map { SlotDirectory.hash(of: snapshot[$0].id) }
        var (count, slot) = (0, order.upcomingSlot(0))
        for (new, hash) in zip(indices, hashes) {
            if file(snapshot[new], in: slot, under: hash, &slots, &items) {
                placed.append((new, slot))
                count += 1
                slot = order.upcomingSlot(count)
            } else {
                repeated.append(new)
            }
        }
        return repeated
    }

    /// Pairs each row of a snapshot with the old row that has its ID, and stores the new content. It is `package` so
    /// that the diff benchmark can time it alone.
    @inlinable
    package func match(_ snapshot: [Item], outline: SectionOutline, noting edit: inout Edit) -> (
        order: [Slot], Difference
    ) {
        let order = order.bodySlots()
        let entries = outline.entries
        var oldIndices: [Int32] = []
        // Swap `items` into a local variable, so that the loop pays for no exclusivity checks.
        var stored: [Item?] = []
        swap(&stored, &items)
        let slots = slots
        let difference = Difference(
            oldCount: order.count, newCount: max(snapshot.count, entries.count), entries: entries,
            headersFollowItems: outline.isGrouped
        ) { old, new in
            let entry = entries.isEmpty ? new : entries[new]
            if entry < 0, let slot = outline.keptSlot(of: entry) { return slot == order[old] }
            if entry < 0 { return supplementaryContent[order[old]]?.id == outline.content(of: entry).id }
            return stored[order[old]]?.id == snapshot[entry].id
        } find: { new in
            let entry = entries.isEmpty ? new : entries[new]
            if entry < 0 { return outline.keptSlot(of: entry) ?? supplementarySlots[outline.content(of: entry).id] }
            return slots.slot(under: SlotDirectory.hash(of: snapshot[entry].id)) { _ in true }
        } locate: { found, new in
            let entry = entries.isEmpty ? new : entries[new]
            var slot = found
            // `find` compared only hashes, so on a rare collision its slot belongs to another ID.
            if entry >= 0, case let id = snapshot[entry].id, stored[found]?.id != id {
                guard let own = slots.slot(under: SlotDirectory.hash(of: id), where: { stored[$0]?.id == id })
                else { return nil }
                slot = own
            }
            if oldIndices.isEmpty { oldIndices = SnapshotSteps.invert(order, slotCount: stored.count) }
            return oldIndices[slot] < 0 ? nil : Int(oldIndices[slot])
        } match: { old, new in
            let entry = entries.isEmpty ? new : entries[new]
            guard entry >= 0 else {
                if outline.keptSlot(of: entry) == nil {
                    replace(order[old], with: outline.content(of: entry), in: &edit)
                }
                return
            }
            // Move the old item out, since a copy would retain and release each of its strings once more.
            guard let was = stored[order[old]].take() else { return }
            let item = snapshot[entry]
            if was != item { edit.changed.append(order[old]) }
            stored[order[old]] = consume item
        }
        swap(&stored, &items)
        return (order, difference)
    }
}

/// The steps of applying a snapshot that do not depend on the item type, and so need not be inlinable.
@usableFromInline
enum SnapshotSteps {
    @usableFromInline
    static func slots(at indices: [Int], in order: [Slot]) -> [Slot] { indices.map { order[$0] } }

    @usableFromInline
    static func places(of moves: [(old: Int, new: Int)], in order: [Slot]) -> [(index: Int, slot: Slot)] {
        moves.map { ($0.new, order[$0.old]) }
    }

    @usableFromInline
    static func invert(_ order: [Slot], slotCount: Int) -> [Int32] {
        var indices = [Int32](repeating: -1, count: slotCount)
        for (index, slot) in order.enumerated() { indices[slot] = Int32(index) }
        return indices
    }

    /// Converts indices in a snapshot to indices in the list, which omits the duplicates at `repeats`.
    @usableFromInline
    static func close(
        _ placed: [(index: Int, slot: Slot)], over repeats: [Int], isSorted: Bool
    ) -> [(index: Int, slot: Slot)] {
        let placed = isSorted ? placed : placed.sorted { $0.index < $1.index }
        guard !repeats.isEmpty else { return placed }
        let repeats = repeats.sorted()
        var passed = 0
        return placed.map { index, slot in
            while passed < repeats.count, repeats[passed] < index { passed += 1 }
            return (index - passed, slot)
        }
    }
}
