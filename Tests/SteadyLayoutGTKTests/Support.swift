import ExampleSupport
import Foundation
import SampleData
import SteadyLayoutGTK

@MainActor
private let hasDisplay: Bool = {
    guard MainLoop.start() else { return false }
    let sizes = SampleTexts.textSizes.enumerated().map { ".size\($0) { font-size: \($1)px; }" }
    Console.startGTK(
        style: sizes.joined() + """
            .bubble { background: #cfe3ff; border-radius: 12px; }
            .picture { background: #9fc5a8; }
            .outlined label { background: alpha(orange, 0.15); }
            .hued link { color: #0000ff; }
            .hued link:visited { color: #ff0000; }
            .hued link:hover { color: #00ff00; }
            .hued link:active { color: #ff00ff; }
            .padded label { padding-top: 3px; }
            """)
    return true
}()

/// Runs a test with a window. GTK tests are synchronous, and XCTest runs those on the main thread.
func withWindow(_ body: @MainActor (Widget) throws -> Void) throws {
    try MainActor.assumeIsolated {
        guard hasDisplay else { throw NSError(domain: "There is no display; run `make test`.", code: 1) }
        let window = Widget(gtk_window_new())
        defer { gtk_window_destroy(window.cast()) }
        gtk_window_set_decorated(window.cast(), 0)
        try body(window)
    }
}

/// Works something out on another thread, while the main loop runs.
@MainActor
func offTheMainThread<Value: Sendable>(_ work: @escaping @Sendable () -> Value) -> Value? {
    var result: Value?
    Task { result = await Task.detached(operation: work).value }
    MainLoop.run(seconds: 600) { result != nil }
    return result
}

@MainActor
func xdotool(_ commands: String, in window: Widget) throws {
    let process = try Process.run(
        URL(filePath: "/usr/bin/xdotool"), arguments: commands.split(separator: " ").map(String.init))
    while process.isRunning { window.waitForFrame() }
    for _ in 0..<3 { window.waitForFrame() }
}

/// Holds the button for a few frames, since GTK warns if the release reaches a menu that has not been laid out yet.
@MainActor
func rightClick(x: Int, y: Int, in window: Widget) throws {
    try xdotool("mousemove \(x) \(y) sleep 0.1 mousedown 3 sleep 0.1", in: window)
    try xdotool("mouseup 3 sleep 0.3", in: window)
}

extension Widget {
    func present(_ content: Widget, width: Int32, height: Int32) {
        gtk_window_set_default_size(cast(), width, height)
        gtk_window_set_child(cast(), content.pointer)
        gtk_window_present(cast())
        for _ in 0..<2 { waitForFrame() }
    }

    var isVisible: Bool { gtk_widget_get_visible(pointer) != 0 }
    var text: String { String(cString: gtk_label_get_text(opaque)) }

    var frame: [Double] {
        var box = graphene_rect_t()
        _ = gtk_widget_compute_bounds(pointer, gtk_widget_get_parent(pointer), &box)
        return [box.origin.x, box.origin.y, box.size.width, box.size.height].map(Double.init)
    }

    /// The colours, as 0xAARRGGBB, in a stretch of what the widget has last drawn.
    func colors(betweenY top: Int32, and bottom: Int32) -> Set<UInt32> {
        let (width, height) = (gtk_widget_get_width(pointer), gtk_widget_get_height(pointer))
        let paintable = gtk_widget_paintable_new(pointer)
        defer { g_object_unref(UnsafeMutableRawPointer(paintable)) }
        let snapshot = gtk_snapshot_new()
        gdk_paintable_snapshot(paintable, snapshot, Double(width), Double(height))
        guard let node = gtk_snapshot_free_to_node(snapshot) else { return [] }
        defer { gsk_render_node_unref(node) }
        var pixels = [UInt32](repeating: 0, count: Int(width * (bottom - top)))
        pixels.withUnsafeMutableBytes { bytes in
            let data = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
            let surface = cairo_image_surface_create_for_data(data, CAIRO_FORMAT_ARGB32, width, bottom - top, width * 4)
            let context = cairo_create(surface)
            cairo_translate(context, 0, Double(-top))
            gsk_render_node_draw(node, context)
            cairo_destroy(context)
            cairo_surface_destroy(surface)
        }
        return Set(pixels)
    }

    /// Where a label draws its lines, within itself.
    var lines: (left: Int32, right: Int32, bottom: Int32, count: Int32) {
        var (x, y, box) = (Int32(0), Int32(0), PangoRectangle())
        gtk_label_get_layout_offsets(opaque, &x, &y)
        pango_layout_get_pixel_extents(gtk_label_get_layout(opaque), nil, &box)
        return (
            x + box.x, x + box.x + box.width, y + box.y + box.height,
            pango_layout_get_line_count(gtk_label_get_layout(opaque))
        )
    }
}
