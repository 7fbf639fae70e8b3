import Foundation

/// What measuring a `Passage` finds. Of an open-ended passage it describes only the lines that are kept.
struct PassageSize: Sendable {
    /// How many bytes those lines hold. It is 0 for an open-ended passage that has too few lines to keep any.
    var length: Int
    var width: Double
    var height: Double
    var lineCount: Int
    /// Whether every line starts to the right of the left edge.
    var isAtRight: Bool
    /// The width that an unbreakable piece needs, if that is more than the passage was given.
    var neededWidth: Double?
    /// Where the links are, in the order of the text.
    var linkBoxes: [TextLine]

    var heapBytes: Int { linkBoxes.count * MemoryLayout<TextLine>.stride }

    init(_ passage: Passage, width: Double, in environment: LayoutEnvironment) {
        self = PassageText.using(passage, width: width, in: environment) { PassageSize(passage, laidOut: $0) }
    }

    private init(_ passage: Passage, laidOut: PassageText) {
        let lines = laidOut.lines
        let count = passage.setting.ending == .open ? Self.countToKeep(of: lines, in: passage.text) : lines.count
        let end = count < lines.count ? lines[count].bytes.lowerBound : passage.text.byteCount
        length = end
        width = lines[..<count].map(\.box.width).max() ?? 0
        height = count < lines.count ? lines[count].box.y : lines.last?.box.maxY ?? 0
        lineCount = count
        isAtRight = lines[..<count].allSatisfy { $0.box.x > 0 }
        linkBoxes = []
        var start = 0
        for run in passage.text.runs {
            let stop = min(start + run.text.utf8.count, end)
            if run.link != nil, start < stop { linkBoxes += laidOut.boxes(of: start..<stop) }
            start = stop
        }
        neededWidth = laidOut.neededWidth()
    }

    /// Chooses the line at which the next passage starts. A line that starts with a letter is best, since digits and
    /// punctuation take their font and direction from the text before them.
    private static func countToKeep(of lines: [TextLine], in text: StyledText) -> Int {
        guard lines.count > 2 else { return 0 }
        let bytes = Array(text.string.utf8)
        let candidates = (lines.count / 2..<lines.count - 1).reversed()
        return candidates.first {
            String(decoding: bytes[lines[$0].bytes].prefix(4), as: UTF8.self).unicodeScalars.first?.properties
                .isAlphabetic == true
        } ?? lines.count - 2
    }
}
