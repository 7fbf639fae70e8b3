import SampleData
import SteadyList
import SteadyTesting
import Testing

/// Single edits and snapshots mend only the headers and footers beside what they change. These tests hold the result
/// against the entries that the whole data would give.
@MainActor
struct SectionEditTests {
    struct Group: Identifiable, Equatable {
        var id: Int
        var size: Int { 30 }
        var hasFooter: Bool { id % 2 == 0 }
    }

    struct Entry: Identifiable, Equatable {
        var id: Int
        var group: Int
        var isWanted = true
    }

    /// Every row is on screen, and each kind has its own height.
    func makeList() -> HeadlessList<Entry> {
        HeadlessList(
            width: 400, height: 100_000,
            rows: [
                .sized { _, _ in 10 }, .header(HeadlessRow<Group>.sized { _, _ in 7 }),
                .footer(HeadlessRow<Group>.sized { _, _ in 3 }.when(\.hasFooter)),
            ])
    }

    func expect(_ list: HeadlessList<Entry>, shows sections: [(Group, [Entry])], _ note: Comment) -> Bool {
        var (headers, rows, y): ([String], [String], Double) = ([], [], 0)
        for (group, entries) in sections {
            headers.append("\(group.id) at \(y)")
            rows += entries.enumerated().map { "\($1.id) at \(y + 7 + 10 * Double($0))" }
            y += 7 + 10 * Double(entries.count) + (group.hasFooter ? 3 : 0)
        }
        let found = list.headers.map { "\($0.id.base) at \($0.y)" } + list.screen.map { "\($0.id) at \($0.y)" }
        #expect(found == headers + rows && list.contentHeight == y, note)
        return found == headers + rows
    }

    @Test(arguments: 0..<12)
    func editsUnderAFilterShowAndHideStatedSections(seed: Int) {
        var dice = SeededGenerator(seed: seed)
        var model = (0..<6).map { (Group(id: $0), [Entry(id: $0, group: $0, isWanted: $0 % 3 > 0)]) }
        let list = makeList()
        list.apply(sections: model)
        list.filter = \.isWanted
        func take(_ id: Int) { for index in model.indices { model[index].1.removeAll { $0.id == id } } }
        func put(_ entries: [Entry], before id: Int?) {
            let section = model.firstIndex { $0.1.contains { $0.id == id } } ?? model.count - 1
            model[section].1.insert(
                contentsOf: entries, at: model[section].1.firstIndex { $0.id == id } ?? model[section].1.count)
        }
        for step in 1...150 {
            list.isHeld = step % 5 > 2
            let all = model.flatMap(\.1)
            let (one, other) = (
                all.randomElement(using: &dice), dice.int(0...5) == 0 ? nil : all.randomElement(using: &dice)
            )
            let new = (0..<dice.int(1...2)).map { Entry(id: 10 * step + $0, group: 0, isWanted: dice.int(0...1) == 0) }
            switch (dice.int(0...7), one) {
            case (0, let one?), (1, let one?), (2, let one?):
                take(one.id)
                list.remove([one.id])
            case (3, let one?) where one.id != other?.id:
                take(one.id)
                put([one], before: other?.id)
                list.move(one.id, before: other?.id)
            case (4, let one?):
                put([new[0]], before: one.id)
                take(one.id)
                list.replace(one.id, with: new[0])
            case (5, _):
                for index in model.indices where dice.int(0...1) == 0 {
                    model[index].1 = model[index].1.map { Entry(id: $0.id, group: 0, isWanted: !$0.isWanted) }
                }
                list.update(model.flatMap(\.1))
            case (6, _):
                put(new, before: other?.id)
                list.insert(new, before: other?.id)
            default:
                let (section, end) = (dice.int(0...5), dice.pick([ListEdge.top, .bottom]))
                model[section].1.insert(contentsOf: new, at: end == .top ? 0 : model[section].1.count)
                list.insert(new, intoSection: section, at: end)
            }
            guard !list.isHeld else { continue }
            let shown = model.filter { $1.isEmpty || $1.contains(where: \.isWanted) }.map {
                ($0, $1.filter(\.isWanted))
            }
            #expect(list.items == model.flatMap(\.1))
            guard expect(list, shows: shown, "step \(step)") else { return }
        }
    }

    @Test(arguments: 0..<12)
    func snapshotsEditsAndDragsKeepGroupsInPlace(seed: Int) {
        var dice = SeededGenerator(seed: seed)
        // With few groups, many sections share an ID.
        let groups = 0...dice.pick([1, 3, 40])
        var model = (0..<30).map { Entry(id: $0, group: $0 / 3 % groups.count) }
        let list = makeList()
        list.group { Group(id: $0.group) }
        list.apply(model)
        for step in 1...100 {
            let (from, to) = (dice.int(0...model.count - 1), dice.int(0...model.count - 2))
            let new = Entry(id: 100 + step, group: dice.int(groups))
            switch dice.int(0...5) {
            case 0:
                list.insert([new], before: model[from].id)
                model.insert(new, at: from)
            case 1:
                let (moved, content) = (model.remove(at: from), list.link.content)
                let slot = content.slot(of: moved.id)!
                list.link.send(.carried(slot, after: content.slot(of: model[0].id)))
                list.link.send(.moved(slot, after: content.slot(of: model[to].id)))
                model.insert(moved, at: to + 1)
            case let kind:
                if kind == 2 { model.insert(new, at: dice.pick([0, from, model.count])) }
                if kind == 3, model.count > 8 { model.removeSubrange(from..<min(from + 3, model.count)) }
                if kind == 4 { model[from].group = new.group }
                if kind == 5 { model.swapAt(from, to) }
                list.apply(model)
            }
            var sections: [(Group, [Entry])] = []
            for entry in model {
                if sections.last?.0.id != entry.group { sections.append((Group(id: entry.group), [])) }
                sections[sections.count - 1].1.append(entry)
            }
            guard expect(list, shows: sections, "step \(step)") else { return }
        }
    }

    @Test func aHiddenItemDoesNotHideASectionThatHasYetToLoad() async {
        let list = HeadlessList<Entry>(width: 400, height: 300, row: .sized { _, _ in 50 })
        list.filter = \.isWanted
        list.loadSections((0..<30).map(Group.init), count: \.size) { group in
            (0..<30).map { Entry(id: 30 * group.id + $0, group: group.id) }
        }
        list.insert([Entry(id: 5_000, group: 20, isWanted: false)], intoSection: 20)
        list.scroll(toSection: 20)
        while list.link.content.pagesUnderWay > 0 { await Task.yield() }
        #expect(list.visibleIDs.first == 600)
    }

    @Test func anUnchangedSnapshotStillAsksForEachHeader() {
        struct Day: Identifiable, Equatable {
            var id: Int
            var height: Double
        }
        var today = 0
        let list = HeadlessList<Entry>(
            width: 400, height: 800,
            rows: [.sized { _, _ in 10 }, .header(HeadlessRow<Day>.sized { day, _ in day.height })])
        list.group { Day(id: $0.group, height: $0.group == today ? 50 : 20) }
        let entries = (0..<4).map { Entry(id: $0, group: $0) }
        list.apply(entries)
        today = 2
        list.apply(entries)
        #expect(list.headers.map(\.height) == [20, 20, 50, 20])
    }

    @Test(arguments: [ListEdge.top, .bottom])
    func columnsForOneSectionGiveTheLengthThatAFreshListHas(edge: ListEdge) {
        func makeList(gridded: [Int]) -> HeadlessList<Entry> {
            let list = HeadlessList<Entry>(width: 400, height: 300, edge: edge, row: .sized { _, _ in 60 })
            for section in gridded { list.setColumns(.grid(3), forSection: section) }
            list.apply(
                sections: (0..<99).map { group in
                    (Group(id: group), (0..<6).map { Entry(id: 6 * group + $0, group: group) })
                })
            return list
        }
        let list = makeList(gridded: [])
        let screen = list.screen.map(\.y)
        for (section, columns, gridded) in [
            (50, Columns.grid(3), [50]), (60, .grid(3), [50, 60]), (50, nil, [60]), (60, nil, []),
        ] as [(Int, Columns?, [Int])] {
            list.setColumns(columns, forSection: section)
            #expect(list.contentHeight == makeList(gridded: gridded).contentHeight && list.screen.map(\.y) == screen)
        }
    }

    /// A long snapshot is first tested for a new sort order in a cheap way, which must not mistake a lesser change for one.
    @Test(arguments: [4_000, 10_000])
    func onlyASnapshotThatMovesMostRowsMovesThemAll(shuffled: Int) {
        var dice = SeededGenerator(seed: 1)
        let entries = (0..<10_000).map { Entry(id: $0, group: 0) }
        let list = HeadlessList<Entry>(width: 400, height: 300, row: .sized { _, _ in 60 })
        list.apply(entries)
        var moved = 0
        list.onTransaction = { moved += $0.rows.moved.count }
        let new = entries.dropLast(shuffled) + entries.suffix(shuffled).shuffled(using: &dice)
        list.apply(Array(new))
        #expect(list.items.elementsEqual(new) && (shuffled * 9 / 10...shuffled).contains(moved))
        #expect((moved == 10_000) == (shuffled == 10_000))
    }
}
