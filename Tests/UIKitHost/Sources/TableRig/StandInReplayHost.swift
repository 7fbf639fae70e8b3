import SteadyTesting
import SteadyUIKit
import UIKit

/// Replays scenarios on the stand-in. It scrolls by dragging, and reads the screen from the cells.
@MainActor
package final class StandInReplayHost: ReplayHost {
    package enum Kind: String {
        case table, collection
    }

    private struct Faults: Error, CustomStringConvertible {
        let description: String
    }

    private final class RowCell: UITableViewCell {
        var id: String = ""
    }

    private final class ItemCell: UICollectionViewCell {
        var id: String = ""
    }

    private let kind: Kind
    private let window: UIWindow
    private var view: UIScrollView = UIScrollView()
    private var list: ListController<ScenarioRow>?

    package init(_ kind: Kind, switches: Switches) {
        self.kind = kind
        window = UIWindow(size: .zero, scale: 1, switches: switches)
    }

    package func launch(_ setup: Scenario.Setup, insets: ListInsets, sizing: ScenarioSizing) -> ListController<
        ScenarioRow
    > {
        view.removeFromSuperview()
        let list: ListController<ScenarioRow>
        switch kind {
        case .table:
            let (table, row) = (
                UITableView(), CellRow<ScenarioRow>.cell(RowCell.self) { cell, row, _ in cell.id = row.id }
            )
            (view, list) = (table, TableList(table, edge: setup.listEdge, row: sizing.apply(to: row)))
        case .collection:
            let grid = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
            let row = CollectionRow<ScenarioRow>.cell(ItemCell.self) { cell, row, _ in cell.id = row.id }
            (view, list) = (grid, CollectionList(grid, edge: setup.listEdge, rows: sizing.kinds(of: row)))
        }
        resize(width: setup.width, height: setup.height)
        setInsets(insets)
        window.show(view)
        self.list = list
        return list
    }

    package func scroll(by points: Double) {
        view.reader.drag(by: CGFloat(points))
        window.advanceFrame()
        view.reader.endDrag()
        window.settle()
    }

    package func resize(width: Double, height: Double) {
        window.resize(to: CGSize(width: width, height: height))
    }

    /// As in an app, the top is a bar and the bottom is a keyboard.
    package func setInsets(_ insets: ListInsets) {
        window.setSafeArea(UIEdgeInsets(top: insets.top, left: 0, bottom: 0, right: 0))
        view.contentInset.bottom = insets.bottom
    }

    package func drawFrame() throws -> [RowRect<String>] {
        window.advanceFrame()
        // A batch that UIKit puts off is drawn a frame late.
        if view.switches[.blockRunsLater] { window.advanceFrame() }
        let faults = view.faults + window.faults
        guard faults.isEmpty else { throw Faults(description: faults.joined(separator: " ")) }
        let cells: [UIView] =
            (view as? UITableView)?.shownCells ?? (view as? UICollectionView)?.shownCells.map(\.cell) ?? []
        return cells.map { RowRect(id: ($0 as? RowCell)?.id ?? ($0 as? ItemCell)?.id ?? "", of: $0, in: view) }
    }
}

extension RowRect {
    /// Where a cell is drawn.
    @MainActor
    package init(id: ID, of cell: UIView, in view: UIScrollView) {
        let frame = cell.frame.offsetBy(dx: -view.bounds.minX, dy: -view.bounds.minY)
        self.init(id: id, y: frame.minY, height: frame.height, x: frame.minX, width: frame.width)
    }
}
