/// The size of a picture as it is displayed, in pixels. Only its proportions affect a row that enlarges pictures.
public struct PictureSize: Hashable, Sendable {
    /// The number of pixels across.
    public var width: Int
    /// The number of pixels down.
    public var height: Int

    /// A size. One with a side that is not positive counts as unknown.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    var isValid: Bool { width > 0 && height > 0 }
    var transposed: PictureSize { PictureSize(width: height, height: width) }
    var aspectRatio: Double { Double(width) / Double(height) }
    /// A `Double`, because two sides from a header can overflow an `Int`.
    var pixelCount: Double { Double(width) * Double(height) }
}

/// The formats whose headers are read here.
package enum PictureFormat: String, Sendable {
    case jpeg, png, gif, webp, avif, heic, bmp
}

/// What the first bytes of a picture say.
package struct PictureHeader: Equatable, Sendable {
    package var format: PictureFormat
    /// After cropping and rotation.
    package var size: PictureSize
    /// The length of the shortest beginning of the file that gives this answer.
    package var bytesRead: Int
    /// Before cropping and rotation, which is what a decoder has to hold.
    var storedSize: PictureSize
    /// What is left to do after decoding. Decoders apply the transforms of AVIF and HEIC themselves.
    var orientation: Orientation
}
