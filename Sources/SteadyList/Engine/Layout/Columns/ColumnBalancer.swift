/// Chooses lanes for the tiles at the start of a run of masonry, before the user scrolls back to them, so that the
/// lanes start level. A run is the tiles between two full-width entries.
struct ColumnBalancer {
    typealias Place = (lane: Int, near: Int)

    /// The most lines of tiles that are balanced at once, where a line is one tile for each lane.
    static var lines: Int { 12 }

    /// The length that each tile takes in its lane, spacing included, in the order of the entries.
    let steps: [Int]
    /// Where the first tile that is already placed starts, in each lane. The new tiles must end there.
    let tops: [Int]
    /// The lanes whose first placed tile has no height. The gap after that tile may be widened already, so the gap before it
    /// must not be.
    let tightLanes: Set<Int>

    /// Returns a place for each tile in `steps`. If `isWholeRun`, no placed tiles follow, so the lanes need not meet
    /// `tops`.
    func places(isWholeRun: Bool) -> [Place] {
        // First try the ordinary layout, which puts each tile in the shortest lane. Its lanes end exactly where the
        // placed tiles begin (`tops`) if the user scrolled here from the start of the masonry, and these tiles have not
        // changed since.
        var laneEnds = tops.map { _ in 0 }
        let packed = steps.map { step -> Place in
            let lane = Self.shortest(laneEnds)
            defer { laneEnds[lane] += step }
            return (lane, laneEnds[lane])
        }
        let shifts = zip(tops, laneEnds).map(-)
        guard let shift = shifts.min(), isWholeRun || shifts.allSatisfy({ $0 == shift }) else {
            return balancedPlaces()
        }
        return packed.map { ($0.lane, $0.near + shift) }
    }

    /// Stacks the tiles backwards from `tops`, then swaps tiles between lanes and widens gaps to make the lanes start
    /// level.
    private func balancedPlaces() -> [Place] {
        var depths = tops.map { -$0 }
        var lanes = steps.map { _ in 0 }
        for tile in steps.indices.reversed() {
            lanes[tile] = Self.shortest(depths)
            depths[lanes[tile]] += steps[tile]
        }
        for _ in 0..<20 + 4 * tops.count where !canBeLevelled(depths, lanes) {
            guard let (one, other) = bestSwap(depths, lanes) else { break }
            depths[lanes[one]] -= steps[one] - steps[other]
            depths[lanes[other]] += steps[one] - steps[other]
            lanes.swapAt(one, other)
        }
        let deepest = depths.max() ?? 0
        var shortfalls = canBeLevelled(depths, lanes) ? depths.map { deepest - $0 } : depths.map { _ in 0 }
        var (tops, tightLanes) = (tops, tightLanes)
        return steps.indices.reversed().map { tile -> Place in
            let lane = lanes[tile]
            let extra = steps[tile] > 0 && tightLanes.remove(lane) == nil ? min(shortfalls[lane], Tile.maxExtraGap) : 0
            shortfalls[lane] -= extra
            tops[lane] -= steps[tile] + extra
            return (lane, tops[lane])
        }.reversed()
    }

    /// Whether adding up to `Tile.maxExtraGap` to each gap can make every lane as long as the longest.
    private func canBeLevelled(_ depths: [Int], _ lanes: [Int]) -> Bool {
        var (reach, tightLanes) = (depths, tightLanes)
        for tile in steps.indices where steps[tile] > 0 && tightLanes.remove(lanes[tile]) == nil {
            reach[lanes[tile]] += Tile.maxExtraGap
        }
        return reach.min() ?? 0 >= depths.max() ?? 0
    }

    /// The two tiles whose exchange of lanes evens the lanes most. Only tiles that are close in order are considered,
    /// so that the order stays readable.
    private func bestSwap(_ depths: [Int], _ lanes: [Int]) -> (Int, Int)? {
        let extremes = [depths.min(), depths.max()]
        var best: (gain: Int, pair: (Int, Int)?) = (0, nil)
        for one in steps.indices where extremes.contains(depths[lanes[one]]) {
            for other in (one - 3 * tops.count..<one + 3 * tops.count).clamped(to: steps.indices) {
                let change = steps[one] - steps[other]
                let gain = change * (depths[lanes[one]] - depths[lanes[other]] - change)
                if gain > best.gain { best = (gain, (one, other)) }
            }
        }
        return best.pair
    }

    private static func shortest(_ lengths: [Int]) -> Int {
        lengths.indices.min { lengths[$0] < lengths[$1] } ?? 0
    }
}
