import SteadyGTK
import SteadyImages

extension DecodedPicture {
    /// Lends a `GdkTexture` that shares these pixels, for a call such as `gtk_picture_set_paintable`.
    ///
    /// The pointer is valid until `body` returns. A widget that is given it takes a reference of its own.
    @MainActor
    public func withTexture(_ body: (OpaquePointer) -> Void) {
        guard let texture = gdk_texture_new_for_pixbuf(bitmap.pixbuf) else { return }
        body(texture)
        g_object_unref(UnsafeMutableRawPointer(texture))
    }
}
