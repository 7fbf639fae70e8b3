extension ListController {
    /// Where the reader is. While a restored position still waits for rows, this is that position.
    ///
    /// Like ``items``, it can be behind the calls of this frame.
    public final var position: ListPosition<Item.ID> {
        flush()
        if let restoring, isRestorePending || engine.isWaitingToRestore { return restoring }
        if case .position(let awaited) = pager?.goal { return awaited }
        guard let viewport = engine.viewport, !(engine.follows && engine.restsAtEdge) else { return ListPosition() }
        let rows = engine.screen().spans.compactMap { span -> ListPosition<Item.ID>.Row? in
            guard let id = item(in: span.slot)?.id else { return nil }
            let y = engine.edge == .top ? span.near : viewport.reading - span.far
            return .init(id: id, y: Double(y) / viewport.grid, height: Double(span.far - span.near) / viewport.grid)
        }
        return ListPosition(
            rows: engine.edge == .top ? rows : rows.reversed(), width: viewport.metrics.width,
            readingHeight: Double(viewport.reading) / viewport.grid, textSize: viewport.metrics.textSize)
    }

    /// Goes back to a position, by the rows that it names, or to the edge if none of them is left.
    ///
    /// Call it before or after the first `apply`: while the list has no row that may anchor, the position waits.
    public final func restore(_ position: ListPosition<Item.ID>) {
        restoring = position
        isRestorePending = true
        enqueue(
            PendingUpdate(destination: position.rows.isEmpty ? (engine.edge == .top ? .top : .bottom) : nil) {
                [unowned self] in
                isRestorePending = false
                if !position.rows.isEmpty, pager?.seek(.position(position)) != true { engine.restore() }
            })
    }
}

extension ListController: EngineSource {
    func measure(_ slot: Slot, with metrics: Metrics) -> Double {
        views.measure(slot, with: metrics)
    }

    func savedScreen(in viewport: Viewport) -> (screen: Screen, isSameSize: Bool) {
        guard let saved = restoring else { return (Screen(), true) }
        func pixels(_ points: Double) -> Int { Int((points * viewport.grid).rounded()) }
        let reading = max(pixels(saved.readingHeight), 1)
        let spans = saved.rows.compactMap { row -> Span? in
            guard let slot = slot(of: row.id) else { return nil }
            let near = engine.edge == .top ? pixels(row.y) : reading - pixels(row.y + row.height)
            return Span(slot: slot, near: near, far: near + pixels(row.height))
        }
        let metrics = viewport.metrics
        return (
            Screen(spans: engine.edge == .top ? spans : spans.reversed(), reading: reading),
            reading == viewport.reading && saved.width == metrics.width && saved.textSize == metrics.textSize
        )
    }
}
