/// A call that waits for the host's next transaction.
@usableFromInline
struct PendingUpdate<Item: Identifiable & Equatable> {
    var change: Change<Item>
    var keep: Item.ID?
    var destination: Destination<Item.ID>?
    var isAnimated: Bool
    /// Whether the call was made during a refresh that began at the edge.
    var staysAtEdge: Bool = false
    /// The selected IDs that had no row, but were in queued snapshots that were skipped in favour of this update. Had
    /// those snapshots run, the rows would have been added, and deselected on their removal. So these IDs are
    /// deselected unless this update loads them.
    var skippedSelection: [Item.ID] = []

    @usableFromInline
    init(
        _ change: Change<Item>, keep: Item.ID? = nil, destination: Destination<Item.ID>? = nil, isAnimated: Bool = false
    ) {
        self.change = change
        self.keep = keep
        self.destination = destination
        self.isAnimated = isAnimated
    }

    /// The update's items if the update is a snapshot, and otherwise nil.
    var snapshot: [Item]? {
        switch change.edit {
        case .snapshot(let items), .sections(_, let items): items
        default: nil
        }
    }

    /// Whether the update sends the list somewhere.
    var asksForPlace: Bool {
        switch change {
        case .request, .restore: true
        default: destination != nil
        }
    }

    /// Whether the update asks for new columns with an animation, whatever the list's `animatesChanges`.
    var animatesLayout: Bool { if case .columns = change { isAnimated } else { false } }

    /// Whether this update delivers a page together with its items. It is false for an error, and for a page whose
    /// items the loader saved in the app's own store.
    var bringsPage: Bool {
        if case .paging(let message) = change, case .returned(_, .success(let page)) = message.event {
            page.items != nil
        } else {
            false
        }
    }

    /// Whether running only this update has the same result as running `earlier` and then this update.
    func overwrites(_ earlier: PendingUpdate) -> Bool {
        guard earlier.destination == nil else { return false }
        switch (earlier.change, change) {
        // The pair (`.sections`, then `.snapshot`) is left out on purpose. Applying sections also turns off any
        // `group(by:)` and a plain snapshot does not, so skipping the sections would change the result.
        case (.edit(.snapshot), .edit(.snapshot)), (.edit(.snapshot), .edit(.sections)),
            (.edit(.sections), .edit(.sections)):
            return true
        case (.edit(.update(let old)), .edit(.update(let new))):
            return old.count == 1 && new.count == 1 && old[0].id == new[0].id
        case (.filter(.some), .filter(.some)): return true
        default: return false
        }
    }
}

/// The updates that wait for the host, in order.
struct PendingUpdates<Item: Identifiable & Equatable> {
    private(set) var updates: [PendingUpdate<Item>] = []
    /// This is stored because every frame asks, and `updates.isEmpty` would fetch type metadata at run time.
    private(set) var isEmpty: Bool = true

    /// Queues `update`, and drops the last queued updates if it overwrites them. That keeps a stream of updates to a
    /// hidden list from piling up.
    mutating func append(_ update: PendingUpdate<Item>, unlistedSelection: () -> Set<Item.ID>) {
        var update = update
        // The app may have built a snapshot from `items`, which lacks the pages that are still queued. Run those pages
        // after the snapshot, so that it does not remove their rows.
        let pages = update.snapshot == nil ? [] : updates.filter(\.bringsPage)
        if !pages.isEmpty { updates.removeAll(where: \.bringsPage) }
        defer { if !pages.isEmpty { updates += pages } }
        while let last = updates.last, update.overwrites(last) {
            update.keep = update.keep ?? last.keep
            if last.staysAtEdge { update.staysAtEdge = true }
            if let items = last.snapshot, case let selected = unlistedSelection(), !selected.isEmpty {
                update.skippedSelection = Array(
                    selected.intersection(items.map(\.id) + last.skippedSelection + update.skippedSelection))
            }
            updates.removeLast()
        }
        updates.append(update)
        isEmpty = false
    }

    var hasSnapshot: Bool { updates.contains { $0.snapshot != nil } }

    /// Whether the row `id`, which is in the list now, will be gone once the queued updates have run.
    func removes(_ id: Item.ID) -> Bool {
        for update in updates.reversed() {
            if let items = update.snapshot { return !items.contains { $0.id == id } }
            switch update.change.edit {
            case .remove(let ids) where ids.contains(id): return true
            case .insert(let items, _), .receive(let items), .insertIntoSection(let items, _, _):
                if items.contains(where: { $0.id == id }) { return false }
            default: break
            }
        }
        return false
    }

    mutating func take() -> [PendingUpdate<Item>] {
        isEmpty = true
        defer { updates = [] }
        return updates
    }
}
