/// How one order of entries became another, by index. A moved entry both departs and arrives, and all others *stay*.
struct OrderChange {
    /// The removed and moved entries, sorted by their old indices.
    var departures: [Place] = []
    /// The inserted and moved entries, sorted by their new indices.
    var arrivals: [Place] = []

    var size: Int { departures.count + arrivals.count }

    func departureCount(before old: Int) -> Int { countLeading(departures.count) { departures[$0].index < old } }
    func arrivalCount(before new: Int) -> Int { countLeading(arrivals.count) { arrivals[$0].index < new } }

    /// The new index of the staying entry that has `rank` staying entries above it.
    func newIndex(ofStaying rank: Int) -> Int {
        rank + countLeading(arrivals.count) { arrivals[$0].index - $0 <= rank }
    }

    /// The old index of the entry that is now at index `new`. The entry must have been neither inserted nor moved.
    func oldIndex(ofNew new: Int) -> Int {
        let rank = new - arrivalCount(before: new)
        return rank + countLeading(departures.count) { departures[$0].index - $0 <= rank }
    }

    /// The single change that has the effect of this change and then `next`.
    func followed(by next: OrderChange) -> OrderChange {
        var both = OrderChange(departures: departures, arrivals: next.arrivals)
        for (index, slot) in next.departures where arrivalCount(before: index) == arrivalCount(before: index + 1) {
            both.departures.append((oldIndex(ofNew: index), slot))
        }
        for (index, slot) in arrivals {
            let gone = next.departureCount(before: index)
            if gone == next.departureCount(before: index + 1) {
                both.arrivals.append((next.newIndex(ofStaying: index - gone), slot))
            }
        }
        both.departures.sort { $0.index < $1.index }
        both.arrivals.sort { $0.index < $1.index }
        return both
    }
}
