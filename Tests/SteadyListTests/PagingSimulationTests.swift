import Foundation
import SteadyList
import SteadyTesting
import Testing

/// Runs the pager against a simulated server, and checks both of its promises after every step.
@MainActor
struct PagingSimulationTests {
    /// `make soak` asks for more.
    private let seeds = ProcessInfo.processInfo.environment["PAGING_SEEDS"].flatMap(Int.init) ?? 300

    @Test func bothPromisesHold() async {
        var (failures, pages) = (0, 0)
        // The last three are rare cases that a long run has found.
        for seed in Array(0..<seeds) + [17_554, 18_587, 19_998] where failures < 5 {
            let simulation = Simulation(seed: seed)
            if let fault = await simulation.run() {
                Issue.record("seed \(seed): \(fault), after\n\(simulation.log.suffix(14).joined(separator: "\n"))")
                failures += 1
            }
            pages += simulation.server.calls.count
        }
        #expect(pages > 10 * seeds)
    }
}

@MainActor
private final class Simulation {
    let server: SimulatedServer
    var log: [String] = []

    private let list: HeadlessList<Note>
    private let edge: ListEdge
    private let losesRows: Bool
    private var dice: SeededGenerator
    private var window: Int?
    private var limits: (top: Int, bottom: Int) = (0, 79)
    private var saved: ListPosition<Int>?
    /// The rows of an app that owns them, and whether it has yet to hand them over.
    private var store: Set<Int>?
    private var owesSnapshot = false
    private var loggedCalls = 0

    init(seed: Int) {
        dice = SeededGenerator(seed: seed)
        edge = seed % 2 == 0 ? .top : .bottom
        let style = SimulatedServer.Style.allCases[seed / 2 % 3]
        (list, losesRows) = (makeOutline(edge: edge, sticks: seed % 5 == 0), style != .number)
        server = SimulatedServer(style, rows: 0..<80, size: dice.pick([4, 9, 25]), edge: edge, seed: seed)
        (server.overlap, server.mishaps, window) = (
            dice.pick([0, 0, 1, 3]), dice.pick([0, 20]), dice.pick([nil, 3, 30])
        )
        let hasFlatRows = dice.int(0...5) == 0
        server.height = { hasFlatRows && (20..<65).contains($0) ? 0 : 200 + Double(abs($0) % 3) * 100 }
        list.follows = dice.int(0...1) == 0
        if dice.int(0...2) == 0 { list.group { Day(id: $0.id / 7) } }
        if seed / 6 % 3 == 2 {
            store = []
            server.store = { [unowned self] notes, replaces in
                store = (replaces ? [] : store ?? []).union(notes.map(\.id))
                owesSnapshot = true
                if dice.int(0...1) == 0 { handOver() }
            }
        }
        server.serve(list, window: window)
    }

    /// Returns the first thing that went wrong.
    func run() async -> String? {
        for _ in 0..<50 {
            await act()
            await server.pause()
            if let fault { return fault }
        }
        // From wherever that has left it, the reader can get to both ends of the server's rows.
        (server.mishaps, list.filter) = (0, nil)
        for side in [edge == .top ? ListEdge.bottom : .top, edge] {
            log.append("walk to the \(side)")
            for _ in 0..<1_000 {
                if owesSnapshot { handOver() }
                if await !server.answerOne() {
                    guard let status = list.status(at: side) ?? (loaded.isEmpty ? list.status(at: edge) : nil) else {
                        break
                    }
                    if status.phase != .loading { status.retry() }
                    list.scroll(by: side == .top ? -1e6 : 1e6)
                }
                await server.pause()
                if let fault { return fault }
            }
            let end = side == .top ? server.rows.first : server.rows.last
            if store == nil, end.map(loaded.contains) != true { return "the \(side) is never reached, at \(loaded)" }
        }
        return await server.answerAll() ? nil : "the list never stops asking"
    }

    private var loaded: [Int] { list.link.content.loadedIDs }

    private var fault: String? {
        let (shown, loaded) = (list.items.map(\.id), loaded)
        let ends = [ListEdge.top, .bottom].map { list.status(at: $0).map { "\($0.phase)".prefix(4) } ?? "-" }
        log.append(
            "-> \(ends[0]) \(loaded.first ?? 0)...\(loaded.last ?? 0) \(ends[1]), at \(list.screen.first?.id ?? 0), "
                + "asked \(server.calls.dropFirst(loggedCalls))")
        loggedCalls = server.calls.count
        if shown != loaded.filter({ list.filter?(Note(id: $0)) ?? true }) {
            return "the filter shows \(shown) of \(loaded)"
        }
        if let diagnostic = list.diagnostics.first(where: { $0.cause != .unknownID }) { return diagnostic.description }
        if store == nil, let first = loaded.first, let last = loaded.last {
            if zip(loaded, loaded.dropFirst()).contains(where: >=) { return "rows are out of place in \(loaded)" }
            let present = Set(loaded)
            // An end with no row that offers more claims to be the server's.
            let closed = [ListEdge.top, .bottom].map { side in list.status(at: side).map { $0.phase == .empty } ?? true
            }
            let missing = server.rows.filter {
                ($0 > first || closed[0]) && ($0 < last || closed[1]) && !present.contains($0)
            }
            if !missing.isEmpty { return "\(missing) are missing from \(loaded)" }
        } else if let store, !owesSnapshot, loaded != store.sorted() {
            return "the list has \(loaded), which the app did not give it"
        }
        let showsSpinner = list.link.scene.frames().contains {
            list.link.content.status(in: $0.slot)?.phase == .loading
        }
        return showsSpinner && list.link.content.pagesUnderWay == 0 && !owesSnapshot
            ? "a spinner waits for nothing" : nil
    }

    private func act() async {
        let choice = dice.int(0...19)
        log.append("\(choice)")
        switch choice {
        case 0...5:
            await server.answerOne()
        case 6...8:
            list.scroll(by: Double(dice.pick([-1, 1]) * dice.pick([300, 1_500, 20_000])))
        case 9, 10:
            gain(dice.pick([1, 2, 12]), at: choice == 9 ? edge : dice.pick([.top, .bottom]))
        case 11 where losesRows && server.rows.count > 30:
            let id = server.rows.remove(
                at: server.rows.firstIndex(of: loaded.randomElement(using: &dice) ?? .max) ?? dice.int(0...29))
            log.append("lose \(id)")
            // The app does not always hear of it.
            guard dice.int(0...2) > 0 else { return }
            store?.remove(id)
            list.remove([id])
        case 12:
            let (modulus, range) = (dice.pick([2, 7]), dice.pick([0..<0, 10..<70, -999..<999]))
            list.filter =
                list.filter != nil && dice.int(0...1) == 0 ? nil : { !range.contains($0.id) && $0.id % modulus == 0 }
        case 13:
            list.reloadPages()
        case 14:
            list.scroll(to: dice.pick([.top, .bottom, .row(dice.pick(server.rows)), .row(5_000)]))
        case 15:
            if let saved, dice.int(0...1) == 0 { list.restore(saved) } else { saved = list.position }
        case 16:
            // A few of the rows that it has, from the side of the edge, or the server's newest few.
            let source = dice.int(0...1) == 0 ? loaded : server.rows
            let few = edge == .top ? source.prefix(dice.int(0...6)) : source.suffix(dice.int(0...6))
            log.append("reset to \(few)")
            if store != nil { (store, owesSnapshot) = (Set(few), false) }
            list.apply(server.notes(few))
        case 17:
            list.status(at: dice.pick([.top, .bottom]))?.retry()
        default:
            if owesSnapshot { handOver() } else { await server.answerOne() }
        }
    }

    private func gain(_ count: Int, at side: ListEdge) {
        let ids = side == .top ? limits.top - count..<limits.top : limits.bottom + 1..<limits.bottom + 1 + count
        limits = (min(limits.top, ids.lowerBound), max(limits.bottom, ids.upperBound - 1))
        server.rows.insert(contentsOf: ids, at: side == .top ? 0 : server.rows.count)
        log.append("gain \(ids)")
        // An app that owns its rows only tells the list of those that must wait.
        guard store == nil || (list.status(at: side)?.phase == .loading && side == edge && !loaded.isEmpty) else {
            return
        }
        if side == edge {
            list.receive(server.notes(ids))
        } else if !loaded.isEmpty {
            list.insert(server.notes(ids), before: side == .top ? loaded.first : nil)
        } else {
            // With no row to name, the app cannot say that these are for the far end.
            list.reloadPages()
        }
    }

    private func handOver() {
        owesSnapshot = false
        list.apply(server.notes((store ?? []).sorted()))
    }
}
