import ExampleSupport
import Foundation
import SampleData
import SteadyLayoutGTK
import SteadyTesting
import Tour
import XCTest

private struct Reply: Identifiable, Equatable {
    var id: Int = 0
    var text: String
}

private let address: URL = URL(string: "https://example.com/sample")!

final class LongTextTests: XCTestCase {
    @MainActor
    private static func makeList(_ describe: @escaping (Reply) -> some RowLayout) -> WidgetList<Reply> {
        let makeRow: @MainActor () -> LayoutWidget = {
            let row = LayoutWidget(parts: [:])
            row.makePart = { _ in .label(classes: ["bubble"]) }
            return row
        }
        let list = WidgetList<Reply>(row: .widget(makeRow) { _, _, _ in }.layout { reply, _ in describe(reply) })
        list.checksForDrift = true
        list.onDiagnostic = { XCTFail("\($0)") }
        return list
    }

    @MainActor
    private static func picture(of widget: Widget, _ name: String) throws -> Data {
        let kept = ProcessInfo.processInfo.environment["STEADYLIST_SCREENSHOTS"]
        let path = "\(kept ?? NSTemporaryDirectory())/long-text-\(name)-\(getpid()).png"
        defer { if kept == nil { unlink(path) } }
        XCTAssert(widget.saveScreenshot(to: path))
        return try Data(contentsOf: URL(filePath: path))
    }

    /// A label that the user can select in lays out and draws all of its text itself, so it shows what is right.
    func testALongTextAndManyPartsAreDrawnAsWholeLabelsDrawThem() throws {
        let styles = [
            TextStyle(), TextStyle(scale: 1.3, weight: .bold), TextStyle(isMonospaced: true, color: 0xA03030),
        ]
        var runs = (0..<48).map {
            TextRun(
                SampleTexts.text(seed: $0) + ["\n", "\r\n12.\n\n", "\u{2029}"][$0 % 3], style: styles[$0 % 3],
                link: $0 % 16 == 0 ? address : nil)
        }
        runs.append(TextRun((0..<30).map { SampleTexts.text(seed: 8 * $0) }.joined(separator: " ")))
        let parts = VerticalStack { for (index, run) in runs.enumerated() { TextPart("\(index)", runs: [run]) } }
        for (name, layout) in [("one", TextPart("text", runs: runs).erased), ("many", parts.erased)] {
            try withWindow { window in
                let list = Self.makeList { _ in layout }
                list.apply([Reply(text: "")])
                window.present(list.scrolled(), width: 360, height: 900)
                let row = try XCTUnwrap(list.widget(for: 0) as? LayoutWidget)
                let offsets = stride(from: 0, to: try XCTUnwrap(row.arrangement).height, by: 850)
                XCTAssertGreaterThan(Array(offsets).count, 3)
                @MainActor func pictures(_ kind: String) throws -> [Data] {
                    try offsets.map { offset in
                        list.scroll(to: 0, at: .top) { _, _ in offset }
                        window.waitForFrame()
                        return try Self.picture(of: list.widget, "\(name)-\(Int(offset))-\(kind)")
                    }
                }
                let lazy = try pictures("lazy")
                for label in row.children where label.object.isA(gtk_label_get_type()) {
                    gtk_label_set_selectable(label.opaque, 1)
                }
                XCTAssertEqual(zip(lazy, try pictures("whole")).map { $0 == $1 }, lazy.map { _ in true }, name)
                XCTAssertEqual(Set(lazy).count, lazy.count)
            }
        }
    }

    func testOnlyThePassagesInTheWindowAreLaidOutAndATokenCostsOne() throws {
        try withWindow { window in
            var reply = Reply(text: SampleReply.text(bytes: 40_000) + "\n")
            let list = Self.makeList { TextPart("text", $0.text) }
            list.apply([reply])
            window.present(list.scrolled(), width: 360, height: 400)
            let row = try XCTUnwrap(list.widget(for: 0) as? LayoutWidget)
            XCTAssert((2..<30).contains(row.drawingCounts.passages))
            list.scroll(to: .bottom)
            window.waitForFrame()
            let count = row.drawingCounts.passages
            XCTAssert((10..<60).contains(count))
            for _ in 0..<3 {
                reply.text += "word "
                list.update([reply])
                window.waitForFrame()
            }
            XCTAssertEqual(row.drawingCounts.passages, count + 3)
            XCTAssertEqual(row.spokenText, reply.text)

            list.update([Reply(text: "Short")])
            window.waitForFrame()
            let shown = row.children.filter(\.isVisible)
            XCTAssertEqual(shown.map(\.text), ["Short"])
            XCTAssertEqual(Double(shown[0].naturalHeight(forWidth: 360)), row.arrangement?.height)
        }
    }

    func testASelectionOutlastsTokensButNotAnotherText() throws {
        try withWindow { window in
            let list = Self.makeList { TextPart("text", $0.text) }
            list.apply([Reply(text: "Sämple reply")])
            window.present(list.scrolled(), width: 360, height: 400)
            let label = try XCTUnwrap(list.widget(for: 0)?.children.first)
            gtk_label_set_selectable(label.opaque, 1)
            gtk_label_select_region(label.opaque, 2, 9)
            for (text, wanted) in [("Sämple reply, and more", [2, 9]), ("Another sample reply", [])] {
                list.update([Reply(text: text)])
                window.waitForFrame()
                var (start, end) = (Int32(0), Int32(0))
                let hasSelection = gtk_label_get_selection_bounds(label.opaque, &start, &end) != 0
                XCTAssertEqual(hasSelection ? [Int(start), Int(end)] : [], wanted)
            }
        }
    }

    func testTabStartsAtTheLinksInSightAndShowsTheOneThatItReaches() throws {
        try withWindow { window in
            let runs = (0..<12).flatMap {
                [
                    TextRun("Link \($0)", link: address.appending(path: "\($0)")),
                    TextRun("\n" + String(repeating: "sample line\n", count: 29)),
                ]
            }
            let list = Self.makeList { _ in TextPart("text", runs: runs) }
            list.apply([Reply(text: "")])
            window.present(list.scrolled(), width: 360, height: 400)
            let row = try XCTUnwrap(list.widget(for: 0) as? LayoutWidget)
            var opened: [String] = []
            row.onLink = { opened.append($0.lastPathComponent) }
            let step = try XCTUnwrap(row.arrangement).height / 12
            list.scroll(by: (5 * step - 150).rounded())
            @MainActor func offset() throws -> Double { -(try XCTUnwrap(list.frame(of: 0)).rect.y) }
            try xdotool("mousemove 300 50 click 1", in: window)
            let start = try offset()
            try xdotool("key Down", in: window)
            XCTAssertEqual(try offset(), start + 100)
            try xdotool("key Tab sleep 0.1 key Return sleep 0.4", in: window)
            XCTAssertEqual(try offset(), start + 100)
            try xdotool("key Tab sleep 0.1 key Return sleep 0.4", in: window)
            XCTAssertEqual(opened, ["5", "6"])
            XCTAssert((350..<400).contains(6 * step - (try offset())))
        }
    }

    func testATokenThatMovesNothingIsDrawnWithoutLayingOutTheWindow() throws {
        try withWindow { window in
            var reply = Reply(text: SampleReply.text(bytes: 10_000) + "\n")
            let list = Self.makeList { TextPart("text", $0.text) }
            list.measuresAhead = false
            list.follows = true
            list.apply([reply], scrollingTo: .bottom)
            let scrolled = list.scrolled()
            // A scroll bar that fades out would have the window laid out.
            gtk_scrolled_window_set_policy(scrolled.opaque, GTK_POLICY_NEVER, GTK_POLICY_EXTERNAL)
            window.present(scrolled, width: 360, height: 400)
            let row = try XCTUnwrap(list.widget(for: 0) as? LayoutWidget)
            var isLaidOut = false
            let layouts = GObjectRef(gtk_widget_get_frame_clock(window.pointer))?.observe("layout") { _ in
                isLaidOut = true
            }
            defer { withExtendedLifetime(layouts) {} }
            var steps: [(hasGrown: Bool, isLaidOut: Bool)] = []
            for _ in 0..<40 {
                let height = row.arrangement?.height
                isLaidOut = false
                reply.text += "word "
                list.update([reply])
                window.waitForFrame()
                steps.append((row.arrangement?.height != height, isLaidOut))
                XCTAssertEqual(row.spokenText, reply.text)
                XCTAssertEqual(
                    [row, row.children[0]].map { $0.frame[3] }, [0, 1].map { _ in row.arrangement?.height })
            }
            // The first change of height leaves the label's request for a resize unanswered, so the steps count from it.
            let counted = steps.drop { !$0.hasGrown }
            XCTAssertEqual(counted.map(\.isLaidOut), counted.map(\.hasGrown))
            XCTAssertGreaterThan(counted.count { !$0.hasGrown }, 20)

            let streamed = try Self.picture(of: list.widget, "streamed")
            gtk_label_set_selectable(row.children[0].opaque, 1)
            window.waitForFrame()
            XCTAssertEqual(streamed, try Self.picture(of: list.widget, "whole"))
        }
    }

    func testOfHundredsOfPartsOnlyThoseInTheWindowAreDrawnAndOnlyAChangedOneIsSet() throws {
        try withWindow { window in
            let list = Self.makeList { reply in
                VerticalStack {
                    for index in 0..<300 { TextPart("\(index)", index == 7 ? reply.text : "Sample \(index)") }
                }
            }
            list.apply([Reply(text: "a")])
            window.present(list.scrolled(), width: 360, height: 400)
            let row = try XCTUnwrap(list.widget(for: 0) as? LayoutWidget)
            XCTAssert((10..<50).contains(row.drawingCounts.parts))
            var restyled: [Int] = []
            for (index, label) in row.children.enumerated() {
                label.connect("notify::attributes") { restyled.append(index) }
            }
            list.update([Reply(text: "ab")])
            window.waitForFrame()
            XCTAssertEqual(restyled, [7])
        }
    }

    func testALinkInALongTextIsFollowedByPointerAndByKeyboard() throws {
        try withWindow { window in
            var log: [String] = []
            let filler = SampleReply.text(bytes: 5_000)
            let runs = [
                TextRun("Sample link", link: address), TextRun("\n" + filler), TextRun("two\nlines", link: address),
            ]
            let list = Self.makeList { _ in TextPart("text", runs: runs).padding(10) }
            list.onSelect = { log.append("row \($0.id)") }
            list.apply([Reply(text: "")])
            window.present(list.scrolled(), width: 400, height: 300)
            let row = try XCTUnwrap(list.widget(for: 0) as? LayoutWidget)
            row.onLink = { log.append($0.absoluteString) }
            let buttons = row.children.filter {
                gtk_accessible_get_accessible_role($0.opaque) == GTK_ACCESSIBLE_ROLE_LINK
            }
            XCTAssertEqual(buttons.count, 2)
            XCTAssertEqual(Array(buttons[0].frame.prefix(2)), [10, 10])
            XCTAssertGreaterThan(buttons[1].frame[1], try XCTUnwrap(row.arrangement).height - 70)

            try xdotool("mousemove 28 18 sleep 0.1 mousemove 30 18", in: window)
            XCTAssertEqual(
                gtk_widget_get_cursor(row.children[0].pointer).map { String(cString: gdk_cursor_get_name($0)) },
                "pointer")
            try xdotool("click 1 sleep 0.5 mousemove 300 18 click 1 key Tab key Return sleep 0.5", in: window)
            XCTAssertEqual(log, [address.absoluteString, "row 0", address.absoluteString])
        }
    }
}
