/// When the frames of a GIF or a WebP show. It is read here, so that every platform plays a file alike.
struct Timeline: Equatable, Sendable {
    /// How long each frame stays, in milliseconds.
    private(set) var delays: [Int] = []
    /// How often it plays. Nil is for ever.
    private(set) var plays: Int? = 1

    /// Nil for a still picture. A WebP that is marked as animated is not one, even with a single frame.
    init?(of bytes: [UInt8], format: PictureFormat) {
        // Damage costs only the frames after it.
        if format == .gif { try? readGIF(ByteView(bytes[...])) }
        if format == .webp { try? readWebP(ByteView(bytes[...])) }
        let isMarked = format == .webp && (try? Self.hasAnimationFlag(ByteView(bytes[...]))) == true
        guard delays.count > 1 || isMarked else { return nil }
    }

    private static func hasAnimationFlag(_ file: ByteView) throws(ByteView.Shortfall) -> Bool {
        try file.name(at: 12) == "VP8X" ? file.byte(at: 20) & 0x02 != 0 : false
    }

    /// Files that ask for no delay were made for browsers, which give them a tenth of a second.
    private mutating func addFrame(milliseconds: Int) {
        delays.append(milliseconds <= 10 ? 100 : milliseconds)
    }

    private mutating func readGIF(_ file: ByteView) throws(ByteView.Shortfall) {
        var delay = 0
        var blocks = try GIFBlocks(file)
        while let block = try blocks.next() {
            if block.starts(with: ",") {
                addFrame(milliseconds: delay)
                delay = 0
            } else if block.starts(with: "!\u{F9}\u{04}") {
                delay = 10 * (try block.number(at: 4, 2, .little))
            } else if block.starts(with: "!\u{FF}\u{0B}NETSCAPE2.0\u{03}\u{01}") {
                let repeats = try block.number(at: 16, 2, .little)
                plays = repeats == 0 ? nil : repeats + 1
            }
        }
    }

    private mutating func readWebP(_ file: ByteView) throws(ByteView.Shortfall) {
        let end = try file.number(at: 4, 4, .little) + 8
        var cursor = 12
        while cursor < end {
            let chunk = try file.slice(at: cursor + 8, try file.number(at: cursor + 4, 4, .little))
            switch try file.name(at: cursor) {
            case "ANIM":
                let count = try chunk.number(at: 4, 2, .little)
                plays = count == 0 ? nil : count
            case "ANMF": addFrame(milliseconds: try chunk.number(at: 12, 3, .little))
            default: break
            }
            cursor += 8 + chunk.count + chunk.count % 2
        }
    }
}
