/// The fragments of a `ParagraphLayout`, from the top down, and their sums.
///
/// Most tokens of a streaming reply change only the last fragment. So the others are kept in an object of their own,
/// which one version of the text shares with the next, and such a token copies and adds up none of them.
struct FragmentList: RandomAccessCollection, Sendable {
    typealias Fragment = ParagraphLayout.Fragment

    struct Sums {
        var width: Double = 0
        var height: Double = 0
        var lineCount: Int = 0
        var isAtRight: Bool = true
        var neededWidth: Double?
        var heapBytes: Int = 0

        func adding(_ fragment: Fragment) -> Sums {
            let size = fragment.size
            return Sums(
                width: Swift.max(width, size.width), height: height + size.height,
                lineCount: lineCount + size.lineCount, isAtRight: isAtRight && size.isAtRight,
                neededWidth: size.neededWidth.map { Swift.max(neededWidth ?? 0, $0) } ?? neededWidth,
                heapBytes: heapBytes + MemoryLayout<Fragment>.stride + size.heapBytes)
        }
    }

    private final class Body: Sendable {
        let fragments: [Fragment]
        let sums: Sums

        init(_ fragments: [Fragment]) {
            self.fragments = fragments
            sums = fragments.reduce(Sums()) { $0.adding($1) }
        }
    }

    private let body: Body
    private let tail: Fragment

    /// The first `count` fragments of `previous`, which cannot include its last, and then `middle` and `tail`.
    init(keeping count: Int, of previous: FragmentList?, middle: [Fragment], tail: Fragment) {
        if let previous, count == previous.body.fragments.count, middle.isEmpty {
            body = previous.body
        } else {
            body = Body((previous?.body.fragments.prefix(count) ?? []) + middle)
        }
        self.tail = tail
    }

    var startIndex: Int { 0 }
    var endIndex: Int { body.fragments.count + 1 }
    var sums: Sums { body.sums.adding(tail) }

    subscript(index: Int) -> Fragment { index == body.fragments.count ? tail : body.fragments[index] }

    /// Whether all but the last fragment are known to be the same as in `other`.
    func sharesAllButLast(with other: FragmentList) -> Bool { body === other.body }
}
