import Foundation
import Workloads

/// Times a scroll step and each single edit, with every feature on in turn, at two sizes.
@MainActor
struct FrameSuite {
    private typealias Result = (name: String, large: Double, small: Double)

    func run() {
        var results: [Result]?
        Task {
            var all: [Result] = []
            for feature in Feature.allCases { all += await measure(feature) }
            results = all
        }
        while results == nil { RunLoop.main.run(until: Date(timeIntervalSinceNow: 0.01)) }
        let worst = (results ?? []).sorted { $0.large / $0.small > $1.large / $1.small }
        report(
            "frame-growth", worst[0].large / worst[0].small, target: 0...2, "the worst of \(worst.count), which are:")
        for (name, large, small) in worst.prefix(8) {
            tell("", "\(name): \(readable(large)) against \(readable(small))")
        }
        guard let slowest = worst.max(by: { $0.large < $1.large }) else { return }
        tell("", "the slowest is \(slowest.name): \(readable(slowest.large)) against \(readable(slowest.small))")
    }

    private func measure(_ feature: Feature) async -> [Result] {
        let both = [
            await Workload(feature, count: 1_000_000, seed: 1), await Workload(feature, count: 1_000, seed: 1),
        ]
        var results: [Result] = []
        for step in Step.allCases {
            var times: [[Double]] = [[], []]
            for _ in 0..<9 {
                for (size, workload) in both.enumerated() {
                    await workload.goHome()
                    var seconds = 0.0
                    for _ in 0..<48 { seconds += time(await workload.prepare(step)) }
                    check(!workload.list.screen.isEmpty || !workload.list.headers.isEmpty, "the screen")
                    times[size].append(seconds / 48)
                }
            }
            results.append(("\(step) with \(feature)", percentile(0.5, of: times[0]), percentile(0.5, of: times[1])))
        }
        return results
    }
}
