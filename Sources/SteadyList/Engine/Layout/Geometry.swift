/// Which entries a new layout gives other sizes.
enum LayoutChange: Equatable {
    case whole
    /// Only these, as after new columns for one section.
    case entries([Slot])
}

/// Owns the scroll offset, and converts between the layout's coordinates and the screen's. `Geometry` places entries as
/// it is told, and never chooses the anchor.
///
/// `near` and `far` count from the list's edge, so that a bottom list mirrors a top list. Frames count from the top.
@MainActor
final class Geometry {
    let edge: ListEdge
    let rows: RowTable
    let measurer: Measurer
    var sticksHeaders: Bool = false
    var layouts: LayoutChooser = LayoutChooser()
    private(set) var layout: any ListLayout
    /// The last viewport that had room for a row. Until there is one, nothing is measured or placed.
    private(set) var viewport: Viewport?
    /// The distance in pixels from the edge of the content to the near end of the visible area.
    private(set) var offset: Int = 0
    /// The screen that the last step of a drag left, which shows whether the list has scrolled since.
    private var spansAfterMove: [Span] = []

    init(edge: ListEdge, rows: RowTable, measurer: Measurer) {
        self.edge = edge
        self.rows = rows
        self.measurer = measurer
        layout = SingleColumnLayout(edge: edge, rows: rows, measurer: measurer, hasForeignExtents: false)
    }

    var visibleHeight: Int { viewport?.visibleHeight ?? 0 }
    var contentHeight: Int { layout.length }
    var maxOffset: Int { max(contentHeight - visibleHeight, 0) }
    /// The offset from the top of the content to the visible area. It is negative while short content rests at the
    /// bottom.
    var topOffset: Int { mirrored(offset) }
    var topOffsetRange: ClosedRange<Int> { edge == .top ? 0...maxOffset : mirrored(maxOffset)...mirrored(0) }
    var stickyHeaders: StickyHeaders { StickyHeaders(geometry: self) }

    /// Takes the viewport for this transaction. Returns what changed if the viewport, or the app's new `Columns`,
    /// replaced the layout.
    func use(_ new: Viewport) -> LayoutChange? {
        measurer.use(new)
        let chosen = layouts.newLayout(for: new, replacing: layout)
        if let chosen {
            layout = chosen.layout
            measurer.layoutDidChange(forMostEntries: chosen.entries == nil)
            layout.resetExtents(of: chosen.entries?.filter { !rows.isFiller($0) } ?? [])
        } else if new.metrics != viewport?.metrics {
            layout.invalidate()
        }
        viewport = new
        for slot in measurer.spacerSlots { layout.commitHeight(of: slot) }
        return chosen.map { $0.entries.map(LayoutChange.entries) ?? .whole }
    }

    // MARK: Rectangles

    /// An entry's frame, counted from the top of the viewport.
    func frame(of slot: Slot) -> RowFrame {
        layout.frame(of: slot).moved(by: (viewport?.topInset ?? 0) - topOffset)
    }

    /// The entries that reach into the viewport, beneath the insets too, in their order from the top.
    func frames(margin: Int = 0) -> [RowFrame] {
        guard let viewport else { return [] }
        let top = topOffset - viewport.topInset
        var frames = layout.frames(in: top - margin..<top + viewport.height + margin)
        for index in frames.indices { frames[index].y -= top }
        return frames
    }

    /// Turns a frame in the viewport into a span, which counts from the near end of the visible area.
    func span(of frame: RowFrame) -> Span {
        let top = frame.y - (viewport?.topInset ?? 0)
        let near = edge == .top ? top : visibleHeight - top - frame.height
        return Span(slot: frame.slot, near: near, far: near + frame.height)
    }

    /// The entries between two distances from the near end of the visible area, nearest to the edge first.
    func spans(from start: Int, to end: Int) -> [Span] {
        guard let viewport, start < end else { return [] }
        let (origin, visibleHeight) = (topOffset, viewport.visibleHeight)
        let top = origin + (edge == .top ? start : visibleHeight - end)
        let frames = layout.frames(in: top..<top + end - start)
        var spans: [Span] = []
        spans.reserveCapacity(frames.count)
        for frame in frames {
            let near = edge == .top ? frame.y - origin : visibleHeight - (frame.y - origin) - frame.height
            spans.append(Span(slot: frame.slot, near: near, far: near + frame.height))
        }
        return edge == .top ? spans : spans.reversed()
    }

    func screen() -> Screen {
        var found = spans(from: 0, to: visibleHeight)
        var margin = visibleHeight
        // If only a gap between entries shows, the entries beside the gap stand for the user's place.
        while found.isEmpty, layout.placedEntries == .nearScreen, margin > 0, margin <= contentHeight {
            found = spans(from: -margin, to: visibleHeight + margin)
            margin *= 2
        }
        return Screen(spans: found, bounds: 0..<visibleHeight)
    }

    /// The screen without the entries that a stuck header wholly covers.
    func uncoveredScreen() -> Screen {
        stickyHeaders.uncovered(screen(), by: stickyHeaders.stuck)
    }

    /// Converts `screen` to a position, with slots in place of item IDs.
    func position(of screen: Screen, snapshot: (any LayoutSnapshot)?) -> ListPosition<Slot>? {
        guard let viewport else { return nil }
        var position = ListPosition(of: screen.spans.filter { rows.isItem($0.slot) }, edge: edge, in: viewport)
        if !position.rows.isEmpty { snapshot?.save(in: &position, edge: edge, viewport: viewport, rows: rows) }
        return position
    }

    /// How far an entry's near side is from the edge of the content.
    func distanceFromEdge(of slot: Slot) -> Int {
        span(of: frame(of: slot)).near + offset
    }

    /// The item that an arrow key moves to from `slot`. The search may lay out entries near the screen, but moves
    /// nothing visible.
    func item(beside slot: Slot, _ direction: Direction) -> Slot? {
        guard let viewport, let first = screen().spans.first else {
            return rows.items(from: slot, below: direction.isForward).first { _ in true }
        }
        defer { keep(first.slot, at: first.near) }
        return layout.item(beside: slot, direction) {
            topOffset - viewport.topInset..<topOffset - viewport.topInset + viewport.height
        }
    }

    // MARK: Placing

    /// Sets the offset so that an entry is at its target. With no target, as in an empty list, the screen goes to the
    /// edge.
    ///
    /// All entries from the target's entry across the visible area are laid out, so the result is exact and stops at
    /// the true ends of the content.
    func place(_ target: AnchorTarget?) {
        guard let target else {
            offset = 0
            return
        }
        let slot = target.slot
        let height = layout.layOut(slot, isForScreen: true)
        var near = target.near(height)
        // If the entry is to go more than a screen away, most of the entries between it and the screen will never be
        // shown. They are then measured without preparing views to show them.
        let isForScreen = abs(near) <= visibleHeight + height
        let rest = visibleHeight - near - height
        near += max(rest - layOut(rest, from: slot, away: true, isForScreen: isForScreen).covered, 0)
        // The entries before this one may be estimated to have a height and really have none, so that this entry is at
        // the very edge. Laying out one pixel more than the screen needs measures them. That is skipped if the entry
        // starts the screen and is known not to be at the edge.
        let beyond = near == 0 && layout.isFarFromEdge(slot) ? 0 : 1
        let before = layOut(near + beyond, from: slot, away: false, isForScreen: isForScreen).covered
        if before < near {
            near = before
            layOut(visibleHeight - near - height, from: slot, away: true, isForScreen: isForScreen)
        }
        keep(slot, at: near)
    }

    /// Which entry must go where for the list to show a scroll target. It is nil for an empty list.
    func anchorTarget(for target: ScrollTarget) -> AnchorTarget? {
        let visibleHeight = visibleHeight
        switch target {
        case .end(let end):
            let isEdge = end == edge
            return rows.index.slot(at: end == .top ? 0 : rows.index.count - 1).map { slot in
                AnchorTarget(slot) { [unowned self] height in
                    // A tile in another lane may reach further than the outermost entry, and then that tile ends the
                    // content.
                    let beyond = layOut(1, from: slot, away: !isEdge).covered
                    return isEdge ? beyond : visibleHeight - height - beyond
                }
            }
        case .place(let slot, let near): return AnchorTarget(slot) { _ in near }
        case .distance, .fraction: return screen().spans.first.map(AnchorTarget.init)
        case .point(let slot, let alignment, let y):
            let cover = stickyHeaders.cover(above: slot)
            let line = alignment == .top ? cover : alignment == .bottom ? visibleHeight : (visibleHeight + cover) / 2
            return AnchorTarget(slot) { [unowned self] height in
                let top = line - offset(ofPoint: y, in: slot, height: height)
                return edge == .top ? top : visibleHeight - top - height
            }
        case .entry(let slot, let alignment):
            let isFarSide = (edge == .bottom) != (alignment == .bottom)
            let cover = alignment == .top ? stickyHeaders.cover(above: slot) : 0
            return AnchorTarget(slot) { height in
                alignment == .center ? (visibleHeight - height) / 2 : isFarSide ? visibleHeight - height - cover : cover
            }
        }
    }

    /// The alignment at which the least scrolling shows an entry or a point in it, or nil if that shows already.
    ///
    /// An entry that is taller than the screen is scrolled until it fills the screen.
    func nearestAlignment(for target: ScrollTarget) -> RowAlignment? {
        guard let viewport, let slot = target.slot else { return nil }
        let frame = frame(of: slot).moved(by: -viewport.topInset)
        let cover = stickyHeaders.cover(above: slot)
        var (top, bottom) = (frame.y, frame.bottom)
        if case .point(_, _, let y) = target {
            top += offset(ofPoint: y, in: slot, height: frame.height)
            bottom = top
        }
        let (isAbove, isBelow) = (top < cover, bottom > visibleHeight)
        guard isAbove != isBelow else { return nil }
        let isTall = bottom > top && max(layout.measuredHeight(of: slot), bottom - top) > visibleHeight - cover
        return isAbove != isTall ? .top : .bottom
    }

    /// How far below an entry's top a point of it is, in pixels. A point outside the entry is moved to its side.
    private func offset(ofPoint y: (Metrics) -> Double, in slot: Slot, height: Int) -> Int {
        guard let viewport, let points = measurer.metrics(width: layout.width(of: slot)).map(y), points > 0 else {
            return 0
        }
        return min(viewport.nearestPixels(min(points, Viewport.tallestRow)), height)
    }

    /// Moves the screen away from the edge by an exact distance, and measures the entries that it passes.
    func scroll(by distance: Int) {
        if let first = screen().spans.first { place(AnchorTarget(first).moved(by: -distance)) }
    }

    /// Moves the screen to an offset, trusting the estimates. It lays out only if the layout has no places there.
    func slide(toTopOffset top: Int) {
        let target = min(max(mirrored(top), 0), maxOffset)
        if layout.placedEntries == .nearScreen, abs(target - offset) <= 3 * visibleHeight {
            return scroll(by: target - offset)
        }
        offset = target
        guard layout.placedEntries != .all else { return }
        place(layout.slot(atOffset: max(topOffset, 0)).map { AnchorTarget(span(of: frame(of: $0))) })
    }

    /// Corrects the offset after heights have changed out of sight, so that an entry on screen is still at `near`.
    func keep(_ slot: Slot, at near: Int) {
        offset = distanceFromEdge(of: slot) - near
    }

    /// Runs `move`, in which the user drags an entry, and then has the entries fill the same places on screen as
    /// before.
    func keepPlaces(through move: () -> Void) {
        let before = screen()
        let continues = before.spans == spansAfterMove
        if let target = layout.keepPlaces(of: before, atOffset: offset, continuing: continues, through: move) {
            place(target)
        }
        layout.transactionDidEnd()
        spansAfterMove = screen().spans
    }

    /// Has the layout start afresh, if that would close gaps between the visible tiles. Returns where the first visible
    /// entry then goes, or nil if nothing was done.
    func repack(restsAtEdge: Bool) -> AnchorTarget? {
        let before = screen()
        guard let first = before.spans.first, layout.canRepack(before, restsAtEdge: restsAtEdge) else { return nil }
        layout.invalidate()
        if restsAtEdge {
            place(anchorTarget(for: .end(edge)))
            if let span = screen().span(of: first.slot) { return AnchorTarget(span) }
        }
        return AnchorTarget(first.slot) { height in max(first.near, 1 - height) }
    }

    @discardableResult
    func layOut(_ distance: Int, from slot: Slot, away: Bool, isForScreen: Bool = false) -> LayoutProgress {
        layout.layOut(from: slot, towards: away ? edge.opposite : edge, distance: distance, isForScreen: isForScreen)
    }

    /// Replaces every estimate with a real height, going outward from an entry.
    func measureAll(from slot: Slot) {
        for isBelow in [edge == .top, edge != .top] {
            for next in sequence(first: slot, next: { self.rows.index.neighbour(of: $0, below: isBelow) }).dropFirst() {
                layout.commitHeight(of: next)
            }
        }
    }

    /// Measures from the first visible entry down. Nothing above that entry changes, so the offset from the top stays
    /// right.
    func layOutVisibleRowsInPlace() {
        let top = topOffset
        guard let viewport, let first = layout.frames(in: max(top, 0)..<max(top, 0) + 1).first else { return }
        let rest = top + visibleHeight + viewport.bottomInset - first.y - layout.commitHeight(of: first.slot).height
        layOut(rest, from: first.slot, away: edge == .top)
        slide(toTopOffset: top)
    }

    /// Turns an offset from the edge into one from the top, and back.
    private func mirrored(_ offset: Int) -> Int {
        edge == .top ? offset : contentHeight - visibleHeight - offset
    }
}
