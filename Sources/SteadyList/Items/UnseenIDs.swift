/// The IDs of the unseen items, with those that a filter hides kept apart, so that counting the rest takes no time.
struct UnseenIDs<ID: Hashable> {
    private(set) var counted: Set<ID> = []
    private(set) var hidden: Set<ID> = []
    /// The IDs that were added since the last `recheck`, and are in `counted` until then.
    private var unchecked: [ID] = []

    var count: Int { counted.count + hidden.count }
    var isEmpty: Bool { count == 0 }
    var all: [ID] { Array(counted) + hidden }

    func contains(_ id: ID) -> Bool { counted.contains(id) || hidden.contains(id) }

    mutating func insert(_ id: ID) {
        hidden.remove(id)
        counted.insert(id)
        unchecked.append(id)
    }

    @discardableResult
    mutating func remove(_ id: ID) -> Bool { (counted.remove(id) ?? hidden.remove(id)) != nil }

    mutating func remove(contentsOf ids: some Sequence<ID>) {
        for id in ids { remove(id) }
        // A walk over a set takes time by its capacity, which removals do not give back.
        if counted.isEmpty { counted = [] }
    }

    mutating func showAll() {
        unchecked = []
        if !hidden.isEmpty { counted.formUnion(exchange(&hidden, with: [])) }
    }

    /// Puts the new IDs, and those in `changed`, into the right one of the two sets. A nil `changed` stands for all IDs.
    mutating func recheck(changed: [ID]?, isHidden: (ID) -> Bool) {
        defer { unchecked = [] }
        for id in changed.map({ $0 + unchecked }) ?? all where remove(id) {
            if isHidden(id) { hidden.insert(id) } else { counted.insert(id) }
        }
    }
}
