/// A long sample reply in Markdown, as an assistant might write it. A seed repeats it.
package enum SampleReply {
    /// Returns headings, paragraphs, lists and code, with an empty line between each two, in exactly `bytes` of ASCII.
    package static func text(bytes: Int, seed: Int = 0) -> String {
        var dice = SeededGenerator(seed: seed)
        var text = ""
        var section = 0
        func words(_ count: ClosedRange<Int>) -> String {
            (0..<dice.int(count)).map { _ in dice.pick(vocabulary) }.joined(separator: " ")
        }
        while text.utf8.count < bytes {
            section += 1
            text += "# Sample section \(section)\n\n"
            for _ in 0..<dice.int(1...3) { text += "Sample text about \(words(20...70)).\n\n" }
            for _ in 0..<dice.int(2...5) { text += "- \(words(3...12))\n" }
            text += "\n```\nfor bed in 1...\(section) {\n"
            for _ in 0..<dice.int(1...4) { text += "    sow(\"\(words(1...2))\", in: bed)\n" }
            text += "}\n```\n\n"
        }
        return String(decoding: text.utf8.prefix(bytes), as: UTF8.self)
    }

    private static let vocabulary: [String] = [
        "beans", "and", "the", "north", "bed", "with", "compost", "seedlings", "in", "early", "spring", "watering",
        "a", "trellis", "for", "peas", "before", "frost", "mulch", "leeks",
    ]
}
