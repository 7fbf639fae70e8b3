#if os(iOS) || STEADYLIST_STAND_IN
import SteadyList
import UIKit

/// The sections and rows as the table has them. This is the one place that turns entries into index paths, and
/// transactions into batch updates.
///
/// The map changes only inside a batch update or before a reload, so each answer to the table is a stable array
/// look-up.
@MainActor
struct TableMap {
    struct Entry {
        var slot: Slot
        var height: CGFloat
    }

    struct Section {
        /// The section's identity, which is its header's slot. The sections with no header, for rows above the first
        /// header or below the last section, use `leadingKey` and `trailingKey`.
        var key: Int
        var header: Entry?
        var footer: Entry?
        var rows: [Entry] = []
    }

    private static var leadingKey: Int { -1 }
    private static var trailingKey: Int { -2 }

    private(set) var sections: [Section] = [Section(key: leadingKey)]
    /// Each entry's position, indexed by slot. `section` is -1 if the table lacks the entry, and `row` is -1 for a
    /// header and -2 for a footer.
    private var positions: [(section: Int32, row: Int32)] = []

    init() {}

    init(_ committed: CommittedLayout, part: (Slot) -> RowKind.Part) {
        let pixelsPerPoint = committed.viewport?.pixelsPerPoint ?? 1
        committed.visitEntries { slot, height in
            let role = committed.role(of: slot)
            guard role?.isMargin != true else { return }
            let entry = Entry(slot: slot, height: CGFloat(Double(height) / pixelsPerPoint))
            switch part(slot) {
            case .header: sections.append(Section(key: slot, header: entry))
            case .footer: sections[sections.count - 1].footer = entry
            case .item, .status, .listHeader, .listFooter, .empty, .placeholder:
                // The status row, the list's footer and the spacer after the last section go in a headerless section of
                // their own, so that the last header does not stick over them.
                if role != nil, sections[sections.count - 1].header != nil {
                    sections.append(Section(key: Self.trailingKey))
                }
                sections[sections.count - 1].rows.append(entry)
            }
        }
        if sections.count > 1, sections[0].rows.isEmpty { sections.removeFirst() }
        for (number, section) in sections.enumerated() {
            for (row, entry) in section.rows.enumerated() { note(entry.slot, at: (number, row)) }
            if let header = section.header { note(header.slot, at: (number, -1)) }
            if let footer = section.footer { note(footer.slot, at: (number, -2)) }
        }
    }

    var isEmpty: Bool { positions.isEmpty }
    /// Whether the list has sections of its own. If not, the table has one section, whose header and footer the app may
    /// supply.
    var hasSections: Bool { sections.count > 1 || sections[0].header != nil }

    func section(_ number: Int) -> Section? { sections.indices.contains(number) ? sections[number] : nil }
    func slot(at path: IndexPath) -> Slot? { entry(at: path)?.slot }
    func height(at path: IndexPath) -> CGFloat { entry(at: path)?.height ?? 0 }
    func contains(_ slot: Slot) -> Bool { slot < positions.count && positions[slot].section >= 0 }

    /// The index path of `slot`, or nil for a header, a footer or an entry that the table lacks.
    func path(of slot: Slot) -> IndexPath? {
        guard contains(slot), positions[slot].row >= 0 else { return nil }
        return IndexPath(row: Int(positions[slot].row), section: Int(positions[slot].section))
    }

    /// The index of the section whose header or footer is `slot`, or nil for any other entry.
    func section(ofHeaderOrFooter slot: Slot) -> Int? {
        contains(slot) && positions[slot].row < 0 ? Int(positions[slot].section) : nil
    }

    /// The heights of what the table shows above and below the list's entries: `tableHeaderView`, `tableFooterView` and
    /// the app's section titles.
    func margins(in table: UITableView) -> (top: CGFloat, bottom: CGFloat) {
        var first = table.rect(forSection: 0)
        var last = table.rect(forSection: sections.count - 1)
        if !hasSections, !isEmpty {
            first = table.rectForRow(at: IndexPath(row: 0, section: 0))
            last = table.rectForRow(at: IndexPath(row: sections[0].rows.count - 1, section: 0))
        }
        return (first.minY, table.contentSize.height - last.maxY)
    }

    /// Updates the heights of `rows` in place, so that a transaction that keeps the order needs no new map.
    mutating func setHeights(_ rows: [(slot: Slot, height: Int)], pixelsPerPoint: Double) {
        for row in rows where contains(row.slot) {
            let section = Int(positions[row.slot].section)
            let height = CGFloat(Double(row.height) / pixelsPerPoint)
            switch positions[row.slot].row {
            case -1: sections[section].header?.height = height
            case -2: sections[section].footer?.height = height
            case let index: sections[section].rows[Int(index)].height = height
            }
        }
    }

    /// The entry that precedes a row once the user has dragged it from `source` to `target`, or nil at the very top.
    func entry(before target: IndexPath, movedFrom source: IndexPath) -> Slot? {
        guard let section = section(target.section) else { return nil }
        let others = section.rows.map(\.slot).filter { $0 != slot(at: source) }
        return others.prefix(target.row).last ?? section.header?.slot
    }

    private func entry(at path: IndexPath) -> Entry? {
        guard path.count == 2, sections.indices.contains(path.section) else { return nil }
        return sections[path.section].rows.indices.contains(path.row) ? sections[path.section].rows[path.row] : nil
    }

    private mutating func note(_ slot: Slot, at position: (section: Int, row: Int)) {
        while positions.count <= slot { positions.append((-1, 0)) }
        positions[slot] = (Int32(position.section), Int32(position.row))
    }
}
#endif
