import PictureSupport
import SteadyImages
import SteadyTesting
import SteadyUIKit
import TableRig
import Testing
import UIKit

@MainActor
struct KeptShapeTests {
    private typealias Cell = PictureTests.PictureCell

    /// The meter hears of the scrolling alone, so it lets no row move for a picture.
    @Test(arguments: [[], Switches(seed: 1), Switches(seed: 2)] as [Switches])
    func picturesThatArriveOnScreenMoveNothing(switches: Switches) async throws {
        let server = try HeldServer()
        var settings = PictureLoader.Configuration()
        settings.cacheFile = nil
        let loader = PictureLoader(settings)
        let (window, table) = (UIWindow(size: CGSize(width: 400, height: 600), switches: switches), UITableView())
        let row = CellRow<Post>.cell(Cell.self) { cell, post, context in
            (cell.id, cell.presenter.loader) = (post.id, loader)
            cell.presenter.sizing.keepsShapeOnScreen = true
            cell.presenter.load(server.url("\(post.id)"), in: context)
        } display: { cell, _ in
            cell.presenter.isOnScreen = true
        } endDisplay: { cell, _ in
            cell.presenter.isOnScreen = false
        }
        let list = TableList(table, row: row)
        list.apply(Post.samples(0..<40))
        window.show(table)

        var meter = MovementMeter<Int>()
        var cells: [Cell] { table.shownCells.compactMap { $0 as? Cell } }
        func draw() {
            window.advanceFrame()
            if table.frameTravel != 0 { meter.noteScroll(by: table.frameTravel) }
            let rects = cells.map { RowRect(id: $0.id, y: $0.frame.minY - table.bounds.minY, height: $0.frame.height) }
            meter.record(ListFrame(rows: rects, width: 400, height: 600, ends: (0, 39)))
        }
        for step in Array(repeating: 130.0, count: 12) + Array(repeating: -130, count: 9) {
            draw()
            for _ in 0..<10_000 where !loader.isIdle {
                try await Task.sleep(nanoseconds: 1_000_000)
                for call in server.waiting { call.answer(drawPicture(40, 20)) }
            }
            draw()
            table.reader.drag(by: step)
        }
        #expect(meter.faults == [] && table.faults == [])
        #expect(cells.count > 2 && cells.allSatisfy { abs($0.frame.height - 230) < 1 })
    }
}
