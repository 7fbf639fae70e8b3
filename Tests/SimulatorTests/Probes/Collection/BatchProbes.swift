#if os(iOS)
import UIKit
import XCTest

/// When a collection view runs the parts of a batch, and what batches, reloads and moves keep.
final class BatchProbes: XCTestCase {
    @MainActor
    func testProposalIsShifted() {
        PlainCollection.run(offset: 2_000) { grid in
            grid.batch { grid.insertItem(at: 0) }
            grid.stage.passFrames()
            let proposals = grid.layout.proposals
            XCTAssertFalse(proposals.isEmpty, "In either column, a batch asks the layout for a target offset.")
            Finding(isA: proposals.first == 2_000, isB: proposals.first == 2_050)
                .report("proposal-is-shifted", "for 50 pt inserted above 2000, UIKit proposed \(proposals)")
        }
    }

    @MainActor
    func testBlockRunsLater() {
        PlainCollection.run { grid in
            var (runs, ranAtOnce): (Int, [Bool]) = (0, [])
            // Late blocks are reported under load, so the later batches are sent while the earlier ones animate.
            for sent in 1...3 {
                grid.view.performBatchUpdates(
                    {
                        runs += 1
                        grid.insertItem(at: 1)
                    }, completion: nil)
                ranAtOnce.append(runs == sent)
            }
            grid.stage.passFrames(60)
            XCTAssertEqual(runs, 3, "In either column, each block runs once.")
            Finding(isA: !ranAtOnce.contains(false), isB: ranAtOnce.contains(false) && runs == 3)
                .report("block-runs-later", "of three animated batches in a row, had run on return: \(ranAtOnce)")
        }
    }

    @MainActor
    func testCompletionRunsAtOnce() {
        PlainCollection.run { grid in
            var hasRun = false
            grid.batch({ grid.insertItem(at: 1) }, completion: { _ in hasRun = true })
            let ranAtOnce = hasRun
            grid.stage.passFrames(30)
            Finding(isA: hasRun && !ranAtOnce, isB: ranAtOnce)
                .report("completion-runs-at-once", "had run on return: \(ranAtOnce), 30 frames later: \(hasRun)")
        }
    }

    @MainActor
    func testReconfigureUsesNewPaths() {
        PlainCollection.run { grid in
            grid.batch {
                grid.insertItem(at: 0)
                grid.view.reconfigureItems(at: [grid.path(3)])
            }
            grid.stage.passFrames()
            XCTAssertEqual(grid.reconfigured.count, 1, "In either column, one cell is configured in place.")
            Finding(isA: grid.reconfigured == [3], isB: grid.reconfigured == [2]).report(
                "reconfigure-uses-new-paths",
                "beside an insert at 0, item 3 meant the cells that had shown \(grid.reconfigured)")
        }
    }

    @MainActor
    func testReloadKeepsSelectedItems() {
        PlainCollection.run { grid in
            grid.view.selectItem(at: grid.path(2), animated: false, scrollPosition: [])
            XCTAssertEqual(grid.view.indexPathsForSelectedItems, [grid.path(2)])
            grid.view.reloadData()
            grid.stage.passFrames()
            let items = (grid.view.indexPathsForSelectedItems ?? []).map { $0.item }
            Finding(isA: items.isEmpty, isB: items == [2])
                .report("reload-keeps-selected-items", "item 2 was selected, and now \(items) are")
        }
    }

    /// Carries item 1 far down, and then shows items that it has passed, whose two index paths differ by one.
    @MainActor
    func testCarriedPathsAreOriginal() throws {
        try PlainCollection.run { grid in
            let isLifted = grid.view.beginInteractiveMovementForItem(at: grid.path(1))
            defer { if isLifted { grid.view.cancelInteractiveMovement() } }
            if isLifted {
                grid.view.contentOffset.y = 4_000
                grid.view.layoutIfNeeded()
                grid.view.updateInteractiveMovementTargetPosition(CGPoint(x: 200, y: 4_325))
                grid.stage.passFrames(30)
            }
            guard let place = grid.layout.carriedTo, place > 60 else {
                Finding.undecided.report("carried-paths-are-original", "no item could be carried without a finger")
                throw XCTSkip("The view did not carry an item without a touch.")
            }
            // No frame passes, in which the view would scroll after the item that is now out of sight.
            grid.view.contentOffset.y = 2_000
            UIView.performWithoutAnimation { grid.view.layoutIfNeeded() }
            let passed = grid.cells.filter { $0.item != 1 && $0.frame.intersects(grid.view.bounds) }
            XCTAssertFalse(passed.isEmpty, "In either column, the view shows cells while an item is carried.")
            let shifts = Set(passed.compactMap { cell in cell.item.map { $0 - Int(cell.frame.midY / 50) } })
            Finding(isA: shifts == [0], isB: shifts == [1]).report(
                "carried-paths-are-original",
                "with item 1 held at \(place), paths in cellForItemAt exceeded the layout's by \(shifts.sorted())")
        }
    }
}
#endif
