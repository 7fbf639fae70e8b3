// A *subset* is a second index that has some of an index's rows, such as the headers, in the same order.
extension HeightIndex {
    /// The number of rows in `subset` that lie at or above `slot`, in O(log² n).
    func count(of subset: HeightIndex, through slot: Slot) -> Int {
        guard subset.count > 0 else { return 0 }
        let limit = index(of: slot)
        return countLeading(subset.count) { subset.slot(at: $0).map { index(of: $0) <= limit } == true }
    }

    /// The nearest row above or below `slot` that is not in `subset`, in O(log² n). `slot` must be in `subset`.
    func neighbour(of slot: Slot, below: Bool, outside subset: HeightIndex) -> Slot? {
        // Along a run of the subset's rows, the two indices of a row differ by the same amount.
        let gap = index(of: slot) - subset.index(of: slot)
        let end = countLeading(subset.count) { rank in
            subset.slot(at: rank).map { index(of: $0) - rank < gap + (below ? 1 : 0) } == true
        }
        return self.slot(at: end + gap - (below ? 0 : 1))
    }

    /// Makes a subset in O(n). Its rows have no height.
    func subset(where isMember: (Slot) -> Bool) -> HeightIndex {
        var members: [(slot: Slot, height: Int)] = []
        visitRows { slot, _ in if isMember(slot) { members.append((slot, 0)) } }
        return HeightIndex(rows: members)
    }

    private func index(of slot: Slot) -> Int { place(of: slot).index }
}
