#if os(iOS)
import UIKit
import XCTest

/// When a collection view asks its layout, and what it does with the answers.
final class AttributeProbes: XCTestCase {
    @MainActor
    func testEveryResizeAsksForTarget() {
        PlainCollection.run(offset: 2_000) { grid in
            resize(grid)
            let count = grid.layout.proposals.count
            Finding(isA: count == 0, isB: count > 0)
                .report("every-resize-asks-for-target", "a resize with no animation asked \(count) times")
        }
    }

    @MainActor
    func testResizeAsksBeforePrepare() {
        PlainCollection.run(offset: 2_000) { grid in
            resize(grid)
            // The one report is of a rotation, which is animated.
            UIView.animate(withDuration: 0.1) {
                grid.stage.resize(width: 400, height: 600)
                grid.stage.controller.view.layoutIfNeeded()
            }
            grid.stage.passFrames(15)
            let (early, preparations) = (grid.layout.earlyRequests, grid.layout.preparations)
            Finding(isA: early == 0 && preparations > 0, isB: early > 0).report(
                "resize-asks-before-prepare",
                "a plain and an animated resize made \(early) requests ahead of \(preparations) calls of prepare")
        }
    }

    @MainActor
    func testRectIsBounds() {
        PlainCollection.run(offset: 2_000) { grid in
            var matches = 0
            for _ in 0..<40 {
                grid.view.contentOffset.y += 100
                grid.view.layoutIfNeeded()
                if grid.layout.rects.last == grid.view.bounds { matches += 1 }
            }
            let count = grid.layout.rects.count
            XCTAssertTrue(count > 0, "In either column, scrolling asks for attributes.")
            Finding(isA: count > 0 && count < 40, isB: matches == 40)
                .report("rect-is-bounds", "40 steps asked for \(count) rectangles, and \(matches) were the bounds")
        }
    }

    @MainActor
    func testPrefetchedFramesAreStale() throws {
        func prefetch(_ grid: PlainCollection) { grid.view.isPrefetchingEnabled = true }
        try PlainCollection.run(setUp: prefetch) { grid in
            // UIKit fetches ahead only while it scrolls.
            _ = AnimatedScroll.start(in: grid.view, on: grid.stage)
            grid.stage.passFrames(40)
            // From iOS 15 the view also returns a cell that it has prepared and does not show.
            let next = Int(grid.view.bounds.maxY / 50) + 1
            guard let item = (next..<next + 12).first(where: { grid.view.cellForItem(at: grid.path($0)) != nil }),
                let cell = grid.view.cellForItem(at: grid.path(item))
            else {
                Finding.undecided.report("prefetched-frames-are-stale", "an animated scroll left no cell ahead")
                throw XCTSkip("The view prefetched no cell without a finger.")
            }
            let y = cell.frame.minY
            grid.grow(0, by: 10, adjustingBy: 0)
            grid.stage.passFrames()
            let (isKept, move) = (grid.view.cellForItem(at: grid.path(item)) === cell, cell.frame.minY - y)
            Finding(isA: isKept && move == 10, isB: isKept && move == 0).report(
                "prefetched-frames-are-stale", "10 pt more above moved the cell by \(move); it was kept: \(isKept)")

            grid.view.contentOffset.y = y - 300
            grid.stage.passFrames()
            XCTAssertEqual(
                grid.view.cellForItem(at: grid.path(item))?.frame, grid.layout.frames[item],
                "In either column, the cell has its new frame once it is shown.")
        }
    }

    @MainActor
    func testRefusedSizeResizesCell() {
        func preferTaller(_ grid: PlainCollection) { grid.preferredHeight = 90 }
        PlainCollection.run(setUp: preferTaller) { grid in
            let (heights, fitted) = (Set(grid.cells.map { $0.frame.height }), grid.cells.filter { $0.wasFitted }.count)
            Finding(isA: heights == [50], isB: heights.contains(90)).report(
                "refused-size-resizes-cell",
                "\(fitted) cells were asked, and preferred 90 to the layout's 50; their heights are \(heights.sorted())"
            )
        }
    }

    @MainActor
    func testMirroredOffsetStartsLeft() {
        func mirror(_ grid: PlainCollection) {
            grid.layout.isSideways = true
            grid.view.semanticContentAttribute = .forceRightToLeft
        }
        PlainCollection.run(setUp: mirror) { grid in
            grid.view.contentOffset.x = 0
            grid.stage.passFrames()
            // On the glass, since UIKit may mirror with a transform that no frame shows.
            let items = grid.cells.map { (item: $0.item ?? -1, x: $0.convert($0.bounds, to: nil).minX) }
                .sorted { $0.x < $1.x }.map { $0.item }
            XCTAssertEqual(items, items.sorted(by: >), "In either column, the items run from right to left.")
            Finding(isA: items.last == 0, isB: items.first == 499)
                .report("mirrored-offset-starts-left", "from the left, an offset of 0 shows the items \(items)")
        }
    }

    @MainActor
    private func resize(_ grid: PlainCollection) {
        grid.stage.resize(width: 600, height: 400)
        grid.stage.passFrames()
        XCTAssertEqual(grid.view.bounds.width, 600, "The view did not get its new size.")
    }
}
#endif
