import Foundation

/// A stretch of text in one style.
public struct TextRun: Hashable, Sendable {
    /// The characters. They are never taken as markup.
    public let text: String
    /// The style of the characters.
    public let style: TextStyle
    /// Where the run leads, if it is a link.
    public let link: URL?

    /// A run. A null character, where C libraries would stop reading, becomes a replacement character.
    ///
    /// When the user follows a `link`, the `onLink` of the row's view is called. Adjacent runs with the same link act as
    /// one.
    public init(_ text: String, style: TextStyle = TextStyle(), link: URL? = nil) {
        self.text = text.containsByte(0) ? String(text.map { $0 == "\0" ? "\u{FFFD}" : $0 }) : text
        self.style = style
        self.link = link
    }
}

/// The content of a ``TextPart``, as a ``TextMeasurer`` gets it.
public struct StyledText: Hashable, Sendable {
    /// At least one run. An attributed string appears here as one plain run.
    public let runs: [TextRun]

    #if !os(Linux)
    var attributed: FrozenAttributedString?
    #endif

    init(runs: [TextRun]) {
        self.runs = runs.isEmpty ? [TextRun("")] : runs
    }

    /// The characters of all runs.
    public var string: String { runs.count == 1 ? runs[0].text : runs.map(\.text).joined() }

    /// The length of `string` in UTF-8.
    var byteCount: Int { runs.reduce(0) { $0 + $1.text.utf8.count } }

    /// Whether the text is long enough to be measured and drawn by paragraph. An attributed string never is, because
    /// its paragraph styles can put space between paragraphs.
    var isLong: Bool {
        #if !os(Linux)
        if attributed != nil { return false }
        #endif
        return byteCount > 2_048
    }

    /// Whether two texts have the same runs, byte for byte. `==` normalises Unicode, which is slow for a long text.
    func isIdentical(to other: StyledText) -> Bool {
        #if !os(Linux)
        if attributed != other.attributed { return false }
        #endif
        // A text that streams differs at its end, so the comparison starts there.
        return runs.count == other.runs.count
            && runs.indices.reversed().allSatisfy { index in
                let run = runs[index]
                let another = other.runs[index]
                return run.text.hasSameBytes(as: another.text) && run.style == another.style && run.link == another.link
            }
    }

    /// Returns the first `bytes` UTF-8 bytes of the text, followed by `suffix` in the style of the last run that is
    /// kept.
    func prefix(bytes: Int, suffix: String = "") -> StyledText {
        var kept: [TextRun] = []
        var left = bytes
        for run in runs {
            let isLast = run.text.utf8.count >= left
            let text = isLast ? String(decoding: run.text.utf8.prefix(left), as: UTF8.self) + suffix : run.text
            kept.append(TextRun(text, style: run.style, link: run.link))
            if isLast { break }
            left -= run.text.utf8.count
        }
        var result = StyledText(runs: kept)
        #if !os(Linux)
        result.attributed = attributed
        #endif
        return result
    }

    /// The text split wherever its link changes. Adjacent runs with the same link, or with none, form one span.
    package var linkSpans: [(text: String, link: URL?)] {
        runs.reduce(into: []) { linkSpans, run in
            guard !run.text.isEmpty else { return }
            if let last = linkSpans.indices.last, linkSpans[last].link == run.link {
                linkSpans[last].text += run.text
            } else {
                linkSpans.append((run.text, run.link))
            }
        }
    }

    package var hasLinks: Bool { runs.contains { $0.link != nil } }

    /// The text with each CR or CRLF replaced by LF. Pango's markup parser would drop carriage returns, which would
    /// shift the styles' byte offsets.
    package var withPlainLineBreaks: StyledText {
        var followsReturn = false
        return StyledText(
            runs: runs.map { run in
                var text = ""
                for scalar in run.text.unicodeScalars {
                    if scalar != "\n" || !followsReturn { text.unicodeScalars.append(scalar == "\r" ? "\n" : scalar) }
                    followsReturn = scalar == "\r"
                }
                return TextRun(text, style: run.style, link: run.link)
            })
    }
}

/// What a text view must draw to look as it was measured.
package struct MeasuredText: Sendable {
    package var text: StyledText
    package var lineLimit: Int?
    /// Whether every line is aligned to the right, as in right-to-left text.
    package var isAtRight: Bool
    /// The width at which the text was wrapped, if a piece that cannot be broken made that more than its frame's.
    package var widenedWidth: Double?
    /// The places of the paragraphs, if the text is long and all of it is shown.
    package var paragraphs: ParagraphLayout?

    /// Whether a view that shows `other` shows this text too, given the same width and environment.
    package func looksLike(_ other: MeasuredText) -> Bool {
        lineLimit == other.lineLimit && isAtRight == other.isAtRight && text.isIdentical(to: other.text)
    }
}
