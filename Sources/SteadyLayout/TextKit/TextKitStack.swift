#if !os(Linux)
#if os(macOS)
import AppKit
#else
import UIKit
#endif

/// The TextKit objects for one text. Measuring and drawing both use this class, so that they agree. Each instance stays
/// on the thread that made it.
final class TextKitStack {
    struct Link: Equatable {
        var url: URL
        var text: String
        /// The link's rectangle on each line that it occupies.
        var lines: [CGRect]
    }

    /// Serialises the creation of TextKit objects, which is reported to crash on two threads at once. The Texture
    /// framework locks for the same reason.
    private static let creation: NSLock = NSLock()

    private let storage: NSTextStorage
    private let manager: NSLayoutManager
    private let container: NSTextContainer

    init(_ text: NSAttributedString, width: Double, lineLimit: Int?) {
        Self.creation.lock()
        defer { Self.creation.unlock() }
        manager = NSLayoutManager()
        storage = NSTextStorage(attributedString: text)
        container = NSTextContainer(size: CGSize(width: CGFloat(width > 0 ? width : 1), height: 10_000_000))
        container.lineFragmentPadding = 0
        container.maximumNumberOfLines = lineLimit ?? 0
        container.lineBreakMode = lineLimit == nil ? .byWordWrapping : .byTruncatingTail
        manager.usesFontLeading = false
        manager.addTextContainer(container)
        storage.addLayoutManager(manager)
    }

    func measure() -> TextMeasurement {
        let glyphs = manager.glyphRange(for: container)
        var result = TextMeasurement(
            width: 0, height: Double(manager.usedRect(for: container).maxY),
            lineCount: manager.extraLineFragmentTextContainer == nil ? 0 : 1,
            isCut: glyphs.length < manager.numberOfGlyphs)
        var next = 0
        while next < glyphs.length {
            var line = NSRange(location: 0, length: 0)
            let used = manager.lineFragmentUsedRect(forGlyphAt: next, effectiveRange: &line)
            result.width = max(result.width, Double(used.width))
            result.lineCount += 1
            if manager.truncatedGlyphRange(inLineFragmentForGlyphAt: next).length > 0 { result.isCut = true }
            next = max(line.location + line.length, next + 1)
        }
        return result
    }

    /// Returns the visible links, both from `TextRun.link` and from `.link` attributes in the app's own attributed
    /// string.
    func links() -> [Link] {
        var found: [(url: URL, range: NSRange)] = []
        storage.enumerateAttributes(in: NSRange(location: 0, length: storage.length)) { attributes, range, _ in
            let value = attributes[.steadyLink] ?? attributes[.link]
            guard let url = value as? URL ?? (value as? String).flatMap({ URL(string: $0) }) else { return }
            if let last = found.last, last.url == url, last.range.location + last.range.length == range.location {
                found[found.count - 1].range.length += range.length
            } else {
                found.append((url, range))
            }
        }
        return found.map {
            Link(url: $0.url, text: storage.attributedSubstring(from: $0.range).string, lines: lines(of: $0.range))
        }
        .filter { !$0.lines.isEmpty }
    }

    /// The range of characters and the used rectangle of each line that has glyphs.
    func lineFragments() -> [(characters: NSRange, rect: CGRect)] {
        let count = manager.glyphRange(for: container).length
        var fragments: [(characters: NSRange, rect: CGRect)] = []
        var next = 0
        while next < count {
            var glyphs = NSRange(location: 0, length: 0)
            let used = manager.lineFragmentUsedRect(forGlyphAt: next, effectiveRange: &glyphs)
            fragments.append((manager.characterRange(forGlyphRange: glyphs, actualGlyphRange: nil), used))
            next = max(glyphs.location + glyphs.length, next + 1)
        }
        return fragments
    }

    /// The rectangle that `characters` cover on each of their lines.
    func lines(of characters: NSRange) -> [CGRect] {
        let glyphs = manager.glyphRange(forCharacterRange: characters, actualCharacterRange: nil)
        let end = min(glyphs.location + glyphs.length, manager.glyphRange(for: container).length)
        var next = glyphs.location
        var rects = [CGRect]()
        while next < end {
            var line = NSRange(location: 0, length: 0)
            _ = manager.lineFragmentUsedRect(forGlyphAt: next, effectiveRange: &line)
            let stop = max(min(line.location + line.length, end), next + 1)
            rects.append(
                manager.boundingRect(forGlyphRange: NSRange(location: next, length: stop - next), in: container))
            next = stop
        }
        return rects.filter { !$0.isEmpty }
    }

    /// Draws into the current graphics context.
    func draw(at origin: CGPoint = .zero) {
        let glyphs = manager.glyphRange(for: container)
        manager.drawBackground(forGlyphRange: glyphs, at: origin)
        manager.drawGlyphs(forGlyphRange: glyphs, at: origin)
    }
}
#endif
