import Testing
import UIKit

/// Each test runs with its switch at column A and at column B.
@MainActor struct CollectionSwitchTests {
    private func app(_ name: Switch, _ isB: Bool) -> GridApp { GridApp(isB ? [name] : []) }

    @Test(arguments: [false, true], [false, true]) func updateSparesBounce(isB: Bool, isBatch: Bool) {
        let app = app(.updateSparesBounce, isB)
        app.startBounce()
        if isBatch { app.insert(at: 50) } else { app.layout.adjust(by: 1) }
        app.window.advanceFrame()
        #expect(
            app.view.interruptions == (isB ? [] : [Interruption(motion: .bounce, cause: isBatch ? .batch : .write)]))
        #expect((app.y < 0) == isB)
    }

    @Test(arguments: [false, true]) func adjustmentWaitsForLayout(isB: Bool) {
        let app = app(.adjustmentWaitsForLayout, isB)
        app.layout.heights[0] += 30
        app.layout.adjust(by: 30, growth: 30)
        #expect([app.y, app.view.contentSize.height] == (isB ? [0, 5_000] : [30, 5_030]))
        app.view.layoutIfNeeded()
        #expect([app.y, app.view.contentSize.height] == [30, 5_030])
    }

    @Test(arguments: [false, true]) func adjustmentIsSilent(isB: Bool) {
        let app = app(.adjustmentIsSilent, isB)
        app.layout.adjust(by: 30)
        #expect(app.y == 30 && app.scrolls == (isB ? 0 : 1))
    }

    @Test(arguments: [false, true]) func adjustmentIsClamped(isB: Bool) {
        let app = app(.adjustmentIsClamped, isB)
        app.jump(to: 4_490)
        app.layout.heights[0] += 30
        app.layout.adjust(by: 30, growth: 30)
        app.window.advanceFrame()
        #expect(app.y == (isB ? 4_500 : 4_520))
    }

    @Test(arguments: [false, true]) func scrollingIgnoresTarget(isB: Bool) {
        let app = app(.scrollingIgnoresTarget, isB)
        app.layout.target = 200
        app.insert(at: 0)
        #expect(app.y == 200)
        app.view.reader.fling(velocity: 1_000)
        app.layout.target = 250
        app.insert(at: 0)
        #expect(app.y == (isB ? 200 : 250) && app.view.currentMotion == .fling)
    }

    @Test(arguments: [false, true]) func everyResizeAsksForTarget(isB: Bool) {
        let app = app(.everyResizeAsksForTarget, isB)
        app.layout.target = 200
        app.window.rotate()
        app.window.advanceFrame()
        #expect(app.y == (isB ? 200 : 0) && !app.layout.log.contains("resized"))
    }

    @Test(arguments: [false, true]) func proposalIsShifted(isB: Bool) {
        let app = app(.proposalIsShifted, isB)
        app.jump(to: 1_000)
        app.insert(at: 0)
        #expect(app.layout.proposals == [isB ? 1_050 : 1_000] && app.shown.first == (isB ? 20 : 19))
    }

    @Test(arguments: [false, true]) func resizeAsksBeforePrepare(isB: Bool) {
        let app = app(.resizeAsksBeforePrepare, isB)
        app.window.rotate()
        app.window.advanceFrame()
        #expect(
            app.layout.log.prefix(3)
                == (isB ? ["invalidate", "attributes", "prepare"] : ["invalidate", "prepare", "size"]))
    }

    @Test(arguments: [false, true]) func rectIsBounds(isB: Bool) {
        let app = app(.rectIsBounds, isB)
        app.view.isPrefetchingEnabled = false
        for y in [1_010, 1_020] as [CGFloat] { app.jump(to: y) }
        #expect(app.layout.rects.map(\.minY) == (isB ? [1_010, 1_020] : [1_000, 1_500]))
        #expect(app.shown == Array(20...30))
    }

    @Test(arguments: [false, true]) func blockRunsLater(isB: Bool) {
        let app = app(.blockRunsLater, isB)
        UIView.performWithoutAnimation { app.insert(at: 0) }
        #expect(app.ids.count == (isB ? 100 : 101))
        app.window.advanceFrame()
        #expect(app.shown.first == -1 && app.view.faults.isEmpty && app.view.counts.animatedBatches == 0)
    }

    @Test(arguments: [false, true]) func completionRunsAtOnce(isB: Bool) {
        let app = app(.completionRunsAtOnce, isB)
        UIView.performWithoutAnimation { app.view.performBatchUpdates(nil) { _ in app.log.append("done") } }
        #expect(app.log == (isB ? ["done"] : []))
        app.window.advanceFrame()
        #expect(app.log == ["done"])
    }

    @Test(arguments: [false, true]) func reconfigureUsesNewPaths(isB: Bool) {
        let app = app(.reconfigureUsesNewPaths, isB)
        let cells = [app.cell(2), app.cell(3)]
        app.view.performBatchUpdates {
            app.add(at: 0)
            app.ids[3] = 777
            app.view.insertItems(at: [path(0)])
            app.view.reconfigureItems(at: [path(3)])
        }
        #expect(cells.map { $0?.id } == (isB ? [777, 3] : [2, 777]) && app.view.faults.isEmpty)
    }

    @Test(arguments: [false, true]) func prefetchedFramesAreStale(isB: Bool) {
        let app = app(.prefetchedFramesAreStale, isB)
        app.layout.heights[10] = 80
        app.layout.invalidateLayout()
        app.window.advanceFrame()
        #expect(app.cell(11)?.frame.minY == (isB ? 550 : 580))
        app.jump(to: 100)
        #expect(app.cell(11)?.frame.minY == 580)
    }

    @Test(arguments: [false, true]) func refusedSizeResizesCell(isB: Bool) {
        let app = app(.refusedSizeResizesCell, isB)
        app.jump(to: 10)
        #expect(app.cell(1)?.frame == CGRect(x: 0, y: 50, width: 300, height: isB ? 70 : 50))
    }

    @Test(arguments: [false, true]) func mirroredOffsetStartsLeft(isB: Bool) {
        let app = app(.mirroredOffsetStartsLeft, isB)
        (app.layout.flips, app.layout.itemWidth, app.layout.contentWidth) = (true, 100, 900)
        app.window.setLayoutDirection(.rightToLeft)
        app.layout.invalidateLayout()
        app.window.advanceFrame()
        #expect(app.shown.isEmpty == isB)
        app.view.scrollToItem(at: path(0), at: [], animated: false)
        app.window.advanceFrame()
        #expect(app.view.contentOffset.x == (isB ? 600 : 0))
        #expect(app.view.shownCells.first.map { $0.cell.frame.minX - app.view.bounds.minX } == 200)
    }

    @Test(arguments: [false, true]) func reloadKeepsSelectedItems(isB: Bool) {
        let app = app(.reloadKeepsSelectedItems, isB)
        app.view.reader.tap(at: path(2))
        app.view.reloadData()
        app.window.advanceFrame()
        #expect(app.view.indexPathsForSelectedItems == (isB ? [path(2)] : []) && app.cell(2)?.isSelected == isB)
    }

    @Test(arguments: [false, true]) func carriedPathsAreOriginal(isB: Bool) {
        let app = app(.carriedPathsAreOriginal, isB)
        app.view.reader.lift(at: path(1))
        app.view.reader.moveLifted(to: CGPoint(x: 150, y: 1_225))
        app.jump(to: 1_000)
        #expect(app.shown.prefix(6) == (isB ? [21, 22, 23, 24, 1, 25] : [20, 21, 22, 23, 1, 25]))
    }

    @Test(arguments: [false, true]) func animationLetsCellsUpdate(isB: Bool) {
        let app = app(.animationLetsCellsUpdate, isB)
        app.view.performBatchUpdates(nil) { _ in app.log.append("done") }
        app.layout.heights[0] = 80
        app.layout.invalidateLayout()
        app.window.advanceFrame()
        #expect(app.cell(1)?.frame.minY == (isB ? 80 : 50) && app.log == [])
        for _ in 0..<20 { app.window.advanceFrame() }
        #expect(app.cell(1)?.frame.minY == 80 && app.log == ["done"])
    }

    @Test(arguments: Switches.eachAloneForCollectionViews + (1...8).map { Switches(seed: $0) })
    func anAppThatKeepsTheRulesHasNoFault(switches: Switches) {
        let app = GridApp(switches)
        app.view.reader.fling(velocity: 2_000)
        for step in 0..<12 {
            app.view.performBatchUpdates {
                app.remove(at: step * 3)
                app.add(at: step * 2)
                app.view.deleteItems(at: [path(step * 3)])
                app.view.insertItems(at: [path(step * 2)])
            }
            if step == 6 { app.window.rotate() }
            app.window.advanceFrame()
            #expect(app.shown == app.view.shownCells.map { app.ids[$0.indexPath.item] })
            #expect(app.view.shownCells.first?.indexPath.item == Int(app.y / 50))
        }
        #expect(app.view.faults == [] && app.view.currentMotion == .fling)
    }
}
