import ExampleSupport
import Foundation
import SampleData
import SteadyLayoutGTK
import SteadyTesting
import XCTest

private struct Line: Identifiable, Equatable {
    var id: Int
    var text = ""
}

private let (first, second) = (URL(string: "https://example.com/a?b=1&c=%22")!, URL(string: "https://example.com/two")!)

final class LinkTests: XCTestCase {
    func testALinkIsFollowedByPointerAndByKeyboardAndDoesNotOpenItsRow() throws {
        try withWindow { window in
            var log: [String] = []
            let row = WidgetRow<Line>.widget({
                let row = LayoutWidget(parts: ["text": .label()])
                row.onLink = { log.append($0.absoluteString) }
                return row
            }) { _, _, _ in }.layout { line, _ in
                let runs = [
                    TextRun("<b>First</b> ", link: first),
                    TextRun("link", style: TextStyle(weight: .bold), link: first),
                    TextRun(" & plain\r"), TextRun("\nsecond", link: second),
                ]
                return TextPart("text", runs: line.id == 0 ? runs : [TextRun("No link")]).padding(10)
            }
            let list = WidgetList(row: row)
            list.onSelect = { log.append("row \($0.id)") }
            list.apply([Line(id: 0), Line(id: 1)])
            window.present(list.scrolled(), width: 400, height: 300)
            let parts = try XCTUnwrap(list.widget(for: 0)).children
            XCTAssertEqual(parts[0].text, "<b>First</b> link & plain\nsecond")
            XCTAssertEqual(
                parts.dropFirst().map { gtk_accessible_get_accessible_role($0.opaque) },
                [GTK_ACCESSIBLE_ROLE_LINK, GTK_ACCESSIBLE_ROLE_LINK])
            XCTAssertTrue(
                parts[1].frame[0] == 10 && parts[2].frame[1] > parts[1].frame[1]
                    && parts[1].frame[2] > parts[2].frame[2])

            try xdotool("mousemove 28 18 sleep 0.1 mousemove 30 18", in: window)
            XCTAssertEqual(
                gtk_widget_get_cursor(parts[0].pointer).map { String(cString: gdk_cursor_get_name($0)) }, "pointer")
            try xdotool("click 1 sleep 0.5 mousemove 300 18 click 1", in: window)
            XCTAssertEqual(log, [first.absoluteString, "row 0"])
            log = []
            try xdotool("key Tab key Return sleep 0.5 key Tab key Return sleep 0.5", in: window)
            XCTAssertEqual(log, [first.absoluteString, second.absoluteString])
        }
    }

    func testALabelWithLinksIsAsTallAsItWasMeasuredAndLosesThemOnReuse() throws {
        try withWindow { window in
            let (label, box) = (Widget.label(), Widget.box(GTK_ORIENTATION_VERTICAL, []))
            let row = LayoutWidget(parts: ["text": label])
            gtk_box_append(box.cast(), row.pointer)
            window.present(box, width: 240, height: 900)
            for seed in 0..<120 {
                let words = SampleTexts.text(seed: seed).prefix(400).split(
                    separator: " ", omittingEmptySubsequences: false)
                let runs = words.enumerated().map {
                    TextRun($1 + " ", link: seed % 4 != 3 && $0 % 5 == 1 ? first : nil)
                }
                let layout = TextPart("text", runs: runs, lineLimit: seed % 2 == 0 ? 3 : nil)
                row.show(layout, in: LayoutEnvironment(width: 240, like: row))
                XCTAssertEqual(Double(label.naturalHeight(forWidth: 240)), row.arrangement?.height, "seed \(seed)")
                if seed % 4 == 3 { XCTAssertEqual(row.children.filter(\.isVisible).count, 1) }
            }
        }
    }
}
