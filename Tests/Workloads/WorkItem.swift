/// Counts how often a list hashes or compares an ID, or calls one of the app's closures.
package final class WorkCounter {
    package var count: Int = 0

    package init() {}
}

/// An item whose ID reports each use to a counter. A benchmark gives it none.
package struct WorkItem: Identifiable, Equatable {
    package struct ID: Hashable {
        package var number: Int
        var counter: WorkCounter?

        package static func == (left: ID, right: ID) -> Bool {
            left.counter?.count += 1
            return left.number == right.number
        }

        package func hash(into hasher: inout Hasher) {
            counter?.count += 1
            hasher.combine(number)
        }
    }

    package var id: ID
    var section: WorkSection
    var version: Int = 0

    var height: Double { Double(40 + abs(id.number + version) * 7_919 % 160) }
    /// Whether a filter shows the item. It hides every fourth of the first items, and none that comes later.
    var isWanted: Bool { id.number < 0 || id.number % 4 != 3 }

    /// Returns `value`, and counts one call of an app's closure.
    func counting<Value>(_ value: Value) -> Value {
        id.counter?.count += 1
        return value
    }
}

struct WorkSection: Identifiable, Equatable {
    var id: Int
    var size: Int { 5 }
}
