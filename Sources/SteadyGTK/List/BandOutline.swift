import CGTK

/// Draws a rubber band over the rows. Its CSS node is `rubberband`, so it looks like those of the theme's own lists.
@MainActor
struct BandOutline {
    let overlay: Overlay

    init(in list: Widget) {
        overlay = Overlay(in: list) {
            let box = Self.makeBox()
            box.setAccessibleRole(GTK_ACCESSIBLE_ROLE_PRESENTATION)
            return box
        }
    }

    func allocate(_ rect: ListRect, listHeight: Int32) {
        guard let box = overlay.widget else { return }
        // The band is cut off a little outside the list, because its fixed corner can be too far away for GTK's floats.
        let top = Int32(max(rect.y, -100))
        let bottom = Int32(min(rect.y + rect.height, Double(listHeight) + 100))
        let width = max(Int32(rect.width), box.minimumWidth)
        var place = GtkAllocation(
            x: Int32(rect.x), y: top, width: width, height: max(bottom - top, box.naturalHeight(forWidth: width)))
        gtk_widget_size_allocate(box.pointer, &place, -1)
    }

    /// A CSS name can be given only as a widget is made. The pointers are safe because GObject copies the name and the
    /// value during the call, and the new object is a `GtkBox`.
    private static func makeBox() -> Widget {
        var value = GValue()
        g_value_init(&value, g_type_from_name("gchararray"))
        g_value_set_string(&value, "rubberband")
        defer { g_value_unset(&value) }
        var name = g_intern_string("css-name")
        let object = g_object_new_with_properties(gtk_box_get_type(), 1, &name, &value)
        return Widget(UnsafeMutableRawPointer(object!).assumingMemoryBound(to: GtkWidget.self))
    }
}
