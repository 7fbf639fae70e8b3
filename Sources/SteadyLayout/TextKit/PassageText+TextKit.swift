#if !os(Linux)
#if os(macOS)
import AppKit
#else
import UIKit
#endif

/// A passage laid out by TextKit.
struct PassageText {
    /// A paragraph is never split, because a later stretch would lose the paragraph's writing direction.
    static var longest: Int { .max }

    private let stack: TextKitStack
    private let string: String

    static func using<Result>(
        _ passage: Passage, width: Double, in environment: LayoutEnvironment, _ body: (PassageText) -> Result
    ) -> Result {
        autoreleasepool {
            let stack = TextKitStack(passage.text.attributedString(in: environment), width: width, lineLimit: nil)
            return body(PassageText(stack: stack, string: passage.text.string))
        }
    }

    /// Returns nil, because TextKit finds each paragraph's direction by itself.
    static func isRightToLeft(_ bytes: ArraySlice<UInt8>) -> Bool? { nil }

    static func heightOfView(forText height: Double) -> Double { height }

    var lines: [TextLine] {
        var lines = stack.lineFragments().map { characters, rect in
            TextLine(
                bytes: byteOffset(characters.location)..<byteOffset(characters.location + characters.length),
                box: TextBox(rect))
        }
        // A passage that ends in a line separator has one more line, which has no glyphs.
        let top = lines.last?.box.maxY ?? 0
        let whole = stack.measure()
        if whole.lineCount > lines.count {
            let end = string.utf8.count
            lines.append(TextLine(bytes: end..<end, box: TextBox(x: 0, y: top, width: 0, height: whole.height - top)))
        }
        return lines
    }

    /// Returns nil, because TextKit breaks whatever does not fit.
    func neededWidth() -> Double? { nil }

    /// The rectangles that `bytes` cover, from the top down.
    func boxes(of bytes: Range<Int>) -> [TextLine] {
        let start = characterOffset(bytes.lowerBound)
        let characters = NSRange(location: start, length: characterOffset(bytes.upperBound) - start)
        return stack.lines(of: characters).map { TextLine(bytes: bytes, box: TextBox($0)) }
    }

    /// Converts from UTF-16. An empty passage is laid out as a zero-width space, so `offset` can be past the end.
    private func byteOffset(_ offset: Int) -> Int {
        let index = string.utf16.index(string.startIndex, offsetBy: min(offset, string.utf16.count))
        return string.utf8.distance(from: string.startIndex, to: index)
    }

    private func characterOffset(_ offset: Int) -> Int {
        string.utf16.distance(from: string.startIndex, to: string.utf8.index(string.startIndex, offsetBy: offset))
    }
}

extension TextBox {
    init(_ rect: CGRect) {
        self.init(x: Double(rect.minX), y: Double(rect.minY), width: Double(rect.width), height: Double(rect.height))
    }

    var rect: CGRect { CGRect(x: CGFloat(x), y: CGFloat(y), width: CGFloat(width), height: CGFloat(height)) }
}
#endif
