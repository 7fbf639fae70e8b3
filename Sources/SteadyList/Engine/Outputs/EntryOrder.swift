/// A read-only view of the entries' order, with the edits of the open transaction. It knows no heights.
///
/// The *body* is all entries but the margins, status rows and spacer at the list's ends.
@usableFromInline
struct EntryOrder {
    private let rows: RowTable

    init(rows: RowTable) {
        self.rows = rows
    }

    @usableFromInline var bodyCount: Int { rows.bodyCount }
    /// Whether the list has a row that it may choose to keep still on screen. Headers, status rows and items that the
    /// app has ruled out do not count.
    var hasAnchorableRow: Bool { rows.anchorCount > 0 }

    @usableFromInline
    func contains(_ slot: Slot) -> Bool { rows.isListed(slot) }
    func isItem(_ slot: Slot) -> Bool { rows.isItem(slot) }
    func isHeader(_ slot: Slot) -> Bool { rows.isHeader(slot) }
    func isPlaceholder(_ slot: Slot) -> Bool { rows.isPlaceholder(slot) }
    func isFiller(_ slot: Slot) -> Bool { rows.isFiller(slot) }
    func kind(of slot: Slot) -> Int { rows.kind(of: slot) }
    func role(of slot: Slot) -> Role? { rows.role(of: slot) }
    func slot(withRole role: Role) -> Slot? { rows.slot(withRole: role) }

    @usableFromInline
    func bodyIndex(of slot: Slot) -> Int { rows.bodyIndex(of: slot) }
    /// The entry at `index`, counting only items, headers and footers. An index just outside their range, such as -1,
    /// gives the margin, status row or spacer there, if any.
    func slot(atBodyIndex index: Int) -> Slot? { rows.index.slot(at: rows.bodyStart + index) }
    /// The slots of all items, headers and footers, from the top down, in O(n).
    @usableFromInline
    func bodySlots() -> [Slot] { rows.bodySlots() }

    /// The entry just below or above `slot`. If `slot` is nil, returns the first entry in that direction: the top one
    /// if `below`, and otherwise the bottom one.
    func slot(beside slot: Slot?, below: Bool) -> Slot? { rows.index.slot(beside: slot, below: below) }

    /// The same for items and placeholders alone.
    func item(beside slot: Slot?, below: Bool) -> Slot? { rows.item(beside: slot, below: below) }

    /// The headers and footers, and any fillers or failed sections' status rows among them, from the top down.
    func nonItemsOfBody() -> [Slot] {
        var slots: [Slot] = []
        slots.reserveCapacity(rows.nonItems.count)
        rows.nonItems.visitRows { slot, _ in slots.append(slot) }
        slots.removeLast(rows.roles.count - rows.bodyStart)
        slots.removeFirst(rows.bodyStart)
        return slots
    }

    /// The header of the section that an entry is in. A header is in its own section.
    func header(of slot: Slot) -> Slot? { rows.header(of: slot) }
    func entry(afterSection header: Slot) -> Slot? { rows.entry(afterSection: header) }

    /// A marker of how far the open transaction's edits have got, to pass to `newSlots(since:)` later.
    var editMark: Int { rows.journal.touched.count }
    func newSlots(since mark: Int) -> [Slot] { rows.newSlots(since: mark) }

    /// Whether one pass over all entries is cheaper than `count` separate look-ups.
    func isBulk(_ count: Int) -> Bool { rows.isBulk(count) }

    /// The slot that `Engine.allocateSlot` will return after `count` other allocations. A loop can thus use its slots
    /// first, and allocate them all at its end.
    @usableFromInline
    func upcomingSlot(_ count: Int) -> Slot { rows.upcomingSlot(count) }
}
