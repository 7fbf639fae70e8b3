/// What the sample assistant says, in the pieces in which it arrives.
enum SampleAssistant {
    static let name: String = "Sample Assistant"

    static var shortReply: [String] {
        let text = """
            This sample reply streams in a few words at a time. The list follows it while you are at the end, and leaves \
            you where you are if you scroll back to read something older.
            """
        return pieces(of: text, words: 2)
    }

    /// A reply in Markdown, of at least `bytes`.
    static func longReply(bytes: Int) -> [String] {
        let crops = ["beans", "leeks", "chard", "onions", "peas", "carrots", "kale"]
        var text = ""
        var bed = 0
        while text.utf8.count < bytes {
            bed += 1
            let crop = crops[bed % crops.count]
            let advice = " Weed the bed, rake it level and water it well the evening before you sow."
            text += """
                # Sample plan for bed \(bed)

                Bed \(bed) gets \(crop) this year.\(String(repeating: advice, count: 1 + bed % 4))

                - Sow \(2 + bed % 5) rows of \(crop), a hand's width apart
                - Cover them with fleece until the last frost has passed
                - Thin them after \(10 + bed % 9) days

                ```
                for row in 1...\(2 + bed % 5) {
                    sow("\(crop)", in: beds[\(bed)][row])
                }
                ```


                """
        }
        return pieces(of: text + "That is the end of the sample plan.", words: 10)
    }

    private static func pieces(of text: String, words count: Int) -> [String] {
        let words = text.split(separator: " ", omittingEmptySubsequences: false)
        return stride(from: 0, to: words.count, by: count).map {
            ($0 == 0 ? "" : " ") + words[$0...].prefix(count).joined(separator: " ")
        }
    }
}
