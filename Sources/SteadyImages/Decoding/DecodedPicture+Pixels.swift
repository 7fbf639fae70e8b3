#if os(iOS)
import UIKit
#endif

// What an app's own view draws from.
extension DecodedPicture {
    /// The size of this copy, upright.
    public var pixelSize: PictureSize { bitmap.size }

    #if os(Linux)
    /// Red, green, blue and alpha for each pixel, row by row from the top. It is not premultiplied.
    /// - Complexity: O(n), since it makes a copy.
    public func rgbaBytes() -> [UInt8] {
        bitmap.rgbaBytes()
    }
    #endif

    #if os(iOS)
    /// The pixels, upright, with a scale of 1.
    public var uiImage: UIImage { UIImage(cgImage: bitmap.image, scale: 1, orientation: bitmap.orientation.uiKit) }
    #endif
}

#if os(iOS)
extension Orientation {
    fileprivate var uiKit: UIImage.Orientation {
        switch self {
        case .upright: .up
        case .mirrored: .upMirrored
        case .upsideDown: .down
        case .flipped: .downMirrored
        case .transposed: .leftMirrored
        case .clockwise: .right
        case .transversed: .rightMirrored
        case .anticlockwise: .left
        }
    }
}
#endif
