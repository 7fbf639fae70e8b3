/// Reloads, batches and reconfigures, with the layout's calls in the order of COLLECTION.md.
@MainActor final class ItemUpdater {
    typealias Attributes = UICollectionViewLayoutAttributes

    /// During an update: where shown items start, by new path, and where they end, by old path.
    private(set) var starts: [IndexPath: Attributes] = [:]
    private(set) var ends: [IndexPath: Attributes] = [:]
    private(set) var putOffCount = 0

    private unowned let view: UICollectionView
    private var batch = Batch()
    private var reconfigured: [IndexPath] = []
    private var completions: [(Bool) -> Void] = []
    private var depth = 0
    private var isCommitting = false
    private var reloadsAfterBatch = false
    private var animationEnd: Double?

    init(_ view: UICollectionView) { self.view = view }

    var freezesCells: Bool { animationEnd != nil && !view.settings[.animationLetsCellsUpdate] }
    var isInBlock: Bool { depth > 0 }
    /// From the start of the block until just before `finalizeCollectionViewUpdates`.
    var isInMidBatch: Bool { isInBlock || isCommitting }

    // MARK: Reloading

    func reloadIfAllowed() {
        if isInBlock {
            view.fault("reloadData was called inside a batch.")
            reloadsAfterBatch = true
        } else if let obstacle {
            refuse("reloadData", because: obstacle)
        } else {
            reload()
        }
    }

    /// Assumed: the cells go at once. Counts are read when they are next needed, and cells at the next layout.
    /// A first responder that will not resign stops it, with no error.
    func reload() {
        guard view.cells.slots.values.allSatisfy({ $0.cell.endEditing(true) }) else { return }
        view.tally.reloads += 1
        view.movement.abandon()
        view.whileBusy {
            let gone = view.cells.remap { _ in nil }
            view.cells.discard(gone)
            if !view.settings[.reloadKeepsSelectedItems] { view.selection = [] }
            let context = view.layout.makeContext()
            (context.invalidateEverything, context.invalidateDataSourceCounts) = (true, true)
            view.layout.send(context)
        }
    }

    private var obstacle: String? {
        if view.isBusy { return "while the collection view was updating its items" }
        return view.movement.isActive ? "while an item was being reordered" : nil
    }

    /// Records why, and recovers by reloading in the next frame.
    private func refuse(_ call: String, because reason: String) {
        view.fault("\(call) came \(reason).")
        view.deferred.append { self.reload() }
    }

    // MARK: Batches

    func perform(_ block: (() -> Void)?, completion: ((Bool) -> Void)?) {
        guard view.settings[.blockRunsLater], !isInBlock, view.window != nil, batchObstacle == nil else {
            return run(completion: completion) { block?() }
        }
        let isAnimated = UIView.areAnimationsEnabled
        putOffCount += 1
        view.deferred.append {
            self.putOffCount -= 1
            let old = UIView.areAnimationsEnabled
            UIView.setAnimationsEnabled(isAnimated)
            self.run(completion: completion) { block?() }
            UIView.setAnimationsEnabled(old)
        }
    }

    func update(operations: Int, _ add: (inout Batch) -> Void) {
        view.tally.operations += operations
        run { add(&batch) }
    }

    /// Assumed: on its own it is an update like any other, with no update items.
    func reconfigure(_ paths: [IndexPath]) {
        view.tally.reconfigures += 1
        let waits = !isInBlock || view.settings[.reconfigureUsesNewPaths] || view.isBusy
        run(isCounted: false) {
            if waits { reconfigured += paths } else { view.whileBusy { view.cells.reconfigure(paths) } }
        }
    }

    private var batchObstacle: String? {
        obstacle ?? (view.movement.hasJustDropped ? "in the same turn of the run loop as a drop" : nil)
    }

    private func run(isCounted: Bool = true, completion: ((Bool) -> Void)? = nil, _ block: () -> Void) {
        let refusal = isInBlock ? nil : batchObstacle
        // The pending layout reads the counts, and so sees a model that was changed before the batch.
        if !isInBlock, refusal == nil, view.window != nil { view.layOutItems() }
        if let completion { completions.append(completion) }
        depth += 1
        block()
        depth -= 1
        guard !isInBlock else { return }
        let (updates, paths, due, mustReload) = (batch, reconfigured, completions, reloadsAfterBatch)
        (batch, reconfigured, completions, reloadsAfterBatch) = (Batch(), [], [], false)
        if isCounted { view.tally.batches += 1 }
        if isCounted, UIView.areAnimationsEnabled { view.tally.animatedBatches += 1 }
        animationEnd = nil
        if let refusal {
            refuse("A batch", because: refusal)
        } else if mustReload || !view.whileBusy({ commit(updates, reconfiguring: paths) }) {
            reload()
        } else if view.window != nil {
            view.layOutItems()
        }
        if isCounted, refusal == nil, UIView.areAnimationsEnabled, let window = view.window {
            animationEnd = window.time + 0.3
            return wait(until: window.time + 0.3, then: due)
        }
        for completion in due {
            if view.settings[.completionRunsAtOnce] {
                completion(true)
            } else {
                view.deferred.append { completion(true) }
            }
        }
    }

    private func wait(until end: Double, then completions: [(Bool) -> Void]) {
        if let window = view.window, window.time < end {
            return view.deferred.append { self.wait(until: end, then: completions) }
        }
        if animationEnd == end { animationEnd = nil }
        view.setNeedsLayout()
        for completion in completions { completion(true) }
    }

    /// Returns whether the batch was valid.
    private func commit(_ batch: Batch, reconfiguring paths: [IndexPath]) -> Bool {
        isCommitting = true
        // An offset that changes from here on is animated, unless animations are off.
        UIView.animationDepth += 1
        defer {
            (isCommitting, starts, ends) = (false, [:], [:])
            UIView.animationDepth -= 1
        }
        // Outside a window, the counts from before are read only now.
        if view.window == nil { view.forgetCounts() }
        let (old, layout) = (view.items, view.layout)
        let context = layout.makeContext()
        context.invalidateDataSourceCounts = true
        layout.send(context)
        let new = view.items
        let plan: Batch.Plan
        do { plan = try batch.plan(from: old, to: new, of: "items") } catch {
            view.fault(error.message)
            return false
        }
        func destination(_ path: IndexPath) -> IndexPath? {
            old.index(path).flatMap { plan.destinations[$0] }.map(new.path)
        }

        let shown = view.cells.slots(shown: true).map { (path: $0.key, attributes: $0.value.attributes) }
        let gone = view.carryItemsOver(to: destination)
        for (path, slot) in gone where !slot.cell.endEditing(true) {
            view.fault("The cell of \(path) was deleted, but its first responder will not resign.")
        }
        _ = view.cache.elements(in: view.visibleRect)
        var shift: CGFloat?
        for (path, before) in shown {
            guard let target = destination(path), let after = view.cache.ask(for: target) else {
                ends[path] = before.duplicate
                ends[path]?.alpha = 0
                continue
            }
            (starts[target], ends[path]) = (before, after)
            if shift == nil, old.index(path).map(plan.moved.contains) == false {
                shift = after.frame.minY - before.frame.minY
            }
        }
        layout.prepare(forCollectionViewUpdates: UICollectionViewUpdateItem.items(of: batch))
        let oldY = view.offset.y
        view.offsets.goToTarget(shift: shift ?? 0, by: .batch)
        for (path, _) in shown { _ = layout.finalLayoutAttributesForDisappearingItem(at: path) }
        askInitialAttributes(scrolledBy: view.offset.y - oldY) { new.index($0).map { plan.sources[$0] == nil } == true }
        view.cells.discard(gone)
        view.cells.reconfigure(paths)
        isCommitting = false
        layout.finalizeCollectionViewUpdates()
        return true
    }

    private func askInitialAttributes(scrolledBy distance: CGFloat, isInserted: (IndexPath) -> Bool) {
        for end in view.cache.elements(in: view.visibleRect) {
            let start = view.layout.initialLayoutAttributesForAppearingItem(at: end.indexPath) ?? end
            let slides = abs(start.frame.minY + distance - end.frame.minY) > 1
            if slides, isInserted(end.indexPath), UIView.areAnimationsEnabled { view.tally.slidingInsertions += 1 }
        }
    }
}
