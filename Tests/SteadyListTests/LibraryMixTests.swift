import Foundation
import SampleData
import SteadyList
import SteadyTesting
import Testing

/// Sections that come late, fail and have wrong counts, with scrolling, zooming, deleting and restoring, under the meter.
@MainActor
struct LibraryMixTests {
    /// `make soak` asks for more.
    private let seeds = ProcessInfo.processInfo.environment["COLUMN_SEEDS"].flatMap(Int.init) ?? 48
    /// In these, the list rests at its edge or a pixel or two from it, or a line is restored across a header or becomes the last.
    private let rare = [122, 149, 491, 505, 516, 562, 774, 1_142, 1_314, 1_315, 2_653, 3_584, 3_897, 273, 2_260, 4_028]

    @Test func nothingMovesAndEveryPhotoComes() async {
        var (failures, frames, unjudged) = (0, 0, 0)
        for seed in rare + (0..<seeds) where failures < 6 {
            let mix = LibraryMix(seed: seed)
            if let fault = await mix.run() {
                Issue.record(
                    "seed \(seed): \(fault), after\n\((mix.log.prefix(1) + mix.log.suffix(5)).joined(separator: "\n"))")
                failures += 1
            }
            (frames, unjudged) = (frames + mix.meter.frameCount, unjudged + mix.meter.unjudgedFrameCount)
        }
        #expect(unjudged * 2 < frames)
    }
}

@MainActor
private final class LibraryMix {
    var meter: MovementMeter<Int>
    var log: [String] = []

    private let library: Library
    private let edge: ListEdge
    private var dice: SeededGenerator
    private var style: Int
    private var fault: String?
    private var order: [Int] = []
    private var headersOfEmptyMonths: [Int] = []
    private var showsPlaceholders = false
    /// Whether the list may go somewhere when a section comes, to meet a request.
    private var isSeeking = false
    /// Whether the scrubber was last put at the far end, where the list then stays while that end's months come.
    private var isSentToFarEnd = false

    private var list: HeadlessList<Photo> { library.list }

    /// Near an end, the content's length may force the screen to move.
    private var isFarFromEnds: Bool {
        let committed = list.link.committed
        return committed.offset > 300 && committed.offsetRange.upperBound - committed.offset > 300
    }

    /// Whether a month is on screen that seems empty only because it has not loaded.
    private var showsMonthToCome: Bool {
        list.headers.compactMap { $0.id.base as? Int }.contains {
            !library.photos(in: $0).isEmpty && !library.loadedMonths.contains($0)
        }
    }

    init(seed: Int) {
        var dice = SeededGenerator(seed: seed)
        (edge, style) = (seed % 3 == 2 ? .bottom : .top, seed % 4)
        let counts = (0..<14).map { _ in dice.pick([0, 2, 9, 30, 80, 400]) }
        library = Library(Library.layouts[style], counts: counts, edge: edge, window: dice.pick([nil, 100]))
        for (month, count) in counts.enumerated() {
            library.photos[month] = (0..<dice.pick([count, count, count / 2, count + 7])).map { Photo(month, $0) }
            if dice.int(0...5) == 0 { library.failing.insert(month) }
        }
        (self.dice, meter) = (dice, MovementMeter(edge: edge))
        list.closesGaps = false
        log.append("\(edge), \(counts), failing \(library.failing)")
        record()
    }

    func run() async -> String? {
        for _ in 0..<60 where fault == nil && meter.faults.isEmpty { await act() }
        guard fault == nil, meter.faults.isEmpty else { return fault ?? meter.faults.first }
        library.failing = []
        await library.answerAll()
        for status in list.statuses { status.retry() }
        for month in library.months.shuffled(using: &dice).prefix(3) {
            guard let last = library.photos(in: month.id).last else { continue }
            list.scroll(to: last.id, inSection: month.id)
            await library.answerAll()
            guard list.visibleIDs.contains(last.id),
                list.items.filter({ $0.month == month.id }) == library.photos(in: month.id)
            else { return "month \(month.id) is wrong" }
        }
        return nil
    }

    /// A photo's ID is even to the meter, and its placeholder's odd. Headers and status rows have IDs below zero.
    private func name(of slot: Slot) -> Int? {
        let content = list.link.content
        guard let month = content.sectionID(of: slot)?.base as? Int else {
            return content.item(in: slot).map { 2 * $0.id }
        }
        if let placeholder = content.placeholder(in: slot) { return 2 * Photo(month, placeholder.index).id + 1 }
        return content.status(in: slot) != nil ? -100 - month : list.link.part(of: slot) == .header ? -1 - month : nil
    }

    private var rows: [RowRect<Int>] {
        list.link.committed.frames().map { frame in
            if name(of: frame.slot) == nil { fault = "a filler is on screen" }
            return RowRect(
                id: name(of: frame.slot) ?? .min, y: Double(frame.y), height: Double(frame.height), x: Double(frame.x),
                width: style == 0 ? nil : Double(frame.width))
        }
    }

    private func record() {
        let (wereEmpty, names) = (headersOfEmptyMonths, list.slots.map { name(of: $0) ?? .max })
        headersOfEmptyMonths = zip(names, names.dropFirst() + [-1]).filter { (-99..<0).contains($0) && $1 < 0 }.map(\.0)
        order = list.slots.compactMap(name)
        // Among plain rows, the header of an empty month may be kept still as a photo may, unless placeholders show.
        let (hadPlaceholders, hasPlaceholders) = (showsPlaceholders, !list.placeholders.isEmpty)
        showsPlaceholders = hasPlaceholders
        let headers = style == 0 && !hadPlaceholders && !hasPlaceholders ? wereEmpty + headersOfEmptyMonths : []
        meter.mayAnchor = { $0 >= 0 ? $0 % 2 == 0 : headers.contains($0) }
        let ends = [list.slots.first, list.slots.last].map { $0.flatMap(name) ?? .min }
        var frame = ListFrame(rows: rows, width: 400, height: 600, ends: (ends[0], ends[1]))
        (frame.order, frame.isMasonry, frame.isJustified) = (order, style == 2, style == 3)
        meter.record(frame)
        log.append("   " + rows.map { "\($0.id)@\(Int($0.x)),\(Int($0.y))+\(Int($0.height))" }.joined(separator: " "))
    }

    private func noteChange() {
        meter.noteChange(displacing: Set(order).subtracting(list.slots.compactMap(name)))
    }

    /// The meter cannot know where a fraction or a saved position lies, so that frame goes unjudged.
    private func noteJump() {
        meter.noteJump(to: .section(0))
    }

    private func act() async {
        switch dice.int(0...15) {
        case 0...4:
            let distance = Double(dice.int(-450...450))
            log.append("by \(distance)")
            // A status row that comes into a failed section is a change of its own, which a scroll may bring about.
            let statuses = order.filter { $0 <= -100 }
            list.scroll(by: distance)
            meter.noteScroll(by: distance)
            if list.slots.compactMap(name).filter({ $0 <= -100 }) != statuses { noteChange() }
            (isSeeking, isSentToFarEnd) = (false, isSentToFarEnd && distance == 0)
        case 5...9: await answer()
        case 10:
            log.append("scrub")
            let percent = dice.int(0...100)
            list.scroll(toFraction: Double(percent) / 100)
            noteJump()
            (isSeeking, isSentToFarEnd) = (false, percent == (edge == .top ? 100 : 0))
        case 11:
            style = dice.int(0...3)
            let kept = list.visibleIDs.randomElement(using: &dice)
            log.append("zoom to \(style), keeping \(kept ?? -1)")
            let top = kept.flatMap(list.frame(of:))?.rect.y
            list.setColumns(Library.layouts[style], keeping: kept, animated: false)
            if let top, top >= 0, !isSeeking, isFarFromEnds, kept.flatMap(list.frame(of:))?.rect.y != top {
                fault = "the zoom moved its tile"
            }
            noteJump()
        case 12, 13:
            guard
                let photo = (dice.int(0...1) == 0 ? list.items : list.items.filter { list.visibleIDs.contains($0.id) })
                    .randomElement(using: &dice)
            else { return }
            log.append("delete \(2 * photo.id)")
            library.photos[photo.month]?.removeAll { $0 == photo }
            list.remove([photo.id])
            noteChange()
        case 14:
            log.append("away and back")
            let (saved, before) = (list.position, list.screen)
            guard list.placeholders.isEmpty, list.statuses.isEmpty, !isSeeking, !showsMonthToCome,
                let first = edge == .top ? before.first : before.last
            else { return }
            list.scroll(toFraction: Double(dice.int(0...100)) / 100)
            await library.answerAll()
            list.restore(saved)
            await library.answerAll()
            if list.statuses.isEmpty, isFarFromEnds, !list.screen.contains(first) {
                fault = "\(first) was not restored"
            }
            noteJump()
        default:
            log.append("retry")
            library.failing = library.failing.filter { _ in dice.int(0...2) > 0 }
            for status in list.statuses { status.retry() }
            noteChange()
        }
        record()
    }

    private func answer() async {
        let (photos, waiting) = (list.screen, list.placeholders)
        let leading = (edge == .top ? rows : rows.reversed()).map(\.id).prefix { $0 < 0 || $0 % 2 == 1 }
        let month = await library.answerOne()
        // A month that shows before any photo keeps a list at its edge, as a refresh does.
        if leading.contains(where: { ($0 < 0 ? (-1 - $0) % 99 : $0 / 20_000_000) == month }), !isSeeking,
            list.slots.compactMap(name) != order
        {
            meter.noteRefresh()
        }
        log.append("answer \(month ?? -1)")
        noteChange()
        if isSentToFarEnd, list.scrollFraction == (edge == .top ? 1 : 0) { noteJump() }
        // With photos on both sides of a month's placeholders, those that are only a sliver at the edge give way.
        let near = edge == .top ? photos : photos.reversed()
        if near.count > 1, near[0].y < 0 || near[0].y + near[0].height > 600,
            near[0].id / 10_000_000 != near[1].id / 10_000_000,
            !waiting.isEmpty
        {
            meter.noteChange(keeping: 2 * near[1].id)
        }
        // The meter takes a photo for another row than its placeholder, so that handover is checked here.
        guard photos.isEmpty, !isSeeking, isFarFromEnds, let old = edge == .top ? waiting.first : waiting.last,
            old.id.sectionID == AnyHashable(month ?? -1), case let items = list.items.filter({ $0.month == month }),
            old.id.index < items.count,
            let new = list.frame(of: items[old.id.index].id)?.rect
        else { return }
        let isCutOff = old.y < 0 || old.y + old.height > 600
        if edge == .top ? new.y != old.y : new.y + new.height != old.y + old.height,
            !(isCutOff && new.height < old.height)
        {
            fault = "\(new) did not take the place of \(old)"
        }
    }
}
