/// Says what marks the user's place when every height may change, as at a new width, and where that mark then goes.
@MainActor
struct ResizeRules {
    let geometry: Geometry
    let last: LastScreen

    private var rows: RowTable { geometry.rows }
    private var edge: ListEdge { geometry.edge }

    /// The user's place on the last screen, or nil if none of the entries that were visible is left.
    func anchor(oldViewport: Viewport?, editedRows: Bool) -> ProportionalAnchor? {
        guard let span = last.landmarks.first(where: { mayAnchor($0.slot) }) else { return nil }
        var anchor = ProportionalAnchor(span, visibleHeight: last.whole.bounds.count)
        // `last.snapshot` records the visible tiles by slot, for rotating back. After an edit it cannot be kept,
        // because the slots of removed entries will be given to other entries.
        anchor.snapshot = editedRows ? nil : last.snapshot
        // In columns an entry's old width was not the viewport's, and the layout restores the screen by itself.
        if let oldViewport, last.snapshot == nil, span.near < 0, span.height > 2 * last.whole.bounds.count {
            anchor.cut = (oldViewport.points(edge == .top ? -span.near : span.far), oldViewport.metrics)
        }
        return anchor
    }

    func target(for anchor: ProportionalAnchor) -> AnchorTarget {
        targetAtCut(of: anchor)
            ?? anchor.target(
                visibleHeight: geometry.visibleHeight,
                staysInView: geometry.layout.keepsAnchorInView || last.keptAnchorInView)
    }

    /// The target that has the screen cut a tall entry at the same content as before, if the entry can say where that is.
    private func targetAtCut(of anchor: ProportionalAnchor) -> AnchorTarget? {
        guard let cut = anchor.cut, let viewport = geometry.viewport,
            let metrics = geometry.measurer.metrics(width: geometry.layout.width(of: anchor.slot)),
            let y = geometry.measurer.source?.follow(cut.y, in: anchor.slot, from: cut.metrics, to: metrics)
        else { return nil }
        let above = viewport.nearestPixels(y)
        return AnchorTarget(anchor.slot) { [edge] height in
            -min(max(edge == .top ? above : height - above, 0), max(height - 1, 0))
        }
    }

    /// Whether `slot` may mark the user's place through a resize. A header, or another entry that is not normally kept
    /// still, may not if a row was inserted or moved right after it. Keeping that entry in place would let the new rows
    /// push the visible rows off screen.
    private func mayAnchor(_ slot: Slot) -> Bool {
        rows.stays(slot)
            && (rows.anchors(slot) || rows.index.neighbour(of: slot, below: edge == .top).map(rows.stays) != false)
    }
}
