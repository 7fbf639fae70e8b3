import CGTK
import Foundation

/// A steady list for GTK 4. It shows rows in your own widgets, and recycles them.
///
/// Put ``scrolled()`` in your window. That keeps the list alive.
@MainActor
public final class WidgetList<Item: Identifiable & Equatable>: ListController<Item> {
    /// The `GtkScrollable` itself, for a scrolled window of your own. Leave that window's vertical policy automatic:
    /// under the others, GTK does not tell a fling that the list has grown.
    public var widget: Widget { scrollable }

    /// The list in a new scrolled window that fills the room it is given. Ask for it once.
    public func scrolled() -> Widget {
        let window = Widget(gtk_scrolled_window_new())
        gtk_scrolled_window_set_policy(window.opaque, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(window.opaque, scrollable.pointer)
        gtk_scrolled_window_set_propagate_natural_width(window.opaque, 1)
        gtk_scrolled_window_set_propagate_natural_height(window.opaque, 1)
        gtk_widget_set_hexpand(window.pointer, 1)
        gtk_widget_set_vexpand(window.pointer, 1)
        window.object.keep(self)
        return window
    }

    /// The parts of the list that overlaid bars cover.
    public var insets: ListInsets = ListInsets() {
        didSet { setNeedsAllocation() }
    }

    /// Whether a section's header stays at the top while its rows scroll beneath it. Give it a background.
    public var sticksHeaders: Bool = false {
        didSet { setNeedsAllocation() }
    }

    /// Called with the item whose row the user has clicked, or pressed Enter on. A button or a link in the row keeps
    /// its clicks.
    public var onSelect: ((Item) -> Void)?

    /// Called with the item whose row the user has double-clicked, or pressed Enter on. Use it to open an item in a list
    /// where a single click only selects.
    public var onActivate: ((Item) -> Void)?

    /// The item from which the arrow keys go on. When its row is removed, it passes to the next row, or else to the one
    /// before. While there is none, a lone selected row becomes the cursor.
    ///
    /// Setting it neither selects nor scrolls, and takes the focus only from elsewhere in the list. While its row is out
    /// of sight, the arrow keys start from the visible rows.
    public var cursor: Item.ID? {
        get {
            if link.isBehind { commitNow() }
            return input?.cursor.id
        }
        set {
            input?.cursor.move(to: newValue, takingFocus: slotBeingTypedIn == nil)
            setNeedsCommit()
        }
    }

    /// Returns an item's menu for a right click, a long press, the Menu key or Shift+F10. An empty array shows no menu.
    public var contextMenu: ((Item) -> [MenuAction])?

    lazy var menu: ContextMenu = ContextMenu(in: scrollable)
    lazy var bandOutline: BandOutline = BandOutline(in: scrollable)
    lazy var driver: ScrollDriver = ScrollDriver(port: link, widget: scrollable)
    var placed: [RowRenderer.PlacedRow] { recycler.placed }

    private let scrollable: ScrollableWidget = ScrollableWidget()
    private let sources: [WidgetSource]
    private var input: ListInput<Item>?
    private var ticks: GObjectRef.Subscription?
    private var size: (width: Int32, height: Int32) = (0, 0)
    private var metrics: Metrics?
    private var isAllocating: Bool = false
    /// Whether the list has asked GTK for an allocation that has yet to come.
    private var awaitsAllocation: Bool = false
    private var frameStart: FrameStart?
    private var isCommittingBeforeLayout: Bool = false
    private var fallbackTimer: Alarm?
    private var afterDrawTimer: Alarm?
    /// Asks for the commit in which the list can notice that it has come to rest.
    private var restTimer: (alarm: Alarm, due: Double)?
    private lazy var spinner: RefreshSpinner = RefreshSpinner(in: scrollable)
    private lazy var recycler: Recycler<Item, Widget> = Recycler(views: link.views)

    /// A list with several kinds of row.
    public init(edge: ListEdge = .top, rows: [WidgetRow<Item>]) {
        let rows = rows + [StatusWidget.row()]
        sources = rows.map(\.source)
        super.init(edge: edge, kinds: rows.map(\.kind))
        link.host = self
        link.views.measurer = self
        link.views.didConfigure = { [sources, unwraps = rows.map(\.kind.unwrap)] view, kind, content in
            guard let widget = view as? Widget else { return }
            widget.applyNewStyleClasses()
            // For an enum item such as `.photo(Photo)`, the app's `accessibleName` closure may take the whole item or
            // only the `Photo`. It is tried with the item first, and then with the value unwrapped from it.
            let name = sources[kind].name.flatMap { $0(content) ?? unwraps[kind]?(content).flatMap($0) }
            if let name { widget.setAccessibleName(name) } else { widget.nameBySpokenText() }
        }
        RowRenderer.installStyle()
        onDiagnostic = { FileHandle.standardError.write(Data("SteadyList: \($0)\n".utf8)) }
        scrollable.state.delegate = self
        connectRecycler()
        driver.onScroll = { [unowned self] in setNeedsAllocation() }
        driver.onPull = { [unowned self] in refresh() }
        link.refresher.onChange = { [weak self] in self.map { $0.spinner.overlay.setShown($0.isRefreshing) } }
        driver.onEndKey = { [unowned self] in scroll(to: $0 == .top ? Destination.top : .bottom) }
        for signal in ["map", "unmap"] {
            scrollable.connect(signal) { [weak self] in
                self?.driver.attachToWindow(signal == "map")
                self?.menu.close()
                self?.input?.band.end()
                self?.watchFrameStarts(signal == "map")
                self?.setNeedsAllocation()
            }
        }
        scrollable.connect("notify::scale-factor") { [weak self] in self?.styleMayHaveChanged() }
        scrollable.connect("direction-changed") { [weak self] in self?.styleMayHaveChanged() }
        input = ListInput(list: self)
    }

    /// A list with one kind of row.
    public convenience init(edge: ListEdge = .top, row: WidgetRow<Item>) {
        self.init(edge: edge, rows: [row])
    }

    /// The widget that shows a row, or is ready to. The widget is reused once the row leaves the screen.
    public func widget(for id: Item.ID) -> Widget? {
        link.content.slot(of: id).flatMap(link.views.view) as? Widget
    }

    private func connectRecycler() {
        recycler.make = { [unowned self] in makeChild(ofKind: $0) }
        recycler.isBusy = { $0.hasFocusWithin }
        recycler.discard = { gtk_widget_unparent($0.pointer) }
        recycler.setInUse = { [scrollable] widget, isInUse in
            if !isInUse, widget.hasFocusWithin { gtk_widget_grab_focus(scrollable.pointer) }
            // A recycled widget is deselected, so that its next row is not measured in the selected style.
            if !isInUse { widget.setSelected(false) }
            widget.setInUse(isInUse)
        }
    }

    /// Makes a hidden row widget as a child of the list. Prototypes are children too, because a widget gets its font
    /// and padding from its place in the widget tree.
    private func makeChild(ofKind kind: Int) -> Widget {
        let child = sources[kind].make()
        child.setAccessibleRole(GTK_ACCESSIBLE_ROLE_LIST_ITEM)
        child.setInUse(false)
        gtk_widget_set_parent(child.pointer, scrollable.pointer)
        return child
    }

    /// Asks the frame clock for another frame while a scroll or a row is animating, and unsubscribes otherwise.
    private func requestFramesWhileAnimating() {
        let clock = GObjectRef(gtk_widget_get_frame_clock(scrollable.pointer))
        guard let clock, isShowing, link.committed.isScrolling || recycler.isAnimating else {
            ticks = nil
            return
        }
        ticks = ticks ?? clock.observe("update") { [weak self] _ in self?.setNeedsAllocation() }
        gdk_frame_clock_request_phase(clock.opaque, GDK_FRAME_CLOCK_PHASE_UPDATE)
    }

    /// Asks for an allocation, in which the list commits and then places its rows.
    func setNeedsAllocation() {
        guard !isAllocating else { return }
        queueResize()
        startFallbackTimer()
    }

    private func queueResize() {
        awaitsAllocation = true
        frameStart?.cancel()
        // A resize is queued, because queueing only an allocation is not enough. The app fills rows during the list's
        // allocation, which makes their widgets request resizes. Unless all the list's ancestors are being laid out
        // too, GTK loses those requests and then draws nothing.
        gtk_widget_queue_resize(scrollable.pointer)
    }

    /// Has a timer commit if no frame comes, because a hidden window gets no frames and changes would pile up.
    private func startFallbackTimer() {
        fallbackTimer = fallbackTimer ?? Alarm(milliseconds: 250) { [weak self] in self?.commitNow() }
    }

    private func watchFrameStarts(_ isMapped: Bool) {
        frameStart = isMapped ? FrameStart(of: scrollable) { [weak self] in self?.commitBeforeLayout() } : nil
    }

    /// Commits new content for rows, and asks for an allocation only if a row has moved or has another widget.
    ///
    /// Any allocation has GTK lay out the window, which on X11 waits for the server several times. Most tokens of a
    /// streaming reply move nothing, and need only be drawn.
    private func commitBeforeLayout() {
        guard !link.isBusy, readiness == .everything else { return setNeedsAllocation() }
        let before = recycler.placed
        isCommittingBeforeLayout = true
        commitNow()
        isCommittingBeforeLayout = false
        let isStill = before.elementsEqual(recycler.placed) { $0.view === $1.view && $0.placement == $1.placement }
        if !isStill || recycler.isAnimating || link.isBehind { setNeedsAllocation() }
    }

    private func didDraw() {
        link.notifyObservers()
        guard measuresAhead, isShowing else { return }
        // Upcoming rows are laid out now, between frames, because laying out a row can take longer than drawing the
        // window.
        link.deferringUpdates { recycler.prepareUpcomingViews { _ = $0.naturalHeight(forWidth: Int32($1)) } }
    }

    /// Remeasures the rows whose widgets now want another height. GTK reallocates the list when a child's size changes,
    /// so a row's widget need not call `remeasure` itself.
    private func noteRowsThatResized() {
        for (widget, placement) in recycler.placed where link.sizer.isSizedByView(placement.frame.slot) {
            let frame = placement.frame
            let height = min(Int(widget.naturalHeight(forWidth: Int32(frame.width))), Int(Viewport.tallestRow))
            if height != link.committed.ownHeight(of: frame.slot), let id = link.content.item(in: frame.slot)?.id {
                remeasure(id)
            }
        }
    }
}

extension WidgetList: ListHost {
    package var isShowing: Bool { gtk_widget_get_mapped(scrollable.pointer) != 0 }

    package var defaultSelectionMode: SelectionMode { .none }

    package var slotBeingTypedIn: Slot? {
        guard scrollable.windowHasTextCursor else { return nil }
        return focusedRow?.placement.frame.slot
    }

    /// The app's callbacks must not run during allocation, because GTK would miss a widget that the app shows or
    /// resizes then.
    package var mayCallApp: Bool { !isAllocating }

    package var isHeldByUser: Bool { driver.isHeldByUser || input?.band.isActive == true }

    package var allowsMotion: Bool {
        GObjectRef(gtk_widget_get_settings(scrollable.pointer))?.reducesMotion == false
    }

    package var frameTime: Double { scrollable.frameTime }

    package func setNeedsCommit() {
        guard let frameStart, !isAllocating, !awaitsAllocation, link.awaitsNewContent else {
            return setNeedsAllocation()
        }
        frameStart.request()
        startFallbackTimer()
    }

    package func setNeedsCommit(after seconds: Double) {
        let due = frameTime + seconds
        if let restTimer, !restTimer.alarm.hasRung, restTimer.due <= due { return }
        restTimer = (Alarm(milliseconds: UInt32(seconds * 1_000) + 5) { [weak self] in self?.setNeedsCommit() }, due)
    }

    package func commitNow() {
        guard !link.isBusy else { return }
        fallbackTimer = nil
        // The app's row closures run inside a transaction, and may ask for further changes. During an allocation up to
        // four transactions run in a row, so that those changes are drawn in the same frame.
        if link.commit(atMost: isAllocating ? 4 : 1), link.isBehind, readiness == .everything { setNeedsCommit() }
    }

    /// Which kinds of update the list can apply now. Widgets have no fonts outside a window, so a list that has been
    /// laid out applies none until it is in a window again. While a finger holds the list past an end, rows are
    /// measured but the app's changes wait.
    private var readiness: Readiness {
        guard isRooted || link.committed.viewport == nil else { return .nothing }
        return driver.isPulledPastEnd ? .measurements : .everything
    }

    private var isRooted: Bool { gtk_widget_get_root(scrollable.pointer) != nil }

    package func prepareForTransaction() -> Readiness {
        if isRooted, size.width > 0 {
            if metrics?.width != Double(size.width) { metrics = scrollable.metrics(width: size.width) }
            link.send(
                .resized(
                    metrics.flatMap {
                        Viewport(metrics: $0, pixelsPerPoint: 1, height: Double(size.height), insets: insets)
                    }))
        }
        link.send(.sticksHeaders(sticksHeaders))
        driver.report()
        if readiness == .nothing { for slot in link.views.boundSlots { link.views.setDisplayed(false, slot) } }
        return readiness
    }

    package func applyTransaction(_ transaction: Transaction) {
        recycler.update(after: transaction, isShowing: isShowing)
        let content = link.content
        for (widget, placement) in recycler.placed { widget.setSelected(content.isSelected(placement.frame.slot)) }
        input?.cursor.update(after: transaction.rows)
        input?.band.update(after: transaction)
        requestFramesWhileAnimating()
        driver.update(after: transaction)
        if !isAllocating, !isCommittingBeforeLayout { queueResize() }
    }
}

extension WidgetList: ViewMeasurer {
    package func makePrototype(ofKind kind: Int) -> AnyObject? {
        makeChild(ofKind: kind)
    }

    package var lendsViews: Bool { true }

    package func ownView(of slot: Slot) -> AnyObject? {
        recycler.lendView(to: slot)
    }

    package func height(of view: AnyObject, kind: Int, metrics: Metrics) -> Double {
        guard let widget = view as? Widget else { return 0 }
        widget.applyNewStyleClasses()
        return Double(widget.naturalHeight(forWidth: Int32(metrics.width)))
    }
}

extension WidgetList: ScrollableDelegate {
    func allocate(width: Int32, height: Int32) {
        awaitsAllocation = false
        guard !link.isBusy else { return }
        let hadSameSize = size == (width, height) && metrics != nil
        size = (width, height)
        isAllocating = true
        // Rows whose widgets have changed height are found before the commit. The engine then chooses the row to hold
        // still from the screen that the user last saw, and not from a layout that was never drawn.
        if hadSameSize { noteRowsThatResized() }
        commitNow()
        RowRenderer.allocate(recycler.leaving + recycler.placed, in: scrollable, width: width, height: height)
        if let band = input?.band.rect { bandOutline.allocate(band, listHeight: height) }
        menu.allocate()
        spinner.allocate(width: width, below: insets.top)
        // A redraw is always queued, because a row's clip or opacity can change although no widget moved.
        gtk_widget_queue_draw(scrollable.pointer)
        isAllocating = false
        if afterDrawTimer?.hasRung ?? true {
            afterDrawTimer = Alarm(milliseconds: 0) { [weak self] in self?.didDraw() }
        }
        // A timer asks for the next commit, because GTK forgets a resize request that is made during an allocation.
        if link.isBehind { fallbackTimer = Alarm(milliseconds: 16) { [weak self] in self?.setNeedsCommit() } }
    }

    func draw(into snapshot: OpaquePointer?) {
        RowRenderer.draw(recycler.leaving + recycler.placed, in: scrollable, snapshot: snapshot)
        bandOutline.overlay.draw(into: snapshot)
        spinner.overlay.draw(into: snapshot)
    }

    func adjustmentWasReplaced() {
        driver.attachToAdjustment()
    }

    func styleMayHaveChanged() {
        metrics = nil
        setNeedsAllocation()
    }

    func willDispose() {
        link.refresher.onChange = {}
        menu.remove()
        bandOutline.overlay.setShown(false)
        spinner.overlay.setShown(false)
        recycler.removeAll()
        link.sizer.removePrototypes()
    }
}
