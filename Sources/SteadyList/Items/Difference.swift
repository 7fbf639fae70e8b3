/// The removals, insertions and moves that turn the old rows into a snapshot, with the fewest moves unless the snapshot is a
/// long list in a new sort order.
@usableFromInline
package struct Difference {
    /// A run of rows that are consecutive in both the old order and the new.
    @usableFromInline
    struct Run {
        @usableFromInline var old: Int
        @usableFromInline var new: Int
        @usableFromInline var length: Int

        @inlinable
        init(old: Int, new: Int, length: Int) {
            self.old = old
            self.new = new
            self.length = length
        }
    }

    /// The old indices of the removed rows, in ascending order.
    @usableFromInline package var removed: [Int] = []
    /// The new indices of the rows whose ID no old row has, in ascending order. Several of them may share an ID.
    @usableFromInline package var inserted: [Int] = []
    /// The old and new index of each moved row, in ascending order of the new index.
    @usableFromInline package var moved: [(old: Int, new: Int)] = []
    /// The new indices of the rows that duplicate the ID of an old row that is matched already, in ascending order.
    @usableFromInline package var repeated: [Int] = []

    @usableFromInline var resorting: Resorting = .none

    /// Computes the difference by walking both orders in step. An ID is looked up only where the orders diverge, so few
    /// IDs are hashed.
    ///
    /// - Parameters:
    ///   - entries: One value for each new index, negative for a header or footer. It is empty if there are no
    ///     sections.
    ///   - headersFollowItems: Whether to report a header as moved, and not the items that it changed places with,
    ///     where either would give the new order.
    ///   - isSame: Whether the rows at an old and a new index have the same ID.
    ///   - find: Looks up the ID of the row at a new index, and returns a non-negative handle such as its slot.
    ///   - locate: Returns the old index for a handle from `find`.
    ///   - match: Called once for each row that is in both orders.
    @inlinable @inline(__always)
    package init(
        oldCount: Int, newCount: Int, entries: [Int] = [], headersFollowItems: Bool = false,
        isSame: (_ old: Int, _ new: Int) -> Bool, find: (_ new: Int) -> Int?,
        locate: (_ found: Int, _ new: Int) -> Int?, match: (_ old: Int, _ new: Int) -> Void
    ) {
        guard oldCount > 0 else {
            inserted = Array(0..<newCount)
            return
        }
        var runs: [Run] = []
        var isMatched = [Bool](repeating: false, count: oldCount)
        var old = 0
        var new = 0
        // The inner loop below matches rows until it meets a pair that differs. This flag remembers that, so that the
        // outer loop need not call `isSame` for the same pair again.
        var isOutOfStep = false
        var isKnownSame = false
        // `strays` counts consecutive rows that were found out of place. Four suggest a shuffle. The loop then stops
        // checking whether the next old row matches too, since that would seldom succeed and costs a cache miss.
        var strays = 0
        var batch: (start: Int, olds: [Int]) = (0, [])
        while new < newCount {
            if !isKnownSame, isOutOfStep || old >= oldCount || isMatched[old] || !isSame(old, new) {
                isOutOfStep = false
                // Try skipping one old row first. Filtering often removes single rows, and this comparison costs less
                // than hashing the ID to look it up.
                if strays < 4, old + 1 < oldCount, !isMatched[old + 1], isSame(old + 1, new) {
                    old += 1
                    isKnownSame = true
                    continue
                }
                // In a shuffle nearly every look-up misses the CPU's cache. Calling `find` for 64 rows, and then
                // `locate` for all of them, lets the CPU wait for those misses together.
                if strays >= 4, new >= batch.start + batch.olds.count {
                    batch.start = new
                    batch.olds.removeAll(keepingCapacity: true)
                    for row in new..<min(new + 64, newCount) { batch.olds.append(find(row) ?? -1) }
                    for place in batch.olds.indices where batch.olds[place] >= 0 {
                        batch.olds[place] = locate(batch.olds[place], new + place) ?? -1
                    }
                }
                let found =
                    new < batch.start + batch.olds.count
                    ? batch.olds[new - batch.start] : find(new).flatMap { locate($0, new) } ?? -1
                guard found >= 0 else {
                    inserted.append(new)
                    new += 1
                    continue
                }
                guard !isMatched[found] else {
                    repeated.append(new)
                    new += 1
                    continue
                }
                strays = found == old ? 0 : strays + 1
                old = found
            }
            let (firstOld, firstNew) = (old, new)
            repeat {
                isMatched[old] = true
                match(old, new)
                old += 1
                new += 1
            } while strays < 4 && new < newCount && old < oldCount && !isMatched[old] && isSame(old, new)
            runs.append(Run(old: firstOld, new: firstNew, length: new - firstNew))
            isOutOfStep = true
            isKnownSame = false
            if new - firstNew > 1 { strays = 0 }
        }
        finish(runs: runs, isMatched: isMatched, entries: entries, headersFollowItems: headersFollowItems)
    }

    @usableFromInline
    mutating func finish(runs: [Run], isMatched: [Bool], entries: [Int], headersFollowItems: Bool) {
        if runs.reduce(0, { $0 + $1.length }) < isMatched.count {
            removed = isMatched.indices.filter { !isMatched[$0] }
        }
        guard zip(runs, runs.dropFirst()).contains(where: { $0.old > $1.old }) else { return }
        var olds: [Int32] = []
        olds.reserveCapacity(isMatched.count)
        for run in runs {
            for old in run.old..<run.old + run.length { olds.append(Int32(old)) }
        }
        let stays: [Bool]
        if entries.isEmpty, Self.isSurelyNewSortOrder(olds, among: isMatched.count) {
            stays = [Bool](repeating: false, count: olds.count)
            resorting = .all
        } else if entries.isEmpty {
            stays = Self.longestRising(olds)
            if Self.isMostlyFalse(stays) { resorting = .all }
        } else {
            let isItem = runs.flatMap { entries[$0.new..<$0.new + $0.length] }.map { $0 >= 0 }
            let itemStays = Self.longestRising(zip(olds, isItem).filter(\.1).map(\.0))
            stays = headersFollowItems ? Self.fit(olds, isItem, around: itemStays) : Self.longestRising(olds)
            if Self.isMostlyFalse(itemStays) { resorting = .items }
            if !headersFollowItems, Self.isMostlyFalse(stays) { resorting = .all }
        }
        var place = 0
        moved.reserveCapacity(resorting == .none ? 0 : olds.count)
        for run in runs {
            for step in 0..<run.length where !stays[place + step] { moved.append((run.old + step, run.new + step)) }
            place += run.length
        }
    }

    /// Whether one cheap pass shows that most of many rows must move. Every row of a new sort order counts as moved, so the
    /// search for the fewest moves can then be skipped.
    ///
    /// The rows are counted in a grid, by new and old index. Those that keep their order lie on a path through the grid that
    /// goes only right and down, so they are no more than the fullest such path has.
    private static func isSurelyNewSortOrder(_ olds: [Int32], among oldCount: Int) -> Bool {
        let side = 16
        guard olds.count >= side * side * side else { return false }
        let (height, shift) = (olds.count / side + 1, Int.bitWidth - (oldCount / side).leadingZeroBitCount)
        var fullest = [Int](repeating: 0, count: side)
        for start in stride(from: 0, to: olds.count, by: height) {
            var cells = [Int](repeating: 0, count: side)
            for old in olds[start...].prefix(height) { cells[Int(old) >> shift] += 1 }
            for cell in 0..<side { fullest[cell] = cells[cell] + max(fullest[cell], fullest[max(cell - 1, 0)]) }
        }
        return 2 * fullest[side - 1] < olds.count
    }

    private static func isMostlyFalse(_ stays: [Bool]) -> Bool {
        2 * stays.count(where: \.self) < stays.count
    }

    /// Returns which entries count as unmoved, given each one's old index in `olds`. The items do if `itemStays` says
    /// so. A header or footer does if its old index lies between those of the unmoved entries around it.
    private static func fit(_ olds: [Int32], _ isItem: [Bool], around itemStays: [Bool]) -> [Bool] {
        var stays = [Bool](repeating: false, count: olds.count)
        for (place, itemStays) in zip(olds.indices.filter { isItem[$0] }, itemStays) { stays[place] = itemStays }
        var ceilings = [Int32](repeating: .max, count: olds.count + 1)
        for place in olds.indices.reversed() { ceilings[place] = stays[place] ? olds[place] : ceilings[place + 1] }
        var last: Int32 = -1
        for place in olds.indices {
            if !isItem[place] { stays[place] = last < olds[place] && olds[place] < ceilings[place] }
            if stays[place] { last = olds[place] }
        }
        return stays
    }

    /// Marks the values that form a longest increasing subsequence, found by patience sorting.
    static func longestRising(_ values: [Int32]) -> [Bool] {
        // `tails[n]` is the least value that ends an increasing subsequence of length `n + 1`.
        var tails: [Int32] = []
        var lengths = [Int32](repeating: 0, count: values.count)
        for (place, value) in values.enumerated() {
            var (low, width) = tails.last ?? -1 < value ? (tails.count, 1) : (0, tails.count)
            while width > 1 {
                let half = width / 2
                // Use the sign bit of the difference as a mask, since a branch would be mispredicted half the time.
                low += half & Int((tails[low + half - 1] - value) >> 31)
                width -= half
            }
            if low == tails.count { tails.append(value) } else { tails[low] = value }
            lengths[place] = Int32(low)
        }
        // Collect the subsequence from its end, taking one value for each length. Values that end subsequences of the
        // same length fall from left to right. So the first one met going backwards is the least, and is sure to be
        // less than the value taken before it.
        var stays = [Bool](repeating: false, count: values.count)
        var wanted = Int32(tails.count - 1)
        for place in values.indices.reversed() where lengths[place] == wanted {
            stays[place] = true
            wanted -= 1
        }
        return stays
    }
}
