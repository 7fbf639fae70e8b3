import Foundation
import SampleData
import SteadyList
import SteadyTesting
import Testing

/// Columns with the features that the meter cannot follow: several styles in one list, tiles with no height, room, and
/// saved positions among pages. The model is only that certain steps must leave the screen as it was.
@MainActor
struct ColumnStillnessMixTests {
    /// `make soak` asks for more.
    private let seeds = ProcessInfo.processInfo.environment["COLUMN_SEEDS"].flatMap(Int.init) ?? 96
    /// In these, a tile is removed that outlasts the other lanes, a lane is levelled beside a tile with no height, or
    /// inserted cards are the outermost loaded ones when a jump goes to the edge.
    private let rare = [532, 632, 2_328]

    @Test func stepsThatMustMoveNothingMoveNothing() async {
        var (failures, checks) = (0, 0)
        for seed in rare + (0..<seeds) where failures < 8 {
            let mix = StillnessMix(seed: seed)
            if let fault = await mix.run() {
                Issue.record(
                    "seed \(seed): \(fault), after\n\((mix.log.prefix(1) + mix.log.suffix(5)).joined(separator: "\n"))")
                failures += 1
            }
            checks += mix.checks
        }
        #expect(checks > 15 * seeds)
    }
}

@MainActor
private final class StillnessMix {
    var log: [String] = []
    var checks = 0

    private let board: Board
    private var dice: SeededGenerator
    /// All the cards, of which a paged list has only some.
    private var model: [Card] = []
    private var nextID = 0
    private var fault: String?
    private var isMasonry: [Int: Bool] = [:]

    private var list: HeadlessList<Card> { board.list }

    private var screenText: String {
        list.screen.map { "\($0.id)@\(Int($0.x)),\($0.y)+\($0.height)" }.joined(separator: " ")
    }

    init(seed: Int) {
        dice = SeededGenerator(seed: seed)
        let edge: ListEdge = seed % 2 == 0 ? .top : .bottom
        board = Board(.rows, edge: edge, scale: dice.pick([1, 2]))
        list.closesGaps = false
        list.keepsShortContentAtTop = dice.int(0...2) == 0
        let size = dice.pick([25, 60, 1_000])
        model = (0..<dice.pick([12, 150, 150])).map { fresh(section: $0 / size) }
        list.columns = seed / 2 % 2 == 0 ? .masonry(3, spacing: dice.pick([0, 10])) : .grid(3, spacing: 13)
        for section in 0..<6 { isMasonry[section] = seed / 2 % 2 == 0 }
        if size < 1_000 {
            list.group { Day(id: $0.section) }
            for section in 0..<6 where dice.int(0...2) == 0 { giveColumns(to: section) }
        }
        log.append("\(edge), \(list.columns), \(model.count) in sections of \(size), \(list.keepsShortContentAtTop)")
        guard seed / 4 % 2 == 0 else {
            list.apply(model)
            return
        }
        list.loadPages { [unowned self] in page(for: $0, edge: edge) }
    }

    func run() async -> String? {
        for _ in 0..<50 where fault == nil {
            let before = list.screen
            while list.link.content.pagesUnderWay > 0 { await Task.yield() }
            if log.last?.hasPrefix("by") == true {
                expect(before.allSatisfy { board.place(of: $0.id)?[0] ?? $0.x == $0.x }, "a page changed a column")
            }
            expect(!list.screen.isEmpty, "the screen is blank")
            log.append("   " + screenText)
            let sections = list.shownItems.map(\.section)
            expect(sections == sections.sorted(), "the cards are out of order")
            if fault == nil { act() }
        }
        return fault ?? list.diagnostics.first?.description
    }

    private func page(for request: PageRequest<Card>, edge: ListEdge) -> Page<Card> {
        func index(_ id: Int) -> Int { model.firstIndex { $0.id == id } ?? 0 }
        let start =
            switch request {
            case .edge: edge == .top ? 0 : model.count - 40
            case .around(let id): index(id) - 20
            case .above(let card): index(card.id) - 40
            case .below(let card): index(card.id) + 1
            }
        let range = (start..<start + 40).clamped(to: model.indices)
        return Page(
            Array(model[range]), hasMoreAbove: range.lowerBound > 0, hasMoreBelow: range.upperBound < model.count)
    }

    private func fresh(section: Int) -> Card {
        nextID += 1
        let odd = dice.int(0...39)
        return Card(
            id: nextID, height: Double(odd < 3 ? 0 : odd == 3 ? dice.int(700...2_500) : dice.int(40...200)),
            isWide: dice.int(0...29) == 0, section: section)
    }

    private func giveColumns(to section: Int) {
        let choice = dice.int(0...2)
        isMasonry[section] = choice == 0
        list.setColumns(
            [.masonry(dice.int(2...4), spacing: 6), .grid(dice.int(2...4), spacing: 4), .rows][choice],
            forSection: section)
    }

    private func expect(_ isTrue: Bool, _ what: String) {
        if !isTrue, fault == nil {
            fault =
                "\(what): " + screenText
        }
    }

    /// New tiles may fill empty places, and an end of the content may force the screen to move.
    private func expectStill(_ what: String, through step: () -> Void) {
        let before = list.screen
        log.append("\(what), from \(screenText)")
        step()
        let committed = list.link.committed
        guard
            before.allSatisfy(list.screen.contains) || !what.hasPrefix("far")
                || ![committed.offsetRange.lowerBound, committed.offsetRange.upperBound].contains(committed.offset)
        else { return }
        checks += 1
        expect(before.allSatisfy(list.screen.contains), "\(what) moved a tile")
    }

    private func act() {
        let (loaded, visible) = (list.items, list.visibleIDs)
        let seen = loaded.indices.filter { visible.contains(loaded[$0].id) }
        guard let first = seen.first, let last = seen.last else { return }
        let far = loaded.indices.filter { $0 < first - 8 || $0 > last + 8 }.randomElement(using: &dice).map {
            loaded[$0]
        }
        let near = loaded[dice.pick(seen)]
        func place(_ card: Card) -> Int { model.firstIndex { $0.id == card.id } ?? 0 }
        switch (dice.int(0...13), far) {
        // An insert before the first loaded card would mean the very top of a paged list.
        case (0, let far?) where far.id != list.shownItems.first?.id || far.id == model.first?.id:
            let added = (0..<dice.pick([1, 2, 7])).map { _ in fresh(section: far.section) }
            model.insert(contentsOf: added, at: place(far))
            expectStill("far insert before \(far.id)") { list.insert(added, before: far.id) }
        case (1, let far?):
            model.remove(at: place(far))
            expectStill("far removal of \(far.id)") { list.remove([far.id]) }
        case (2, let far?):
            model[place(far)].height = fresh(section: 0).height
            expectStill("far height of \(far.id)") { list.update([model[place(far)]]) }
        case (3, let far?) where !seen.contains { abs(loaded[$0].section - far.section) <= 1 }:
            expectStill("far columns of \(far.section)") { giveColumns(to: far.section) }
        case (4, _): expectStill("remeasuring \(near.id)") { list.remeasure(near.id) }
        case (5, _): expectStill("restoring") { list.restore(list.position) }
        case (6, _):
            let committed = list.link.committed
            let steps = dice.int(1...3)
            let distance: Double =
                committed.offset - committed.offsetRange.lowerBound > committed.offsetRange.upperBound
                    - committed.offset ? -250 : 250
            // The range rests on estimates, which one very tall card among a few can inflate.
            guard committed.offsetRange.count > 8_000, model.count > 100,
                [ListEdge.top, .bottom].allSatisfy({ list.status(at: $0) == nil })
            else { return }
            expectStill("scrolling \(steps) of \(distance) and back") {
                for sign in [1.0, -1] { for _ in 0..<steps { list.scroll(by: sign * distance) } }
            }
        case (7, _) where isMasonry[near.section] == true:
            let before = list.screen
            model[place(near)].height = Double(dice.int(30...450))
            log.append("height of \(near.id)")
            list.update([model[place(near)]])
            checks += 1
            expect(before.allSatisfy { board.place(of: $0.id)?[0] ?? $0.x == $0.x }, "a new height changed a column")
        case (8, _) where seen.count > 3:
            let victim = loaded[seen.first { loaded[$0].isWide } ?? first]
            guard victim.id != near.id else { return }
            let column = board.place(of: near.id)?[0]
            model.remove(at: place(victim))
            log.append("removing \(victim.id), keeping \(near.id)")
            list.remove([victim.id], keeping: near.id)
            checks += 1
            expect(board.place(of: near.id)?[0] ?? column == column, "the kept tile changed column")
        case (9, _):
            let id = dice.pick(loaded.suffix(3).map(\.id))
            log.append("room below \(id)")
            list.makeRoom(below: id)
            expectStill("a frame") { list.advance(seconds: 0.016) }
        case (10, _):
            let destination = dice.pick([
                .top, .bottom, Destination.row(dice.pick(model).id, at: dice.pick([.top, .center, .bottom])),
            ])
            log.append("to \(destination)")
            list.scroll(to: destination)
        default:
            let distance = Double(dice.int(-500...500))
            log.append("by \(distance)")
            list.scroll(by: distance)
        }
    }
}
