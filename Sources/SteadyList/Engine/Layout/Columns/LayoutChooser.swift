/// Keeps the `Columns` that the app has asked for, and makes the layout that they mean at the list's present width.
@MainActor
struct LayoutChooser {
    /// Whether the host can show columns. This is false for a host whose toolkit has only rows.
    var supportsColumns: Bool = true

    private var wanted: PerSection<Columns> = PerSection(list: .rows)
    private var hasNewRequest: Bool = false
    /// The headers of the sections whose columns the app has set since the last layout.
    private var changedHeaders: Set<Slot> = []
    private var lanes: PerSection<Lanes> = PerSection(list: Lanes())
    private var viewport: Viewport?
    /// What is wrong with the wanted columns at present. Each fault is reported once, when it arises.
    private var faults: Set<String> = []
    private var unreportedFaults: [String] = []

    /// Sets the columns of one section, or with a nil `section` those of the list. They take effect in `newLayout`.
    mutating func set(_ columns: Columns?, forSection section: AnyHashable?, headers: Set<Slot>) {
        guard supportsColumns || (columns ?? .rows) == .rows else {
            return unreportedFaults.append("A table shows only rows.")
        }
        if let section { wanted.sections[section] = columns } else { wanted.list = columns ?? .rows }
        hasNewRequest = true
        changedHeaders.formUnion(headers)
    }

    /// The layout that takes the place of `current`, if the app's request or a new width has changed the lanes.
    /// It comes with the entries whose lanes may have changed, or with nil if all must be sized again.
    mutating func newLayout(for new: Viewport, replacing current: any ListLayout) -> (
        layout: any ListLayout, entries: [Slot]?
    )? {
        let isResized = new.width != viewport?.width || new.pixelsPerPoint != viewport?.pixelsPerPoint
        viewport = new
        guard hasNewRequest || (isResized && hasColumns) else { return nil }
        hasNewRequest = false
        let headers = exchange(&changedHeaders, with: [])
        let found = Set(([wanted.list] + wanted.sections.values).flatMap { Self.faults(of: $0, in: new) })
        unreportedFaults += found.subtracting(faults).sorted()
        faults = found
        let old = lanes
        lanes = PerSection(
            list: Lanes(wanted.list, in: new), sections: wanted.sections.mapValues { Lanes($0, in: new) })
        guard lanes != old else { return nil }
        let (edge, rows, measurer) = (current.edge, current.rows, current.measurer)
        let entries =
            isResized || lanes.list != old.list || current.hasForeignExtents
            ? nil : Self.entries(under: headers, in: rows)
        let layout: any ListLayout =
            hasColumns
            ? ColumnLayout(
                edge: edge,
                plan: ColumnPlan(lanes: lanes, rows: rows, measurer: measurer, hasForeignExtents: entries == nil))
            : SingleColumnLayout(edge: edge, rows: rows, measurer: measurer, hasForeignExtents: entries == nil)
        return (layout, entries)
    }

    mutating func takeNewFaults() -> [String] {
        defer { unreportedFaults = [] }
        return unreportedFaults
    }

    private var hasColumns: Bool {
        lanes.list.style != .rows || lanes.sections.values.contains { $0.style != .rows }
    }

    /// The entries of some sections, and of any whose header the open transaction has placed. Nil if they are many.
    private static func entries(under headers: Set<Slot>, in rows: RowTable) -> [Slot]? {
        var entries: [Slot] = []
        for header in headers.union(rows.journal.touched.filter { rows.isHeader($0) && !rows.stays($0) })
        where rows.isListed(header) && rows.isHeader(header) {
            guard let own = rows.entries(inSection: header), !rows.isBulk(entries.count + own.count) else { return nil }
            entries += own
        }
        return entries
    }

    private static func faults(of columns: Columns, in viewport: Viewport) -> [String] {
        guard columns.style != .rows else { return [] }
        if let minimum = columns.minimumWidth {
            let fits = viewport.pixels(forHeight: minimum) <= viewport.width
            return columns.faults
                + (fits ? [] : ["The list is narrower than the minimum width, \(minimum); one column is used."])
        }
        let fits = Lanes(columns, in: viewport).count == columns.count
        return columns.faults + (fits ? [] : ["The list is too narrow for \(columns.count) columns; fewer are used."])
    }
}
