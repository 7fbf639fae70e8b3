import SteadyLayoutGTK

/// Styles the little Markdown that the sample assistant writes: headings, lists and fenced code.
///
/// The result is one text, which the list measures and draws by paragraph, so a token costs only the last paragraph.
enum Markdown {
    private static let heading: TextStyle = TextStyle(scale: 1.45, weight: .bold)
    private static let code: TextStyle = TextStyle(scale: 0.95, isMonospaced: true, color: 0x26A269)

    static func runs(of text: String, body: TextStyle) -> [TextRun] {
        var stretches: [(text: String, style: TextStyle)] = []
        var isInCode = false
        for bytes in text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
            if bytes.starts(with: "```".utf8) {
                isInCode.toggle()
                continue
            }
            var line = String(Substring(bytes))
            var style = isInCode ? code : body
            if !isInCode, bytes.starts(with: "# ".utf8) {
                line.removeFirst(2)
                style = heading
            } else if !isInCode, bytes.starts(with: "- ".utf8) {
                line = "•  " + line.dropFirst(2)
            }
            if !stretches.isEmpty { stretches[stretches.count - 1].text += "\n" }
            if stretches.last?.style != style { stretches.append(("", style)) }
            stretches[stretches.count - 1].text += line
        }
        return stretches.map { TextRun($0.text, style: $0.style) }
    }
}
