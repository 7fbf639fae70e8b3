extension ColumnPacker {
    /// Closes any band of masonry in which no lane has a tile.
    ///
    /// Lanes may start and end unevenly. When a very tall tile is removed from a few short ones, one lane can then start
    /// only after all the others have ended. The tile at `anchor`, a rank, stays where it is, and the rest move to it.
    /// The run of the tile at `first`, which may lie before the anchor's, is checked too.
    func closeHoles(from first: Int, keeping anchor: Int) {
        guard laidOut.indices.contains(anchor) else { return }
        let ranks = run(around: laidOut[anchor].slot).contains(first) ? [anchor] : [first, anchor]
        guard !ranks.flatMap(holes(around:)).isEmpty else { return }
        // A tile that has no place yet may still fill the band.
        growTowardsEdge(to: laidOut.nearEnd, isForScreen: false)
        growAway(to: laidOut.farEnd, isForScreen: false)
        let holes = ranks.flatMap(holes(around:))
        guard !holes.isEmpty else { return }
        func closed(before tile: Tile) -> Int { holes.reduce(0) { $0 + (tile.near >= $1.upperBound ? $1.count : 0) } }
        let fixed = closed(before: laidOut[anchor])
        var moved = LaidOutRange(origin: laidOut.startIndex)
        for var tile in laidOut {
            tile.near += fixed - closed(before: tile)
            moved.add(tile, away: true)
        }
        laidOut = moved
    }

    private func holes(around rank: Int) -> [Range<Int>] {
        guard laidOut.indices.contains(rank), laidOut[rank].isMasonry else { return [] }
        let tiles = laidOut[ranks: run(around: laidOut[rank].slot).clamped(to: laidOut.indices)]
            .filter { $0.height > 0 }.sorted { $0.near < $1.near }
        var holes: [Range<Int>] = []
        var end = tiles.first?.near ?? 0
        for tile in tiles {
            if tile.near > end + Tile.maxExtraGap { holes.append(end..<tile.near) }
            end = max(end, tile.nextNear)
        }
        return holes
    }
}
