/// Decides which entry holds still through a transaction, and places the screen by that entry. Only this file changes
/// `state`.
///
/// A request only changes the state. The screen moves once in each transaction, in `resolve`.
@MainActor
final class ScrollAnchoring {
    private(set) var state: AnchoringState = .free
    private(set) var update: Update = Update()
    private(set) var follows: Bool = false
    /// Whether the screen last moved away from the edge.
    private(set) var isHeadingAway: Bool = true
    /// How many points short of its edge the list may stop, and still count as resting there.
    var edgeTolerance: Double = 0
    /// Whether rows that come at the far end are pages, which the user has yet to read.
    var expectsPages: Bool = false

    private let geometry: Geometry
    private let placer: ScreenPlacer
    private let readingLine: ReadingLine
    private var taps: TapTracker = TapTracker()
    /// Whether the running animated scroll began at the edge and will end there, as one for `makeRoom` does.
    private var isReturningToEdge: Bool = false

    init(geometry: Geometry) {
        self.geometry = geometry
        placer = ScreenPlacer(geometry: geometry)
        readingLine = ReadingLine(geometry: geometry)
    }

    var restsAtEdge: Bool {
        Double(geometry.offset) <= edgeTolerance * (geometry.viewport?.pixelsPerPoint ?? 1) || geometry.offset == 0
    }
    var isAnimating: Bool { if case .animating = state { true } else { false } }
    /// Whether the list is at its edge as far as the app is concerned, which a scroll from the edge to the edge does not end.
    var isAtEdge: Bool { restsAtEdge || (isAnimating && isReturningToEdge) }
    var isPinned: Bool { pin != nil }

    private var pin: PinnedRow? { if case .pinned(let pin) = state { pin } else { nil } }
    private var rows: RowTable { geometry.rows }
    private var edge: ListEdge { geometry.edge }
    private var layout: any ListLayout { geometry.layout }
    private var resizeRules: ResizeRules {
        ResizeRules(geometry: geometry, last: update.last, readingLine: readingLine)
    }

    // MARK: Requests

    func scroll(to target: ScrollTarget, isAnimated: Bool, keepsPlaces: Bool) {
        if case .distance(let distance) = target, case .requested(let earlier, _) = state {
            guard case .distance(let first) = earlier else {
                state = .requested(earlier, isAnimated: false)
                update.distanceAfterRequest += distance
                return
            }
            state = .requested(.distance(min(max(first + distance, -1e12), 1e12)), isAnimated: isAnimated)
            return
        }
        update.distanceAfterRequest = 0
        state = .requested(target, isAnimated: isAnimated)
        update.keepsPlaces = keepsPlaces
    }

    /// Cancels any pinned row or requested scroll, and has the host end its own scrolling.
    func stop() {
        state = .free
        update.jumped = true
    }

    func repack() {
        noteCall(editsRows: false)
        update.repacks = true
    }

    /// Takes the transaction's edits as a filter's. The rows that a filter reveals are no arrivals for `follows` to show, and
    /// if it has changed most of the screen, the layout is packed afresh.
    func filterDidChange() {
        update.isFiltering = true
        if pin != nil { update.followed = false }
    }

    func closeGap(before slot: Slot) {
        noteCall(editsRows: false)
        update.gap = slot
        layout.invalidate()
    }

    /// Keeps a list that rests at its edge there through this transaction, whatever row is pinned, as a refresh does.
    func stayAtEdge() {
        guard update.last.wasAtEdge else { return }
        update.staysAtEdge = true
        if pin != nil { state = .free }
    }

    func userTapped(_ slot: Slot, at time: Double) {
        taps.noteTap(on: slot, at: time)
    }

    func setFollows(_ isOn: Bool, roomRow: Slot?) {
        follows = isOn
        if let pin, update.last.wasAtEdge, isSameAsFollowing(pin, roomRow: roomRow) { state = .free }
    }

    /// Keeps an entry still. A request for an entry that the user cannot see is ignored, and cancels no earlier one.
    func keep(_ slot: Slot) {
        if update.last.uncovered.span(of: slot) != nil || update.last.stuckHeader?.slot == slot { update.kept = slot }
    }

    func setLanding(_ slot: Slot) {
        update.landing = slot
    }

    /// Keeps a list that rests at its edge resting there while the host's own content at that edge, such as a bar above
    /// the rows, changes height. A row that the app has scrolled to takes precedence.
    func marginAtEdgeWillChange() {
        if pin == nil { update.staysAtEdge = true }
    }

    /// Notes a call by the app. The screen that was saved at the last resize is discarded, so resizing back no longer
    /// restores it. If `editsRows`, an entry to keep still is chosen when the transaction ends.
    func noteCall(editsRows: Bool) {
        if case .resized = state { state = .free }
        if let pin { state = .pinned(PinnedRow(slot: pin.slot, alignment: pin.alignment, point: pin.point)) }
        guard editsRows else { return }
        update.editedRows = true
        if !follows { update.followed = false }
    }

    /// Runs `change` without discarding the screen that was saved at the last resize, so that rotating back still
    /// restores that screen. Use it for changes that are out of sight and that the app did not ask for.
    func rememberingEarlierSize(through change: () -> Void) {
        let before = state
        change()
        switch before {
        case .resized, .pinned: state = before
        default: break
        }
    }

    func userTouched() {
        if isAnimating { state = .free }
    }

    func userMovedRow() {
        noteCall(editsRows: false)
        placer.lastTarget = nil
        if pin != nil { state = .free }
    }

    /// Notes that the user has scrolled, which cancels any scroll or saved place that the list was keeping to. It is
    /// called within a transaction, and also outside one if the host scrolls while it cannot apply a transaction.
    func userScrolled(by delta: Int) {
        state = .free
        guard delta != 0 else { return }
        taps.cancel()
        placer.lastTarget = nil
        isHeadingAway = (delta > 0) == (edge == .top)
    }

    // MARK: Transactions

    func begin(at time: Double) {
        update = Update(last: LastScreen(geometry, wasAtEdge: restsAtEdge, tappedSlot: taps.tappedSlot(at: time)))
    }

    /// Forgets the row that the list is keeping still or scrolling to, if that row has been removed. A row that the app
    /// has scrolled to is also forgotten once it moves, or new rows at the edge take precedence. This must run even
    /// while the list has no viewport.
    func dropOutdatedState() {
        // A scroll by a distance aims at whichever row lay there. If that row leaves, the rest of the distance still counts.
        if case .animating(let scroll) = state, case .place(let slot, _) = scroll.target, !rows.stays(slot),
            let viewport = geometry.viewport
        {
            state = .requested(
                .distance(viewport.points(scroll.remainingDistance * (edge == .top ? 1 : -1))), isAnimated: true)
        }
        let hasEnded =
            switch state {
            case .free: false
            case .pinned(let pin): !rows.stays(pin.slot) || givesWayToArrivals(pin)
            case .resized(let anchor): !rows.isListed(anchor.slot)
            case .requested, .animating: state.target?.slot.map(rows.isListed) == false
            }
        if hasEnded { state = .free }
        taps.forgetEntries { !rows.isListed($0) }
    }

    /// Notes which visible rows the app has changed, so that a later tap in one is not taken for the cause of its growth.
    func noteChangedRows(at time: Double) {
        guard update.editedRows, let slots = geometry.measurer.outdatedSlots, !slots.isEmpty else { return }
        // A postponed height is that of a changed fact, such as the time, which does not make a row a streaming one.
        let visible = slots.filter { update.last.whole.span(of: $0) != nil && !geometry.measurer.isPostponed($0) }
        if !visible.isEmpty { taps.noteChanges(of: visible, at: time) }
    }

    /// Has the layout put the visible entries back, if a change made it forget their places. Call this before anything
    /// is laid out.
    func restoreLayout(_ context: Context) {
        var snapshot = update.last.snapshot
        if context.isResize {
            if case .resized(let anchor) = state { snapshot = anchor.snapshot }
            snapshot = pin?.snapshot ?? snapshot
        } else if layout.placedEntries != .none {
            return
        }
        guard let snapshot else { return }
        let rules = update.editedRows ? rules(context) : nil
        let isAtEdge = rules?.staysAtEdge == true && update.last.wasAtEdge
        var constraints = RestoreConstraints(
            anchor: rules?.namedAnchor, kept: update.kept, isAtEdge: isAtEdge, gap: update.gap)
        if case .inherit(_, let succession) = rules?.decision { constraints.succession = succession }
        update.restoredTarget = layout.restore(snapshot, constraints)
    }

    /// Places the screen once, for all the edits, requests and scrolling since `begin`.
    func resolve(_ context: Context) {
        if !applyRestoration(context) {
            placeScreen(context)
            if update.distanceAfterRequest != 0 {
                state = .free
                placer.scroll(down: context.viewport.nearestPixels(update.distanceAfterRequest), rules: resizeRules)
            }
            if update.isFiltering, !update.jumped, update.last.isMostlyChanged(byFilterIn: geometry) {
                update.repacks = true
            }
        }
        if update.repacks {
            geometry.repack(restsAtEdge: restsAtEdge || (update.isFiltering && update.last.wasAtEdge)).map(placer.place)
        }
        // The user's scrolling comes after the changes, since the changes are judged by the screen that was last drawn.
        if let delta = context.scrollDelta {
            // Keeping an entry still may have asked for an offset beyond an end of the content, which was then clamped.
            // The scroll is added to the offset that was asked for, because the sum may lie within the content and need
            // no clamping.
            let start = update.anchor == nil ? nil : placer.lastTarget
            userScrolled(by: delta)
            placer.scroll(down: delta, from: start, rules: resizeRules)
        }
        if case .animating(var scroll) = state {
            let hasLanded = scroll.advance(in: geometry, to: context.time)
            placer.lastTarget = hasLanded ? geometry.anchorTarget(for: scroll.target) : nil
            if hasLanded { land(at: scroll.target, context) } else { state = .animating(scroll) }
        }
        if let pin, geometry.uncoveredScreen().span(of: pin.slot) == nil { state = .free }
    }

    /// Runs `change`, which may alter the content's length, after `resolve`, and then places the screen again.
    func placingAgain(after change: () -> Void) {
        placer.placingAgain(after: change)
    }

    /// Whether the list should stop holding `pin`, a row that the app has scrolled to, because new rows have arrived
    /// between that row and the edge. A list that follows new rows and rests at its edge shows them instead.
    private func givesWayToArrivals(_ pin: PinnedRow) -> Bool {
        guard update.editedRows, update.followed, update.last.wasAtEdge else { return false }
        return sequence(first: pin.slot) { self.rows.index.neighbour(of: $0, below: self.edge == .bottom) }
            .contains { rows.isNew($0) && rows.role(of: $0) == nil }
    }

    private func placeScreen(_ context: Context) {
        let (isResized, hasNewInsets) = (context.isResize, context.hasNewInsets)
        if context.hasNewLayout, state.target == nil, keepEntryThroughNewLayout() { return }
        switch state {
        case .requested(let target, let isAnimated) where target.isRelative:
            state = .free
            placeScreen(context)
            update.didArrive = true
            guard let absolute = absoluteTarget(for: target) else { return }
            update.jumped = true
            return go(to: absolute, isAnimated: isAnimated && !isResized, packs: false, context)
        case .requested(let target, let isAnimated):
            update.jumped = true
            let packs = !update.keepsPlaces && packs(onJumpTo: target)
            return go(to: target, isAnimated: isAnimated && !isResized, packs: packs, context)
        case .pinned(var pin) where (isResized || hasNewInsets) && !context.scrollIncludesInsets:
            go(to: pin.target, isAnimated: false, packs: false, context)
            if isResized, !update.editedRows { pin.snapshot = pin.snapshot ?? update.last.snapshot }
            if self.pin != nil { state = .pinned(pin) }
            return
        case .resized(let anchor) where isResized:
            return keepThroughResize(anchor)
        default: break
        }
        if isResized || hasNewInsets { noteCall(editsRows: false) }
        // An entry that the app has asked to keep still outranks a new size in the same frame.
        if isResized, !(update.editedRows && update.kept != nil), keepProportionsOfLastScreen(context) { return }
        let isCorrection = geometry.measurer.hasCorrections
        // When the top inset changes, as when a bar appears, the rows of a list whose edge is the top stay where they
        // are in the window. Places are counted from the inset, so `shift` makes up for the change.
        // A list at its edge goes with the inset instead, unless the inset has only caught up with a short scroll. A large
        // title does that, and would shrink again after each such move.
        let shrinkage = (context.oldViewport?.topInset ?? 0) - context.viewport.topInset
        let goesWithInset = update.last.wasAtEdge && !(0 < shrinkage && shrinkage <= geometry.offset)
        let shift = !isResized && edge == .top && !goesWithInset && !context.scrollIncludesInsets ? shrinkage : 0
        // A correction that comes with a scroll is a frame late. The user has seen the clamped screen, and scrolls from there.
        if isCorrection, !update.editedRows, !hasNewInsets, context.scrollDelta ?? 0 == 0,
            let target = placer.lastTarget
        {
            keepStill(target)
        } else if update.editedRows || isCorrection {
            apply(rules(context).decision, shift: shift, isResized: isResized)
            // Once the user types in one row or makes it grow, the list stops holding any other row that the app had scrolled to.
            // Otherwise the next change of the keyboard's insets would scroll back to that other row.
            if let pin, let anchor = update.anchor, pin.slot != anchor,
                [context.typedIn, update.last.tapped?.slot].contains(anchor)
            {
                state = .free
            }
        } else if context.scrollIncludesInsets,
            let first = update.last.landmarks.first(where: { $0.slot != update.last.trailingSpacer })
        {
            // With an anchor, `resolve` adds the scroll before it clamps the offset to the new ends.
            keepStill(update.restoredTarget ?? AnchorTarget(first))
        } else if let first = update.last.landmarks.first {
            if hasNewInsets { placer.lastTarget = nil }
            geometry.place((update.restoredTarget ?? AnchorTarget(first)).moved(by: shift))
        } else {
            placer.show(.end(edge))
        }
    }

    // MARK: Changes to the rows

    private func rules(_ context: Context) -> AnchoringRules {
        AnchoringRules(
            layout: layout, last: update.last, kept: update.kept, typedIn: context.typedIn, pin: pin,
            staysAtEdge: update.followed || update.staysAtEdge, roomRow: context.roomRow, landing: update.landing,
            expectsPages: expectsPages)
    }

    private func apply(_ decision: AnchoringRules.Decision, shift: Int, isResized: Bool) {
        switch decision {
        case .edge:
            if rows.firstItem(from: edge).map(rows.stays) != true { layout.invalidate() }
            placer.show(.end(edge))
        case .farEnd: placer.show(.end(edge.opposite))
        case .keep(let anchor), .inherit(let anchor, _):
            let line = isResized ? nil : readingLine.target(throughEditOf: anchor, on: update.last)
            let target = update.restoredTarget ?? line ?? anchor.target
            keepStill(target.moved(by: shift))
            placer.bringOutFromBeneathHeader(target.slot)
        case .resumeAfter(let survivor):
            let follower = rows.index.neighbour(of: survivor, below: edge == .top)
            let cover = edge == .top ? follower.map(geometry.stickyHeaders.cover) ?? 0 : 0
            placer.place(update.restoredTarget ?? layout.target(after: survivor, at: cover))
        }
    }

    // MARK: Scroll requests

    private func packs(onJumpTo target: ScrollTarget) -> Bool {
        guard let slot = geometry.anchorTarget(for: target)?.slot else { return false }
        return layout.packs(onJumpTo: slot, isVisible: update.last.uncovered.span(of: slot) != nil)
    }

    private func go(to target: ScrollTarget, isAnimated: Bool, packs: Bool, _ context: Context) {
        let last = update.last
        if isAnimated,
            let origin = last.whole.spans.first(where: { rows.stays($0.slot) && $0.slot != last.trailingSpacer }),
            let scroll = AnimatedScroll(from: origin, to: target, packs: packs, in: geometry, at: context.time)
        {
            state = .animating(scroll)
            update.didArrive = false
            isReturningToEdge = last.wasAtEdge && scroll.landsAtEdge
            isHeadingAway = scroll.distance > 0
            return
        }
        if packs { layout.invalidate() }
        placer.show(target)
        land(at: target, context)
    }

    private func land(at target: ScrollTarget, _ context: Context) {
        update.didArrive = true
        let pin: PinnedRow
        switch target {
        case .entry(let slot, let alignment): pin = PinnedRow(slot: slot, alignment: alignment)
        case .point(let slot, let alignment, let y): pin = PinnedRow(slot: slot, alignment: alignment, point: y)
        case .end, .distance, .fraction, .place:
            state = .free
            return
        }
        state = restsAtEdge && isSameAsFollowing(pin, roomRow: context.roomRow) ? .free : .pinned(pin)
    }

    /// The target that a relative one comes to from the present screen, or nil if the screen need not move.
    private func absoluteTarget(for target: ScrollTarget) -> ScrollTarget? {
        switch target {
        case .entry(let slot, _): return geometry.nearestAlignment(for: target).map { .entry(slot, at: $0) }
        case .point(let slot, _, let y):
            return geometry.nearestAlignment(for: target).map { .point(in: slot, at: $0, y: y) }
        case .distance(let points): return self.target(scrollingDown: geometry.viewport?.nearestPixels(points) ?? 0)
        case .fraction(let fraction):
            guard fraction > 0, fraction < 1 else { return .end(fraction > 0 ? .bottom : .top) }
            return self.target(
                scrollingDown: Int((fraction * Double(geometry.maxOffset)).rounded()) - geometry.topOffset)
        case .end, .place: return target
        }
    }

    private func target(scrollingDown distance: Int) -> ScrollTarget? {
        guard distance != 0 else { return nil }
        isHeadingAway = (distance > 0) == (edge == .top)
        placer.scroll(down: distance, rules: resizeRules)
        return geometry.screen().spans.first.map { .place($0.slot, near: $0.near) }
    }

    /// Whether holding `pin`, a row that the app has scrolled to, adds nothing for a list that is at its edge and
    /// follows new rows there. That is so if the row is aligned to that edge, or if it is `roomRow`, which the empty
    /// space after the last row already holds at the top.
    private func isSameAsFollowing(_ pin: PinnedRow, roomRow: Slot?) -> Bool {
        follows && (pin.alignment == (edge == .top ? .top : .bottom) || pin.slot == roomRow)
    }

    // MARK: Changes of size

    /// Keeps the top of the entry that the app has named through new columns, as in a zoom. Returns false if there is none.
    private func keepEntryThroughNewLayout() -> Bool {
        guard let span = update.last.uncovered.span(of: update.kept), rows.isListed(span.slot) else { return false }
        state = .free
        layout.restart(at: span.slot, from: update.last.snapshot)
        keepStill(Anchor(span: span, isFarSide: edge == .bottom, bounds: update.last.uncovered.bounds).target)
        return true
    }

    private func keepThroughResize(_ anchor: ProportionalAnchor) {
        keepStill(update.restoredTarget ?? resizeRules.target(for: anchor))
        placer.bringOutFromBeneathHeader(anchor.slot)
    }

    /// Keeps the user's place through a resize. Returns false if none of the entries that were visible is left.
    private func keepProportionsOfLastScreen(_ context: Context) -> Bool {
        let last = update.last
        var anchor: ProportionalAnchor?
        if last.wasAtEdge, update.editedRows ? update.followed || update.staysAtEdge : follows {
            placer.show(.end(edge))
            // The list stays at its edge because it follows new rows. Its place is saved all the same, since rotating
            // back must return to this screen even if the app has turned following off by then.
            anchor = geometry.screen().spans.first.map { ProportionalAnchor($0, visibleHeight: geometry.visibleHeight) }
        } else {
            anchor = resizeRules.anchor(oldViewport: context.oldViewport, editedRows: update.editedRows)
            guard let anchor else { return false }
            keepThroughResize(anchor)
        }
        if case .free = state, let anchor { state = .resized(anchor) }
        return true
    }

    // MARK: Saved positions

    /// Puts the screen where a saved position says, if the transaction has one that applies. Returns whether it did.
    private func applyRestoration(_ context: Context) -> Bool {
        guard let restoration = context.restoration else { return false }
        if restoration.attempt != .first {
            let isUndisturbed = !update.editedRows || editsLeaveScreenAlone(context)
            let repeats = restoration.attempt == .again && update.editedRows && isUndisturbed
            if !repeats, !isUndisturbed || context.isResize { update.restoration = .overruled }
            guard repeats else { return false }
        } else if rows.anchorCount > 0 {
            update.jumped = true
        }
        update.restoration = .applied
        let (screen, isSameSize) = restoration.position.screen(in: context.viewport, edge: edge)
        layout.invalidate()
        if isSameSize, let target = layout.restore(restoration.position, screen: screen) {
            placer.place(target)
        } else if let span = screen.spans.first(where: { rows.anchors($0.slot) }) {
            placer.place(resizeRules.target(for: ProportionalAnchor(span, visibleHeight: screen.bounds.count)))
        } else {
            placer.show(.end(edge))
        }
        return true
    }

    /// Whether the edits have removed and moved no visible item, and nothing else decides where the screen goes: no
    /// request to keep a row still, no following of new rows at the edge, and no row in which the user is typing.
    private func editsLeaveScreenAlone(_ context: Context) -> Bool {
        update.kept == nil && !(update.followed && update.last.wasAtEdge) && context.typedIn == nil
            && update.last.whole.spans.allSatisfy { !rows.isItem($0.slot) || rows.stays($0.slot) }
    }

    private func keepStill(_ target: AnchorTarget) {
        update.anchor = target.slot
        placer.place(target)
    }
}
