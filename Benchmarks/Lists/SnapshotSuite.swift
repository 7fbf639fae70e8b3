import Foundation
import SteadyList
import SteadyTesting

/// A whole `apply` of 100,000 rows, in the cases that cost most.
@MainActor
struct SnapshotSuite {
    func run() {
        largeChanges()
        decodedStrings()
    }

    private func largeChanges() {
        let all = Item.fresh(100_000)
        let half = stride(from: 0, to: all.count, by: 2).map { all[$0] }
        func apply(_ new: [Item], after old: [Item]) -> () -> Double {
            {
                let list = makeList(old)
                defer { check(list.items == new, "apply") }
                return time { list.apply(new) }
            }
        }
        let times = race(rounds: 21, floorTime(of: all), apply(half, after: all), apply(all, after: []))
        for (name, seconds, target) in [("apply-filter", times[1], 6.0), ("apply-first", times[2], 7)] {
            report(
                name, seconds / times[0], target: 0...target, "\(readable(seconds)); a floor is \(readable(times[0]))")
        }
    }

    /// The caller still holds the last snapshot, so freeing its strings is in neither time.
    private func decodedStrings() {
        let items = (0..<100_000).map {
            TextItem(title: "A sample title, number \($0)", body: String(repeating: "Sample \($0). ", count: 12))
        }
        var edited = items
        edited[50_000].title += "!"
        let files = [items, edited].map { try? JSONEncoder().encode($0) }
        let list = HeadlessList<TextItem>(width: 400, height: 800, row: .sized { item, _ in Double(item.title.count) })
        list.apply(edited)
        var (old, new, round) = (edited, edited, 0)
        func compare() -> Double {
            (old, new) = (new, files[round % 2].flatMap { try? JSONDecoder().decode([TextItem].self, from: $0) } ?? [])
            round += 1
            var differing = 0
            defer { check(differing == 1, "the pass of ==") }
            return time { for index in new.indices where old[index] != new[index] { differing += 1 } }
        }
        func apply() -> Double {
            defer { check(list.items == new, "apply with strings") }
            return time { list.apply(new) }
        }
        let times = race(rounds: 9, compare, apply)
        report(
            "apply-strings", times[1] / times[0], target: 0...2, "\(readable(times[1])) against \(readable(times[0]))")
    }
}
