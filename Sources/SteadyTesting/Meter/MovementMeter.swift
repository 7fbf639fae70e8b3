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
    private var gaps: GapChecker<ID> = GapChecker()
    private var animation: AnimationChecker<ID>?
    private var animatedScrollDestination: Destination<ID>?
    /// The first visible row when a series of resizes began, and the fraction of its height that was cut off at the
    /// edge. A row that was one third cut off must still be one third cut off after each resize.
    private var proportionalAnchor: (id: ID, cutOff: Double)?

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
        proportionalAnchor = nil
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
        if pending.scroll != nil { proportionalAnchor = nil }
        pending = Requests()
        last = now
    }

    private typealias Deviation = (distance: Double, what: String)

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
            proportionalAnchor = nil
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
            if proportionalAnchor == nil, wasAtEdge, follows { return edgeDeviation(now) }
            if proportionalAnchor == nil, pending.changed, let deviation = behindHeader(from: before, to: now) {
                return deviation
            }
            if before.hasColumns || now.hasColumns { return afterResizeInColumns(from: before, to: now) }
            let first = before.uncovered.first { !pending.displaced.contains($0.id) }
            proportionalAnchor =
                proportionalAnchor ?? first.flatMap { $0.near <= Frame.tolerance ? ($0.id, -$0.near / $0.height) : nil }
            guard let proportionalAnchor else { return nil }
            // The row that a resize must keep in place may be off screen without fault if it was almost wholly cut off
            // already, or if the user scrolled.
            if now[proportionalAnchor.id] == nil, proportionalAnchor.cutOff > 0.95 || (pending.scroll ?? 0) != 0 {
                return nil
            }
            if isBroughtOut(proportionalAnchor.id, in: now) { return (0, "") }
            return deviation(proportionalAnchor.id, in: now, rounding: 0.5) { -proportionalAnchor.cutOff * $0 }
        }
        let shift = edge == .top && !wasAtEdge ? old.insets.top - new.insets.top : 0
        return pending.changed
            ? afterChange(from: before, to: now, shift: shift) : withoutChange(from: before, to: now, shift: shift)
    }

    /// Whether a row lies just below a stuck header, as one does that the header would otherwise have covered.
    private func isBroughtOut(_ id: ID, in now: Frame) -> Bool {
        guard now.frame.cover > 0, let span = now[id] else { return false }
        return abs(edge == .top ? span.near - now.start : span.far - now.end) <= Frame.tolerance
    }

    /// Checks a frame with both a resize and a change of rows, in which the first visible row has left the screen and
    /// is one that the list never holds in place, such as a header. Returns nil for any other frame.
    ///
    /// Rows may have been inserted after that header and pushed it out. So the row that must stay visible is the first
    /// one that the list is allowed to hold in place.
    private func behindHeader(from before: Frame, to now: Frame) -> Deviation? {
        let visible = Set(before.uncovered.map(\.id)).subtracting(pending.displaced)
        let survivors = before.order(from: edge).filter(visible.contains)
        guard let first = survivors.first, !mayAnchor(first), now[first] == nil,
            let id = survivors.first(where: mayAnchor)
        else { return nil }
        let stays = now.visible.contains { $0.id == id } || (pending.scroll ?? 0) != 0
        return (stays ? 0 : now.visibleHeight, "\(id), which is missing,")
    }

    /// Checks a resize of a grid or masonry. If only the viewport's height changed, nothing may move. Otherwise the
    /// first visible row must stay visible.
    private mutating func afterResizeInColumns(from before: Frame, to now: Frame) -> Deviation? {
        let isHeightAlone =
            proportionalAnchor == nil && before.frame.width == now.frame.width && !pending.reshaped && !pending.changed
        let visible = Set(before.uncovered.map(\.id)).subtracting(pending.displaced)
        let first = before.order(from: edge).first(where: visible.contains)
        proportionalAnchor =
            proportionalAnchor ?? first.flatMap { before[$0] }.map { ($0.id, max(-$0.near, 0) / $0.height) }
        if isHeightAlone { return withoutChange(from: before, to: now, shift: 0) }
        guard let id = proportionalAnchor?.id, (pending.scroll ?? 0) == 0 else { return nil }
        let isAtFarEnd = abs((now.limits.far?.far ?? .infinity) - now.visibleHeight) <= Frame.tolerance
        return (isAtFarEnd || now.visible.contains { $0.id == id } ? 0 : now.visibleHeight, "\(id), which is missing,")
    }

    /// Checks a frame in which no row changed: every row must move by exactly the distance scrolled, and keep its
    /// height.
    private func withoutChange(from before: Frame, to now: Frame, shift: Double) -> Deviation? {
        let deviations = before.visible.compactMap { span -> Deviation? in
            guard let result = deviation(span.id, in: now, oldHeight: span.height, near: { _ in span.near + shift })
            else { return nil }
            let growth = abs((now[span.id]?.height ?? span.height) - span.height)
            return (max(result.distance, growth, sideways(span, in: now)), result.what)
        }
        return before.visible.isEmpty ? edgeDeviation(now) : deviations.max { $0.distance < $1.distance }
    }

    private func sideways(_ span: Frame.Span, in now: Frame) -> Double {
        abs((now[span.id]?.x ?? span.x) - span.x)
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
            landing, checker.mustEndAtEdge ? edgeDeviation(now) : nil,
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
            deviation(span.id, in: now, oldHeight: span.height) { _ in span.near + shift }.map {
                (distance: max($0.distance, sideways(span, in: now)), what: $0.what)
            }
        }
        deviations += inLanes.map { (sideways($0, in: now), "\($0.id), sideways,") }
        if isExplicit, let anchor = anchorDeviation(from: before, to: now, shift: shift) { deviations.append(anchor) }
        return deviations.max { $0.distance < $1.distance }
    }

    private func anchorDeviation(from before: Frame, to now: Frame, shift: Double) -> Deviation? {
        switch expectedAnchor(from: before, to: now) {
        case .edge: return edgeDeviation(now)
        case .nothing: return nil
        case .row(let id, let oldHeight, let near):
            // Skip the check if the user has scrolled the row that must stay still off the screen, because no frame
            // shows its new height.
            guard now[id] != nil || (pending.scroll ?? 0) == 0 else { return nil }
            if let span = now[id], now.frame.cover > 0, (pending.scroll ?? 0) == 0 {
                // If holding the row still would leave it wholly under a sticky header, it is expected just below that
                // header instead.
                let place = near(span.height) + shift
                if edge == .top, place + span.height <= now.start { return deviation(id, in: now) { _ in now.start } }
                if edge == .bottom, place >= now.end { return deviation(id, in: now) { now.end - $0 } }
            }
            return deviation(id, in: now, oldHeight: oldHeight) { near($0) + shift }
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
                ? afterChange(from: before, to: now, shift: 0) : withoutChange(from: before, to: now, shift: 0)
        }
        return afterJump(to: .row(id, at: .nearest), in: now)
    }

    private mutating func afterJump(to destination: Destination<ID>, in now: Frame) -> Deviation? {
        scrollTarget = nil
        proportionalAnchor = nil
        if case .section = destination { return nil }
        guard case .row(let id, let alignment) = destination else {
            if (destination == .top) == (edge == .top) { return edgeDeviation(now) }
            guard let id = edge == .top ? now.frame.ends.bottom : now.frame.ends.top else { return (0, "") }
            return deviation(now.limits.far?.id ?? id, in: now) { now.visibleHeight - $0 }
        }
        guard alignment != .nearest else {
            let isAtBottom = afterJump(to: .row(id, at: .bottom), in: now).map { $0.distance <= Frame.tolerance }
            return isAtBottom == true ? (0, "") : afterJump(to: .row(id, at: .top), in: now)
        }
        scrollTarget = (id, alignment)
        dropScrollTargetIfFollowing(in: now)
        let isFar = (edge == .bottom) != (alignment == .bottom)
        let cover = alignment == .top ? cover : 0
        return deviation(id, in: now, rounding: alignment == .center ? 0.5 : 0) {
            alignment == .center ? (now.visibleHeight - $0) / 2 : isFar ? now.visibleHeight - $0 - cover : cover
        }
    }

    private func edgeDeviation(_ now: Frame) -> Deviation? {
        guard let id = edge == .top ? now.frame.ends.top : now.frame.ends.bottom else { return (0, "") }
        guard now[id] != nil || (pending.scroll ?? 0) == 0 else { return nil }
        return deviation(now.limits.near?.id ?? id, in: now) { _ in 0 }
    }

    /// Returns how far the row `id` is from its expected position, or nil if that cannot be judged. The closure `near`
    /// takes the row's height, and returns how far from the list's edge the row should be if the user had not scrolled
    /// in this frame.
    private func deviation(
        _ id: ID, in now: Frame, oldHeight: Double? = nil, rounding: Double = 0, near: (_ height: Double) -> Double
    ) -> Deviation? {
        let scroll = pending.scroll ?? 0
        guard let span = now[id] else {
            guard let oldHeight else { return (now.visibleHeight, "\(id), which is missing,") }
            let expected = near(oldHeight) - scroll
            let inView = min(expected + oldHeight - now.start, now.end - expected)
            // A row that is missing from the frame is no fault if it belongs off screen, or under a stuck header, as that
            // header itself does. Nor is it if the first or last row is in the frame, because the scroll may have stopped
            // short at that end.
            guard inView > Frame.tolerance, now.edgeRow == nil, now.farRow == nil else { return nil }
            return (inView, "\(id), which is missing,")
        }
        // A scroll of more than three screens goes by estimated heights, which a row beneath an inset can reveal.
        guard abs(scroll) <= 3 * now.visibleHeight else { return nil }
        let error = span.near - (near(span.height) - scroll)
        func isFlush(_ gap: Double?) -> Bool {
            gap.map { abs($0) <= Frame.tolerance } ?? false
        }
        // Allow for clamping: an end of the content may stop a scroll short, and content shorter than the viewport
        // rests at the edge.
        let isAtEdge = isFlush(now.limits.near?.near)
        let isShort = isAtEdge && (now.limits.far?.far ?? .infinity) <= now.visibleHeight
        let isAtFarEnd = isShort || isFlush(now.limits.far.map { $0.far - now.visibleHeight })
        // A single scroll longer than the viewport passes over rows whose heights are only estimated, so its distance
        // cannot be exact. It is no fault if it lands at the end that it was heading for.
        let isSentToEnd = abs(scroll) > now.visibleHeight && (scroll < 0 ? isAtEdge : isAtFarEnd)
        let isStopped = isSentToEnd || (error < 0 ? isAtEdge : isAtFarEnd)
        return (isStopped || abs(error) <= rounding + Frame.tolerance ? 0 : abs(error), "\(id)")
    }
}
