#if os(Linux)
import Foundation
import SampleData
import Testing

@testable import SteadyLayout

/// Compares measuring by paragraph with giving Pango the whole text. `STEADYLIST_TEXTS` chooses how many texts to try.
struct ParagraphTests {
    private static let count: Int = ProcessInfo.processInfo.environment["STEADYLIST_TEXTS"].flatMap(Int.init) ?? 40
    private static let styles: [TextStyle] = [
        TextStyle(), TextStyle(), TextStyle(scale: 1.4, weight: .bold), TextStyle(scale: 0.8, isMonospaced: true),
        TextStyle(isItalic: true, color: 0x336699),
    ]

    private func mixedRuns(_ dice: inout SeededGenerator) -> [TextRun] {
        let separators = ["\n", "\n\n", "\r\n", "\r", "\u{2029}", "\n12\n", " ", ""]
        return (0..<dice.int(4...16)).flatMap { _ in
            [SampleTexts.text(seed: dice.int(0...9_999)), dice.pick(separators), dice.pick(["\n", "\n", ""])].map {
                TextRun(
                    $0, style: dice.pick(Self.styles),
                    link: dice.int(0...5) == 0 ? URL(string: "https://example.com") : nil)
            }
        }
    }

    private func summary(_ size: TextMeasurement) -> [Double] {
        [size.width, size.height, Double(size.lineCount), size.isAtRight ? 1 : 0, size.widenedWidth ?? 0]
    }

    private func whole(_ text: StyledText, in environment: LayoutEnvironment) -> [Double] {
        summary(PangoText(width: environment.width, in: environment).measure(text, lineLimit: nil))
    }

    private func layout(_ text: StyledText, in environment: LayoutEnvironment) -> ParagraphLayout {
        environment.texts.paragraphs(of: text, width: environment.width, in: environment)
    }

    @Test func mixedTextMeasuresAsItDoesWhole() {
        for seed in 0..<Self.count {
            var dice = SeededGenerator(seed: seed)
            let text = StyledText(runs: mixedRuns(&dice))
            let environment = LayoutEnvironment(
                width: dice.pick(SampleTexts.widths), textSize: dice.pick(SampleTexts.textSizes),
                isRightToLeft: seed % 3 == 0)
            #expect(summary(layout(text, in: environment).measurement) == whole(text, in: environment), "seed \(seed)")
        }
    }

    @Test func aTextThatIsEditedMeasuresAsAFreshOneDoes() {
        for seed in 0..<Self.count / 8 {
            var dice = SeededGenerator(seed: seed)
            var runs = [TextRun(String(repeating: "12 ", count: 100))] + mixedRuns(&dice)
            let environment = LayoutEnvironment(width: 233)
            for step in 0..<10 {
                let index = dice.pick([runs.count - 1, dice.int(0...runs.count - 1)])
                let run = runs[index]
                let changes = [
                    TextRun(run.text + dice.pick(["\r", "\n", " word", "في", "\t"]), style: run.style, link: run.link),
                    TextRun(String(run.text.dropLast(3)), style: run.style),
                    TextRun(run.text, style: dice.pick(Self.styles), link: run.link),
                ]
                runs[index] = dice.pick(changes)
                let edited = layout(StyledText(runs: runs), in: environment)
                let fresh = layout(StyledText(runs: runs), in: LayoutEnvironment(width: 233))
                #expect(summary(edited.measurement) == summary(fresh.measurement), "seed \(seed), step \(step)")
                #expect(edited.links == fresh.links, "seed \(seed), step \(step)")
            }
        }
    }

    @Test(arguments: [0, 1, 2, 4])
    func oneHugeParagraphMeasuresAsItDoesWhole(kind: Int) {
        let pieces = (0..<60).map { SampleTexts.text(seed: 8 * $0 + kind) }
        let text = StyledText(runs: [TextRun(pieces.joined(separator: kind == 4 ? "" : " "))])
        let environment = LayoutEnvironment(width: 375)
        let split = layout(text, in: environment)
        #expect(split.fragments.count > 2 && summary(split.measurement)[1...2] == whole(text, in: environment)[1...2])
    }

    @Test(arguments: ["x", "word ", "cell\t"])
    func pangoIsGivenAHugeParagraphInShortStretches(piece: String) {
        let text = StyledText(
            runs: (0..<12).map { TextRun("\($0)" + String(repeating: piece, count: 1_000 / piece.count)) })
        let environment = LayoutEnvironment(width: 375)
        #expect(layout(text, in: environment).fragments.allSatisfy { $0.bytes.count <= PassageText.longest })
        #expect(environment.texts.statistics.measuredBytes < text.byteCount * 5 / 4)
    }

    @Test func aLineLimitCutsALongTextAsItDoesWhole() {
        let text = StyledText(runs: [TextRun(SampleReply.text(bytes: 6_000) + ".")])
        let environment = LayoutEnvironment(width: 233)
        for limit in [3, 200, 5_000] {
            let size = environment.texts.measure(text, width: 233, lineLimit: limit, in: environment)
            let wanted = PangoText(width: 233, in: environment).measure(text, lineLimit: limit)
            #expect(summary(size) == summary(wanted) && size.shown == wanted.shown && size.isCut == (limit < 5_000))
        }
    }
}
#endif
