#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList
import UIKit

/// Applies transactions to the collection view.
///
/// A change of heights is one layout invalidation. An insertion, removal or move takes two steps. First the content
/// offset is set to its final value and the old item frames are shifted by as much, so nothing moves on screen. The
/// batch update that follows then has no offset to correct, so it can animate safely.
@MainActor
final class CollectionUpdater {
    private enum Batch {
        /// UIKit has not yet run the batch's update block, so the view still has its items in the old order, which is
        /// the associated value.
        case waiting(IndexMap)
        /// The batch was not sent, because a first responder in a cell refused to resign, and UIKit could neither
        /// delete that cell nor reload. `at` is the time when it was last asked to resign.
        case refused(IndexMap, selection: [Slot], at: Double)
        /// UIKit has run the batch's update block, and `selection` is yet to be selected. `whileDecelerating` says
        /// whether the view was decelerating when the block ran.
        case ran(selection: [Slot], whileDecelerating: Bool)
    }

    /// The most operations to send in one batch update. A larger batch is slow, so the view is reloaded instead.
    private static var largestBatch: Int { 2_000 }

    let layout: ListCollectionViewLayout = ListCollectionViewLayout()
    /// The x coordinate in the content at which the rows begin. It is above zero where the safe area reaches in from
    /// the left.
    var left: CGFloat = 0
    /// The y coordinate in the content at which the rows begin. It is above zero while short content rests at the bottom.
    /// Moving the frames, as ChatLayout does, spares the view a large top inset, which the system's bars would follow.
    private(set) var top: CGFloat = 0

    private let driver: ScrollDriver
    private var batch: Batch?
    /// The time at which the running animation began, or nil if there is none.
    private var animationStart: Double?

    init(driver: ScrollDriver) {
        self.driver = driver
    }

    private var committed: CommittedLayout { driver.port.committed }
    private var selection: SelectionSynchronizer { driver.selection }

    var converter: CoordinateConverter { CoordinateConverter(committed, origin: CGPoint(x: left, y: top)) }
    var isWaiting: Bool { indexMapBeforeBatch != nil }
    /// The entry at each item index, as the layout has them. This is still the old order while UIKit has yet to run a
    /// batch update.
    var indexMap: IndexMap { indexMapBeforeBatch ?? committed.indexMap }

    /// Whether an update is animating, during which an offset correction would move the offset but not the cells. This
    /// turns false after a second, in case UIKit never calls the completion.
    var isAnimating: Bool {
        guard let animationStart, let view = driver.view else { return false }
        return Runtime.time(in: view) - animationStart < 1
    }

    private var indexMapBeforeBatch: IndexMap? {
        switch batch {
        case .waiting(let before), .refused(let before, _, _): before
        case .ran, nil: nil
        }
    }

    /// The engine's frame for an item so far off screen that the collection view's layout holds no frame for it. The
    /// frame may rest on estimated heights.
    func estimatedFrame(ofItem item: Int) -> CGRect? {
        indexMap.slot(at: item).flatMap { committed.contains($0) ? converter.rect(committed.frame(of: $0)) : nil }
    }

    func applyTransaction(
        _ transaction: Transaction, replacing replaced: Set<Slot>, showingSelection: Bool, on view: UICollectionView
    ) {
        let changesItems = transaction.rows.changesOrder || !replaced.isEmpty
        if changesItems { batch = .waiting(committed.indexMap(before: transaction.rows)) }
        if showingSelection { selection.show() }
        guard driver.readiness == .everything else { return }
        let arriving =
            changesItems && showingSelection ? selection.listSelection().filter { indexMap.index(of: $0) == nil } : []
        let items = changesItems ? makeBatch(transaction.rows, replacing: replaced, for: view) : nil
        if changesItems, !endEditing(inCellsAt: items?.deletions, of: view) {
            batch = .refused(indexMap, selection: arriving, at: Runtime.time(in: view))
            return
        }
        driver.port.send(.tookOffset)
        top = committed.shortContentPadding
        driver.offsetController.correctOffset(of: view, endingMotion: transaction.jumped) { offset in
            // Nothing animates during a scroll, because UIKit shows blank space if the view scrolls during an
            // animation.
            let animates = transaction.animates && !view.isUnderGesture && !committed.isScrolling
            guard changesItems else { return resize(to: offset, animated: animates, in: view) }
            guard let items else { return reload(selecting: selection.viewSelection + arriving, at: offset, in: view) }
            send(items, selecting: arriving, to: offset, animated: animates, in: view)
        }
    }

    /// Gives the layout the frames of the rows that the user has scrolled to, and leaves the content height as it is.
    ///
    /// Use this while the content offset must not be set, as during a drag or an animation. A new content height could
    /// make UIKit move the offset, so that waits too. Returns whether the layout has changed.
    @discardableResult
    func followScrolling(in view: UICollectionView, evenIfSame: Bool = false) -> Bool {
        guard !isWaiting else { return false }
        var snapshot = LayoutAttributesSnapshot(committed, using: converter)
        snapshot.height = layout.snapshot.height
        guard evenIfSame || snapshot.differs(from: layout.snapshot, near: view.bounds) else { return false }
        layout.snapshot = snapshot
        layout.invalidateLayout()
        return true
    }

    /// Moves all frames so that the rows begin at `newTop`. The cells join any animation that is being set up.
    func moveRows(to newTop: CGFloat, in view: UICollectionView) {
        guard !newTop.isClose(to: top) else { return }
        layout.snapshot = layout.snapshot.moved(by: newTop - top)
        top = newTop
        layout.invalidateLayout()
        layOut(view)
    }

    /// Passes on the size that a cell has just told UIKit it prefers to the size in `original`.
    func cellDidPrefer(_ size: CGSize, to original: UICollectionViewLayoutAttributes) {
        // UIKit may be about to give the cell that size, which `correctSizes` undoes at the end of a commit.
        if size != original.size { driver.setNeedsCommit() }
        indexMap.slot(at: original.indexPath.item).map {
            driver.adapter?.scrollProxy.client?.cell(of: $0, prefers: size)
        }
    }

    /// Sets the content offset at which the batch update was meant to end. The layout has already given UIKit that
    /// offset as its target, but UIKit may ignore it in a view that is scrolling.
    func batchDidFinalize(in view: UICollectionView) {
        guard let offset = layout.targetOffset.take() else { return }
        driver.offsetController.write(offset.y, to: view)
        driver.isInBatch = false
    }

    /// Does the work that cannot be done inside a batch's update block, such as restoring the selection. If the batch
    /// was never sent because a text field in a cell refused to end editing, this method asks the field again, and
    /// reloads the view if it agrees.
    func finishBatch(in view: UICollectionView) {
        // A first responder that has refused to resign is asked again at most twice a second, because each try calls
        // the app's delegate.
        if case .refused(let before, let arriving, let time) = batch, Runtime.time(in: view) - time > 0.5 {
            batch = .refused(before, selection: arriving, at: Runtime.time(in: view))
            guard endEditing(inCellsAt: nil, of: view) else { return }
            reload(selecting: selection.viewSelection + arriving, at: view.contentOffset.y, in: view)
        }
        guard case .ran(let slots, let wasDecelerating) = batch else { return }
        batch = nil
        batchDidFinalize(in: view)
        // UIKit may run a deferred batch during a bounce and end the bounce, leaving the content overscrolled.
        if wasDecelerating, !view.isUnderGesture {
            let offsets = driver.offsetController
            offsets.write(view.contentOffset.y.clamped(to: offsets.limits(of: view)), to: view)
        }
        selection.select(slots)
        selection.isSuspended = false
        correctSizes(in: view)
    }

    func abandonBatch() {
        batch = nil
    }

    /// Resets `cell` to the layout's frame, because UIKit may give a cell its preferred size although the layout
    /// refused that size.
    func correctSize(of cell: UICollectionViewCell, item: Int) {
        guard let frame = layout.frame(ofItem: item),
            !cell.bounds.height.isClose(to: frame.height) || !cell.bounds.width.isClose(to: frame.width)
        else { return }
        cell.bounds.size = frame.size
        cell.center = CGPoint(x: frame.midX, y: frame.midY)
    }

    func correctSizes(in view: UICollectionView) {
        for path in view.indexPathsForVisibleItems {
            view.cellForItem(at: path).map { correctSize(of: $0, item: path.item) }
        }
    }

    private func resize(to offset: CGFloat, animated: Bool, in view: UICollectionView) {
        let snapshot = LayoutAttributesSnapshot(committed, using: converter)
        guard !offset.isClose(to: view.contentOffset.y) || snapshot.differs(from: layout.snapshot, near: view.bounds)
        else {
            return
        }
        guard animated else { return UIView.performWithoutAnimation { show(snapshot, at: offset, in: view) } }
        slide(to: offset, height: snapshot.height, in: view)
        UIView.animate(
            withDuration: AnimationTiming.change, delay: 0, options: .allowUserInteraction,
            animations: { self.show(snapshot, at: offset, in: view) }, completion: beginAnimation(in: view))
    }

    /// Records that an animation has begun, and returns the completion handler that records its end.
    private func beginAnimation(in view: UICollectionView) -> (Bool) -> Void {
        animationStart = Runtime.time(in: view)
        return { [weak self, start = animationStart] _ in
            if self?.animationStart == start { self?.animationStart = nil }
            // Cells that kept their frames during the animation take new ones now, and their sizes must be checked.
            self?.driver.setNeedsCommit()
        }
    }

    private func send(
        _ items: ItemBatch, selecting arriving: [Slot], to offset: CGFloat, animated: Bool, in view: UICollectionView
    ) {
        slide(to: offset, height: converter.contentHeight, in: view)
        selection.isSuspended = true
        let block = { [weak self] in
            guard let self, isWaiting else { return }
            batch = .ran(selection: selection.viewSelection + arriving, whileDecelerating: view.isDecelerating)
            layout.snapshot = LayoutAttributesSnapshot(committed, using: converter)
            layout.targetOffset = view.contentOffset
            driver.isInBatch = true
            items.send(to: view)
            driver.setNeedsCommit()
        }
        if animated {
            view.performBatchUpdates(block, completion: beginAnimation(in: view))
        } else {
            UIView.performWithoutAnimation { view.performBatchUpdates(block) }
        }
        finishBatch(in: view)
    }

    /// Builds the batch update for `rows`, or returns nil if the view should be reloaded instead. That is so outside a
    /// window, when no visible item survives, and for a very large batch. A large batch is still sent while the user is
    /// typing, because a reload would take the cell away.
    private func makeBatch(_ rows: RowChanges, replacing replaced: Set<Slot>, for view: UICollectionView) -> ItemBatch?
    {
        // A view outside a window is reloaded. There UIKit asks for the item count only after a batch update, and would
        // take the new count for the old one.
        guard view.window != nil else { return nil }
        let before = indexMap
        let shown = view.indexPathsForVisibleItems.compactMap { before.slot(at: $0.item) }
        let isLarge = rows.removed.count + rows.inserted.count + rows.movedCount > Self.largestBatch
        guard shown.contains(where: committed.contains), !isLarge || view.hasTextCursor else { return nil }
        return ItemBatch(rows, replacing: replaced, from: before, to: committed.indexMap)
    }

    /// Ends editing in the cells at `paths`, or in all cells if `paths` is nil. Returns false if a first responder
    /// refuses to resign, in which case deleting its cell would throw.
    private func endEditing(inCellsAt paths: [IndexPath]?, of view: UICollectionView) -> Bool {
        let cells = view.subviews.compactMap { $0 as? UICollectionViewCell }.filter(\.holdsFirstResponder)
        return cells.allSatisfy { cell in
            if let paths, view.indexPath(for: cell).map(paths.contains) != true { return true }
            cell.endEditing(true)
            return !cell.holdsFirstResponder
        }
    }

    private func reload(selecting slots: [Slot], at offset: CGFloat, in view: UICollectionView) {
        batch = nil
        layout.snapshot = LayoutAttributesSnapshot(committed, using: converter)
        UIView.performWithoutAnimation {
            view.reloadData()
            view.contentSize.height = layout.snapshot.height
            view.contentOffset.y = offset
            layOut(view)
        }
        selection.select(slots)
    }

    /// Moves the content offset to `offset` and shifts the layout by as much, so that no cell moves on screen.
    private func slide(to offset: CGFloat, height: CGFloat, in view: UICollectionView) {
        var snapshot = layout.snapshot.moved(by: offset - view.contentOffset.y)
        snapshot.height = max(snapshot.height, height)
        UIView.performWithoutAnimation { show(snapshot, at: offset, in: view) }
    }

    private func show(_ snapshot: LayoutAttributesSnapshot, at offset: CGFloat, in view: UICollectionView) {
        layout.snapshot = snapshot
        // The content size grows first, because UIKit may clamp the offset adjustment to the old size.
        view.contentSize.height = max(view.contentSize.height, snapshot.height)
        let context = UICollectionViewLayoutInvalidationContext()
        context.contentSizeAdjustment.height = snapshot.height - view.contentSize.height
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
        // A view outside a window is not laid out, because its cells would be made with the wrong traits.
        guard view.window != nil else { return }
        view.layoutIfNeeded()
        correctSizes(in: view)
    }
}
#endif
