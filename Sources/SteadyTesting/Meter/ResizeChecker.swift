import SteadyList

/// Judges the frames in which the list's size, its text size or its columns change.
struct ResizeChecker<ID: Hashable> {
    private typealias Frame = EdgeRelativeFrame<ID>

    /// The first visible row when a series of resizes began, and the fraction of its height that was cut off at the
    /// edge. A row that was one third cut off must still be one third cut off after each resize.
    private var anchor: (id: ID, cutOff: Double)?

    /// Ends a series of resizes, so that the next one is judged by the screen just before it.
    mutating func endSeries() {
        anchor = nil
    }

    /// - Parameters:
    ///   - followsEdge: Whether the list rested at its edge, and follows new rows there.
    ///   - changed: Whether the app changed the rows in the same frame, removing or moving those in `displaced`.
    ///   - reshaped: Whether the rows were laid out afresh for a reason other than the list's size.
    mutating func check(
        from before: EdgeRelativeFrame<ID>, by places: PlaceChecker<ID>, followsEdge: Bool, changed: Bool,
        reshaped: Bool,
        displaced: Set<ID>, mayAnchor: (ID) -> Bool
    ) -> Deviation? {
        let now = places.now
        if anchor == nil, followsEdge { return places.edgeDeviation }
        let visible = Set(before.uncovered.map(\.id)).subtracting(displaced)
        let survivors = before.order(from: places.edge).filter(visible.contains)
        if anchor == nil, changed, let deviation = behindHeader(among: survivors, by: places, mayAnchor: mayAnchor) {
            return deviation
        }
        if before.hasColumns || now.hasColumns {
            let isHeightAlone = anchor == nil && before.frame.width == now.frame.width && !reshaped && !changed
            anchor = anchor ?? survivors.first.flatMap { before[$0] }.map { ($0.id, max(-$0.near, 0) / $0.height) }
            return isHeightAlone ? places.withoutChange(from: before, shift: 0) : inColumns(by: places)
        }
        let first = before.uncovered.first { !displaced.contains($0.id) }
        anchor = anchor ?? first.flatMap { $0.near <= Frame.tolerance ? ($0.id, -$0.near / $0.height) : nil }
        guard let anchor else { return nil }
        // The row that a resize must keep in place may be off screen without fault if it was almost wholly cut off
        // already, or if the user scrolled.
        if now[anchor.id] == nil, anchor.cutOff > 0.95 || places.scroll != 0 { return nil }
        if places.isBroughtOut(anchor.id) { return (0, "") }
        return places.deviation(anchor.id, rounding: 0.5) { -anchor.cutOff * $0 }
    }

    /// Checks a frame with both a resize and a change of rows, in which the first visible row has left the screen and
    /// is one that the list never holds in place, such as a header. Returns nil for any other frame.
    ///
    /// Rows may have been inserted after that header and pushed it out. So the row that must stay visible is the first
    /// one that the list is allowed to hold in place.
    private func behindHeader(among survivors: [ID], by places: PlaceChecker<ID>, mayAnchor: (ID) -> Bool) -> Deviation?
    {
        guard let first = survivors.first, !mayAnchor(first), places.now[first] == nil,
            let id = survivors.first(where: mayAnchor)
        else { return nil }
        let stays = places.now.visible.contains { $0.id == id } || places.scroll != 0
        return (stays ? 0 : places.now.visibleHeight, "\(id), which is missing,")
    }

    /// Checks a grid or masonry that was laid out again, where the first visible row need only stay visible.
    private func inColumns(by places: PlaceChecker<ID>) -> Deviation? {
        guard let id = anchor?.id, places.scroll == 0 else { return nil }
        let now = places.now
        let isAtFarEnd = abs((now.limits.far?.far ?? .infinity) - now.visibleHeight) <= Frame.tolerance
        return (isAtFarEnd || now.visible.contains { $0.id == id } ? 0 : now.visibleHeight, "\(id), which is missing,")
    }
}
