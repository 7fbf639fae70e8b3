/// One value for the list, and others for some of its sections, by their IDs.
struct PerSection<Value: Equatable>: Equatable {
    var list: Value
    var sections: [AnyHashable: Value] = [:]
}

/// Says which lanes each entry is in, and so how wide it is and what it adds to the content's length.
@MainActor
final class ColumnPlan {
    /// The size that the entries of one kind are taken to have until they are measured.
    private struct TypicalSize {
        var height: Int
        var aspectRatio: Double

        func extent(in lanes: Lanes, knownHeight: Int? = nil) -> Int {
            guard lanes.style == .justified else { return lanes.extent(forHeight: knownHeight ?? height) }
            return lanes.extent(forHeight: Int(lanes.lineHeight), width: lanes.width(forAspectRatio: aspectRatio))
        }
    }

    let lanes: PerSection<Lanes>
    let rows: RowTable
    let measurer: Measurer
    let hasJustifiedLines: Bool

    /// Whether the height index holds extents that were worked out for other lanes.
    private(set) var hasForeignExtents: Bool

    init(lanes: PerSection<Lanes>, rows: RowTable, measurer: Measurer, hasForeignExtents: Bool) {
        self.hasForeignExtents = hasForeignExtents
        self.lanes = lanes
        self.rows = rows
        self.measurer = measurer
        hasJustifiedLines = ([lanes.list] + lanes.sections.values).contains { $0.style == .justified }
    }

    func lanes(of slot: Slot) -> Lanes {
        let header = !lanes.sections.isEmpty && rows.isListed(slot) ? rows.header(of: slot) : nil
        return lanes(of: slot, among: lanes(under: header))
    }

    /// An entry's width. For a justified tile it is only an estimate, since the tile's line decides.
    func width(of slot: Slot) -> Int {
        let lanes = lanes(of: slot)
        return lanes.style == .justified
            ? lanes.width(forAspectRatio: measurer.estimatedAspectRatio(of: slot)) : lanes.width(in: listWidth)
    }

    /// About what a tile adds to the content's length in a section, or with a nil `slot` in the list's own columns.
    func typicalExtent(inSectionOf slot: Slot?) -> Double {
        let lanes = lanes(under: lanes.sections.isEmpty ? nil : slot.flatMap(rows.header(of:)))
        guard lanes.style == .justified else {
            return Double(lanes.step(forHeight: measurer.typicalHeight)) / Double(lanes.count)
        }
        let width = lanes.width(forAspectRatio: measurer.typicalAspectRatio) + lanes.spacing
        return Double(lanes.step(forHeight: Int(lanes.lineHeight)) * width) / Double(listWidth + lanes.spacing)
    }

    func knownHeight(of slot: Slot) -> Int? {
        measurer.knownHeight(of: slot, width: width(of: slot))
    }

    /// Measures an entry if its height is not known, gives it the extent for that height, and returns the height.
    func commitHeight(of slot: Slot, isForScreen: Bool) -> Int {
        let lanes = lanes(of: slot)
        let height = measurer.height(of: slot, width: lanes.width(in: listWidth), isForScreen: isForScreen)
        rows.setHeight(lanes.extent(forHeight: height), of: slot)
        return height
    }

    func estimatedExtents() -> [Int] {
        let estimates = estimates
        return estimates.indices.map { kind in
            estimates[kind].extent(in: rows.isFullWidth(kind: kind) ? lanes.list.fullWidth : lanes.list)
        }
    }

    /// Corrects the estimated extents of new entries in sections that have columns of their own. A new entry's first
    /// estimate assumes the list's number of columns, whatever its section.
    func didPlace(_ entries: [Place]) {
        guard !lanes.sections.isEmpty else { return }
        measurer.inFlight = []
        guard !rows.isBulk(entries.count) else {
            hasForeignExtents = true
            return
        }
        resetExtents(of: entries.map(\.slot).filter(rows.isNew))
    }

    func resetExtents(of slots: [Slot]) {
        let (estimates, known, width) = (estimates, measurer.knownHeights, listWidth)
        for slot in slots where !known.isSpacer(slot) {
            let lanes = lanes(of: slot)
            let height = known.height(of: slot, width: lanes.width(in: width))
            rows.setHeight(estimates[rows.kind(of: slot)].extent(in: lanes, knownHeight: height), of: slot)
        }
    }

    func refineExtents() {
        guard hasForeignExtents || !measurer.newKinds.isEmpty else { return }
        // A first status row or header says nothing of the tiles, so it is not worth a pass over them.
        guard
            hasForeignExtents || !measurer.newKinds.allSatisfy(rows.isFullWidth(kind:))
                || rows.isBulk(rows.journal.touched.count)
        else {
            return resetExtents(of: rows.newSlots(since: 0).filter { rows.isListed($0) && rows.isFullWidth($0) })
        }
        hasForeignExtents = false
        let (estimates, known, width) = (estimates, measurer.knownHeights, listWidth)
        var section = lanes.list
        // The new heights are not recorded as changes for the host. Only a table view needs that record, and a table
        // view never has columns.
        rows.replaceHeights(isJournalled: false) { slot, old in
            if rows.isHeader(slot) { section = lanes(under: slot) }
            guard !known.isSpacer(slot) else { return old }
            let lanes = lanes(of: slot, among: section)
            let height = known.height(of: slot, width: lanes.width(in: width))
            return estimates[rows.kind(of: slot)].extent(in: lanes, knownHeight: height)
        }
    }

    private var estimates: [TypicalSize] {
        measurer.estimatedHeights().enumerated().map {
            TypicalSize(height: $1, aspectRatio: measurer.meanAspectRatio(ofKind: $0))
        }
    }

    private var listWidth: Int { measurer.viewport?.width ?? 0 }

    private func lanes(under header: Slot?) -> Lanes {
        header.flatMap(rows.sectionID).flatMap { lanes.sections[$0] } ?? lanes.list
    }

    private func lanes(of slot: Slot, among section: Lanes) -> Lanes {
        guard rows.isFullWidth(slot) else { return section }
        return rows.role(of: slot)?.isSpacer == true ? Lanes() : section.fullWidth
    }
}
