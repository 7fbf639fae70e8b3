/// State that belongs to a row and outlives its view: a draft, a carousel's offset, an opened content warning.
///
/// It is kept by the row's ID, so it survives reuse, a filter and a paging window, and it follows `replace(_:with:)`.
/// Read it through the row's context, in the closures that measure too. A value takes memory until it is the default again.
@MainActor
public final class RowState<ID: Hashable, Value: Equatable> {
    /// The rows whose value is not the default, for saving.
    public private(set) var values: [ID: Value] = [:]

    private let defaultValue: Value
    private let topic: FactTopic<ID> = FactTopic()

    /// State in which every row has this value.
    public init(default value: Value) {
        defaultValue = value
    }

    /// Reads a row's value, and records that the row depends on it.
    public subscript<Item>(id: ID, in context: RowContext<Item>) -> Value {
        topic.record(id, in: context)
        context.dependencies.onRename(for: self) { [weak self] old, new in
            guard let self, let old = old.base as? ID, let new = new.base as? ID, let value = values[old] else {
                return
            }
            (values[old], self[new]) = (nil, value)
        }
        return self[id]
    }

    /// Reads or changes a row's value. A change measures and configures the row again.
    public subscript(id: ID) -> Value {
        get { values[id] ?? defaultValue }
        set { if store(newValue, for: id) { topic.announceChange(of: id) } }
    }

    /// Keeps a value that the row's view shows already, as when the reader types or scrolls in it.
    ///
    /// The view is not configured again, so its cursor stays. If it now wants another height, it gets it.
    public func record(_ value: Value, for id: ID) {
        if store(value, for: id) { topic.announceRecord(of: id) }
    }

    /// Gives every row the default value.
    public func removeAll() {
        for id in values.keys { self[id] = defaultValue }
    }

    private func store(_ value: Value, for id: ID) -> Bool {
        guard value != self[id] else { return false }
        values[id] = value == defaultValue ? nil : value
        return true
    }
}
