/// Where the reader is, and why. Every change of `state` is in this file.
///
/// Requests only change the state. The screen moves once for each transaction, in `resolve`.
@MainActor
final class Position {
    enum State {
        /// Nothing is remembered. A change is judged by the screen that the reader last saw.
        case anchored
        /// The app has scrolled to a row, and the reader has not scrolled since.
        case pinned(Pin)
        /// The size has changed, and changing it back must restore the screen.
        case sharing(Share)
        /// The app has asked for a place, which the next transaction goes to.
        case sent(Destination<Slot>, isAnimated: Bool)
        case animating(AnimatedScroll)
        /// A saved position waits for rows, and the list stays at its edge.
        case restoring(ListPosition<AnyHashable>)
        /// It was put back among rows that stop short of its screen, so it is put back again as pages come.
        case restoredInPart(ListPosition<AnyHashable>)
        /// None of its rows was among those that came. A loader may still find them.
        case restoreMissed(ListPosition<AnyHashable>)
        /// The page that this place is on is being loaded.
        case awaitingPage(Goal)
    }

    enum Goal {
        case destination(Destination<AnyHashable>)
        case saved(ListPosition<AnyHashable>)
    }

    /// What the open transaction has been told, and what has come of it.
    @MainActor
    struct Update {
        var last: LastScreen = LastScreen()
        var editedRows: Bool = false
        /// Following was on for every edit.
        var followed: Bool = true
        var staysAtEdge: Bool = false
        var kept: Slot?
        /// The entry that was kept still.
        var anchor: Slot?
        /// In columns: where the screen is, now that its tiles have their places again.
        var restacked: Aim?
        /// The list is sent only to bring a row into view, which is no reason to pack it.
        var keepsLanes: Bool = false
        var repacks: Bool = false
        /// The host should end any motion of its own.
        var jumped: Bool = false
    }

    /// What the rest of the engine knows at the end of a transaction.
    struct Circumstances {
        var oldViewport: Viewport?
        var insetsWereSet: Bool
        var hasNewLanes: Bool
        /// How far the reader scrolled towards the bottom, if they touched the list at all.
        var travel: Int?
        var time: Double
        var roomRow: Slot?
        var typedIn: () -> Slot?
        var slotOfID: (AnyHashable) -> Slot?

        func isResize(to viewport: Viewport) -> Bool {
            oldViewport?.metrics != viewport.metrics || oldViewport?.height != viewport.height || hasNewLanes
        }
    }

    private(set) var state: State = .anchored
    private(set) var update: Update = Update()
    private(set) var follows: Bool = false
    private(set) var isHeadingAway: Bool = true
    /// Where the reader was before the rows were filtered, until they or the app go elsewhere.
    private(set) var wayBack: ListPosition<AnyHashable>?
    /// In points.
    var edgeTolerance: Double = 0

    private let geometry: Geometry
    /// How the screen was last placed, before any clamping. When a live view corrects a height, nothing has changed for
    /// the reader, so the same aim is taken again.
    private var lastAim: Aim?

    init(geometry: Geometry) {
        self.geometry = geometry
    }

    var restsAtEdge: Bool {
        Double(geometry.offset) <= edgeTolerance * (geometry.viewport?.grid ?? 1) || geometry.offset == 0
    }
    var isAnimating: Bool { if case .animating = state { true } else { false } }
    var goal: Goal? { if case .awaitingPage(let goal) = state { goal } else { nil } }

    private var pin: Pin? { if case .pinned(let pin) = state { pin } else { nil } }
    private var rows: RowTable { geometry.rows }
    private var edge: ListEdge { geometry.edge }

    // MARK: Requests

    func send(to destination: Destination<Slot>, isAnimated: Bool, keepsLanes: Bool) {
        (state, wayBack, update.keepsLanes) = (.sent(destination, isAnimated: isAnimated), nil, keepsLanes)
    }

    func repack() {
        noteCall(editsRows: false)
        update.repacks = true
    }

    /// For a filter. The few results of a search would look lost in their old lanes, and a muted tile is just a removal.
    func repackIfMostTilesLeft() {
        let seen = update.last.whole.spans.filter { rows.isItem($0.slot) }
        guard update.last.tiles != nil, 2 * seen.count(where: { rows.stays($0.slot) }) < seen.count else { return }
        update.repacks = true
    }

    func restore(_ saved: ListPosition<AnyHashable>) {
        (state, wayBack) = (.restoring(saved), nil)
        update.jumped = true
    }

    func awaitPage(for goal: Goal) {
        (state, wayBack) = (.awaitingPage(goal), nil)
        // A fling that coasted on would count as the reader changing their mind.
        update.jumped = true
    }

    /// Remembers the screen that the reader last saw. A position with no rows means the edge.
    func noteWayBack(id: (Slot) -> AnyHashable?) {
        switch state {
        case .restoring(let saved), .awaitingPage(.saved(let saved)): wayBack = saved
        case .sent, .animating, .awaitingPage: wayBack = nil
        default:
            wayBack = geometry.viewport.map {
                follows && update.last.wasAtEdge
                    ? ListPosition()
                    : ListPosition(
                        of: update.last.whole, tiles: update.last.tiles?.tiles ?? [], edge: edge, in: $0, id: id)
            }
        }
    }

    func giveUpGoal() {
        switch state {
        case .awaitingPage, .restoreMissed: state = .anchored
        default: break
        }
    }

    func setFollows(_ isOn: Bool, roomRow: Slot?) {
        follows = isOn
        if let pin, update.last.wasAtEdge, resumesFollowing(pin, roomRow: roomRow) { state = .anchored }
    }

    /// An entry that the reader cannot see is not kept, and does not cancel one that they can.
    func keep(_ slot: Slot) {
        if update.last.readable.span(of: slot) != nil || update.last.stuckHeader?.slot == slot { update.kept = slot }
    }

    /// Like a bar, a margin that changes at the edge leaves a list that rests there resting there.
    func marginAtEdgeWillChange() {
        if pin == nil { update.staysAtEdge = true }
    }

    /// For rows that a filter reveals. They are no arrivals, so they must not take the reader from a result they chose.
    func preferPinToFollowing() {
        if pin != nil { update.followed = false }
    }

    /// The app has called a verb. If that `editsRows`, the anchoring rules apply.
    func noteCall(editsRows: Bool) {
        if case .sharing = state { state = .anchored }
        if let pin { state = .pinned(Pin(slot: pin.slot, alignment: pin.alignment)) }
        guard editsRows else { return }
        update.editedRows = true
        if !follows { update.followed = false }
    }

    /// For a change that is out of sight and not the app's doing, which must not spoil rotating there and back.
    func keepingShare(through change: () -> Void) {
        let before = state
        change()
        switch before {
        case .sharing, .pinned: state = before
        default: break
        }
    }

    func readerTouched() {
        if isAnimating { state = .anchored }
    }

    func readerMovedRow() {
        noteCall(editsRows: false)
        lastAim = nil
        if pin != nil { state = .anchored }
    }

    /// It is also called for scrolling that no transaction carries out, while the host can take no change.
    func readerScrolled(by travel: Int) {
        if travel != 0 { (lastAim, wayBack) = (nil, nil) }
        if goal == nil { state = .anchored }
        if travel != 0 { isHeadingAway = (travel > 0) == (edge == .top) }
    }

    // MARK: Transactions

    func begin() {
        update = Update(last: LastScreen(geometry, wasAtEdge: restsAtEdge))
    }

    /// In columns, comes before anything is laid out: gives the visible tiles their places again, if they have lost them.
    func restack(in viewport: Viewport, _ circumstances: Circumstances) {
        guard let columns = geometry.columns else { return }
        dropWhatHasEnded()
        var old = update.last.tiles
        if circumstances.isResize(to: viewport) {
            if case .sharing(let share) = state { old = share.tiles }
            old = pin?.tiles ?? old
        } else if !columns.packer.patch.isEmpty {
            return
        }
        guard let old, old.hasLanes(of: geometry) else { return }
        let rules = update.editedRows ? rules(circumstances) : nil
        // The few points by which a list may rest short of its edge cut no tile off.
        let isFollowing = rules?.staysAtEdge == true && update.last.wasAtEdge
        let bounds = isFollowing ? -viewport.height..<old.bounds.upperBound : old.bounds
        let aim = Restacker(old.tiles, seenWithin: bounds, in: geometry) {
            rows.stays($0) || ($0 == update.kept && rows.isListed($0))
        }?.restack(holding: rules?.namedAnchor)
        // At another width or text size the tiles keep their lanes, and the reader's place is kept as in a list.
        if old.metrics == viewport.metrics { update.restacked = aim }
    }

    /// Applies the screen contract to all that has happened since `begin`.
    func resolve(in viewport: Viewport, _ circumstances: Circumstances) {
        dropWhatHasEnded()
        findPlace(in: viewport, circumstances)
        if update.repacks { geometry.packing.repack(restsAtEdge: restsAtEdge).map(place) }
        // After the changes, since those are judged by the screen that was last drawn.
        if let travel = circumstances.travel {
            // From where the anchor should be: an end that stopped it need not, now that the reader has moved on.
            let start = update.anchor == nil ? nil : lastAim
            readerScrolled(by: travel)
            carryOutScroll(by: edge == .top ? travel : -travel, from: start)
        }
        if case .animating(var scroll) = state {
            let hasLanded = scroll.advance(in: geometry, to: circumstances.time)
            lastAim = hasLanded ? geometry.aim(at: scroll.destination) : nil
            if hasLanded { land(at: scroll.destination, circumstances) } else { state = .animating(scroll) }
        }
        if let pin, readableScreen.span(of: pin.slot) == nil { state = .anchored }
    }

    /// Ends a state that rests on an entry which has gone. It is needed even while there is no viewport.
    func dropWhatHasEnded() {
        let hasEnded =
            switch state {
            case .pinned(let pin): !rows.stays(pin.slot) || givesWayToArrivals(pin)
            case .sharing(let share): !rows.isListed(share.slot)
            case .sent(let destination, _): destination.renamed { rows.isListed($0) ? $0 : nil } == nil
            case .animating(let scroll): scroll.destination.renamed { rows.isListed($0) ? $0 : nil } == nil
            default: false
            }
        if hasEnded { state = .anchored }
    }

    /// A following list that rests at its edge shows a new row there, whatever is pinned behind it.
    private func givesWayToArrivals(_ pin: Pin) -> Bool {
        guard update.editedRows, update.followed, update.last.wasAtEdge else { return false }
        return sequence(first: pin.slot) { self.rows.index.neighbour(of: $0, below: self.edge == .bottom) }
            .contains { rows.isNew($0) && rows.role(of: $0) == nil }
    }

    private func findPlace(in viewport: Viewport, _ circumstances: Circumstances) {
        let old = circumstances.oldViewport
        let isResized = circumstances.isResize(to: viewport)
        let hasNewInsets =
            circumstances.insetsWereSet || old?.topInset != viewport.topInset || old?.reading != viewport.reading
        // What the app has asked to keep still outranks a new size in the same frame.
        let keepsShare = isResized && !(update.editedRows && update.kept != nil)
        switch state {
        case .sent(let destination, let isAnimated):
            update.jumped = true
            let packs = !update.keepsLanes && geometry.packing.isFree(onWayTo: destination, from: update.last.whole)
            return go(to: destination, isAnimated: isAnimated && !isResized, packs: packs, circumstances)
        case .restoring(let saved):
            if rows.anchorCount > 0 { update.jumped = true }
            return putBack(saved, in: viewport, circumstances)
        case .restoredInPart(let saved) where update.editedRows && leavesScreenAlone(circumstances):
            return putBack(saved, in: viewport, circumstances)
        case .restoredInPart where update.editedRows || isResized: state = .anchored
        case .pinned(var pin) where isResized || hasNewInsets:
            go(to: .row(pin.slot, at: pin.alignment), isAnimated: false, packs: false, circumstances)
            if isResized, !update.editedRows { pin.tiles = pin.tiles ?? update.last.tiles }
            if self.pin != nil { state = .pinned(pin) }
            return
        case .sharing(let share) where isResized:
            return keepStill(update.restacked ?? aim(keeping: share))
        default: break
        }
        if isResized || hasNewInsets { noteCall(editsRows: false) }
        if keepsShare, keepShareOfLastScreen() { return }
        let isCorrection = geometry.measurer.hasCorrections
        // In a top list the rows keep their place on the glass, so they move within the reading area.
        let keepsGlass = !isResized && edge == .top && !update.last.wasAtEdge
        let shift = keepsGlass ? (old?.topInset ?? 0) - viewport.topInset : 0
        if isCorrection, !update.editedRows, !hasNewInsets, let lastAim {
            keepStill(lastAim)
        } else if update.editedRows || isCorrection {
            let rules = rules(circumstances)
            carryOut(rules.verdict, shift: shift)
            // The reader has moved on to another row, which the keyboard must not move for the sake of the old pin.
            if let pin, let typedIn = rules.typedIn, update.anchor == typedIn, pin.slot != typedIn { state = .anchored }
        } else if let first = update.last.landmarks.first {
            if hasNewInsets { lastAim = nil }
            geometry.place((update.restacked ?? Aim(first)).moved(by: shift))
        } else {
            show(.end(edge))
        }
    }

    /// Whether the changes have taken no item off the screen, and ask for no place of their own.
    private func leavesScreenAlone(_ circumstances: Circumstances) -> Bool {
        update.kept == nil && !(update.followed && update.last.wasAtEdge) && circumstances.typedIn() == nil
            && update.last.whole.spans.allSatisfy { !rows.isItem($0.slot) || rows.stays($0.slot) }
    }

    private func rules(_ circumstances: Circumstances) -> AnchoringRules {
        AnchoringRules(
            rows: rows, edge: edge, last: update.last, kept: update.kept, typedIn: circumstances.typedIn(), pin: pin,
            staysAtEdge: update.followed || update.staysAtEdge, roomRow: circumstances.roomRow)
    }

    private func carryOut(_ verdict: AnchoringRules.Verdict, shift: Int) {
        switch verdict {
        case .edge:
            if geometry.columns != nil, geometry.packing.firstItem.map(rows.stays) != true { geometry.forgetPlaces() }
            show(.end(edge))
        case .keep(let anchor):
            let aim = update.restacked ?? anchor.aim
            keepStill(aim.moved(by: shift))
            bringOutFromBeneathHeader(aim.slot)
        case .resumeAfter(let survivor):
            let follower = rows.index.neighbour(of: survivor, below: edge == .top)
            let cover = edge == .top ? follower.map(geometry.stickyHeaders.cover) ?? 0 : 0
            guard geometry.columns != nil, let follower else { return place(Aim(survivor) { cover - $0 }) }
            place(update.restacked ?? Aim(follower) { _ in cover })
        }
    }

    /// A header that has come, or grown, may cover all of the entry that was kept still.
    private func bringOutFromBeneathHeader(_ slot: Slot) {
        guard let header = geometry.stickyHeaders.current, header != slot else { return }
        let span = geometry.span(of: geometry.frame(of: slot))
        geometry.measurer.commitHeight(of: header)
        geometry.keep(slot, at: span.near)
        if geometry.screen().span(of: slot) != nil, readableScreen.span(of: slot) == nil { show(.row(slot)) }
    }

    private func go(to destination: Destination<Slot>, isAnimated: Bool, packs: Bool, _ circumstances: Circumstances) {
        if isAnimated,
            let origin = update.last.whole.spans.first(where: { rows.stays($0.slot) && $0.slot != update.last.room }),
            let scroll = AnimatedScroll(
                from: origin, to: destination, packs: packs, in: geometry, at: circumstances.time)
        {
            (state, isHeadingAway) = (.animating(scroll), scroll.distance > 0)
            return
        }
        if packs { geometry.forgetPlaces() }
        show(destination)
        land(at: destination, circumstances)
    }

    private func land(at destination: Destination<Slot>, _ circumstances: Circumstances) {
        guard case .row(let slot, let alignment) = destination else {
            state = .anchored
            return
        }
        let pin = Pin(slot: slot, alignment: alignment)
        state = restsAtEdge && resumesFollowing(pin, roomRow: circumstances.roomRow) ? .anchored : .pinned(pin)
    }

    /// For a pin that leaves the list at its edge: whether it only says the same as following does.
    private func resumesFollowing(_ pin: Pin, roomRow: Slot?) -> Bool {
        follows && (pin.alignment == (edge == .top ? .top : .bottom) || pin.slot == roomRow)
    }

    /// Returns false if none of the entries that were visible is left to keep its share.
    private func keepShareOfLastScreen() -> Bool {
        let last = update.last
        var share: Share?
        if last.wasAtEdge, update.editedRows ? update.followed || update.staysAtEdge : follows {
            show(.end(edge))
            // Rotating back must return here too, even if the list follows no longer.
            share = geometry.screen().spans.first.map { Share($0, reading: geometry.reading) }
        } else {
            guard let span = last.landmarks.first(where: { standsForScreen($0.slot) }) else { return false }
            share = Share(span, reading: last.whole.bounds.count)
            // Slots that have gone will be used again, so a screen that has lost some cannot be kept.
            share?.tiles = update.editedRows ? nil : last.tiles
            if let share { keepStill(update.restacked ?? aim(keeping: share)) }
        }
        if case .anchored = state, let share { state = .sharing(share) }
        return true
    }

    /// A header or a status row does not if rows have come in behind it, since they would push the screen away.
    private func standsForScreen(_ slot: Slot) -> Bool {
        rows.stays(slot)
            && (rows.anchors(slot) || rows.index.neighbour(of: slot, below: edge == .top).map(rows.stays) != false)
    }

    private func aim(keeping share: Share) -> Aim {
        share.aim(reading: geometry.reading, staysInView: geometry.columns != nil || update.last.tiles != nil)
    }

    private func putBack(_ saved: ListPosition<AnyHashable>, in viewport: Viewport, _ circumstances: Circumstances) {
        let (screen, isSameSize) = saved.screen(in: viewport, edge: edge, slot: circumstances.slotOfID)
        geometry.forgetPlaces()
        let tiles = isSameSize ? saved.tiles(in: viewport, edge: edge, slot: circumstances.slotOfID) : []
        if let aim = Restacker(tiles, seenWithin: screen.bounds, in: geometry, staying: rows.isListed)?.restack(
            holding: nil)
        {
            place(aim)
        } else if isSameSize, saved.tiles.isEmpty, geometry.columns == nil,
            let anchor = screen.likeliestAnchor(edge: edge, where: rows.anchors)
        {
            place(anchor.aim)
        } else if let span = screen.spans.first(where: { rows.anchors($0.slot) }) {
            place(aim(keeping: Share(span, reading: screen.bounds.count)))
        } else {
            show(.end(edge))
        }
        guard rows.anchorCount > 0 else { return }
        let statuses = [Role.topStatus, .bottomStatus].compactMap(rows.slot)
        let lacksRows = !statuses.isEmpty && screen.spans.count < saved.rows.count
        let isShort = lacksRows || statuses.contains { geometry.screen().span(of: $0) != nil }
        state = screen.spans.isEmpty ? .restoreMissed(saved) : isShort ? .restoredInPart(saved) : .anchored
    }

    /// `distance` is positive away from the edge.
    private func carryOutScroll(by distance: Int, from start: Aim?) {
        guard distance != 0, let first = geometry.screen().spans.first else { return }
        let (reading, target) = (geometry.reading, geometry.offset + distance)
        // Only the next screen is sure to be measured, so a longer move that ends at an end means the true one.
        if distance < -reading, target <= 0 { return show(.end(edge)) }
        if distance > reading, target >= geometry.maxOffset { return show(.end(edge.opposite)) }
        if abs(distance) <= 3 * reading { return place((start ?? Aim(first)).moved(by: -distance)) }
        geometry.slide(toTopOffset: geometry.topOffset + (edge == .top ? distance : -distance))
        if let landing = geometry.screen().spans.first { place(aim(keeping: Share(landing, reading: reading))) }
    }

    private var readableScreen: Screen {
        geometry.stickyHeaders.uncovered(geometry.screen(), by: geometry.stickyHeaders.stuck)
    }

    private func show(_ destination: Destination<Slot>) {
        place(geometry.aim(at: destination))
    }

    private func keepStill(_ aim: Aim) {
        update.anchor = aim.slot
        place(aim)
    }

    private func place(_ aim: Aim?) {
        lastAim = aim
        geometry.place(aim)
    }
}
