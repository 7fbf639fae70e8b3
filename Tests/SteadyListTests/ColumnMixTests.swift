import Foundation
import SampleData
import SteadyList
import SteadyTesting
import Testing

/// Columns under the meter, with all that the contract's own judge leaves out.
@MainActor
struct ColumnMixTests {
    /// `make soak` asks for more.
    private let seeds = ProcessInfo.processInfo.environment["COLUMN_SEEDS"].flatMap(Int.init) ?? 96
    /// In these, the lane that reaches furthest at an end is not that of the tile which stays still.
    private let raggedEnds = [163, 195, 344, 375, 568, 978]
    /// In these, the list only seems to rest at its edge and follow: it is pinned there, or shows the gap after a tile.
    private let nearTheEdge = [3_215, 3_538]
    /// In these, one tall tile fills the screen when the columns change, or is all that starts a lane when it is removed.
    private let tallTiles = [2_849, 4_118]

    @Test func noTileMovesAndNoneIsLost() {
        var (failures, frames, unjudged) = (0, 0, 0)
        for seed in Array(0..<seeds) + raggedEnds + nearTheEdge + tallTiles where failures < 5 {
            let mix = Mix(seed: seed)
            if let fault = mix.run() {
                Issue.record("seed \(seed): \(fault), after\n\(mix.log.suffix(6).joined(separator: "\n"))")
                failures += 1
            }
            (frames, unjudged) = (frames + mix.meter.frameCount, unjudged + mix.meter.unjudgedFrameCount)
        }
        #expect(unjudged * 5 < frames)
    }

    @Test(arguments: [ListEdge.top, .bottom], [Columns.grid(3, spacing: 10), .masonry(3, spacing: 10)])
    func pagesComeAndGoAndNoTileMoves(edge: ListEdge, columns: Columns) async {
        for (seed, style) in [SimulatedServer.Style.item, .cursor].enumerated() {
            let server = SimulatedServer(style, rows: 0..<400, size: 17, edge: edge, seed: seed)
            (server.height, server.overlap) = (mixedHeight, seed)
            let list = makeOutline(edge: edge)
            list.columns = columns
            server.serve(list, window: 60)
            await server.answerAll()
            var (meter, seen, most) = (MovementMeter<Int>(edge: edge), Set<Int>(), 0)
            func record() {
                var frame = ListFrame(rows: list.screen, width: 400, height: 600, ends: (0, 399))
                (frame.order, frame.isMasonry) = (list.shownItems.map(\.id), columns == .masonry(3, spacing: 10))
                meter.record(frame)
                seen.formUnion(list.visibleIDs)
                most = max(most, list.shownItems.count)
            }
            record()
            for step in 0..<130 {
                let distance: Double = (step < 80) == (edge == .top) ? 350 : -350
                meter.noteScroll(by: distance)
                list.scroll(by: distance)
                record()
                meter.noteChange()
                await server.answerAll()
                record()
            }
            #expect(meter.faults == [] && seen.count == 400 && most < 200)
        }
    }
}

@MainActor
private final class Mix {
    var meter: MovementMeter<Int>
    var log: [String] = []

    private let board: Board
    private let edge: ListEdge
    private let hasSections: Bool
    private var isMasonry: Bool
    private var dice: SeededGenerator
    private var model: [Card] = []
    private var size = (width: 320.0, height: 600.0)
    private var time = 0.0
    private var nextID = 0
    private let wideShare: Int

    private var list: HeadlessList<Card> { board.list }
    private var columns: Columns {
        isMasonry ? .masonry(minimumWidth: 90, spacing: 10) : .grid(minimumWidth: 90, spacing: 10)
    }

    init(seed: Int) {
        dice = SeededGenerator(seed: seed)
        (edge, isMasonry, hasSections) = (seed % 2 == 0 ? .top : .bottom, seed / 2 % 2 == 0, seed / 4 % 2 == 1)
        wideShare = dice.pick([0, 0, 6])
        board = Board(.rows, edge: edge, scale: dice.pick([1, 2]))
        meter = MovementMeter(edge: edge)
        meter.mayAnchor = { $0 >= 0 }
        // A gap would close between two frames that the meter sees as one step. `GapTests` has that under the meter.
        list.closesGaps = false
        (list.columns, list.isRightToLeft, list.follows) = (columns, dice.int(0...3) == 0, dice.int(0...2) == 0)
        (list.sticksHeaders, list.animatesChanges) = (hasSections && dice.int(0...1) == 0, dice.int(0...3) == 0)
        if dice.int(0...2) == 0 { list.insets = ListInsets(top: 50, bottom: 70) }
        if hasSections { list.group { Day(id: $0.section) } }
        meter.follows = list.follows
        model = fresh(dice.pick([4, 60, 200]), section: 0)
        for index in model.indices where hasSections { model[index].section = index / 23 }
        list.apply(model)
        list.advance(seconds: 1)
        record()
    }

    func run() -> String? {
        for _ in 0..<60 {
            act()
            if let fault = meter.faults.first { return fault }
        }
        return walkFromEndToEnd()
    }

    private func fresh(_ count: Int, section: Int) -> [Card] {
        defer { nextID += count }
        return (nextID..<nextID + count).map {
            Card(
                id: $0, height: Double(dice.int(0...60) == 0 ? dice.int(700...1_200) : dice.int(40...200)),
                area: Double(dice.int(0...9_000)), isWide: dice.int(0...99) < wideShare, section: section)
        }
    }

    /// Headers have negative IDs.
    private var order: [Int] {
        model.indices.flatMap { index in
            let startsSection = hasSections && (index == 0 || model[index - 1].section != model[index].section)
            return (startsSection ? [-1 - model[index].section] : []) + [model[index].id]
        }
    }

    private func record() {
        // The meter is given a header's own place, and how much it covers where it is stuck.
        let grid = list.link.committed.viewport?.pixelsPerPoint ?? 1
        let headers = list.link.committed.frames().compactMap { frame in
            (list.link.content.sectionID(of: frame.slot)?.base as? Int).map {
                RowRect(
                    id: -1 - $0, y: Double(frame.y) / grid, height: Double(frame.height) / grid, x: 0, width: size.width
                )
            }
        }
        let stuck = list.headers.first { drawn in !headers.contains { $0.y == drawn.y } }
        let (rows, cover) = (list.screen + headers, stuck.map { $0.y + $0.height - list.insets.top } ?? 0)
        let order = order
        var frame = ListFrame(
            rows: rows, width: size.width, height: size.height, insets: list.insets, ends: (order.first, order.last),
            time: time)
        (frame.order, frame.isMasonry, frame.cover) = (order, isMasonry, cover)
        meter.record(frame)
        log.append(
            "   \(size), \(list.insets), \(order.prefix(8)): "
                + rows.map { "\($0.id)@\(Int($0.x)),\($0.y)+\($0.height)" }.joined(separator: " "))
    }

    private func act() {
        let choice = dice.int(0...19)
        let visible = list.visibleIDs
        let index =
            dice.int(0...1) == 0
            ? dice.int(0...model.count - 1) : model.firstIndex { $0.id == dice.pick(visible + [0]) } ?? 0
        let id = model[index].id
        var seconds = 0.0
        log.append("\(choice) on \(id)")
        switch choice {
        case 0...5:
            // A move of more than a screen that reaches the estimated end means the true one.
            let reading = size.height - list.insets.top - list.insets.bottom
            let distance = min(max(Double(dice.int(-450...450)), -reading), reading)
            log.append("by \(distance)")
            meter.noteScroll(by: distance)
            list.scroll(by: distance)
        case 6, 7:
            let alignment = dice.pick([RowAlignment.top, .center, .bottom])
            let destination = dice.pick([Destination.top, .bottom, .row(id, at: alignment), .row(id, at: alignment)])
            log.append("to \(destination)")
            list.scroll(to: destination, animated: choice == 7)
            for _ in 0..<6 where choice == 7 { list.advance(seconds: 0.1) }
            meter.noteJump(to: destination, below: list.sticksHeaders ? 30 : 0)
        case 8:
            size = (dice.pick([320, 320, 210, 540]), dice.pick([600, 400]))
            list.resize(width: size.width, height: size.height)
        case 9:
            guard case let insets = ListInsets(top: dice.pick([0, 50]), bottom: dice.pick([0, 150])),
                insets != list.insets
            else { return }
            list.insets = insets
        case 10:
            isMasonry.toggle()
            // Wide cards look the same in any columns, so a screen of those alone must not move at all.
            let isUnaffected = !visible.isEmpty && model.allSatisfy { $0.isWide || !visible.contains($0.id) }
            if isUnaffected { meter.noteChange() } else { meter.noteNewColumns() }
            list.columns = columns
            list.advance(seconds: 0.5)
        default:
            let keep =
                dice.int(0...4) == 0 ? visible.filter { $0 != id || choice < 17 }.randomElement(using: &dice) : nil
            let old = order
            let displaced = edit(choice, at: index, keeping: keep)
            seconds = list.animatesChanges ? 0.5 : 0
            // The first frames of an animation are those of the old screen, which other tests look at.
            list.advance(seconds: seconds)
            meter.noteChange(displacing: displaced.union(Set(old).subtracting(order)), keeping: keep)
            log.append("keeping \(String(describing: keep))")
        }
        time += seconds
        record()
    }

    /// Returns the IDs that it moved.
    private func edit(_ choice: Int, at index: Int, keeping keep: Int?) -> Set<Int> {
        let id = model[index].id
        switch choice {
        case 11, 12, 13:
            let place = dice.pick([0, index, model.count])
            let added = fresh(dice.pick([1, 1, 2, 25]), section: model[min(place, model.count - 1)].section)
            list.insert(added, before: place < model.count ? model[place].id : nil, keeping: keep)
            model.insert(contentsOf: added, at: place)
            log.append("insert \(added.count) at \(place)")
        case 14, 15, 16:
            model[index].height = Double(dice.int(30...500))
            list.update([model[index]], keeping: keep)
        case 17 where model.count > 3, 18 where model.count > 3:
            model.remove(at: index)
            list.remove([id], keeping: keep)
        default:
            let others = model.indices.filter {
                model[$0].section == model[index].section && !(0...1).contains($0 - index)
            }
            guard let place = others.randomElement(using: &dice) else { return [] }
            list.move(id, before: model[place].id, keeping: keep)
            model.insert(model.remove(at: index), at: place > index ? place - 1 : place)
            return [id]
        }
        return []
    }

    /// Rule 1, over all that scrolling shows: every card is there, and no lane has a hole.
    private func walkFromEndToEnd() -> String? {
        list.insets = ListInsets()
        for _ in 0..<2_000 where list.link.committed.offset > list.link.committed.offsetRange.lowerBound {
            list.scroll(by: -200)
        }
        var (seen, travelled): ([Int: RowRect<Int>], Double) = ([:], 0)
        while true {
            let before = list.screen
            for var rect in before {
                rect.y += travelled
                guard seen[rect.id] ?? rect == rect else { return "\(rect) was seen at \(seen[rect.id]!)" }
                seen[rect.id] = rect
            }
            list.scroll(by: 150)
            guard let old = before.last(where: { board.place(of: $0.id) != nil }), let y = board.place(of: old.id)?[1]
            else {
                return "a short scroll left no card in view"
            }
            if y == old.y { break }
            travelled += old.y - y
        }
        var floors: [Double: Double] = [:]
        for (index, card) in model.enumerated() {
            guard let rect = seen[card.id] else { return "\(card.id) is never shown" }
            if card.isWide || (index > 0 && model[index - 1].section != card.section) { floors = [:] }
            if let floor = floors[rect.x], !(10...12).contains(rect.y - floor) {
                return "a gap of \(rect.y - floor) above \(rect)"
            }
            if !card.isWide { floors[rect.x] = rect.y + rect.height }
        }
        return list.diagnostics.first?.description
    }
}
