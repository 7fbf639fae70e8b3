/// A `GtkWidget` subclass that leaves drawing to a `ParagraphPainter`.
///
/// CSS knows it as a `label`, and its hidden children as a `link` in each state, so it gets the colours that a `GtkLabel`
/// would.
///
/// The pointers are safe because GTK calls these functions on the main thread with instances of the class, and each
/// instance retains its painter until it is finalised.
@MainActor
enum CanvasWidget {
    static func make() -> Widget {
        let canvas = instance(of: type)
        gtk_widget_set_can_target(canvas.pointer, 0)
        // A layout manager keeps a link's menu in its place, which GTK otherwise leaves to a popover's parent.
        gtk_widget_set_layout_manager(canvas.pointer, gtk_bin_layout_new())
        for flags in LinkStates.allFlags {
            let link = instance(of: linkType)
            gtk_widget_set_visible(link.pointer, 0)
            gtk_widget_set_parent(link.pointer, canvas.pointer)
            gtk_widget_set_state_flags(link.pointer, flags, 0)
        }
        return canvas
    }

    static func attach(_ painter: ParagraphPainter, to canvas: Widget) {
        g_object_set_data_full(canvas.cast(), painterKey, Unmanaged.passRetained(painter).toOpaque()) {
            Unmanaged<ParagraphPainter>.fromOpaque($0!).release()
        }
    }

    /// The theme's colour, as `0xRRGGBB`, for a link in `canvas` that is in one of the states of `LinkStates.allFlags`.
    static func linkColor(of canvas: UnsafeMutablePointer<GtkWidget>, in state: GtkStateFlags) -> UInt32 {
        var link = gtk_widget_get_first_child(canvas)
        for _ in LinkStates.allFlags.prefix(while: { $0 != state }) { link = gtk_widget_get_next_sibling(link) }
        var color = GdkRGBA()
        gtk_style_context_get_color(gtk_widget_get_style_context(link), &color)
        return [color.red, color.green, color.blue].reduce(0) { $0 << 8 | UInt32((min(max($1, 0), 1) * 255).rounded()) }
    }

    private nonisolated static let painterKey: String = "steadylayout-painter"

    private static let type: GType = g_type_register_static_simple(
        gtk_widget_get_type(), "SteadyParagraphs", UInt32(MemoryLayout<GtkWidgetClass>.size),
        { widgetClass, _ in CanvasWidget.define(widgetClass!) }, UInt32(MemoryLayout<GtkWidget>.size), nil,
        GTypeFlags(rawValue: 0))

    private static let linkType: GType = g_type_register_static_simple(
        gtk_widget_get_type(), "SteadyLinkStyle", UInt32(MemoryLayout<GtkWidgetClass>.size),
        { widgetClass, _ in
            gtk_widget_class_set_css_name(widgetClass?.assumingMemoryBound(to: GtkWidgetClass.self), "link")
        },
        UInt32(MemoryLayout<GtkWidget>.size), nil, GTypeFlags(rawValue: 0))

    private static func instance(of type: GType) -> Widget {
        Widget(
            UnsafeMutableRawPointer(g_object_new_with_properties(type, 0, nil, nil)).assumingMemoryBound(
                to: GtkWidget.self))
    }

    private nonisolated static var parent: GtkWidgetClass {
        g_type_class_peek(gtk_widget_get_type()).assumingMemoryBound(to: GtkWidgetClass.self).pointee
    }

    private nonisolated static func withPainter(
        of widget: UnsafeMutablePointer<GtkWidget>?, _ body: @MainActor (ParagraphPainter) -> Void
    ) {
        guard let data = g_object_get_data(UnsafeMutablePointer(OpaquePointer(widget)), painterKey) else { return }
        let painter = Unmanaged<ParagraphPainter>.fromOpaque(data).takeUnretainedValue()
        MainActor.assumeIsolated { body(painter) }
    }

    private nonisolated static func define(_ raw: UnsafeMutableRawPointer) {
        raw.assumingMemoryBound(to: GObjectClass.self).pointee.dispose = { instance in
            let widget = UnsafeMutablePointer<GtkWidget>(OpaquePointer(instance))
            while let child = gtk_widget_get_first_child(widget) { gtk_widget_unparent(child) }
            CanvasWidget.parent.parent_class.dispose(instance)
        }
        let widget = raw.assumingMemoryBound(to: GtkWidgetClass.self)
        gtk_widget_class_set_css_name(widget, "label")
        // A screen reader finds the text in the app's label.
        gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_PRESENTATION)
        widget.pointee.snapshot = { instance, given in
            nonisolated(unsafe) let snapshot = given
            CanvasWidget.withPainter(of: instance) { $0.draw(into: snapshot) }
        }
        widget.pointee.css_changed = { instance, change in
            CanvasWidget.parent.css_changed(instance, change)
            CanvasWidget.withPainter(of: instance) { $0.forgetDrawings() }
        }
    }
}
