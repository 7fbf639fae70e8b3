import Foundation

/// Says how much room text takes. A test can plug in its own, to get the same heights on every machine.
public protocol TextMeasurer: Sendable {
    /// Measures text that wraps at `width`, which is above zero. It is called on any thread, and results are cached.
    func measure(_ text: StyledText, width: Double, lineLimit: Int?, in environment: LayoutEnvironment)
        -> TextMeasurement
}

/// The room that a text takes, in points.
public struct TextMeasurement: Sendable {
    /// The width of the longest line.
    public var width: Double
    /// The height of the lines that are shown.
    public var height: Double
    /// How many lines are shown.
    public var lineCount: Int
    /// Whether the line limit left some text out.
    public var isCut: Bool

    /// The shortened text to draw in place of the original, if the measurer has truncated or trimmed it.
    var shown: StyledText?
    var isAtRight: Bool = false
    var widenedWidth: Double?
    var paragraphs: ParagraphLayout?

    /// A measurement. Its lengths need not be rounded.
    public init(width: Double, height: Double, lineCount: Int, isCut: Bool) {
        self.width = width
        self.height = height
        self.lineCount = lineCount
        self.isCut = isCut
    }
}

/// Measures with Pango on Linux, and with TextKit on Apple's systems.
public struct SystemTextMeasurer: TextMeasurer {
    /// The measurer. It has no state.
    public init() {}

    /// Measures text as the platform's text view draws it. Call it on any thread.
    public func measure(_ text: StyledText, width: Double, lineLimit: Int?, in environment: LayoutEnvironment)
        -> TextMeasurement
    {
        let lineLimit = lineLimit.map { max($0, 1) }
        if Self.goesByParagraph(text, lineLimit: lineLimit) {
            let whole = environment.texts.paragraphs(of: text, width: width, in: environment).measurement
            if whole.lineCount <= lineLimit ?? .max { return whole }
        }
        let whole = measureExactly(text, width: width, lineLimit: lineLimit, in: environment)
        let string = whole.isCut ? text.string : ""
        guard string.last?.isWhitespace == true else { return whole }
        // Measure again without trailing white space: text that loses only blank lines should not count as truncated.
        let end = string.lastIndex { !$0.isWhitespace }.map(string.index(after:)) ?? string.startIndex
        let trimmed = text.prefix(bytes: string[..<end].utf8.count)
        var result = measureExactly(trimmed, width: width, lineLimit: lineLimit, in: environment)
        result.shown = trimmed
        return result.isCut ? whole : result
    }

    /// Whether all of `text` is measured, a paragraph at a time. Under a low line limit it is quicker to lay out only
    /// the start.
    static func goesByParagraph(_ text: StyledText, lineLimit: Int?) -> Bool {
        lineLimit ?? .max >= 200 && text.isLong
    }

    private func measureExactly(_ text: StyledText, width: Double, lineLimit: Int?, in environment: LayoutEnvironment)
        -> TextMeasurement
    {
        #if os(Linux)
        return PangoText(width: width, in: environment).measure(text, lineLimit: lineLimit)
        #else
        return autoreleasepool {
            TextKitStack(text.attributedString(in: environment), width: width, lineLimit: lineLimit).measure()
        }
        #endif
    }
}
