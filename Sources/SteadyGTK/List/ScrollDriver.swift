import CGTK

/// Connects the engine to the list's `GtkAdjustment`s, and to the enclosing scrolled window if there is one.
///
/// A scrolled window keeps overwriting the adjustment's `value` during a fling or an animated scroll. So only the user
/// changes the value, and the list corrects its offset by shifting the adjustment's range.
@MainActor
final class ScrollDriver {
    var onScroll: () -> Void = {}
    var onPull: () -> Void = {}
    var onEndKey: (ListEdge) -> Void = { _ in }

    private let port: any HostPort
    private let widget: ScrollableWidget
    private var valueChanges: GObjectRef.Subscription?
    private var windowEvents: [GObjectRef.Subscription] = []
    private var drag: GObjectRef?
    private var thumb: Widget?
    private var isWriting: Bool = false
    private var userScrolled: Bool = false
    private var lastValue: Double = 0
    /// The engine's scroll offset that corresponds to an adjustment value of zero.
    private var origin: Int = 0
    private var isThumbGrabbed: Bool = false
    private var flingTail: FlingTail = FlingTail()

    init(port: any HostPort, widget: ScrollableWidget) {
        self.port = port
        self.widget = widget
    }

    private var adjustment: GObjectRef? { widget.state.vertical }

    private var scrolledWindow: Widget? {
        gtk_widget_get_parent(widget.pointer).map(Widget.init).flatMap {
            $0.object.isA(gtk_scrolled_window_get_type()) ? $0 : nil
        }
    }

    /// Whether the user has a finger on the list or is dragging its scroll bar, or their fling is still moving it.
    var isHeldByUser: Bool { isThumbGrabbed || isTouched || flingTail.isMoving(at: widget.frameTime) }

    var isTouched: Bool { drag.map { gtk_gesture_is_active($0.opaque) != 0 } ?? false }

    /// Whether a finger has pulled the list past an end. The app's changes wait meanwhile, because a longer scroll
    /// range would make the content jump to the finger.
    var isPulledPastEnd: Bool {
        guard let drag, let adjustment, gtk_gesture_is_active(drag.opaque) != 0 else { return false }
        var distance = 0.0
        gtk_gesture_drag_get_offset(drag.opaque, nil, &distance)
        let (value, range) = read(adjustment)
        return (distance > 8 && value <= range.lowerBound) || (distance < -8 && value >= range.upperBound)
    }

    func attachToAdjustment() {
        valueChanges = adjustment?.observe("value-changed") { [unowned self] _ in noteScroll() }
        userScrolled = false
        write(value: Double(port.committed.hostOffset - origin))
    }

    /// Subscribes to the scrolled window's signals. Pass false when the list is unmapped, because the subscriptions
    /// retain parts of the window.
    func attachToWindow(_ isMapped: Bool) {
        windowEvents = []
        drag = nil
        thumb = nil
        // A drag of the thumb ends when the list is hidden, and no signal will say so.
        noteThumb()
        guard isMapped, let window = scrolledWindow else { return }
        // The list handles Home and End itself, because the scrolled window would scroll to the estimated end and miss
        // the true one.
        windowEvents.append(
            window.object.observe("scroll-child") { [unowned self] arguments in
                let ends: [UInt32: ListEdge] = [GTK_SCROLL_START.rawValue: .top, GTK_SCROLL_END.rawValue: .bottom]
                guard let end = ends[UInt32(arguments.enumeration(0))] else { return }
                g_signal_stop_emission_by_name(scrolledWindow?.pointer, "scroll-child")
                onEndKey(end)
            })
        drag = window.controller(ofType: gtk_gesture_drag_get_type())
        thumb = gtk_scrolled_window_get_vscrollbar(window.opaque).flatMap { Widget($0).children.first }
        windowEvents += [
            window.object.observe("edge-overshot") { [unowned self] in
                // Only a touch drag pulls to refresh, because each notch of a mouse wheel also emits `edge-overshot`.
                if isTouched, $0.enumeration(0) == GTK_POS_TOP.rawValue { onPull() }
            },
            drag?.observe("begin") { [unowned self] _ in port.send(.touched) },
            drag?.observe("end") { [unowned self] _ in
                // If the finger has pulled the list past an end, the window starts to spring back before the next
                // commit. GTK's spring needs an adjustment range that includes zero, so the range is shifted here and
                // now.
                prepareForSpring()
                onScroll()
            },
            thumb?.object.observe("notify::css-classes") { [unowned self] _ in noteThumb() },
        ].compactMap(\.self)
    }

    /// Scrolls on the user's behalf, as the wheel does.
    func scroll(by distance: Double) {
        guard let adjustment else { return }
        gtk_adjustment_set_value(adjustment.cast(), read(adjustment).value + distance)
    }

    /// Tells the engine how far the user has scrolled since the last frame.
    func report() {
        guard userScrolled, let adjustment else { return }
        userScrolled = false
        port.send(.scrolled(to: Int(read(adjustment).value.rounded()) + origin))
    }

    func update(after transaction: Transaction) {
        guard let adjustment else { return }
        let (value, old) = read(adjustment)
        write(value: value)
        let new = read(adjustment).range
        let endReceded =
            (value <= old.lowerBound && new.lowerBound < old.lowerBound)
            || (value >= old.upperBound && new.upperBound > old.upperBound)
        // The list was at an end, and rows have been added or have grown beyond it (`endReceded`). Any scroll animation
        // is then stopped, because the window may be springing back to the old end, which is now inside the list.
        if transaction.jumped || (endReceded && !isTouched && transaction.rows.changesGeometry) { stopMotion() }
        if !isTouched { prepareForSpring() }
    }

    /// Shifts the adjustment's range to include zero, if the list is at an end.
    ///
    /// When a scrolled window springs back from beyond an end, GTK 4.8 clamps the *distance* from that end to the
    /// adjustment's range. In a range without zero, the spring throws the list far away, or holds it at the end for
    /// good.
    private func prepareForSpring() {
        guard let adjustment else { return }
        let (value, range) = read(adjustment)
        let here = value.rounded()
        guard !range.contains(0), here <= range.lowerBound || here >= range.upperBound else { return }
        origin += Int(here)
        write(value: 0)
        stopMotion()
    }

    private func noteScroll() {
        guard let adjustment else { return }
        let old = lastValue
        let value = read(adjustment).value
        lastValue = value
        if !isWriting { flingTail.note(from: old, to: value, at: widget.frameTime) }
        // Changes of less than a pixel are ignored, because a fling creeps on for a second after it seems to stop.
        guard !isWriting, value == old || value.rounded() != old.rounded() else { return }
        userScrolled = true
        onScroll()
    }

    private func noteThumb() {
        let isGrabbed = thumb.map { gtk_widget_has_css_class($0.pointer, "dragging") != 0 } ?? false
        guard isGrabbed != isThumbGrabbed else { return }
        isThumbGrabbed = isGrabbed
        report()
        port.send(.thumb(isGrabbed: isGrabbed))
        onScroll()
    }

    private func read(_ adjustment: GObjectRef) -> (value: Double, range: ClosedRange<Double>) {
        let lower = gtk_adjustment_get_lower(adjustment.cast())
        let upper = gtk_adjustment_get_upper(adjustment.cast()) - gtk_adjustment_get_page_size(adjustment.cast())
        return (gtk_adjustment_get_value(adjustment.cast()), lower...max(upper, lower))
    }

    private func write(value: Double) {
        guard let adjustment, let viewport = port.committed.viewport else { return }
        isWriting = true
        defer { isWriting = false }
        let range = port.committed.hostRange
        let page = Double(viewport.visibleHeight)
        configure(
            adjustment, value: value, lower: Double(range.lowerBound - origin),
            upper: Double(range.upperBound - origin) + page, steps: (page / 10, (page * 0.9).rounded()), page: page)
        if let horizontal = widget.state.horizontal {
            let width = viewport.metrics.width
            configure(horizontal, value: 0, lower: 0, upper: width, steps: (0, 0), page: width)
        }
    }

    /// Leaves an adjustment alone if it has these numbers already. GTK would report a change all the same, and lay out
    /// the window for the scroll bar's sake.
    private func configure(
        _ adjustment: GObjectRef, value: Double, lower: Double, upper: Double, steps: (line: Double, page: Double),
        page: Double
    ) {
        let pointer: UnsafeMutablePointer<GtkAdjustment> = adjustment.cast()
        let old = (
            gtk_adjustment_get_value(pointer), gtk_adjustment_get_lower(pointer), gtk_adjustment_get_upper(pointer),
            gtk_adjustment_get_step_increment(pointer), gtk_adjustment_get_page_increment(pointer),
            gtk_adjustment_get_page_size(pointer)
        )
        guard old != (value, lower, upper, steps.line, steps.page, page) else { return }
        gtk_adjustment_configure(pointer, value, lower, upper, steps.line, steps.page, page)
    }

    private func stopMotion() {
        guard let adjustment else { return }
        isWriting = true
        defer { isWriting = false }
        // GTK has no call to end a fling, but switching kinetic scrolling off ends one.
        if let window = scrolledWindow, gtk_scrolled_window_get_kinetic_scrolling(window.opaque) != 0 {
            gtk_scrolled_window_set_kinetic_scrolling(window.opaque, 0)
            gtk_scrolled_window_set_kinetic_scrolling(window.opaque, 1)
        }
        // Setting the value ends an animated scroll, and `value-changed` makes the window forget its overshoot.
        gtk_adjustment_set_value(adjustment.cast(), read(adjustment).value)
        adjustment.emit("value-changed")
    }
}
