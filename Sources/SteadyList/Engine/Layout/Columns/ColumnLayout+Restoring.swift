// How grids and masonry keep the visible tiles in place through a change, which can leave gaps, and when they lay the
// tiles out afresh to close those gaps.
extension ColumnLayout {
    var keepsAnchorInView: Bool { true }
    var accountsForCrossings: Bool { false }

    func invalidate() {
        placesBeforeDrag = nil
        guard !packer.laidOut.isEmpty else { return }
        packer.previous = packer.laidOut
        packer.laidOut = LaidOutRange()
    }

    func transactionDidEnd() {
        packer.hints = [:]
        packer.keptLines = []
        packer.previous = nil
    }

    func heightsMayHaveChanged(of slots: [Slot]) {
        let isSame = slots.allSatisfy { slot in
            guard rows.isListed(slot), let tile = tile(of: slot) else { return true }
            return !stretches(slot) && measuredHeight(of: slot) == tile.height
        }
        if !isSame { invalidate() }
    }

    func capture(atOffset offset: Int, bounds: Range<Int>) -> (any LayoutSnapshot)? {
        guard let metrics = measurer.viewport?.metrics else { return nil }
        let tiles = tiles(onScreenAt: offset)
        return ColumnSnapshot(
            tiles: tiles, bounds: bounds, firstRank: tiles.first.map { packer.rank(of: $0.slot) } ?? 0,
            metrics: metrics,
            lanes: plan.lanes)
    }

    func canRestore(_ snapshot: any LayoutSnapshot) -> Bool {
        guard let old = snapshot as? ColumnSnapshot, old.metrics.scale == measurer.viewport?.metrics.scale else {
            return false
        }
        return old.lanes == plan.lanes
            || old.tiles.allSatisfy {
                !$0.span.reaches(into: old.bounds) || !rows.isListed($0.slot) || plan.lanes(of: $0.slot) == $0.lanes
            }
    }

    func restart(at slot: Slot, from snapshot: (any LayoutSnapshot)?) {
        invalidate()
        guard let old = (snapshot as? ColumnSnapshot)?.tiles.first(where: { $0.slot == slot }) else { return }
        let (lanes, rank, was) = (plan.lanes(of: slot), packer.rank(of: slot), frame(of: old, shift: 0, length: 0))
        let middle = was.x + was.width / 2
        guard lanes.style != .justified else { return packer.restartJustified(at: slot, nearX: middle) }
        // So close to the start of its grid or masonry, a lane of its own choosing would leave a gap in plain sight.
        let linesOnScreen = (measurer.viewport?.height ?? 0) / max(measuredHeight(of: slot), 1) + 1
        let before =
            edge == .top || lanes.style == .masonry
            ? rank - packer.run(around: slot).lowerBound : packer.run(around: slot).upperBound - 1 - rank
        guard lanes.count > 1, before >= lanes.count * (lanes.style == .grid ? linesOnScreen : ColumnBalancer.lines)
        else { return }
        // A bottom list counts a grid's lanes from the trailing side, and masonry's from the leading side.
        let isMirrored = edge == .bottom && lanes.style == .grid
        let lane = min(middle * lanes.count / max(contentWidth, 1), lanes.count - 1)
        packer.hints = [slot: ColumnPacker.Hint(lane: isMirrored ? lanes.count - 1 - lane : lane)]
        packer.restart(at: slot, laneStarts: Array(repeating: 0, count: lanes.count))
        packer.growAway(through: rank, isForScreen: true)
    }

    func restore(_ snapshot: any LayoutSnapshot, _ constraints: RestoreConstraints) -> AnchorTarget? {
        guard let old = snapshot as? ColumnSnapshot, let viewport = measurer.viewport, canRestore(old) else {
            return nil
        }
        if let gap = constraints.gap, rows.isListed(gap), setsHeight(of: gap) {
            return restore(old, rebreakingFrom: gap)
        }
        // A list counts as resting at its edge even a few points short of it, where its first tiles are slightly cut
        // off. The bounds are widened past the edge, so that those tiles count as wholly visible.
        let bounds = constraints.isAtEdge ? -viewport.height..<old.bounds.upperBound : old.bounds
        var tiles = constraints.gap.map { self.tiles(old.tiles, closingGapAt: $0) } ?? old.tiles
        var heirs: [Slot?] = []
        if constraints.anchor == nil {
            heirs = reordered(old) ?? constraints.succession.map { self.heirs(of: old, $0) } ?? []
        }
        for (index, heir) in heirs.enumerated() { tiles[index].slot = heir ?? tiles[index].slot }
        let inherited = Set(heirs.compactMap { $0 })
        let restorer = ColumnRestorer(tiles, seenWithin: bounds, in: self) {
            rows.stays($0) || inherited.contains($0) || ($0 == constraints.kept && rows.isListed($0))
        }
        let target = restorer.restore(holding: constraints.anchor)
        // At another width or text size the tiles keep their lanes, but their heights differ, so the old position no
        // longer applies. Returning nil leaves it to the caller to position the screen.
        return old.metrics == viewport.metrics ? target : nil
    }

    /// The entry that takes each tile's place, if the visible tiles of a grid have only been reordered among themselves.
    private func reordered(_ old: ColumnSnapshot) -> [Slot?]? {
        let visible = old.tiles.indices.filter { old.tiles[$0].span.reaches(into: old.bounds) }
        let slots = visible.map { old.tiles[$0].slot }
        guard !slots.allSatisfy(rows.stays), slots.allSatisfy(rows.isListed),
            !visible.contains(where: { old.tiles[$0].isMasonry })
        else { return nil }
        let ranks = slots.map(packer.rank).sorted()
        guard ranks[ranks.count - 1] - ranks[0] == ranks.count - 1 else { return nil }
        // A tile that the app moves ahead of the first visible one goes above the screen, by rule 5 of the contract.
        if rows.journal.hasNamedMove, rows.stays(slots[0]), packer.rank(of: slots[0]) != ranks[0] { return nil }
        var heirs = [Slot?](repeating: nil, count: old.tiles.count)
        for (index, rank) in zip(visible, ranks) { heirs[index] = packer.slot(at: rank) }
        // If the whole screenful has moved elsewhere in one piece, it has not been reordered.
        return visible.map { heirs[$0] } == slots ? nil : heirs
    }

    /// The entry that takes each tile's place by a succession. A tile in the replaced range that has no heir is dropped.
    private func heirs(of old: ColumnSnapshot, _ succession: Succession) -> [Slot?] {
        let first = old.firstRank + (old.tiles.firstIndex { $0.span.reaches(into: old.bounds) } ?? 0)
        return (old.firstRank..<old.firstRank + old.tiles.count).map { rank in
            guard succession.old.contains(rank) else { return nil }
            return succession.heir(ofRank: rank, first: first).flatMap(packer.slot(at:)) ?? Tile.noSlot
        }
    }

    func restore(_ position: ListPosition<Slot>, screen: Screen) -> AnchorTarget? {
        guard var tiles = measurer.viewport.map({ position.tiles(in: $0, edge: edge) }) else { return nil }
        // A position names only items. A header or footer is found by the entry after it, or the tiles before it would
        // seem to be parted from the rest, and lose their lanes.
        for index in tiles.indices.dropLast().reversed()
        where tiles[index].slot == Tile.noSlot && tiles[index].isFullWidth {
            guard case let next = tiles[index + 1].slot, next != Tile.noSlot,
                let slot = packer.slot(at: packer.rank(of: next) - 1), !rows.isItem(slot)
            else { continue }
            tiles[index].slot = slot
        }
        return ColumnRestorer(tiles, seenWithin: screen.bounds, in: self, staying: rows.isListed).restore(holding: nil)
    }

    /// Runs `move`, which reorders entries, and keeps the places on screen by index and not by entry. For example,
    /// whichever entry is now fifth takes the place that the fifth entry had.
    ///
    /// Each step of a drag starts from the places before its first step. A step changes the heights of lines, and so which
    /// tile would hold still in the next, and a tile that went back to its origin would otherwise leave the screen moved.
    func keepPlaces(of screen: Screen, atOffset offset: Int, continuing: Bool, through move: () -> Void)
        -> AnchorTarget?
    {
        guard let first = screen.spans.first else {
            move()
            return nil
        }
        let present = tiles(onScreenAt: offset).map { (tile: $0, rank: packer.rank(of: $0.slot)) }
        let earlier = continuing ? placesBeforeDrag : nil
        let places = earlier ?? Places(tiles: present, firstRank: packer.rank(of: first.slot), firstNear: first.near)
        move()
        invalidate()
        placesBeforeDrag = places
        let refilled = places.tiles.map { place -> Tile in
            var tile = place.tile
            tile.slot = packer.slot(at: place.rank) ?? Tile.noSlot
            return tile
        }
        let restorer = ColumnRestorer(refilled, seenWithin: screen.bounds, in: self) { _ in true }
        return restorer.restore(holding: nil)
            ?? AnchorTarget(packer.slot(at: places.firstRank) ?? first.slot) { _ in places.firstNear }
    }

    /// Returns a target that puts the entry after `slot` at the distance `near`. A plain list can position `slot`
    /// itself to end there, but in columns the next entry may lie beside `slot` and not beyond it.
    func target(after slot: Slot, at near: Int) -> AnchorTarget {
        guard let next = rows.index.neighbour(of: slot, below: edge == .top) else {
            return AnchorTarget(slot) { height in near - height }
        }
        return AnchorTarget(next) { _ in near }
    }

    /// Whether a jump to `slot` lays the tiles out afresh, closing any gaps. It does if it goes to the first item, or
    /// to an item out of sight other than a masonry tile that has a place. See rule 2 in `Tests/Columns/CONTRACT.md`.
    func packs(onJumpTo slot: Slot, isVisible: Bool) -> Bool {
        if packer.rank(of: slot) <= rows.firstItem(from: edge).map(packer.rank) ?? 0 { return true }
        // A masonry tile's lane depends on all the tiles before it, so starting afresh in the middle would give no
        // better layout. A masonry tile that has a place therefore keeps it.
        // The same goes for a justified tile.
        return !isVisible && tile(of: slot).map { $0.isMasonry || $0.isJustified } != true
    }

    /// Whether the visible tiles can be repacked. Masonry can be repacked only while the list rests at its edge,
    /// because each tile's lane depends on all the tiles before it.
    func canRepack(_ screen: Screen, restsAtEdge: Bool) -> Bool {
        let tiles = screen.spans.compactMap { tile(of: $0.slot) }
        return !tiles.isEmpty && (restsAtEdge || !tiles.contains(where: \.isMasonry))
    }
}
