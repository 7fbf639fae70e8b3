// The sections of a filtered list, if the app gave any with `apply(sections:)`. A section is shown unless it is
// loaded, has items, and the filter hides them all.
extension FilteredItems {
    /// A section that an edit has brought into the list or taken out of it.
    struct SectionChange {
        var header: SupplementaryContent
        var isShown: Bool
        /// The ID of the next section that the list has, above which a section that comes belongs.
        var next: AnyHashable?
    }

    /// The IDs of the sections whose items have been edited since the last `takeSectionChanges`.
    var editedSectionIDs: [AnyHashable] { editedHeaders.compactMap { header(at: $0)?.id.section } }

    func sectionID(of id: Item.ID) -> AnyHashable? {
        places[id].flatMap(headerPlace(of:)).flatMap(header(at:))?.id.section
    }

    /// Returns the index at which to insert a row at one end of a section, or nil for an unknown section.
    func index(at end: ListEdge, ofSection id: AnyHashable) -> Int? {
        headerPlaces[id].map { end == .top ? order.place(of: $0).index + 1 : self.end(ofSection: $0).index }
    }

    /// A section's items, shown or hidden, from the top down.
    func items(inSection id: AnyHashable) -> some Sequence<Item> {
        sequence(state: headerPlaces[id]) { place in
            place = place.flatMap { order.neighbour(of: $0, below: true) }
            return place.flatMap(item(at:))
        }
    }

    /// Returns the sections that have come or gone since the last call. The caller must carry the changes out in order.
    mutating func takeSectionChanges() -> [SectionChange] {
        defer { editedHeaders = [] }
        var changes: [SectionChange] = []
        for place in editedHeaders {
            let (start, end) = (order.place(of: place), end(ofSection: place))
            let height = end.top > start.top || end.index == start.index + 1 ? 1 : 0
            guard headers.setHeight(height, of: place) != height, let header = header(at: place) else { continue }
            let next = headers.slot(atOffset: headers.place(of: place).top + height).flatMap(self.header(at:))
            changes.append(SectionChange(header: header, isShown: height == 1, next: next?.id.section))
        }
        return changes
    }

    /// Records which sections a snapshot has put in the list.
    mutating func noteShownSections(_ ids: Set<AnyHashable>) {
        editedHeaders = []
        for (id, place) in headerPlaces { headers.setHeight(ids.contains(id) ? 1 : 0, of: place) }
    }

    mutating func noteEdit(at place: Int) {
        if let header = headerPlace(of: place) { editedHeaders.insert(header) }
    }

    private func headerPlace(of place: Int) -> Int? {
        hasSections ? headers.slot(at: order.count(of: headers, through: place) - 1) : nil
    }

    /// How many entries, and how many shown items, lie above the end of a section.
    private func end(ofSection header: Int) -> (index: Int, top: Int) {
        guard let next = headers.neighbour(of: header, below: true).map(order.place) else {
            return (order.count, order.totalHeight)
        }
        return (next.index, next.top)
    }

    private func header(at place: Int) -> SupplementaryContent? {
        if case .header(let header) = entries[place] { header } else { nil }
    }
}
