/// An entry, and its index in some order.
package typealias Place = (index: Int, slot: Slot)

/// What a transaction did to the entries.
///
/// To replay the changes, take out the removed and moved entries by falling old index, put in the inserted and moved
/// entries by rising new index, and set the heights. Removed slots stay readable until the host has applied the
/// transaction.
package struct RowChanges {
    /// The removed entries, with their old indices.
    package var removed: [Place] = []
    /// The inserted entries, with their new indices.
    package var inserted: [Place] = []
    package var movedCount: Int = 0
    /// The entries, moved or not, whose height differs from the committed one. For a tile the height is its share of
    /// the content's length.
    package var resized: [(slot: Slot, height: Int)] = []
    /// Surviving entries whose views must be configured again.
    package var changed: [Slot] = []
    /// The slots to free once the host has applied the changes, including those of entries that were both inserted and
    /// removed in this transaction.
    var dead: [Slot] = []
    var order: OrderChange = OrderChange()

    package init() {}

    /// The moved entries, by rising new index. They are listed only on demand, since a new sort order moves every row, and
    /// most hosts then just show the new screen.
    package var moved: [(slot: Slot, oldIndex: Int, index: Int)] {
        guard movedCount > 0 else { return [] }
        let origins = Dictionary(uniqueKeysWithValues: order.departures.lazy.map { ($0.slot, $0.index) })
        return order.arrivals.compactMap { index, slot in origins[slot].map { (slot, $0, index) } }
    }

    /// The slots of the entries that were inserted or moved.
    package var arrivals: [Slot] { order.arrivals.map(\.slot) }
    package var changesOrder: Bool { order.size > 0 }
    package var changesGeometry: Bool { changesOrder || !resized.isEmpty }
}
