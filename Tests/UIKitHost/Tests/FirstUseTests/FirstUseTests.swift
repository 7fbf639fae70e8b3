import Testing
import UIKit

@MainActor
struct FirstUseTests {
    @Test func theReadmeHasTheCodeThatIsRunHere() throws {
        let folder = URL(filePath: #filePath).deletingLastPathComponent()
        let code = try String(contentsOf: folder.appending(path: "ViewController.swift"), encoding: .utf8)
        let readme = try String(contentsOf: folder.appending(path: "../../../../README.md"), encoding: .utf8)
        #expect(readme.contains("```swift\n\(code)```"))
    }

    @Test func itShowsItsPostsWithNoStoryboardCell() {
        let (window, controller) = (
            UIWindow(size: CGSize(width: 390, height: 844)), ViewController(nibName: nil, bundle: nil)
        )
        window.show(controller.view)
        window.advanceFrame()
        let cells = controller.collectionView.shownCells.map(\.cell)
        #expect(cells.first?.contentConfiguration?.text == "Sample post 1. Sample post 1. ")
        #expect(Set(cells.map(\.frame.height)).count > 2 && controller.collectionView.faults == [])
        #expect(cells.allSatisfy { abs($0.frame.height - $0.neededHeight) < 0.34 })
    }
}
