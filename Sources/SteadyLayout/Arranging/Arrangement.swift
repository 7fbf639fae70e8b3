/// A description laid out at one width: the row's height, and where its subviews go.
public struct Arrangement: Sendable {
    /// The place of one subview, in points from the row's top left corner. Its edges lie on the pixel grid.
    public struct Part: Sendable {
        /// The name that the description gave it.
        public let key: String
        /// The left edge, in a mirrored row too.
        public let x: Double
        /// The top edge.
        public let y: Double
        /// The width, which is zero if there was no room.
        public let width: Double
        /// The height, which is zero if there was no room.
        public let height: Double
        /// Whether this is text, and some of it is not shown.
        public let isCut: Bool

        package let text: MeasuredText?
    }

    /// The row's height, in points.
    public let height: Double
    /// The parts that are present, from back to front.
    public let parts: [Part]

    /// The first part with this key, if it is present.
    public subscript(key: String) -> Part? {
        parts.first { $0.key == key }
    }

    /// Whether the row is so tall that its view draws only the parts near the screen.
    package var isTall: Bool { height > 2_000 }

    /// The parts that have a non-empty frame. Of two parts with the same key only the first counts, because a subview
    /// can be in only one place.
    package var visibleParts: [Part] {
        var seen: Set<String> = []
        return parts.filter { seen.insert($0.key).inserted && $0.width > 0 && $0.height > 0 }
    }
}

/// Closures that ask the subview of a `ViewPart(fitting:)` for its size in points, given the part's key.
package struct ViewSizes {
    let widths: (String) -> (least: Double, natural: Double)
    let height: (_ key: String, _ width: Double) -> Double

    package init(
        widths: @escaping (String) -> (least: Double, natural: Double),
        height: @escaping (_ key: String, _ width: Double) -> Double
    ) {
        self.widths = widths
        self.height = height
    }
}

extension RowLayout {
    /// Lays the description out. Call this on any thread. No views are available here, so a `ViewPart(fitting:)` has no
    /// size.
    public func arranged(in environment: LayoutEnvironment) -> Arrangement {
        arranged(in: environment, views: ViewSizes(widths: { _ in (0, 0) }, height: { _, _ in 0 }))
    }

    package func arranged(in environment: LayoutEnvironment, views: ViewSizes) -> Arrangement {
        let arranger = Arranger(environment: environment, views: views)
        let width = arranger.pixels(environment.width, .down)
        let block = arranger.placeRow(erased.node, width: width)
        let scale = environment.scale
        let parts = block.pieces.map { piece in
            Arrangement.Part(
                key: piece.key, x: Double(environment.isRightToLeft ? width - piece.x - piece.width : piece.x) / scale,
                y: Double(piece.y) / scale, width: Double(piece.width) / scale, height: Double(piece.height) / scale,
                isCut: piece.isCut, text: piece.text)
        }
        return Arrangement(height: Double(block.height) / scale, parts: parts)
    }
}
