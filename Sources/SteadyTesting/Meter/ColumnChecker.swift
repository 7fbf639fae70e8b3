import SteadyList

/// Works out which visible tiles of a grid or masonry a change must not move. A change off screen may move none, and a
/// change on screen may not move the rows before it. These are rules 4 and 5 of `Tests/Columns/CONTRACT.md`.
struct ColumnChecker<ID: Hashable> {
    typealias Span = EdgeRelativeFrame<ID>.Span

    private let before: EdgeRelativeFrame<ID>
    private let now: EdgeRelativeFrame<ID>
    private let displaced: Set<ID>
    /// The rows that were visible before the change and not under a stuck header, in the app's order starting from the
    /// edge.
    private let seen: [Span]
    /// The rows of `seen` that were removed or moved, or whose height changed.
    private let changed: [Span]
    /// How many rows of `seen` come before the first row inserted among them, or `Int.max` if none was inserted there.
    private let countBeforeInsertion: Int
    /// The visible tiles of a grid in their new order, if they have only been reordered among themselves.
    private let reordered: [ID]?

    init(
        from before: EdgeRelativeFrame<ID>, to now: EdgeRelativeFrame<ID>, displaced: Set<ID>, updated: Set<ID>,
        edge: ListEdge
    ) {
        let uncovered = Dictionary(before.uncovered.map { ($0.id, $0) }) { first, _ in first }
        let old = before.order(from: edge).drop { uncovered[$0] == nil }
        let new = now.order(from: edge)
        let stretch = old[..<(old.lastIndex { uncovered[$0] != nil }.map { $0 + 1 } ?? old.startIndex)]
        let survivors = stretch.filter { !displaced.contains($0) }
        let unbroken = zip(survivors, new.drop { $0 != survivors.first }).prefix(while: ==).count
        self.before = before
        self.now = now
        self.displaced = displaced
        seen = stretch.compactMap { uncovered[$0] }
        changed = seen.filter { span in
            if displaced.contains(span.id) { return true }
            if before.frame.isJustified, span.width != before.frame.width {
                // A justified tile's size is a result, and so no sign of a change, except in a short line, which takes new tiles.
                let line = before.all.filter { $0.near == span.near }
                let isShort = [0, before.frame.width].contains { side in
                    !line.contains { min(abs($0.x - side), abs($0.x + ($0.width ?? 0) - side)) < 1 }
                }
                return line.contains {
                    updated.contains($0.id) || displaced.contains($0.id) || (isShort && now[$0.id]?.x != $0.x)
                        || (isShort && now[$0.id]?.width != $0.width)
                }
            }
            if let height = now[span.id]?.height { return abs(height - span.height) > EdgeRelativeFrame<ID>.tolerance }
            // The tile has left the screen, so its new height is unknown. Count it as changed if the app updated it.
            // The tiles in one line of a grid share a height, so there it also counts if any of them was updated, moved
            // or removed, or if an insertion has pushed one out of the line.
            let line = before.frame.isMasonry ? [span] : before.all.filter { $0.near == span.near }
            return line.contains {
                updated.contains($0.id) || displaced.contains($0.id)
                    || (line.count > 1 && survivors[unbroken...].contains($0.id))
            }
        }
        let inNewOrder = Array(new.drop { uncovered[$0] == nil }.prefix(uncovered.count))
        let isReordered =
            !before.frame.isMasonry && Set(inNewOrder) == Set(uncovered.keys) && inNewOrder != seen.map(\.id)
        reordered = isReordered ? inNewOrder : nil
        guard unbroken < survivors.count else {
            countBeforeInsertion = .max
            return
        }
        let brokenLine = before.frame.isJustified ? before[survivors[unbroken]]?.near : nil
        countBeforeInsertion = stretch.prefix { $0 != survivors[unbroken] }.count {
            uncovered[$0].map { $0.near != brokenLine } ?? false
        }
    }

    var isChangeOffScreen: Bool { changed.isEmpty && countBeforeInsertion == .max }

    /// Returns the rows that the change must not move, vertically or sideways. `mayAnchor` says whether the list may
    /// choose a row as the one to hold in place, which is false for a spinner, say.
    func stillRows(mayAnchor: (ID) -> Bool) -> [Span] {
        guard !isChangeOffScreen else { return seen }
        let still = rowsClearOfChange(mayAnchor: mayAnchor)
        // Rule 1 leaves no hole. So if a change empties a band of masonry, the tiles beyond it move to close it.
        guard let survivor = seen.first(where: { !displaced.contains($0.id) }) else { return still }
        guard let first = now[survivor.id] else {
            // The tile that holds has scrolled away, so no seam shows. Tiles beyond an emptied band cannot be judged.
            return still.filter { !isBeyondEmptiedBand($0, from: survivor) }
        }
        guard let seam else { return still }
        return still.filter { now[$0.id].map { ($0.near < seam) == (first.near < seam) } ?? true }
    }

    /// Whether a removed tile may have left a band with no tile in any lane, between `first` and a masonry tile.
    private func isBeyondEmptiedBand(_ span: Span, from first: Span) -> Bool {
        let survivors = before.all.filter { !displaced.contains($0.id) }
        return isMasonryTile(span)
            && changed.contains { gone in
                displaced.contains(gone.id) && gone.far > first.near && gone.near < span.near
                    && !survivors.contains { $0.near <= gone.near && $0.far >= gone.far }
            }
    }

    /// Where a lane of masonry now starts only after all the other lanes have ended, as one does at a closed hole.
    private var seam: Double? {
        let tolerance = EdgeRelativeFrame<ID>.tolerance
        let tiles = now.all.filter(isMasonryTile)
        return tiles.first { tile in
            let wideRows = now.all.filter { !isMasonryTile($0) && $0.near < tile.near }
            let runStart = wideRows.map(\.near).max() ?? -.infinity
            let earlier = tiles.filter { $0.near > runStart && $0.near < tile.near - tolerance }
            return !earlier.isEmpty && earlier.allSatisfy { $0.far < tile.near + tolerance && $0.x != tile.x }
        }.map { $0.near - tolerance }
    }

    private func rowsClearOfChange(mayAnchor: (ID) -> Bool) -> [Span] {
        if let reordered {
            // A tile that `move` puts first goes above the screen, and one that a snapshot puts first does not.
            guard !displaced.contains(reordered[0]) else { return [] }
            // Whichever tile is now first takes the first cell, if that cell's line is in plain view. This is rule 10.
            guard var cell = seen.first, !isCut(cell), !before.frame.isJustified,
                seen.allSatisfy({ $0.width == cell.width })
            else { return [] }
            cell.id = reordered[0]
            return [cell]
        }
        let isResizeOnly = countBeforeInsertion == .max && !changed.contains { displaced.contains($0.id) }
        if isResizeOnly, changed.allSatisfy(isSliver) { return seen.filter { !isCut($0) } }
        var still: [Span] = []
        let earlier = seen.prefix(countBeforeInsertion).prefix { $0.id != changed.first?.id }
        if !changed.contains(where: isCut),
            earlier.contains(where: { mayAnchor($0.id) && (isMasonryTile($0) || !isSliver($0)) })
        {
            still = Array(earlier)
        }
        guard countBeforeInsertion == .max, seen.allSatisfy(isMasonryTile) else { return still }
        return still + seen.filter { span in !changed.contains { $0.x == span.x } }
    }

    /// The visible masonry tiles that must stay in their columns, though they may move up or down. There are none if a
    /// row was inserted among the visible rows, because tiles may then change columns.
    var rowsInTheirLanes: [Span] {
        countBeforeInsertion == .max ? seen.filter { isMasonryTile($0) && !displaced.contains($0.id) } : []
    }

    private func isMasonryTile(_ span: Span) -> Bool {
        before.frame.isMasonry && span.width ?? .infinity < before.frame.width - EdgeRelativeFrame<ID>.tolerance
    }

    private func isCut(_ span: Span) -> Bool { span.near < before.start - EdgeRelativeFrame<ID>.tolerance }
    private func isSliver(_ span: Span) -> Bool { isCut(span) && !before.isLarge(span) }
}
