/// Takes edits, scroll requests, options and the host's events, and turns them into transactions. It has no items or
/// views.
///
/// Edits and requests are made between `begin` and `end`. `end` applies the anchoring rules once, to the screen that
/// the user last saw, so updates that share a frame act as one. The engine's parts are private: read its state through
/// `order`, `committed`, `screenBeforeEdits` and `heights`.
@MainActor @usableFromInline
final class Engine {
    @usableFromInline let order: EntryOrder
    let committed: CommittedLayout
    let heights: EntryHeights

    /// How many screens of rows to measure at once in the direction of scrolling, for a host to which each update of
    /// heights is costly. With a value above 0, the engine also keeps one screen laid out beyond each side of the
    /// visible area.
    var screensPerBatch: Int = 0
    /// The time of the frame that is being made, in seconds.
    var time: Double = 0
    /// The viewport that the host has reported since the last transaction, if it has room for a row.
    private(set) var nextViewport: Viewport?

    private let rows: RowTable
    private let measurer: Measurer
    private let geometry: Geometry
    private let anchoring: ScrollAnchoring
    private let trailingSpacer: TrailingSpacer = TrailingSpacer()
    private let fillers: FillerSizer = FillerSizer()
    private let offsets: ScrollOffsetTracker = ScrollOffsetTracker()
    private var insetsWereSet: Bool = false
    private var measuresAllRows: Bool = false
    private var commitsHeightsMeasuredAhead: Bool = false
    private var oldFrames: [RowFrame] = []
    /// The entries of `oldFrames` that were placeholders.
    private var oldPlaceholders: [Slot] = []

    /// An empty engine. For each kind of row, `kinds` has an estimated height and whether the kind spans all columns.
    init(edge: ListEdge, kinds: [(estimate: Double, isFullWidth: Bool)]) {
        rows = RowTable(fullWidthKinds: kinds.map(\.isFullWidth))
        measurer = Measurer(rows: rows, guesses: kinds.map(\.estimate))
        geometry = Geometry(edge: edge, rows: rows, measurer: measurer)
        anchoring = ScrollAnchoring(geometry: geometry)
        order = EntryOrder(rows: rows)
        committed = CommittedLayout(
            geometry: geometry, anchoring: anchoring, offsets: offsets, trailingSpacer: trailingSpacer)
        heights = EntryHeights(geometry: geometry, anchoring: anchoring)
    }

    var edge: ListEdge { geometry.edge }
    var screenBeforeEdits: ScreenBeforeEdits { ScreenBeforeEdits(last: anchoring.update.last, geometry: geometry) }

    // MARK: Edits

    /// Allocates a slot for an entry that the next edit places. If `traits` is nil, call `setTraits` before that edit.
    @usableFromInline
    func allocateSlot(_ traits: Traits?) -> Slot { rows.allocate(traits) }

    /// Allocates `count` slots at once. They must be for items that the list may choose to keep still on screen. To
    /// learn the slots, ask `EntryOrder.upcomingSlot` beforehand.
    @usableFromInline
    func allocateSlots(_ count: Int, with traits: Traits) { rows.allocate(count, with: traits) }

    @usableFromInline
    func setTraits(_ traits: Traits, of slot: Slot) { rows.setTraits(traits, of: slot) }

    /// Names the section that a header starts, so that the section can have columns of its own.
    func setSectionID(_ id: AnyHashable, ofHeader slot: Slot) { rows.setSectionID(id, ofHeader: slot) }

    func perform(_ edit: Edit) {
        anchoring.noteCall(editsRows: !edit.isEmpty)
        for slot in edit.changed { measurer.forget(slot) }
        guard !edit.isEmpty else { return }
        geometry.layout.invalidate()
        rows.perform(edit, estimates: geometry.layout.estimatedExtents)
        geometry.layout.didPlace(edit.placed)
    }

    /// Gives a new filler the length that its items had, in place of an estimate.
    func setKnownLength(_ length: Int, ofFiller slot: Slot) { fillers.setKnownLength(length, of: slot) }

    /// Has an entry measured again. This counts as an edit, so the entry to keep still is chosen afresh.
    func remeasure(_ slot: Slot) {
        anchoring.noteCall(editsRows: true)
        measurer.forget(slot)
    }

    /// Runs `edits` without discarding the screen that was saved at the last resize, so that rotating back still
    /// restores that screen. Use it for edits that are out of sight and that the app did not ask for.
    func rememberingEarlierSize(through edits: () -> Void) { anchoring.rememberingEarlierSize(through: edits) }

    /// Adds the status row or spacer that has `role`, at the end of the list where that role belongs.
    @discardableResult
    func addEntry(_ role: Role, traits: Traits = Traits(kind: 0, anchors: false)) -> Slot {
        let slot = rows.allocate(traits)
        let index = rows.roles.count { $0.role < role } + (role.isAboveBody ? 0 : rows.bodyCount)
        var edit = Edit()
        edit.placed = [(index - rows.bodyStart, slot)]
        perform(edit)
        rows.assign(role, to: slot)
        return slot
    }

    func removeEntry(_ role: Role) {
        guard let slot = rows.slot(withRole: role) else { return }
        var edit = Edit()
        edit.removed = [slot]
        perform(edit)
        measurer.forget(slot)
    }

    /// Adds or resizes a margin, or with a nil `height` removes it.
    func setMargin(_ role: Role, height: Double?) {
        let height = height.map { $0 >= 0 ? min($0, Viewport.tallestRow) : 0 }
        guard height != rows.slot(withRole: role).flatMap(measurer.heightOfSpacer) else { return }
        if role.isAboveBody == (edge == .top) { anchoring.marginAtEdgeWillChange() }
        guard let height else { return removeEntry(role) }
        anchoring.noteCall(editsRows: true)
        geometry.layout.setHeight(height, ofSpacer: rows.slot(withRole: role) ?? addEntry(role))
    }

    /// Frees the slots of removed entries, once the host has applied the transaction that removed them.
    func release(_ dead: [Slot]) {
        measurer.release(dead)
        rows.release(dead)
    }

    // MARK: Requests

    /// Scrolls to `target` when the transaction ends, and discards the user's scrolling since the last transaction.
    ///
    /// - Parameter keepsPlaces: Whether the scroll only brings a row into view, so that columns must not be repacked.
    func scroll(to target: ScrollTarget, isAnimated: Bool = false, keepsPlaces: Bool = false) {
        anchoring.scroll(to: target, isAnimated: isAnimated, keepsPlaces: keepsPlaces)
        offsets.clearScrollDelta()
    }

    /// Cancels any pinned row or requested scroll, and has the host end a fling, because the list is about to go
    /// somewhere else.
    func stopScrolling(discardingUserScroll: Bool) {
        anchoring.stop()
        if discardingUserScroll { offsets.clearScrollDelta() }
    }

    /// Keeps a visible entry still through this transaction, in place of the anchor that the rules would choose.
    func keep(_ slot: Slot) { anchoring.keep(slot) }
    /// Names the new placeholder that goes on screen, if the last screen showed nothing but the filler that it came from.
    func setLanding(_ slot: Slot) { anchoring.setLanding(slot) }
    /// Notes a call by the app that changes no row. Like any call, it discards the screen that was saved at the last
    /// resize, so that rotating back no longer restores that screen.
    func noteCall() { anchoring.noteCall(editsRows: false) }
    func repack() { anchoring.repack() }
    func measureAllRows() { measuresAllRows = true }
    func commitHeightsMeasuredAhead() { commitsHeightsMeasuredAhead = true }

    /// Says that this transaction's edits come from a filter, so the rows that they add are no arrivals to be followed.
    func filterDidChange() { anchoring.filterDidChange() }
    /// Keeps a list that rests at its edge there through this transaction, as if it followed.
    func stayAtEdge() { anchoring.stayAtEdge() }
    /// Packs the grid that starts with an entry, which `CommittedLayout.gap` has named.
    func closeGap(before slot: Slot) { anchoring.closeGap(before: slot) }

    // MARK: Questions that may lay out entries near the screen, and that move nothing on it

    func frame(of slot: Slot, mayLayOut: Bool) -> FoundFrame {
        FrameFinder(geometry: geometry, mayLayOut: mayLayOut).frame(of: slot)
    }

    /// The entries that reach into a range of the viewport's coordinates.
    func frames(in range: Range<Int>, mayLayOut: Bool) -> [FoundFrame] {
        FrameFinder(geometry: geometry, mayLayOut: mayLayOut).frames(in: range)
    }

    /// Whether such a question has replaced estimates, which the host must be given in a transaction.
    var hasUncommittedHeights: Bool { !rows.journal.touched.isEmpty }

    // MARK: Options

    /// The row that must be able to scroll to the top. The `TrailingSpacer` adds empty space after the last row for it.
    var roomRow: Slot? {
        get { trailingSpacer.row }
        set { trailingSpacer.row = newValue }
    }

    func setKeepsShortContentAtTop(_ isOn: Bool) { trailingSpacer.keepsShortContentAtTop = isOn && edge == .bottom }
    func setEdgeTolerance(_ points: Double) { anchoring.edgeTolerance = points }
    /// Says that the app adds pages at the far end by itself, which the list must not scroll past.
    func setExpectsPages(_ isOn: Bool) { anchoring.expectsPages = isOn }
    func setSticksHeaders(_ isOn: Bool) { geometry.sticksHeaders = isOn }
    func setSupportsColumns(_ isOn: Bool) { geometry.layouts.supportsColumns = isOn }

    func setFollows(_ isOn: Bool) {
        if isOn != anchoring.follows { anchoring.setFollows(isOn, roomRow: roomRow) }
    }

    /// Sets the columns of one section, or with a nil `section` those of the list. `headers` are the section's present ones.
    func setColumns(_ columns: Columns?, forSection section: AnyHashable?, headers: Set<Slot>) {
        geometry.layouts.set(columns, forSection: section, headers: headers)
    }

    /// Returns the faults in the app's `Columns` that have not been reported yet, as text for diagnostics.
    func takeLayoutFaults() -> [String] { geometry.layouts.takeNewFaults() }

    // MARK: The host's events

    /// Stores the viewport for the next transaction. If `settingInsets`, its insets count as changed even if their
    /// values are the same, so the list repeats its scroll to a row that the app has scrolled to.
    func hostResized(to viewport: Viewport?, settingInsets: Bool) {
        nextViewport = viewport
        if settingInsets { insetsWereSet = true }
    }

    func hostScrolled(to offset: Int, includingInsets: Bool = false) {
        offsets.hostMoved(to: offset, engineOffset: geometry.topOffset, range: geometry.topOffsetRange)
        if includingInsets { offsets.scrollIncludesInsets = true }
    }

    func hostTookOffset() { offsets.settle(at: geometry.topOffset) }
    /// The item that an arrow key moves to from `slot`. The search may measure entries, but moves nothing visible.
    func item(beside slot: Slot, _ direction: Direction) -> Slot? { geometry.item(beside: slot, direction) }
    func userTouched() { anchoring.userTouched() }
    func userTapped(_ slot: Slot, at time: Double) { anchoring.userTapped(slot, at: time) }
    func userGrabbedThumb(_ isGrabbed: Bool) { offsets.setThumbGrabbed(isGrabbed) }

    /// Records a move that the host has made already, as in a drag. If `other` is nil, the entry goes to the top.
    func userMoved(_ slot: Slot, after other: Slot?) {
        guard rows.isListed(slot) else { return }
        let gap = other.map { rows.bodyIndex(of: $0) + 1 } ?? 0
        let index = rows.bodyIndex(of: slot) < gap ? gap - 1 : gap
        if index != rows.bodyIndex(of: slot) {
            geometry.keepPlaces {
                rows.adoptMove(of: slot, to: rows.bodyStart + min(max(index, 0), rows.bodyCount - 1))
            }
        }
        anchoring.userMovedRow()
    }

    /// Applies the user's scrolling outside a transaction, for when the host cannot apply one. A plain list
    /// moves by the heights that the host already has.
    func acceptScrolling() {
        guard offsets.userScrolled else { return }
        anchoring.userScrolled(by: offsets.scrollDelta)
        geometry.slide(toTopOffset: geometry.topOffset + offsets.scrollDelta)
        placeThumb(scrollDelta: offsets.scrollDelta, isFree: false)
        offsets.clearScrollDelta()
    }

    /// Puts the screen at an offset from the top, whichever entries are there. If `repacking`, those entries are laid
    /// out afresh.
    func setOffset(_ offset: Int, repacking: Bool) {
        if repacking { geometry.layout.invalidate() }
        geometry.slide(toTopOffset: offset)
        geometry.scroll(by: 0)
        geometry.layout.transactionDidEnd()
        placeThumb(scrollDelta: 0, isFree: true)
    }

    // MARK: Transactions

    func begin(animating: Bool) {
        anchoring.begin(at: time)
        measurer.transactionWillBegin()
        oldFrames = []
        oldPlaceholders = []
        measuresAllRows = false
        commitsHeightsMeasuredAhead = false
        guard animating, let first = anchoring.update.last.whole.spans.first else { return }
        overscan.layOut(around: first, always: true, screensAhead: 0)
        oldFrames = geometry.frames(margin: geometry.visibleHeight)
        oldPlaceholders = oldFrames.map(\.slot).filter(rows.isPlaceholder)
    }

    /// Chooses the anchor, lays the screen out around it, and returns all that the host must do.
    ///
    /// - Parameter typedIn: The entry in which the user is typing. Finding that entry costs time, so the argument is
    ///   evaluated only after a change.
    func end(restoring restoration: Restoration?, typedIn: @autoclosure () -> Slot?) -> Transaction {
        let (old, wasAnimating) = (geometry.viewport, anchoring.isAnimating)
        let layoutChange = (nextViewport ?? old).flatMap(geometry.use)
        let isOtherLayout = layoutChange != nil
        // Other columns for a section out of sight are no change of size for the screen.
        let hasNewLayout = isOtherLayout && anchoring.update.last.snapshot.map(geometry.layout.canRestore) != true
        updateTrailingSpacerEntry()
        anchoring.dropOutdatedState()
        anchoring.noteChangedRows(at: time)
        if let slots = measurer.outdatedSlots {
            geometry.layout.heightsMayHaveChanged(of: slots)
        } else {
            geometry.layout.invalidate()
        }
        if !rows.fillers.isEmpty, geometry.viewport != nil {
            fillers.sizeNewFillers(
                in: geometry.layout, after: old?.metrics == geometry.viewport?.metrics ? layoutChange : .whole)
        }
        var transaction = Transaction()
        transaction.scrollDelta = offsets.scrollDelta
        if let viewport = geometry.viewport {
            let context = ScrollAnchoring.Context(
                viewport: viewport, oldViewport: old, insetsWereSet: insetsWereSet, hasNewLayout: hasNewLayout,
                scrollDelta: committed.pendingScrollDelta, time: time, roomRow: roomRow,
                typedIn: anchoring.update.editedRows || measurer.hasCorrections ? typedIn() : nil,
                restoration: restoration, scrollIncludesInsets: offsets.scrollIncludesInsets)
            anchoring.restoreLayout(context)
            trailingSpacer.fit(in: geometry)
            anchoring.resolve(context)
            refitTrailingSpacer()
            layOutOverscan(isFirstLayout: old == nil, hasNewLayout: hasNewLayout)
            geometry.layout.transactionDidEnd()
            transaction.userScrolled = context.scrollDelta != nil
        }
        nextViewport = nil
        insetsWereSet = false
        offsets.clearScrollDelta()
        measurer.transactionDidEnd()

        let (update, viewport) = (anchoring.update, geometry.viewport)
        transaction.rows = rows.closeJournal()
        transaction.anchor = update.anchor
        transaction.jumped = update.jumped
        transaction.restoration = update.restoration
        transaction.didArrive = update.didArrive
        transaction.breaksContinuity =
            update.jumped || wasAnimating || old?.metrics != viewport?.metrics || (hasNewLayout && oldFrames.isEmpty)
        if update.editedRows || update.rearranges || hasNewLayout, !transaction.breaksContinuity, old == viewport {
            transaction.oldFrames = oldFrames
            transaction.filledSlots = Set(oldPlaceholders.filter { rows.isItem($0) && !rows.isPlaceholder($0) })
        }
        let isChanged =
            transaction.rows.changesOrder || update.rearranges || isOtherLayout || transaction.breaksContinuity
            || old != viewport
        placeThumb(scrollDelta: transaction.scrollDelta, isFree: isChanged)
        Invariants(geometry: geometry, anchoring: anchoring).check(isScreenExact: true)
        return transaction
    }

    /// Ends a transaction without moving the scroll offset, for when the host cannot set its own. The transaction must
    /// have no edits. Only the visible rows are measured, from the first one down, so that nothing above them shifts.
    func endInPlace() -> Transaction {
        geometry.layOutVisibleRowsInPlace()
        placeThumb(scrollDelta: 0, isFree: true)
        var transaction = Transaction()
        transaction.rows = rows.closeJournal()
        Invariants(geometry: geometry, anchoring: anchoring).check(isScreenExact: false)
        return transaction
    }

    private var overscan: Overscan { Overscan(geometry: geometry, isHeadingAway: anchoring.isHeadingAway) }

    private func updateTrailingSpacerEntry() {
        if let row = roomRow, !rows.isListed(row) { roomRow = nil }
        if !trailingSpacer.isWanted(in: rows) {
            removeEntry(.room)
        } else if rows.slot(withRole: .room) == nil {
            geometry.layout.setHeight(0, ofSpacer: addEntry(.room))
        }
    }

    /// Fits the room again after the tiles may have been packed afresh, which changes the length that it must make up.
    private func refitTrailingSpacer() {
        guard roomRow != nil, anchoring.update.jumped || anchoring.update.rearranges else { return }
        anchoring.placingAgain { trailingSpacer.fit(in: geometry) }
    }

    /// Lays out what the next frames will need beyond the visible area, and moves nothing inside it.
    private func layOutOverscan(isFirstLayout: Bool, hasNewLayout: Bool) {
        let spans = geometry.screen().spans
        guard let first = spans.first else { return }
        // In an animation rows slide in from either side, so both sides need their real heights.
        let isAnimated =
            !oldFrames.isEmpty && (anchoring.update.editedRows || anchoring.update.rearranges || hasNewLayout)
        let always = screensPerBatch > 0 || isAnimated
        let screensAhead = offsets.scrollDelta == 0 ? 0 : screensPerBatch
        overscan.layOut(around: first, always: always, screensAhead: screensAhead)
        if measuresAllRows {
            geometry.measureAll(from: first.slot)
        } else {
            geometry.layout.refineExtents(isFirstLayout: isFirstLayout)
        }
        if !rows.fillers.isEmpty { fillers.refine(in: geometry.layout, visible: spans) }
        if commitsHeightsMeasuredAhead {
            for slot in measurer.takeSlotsMeasuredAhead() where geometry.layout.knownHeight(of: slot) != nil {
                geometry.layout.commitHeight(of: slot)
            }
        }
        geometry.keep(first.slot, at: first.near)
        if let header = geometry.stickyHeaders.current { geometry.layout.commitHeight(of: header) }
        // The steps above replaced some estimated heights. The content may now end within a screen of the visible area,
        // and then the entries up to that end need their real heights too.
        overscan.layOut(around: first, always: always, screensAhead: screensAhead)
    }

    private func placeThumb(scrollDelta: Int, isFree: Bool) {
        offsets.placeThumb(
            engineOffset: geometry.topOffset, range: geometry.topOffsetRange, scrollDelta: scrollDelta,
            isHeadingDown: anchoring.isHeadingAway == (edge == .top), isFree: isFree)
    }
}
