import ExampleSupport
import Foundation
import SteadyGTK
import SteadyTesting
import Tour
import XCTest

final class ActionTests: XCTestCase {
    func testAClickOrEnterActivatesARowButNotThroughItsButton() throws {
        try withRig(lines(0..<200)) { rig in
            var opened: [String] = []
            rig.list.onSelect = { opened.append($0.id) }
            try rig.xdotool("mousemove 100 90 click 1 key Down key Return mousemove 320 270 click 1")
            XCTAssertEqual(opened, ["r1", "r2"])
            gtk_widget_set_sensitive(try rig.row("r6").button.pointer, 0)
            try rig.xdotool(
                "mousemove 320 390 click 1 mousemove 100 450 click --repeat 2 --delay 30 1 mousemove 100 510 mousedown 1"
            )
            rig.apply(lines(0..<200).filter { $0.id != "r8" })
            rig.watcher.wait(frames: 2)
            try rig.xdotool("mouseup 1")
            XCTAssertEqual(opened, ["r1", "r2", "r7"])
            opened.removeLast()
            rig.list.selectionMode = .multiple
            try rig.xdotool("mousemove 100 330 keydown ctrl click 1 keyup ctrl")
            XCTAssertEqual(opened, ["r1", "r2"])
        }
    }

    func testAMenuActsOnItsOwnItemAlthoughRowsHaveMoved() throws {
        try withRig(lines(0..<200)) { rig in
            var log: [String] = []
            rig.list.onSelect = { log.append("open \($0.id)") }
            rig.list.contextMenu = { line in
                line.id == "r0"
                    ? [] : ["Copy", "Hide"].map { title in MenuAction(title) { log.append("\(title) \(line.id)") } }
            }
            try rig.rightClick(x: 100, y: 150)
            rig.apply(lines(0..<200).filter { $0.id != "r1" })
            try rig.xdotool("mousemove 130 205 sleep 0.1 click 1 sleep 0.3")
            try rig.rightClick(x: 100, y: 30)
            XCTAssertEqual(log, ["Hide r2"])
            try rig.xdotool("click 1 key Down sleep 0.2 key Menu sleep 0.3 key Return sleep 0.5")
            XCTAssertEqual(log, ["Hide r2", "open r0", "Copy r2"])
            XCTAssertEqual(rig.watcher.meter.faults, [])
        }
    }

    func testAMenuOfOneEntryKeepsTheKeyboardAndLetsGoOfItsWindow() throws {
        try withRig(lines(0..<200)) { rig in
            var log: [String] = []
            rig.list.contextMenu = { line in [MenuAction("Hide") { log.append(line.id) }] }
            try rig.rightClick(x: 100, y: 150)
            try rig.xdotool("key Down key Tab key Return sleep 0.5")
            try rig.rightClick(x: 100, y: 150)
            rig.watcher = nil
            let button = Widget.button("Sample")
            button.connect("clicked") { log.append("button") }
            gtk_window_set_child(rig.window.cast(), button.pointer)
            for _ in 0..<3 { rig.window.waitForFrame() }
            _ = try Process.run(URL(filePath: "/usr/bin/xdotool"), arguments: ["mousemove", "50", "50", "click", "1"])
            MainLoop.run(seconds: 10) { log.count == 2 }
            XCTAssertEqual(log, ["r2", "button"])
        }
    }

    func testAPullOrF5RefreshesOnceAtATime() throws {
        try withRig(lines(0..<200)) { rig in
            var runs = 0
            let (gate, opener) = AsyncStream<Void>.makeStream()
            rig.list.onRefresh = {
                runs += 1
                for await _ in gate {}
            }
            @MainActor func spins() -> Bool {
                rig.list.widget.children.contains { $0.object.isA(gtk_spinner_get_type()) }
            }
            try rig.xdotool("mousemove 100 40 click --repeat 8 --delay 20 4 sleep 0.8")
            XCTAssertEqual(runs, 0)
            gtk_set_debug_flags(GTK_DEBUG_TOUCHSCREEN)
            let moves = (1...8).map { "sleep 0.03 mousemove 100 \(40 + $0 * 40)" }.joined(separator: " ")
            try rig.xdotool("mousemove 100 40 mousedown 1 \(moves) sleep 0.2 mouseup 1")
            gtk_set_debug_flags(GtkDebugFlags(rawValue: 0))
            XCTAssertTrue(runs == 1 && spins())
            try rig.xdotool("sleep 0.6 click 1 key F5")
            opener.finish()
            XCTAssertTrue(MainLoop.run(seconds: 10) { !rig.list.isRefreshing })
            XCTAssertTrue(runs == 1 && !spins())
            try rig.xdotool("key F5")
            XCTAssertEqual(runs, 2)
        }
    }

    func testASignalGivesItsArgumentsAndTakesAResult() throws {
        try withRig(lines(0..<200)) { rig in
            var (keys, reachedList) = ([Int?](), false)
            let controller = gtk_event_controller_key_new()
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
            rig.window.connect("key-pressed", of: controller) { arguments in
                XCTAssertTrue(arguments.count == 3 && arguments.string(0) == nil && arguments.int(3) == nil)
                keys.append(arguments.int(0))
                return arguments.int(0) == Int(GDK_KEY_Return)
            }
            gtk_widget_add_controller(rig.window.pointer, controller)
            try rig.xdotool("mousemove 100 90 click 1 key Down")
            rig.list.onSelect = { _ in reachedList = true }
            try rig.xdotool("key Return")
            XCTAssertTrue(keys == [Int(GDK_KEY_Down), Int(GDK_KEY_Return)] && !reachedList)
        }
    }

    func testATickConfiguresAtMostTwiceTheVisibleRows() throws {
        try withRig([]) { rig in
            rig.watcher = nil
            let clock = Facts<Int, Int>()
            var calls = 0
            let list = WidgetList<Line>(
                row: .widget({ .label() }) { label, line, context in
                    label.setText("\(line.text), \(clock[0, in: context] ?? 0) s ago")
                    calls += 1
                })
            list.apply(lines(0..<2_000), scrollingTo: .row("r1000"))
            gtk_window_set_child(rig.window.cast(), list.scrolled().pointer)
            for tick in 0...2 {
                (calls, clock[0]) = (0, tick)
                for _ in 0..<3 { rig.window.waitForFrame() }
                XCTAssertTrue(MainLoop.run(seconds: 60) { !list.link.isMeasuringAhead })
                let visible = list.visibleIDs.count
                XCTAssertTrue(
                    tick == 0 ? calls > 600 : (visible...2 * visible).contains(calls), "\(calls) for \(visible)")
            }
        }
    }
}
