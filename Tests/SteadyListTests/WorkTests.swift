// The height index counts its steps only in a debug build.
#if DEBUG
import SteadyList
import Testing
import Workloads

/// Counts the work of a frame, which must not grow with the list. The work is each use of an ID, each call of an app's
/// closure, and each step in a height index.
@MainActor
struct WorkTests {
    func work(with feature: Feature, count: Int) async -> [Int] {
        let counter = WorkCounter()
        let workload = await Workload(feature, count: count, seed: 1, counter: counter)
        var totals: [Int] = []
        for step in Step.allCases {
            await workload.goHome()
            var total = 0
            for _ in 0..<8 {
                let perform = await workload.prepare(step)
                counter.count = 0
                total += HeightIndex.countingSteps(in: perform) + counter.count
            }
            totals.append(total)
        }
        return totals
    }

    @Test(arguments: Feature.allCases)
    func noStepWalksTheList(with feature: Feature) async {
        // The checks of the invariants walk a short list, and would hide the growth of a long one.
        let areChecked = Invariants.areChecked
        Invariants.areChecked = false
        defer { Invariants.areChecked = areChecked }
        let (small, large) = (await work(with: feature, count: 1_000), await work(with: feature, count: 16_000))
        for (step, (small, large)) in zip(Step.allCases, zip(small, large)) {
            #expect(small > 0 && large <= 2 * small, "\(step)")
        }
    }
}
#endif
