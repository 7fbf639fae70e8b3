#if os(iOS)
import UIKit
import XCTest

/// What a collection view makes of a `contentOffsetAdjustment`.
final class AdjustmentProbes: XCTestCase {
    @MainActor
    func testAdjustmentWaitsForLayout() {
        PlainCollection.run(offset: 2_000) { grid in
            grid.grow(0, by: 300, adjustingBy: 300)
            let atOnce = grid.offset
            grid.stage.passFrames()
            XCTAssertEqual(grid.offset, 2_300, "In either column, the adjustment has been made by the next frame.")
            Finding(isA: atOnce == 2_300, isB: atOnce == 2_000 && grid.offset == 2_300).report(
                "adjustment-waits-for-layout", "2000 adjusted by 300 was \(atOnce) on return, and then \(grid.offset)")
        }
    }

    @MainActor
    func testAdjustmentIsSilent() {
        PlainCollection.run(offset: 2_000) { grid in
            grid.grow(0, by: 300, adjustingBy: 300)
            grid.stage.passFrames()
            let (hasMoved, calls) = (grid.offset != 2_000, grid.scrollCalls)
            Finding(isA: hasMoved && calls > 0, isB: hasMoved && calls == 0)
                .report("adjustment-is-silent", "going from 2000 to \(grid.offset) made \(calls) calls of didScroll")
        }
    }

    @MainActor
    func testAdjustmentIsClamped() {
        PlainCollection.run(offset: 24_400) { grid in
            grid.grow(0, by: 300, adjustingBy: 300)
            grid.stage.passFrames()
            XCTAssertEqual(grid.view.contentSize.height, 25_300, "In either column, the content grows.")
            Finding(isA: grid.offset == 24_700, isB: grid.offset == 24_400).report(
                "adjustment-is-clamped", "at the end, 24400, size and offset got 300 more, which gave \(grid.offset)")
        }
    }

    @MainActor
    func testAnimationLetsCellsUpdate() throws {
        try PlainCollection.run(offset: 2_000) { grid in
            let cell = try XCTUnwrap(grid.cells.first { $0.item == 42 })
            var hasEnded = false
            // Slow enough to be in flight a frame later, on any machine.
            UIView.animate(withDuration: 2) {
                grid.view.performBatchUpdates({ grid.insertItem(at: 46) }, completion: { _ in hasEnded = true })
            }
            grid.stage.passFrames()
            let (isInFlight, y) = (!hasEnded, cell.frame.minY)
            grid.grow(0, by: 100, adjustingBy: 100)
            UIView.performWithoutAnimation { grid.view.layoutIfNeeded() }
            let (shift, move) = (grid.offset - 2_000, cell.frame.minY - y)
            let counts = isInFlight && shift == 100
            Finding(isA: counts && move == 0, isB: counts && move == 100).report(
                "animation-lets-cells-update",
                "a batch was in flight: \(isInFlight); 100 pt more above moved the offset by \(shift), a cell by \(move)"
            )

            for _ in 0..<300 where !hasEnded { grid.stage.passFrames() }
            grid.stage.passFrames()
            XCTAssertEqual(
                grid.view.cellForItem(at: grid.path(42))?.frame.minY, 2_200,
                "In either column, the cell has its new frame once the animation has ended.")
        }
    }
}
#endif
