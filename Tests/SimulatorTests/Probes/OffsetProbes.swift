#if os(iOS)
import UIKit
import XCTest

/// When the table moves its offset by itself, and what it makes of a written one.
final class OffsetProbes: XCTestCase {
    @MainActor
    func testBatchShiftsOffset() {
        PlainTable.run(offset: 2_000) { table in
            table.batch { table.insertRow(at: 0) }
            table.stage.passFrames()
            let shift = table.view.contentOffset.y - 2_000
            Finding(isA: shift == 0, isB: shift == 50)
                .report("batch-shifts-offset", "a 50 pt row inserted above the screen moved the offset by \(shift)")
        }
    }

    @MainActor
    func testClampWaitsForLayout() {
        PlainTable.run(offset: 24_000) { table in
            table.batch {
                table.heights.removeLast(400)
                table.view.deleteRows(at: (100..<500).map { IndexPath(row: $0, section: 0) }, with: .none)
            }
            let atOnce = table.view.contentOffset.y
            table.stage.passFrames()
            let later = table.view.contentOffset.y
            Finding(isA: atOnce < 5_000, isB: atOnce >= 5_000 && later < 5_000).report(
                "clamp-waits-for-layout",
                "in 5000 pt of content the offset was \(atOnce) on return, and \(later) a frame later")
        }
    }

    @MainActor
    func testBoundsWriteIsRaw() {
        PlainTable.run { table in
            table.view.bounds.origin.y = 100.08
            let (y, calls) = (table.view.bounds.origin.y, table.scrollCalls)
            let isRounded = abs(y - 100.08) > 0.01
            Finding(isA: isRounded && calls > 0, isB: !isRounded && calls == 0)
                .report("bounds-write-is-raw", "100.08 was read back as \(y), with \(calls) calls of didScroll")
        }
    }

    /// No switch covers this: the list relies on it. A unit test has no finger, so it drives the table's recognizer.
    @MainActor
    func testADragGoesOnFromAWrittenOffset() throws {
        var hasDragged = false
        PlainTable.run(offset: 2_000) { table in
            table.view.contentOffset.y += 300
            table.stage.passFrames(3)
            XCTAssertEqual(table.view.contentOffset.y, 2_300, "An offset that was written at rest was not kept.")

            let pan = table.view.panGestureRecognizer
            for (state, distance) in [(UIGestureRecognizer.State.began, 0), (.changed, 50)] as [(_, CGFloat)] {
                pan.setTranslation(CGPoint(x: 0, y: -distance), in: table.view)
                pan.state = state
                table.stage.passFrames()
            }
            defer { pan.state = .cancelled }
            let dragged = table.view.contentOffset.y
            hasDragged = table.view.isDragging && dragged > 2_300
            guard hasDragged else { return }
            table.view.contentOffset.y += 300
            pan.setTranslation(CGPoint(x: 0, y: -70), in: table.view)
            pan.state = .changed
            table.stage.passFrames()
            XCTAssertEqual(table.view.contentOffset.y, dragged + 320, accuracy: 1, "The drag undid a written offset.")
        }
        guard hasDragged else {
            throw XCTSkip(
                "The table did not follow its recognizer without a touch, so only a write at rest was checked.")
        }
    }

    @MainActor
    func testWriteSparesAnimation() {
        PlainTable.run { AnimatedScroll.probeWrite(to: $0.view, on: $0.stage, in: "a table") }
    }
}
#endif
