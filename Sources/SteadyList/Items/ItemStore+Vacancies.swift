// Sections that load on demand: showing a vacancy, and exchanging it for the section's items and back.
// Each edit takes time in proportion to its own section, unless a filter is set.
extension ItemStore {
    func header(ofSection id: AnyHashable) -> Slot? { headersBySection[id]?.first }

    /// The entries between a header and its section's footer or end.
    func entries(under header: Slot) -> [Slot] {
        let count = bodyIndex(at: .bottom, ofSection: header) - order.bodyIndex(of: header) - 1
        return Array(sequence(first: header) { self.order.slot(beside: $0, below: true) }.dropFirst().prefix(count))
    }

    /// A section's loaded items, with those that the filter hides.
    func loadedItems(inSection id: AnyHashable) -> [Item] {
        guard isFiltered else { return header(ofSection: id).map(entries(under:))?.compactMap(item(in:)) ?? [] }
        return filtered.map { Array($0.items(inSection: id)) } ?? []
    }

    /// Whether an entry stands for items that are still expected.
    func isAwaitingItems(_ slot: Slot) -> Bool {
        (order.isPlaceholder(slot) || order.isFiller(slot))
            && supplementaryContent[slot].flatMap { vacancies[$0.id.section] }?.hasFailed == false
    }

    /// Whether the app has put an item at the bottom of a section that is not loaded.
    func isBelowVacancy(_ id: Item.ID) -> Bool {
        guard let slot = slot(of: id),
            let above = sequence(first: slot, next: { self.order.slot(beside: $0, below: false) }).first(where: {
                item(in: $0) == nil
            })
        else { return false }
        return order.isPlaceholder(above) || order.isFiller(above)
    }

    /// Changes the entries of a section that is not loaded. Those that both vacancies have are left alone.
    func setVacancy(_ vacancy: Vacancy, ofSection id: AnyHashable) {
        let old =
            vacancies.updateValue(vacancy, forKey: id)?.entries(in: id).compactMap { supplementarySlots[$0.id] } ?? []
        guard let header = header(ofSection: id) else { return }
        let start = old.first.map(order.bodyIndex) ?? bodyIndex(at: .bottom, ofSection: header)
        var (edit, staying) = (Edit(), Set<Slot>())
        for (offset, content) in vacancy.entries(in: id).enumerated() {
            if let slot = supplementarySlots[content.id] {
                staying.insert(slot)
                replace(slot, with: content, in: &edit)
            } else {
                edit.placed.append((start + offset, register(content)))
            }
        }
        edit.removed = old.filter { !staying.contains($0) }
        unregister(edit.removed)
        perform(edit)
    }

    /// Takes a section's items out to save memory, and puts a filler of the same length in their place.
    func unloadSection(_ id: AnyHashable) {
        guard let header = header(ofSection: id), case let slots = entries(under: header), let first = slots.first
        else { return }
        let end =
            order.entry(afterSection: header).map(engine.committed.estimatedTop) ?? engine.committed.estimatedLength
        let length = end - engine.committed.estimatedTop(of: first)
        var edit = Edit()
        edit.removed = slots
        unloadedSlots.formUnion(slots)
        unregister(slots)
        perform(edit)
        let vacancy = Vacancy(count: slots.count)
        setVacancy(vacancy, ofSection: id)
        supplementarySlots[vacancy.id(ofFiller: .bottom, in: id)].map { engine.setKnownLength(length, ofFiller: $0) }
    }

    /// Makes `given` a section's items, in place of its vacancy or of the items that it had.
    func setItems(_ given: [Item], ofSection id: AnyHashable) {
        let items = firstOfEachID(given)
        guard let old = filtered else { return setRows(items, ofSection: id) }
        let ids = Set(items.map(\.id))
        let sections = old.snapshot.itemsBySection.map { header, own in
            (header, header.id.section == id ? items : own.filter { !ids.contains($0.id) })
        }
        let new = FilteredItems(Snapshot(sections), shows: old.shows)
        filtered = new
        setRows(items.filter { new.isShown($0.id) }, ofSection: id)
        showFilteredItems()
    }

    private func setRows(_ new: [Item], ofSection id: AnyHashable) {
        let vacancy = vacancies.removeValue(forKey: id)
        guard let header = header(ofSection: id) else { return }
        // Each placeholder's entry becomes the item at its index. To the engine that is a row with new content, so the
        // item keeps the placeholder's place and column.
        var edit = Edit()
        for index in vacancy?.placeholders.clamped(to: new.indices) ?? 0..<0 {
            guard let slot = supplementarySlots[Vacancy.id(ofPlaceholder: index, in: id)],
                Self.file(new[index], in: slot, under: SlotDirectory.hash(of: new[index].id), &slots, &items)
            else { continue }
            unregisterSupplementary(slot)
            supplementaryContent[slot] = nil
            edit.changed.append(slot)
        }
        perform(edit)

        // The rows that are in the right order stay. The others go, as does a copy in another section, and come back below.
        let old = entries(under: header)
        let places = Dictionary(uniqueKeysWithValues: zip(old, Int32(0)...))
        let present = new.indices.compactMap { index in slot(of: new[index].id).map { (index: index, slot: $0) } }
        let own = present.filter { places[$0.slot] != nil }
        let staying = zip(own, Difference.longestRising(own.compactMap { places[$0.slot] })).filter(\.1).map(\.0)
        edit = Edit()
        edit.removed = Array(Set(old).union(present.map(\.slot)).subtracting(staying.map(\.slot)))
        if isFiltered { unloadedSlots.formUnion(edit.removed.filter { item(in: $0).map { contains($0.id) } == true }) }
        unregister(edit.removed)
        perform(edit)
        loops.update(self, staying.map { new[$0.index] })
        var next = 0
        for end in staying.map(\.index) + [new.count] {
            if next < end { loops.insert(self, Array(new[next..<end]), order.bodyIndex(of: header) + 1 + next) }
            next = end + 1
        }
    }
}
