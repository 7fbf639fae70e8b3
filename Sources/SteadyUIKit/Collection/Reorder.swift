#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList

/// Follows an item that the reader carries.
///
/// The layout and the engine take each move as it is made. The data source hears only of the drop, and until then goes
/// by the order from before the lift.
@MainActor
final class Reorder {
    private let port: any HostPort
    private var lift: (slot: Slot, origin: Int)?
    /// When the view asked whether an item may be lifted. Nothing else says that one has been, until it moves.
    private var askTime: Double?
    private var hasJustEnded: Bool = false

    init(port: any HostPort) {
        self.port = port
    }

    private var scene: Scene { port.scene }

    var isCarrying: Bool { lift != nil }
    /// The data source's order, where that is not the layout's.
    var numbering: Numbering? { lift.map { scene.numbering(beforeLifting: $0.slot, at: $0.origin) } }

    /// A batch can crash while an item is carried, and in the turn of the run loop in which it is dropped.
    func holdsChanges(at time: Double) -> Bool {
        lift != nil || hasJustEnded || askTime.map { time - $0 < 10 } == true
    }

    func mayBegin(at time: Double) {
        askTime = time
    }

    /// The nearest place that is inside a section, and between the status rows.
    func target(forCarrying item: Int, proposed: Int) -> Int {
        // On a header, an item goes first in its section. Going past it would put the header under the finger again.
        let isOnHeaderAbove = proposed < item && scene.numbering.slot(at: proposed).map(port.part) == .header
        let wanted = isOnHeaderAbove ? proposed + 1 : proposed
        return [wanted, wanted + (wanted < item ? 1 : -1)].first { accepts(item, at: $0) } ?? item
    }

    /// Returns whether the order has changed.
    func carry(from previous: Int, to item: Int) -> Bool {
        if lift == nil, let slot = scene.numbering.slot(at: previous) { lift = (slot, previous) }
        return move(to: item)
    }

    /// With nil, the item goes back. Returns whether the order has changed.
    func letGo(at item: Int?) -> Bool {
        hasJustEnded = true
        return lift.map { move(to: item ?? $0.origin) } ?? false
    }

    /// Makes the move final, and returns the entry. Nil if the app's delegate has chosen a place that is none.
    func drop(from source: Int, to item: Int) -> Slot? {
        _ = carry(from: source, to: item)
        defer { (lift, hasJustEnded) = (nil, true) }
        guard let slot = lift?.slot, let index = scene.numbering.index(of: slot) else { return nil }
        guard index == item else {
            _ = letGo(at: nil)
            return nil
        }
        port.send(.moved(slot, after: scene.numbering.slot(at: index - 1)))
        return slot
    }

    /// Call it a frame after the end, or when the view has lost its window and with that the gesture.
    func reset() -> Bool {
        defer { (lift, askTime, hasJustEnded) = (nil, nil, false) }
        return letGo(at: nil)
    }

    private func move(to item: Int) -> Bool {
        guard let slot = lift?.slot, let current = scene.numbering.index(of: slot), current != item,
            accepts(current, at: item)
        else { return false }
        port.send(.carried(slot, after: neighbours(of: current, at: item).above))
        return true
    }

    private func accepts(_ current: Int, at item: Int) -> Bool {
        guard (0..<scene.numbering.count).contains(item) else { return false }
        func part(_ slot: Slot?) -> RowKind.Part? {
            slot.map { scene.role(of: $0) == nil ? port.part(of: $0) : .status }
        }
        let (above, below) = neighbours(of: current, at: item)
        return item == current || part(above) == .item || part(above) == .header || part(below) == .item
    }

    /// The entries that the one at `current` would have beside it at another index.
    private func neighbours(of current: Int, at item: Int) -> (above: Slot?, below: Slot?) {
        let below = item > current ? item + 1 : item
        return (scene.numbering.slot(at: below - 1), scene.numbering.slot(at: below))
    }
}
#endif
