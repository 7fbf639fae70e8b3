/// The layout for grids, masonry and justified lines. Only a laid-out range around the screen has exact places. The length of the
/// content before and after that range is the sum of the entries' extents, which are estimates.
@MainActor
final class ColumnLayout: ListLayout {
    /// The places on a screen by rank, whichever entries fill them.
    struct Places {
        var tiles: [(tile: Tile, rank: Int)]
        var firstRank: Int
        var firstNear: Int
    }

    let edge: ListEdge
    let plan: ColumnPlan
    let packer: ColumnPacker
    /// The places from before the user began to drag a tile. Any other change to the layout discards them.
    var placesBeforeDrag: Places?

    /// The tiles' places, set aside while `tentatively` lays out a distant part of the list, to be put back afterwards.
    /// The value is nil outside `tentatively`, and `.some(nil)` inside it while nothing has had to be set aside.
    private var displacedRange: LaidOutRange??

    init(edge: ListEdge, plan: ColumnPlan) {
        self.edge = edge
        self.plan = plan
        packer = ColumnPacker(edge: edge, plan: plan)
    }

    var rows: RowTable { plan.rows }
    var measurer: Measurer { plan.measurer }
    var laidOut: LaidOutRange { packer.laidOut }
    var hasForeignExtents: Bool { plan.hasForeignExtents }

    // MARK: Sizes

    func width(of slot: Slot) -> Int? {
        (setsHeight(of: slot) ? tile(of: slot).map { Int($0.width) } : nil) ?? plan.width(of: slot)
    }

    func extent(of slot: Slot, height: Int) -> Int {
        let lanes = plan.lanes(of: slot)
        return lanes.style == .justified
            ? lanes.extent(forHeight: height, width: width(of: slot) ?? 0) : lanes.extent(forHeight: height)
    }

    func knownHeight(of slot: Slot) -> Int? { lineHeight(of: slot) ?? plan.knownHeight(of: slot) }

    func measuredHeight(of slot: Slot, isForScreen: Bool) -> Int {
        lineHeight(of: slot) ?? measurer.height(of: slot, width: plan.width(of: slot), isForScreen: isForScreen)
    }

    func setsHeight(of slot: Slot) -> Bool { plan.hasJustifiedLines && plan.lanes(of: slot).style == .justified }
    func typicalExtent(inSectionOf slot: Slot?) -> Double { plan.typicalExtent(inSectionOf: slot) }
    func estimatedExtents() -> [Int] { plan.estimatedExtents() }
    func didPlace(_ entries: [Place]) { plan.didPlace(entries) }
    func refineExtents(isFirstLayout: Bool) { plan.refineExtents() }
    func resetExtents(of slots: [Slot]) { plan.resetExtents(of: slots) }
    func unstretchedHeight(of slot: Slot) -> Int { knownHeight(of: slot) ?? frame(of: slot).height }
    func stretches(_ slot: Slot) -> Bool { plan.lanes(of: slot).style == .grid || setsHeight(of: slot) }

    /// The height of a justified tile, which is the target height until the tile has a line. It is nil for any other entry.
    private func lineHeight(of slot: Slot) -> Int? {
        setsHeight(of: slot) ? tile(of: slot)?.height ?? Int(plan.lanes(of: slot).lineHeight) : nil
    }

    // MARK: What hosts need

    var changeAnimation: ChangeAnimation { .slideAndFade }

    func navigates(_ direction: Direction) -> Bool { true }

    func item(beside slot: Slot, _ direction: Direction, viewport: () -> Range<Int>) -> Slot? {
        ArrowNavigation(layout: self).item(beside: slot, direction, viewport: viewport)
    }

    // MARK: Rectangles

    var placedEntries: PlacedEntries { laidOut.isEmpty ? .none : .nearScreen }

    var length: Int {
        guard let last = laidOut.last else { return rows.index.totalHeight }
        return shift + laidOut.farEnd + rows.index.totalHeight - indexedRange(of: last.slot).upperBound
    }

    func frame(of slot: Slot) -> RowFrame {
        frame(of: tile(of: slot) ?? estimatedTile(of: slot), shift: shift, length: length)
    }

    func frames(in range: Range<Int>) -> [RowFrame] {
        let (shift, length) = (shift, length)
        let start = (edge == .top ? range.lowerBound : length - range.upperBound) - shift
        let tileRange = start..<start + range.count
        var tiles = laidOut[ranks: laidOut.ranks(in: tileRange)]
        for (role, slot) in rows.roles.sorted(by: { ($0.role < $1.role) == (edge == .top) }) where role.isSpacer {
            let spacer = estimatedTile(of: slot)
            tiles.insert(spacer, at: tiles.firstIndex { $0.near >= spacer.far } ?? tiles.count)
        }
        var frames: [RowFrame] = []
        frames.reserveCapacity(tiles.count)
        for tile in tiles where tile.span.reaches(into: tileRange) {
            frames.append(frame(of: tile, shift: shift, length: length))
        }
        return edge == .top ? frames : frames.reversed()
    }

    func slot(atOffset offset: Int) -> Slot? {
        let (shift, length) = (shift, length)
        guard (0..<length).contains(offset) else { return nil }
        let near = edge == .top ? offset : length - 1 - offset
        guard laidOut.pixelRange?.contains(near - shift) == true else {
            let total = rows.index.totalHeight
            let indexOffset = near - shift < laidOut.nearEnd ? near : near + total - length
            return rows.index.slot(atOffset: edge == .top ? indexOffset : total - 1 - indexOffset)
        }
        // An offset in a gap belongs to the entry above the gap. The search finds the entry on the gap's near side,
        // which is the one below if the list's edge is the bottom, so that case may need one more step.
        let rank = laidOut.rank(near: near - shift)
        let isInGapAbove = edge == .bottom && laidOut[rank].isFullWidth && near - shift >= laidOut[rank].far
        return laidOut[isInGapAbove ? min(rank + 1, laidOut.endIndex - 1) : rank].slot
    }

    // MARK: Laying out

    func layOut(_ slot: Slot, isForScreen: Bool) -> Int {
        if isSpacer(slot) { return commitHeight(of: slot).height }
        if let tile = tile(of: slot) { return tile.height }
        if isWithinReach(slot) {
            packer.growAway(through: packer.rank(of: slot), isForScreen: false)
            packer.growTowardsEdge(through: packer.rank(of: slot), isForScreen: false)
        } else {
            if case .some(nil) = displacedRange { displacedRange = laidOut }
            packer.restart(at: slot, isForScreen: isForScreen)
        }
        return tile(of: slot)?.height ?? 0
    }

    func layOut(from slot: Slot, towards end: ListEdge, distance: Int, isForScreen: Bool) -> LayoutProgress {
        let away = end != edge
        guard !isSpacer(slot) else { return layOut(fromSpacer: slot, towards: end, distance: distance, isForScreen) }
        _ = layOut(slot, isForScreen: isForScreen)
        guard let tile = tile(of: slot) else { return (0, false) }
        let (count, distance) = (laidOut.count, min(distance, .max / 4))
        if away {
            packer.growAway(to: tile.far + distance, isForScreen: isForScreen)
        } else {
            packer.growTowardsEdge(to: tile.near - distance, isForScreen: isForScreen)
        }
        let hasEnded = packer.slot(at: away ? laidOut.endIndex : laidOut.startIndex - 1) == nil
        // The content ends where its longest lane ends. A lane with no laid-out tile could still be the longest, if a
        // tall tile from before the laid-out ones reaches past them all. So at an end of the list, tiles are laid out
        // in the opposite direction too, until every lane is accounted for.
        // Tiles with no height do not mark the end either, so one pixel more is asked for until a tile has a height.
        let more = laidOut.pixelRange == nil ? 1 : 0
        if hasEnded, away { packer.growTowardsEdge(to: laidOut.farEnd - more, isForScreen: isForScreen) }
        if hasEnded, !away { packer.growAway(to: laidOut.nearEnd + more, isForScreen: isForScreen) }
        let rest = away ? length - shift - tile.far : tile.near + shift
        return (hasEnded ? rest : distance, laidOut.count != count)
    }

    /// Whether `slot` is within five screens of the laid-out range. If so, growing the range to `slot` is worth the
    /// cost, because every tile keeps its place.
    func isWithinReach(_ slot: Slot) -> Bool {
        guard !laidOut.isEmpty else { return false }
        let (tile, reach) = (tile(of: slot) ?? estimatedTile(of: slot), 5 * (measurer.viewport?.height ?? 0))
        return tile.far >= laidOut.nearEnd - reach && tile.near <= laidOut.farEnd + reach
    }

    /// Whether an entry with a height is known to lie between the edge and the laid-out tiles. If so, `slot` cannot be
    /// at the edge, and a jump to it need not measure the line before it to find that out.
    func isFarFromEdge(_ slot: Slot) -> Bool {
        packer.rank(of: slot) >= laidOut.startIndex
            && (0..<min(laidOut.startIndex, 4)).contains { packer.slot(at: $0).flatMap(knownHeight) ?? 0 > 0 }
    }

    func tile(of slot: Slot) -> Tile? {
        guard rows.isListed(slot) else { return nil }
        let rank = packer.rank(of: slot)
        return laidOut.indices.contains(rank) ? laidOut[rank] : nil
    }

    /// The tiles in the viewport and three lines more. Their `near` counts from the near end of the visible area, which
    /// is `offset` from the edge.
    func tiles(onScreenAt offset: Int) -> [Tile] {
        guard let viewport = measurer.viewport else { return [] }
        let shift = shift
        let start = offset - shift - (edge == .top ? viewport.topInset : viewport.bottomInset)
        let ranks = laidOut.ranks(in: start..<start + viewport.height)
        guard let last = ranks.last else { return [] }
        let more = laidOut[last].isJustified ? 0 : 3 * laidOut[last].lanes.count
        let end = min(ranks.upperBound + more, laidOut.endIndex)
        return laidOut[ranks: ranks.lowerBound..<end].map { tile in
            var tile = tile
            tile.near += shift - offset
            return tile
        }
    }

    func lacksOnlyPostponedHeights(within distance: Int, of slot: Slot, towards end: ListEdge) -> Bool { false }

    /// The entries that are estimated to lie between one end of the laid-out range and the distance `place` from the
    /// edge, nearest first.
    func unplacedSlots(away: Bool, upTo place: Int) -> [Slot] {
        var slots: [Slot] = []
        var rest = (away ? place - shift : shift - place) - laidOut.front(away: away).least
        while rest > 0,
            let slot = packer.slot(at: away ? laidOut.endIndex + slots.count : laidOut.startIndex - 1 - slots.count)
        {
            slots.append(slot)
            rest -= rows.index.height(of: slot)
        }
        return slots.filter { rows.index.height(of: $0) > 0 }
    }

    /// Runs `body`, which may lay out a distant part of the list. Only one stretch of tiles has exact places at a time,
    /// so that would discard the places of the tiles that the user has seen. They are put back afterwards.
    func tentatively(_ body: () -> Void) {
        let hints = packer.hints
        displacedRange = .some(nil)
        body()
        if let displaced = displacedRange ?? nil {
            packer.laidOut = displaced
            packer.hints = hints
        }
        displacedRange = nil
    }

    // MARK: Coordinates

    /// The amount to add to a coordinate in the laid-out range to get a distance from the list's edge.
    var shift: Int {
        laidOut.first.map { indexedRange(of: $0.slot).lowerBound - laidOut.nearEnd } ?? 0
    }

    /// The range that an entry's extent occupies in the height index, counted from the edge.
    private func indexedRange(of slot: Slot) -> Range<Int> {
        let place = rows.index.place(of: slot)
        let near = edge == .top ? place.top : rows.index.totalHeight - place.top - place.height
        return near..<near + place.height
    }

    /// An estimated place for an entry outside the laid-out range. The place never overlaps that range.
    func estimatedTile(of slot: Slot) -> Tile {
        let (indexed, lanes) = (indexedRange(of: slot), plan.lanes(of: slot))
        let height = knownHeight(of: slot) ?? max(indexed.count * lanes.count - lanes.spacing, 1)
        var near = indexed.lowerBound - shift
        if !laidOut.isEmpty {
            let isBefore = packer.rank(of: slot) < laidOut.startIndex
            near = isBefore ? min(near, laidOut.nearEnd - height) : near + length - rows.index.totalHeight
        }
        let width = lanes.style == .justified ? plan.width(of: slot) : 0
        return Tile(slot: slot, lanes: lanes, near: near, height: height, width: Int32(width))
    }

    func frame(of tile: Tile, shift: Int, length: Int) -> RowFrame {
        let y = edge == .top ? tile.near + shift : length - tile.far - shift
        guard !tile.isJustified else {
            return RowFrame(slot: tile.slot, x: Int(tile.x), y: y, width: Int(tile.width), height: tile.height)
        }
        let width = contentWidth
        let column = edge == .bottom && !tile.isMasonry ? tile.lanes.count - 1 - tile.lane : tile.lane
        return RowFrame(
            slot: tile.slot, x: tile.lanes.x(ofLane: column, in: width), y: y, width: tile.lanes.width(in: width),
            height: tile.height)
    }

    private func isSpacer(_ slot: Slot) -> Bool { rows.role(of: slot)?.isSpacer == true }

    private func layOut(fromSpacer slot: Slot, towards end: ListEdge, distance: Int, _ isForScreen: Bool)
        -> LayoutProgress
    {
        guard distance > 0, let next = rows.index.neighbour(of: slot, below: end == .bottom) else { return (0, false) }
        var own = layOut(next, isForScreen: isForScreen)
        // The spacer lies beyond the longest lane, and `next` may be in a shorter one. So `own`, the distance covered
        // through `next`, is counted from the end of the longest lane, and can exceed that tile's height.
        if !isSpacer(next), let tile = tile(of: next) {
            _ = layOut(from: next, towards: end, distance: distance, isForScreen: isForScreen)
            own = end == edge ? laidOut.farEnd - tile.near : tile.far - laidOut.nearEnd
        }
        let rest = layOut(from: next, towards: end, distance: distance - own, isForScreen: isForScreen)
        return (own + rest.covered, rest.changed)
    }
}
