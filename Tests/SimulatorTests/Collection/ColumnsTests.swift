#if os(iOS)
import Foundation
import SteadyTesting
import SteadyUIKit
import UIKit
import XCTest

/// Holds a real `UICollectionView` to the contract for columns.
final class ColumnsTests: XCTestCase {
    @MainActor func testAGridHoldsStill() { checkHoldsStill(.grid(3, spacing: 8)) }
    @MainActor func testMasonryHoldsStill() { checkHoldsStill(.masonry(3, spacing: 8)) }

    /// That contract has no single right screen, and its judge is in Python, which a simulator cannot run. So this
    /// plays the scenarios that `check-columns` has left in a folder, and leaves the screens there for it.
    @MainActor
    func testPlaysScenariosForTheJudge() throws {
        guard let path = ProcessInfo.processInfo.environment["STEADYLIST_COLUMNS"] else {
            throw XCTSkip("Tests/SimulatorTests/check-columns runs this test, and judges its screens.")
        }
        let folder = URL(fileURLWithPath: path)
        let names = try FileManager.default.contentsOfDirectory(atPath: path).filter { $0.hasSuffix(".json") }
        XCTAssertFalse(names.isEmpty, "There is no scenario in \(path)")
        for name in names.sorted() {
            let stage = Stage()
            defer { stage.close() }
            var answers = ""
            let file = folder.appendingPathComponent(name).path
            do {
                try ScenarioPlayer.play(file: file, on: UIKitReplayHost(.collection, on: stage)) {
                    answers += $0 + "\n"
                }
            } catch {
                XCTFail("\(name): \(error)")
            }
            try Data(answers.utf8).write(to: folder.appendingPathComponent("\(name).answers"))
        }
    }

    /// Rules 3, 4 and 6, in steps that need no judge.
    @MainActor
    private func checkHoldsStill(_ columns: Columns) {
        let rig = TileRig(columns, at: 300)
        defer { rig.stage.close() }
        rig.stage.scroll(rig.view, by: 30)
        let start = rig.screen
        XCTAssertEqual(Set(start.values.map(\.minX)).count, 3, "There should be three lanes.")

        rig.list.insert(TileRig.Tile.samples(-7..<0), before: 0)
        rig.list.update([TileRig.Tile(id: 250, height: 400)])
        rig.list.remove([240])
        rig.stage.passFrames(2)
        XCTAssertEqual(rig.screen, start, "A change out of sight moved a tile.")

        rig.stage.scroll(rig.view, by: -200)
        let stayed = rig.screen.filter { start[$0.key] != nil }
        XCTAssertFalse(stayed.isEmpty, "No tile outlasted a scroll of 200.")
        for (id, frame) in stayed { XCTAssertEqual(frame, start[id]?.offsetBy(dx: 0, dy: 200), "tile \(id)") }
        rig.stage.scroll(rig.view, by: 200)
        XCTAssertEqual(rig.screen, start, "Scrolling back did not restore the screen.")

        for (width, height) in [(600, 400), (400, 600)] as [(CGFloat, CGFloat)] {
            rig.stage.resize(width: width, height: height)
            rig.stage.passFrames(2)
        }
        XCTAssertEqual(rig.screen, start, "Resizing back did not restore the screen.")
    }
}
#endif
