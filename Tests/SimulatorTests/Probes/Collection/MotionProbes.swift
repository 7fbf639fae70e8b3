#if os(iOS)
import UIKit
import XCTest

/// What an update does to a collection view that is moving, and what the view shares with any scroll view.
final class MotionProbes: XCTestCase {
    /// A unit test has no finger, so it drives the view's recognizer.
    @MainActor
    func testUpdateSparesBounce() throws {
        let adjusted = bounce { $0.grow(20, by: 1, adjustingBy: -1) }
        let batched = bounce { grid in grid.batch { grid.insertItem(at: 20) } }
        guard let adjusted, let batched else {
            Finding.undecided.report("update-spares-bounce", "a bounce needs a finger")
            throw XCTSkip("The view did not bounce for its recognizer without a touch.")
        }
        // A bounce that has been ended is either shut at once, or left open.
        let goesOn = [adjusted, batched].map { $0.next < -1 && abs($0.end) <= 1 }
        Finding(isA: goesOn == [false, false], isB: goesOn == [true, true])
            .report("update-spares-bounce", "with an adjustment \(adjusted), with a batch \(batched)")
    }

    @MainActor
    func testScrollingIgnoresTarget() {
        PlainCollection.run { grid in
            let isMoving = AnimatedScroll.start(in: grid.view, on: grid.stage)
            let moving = offset(afterTargeting: 10_000, in: grid)
            Finding(isA: isMoving && moving == 10_000, isB: isMoving && moving != 10_000).report(
                "scrolling-ignores-target",
                "an animated scroll only, as a fling needs a finger; one was caught: \(isMoving); "
                    + "a target of 10000 gave \(moving)")
            grid.stage.passFrames(40)
            XCTAssertEqual(offset(afterTargeting: 5_000, in: grid), 5_000, "In either column, it is obeyed at rest.")
        }
    }

    @MainActor
    func testWriteSparesAnimation() {
        PlainCollection.run { AnimatedScroll.probeWrite(to: $0.view, on: $0.stage, in: "a collection view") }
    }

    @MainActor
    func testClampWaitsForLayout() {
        PlainCollection.run(offset: 24_000) { grid in
            // No batch, since that would go to a target offset, which is another switch.
            grid.layout.lengths = Array(repeating: 10, count: 500)
            grid.view.contentSize.height = 5_000
            let atOnce = grid.offset
            grid.layout.invalidateLayout()
            grid.stage.passFrames()
            Finding(isA: atOnce < 5_000, isB: atOnce >= 5_000 && grid.offset < 5_000).report(
                "clamp-waits-for-layout",
                "in a collection view with 5000 pt of content the offset was \(atOnce) on return, "
                    + "and \(grid.offset) a frame later")
        }
    }

    @MainActor
    func testBoundsWriteIsRaw() {
        PlainCollection.run { grid in
            grid.view.bounds.origin.y = 100.08
            let (y, calls) = (grid.view.bounds.origin.y, grid.scrollCalls)
            XCTAssertEqual(y, 100.08, accuracy: 0.5, "In either column, the write moves the view.")
            let isRounded = abs(y - 100.08) > 0.01
            Finding(isA: isRounded && calls > 0, isB: !isRounded && calls == 0).report(
                "bounds-write-is-raw",
                "in a collection view 100.08 was read back as \(y), with \(calls) calls of didScroll")
        }
    }

    @MainActor
    private func offset(afterTargeting target: CGFloat, in grid: PlainCollection) -> CGFloat {
        grid.layout.target = target
        defer { grid.layout.target = nil }
        grid.batch { grid.insertItem(at: 0) }
        grid.view.layoutIfNeeded()
        return grid.offset
    }

    /// The offsets around an update that is made as the view springs back to its top. Nil if it never did.
    @MainActor
    private func bounce(_ update: (PlainCollection) -> Void) -> (before: CGFloat, next: CGFloat, end: CGFloat)? {
        var path: (before: CGFloat, next: CGFloat, end: CGFloat)?
        PlainCollection.run { grid in
            let pan = grid.view.panGestureRecognizer
            var pulled: CGFloat = 0
            for (state, distance) in [(UIGestureRecognizer.State.began, 0), (.changed, 400), (.ended, 400)]
                as [(_, CGFloat)]
            {
                pulled = grid.offset
                pan.setTranslation(CGPoint(x: 0, y: distance), in: grid.view)
                pan.state = state
                grid.stage.passFrames(2)
            }
            let before = grid.offset
            guard before < -20, before > pulled else { return }
            update(grid)
            grid.stage.passFrames()
            let next = grid.offset
            grid.stage.passFrames(90)
            path = (before, next, grid.offset)
        }
        return path
    }
}
#endif
