// This extension keeps the rows equal to the loaded items that pass the filter.
extension ItemStore {
    /// The loaded items, with their sections if the app gave any with `apply(sections:)`.
    var loadedSnapshot: Snapshot<Item> { filtered?.snapshot ?? shownSnapshot }

    func setFilter(_ shows: ((Item) -> Bool)?) {
        guard shows != nil || isFiltered else { return }
        let snapshot = loadedSnapshot
        if let shows { return filter(snapshot, by: shows) }
        filtered = nil
        show(snapshot)
    }

    /// Replaces all loaded items with a snapshot's, and shows the items for which `shows` is true.
    func filter(_ snapshot: Snapshot<Item>, by shows: @escaping (Item) -> Bool) {
        filtered = FilteredItems(snapshot, shows: shows) { report(.duplicateID, $0) }
        showFilteredItems()
    }

    /// Rebuilds all rows from the shown items of `filtered`, in O(n).
    func showFilteredItems() {
        guard let snapshot = filtered?.shownSnapshot(keeping: { vacancies[$0] != nil }) else { return }
        let before = order.bodySlots()
        show(snapshot)
        let sections = Set((snapshot.sections ?? []).map(\.header.id.section))
        filtered?.noteShownSections(sections)
        unloadedSlots.formUnion(before.filter { !order.contains($0) && item(in: $0).map { contains($0.id) } == true })
    }

    /// Inserts items at an index of `filtered`, or at the bottom if `index` is nil.
    func insertUnderFilter(_ newItems: [Item], at index: Int?) {
        var index = index
        let newItems = firstOfEachID(newItems)
        for item in newItems {
            if contains(item.id) {
                filtered?.replace(item.id, with: item)
            } else {
                filtered?.insert(item, at: index)
                index? += 1
            }
        }
        showOrHide(newItems)
    }

    /// Adds, updates or removes the rows of `changed` to match `filtered`, which must have those items in place
    /// already.
    func showOrHide(_ changed: [Item]) {
        editingFilteredRows { if let filtered { showOrHide(changed, by: filtered) } }
    }

    /// Runs `editRows`, which makes the items' rows match `filtered`, and shows or hides the sections of those items.
    func editingFilteredRows(_ editRows: () -> Void) {
        // Only a snapshot can place the entries of a section that is not loaded, or tell apart sections with one ID.
        guard filtered?.hasRepeatedSections == false,
            vacancies.isEmpty || filtered?.editedSectionIDs.allSatisfy({ vacancies[$0] == nil }) == true
        else { return showFilteredItems() }
        let changes = filtered?.takeSectionChanges() ?? []
        for change in changes where change.isShown {
            let index = change.next.flatMap(header(ofSection:)).map(order.bodyIndex) ?? order.bodyCount
            let parts = [change.header] + (hasFooter(change.header) ? [change.header.asPart(.footer)] : [])
            var edit = Edit()
            edit.placed = parts.enumerated().map { (index + $0, register($1)) }
            perform(edit)
        }
        editRows()
        var edit = Edit()
        edit.removed = changes.filter { !$0.isShown }.flatMap { [$0.header, $0.header.asPart(.footer)] }
            .compactMap { supplementarySlots[$0.id] }
        unregister(edit.removed)
        if !edit.isEmpty { perform(edit) }
    }

    /// Where to insert the row of an item that the filter lets through: before the next shown item, or at the end of its own
    /// section if that item is in a later one. Insert from the bottom up, since the next shown item must have its row.
    func bodyIndex(ofFiltered id: Item.ID) -> Int? {
        let next = filtered?.nextShown(after: id)
        guard let section = filtered?.sectionID(of: id), next.flatMap({ filtered?.sectionID(of: $0) }) != section else {
            return bodyIndex(before: next)
        }
        return header(ofSection: section).map { bodyIndex(at: .bottom, ofSection: $0) }
    }

    private func showOrHide(_ changed: [Item], by filtered: FilteredItems<Item>) {
        let withRows = changed.filter { slot(of: $0.id) != nil }
        var hiding = Edit()
        hiding.removed = withRows.filter { !filtered.isShown($0.id) }.compactMap { slot(of: $0.id) }
        unloadedSlots.formUnion(hiding.removed)
        for slot in hiding.removed { unregister(slot) }
        performAndRegroup(hiding)
        loops.update(self, withRows.filter { filtered.isShown($0.id) })

        // Insert new rows from the bottom up, so that the row below each one exists already. Adjacent rows share one
        // edit.
        let coming = changed.filter { filtered.isShown($0.id) && slot(of: $0.id) == nil }
            .map { (item: $0, index: filtered.index(of: $0.id) ?? 0) }.sorted { $0.index > $1.index }
        var neighbours: [Item] = []
        func addNeighbours() {
            guard let lowest = neighbours.first, let index = bodyIndex(ofFiltered: lowest.id) else { return }
            loops.insert(self, neighbours.reversed(), index)
        }
        var lastIndex = 0
        for (item, index) in coming {
            if let below = neighbours.last?.id, index + 1 != lastIndex,
                filtered.nextShown(after: item.id) != below
                    || filtered.sectionID(of: item.id) != filtered.sectionID(of: below)
            {
                addNeighbours()
                neighbours = []
            }
            neighbours.append(item)
            lastIndex = index
        }
        addNeighbours()
    }

    /// Moves an item within `filtered` to where the user has dragged its row.
    func adoptMove(of slot: Slot) {
        guard let moved = item(in: slot) else { return }
        displacedIDs?.append(moved.id)
        guard isFiltered else { return }
        filtered?.remove(moved.id)
        let next = order.slot(beside: slot, below: true).flatMap(item(in:))
        let section =
            filtered?.hasSections == true
            ? order.header(of: slot).flatMap { supplementaryContent[$0]?.id.section } : nil
        let index =
            next.flatMap { order(of: $0.id) } ?? section.flatMap { filtered?.index(at: .bottom, ofSection: $0) }
            ?? itemSlot(beside: slot, below: true).flatMap(item(in:)).flatMap { order(of: $0.id) }
        filtered?.insert(moved, at: index)
    }
}
