import Foundation
import PictureSupport
import SampleData
import Testing

@testable import SteadyImages

/// Accounts, caching rules, redirects, removals and launches in a random order. A picture's width says whose it is.
@MainActor
struct AccountMixTests {
    private static let rules: [[String]] = [
        [], ["Cache-Control: private, max-age=600"], ["Cache-Control: max-age=0"],
        ["Cache-Control: public, max-age=600"],
        ["Cache-Control: no-cache"], ["Cache-Control: no-store"], ["Vary: Authorization"], ["Vary: Cookie, X-Key"],
        ["Vary: *"],
    ]

    /// What closures change. As captured variables, a release build would take these for data races.
    @MainActor
    private final class State {
        var random: SeededGenerator
        var isDone = false

        init(seed: Int) { random = SeededGenerator(seed: seed) }
    }

    @Test(arguments: 0..<(ProcessInfo.processInfo.environment["ACCOUNT_SEEDS"].flatMap { Int($0) } ?? 20))
    func noAccountIsGivenAnothersBytes(seed: Int) async throws {
        let state = State(seed: seed)
        let (server, folder) = (try HeldServer(), try Folder())
        let pictures = (0..<3).map { drawPicture(10 + $0, 10) }
        let (field, isNamed) = (["authorization", "cookie", "x-key"][seed % 3], seed % 2 == 0)
        // Account 0 is signed out. A token is the account's number, and then one that rotates.
        var (account, rotation, shown) = (1, 0, 0)
        func launch() -> PictureLoader {
            .make(file: folder["cache"]) { settings in
                settings.maximumDownloads = 2
                settings.headers = { _ in account == 0 ? [:] : [field: "\(account)-\(rotation)"] }
                settings.account = { _ in isNamed && account > 0 ? "\(account)" : nil }
            }
        }
        func answer(_ call: HeldServer.Call) {
            let owner = call.headers[field].flatMap { Int($0.prefix(1)) } ?? 0
            let rules = Self.rules.randomElement(using: &state.random)!
            switch Int.random(in: 0..<10, using: &state.random) {
            case 0: call.answer(status: [403, 500].randomElement(using: &state.random)!)
            case 1...2:
                call.answer(
                    status: [301, 302].randomElement(using: &state.random)!, headers: rules + ["Location: /store"])
            // Like many servers, it has one validator for everybody.
            case _ where call.headers["if-none-match"] != nil: call.answer(status: 304, headers: rules)
            default: call.answer(pictures[owner], headers: rules + ["ETag: same"])
            }
        }
        var (loader, feeds): (PictureLoader, [Feed]) = (launch(), [])
        var exports: [(task: Task<Data, any Error>, account: Int)] = []
        func checkViews() {
            for cell in feeds.flatMap({ [$0[0], $0[1]] }) {
                let sizes = cell?.history.filter { $0.contains("x") } ?? []
                #expect(sizes.allSatisfy { $0.hasPrefix("\(10 + account)x") }, "account \(account) saw \(sizes)")
                shown += sizes.count
            }
        }
        func finishExports() async throws {
            for (task, account) in exports {
                state.isDone = false
                Task {
                    _ = await task.result
                    state.isDone = true
                }
                try await until {
                    for call in server.waiting { answer(call) }
                    return state.isDone
                }
                if let bytes = try? await task.value { #expect(bytes == Data(pictures[account])) }
            }
            exports = []
        }
        for _ in 0..<60 {
            let url = server.url("\(Int.random(in: 0..<3, using: &state.random))")
            switch Int.random(in: 0..<16, using: &state.random) {
            case 0...4: feeds.append(Feed([url, server.url("0")], loader: loader, height: 2_000))
            case 5...7: if let feed = feeds.last { try await server.serve(feed, by: answer) }
            case 8: server.waiting.prefix(1).forEach(answer)
            case 9: exports.append((Task { [loader] in try await loader.data(for: url) }, account))
            case 10: rotation += 1
            case 11: loader = launch()
            case 12:
                if Bool.random(using: &state.random) {
                    try await loader.remove(url)
                } else {
                    try await loader.removeAll()
                }
            case 13: loader.refresh(url)
            default:
                // The next account has screens of its own, but the last one's downloads are still under way.
                try await finishExports()
                checkViews()
                (feeds, account) = ([], Int.random(in: 0..<3, using: &state.random))
            }
            checkViews()
            try await Task.sleep(nanoseconds: 1_000_000)
        }
        try await finishExports()
        feeds.append(Feed((0..<2).map { server.url("last\($0)") }, loader: loader, height: 2_000))
        try await server.serve(feeds[feeds.count - 1]) {
            $0.answer(pictures[$0.headers[field].flatMap { Int($0.prefix(1)) } ?? 0])
        }
        checkViews()
        #expect(shown > 0)
    }
}
