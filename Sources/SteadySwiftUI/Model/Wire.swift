#if os(iOS) || STEADYLIST_STAND_IN
/// A binding, as one update of the view has it.
@MainActor
struct Wire<Value: Equatable> {
    /// Read while the app's view is built, which is what makes SwiftUI build it again when the value changes.
    let value: Value
    let read: () -> Value
    let write: (Value) -> Void

    init(read: @escaping () -> Value, write: @escaping (Value) -> Void) {
        (value, self.read, self.write) = (read(), read, write)
    }
}

/// Keeps a binding level with a value of the list's, and tells the app's wishes from the echo of the list's own writes.
@MainActor
final class Mirrored<Value: Equatable> {
    private var wire: Wire<Value>?
    /// What the binding held when it was last looked at.
    private(set) var known: Value?
    /// Writes that the binding has not yet shown. One that is backed by a store may take them late.
    private var unechoed: [Value] = []

    /// Returns the binding's value if it is the app that has changed it.
    func take(_ new: Wire<Value>?) -> Value? {
        wire = new
        guard let value = new?.value else {
            (known, unechoed) = (nil, [])
            return nil
        }
        guard .some(value) != known else { return nil }
        known = .some(value)
        let echo = unechoed.firstIndex(of: value)
        unechoed.removeFirst(echo.map { $0 + 1 } ?? unechoed.count)
        return echo == nil ? value : nil
    }

    /// Writes a value that the binding lacks, unless a change of the app's is on its way. Call it outside any update.
    func publish(_ value: Value) {
        guard let wire, .some(wire.read()) == known, .some(value) != (unechoed.last ?? known) else { return }
        // A constant binding never echoes, so only the latest are kept.
        unechoed = unechoed.suffix(31) + [value]
        wire.write(value)
        if wire.read() == value { (known, unechoed) = (.some(value), []) }
    }

    /// The binding's value, if it has not taken the last write. That write then counts as never made.
    func refusal() -> Value? {
        guard !unechoed.isEmpty, let value = wire?.read() else { return nil }
        (known, unechoed) = (.some(value), [])
        return value
    }
}
#endif
