extension GObjectRef {
    /// Whether this `GtkSettings` object says that the user wants less motion: animations are off, or the
    /// reduced-motion setting of GTK 4.22 is on.
    ///
    /// Reading the `g_class` pointer is safe, because an object keeps its class alive.
    package var reducesMotion: Bool {
        let object: UnsafeMutablePointer<GTypeInstance> = cast()
        let name = "gtk-interface-reduced-motion"
        let isKnown =
            g_object_class_find_property(UnsafeMutablePointer(OpaquePointer(object.pointee.g_class)), name) != nil
        var animates = GValue()
        g_object_get_property(cast(), "gtk-enable-animations", &animates)
        return g_value_get_boolean(&animates) == 0
            || (isKnown && describe(property: name).contains("GTK_REDUCED_MOTION_REDUCE"))
    }
}
