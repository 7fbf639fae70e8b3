// Headers and footers, whether they come from `apply(sections:)` or from `group(by:)`.
extension ItemStore {
    /// Returns a section's header, or the topmost if several sections share the ID. An unknown ID is reported to the
    /// app.
    func knownHeader(ofSection id: AnyHashable) -> Slot? {
        if let slots = headersBySection[id] { return slots.min { order.bodyIndex(of: $0) < order.bodyIndex(of: $1) } }
        if !expectsUnknownIDs { reportUnknownSection(id) }
        return nil
    }

    /// Returns the body index at which to insert a row at one end of a section, between the header and any footer.
    func bodyIndex(at end: ListEdge, ofSection header: Slot) -> Int {
        guard end == .bottom else { return order.bodyIndex(of: header) + 1 }
        let after = order.entry(afterSection: header).map(order.bodyIndex) ?? order.bodyCount
        return after - (order.slot(atBodyIndex: after - 1).map(part) == .footer ? 1 : 0)
    }

    func firstItem(from index: Int) -> Item? {
        itemSlot(beside: order.slot(atBodyIndex: index - 1), below: true).flatMap(item)
    }

    /// The shown items, with their sections if the app gave any with `apply(sections:)`.
    var shownSnapshot: Snapshot<Item> {
        var (listed, sections): ([Item], [StatedSection]) = ([], [])
        for slot in order.bodySlots() {
            if let item = item(in: slot) {
                listed.append(item)
                if !sections.isEmpty { sections[sections.count - 1].count += 1 }
            } else if grouping == nil, order.isHeader(slot), let header = supplementaryContent[slot] {
                sections.append((header, 0))
            }
        }
        return Snapshot(items: listed, sections: sections.isEmpty ? nil : sections)
    }

    /// Assigns the items of a page that replaces the list to the sections that the app gave with `apply(sections:)`. An
    /// item that is in the list already stays in its section. Any other joins the section of the item above it.
    ///
    /// Returns nil if the app gave no sections, or if none of the page's items is in a section.
    func statedSections(for page: [Item]) -> [StatedSection]? {
        guard grouping == nil, filtered?.hasSections ?? !headersBySection.isEmpty else { return nil }
        let loaded = loadedSnapshot
        let sections = loaded.sections ?? []
        let numbers = sections.indices.flatMap { repeatElement($0, count: sections[$0].count) }
        let places = Dictionary(zip(loaded.items.map(\.id), numbers)) { first, _ in first }
        guard var current = page.lazy.compactMap({ places[$0.id] }).first else { return nil }
        var counts = sections.map { _ in 0 }
        for item in page {
            current = max(current, places[item.id] ?? current)
            counts[current] += 1
        }
        return zip(sections, counts).filter { $1 > 0 || $0.count == 0 }.map { ($0.header, $1) }
    }

    @usableFromInline
    func register(_ supplementary: SupplementaryContent) -> Slot {
        var supplementary = supplementary
        // Sections that share an ID are told apart by `occurrence`. A snapshot numbers them from zero upward, so
        // counting down from -1 here gives an unused number without a search.
        if supplementarySlots[supplementary.id] != nil {
            lastOccurrence -= 1
            supplementary.id.occurrence = lastOccurrence
        }
        let slot = engine.allocateSlot(kinds.traits(of: supplementary.value, as: supplementary.id.part))
        adopt(supplementary, in: slot)
        supplementarySlots[supplementary.id] = slot
        guard supplementary.id.part == .header else { return slot }
        headersBySection[supplementary.id.section, default: []].insert(slot)
        engine.setSectionID(supplementary.id.section, ofHeader: slot)
        return slot
    }

    func unregisterSupplementary(_ slot: Slot) {
        guard let id = supplementaryContent[slot]?.id else { return }
        supplementarySlots[id] = nil
        headersBySection[id.section]?.remove(slot)
        if headersBySection[id.section]?.isEmpty == true { headersBySection[id.section] = nil }
    }

    @usableFromInline
    func replace(_ slot: Slot, with supplementary: SupplementaryContent, in edit: inout Edit) {
        guard supplementaryContent[slot]?.hasSameValue(as: supplementary) == false else { return }
        supplementaryContent[slot]?.value = supplementary.value
        edit.changed.append(slot)
    }

    /// Shows, changes or takes away an entry above or below the items, such as a status row or the list's header.
    func setContent(_ content: SupplementaryContent?, as role: Role) {
        guard let content else { return engine.removeEntry(role) }
        guard let slot = order.slot(withRole: role) else {
            return adopt(
                content, in: engine.addEntry(role, traits: kinds.traits(of: content.value, as: content.id.part)))
        }
        var edit = Edit()
        replace(slot, with: content, in: &edit)
        if !edit.changed.isEmpty { perform(edit) }
    }

    func reportUnknownSection(_ id: AnyHashable) {
        diagnostics.append(Diagnostic(.unknownSection, id: nil, name: "Section \(id.base)"))
    }

    /// The first item of a section that has no header in the list because the filter hides all its items. For a section
    /// from `group(by:)` the search takes O(n).
    func firstItem(ofHiddenSection id: AnyHashable) -> Item? {
        guard headersBySection[id] == nil, let filtered else { return nil }
        guard let grouping else { return filtered.items(inSection: id).first { _ in true } }
        return loadedItems.first { grouping.header($0).id.section == id }
    }

    func outline(of sections: [StatedSection]) -> SectionOutline {
        var outline = SectionOutline()
        for (header, count) in sections {
            let vacancy = vacancies.isEmpty ? nil : vacancies[header.id.section]
            outline.addSection(header, count: count, vacancy: vacancy, hasFooter: hasFooter(header))
        }
        return outline
    }

    private func adopt(_ supplementary: SupplementaryContent, in slot: Slot) {
        while items.count <= slot { items.append(nil) }
        supplementaryContent[slot] = supplementary
    }

    func hasFooter(_ header: SupplementaryContent) -> Bool {
        kinds.traits(of: header.value, as: .footer).kind != kinds.blank
    }
}
