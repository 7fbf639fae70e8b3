#if os(iOS)
import SteadyTesting
import SteadyUIKit
import UIKit

/// Replays scenarios on a real table or collection view, and reads the screen from its cells.
@MainActor
final class UIKitReplayHost: ReplayHost {
    enum Kind {
        case table, collection
    }

    /// Tells a stage that was set up wrongly from a list that is wrong.
    private struct StageFault: Error, CustomStringConvertible {
        let description: String
    }

    private final class RowCell: UITableViewCell {
        var id: String = ""
    }

    private final class ItemCell: UICollectionViewCell {
        var id: String = ""
    }

    private let kind: Kind
    private let stage: Stage
    private var view: UIScrollView = UIScrollView(frame: .zero)
    private var list: ListController<ScenarioRow>?

    init(_ kind: Kind, on stage: Stage) {
        self.kind = kind
        self.stage = stage
        // The scenarios round to whole points, and the list rounds to the pixels that its traits give.
        stage.overrideTraits(UITraitCollection(displayScale: 1))
    }

    func launch(_ setup: Scenario.Setup, insets: ListInsets, sizing: ScenarioSizing) -> ListController<ScenarioRow> {
        let list: ListController<ScenarioRow>
        switch kind {
        case .table:
            let table = UITableView()
            let row = CellRow<ScenarioRow>.cell(RowCell.self) { cell, row, _ in cell.id = row.id }
            (view, list) = (table, TableList(table, edge: setup.listEdge, row: sizing.apply(to: row)))
        case .collection:
            let grid = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
            let row = CollectionRow<ScenarioRow>.cell(ItemCell.self) { cell, row, _ in cell.id = row.id }
            (view, list) = (grid, CollectionList(grid, edge: setup.listEdge, rows: sizing.kinds(of: row)))
        }
        resize(width: setup.width, height: setup.height)
        setInsets(insets)
        stage.show(view)
        self.list = list
        return list
    }

    func scroll(by points: Double) {
        stage.scroll(view, by: CGFloat(points))
    }

    func resize(width: Double, height: Double) {
        stage.resize(width: CGFloat(width), height: CGFloat(height))
    }

    /// As in an app, the top is a bar and the bottom is a keyboard.
    func setInsets(_ insets: ListInsets) {
        stage.controller.additionalSafeAreaInsets.top = CGFloat(insets.top)
        view.contentInset.bottom = CGFloat(insets.bottom)
    }

    func drawFrame() throws -> [RowRect<String>] {
        stage.passFrames()
        let (safeArea, scale) = (view.safeAreaInsets, view.traitCollection.displayScale)
        guard safeArea == stage.controller.additionalSafeAreaInsets, scale == 1 else {
            throw StageFault(
                description: "The stage gave the view a safe area of \(safeArea) and a scale of \(scale).")
        }
        let cells: [UIView] = (view as? UITableView)?.visibleCells ?? (view as? UICollectionView)?.shownCells ?? []
        return cells.map { cell in
            let frame = cell.frame.offsetBy(dx: -view.bounds.minX, dy: -view.bounds.minY)
            return RowRect(
                id: (cell as? RowCell)?.id ?? (cell as? ItemCell)?.id ?? "", y: tidy(frame.minY),
                height: tidy(frame.height), x: tidy(frame.minX), width: tidy(frame.width))
        }
    }

    /// Drops the error of floating-point sums, and keeps any part of a pixel.
    private func tidy(_ length: CGFloat) -> Double {
        (Double(length) * 100).rounded() / 100
    }
}
#endif
