extension ListController {
    /// Shows items in sections. A section's value goes to the `.header` and `.footer` kinds of row.
    ///
    /// A row that moves to another section keeps its height and its selection, and an empty section stays. The other
    /// methods put a row in the section of the row that follows it, or else in the last section. Calling this method
    /// ends ``group(by:)``.
    ///
    /// - Complexity: O(n), plus O(log n) for each row that differs.
    @inlinable
    public final func apply<Section: Identifiable & Equatable>(
        sections: [(Section, [Item])], keeping keep: Item.ID? = nil,
        scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        let headers = sections.map { (header: SupplementaryContent(.header, $0.0), count: $0.1.count) }
        enqueueSpecialised(
            PendingUpdate(.edit(.sections(headers, items: sections.flatMap(\.1))), keep: keep, destination: destination)
        )
    }

    /// Makes a section of each run of items that give the same section ID, such as the messages of one day.
    ///
    /// From then on, the list keeps the headers and footers in their places through every edit and every page.
    @inlinable
    public final func group<Section: Identifiable & Equatable>(by section: @escaping (Item) -> Section) {
        enqueueSpecialised(PendingUpdate(.edit(.group(by: Grouping(by: section)))))
    }

    /// Adds items at the top or the bottom of a section, which may be empty. An unknown section means the end of the
    /// list.
    ///
    /// - Complexity: O(log n) a row.
    @inlinable
    public final func insert(
        _ items: [Item], intoSection section: some Hashable, at end: ListEdge = .bottom, keeping keep: Item.ID? = nil,
        scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        enqueueSpecialised(
            PendingUpdate(
                .edit(.insertIntoSection(items, section: section, at: end)), keep: keep, destination: destination))
    }

    /// Returns the ID of the section that a row is in, for example after the user has dragged the row there.
    public final func sectionID(of id: Item.ID) -> AnyHashable? {
        link.flush()
        return store.slot(of: id).flatMap(store.order.header).flatMap(link.content.sectionID)
    }

    /// Gives one section columns of its own. Pass nil to use the list's ``columns`` again. The section need not exist
    /// yet.
    public final func setColumns(_ columns: Columns?, forSection section: some Hashable) {
        enqueue(PendingUpdate(.columns(columns, section: section)))
    }

    /// Goes to a section's header, which stays there through changes and rotation until the user scrolls.
    public final func scroll(
        toSection section: some Hashable, at alignment: RowAlignment = .top, animated: Bool = false
    ) {
        scroll(to: Destination.section(SectionKey(id: section), at: alignment), animated: animated)
    }

    /// Applies `changes` as one update, and keeps a section's header still if it is visible, as `keeping:` does for a
    /// row.
    ///
    /// Use this method to open or close a section in an outline.
    public final func keepingHeader(ofSection section: some Hashable, _ changes: () -> Void) {
        link.deferringUpdates {
            enqueue(PendingUpdate(.keepSection(section)))
            changes()
        }
    }
}
