#if os(Linux)
internal import CPango

/// A passage laid out by Pango, with the lines that it would have in a label that held the whole text.
package struct PassageText {
    /// The most bytes in one passage. Pango takes quadratic time in the length of a paragraph, so a longer one is
    /// laid out in stretches.
    static var longest: Int { 2_048 }

    /// The passage that was last laid out. That of a new token is measured and then drawn, with one layout for both.
    private static let memo: MainThreadMemo<(passage: Passage, width: Double, laidOut: PassageText)> = MainThreadMemo()

    let lines: [TextLine]

    private let pango: PangoText
    /// The text that Pango was given. To set the tab stops, it may have an empty line before the passage.
    private let text: StyledText
    /// That empty line's height, and its length in bytes, which is also its count of lines.
    private let lead: (height: Double, count: Int)

    private init(_ passage: Passage, width: Double, in environment: LayoutEnvironment) {
        let leadRuns = passage.setting.tabStyle.map { [TextRun("\n", style: $0)] } ?? []
        // Pango lets a space overflow at the very end of a text, but not before a separator.
        let hasSeparator = passage.setting.ending == .paragraphSeparator
        let tailRuns = passage.text.runs.suffix(hasSeparator ? 1 : 0).map { TextRun("\n", style: $0.style) }
        text = StyledText(runs: leadRuns + passage.text.runs + tailRuns)
        pango = PangoText(width: width, isRightToLeft: passage.setting.isRightToLeft, in: environment)
        pango.setWithoutWidening(text)
        let own = pango.lines.dropFirst(leadRuns.count).dropLast(tailRuns.count)
        let lead = (height: own.first?.box.y ?? 0, count: leadRuns.count)
        self.lead = lead
        lines = own.map { line in
            var box = line.box
            box.y -= lead.height
            return TextLine(bytes: line.bytes.lowerBound - lead.count..<line.bytes.upperBound - lead.count, box: box)
        }
    }

    static func using<Result>(
        _ passage: Passage, width: Double, in environment: LayoutEnvironment, _ body: (PassageText) -> Result
    ) -> Result {
        let recent = memo.value {
            $0.width == width && $0.passage.isIdentical(to: passage)
                && $0.laidOut.pango.environment.drawsText(like: environment)
        } orElse: {
            (passage, width, PassageText(passage, width: width, in: environment.withoutCache))
        }
        return withExtendedLifetime(recent.laidOut, body)
    }

    /// Lends a `PangoLayout` for drawing, which is safe to use within `body`. The passage starts `top` points down it.
    ///
    /// Links are underlined, and `linkColors` has a colour for each run that is one. A style's own colour comes first.
    package static func withLayout(
        of passage: Passage, width: Double, linkColors: [UInt32], in environment: LayoutEnvironment,
        _ body: (OpaquePointer, _ top: Double) -> Void
    ) {
        var shown = passage
        var colors = linkColors.makeIterator()
        shown.text = StyledText(
            runs: passage.text.runs.map { run in
                guard run.link != nil else { return run }
                let linkColor = colors.next()
                let style = TextStyle(
                    scale: run.style.scale, weight: run.style.weight, isItalic: run.style.isItalic,
                    isMonospaced: run.style.isMonospaced, isUnderlined: true, color: run.style.color ?? linkColor)
                return TextRun(run.text, style: style)
            })
        using(shown, width: width, in: environment) { body($0.pango.layout, $0.lead.height) }
    }

    /// The direction of the first letter in some UTF-8, or nil if it has no letter.
    static func isRightToLeft(_ bytes: ArraySlice<UInt8>) -> Bool? {
        guard !bytes.isEmpty else { return nil }
        // The pointer is safe because Pango reads only the given count of bytes, and keeps none.
        let direction = bytes.withUnsafeBytes {
            steady_paragraph_direction($0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: $0.count))
        }
        return direction == PANGO_DIRECTION_NEUTRAL ? nil : direction == PANGO_DIRECTION_RTL
    }

    /// A label rounds its height up to whole points.
    static func heightOfView(forText height: Double) -> Double { height.rounded(.up) }

    /// The width that an unbreakable piece needs, if that is more than the passage has.
    func neededWidth() -> Double? {
        pango.widenedWidth(for: text)
    }

    /// The rectangles that `bytes` cover, from the top down.
    func boxes(of bytes: Range<Int>) -> [TextLine] {
        lines.indices.filter { lines[$0].bytes.overlaps(bytes) }.flatMap { index -> [TextLine] in
            let line = lines[index]
            let covered = bytes.clamped(to: line.bytes)
            return pango.stretches(
                of: covered.lowerBound + lead.count..<covered.upperBound + lead.count, onLine: index + lead.count
            ).map {
                TextLine(bytes: covered, box: TextBox(x: $0.x, y: line.box.y, width: $0.width, height: line.box.height))
            }
        }
    }
}
#endif
