extension ListController {
    /// Shows items in sections. A section's value goes to the `.header` and `.footer` kinds of row.
    ///
    /// A row that moves to another section keeps its height and its selection, and an empty section stays. The other
    /// verbs put a row in the section of the row that follows it, or else in the last. It ends ``group(by:)``.
    ///
    /// - Complexity: O(n), plus O(log n) for each row that differs.
    @inlinable
    public final func apply<Section: Identifiable & Equatable>(
        sections: [(Section, [Item])], keeping keep: Item.ID? = nil,
        scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        stopGrouping()
        enqueue(
            PendingUpdate(overwriting: .allRows, keep: keep, destination: destination) { [store] in
                store.apply(sections.flatMap(\.1), outline: store.outline(of: sections))
            })
    }

    /// Makes a section of each run of items that give the same section ID, such as the messages of one day.
    ///
    /// From then on every verb, and paging, keeps the headers and footers in their places.
    public final func group<Section: Identifiable & Equatable>(by section: @escaping (Item) -> Section) {
        isGrouped = true
        enqueue(PendingUpdate { [store] in store.grouping = { Supplement(.header, section($0)) } })
        regroup()
    }

    @usableFromInline
    func stopGrouping() {
        guard isGrouped else { return }
        isGrouped = false
        pending.append(PendingUpdate { [store] in store.grouping = nil })
    }

    /// Works every header and footer out again, in a list whose sections come from its items.
    package func regroup() {
        enqueue(
            PendingUpdate { [store] in
                if store.grouping != nil { store.regroup() }
            })
    }
}
