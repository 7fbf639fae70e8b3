/// Gives the tiles that the user saw their places again after a change. See rules 4 and 5 in
/// `Tests/Columns/CONTRACT.md`.
///
/// A *run* is the tiles between two full-width entries. In the first visible run, each lane keeps one tile still, and
/// later tiles keep their lanes. The tiles between the edge and the screen keep their places if the change touched none
/// of them. All other places are forgotten.
@MainActor
struct ColumnRestorer {
    private let layout: ColumnLayout
    private let packer: ColumnPacker
    /// The tiles from before the change, nearest to the edge first. Their `near` counts from the near end of the
    /// visible area.
    private let old: [Tile]
    private let bounds: Range<Int>
    /// For each tile in `old`, whether its entry is still listed, has not moved, and has the same `Lanes`.
    private let stays: [Bool]

    init(_ old: [Tile], seenWithin bounds: Range<Int>, in layout: ColumnLayout, staying: (Slot) -> Bool) {
        self.layout = layout
        self.old = old
        self.bounds = bounds
        packer = layout.packer
        stays = old.map { $0.slot != Tile.noSlot && staying($0.slot) && layout.plan.lanes(of: $0.slot) == $0.lanes }
    }

    /// Lays the old tiles out again. Returns an entry and the place on screen where it must go, or nil if no tile is
    /// left that could be kept still.
    ///
    /// - Parameter named: An entry that must stay still, even if other tiles have to move for that.
    func restore(holding named: Anchor?) -> AnchorTarget? {
        let namedIndex = named.flatMap { named in old.indices.first { old[$0].slot == named.span.slot && stays[$0] } }
        guard let anchorIndex = namedIndex ?? likeliestAnchorIndex else { return nil }
        var (head, start) = unbrokenRange(before: anchorIndex)
        if layout.plan.hasJustifiedLines { packer.keepLines(of: old) { stays[$0] } }
        // Justified lines are broken outward from the anchor's line, so that a change before that line cannot reach it.
        if old[anchorIndex].isJustified, self.run(around: anchorIndex).contains(start) {
            start = (start...anchorIndex).first { stays[$0] && old[$0].near == old[anchorIndex].near } ?? anchorIndex
            head = start
        }
        let run = run(around: start).clamped(to: head..<old.count)
        packer.hints = hints(from: run.lowerBound, anchorIndex: anchorIndex, isNamed: namedIndex != nil)
        let held = namedIndex.flatMap { index in named.map { (index, $0) } }
        let laneStarts =
            old[start].isMasonry
            ? (0..<old[start].lanes.count).map { laneStart(of: $0, in: run, held) } : [old[start].near]
        packer.restart(at: old[start].slot, laneStarts: laneStarts)
        packer.growAway(through: packer.rank(of: old[anchorIndex].slot), isForScreen: true)
        if old[start].isMasonry {
            fillEmptyLanes(of: run)
            // Each lane gets its first tile now. Laying out towards the edge first could end a lane a pixel or two short.
            packer.growAway(to: (laneStarts.max() ?? 0) + 1, isForScreen: true)
        }
        if let old = packer.previous {
            PreviousLayout(old: old, packer: packer, plan: layout.plan).restoreTilesBeforeScreen()
        }

        if old[anchorIndex].isMasonry, hasChangeInSight {
            // The anchor's own lane may have closed up after a removal. A lane that has not moved then stays where it is.
            let unmoved = self.run(around: anchorIndex).first {
                namedIndex == nil && stays[$0] && isVisible($0) && layout.tile(of: old[$0].slot)?.near == old[$0].near
            }
            packer.closeHoles(
                from: packer.rank(of: old[start].slot), keeping: packer.rank(of: old[unmoved ?? anchorIndex].slot))
        }

        if let named { return namedIndex == nil ? nil : named.target }
        guard old[anchorIndex].isMasonry, var span = layout.tile(of: old[anchorIndex].slot)?.span else {
            return anchor(for: anchorIndex)?.target
        }
        // A full-width entry, such as a header, may have been laid out again just before this masonry. Its far side
        // then stays still on screen, and the masonry is positioned from there.
        if case let fullWidth = self.run(around: anchorIndex).lowerBound - 1, fullWidth >= start, stays[fullWidth],
            let now = layout.tile(of: old[fullWidth].slot)
        {
            span.near += old[fullWidth].far - now.far
        }
        return AnchorTarget(span)
    }

    /// Whether a visible tile has gone, moved or got another height. Only then may a hole be closed, since that moves tiles.
    private var hasChangeInSight: Bool {
        old.indices.contains {
            isVisible($0)
                && (!stays[$0] || layout.measuredHeight(of: old[$0].slot, isForScreen: true) != old[$0].height)
        }
    }

    private func isVisible(_ index: Int) -> Bool { old[index].span.reaches(into: bounds) }

    /// The index in `old` of the tile to keep still, which is normally the first visible one. If that tile's line is
    /// cut off and fills at most half the screen, the next line is chosen instead, as a row would be in a plain list.
    /// Masonry has no lines, so it makes no such exception.
    private var likeliestAnchorIndex: Int? {
        let visible = old.indices.filter { stays[$0] && isVisible($0) }
        let anchoring = visible.filter { layout.rows.anchors(old[$0].slot) }
        guard let first = anchoring.first else { return visible.first }
        if old[first].isJustified, isInShortLine(first),
            let next = anchoring.first(where: { old[$0].near > old[first].near }),
            run(around: first).contains(next)
        {
            return next
        }
        guard !old[first].isMasonry, Screen(bounds: bounds).isSliver(old[first].span) else { return first }
        return anchoring.first { old[$0].near >= bounds.lowerBound } ?? first
    }

    /// Whether a justified tile's line left part of the width empty. New tiles from out of sight may join such a line.
    private func isInShortLine(_ index: Int) -> Bool {
        let line = old.filter { $0.isJustified && $0.near == old[index].near }
        return line.reduce(0) { $0 + Int($1.width) + $1.lanes.spacing } < Int(old[index].lanes.lineWidth)
    }

    private func anchor(for index: Int) -> Anchor? {
        Screen(spans: [old[index].span], bounds: bounds).likeliestAnchor(edge: layout.edge) { _ in true }
    }

    /// The indices in `old` of the *run* around `index`: the tiles between the same two full-width entries. A
    /// full-width entry is a run of its own.
    private func run(around index: Int) -> Range<Int> {
        guard !old[index].isFullWidth else { return index..<index + 1 }
        let start = old[..<index].lastIndex(where: \.isFullWidth).map { $0 + 1 } ?? 0
        return start..<(old[index...].firstIndex(where: \.isFullWidth) ?? old.count)
    }

    /// Walks back from `anchorIndex` through the old tiles, for as long as nothing has been inserted between them. The
    /// walk also stops where the masonry or grid of the first visible tile begins.
    ///
    /// `head` is the earliest index in `old` that it reaches. That tile may have been removed or moved, so `start` is
    /// the earliest index whose tile has not.
    private func unbrokenRange(before anchorIndex: Int) -> (head: Int, start: Int) {
        var (head, start) = (anchorIndex, anchorIndex)
        let earliest = run(around: min(old.indices.first(where: isVisible) ?? anchorIndex, anchorIndex)).lowerBound
        for index in (earliest..<anchorIndex).reversed() {
            if stays[index] {
                guard packer.rank(of: old[index].slot) == packer.rank(of: old[start].slot) - 1 else { break }
                start = index
            }
            head = index
        }
        return (head, start)
    }

    /// For the tiles of `old` from the index `head` on, the lane that each should get back, and any space that it had
    /// before it beyond the normal spacing.
    private func hints(from head: Int, anchorIndex: Int, isNamed: Bool) -> [Slot: ColumnPacker.Hint] {
        var hints: [Slot: ColumnPacker.Hint] = [:]
        var (next, runStart) = (head, Int?.none)
        while next < old.count {
            let run = next..<run(around: next).upperBound
            if old[next].isMasonry {
                var laneEnds = [Int?](repeating: runStart, count: old[next].lanes.count)
                var startedLanes: Set<Int> = []
                // Trailing tiles with no height get no hint, because the user cannot have seen which lanes they were
                // in.
                let end = run.last { old[$0].height > 0 }.map { $0 + 1 } ?? run.lowerBound
                for index in run.lowerBound..<end {
                    let tile = old[index]
                    // A tile with no height takes no gap unless it starts its lane, so the gap passes on to the next tile.
                    let takesGap = startedLanes.insert(tile.lane).inserted || tile.height > 0
                    let extraGap = takesGap ? max(tile.near - (laneEnds[tile.lane] ?? tile.near), 0) : 0
                    if stays[index] { hints[tile.slot] = ColumnPacker.Hint(lane: tile.lane, extraGap: extraGap) }
                    if takesGap { laneEnds[tile.lane] = tile.nextNear }
                }
            } else if old[next].isFullWidth {
                runStart = old[next].nextNear
            } else if !old[next].isJustified, let first = run.first(where: { stays[$0] }) {
                hints[old[first].slot] = ColumnPacker.Hint(
                    lane: lane(ofFirst: first, in: run, anchorIndex: anchorIndex, isNamed: isNamed))
            }
            next = run.upperBound
        }
        return hints
    }

    /// The lane for `first`, the first surviving tile among the grid tiles in `run`. The later tiles follow on from
    /// that lane.
    private func lane(ofFirst first: Int, in run: Range<Int>, anchorIndex: Int, isNamed: Bool) -> Int {
        let (rank, count) = (packer.rank(of: old[first].slot), old[first].lanes.count)
        // The tile that is kept still may lie after this grid, while the grid's last line is still partly visible
        // before it. That line's visible tiles must keep their lanes too, so the first of them decides the lanes.
        let seen = run.upperBound <= anchorIndex ? run.first { stays[$0] && isVisible($0) } : nil
        // A full-width row that parted this grid from the named tile's may have gone. The two are then one grid.
        let isJoined = isNamed && packer.run(around: old[first].slot).contains(packer.rank(of: old[anchorIndex].slot))
        if let pivot = run.contains(anchorIndex) || isJoined ? anchorIndex : seen,
            pivot != first || (isNamed && pivot == anchorIndex)
        {
            let lane = old[pivot].lane - (packer.rank(of: old[pivot].slot) - rank)
            return (lane % count + count) % count
        }
        // Tiles before `first` in its line may have been removed. Earlier tiles normally move into those cells, so
        // `first` keeps its lane. If it is now the grid's first tile there are none, so it moves to where its line
        // began.
        guard layout.edge == .top, startsRun(first) else { return old[first].lane }
        return old[run].first { $0.near == old[first].near }?.lane ?? 0
    }

    private func startsRun(_ index: Int) -> Bool {
        packer.run(around: old[index].slot).lowerBound == packer.rank(of: old[index].slot)
    }

    /// The coordinate at which a lane of masonry must start so that one of its tiles stays still on screen. That tile
    /// is `named` if it is in this lane, and otherwise the lane's first visible tile.
    private func laneStart(of lane: Int, in run: Range<Int>, _ named: (index: Int, anchor: Anchor)?) -> Int {
        let stack = run.filter { old[$0].lane == lane }
        let first = stack.first { old[$0].height > 0 && old[$0].far > bounds.lowerBound }
        // A lane may show nothing, as when its tiles have no height yet. It then holds its first tile that starts in
        // view, or else its last, so that the tiles grow away from the edge once they get heights.
        let fallback = stack.first { old[$0].near >= bounds.lowerBound } ?? stack.last
        guard let held = stack.first(where: { $0 == named?.index }) ?? first ?? fallback else {
            return old[run].map(\.near).min() ?? 0
        }
        func height(_ index: Int) -> Int { layout.measuredHeight(of: old[index].slot, isForScreen: true) }
        func extraGap(_ index: Int) -> Int { height(index) > 0 ? packer.hints[old[index].slot]?.extraGap ?? 0 : 0 }
        let before = stack.filter { $0 < held && stays[$0] }.reduce(0) {
            $0 + extraGap($1) + old[$1].lanes.step(forHeight: height($1))
        }
        if stays[held], let anchor = held == named?.index ? named?.anchor : anchor(for: held) {
            return anchor.target.near(height(held)) - extraGap(held) - before
        }
        // The tile that this lane was to keep still has gone. If it was cut off at its near side, earlier tiles fill
        // its place, so that the later tiles stay still. If there are no earlier tiles, the later ones close the gap.
        let canBeFilled = stack.contains { $0 < held && stays[$0] } || run.first { stays[$0] }.map(startsRun) == false
        guard old[held].near < bounds.lowerBound, canBeFilled else { return old[held].near - before }
        // A tile that reached beyond the screen and all the other lanes would leave the earlier tiles after the last ones.
        let end = run.filter { stays[$0] }.map { old[$0].nextNear }.max() ?? old[held].nextNear
        return (old[held].far > bounds.upperBound ? min(old[held].nextNear, end) : old[held].nextNear) - before
    }

    /// Puts tiles that were just added before `run` into its empty lanes. `run` is the old tiles of one block of
    /// masonry, and this applies only if it starts in view and has fewer tiles than lanes. The new tiles then appear
    /// beside the old ones, and do not push them away.
    private func fillEmptyLanes(of run: Range<Int>) {
        let (lanes, top) = (old[run.lowerBound].lanes, old[run].map(\.near).min() ?? 0)
        let room = run.upperBound < old.count ? (old[run].map(\.far).max() ?? top) - top : .max
        guard top >= bounds.lowerBound, run.count < lanes.count else { return }
        for lane in 0..<lanes.count
        where !old[run].contains(where: { $0.lane == lane })
            && !packer.laidOut.contains(where: { $0.isMasonry && $0.lane == lane })
        {
            guard let slot = packer.slot(at: packer.laidOut.startIndex - 1), !layout.rows.isFullWidth(slot),
                case let height = layout.commitHeight(of: slot).height, height <= room
            else { return }
            packer.laidOut.add(Tile(slot: slot, lanes: lanes, lane: lane, near: top, height: height), away: false)
        }
    }
}
