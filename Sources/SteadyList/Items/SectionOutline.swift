/// The order of a snapshot's items and of the headers and footers among them. It is empty if there are no sections.
@usableFromInline
package struct SectionOutline {
    /// One value for each entry, from the top down: an index into the items, or the bitwise complement of an index into
    /// `keptSlots` followed by `supplementaryContent`.
    @usableFromInline var entries: [Int] = []
    /// The headers and footers that the list has already, with the right content.
    @usableFromInline var keptSlots: [Slot] = []
    @usableFromInline var supplementaryContent: [SupplementaryContent] = []
    /// Whether the sections come from `group(by:)`, not from `apply(sections:)`.
    @usableFromInline var isGrouped: Bool = false
    /// The ID of each section that duplicates an earlier section's ID.
    private(set) var repeats: [AnyHashable] = []
    private var occurrences: [AnyHashable: Int] = [:]
    private var itemCount: Int = 0
    private var keptCount: Int = 0

    @usableFromInline
    package init() {}

    /// An outline for `group(by:)`, which has no sections yet.
    init(keeping slots: some Sequence<Slot>, itemCount: Int) {
        keptSlots = Array(slots)
        isGrouped = true
        entries.reserveCapacity(itemCount + keptSlots.count)
    }

    /// The slot of an entry that is a header or footer, if the list keeps it as it is.
    @inlinable
    func keptSlot(of entry: Int) -> Slot? { ~entry < keptSlots.count ? keptSlots[~entry] : nil }

    @inlinable
    func content(of entry: Int) -> SupplementaryContent { supplementaryContent[~entry - keptSlots.count] }

    /// Appends a section of `count` items. Every section gets a header entry, if only to mark where the section starts.
    ///
    /// - Parameter isTaken: Whether one of `keptSlots` has an ID.
    mutating func addSection(
        _ header: SupplementaryContent, count: Int, vacancy: Vacancy?, hasFooter: Bool,
        isTaken: (SupplementaryContent.ID) -> Bool = { _ in false }
    ) {
        var header = header
        header.id.occurrence = occurrences[header.id.section, default: 0]
        while isTaken(header.id) || (hasFooter && isTaken(header.asPart(.footer).id)) { header.id.occurrence += 1 }
        occurrences[header.id.section] = header.id.occurrence + 1
        if header.id.occurrence > 0 { repeats.append(header.id.section) }
        add(header)
        addItems(count)
        for entry in vacancy?.entries(in: header.id.section) ?? [] { add(entry) }
        if hasFooter { add(header.asPart(.footer)) }
    }

    /// Appends a section whose header, and footer if it has one, are the next of `keptSlots`.
    mutating func addKeptSection(count: Int, isHeader: (Slot) -> Bool) {
        addKeptEntry()
        addItems(count)
        if keptCount < keptSlots.count, !isHeader(keptSlots[keptCount]) { addKeptEntry() }
    }

    private mutating func addKeptEntry() {
        entries.append(~keptCount)
        keptCount += 1
    }

    private mutating func addItems(_ count: Int) {
        for index in itemCount..<itemCount + count { entries.append(index) }
        itemCount += count
    }

    private mutating func add(_ supplementary: SupplementaryContent) {
        entries.append(~(keptSlots.count + supplementaryContent.count))
        supplementaryContent.append(supplementary)
    }
}
