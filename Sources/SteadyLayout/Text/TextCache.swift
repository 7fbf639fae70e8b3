import Foundation

/// Caches recent text measurements, so that a row that was measured in advance is not measured again when its view is
/// configured, and a long text that changes is measured only where it has changed.
///
/// `TextCache` is thread-safe: its variables are accessed only under the lock. Measuring happens outside the lock, so
/// the main thread never waits for another thread's text.
final class TextCache: @unchecked Sendable {
    /// A text, and all that its size depends on. `options` holds whatever only one of the caches needs.
    private struct Key<Options: Hashable>: Hashable {
        var text: StyledText
        var width: Double
        var options: Options
        var textSize: Double
        var scale: Double
        var rendering: Rendering

        init(_ text: StyledText, width: Double, options: Options, in environment: LayoutEnvironment) {
            self.text = text
            self.width = width
            self.options = options
            textSize = environment.textSize
            scale = environment.scale
            rendering = environment.rendering
        }

        static func == (first: Key, second: Key) -> Bool {
            first.width == second.width && first.options == second.options && first.textSize == second.textSize
                && first.scale == second.scale && first.rendering == second.rendering
                && first.text.isIdentical(to: second.text)
        }

        func hash(into hasher: inout Hasher) {
            for run in text.runs {
                run.text.hashBytes(into: &hasher)
                if let link = run.link { hasher.combine(link) }
            }
            hasher.combine(width)
            hasher.combine(options)
            hasher.combine(textSize)
        }
    }

    private let measurer: any TextMeasurer
    private let isSystemMeasurer: Bool
    private let lock: NSLock = NSLock()
    /// Whole texts. The limit allows for several in each row that a list measures in advance.
    private var measurements: ByteLimitedCache<Key<Int?>, TextMeasurement> = ByteLimitedCache(limit: 5_000_000)
    /// The latest version of each long text, found by the text's opening, so that a new version replaces the old.
    private var layouts: ByteLimitedCache<Key<Bool>, ParagraphLayout> = ByteLimitedCache(limit: 3_000_000)
    /// The paragraphs of long texts, for those that follow an edit.
    private var passages: ByteLimitedCache<Key<Passage.Setting>, PassageSize> = ByteLimitedCache(limit: 2_000_000)
    private var measuredBytes: Int = 0

    init(_ measurer: any TextMeasurer) {
        self.measurer = measurer
        isSystemMeasurer = measurer is SystemTextMeasurer
    }

    /// How many bytes of text have been measured and not looked up, and how many bytes the cache holds.
    var statistics: (measuredBytes: Int, heldBytes: Int) {
        locked { (measuredBytes, measurements.byteCount + layouts.byteCount + passages.byteCount) }
    }

    func measure(_ text: StyledText, width: Double, lineLimit: Int?, in environment: LayoutEnvironment)
        -> TextMeasurement
    {
        if isSystemMeasurer, SystemTextMeasurer.goesByParagraph(text, lineLimit: lineLimit) {
            let whole = paragraphs(of: text, width: width, in: environment).measurement
            if whole.lineCount <= lineLimit ?? .max { return whole }
        }
        let key = Key(text, width: width, options: lineLimit, in: environment)
        if let known = locked({ measurements.value(for: key) }) { return known }
        let measurement = measurer.measure(text, width: width, lineLimit: lineLimit, in: environment)
        let bytes = text.heapBytes + (measurement.shown?.heapBytes ?? 0) + (measurement.paragraphs?.heapBytes ?? 0)
        locked {
            measuredBytes += text.byteCount
            measurements.insert(measurement, for: key, heapBytes: bytes)
        }
        return measurement
    }

    /// Lays out `text` by paragraph with the platform's text engine, whichever measurer the cache has.
    func paragraphs(of text: StyledText, width: Double, in environment: LayoutEnvironment) -> ParagraphLayout {
        let layout = paragraphs(of: text, width: width, isWidened: false, in: environment)
        return layout.neededWidth.map { paragraphs(of: text, width: $0, isWidened: true, in: environment) } ?? layout
    }

    private func paragraphs(of text: StyledText, width: Double, isWidened: Bool, in environment: LayoutEnvironment)
        -> ParagraphLayout
    {
        let key = Key(text.prefix(bytes: 256), width: width, options: isWidened, in: environment)
        let previous = locked { layouts.value(for: key) }
        if let previous, previous.text.isIdentical(to: text) { return previous }
        let layout = ParagraphLayout(text, width: width, isWidened: isWidened, in: environment, reusing: previous) {
            size(of: $0, width: width, in: environment)
        }
        locked { layouts.insert(layout, for: key, heapBytes: key.text.heapBytes + layout.heapBytes) }
        return layout
    }

    private func size(of passage: Passage, width: Double, in environment: LayoutEnvironment)
        -> PassageSize
    {
        // A passage of one line is stored for any width, since a bubble that hugs a listing widens with each longer line.
        // Within an em of the line's end the text engine might wrap it.
        let key = Key(passage.text, width: width, options: passage.setting, in: environment)
        let anyWidth = Key(passage.text, width: .infinity, options: passage.setting, in: environment)
        func fitsEasily(_ size: PassageSize) -> Bool {
            size.width + (passage.text.runs.map { environment.fontSize(of: $0.style) }.max() ?? 0) <= width
        }
        if let known = locked({ passages.value(for: key) }) { return known }
        if let known = locked({ passages.value(for: anyWidth) }), fitsEasily(known) { return known }
        let size = PassageSize(passage, width: width, in: environment)
        let suitsAnyWidth = size.lineCount == 1 && size.linkBoxes.isEmpty && size.neededWidth == nil && fitsEasily(size)
        locked {
            measuredBytes += passage.text.byteCount
            // The last passage of a reply is different with each token, and would only push useful entries out.
            guard passage.setting.ending != .endOfText else { return }
            passages.insert(
                size, for: suitsAnyWidth ? anyWidth : key, heapBytes: passage.text.heapBytes + size.heapBytes)
        }
        return size
    }

    private func locked<Result>(_ body: () -> Result) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return body()
    }
}

extension StyledText {
    /// About how much memory the runs and their strings take, with the allocator's own overhead.
    var heapBytes: Int { byteCount + runs.count * (MemoryLayout<TextRun>.stride + 48) + 48 }
}
