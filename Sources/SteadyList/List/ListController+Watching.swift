/// What the app was last told of what the reader sees.
struct Watch<ID: Hashable> {
    var unseen: Set<ID> = []
    /// Those that the list found itself, in the middle of a commit.
    var pageFailures: [any Error] = []
    var countsArrivals: Bool = true
    var told: (visible: [ID], isAtEdge: Bool?, unseenCount: Int, approaching: [Slot]) = ([], nil, 0, [])
}

extension ListController {
    /// The rows that the reader can see, from the top down.
    ///
    /// A row that a stuck header wholly covers is left out, and a list that is not showing has none.
    public final var visibleIDs: [Item.ID] {
        guard let viewport = engine.viewport, host?.isShowing == true else { return [] }
        let top = engine.stuckHeader().map { $0.y + $0.height } ?? viewport.topInset
        return engine.frames().filter { $0.y + $0.height > top && $0.y < viewport.height - viewport.bottomInset }
            .compactMap { item(in: $0.slot)?.id }
    }

    /// Whether the list rests at its edge, with no page left to load beyond it.
    public final var isAtEdge: Bool {
        engine.restsAtEdge && pager?[engine.edge].hasMore != true
    }

    /// How many rows have arrived at the edge and not yet been seen. Reaching the edge clears it.
    public final var unseenCount: Int { watch.unseen.count }

    /// Makes a change whose new rows are a page, and no news.
    func withoutCountingUnseen(_ change: () -> Void) {
        watch.countsArrivals = false
        change()
    }

    /// Runs an update, and counts the rows that it adds between the edge and the row that was nearest to it.
    func countingArrivals(_ update: () -> Void) {
        let isTop = engine.edge == .top
        let nearest = store.itemSlot(beside: nil, below: isTop)
        // An app that owns its rows fills a gap by `apply`.
        watch.countsArrivals = pager?.hasGapAtEdge != true
        update()
        guard watch.countsArrivals, nearest != nil, engine.viewport != nil else { return }
        var arrivals: [Item.ID] = []
        var next = store.itemSlot(beside: nil, below: isTop)
        while let slot = next, slot != nearest, engine.rows.isNew(slot), let id = item(in: slot)?.id {
            arrivals.append(id)
            next = store.itemSlot(beside: slot, below: isTop)
        }
        // With no old row behind them they are a new list.
        if next != nil { watch.unseen.formUnion(arrivals) }
    }

    func noteWhatIsSeen() {
        guard !watch.unseen.isEmpty else { return }
        let visible = visibleIDs
        if isAtEdge, !visible.isEmpty { watch.unseen = [] } else { watch.unseen.subtract(visible) }
    }

    /// Calls the app's closures for whatever has changed since they were last called.
    package func tellApp() {
        let diagnostics = store.diagnostics
        store.diagnostics = []
        for diagnostic in diagnostics { onDiagnostic(diagnostic) }
        while !watch.pageFailures.isEmpty {
            let failure = watch.pageFailures.removeFirst()
            onPageFailure?(failure)
        }
        tellAppOfSelection()
        if let onVisibleChange, case let visible = visibleIDs, visible != watch.told.visible {
            watch.told.visible = visible
            onVisibleChange(visible)
        }
        if let onEdgeChange, isAtEdge != watch.told.isAtEdge {
            watch.told.isAtEdge = isAtEdge
            onEdgeChange(isAtEdge)
        }
        if let onUnseenChange, unseenCount != watch.told.unseenCount {
            watch.told.unseenCount = unseenCount
            onUnseenChange(unseenCount)
        }
        guard let onApproach else { return }
        let slots = engine.approachingSlots()
        guard slots != watch.told.approaching else { return }
        watch.told.approaching = slots
        onApproach(slots.compactMap(store.item))
    }
}
