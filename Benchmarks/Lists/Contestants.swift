import ExampleSupport
import SteadyGTK

/// A list of wrapping labels in a window.
@MainActor
protocol Contestant {
    var scrolled: Widget { get }
    /// Whether it lays out labels between frames, which can make a frame start late.
    var measuresAhead: Bool { get }
    func handOver()
    func jump(to index: Int)
}

/// With a least width, as the manual advises. Without one, GTK spends most of its time on finding it.
@MainActor
private func makeLabel() -> Widget {
    let label = Widget.label(classes: ["text"])
    gtk_label_set_width_chars(label.opaque, 12)
    return label
}

@MainActor
final class SteadyContestant: Contestant {
    private struct Line: Identifiable, Equatable {
        var id: Int
        var text: String
    }

    let scrolled: Widget
    let list: Widget
    private(set) var configured: Int = 0
    private let lines: [Line]
    private let controller: WidgetList<Line>

    init(texts: [String], measuresAhead: Bool = true, columns: Columns = .rows) {
        lines = texts.enumerated().map { Line(id: $0, text: $1) }
        weak var counter: SteadyContestant?
        controller = WidgetList(
            row: .widget(makeLabel) { label, line, _ in
                counter?.configured += 1
                gtk_label_set_text(label.opaque, line.text)
            })
        controller.measuresAhead = measuresAhead
        controller.columns = columns
        (scrolled, list) = (controller.scrolled(), controller.widget)
        counter = self
    }

    var measuresAhead: Bool { controller.measuresAhead }

    func handOver() { controller.apply(lines) }
    func jump(to index: Int) { controller.scroll(to: index) }
}

/// As GTK's documentation has it: a string list, no selection, and a factory that sets labels up and binds them.
@MainActor
final class PeerContestant: Contestant {
    let scrolled: Widget = Widget(gtk_scrolled_window_new())
    let measuresAhead: Bool = false
    private let view: Widget
    private let isGrid: Bool
    private let model: GObjectRef?

    /// With a number of columns it is a `GtkGridView`.
    init(texts: [String], columns: UInt32? = nil) {
        isGrid = columns != nil
        let strings = gtk_string_list_new(nil)
        for text in texts { gtk_string_list_append(strings, text) }
        model = GObjectRef(gtk_no_selection_new(strings))
        let factory = GObjectRef(gtk_signal_list_item_factory_new())
        factory?.connect("setup") { arguments in
            gtk_list_item_set_child(arguments.object(0), makeLabel().pointer)
            return false
        }
        factory?.connect("bind") { arguments in
            let item = arguments.object(0)
            let text = gtk_string_object_get_string(OpaquePointer(gtk_list_item_get_item(item)))
            gtk_label_set_text(OpaquePointer(gtk_list_item_get_child(item)), text)
            return false
        }
        view = Widget(isGrid ? gtk_grid_view_new(nil, factory?.opaque) : gtk_list_view_new(nil, factory?.opaque))
        if let columns {
            // It keeps widgets for a number of lines times the most columns, so a low limit is at its best.
            gtk_grid_view_set_max_columns(view.opaque, columns)
            gtk_grid_view_set_min_columns(view.opaque, columns)
        }
        gtk_scrolled_window_set_policy(scrolled.opaque, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(scrolled.opaque, view.pointer)
    }

    func handOver() { (isGrid ? gtk_grid_view_set_model : gtk_list_view_set_model)(view.opaque, model?.opaque) }

    func jump(to index: Int) {
        gtk_widget_activate_action_variant(view.pointer, "list.scroll-to-item", g_variant_new_uint32(UInt32(index)))
    }
}

/// No list, and so the least work that scrolling down or a jump can take: each label is set, measured and placed once, as
/// it comes into view.
@MainActor
final class BareContestant: Contestant {
    let scrolled: Widget = Widget(gtk_scrolled_window_new())
    let measuresAhead: Bool
    private let sheet: Widget = Widget(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
    private let texts: [String]
    private let columns: Int
    private var spares: [Widget]
    private var shown: [(labels: [Widget], bottom: Double)] = []
    private var idleTimer: Alarm?
    /// The index of the first text that no label has.
    private var next: Int = 0

    /// With `measuresAhead`, the next line is laid out between frames, which shortens the slowest frames.
    init(texts: [String], columns: Int = 1, measuresAhead: Bool = false) {
        self.texts = texts
        self.columns = columns
        self.measuresAhead = measuresAhead
        spares = (0..<30 * columns).map { _ in makeLabel() }
        // A layout manager would measure each label again, so the labels are given their places directly.
        gtk_widget_set_layout_manager(sheet.pointer, nil)
        gtk_widget_set_size_request(sheet.pointer, -1, 1_000_000)
        for label in spares {
            gtk_box_append(sheet.cast(), label.pointer)
            gtk_widget_set_child_visible(label.pointer, 0)
        }
        gtk_scrolled_window_set_policy(scrolled.opaque, GTK_POLICY_EXTERNAL, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(scrolled.opaque, sheet.pointer)
        scrolled.connect("value-changed", of: gtk_scrolled_window_get_vadjustment(scrolled.opaque)) {
            [unowned self] _ in handOver()
        }
    }

    private var top: Double { gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(scrolled.opaque)) }
    private var bottom: Double { top + Double(gtk_widget_get_height(scrolled.pointer)) }

    func handOver() {
        while shown.last?.bottom ?? top < bottom { addLine() }
        guard measuresAhead, shown.dropLast().last?.bottom ?? top < bottom else { return }
        idleTimer = Alarm(milliseconds: 0) { [unowned self] in addLine() }
    }

    /// Puts the line with `index` at the top, at an offset that stands for the lines above it.
    func jump(to index: Int) {
        spares += shown.flatMap(\.labels)
        shown = []
        next = index - index % columns
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(scrolled.opaque), Double(next * 90))
        for label in spares { gtk_widget_set_child_visible(label.pointer, 0) }
    }

    private func addLine() {
        let (y, width) = (shown.last?.bottom ?? top, gtk_widget_get_width(scrolled.pointer) / Int32(columns))
        // Labels that have left the screen are used first, since those need not be mapped again.
        if let first = shown.first, first.bottom <= top { spares += shown.removeFirst().labels }
        let labels = texts[next..<next + columns].map { text in
            let label = spares.removeLast()
            gtk_widget_set_child_visible(label.pointer, 1)
            gtk_label_set_text(label.opaque, text)
            return label
        }
        let height = labels.map { $0.naturalHeight(forWidth: width) }.max() ?? 0
        for (column, label) in labels.enumerated() {
            var box = GtkAllocation(x: Int32(column) * width, y: Int32(y), width: width, height: height)
            gtk_widget_size_allocate(label.pointer, &box, -1)
        }
        shown.append((labels, y + Double(height)))
        next += columns
    }
}
