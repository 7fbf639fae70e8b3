#if os(Linux)
internal import CGdkPixbuf

/// A `GdkPixbufAnimation`, stepped by a clock of its own. The pointers are safe because it holds a reference to each.
final class GIFCanvas: Canvas {
    private let animation: OpaquePointer
    private var iterator: OpaquePointer?
    private var milliseconds: Int = 0

    init?(_ bytes: [UInt8]) {
        guard let loader = gdk_pixbuf_loader_new_with_type("gif", nil) else { return nil }
        defer { g_object_unref(loader) }
        gdk_pixbuf_loader_write(loader, bytes, gsize(bytes.count), nil)
        // An error leaves the frames before it, as in a file with no trailer.
        gdk_pixbuf_loader_close(loader, nil)
        guard let animation = gdk_pixbuf_loader_get_animation(loader) else { return nil }
        self.animation = OpaquePointer(g_object_ref(UnsafeMutableRawPointer(animation)))
    }

    deinit {
        rewind()
        g_object_unref(UnsafeMutableRawPointer(animation))
    }

    func rewind() {
        if let old = iterator.take() { g_object_unref(UnsafeMutableRawPointer(old)) }
        milliseconds = 0
    }

    func nextFrame(scaledTo size: PictureSize) -> Bitmap? {
        if let iterator {
            milliseconds += max(Int(gdk_pixbuf_animation_iter_get_delay_time(iterator)), 0)
            steady_animation_seek(iterator, milliseconds)
        } else {
            iterator = steady_animation_begin(animation)
        }
        return iterator.flatMap(gdk_pixbuf_animation_iter_get_pixbuf).flatMap { Bitmap.copy(of: $0, size: size) }
    }
}
#endif
