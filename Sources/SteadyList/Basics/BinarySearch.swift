/// Counts the indices in `0..<limit` that satisfy `passes`, by binary search. All indices that pass must come first.
func countLeading(_ limit: Int, where passes: (Int) -> Bool) -> Int {
    var (low, high) = (0, limit)
    while low < high {
        let middle = (low + high) / 2
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    return low
}
