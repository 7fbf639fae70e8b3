import Foundation
import SteadyList
import SteadyTesting
import Testing

/// Sections that load on demand.
@MainActor
struct LibraryTests {
    @Test(arguments: [ListEdge.top, .bottom], Library.layouts)
    func aLibraryOpensWithPlaceholdersAndLoadsOnlyWhatIsNear(edge: ListEdge, columns: Columns) async {
        let library = Library(columns, edge: edge)
        let (list, first) = (library.list, edge == .top ? Photo(0, 0) : Photo(39, 499))
        #expect(list.items.isEmpty && library.tiles.contains { $0.id == first.id } && list.isAtEdge)
        await library.answerAll()
        #expect(library.asked == [first.month] && list.visibleIDs.contains(first.id) && list.placeholders.isEmpty)
        #expect(list.isAtEdge && list.unseenCount == 0 && list.diagnostics.isEmpty)
    }

    @Test(arguments: [ListEdge.top, .bottom], Library.layouts)
    func aLibraryStaysAtItsEdgeWhenTheSecondSectionComesFirst(edge: ListEdge, columns: Columns) async {
        let library = Library(columns, counts: [1, 300, 1], edge: edge)
        let first = edge == .top ? 0 : 2
        library.photos[first] = (0..<9).map { Photo(first, $0) }
        #expect(await library.answerOne(for: 1) == 1 && !library.list.screen.isEmpty)
        await library.answerAll()
        #expect(library.list.isAtEdge)
    }

    @Test(arguments: Library.layouts)
    func aSectionCostsTheSameWhateverItsCount(columns: Columns) {
        let entries = [1_000, 1_000_000, 1_000_000_000].map { count in
            let list = Library(columns, counts: [count, count, count]).list
            list.scroll(toFraction: 0.5)
            #expect(list.placeholders.first.map { abs(Double($0.id.index) / Double(count) - 0.5) < 0.05 } == true)
            return list.slots.count
        }
        #expect(entries.allSatisfy { $0 < 250 })
    }

    @Test(arguments: Library.layouts)
    func anUnloadedSectionHasAboutTheRightLength(columns: Columns) async {
        let library = Library(columns, counts: [300, 600, 300, 300])
        await library.answerAll()
        let estimate = library.list.contentHeight
        while library.list.scrollFraction < 1 {
            library.list.scroll(by: 1_500)
            await library.answerAll()
        }
        #expect(library.list.items.count == 1_500 && abs(estimate / library.list.contentHeight - 1) < 0.2)
    }

    @Test(arguments: [ListEdge.top, .bottom], Library.layouts)
    func theItemAtTheFirstPlaceholdersIndexTakesItsPlace(edge: ListEdge, columns: Columns) async throws {
        let library = Library(columns, edge: edge)
        library.photos[20] = (0..<700).map { Photo(20, $0) }
        library.list.scroll(toFraction: 0.5125)
        library.list.scroll(by: edge == .top ? 15 : -15)
        let old = try #require(edge == .top ? library.tiles.first : library.tiles.last)
        await library.answerAll()
        let new = try #require(library.list.screen.first { $0.id == old.id })
        #expect(edge == .top ? new.y == old.y : new.y + new.height == old.y + old.height)
        #expect((columns == Library.justified && edge == .bottom) || new.x == old.x)
    }

    @Test(arguments: [0.0, 2], [(Columns.grid(4), 1.0), (.justified(height: 100), 4.0 / 3)])
    func aPlaceholderWithNoMoreThanABorderGetsAShape(border: Double, layout: (columns: Columns, ratio: Double)) throws {
        let list = HeadlessList<Photo>(
            width: 400, height: 600,
            rows: [.sized { _, _ in 100 }, .placeholder(.sized { _, _ in border })])
        list.columns = layout.columns
        list.loadSections([Month(id: 0, count: 500)], count: \.count) { _ in [] }
        let tile = try #require(list.placeholders.first)
        #expect(abs((tile.width ?? 0) / tile.height - layout.ratio) < 0.02 && list.diagnostics.isEmpty)
    }

    @Test func tilesThatReplacePlaceholdersDoNotSlide() async {
        let library = Library()
        library.list.animatesChanges = true
        await library.answerAll()
        let first = library.list.screen
        library.list.advance(seconds: 1)
        #expect(!first.isEmpty && library.list.screen == first)
    }

    @Test(arguments: Library.layouts)
    func scrollingThroughPlaceholdersIsExactAndNeverBlank(columns: Columns) {
        let library = Library(columns, counts: [40, 900, 40])
        for distance in Array(repeating: 400.0, count: 25) + Array(repeating: -400, count: 20) {
            let before = library.tiles
            library.list.scroll(by: distance)
            let moves = before.compactMap { old in
                library.tiles.first { $0.id == old.id }.map { [$0.x - old.x, old.y - $0.y] }
            }
            #expect(Set(moves) == [[0, distance]] && library.tiles.contains { $0.y + $0.height >= 560 })
        }
    }

    @Test(arguments: Library.layouts)
    func loadedPhotosHoldWhenTheSectionAboveThemComes(columns: Columns) async {
        let library = Library(columns)
        library.photos[9] = (0..<433).map { Photo(9, $0) }
        library.list.scroll(toSection: 10)
        while library.list.screen.isEmpty { await library.answerOne() }
        library.list.scroll(by: -200)
        let before = library.list.screen
        await library.answerAll()
        #expect(
            library.list.screen.filter { $0.id >= Photo(10, 0).id } == before
                && library.list.visibleIDs.contains(Photo(9, 432).id))
    }

    @Test(arguments: Library.layouts, [0, 3])
    func aCountThatWasFarTooHighLeavesTheUserAtThatSection(columns: Columns, real: Int) async {
        let library = Library(columns)
        library.photos[20] = (0..<real).map { Photo(20, $0) }
        library.list.scroll(toFraction: 0.52)
        await library.answerAll()
        #expect(library.list.visibleIDs.contains(Photo(21, 0).id) && library.list.placeholders.isEmpty)
    }

    @Test(arguments: [false, true], [30, 300])
    func aDragOfAScrubberAsksForNoMonthThatItOnlyPasses(byThumb: Bool, frames: Int) async {
        let library = Library(counts: Array(repeating: 400, count: 240))
        await library.answerAll()
        library.list.advance(seconds: 1)
        for frame in 1...frames {
            if byThumb {
                library.list.scroll(by: library.list.contentHeight / Double(frames))
            } else {
                library.list.scroll(toFraction: Double(frame) / Double(frames))
            }
            library.list.advance(seconds: 1 / 60)
            await library.pause()
        }
        library.list.advance(seconds: 0.2)
        await library.answerAll()
        #expect(library.asked.count <= 4 && library.list.visibleIDs.last == Photo(239, 399).id)
    }

    @Test func aDragOfAScrubberOnABusyMachineAsksForFewMonths() async {
        let library = Library(counts: Array(repeating: 400, count: 240))
        await library.answerAll()
        for frame in 1...30 {
            // Each step comes with a frame that is half a second late.
            library.list.link.deferringUpdates {
                library.list.advance(seconds: 0.5)
                library.list.scroll(toFraction: Double(frame) / 30)
            }
            await library.pause()
        }
        library.list.advance(seconds: 0.2)
        await library.answerAll()
        #expect(library.asked.count <= 4 && library.list.visibleIDs.last == Photo(239, 399).id)
    }

    @Test func aLongSectionLoadsDuringAFlingAndIsCancelledOnceLeft() async {
        let library = Library(counts: [30, 10, 10, 10, 10, 5_000, 500])
        library.list.scroll(toSection: 5)
        for _ in 0..<10 {
            library.list.advance(seconds: 1 / 60)
            library.list.scroll(by: 80)
        }
        await library.pause()
        #expect(library.asked.contains(5))
        library.list.scroll(to: .bottom)
        await library.answerAll()
        #expect(library.cancelled.contains(5) && !library.loadedMonths.contains(5))
    }

    @Test(arguments: Library.layouts)
    func aFailureShowsOnScreenWithARetry(columns: Columns) async throws {
        let library = Library(columns)
        var failures = 0
        (library.failing, library.list.onPageFailure) = ([20], { _ in failures += 1 })
        library.list.scroll(toFraction: 0.5125)
        let first = try #require(library.tiles.first)
        await library.answerAll()
        #expect(
            library.list.statuses.map(\.phase) == [.failed(Library.Down())] && failures == 1
                && library.tiles.first == first)
        library.failing = []
        library.list.statuses.first?.retry()
        #expect(library.list.statuses.map(\.phase) == [.loading])
        await library.answerAll()
        #expect(
            library.list.statuses.isEmpty
                && library.list.screen.first.map { [Double($0.id), $0.y] } == [Double(first.id), first.y])
    }

    @Test(arguments: Library.layouts)
    func aWindowUnloadsFarSectionsAndKeepsTheirLengthsAndTheSelection(columns: Columns) async {
        let library = Library(columns, window: 1_200)
        let list = library.list
        await library.answerAll()
        (list.selectionMode, list.selection) = (.multiple, [Photo(0, 3).id])
        list.remove([Photo(0, 4).id])
        library.photos[0] = list.items
        for month in [5, 10, 15, 20] {
            list.scroll(toSection: month)
            await library.answerAll()
            #expect(list.items.count <= 1_200 && list.headers.first?.y == 0)
        }
        #expect(!library.loadedMonths.contains(0) && list.selection == [Photo(0, 3).id])
        list.scroll(to: .top)
        await library.answerAll()
        #expect(list.selection == [Photo(0, 3).id] && list.visibleIDs.first == 0 && !list.visibleIDs.contains(4))
    }

    @Test(arguments: [ListEdge.top, .bottom], Library.layouts)
    func anItemIsReachedThroughItsSection(edge: ListEdge, columns: Columns) async {
        let library = Library(columns, edge: edge)
        let list = library.list
        func reach(_ photo: Photo) async -> Bool {
            list.scroll(to: photo.id, inSection: photo.month)
            let wait = Task { await list.waitForScroll() }
            await library.answerAll()
            return await wait.value
        }
        #expect(await reach(Photo(17, 250)) && list.frame(of: Photo(17, 250).id)?.rect.y == 0)
        library.failing = [30]
        #expect(await !reach(Photo(30, 250)) && list.headers.first?.id == AnyHashable(30) && list.statuses.count == 1)
        #expect(await !reach(Photo(8, 999)) && list.diagnostics.map(\.cause) == [.unknownID])
    }

    @Test(arguments: [ListEdge.top, .bottom], Library.layouts)
    func aSavedPositionOpensAtItsPlaceholdersAndThenExactly(edge: ListEdge, columns: Columns) async throws {
        let old = Library(columns, edge: edge)
        old.list.scroll(toFraction: 0.3125)
        let (unloaded, tile) = (old.list.position, try #require(edge == .top ? old.tiles.first : old.tiles.last))
        await old.answerAll()
        old.list.scroll(by: 333)
        let saved = try JSONDecoder().decode(ListPosition<Int>.self, from: JSONEncoder().encode(old.list.position))
        let new = Library(columns, edge: edge, restoring: saved)
        #expect(new.tiles.contains { saved.ids.contains($0.id) } && new.list.position == saved)
        await new.answerAll()
        #expect(new.list.screen == old.list.screen && new.asked == [12] && new.list.unseenCount == 0)
        #expect(Library(columns, edge: edge, restoring: unloaded).tiles.contains { $0.id == tile.id && $0.y == tile.y })
    }

    @Test func formatFourOpensWithItsSectionAndItsLines() async throws {
        let url = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
            "../Fixtures/position-4.json")
        let saved = try JSONDecoder().decode(ListPosition<Int>.self, from: Data(contentsOf: url))
        let library = Library(restoring: saved)
        await library.answerAll()
        #expect(library.list.position == saved && library.list.screen.first?.y == -20 && library.loadedMonths == [12])
    }

    @Test(arguments: Library.layouts)
    func newSectionsMoveNothingAndReloadWhatIsNear(columns: Columns) async {
        let library = Library(columns)
        await library.answerAll()
        library.list.scroll(to: Photo(20, 250).id, inSection: 20)
        await library.answerAll()
        library.list.scroll(by: 10)
        let before = library.list.screen
        library.photos[20] =
            [Photo(20, 900)] + (0..<500).reversed().suffix(2).map { Photo(20, $0) } + (2..<500).map { Photo(20, $0) }
        library.months = [Month(id: 99, count: 70)] + library.months.filter { $0.id != 5 }
        library.load()
        #expect(library.list.screen == before)
        await library.answerAll()
        #expect(library.list.screen == before && library.list.items == library.photos[20])
    }

    @Test func anAnswerDoesNotUndoTheAppsEdits() async {
        let library = Library(counts: [50, 50])
        var changed = Photo(0, 2)
        changed.ratio = 3
        await library.pause()
        library.list.remove([Photo(0, 1).id])
        library.list.update([changed])
        library.list.insert([Photo(0, 77)], intoSection: 0, at: .top)
        await library.answerAll()
        #expect(library.list.items.prefix(3) == [Photo(0, 77), Photo(0, 0), changed])
    }

    @Test func aPlainSnapshotEditsTheLoadedItemsAndKeepsTheSections() async {
        let library = Library()
        await library.answerAll()
        library.list.apply(library.list.items.filter { $0.id != 1 })
        library.list.scroll(toSection: 30)
        await library.answerAll()
        #expect(library.loadedMonths == [0, 29, 30] && library.list.items.count == 1_499)
    }

    @Test func aFilterAppliesToSectionsAsTheyCome() async {
        let library = Library(counts: [20, 20, 20, 500, 500])
        library.list.filter = { $0.month != 1 && $0.id % 2 == 0 }
        await library.answerAll()
        #expect(library.list.headers.map(\.id) == [0, 2] && library.list.shownItems.count == 270)
        library.list.filter = nil
        #expect(library.list.items.count == 560 && library.list.fractions(ofSection: 4) != nil)
    }

    @Test func aScrubberCanFindEachSection() throws {
        let list = Library(counts: [1_000, 3_000, 0, 1_000]).list
        let range = try #require(list.fractions(ofSection: 1))
        #expect(
            abs(range.lowerBound - 0.2) < 0.01 && abs(range.upperBound - 0.8) < 0.01
                && list.fractions(ofSection: 9) == nil)
        #expect([0, 0.19, 0.5, 1].map(list.sectionID(atFraction:)) == [0, 0, 1, 3])
        list.scroll(toFraction: 0.5)
        #expect(abs(list.scrollFraction - 0.5) < 0.002)
        var reported: [Double] = []
        list.onScroll = { reported.append($0) }
        list.scroll(toFraction: 7)
        #expect(reported == [1])
        #expect(list.scrollFraction == 1 && list.placeholders.last?.id.index == 999)
    }

    @Test(arguments: Library.layouts)
    func badCountsAndAMissingPlaceholderKindStillWork(columns: Columns) async {
        let library = Library(columns, counts: [-5, 200, .max], hasPlaceholderKind: false)
        library.photos = [0: [Photo(0, 0)], 2: []]
        await library.answerAll()
        #expect(library.list.diagnostics.map(\.cause) == [.impossibleCount, .impossibleCount])
        #expect(library.list.items.count == 201)
    }

    @Test(arguments: [ListEdge.top, .bottom], Library.layouts)
    func emptySectionsAtTheEdgeLeaveTheListThere(edge: ListEdge, columns: Columns) async {
        for counts in [[8, 0, 100], [30, 0, 100], [0, 100, 100]] {
            let library = Library(columns, counts: edge == .top ? counts : counts.reversed(), edge: edge)
            let first = edge == .top ? 0 : 2
            library.photos[first] = (0..<(counts[0] == 0 ? 100 : counts[0])).map { Photo(first, $0) }
            await library.answerAll()
            #expect(library.list.isAtEdge && library.list.visibleIDs.contains { $0 / 10_000_000 == first })
        }
    }

    @Test(arguments: Library.layouts, [false, true])
    func aUserWhoseSectionGoesStaysBesideIt(columns: Columns, isLoaded: Bool) async {
        let library = Library(columns)
        library.list.scroll(toFraction: 0.5125)
        if isLoaded { await library.answerAll() }
        library.months.remove(at: 20)
        library.load()
        #expect(library.list.headers.first?.id == AnyHashable(21))
    }

    @Test func aWaitForASectionThatGoesEnds() async {
        let library = Library()
        library.list.scroll(to: Photo(20, 5).id, inSection: 20)
        library.months.remove(at: 20)
        library.load()
        #expect(await !library.list.waitForScroll())
    }

    @Test(arguments: Library.layouts, [false, true])
    func theBottomIsReachedWhateverItsSectionTurnsOutToHold(columns: Columns, byFraction: Bool) async {
        let library = Library(columns, counts: [500, 100])
        await library.answerAll()
        library.photos[1] = (0..<170).map { Photo(1, $0) }
        if byFraction { library.list.scroll(toFraction: 1) } else { library.list.scroll(to: .bottom) }
        await library.answerAll()
        #expect(library.list.visibleIDs.contains(Photo(1, 169).id) && library.list.scrollFraction == 1)
    }

    @Test func anAnswerFromBeforeAMoveIsAskedForAgain() async {
        let library = Library(counts: [200])
        await library.answerAll()
        library.load()
        await library.pause()
        library.list.move(6, before: 1)
        library.photos[0] = library.list.items
        await library.answerAll()
        #expect(library.list.items == library.photos[0] && library.asked == [0, 0, 0])
    }

    @Test func aLaterSectionDoesNotTakeAnItemWithTheSameID() async {
        let library = Library(counts: [40, 40])
        library.photos[1] = [Photo(0, 3), Photo(1, 0)]
        await library.answerAll()
        #expect(
            library.list.items.firstIndex(of: Photo(0, 3)) == 3
                && library.list.diagnostics.map(\.cause) == [.duplicateID])
    }

    @Test func aSectionThatLoadedEmptyGetsNoPlaceholdersAgain() async {
        let library = Library(counts: [4, 9, 200])
        library.photos[1] = []
        await library.answerAll()
        let before = library.list.screen
        library.load()
        #expect(library.list.screen == before && library.list.placeholders.isEmpty)
    }

    @Test func selectedItemsThatDoNotComeBackAreDeselected() async {
        let library = Library(counts: [4, 200, 500, 500, 500], window: 100)
        let list = library.list
        await library.answerAll()
        (list.selectionMode, list.selection) = (.multiple, [0, Photo(1, 0).id, Photo(1, 1).id])
        list.scroll(to: .bottom)
        await library.answerAll()
        library.months.removeFirst()
        library.photos[1] = (1..<200).map { Photo(1, $0) }
        library.load()
        #expect(list.selection == [Photo(1, 0).id, Photo(1, 1).id])
        list.scroll(to: .top)
        await library.answerAll()
        #expect(list.selection == [Photo(1, 1).id])
    }

    @Test(arguments: [false, true])
    func aSectionThatIsLeftOutStaysForItsLocalItems(hadLoaded: Bool) async {
        let library = Library(counts: [3, 3, 3], window: 1)
        let (list, upload) = (library.list, Photo(1, 777))
        list.isLocal = { $0 == upload }
        if hadLoaded { await library.answerAll() }
        list.insert([upload], intoSection: 1, at: .top)
        list.selection = [upload.id]
        library.months.remove(at: 1)
        for _ in 0..<2 {
            library.load()
            library.asked = []
            await library.answerAll()
            #expect(list.items == library.photos(in: 0) + [upload] + library.photos(in: 2))
            #expect(!library.asked.contains(1) && list.placeholders.isEmpty && list.selection == [upload.id])
        }
        list.remove([upload.id])
        library.load()
        #expect(list.headers.map(\.id) == [0, 2])
    }

    @Test func aLocalItemMovesFromASectionThatIsLeftOutToTheOneThatTheServerGaveIt() async {
        let library = Library(counts: [3, 3])
        let (list, upload) = (library.list, Photo(0, 777))
        list.isLocal = { $0 == upload }
        await library.answerAll()
        list.insert([upload], intoSection: 0, at: .top)
        library.photos[1] = [Photo(1, 0), upload]
        library.months.removeFirst()
        library.load()
        await library.answerAll()
        #expect(list.items == [Photo(1, 0), upload])
    }

    @Test(arguments: Library.layouts)
    func aListTwoPointsFromItsEdgeIsNotPulledThereByALaterSection(columns: Columns) async {
        let library = Library(columns, counts: [2, 30, 300])
        await library.answerOne(for: 0)
        library.list.scroll(by: 2)
        let before = library.list.screen
        await library.answerAll()
        #expect(!before.isEmpty && library.list.screen.starts(with: before))
    }

    @Test func anItemAtTheBottomOfAnUnloadedSectionStaysThere() async {
        let library = Library(counts: [100])
        library.list.insert([Photo(0, 777)], intoSection: 0, at: .bottom)
        await library.answerAll()
        #expect(library.list.items.count == 101 && library.list.items.last == Photo(0, 777))
    }

    @Test(arguments: [false, true])
    func aRefreshShowsTheNewItemsAtTheTop(bringsMonth: Bool) async {
        let library = Library()
        await library.answerAll()
        library.photos[0] = (900..<920).map { Photo(0, $0) } + library.list.items
        if bringsMonth { library.months.insert(Month(id: 77, count: 5), at: 0) }
        library.list.onRefresh = library.load
        library.list.refresh()
        while library.list.isRefreshing { await Task.yield() }
        await library.answerAll()
        #expect(library.list.isAtEdge && library.list.visibleIDs.contains(Photo(0, 900).id))
    }

    @Test(arguments: Library.layouts.dropFirst())
    func rotatingBackRestoresTheScreenThoughSectionsLoadedMeanwhile(columns: Columns) async {
        let library = Library(columns, counts: Array(repeating: 60, count: 30))
        library.list.scroll(to: Photo(8, 30).id, inSection: 8)
        await library.answerAll()
        library.list.scroll(by: 25)
        await library.answerAll()
        let (before, asked) = (library.list.screen, library.asked.count)
        library.list.resize(width: 150, height: 2_000)
        await library.answerAll()
        library.list.resize(width: 400, height: 600)
        #expect(library.list.screen == before && library.asked.count > asked)
    }

    @Test func otherSourcesEndTheLoading() async {
        let library = Library()
        library.list.loadPages { _ in Page([Photo(1, 1)], hasMoreBelow: false) }
        while library.list.link.content.pagesUnderWay > 0 { await Task.yield() }
        #expect(library.list.slots.count == 1)
        library.load()
        library.list.apply(sections: [(Month(id: 3, count: 1), [Photo(3, 0)])])
        await library.answerAll()
        #expect(library.list.slots.count == 2 && library.list.items == [Photo(3, 0)])
    }
}
