import SteadyUIKit
import TableRig
import Testing
import UIKit

@MainActor
struct StormTests {
    /// For each case. `make soak` asks for more.
    private let updates = ProcessInfo.processInfo.environment["STORM_UPDATES"].flatMap(Int.init) ?? 5_000

    @Test(arguments: Switches.eachAlone)
    func table(switches: Switches) {
        run(updates) { Storm(seed: $0) { Rig($0, edge: $1, switches: switches) } }
    }

    @Test(arguments: CollectionRig.Shape.allCases)
    func collectionView(shape: CollectionRig.Shape) {
        run(updates) { seed in
            Storm(seed: seed) { CollectionRig($0, as: shape, perDay: seed % 3 == 2 ? nil : 9, edge: $1) }
        }
    }

    @Test(arguments: Switch.ofCollectionViews)
    func collectionView(flipped: Switch) {
        run(updates / 8, each: 210) { storm(seed: $0, flipping: flipped) }
    }

    @Test(arguments: [54, 58])
    func aLateBatchThatEndsABounceLeavesTheContentWithinItsEnds(seed: Int) {
        let storm = storm(seed: seed, flipping: .blockRunsLater)
        #expect(storm.run(updates: 100) == nil)
        #expect(storm.rig.scrollView.interruptions.contains { $0.motion == .bounce })
    }

    private func storm(seed: Int, flipping flipped: Switch) -> Storm {
        let shape = CollectionRig.Shape.allCases[seed % 3]
        let storm = Storm(seed: seed) { CollectionRig($0, as: shape, perDay: 9, edge: $1, switches: [flipped]) }
        storm.demandsContract = ![.blockRunsLater, .refusedSizeResizesCell].contains(flipped)
        return storm
    }

    private func run(_ updates: Int, each: Int = 1_250, makeStorm: (_ seed: Int) -> Storm) {
        var inMotion: [MotionKind: Int] = [:]
        for (seed, start) in stride(from: 0, to: updates, by: each).enumerated() {
            let storm = makeStorm(seed)
            let fault = storm.run(updates: min(updates - start, each))
            #expect(fault == nil, "seed \(seed)")
            // In a grid, a change near the edge lets every visible tile move.
            let share = storm.rig.controller.columns == .rows ? 20 : 6
            #expect(storm.rig.meter.unjudgedFrameCount * share < storm.rig.meter.frameCount)
            inMotion.merge(storm.updatesInMotion, uniquingKeysWith: +)
        }
        for motion in [MotionKind.drag, .indicatorDrag, .fling, .bounce] {
            #expect(inMotion[motion, default: 0] > updates / 500)
        }
    }
}
