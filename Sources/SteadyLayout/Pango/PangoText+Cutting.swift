#if os(Linux)
// Pango's own line limit counts for each paragraph apart. So the text is cut here, and a label shows what is left.
extension PangoText {
    func measure(_ text: StyledText, lineLimit: Int?) -> TextMeasurement {
        guard let lineLimit else {
            set(text)
            return measurement(isCut: false)
        }
        let string = text.string
        // A long text is laid out only as far as it takes to pass the limit.
        var length = 1_024
        while true {
            set(text.prefix(bytes: length))
            if length >= string.utf8.count || lineCount - 1 > lineLimit { break }
            length *= 4
        }
        guard lineCount > lineLimit else { return measurement(isCut: false) }

        var kept = Substring(decoding: string.utf8.prefix(end(ofLine: lineLimit - 1)), as: UTF8.self)
        if lineLimit == 1 { kept = longestStart(of: text, within: string.utf8.prefix(end(ofLine: 1))) }
        while true {
            while kept.last?.isWhitespace == true { kept.removeLast() }
            let shown = text.prefix(bytes: kept.utf8.count, suffix: "…")
            set(shown)
            if lineCount <= lineLimit || kept.isEmpty {
                var result = measurement(isCut: true)
                result.shown = shown
                return result
            }
            // A short word goes whole, and a long one, or a script without spaces, a character at a time.
            kept = kept[..<(kept.suffix(12).lastIndex(of: " ") ?? kept.index(before: kept.endIndex))]
        }
    }

    /// A single line is a title or a name, and is filled up to the last character that fits with its ellipsis.
    private func longestStart(of text: StyledText, within bytes: Substring.UTF8View) -> Substring {
        let line = Substring(decoding: bytes, as: UTF8.self).prefix { !$0.isNewline }
        var (fits, overflows) = (0, line.count + 1)
        while overflows - fits > 1 {
            let count = (fits + overflows) / 2
            set(text.prefix(bytes: line.prefix(count).utf8.count, suffix: "…"))
            if lineCount == 1 { fits = count } else { overflows = count }
        }
        return line.prefix(fits)
    }
}
#endif
