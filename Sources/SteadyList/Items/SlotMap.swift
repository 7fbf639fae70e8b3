/// Values for some of the slots. Unlike a `Dictionary` it hashes nothing, and keeps values that were added in turn side
/// by side, so that a pass over the headers of a long list stays in the CPU's cache.
@usableFromInline
struct SlotMap<Value> {
    /// Each slot's position in `values`, or -1.
    private var positions: [Int32] = []
    private var values: [Value?] = []
    private var freePositions: [Int32] = []

    var isEmpty: Bool { values.count == freePositions.count }

    @usableFromInline
    subscript(slot: Slot) -> Value? {
        get { position(of: slot).flatMap { values[$0] } }
        set {
            if let position = position(of: slot) {
                values[position] = newValue
                guard newValue == nil else { return }
                positions[slot] = -1
                freePositions.append(Int32(position))
            } else if newValue != nil {
                if slot >= positions.count { positions += repeatElement(-1, count: slot + 1 - positions.count) }
                positions[slot] = freePositions.popLast() ?? Int32(values.count)
                if positions[slot] == values.count {
                    values.append(newValue)
                } else {
                    values[Int(positions[slot])] = newValue
                }
            }
        }
    }

    private func position(of slot: Slot) -> Int? {
        slot < positions.count && positions[slot] >= 0 ? Int(positions[slot]) : nil
    }
}
