import CGTK

/// Selects the tiles that a drag with the mouse touches, and scrolls while the pointer is at an end of the screen.
@MainActor
final class RubberBand<Item: Identifiable & Equatable> {
    private struct Drag {
        var corner: BandCorner<Item>
        var selection: BandSelection<Item.ID>
        /// Where the press was, in the list's view.
        let start: (x: Double, y: Double)
        var pointer: (x: Double, y: Double)
        /// How far the list has scrolled since the selection was last worked out.
        var travel: Double = 0
    }

    /// How near to the top or the bottom the pointer must be for the list to scroll, in pixels.
    private static var scrollZone: Double { 24 }
    /// The speed of scrolling in pixels a second, for each pixel that the pointer has gone into that zone or beyond it.
    private static var speedPerPixel: Double { 16 }
    private static var topSpeed: Double { 3_000 }

    private unowned let list: WidgetList<Item>
    private let cursor: RowCursor<Item>
    private let gesture: GObjectRef? = GObjectRef(gtk_gesture_drag_new())
    /// The drag from its press on. It shows as a band only once it has gone too far to be a click.
    private var drag: Drag?
    private var ticks: GObjectRef.Subscription?
    private var lastScrollTime: Double?

    init(list: WidgetList<Item>, cursor: RowCursor<Item>) {
        self.list = list
        self.cursor = cursor
        gesture?.connect("drag-begin") { [weak self] in
            self?.press(x: $0.double(0), y: $0.double(1))
            return false
        }
        gesture?.connect("drag-update") { [weak self] in
            self?.move(byX: $0.double(0), y: $0.double(1))
            return false
        }
        gesture?.connect("drag-end") { [weak self] _ in
            if self?.isActive == true { self?.select() }
            self?.end()
            return false
        }
        list.widget.add(gesture)
        list.widget.onKeyPress(in: GTK_PHASE_CAPTURE) { [weak self] key, _ in
            key == GDK_KEY_Escape && self?.cancel() == true
        }
    }

    var isActive: Bool { ticks != nil }

    /// The band in the list's view, while it shows.
    var rect: ListRect? {
        guard isActive, let drag else { return nil }
        let x = min(max(drag.pointer.x, 0), Double(gtk_widget_get_width(list.widget.pointer)))
        let y = min(max(drag.pointer.y, uncovered.lowerBound), uncovered.upperBound)
        let corner = drag.corner
        return ListRect(x: min(x, corner.x), y: min(y, corner.y), width: abs(x - corner.x), height: abs(y - corner.y))
    }

    /// Follows the content through a transaction. A jump or a new layout ends the band, which has lost its place then.
    func update(after transaction: Transaction) {
        guard drag != nil else { return }
        guard isAllowed, !transaction.breaksContinuity else { return end() }
        drag?.corner.update(after: transaction)
        drag?.travel += Double(abs(transaction.scrollDelta))
        let rows = transaction.rows
        if transaction.scrollDelta != 0 || rows.changesGeometry || !rows.changed.isEmpty { requestTick() }
    }

    /// Takes the band away, and leaves the selection as it is.
    func end() {
        if isActive { list.setNeedsAllocation() }
        drag = nil
        ticks = nil
        lastScrollTime = nil
        list.bandOutline.overlay.setShown(false)
    }

    private var isAllowed: Bool { list.selectionMode == .multiple && list.link.committed.navigates(.trailing) }

    /// The part of the list's height that neither an inset nor a stuck header covers.
    private var uncovered: ClosedRange<Double> {
        let range = list.link.committed.frames().first.map(list.uncoveredRange) ?? 0..<0
        return Double(range.lowerBound)...Double(range.upperBound)
    }

    private func press(x: Double, y: Double) {
        // Only a finger's events have a sequence. `isTouched` covers the touches that GTK simulates with a mouse.
        let isFinger = gtk_gesture_single_get_current_sequence(gesture?.opaque) != nil || list.driver.isTouched
        guard isAllowed, !isFinger, !list.menu.isOpen, !isOverControl(x: x, y: y) else { return }
        let modifiers = gtk_event_controller_get_current_event_state(gesture?.opaque)
        drag = Drag(
            corner: BandCorner(x: x, y: y, link: list.link),
            selection: BandSelection(original: list.selection, modifiers: modifiers), start: (x, y), pointer: (x, y))
    }

    /// Whether a point is on a button, or on a widget with drags of its own, such as selectable text or a slider.
    private func isOverControl(x: Double, y: Double) -> Bool {
        guard let target = gtk_widget_pick(list.widget.pointer, x, y, GTK_PICK_INSENSITIVE) else { return false }
        let path = sequence(first: target) { gtk_widget_get_parent($0) }.prefix { $0 != self.list.widget.pointer }
        return path.map(Widget.init).contains { widget in
            let drags = [gtk_gesture_drag_get_type(), gtk_drag_source_get_type()].flatMap(widget.controllers)
            return [gtk_button_get_type(), gtk_check_button_get_type()].contains(where: widget.object.isA)
                || drags.contains { gtk_gesture_single_get_touch_only($0.opaque) == 0 }
        }
    }

    private func move(byX x: Double, y: Double) {
        guard let start = drag?.start else { return }
        drag?.pointer = (start.x + x, start.y + y)
        if !isActive, gtk_drag_check_threshold(list.widget.pointer, 0, 0, Int32(x), Int32(y)) != 0 { begin(at: start) }
        requestTick()
    }

    private func begin(at start: (x: Double, y: Double)) {
        // Claiming the drag keeps its release from counting as a click.
        gtk_gesture_set_state(gesture?.opaque, GTK_EVENT_SEQUENCE_CLAIMED)
        if !list.widget.hasFocusWithin { gtk_widget_grab_focus(list.widget.pointer) }
        // The arrow keys and a later Shift-click go on from the tile on which the band began.
        if let slot = list.row(atX: start.x, y: start.y)?.placement.frame.slot,
            let item = list.link.content.item(in: slot)
        {
            let selection = list.selection
            cursor.move(to: item.id, takingFocus: true)
            list.link.send(.chose(slot, extending: false, toggling: false))
            list.selection = selection
        }
        // A request for a place is made again as sections load, and that jump would end the band.
        list.link.dropWaitingRequest()
        list.bandOutline.overlay.setShown(true)
        ticks = clock?.observe("update") { [weak self] _ in
            self?.scrollIfAtEnd()
            self?.select()
        }
    }

    private func cancel() -> Bool {
        guard isActive, let original = drag?.selection.original else { return false }
        setSelection(original)
        end()
        return true
    }

    private var clock: GObjectRef? { GObjectRef(gtk_widget_get_frame_clock(list.widget.pointer)) }

    private func requestTick() {
        if isActive { gdk_frame_clock_request_phase(clock?.opaque, GDK_FRAME_CLOCK_PHASE_UPDATE) }
    }

    private func scrollIfAtEnd() {
        guard let drag else { return }
        // A band that begins inside a zone scrolls only when the pointer goes further that way.
        let top = min(uncovered.lowerBound + Self.scrollZone, drag.start.y)
        let bottom = max(uncovered.upperBound - Self.scrollZone, drag.start.y)
        let depth = min(drag.pointer.y - top, 0) + max(drag.pointer.y - bottom, 0)
        let now = list.frameTime
        let seconds = min(now - (lastScrollTime ?? now), 0.1)
        lastScrollTime = depth == 0 ? nil : now
        guard depth != 0 else { return }
        let speed = min(max(depth * Self.speedPerPixel, -Self.topSpeed), Self.topSpeed)
        list.driver.scroll(by: (speed * seconds).rounded(.awayFromZero))
        requestTick()
    }

    private func select() {
        list.commitNow()
        guard let travel = drag?.travel else { return }
        // Two screens take in every section that is still loading, and `travel` the tiles that a fast wheel has skipped.
        let height = Double(gtk_widget_get_height(list.widget.pointer))
        let reach = 2 * height + travel
        let width = Double(gtk_widget_get_width(list.widget.pointer))
        let frames = list.frames(in: ListRect(x: 0, y: -reach, width: width, height: height + 2 * reach))
        drag?.travel = 0
        drag?.corner.followTile()
        guard let rect else { return }
        drag?.selection.note(frames, top: rect.y, bottom: rect.y + rect.height)
        drag.map { setSelection($0.selection.ids(left: rect.x, right: rect.x + rect.width)) }
    }

    /// An item with no row may stay selected, but does not become so, since the app may have removed it during the drag.
    private func setSelection(_ ids: Set<Item.ID>) {
        let current = list.selection
        list.selection = ids.filter { current.contains($0) || list.link.content.slot(of: $0) != nil }
    }
}
