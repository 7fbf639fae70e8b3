/// Lays nodes out from left to right, in whole pixels, so that edges meet exactly and a mirror image is exact too.
///
/// Widths are settled first. Text is then measured at the very width that its view will have.
struct Arranger {
    let environment: LayoutEnvironment
    let views: ViewSizes

    /// A length in pixels that stands for "no limit": larger than any real row, but small enough that no sum of lengths
    /// overflows.
    private static var unbounded: Int { 1 << 30 }

    func pixels(_ points: Double, _ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Int {
        guard points > 0 else { return 0 }
        // Allow for floating-point error, so that a length that is almost a whole number of pixels does not round to
        // the next.
        let slack = rule == .up ? -0.001 : rule == .down ? 0.001 : 0
        return Int(min(points * environment.scale + slack, Double(Self.unbounded)).rounded(rule))
    }

    func pixels(_ bounds: Node.Bounds, within room: Int) -> ClosedRange<Int> {
        let most = min(pixels(bounds.most), room)
        return min(pixels(bounds.least), most)...most
    }

    /// Lays out a whole row.
    ///
    /// A part marked `onlyIfCut`, such as a "More" button, appears only if a given text is truncated. Adding it may
    /// truncate another text, so the layout repeats until no more such parts appear. Parts are only ever added, so the
    /// loop ends.
    func placeRow(_ node: Node, width: Int) -> Block {
        var cut: Set<String> = []
        while true {
            var awaited: Set<String> = []
            let present = node.pruned { key in
                if !cut.contains(key) { awaited.insert(key) }
                return cut.contains(key)
            }
            guard let present else { return Block() }
            let block = place(present, width: self.width(of: present, in: width), heights: 0...Self.unbounded)
            let found = awaited.intersection(block.pieces.filter(\.isCut).map(\.key))
            if found.isEmpty { return block }
            cut.formUnion(found)
        }
    }

    /// Lays out `node` at `width`, no taller than the upper bound of `heights`. A node that can fill spare height, such
    /// as a plain view, grows to the lower bound. Text and pictures do not.
    func place(_ node: Node, width: Int, heights: ClosedRange<Int>) -> Block {
        let room = heights.upperBound
        switch node {
        case .text(let key, let text, let lineLimit):
            return Block(placeText(text, key: key, lineLimit: lineLimit, width: width, room: room))
        case .view(let key):
            return Block(.init(key: key, width: width, height: heights.lowerBound))
        case .fitted(let key):
            let height = width > 0 ? pixels(views.height(key, Double(width) / environment.scale), .up) : 0
            return Block(.init(key: key, width: width, height: min(height, room)))
        case .picture(let key, let ratio, let maxHeight):
            let height = min(pixels(Double(width) / environment.scale / ratio), pixels(maxHeight), room)
            return Block(.init(key: key, width: width, height: height))
        case .gap:
            return Block()
        case .verticalStack(let children, let spacing, let alignment):
            return placeVerticalStack(children, spacing: pixels(spacing), alignment, width: width, heights: heights)
        case .horizontalStack(let children, let spacing, let alignment):
            return placeHorizontalStack(children, spacing: pixels(spacing), alignment, width: width, heights: heights)
        case .padded(let child, let insets):
            let top = min(pixels(insets.top), room)
            let leading = min(pixels(insets.leading), width)
            let extra = min(top + pixels(insets.bottom), room)
            let inner = place(
                child, width: self.width(of: child, in: max(width - leading - pixels(insets.trailing), 0)),
                heights: max(heights.lowerBound - extra, 0)...room - extra)
            var block = Block(height: inner.height + extra)
            block.add(inner, x: leading, y: top)
            return block
        case .sized(let child, _, let bounds):
            let own = pixels(bounds, within: room)
            let inner = place(child, width: self.width(of: child, in: width), heights: heights.clamped(to: own))
            var block = Block(height: max(inner.height, own.lowerBound))
            block.add(inner, x: 0, y: (block.height - inner.height) / 2)
            return block
        case .hugging(let child), .ifCut(let child, _):
            return place(child, width: width, heights: heights)
        case .withBackground(let child, let key):
            var block = place(child, width: width, heights: heights)
            block.pieces.insert(.init(key: key, width: width, height: block.height), at: 0)
            return block
        case .overlaid(let child, let front, let horizontal, let vertical):
            var block = place(child, width: width, heights: heights)
            let frontWidth = self.width(of: front, in: width)
            let inner = place(front, width: frontWidth, heights: block.height...block.height)
            block.add(
                inner, x: horizontal.offset(inRoom: width - frontWidth),
                y: vertical.offset(inRoom: block.height - inner.height))
            return block
        }
    }

    private func placeVerticalStack(
        _ children: [Node], spacing: Int, _ alignment: VerticalStack.Alignment, width: Int, heights: ClosedRange<Int>
    ) -> Block {
        let widths = children.map { self.width(of: $0, in: width) }
        func stack(atLeast least: [Int]) -> (block: Block, heights: [Int]) {
            var result: (block: Block, heights: [Int]) = (Block(), [])
            for (index, child) in children.enumerated() {
                let y = min(result.block.height + (index == 0 ? 0 : spacing), heights.upperBound)
                let room = heights.upperBound - y
                var inner = place(child, width: widths[index], heights: min(least[index], room)...room)
                if case .gap(let length, _) = child { inner.height = min(max(pixels(length), least[index]), room) }
                result.block.add(inner, x: alignment.offset(inRoom: width - widths[index]), y: y)
                result.block.height = y + inner.height
                result.heights.append(inner.height)
            }
            return result
        }
        let natural = stack(atLeast: children.map { _ in 0 })
        let spare = heights.lowerBound - natural.block.height
        guard spare > 0 else { return natural.block }
        let limits = children.map { $0.stretches || $0.isFlexibleGap ? heights.lowerBound : 0 }
        return stack(atLeast: natural.heights.raised(toward: limits, total: natural.heights.total + spare)).block
    }

    private func placeHorizontalStack(
        _ children: [Node], spacing: Int, _ alignment: HorizontalStack.Alignment, width: Int, heights: ClosedRange<Int>
    ) -> Block {
        let widths = distribute(max(width - spacing * (children.count - 1), 0), among: children)
        let blocks = zip(children, widths).map { place($0, width: $1, heights: heights) }
        var block = Block(height: blocks.map(\.height).max() ?? 0)
        var x = 0
        for (index, child) in children.enumerated() {
            var inner = blocks[index]
            if inner.height < block.height, child.stretches {
                inner = place(child, width: widths[index], heights: block.height...block.height)
            }
            block.add(inner, x: x, y: alignment.offset(inRoom: block.height - inner.height))
            x = min(x + widths[index] + spacing, width)
        }
        return block
    }

    private func placeText(_ text: StyledText, key: String, lineLimit: Int?, width: Int, room: Int) -> Block.Piece {
        guard width > 0, room > 0 else { return .init(key: key, width: width, height: 0, isCut: !text.string.isEmpty) }
        var size = measure(text, width: width, lineLimit: lineLimit)
        var lineLimit = lineLimit
        if pixels(size.height, .up) > room, size.lineCount > 1 {
            var fits = 1
            var overflows = size.lineCount
            while overflows - fits > 1 {
                // The count at most doubles, so that a long text is never cut far below the room that it has.
                let count = fits + min((overflows - fits) / 2, fits)
                let height = pixels(measure(text, width: width, lineLimit: count).height, .up)
                if height <= room { fits = count } else { overflows = count }
            }
            lineLimit = fits
            size = measure(text, width: width, lineLimit: fits)
        }
        let height = pixels(size.height, .up)
        return .init(
            key: key, width: width, height: min(height, room), isCut: size.isCut || height > room,
            text: MeasuredText(
                text: size.shown ?? text, lineLimit: lineLimit, isAtRight: size.isAtRight,
                widenedWidth: size.widenedWidth, paragraphs: size.paragraphs))
    }

    func measure(_ text: StyledText, width: Int, lineLimit: Int?) -> TextMeasurement {
        environment.texts.measure(text, width: Double(width) / environment.scale, lineLimit: lineLimit, in: environment)
    }
}
