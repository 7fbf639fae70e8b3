import PictureSupport
import SteadyGTK
import SteadyImagesGTK
import SteadyTesting
import XCTest

/// A window, 400 by 600, with a list whose rows show the pictures of a server that the test answers for.
@MainActor
final class Gallery {
    struct Entry: Identifiable, Equatable { var id: Int }

    let server: HeldServer
    let loader: PictureLoader
    let list: WidgetList<Entry>
    let window: Widget

    /// `load` loads the picture at a path into a widget.
    init<View: Widget>(
        rows: Int, columns: Columns = .rows, sizing: PictureSizing = PictureSizing(),
        make: @escaping @MainActor () -> View,
        configure: @escaping (View, Int, _ load: (PictureWidget, String) -> Void) -> Void
    ) throws {
        // The memory monitor must not listen to the real system, whose warnings would change the results.
        setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1)
        _ = try XCTUnwrap(MainLoop.start() ? true : nil, "These tests need a display. Use xvfb-run.")
        var configuration = PictureLoader.Configuration()
        configuration.cacheFile = nil
        let (server, loader) = (try HeldServer(), PictureLoader(configuration))
        (self.server, self.loader) = (server, loader)
        list = WidgetList(
            row: .widget(make) { view, entry, context in
                gtk_widget_set_name(view.pointer, "\(entry.id)")
                configure(view, entry.id) { picture, path in
                    (picture.presenter.loader, picture.presenter.sizing) = (loader, sizing)
                    picture.load(server.url(path), in: context)
                }
            })
        list.columns = columns
        list.apply((0..<rows).map(Entry.init))
        window = Widget(gtk_window_new())
        gtk_window_set_default_size(window.cast(), 400, 600)
        withExtendedLifetime(list.scrolled()) { gtk_window_set_child(window.cast(), $0.pointer) }
        gtk_window_present(window.cast())
        window.waitForFrame()
    }

    /// Each row is one picture, whose path is the row's number.
    convenience init(rows: Int, columns: Columns = .rows, sizing: PictureSizing = PictureSizing()) throws {
        try self.init(rows: rows, columns: columns, sizing: sizing, make: PictureWidget.init) { $2($0, "\($1)") }
    }

    isolated deinit {
        gtk_window_destroy(window.cast())
    }

    /// Where GTK has put the rows.
    var rows: [RowRect<Int>] {
        list.widget.children.compactMap { child in
            guard let (y, height, x, width) = child.bounds(in: list.widget),
                let id = Int(String(cString: gtk_widget_get_name(child.pointer)))
            else { return nil }
            return list.columns == .rows
                ? RowRect(id: id, y: y, height: height) : RowRect(id: id, y: y, height: height, x: x, width: width)
        }
    }

    func picture(_ id: Int) throws -> PictureWidget {
        try XCTUnwrap(list.widget(for: id) as? PictureWidget)
    }

    func scroll(by distance: Double) {
        let adjustment = gtk_scrollable_get_vadjustment(list.widget.opaque)
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + distance)
        window.waitForFrame()
    }

    /// The limit only ends a test that has failed.
    func draw(file: StaticString = #filePath, line: UInt = #line, until condition: () -> Bool) throws {
        let deadline = Date() + 30
        var isMet = false
        while !isMet, Date() < deadline {
            window.waitForFrame()
            isMet = condition()
        }
        _ = try XCTUnwrap(isMet ? true : nil, "It never happened.", file: file, line: line)
        window.waitForFrame()
    }

    /// Answers each request by its path, until there are no more.
    func serve(_ file: (String) -> [UInt8]) throws {
        try draw {
            for call in server.waiting { call.answer(file(call.path)) }
            return loader.isIdle
        }
    }
}
