#if os(iOS)
import UIKit
import XCTest

/// A collection view with a plain layout and no list attached, which records what UIKit asks of it.
@MainActor
final class PlainCollection: NSObject, UICollectionViewDataSource, UICollectionViewDelegate {
    final class Cell: UICollectionViewCell {
        /// The item for which the data source last gave this cell. Reuse clears it, and a reconfigure does not.
        var item: Int?
        var preferredHeight: CGFloat?
        private(set) var wasFitted: Bool = false

        override func prepareForReuse() {
            super.prepareForReuse()
            (item, wasFitted) = (nil, false)
        }

        override func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
            -> UICollectionViewLayoutAttributes
        {
            wasFitted = true
            guard let preferredHeight, let preferred = layoutAttributes.copy() as? UICollectionViewLayoutAttributes
            else { return layoutAttributes }
            preferred.frame.size.height = preferredHeight
            return preferred
        }
    }

    let stage: Stage = Stage()
    let layout: PlainLayout = PlainLayout()
    let view: UICollectionView
    var preferredHeight: CGFloat?

    /// The items that cells were showing when they were configured again in place.
    private(set) var reconfigured: [Int] = []
    private(set) var scrollCalls: Int = 0

    private override init() {
        view = UICollectionView(frame: .zero, collectionViewLayout: layout)
        super.init()
    }

    /// Runs a probe on a fresh view that is on screen, with nothing recorded yet.
    ///
    /// Either column passes, so what can fail is the ground on which the finding stands: the view must start where it
    /// was put, with cells.
    static func run(
        offset: CGFloat = 0, setUp: (PlainCollection) -> Void = { _ in }, _ probe: (PlainCollection) throws -> Void
    ) rethrows {
        let grid = PlainCollection()
        defer { grid.stage.close() }
        // Cells that are fetched ahead would blur the records.
        grid.view.isPrefetchingEnabled = false
        grid.view.alwaysBounceVertical = true
        grid.view.register(Cell.self, forCellWithReuseIdentifier: "cell")
        grid.view.dataSource = grid
        grid.view.delegate = grid
        setUp(grid)
        grid.stage.show(grid.view)
        grid.stage.passFrames()
        grid.view.contentOffset.y = offset
        grid.stage.passFrames()
        XCTAssertEqual(grid.offset, offset, "The view did not start where it was put.")
        XCTAssertFalse(grid.cells.isEmpty, "The view shows no cells.")
        (grid.reconfigured, grid.scrollCalls) = ([], 0)
        grid.layout.clearRecords()
        try probe(grid)
    }

    var offset: CGFloat { view.contentOffset.y }
    var cells: [Cell] { view.shownCells.compactMap { $0 as? Cell } }

    func path(_ item: Int) -> IndexPath { IndexPath(item: item, section: 0) }

    /// Sends a batch as the adapter does, without animation. The block may outlive the call.
    func batch(_ updates: @escaping () -> Void, completion: ((Bool) -> Void)? = nil) {
        UIView.performWithoutAnimation { view.performBatchUpdates({ updates() }, completion: completion) }
    }

    func insertItem(at item: Int) {
        layout.lengths.insert(50, at: item)
        view.insertItems(at: [path(item)])
    }

    /// Makes an item taller, with one invalidation that moves the offset by `adjustment`.
    func grow(_ item: Int, by growth: CGFloat, adjustingBy adjustment: CGFloat) {
        layout.lengths[item] += growth
        let context = UICollectionViewLayoutInvalidationContext()
        context.contentSizeAdjustment.height = growth
        context.contentOffsetAdjustment.y = adjustment
        UIView.performWithoutAnimation { layout.invalidateLayout(with: context) }
    }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        layout.lengths.count
    }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
        if let cell = cell as? Cell {
            if let item = cell.item { reconfigured.append(item) }
            (cell.item, cell.preferredHeight) = (indexPath.item, preferredHeight)
        }
        return cell
    }

    func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool { true }

    /// Without it no item can be lifted. All are alike, so there is nothing to move.
    func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {}

    func scrollViewDidScroll(_ scrollView: UIScrollView) {
        scrollCalls += 1
    }
}
#endif
