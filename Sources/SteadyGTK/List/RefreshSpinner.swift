import CGTK

/// Shows a spinner while a list is refreshing. The spinner floats over the rows, so that no row moves.
@MainActor
struct RefreshSpinner {
    let overlay: Overlay

    init(in list: Widget) {
        overlay = Overlay(in: list) {
            let spinner = Widget(gtk_spinner_new())
            gtk_widget_add_css_class(spinner.pointer, "refreshing")
            spinner.setAccessibleName("Refreshing")
            gtk_spinner_start(spinner.opaque)
            return spinner
        }
    }

    func allocate(width: Int32, below top: Double) {
        guard let spinner = overlay.widget else { return }
        let side = spinner.naturalWidth
        var box = GtkAllocation(
            x: (width - side) / 2, y: Int32(top > 0 ? min(top, 100_000) : 0) + 12, width: side,
            height: spinner.naturalHeight(forWidth: side))
        gtk_widget_size_allocate(spinner.pointer, &box, -1)
    }
}
