import CGTK

/// A widget that floats over a list's rows and takes no input. It exists only while it is shown.
@MainActor
final class Overlay {
    private(set) var widget: Widget?

    private unowned let list: Widget
    private let make: () -> Widget

    init(in list: Widget, make: @escaping () -> Widget) {
        self.list = list
        self.make = make
    }

    func setShown(_ isShown: Bool) {
        guard isShown != (widget != nil) else { return }
        guard isShown else {
            widget.take().map { gtk_widget_unparent($0.pointer) }
            return
        }
        let new = make()
        gtk_widget_set_can_target(new.pointer, 0)
        gtk_widget_set_parent(new.pointer, list.pointer)
        widget = new
    }

    func draw(into snapshot: OpaquePointer?) {
        widget.map { gtk_widget_snapshot_child(list.pointer, $0.pointer, snapshot) }
    }
}
