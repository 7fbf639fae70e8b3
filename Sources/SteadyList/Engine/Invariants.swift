import Foundation

/// Checks what must be true of the engine after every transaction. Tests turn the checks on; an app does not pay for
/// them.
@MainActor
package struct Invariants {
    /// Whether the invariants are checked. The environment variable `STEADYLIST_CHECKS` turns this on, and so can a
    /// test.
    package static var areChecked: Bool = ProcessInfo.processInfo.environment["STEADYLIST_CHECKS"] != nil

    /// The checks that take O(n) are skipped for a list with more entries than this limit.
    static var wholeListLimit: Int { 1_000 }

    let geometry: Geometry
    let anchoring: ScrollAnchoring

    private var rows: RowTable { geometry.rows }

    /// Stops the program if `areChecked` is on and an invariant is broken.
    func check(isScreenExact: Bool) {
        guard Self.areChecked else { return }
        let broken = broken(isScreenExact: isScreenExact)
        precondition(broken.isEmpty, "After a transaction it is not so that \(broken.joined(separator: ", or ")).")
    }

    /// Describes each broken invariant. Pass false for `isScreenExact` to skip the checks of the visible entries. They
    /// need not hold after a transaction in which the host could not set its scroll offset.
    func broken(isScreenExact: Bool) -> [String] {
        var checks = [
            ("the offset is within the content", (0...geometry.maxOffset).contains(geometry.offset)),
            ("the journal is closed", rows.journal.touched.isEmpty && rows.journal.order.size == 0),
            ("entries with a role lie at the ends, in order", rolesAreInOrder),
        ]
        if isScreenExact, geometry.viewport != nil {
            checks += [
                ("every entry on screen has its true height", screenIsMeasured),
                ("entries keep their order, and do not overlap", framesAreApart),
                ("the state is one that lasts", stateLasts),
            ]
        }
        if rows.index.count <= Self.wholeListLimit { checks += wholeListChecks }
        return checks.filter { !$0.1 }.map(\.0)
    }

    private var rolesAreInOrder: Bool {
        rows.roles.sorted { $0.role < $1.role }.enumerated().allSatisfy { number, entry in
            rows.index.slot(at: number + (entry.role.isAboveBody ? 0 : rows.bodyCount)) == entry.slot
        }
    }

    private var screenIsMeasured: Bool {
        geometry.frames().allSatisfy { frame in
            guard let height = geometry.layout.knownHeight(of: frame.slot) else { return false }
            return geometry.layout.stretches(frame.slot) ? height <= frame.height : height == frame.height
        }
    }

    private var framesAreApart: Bool {
        let frames = geometry.frames()
        return frames.indices.allSatisfy { later in
            frames[..<later].allSatisfy {
                $0.bottom <= frames[later].y || $0.x + $0.width <= frames[later].x
                    || frames[later].x + frames[later].width <= $0.x
            }
        }
    }

    private var stateLasts: Bool {
        switch anchoring.state {
        case .requested: false
        case .pinned(let pin): geometry.screen().span(of: pin.slot) != nil
        case .resized(let anchor): rows.isListed(anchor.slot)
        case .free, .animating: true
        }
    }

    private var wholeListChecks: [(String, Bool)] {
        func list(_ index: HeightIndex) -> [Slot] {
            var slots: [Slot] = []
            index.visitRows { slot, _ in slots.append(slot) }
            return slots
        }
        let (slots, headers, dividers) = (list(rows.index), list(rows.headers), list(rows.dividers))
        var total = 0
        rows.index.visitRows { _, height in total += height }
        return [
            (
                "the index has each listed entry once",
                slots.count == rows.index.count && Set(slots).count == slots.count && slots.allSatisfy(rows.isListed)
            ),
            ("the heights add up", total == rows.index.totalHeight),
            ("the headers are those of the index, in its order", headers == slots.filter(rows.isHeader)),
            (
                "so are the other full-width entries",
                dividers == slots.filter { rows.isFullWidth($0) && !rows.isHeader($0) && rows.role(of: $0) == nil }
            ),
            ("so are the entries that are no items", list(rows.nonItems) == slots.filter { !rows.isItem($0) }),
            ("the rows that may anchor are counted", rows.anchorCount == slots.count(where: rows.anchors)),
        ]
    }
}
