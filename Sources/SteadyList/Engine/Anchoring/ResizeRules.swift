/// Says what marks the user's place when every height may change, as at a new width, and where that mark then goes.
@MainActor
struct ResizeRules {
    let geometry: Geometry
    let last: LastScreen
    let readingLine: ReadingLine

    private var rows: RowTable { geometry.rows }
    private var edge: ListEdge { geometry.edge }

    /// The user's place on the last screen, or nil if none of the entries that were visible is left.
    func anchor(oldViewport: Viewport?, editedRows: Bool) -> ProportionalAnchor? {
        guard let span = last.landmarks.first(where: { mayAnchor($0.slot) }) else { return nil }
        var anchor = ProportionalAnchor(span, visibleHeight: last.whole.bounds.count)
        // `last.snapshot` records the visible tiles by slot, for rotating back. After an edit it cannot be kept,
        // because the slots of removed entries will be given to other entries.
        anchor.snapshot = editedRows ? nil : last.snapshot
        anchor.cut = oldViewport.flatMap { readingLine.cut(through: span, on: last, in: $0) }
        return anchor
    }

    func target(for anchor: ProportionalAnchor) -> AnchorTarget {
        anchor.cut.flatMap { readingLine.target(at: $0, in: anchor.slot) }
            ?? anchor.target(
                visibleHeight: geometry.visibleHeight,
                staysInView: geometry.layout.keepsAnchorInView || last.keptAnchorInView)
    }

    /// Whether `slot` may mark the user's place through a resize. A header, or another entry that is not normally kept
    /// still, may not if a row was inserted or moved right after it. Keeping that entry in place would let the new rows
    /// push the visible rows off screen.
    private func mayAnchor(_ slot: Slot) -> Bool {
        rows.stays(slot)
            && (rows.anchors(slot) || rows.index.neighbour(of: slot, below: edge == .top).map(rows.stays) != false)
    }
}
