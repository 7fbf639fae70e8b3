/// Places tiles outward from those that are already laid out. Going away from the edge, a tile joins the shortest lane;
/// going towards the edge, it joins the lane that starts furthest from the edge.
@MainActor
final class ColumnPacker {
    /// The lane that a tile had before a change, and how much the gap before the tile exceeded the spacing.
    struct Hint {
        var lane: Int
        var extraGap: Int = 0
    }

    var laidOut: LaidOutRange = LaidOutRange()
    /// The lanes that tiles had before a change and should get back, kept for one transaction. In a grid one tile's
    /// lane decides those of the tiles after it. So there only the first tile to be laid out, and the first after each
    /// full-width entry, use a hint.
    var hints: [Slot: Hint] = [:]

    /// The places that the tiles had before a change discarded them, kept until the transaction ends.
    var previous: LaidOutRange?

    /// The justified lines that were visible before a change and keep their breaks, until the transaction ends.
    var keptLines: [Line] = []

    let edge: ListEdge
    let rows: RowTable
    let plan: ColumnPlan

    init(edge: ListEdge, plan: ColumnPlan) {
        self.edge = edge
        self.plan = plan
        rows = plan.rows
    }

    // MARK: Ranks

    /// An entry's *rank*: its index counted from the list's edge, and not from the top.
    func rank(of slot: Slot) -> Int { mirrored(rows.index.place(of: slot).index) }

    /// The entry at `rank`, an index counted from the edge. Returns nil for a spacer, because spacers change length
    /// freely and so stay outside the laid-out range.
    func slot(at rank: Int) -> Slot? {
        rows.index.slot(at: mirrored(rank)).flatMap { rows.role(of: $0)?.isSpacer == true ? nil : $0 }
    }

    /// The ranks (indices from the edge) of the *run* around `slot`: the tiles between the same two full-width entries.
    func run(around slot: Slot) -> Range<Int> {
        let run = rows.run(around: slot)
        return edge == .top ? run : mirrored(run.upperBound - 1)..<mirrored(run.lowerBound) + 1
    }

    func mirrored(_ index: Int) -> Int { edge == .top ? index : rows.index.count - 1 - index }

    // MARK: Restarting

    /// Forgets all places, and starts laying out again at `slot` or shortly before it. A grid gets the same places as
    /// if it had been laid out from its first tile. Masonry does only if `slot` is near its first tile.
    func restart(at slot: Slot, isForScreen: Bool) {
        let (lanes, rank) = (plan.lanes(of: slot), rank(of: slot))
        guard lanes.style != .justified else { return restartJustified(at: slot) }
        var start = rank
        if lanes.style == .masonry {
            let run = run(around: slot)
            // Close to the masonry's first tile, layout starts at that tile. Close to its last, layout starts at least
            // three tiles a lane before the end, since with fewer tiles some lanes could get none.
            start =
                rank - run.lowerBound <= ColumnBalancer.lines * lanes.count
                ? run.lowerBound : min(rank, run.upperBound - 3 * lanes.count)
        }
        hints = [:]
        restart(at: self.slot(at: start) ?? slot, laneStarts: Array(repeating: 0, count: lanes.count))
        growAway(through: rank, isForScreen: isForScreen && start == rank)
    }

    /// Forgets all places, so that laying out starts again at `slot`, or in a grid at the first tile of that line.
    /// `laneStarts` has, for each lane, the coordinate at which its first tile will go.
    func restart(at slot: Slot, laneStarts: [Int]) {
        var start = rank(of: slot)
        if plan.lanes(of: slot).style == .grid {
            let lane = hints[slot]?.lane ?? packedLane(of: slot)
            let steps = min(lane, start - run(around: slot).lowerBound)
            start -= steps
            if let first = self.slot(at: start) { hints[first] = Hint(lane: lane - steps) }
        }
        laidOut = LaidOutRange(origin: start, laneStarts: laneStarts)
    }

    // MARK: Growing

    /// Lays out entries away from the edge, until every lane is filled up to `place` and the entry at `rank` (an index
    /// from the edge) is laid out, or the entries end.
    func growAway(to place: Int = .min, through rank: Int = .min, isForScreen: Bool) {
        var front = laidOut.front(away: true)
        while front.least < place || laidOut.farEnd < place || laidOut.endIndex <= rank,
            let slot = slot(at: laidOut.endIndex)
        {
            let lanes = plan.lanes(of: slot)
            if lanes.style == .masonry {
                let (hint, height) = (hints[slot], height(of: slot, isForScreen))
                let lane = hint?.lane ?? front.shortestLane
                // `extraGap` is the space that the tile had before it, beyond the normal spacing. A large one is kept
                // only before a lane's first tile, where it makes the lanes start unevenly. Anywhere else it would be a
                // hole.
                let extraGap =
                    hint.map {
                        front.isEmpty(lane) || (height > 0 && $0.extraGap <= Tile.maxExtraGap) ? $0.extraGap : 0
                    } ?? 0
                let tile = Tile(
                    slot: slot, lanes: lanes, lane: lane, near: front.level(of: lane) + extraGap, height: height)
                laidOut.add(tile, away: true)
                front.raise(lane, of: lanes.count, to: tile.nextNear)
            } else if lanes.style == .justified {
                addJustifiedLine(from: slot, at: front.outermost, away: true)
                front = laidOut.front(away: true)
            } else {
                let continues = lanes.style == .rows || laidOut.last?.lanes.style == .grid
                let lane = continues ? 0 : hints[slot]?.lane ?? packedLane(of: slot)
                addLine(from: slot, lane: lane, at: front.outermost, away: true, isForScreen)
                front = laidOut.front(away: true)
            }
        }
    }

    /// Lays out entries towards the edge, until every lane is filled back to `place` and the entry at `rank` (an index
    /// from the edge) is laid out, or the entries end. The laid-out range must not be empty.
    func growTowardsEdge(to place: Int = .max, through rank: Int = .max, isForScreen: Bool) {
        var front = laidOut.front(away: false)
        var run = 0..<0
        while -front.least > place || laidOut.nearEnd > place || laidOut.startIndex > rank,
            let slot = slot(at: laidOut.startIndex - 1)
        {
            let lanes = plan.lanes(of: slot)
            if lanes.style == .masonry {
                if !run.contains(laidOut.startIndex - 1) { run = self.run(around: slot) }
                if laidOut.startIndex - run.lowerBound > ColumnBalancer.lines * lanes.count {
                    let (lane, height) = (front.shortestLane, height(of: slot, isForScreen))
                    let level = front.level(of: lane) + lanes.step(forHeight: height)
                    laidOut.add(Tile(slot: slot, lanes: lanes, lane: lane, near: -level, height: height), away: false)
                    front.raise(lane, of: lanes.count, to: level)
                    continue
                }
                placeStart(of: run, in: lanes, from: front)
            } else if lanes.style == .justified {
                addJustifiedLine(from: slot, at: front.outermost, away: false)
            } else {
                let continues = lanes.style == .rows || laidOut.first?.lanes.style == .grid
                let lane = continues ? lanes.count - 1 : packedLane(of: slot)
                addLine(from: slot, lane: lane, at: front.outermost, away: false, isForScreen)
            }
            front = laidOut.front(away: false)
        }
    }

    /// Places the remaining tiles of `run`, a block of masonry between full-width entries, back to its first tile.
    /// `ColumnBalancer` chooses their lanes, so that the lanes start level.
    private func placeStart(of run: Range<Int>, in lanes: Lanes, from front: LaneEnds) {
        let slots = (run.lowerBound..<laidOut.startIndex).compactMap(slot(at:))
        let heights = slots.map { height(of: $0, false) }
        let placed = laidOut.prefix(ColumnBalancer.lines * lanes.count).prefix(while: \.isMasonry)
        let tightLanes = (0..<lanes.count).filter { lane in placed.first { $0.lane == lane }?.height == 0 }
        let balancer = ColumnBalancer(
            steps: heights.map(lanes.step(forHeight:)), tops: (0..<lanes.count).map { -front.level(of: $0) },
            tightLanes: Set(tightLanes))
        for (index, place) in balancer.places(isWholeRun: slots.count == run.count).enumerated().reversed() {
            let tile = Tile(
                slot: slots[index], lanes: lanes, lane: place.lane, near: place.near, height: heights[index])
            laidOut.add(tile, away: false)
        }
    }

    /// Adds a full-width entry, or the rest of a grid's line from `first` on. `level` is the coordinate that the tiles
    /// so far have reached in the direction of `away`, negated if that direction is towards the edge.
    private func addLine(from first: Slot, lane: Int, at level: Int, away: Bool, _ isForScreen: Bool) {
        let lanes = plan.lanes(of: first)
        var slots = [first]
        while slots.count < (away ? lanes.count - lane : lane + 1),
            let next = rows.index.neighbour(of: slots[slots.count - 1], below: away == (edge == .top)),
            !rows.isFullWidth(next)
        {
            slots.append(next)
        }
        let height = slots.map { self.height(of: $0, isForScreen) }.max() ?? 0
        let near = away ? level : -level - lanes.step(forHeight: height)
        for (step, slot) in slots.enumerated() {
            laidOut.add(
                Tile(slot: slot, lanes: lanes, lane: lane + (away ? step : -step), near: near, height: height),
                away: away)
        }
    }

    /// The lane that `slot` has in a packed grid, which fills its lines from the top whatever the list's edge.
    func packedLane(of slot: Slot) -> Int {
        let count = plan.lanes(of: slot).count
        let start = rows.run(around: slot).lowerBound
        // The unloaded items that a filler stands for take cells too.
        let skipped = rows.fillers.isEmpty ? 0 : rows.index.slot(at: start - 1).flatMap { rows.fillers[$0] } ?? 0
        let column = (rows.index.place(of: slot).index - start + skipped) % count
        return edge == .top ? column : count - 1 - column
    }

    private func height(of slot: Slot, _ isForScreen: Bool) -> Int {
        plan.commitHeight(of: slot, isForScreen: isForScreen)
    }
}
