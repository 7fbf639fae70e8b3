/// A long text laid out as a stack of passages, so that a change costs only the passages that it touches and a view
/// need draw only those on the screen.
package final class ParagraphLayout: Sendable {
    /// A passage and its place.
    struct Fragment {
        /// The passage's range in the text. An open-ended passage overlaps the next.
        var bytes: Range<Int>
        /// Where the next fragment starts, or nil for the last.
        var next: Int?
        /// The last offset in the text that had a say in this fragment or in one before it.
        var reach: Int
        var isRightToLeft: Bool
        var ending: Passage.Ending
        var y: Double
        var size: PassageSize
    }

    /// The width at which the text wraps.
    package let width: Double
    let text: StyledText
    let flat: FlatText
    let fragments: FragmentList
    /// The width that an unbreakable piece of the text needs, if that is more than `width`.
    let neededWidth: Double?

    /// The direction of the first letter, which the paragraphs before it take too.
    private let opensRightToLeft: Bool
    /// The size of the whole text. `measurement` adds the layout itself, which here would be a reference cycle.
    private let total: TextMeasurement

    /// Lays out `text`, taking from `previous` all the fragments before the first difference.
    ///
    /// `previous` must have the same width and environment. `isWidened` says that `width` is another layout's
    /// `neededWidth`.
    init(
        _ text: StyledText, width: Double, isWidened: Bool, in environment: LayoutEnvironment,
        reusing previous: ParagraphLayout?, measure: (Passage) -> PassageSize
    ) {
        let flat = FlatText(text)
        let opensRightToLeft = PassageText.isRightToLeft(flat.bytes[...]) ?? environment.isRightToLeft
        var keptCount = 0
        if let previous, previous.opensRightToLeft == opensRightToLeft {
            let shared = flat.countOfPrefix(sharedWith: previous.flat)
            keptCount = previous.fragments.countOfPrefix { $0.reach < shared }
        }
        func fragment(after last: Fragment?) -> Fragment {
            Self.fragment(
                of: flat, at: last?.next ?? 0, after: last, opensRightToLeft: opensRightToLeft, measure: measure)
        }
        var middle: [Fragment] = []
        var tail = fragment(after: keptCount > 0 ? previous?.fragments[keptCount - 1] : nil)
        while tail.next != nil {
            middle.append(tail)
            tail = fragment(after: tail)
        }
        let fragments = FragmentList(keeping: keptCount, of: previous?.fragments, middle: middle, tail: tail)
        let sums = fragments.sums
        var total = TextMeasurement(
            width: sums.width, height: PassageText.heightOfView(forText: sums.height), lineCount: sums.lineCount,
            isCut: false)
        total.isAtRight = sums.isAtRight
        total.widenedWidth = isWidened ? width : nil
        self.text = text
        self.width = width
        self.flat = flat
        self.fragments = fragments
        neededWidth = sums.neededWidth
        self.opensRightToLeft = opensRightToLeft
        self.total = total
    }

    var measurement: TextMeasurement {
        var result = total
        result.paragraphs = self
        return result
    }

    var heapBytes: Int {
        text.heapBytes + flat.bytes.count + flat.spans.count * MemoryLayout<FlatText.Span>.stride
            + fragments.sums.heapBytes
    }

    /// How many passages at the start are known, without comparing any, to be the same as in `other`.
    package func countOfPassages(sharedWith other: ParagraphLayout) -> Int {
        fragments.sharesAllButLast(with: other.fragments) ? fragments.count - 1 : 0
    }

    /// The indices of the passages that reach into `range`, which is in points from the top of the text.
    package func indicesOfPassages(in range: ClosedRange<Double>) -> Range<Int> {
        let first = fragments.countOfPrefix { $0.y + $0.size.height < range.lowerBound }
        return first..<max(fragments.countOfPrefix { $0.y <= range.upperBound }, first)
    }

    /// A passage and its place. Lines of the passage below `height` belong to the next, and must not be drawn.
    package func passage(at index: Int) -> (passage: Passage, y: Double, height: Double, isOpenEnded: Bool) {
        let fragment = fragments[index]
        let passage = Self.passage(
            of: flat, in: fragment.bytes, isRightToLeft: fragment.isRightToLeft, ending: fragment.ending)
        return (passage, fragment.y, fragment.size.height, fragment.ending == .open)
    }

    private static func fragment(
        of flat: FlatText, at start: Int, after last: Fragment?, opensRightToLeft: Bool,
        measure: (Passage) -> PassageSize
    ) -> Fragment {
        var limit = PassageText.longest
        while true {
            let (end, nextParagraph) = flat.endOfParagraph(from: start, limit: limit)
            let isOpenEnded = nextParagraph == nil && end < flat.bytes.count
            let ending: Passage.Ending = isOpenEnded ? .open : nextParagraph == nil ? .endOfText : .paragraphSeparator
            // A paragraph with no letter takes the direction of the one before it.
            let ownDirection = last?.ending == .open ? nil : PassageText.isRightToLeft(flat.bytes[start..<end])
            let isRightToLeft = ownDirection ?? last?.isRightToLeft ?? opensRightToLeft
            let size = measure(
                passage(of: flat, in: start..<end, isRightToLeft: isRightToLeft, ending: ending))
            if isOpenEnded, size.length == 0 {
                limit *= 2
                continue
            }
            return Fragment(
                bytes: start..<end, next: isOpenEnded ? start + size.length : nextParagraph,
                reach: max(isOpenEnded ? start + limit : nextParagraph ?? .max, last?.reach ?? 0),
                isRightToLeft: isRightToLeft,
                ending: ending, y: last.map { $0.y + $0.size.height } ?? 0, size: size)
        }
    }

    private static func passage(of flat: FlatText, in bytes: Range<Int>, isRightToLeft: Bool, ending: Passage.Ending)
        -> Passage
    {
        let text = flat.slice(bytes)
        let hasTab = text.runs.contains { $0.text.containsByte(UInt8(ascii: "\t")) }
        return Passage(
            text: text,
            setting: Passage.Setting(
                isRightToLeft: isRightToLeft, tabStyle: hasTab ? flat.spans[0].style : nil, ending: ending))
    }
}
