import Foundation
import SampleData
import SteadyList
import SteadyTesting

/// A whole `apply` of many rows, in the cases that cost most.
@MainActor
struct SnapshotSuite {
    func run() {
        largeChanges()
        decodedStrings()
        unchangedGroups()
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
        var dice = SeededGenerator(seed: 5)
        let times = race(
            rounds: 21, floorTime(of: all), apply(half, after: all), apply(all, after: []),
            apply(all.shuffled(using: &dice), after: all))
        let rows = [("apply-filter", times[1], 6.0), ("apply-first", times[2], 7), ("apply-shuffle", times[3], 12)]
        for (name, seconds, target) in rows {
            report(
                name, seconds / times[0], target: 0...target, "\(readable(seconds)); a floor is \(readable(times[0]))")
        }
    }

    private func unchangedGroups() {
        struct Group: Identifiable, Equatable {
            var id: Int
        }
        let items = Item.fresh(1_000_000)
        let grouped = HeadlessList<Item>(
            width: 400, height: 800,
            rows: [.sized { $0.height(atWidth: $1.width) }, .header(HeadlessRow<Group>.sized { _, _ in 30 })])
        grouped.group { Group(id: $0.value / 5) }
        grouped.apply(items)
        func apply(to list: HeadlessList<Item>) -> () -> Double { { time { list.apply(items) } } }
        let times = race(rounds: 11, apply(to: grouped), apply(to: makeList(items)))
        check(grouped.items == items && grouped.sectionID(of: items[999_999].id) == 199_999 as AnyHashable, "groups")
        report(
            "apply-grouped", times[0] / times[1], target: 0...5, "\(readable(times[0])) against \(readable(times[1]))")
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
