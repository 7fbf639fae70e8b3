import SteadyList

/// Adds up the movement that the screen contract does not allow, sideways too.
///
/// Tell the meter what the user and the app ask for, then give it each drawn frame. It shares no code with the engine
/// and takes no answer from it, so it can judge any list.
public struct MovementMeter<ID: Hashable> {
    private typealias Frame = EdgeRelativeFrame<ID>

    /// The scrolls and changes that the user and the app have requested since the last recorded frame.
    private struct Requests {
        var scroll: Double?
        var changed: Bool = false
        var isRefresh: Bool = false
        var displaced: Set<ID> = []
        var keep: ID?
        var destination: Destination<ID>?
        var updated: Set<ID> = []
        /// Whether the rows were laid out afresh at the same list size: the text size or the columns changed, or the
        /// app called `repack()`.
        var reshaped: Bool = false
        var duration: Double = 0
    }

    /// The total movement that the contract does not allow, in points over all frames.
    public private(set) var unwantedMovement: Double = 0
    /// The number of frames recorded, leaving out those with no room for a row.
    public private(set) var frameCount: Int = 0
    /// The number of frames in which the contract let every visible row leave, so that there was nothing to compare.
    public private(set) var unjudgedFrameCount: Int = 0
    /// Descriptions of what moved, for the first hundred frames with unwanted movement.
    public private(set) var faults: [String] = []

    /// Whether the list follows new rows at its edge. Keep this equal to the list's own `follows`.
    public var follows: Bool = false {
        didSet { if let last, !oldValue { dropScrollTargetIfFollowing(in: last) } }
    }
    /// How far from its edge the list still counts as resting there. Keep this equal to the list's own `edgeTolerance`.
    public var edgeTolerance: Double = 4
    /// Returns whether a row may be the anchor. Return false for the rows that never anchor.
    public var mayAnchor: (ID) -> Bool = { _ in true }
    /// The row in which the user is typing, if any.
    public var typingID: ID?

    private let edge: ListEdge
    private var last: Frame?
    private var pending: Requests = Requests()
    /// The row that the app last scrolled to, for as long as the list must keep it at that alignment through changes
    /// and resizes. It is cleared when, for example, the user scrolls or the row leaves the screen.
    private var scrollTarget: (id: ID, alignment: RowAlignment)?
    private var cover: Double = 0
    private var tap: (id: ID, time: Double)?
    private var resizes: ResizeChecker<ID> = ResizeChecker()
    private var gaps: GapChecker<ID> = GapChecker()
    private var animation: AnimationChecker<ID>?
    private var animatedScrollDestination: Destination<ID>?

    /// A meter for a list with this edge.
    public init(edge: ListEdge = .top) {
        self.edge = edge
    }

    /// Notes that the user scrolled. A positive distance shows later rows.
    public mutating func noteScroll(by points: Double) {
        pending.scroll = (pending.scroll ?? 0) + (edge == .top ? points : -points)
        if points != 0 { tap = nil }
    }

    /// Notes that the app changed its rows. `displaced` are the rows that it removed or moved.
    ///
    /// For the `seconds` of an animation, the anchor must stay still, and each other row may move in one direction
    /// only.
    public mutating func noteChange(
        displacing displaced: Set<ID> = [], keeping keep: ID? = nil, animatedFor seconds: Double = 0
    ) {
        pending.duration = max(pending.duration, seconds)
        pending.changed = true
        pending.displaced.formUnion(displaced)
        pending.keep = keep ?? pending.keep
    }

    /// Notes that the user tapped a row that was not changing. If its height changes within a second, its top must hold.
    public mutating func noteTap(on id: ID) {
        tap = (id, last?.frame.time ?? 0)
    }

    /// Notes that this frame's change comes from a refresh, which leaves a list at its edge if it rests there.
    public mutating func noteRefresh() {
        pending.isRefresh = true
    }

    /// Names the rows that a change gave new content.
    ///
    /// This matters for a tile that the user scrolls away in the same frame, since no frame shows the tile's new
    /// height.
    public mutating func noteNewContent(of ids: Set<ID>) {
        pending.updated.formUnion(ids)
    }

    /// Notes that the app scrolled the list to `destination`.
    ///
    /// A row that goes to the top lands below a sticky header that is `cover` tall. The meter knows no sections, so a
    /// jump to one is not judged. To have it judged, name the section's header as a row.
    public mutating func noteJump(
        to destination: Destination<ID>, below cover: Double = 0, animatedFor seconds: Double = 0
    ) {
        self.cover = cover
        pending.duration = seconds
        pending.destination = destination
        pending.scroll = nil
    }

    /// Notes that the user chose another text size. A new width, height or inset needs no call, because the frame shows
    /// it.
    public mutating func noteTextSizeChange() {
        pending.reshaped = true
    }

    /// Notes that the app gave the list or a section other columns.
    public mutating func noteNewColumns() {
        pending.reshaped = true
    }

    /// Notes that the app called `repack()`.
    public mutating func noteRepack() {
        pending.reshaped = true
        resizes.endSeries()
    }

    /// Judges a frame against the one before it.
    public mutating func record(_ frame: ListFrame<ID>) {
        let now = Frame(frame, edge: edge)
        guard now.visibleHeight > 0, frame.width > 0 else { return }
        frameCount += 1
        if let id = scrollTarget?.id, pending.displaced.contains(id) { scrollTarget = nil }
        if let before = last {
            if pending.changed, follows, restsAtEdge(before), hasNewRowBeforeScrollTarget(from: before, to: now) {
                scrollTarget = nil
            }
            if pending.isRefresh, restsAtEdge(before) { scrollTarget = nil }
            if pending.scroll != nil || pending.destination != nil { gaps.noteMotion(at: frame.time) }
            if pending.changed, let id = tappedID(at: frame.time), id != scrollTarget?.id,
                case .row(id, _, _) = expectedAnchor(from: before, to: now)
            {
                scrollTarget = nil
            }
            if let (distance, what) = check(from: before, to: now) {
                if distance > Frame.tolerance, pending.changed || !gaps.excusesMovement(from: before, at: frame.time) {
                    unwantedMovement += distance
                    if faults.count < 100 { faults.append("frame \(frameCount): \(what) is \(distance) out of place") }
                }
            } else {
                unjudgedFrameCount += 1
            }
        }
        if pending.changed, pending.keep == nil, let typingID, typingID != scrollTarget?.id,
            !pending.displaced.contains(typingID),
            pending.destination == nil, last?.uncovered.contains(where: { $0.id == typingID }) == true
        {
            scrollTarget = nil
        }
        if pending.scroll != nil || !now.uncovered.contains(where: { $0.id == scrollTarget?.id }) { scrollTarget = nil }
        if pending.scroll != nil { resizes.endSeries() }
        pending = Requests()
        last = now
    }

    private func places(in now: Frame) -> PlaceChecker<ID> {
        PlaceChecker(now: now, edge: edge, scroll: pending.scroll ?? 0)
    }

    /// Stops expecting the row that the app scrolled to (`scrollTarget`) to stay put, if the list should follow new
    /// rows instead. That is so when the row was aligned to the list's edge, the list rests there, and `follows` is on.
    ///
    /// This runs only when a jump lands or `follows` turns on. If a change of rows merely happens to bring the list to
    /// its edge, the row must still stay put.
    private mutating func dropScrollTargetIfFollowing(in view: Frame) {
        if follows, restsAtEdge(view), scrollTarget?.alignment == (edge == .top ? .top : .bottom) { scrollTarget = nil }
    }

    private func restsAtEdge(_ view: Frame) -> Bool {
        guard let near = view.edgeRow?.near else { return view.visible.isEmpty }
        // In masonry, a gap between the edge and every visible tile means that another tile lies just off screen, so
        // the list is not at its edge. A bottom-edge list whose top row is in view is exempt: its rows may be too few
        // to fill the screen and sit at the top, so that the gap below them is just empty space.
        let isBesideGap = view.frame.isMasonry && near > Frame.tolerance && (edge == .top || view.farRow == nil)
        return view.visible.isEmpty || near >= -edgeTolerance - Frame.tolerance && !isBesideGap
    }

    /// Whether a row was inserted between the list's edge and the row that the app last scrolled to. The list must have
    /// rested at its edge in `before`. Every row in that range was then visible, so any that `before` lacks is new.
    private func hasNewRowBeforeScrollTarget(from before: Frame, to now: Frame) -> Bool {
        guard let id = scrollTarget?.id else { return false }
        let nearer = now.order(from: edge).prefix { $0 != id }.filter { now[$0] != nil }
        let edgeID = edge == .top ? now.frame.ends.top : now.frame.ends.bottom
        return (nearer + [edgeID].compactMap(\.self)).contains { before[$0] == nil }
    }

    private mutating func check(from before: Frame, to now: Frame) -> Deviation? {
        let old = before.frame
        let new = now.frame
        let isResized = old.width != new.width || old.height != new.height || pending.reshaped
        if pending.changed || pending.destination != nil || (!isResized && old.insets != new.insets) {
            resizes.endSeries()
        }
        if pending.destination != nil || isResized {
            animation = nil
            animatedScrollDestination = nil
        }
        if pending.duration > 0, !isResized, old.insets == new.insets { startAnimation(from: before, to: now) }
        if animation != nil { return checkAnimation(from: before, to: now) }
        if case .row(let id, .nearest) = pending.destination { return afterReveal(of: id, from: before, to: now) }
        if let destination = pending.destination { return afterJump(to: destination, in: now) }
        if let scrollTarget, isResized || old.insets != new.insets {
            return afterJump(to: .row(scrollTarget.id, at: scrollTarget.alignment), in: now)
        }
        let wasAtEdge = restsAtEdge(before)
        if isResized {
            return resizes.check(
                from: before, by: places(in: now), followsEdge: wasAtEdge && follows, changed: pending.changed,
                reshaped: pending.reshaped, displaced: pending.displaced, mayAnchor: mayAnchor)
        }
        let shift = edge == .top && !wasAtEdge ? old.insets.top - new.insets.top : 0
        return pending.changed
            ? afterChange(from: before, to: now, shift: shift)
            : places(in: now).withoutChange(from: before, shift: shift)
    }

    private mutating func startAnimation(from before: Frame, to now: Frame) {
        let earlier = animation
        var checker = AnimationChecker<ID>(end: now.frame.time + pending.duration)
        checker.displaced = pending.displaced.union(earlier?.displaced ?? [])
        if let destination = pending.destination {
            checker.isAnimatedScroll = true
            animatedScrollDestination = destination
            scrollTarget = nil
        } else if let earlier {
            guard !earlier.isAnimatedScroll else { return }
            // This animation overlaps an earlier one, whose rows are still moving. So only the row that the earlier
            // animation holds in place can be required to stay still.
            checker.overlapsUntil = earlier.end
            checker.mustEndAtEdge = earlier.mustEndAtEdge
            checker.anchor = earlier.anchor.flatMap {
                pending.displaced.contains($0.id) || pending.keep ?? $0.id != $0.id ? nil : $0
            }
            if let (id, _) = checker.anchor, before[id]?.height != now[id]?.height { checker.anchor = nil }
        } else if before.hasColumns {
            let still = stillTiles(from: before, to: now)
            checker.anchor = still.first.map { ($0.id, $0.near) }
        } else {
            switch expectedAnchor(from: before, to: now) {
            case .edge: checker.mustEndAtEdge = true
            case .row(let id, _, let near): checker.anchor = now[id].map { (id, near($0.height)) }
            case .nothing: break
            }
        }
        animation = checker
    }

    private mutating func checkAnimation(from before: Frame, to now: Frame) -> Deviation? {
        guard var checker = animation else { return nil }
        if pending.scroll != nil { checker.mustEndAtEdge = false }
        let reversal = checker.step(from: before, to: now, scroll: pending.scroll ?? 0)
        // A scroll by the user ends an animated scroll where it is.
        animation = now.frame.time < checker.end && !(checker.isAnimatedScroll && pending.scroll != nil) ? checker : nil
        guard animation == nil else { return (reversal, "a row in an animation") }
        let landing = animatedScrollDestination.flatMap { pending.scroll == nil ? afterJump(to: $0, in: now) : nil }
        animatedScrollDestination = nil
        let deviations = [
            landing, checker.mustEndAtEdge ? places(in: now).edgeDeviation : nil,
            (max(reversal, checker.finish(in: now)), "a row in an animation"),
        ]
        return deviations.compactMap { $0 }.max { $0.distance < $1.distance }
    }

    /// Whether what must stay still is set by a specific rule, and is not simply picked from the visible rows. It is
    /// then the row that the app asked to keep, the row being typed in, the row last scrolled to, or the list's edge.
    private func isAnchorExplicit(from before: Frame, to now: Frame) -> Bool {
        switch expectedAnchor(from: before, to: now) {
        case .edge: true
        case .row(let id, _, _):
            [pending.keep, typingID, scrollTarget?.id].contains(id)
                || (id == tappedID(at: now.frame.time) && before[id]?.height != now[id]?.height)
        case .nothing: false
        }
    }

    private func stillTiles(from before: Frame, to now: Frame) -> [Frame.Span] {
        let checker = ColumnChecker(
            from: before, to: now, displaced: pending.displaced, updated: pending.updated, edge: edge)
        guard case .edge = expectedAnchor(from: before, to: now) else {
            return checker.isChangeOffScreen || !isAnchorExplicit(from: before, to: now)
                ? checker.stillRows(mayAnchor: mayAnchor) : []
        }
        let hasSameEnd =
            edge == .top
            ? before.frame.ends.top == now.frame.ends.top : before.frame.ends.bottom == now.frame.ends.bottom
        return hasSameEnd && checker.isChangeOffScreen && before.edgeRow?.near == 0
            ? checker.stillRows(mayAnchor: mayAnchor) : []
    }

    private func afterChange(from before: Frame, to now: Frame, shift: Double) -> Deviation? {
        guard before.hasColumns else { return anchorDeviation(from: before, to: now, shift: shift) }
        let isExplicit = isAnchorExplicit(from: before, to: now)
        let inLanes =
            isExplicit
            ? []
            : ColumnChecker(from: before, to: now, displaced: pending.displaced, updated: pending.updated, edge: edge)
                .rowsInTheirLanes
        var deviations = stillTiles(from: before, to: now).compactMap { span in
            places(in: now).deviation(span.id, oldHeight: span.height) { _ in span.near + shift }.map {
                (distance: max($0.distance, places(in: now).sideways(span)), what: $0.what)
            }
        }
        deviations += inLanes.map { (places(in: now).sideways($0), "\($0.id), sideways,") }
        if isExplicit, let anchor = anchorDeviation(from: before, to: now, shift: shift) { deviations.append(anchor) }
        return deviations.max { $0.distance < $1.distance }
    }

    private func anchorDeviation(from before: Frame, to now: Frame, shift: Double) -> Deviation? {
        switch expectedAnchor(from: before, to: now) {
        case .edge: return places(in: now).edgeDeviation
        case .nothing: return nil
        case .row(let id, let oldHeight, let near):
            // Skip the check if the user has scrolled the row that must stay still off the screen, because no frame
            // shows its new height.
            guard now[id] != nil || (pending.scroll ?? 0) == 0 else { return nil }
            if let span = now[id], now.frame.cover > 0, (pending.scroll ?? 0) == 0 {
                // If holding the row still would leave it wholly under a sticky header, it is expected just below that
                // header instead.
                let place = near(span.height) + shift
                if edge == .top, place + span.height <= now.start {
                    return places(in: now).deviation(id) { _ in now.start }
                }
                if edge == .bottom, place >= now.end { return places(in: now).deviation(id) { now.end - $0 } }
            }
            return places(in: now).deviation(id, oldHeight: oldHeight) { near($0) + shift }
        }
    }

    private func expectedAnchor(from before: Frame, to now: Frame) -> AnchorPredictor<ID>.Anchor {
        AnchorPredictor(
            before: before, now: now, edge: edge, displaced: pending.displaced, keep: pending.keep, typingID: typingID,
            tappedID: tappedID(at: now.frame.time), scrollTarget: scrollTarget,
            staysAtEdge: (follows || pending.isRefresh) && restsAtEdge(before), mayAnchor: mayAnchor
        ).anchor
    }

    private func tappedID(at time: Double) -> ID? {
        tap.flatMap { time - $0.time <= 1 ? $0.id : nil }
    }

    /// Checks a scroll that goes only as far as it must. A row that shows whole, or fills the screen, stays where it is.
    private mutating func afterReveal(of id: ID, from before: Frame, to now: Frame) -> Deviation? {
        if let span = before[id],
            (span.near < before.start - Frame.tolerance) == (span.far > before.end + Frame.tolerance)
        {
            scrollTarget = nil
            return pending.changed
                ? afterChange(from: before, to: now, shift: 0) : places(in: now).withoutChange(from: before, shift: 0)
        }
        return afterJump(to: .row(id, at: .nearest), in: now)
    }

    private mutating func afterJump(to destination: Destination<ID>, in now: Frame) -> Deviation? {
        scrollTarget = nil
        resizes.endSeries()
        if case .section = destination { return nil }
        guard case .row(let id, let alignment) = destination else {
            if (destination == .top) == (edge == .top) { return places(in: now).edgeDeviation }
            guard let id = edge == .top ? now.frame.ends.bottom : now.frame.ends.top else { return (0, "") }
            return places(in: now).deviation(now.limits.far?.id ?? id) { now.visibleHeight - $0 }
        }
        guard alignment != .nearest else {
            let isAtBottom = afterJump(to: .row(id, at: .bottom), in: now).map { $0.distance <= Frame.tolerance }
            return isAtBottom == true ? (0, "") : afterJump(to: .row(id, at: .top), in: now)
        }
        scrollTarget = (id, alignment)
        dropScrollTargetIfFollowing(in: now)
        let isFar = (edge == .bottom) != (alignment == .bottom)
        let cover = alignment == .top ? cover : 0
        return places(in: now).deviation(id, rounding: alignment == .center ? 0.5 : 0) {
            alignment == .center ? (now.visibleHeight - $0) / 2 : isFar ? now.visibleHeight - $0 - cover : cover
        }
    }
}
