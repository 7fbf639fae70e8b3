/// The order and heights of the rows, as a B+ tree whose entries carry row counts and sums of heights.
///
/// Heights are whole device pixels, so sums cannot drift. Each query and edit is O(log n).
package struct HeightIndex {
    /// One element of a tree node. `target` is a row's slot in a leaf, and a child node's number in an inner node.
    struct Entry {
        var target: Int32 = 0
        var rows: Int32 = 0
        var height: Int = 0
    }

    struct Node {
        /// The position in `entries` of the parent's entry for this node.
        var parentEntry: Int32 = -1
        var size: Int32 = 0
        var isLeaf: Bool
    }

    /// The most entries that a node can hold. Node `n` owns the `fanout` elements of `entries` from `n * fanout` on,
    /// because one flat array needs no reference counting.
    static var fanout: Int { 32 }

    var entries: [Entry] = Array(repeating: Entry(), count: fanout)
    var nodes: [Node] = [Node(isLeaf: true)]
    var freeNodes: [Int] = []
    /// Each slot's position in `entries`, or -1. Storing the position, and not just the leaf, saves a search in the
    /// leaf.
    var entryOfSlot: [Int32] = []
    var root: Int = 0
    var count: Int = 0
    var totalHeight: Int = 0

    func contains(_ slot: Slot) -> Bool {
        slot < entryOfSlot.count && entryOfSlot[slot] >= 0
    }

    func height(of slot: Slot) -> Int {
        entries[entry(of: slot)].height
    }

    func place(of slot: Slot) -> (index: Int, top: Int, height: Int) {
        let own = entry(of: slot)
        var index = 0
        var top = 0
        var next: Int? = own
        while let current = next {
            let node = current / Self.fanout
            for earlier in node * Self.fanout..<current {
                index += Int(entries[earlier].rows)
                top += entries[earlier].height
            }
            next = parentEntry(of: node)
        }
        return (index, top, entries[own].height)
    }

    func slot(at index: Int) -> Slot? {
        guard index >= 0, index < count else { return nil }
        return descend(index) { Int($0.rows) }
    }

    /// The row that covers the pixel at `offset`. A row without height covers none.
    package func slot(atOffset offset: Int) -> Slot? {
        guard offset >= 0, offset < totalHeight else { return nil }
        return descend(offset) { $0.height }
    }

    /// The row just below `slot`, or just above it if `below` is false.
    func neighbour(of slot: Slot, below: Bool) -> Slot? {
        var current = entry(of: slot)
        while current == end(of: current / Self.fanout, last: below) {
            guard let parent = parentEntry(of: current / Self.fanout) else { return nil }
            current = parent
        }
        current += below ? 1 : -1
        while !nodes[current / Self.fanout].isLeaf {
            current = end(of: Int(entries[current].target), last: !below)
        }
        return Int(entries[current].target)
    }

    /// The same, but for nil the first row in that direction: the top one if `below`, and otherwise the bottom one.
    func slot(beside slot: Slot?, below: Bool) -> Slot? {
        guard let slot else { return self.slot(at: below ? 0 : count - 1) }
        return neighbour(of: slot, below: below)
    }

    /// Visits every row from the top, in O(n).
    func visitRows(_ body: (_ slot: Slot, _ height: Int) -> Void) {
        Self.noteSteps(count)
        var stack = [root]
        while let node = stack.popLast() {
            if nodes[node].isLeaf {
                for position in used(node) { body(Int(entries[position].target), entries[position].height) }
            } else {
                for position in used(node).reversed() { stack.append(Int(entries[position].target)) }
            }
        }
    }

    /// The positions in `entries` that `node` has filled.
    func used(_ node: Int) -> Range<Int> {
        node * Self.fanout..<node * Self.fanout + Int(nodes[node].size)
    }

    func entry(of slot: Slot) -> Int {
        Self.noteSteps(1)
        return Int(entryOfSlot[slot])
    }

    func parentEntry(of node: Int) -> Int? {
        node == root ? nil : Int(nodes[node].parentEntry)
    }

    private func end(of node: Int, last: Bool) -> Int {
        node * Self.fanout + (last ? Int(nodes[node].size) - 1 : 0)
    }

    @inline(__always)
    private func descend(_ distance: Int, by weight: (Entry) -> Int) -> Slot {
        Self.noteSteps(1)
        var rest = distance
        var node = root
        while true {
            var position = node * Self.fanout
            while rest >= weight(entries[position]) {
                rest -= weight(entries[position])
                position += 1
            }
            if nodes[node].isLeaf { return Int(entries[position].target) }
            node = Int(entries[position].target)
        }
    }
}
