/// One of the justified lines. `tiles` are the indices of its entries from the top of the list.
struct Line {
    enum Fit {
        /// The line fills the width.
        case full
        /// The tiles are too few to fill the width, and end their run. They start at the leading side.
        case shortAtEnd
        /// The tiles are too few to fill the width, and start their run. They end at the trailing side.
        case shortAtStart
    }

    var tiles: Range<Int>
    var fit: Fit = .full
}

/// Breaks one run of tiles into justified lines, a line at a time, going down or up from any tile.
///
/// Each line ends at whichever tile brings its height nearest to the target. That needs no look-ahead, so a jump into a
/// million tiles costs only the lines on screen.
@MainActor
struct LineBreaker {
    let lanes: Lanes
    /// The indices of the tiles between the same two full-width entries.
    let run: Range<Int>
    let aspectRatio: (_ index: Int) -> Double

    private var target: Double { Double(lanes.lineHeight) }
    /// How many tiles from the start of the run are broken together, so that the first line comes out full.
    var openingCount: Int { max(6 * Int(lanes.lineWidth) / Int(lanes.lineHeight), 24) }

    /// The line that starts with a tile.
    func line(from start: Int) -> Line {
        let (count, isFull) = fill((start..<run.upperBound).lazy.map(aspectRatio))
        // A last line that would be full at the target height to the nearest pixel counts as full. So no line can have the
        // same height with two fits, and a line that becomes the last keeps its tiles' widths.
        let tiles = start..<start + count
        return Line(tiles: tiles, fit: isFull || fullHeight(of: tiles).rounded() <= target ? .full : .shortAtEnd)
    }

    /// The line that ends just before a tile, or before the end of the run.
    func line(before end: Int) -> Line {
        let isLast = end == run.upperBound
        if isLast, run.count <= 2 * openingCount {
            var last = line(from: run.lowerBound)
            while last.tiles.upperBound < end { last = line(from: last.tiles.upperBound) }
            return last
        }
        let start = end - fill((run.lowerBound..<end).reversed().lazy.map(aspectRatio), mayBeTaller: !isLast).count
        return isLast || start - run.lowerBound > openingCount ? Line(tiles: start..<end) : lastOfOpening(before: end)
    }

    /// Whether tiles that are known to be side by side still make a line of this height, and how.
    func line(of tiles: Range<Int>, height: Int) -> Line? {
        let full = fullHeight(of: tiles)
        let fits: [Line.Fit] =
            (tiles.upperBound == run.upperBound && full.rounded() > target ? [.shortAtEnd] : [])
            + (tiles.lowerBound == run.lowerBound && full > 2 * target ? [.shortAtStart] : [])
            + (full <= 2 * target ? [.full] : [])
        return fits.lazy.map { Line(tiles: tiles, fit: $0) }.first { self.height(of: $0) == height }
    }

    func height(of line: Line) -> Int {
        line.fit == .full ? max(Int(fullHeight(of: line.tiles).rounded()), 1) : Int(lanes.lineHeight)
    }

    /// The leading side and the width of each tile.
    func spans(of line: Line) -> [(x: Int, width: Int)] {
        let (ratios, height) = (line.tiles.map(aspectRatio), Double(height(of: line)))
        var widths = ratios.map { max(Int(($0 * height).rounded()), 1) }
        var slack = Int(lanes.lineWidth) + lanes.spacing - widths.reduce(0) { $0 + $1 + lanes.spacing }
        // The height was rounded, so the tiles miss the width by a few pixels. Each goes to the tile that it distorts least.
        while slack < 0 || (slack > 0 && line.fit == .full) {
            let step = slack.signum()
            func distortion(_ index: Int) -> Double {
                abs(Double(widths[index] + step) - ratios[index] * height) / max(ratios[index], 1)
            }
            guard
                let index = widths.indices.filter({ widths[$0] + step > 0 }).min(by: { distortion($0) < distortion($1) }
                )
            else { break }
            widths[index] += step
            slack -= step
        }
        var x = line.fit == .shortAtStart ? slack : 0
        return widths.map { width in
            defer { x += width + lanes.spacing }
            return (x, width)
        }
    }

    /// The height at which tiles fill the width exactly.
    func fullHeight(of tiles: Range<Int>) -> Double {
        height(ofCount: tiles.count, ratioSum: tiles.reduce(0) { $0 + aspectRatio($1) })
    }

    private func height(ofCount count: Int, ratioSum: Double) -> Double {
        Double(Int(lanes.lineWidth) - (count - 1) * lanes.spacing) / ratioSum
    }

    /// Takes tiles until they fill the width at the target height, and gives the last back if the line is nearer to the
    /// target without it. `isFull` is false if the tiles run out first.
    private func fill(_ ratios: some Sequence<Double>, mayBeTaller: Bool = true) -> (count: Int, isFull: Bool) {
        var (count, sum, previous) = (0, 0.0, Double.infinity)
        for ratio in ratios {
            (count, sum) = (count + 1, sum + ratio)
            let height = height(ofCount: count, ratioSum: sum)
            if height <= target {
                let isBetterWithout = count > 1 && (height < 1 || (mayBeTaller && previous - target < target - height))
                return (isBetterWithout ? count - 1 : count, true)
            }
            previous = height
        }
        return (count, false)
    }

    /// The last line of the best way to break all the tiles from the run's start up to `end`. The best way keeps the heights
    /// nearest to the target, and has a short first line only if a full one would be over twice as tall.
    private func lastOfOpening(before end: Int) -> Line {
        let ratios = (run.lowerBound..<end).map(aspectRatio)
        var best: [(cost: Double, start: Int, fit: Line.Fit)] = [(0, 0, .full)]
        for stop in 1...ratios.count {
            var choice = (cost: Double.infinity, start: stop - 1, fit: Line.Fit.full)
            var sum = 0.0
            for start in (0..<stop).reversed() {
                sum += ratios[start]
                let height = height(ofCount: stop - start, ratioSum: sum)
                if height < 1, start < stop - 1 { break }
                let isShort = height > 2 * target
                let cost = isShort ? (start == 0 ? 1e6 : .infinity) : (height / target - 1) * (height / target - 1)
                if best[start].cost + cost < choice.cost {
                    choice = (best[start].cost + cost, start, isShort ? .shortAtStart : .full)
                }
                if height < target / 2 { break }
            }
            best.append(choice)
        }
        let last = best[ratios.count]
        return Line(tiles: run.lowerBound + last.start..<end, fit: last.fit)
    }
}
