import SteadyList
import SteadyTesting
import Testing

@MainActor
struct EnumKindTests {
    struct Banner: Identifiable, Equatable { var id: Int }

    enum Entry: Identifiable, Equatable {
        case note(Note)
        case banner(Banner)
        case unknown(Int)

        var note: Note? { if case .note(let note) = self { note } else { nil } }
        var banner: Banner? { if case .banner(let banner) = self { banner } else { nil } }
        var id: Int { if case .unknown(let id) = self { id } else { note?.id ?? banner?.id ?? 0 } }
    }

    final class Label: HeadlessView {
        func height(forWidth width: Double) -> Double { 30 }
    }

    @Test func eachKindGetsItsOwnValue() {
        var log: [String] = []
        let note = HeadlessRow<Note>.view(Label.init) { _, note, context in
            log.append("note \(note.id) from \(context.previous?.height ?? 0)")
        } display: { _, note in
            log.append("display \(note.id)")
        }.height { note, _ in note.height }
        let banner = HeadlessRow<Banner>.view(Label.init) { _, _, _ in }
        let rows: [HeadlessRow<Entry>] = [
            .matching(\.banner, banner.height(70).when { $0.id == 5 }),
            .matching(\.banner, banner).when { $0.id < 100 },
            .matching(\.note, note),
        ]
        let list = HeadlessList(width: 400, height: 600, rows: rows)
        list.apply([.note(Note(id: 1)), .banner(Banner(id: 2)), .unknown(3), .banner(Banner(id: 5))])
        #expect(list.screen.map { [$0.id, Int($0.height)] } == [[1, 100], [2, 30], [5, 70]])
        #expect(list.diagnostics.map(\.id) == [3])
        log = []
        list.update([.note(Note(id: 1, height: 40)), .note(Note(id: 2))])
        #expect(log == ["note 1 from 100.0", "display 1", "note 2 from 0.0", "display 2"])
        #expect(list.screen.map(\.height) == [40, 100, 70])
    }
}
