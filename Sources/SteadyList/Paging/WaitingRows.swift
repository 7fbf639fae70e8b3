/// The live rows for one end of the list, while a gap or a page that replaces all rows keeps them from their place.
struct WaitingRows<Item: Identifiable> {
    /// The newest that are kept. Older ones are on the server's pages long before the reader gets there.
    static var limit: Int { 1_000 }

    /// From the loaded rows outward. One that `isShown` is in the list too, and is kept in case a new page lacks it.
    private var rows: [(item: Item, isShown: Bool)] = []
    /// The oldest have been given up, so the rest do not adjoin the last page unless that has one of them.
    private var hasLostSome: Bool = false

    var isEmpty: Bool { rows.isEmpty }

    func contains(_ id: Item.ID) -> Bool { rows.contains { $0.item.id == id } }

    /// `items` run outward.
    mutating func add(_ items: [Item], isShown: Bool) {
        update(items)
        let old = Set(rows.map(\.item.id))
        var (known, new) = (old, [(item: Item, isShown: Bool)]())
        for item in items {
            if known.insert(item.id).inserted {
                new.append((item, isShown))
            } else if !new.isEmpty, old.contains(item.id), let place = rows.firstIndex(where: { $0.item.id == item.id })
            {
                // A snapshot can bring rows that lie before those which wait already.
                rows.insert(contentsOf: new, at: place)
                new = []
            }
        }
        rows += new
        guard rows.count > Self.limit else { return }
        rows.removeFirst(rows.count - Self.limit)
        hasLostSome = true
    }

    mutating func update(_ items: [Item]) {
        guard !rows.isEmpty else { return }
        let byID = Dictionary(items.map { ($0.id, $0) }) { first, _ in first }
        rows = rows.map { (byID[$0.item.id] ?? $0.item, $0.isShown) }
    }

    mutating func rename(_ id: Item.ID, to item: Item) {
        guard contains(id) else { return }
        rows.removeAll { $0.item.id == item.id && item.id != id }
        rows = rows.map { ($0.item.id == id ? item : $0.item, $0.isShown) }
    }

    mutating func remove(_ ids: Set<Item.ID>) {
        rows.removeAll { ids.contains($0.item.id) }
    }

    /// A snapshot has removed some that were shown. Those before its `innermost` row are only cut off, and stay.
    mutating func dropThoseLeftOut(of isLoaded: (Item.ID) -> Bool, from innermost: Item.ID?) {
        let start = rows.firstIndex { $0.item.id == innermost } ?? 0
        rows = rows[..<start] + rows[start...].filter { !$0.isShown || isLoaded($0.item.id) }
    }

    /// A snapshot has had its say on them, so they go in only if a page replaces that.
    mutating func keepOnlyForNextPage() {
        rows = rows.map { ($0.item, true) }
    }

    /// A page has replaced the rows among which some were shown.
    mutating func hideAll() {
        rows = rows.map { ($0.item, false) }
    }

    /// Once a page has brought one of them, the pages have or will have all that came before it, each in its place.
    mutating func dropThoseOvertaken(by isLoaded: (Item.ID) -> Bool) {
        guard let last = rows.lastIndex(where: { !$0.isShown && isLoaded($0.item.id) }) else { return }
        rows.removeFirst(last + 1)
        hasLostSome = false
    }

    /// The gap has closed. Returns those to add, outward, or nil if there may be others before them.
    mutating func release() -> [Item]? {
        defer { self = WaitingRows() }
        return hasLostSome && !rows.contains(where: \.isShown) ? nil : rows.filter { !$0.isShown }.map(\.item)
    }
}
