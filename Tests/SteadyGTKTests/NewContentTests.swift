import SteadyGTK
import XCTest

/// New content for a row is committed at the start of a frame, and not in the list's allocation.
final class NewContentTests: XCTestCase {
    func testAnUpdateFromATickIsPlacedInTheSameFrame() throws {
        try withRig(lines(0..<200)) { rig in
            let clock = GObjectRef(gtk_widget_get_frame_clock(rig.window.pointer))
            let ticks = clock?.observe("update") { _ in rig.list.update([Line(id: "r1", text: "New", height: 100)]) }
            gdk_frame_clock_request_phase(clock?.opaque, GDK_FRAME_CLOCK_PHASE_UPDATE)
            let next = try rig.row("r2")
            withExtendedLifetime(ticks) { _ = rig.window.waitForFrame() }
            XCTAssertEqual(next.bounds(in: rig.list.widget)?.y, 160)
        }
    }

    func testAnUpdateAndAScrollBeforeOneFrameBothShowInIt() throws {
        try withRig(lines(0..<200)) { rig in
            let next = try rig.row("r4")
            rig.list.update([Line(id: "r3", text: "New", height: 100)])
            let adjustment = gtk_scrollable_get_vadjustment(rig.list.widget.opaque)
            gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + 30)
            rig.window.waitForFrame()
            XCTAssertEqual(next.bounds(in: rig.list.widget)?.y, 250)
        }
    }

    func testReceivingAKnownItemIsPlacedInTheNextFrame() throws {
        try withRig(lines(0..<200)) { rig in
            rig.list.receive([Line(id: "r1", text: "New", height: 100)])
            XCTAssertTrue(rig.list.link.awaitsNewContent)
            rig.window.waitForFrame()
            XCTAssertEqual(rig.top(of: "r2"), 160)
        }
    }

    func testAnUpdateOutOfSightIsCommittedAndMovesNothing() throws {
        try withRig(lines(0..<200)) { rig in
            rig.list.update([Line(id: "r150", text: "New", height: 100)])
            rig.window.waitForFrame()
            XCTAssertFalse(rig.list.link.isBehind)
            XCTAssertEqual(rig.top(of: "r2"), 120)
        }
    }
}
