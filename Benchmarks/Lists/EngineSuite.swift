import Foundation
import SampleData
import SteadyList
import SteadyTesting

@MainActor
struct EngineSuite {
    func run() {
        bytesPerRow()
        snapshots(count: 100_000, rounds: 21)
        SnapshotSuite().run()
        againstTheStandardLibrary()
        heightChange()
        scrollGrowth()
        ColumnSuite().run()
        LibrarySuite().run()
        FrameSuite().run()
        snapshots(count: 1_000_000, rounds: 3)
        Shapes().run()
    }

    /// Times the diff alone, and checks that replaying it gives the new order.
    private func diff(from old: [Item], to new: [Item], expecting counts: [Int]? = nil) -> () -> Double {
        {
            let list = makeList(old)
            var result: (difference: Difference, editCount: Int)?
            let seconds = time { result = list.diffOnly(new) }
            guard let (difference, edits) = result else { return .nan }
            let leaving = Set(difference.removed + difference.moved.map(\.old))
            var staying = old.indices.lazy.filter { !leaving.contains($0) }.makeIterator()
            var replayed = [UUID?](repeating: nil, count: new.count)
            for index in difference.inserted { replayed[index] = new[index].id }
            for move in difference.moved { replayed[move.new] = old[move.old].id }
            check(replayed.map { $0 ?? staying.next().map { old[$0].id } } == new.map(\.id), "a diff's order")
            let found = [difference.removed.count, difference.moved.count, edits, difference.inserted.count]
            check(counts ?? found == found, "a diff's counts, \(found)")
            return seconds
        }
    }

    private func apply(_ new: [Item], to list: HeadlessList<Item>, after old: [Item]) -> () -> Double {
        {
            list.apply(old)
            defer { check(list.items == new, "apply") }
            return time { list.apply(new) }
        }
    }

    private func snapshots(count: Int, rounds: Int) {
        let old = Item.fresh(count)
        var dice = SeededGenerator(seed: 1)
        let mixed = old.scattering(removals: 100, moves: 100, edits: 100, inserts: 100)
        var edited = old
        edited[count / 2].value += 1
        let list = makeList(old)
        list.scroll(to: old[count / 2].id)
        let times = race(
            rounds: rounds, floorTime(of: old), diff(from: old, to: mixed, expecting: [100, 100, 100, 100]),
            apply(edited, to: list, after: old), apply(Item.fresh(20) + old, to: list, after: old),
            diff(from: old, to: old.shuffled(using: &dice)))
        let rows = [
            ("diff-mixed", times[1], 2.5), ("apply-one", max(times[2], times[3]), 1), ("diff-shuffle", times[4], 20),
        ]
        for (name, seconds, target) in rows {
            let detail = "\(readable(seconds)); a floor is \(readable(times[0]))"
            if count == 100_000 {
                report(name, seconds / times[0], target: 0...target, detail)
            } else {
                tell(name, "at 1,000,000 rows: \(detail)")
            }
        }
    }

    private func againstTheStandardLibrary() {
        let old = Item.fresh(10_000)
        let new = old.scattering(removals: 1_000, moves: 0, edits: 0, inserts: 1_000)
        let (oldIDs, newIDs) = (old.map(\.id), new.map(\.id))
        func peer() -> Double {
            var result: CollectionDifference<UUID>?
            defer { check(result.flatMap(oldIDs.applying) == newIDs, "the standard library's diff") }
            return time { result = newIDs.difference(from: oldIDs).inferringMoves() }
        }
        let times = race(rounds: 11, peer, diff(from: old, to: new, expecting: [1_000, 0, 0, 1_000]))
        report(
            "diff-stdlib", times[0] / times[1], target: 100...Double.infinity,
            "\(readable(times[1])) against \(readable(times[0]))")
    }

    private func heightChange() {
        let (count, steps) = (1_000_000, 1_000)
        var dice = SeededGenerator(seed: 2)
        var heights = (0..<count).map { 40 + $0 % 160 }
        var sums = heights
        for index in 1..<count { sums[index] += sums[index - 1] }
        var index = HeightIndex(rows: heights.enumerated().map { ($0, $1) })
        var work: [(row: Int, height: Int, offset: Int)] = []
        var (expected, found) = (0, 0)
        func flat() -> Double {
            work = (0..<steps).map { _ in (dice.int(0...count - 1), dice.int(40...200), dice.int(0...100_000_000)) }
            return time {
                for step in work {
                    add(step.height - heights[step.row], to: &sums, from: step.row)
                    heights[step.row] = step.height
                    var (low, high) = (0, count)
                    while low < high {
                        if sums[(low + high) / 2] > step.offset {
                            high = (low + high) / 2
                        } else {
                            low = (low + high) / 2 + 1
                        }
                    }
                    expected &+= low
                }
            } / Double(steps)
        }
        func tree() -> Double {
            time {
                for step in work {
                    index.setHeight(step.height, of: step.row)
                    found &+= index.slot(atOffset: step.offset) ?? -1
                }
            } / Double(steps)
        }
        let items = Item.fresh(count)
        let list = makeList(items)
        func whole() -> Double {
            time { for step in work { list.update([Item(id: items[step.row].id, value: step.offset)]) } }
                / Double(steps)
        }
        let times = race(rounds: 11, flat, tree, whole)
        check(found == expected, "the row at an offset")
        report(
            "height-change", times[0] / times[1], target: 50...Double.infinity,
            "\(readable(times[1])) against \(readable(times[0]))")
        tell("update-one", "a whole `update` of one row in 1,000,000, with its frame: \(readable(times[2]))")
    }

    /// With no bounds or overflow checks, so that the peer's loop is vectorised. The range lies within the buffer.
    private func add(_ amount: Int, to sums: inout [Int], from start: Int) {
        sums.withUnsafeMutableBufferPointer { sums in
            for index in start..<sums.count { sums[index] &+= amount }
        }
    }

    private func scrollGrowth() {
        func stepper(count: Int) -> () -> Double {
            let items = Item.fresh(count)
            let list = makeList(items)
            return {
                // The rows start unmeasured in each round.
                list.reconfigure(scrollingTo: .row(items[count / 2 - 400].id))
                let seconds = time { for _ in 0..<2_000 { list.scroll(by: 40) } }
                let passed = items[(count / 2 - 400)...].prefix { $0.id != list.screen[0].id }
                check(passed.reduce(0) { $0 + $1.height(atWidth: 400) } - list.screen[0].y == 80_000, "scrolling")
                return seconds / 2_000
            }
        }
        let times = race(rounds: 11, stepper(count: 1_000_000), stepper(count: 1_000))
        report(
            "scroll-growth", times[0] / times[1], target: 0...2, "\(readable(times[0])) against \(readable(times[1]))")
    }

    private func bytesPerRow() {
        let items = Item.fresh(1_000_000)
        let before = heapBytes()
        let list = makeList(items)
        for width in [400.0, 800] {
            list.resize(width: width, height: 800)
            list.measureAllRows()
            check(list.contentHeight == items.reduce(0) { $0 + $1.height(atWidth: width) }, "the content's height")
        }
        let bytes = heapBytes() - before - items.count * MemoryLayout<Item>.stride
        withExtendedLifetime(list) {
            report("bytes-per-row", Double(bytes) / Double(items.count), target: 0...100, "\(bytes / 1_000_000) MB")
        }
    }
}

extension ListController {
    /// The diff of `apply` alone. The list is of no more use afterwards.
    fileprivate func diffOnly(_ snapshot: [Item]) -> (difference: Difference, editCount: Int) {
        var edit = Edit()
        return (store.match(snapshot, outline: SectionOutline(), noting: &edit).1, edit.changed.count)
    }
}
