#if os(Linux)
internal import CGdkPixbuf

/// A reference to a `GdkPixbuf`, upright.
///
/// It is safe to share: nothing writes to the pixels after decoding, and GObject counts references atomically.
package final class Bitmap: @unchecked Sendable {
    package let pixbuf: OpaquePointer
    /// It was drawn from shapes, so a wider view can have a sharper one.
    let isScalable: Bool

    /// Left alone, glibc raises this threshold as it goes, and then keeps freed files and bitmaps in each thread's
    /// arena, where they outweigh the memory cache.
    private static let largeBlocksAreMapped: Bool = mallopt(M_MMAP_THRESHOLD, 1 << 20) != 0

    /// Takes over the caller's reference.
    private init?(adopting pixbuf: OpaquePointer?, isScalable: Bool = false) {
        guard let pixbuf else { return nil }
        self.pixbuf = pixbuf
        self.isScalable = isScalable
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(pixbuf))
    }

    var byteCount: Int { Int(gdk_pixbuf_get_byte_length(pixbuf)) }

    var size: PictureSize {
        PictureSize(width: Int(gdk_pixbuf_get_width(pixbuf)), height: Int(gdk_pixbuf_get_height(pixbuf)))
    }

    /// Copies a `GdkPixbuf` that stays the caller's.
    static func copy(of pixbuf: OpaquePointer, size: PictureSize) -> Bitmap? {
        _ = largeBlocksAreMapped
        return Bitmap(
            adopting: gdk_pixbuf_scale_simple(pixbuf, Int32(size.width), Int32(size.height), GDK_INTERP_BILINEAR))
    }

    func rgbaBytes() -> [UInt8] {
        guard let copy = Bitmap(adopting: gdk_pixbuf_add_alpha(pixbuf, 0, 0, 0, 0)) else { return [] }
        // Rows of four-byte pixels have no padding.
        return withExtendedLifetime(copy) {
            [UInt8](UnsafeBufferPointer(start: gdk_pixbuf_read_pixels(copy.pixbuf), count: copy.byteCount))
        }
    }

    /// Returns the pixels and the size of the whole picture, or nil if no loader can read it.
    static func decode(_ bytes: [UInt8], header: PictureHeader?, width: Int, limits: Limits) throws(PictureError)
        -> (Bitmap, PictureSize)?
    {
        _ = largeBlocksAreMapped
        let loader = Loader(width: width, swapsSides: header?.orientation.swapsSides ?? false, limits: limits)
        let pixbuf = loader.load(bytes)
        guard let stored = loader.storedSize else { return nil }
        try limits.check(stored)
        guard let bitmap = Bitmap(adopting: pixbuf, isScalable: loader.isScalable) else { return nil }
        // Loaders ignore EXIF in PNG and WebP, so the header decides wherever there is one.
        let embedded = gdk_pixbuf_get_option(bitmap.pixbuf, "orientation").flatMap { Int(String(cString: $0)) }
        let orientation = header?.orientation ?? embedded.flatMap(Orientation.init) ?? .upright
        return bitmap.turned(orientation).map { ($0, orientation.swapsSides ? stored.transposed : stored) }
    }

    /// Only for a bitmap that has not been shared yet, since it writes an option.
    func turned(_ orientation: Orientation) -> Bitmap? {
        gdk_pixbuf_remove_option(pixbuf, "orientation")
        gdk_pixbuf_set_option(pixbuf, "orientation", String(orientation.rawValue))
        return Bitmap(adopting: gdk_pixbuf_apply_embedded_orientation(pixbuf), isScalable: isScalable)
    }
}

/// One run of a `GdkPixbufLoader`. Its signal is safe, because it comes only during `load`, on the same thread.
private final class Loader {
    private typealias SizeHandler =
        @convention(c) (UnsafeMutablePointer<GdkPixbufLoader>, Int32, Int32, UnsafeRawPointer) -> Void

    private(set) var storedSize: PictureSize?
    private(set) var isScalable: Bool = false
    private let width: Int
    private let swapsSides: Bool
    private let limits: Limits

    init(width: Int, swapsSides: Bool, limits: Limits) {
        self.width = width
        self.swapsSides = swapsSides
        self.limits = limits
    }

    /// Returns a new reference.
    func load(_ bytes: [UInt8]) -> OpaquePointer? {
        let loader = gdk_pixbuf_loader_new()
        defer { withExtendedLifetime(self) { g_object_unref(loader) } }
        let handler: SizeHandler = { loader, width, height, context in
            let run = Unmanaged<Loader>.fromOpaque(context).takeUnretainedValue()
            run.isScalable =
                gdk_pixbuf_loader_get_format(loader).map { gdk_pixbuf_format_is_scalable($0) != 0 } ?? false
            let target = run.target(for: PictureSize(width: Int(width), height: Int(height)))
            gdk_pixbuf_loader_set_size(loader, Int32(target.width), Int32(target.height))
        }
        g_signal_connect_data(
            loader, "size-prepared", unsafeBitCast(handler, to: GCallback.self),
            Unmanaged.passUnretained(self).toOpaque(), nil, GConnectFlags(rawValue: 0))
        let isWritten = gdk_pixbuf_loader_write(loader, bytes, gsize(bytes.count), nil) != 0
        guard gdk_pixbuf_loader_close(loader, nil) != 0, isWritten,
            let pixbuf = gdk_pixbuf_loader_get_pixbuf(loader)
        else { return nil }
        return OpaquePointer(g_object_ref(UnsafeMutableRawPointer(pixbuf)))
    }

    /// The loader reports and takes sizes before rotation. A size of zero makes it stop.
    private func target(for stored: PictureSize) -> PictureSize {
        storedSize = stored.isValid ? stored : nil
        guard stored.isValid, (try? limits.check(stored)) != nil else { return PictureSize(width: 0, height: 0) }
        if isScalable { return stored.scaled(toWidth: width) }
        return swapsSides ? stored.transposed.reduced(toWidth: width).transposed : stored.reduced(toWidth: width)
    }
}
#endif
