import Foundation
import SteadyList
import SteadyTesting
import Testing

@MainActor
struct MeasuringAheadTests {
    /// Safe to share: every access takes the lock.
    private final class Log: @unchecked Sendable {
        private let lock = NSLock()
        private var entries: [(id: Int, onMain: Bool)] = []

        private let mainQueue = DispatchSpecificKey<Bool>()

        init() { DispatchQueue.main.setSpecific(key: mainQueue, value: true) }

        /// Under this test runner the main actor has its queue, but not the process's first thread.
        var isOnMain: Bool { DispatchQueue.getSpecific(key: mainQueue) == true }

        func add(_ id: Int) { lock.withLock { entries.append((id, isOnMain)) } }
        func ids(onMain: Bool) -> [Int] { lock.withLock { entries.filter { $0.onMain == onMain }.map(\.id) } }
    }

    private let log = Log()

    private nonisolated static func height(_ note: Note, _ width: Double) -> Double {
        (note.height * 400 / width).rounded()
    }

    private func makeList(_ items: [Note], delay: Double = 0) -> HeadlessList<Note> {
        let row = HeadlessRow<Note>.sized { _, _ in 0 }.height(
            from: { ($0, $1.width) },
            measure: { [log] note, width in
                log.add(note.id)
                if !log.isOnMain { Thread.sleep(forTimeInterval: delay) }
                return Self.height(note, width)
            })
        let list = HeadlessList(width: 400, height: 600, row: row)
        list.measuresAhead = true
        list.apply(items)
        return list
    }

    private func rest(_ list: ListController<Note>) async throws {
        for _ in 0..<6_000 where list.link.isMeasuringAhead { try await Task.sleep(nanoseconds: 10_000_000) }
        #expect(!list.link.isMeasuringAhead)
    }

    @Test func worksOutwardToItsBudgetAndThenStops() async throws {
        let list = makeList(notes(0..<5_000))
        list.scroll(to: 2_000)
        list.scroll(by: -100)
        try await rest(list)
        let ahead = log.ids(onMain: false)
        #expect(Array(ahead.prefix(50)) == (1_948..<1_998).reversed())
        #expect(ahead.min() == 1_999 - 300 && ahead.max() == 2_004 + 300)

        let onMain = log.ids(onMain: true)
        for _ in 0..<40 { list.scroll(by: 500) }
        #expect(log.ids(onMain: true) == onMain)
    }

    @Test func resultsArriveInOneTransactionAndMoveNothing() async throws {
        let list = makeList((0..<200).map { Note(id: $0, height: Double(50 + $0)) })
        list.scroll(to: 100)
        let screen = list.screen
        var transactions = 0
        list.onTransaction = { transactions += $0.rows.changesGeometry ? 1 : 0 }
        try await rest(list)
        #expect(transactions == 1 && list.screen == screen && list.contentHeight == 29_900)
    }

    @Test func anUpdateResumesTheWorkOnlyIfItLeavesARowUnmeasured() async throws {
        let list = makeList(notes(0..<200))
        try await rest(list)
        list.update([Note(id: 1, height: 77)])
        #expect(!list.link.isMeasuringAhead)
        list.update([Note(id: 150, height: 77)])
        #expect(list.link.isMeasuringAhead)
        try await rest(list)
        #expect(log.ids(onMain: false).count { $0 == 150 } == 2)
    }

    @Test func prototypeRowsAreMeasuredAheadToo() async throws {
        let bench = Bench()
        bench.list.measuresAhead = true
        try await rest(bench.list)
        #expect(bench.measured == Array(6..<100) && bench.log == [])
    }

    @Test func aHiddenOrFreedListStops() async throws {
        let hidden = makeList(notes(0..<500))
        hidden.resize(width: 0, height: 0)
        try await rest(hidden)
        weak var freed: HeadlessList<Note>?
        freed = makeList(notes(0..<500))
        try await Task.sleep(nanoseconds: 50_000_000)
        #expect(freed == nil && log.ids(onMain: false) == [])
    }

    @Test(arguments: 0..<4)
    func lateResultsForOldWidthsAndContentAreDropped(seed: Int) async throws {
        var editor = RandomEditor(seed: seed)
        let list = makeList([], delay: 0.0003)
        var width = 400.0
        for _ in 0..<80 {
            _ = editor.edit(list)
            // These are the rows that are in flight.
            for index in editor.model.indices.prefix(90) where editor.dice.int(0...1) == 0 {
                editor.model[index].height += 1
            }
            list.apply(editor.model, scrollingTo: .top)
            if editor.dice.int(0...3) == 0 { width = editor.dice.pick([200, 400, 500, 800]) }
            list.resize(width: width, height: 600)
            try await Task.sleep(nanoseconds: UInt64(editor.dice.int(3...9)) * 1_000_000)
            guard editor.dice.int(0...3) == 0 else { continue }
            list.measureAllRows()
            #expect(list.contentHeight == editor.model.reduce(0) { $0 + Self.height($1, width) })
        }
        #expect(!log.ids(onMain: false).isEmpty)
    }

    @Test func driftIsReportedWithBothHeights() {
        let row = HeadlessRow<Note>.view(NoteView.init) { view, note, _ in view.note = note }.height(100)
        let list = HeadlessList(width: 400, height: 600, row: row)
        list.checksForDrift = true
        list.apply([Note(id: 0), Note(id: 1, height: 120)])
        // The status row that this adds is not the app's.
        list.loadPages { _ in Page([]) }
        #expect(list.diagnostics.map(\.id) == [1] && list.diagnostics.map(\.cause) == [.drift])
        #expect(list.diagnostics[0].description.hasSuffix("It was given 100.0, and its view wants 120.0."))
    }

    @Test(arguments: [false, true], [false, true])
    func aClosureMayChangeTheListWhileItIsMeasuredAhead(removes: Bool, isTwoStep: Bool) async throws {
        var onMeasure: (Note) -> Void = { _ in }
        let blank = HeadlessRow<Note>.sized { note, _ in
            onMeasure(note)
            return note.height
        }
        let twoStep = blank.height(
            from: { note, _ in
                onMeasure(note)
                return note.height
            }, measure: { $0 })
        let list = HeadlessList(width: 400, height: 600, row: isTwoStep ? twoStep : blank)
        list.apply(notes(0..<40))
        onMeasure = { [unowned list] note in
            guard note == Note(id: 30) else { return }
            if removes { list.remove([30]) }
            list.insert([Note(id: removes ? 99 : 30, height: 250)], before: 31)
        }
        list.measuresAhead = true
        try await rest(list)
        list.scroll(to: 29)
        #expect(list.screen[1] == RowRect(id: removes ? 99 : 30, y: 100, height: 250))
    }
}
