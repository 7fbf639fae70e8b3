// Pages that replace all rows, and the live rows that wait beyond a gap.
extension Pager {
    /// The newest that are kept. Older ones are on the server's pages long before the reader gets there.
    private static var heldBackLimit: Int { 1_000 }

    func open(_ request: PageRequest<Item>) {
        failedOpening = nil
        for side in [ListEdge.top, .bottom] { self[side].load = nil }
        opening = load(request) { [unowned self] in replaceRows(with: $0, for: request) }
    }

    /// Starts to load the page that a goal is on. Returns false if it is loaded, or if every page is.
    func seek(_ new: Goal) -> Bool {
        cancelGoal()
        guard store.itemCount == 0 || opening != nil || ends.values.contains(where: \.hasMore) else { return false }
        if let id = ids(of: new).first {
            guard !isLoaded(new) else { return false }
            open(.around(id))
        } else {
            guard case .destination(let end) = new, (end == .top) == (engine.edge == .top), self[engine.edge].hasMore
            else { return false }
            open(.edge)
        }
        goal = new
        engine.haltMotion()
        return true
    }

    /// The reader or the app wants to be somewhere else now.
    func cancelGoal() {
        guard goal != nil else { return }
        (goal, opening) = (nil, nil)
        if store.itemCount == 0 { open(.edge) }
    }

    func reachGoalIfLoaded() {
        // An app that owns its rows may hand them over after its loader has returned.
        guard let goal, opening == nil, failedOpening == nil, isLoaded(goal) || !appOwnsRows else { return }
        self.goal = nil
        switch goal {
        case .destination(let destination): list.send(to: destination)
        case .position: engine.restore()
        }
    }

    /// A snapshot that keeps neither end of the old rows starts paging afresh, unless a loader was asked for it.
    func noteSnapshot(replacing oldEnds: [Item.ID]) {
        guard !oldEnds.isEmpty, oldEnds.allSatisfy({ store.slot(of: $0) == nil }), goal == nil,
            opening == nil || store.itemCount == 0
        else { return }
        reset()
    }

    /// Keeps back the new ones of some live rows while pages remain beyond the edge. Returns the rest.
    func holdBack(_ items: [Item]) -> [Item] {
        guard hasGapAtEdge else { return items }
        let new = items.filter { store.slot(of: $0.id) == nil }
        release(inFavourOf: new)
        heldBack =
            engine.edge == .top
            ? Array((new + heldBack).prefix(Self.heldBackLimit)) : (heldBack + new).suffix(Self.heldBackLimit)
        // With no gap yet they show at once, and are kept too, in case the page that replaces all rows lacks them.
        guard self[engine.edge].hasMore || store.itemCount == 0 else { return items }
        list.watch.unseen.formUnion(new.map(\.id))
        return items.filter { store.slot(of: $0.id) != nil }
    }

    func updateHeldBack(_ items: [Item]) {
        guard !heldBack.isEmpty else { return }
        let byID = Dictionary(items.map { ($0.id, $0) }) { first, _ in first }
        heldBack = heldBack.map { byID[$0.id] ?? $0 }
    }

    /// A page has these rows itself, or the app has removed them.
    func release(inFavourOf items: [Item]) {
        forgetHeldBack(items.map(\.id))
    }

    func forgetHeldBack(_ ids: [Item.ID]) {
        guard !heldBack.isEmpty else { return }
        let ids = Set(ids)
        heldBack.removeAll { ids.contains($0.id) }
    }

    /// The last page may have left the server before the newest live rows got there.
    func closeGapIfLoaded() {
        guard !self[engine.edge].hasMore, !heldBack.isEmpty else { return }
        let items = heldBack.filter { store.slot(of: $0.id) == nil }
        heldBack = []
        if !appOwnsRows { store.insert(items, before: engine.edge == .top ? store.item(at: .top)?.id : nil) }
    }

    private func replaceRows(with result: Result<Page<Item>, PageFailure>, for request: PageRequest<Item>) {
        opening = nil
        guard case .success(let page) = result else {
            // A list with rows stays as it is. One without shows the failure, and keeps its goal for the retry.
            if store.itemCount > 0 {
                goal = nil
            } else if case .failure(let failure) = result {
                failedOpening = (request, failure.message)
            }
            return
        }
        if let items = page.items {
            if let missed = goal, case .around = request, Set(ids(of: missed)).isDisjoint(with: items.map(\.id)) {
                if case .destination(.row(let id, _)) = missed { store.report(.unknownID, id) }
                goal = nil
                return store.itemCount == 0 ? open(.edge) : ()
            }
            list.keepingSelection { list.withoutCountingUnseen { store.apply(items) } }
            release(inFavourOf: items)
        }
        noteOwner(of: page)
        ends = [.top: End(hasMore: page.hasMoreAbove), .bottom: End(hasMore: page.hasMoreBelow)]
        if case .edge = request { self[engine.edge].hasMore = false }
        // An empty page has no row to go on from.
        if page.items?.isEmpty == true { ends = [:] }
        closeGapIfLoaded()
    }

    private func ids(of goal: Goal) -> [Item.ID] {
        switch goal {
        case .destination(.row(let id, _)): [id]
        case .destination: []
        case .position(let position): position.ids
        }
    }

    private func isLoaded(_ goal: Goal) -> Bool {
        let ids = ids(of: goal)
        return ids.isEmpty || ids.contains { store.slot(of: $0) != nil }
    }
}
