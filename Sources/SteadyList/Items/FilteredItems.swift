/// All the items of a filtered list, in order, each marked as shown or hidden. Every edit is O(log n).
struct FilteredItems<Item: Identifiable> {
    enum Entry {
        case item(Item)
        case header(SupplementaryContent)
    }

    let shows: (Item) -> Bool
    /// The entries in order, with height 1 for a shown item and 0 otherwise. The next shown item after an entry is then
    /// found by offset, in O(log n).
    private(set) var order: HeightIndex
    private(set) var entries: [Entry?] = []
    private(set) var places: [Item.ID: Int] = [:]
    /// The headers among the entries, with height 1 for a section that is shown.
    var headers: HeightIndex = HeightIndex()
    /// The place of the first header with each section ID.
    private(set) var headerPlaces: [AnyHashable: Int] = [:]
    var editedHeaders: Set<Int> = []
    private var freePlaces: [Int] = []
    /// The items that have been added, replaced or removed since `takeEditedIDs`, or nil if it has never been called.
    private var editedIDs: [Item.ID]?

    /// Filters a snapshot. Of items that share an ID the first is kept, and `repeated` is called for each of the
    /// others.
    init(_ snapshot: Snapshot<Item>, shows: @escaping (Item) -> Bool, repeated: (Item.ID) -> Void = { _ in }) {
        let (items, sections) = (snapshot.items, snapshot.sections ?? [])
        self.shows = shows
        order = HeightIndex()
        places.reserveCapacity(items.count)
        var rows: [(slot: Slot, height: Int)] = []
        var headerRows: [(slot: Slot, height: Int)] = []
        var rest = items[...]
        for section in sections.isEmpty ? [nil] : sections as [StatedSection?] {
            if let header = section?.header {
                let place = add(.header(header))
                rows.append((place, 0))
                headerRows.append((place, 0))
                if headerPlaces[header.id.section] == nil { headerPlaces[header.id.section] = place }
            }
            for item in rest.prefix(section?.count ?? items.count) {
                if contains(item.id) { repeated(item.id) } else { rows.append((add(.item(item)), shows(item) ? 1 : 0)) }
            }
            rest = rest.dropFirst(section?.count ?? 0)
        }
        order = HeightIndex(rows: rows)
        headers = HeightIndex(rows: headerRows)
    }

    var count: Int { places.count }
    /// Whether the app gave sections with `apply(sections:)`. Sections from `group(by:)` do not count.
    var hasSections: Bool { headers.count > 0 }
    var hasRepeatedSections: Bool { headerPlaces.count < headers.count }

    func contains(_ id: Item.ID) -> Bool { places[id] != nil }
    func isShown(_ id: Item.ID) -> Bool { places[id].map(order.height) == 1 }
    func item(_ id: Item.ID) -> Item? { places[id].flatMap(item(at:)) }

    /// Returns an item's index among all entries, counting headers and hidden items.
    func index(of id: Item.ID) -> Int? { places[id].map { order.place(of: $0).index } }

    /// Returns the nearest item above or below `id`. If `id` is nil, returns the first item in that direction.
    func item(beside id: Item.ID?, below: Bool) -> Item? {
        let place = id.flatMap { places[$0] }
        guard id == nil || place != nil else { return nil }
        return order.slot(beside: place, below: below).flatMap {
            item(at: $0) ?? order.neighbour(of: $0, below: below, outside: headers).flatMap(item(at:))
        }
    }

    func nextShown(after id: Item.ID) -> Item.ID? {
        guard let place = places[id].map(order.place) else { return nil }
        return order.slot(atOffset: place.top + place.height).flatMap(item(at:))?.id
    }

    /// All items and sections, in O(n).
    var snapshot: Snapshot<Item> { snapshot(onlyShown: false) { _ in true } }

    /// The shown items, in O(n). A section whose items are all hidden is left out, unless `isKept` is true of its ID.
    func shownSnapshot(keeping isKept: (AnyHashable) -> Bool) -> Snapshot<Item> {
        snapshot(onlyShown: true, keeping: isKept)
    }

    private func snapshot(onlyShown: Bool, keeping isKept: (AnyHashable) -> Bool) -> Snapshot<Item> {
        var items: [Item] = []
        var sections: [(header: SupplementaryContent, count: Int, hasHidden: Bool)] = []
        order.visitRows { place, height in
            switch entries[place] {
            case .header(let header): sections.append((header, 0, false))
            case .item(let item) where height == 1 || !onlyShown:
                items.append(item)
                if hasSections { sections[sections.count - 1].count += 1 }
            default: if hasSections { sections[sections.count - 1].hasHidden = true }
            }
        }
        let left: [StatedSection] = sections.filter { $0.count > 0 || !$0.hasHidden || isKept($0.header.id.section) }
            .map { ($0.header, $0.count) }
        return Snapshot(items: items, sections: hasSections ? left : nil)
    }

    /// Inserts an item at `index`, or at the bottom if `index` is nil.
    mutating func insert(_ item: Item, at index: Int?) {
        let place = add(.item(item))
        order.insert(place, height: shows(item) ? 1 : 0, at: index ?? order.count)
        noteEdit(at: place)
        editedIDs?.append(item.id)
    }

    /// Replaces the item `id`. The new item may have a different ID, provided that no other item has that ID.
    mutating func replace(_ id: Item.ID, with item: Item) {
        guard let place = places.removeValue(forKey: id) else { return }
        entries[place] = .item(item)
        places[item.id] = place
        order.setHeight(shows(item) ? 1 : 0, of: place)
        noteEdit(at: place)
        editedIDs? += [id, item.id]
    }

    mutating func remove(_ id: Item.ID) {
        guard let place = places.removeValue(forKey: id) else { return }
        noteEdit(at: place)
        editedIDs?.append(id)
        order.remove(place)
        entries[place] = nil
        freePlaces.append(place)
    }

    /// Returns the items that may have been shown or hidden since the last call, or nil for all items.
    mutating func takeEditedIDs() -> [Item.ID]? {
        exchange(&editedIDs, with: [])
    }

    func item(at place: Int) -> Item? {
        if case .item(let item) = entries[place] { item } else { nil }
    }

    private mutating func add(_ entry: Entry) -> Int {
        let place = freePlaces.popLast() ?? entries.count
        if place == entries.count { entries.append(entry) } else { entries[place] = entry }
        if case .item(let item) = entry { places[item.id] = place }
        return place
    }
}
