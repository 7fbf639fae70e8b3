/// A `GtkWidget` subclass that leaves measuring, allocating and drawing to a `PartPlacer`.
///
/// The pointers are safe because GTK calls these functions on the main thread with instances of the class, and each
/// instance retains its placer until it is finalised.
@MainActor
enum PlacingWidget {
    static func make(_ placer: PartPlacer) -> UnsafeMutablePointer<GtkWidget> {
        let object = g_object_new_with_properties(type, 0, nil, nil)
        g_object_set_data_full(object, placerKey, Unmanaged.passRetained(placer).toOpaque()) {
            Unmanaged<PartPlacer>.fromOpaque($0!).release()
        }
        return UnsafeMutableRawPointer(object!).assumingMemoryBound(to: GtkWidget.self)
    }

    private nonisolated static let placerKey: String = "steadylayout-placer"

    private static let type: GType = g_type_register_static_simple(
        gtk_widget_get_type(), "SteadyLayout", UInt32(MemoryLayout<GtkWidgetClass>.size),
        { widgetClass, _ in PlacingWidget.define(widgetClass!) }, UInt32(MemoryLayout<GtkWidget>.size), nil,
        GTypeFlags(rawValue: 0))

    private nonisolated static func withPlacer<Result: Sendable>(
        of widget: UnsafeMutablePointer<GtkWidget>?, _ body: @MainActor (PartPlacer) -> Result
    ) -> Result? {
        guard let data = g_object_get_data(UnsafeMutablePointer(OpaquePointer(widget)), placerKey) else { return nil }
        let placer = Unmanaged<PartPlacer>.fromOpaque(data).takeUnretainedValue()
        return MainActor.assumeIsolated { body(placer) }
    }

    private nonisolated static func define(_ raw: UnsafeMutableRawPointer) {
        raw.assumingMemoryBound(to: GObjectClass.self).pointee.dispose = { instance in
            let widget = UnsafeMutablePointer<GtkWidget>(OpaquePointer(instance))
            while let child = gtk_widget_get_first_child(widget) { gtk_widget_unparent(child) }
            g_type_class_peek(gtk_widget_get_type()).assumingMemoryBound(to: GObjectClass.self).pointee.dispose(
                instance)
        }
        let widget = raw.assumingMemoryBound(to: GtkWidgetClass.self)
        gtk_widget_class_set_css_name(widget, "steadylayout")
        widget.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
        widget.pointee.measure = { instance, orientation, width, minimum, natural, _, _ in
            let isHeight = orientation == GTK_ORIENTATION_VERTICAL
            let sizes = PlacingWidget.withPlacer(of: instance) { placer -> (minimum: Int32, natural: Int32) in
                isHeight ? placer.heights(forWidth: width) : (0, placer.width)
            }
            minimum?.pointee = sizes?.minimum ?? 0
            natural?.pointee = sizes?.natural ?? 0
        }
        widget.pointee.size_allocate = { instance, width, _, _ in
            _ = PlacingWidget.withPlacer(of: instance) { $0.allocate(width: width) }
        }
        widget.pointee.snapshot = { instance, given in
            nonisolated(unsafe) let snapshot = given
            _ = PlacingWidget.withPlacer(of: instance) { $0.draw(into: snapshot) }
        }
    }
}
