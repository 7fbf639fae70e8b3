// Keeps the headers and footers from `group(by:)` in their places.
extension ItemStore {
    private typealias Kept = (sections: Int, entries: Int)

    /// Makes a section of each run of items that have the same header, from now on.
    func group(by new: Grouping<Item>) {
        grouping = new
        if let old = filtered, old.hasSections {
            filtered = FilteredItems(Snapshot(items: old.snapshot.items), shows: old.shows)
        }
        regroup()
    }

    /// Works out the sections of a snapshot. Those at either end that the list shows already keep their entries, so
    /// no content is made or looked up for them.
    func groupedOutline(of snapshot: [Item]) -> SectionOutline {
        guard let runs = grouping?.runs(snapshot) else { return SectionOutline() }
        let old = order.nonItemsOfBody()
        let (above, below) = keptEntries(among: old, for: runs)
        let (oldMiddle, newMiddle) = (
            above.entries..<old.count - below.entries, above.sections..<runs.counts.count - below.sections
        )
        var outline = SectionOutline(
            keeping: old[..<oldMiddle.lowerBound] + old[oldMiddle.upperBound...], itemCount: snapshot.count)
        let free = Set(old[oldMiddle])
        for number in runs.counts.indices {
            guard newMiddle.contains(number) else {
                outline.addKeptSection(count: runs.counts[number], isHeader: order.isHeader)
                continue
            }
            let header = runs.header(number)
            outline.addSection(header, count: runs.counts[number], vacancy: nil, hasFooter: hasFooter(header)) { id in
                free.count < old.count && supplementarySlots[id].map(free.contains) == false
            }
        }
        return outline
    }

    /// How many sections at the top and at the bottom of a snapshot have their headers and footers among `old` already.
    private func keptEntries(among old: [Slot], for runs: Grouping<Item>.Runs) -> (above: Kept, below: Kept) {
        let contents = supplementaryContent
        func shows(_ number: Int, _ entries: Range<Int>) -> Bool {
            // A closure here would check its isolation at run time, which takes longer than the comparison.
            for entry in entries {
                guard let value = contents[old[entry]]?.value, runs.hasValue(number, value) else { return false }
            }
            return order.isHeader(old[entries.lowerBound])
        }
        var (above, below): (Kept, Kept) = ((0, 0), (0, 0))
        while above.sections < runs.counts.count, case let start = above.entries, start < old.count {
            let end = start + 1 < old.count && !order.isHeader(old[start + 1]) ? start + 2 : start + 1
            guard shows(above.sections, start..<end) else { break }
            above = (above.sections + 1, end)
        }
        while case let number = runs.counts.count - 1 - below.sections, number >= above.sections,
            case let end = old.count - below.entries,
            case let start = end - (end > 0 && order.isHeader(old[end - 1]) ? 1 : 2),
            start >= above.entries, shows(number, start..<end)
        {
            below = (below.sections + 1, old.count - start)
        }
        return (above, below)
    }

    func regroup() {
        let listed = shownItems
        loops.apply(self, listed, groupedOutline(of: listed))
    }

    /// Notes the place of a row that the user is dragging. Call it before and after the row moves.
    func noteDrag(of slot: Slot) {
        guard grouping != nil, order.contains(slot) else { return }
        let slots = [itemSlot(beside: slot, below: false), slot, itemSlot(beside: slot, below: true)]
        itemsBesideDrags.formUnion(slots.compactMap { $0.flatMap(item)?.id })
    }

    func regroupAfterDrags() {
        let slots = exchange(&itemsBesideDrags, with: []).compactMap(slot(of:))
        mend(gaps: Set(slots.flatMap { [$0, itemSlot(beside: $0, below: false)] }))
    }

    /// Performs an edit of items, and repairs the grouped headers and footers beside the edited rows, in O(log n) a
    /// row.
    @usableFromInline
    func performAndRegroup(_ edit: Edit) {
        guard grouping != nil else { return perform(edit) }
        guard !order.isBulk(edit.removed.count + edit.placed.count + edit.changed.count) else {
            perform(edit)
            return regroup()
        }
        // Each gap between two items is identified by the item above it. The gap at the very top is nil.
        let leaving = Set(edit.removed + edit.placed.map(\.slot).filter(order.contains))
        var gaps = Set(
            leaving.map { itemSlot(beside: $0, below: false) }.filter { !($0.map(leaving.contains) ?? false) })
        perform(edit)
        for slot in edit.placed.map(\.slot) + edit.changed where item(in: slot) != nil {
            gaps.formUnion([slot, itemSlot(beside: slot, below: false)])
        }
        mend(gaps: gaps)
    }

    /// Corrects the headers and footers of `group(by:)` after an edit. Between two items of different groups there must be
    /// the upper group's footer and the lower group's header, and between two of one group nothing.
    ///
    /// - Parameter gaps: The places to check, each named by the item just above it. Nil is the place above the first item.
    private func mend(gaps: Set<Slot?>) {
        guard let grouping = grouping?.header else { return }
        var mending = Edit()
        var spare: [SupplementaryContent.ID: [Slot]] = [:]
        var missing: [(supplementary: SupplementaryContent, item: Slot)] = []
        for upper in gaps {
            let lower = itemSlot(beside: upper, below: true)
            let (above, below) = (upper.flatMap(item).map(grouping), lower.flatMap(item).map(grouping))
            var wanted: [(supplementary: SupplementaryContent, item: Slot)] = []
            if let upper, let above, above.id != below?.id, hasFooter(above) {
                wanted.append((above.asPart(.footer), upper))
            }
            if let lower, let below, above?.id != below.id { wanted.append((below, lower)) }
            for (slot, id) in headersAndFooters(between: upper, and: lower) {
                if id == wanted.first?.supplementary.id {
                    replace(slot, with: wanted.removeFirst().supplementary, in: &mending)
                } else {
                    spare[id, default: []].append(slot)
                }
            }
            missing += wanted
        }
        // Move a spare header or footer to where one is missing, so that it keeps its view and its height.
        for (supplementary, item) in missing {
            var placing = Edit()
            var index = order.bodyIndex(of: item) + (supplementary.id.part == .footer ? 1 : 0)
            let reused = spare[supplementary.id]?.popLast()
            if let reused {
                if order.bodyIndex(of: reused) < index { index -= 1 }
                replace(reused, with: supplementary, in: &mending)
            }
            placing.placed = [(index, reused ?? register(supplementary))]
            perform(placing)
        }
        mending.removed = spare.values.flatMap { $0 }
        unregister(mending.removed)
        perform(mending)
    }

    /// Returns the headers and footers between two items, with `occurrence` set to 0 in each ID.
    private func headersAndFooters(between upper: Slot?, and lower: Slot?) -> [(Slot, SupplementaryContent.ID)] {
        let start = upper.map { order.bodyIndex(of: $0) + 1 } ?? 0
        return (start..<(lower.map(order.bodyIndex) ?? order.bodyCount)).compactMap { index in
            guard let slot = order.slot(atBodyIndex: index), var id = supplementaryContent[slot]?.id else {
                return nil
            }
            id.occurrence = 0
            return (slot, id)
        }
    }
}
