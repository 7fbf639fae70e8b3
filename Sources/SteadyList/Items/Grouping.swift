/// The app's closure from `group(by:)`, with the loop over a snapshot that is specialised for its types.
@MainActor @usableFromInline
struct Grouping<Item> {
    /// The sections of a snapshot. Their values keep their own type, since making a `SupplementaryContent` of each is slow.
    @usableFromInline
    struct Runs {
        /// The number of items in each section.
        @usableFromInline var counts: [Int]
        @usableFromInline var header: (_ section: Int) -> SupplementaryContent
        /// Whether a header's or a footer's value is that of a section.
        @usableFromInline var hasValue: (_ section: Int, _ value: any Equatable) -> Bool

        @inlinable
        init<Section: Identifiable & Equatable>(of items: [Item], by section: (Item) -> Section) {
            var (values, counts): ([Section], [Int]) = ([], [])
            var (id, start): (Section.ID?, Int) = (nil, 0)
            for index in items.indices {
                let value = section(items[index])
                guard value.id != id else { continue }
                if index > 0 { counts.append(index - start) }
                values.append(value)
                (id, start) = (value.id, index)
            }
            self.counts = items.isEmpty ? [] : counts + [items.count - start]
            header = { [values] in SupplementaryContent(.header, values[$0]) }
            hasValue = { [values] number, value in
                (value as? Section).map { $0.id == values[number].id && $0 == values[number] } == true
            }
        }
    }

    /// Returns the header of an item's section.
    @usableFromInline let header: (Item) -> SupplementaryContent
    @usableFromInline let runs: ([Item]) -> Runs

    @inlinable
    init<Section: Identifiable & Equatable>(by section: @escaping (Item) -> Section) {
        header = { SupplementaryContent(.header, section($0)) }
        runs = { Runs(of: $0, by: section) }
    }
}
