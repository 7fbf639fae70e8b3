import Foundation

/// A styled text as one array of UTF-8, so that it can be searched, sliced and compared by offset.
struct FlatText: Sendable {
    /// The style of the bytes from the end of the span before to `end`.
    struct Span {
        var end: Int
        var style: TextStyle
        var link: URL?
    }

    let bytes: [UInt8]
    /// One span for each run. Empty runs are left out, except for the last, whose style sizes an empty last line.
    let spans: [Span]

    init(_ text: StyledText) {
        var bytes: [UInt8] = []
        var spans: [Span] = []
        bytes.reserveCapacity(text.byteCount)
        spans.reserveCapacity(text.runs.count)
        for (index, run) in text.runs.enumerated() where !run.text.isEmpty || index == text.runs.count - 1 {
            run.text.appendBytes(to: &bytes)
            spans.append(Span(end: bytes.count, style: run.style, link: run.link))
        }
        self.bytes = bytes
        self.spans = spans
    }

    func string(in range: Range<Int>) -> String {
        String(decoding: bytes[range], as: UTF8.self)
    }

    /// The runs that `range` covers. An empty range gives one empty run, in the style at that offset.
    func slice(_ range: Range<Int>) -> StyledText {
        var runs: [TextRun] = []
        var start = range.lowerBound
        for span in spans[min(spans.countOfPrefix { $0.end <= start }, spans.count - 1)...] {
            let end = min(span.end, range.upperBound)
            runs.append(TextRun(string(in: start..<end), style: span.style, link: span.link))
            if end == range.upperBound { break }
            start = end
        }
        return StyledText(runs: runs)
    }

    /// Finds the end of the paragraph that has the offset `start`, looking at no more than `limit` bytes.
    ///
    /// Returns the offset of its separator and that of the next paragraph. If there is no separator, `next` is nil and
    /// `end` is where the search stopped, at the start of a scalar or the end of the text.
    func endOfParagraph(from start: Int, limit: Int) -> (end: Int, next: Int?) {
        var stop = start + min(limit, bytes.count - start)
        while stop < bytes.count, UTF8.isContinuation(bytes[stop]) { stop -= 1 }
        var index = start
        while index < stop {
            switch bytes[index] {
            case 0x0A: return (index, index + 1)
            case 0x0D: return (index, index + (index + 1 < bytes.count && bytes[index + 1] == 0x0A ? 2 : 1))
            // These three bytes are U+2029, the paragraph separator.
            case 0xE2 where bytes[index + 1] == 0x80 && bytes[index + 2] == 0xA9: return (index, index + 3)
            default: index += 1
            }
        }
        return (stop, nil)
    }

    /// How many bytes at the start are the same in `other`, and have the same style and link there.
    func countOfPrefix(sharedWith other: FlatText) -> Int {
        var styled = 0
        for (own, others) in zip(spans, other.spans) {
            guard own.style == others.style, own.link == others.link else { break }
            styled = min(own.end, others.end)
            if own.end != others.end { break }
        }
        return min(styled, bytes.countOfPrefix(sharedWith: other.bytes))
    }
}

extension RandomAccessCollection where Index == Int {
    /// How many elements satisfy `isInPrefix`, which must hold for some at the start and then for no other.
    ///
    /// - Complexity: O(log n).
    func countOfPrefix(where isInPrefix: (Element) -> Bool) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if isInPrefix(self[startIndex + middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
