// Applies the pager's changes to the store without losing a live row, and puts each held row back in its place.
extension LiveRows {
    /// Inserts part of a page above `id`, a row from an earlier page, or at the bottom if `id` is nil. `whole` has the
    /// IDs of the entire page.
    ///
    /// - Returns: The live rows in this part that had to move, or that were held back until now.
    func insertPage(_ page: [Item], of whole: Set<ID>, before id: ID?, at side: ListEdge, reachesEdge: Bool) -> [ID] {
        guard !state.ids.isEmpty else {
            store.insert(page, before: id)
            return []
        }
        let paged = PagedRows(live: self)
        let above = id.map { paged.id(beside: $0, towards: .top) } ?? paged.item(at: .bottom)?.id
        var (previous, next) = edge == .top ? (id, above) : (above, id)
        let ids = towardsEdge(page.map(\.id))
        // Suppose a chat ends with A, B and the live row x, and the page has A, N, x. The page skips B, so the server
        // has deleted B. Put N beyond B, next to x, rather than between A and B.
        if let skipped = next, !whole.contains(skipped), previous == ids.first,
            PageMerge<Item>.isNear(edge, skipped, in: paged),
            ids.contains(where: { isLive($0) && store.contains($0) && store.rank(of: $0) > store.rank(of: skipped) })
        {
            previous = paged.item(at: edge)?.id
            next = nil
        }
        let held = ids.filter(isHeld)
        let moved = place(towardsEdge(page), after: previous, before: next, prefersFarEnd: true)
        let range = [previous].filter { $0 != ids.first } + ids + [next].filter { $0 != ids.last }
        confirm(range.compactMap(\.self), addedAt: side, reachesEdge: reachesEdge)
        return held + moved
    }

    /// Unloads rows at one end to stay within the limit on loaded items. `ids` run from the innermost outward. Live
    /// rows that the server may lack are held back instead, since no page could bring them again.
    func unload(_ ids: [ID], at side: ListEdge) {
        // The next request will continue from the last row that stays, so that row must not count as live. The pager
        // has chosen a row that the server has.
        forget([ids.first.flatMap { store.id(beside: $0, towards: side.opposite) }].compactMap(\.self))
        hold(side == edge ? ids : ids.reversed(), at: side)
        store.unload(ids)
    }

    /// Replaces all rows in one snapshot, so that the live rows which stay keep their views.
    func replaceAll(with replacement: Replacement<Item>, gaps: Sides<Gap>) {
        hold(store.item(at: edge.opposite).map { Array(store.ids(from: $0.id, towards: edge)) } ?? [], at: edge)
        let (page, newest) = (towardsEdge(replacement.items), towardsEdge(replacement.unusedEdgeRows))
        // Separate the live rows from before the reload first. `confirm` places waiting rows by those among them that a
        // page contains, and a row that arrived during the reload says nothing about where older ones go.
        hideRowsOlderThanReload(mayHaveMissedPages: replacement.mayHaveMissedPages)
        confirm(newest, addedAt: nil, reachesEdge: true)
        confirm(page.map(\.id), addedAt: nil, reachesEdge: gaps[edge] != .pages)
        if let last = newest.last { state.held.waiting[edge].previous = last }
        state.gaps = gaps

        let outermost = Sides { ($0 == edge ? page.last : page.first)?.id }
        var runs = state.held.takeRunsWithNeighbour(among: Set(page.map(\.id)), outermost: outermost, gaps: gaps)
        for id in state.held.awaitingNeighbour.filter(\.isHiddenByReload).flatMap(\.ids)
        where state.exemptFromHiding.contains(id) {
            state.held.moveToEdge(id)
        }
        if state.olderThanReload.take() != nil { state.exemptFromHiding = [] }
        runs += ListEdge.both.map { (.end($0), takeWaiting(at: $0)) }
        if gaps[edge] != .pages { runs.append((.end(edge), state.held.local)) }

        var spots: [HeldRows<Item>.Spot: [ID]] = [:]
        for run in runs { spots[run.spot, default: []] += run.ids }
        var all = takeItems(spots[.end(edge.opposite)])
        for item in page { all += takeItems(spots[.before(item.id)]) + [item] + takeItems(spots[.after(item.id)]) }
        store.replaceAll(withPage: towardsEdge(all + takeItems(spots[.end(edge)])))
    }

    /// Returns the IDs to request `.around`, in order, to bring the row `id` into the list. A nil element stands for
    /// the page at the edge.
    func pagesToFind(_ id: ID) -> [ID?] {
        guard isHeld(id) else { return [id] }
        guard !staysAtEdge(id) else { return [nil] }
        // The server may not have a held row, so first try the page that the row belongs beside.
        guard let run = state.held.awaitingNeighbour.first(where: { $0.ids.contains(id) }) else {
            return state.held.waiting[edge].ids.contains(id)
                ? [nil, id] : [state.held.waiting[edge.opposite].next, id].compactMap(\.self)
        }
        return [run.previous ?? run.next, id].compactMap(\.self)
    }

    /// Prepares the waiting live rows for a reload. Those that the server has are discarded, since pages will bring
    /// them. The rest of those at the edge are recorded as older than the reload: the app may have missed newer rows,
    /// so they may belong far from the edge.
    func reloadWillBegin() {
        for side in ListEdge.both {
            forget(state.held.waiting[side].ids.filter { isHeld($0) && !mayBeOnlyCopy($0) })
            state.held.hasLostRows[side] = false
        }
        if state.held.waiting[edge].previous != nil { state.exemptFromHiding = [] }
        let older = state.held.waiting[edge].ids.filter { isHeld($0) || state.exemptFromHiding.contains($0) }
        state.held.waiting[edge].ids = older
        state.held.newerThanRequests = []
        if older.isEmpty { state.held.waiting[edge].previous = nil }
        state.olderThanReload = Set(older)
    }

    /// Inserts into the store the held rows that now have a place.
    ///
    /// - Parameter isThorough: Whether to also check the rows that wait for a particular neighbour, or for a page that
    ///   replaces all rows. Otherwise the only check is whether an end has no more rows missing.
    func releaseHeldRows(gaps: Sides<Gap>, isThorough: Bool) {
        state.gaps = gaps
        if isThorough, !state.held.awaitingNeighbour.isEmpty {
            let paged = PagedRows(live: self)
            let outermost = Sides { paged.item(at: $0)?.id }
            let neighbours = Set(
                state.held.awaitingNeighbour.flatMap { [$0.previous, $0.next] }.compactMap(\.self).filter(
                    paged.contains))
            for (spot, ids) in state.held.takeRunsWithNeighbour(among: neighbours, outermost: outermost, gaps: gaps) {
                switch spot {
                case .after(let id): list(ids, before: paged.id(beside: id, towards: edge) ?? firstLocalRow)
                case .before(let id): list(ids, before: id)
                case .end: break
                }
            }
        }
        for side in ListEdge.both {
            // While a page that replaces all rows is loading, show the live rows that wait at this end. Leave them in
            // `waiting` too, so that they can be put back if that page lacks them.
            let ids = gaps[side] == .replacing && isThorough ? state.held.waiting[side].ids : takeWaiting(at: side)
            guard ids.contains(where: isHeld) else { continue }
            let items = ids.compactMap(item)
            for id in ids { state.held.items[id] = nil }
            let end = PagedRows(live: self).item(at: side)?.id
            _ = place(
                items, after: side == edge ? end : nil, before: side == edge ? nil : end, prefersFarEnd: side != edge)
        }
        if gaps[edge] != .pages { list(state.held.local, before: nil) }
    }

    /// Returns true, once, when paging reaches an end at which waiting rows were discarded. The pager must then request
    /// that end again to get those rows.
    func takeLoss(at side: ListEdge, gap: Gap) -> Bool {
        guard gap == .none, state.held.hasLostRows[side] else { return false }
        state.held.hasLostRows[side] = false
        return true
    }

    private func takeWaiting(at side: ListEdge) -> [ID] {
        guard state.gaps[side] == .none, !state.held.hasLostRows[side] else { return [] }
        let ids = state.held.waiting[side].ids
        state.held.waiting[side] = HeldRows.Run(side: side)
        state.exemptFromHiding.subtract(ids)
        return ids
    }

    /// Keeps hidden the live rows that were waiting to be shown at the edge before a reload, until a page shows their
    /// place. The server may have gained many rows since they arrived, so they may belong on an unloaded page.
    ///
    /// They still go to the edge only if the row that they followed is unknown, and the reload fetched every new row.
    private func hideRowsOlderThanReload(mayHaveMissedPages: Bool) {
        var run = state.held.waiting[edge]
        guard let older = state.olderThanReload, run.previous != nil || mayHaveMissedPages else { return }
        run.ids = run.ids.filter(older.contains)
        run.isHiddenByReload = true
        state.held.waiting[edge].ids.removeAll(where: older.contains)
        state.held.waiting[edge].previous = nil
        if !run.ids.isEmpty { state.held.awaitingNeighbour.append(run) }
    }

    /// Stops treating the rows of `range` as live, since a page has shown their place in the server's order.
    private func confirm(_ range: [ID], addedAt side: ListEdge?, reachesEdge: Bool) {
        guard !state.ids.isEmpty else { return }
        state.held.confirm(range, addedAt: side, reachesEdge: reachesEdge)
        forget(range)
        // Of the held rows that wait for a neighbouring row to load, discard those that the server is known to have.
        // The pages that contain them will bring them back.
        forget(state.held.awaitingNeighbour.flatMap(\.ids).filter { !mayBeOnlyCopy($0) })
        for index in state.held.awaitingNeighbour.indices {
            state.held.awaitingNeighbour[index].ids = state.held.awaitingNeighbour[index].ids.filter(isHeld)
        }
        state.held.awaitingNeighbour.removeAll(where: \.ids.isEmpty)
    }

    /// Holds back the live rows among `leaving`, which are consecutive rows about to be unloaded, ordered towards the
    /// edge. Each group of adjacent live rows remembers the rows on either side, so that it can return to its place.
    private func hold(_ leaving: [ID], at side: ListEdge) {
        let queued = Set(state.held.local + state.held.waiting.top.ids + state.held.waiting.bottom.ids)
        var run = HeldRows<Item>.Run(side: side, isHiddenByReload: state.olderThanReload != nil)
        run.previous = leaving.first.flatMap { store.id(beside: $0, towards: edge.opposite) }
        func closeRun(before next: ID) {
            run.next = next
            // Rows with none before them belong at the far end only if no pages remain there.
            if run.previous == nil, !run.ids.isEmpty, state.gaps[edge.opposite] != .pages {
                state.held.waiting[edge.opposite].ids += run.ids
                state.held.waiting[edge.opposite].next = next
            } else if !run.ids.isEmpty {
                state.held.awaitingNeighbour.append(run)
            }
            run.ids = []
            run.previous = next
        }
        var dropped: [ID] = []
        for id in leaving {
            guard queued.contains(id) || mayBeOnlyCopy(id) else {
                dropped.append(id)
                closeRun(before: id)
                continue
            }
            state.held.items[id] = store.item(id)
            if !queued.contains(id) { run.ids.append(id) }
        }
        forget(dropped)
        if let next = leaving.last.flatMap({ store.id(beside: $0, towards: edge) }) { return closeRun(before: next) }
        // With pages still to load at the edge, the last live rows are not the newest, and stay with the row that they follow.
        if state.gaps[edge] == .pages, run.previous != nil, !run.ids.isEmpty {
            return state.held.awaitingNeighbour.append(run)
        }
        // The leaving rows reached the list's edge, so the live rows that are left in `run` were the newest of all. They
        // wait for the page at the edge, and stay older than any live rows that arrive meanwhile.
        guard !run.ids.isEmpty || (state.gaps[edge] != .pages && state.olderThanReload == nil) else { return }
        state.held.waiting[edge].ids.insert(contentsOf: run.ids, at: 0)
        state.held.waiting[edge].previous = run.previous
        state.olderThanReload?.formUnion(run.ids)
    }

    /// Places `items` between two adjacent rows from pages: `previous` on the far side, and `next` on the near side.
    ///
    /// Some of `items` may be in the list already as live rows. One that lies between the two in the right order stays,
    /// and so do the live rows that follow it. Any other is moved, and its ID is returned.
    private func place(_ items: [Item], after previous: ID?, before next: ID?, prefersFarEnd: Bool) -> [ID] {
        var (lastRank, limit) = (previous.map(store.rank) ?? .min, next.map(store.rank) ?? .max)
        var batches: [(items: [Item], before: ID?)] = [([], nil)]
        var (staying, moving): ([Item], Set<ID>) = ([], [])
        for item in items {
            let isListed = store.contains(item.id)
            if isListed, !isLive(item.id) {
                staying.append(item)
            } else if isListed, case let rank = store.rank(of: item.id), rank > lastRank, rank < limit {
                lastRank = rank
                staying.append(item)
                batches[batches.count - 1].before = item.id
                batches.append(([], nil))
            } else {
                if isListed { moving.insert(item.id) }
                batches[batches.count - 1].items.append(item)
            }
        }
        let localRow = firstLocalRow.flatMap { store.rank(of: $0) > lastRank ? $0 : nil }
        batches[batches.count - 1].before = next ?? localRow
        if previous == nil, prefersFarEnd { batches[0].before = store.item(at: edge.opposite)?.id }
        store.update(staying)
        for batch in batches where !batch.items.isEmpty {
            let rows = towardsEdge(batch.items)
            var below = rowBelow(placeBefore: batch.before)
            store.insert(rows, before: below)
            for row in rows.reversed() {
                if moving.contains(row.id), row.id != below { store.move(row.id, before: below) }
                below = row.id
            }
        }
        return Array(moving)
    }
}
