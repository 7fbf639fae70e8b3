/// What the committed entries show, for a host to read.
@MainActor
package struct ListContent<Item: Identifiable & Equatable> {
    let loaded: LoadedRows<Item>
    let selection: Selection<Item>
    let updater: Updater<Item>

    private var store: ItemStore<Item> { loaded.store }

    package var selectedSlots: [Slot] { selection.ids.compactMap(store.slot) }
    /// The mode that the app has asked for, if it has.
    package var chosenSelectionMode: SelectionMode? { selection.mode }
    /// Whether pages remain to be loaded beyond the list's edge.
    package var hasGapAtEdge: Bool { updater.paging?.pager.hasGap(at: store.engine.edge) == true }
    /// The calls of the loader that are still wanted and have not returned, for a test to wait on.
    package var pagesUnderWay: Int { updater.paging?.pagesUnderWay ?? 0 }

    /// With those that a filter hides, for a test.
    package var loadedIDs: [Item.ID] {
        loaded.item(at: .top).map { Array(sequence(first: $0.id) { loaded.id(beside: $0, towards: .bottom) }) } ?? []
    }

    package func item(in slot: Slot) -> Item? { store.item(in: slot) }
    package func slot(of id: Item.ID) -> Slot? { store.slot(of: id) }
    package func sectionID(of slot: Slot) -> AnyHashable? { store.supplements[slot]?.id.section }
    package func status(in slot: Slot) -> PageStatus? { store.supplements[slot]?.value as? PageStatus }

    package func isSelected(_ slot: Slot) -> Bool {
        !selection.ids.isEmpty && item(in: slot).map { selection.ids.contains($0.id) } == true
    }

    package func status(at end: ListEdge) -> PageStatus? {
        store.rows.slot(withRole: end == .top ? .topStatus : .bottomStatus).flatMap(status(in:))
    }

    /// The nearest item above or below a slot, or with nil the first from that side.
    package func itemSlot(beside slot: Slot?, below: Bool) -> Slot? {
        store.itemSlot(beside: slot, below: below)
    }
}
