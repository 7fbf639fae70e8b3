import SampleData
import SteadyTesting
import Testing

@testable import SteadyLayout

struct LongTextTests {
    private struct Reply: Identifiable, Equatable {
        var id: Int
        var text: String
    }

    private final class Blank: HeadlessView {
        func height(forWidth width: Double) -> Double { 0 }
    }

    private static let reply: String = SampleReply.text(bytes: 30_000)

    private func bytesMeasured(for layout: some RowLayout, in environment: LayoutEnvironment) -> Int {
        let before = environment.texts.statistics.measuredBytes
        _ = layout.arranged(in: environment)
        return environment.texts.statistics.measuredBytes - before
    }

    @Test func aTokenOrAnEditCostsOneParagraphAndLeavesNoOldVersion() {
        let environment = LayoutEnvironment(width: 300)
        var text = Self.reply + "\n"
        #expect(bytesMeasured(for: TextPart("text", text), in: environment) > 20_000)
        let held = environment.texts.statistics.heldBytes
        for count in 1...40 {
            text += "word "
            #expect(bytesMeasured(for: TextPart("text", text), in: environment) == 5 * count)
        }
        #expect(environment.texts.statistics.heldBytes < held + 1_000)
        #expect(bytesMeasured(for: TextPart("text", "Edited " + text), in: environment) < 300)
    }

    @Test func aListingIsNotMeasuredAgainWhenItsBubbleWidens() {
        let environment = LayoutEnvironment(width: 600)
        let listing = (0..<400).map { "line \($0)\n" }.joined() + "a longer sample line"
        _ = TextPart("text", listing).hugging().arranged(in: environment)
        #expect(bytesMeasured(for: TextPart("text", listing + " grows").hugging(), in: environment) < 100)
    }

    @Test func ofHundredsOfPartsOnlyTheChangedOneIsMeasured() {
        let environment = LayoutEnvironment(width: 300, measurer: GridMeasurer())
        func stack(ending last: String) -> VerticalStack {
            VerticalStack { for index in 0..<300 { TextPart("\(index)", index == 299 ? last : "Sample \(index)") } }
        }
        _ = stack(ending: "a").arranged(in: environment)
        #expect(bytesMeasured(for: stack(ending: "ab"), in: environment) == 2)
    }

    @Test func theCacheStaysWithinItsLimitAndKeepsWhatIsInUse() {
        let environment = LayoutEnvironment(width: 300, measurer: GridMeasurer())
        let kept = TextPart("text", "Sample")
        _ = kept.arranged(in: environment)
        for index in 0..<400 {
            _ = TextPart("text", "\(index)" + Self.reply).arranged(in: environment)
            #expect(bytesMeasured(for: kept, in: environment) == 0)
        }
        #expect((2_000_000...5_000_000).contains(environment.texts.statistics.heldBytes))
    }

    /// Prose comes first and short lines after it, so a new width changes the share of the row that is above the mark.
    @MainActor
    @Test(arguments: [ListEdge.top, .bottom], [false, true])
    func rotationKeepsTheLineAtTheEdgeOfTheScreen(edge: ListEdge, hasManyParts: Bool) throws {
        let before = (0..<12).map { "\($0) " + String(repeating: "sample prose ", count: 30) }
        let after = (0..<150).map { "line \($0)" }
        func describe(_ lines: [String]) -> AnyRowLayout {
            VerticalStack {
                if hasManyParts {
                    for (index, line) in lines.enumerated() { TextPart("\(index)", line) }
                } else {
                    TextPart("text", lines.joined(separator: "\n"))
                }
            }.padding(top: 10)
        }
        func topOfMark(width: Double) -> Double {
            describe(before + after.prefix(5)).arranged(in: LayoutEnvironment(width: width)).height + 4
        }
        let row = HeadlessRow<Reply>.view(Blank.init) { _, _, _ in }.layout { _, _ in describe(before + after) }
        let list = HeadlessList(width: 300, height: 500, edge: edge, row: row)
        list.apply([Reply(id: 0, text: "")])
        let wanted = (edge == .top ? 0 : 500) - topOfMark(width: 300)
        list.scroll(by: try #require(list.screen.first).y - wanted)
        #expect(list.screen.first?.y == wanted)

        list.resize(width: 500, height: 300)
        let place = try #require(list.screen.first).y + topOfMark(width: 500)
        // Lines have fractional heights, and both the mark's place and the row's are rounded.
        #expect(abs(place - (edge == .top ? 0 : 300)) <= 1)
        list.resize(width: 300, height: 500)
        #expect(list.screen.first?.y == wanted)
    }

    @MainActor
    private func makeReader(edge: ListEdge, hasManyParts: Bool) -> HeadlessList<Reply> {
        let row = HeadlessRow<Reply>.view(Blank.init) { _, _, _ in }.layout { reply, _ in
            VerticalStack(spacing: 8) {
                let blocks = hasManyParts ? reply.text.components(separatedBy: "\n\n") : [reply.text]
                for (index, block) in blocks.enumerated() { TextPart("\(index)", block) }
            }
        }
        return HeadlessList(width: 300, height: 400, edge: edge, row: row)
    }

    @MainActor
    @Test(arguments: [ListEdge.top, .bottom], [false, true])
    func resizingBackRestoresTheLineAlthoughTokensCameMeanwhile(edge: ListEdge, hasManyParts: Bool) throws {
        let list = makeReader(edge: edge, hasManyParts: hasManyParts)
        var reply = Reply(id: 0, text: SampleReply.text(bytes: 6_000))
        list.apply([reply])
        list.scroll(by: try #require(list.screen.first).y + 1_234)
        for width in [290.0, 270, 245, 230, 260, 285, 300] {
            list.resize(width: width, height: 400)
            reply.text += " more sample words"
            list.update([reply])
        }
        #expect(list.screen.first?.y == -1_234)
    }

    /// Some of the offsets fall in the space between two parts, and the new block gives every part another key.
    @MainActor
    @Test(arguments: [ListEdge.top, .bottom], [false, true])
    func anEditAboveTheScreenInTheSameReplyMovesNoLine(edge: ListEdge, hasManyParts: Bool) throws {
        let list = makeReader(edge: edge, hasManyParts: hasManyParts)
        let (note, text) = ("A sample note\non two lines\n\n", SampleReply.text(bytes: 6_000))
        func place(of text: String) throws -> (top: Double, height: Double) {
            list.apply([Reply(id: 0, text: text)])
            let row = try #require(list.screen.first)
            return (row.y, row.height)
        }
        let growth = try place(of: note + text).height - place(of: text).height
        for offset in stride(from: 1_000.0, to: 1_300, by: 7) {
            list.scroll(by: try place(of: text).top + offset)
            // Lines have fractional heights, so the same line can be drawn a pixel away.
            #expect(abs(try place(of: note + text + " and a token\n\nMore").top + offset + growth) <= 1)
            #expect(abs(try place(of: text).top + offset) <= 1)
        }
        let top = try place(of: text).top
        #expect(try place(of: text + "\n\nMore").top == top)
        #expect(try place(of: String(text.uppercased().reversed())).top == top)
    }

    @MainActor
    @Test func aTokenInTheFrameInWhichAChatGetsShorterMovesNoLine() throws {
        let row = HeadlessRow<Reply>.view(Blank.init) { _, _, _ in }.layout { reply, _ in TextPart("text", reply.text) }
        let list = HeadlessList(width: 300, height: 500, edge: .bottom, row: row)
        let text = SampleReply.text(bytes: 5_000)
        list.apply([Reply(id: 0, text: text)])
        list.scroll(by: -1_000)
        let top = try #require(list.screen.first).y
        list.link.deferringUpdates {
            list.update([Reply(id: 0, text: text + "\nSample\nlines")])
            list.resize(width: 300, height: 460)
        }
        #expect(list.screen.first?.y == top - 40)
    }
}
