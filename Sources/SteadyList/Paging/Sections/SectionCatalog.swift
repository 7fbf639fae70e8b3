/// The sections that the app has given to `loadSections`, and where they lie. A section's *number* is its index here.
@MainActor
struct SectionCatalog<Item: Identifiable & Equatable> {
    struct Section {
        var header: SupplementaryContent
        var count: Int
        var load: @MainActor () async throws -> [Item]
        /// Whether the app no longer lists the section, which stays only to hold local items. It is never loaded or unloaded.
        var isUnlisted: Bool = false

        var id: AnyHashable { header.id.section }
    }

    private static var mostItems: Int { 1_000_000_000 }

    private(set) var sections: [Section] = []
    private(set) var numbers: [AnyHashable: Int] = [:]
    private let store: ItemStore<Item>

    /// Keeps the first of the sections that share an ID, and reports the others and any impossible count.
    init(_ given: [Section], in store: ItemStore<Item>) {
        self.store = store
        for var section in given {
            func report(_ cause: Diagnostic<Item.ID>.Cause) {
                store.diagnostics.append(Diagnostic(cause, id: nil, name: "Section \(section.id.base)"))
            }
            guard numbers[section.id] == nil else {
                report(.duplicateSection)
                continue
            }
            if !(0...Self.mostItems).contains(section.count) { report(.impossibleCount) }
            section.count = min(max(section.count, 0), Self.mostItems)
            numbers[section.id] = sections.count
            sections.append(section)
        }
    }

    /// Adds the sections that `old` has and this catalog lacks, if they `mustStay`. Each goes below the one that it followed.
    mutating func keepSections(of old: SectionCatalog, where mustStay: (AnyHashable) -> Bool) {
        var followers: [Int?: [Section]] = [:]
        var above: Int?
        for var section in old.sections {
            if let number = numbers[section.id] {
                above = number
            } else if mustStay(section.id) {
                section.isUnlisted = true
                followers[above, default: []].append(section)
            }
        }
        guard !followers.isEmpty else { return }
        sections = followers[nil, default: []] + sections.enumerated().flatMap { [$1] + followers[$0, default: []] }
        numbers = Dictionary(uniqueKeysWithValues: sections.enumerated().map { ($1.id, $0) })
    }

    /// Whether the app's last call to `loadSections` had the section.
    func lists(_ id: AnyHashable) -> Bool { numbers[id].map { !sections[$0].isUnlisted } ?? false }

    private var committed: CommittedLayout { store.engine.committed }

    subscript(number: Int) -> Section { sections[number] }

    func number(of slot: Slot) -> Int? {
        store.order.header(of: slot).flatMap { store.supplementaryContent[$0] }.flatMap { numbers[$0.id.section] }
    }

    /// Where a section lies in the viewport's coordinates, or nil if the filter hides it.
    func span(of number: Int) -> Range<Int>? {
        guard let header = store.header(ofSection: self[number].id), let viewport = committed.viewport else {
            return nil
        }
        let top = committed.frame(of: header).y
        let bottom =
            store.order.entry(afterSection: header).map { committed.frame(of: $0).y }
            ?? viewport.topInset + committed.contentHeight - committed.offset
        return top..<max(bottom, top)
    }

    /// The numbers of the sections within `margin` of the viewport. Hidden ones among them count too.
    func numbers(within margin: Int) -> Range<Int> {
        guard let viewport = committed.viewport, !sections.isEmpty else { return 0..<0 }
        let seen = committed.visibleSlots.lazy.compactMap(number(of:)).first
        var low = seen ?? (committed.offset > committed.contentHeight / 2 ? sections.count - 1 : 0)
        var high = low + 1
        while low > 0, span(of: low - 1).map({ $0.upperBound > -margin }) != false { low -= 1 }
        while high < sections.count, span(of: high).map({ $0.lowerBound < viewport.height + margin }) != false {
            high += 1
        }
        return low..<high
    }

    // MARK: Saved positions

    /// Where the screen is, by section and index.
    var mark: SectionMark? {
        let visible = committed.visibleSlots.filter { store.order.header(of: $0) != nil }
        guard let viewport = committed.viewport, let slot = visible.first(where: store.order.isItem) ?? visible.first,
            let header = store.order.header(of: slot), let number = number(of: slot)
        else { return nil }
        let place = store.order.bodyIndex(of: slot) - store.order.bodyIndex(of: header) - 1
        return SectionMark(
            section: name(of: number), index: (store.content(of: slot) as? Placeholder)?.index ?? max(place, 0),
            distance: viewport.points(max(committed.near(of: slot), -viewport.height)))
    }

    func number(for mark: SectionMark) -> Int? {
        sections.indices.first { name(of: $0) == mark.section }
    }

    private func name(of number: Int) -> String { String(describing: self[number].id.base) }
}
