import ExampleSupport
import Foundation
import SampleData
import SteadyLayoutGTK
import Tour
import XCTest

private struct Reply: Identifiable, Equatable {
    var id: Int = 0
    var ending: String = long
    var hasLinks: Bool = true
}

private let long: String = SampleReply.text(bytes: 5_000)
private let first: URL = URL(string: "https://example.com/first")!
private let second: URL = URL(string: "https://example.com/second")!

/// A long text that starts with two links, on lines that are about 45 points high, in a window.
@MainActor
private final class Scene {
    let list: WidgetList<Reply>
    var log: [String] = []

    init(in window: Widget) throws {
        let makeRow: @MainActor () -> LayoutWidget = { LayoutWidget(parts: ["text": .label(classes: ["hued"])]) }
        let row = WidgetRow<Reply>.widget(makeRow) { _, _, _ in }
        let big = TextStyle(scale: 3, weight: .bold)
        list = WidgetList(
            row: row.layout { reply, _ in
                let links = [
                    TextRun("First", style: big, link: first), TextRun("\n"),
                    TextRun("Second", style: big, link: second),
                ]
                return TextPart("text", runs: (reply.hasLinks ? links : []) + [TextRun("\n" + reply.ending)])
            })
        list.onSelect = { [unowned self] _ in log.append("row") }
        list.contextMenu = { [unowned self] _ in
            log.append("row's menu")
            return []
        }
        list.apply([Reply()])
        window.present(list.scrolled(), width: 400, height: 300)
        try xdotool("mousemove 350 280", in: window)
        try XCTUnwrap(list.widget(for: 0) as? LayoutWidget).onLink = { [unowned self] in
            log.append($0.lastPathComponent)
        }
    }

    /// The state of each link, as told by its colour.
    var states: [String] {
        let names: [UInt32: String] = [
            0xFF00_00FF: "link", 0xFFFF_0000: "visited", 0xFF00_FF00: "hover", 0xFFFF_00FF: "active",
        ]
        return [Int32(15), 65].map { y in
            list.widget.colors(betweenY: y, and: y + 10).compactMap { names[$0] }.sorted().joined(separator: " ")
        }
    }

    var isMenuOpen: Bool {
        func hasMenu(_ widget: Widget) -> Bool {
            widget.object.isA(gtk_popover_get_type()) ? widget.isVisible : widget.children.contains(where: hasMenu)
        }
        return hasMenu(list.widget)
    }
}

final class PaintedLinkTests: XCTestCase {
    func testALinkChangesColourUnderThePointerWhilePressedAndOnceVisited() throws {
        try withWindow { window in
            let scene = try Scene(in: window)
            var seen = [scene.states]
            for step in ["mousemove 30 20", "mousedown 1", "mouseup 1 mousemove 30 70", "mousemove 300 70"] {
                try xdotool(step + " sleep 0.3", in: window)
                seen.append(scene.states)
            }
            let wanted = [
                ["link", "link"], ["hover", "link"], ["active", "link"], ["visited", "hover"], ["visited", "link"],
            ]
            XCTAssertEqual(seen, wanted)
            XCTAssertEqual(scene.log, ["first"])
        }
    }

    func testALinkStaysVisitedWhileItsTextStreamsAndLosesItsHoverWhenThePointerLeaves() throws {
        try withWindow { window in
            let scene = try Scene(in: window)
            try xdotool("mousemove 30 70 sleep 0.1 click 1 sleep 0.1 mousemove 900 700 sleep 0.3", in: window)
            for (reply, states) in [
                (Reply(ending: long + " more"), ["link", "visited"]),
                (Reply(hasLinks: false), ["", ""]), (Reply(), ["link", "link"]),
            ] {
                scene.list.update([reply])
                window.waitForFrame()
                XCTAssertEqual(scene.states, states)
            }
        }
    }

    func testALinksMenuOpensOrCopiesItAndClosesWhenTheLinkGoes() throws {
        try withWindow { window in
            let scene = try Scene(in: window)
            try rightClick(x: 30, y: 70, in: window)
            let row = try XCTUnwrap(scene.list.widget(for: 0))
            scene.list.update([Reply(ending: long + "\nmore")])
            window.waitForFrame()
            XCTAssertTrue(scene.isMenuOpen)
            XCTAssertTrue(row.spokenText.hasSuffix("more"))
            try xdotool("mousemove 70 125 sleep 0.1 click 1 sleep 0.4", in: window)
            let clipboard = gtk_widget_get_clipboard(window.pointer)
            var copied = GValue()
            g_value_init(&copied, g_type_from_name("gchararray"))
            defer { g_value_unset(&copied) }
            gdk_content_provider_get_value(try XCTUnwrap(gdk_clipboard_get_content(clipboard)), &copied, nil)
            XCTAssertEqual(g_value_get_string(&copied).map { String(cString: $0) }, second.absoluteString)
            XCTAssertEqual(scene.log, [])

            try rightClick(x: 30, y: 20, in: window)
            try xdotool("key Return sleep 0.5", in: window)
            try rightClick(x: 300, y: 20, in: window)
            XCTAssertEqual(scene.log, ["first", "row's menu"])
            XCTAssertEqual(scene.states, ["visited", "link"])

            try rightClick(x: 30, y: 20, in: window)
            XCTAssertTrue(scene.isMenuOpen)
            scene.list.update([Reply(hasLinks: false)])
            window.waitForFrame()
            XCTAssertFalse(scene.isMenuOpen)
        }
    }
}
