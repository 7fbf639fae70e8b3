import FeedModel
import Foundation
import Testing

let sampleFolder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("Feeds")

func sample(_ name: String) throws -> Feed {
    try FeedSource.file(sampleFolder.appendingPathComponent(name)).load()
}

func parse(_ text: String, base: String? = nil) throws -> Feed {
    let feed = try Feed(data: Data(text.utf8), base: base.flatMap { URL(string: $0) })
    return try #require(feed)
}

func parse(items: String) throws -> Feed {
    try parse("<rss version=\"2.0\"><channel>\(items)</channel></rss>")
}

extension RichText {
    /// With its styles spelled out: `*bold*`, `_italic_`, code in backticks and `[words](address)`.
    var marked: String {
        runs.map { text, style in
            let marks = (style.isBold ? "*" : "") + (style.isItalic ? "_" : "") + (style.isCode ? "`" : "")
            let words = marks + text + marks.reversed()
            return style.link.map { "[\(words)](\($0))" } ?? words
        }.joined()
    }
}

/// Runs `body` with a folder that is removed afterwards.
func withFolder(_ body: (URL) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try body(folder)
}
