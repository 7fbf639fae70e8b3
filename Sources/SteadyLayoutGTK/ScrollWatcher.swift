/// Tells a tall widget which stretch of it is in its window.
///
/// GTK moves a scrolled widget without asking it to draw again, so a widget that draws only what shows must look for
/// itself. The pointer is safe because the widget owns the watcher's owner, and is unmapped before it is freed.
@MainActor
final class ScrollWatcher {
    /// How far outside the window something may lie and still have ink or a shadow inside it, in points.
    private static let margin: Double = 32

    private let widget: UnsafeMutablePointer<GtkWidget>
    private let didLayOut: () -> Void
    private var frames: GObjectRef.Subscription?

    /// Calls `didLayOut` in each frame in which something may have moved, after the layout and before the drawing.
    init(_ widget: Widget, didLayOut: @escaping () -> Void) {
        self.widget = widget.pointer
        self.didLayOut = didLayOut
        widget.connect("map") { [weak self] in self?.watchFrames() }
        widget.connect("unmap") { [weak self] in self?.frames = nil }
        if gtk_widget_get_mapped(widget.pointer) != 0 { watchFrames() }
    }

    /// The stretch that the window covers, in points from the widget's top.
    var visibleRange: ClosedRange<Double> {
        var box = graphene_rect_t()
        guard let window = gtk_widget_get_native(widget),
            gtk_widget_compute_bounds(UnsafeMutablePointer(window), widget, &box) != 0,
            box.origin.y.isFinite, box.size.height >= 0
        else { return 0...0 }
        return Double(box.origin.y) - Self.margin...Double(box.origin.y) + Double(box.size.height) + Self.margin
    }

    private func watchFrames() {
        // The window connected to this signal first, so it has allocated its widgets by the time that this runs.
        frames = GObjectRef(gtk_widget_get_frame_clock(widget))?.observe("layout") { [weak self] _ in self?.didLayOut()
        }
    }
}
