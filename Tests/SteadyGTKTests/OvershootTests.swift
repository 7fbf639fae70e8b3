import SteadyGTK
import SteadyTesting
import Tour
import XCTest

/// GTK's spring goes wrong in a range that lies to one side of zero, as the list's does after a jump.
final class OvershootTests: XCTestCase {
    private enum Push: CaseIterable { case wheel, fling, drag }

    func testPushingPastEitherEndLeavesTheListThereWhereverItsRangeHasGone() throws {
        for edge in [ListEdge.top, .bottom] {
            try withRig(lines(0..<300), edge: edge) { rig in
                for end in [ListEdge.top, .bottom] {
                    for push in Push.allCases {
                        // Scrolling one way and jumping back takes the range far from zero, on one side or the other.
                        for drift in [4_500.0, -4_500] {
                            for _ in 0..<5 {
                                Self.jump(rig, to: "r150")
                                rig.watcher.scroll(by: drift)
                            }
                            Self.jump(rig, to: end == .top ? "r2" : "r288")
                            try Self.push(rig, push, past: end)
                            let rows = rig.watcher.visibleRows
                            XCTAssertEqual(
                                end == .top ? rows.first : rows.last,
                                end == .top
                                    ? RowRect(id: "r0", y: 0, height: 60) : RowRect(id: "r299", y: 540, height: 60),
                                "\(push) past the \(end) after a drift of \(drift), with the edge at the \(edge)")
                            // The spring takes the list back for as long as it lasts, which must not be for ever.
                            for _ in 0..<60 where rig.watcher.visibleRows == rows {
                                rig.watcher.scroll(by: end == .top ? 600 : -600)
                                rig.watcher.wait(frames: 2)
                            }
                            XCTAssertEqual(rig.watcher.visibleRows.first?.id, end == .top ? "r10" : "r280")
                        }
                    }
                }
                XCTAssertEqual(rig.watcher.meter.faults, [])
            }
        }
    }

    @MainActor private static func jump(_ rig: Rig, to id: String) {
        rig.list.scroll(to: id)
        rig.watcher.noteJump(to: .row(id))
        rig.watcher.wait()
    }

    @MainActor private static func push(_ rig: Rig, _ push: Push, past end: ListEdge) throws {
        switch push {
        case .wheel:
            try rig.xdotool("mousemove 100 300 click --repeat 4 --delay 30 \(end == .top ? 4 : 5)")
        case .fling:
            rig.watcher.fling(speed: end == .top ? -3_000 : 3_000)
        case .drag:
            gtk_set_debug_flags(GTK_DEBUG_TOUCHSCREEN)
            defer { gtk_set_debug_flags(GtkDebugFlags(rawValue: 0)) }
            let moves = (1...4).map { "sleep 0.02 mousemove 100 \(300 + $0 * (end == .top ? 60 : -60))" }
            try rig.xdotool("mousemove 100 300 mousedown 1 \(moves.joined(separator: " ")) mouseup 1")
        }
        rig.watcher.wait(frames: 8)
        rig.watcher.waitUntilStill()
    }
}
