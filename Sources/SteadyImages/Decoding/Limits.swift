/// What is too large to decode.
struct Limits: Sendable {
    var bytes: Int
    var pixels: Int
    /// An animation that needs more than this keeps only its first frame.
    var playingBytes: Int = .max

    func check(byteCount: Int) throws(PictureError) {
        if byteCount > bytes { throw .tooManyBytes(limit: bytes) }
    }

    func check(_ size: PictureSize) throws(PictureError) {
        if size.pixelCount > Double(pixels) { throw .tooManyPixels(size, limit: pixels) }
    }
}
