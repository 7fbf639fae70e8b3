/// All that an arrangement depends on, apart from the description.
public struct LayoutEnvironment: Sendable {
    /// The row's width, in points.
    public var width: Double
    /// The size of body text, in points.
    public let textSize: Double
    /// Pixels to a point, on the grid where frames lie.
    public let scale: Double
    /// Whether the row is mirrored.
    public var isRightToLeft: Bool { rendering.isRightToLeft }

    let rendering: Rendering
    private(set) var texts: TextCache

    /// An environment that belongs to no list, as in a test. A size or scale that is impossible is replaced.
    public init(
        width: Double, textSize: Double = 17, scale: Double = 1, isRightToLeft: Bool = false,
        measurer: any TextMeasurer = SystemTextMeasurer()
    ) {
        var metrics = Metrics(width: width, textSize: textSize, scale: scale)
        metrics.rendering.isRightToLeft = isRightToLeft
        self.init(metrics, texts: TextCache(measurer))
    }

    package init(_ metrics: Metrics) {
        self.init(metrics, texts: TextCache(SystemTextMeasurer()))
    }

    init(_ metrics: Metrics, texts: TextCache) {
        width = metrics.width
        textSize = metrics.textSize.isFinite && metrics.textSize > 0 ? metrics.textSize : 17
        scale = metrics.rendering.usesWholePoints || !(0.1...100).contains(metrics.scale) ? 1 : metrics.scale
        rendering = metrics.rendering
        self.texts = texts
    }

    /// The environment with an empty text cache, for something that may outlive a list and must not keep its texts.
    var withoutCache: LayoutEnvironment {
        var copy = self
        copy.texts = Self.unusedCache
        return copy
    }

    private static let unusedCache: TextCache = TextCache(SystemTextMeasurer())

    /// Whether a text of a given width looks the same in `other`.
    package func drawsText(like other: LayoutEnvironment) -> Bool {
        textSize == other.textSize && scale == other.scale && rendering == other.rendering
    }

    /// Returns the font size for `style` in points, clamped to a range that font libraries can handle.
    func fontSize(of style: TextStyle) -> Double {
        min(max(textSize * style.scale, 1), 1_000)
    }
}
