#if os(Linux)
internal import CGdkPixbuf
internal import CWebP

/// libwebp's animation decoder, which holds one frame at a time, and needs no gdk-pixbuf loader.
///
/// The pointers are safe: the copy of the file outlives the decoder, whose pixels are copied before it is used again.
final class WebPCanvas: Canvas {
    private let file: UnsafeMutableBufferPointer<UInt8>
    private let decoder: OpaquePointer

    init?(_ bytes: [UInt8]) {
        let file = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: bytes.count)
        _ = file.initialize(from: bytes)
        var data = WebPData(bytes: file.baseAddress, size: file.count)
        guard let decoder = WebPAnimDecoderNew(&data, nil) else {
            file.deallocate()
            return nil
        }
        self.file = file
        self.decoder = decoder
    }

    deinit {
        WebPAnimDecoderDelete(decoder)
        file.deallocate()
    }

    func rewind() {
        WebPAnimDecoderReset(decoder)
    }

    func nextFrame(scaledTo size: PictureSize) -> Bitmap? {
        var (pixels, time, info): (UnsafeMutablePointer<UInt8>?, Int32, WebPAnimInfo) = (nil, 0, WebPAnimInfo())
        guard WebPAnimDecoderGetInfo(decoder, &info) != 0, WebPAnimDecoderGetNext(decoder, &pixels, &time) != 0
        else { return nil }
        // The format has 24 bits for each side.
        let (width, height) = (Int32(info.canvas_width), Int32(info.canvas_height))
        guard
            let canvas = gdk_pixbuf_new_from_data(pixels, GDK_COLORSPACE_RGB, 1, 8, width, height, 4 * width, nil, nil)
        else { return nil }
        defer { g_object_unref(UnsafeMutableRawPointer(canvas)) }
        return Bitmap.copy(of: canvas, size: size)
    }
}
#endif
