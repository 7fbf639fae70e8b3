// Headers and footers: those that a snapshot states, and those that follow from grouping the items.
extension ItemStore {
    @usableFromInline
    func outline<Section: Identifiable & Equatable>(of sections: [(Section, [Item])]) -> Outline {
        var outline = Outline()
        for (section, items) in sections {
            let header = Supplement(.header, section)
            outline.addSection(header, count: items.count, hasFooter: hasFooter(header))
        }
        diagnostics += outline.repeats.map { Diagnostic(.duplicateSection, id: nil, name: "Section \($0.base)") }
        return outline
    }

    @usableFromInline
    func groupedOutline(of snapshot: [Item]) -> Outline {
        guard let grouping else { return Outline() }
        var runs: [(header: Supplement, count: Int)] = []
        for header in snapshot.lazy.map(grouping) {
            if runs.last?.header.id == header.id { runs[runs.count - 1].count += 1 } else { runs.append((header, 1)) }
        }
        var outline = Outline()
        for (header, count) in runs { outline.addSection(header, count: count, hasFooter: hasFooter(header)) }
        return outline
    }

    @usableFromInline
    func regroup() {
        let listed = engine.bodySlots().compactMap(item)
        apply(listed, outline: groupedOutline(of: listed))
    }

    /// Performs an edit of items, and mends the headers and footers beside it: O(log n) a row.
    @usableFromInline
    func performAndRegroup(_ edit: Edit) {
        guard let grouping else { return perform(edit) }
        // A gap between items goes by the item above it, and the topmost by nil.
        let leaving = Set(edit.removed + edit.placed.map(\.slot).filter(engine.isListed))
        var gaps = Set(
            leaving.map { itemSlot(beside: $0, below: false) }.filter { !($0.map(leaving.contains) ?? false) })
        perform(edit)
        for slot in edit.placed.map(\.slot) + edit.changed where item(in: slot) != nil {
            gaps.formUnion([slot, itemSlot(beside: slot, below: false)])
        }

        var mending = Edit()
        var spare: [Supplement.ID: [Slot]] = [:]
        var missing: [(supplement: Supplement, item: Slot)] = []
        for upper in gaps {
            let lower = itemSlot(beside: upper, below: true)
            let (above, below) = (upper.flatMap(item).map(grouping), lower.flatMap(item).map(grouping))
            var wanted: [(supplement: Supplement, item: Slot)] = []
            if let upper, let above, above.id != below?.id, hasFooter(above) {
                wanted.append((above.asPart(.footer), upper))
            }
            if let lower, let below, above?.id != below.id { wanted.append((below, lower)) }
            for (slot, id) in supplements(between: upper, and: lower) {
                if id == wanted.first?.supplement.id {
                    replace(slot, with: wanted.removeFirst().supplement, in: &mending)
                } else {
                    spare[id, default: []].append(slot)
                }
            }
            missing += wanted
        }
        // A header that is wanted elsewhere moves there, so that it keeps its view and its height.
        for (supplement, item) in missing {
            var placing = Edit()
            var index = engine.bodyIndex(of: item) + (supplement.id.part == .footer ? 1 : 0)
            let reused = spare[supplement.id]?.popLast()
            if let reused {
                if engine.bodyIndex(of: reused) < index { index -= 1 }
                replace(reused, with: supplement, in: &mending)
            }
            placing.placed = [(index, reused ?? register(supplement))]
            perform(placing)
        }
        mending.removed = spare.values.flatMap { $0 }
        for slot in mending.removed { unregister(slot) }
        perform(mending)
    }

    @usableFromInline
    func register(_ supplement: Supplement) -> Slot {
        var supplement = supplement
        while supplementSlots[supplement.id] != nil { supplement.id.occurrence += 1 }
        let slot = engine.allocate(kinds.traits(of: supplement.value, as: supplement.id.part))
        adopt(supplement, in: slot)
        supplementSlots[supplement.id] = slot
        return slot
    }

    @usableFromInline
    func replace(_ slot: Slot, with supplement: Supplement, in edit: inout Edit) {
        guard supplements[slot]?.hasSameValue(as: supplement) == false else { return }
        supplements[slot]?.value = supplement.value
        edit.changed.append(slot)
    }

    /// Shows, changes or takes away the status row at one end.
    func setStatus(_ status: PageStatus?, at end: ListEdge) {
        let role: Role = end == .top ? .topStatus : .bottomStatus
        guard let status else { return engine.removeEntry(role) }
        let supplement = Supplement(.status, status)
        guard let slot = engine.slot(withRole: role) else {
            return adopt(supplement, in: engine.addEntry(role, traits: kinds.traits(of: status, as: .status)))
        }
        var edit = Edit()
        replace(slot, with: supplement, in: &edit)
        if !edit.changed.isEmpty { perform(edit) }
    }

    private func adopt(_ supplement: Supplement, in slot: Slot) {
        while items.count <= slot { items.append(nil) }
        supplements[slot] = supplement
    }

    private func hasFooter(_ header: Supplement) -> Bool {
        kinds.traits(of: header.value, as: .footer).kind != kinds.blank
    }

    /// The headers and footers in a gap, with IDs that leave the occurrence out.
    private func supplements(between upper: Slot?, and lower: Slot?) -> [(Slot, Supplement.ID)] {
        let start = upper.map { engine.bodyIndex(of: $0) + 1 } ?? 0
        return (start..<(lower.map(engine.bodyIndex) ?? engine.bodyCount)).compactMap { index in
            guard let slot = engine.rows.index.slot(at: engine.bodyStart + index), var id = supplements[slot]?.id else {
                return nil
            }
            id.occurrence = 0
            return (slot, id)
        }
    }
}
