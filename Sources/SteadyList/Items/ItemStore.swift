/// The app's items, with their sections and their filter. Only this class turns changes to items into the engine's
/// edits.
///
/// An item is *loaded* while the store has it, and *shown* while it passes the filter; only shown items have slots.
/// This file has the state and the queries, `ItemStore+Edits.swift` has the edits, and each other extension has one
/// topic. The loops over items are inlinable, so that they are specialised in the app's module.
@MainActor @usableFromInline
package final class ItemStore<Item: Identifiable & Equatable> {
    /// The store's loops over items, as closures that the compiler has specialised for the app's item type.
    ///
    /// Specialising happens only where code is inlined into the app's module. But the app's calls are queued, and run
    /// later from this module, where generic loops would be ten times slower. So each public method that loops over
    /// items is inlinable, and saves a specialised `Loops` in the store before it queues its call.
    @MainActor @usableFromInline
    struct Loops {
        @usableFromInline var apply: (ItemStore, [Item], SectionOutline) -> Void
        @usableFromInline var insert: (ItemStore, [Item], _ index: Int) -> Void
        @usableFromInline var update: (ItemStore, [Item]) -> Void
        @usableFromInline var release: (ItemStore, [Slot]) -> Void

        @inlinable
        init() {
            apply = { $0.diffRows(against: $1, outline: $2) }
            insert = { $0.addRows($1, at: $2) }
            update = { $0.setContentOfRows($1) }
            release = { Self.clear($1, in: &$0.items) }
        }

        @inlinable
        static func clear(_ slots: [Slot], in items: inout [Item?]) {
            for slot in slots where slot < items.count { items[slot] = nil }
        }
    }

    @usableFromInline let engine: Engine
    @usableFromInline let order: EntryOrder
    let kinds: RowKinds
    let dependencies: Dependencies = Dependencies()
    @usableFromInline var loops: Loops = Loops()
    /// The shown items, by slot.
    @usableFromInline var items: [Item?] = []
    @usableFromInline var slots: SlotDirectory = SlotDirectory()
    /// The traits that all items share, or nil if the app's closures must be asked about each item.
    @usableFromInline let uniformTraits: Traits?
    /// All loaded items, while a filter is set. With no filter the loaded items are the shown ones.
    var filtered: FilteredItems<Item>?

    @usableFromInline var supplementaryContent: SlotMap<SupplementaryContent> = SlotMap()
    @usableFromInline var supplementarySlots: [SupplementaryContent.ID: Slot] = [:]
    var headersBySection: [AnyHashable: Set<Slot>] = [:]
    /// What stands for the items of each section that `loadSections` has not loaded, by section ID.
    var vacancies: [AnyHashable: Vacancy] = [:]
    var lastOccurrence: Int = 0
    /// How to find the items' sections, once the app has called `group(by:)`.
    var grouping: Grouping<Item>?
    /// The items beside the places that the user has dragged rows from and to, until the headers there are mended.
    var itemsBesideDrags: Set<Item.ID> = []

    /// Whether an unknown ID may be on an unloaded page, in which case it is not reported to the app.
    var expectsUnknownIDs: Bool = false
    /// The faults found in the app's data, queued until it is safe to call `onDiagnostic`.
    var diagnostics: [Diagnostic<Item.ID>] = []
    /// The entries whose content has changed, until `ViewBinder` takes them and marks their views as stale.
    var changedSlots: [Slot] = []
    /// The items that have been moved or removed, until `UnseenRows` takes them. It is nil after a snapshot, which may
    /// have moved any.
    var displacedIDs: [Item.ID]? = []
    /// The rows that a filter or paging took out in the open transaction. The app has not removed their items, so they
    /// stay selected or unseen.
    var unloadedSlots: Set<Slot> = []

    init(engine: Engine, kinds: RowKinds) {
        self.engine = engine
        self.kinds = kinds
        order = engine.order
        uniformTraits = kinds.uniformTraits
        // `self` is weak because an app may keep a `RowContext`, which holds `dependencies`. A strong reference would
        // then keep this store alive, and with it all the app's closures.
        dependencies.rowKeys = { [weak self] in self?.item(in: $0).flatMap { self?.kinds.keys(of: $0) } ?? [] }
    }

    // MARK: Loaded items

    var isFiltered: Bool { filtered != nil }
    var count: Int { filtered?.count ?? shownCount }
    /// The loaded items from the top down, in O(n).
    var loadedItems: [Item] { filtered?.snapshot.items ?? shownItems }

    func contains(_ id: Item.ID) -> Bool { filtered?.contains(id) ?? (slot(of: id) != nil) }
    func isHidden(_ id: Item.ID) -> Bool { filtered?.contains(id) == true && filtered?.isShown(id) == false }
    func wouldShow(_ item: Item) -> Bool { filtered?.shows(item) ?? true }
    func item(_ id: Item.ID) -> Item? { isFiltered ? filtered?.item(id) : slot(of: id).flatMap(item(in:)) }

    func item(at end: ListEdge) -> Item? {
        isFiltered ? filtered?.item(beside: nil, below: end == .top) : shownItem(at: end)
    }

    /// Returns a sort key for a loaded item that rises from the top down.
    func order(of id: Item.ID) -> Int? {
        isFiltered ? filtered?.index(of: id) : slot(of: id).map(order.bodyIndex)
    }

    /// Returns a sort key for a loaded item that rises towards the list's edge.
    func rank(of id: Item.ID) -> Int {
        (order(of: id) ?? 0) * (engine.edge == .top ? -1 : 1)
    }

    func id(beside id: Item.ID, towards end: ListEdge) -> Item.ID? {
        if let filtered { return filtered.item(beside: id, below: end == .bottom)?.id }
        return slot(of: id).flatMap { itemSlot(beside: $0, below: end == .bottom) }.flatMap(item(in:))?.id
    }

    /// Returns `id`, followed by the IDs of the loaded items from there to one end.
    func ids(from id: Item.ID, towards end: ListEdge) -> some Sequence<Item.ID> {
        sequence(first: id) { self.id(beside: $0, towards: end) }
    }

    /// Whether an item is loaded. If it is not, the app is told of the unknown ID.
    func isKnown(_ id: Item.ID) -> Bool {
        contains(id) || knownSlot(of: id) != nil
    }

    // MARK: Shown items

    var shownCount: Int { order.bodyCount - supplementarySlots.count }
    /// The shown items from the top down, in O(n).
    var shownItems: [Item] { order.bodySlots().compactMap(item(in:)) }

    func item(in slot: Slot) -> Item? {
        slot < items.count ? items[slot] : nil
    }

    func shownItem(at end: ListEdge) -> Item? {
        itemSlot(beside: nil, below: end == .top).flatMap(item(in:))
    }

    /// What an entry's view shows: an item, a section's value or a page status.
    func content(of slot: Slot) -> Any? {
        if let item = item(in: slot) { return item }
        return supplementaryContent[slot]?.value
    }

    func part(of slot: Slot) -> RowKind.Part {
        supplementaryContent[slot]?.id.part ?? .item
    }

    /// Returns the slot of the nearest item above or below an entry. If `slot` is nil, returns the first item in that
    /// direction.
    func itemSlot(beside slot: Slot?, below: Bool) -> Slot? {
        var next = order.item(beside: slot, below: below)
        while let slot = next, item(in: slot) == nil { next = order.item(beside: slot, below: below) }
        return next
    }

    /// Returns the item in a slot. For a header, a footer or a status row, returns the nearest item on one side.
    func item(atOrBeside slot: Slot, below: Bool) -> Item? {
        item(in: slot) ?? itemSlot(beside: slot, below: below).flatMap(item(in:))
    }

    @inlinable
    func slot(of id: Item.ID) -> Slot? {
        let filed = slots.slot(under: SlotDirectory.hash(of: id)) { items[$0]?.id == id }
        guard let slot = filed, order.contains(slot) else { return nil }
        return slot
    }

    /// Returns the slot of a shown item. An ID that is not even loaded is reported to the app, unless
    /// `expectsUnknownIDs` is set.
    @usableFromInline
    func knownSlot(of id: Item.ID) -> Slot? {
        if let slot = slot(of: id) { return slot }
        if !expectsUnknownIDs, !isHidden(id) { report(.unknownID, id) }
        return nil
    }

    /// Where in the list a destination is. An unknown ID is reported.
    ///
    /// An item or a section that the filter hides stands for the next that is shown, or failing that for the last.
    func scrollTarget(for destination: Destination<Item.ID>) -> ScrollTarget? {
        func shownSlot(after id: Item.ID) -> Slot? {
            (filtered?.nextShown(after: id) ?? shownItem(at: .bottom)?.id).flatMap(slot(of:))
        }
        switch destination {
        case .top: return .end(.top)
        case .bottom: return .end(.bottom)
        case .row(let id, let alignment):
            return (isHidden(id) ? shownSlot(after: id) : knownSlot(of: id)).map { .entry($0, at: alignment) }
        case .section(let key, let alignment):
            let id = SectionKey.id(of: key)
            guard let first = firstItem(ofHiddenSection: id) else {
                return knownHeader(ofSection: id).map { .entry($0, at: alignment) }
            }
            return shownSlot(after: first.id).flatMap(order.header(of:)).map { .entry($0, at: alignment) }
        }
    }

    // MARK: Diagnostics

    @usableFromInline
    func report(_ cause: Diagnostic<Item.ID>.Cause, _ id: Item.ID) {
        diagnostics.append(Diagnostic(cause, id: id))
    }

    func reportMissingFromPage(_ id: Item.ID) {
        diagnostics.append(Diagnostic(.unknownID, id: id, detail: "With paging, return it in the page `.around` it."))
    }

    func reportLayoutFault(_ fault: String) {
        diagnostics.append(Diagnostic(.impossibleColumns, id: nil, name: "The list", detail: fault))
    }
}
