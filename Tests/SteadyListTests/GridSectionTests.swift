import SteadyList
import SteadyTesting
import Testing

@MainActor
struct GridSectionTests {
    struct Shelf: Identifiable, Equatable { let id: Int }

    @Test(arguments: [2, 4, 5], [0.0, 47])
    func aRemovalAboveLeavesASectionsLastLineInItsLanes(removed: Int, inset: Double) {
        let list = HeadlessList<Note>(
            width: 400, height: 600,
            rows: [.sized { note, _ in note.height }, .header(HeadlessRow<Shelf>.sized { _, _ in 30 })])
        (list.columns, list.insets) = (.grid(2), ListInsets(top: inset))
        list.group { Shelf(id: $0.id / 8) }
        list.apply(notes(0..<80))
        list.scroll(by: 340)
        let before = list.screen
        list.remove([removed])
        #expect(before.first?.id == 6 && list.screen == before)
    }
}
