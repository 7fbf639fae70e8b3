/// How tall a picture is before its size is known, and how tall it may become.
public struct PictureSizing: Equatable, Sendable {
    /// The proportions of a picture whose size is not known.
    public var placeholder: PictureSize
    /// In points. A taller picture is cropped to its middle.
    public var maximumHeight: Double

    /// Rules for a picture's height. Pass `.infinity` for no cap.
    public init(placeholder: PictureSize = PictureSize(width: 4, height: 3), maximumHeight: Double = 800) {
        self.placeholder = placeholder
        self.maximumHeight = maximumHeight
    }
}

/// The room that a picture takes in a row.
public struct PictureShape: Equatable, Sendable {
    /// The shape of no picture, which has no height.
    public static let empty: PictureShape = PictureShape(size: nil, sizing: PictureSizing(maximumHeight: 0))

    /// What the app declared or the loader has learned. Nil for a placeholder.
    public let size: PictureSize?
    /// Width over height, as a description's `ViewPart` takes it. It is 0 if the proportions are not valid.
    public var aspectRatio: Double { heightRatio > 0 ? 1 / heightRatio : 0 }
    let heightRatio: Double
    /// In points. It is finite, and not negative.
    public let maximumHeight: Double

    init(size: PictureSize?, sizing: PictureSizing) {
        self.size = size
        let proportions = size ?? sizing.placeholder
        heightRatio = proportions.isValid ? proportions.transposed.aspectRatio : 0
        maximumHeight = sizing.maximumHeight < 100_000 ? max(sizing.maximumHeight, 0) : 100_000
    }

    /// The height at a width, in points.
    public func height(forWidth width: Double) -> Double {
        width > 0 && heightRatio > 0 ? min(width * heightRatio, maximumHeight) : 0
    }
}
