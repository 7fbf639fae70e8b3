import Foundation

/// Assigns views to the rows on screen and reuses those views, for a host whose toolkit has no view reuse of its own.
@MainActor
package final class Recycler<Item: Identifiable & Equatable, View: AnyObject> {
    package typealias Placed = (view: View, placement: Placement)

    /// Makes a new view for the kind of row with the given index.
    package var make: (Int) -> View? = { _ in nil }
    /// Called when a view starts or stops showing a row.
    package var setInUse: (View, Bool) -> Void = { _, _ in }
    package var discard: (View) -> Void = { _ in }
    /// Whether a view must stay bound to its row even off screen, as a view with the keyboard focus must.
    package var isBusy: (View) -> Bool = { _ in false }

    /// The views that show rows, in row order, with the view of a stuck header last.
    package private(set) var placed: [Placed] = []
    /// The views of removed rows that are still fading out.
    package private(set) var leaving: [Placed] = []

    private let engine: Engine
    private let binder: ViewBinder<Item>
    private var spares: [(kind: Int, view: View)] = []
    /// The *loans*: views that `lendView` has bound to rows before those rows were placed, and that are not yet in use.
    private var lent: [(kind: Int, view: View, slot: Slot)] = []
    private var animator: RowAnimator = RowAnimator()
    private var fadingRows: [(kind: Int, view: View, fadingRow: RowAnimator.FadingRow)] = []

    package init(views: ViewBinder<Item>) {
        engine = views.store.engine
        binder = views
    }

    /// Whether an animation is running, so that the host must draw another frame.
    package var isAnimating: Bool { animator.isRunning || !fadingRows.isEmpty }

    /// The next few rows that scrolling will bring on screen, nearest first.
    private var upcomingSlots: [Slot] {
        // This `map` takes a closure, because in a generic type a key path is built afresh on each call.
        let shown = placed.map { $0.placement.frame.slot }
        var coming: [Slot] = []
        for slot in engine.committed.approachingSlots where coming.count <= shown.count / 3 {
            if !shown.contains(slot), binder.hasView(for: slot) { coming.append(slot) }
        }
        return coming
    }

    /// Returns a configured view for a row that is not yet on screen, so that the row can be measured or laid out
    /// early. The next `update` takes the view back for reuse, unless the row is then on screen or about to be.
    package func lendView(to slot: Slot) -> View? {
        guard binder.hasView(for: slot) else { return nil }
        // Lent views that are no longer valid are taken back first. Only two can matter here: that of `slot`, and the
        // one lent last, whose row may have just been measured as having no height. A jump lends many views in a row,
        // so checking them all each time would be quadratic.
        let latest = lent.last?.slot
        takeBackLoans { ($0 == slot || $0 == latest) && isOutdated(loanTo: $0) }
        let kind = engine.order.kind(of: slot)
        if let view = binder.view(of: slot) {
            // The row is only being measured, so its position is not known yet. The app's `display` closure, which
            // tells it that the view is showing, therefore waits for the next `update`.
            binder.refresh(slot, resumingDisplay: false)
            return binder.kind(ofViewOf: slot) == kind ? view as? View : nil
        }
        guard let view = take(kind) else { return nil }
        lent.append((kind, view, slot))
        binder.bind(view, to: slot)
        return view
    }

    /// Configures and lays out the views of the next few rows, for about `AheadMeasurer.slice` seconds at most.
    package func prepareUpcomingViews(layOut: (View, _ width: Double) -> Void) {
        let start = Date()
        for slot in upcomingSlots where binder.view(of: slot) == nil && engine.heights.known(of: slot) != 0 {
            if let view = lendView(to: slot) { layOut(view, binder.metrics(for: slot).width) }
            if abs(Date().timeIntervalSince(start)) >= AheadMeasurer.slice { return }
        }
    }

    /// Binds, places and recycles views to match the committed layout. Rows count as displayed only if `isShowing`.
    package func update(after transaction: Transaction, isShowing: Bool) {
        startAnimations(for: transaction)
        let stuck = engine.committed.stuckHeader.flatMap { binder.hasView(for: $0.slot) ? $0 : nil }
        var placements: [Placement] = []
        for placement in animator.placements(in: engine.committed, at: engine.time)
        where placement.frame.slot != stuck?.slot {
            if binder.hasView(for: placement.frame.slot) { placements.append(placement) }
        }
        var wanted = Set<Slot>(minimumCapacity: placements.count + 1)
        for placement in placements { wanted.insert(placement.frame.slot) }
        if let stuck { wanted.insert(stuck.slot) }
        if !lent.isEmpty {
            takeBackLoans(where: isOutdated)
            for loan in lent where wanted.contains(loan.slot) { setInUse(loan.view, true) }
            lent.removeAll { wanted.contains($0.slot) }
        }
        var busy: [Placed] = []
        for index in placed.indices {
            let slot = placed[index].placement.frame.slot
            guard let kind = binder.kind(ofViewOf: slot) else { continue }
            let isUsable = engine.order.contains(slot) && kind == engine.order.kind(of: slot)
            if isUsable, wanted.contains(slot) { continue }
            let view = placed[index].view
            if isUsable, isBusy(view) {
                binder.setDisplayed(false, slot)
                binder.refresh(slot)
                var hidden = Placement(engine.committed.frame(of: slot))
                if animator.isRunning { hidden.opacity = 0 }
                busy.append((view, hidden))
            } else {
                binder.unbind(slot)
                shelve(view, kind: kind)
            }
        }
        func show(_ placement: Placement) -> Placed? {
            let slot = placement.frame.slot
            let own = binder.view(of: slot) as? View
            guard let view = own ?? take(engine.order.kind(of: slot)) else { return nil }
            if own == nil { setInUse(view, true) }
            if own == nil { binder.bind(view, to: slot) } else { binder.refresh(slot) }
            binder.setDisplayed(isShowing, slot)
            return (view, placement)
        }
        var shown: [Placed] = []
        shown.reserveCapacity(placements.count + 1)
        for placement in placements { if let row = show(placement) { shown.append(row) } }
        placed = shown
        if !busy.isEmpty || (animator.isRunning && engine.committed.changeAnimation == .slideAndFade) {
            let ranked = (placed + busy).map {
                (index: engine.order.bodyIndex(of: $0.placement.frame.slot), row: $0)
            }
            placed = ranked.sorted { $0.index < $1.index }.map(\.row)
        }
        if let header = stuck.map(Placement.init).flatMap(show) { placed.append(header) }
        if !lent.isEmpty, case let upcoming = upcomingSlots { takeBackLoans { !upcoming.contains($0) } }
        // Up to two screens of spare views are kept, because a jump needs more than one screen of them. Making new ones
        // is slow: the toolkit applies a new view's style late, so the view is laid out twice. The limit leaves room
        // for the lent views and the hidden measuring view, so that there are at most three views for each row shown.
        let spareLimit = max(2 * placements.count - max(lent.count, placements.count / 3 + 1) - 1, 0)
        while spares.count > spareLimit { discard(spares.removeFirst().view) }
    }

    package func removeAll() {
        binder.unbindAll()
        for view in placed.map(\.view) + (spares.map(\.view) + lent.map(\.view)) + fadingRows.map(\.view) {
            discard(view)
        }
        placed = []
        spares = []
        lent = []
        fadingRows = []
        leaving = []
    }

    private func startAnimations(for transaction: Transaction) {
        guard isAnimating || transaction.animates else { return }
        if transaction.breaksContinuity { animator.stop() }
        for index in fadingRows.indices { fadingRows[index].fadingRow.scroll(by: transaction.scrollDelta) }
        let exits = transaction.animates ? animator.add(transaction, from: engine.committed, at: engine.time) : [:]
        animator.forget(transaction.rows.removed.map(\.slot))
        for (view, placement) in placed where !isBusy(view) {
            let slot = placement.frame.slot
            guard let exit = exits[slot], let kind = binder.kind(ofViewOf: slot) else { continue }
            binder.unbind(slot)
            var fadingRow = RowAnimator.FadingRow(
                start: engine.time, from: placement, end: exit.end.map { $0 + transaction.scrollDelta },
                followsTop: exit.followsTop)
            fadingRow.scroll(by: transaction.scrollDelta)
            fadingRows.append((kind, view, fadingRow))
        }
        leaving = []
        fadingRows.removeAll { kind, view, fadingRow in
            let placement = transaction.breaksContinuity ? nil : fadingRow.placement(at: engine.time)
            if let placement { leaving.append((view, placement)) } else { shelve(view, kind: kind) }
            return placement == nil
        }
    }

    private func shelve(_ view: View, kind: Int) {
        setInUse(view, false)
        spares.append((kind, view))
    }

    /// Whether to take back the view that was prepared for `slot` ahead of its showing. If the row has changed since,
    /// the view is configured from scratch, because an update in place could animate from content that the user never
    /// saw. A row with no height keeps no view, because any number of such rows fit on a screen.
    private func isOutdated(loanTo slot: Slot) -> Bool {
        !engine.order.contains(slot) || !binder.isCurrent(slot) || engine.heights.known(of: slot) == 0
    }

    private func takeBackLoans(where isOver: (Slot) -> Bool) {
        guard !lent.isEmpty else { return }
        lent.removeAll { kind, view, slot in
            guard isOver(slot) else { return false }
            binder.unbind(slot)
            shelve(view, kind: kind)
            return true
        }
    }

    private func take(_ kind: Int) -> View? {
        spares.lastIndex { $0.kind == kind }.map { spares.remove(at: $0).view } ?? make(kind)
    }
}
