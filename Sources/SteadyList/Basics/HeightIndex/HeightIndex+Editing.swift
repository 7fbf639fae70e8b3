extension HeightIndex {
    /// Replaces every row's height with the result of `height`, from the top down, in O(n).
    mutating func replaceHeights(_ height: (_ slot: Slot, _ old: Int) -> Int) {
        Self.noteSteps(count)
        totalHeight = replaceHeights(under: root, height)
    }

    /// Sets a row's height, and returns its previous height.
    @discardableResult
    package mutating func setHeight(_ height: Int, of slot: Slot) -> Int {
        let position = entry(of: slot)
        let old = entries[position].height
        guard old != height else { return old }
        entries[position].height = height
        addToAncestors(of: position / Self.fanout, rows: 0, height: height - old)
        return old
    }

    mutating func insert(_ slot: Slot, height: Int, at index: Int) {
        if slot >= entryOfSlot.count { entryOfSlot += repeatElement(-1, count: slot + 1 - entryOfSlot.count) }
        let neighbour = self.slot(at: min(index, count - 1))
        if let neighbour { makeRoom(in: entry(of: neighbour) / Self.fanout) }
        let position = neighbour.map { entry(of: $0) + (index < count ? 0 : 1) } ?? root * Self.fanout
        insert(Entry(target: Int32(slot), rows: 1, height: height), at: position)
        addToAncestors(of: position / Self.fanout, rows: 1, height: height)
    }

    /// Removes a row, and returns the height that the row had.
    @discardableResult
    mutating func remove(_ slot: Slot) -> Int {
        let position = entry(of: slot)
        let height = entries[position].height
        entryOfSlot[slot] = -1
        addToAncestors(of: position / Self.fanout, rows: -1, height: -height)
        removeEntry(at: position)
        while !nodes[root].isLeaf, nodes[root].size == 1 {
            freeNodes.append(root)
            root = Int(entries[root * Self.fanout].target)
        }
        return height
    }

    /// The entry that stands for `node` in its parent, with the node's total row count and height.
    func summary(of node: Int) -> Entry {
        used(node).reduce(into: Entry(target: Int32(node))) {
            $0.rows += entries[$1].rows
            $0.height += entries[$1].height
        }
    }

    private mutating func replaceHeights(under node: Int, _ height: (Slot, Int) -> Int) -> Int {
        let isLeaf = nodes[node].isLeaf
        var sum = 0
        for position in used(node) {
            let (target, old) = (Int(entries[position].target), entries[position].height)
            let new = isLeaf ? height(target, old) : replaceHeights(under: target, height)
            entries[position].height = new
            sum += new
        }
        return sum
    }

    private mutating func addToAncestors(of node: Int, rows: Int, height: Int) {
        var node = node
        while let position = parentEntry(of: node) {
            entries[position].rows += Int32(rows)
            entries[position].height += height
            node = position / Self.fanout
        }
        count += rows
        totalHeight += height
    }

    private mutating func makeNode(isLeaf: Bool) -> Int {
        if let node = freeNodes.popLast() {
            nodes[node] = Node(isLeaf: isLeaf)
            return node
        }
        nodes.append(Node(isLeaf: isLeaf))
        entries += repeatElement(Entry(), count: Self.fanout)
        return nodes.count - 1
    }

    private mutating func append(_ entry: Entry, to node: Int) {
        insert(entry, at: used(node).upperBound)
    }

    /// Inserts `entry` into a node. The node must not be full, or its last entry would spill into the next node.
    private mutating func insert(_ entry: Entry, at position: Int) {
        let node = position / Self.fanout
        var hole = used(node).upperBound
        while hole > position {
            put(entries[hole - 1], at: hole)
            hole -= 1
        }
        put(entry, at: position)
        nodes[node].size += 1
    }

    /// Writes `entry` at `position`, and updates the pointer back from its slot or child node. Every move of an entry
    /// must use this method.
    private mutating func put(_ entry: Entry, at position: Int) {
        entries[position] = entry
        if nodes[position / Self.fanout].isLeaf {
            entryOfSlot[Int(entry.target)] = Int32(position)
        } else {
            nodes[Int(entry.target)].parentEntry = Int32(position)
        }
    }

    /// Splits `node` in two if it is full, so that it can take another entry.
    private mutating func makeRoom(in node: Int) {
        guard nodes[node].size == Self.fanout else { return }
        if node == root {
            root = makeNode(isLeaf: false)
            append(summary(of: node), to: root)
        }
        makeRoom(in: Int(nodes[node].parentEntry) / Self.fanout)
        let sibling = makeNode(isLeaf: nodes[node].isLeaf)
        for position in used(node).suffix(Self.fanout / 2) { append(entries[position], to: sibling) }
        nodes[node].size /= 2
        let position = parentEntry(of: node)!
        entries[position] = summary(of: node)
        insert(summary(of: sibling), at: position + 1)
    }

    /// Removes an entry whose counts were already subtracted from its ancestors. A node that is left under a quarter
    /// full merges with a sibling, if the two fit in one node.
    private mutating func removeEntry(at position: Int) {
        let node = position / Self.fanout
        for later in position + 1..<used(node).upperBound { put(entries[later], at: later - 1) }
        nodes[node].size -= 1
        guard nodes[node].size < Self.fanout / 4, let own = parentEntry(of: node) else { return }
        guard nodes[node].size > 0 else {
            freeNodes.append(node)
            return removeEntry(at: own)
        }
        let siblings = used(own / Self.fanout)
        for first in [own - 1, own] where siblings.contains(first) && siblings.contains(first + 1) {
            let (left, right) = (Int(entries[first].target), Int(entries[first + 1].target))
            guard nodes[left].size + nodes[right].size <= Self.fanout else { continue }
            for moving in used(right) { append(entries[moving], to: left) }
            entries[first] = summary(of: left)
            freeNodes.append(right)
            return removeEntry(at: first + 1)
        }
    }
}
