#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList
import UIKit

/// Carries transactions out on the collection view.
///
/// New heights are one invalidation. For a new order, the old sheet first slides to the new offset, which nobody can
/// see. The batch then has no offset to correct, so it can animate, and UIKit has nothing to get wrong.
@MainActor
final class CollectionUpdater {
    private enum Batch {
        /// UIKit has not yet run the block, and has the items in this order.
        case waiting(Numbering)
        /// The block has run, and these entries are yet to be selected.
        case ran(selection: [Slot])
    }

    /// A batch is slow beyond this many operations, and a reload takes its place.
    private static var largestBatch: Int { 2_000 }

    let layout: SheetLayout = SheetLayout()
    /// Where in the content the rows begin, as of the last report.
    var left: CGFloat = 0

    private let driver: ScrollDriver
    private var batch: Batch?

    init(driver: ScrollDriver) {
        self.driver = driver
    }

    private var scene: Scene { driver.port.scene }
    private var selection: SelectionKeeper { driver.selection }

    var canvas: Canvas { Canvas(scene, left: left) }
    var isWaiting: Bool { if case .waiting = batch { true } else { false } }
    /// The order that the layout has.
    var numbering: Numbering { if case .waiting(let before) = batch { before } else { scene.numbering } }

    func carryOut(
        _ transaction: Transaction, replacing replaced: Set<Slot>, showingSelection: Bool, on view: UICollectionView
    ) {
        let changesItems = transaction.rows.changesOrder || !replaced.isEmpty
        if changesItems { batch = .waiting(scene.numbering(before: transaction.rows)) }
        if showingSelection { selection.show() }
        guard driver.readiness == .everything else { return }
        driver.port.send(.tookOffset)
        driver.scroller.correctOffset(of: view, endingMotion: transaction.jumped) { offset in
            // UIKit shows blank space to a reader who scrolls through an animation.
            let animates = transaction.animates && !view.isUnderGesture
            guard changesItems else { return resize(to: offset, animated: animates, in: view) }
            let arriving = showingSelection ? selection.wanted().filter { numbering.index(of: $0) == nil } : []
            reorder(
                transaction.rows, replacing: replaced, selecting: arriving, to: offset, animated: animates, in: view)
        }
    }

    /// Shows what the reader has scrolled to while the view can take no new offset, and so no new size either.
    func followScrolling(in view: UICollectionView, evenIfSame: Bool = false) {
        guard !isWaiting else { return }
        var sheet = Sheet(scene, on: canvas)
        sheet.height = layout.sheet.height
        guard evenIfSame || sheet.differs(from: layout.sheet, near: view.bounds) else { return }
        layout.sheet = sheet
        layout.invalidateLayout()
    }

    /// UIKit may ignore the layout's target offset in a view that is scrolling.
    func batchDidFinalize(in view: UICollectionView) {
        guard let offset = layout.heldOffset.take() else { return }
        if !view.contentOffset.y.isClose(to: offset.y) { view.contentOffset.y = offset.y }
        driver.scroller.noteLateUpdate(of: view)
        driver.isInBatch = false
    }

    /// The rest of a batch whose block has run. It cannot be done from inside the batch.
    func finishBatch(in view: UICollectionView) {
        guard case .ran(let slots) = batch else { return }
        batch = nil
        batchDidFinalize(in: view)
        selection.select(slots)
        selection.isSuspended = false
        mendSizes(in: view)
    }

    func abandonBatch() {
        batch = nil
    }

    /// UIKit may give a cell the size that it prefers, although the layout has refused it.
    func mendSize(of cell: UICollectionViewCell, item: Int) {
        guard let frame = layout.frame(ofItem: item),
            !cell.bounds.height.isClose(to: frame.height) || !cell.bounds.width.isClose(to: frame.width)
        else { return }
        (cell.bounds.size, cell.center) = (frame.size, CGPoint(x: frame.midX, y: frame.midY))
    }

    func mendSizes(in view: UICollectionView) {
        for path in view.indexPathsForVisibleItems {
            view.cellForItem(at: path).map { mendSize(of: $0, item: path.item) }
        }
    }

    private func resize(to offset: CGFloat, animated: Bool, in view: UICollectionView) {
        let sheet = Sheet(scene, on: canvas)
        guard !offset.isClose(to: view.contentOffset.y) || sheet.differs(from: layout.sheet, near: view.bounds) else {
            return
        }
        guard animated else { return UIView.performWithoutAnimation { show(sheet, at: offset, in: view) } }
        slide(to: offset, height: sheet.height, in: view)
        UIView.animate(withDuration: Pace.change, delay: 0, options: .allowUserInteraction) {
            self.show(sheet, at: offset, in: view)
        }
    }

    private func reorder(
        _ rows: RowChanges, replacing replaced: Set<Slot>, selecting arriving: [Slot], to offset: CGFloat,
        animated: Bool, in view: UICollectionView
    ) {
        guard let items = makeBatch(rows, replacing: replaced, for: view) else {
            return reload(selecting: selection.present + arriving, at: offset, in: view)
        }
        slide(to: offset, height: canvas.points(scene.contentHeight), in: view)
        selection.isSuspended = true
        func send() {
            view.performBatchUpdates { [weak self] in
                guard let self, isWaiting else { return }
                batch = .ran(selection: selection.present + arriving)
                (layout.sheet, layout.heldOffset, driver.isInBatch) = (
                    Sheet(scene, on: canvas), view.contentOffset, true
                )
                items.send(to: view)
                driver.setNeedsCommit()
            }
        }
        if animated { send() } else { UIView.performWithoutAnimation(send) }
        finishBatch(in: view)
    }

    /// Nil where a reload is safer or cheaper, and takes no cell from under the reader.
    private func makeBatch(_ rows: RowChanges, replacing replaced: Set<Slot>, for view: UICollectionView) -> ItemBatch?
    {
        // Outside a window, UIKit reads the count from before a batch only after it.
        guard view.window != nil else { return nil }
        let before = numbering
        let shown = view.indexPathsForVisibleItems.compactMap { before.slot(at: $0.item) }
        let isLarge = rows.removed.count + rows.inserted.count + rows.moved.count > Self.largestBatch
        guard shown.contains(where: scene.contains), !isLarge || view.hasTextCursor else { return nil }
        let items = ItemBatch(rows, replacing: replaced, from: before, to: scene.numbering)
        // Deleting a cell whose first responder will not resign throws.
        for cell in items.deletions.compactMap(view.cellForItem) where cell.holdsFirstResponder {
            cell.endEditing(true)
            if cell.holdsFirstResponder { return nil }
        }
        return items
    }

    private func reload(selecting slots: [Slot], at offset: CGFloat, in view: UICollectionView) {
        batch = nil
        layout.sheet = Sheet(scene, on: canvas)
        UIView.performWithoutAnimation {
            view.reloadData()
            driver.scroller.padShortContent(of: view)
            (view.contentSize.height, view.contentOffset.y) = (layout.sheet.height, offset)
            layOut(view)
        }
        selection.select(slots)
    }

    /// Goes to a new offset, and leaves each cell where it is on the glass.
    private func slide(to offset: CGFloat, height: CGFloat, in view: UICollectionView) {
        var sheet = layout.sheet.moved(by: offset - view.contentOffset.y)
        sheet.height = max(sheet.height, height)
        UIView.performWithoutAnimation { show(sheet, at: offset, in: view) }
    }

    private func show(_ sheet: Sheet, at offset: CGFloat, in view: UICollectionView) {
        layout.sheet = sheet
        driver.scroller.padShortContent(of: view)
        // The content grows first, since UIKit may clamp an adjustment to the size that it had.
        view.contentSize.height = max(view.contentSize.height, sheet.height)
        let context = UICollectionViewLayoutInvalidationContext()
        context.contentSizeAdjustment.height = sheet.height - view.contentSize.height
        if !offset.isClose(to: view.contentOffset.y) {
            context.contentOffsetAdjustment.y = offset - view.contentOffset.y
        }
        layout.invalidateLayout(with: context)
        layOut(view)
        guard !offset.isClose(to: view.contentOffset.y) else { return }
        view.contentOffset.y = offset
        layOut(view)
    }

    private func layOut(_ view: UICollectionView) {
        // Outside a window, cells would be made with the wrong traits.
        guard view.window != nil else { return }
        view.layoutIfNeeded()
        mendSizes(in: view)
    }
}
#endif
