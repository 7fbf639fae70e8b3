/// The file of a picture that moves. Frames are decoded one at a time as they are due, so length costs no memory.
struct Animation: Sendable {
    let bytes: [UInt8]
    let header: PictureHeader
    let timeline: Timeline
    /// The size that frames are decoded to, upright.
    let frameSize: PictureSize

    /// Nil for a still picture.
    init?(_ bytes: [UInt8], header: PictureHeader, width: Int) {
        guard let timeline = Timeline(of: bytes, format: header.format) else { return nil }
        self.bytes = bytes
        self.header = header
        self.timeline = timeline
        frameSize = header.size.reduced(toWidth: width)
    }

    /// What playing takes: the decoder's copy of the file, its three canvases, the frame that shows, and the next.
    var playingByteCount: Int {
        bytes.count + 4 * Int(3 * header.storedSize.pixelCount + 2 * frameSize.pixelCount)
    }

    func canPlay(within budget: Int) -> Bool {
        timeline.delays.count > 1 && playingByteCount <= budget
    }
}
