extension RowTable {
    /// The indices of a tile's *run*: the tiles that lie between the same two full-width entries as it does.
    func run(around tile: Slot) -> Range<Int> {
        var (start, end) = (bodyStart, bodyStart + bodyCount)
        for subset in [headers, dividers] where subset.count > 0 {
            let before = index.count(of: subset, through: tile)
            if let slot = subset.slot(at: before - 1) { start = max(start, index.place(of: slot).index + 1) }
            if let slot = subset.slot(at: before) { end = min(end, index.place(of: slot).index) }
        }
        return start..<end
    }
}
