/// What lies between one end of the loaded rows and that end of the server's list.
enum Gap {
    /// No rows are missing, so a live row is inserted at once.
    case none
    /// No rows are known to be missing, but a page that will replace all rows is loading. A live row that arrives now
    /// is shown, and also remembered, since that page may lack it.
    case replacing
    /// Rows may be missing, because a reload has failed or the first page has not come.
    case unknown
    /// Unloaded pages lie beyond this end.
    case pages
}

/// The live rows that cannot be shown in their places yet, and what is known about each place.
///
/// Every array in this type is ordered towards the list's edge, from old to new, so that feeds and chats share one set
/// of rules.
struct HeldRows<Item: Identifiable> {
    typealias ID = Item.ID

    /// Live rows that belong next to each other.
    struct Run {
        var ids: [ID] = []
        /// The row from a page that lies just on the far side of the run, if known.
        var previous: ID?
        /// The row from a page that lies just on the near side of the run, if known.
        var next: ID?
        /// The side of the loaded rows on which the run lies, as far as that is known.
        var side: ListEdge
        /// Whether the place of these rows has become uncertain, through a reload or because the app removed the rows
        /// on both sides. If the app calls `update` for one of them, that row is shown at the edge.
        var isHiddenByReload: Bool = false
    }

    /// Where a run goes among the rows from pages.
    enum Spot: Hashable {
        case after(ID)
        case before(ID)
        case end(ListEdge)
    }

    let edge: ListEdge
    /// The items that are held back. An ID in `waiting` or `local` with no item here is currently in the list.
    var items: [ID: Item] = [:]
    /// For each end, the live rows that go there once paging has loaded the last page on that side.
    var waiting: Sides<Run> = Sides { Run(side: $0) }
    /// The runs that go beside a row from a page, once that row is loaded.
    var awaitingNeighbour: [Run] = []
    /// The rows for which the app's `isLocal` is true. They stay at the edge, beyond all other rows.
    var local: [ID] = []
    /// The live rows that arrived while a page was loading. The server may have built that page before they existed.
    var newerThanRequests: Set<ID> = []
    /// For each end, whether the oldest rows of `waiting` were discarded. If so, the remaining rows may not adjoin the
    /// last page.
    var hasLostRows: Sides<Bool> = Sides { _ in false }

    init(edge: ListEdge) {
        self.edge = edge
    }

    /// Returns the IDs of all the live rows that belong beyond one end of the loaded rows.
    func ids(at side: ListEdge) -> [ID] {
        let between = awaitingNeighbour.filter { $0.side == side }.flatMap(\.ids)
        return side == edge ? between + waiting[side].ids + local : waiting[side].ids + between
    }

    mutating func remove(_ ids: Set<ID>) {
        for id in ids { items[id] = nil }
        local.removeAll(where: ids.contains)
        guard ids.count == 1, let id = ids.first else { return changeRuns { $0.ids.removeAll(where: ids.contains) } }
        replace(id, with: nil)
    }

    /// Gives each group of held rows new neighbours, if the app has deleted the rows that it was to go between. A group
    /// that is left with no neighbour is marked as having an uncertain place, as after a reload.
    ///
    /// - Parameter heir: Returns the nearest surviving row from a deleted row towards an end, if one is known.
    mutating func replaceNeighbours(_ deleted: Set<ID>, by heir: (ID, ListEdge) -> ID?) {
        let edge = edge
        changeRuns { run in
            if let id = run.previous, deleted.contains(id) { run.previous = heir(id, edge.opposite) }
            if let id = run.next, deleted.contains(id) { run.next = heir(id, edge) }
            if run.previous == nil, run.next == nil { run.isHiddenByReload = true }
        }
    }

    mutating func rename(_ old: ID, to new: ID, isLive: Bool) {
        func renamed(_ id: ID) -> ID { id == old ? new : id }
        items[new] = items.removeValue(forKey: old)
        local = local.map(renamed)
        newerThanRequests.remove(old)
        if isLive { replace(old, with: new) }
        changeRuns { run in
            run.previous = run.previous.map(renamed)
            run.next = run.next.map(renamed)
        }
    }

    /// Inserts `ids` into the run that contains `other`, directly above `other` in screen order.
    mutating func insert(_ ids: [ID], above other: ID) {
        let offset = edge == .top ? 1 : 0
        changeRuns { run in
            if let index = run.ids.firstIndex(of: other) { run.ids.insert(contentsOf: ids, at: index + offset) }
        }
    }

    /// Stops holding the rows that a page has brought. `range` has those rows and their neighbours, in the server's
    /// order. If held rows a, b, c, d belong together and `range` has b, c, then a now waits to go before b, and d
    /// after c.
    ///
    /// - Parameter side: The end of the loaded rows at which `range` was added, or nil if `range` replaces them all.
    mutating func confirm(_ range: [ID], addedAt side: ListEdge?, reachesEdge: Bool) {
        let places = Dictionary(zip(range, 0...)) { first, _ in first }
        let newest = reachesEdge ? range.last : nil
        awaitingNeighbour = awaitingNeighbour.flatMap {
            pieces(of: $0, in: range, places: places, newest: newest, keeping: [])
        }
        // Leave alone the live rows that wait at the end opposite the one where the page was added. If a page of old
        // rows contains one that waits at the edge, that row was only an edit of an old item. It says nothing about
        // where the rows that wait with it belong.
        for end in ListEdge.both where side != end.opposite {
            var parts = pieces(
                of: waiting[end], in: range, places: places, newest: newest,
                keeping: end == edge ? newerThanRequests : [])
            waiting[end] = end == edge ? parts.removeLast() : parts.removeFirst()
            awaitingNeighbour += parts
            if !parts.isEmpty { hasLostRows[end] = false }
        }
        remove(Set(range))
    }

    func isHiddenByReload(_ id: ID) -> Bool {
        awaitingNeighbour.contains { $0.isHiddenByReload && $0.ids.contains(id) }
    }

    /// Forgets where a live row lay, so that it is shown as the newest row once the page at the edge is loaded.
    mutating func moveToEdge(_ id: ID) {
        replace(id, with: nil)
        waiting[edge].ids.append(id)
    }

    /// Removes and returns the groups of held rows whose neighbouring row is now in `loaded`, each with where to insert
    /// it. `outermost` has the first and last rows from pages.
    mutating func takeRunsWithNeighbour(among loaded: Set<ID>, outermost: Sides<ID?>, gaps: Sides<Gap>) -> [(
        spot: Spot, ids: [ID]
    )] {
        // Held rows that belong just beyond the outermost loaded row stay held while unloaded pages remain there. The
        // next page may contain these rows, or others that go between them.
        func isInside(_ id: ID, towards side: ListEdge) -> Bool { id != outermost[side] || gaps[side] != .pages }
        var taken: [(spot: Spot, ids: [ID])] = []
        awaitingNeighbour = awaitingNeighbour.compactMap { run in
            var run = run
            if let previous = run.previous, loaded.contains(previous) {
                run.side = edge
                guard isInside(previous, towards: edge) else { return run }
                taken.append((.after(previous), run.ids))
            } else if let next = run.next, loaded.contains(next) {
                run.side = edge.opposite
                // Only the row on the near side of these rows is loaded. After a reload that is not enough, since rows
                // that the list missed may lie in between. Wait for the row on the far side, if it is known.
                guard isInside(next, towards: edge.opposite), run.previous == nil || !run.isHiddenByReload else {
                    return run
                }
                taken.append((.before(next), run.ids))
            } else {
                if gaps[run.side] != .pages, gaps[run.side.opposite] == .pages { run.side = run.side.opposite }
                return run
            }
            return nil
        }
        return taken
    }

    /// Splits a group of held rows where a page (`range`) contains some of them. If the group is a, b, c, d and the
    /// page has b, c, the pieces are a, with b as its neighbour, and d, with c.
    ///
    /// A row from `receive` may be an edit of an old item, whose position says nothing about the rest of the group. So
    /// a row splits the group only if its position in the page agrees with the group's neighbours or other rows.
    ///
    /// - Parameters:
    ///   - newest: The server's newest row, if `range` has it. A live row that arrived earlier cannot lie beyond this
    ///     row.
    ///   - newer: The rows that may be newer than all of `range`. They go into the last piece.
    private func pieces(of run: Run, in range: [ID], places: [ID: Int], newest: ID?, keeping newer: Set<ID>) -> [Run] {
        guard run.ids.contains(where: { places[$0] != nil }) else { return [run] }
        let members = Set(run.ids)
        let (low, high) = (run.previous.flatMap { places[$0] }, run.next.flatMap { places[$0] })
        func isInSequence(_ place: Int) -> Bool {
            guard low == nil, high == nil else { return place > low ?? -1 && place < high ?? .max }
            return range[place] == newest
                || [place - 1, place + 1].contains { range.indices.contains($0) && members.contains(range[$0]) }
        }
        // Rows that arrived while the page was loading (`newer`) normally count as newer than the page's rows
        // (`range`). But if the run is a, b, c, d and the page begins with c, d, then a and b are older.
        let start = range.prefix(2).allSatisfy(members.contains) ? run.ids.firstIndex(of: range[0]) ?? 0 : 0
        let staying = Set(run.ids[start...].filter(newer.contains))
        var (pieces, piece) = ([Run](), run)
        piece.ids = []
        for id in run.ids {
            guard let place = places[id] else {
                piece.ids.append(id)
                continue
            }
            guard isInSequence(place) else { continue }
            var closed = piece
            closed.ids.removeAll(where: staying.contains)
            closed.next = id
            if let previous = closed.previous.flatMap({ places[$0] }), previous > place { closed.previous = nil }
            pieces.append(closed)
            piece.ids.removeAll { !staying.contains($0) }
            piece.previous = id
        }
        return pieces + [piece]
    }

    /// Renames or removes one live row. Each run is searched from its newest row, since apps mostly edit those.
    private mutating func replace(_ id: ID, with new: ID?) {
        changeRuns { run in
            guard let index = run.ids.lastIndex(of: id) else { return }
            if let new { run.ids[index] = new } else { run.ids.remove(at: index) }
        }
    }

    private mutating func changeRuns(_ change: (inout Run) -> Void) {
        change(&waiting.top)
        change(&waiting.bottom)
        for index in awaitingNeighbour.indices { change(&awaitingNeighbour[index]) }
        awaitingNeighbour.removeAll(where: \.ids.isEmpty)
    }
}
