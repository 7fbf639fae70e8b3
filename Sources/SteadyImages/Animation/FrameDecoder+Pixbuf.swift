#if os(Linux)
/// Decodes an animation's frames.
///
/// It may pass between threads, because its one owner waits for each frame before it asks for the next.
final class FrameDecoder: @unchecked Sendable {
    private let canvas: any Canvas
    private let size: PictureSize
    private let orientation: Orientation

    init?(_ animation: Animation) {
        let canvas: (any Canvas)? =
            animation.header.format == .gif ? GIFCanvas(animation.bytes) : WebPCanvas(animation.bytes)
        guard let canvas else { return nil }
        self.canvas = canvas
        orientation = animation.header.orientation
        size = orientation.swapsSides ? animation.frameSize.transposed : animation.frameSize
    }

    /// Ask for frames in order, or for the first again. Nil if the frame is damaged.
    func frame(at index: Int) -> Bitmap? {
        if index == 0 { canvas.rewind() }
        return canvas.nextFrame(scaledTo: size)?.turned(orientation)
    }
}

/// Where a format's decoder paints each frame over those before it.
protocol Canvas {
    func rewind()
    /// A copy, which later frames leave alone.
    func nextFrame(scaledTo size: PictureSize) -> Bitmap?
}
#endif
