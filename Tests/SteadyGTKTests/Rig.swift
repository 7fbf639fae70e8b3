import ExampleSupport
import Foundation
import SteadyGTK
import SteadyTesting
import Tour
import XCTest

struct Line: Identifiable, Equatable {
    var id: String
    var text = ""
    var height: Int32 = 60
    var isBig = false
}

func lines(_ numbers: Range<Int>, height: (Int) -> Int32 = { _ in 60 }) -> [Line] {
    numbers.map { Line(id: "r\($0)", text: "Sample line \($0)", height: height($0)) }
}

final class LineRow: Widget {
    let label = Widget.label()
    let button = Widget.button("Sample")

    init() {
        super.init(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
        gtk_widget_set_hexpand(label.pointer, 1)
        gtk_widget_set_margin_end(button.pointer, 40)
        for part in [label, button] { gtk_box_append(cast(), part.pointer) }
    }
}

/// A list of prototype-sized rows in a window at the screen's corner, with the meter watching.
@MainActor
final class Rig {
    var window: Widget
    var list: WidgetList<Line>!
    var watcher: ListWatcher!
    var items: [Line]
    /// Each call of the row's closure, as "measure r1", "fill r1" or "update r1".
    var calls: [String] = []
    var displayed = 0

    private static let hasDisplay: Bool = {
        guard MainLoop.start() else { return false }
        // GTK only warns when a widget misuses it, and then draws something wrong.
        g_log_set_writer_func(
            { level, fields, count, data in
                let text = g_log_writer_format_fields(level, fields, count, 0)
                defer { g_free(text) }
                let message = text.map { String(cString: $0) } ?? ""
                if message.contains("Gtk-WARNING") || message.contains("-CRITICAL") { XCTFail(message) }
                return g_log_writer_default(level, fields, count, data)
            }, nil, nil)
        Console.startGTK(style: ".big { font-size: 40px; }")
        return true
    }()

    init(_ items: [Line], edge: ListEdge = .top, opening destination: Destination<String>? = nil) throws {
        guard Self.hasDisplay else { throw NSError(domain: "There is no display; run `make test`.", code: 1) }
        self.items = items
        window = Widget(gtk_window_new())
        list = WidgetList(
            edge: edge,
            row: .widget(LineRow.init) { [weak self] row, line, context in
                self?.calls.append(
                    "\(context.isMeasuring ? "measure" : context.previous == nil ? "fill" : "update") \(line.id)")
                row.rowID = line.id
                row.label.setText(line.text)
                row.label.setClass("big", line.isBig)
                gtk_widget_set_size_request(row.pointer, -1, line.height)
            } display: { [weak self] _, _ in
                self?.displayed += 1
            } endDisplay: { [weak self] _, _ in
                self?.displayed -= 1
            })
        // The tests need rows that are still estimates when the reader gets near them.
        list.measuresAhead = false
        list.apply(items, scrollingTo: destination)
        gtk_window_set_decorated(window.cast(), 0)
        gtk_window_set_default_size(window.cast(), 400, 600)
        gtk_window_set_child(window.cast(), list.scrolled().pointer)
        gtk_window_present(window.cast())
        window.waitForFrame()
        watcher = ListWatcher(list: list.widget, edge: edge)
        watcher.ends = { [unowned self] in (self.items.first?.id, self.items.last?.id) }
        watcher.wait()
    }

    func close() {
        watcher = nil
        gtk_window_destroy(window.cast())
    }

    func apply(_ new: [Line]) {
        watcher.meter.noteChange(displacing: Set(items.map(\.id)).subtracting(new.map(\.id)))
        items = new
        list.apply(new)
    }

    /// Sends real input through the X server, and draws frames until it has all been sent.
    func xdotool(_ commands: String) throws {
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/xdotool")
        process.arguments = commands.split(separator: " ").map(String.init)
        try process.run()
        while process.isRunning { watcher.wait() }
        XCTAssertEqual(process.terminationStatus, 0)
        watcher.wait(frames: 2)
    }

    /// Clicks the secondary button, and holds it for a few frames as a hand does. If the release reaches a menu that has
    /// not been laid out yet, GTK warns of "broken accounting".
    func rightClick(x: Int, y: Int) throws {
        try xdotool("mousemove \(x) \(y) mousedown 3 sleep 0.1")
        try xdotool("mouseup 3 sleep 0.2")
    }

    /// Drags down and lets go, as a simulated touch. Debian's GTK takes this flag from code only.
    func flingUp() throws {
        gtk_set_debug_flags(GTK_DEBUG_TOUCHSCREEN)
        defer { gtk_set_debug_flags(GtkDebugFlags(rawValue: 0)) }
        // GTK takes the speed from the last 150 ms, and a longer drag can catch a made-up event that has no time.
        // A busy machine stretches the drag, so it gets a few tries.
        let moves = (1...4).map { "sleep 0.012 mousemove 100 \(40 + $0 * 60)" }.joined(separator: " ")
        for _ in 0..<5 {
            let start = watcher.value
            try xdotool("mousemove 100 40 mousedown 1 \(moves) mouseup 1")
            if watcher.value < start - 240 - 20 || watcher.thumb == 0 { return }
        }
        XCTFail("the list must keep moving after the release")
    }

    /// Draws frames until a condition holds, and fails if it has not within 20 seconds.
    func wait(file: StaticString = #filePath, line: UInt = #line, until isDone: () -> Bool) {
        let deadline = Date() + 20
        while !isDone(), Date() < deadline { watcher.wait() }
        XCTAssertTrue(isDone(), file: file, line: line)
    }

    /// Where a row's widget is, or nil if it has none.
    func top(of id: String) -> Double? {
        watcher.rows.first { $0.id == id }?.y
    }

    /// Puts a list with other kinds of row in the window, in place of the rig's own.
    func show(_ other: WidgetList<Line>) {
        watcher = nil
        list = other
        gtk_window_set_child(window.cast(), other.scrolled().pointer)
        window.waitForFrame()
        watcher = ListWatcher(list: other.widget)
        watcher.wait(frames: 2)
    }

    func row(_ id: String) throws -> LineRow {
        try XCTUnwrap(list.widget(for: id) as? LineRow)
    }
}

/// GTK tests are synchronous, and XCTest runs those on the main thread.
func withRig(
    _ items: [Line], edge: ListEdge = .top, opening destination: Destination<String>? = nil,
    _ body: @MainActor (Rig) throws -> Void
) throws {
    try MainActor.assumeIsolated {
        let rig = try Rig(items, edge: edge, opening: destination)
        defer { rig.close() }
        try body(rig)
    }
}
