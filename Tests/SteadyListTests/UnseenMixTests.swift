import SampleData
import SteadyList
import SteadyTesting
import Testing

/// Holds `unseenCount` against a set that is checked whole after each step.
@MainActor
struct UnseenMixTests {
    struct Post: Identifiable, Equatable {
        var id: Int
    }

    @Test(arguments: 0..<40)
    func onlyItemsBetweenTheScreenAndTheEdgeCount(seed: Int) {
        var dice = SeededGenerator(seed: seed)
        let edge: ListEdge = seed % 2 == 0 ? .top : .bottom
        let list = HeadlessList<Post>(width: 400, height: 200, edge: edge, row: .sized { _, _ in 50 })
        var (ids, unseen, removed) = (Array(0..<80), Set<Int>(), [Int]())
        list.apply(ids.map(Post.init))
        list.scroll(to: edge == .top ? 70 : 10)
        for step in 0..<80 {
            // The rows that arrived are those that matter, so they are picked more often.
            let offScreen = ids.filter { !list.visibleIDs.contains($0) }
            let one = dice.pick(offScreen + offScreen.filter(unseen.contains).flatMap { repeatElement($0, count: 8) })
            let other = dice.pick(offScreen.filter { $0 != one })
            let isSnapshot = dice.int(0...3) == 0
            switch dice.int(0...7) {
            case 0:
                ids.removeAll { $0 == one }
                unseen.remove(one)
                removed.append(one)
                if !isSnapshot { list.remove([one]) }
            case 1:
                ids.removeAll { $0 == one }
                ids.insert(one, at: ids.firstIndex(of: other)!)
                if !isSnapshot { list.move(one, before: other) }
            case 2:
                if unseen.remove(other) == nil { unseen.remove(one) } else { unseen.insert(one) }
                list.replace(other, with: Post(id: one))
                ids = list.items.map(\.id)
            case 3: list.scroll(to: one, at: .center)
            default:
                let new = removed.popLast() ?? 100 + step
                ids.insert(new, at: ids.firstIndex(of: other)!)
                unseen.insert(new)
                if !isSnapshot { list.insert([Post(id: new)], before: other) }
            }
            if isSnapshot { list.apply(ids.map(Post.init)) }
            let visible = list.visibleIDs
            unseen.formIntersection((edge == .top ? ids : ids.reversed()).prefix { !visible.contains($0) })
            #expect(list.items.map(\.id) == ids && list.unseenCount == unseen.count, "step \(step)")
            guard list.unseenCount == unseen.count else { return }
        }
    }
}
