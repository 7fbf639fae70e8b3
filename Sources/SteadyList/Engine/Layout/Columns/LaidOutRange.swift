/// An entry with its place among the lanes. Like a `Span`, a tile counts distances from the list's edge.
struct Tile {
    var slot: Slot
    var lanes: Lanes
    /// The index of the tile's lane. In a grid, lanes are numbered in the order in which entries fill them, going away
    /// from the edge. So if the list's edge is the bottom, lane 0 is the last column.
    var lane: Int = 0
    var near: Int
    /// The tile's height, which in a grid is the height of the tile's whole line.
    var height: Int
    /// The leading side and the width of a justified tile. Other tiles take theirs from their lanes.
    var x: Int32 = 0
    var width: Int32 = 0

    /// How many pixels a gap in masonry may exceed the spacing by, so that the lanes can be made level.
    static var maxExtraGap: Int { 2 }

    /// The slot of a remembered tile whose entry is not in the list.
    static var noSlot: Slot { -1 }

    var far: Int { near + height }
    /// Where the next tile in this tile's lane starts, after the spacing.
    var nextNear: Int { near + lanes.step(forHeight: height) }
    var span: Span { Span(slot: slot, near: near, far: far) }
    var isMasonry: Bool { lanes.style == .masonry }
    var isJustified: Bool { lanes.style == .justified }
    var isFullWidth: Bool { lanes.style == .rows }
}

/// How far each lane reaches at one end of the laid-out tiles. That coordinate is called the lane's *level*. At the
/// near end it is negated, so a lane that reaches back to -300 has the level 300. A longer lane thus has a higher level
/// at either end, and the same code serves both.
struct LaneEnds {
    private var levels: [Int]
    private var isUsed: [Bool]

    /// Makes lanes that all end at `level`, as they do after a full-width entry or a line of a grid.
    init(_ level: Int) {
        self.init(levels: [level], isUsed: [false])
    }

    init(levels: [Int], isUsed: [Bool]) {
        self.levels = levels
        self.isUsed = isUsed
    }

    /// How far the shortest lane reaches. All lanes are filled up to there.
    var least: Int { levels.min() ?? 0 }
    /// The index of the shortest lane, or of the first such lane on a tie.
    var shortestLane: Int { levels.firstIndex(of: least) ?? 0 }
    /// How far the longest lane that has a tile reaches, which is where a full-width entry can start.
    var outermost: Int { levels.indices.filter { isUsed[$0] }.map { levels[$0] }.max() ?? least }

    func level(of lane: Int) -> Int { levels[min(lane, levels.count - 1)] }
    func isEmpty(_ lane: Int) -> Bool { lane >= isUsed.count || !isUsed[lane] }

    mutating func raise(_ lane: Int, of count: Int, to level: Int) {
        if levels.count < count {
            self = LaneEnds(
                levels: Array(repeating: least, count: count), isUsed: Array(repeating: false, count: count))
        }
        levels[lane] = level
        isUsed[lane] = true
    }
}

/// The one contiguous range of entries whose places are known. The range grows at both ends, and a tile in it never
/// moves.
///
/// The collection's indices are *ranks*: entry indices counted from the list's edge. Tile coordinates have no fixed
/// origin, and `ColumnLayout` shifts them into the content.
struct LaidOutRange: RandomAccessCollection {
    /// The pixels that the tiles cover, or nil while no tile has a height.
    private(set) var pixelRange: Range<Int>?

    /// The index, counted from the edge, of the entry at which the range was started.
    private let origin: Int
    /// For each lane, the coordinate at which laying out began. A lane that has no tile yet gets its first tile next to
    /// that coordinate, on whichever side the range is growing.
    private var laneStarts: [Int]
    /// The tiles between `origin` and the edge, nearest to `origin` first.
    private var before: [Tile] = []
    /// The tiles from `origin` on, going away from the edge.
    private var after: [Tile] = []

    init(origin: Int = 0, laneStarts: [Int] = []) {
        self.origin = origin
        self.laneStarts = laneStarts
    }

    var startIndex: Int { origin - before.count }
    var endIndex: Int { origin + after.count }
    var nearEnd: Int { pixelRange?.lowerBound ?? first?.near ?? 0 }
    var farEnd: Int { pixelRange?.upperBound ?? nearEnd }

    subscript(rank: Int) -> Tile { rank < origin ? before[origin - rank - 1] : after[rank - origin] }

    subscript(ranks ranks: Range<Int>) -> [Tile] { ranks.map { self[$0] } }

    mutating func add(_ tile: Tile, away: Bool) {
        if !tile.isMasonry, !away || isEmpty { laneStarts = [] }
        if away { after.append(tile) } else { before.append(tile) }
        guard tile.height > 0 else { return }
        pixelRange =
            Swift.min(pixelRange?.lowerBound ?? .max, tile.near)..<Swift.max(pixelRange?.upperBound ?? .min, tile.far)
    }

    /// How far each lane's tiles reach at the far end of the range. If `away` is false, the result is for the near end,
    /// with the coordinates negated.
    func front(away: Bool) -> LaneEnds {
        func level(of tile: Tile) -> Int { away ? tile.nextNear : -tile.near }
        guard let end = away ? last : first else {
            return LaneEnds(levels: laneStarts, isUsed: laneStarts.map { _ in false })
        }
        guard end.isMasonry else { return LaneEnds(level(of: end)) }
        var levels = [Int?](repeating: nil, count: end.lanes.count)
        var (rank, missing, runBoundary) = (away ? endIndex - 1 : startIndex, levels.count, Int?.none)
        while missing > 0, runBoundary == nil, indices.contains(rank) {
            let tile = self[rank]
            if !tile.isMasonry {
                runBoundary = level(of: tile)
            } else if levels[tile.lane] == nil {
                levels[tile.lane] = level(of: tile)
                missing -= 1
            }
            rank += away ? -1 : 1
        }
        func start(of lane: Int) -> Int {
            // This lane has no tile in the masonry at this end of the range, so it ends where it began. `laneStarts`
            // has the coordinates at which the lanes began, but only for the block of masonry nearest to the edge. A
            // later block begins at the full-width entry before it, which is `runBoundary`.
            guard lane < laneStarts.count, runBoundary == nil || !away else { return runBoundary ?? level(of: end) }
            return away ? laneStarts[lane] : Swift.max(-laneStarts[lane], runBoundary ?? .min)
        }
        return LaneEnds(levels: levels.indices.map { levels[$0] ?? start(of: $0) }, isUsed: levels.map { $0 != nil })
    }

    /// The index, counted from the edge, of the tile that covers the coordinate `place`, or of the last one before it.
    /// This is a binary search, and masonry tiles are only roughly in order of position, so there it finds only a
    /// nearby tile.
    func rank(near place: Int) -> Int {
        startIndex + Swift.max(countLeading(count) { self[startIndex + $0].near <= place } - 1, 0)
    }

    /// The indices from the first tile that reaches into `range` through the last. Some tiles in between may lie
    /// outside `range`.
    func ranks(in range: Range<Int>) -> Range<Int> {
        guard !isEmpty, !range.isEmpty else { return 0..<0 }
        var (low, high) = (Int.max, Int.min)
        let middle = rank(near: range.lowerBound)
        for away in [false, true] {
            // The tiles of a lane are in order, so the search ends once every lane has passed out of `range`.
            var (rank, passed) = (away ? middle + 1 : middle, Set<Int>())
            while indices.contains(rank) {
                let tile = self[rank]
                if tile.span.reaches(into: range) {
                    low = Swift.min(low, rank)
                    high = Swift.max(high, rank)
                }
                if tile.isJustified {
                    if away ? tile.near >= range.upperBound : tile.far <= range.lowerBound { break }
                    (rank, passed) = (rank + (away ? 1 : -1), [])
                    continue
                }
                if tile.isFullWidth { passed = [] }
                if away ? tile.far >= range.upperBound : tile.near <= range.lowerBound { passed.insert(tile.lane) }
                if passed.count == tile.lanes.count { break }
                rank += away ? 1 : -1
            }
        }
        return low <= high ? low..<high + 1 : 0..<0
    }
}
