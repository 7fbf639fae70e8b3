#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList
import UIKit

/// A `UICollectionView`, as the driver of a list sees it.
@MainActor
final class CollectionSurface: Surface {
    var sticksHeaders: Bool = false {
        didSet { driver.setNeedsCommit() }
    }

    private weak var view: UICollectionView?
    private let driver: ScrollDriver
    private let cells: ItemSupply
    private let updater: CollectionUpdater
    private let reorder: Reorder
    private let proxy: CollectionProxy = CollectionProxy(rules: CollectionRules())
    private var appLayout: UICollectionViewLayout
    private var restoreSettings: [(UICollectionView) -> Void] = []

    init(_ view: UICollectionView, sources: [CollectionCellSource], driver: ScrollDriver) {
        // An earlier list may not have been freed yet, and must first give the app its view back.
        (view.dataSource as? ScrollProxy)?.driver?.detach()
        self.view = view
        self.driver = driver
        cells = ItemSupply(view, sources: sources)
        updater = CollectionUpdater(driver: driver)
        reorder = Reorder(port: driver.port)
        appLayout = view.collectionViewLayout
        // As in a table. Without it, short content could not be pulled to refresh.
        set(\.alwaysBounceVertical, to: true, in: view)
        // A cell would otherwise ask for an animated resize that knows nothing of the reader's place.
        if #available(iOS 16.0, *) { set(\.selfSizingInvalidation, to: .disabled, in: view) }
        // A screen ahead is always exact, which is what UIKit prefetches from.
        port.send(.batchesHeights(screens: 1))
        driver.scroller.contentHeight = { [layout] _ in layout.sheet.height }
        (proxy.surface, layout.delegate) = (self, self)
    }

    private var port: any HostPort { driver.port }
    private var layout: SheetLayout { updater.layout }
    /// The order that the data source and the delegate go by.
    private var numbering: Numbering { reorder.numbering ?? updater.numbering }

    var scrollProxy: ScrollProxy { proxy }
    var supply: any ViewSupply { cells }
    var showsColumns: Bool { true }
    var count: Int { numbering.count }
    var isEmpty: Bool { count == 0 }

    func installProxy() {
        guard let view else { return }
        if let delegate = view.delegate, delegate !== proxy { proxy.appDelegate = driver.watch(delegate) }
        if let source = view.dataSource, source !== proxy { proxy.appDataSource = driver.watch(source) }
        if view.collectionViewLayout !== layout { appLayout = view.collectionViewLayout }
        hand(view, to: layout, proxy, proxy)
    }

    func restore() {
        guard let view else { return }
        self.view = nil
        updater.abandonBatch()
        for restore in restoreSettings { restore(view) }
        hand(
            view, to: view.collectionViewLayout === layout ? appLayout : view.collectionViewLayout,
            view.dataSource === proxy ? proxy.appDataSource : view.dataSource,
            view.delegate === proxy ? proxy.appDelegate : view.delegate)
    }

    /// The view asks only a new object which methods it has, and no layout may be asked about another's items.
    private func hand(
        _ view: UICollectionView, to layout: UICollectionViewLayout, _ source: (any UICollectionViewDataSource)?,
        _ delegate: (any UICollectionViewDelegate)?
    ) {
        (view.delegate, view.dataSource) = (nil, nil)
        if view.collectionViewLayout !== layout {
            view.reloadData()
            view.collectionViewLayout = layout
        }
        (view.delegate, view.dataSource) = (delegate, source)
    }

    private func set<Value>(
        _ setting: ReferenceWritableKeyPath<UICollectionView, Value>, to value: Value, in view: UICollectionView
    ) {
        restoreSettings.append { [old = view[keyPath: setting]] in $0[keyPath: setting] = old }
        view[keyPath: setting] = value
    }

    // MARK: Rows

    func slot(at path: IndexPath) -> Slot? {
        view != nil && path.count == 2 && path.section == 0 ? numbering.slot(at: path.item) : nil
    }

    func path(of slot: Slot) -> IndexPath? {
        view == nil ? nil : numbering.index(of: slot).map { IndexPath(item: $0, section: 0) }
    }

    func slot(atOffset y: CGFloat) -> Slot? {
        port.scene.slot(atOffset: Int(y / updater.canvas.points(1)))
    }

    func identifier(for slot: Slot) -> String? {
        port.scene.contains(slot) ? cells.identifier(ofKind: port.scene.kind(of: slot)) : nil
    }

    /// The view counts a prefetched cell as its item's too.
    func keeps(_ cell: UIView?, for slot: Slot) -> Bool {
        guard port.scene.contains(slot), let path = path(of: slot) else { return false }
        return reorder.isCarrying || view?.cellForItem(at: path) === cell
    }

    func mendSize(of cell: UICollectionViewCell, showing slot: Slot) {
        updater.numbering.index(of: slot).map { updater.mendSize(of: cell, item: $0) }
    }

    // MARK: Selection

    var selectedPaths: [IndexPath] { view?.indexPathsForSelectedItems ?? [] }

    var selectionMode: SelectionMode {
        guard let view else { return .none }
        return view.isEditing && view.allowsMultipleSelectionDuringEditing ? .multiple : plainMode(of: view)
    }

    func setSelectionMode(_ mode: SelectionMode) {
        guard let view, mode != plainMode(of: view) else { return }
        (view.allowsSelection, view.allowsMultipleSelection) = (mode != .none, mode == .multiple)
    }

    func setSelected(_ isSelected: Bool, at path: IndexPath) {
        if isSelected {
            view?.selectItem(at: path, animated: false, scrollPosition: [])
        } else {
            view?.deselectItem(at: path, animated: false)
        }
    }

    private func plainMode(of view: UICollectionView) -> SelectionMode {
        SelectionMode(allowsAny: view.allowsSelection, allowsSeveral: view.allowsMultipleSelection)
    }

    // MARK: Committing

    func willCommit() {
        guard let view else { return }
        updater.finishBatch(in: view)
        if view.delegate !== proxy || view.dataSource !== proxy || view.collectionViewLayout !== layout {
            installProxy()
        }
        if view.window == nil, reorder.isCarrying { endReorder() }
        // Makes a view that is due to reload read its count now, and not in the middle of a batch.
        _ = view.numberOfItems(inSection: 0)
    }

    /// The layout can always take new heights, by moving the rows to where the view is.
    func readiness(given scrolling: Readiness) -> Readiness {
        guard let view, scrolling != .nothing, !updater.isWaiting else { return .nothing }
        let isDragging = view.hasUncommittedUpdates || view.hasActiveDrag || view.hasActiveDrop
        let holds = scrolling != .everything || isDragging || reorder.holdsChanges(at: Runtime.time(in: view))
        return holds ? .measurements : .everything
    }

    func report() -> Metrics? {
        guard let view else { return nil }
        port.send(.sticksHeaders(sticksHeaders))
        let (sides, scale) = (view.unsafeSides, max(view.traitCollection.displayScale, 1))
        updater.left = sides.left
        let width = ((view.contentWidth - sides.left - sides.right) * scale + 0.001).rounded(.down) / scale
        return view.metrics(rowWidth: width, others: [])
    }

    func carryOut(_ transaction: Transaction, replacing replaced: Set<Slot>, showingSelection: Bool) {
        guard let view else { return }
        updater.carryOut(transaction, replacing: replaced, showingSelection: showingSelection, on: view)
    }

    var hasMoreToReport: Bool { false }

    func didCommit() {
        guard let view, view.window != nil else { return }
        if driver.readiness != .everything { updater.followScrolling(in: view) }
        if !reorder.isCarrying { updater.mendSizes(in: view) }
    }
}

// MARK: Reordering

extension CollectionSurface: SheetLayoutDelegate {
    func estimatedFrame(ofItem item: Int) -> CGRect? {
        let scene = port.scene
        guard let slot = updater.numbering.slot(at: item), scene.contains(slot), scene.role(of: slot) != .room else {
            return nil
        }
        return updater.canvas.rect(scene.frame(of: slot))
    }

    func layoutDidFinalizeBatch() {
        view.map(updater.batchDidFinalize)
    }

    func mayLift(at path: IndexPath) -> Bool {
        !updater.isWaiting
            && slot(at: path).map { port.part(of: $0) == .item && port.scene.role(of: $0) == nil } == true
    }

    func liftMayBegin() {
        view.map { reorder.mayBegin(at: Runtime.time(in: $0)) }
    }

    func target(forCarrying item: Int, proposed: Int) -> Int {
        reorder.target(forCarrying: item, proposed: proposed)
    }

    func readerCarried(from previous: Int, to item: Int) {
        if reorder.carry(from: previous, to: item) { showNewOrder() }
    }

    func readerLetGo(at item: Int?) {
        if reorder.letGo(at: item) { showNewOrder() }
        view.map { Runtime.afterAFrame(of: $0) { [weak self] in self?.endReorder() } }
    }

    /// Returns the entry that has moved.
    func drop(from source: Int, to item: Int) -> Slot? {
        let slot = reorder.drop(from: source, to: item)
        showNewOrder()
        view.map { Runtime.afterAFrame(of: $0) { [weak self] in self?.endReorder(reloading: slot == nil) } }
        return slot
    }

    /// The view must reload if it has an order that the list has not taken.
    private func endReorder(reloading: Bool = false) {
        guard reorder.reset() || reloading else { return driver.setNeedsCommit() }
        view?.cancelInteractiveMovement()
        showNewOrder()
        view?.reloadData()
    }

    private func showNewOrder() {
        view.map { updater.followScrolling(in: $0, evenIfSame: true) }
        driver.setNeedsCommit()
    }
}
#endif
