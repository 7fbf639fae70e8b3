/// Reordering. The view and its layout follow each provisional move; the data source hears only of the drop.
@MainActor final class InteractiveMovement {
    private struct Lift {
        let original: IndexPath
        let current: IndexPath
        /// In the layout's coordinates.
        let position: CGPoint
    }

    private unowned let view: UICollectionView
    private var lift: Lift?
    private var dropTime: Double?

    init(_ view: UICollectionView) { self.view = view }

    var isActive: Bool { lift != nil }
    var hasJustDropped: Bool { dropTime != nil && dropTime == view.window?.time }

    var liftedAttributes: UICollectionViewLayoutAttributes? {
        lift.map {
            view.layout.layoutAttributesForInteractivelyMovingItem(at: $0.current, withTargetPosition: $0.position)
        }
    }

    func dataSourcePath(for path: IndexPath) -> IndexPath {
        guard let lift, view.settings[.carriedPathsAreOriginal] else { return path }
        return Self.path(path, afterMoving: lift.current, to: lift.original)
    }

    func begin(at path: IndexPath) -> Bool {
        guard lift == nil, view.canLayOutItems, view.dataSourceMethods.contains(.moveItem) else { return false }
        view.layOutItems()
        guard let slot = view.cells.slots[path], slot.isShown,
            view.dataSource?.collectionView(view, canMoveItemAt: path) == true
        else { return false }
        lift = Lift(original: path, current: path, position: slot.attributes.center)
        view.setNeedsLayout()
        return true
    }

    func update(to point: CGPoint) {
        guard let old = lift else { return }
        let (layout, position) = (view.layout, view.mirrored(CGRect(origin: point, size: .zero)).origin)
        var target = layout.targetIndexPath(forInteractivelyMovingItem: old.current, withPosition: position)
        if target != old.current, let delegate = view.delegate {
            target = delegate.collectionView(
                view, targetIndexPathForMoveOfItemFromOriginalIndexPath: old.original, atCurrentIndexPath: old.current,
                toProposedIndexPath: target)
        }
        guard move(from: old.current, to: target) else { return }
        lift = Lift(original: old.original, current: target, position: position)
        layout.send(
            layout.invalidationContext(
                forInteractivelyMovingItems: [target], withTargetPosition: position, previousIndexPaths: [old.current],
                previousPosition: old.position))
    }

    /// Assumed: the data source hears before the layout does, and not at all of an item that is back at its place.
    func end(isCancelled: Bool) {
        guard let last = lift else { return }
        (lift, dropTime) = (nil, view.window?.time)
        if isCancelled {
            move(from: last.current, to: last.original)
        } else if last.current != last.original {
            view.dataSource?.collectionView(view, moveItemAt: last.original, to: last.current)
            if view.askCounts() != view.items.counts {
                view.fault("After the drop, the data source's counts do not show the move.")
                return view.updater.reload()
            }
        }
        view.layout.send(
            view.layout.invalidationContextForEndingInteractiveMovementOfItems(
                toFinalIndexPaths: [isCancelled ? last.original : last.current], previousIndexPaths: [last.current],
                movementCancelled: isCancelled))
    }

    /// For a reload, which leaves nothing to move.
    func abandon() { lift = nil }

    /// Returns whether the target exists.
    @discardableResult private func move(from source: IndexPath, to target: IndexPath) -> Bool {
        guard source != target else { return true }
        var counts = view.items.counts
        counts[source.section] -= 1
        guard target.count == 2, counts.indices.contains(target.section),
            (0...counts[target.section]).contains(target.item)
        else {
            view.fault("Cannot move \(source) to \(target), which is out of range.")
            return false
        }
        counts[target.section] += 1
        view.loadedItems = RowGeometry(counts: counts)
        _ = view.carryItemsOver { Self.path($0, afterMoving: source, to: target) }
        return true
    }

    private static func path(_ path: IndexPath, afterMoving source: IndexPath, to target: IndexPath) -> IndexPath {
        guard path != source else { return target }
        var path = path
        if path.section == source.section, path.item > source.item { path.item -= 1 }
        if path.section == target.section, path.item >= target.item { path.item += 1 }
        return path
    }
}
