#if os(Linux)
internal import CPango

/// A Pango layout that is set up as a wrapping `GtkLabel` sets up its own.
///
/// The pointers are safe because this object owns the layout, and never leaves the thread that made it. Pango keeps a
/// default font map for each thread, so threads share no Pango object.
final class PangoText {
    let layout: OpaquePointer
    let environment: LayoutEnvironment
    /// The width to wrap at, in Pango units: 1,024ths of a point, which must fit in 32 bits.
    private let width: Int32

    /// With no `isRightToLeft`, each paragraph takes its direction from its own text.
    init(width: Double, isRightToLeft: Bool? = nil, in environment: LayoutEnvironment) {
        self.environment = environment
        self.width = width > 0 ? pango_units_from_double(min(width, 1_000_000)) : 0
        let startsAtRight = isRightToLeft ?? environment.isRightToLeft
        layout = PangoSetup.makeLayout(settings: environment.rendering.pango, isRightToLeft: startsAtRight)
        pango_layout_set_auto_dir(layout, isRightToLeft == nil ? 1 : 0)
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
        pango_layout_set_alignment(layout, startsAtRight ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(layout))
    }

    var lineCount: Int { Int(pango_layout_get_line_count(layout)) }

    /// Lays out `text` as a `GtkLabel` would, which is never narrower than its widest unbreakable piece.
    func set(_ text: StyledText) {
        setWithoutWidening(text)
        if let least = widenedWidth(for: text) { pango_layout_set_width(layout, pango_units_from_double(least)) }
    }

    func setWithoutWidening(_ text: StyledText) {
        pango_layout_set_text(layout, text.string, -1)
        text.withPangoAttributes(in: environment) { pango_layout_set_attributes(layout, $0) }
        pango_layout_set_width(layout, width)
    }

    /// The width of the widest unbreakable piece of `text`, which must be the layout's text, if that piece does not fit.
    func widenedWidth(for text: StyledText) -> Double? {
        guard mayHavePieceThatOverflows(text) else { return nil }
        defer { pango_layout_set_width(layout, width) }
        let least = min(pango_units_to_double(usedWidth(wrappingAt: 0)).rounded(.up), 1_000_000)
        return pango_units_from_double(least) > width ? least : nil
    }

    /// Rules out most texts, because finding the widest piece puts each character on a line of its own, which is slow.
    private func mayHavePieceThatOverflows(_ text: StyledText) -> Bool {
        let em = text.runs.map { environment.fontSize(of: $0.style) }.max() ?? 0
        let spare = pango_units_to_double(width) - 4 * em
        guard spare >= 0 else { return true }
        let string = text.string
        guard string.containsByte(UInt8(ascii: "\t")) else { return usedWidth(wrappingAt: width) > width }
        // Pango never breaks before a tab, so adjacent tabs are one piece. A line that ends in tabs often overflows
        // although each of its pieces would fit, so only the other lines count.
        if Double(Self.mostAdjacentTabs(in: string) + 1) * tabWidth(of: text) > spare { return true }
        let bytes = Array(string.utf8)
        return lines.contains {
            $0.box.width > pango_units_to_double(width) && !bytes[$0.bytes].contains(UInt8(ascii: "\t"))
        }
    }

    /// The distance between tab stops, which Pango takes from the font at the start of the text.
    private func tabWidth(of text: StyledText) -> Double {
        let sample = PangoText(width: 1_000_000, isRightToLeft: false, in: environment)
        let style = text.runs.first { !$0.text.isEmpty }?.style ?? TextStyle()
        sample.setWithoutWidening(StyledText(runs: [TextRun("\t", style: style)]))
        return pango_units_to_double(sample.usedWidth(wrappingAt: sample.width))
    }

    /// The most tabs that have nothing between them that is sure to take up room.
    private static func mostAdjacentTabs(in string: String) -> Int {
        var count = 0
        var most = 0
        for scalar in string.unicodeScalars {
            if scalar == "\t" {
                count += 1
                most = max(most, count)
            } else if scalar.isASCII
                ? scalar > " " || scalar == "\n"
                : scalar.properties.generalCategory == .otherLetter || scalar.properties.isCased
            {
                count = 0
            }
        }
        return most
    }

    /// The lines, from the top down.
    var lines: [TextLine] {
        var lines: [TextLine] = []
        let cursor = pango_layout_get_iter(layout)
        defer { pango_layout_iter_free(cursor) }
        repeat {
            guard let line = pango_layout_iter_get_line_readonly(cursor)?.pointee else { break }
            var box = PangoRectangle()
            pango_layout_iter_get_line_extents(cursor, nil, &box)
            lines.append(
                TextLine(
                    bytes: Int(line.start_index)..<Int(line.start_index + line.length),
                    box: TextBox(
                        x: pango_units_to_double(box.x), y: pango_units_to_double(box.y),
                        width: pango_units_to_double(box.width), height: pango_units_to_double(box.height))))
        } while pango_layout_iter_next_line(cursor) != 0
        return lines
    }

    /// The stretches of line `index` that `bytes` cover, in points. Text in both directions can give several.
    func stretches(of bytes: Range<Int>, onLine index: Int) -> [(x: Double, width: Double)] {
        var edges: UnsafeMutablePointer<Int32>?
        var count: Int32 = 0
        pango_layout_line_get_x_ranges(
            pango_layout_get_line_readonly(layout, Int32(clamping: index)), Int32(clamping: bytes.lowerBound),
            Int32(clamping: bytes.upperBound), &edges, &count)
        guard let edges else { return [] }
        defer { g_free(edges) }
        return (0..<Int(count)).map {
            (pango_units_to_double(edges[2 * $0]), pango_units_to_double(edges[2 * $0 + 1] - edges[2 * $0]))
        }
    }

    private func usedWidth(wrappingAt width: Int32) -> Int32 {
        var used: Int32 = 0
        pango_layout_set_width(layout, width)
        pango_layout_get_size(layout, &used, nil)
        return used
    }

    /// Returns the UTF-8 offset at which line `index` of the laid-out text ends.
    func end(ofLine index: Int) -> Int {
        pango_layout_get_line_readonly(layout, Int32(clamping: index)).map {
            Int($0.pointee.start_index + $0.pointee.length)
        } ?? 0
    }

    /// Returns the size and line count of the text last passed to `set`.
    func measurement(isCut: Bool) -> TextMeasurement {
        var whole = PangoRectangle()
        var widest = Int32(0)
        pango_layout_get_extents(layout, nil, &whole)
        // Take the width from the widest line. The layout's own extents are too wide when some paragraphs align left
        // and others right.
        var next = pango_layout_get_lines_readonly(layout)
        while let link = next?.pointee {
            var line = PangoRectangle()
            pango_layout_line_get_extents(link.data.assumingMemoryBound(to: PangoLayoutLine.self), nil, &line)
            widest = max(widest, line.width)
            next = link.next
        }
        var result = TextMeasurement(
            width: pango_units_to_double(widest), height: pango_units_to_double(whole.height).rounded(.up),
            lineCount: lineCount, isCut: isCut)
        result.isAtRight = whole.x > 0
        let wrapWidth = pango_layout_get_width(layout)
        if wrapWidth > width { result.widenedWidth = pango_units_to_double(wrapWidth) }
        return result
    }
}
#endif
