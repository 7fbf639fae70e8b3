/// How many rows the user can select.
public enum SelectionMode: Sendable {
    /// The user cannot select.
    case none
    /// The user can select one row. Selecting another deselects the first.
    case single
    /// The user can select any number of rows.
    case multiple
}

/// Keeps the selected IDs on every host, as the app sets them, the user chooses rows, and rows are removed or renamed.
@MainActor
final class Selection<Item: Identifiable & Equatable> {
    private(set) var ids: Set<Item.ID> = []
    /// The selection mode that the app has set, or nil to use the host's default.
    private(set) var mode: SelectionMode?
    /// Whether the selection has changed since the host last showed it.
    private(set) var isAheadOfHost: Bool = false

    private let store: ItemStore<Item>
    /// The IDs that have been selected or deselected since the app was last told. A copy of the selection that it was told
    /// would make each later change copy all the IDs.
    private var unreported: Set<Item.ID> = []
    /// The row from which a shift-click or a shift-arrow extends the selection.
    private var rangeStart: Item.ID?

    init(store: ItemStore<Item>) {
        self.store = store
    }

    func set(_ new: Set<Item.ID>) {
        replaceAll(with: mode == .single ? one(of: new, isOld: ids.contains) : new)
        isAheadOfHost = true
    }

    func setMode(_ new: SelectionMode) {
        mode = new
        set(new == .none || (new == .single && ids.count > 1) ? [] : ids)
    }

    /// Applies a click or a key press as desktop lists do: `extending` selects a range, and `toggling` adds or removes
    /// one row.
    func choose(_ slot: Slot, extending: Bool, toggling: Bool) {
        guard let mode, mode != .none, let id = store.item(in: slot)?.id else { return }
        if extending, mode == .multiple, let start = rangeStart.flatMap(store.slot) {
            let isDown = store.order.bodyIndex(of: slot) > store.order.bodyIndex(of: start)
            let range = sequence(first: start) { [store] in $0 == slot ? nil : store.itemSlot(beside: $0, below: isDown)
            }
            return set(Set(range.compactMap { store.item(in: $0)?.id }))
        }
        rangeStart = id
        guard toggling, mode == .multiple else { return set(toggling && ids.contains(id) ? [] : [id]) }
        toggle(id)
        isAheadOfHost = true
    }

    /// Takes the selection of a host that keeps one of its own, unless the app has set a newer one.
    ///
    /// The host knows nothing of selected items that have no row, such as unloaded ones. They stay selected, unless only one
    /// row may be and the host has one.
    func adopt(_ slots: [Slot], hostMode: @autoclosure () -> SelectionMode?) {
        guard !isAheadOfHost else { return }
        let shown = Set(slots.compactMap { store.item(in: $0)?.id })
        let unlisted = ids.filter { store.slot(of: $0) == nil }
        let isReplaced = !shown.isEmpty && !unlisted.isEmpty && (mode ?? hostMode()) == .single
        replaceAll(with: isReplaced ? shown : unlisted.union(shown))
    }

    func rename(_ old: Item.ID, to new: Item.ID) {
        if rangeStart == old { rangeStart = new }
        guard ids.contains(old) else { return }
        toggle(old)
        if !ids.contains(new) { toggle(new) }
    }

    /// Deselects items that the app has removed while they had no row. No transaction reports such removals.
    func dropUnlisted(_ gone: some Sequence<Item.ID>) {
        guard !ids.isEmpty else { return }
        for id in gone where ids.contains(id) && store.slot(of: id) == nil { toggle(id) }
    }

    /// Deselects the rows that a transaction removes. Call this before the host applies the transaction.
    ///
    /// Returns the IDs of the items that the app removed. To save work, it returns none if nothing is selected, unless
    /// `wantsRemovedIDs` is set.
    func willShow(_ changes: RowChanges, hostMode: SelectionMode, wantsRemovedIDs: Bool) -> [Item.ID] {
        let unloaded = store.unloadedSlots
        store.unloadedSlots = []
        defer { isAheadOfHost = false }
        guard !ids.isEmpty || wantsRemovedIDs else { return [] }
        // Check the ID too, since a removed item may have been inserted again in a new slot.
        let removed = changes.dead.filter { !unloaded.contains($0) }.compactMap { store.item(in: $0)?.id }
            .filter { store.slot(of: $0) == nil }
        for id in removed where ids.contains(id) { toggle(id) }
        // A host such as a table view may allow only one selected row by default. The selection is cut down to one only
        // now, and not when it is set, since the app may select several rows first and allow that afterwards.
        if isAheadOfHost, mode ?? hostMode == .single { replaceAll(with: one(of: ids) { !unreported.contains($0) }) }
        return removed
    }

    /// Returns the selection if it has changed since the last call, so that the app is told of each change once.
    func takeChange() -> Set<Item.ID>? {
        defer { unreported = [] }
        return unreported.isEmpty ? nil : ids
    }

    private func toggle(_ id: Item.ID) {
        if ids.remove(id) == nil { ids.insert(id) }
        if unreported.remove(id) == nil { unreported.insert(id) }
    }

    private func replaceAll(with new: Set<Item.ID>) {
        guard new != ids else { return }
        let changed = ids.isEmpty ? new : ids.symmetricDifference(new)
        unreported = unreported.isEmpty ? changed : unreported.symmetricDifference(changed)
        ids = new
    }

    /// Reduces `candidates` to one ID for single selection. It prefers an ID that is newly selected, and then the
    /// topmost.
    private func one(of candidates: Set<Item.ID>, isOld: (Item.ID) -> Bool) -> Set<Item.ID> {
        guard candidates.count > 1 else { return candidates }
        func order(_ id: Item.ID) -> (Int, Int) {
            (isOld(id) ? 1 : 0, store.slot(of: id).map(store.order.bodyIndex) ?? .max)
        }
        return Set(candidates.min { order($0) < order($1) }.map { [$0] } ?? [])
    }
}
