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

    /// The runs are short, since a feed starts at its title.
    @Test(arguments: Switch.ofTitles)
    func underALargeTitle(title: Switch) {
        let titleChanges = run(updates / 3, each: 105) { storm(seed: $0, under: title) }
        #expect(titleChanges > updates / 500)
    }

    @Test func rowsThatAreMeasuredWhileANewTextSizeWaitsDoNotSpoilTheOldOnesHeights() {
        #expect(storm(seed: 173, under: .titleBeforeDidScroll).run(updates: 105) == nil)
    }

    @Test func theKeyboardDoesNotStopAFlingThatIsOpeningTheTitle() {
        #expect(storm(seed: 241, under: .titleAfterDidScroll).run(updates: 105) == nil)
    }

    @Test func aLateCorrectionDoesNotHoldAFlingAtTheEnd() {
        #expect(Storm(seed: 51) { Rig($0, edge: $1, switches: [.hiddenCellIsUnshaped]) }.run(updates: 100) == nil)
    }

    @Test func aHoleInMasonryBeforeTheAnchorsSectionClosesAtOnce() {
        #expect(Storm(seed: 27) { CollectionRig($0, as: .masonry, perDay: 9, edge: $1) }.run(updates: 900) == nil)
    }

    @Test(arguments: [54, 58])
    func aLateBatchThatEndsABounceLeavesTheContentWithinItsEnds(seed: Int) {
        let storm = storm(seed: seed, flipping: .blockRunsLater)
        storm.hasKeyboard = false
        #expect(storm.run(updates: 100) == nil)
        #expect(storm.rig.scrollView.interruptions.contains { $0.motion == .bounce })
    }

    /// Four seeds in a row share a host, and cover both edges with and without following.
    private func storm(seed: Int, under title: Switch) -> Storm {
        Storm(seed: seed) { posts, edge in
            guard seed / 4 % 4 > 0 else { return Rig(posts, edge: edge, switches: [title]) }
            let shape = CollectionRig.Shape.allCases[seed / 4 % 4 - 1]
            return CollectionRig(posts, as: shape, perDay: seed % 3 == 2 ? nil : 9, edge: edge, switches: [title])
        }
    }

    private func storm(seed: Int, flipping flipped: Switch) -> Storm {
        let shape = CollectionRig.Shape.allCases[seed % 3]
        let storm = Storm(seed: seed) { CollectionRig($0, as: shape, perDay: 9, edge: $1, switches: [flipped]) }
        storm.demandsContract = flipped != .blockRunsLater
        return storm
    }

    /// Returns how many frames changed the height of a large title.
    @discardableResult
    private func run(_ updates: Int, each: Int = 1_250, makeStorm: (_ seed: Int) -> Storm) -> Int {
        var keyboardChanges = 0
        var titleChanges = 0
        var spareFrames = 0
        var inMotion: [MotionKind: Int] = [:]
        for (seed, start) in stride(from: 0, to: updates, by: each).enumerated() {
            let storm = makeStorm(seed)
            let fault = storm.run(updates: min(updates - start, each))
            #expect(fault == nil, "seed \(seed)")
            // In a grid, a change near the edge lets every visible tile move.
            let share = storm.rig.controller.columns == .rows ? 20 : 6
            let spare = storm.rig.meter.frameCount - storm.rig.meter.unjudgedFrameCount * share
            // A short run has too few frames for its own share to mean much, so only the total counts.
            if each > 200 { #expect(spare > 0, "seed \(seed)") }
            spareFrames += spare
            inMotion.merge(storm.updatesInMotion, uniquingKeysWith: +)
            keyboardChanges += storm.insetChanges.keyboard
            titleChanges += storm.insetChanges.title
        }
        for motion in [MotionKind.drag, .indicatorDrag, .fling, .bounce] {
            #expect(inMotion[motion, default: 0] > updates / 500)
        }
        #expect(keyboardChanges > updates / 200 && spareFrames > 0)
        return titleChanges
    }
}
