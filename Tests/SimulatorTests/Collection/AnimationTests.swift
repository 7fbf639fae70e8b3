#if os(iOS)
import SteadyUIKit
import UIKit
import XCTest

/// A cell's frame says where an animation ends, so this reads the frames in between from the presentation layers.
final class AnimationTests: XCTestCase {
    @MainActor
    func testAnAnimatedHeightLeavesTheHeldCellStill() throws {
        let rig = TileRig(.rows, at: 100)
        defer { rig.stage.close() }
        rig.list.animatesChanges = true
        let (held, growing, pushed) = try (
            XCTUnwrap(rig.cells[100]), XCTUnwrap(rig.cells[101]), XCTUnwrap(rig.cells[102])
        )
        let (top, pushedTop) = try (XCTUnwrap(rig.screen[100]).minY, XCTUnwrap(rig.screen[102]).minY)
        let (offset, growth) = (rig.view.contentOffset.y, 220 - growing.frame.height)

        // The row above the screen makes the list correct its offset, which must not join the animation.
        rig.list.update([TileRig.Tile(id: 98, height: 300), TileRig.Tile(id: 101, height: 220)])
        var wasSeenMoving = false
        for frame in 1...30 {
            rig.stage.passFrames()
            guard let heldNow = rig.drawnTop(of: held), let pushedNow = rig.drawnTop(of: pushed) else { continue }
            XCTAssertEqual(heldNow, top, accuracy: 0.5, "The held cell was drawn elsewhere in frame \(frame).")
            if pushedNow > pushedTop + 1, pushedNow < pushedTop + growth - 1 { wasSeenMoving = true }
        }

        XCTAssertTrue(rig.view.contentOffset.y > offset, "There was no offset to correct, so the test shows nothing.")
        XCTAssertEqual(rig.cells[100], held, "The held row should have kept its cell.")
        XCTAssertEqual(rig.screen[100]?.minY, top)
        XCTAssertEqual(rig.screen[102]?.minY, pushedTop + growth)
        guard wasSeenMoving else {
            throw XCTSkip("No frame of the animation was caught, so only where the rows end was checked.")
        }
    }
}
#endif
