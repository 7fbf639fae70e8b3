import SteadyList
import SteadyTesting
import Testing

struct Day: Identifiable, Equatable {
    var id: Int
    var height = 30.0
}

@MainActor
struct SectionTests {
    private func makeList(edge: ListEdge = .top, measured: @escaping (Int) -> Void = { _ in }) -> HeadlessList<Note> {
        let note = HeadlessRow<Note>.sized { note, _ in
            measured(note.id)
            return note.height
        }
        let rows: [HeadlessRow<Note>] = [
            .header(HeadlessRow<Day>.sized { day, _ in day.height }), note,
            .footer(HeadlessRow<Day>.sized { _, _ in 10 }.when { $0.id % 2 == 1 }),
        ]
        return HeadlessList(width: 400, height: 600, edge: edge, rows: rows)
    }

    private func outline(_ list: HeadlessList<Note>) -> [String] {
        list.slots.map { slot in
            list.link.content.item(in: slot).map { "\($0.id)" }
                ?? "\(list.link.part(of: slot)) \(list.link.content.sectionID(of: slot)!.base)"
        }
    }

    @Test func headersAndFootersSizeLikeRowsAndEmptySectionsStay() {
        let list = makeList()
        list.apply(sections: [(Day(id: 0), notes([0])), (Day(id: 1, height: 50), []), (Day(id: 3), notes([1]))])
        #expect(
            list.screen.map(\.y) == [30, 220] && list.headers.map(\.y) == [0, 130, 190] && list.contentHeight == 330)
        list.insert(notes([2]))
        #expect(outline(list) == ["header 0", "0", "header 1", "footer 1", "header 3", "1", "2", "footer 3"])
        list.apply(notes([2, 0]))
        #expect(outline(list) == ["2", "0"])
    }

    @Test(arguments: [Columns.rows, .grid(2), .masonry(2)])
    func rowsThatLoadBeneathAHeaderDuringAResizeDoNotPushTheScreenAway(columns: Columns) {
        let list = makeList()
        list.columns = columns
        list.apply(sections: [(Day(id: 0), notes(100..<200))])
        list.isHeld = true
        list.apply(sections: [(Day(id: 0), notes(0..<200))])
        list.resize(width: 500, height: 600)
        list.isHeld = false
        #expect(list.screen.first { $0.id == 100 }?.y == 30)
    }

    @Test func aRowThatChangesSectionKeepsItsHeightAndSelection() {
        var measured: [Int] = []
        let list = makeList { measured.append($0) }
        list.apply(sections: [(Day(id: 0), notes([0, 1])), (Day(id: 2), notes([2, 3]))])
        list.selection = [0, 3]
        measured = []
        list.apply(sections: [(Day(id: 0, height: 60), notes([1])), (Day(id: 2), notes([2, 0]))])
        #expect(measured == [] && list.selection == [0] && list.headers[0].height == 60)
    }

    @Test func sectionsThatShareAnIDAreBothShownAndReported() {
        let list = makeList()
        list.apply(sections: [(Day(id: 0), notes([0])), (Day(id: 0), notes([1]))])
        #expect(
            list.headers.count == 2
                && list.diagnostics.map(\.description).first?.hasPrefix("Section 0 is given twice") == true)
    }

    @Test func aRepeatedIDMakesNoSection() {
        let list = makeList()
        list.group { Day(id: Int($0.height)) }
        list.apply([Note(id: 1), Note(id: 1, height: 50), Note(id: 2)])
        #expect(outline(list) == ["header 100", "1", "2"] && list.diagnostics.map(\.cause) == [.duplicateID])
    }

    @Test func statedSectionsEndGrouping() {
        let list = makeList()
        list.group { Day(id: $0.id * 2) }
        list.apply(sections: [(Day(id: 8), notes([0, 1]))])
        list.update([Note(id: 1, height: 50)])
        #expect(outline(list) == ["header 8", "0", "1"])
    }

    @Test func aClosureForItemsOnAHeaderIsIgnoredAndReported() {
        let header = HeadlessRow<Note>.header(HeadlessRow<Day>.sized { day, _ in day.height }).height { _, _ in 99 }
        let list = HeadlessList(width: 400, height: 600, rows: [header, .sized { note, _ in note.height }])
        list.apply(sections: [(Day(id: 0), notes([0]))])
        #expect(list.headers.map(\.height) == [30] && list.diagnostics.map(\.cause) == [.misplacedModifier])
    }

    @Test func olderRowsOfTheSameDayLoadBeneathItsHeaderWithNoJump() {
        let list = makeList()
        list.group { Day(id: $0.id / 100) }
        list.apply(notes(50..<80))
        let header = list.slots[0]
        list.insert(notes(30..<50), before: 50)
        #expect(list.screen.first { $0.id == 50 }?.y == 30 && list.slots[0] == header)
    }

    @Test(arguments: 0..<6)
    func groupingFollowsEveryVerb(seed: Int) {
        let list = makeList()
        list.sticksHeaders = true
        func day(_ note: Note) -> Int { note.id / 7 + (note.height > 700 ? 1 : 0) }
        list.group { Day(id: day($0)) }
        var editor = RandomEditor(seed: seed)
        for step in 0..<60 {
            _ = editor.edit(list)
            var expected: [String] = []
            for (index, note) in editor.model.enumerated() {
                if index == 0 || day(editor.model[index - 1]) != day(note) { expected.append("header \(day(note))") }
                expected.append("\(note.id)")
                let isLast = editor.model.dropFirst(index + 1).first.map(day) != day(note)
                if isLast, day(note) % 2 == 1 { expected.append("footer \(day(note))") }
            }
            #expect(outline(list) == expected, "seed \(seed), step \(step)")
            guard editor.model.count > 40 else { continue }
            let target = editor.dice.pick(editor.model.dropLast(30))
            list.scroll(to: target.id)
            #expect(
                list.headers.first?.id == AnyHashable(day(target)) && list.screen.first { $0.id == target.id }?.y == 30)
        }
    }

    @Test(arguments: [ListEdge.top, .bottom])
    func aStuckHeaderCoversRowsAndIsPushedOutByTheNext(edge: ListEdge) {
        let list = makeList(edge: edge)
        list.sticksHeaders = true
        list.group { Day(id: $0.id / 10 * 2) }
        list.apply(notes(0..<60), scrollingTo: .row(15))
        #expect(list.headers.first == RowRect(id: 2, y: 0, height: 30))
        #expect(list.screen[0] == RowRect(id: 14, y: -70, height: 100) && list.visibleIDs.first == 15)
        list.scroll(by: 520)
        #expect(list.headers == [RowRect(id: 2, y: -20, height: 30), RowRect(id: 4, y: 10, height: 30)])
    }
}
