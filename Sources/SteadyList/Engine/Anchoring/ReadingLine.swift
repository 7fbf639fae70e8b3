/// Keeps the user's line in an entry that is several screens tall, when the entry's content wraps again or is edited.
///
/// In such an entry the same fraction, or the same distance from the top, can be many lines away from what the user was
/// reading. So the entry is asked where its content has gone. Only a described row can say.
@MainActor
final class ReadingLine {
    /// How many points below an entry's top the screen cut it, and at which metrics.
    typealias Cut = (y: Double, metrics: Metrics)

    private let geometry: Geometry
    /// The cut that the last resize kept, and how many pixels of its entry then lay above it.
    private var kept: (cut: Cut, slot: Slot, above: Int)?

    init(geometry: Geometry) {
        self.geometry = geometry
    }

    private var edge: ListEdge { geometry.edge }

    /// Where the list's edge cut an entry on the last screen, or nil if the entry was not tall or not cut.
    func cut(through span: Span, on last: LastScreen, in oldViewport: Viewport) -> Cut? {
        guard isTall(span, on: last), span.near < 0 else { return nil }
        let above = edge == .top ? -span.near : span.far
        // Each new width moves a cut back to the start of a line. While a reply streams, a drag of the window's side would
        // add those steps up, so the first cut is used for as long as the entry has not moved.
        if let kept, kept.slot == span.slot, kept.above == above { return kept.cut }
        return (oldViewport.points(above), oldViewport.metrics)
    }

    /// The target that has the edge cut an entry at the same content as before a resize.
    func target(at cut: Cut, in slot: Slot) -> AnchorTarget? {
        guard let above = follow(cut.y, in: slot, from: cut.metrics) else { return nil }
        kept = (cut, slot, above)
        return AnchorTarget(slot) { [edge] height in
            -min(max(edge == .top ? above : height - above, 0), max(height - 1, 0))
        }
    }

    /// The target that keeps the top visible line still, if new content above that line has moved it within its entry.
    func target(throughEditOf anchor: Anchor, on last: LastScreen) -> AnchorTarget? {
        let (span, bounds) = (anchor.span, anchor.bounds)
        let above = edge == .top ? bounds.lowerBound - span.near : span.far - bounds.upperBound
        guard above > 0, anchor.isFarSide == (edge == .bottom), isTall(span, on: last),
            let viewport = geometry.viewport,
            geometry.rows.hasNewContent(span.slot),
            geometry.layout.measuredHeight(of: span.slot, isForScreen: true) != span.height,
            let now = follow(viewport.points(above), in: span.slot, from: viewport.metrics), now != above
        else { return nil }
        return AnchorTarget(span.slot) { [edge] height in
            let hidden = min(now, max(height - 1, 0))
            return edge == .top ? bounds.lowerBound - hidden : bounds.upperBound + hidden - height
        }
    }

    /// In columns an entry's width is not the viewport's, and the layout restores the screen by itself.
    private func isTall(_ span: Span, on last: LastScreen) -> Bool {
        last.snapshot == nil && span.height > 2 * last.whole.bounds.count
    }

    /// How many pixels below its entry's top the content is now that was `y` points below it.
    private func follow(_ y: Double, in slot: Slot, from old: Metrics) -> Int? {
        guard let viewport = geometry.viewport,
            let metrics = geometry.measurer.metrics(width: geometry.layout.width(of: slot))
        else { return nil }
        return geometry.measurer.source?.follow(y, in: slot, from: old, to: metrics).map(viewport.nearestPixels)
    }
}
