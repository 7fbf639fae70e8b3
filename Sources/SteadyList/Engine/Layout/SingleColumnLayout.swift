/// A plain list: each entry lies beneath the last, at the full width, and its extent is its height.
@MainActor
final class SingleColumnLayout: ListLayout {
    let edge: ListEdge
    let rows: RowTable
    let measurer: Measurer

    private(set) var hasForeignExtents: Bool

    init(edge: ListEdge, rows: RowTable, measurer: Measurer, hasForeignExtents: Bool) {
        self.edge = edge
        self.rows = rows
        self.measurer = measurer
        self.hasForeignExtents = hasForeignExtents
    }

    // MARK: Sizes

    func width(of slot: Slot) -> Int? { nil }
    func extent(of slot: Slot, height: Int) -> Int { height }
    func knownHeight(of slot: Slot) -> Int? { measurer.knownHeight(of: slot, width: nil) }

    func measuredHeight(of slot: Slot, isForScreen: Bool) -> Int {
        measurer.height(of: slot, width: nil, isForScreen: isForScreen)
    }

    func typicalExtent(inSectionOf slot: Slot?) -> Double { Double(measurer.typicalHeight) }
    func estimatedExtents() -> [Int] { measurer.estimatedHeights() }

    func refineExtents(isFirstLayout: Bool) {
        guard hasForeignExtents || !measurer.newKinds.isEmpty else { return }
        // The loops over all entries read local copies, which spares them the checks of isolation.
        let (estimates, known, rows) = (measurer.estimatedHeights(), measurer.knownHeights, rows)
        guard !hasForeignExtents else {
            hasForeignExtents = false
            // The new heights are not recorded as changes for the host. Only a table view needs that record, and a
            // table view is always a single column, so it never gets here.
            return rows.replaceHeights(isJournalled: false) { slot, old in
                known.isSpacer(slot) ? old : known.height(of: slot, width: nil) ?? estimates[rows.kind(of: slot)]
            }
        }
        guard isFirstLayout || rows.isBulk(rows.journal.touched.count) else {
            return resetExtents(of: rows.newSlots(since: 0).filter { rows.isListed($0) && knownHeight(of: $0) == nil })
        }
        rows.replaceHeights(isJournalled: true) { slot, old in
            let isKnown = known.height(of: slot, width: nil) != nil || known.isSpacer(slot)
            return (isFirstLayout || rows.isNew(slot)) && !isKnown ? estimates[rows.kind(of: slot)] : old
        }
    }

    func resetExtents(of slots: [Slot]) {
        let estimates = measurer.estimatedHeights()
        for slot in slots { rows.setHeight(knownHeight(of: slot) ?? estimates[rows.kind(of: slot)], of: slot) }
    }

    // MARK: Rectangles

    var length: Int { rows.index.totalHeight }

    func frame(of slot: Slot) -> RowFrame {
        let place = rows.index.place(of: slot)
        return RowFrame(slot: slot, x: 0, y: place.top, width: contentWidth, height: place.height)
    }

    func frames(in range: Range<Int>) -> [RowFrame] {
        guard !range.isEmpty, range.upperBound > 0, let first = rows.index.slot(atOffset: max(range.lowerBound, 0))
        else { return [] }
        let width = contentWidth
        var frames: [RowFrame] = []
        frames.reserveCapacity(24)
        var next: Slot? = first
        var top = rows.index.place(of: first).top
        while let slot = next, top < range.upperBound {
            let height = rows.index.height(of: slot)
            if height > 0 { frames.append(RowFrame(slot: slot, x: 0, y: top, width: width, height: height)) }
            top += height
            next = rows.index.neighbour(of: slot, below: true)
        }
        return frames
    }

    func slot(atOffset offset: Int) -> Slot? {
        rows.index.slot(atOffset: offset)
    }

    // MARK: Laying out

    func layOut(_ slot: Slot, isForScreen: Bool) -> Int {
        commitHeight(of: slot, isForScreen: isForScreen).height
    }

    func layOut(from slot: Slot, towards end: ListEdge, distance: Int, isForScreen: Bool) -> LayoutProgress {
        var result = (covered: 0, changed: false)
        var current = slot
        while result.covered < distance, let next = rows.index.neighbour(of: current, below: end == .bottom) {
            let (height, changed) = commitHeight(of: next, isForScreen: isForScreen)
            result = (result.covered + height, result.changed || changed)
            current = next
        }
        return result
    }

    func isFarFromEdge(_ slot: Slot) -> Bool {
        guard let first = rows.index.slot(at: edge == .top ? 0 : rows.index.count - 1), first != slot else {
            return false
        }
        return rows.index.height(of: first) > 0 && knownHeight(of: first) ?? 0 > 0
    }

    func firstSlot(after span: Span, overhang: Int, towards end: ListEdge, beyond distance: Int) -> Slot? {
        var covered = overhang
        var next = rows.index.neighbour(of: span.slot, below: end == .bottom)
        while let slot = next, covered <= distance {
            covered += likelyExtent(of: slot)
            next = rows.index.neighbour(of: slot, below: end == .bottom)
        }
        return next
    }

    func lacksOnlyPostponedHeights(within distance: Int, of slot: Slot, towards end: ListEdge) -> Bool {
        guard measurer.hasPostponedEntries else { return false }
        var covered = 0
        var current = slot
        while covered < distance, let next = rows.index.neighbour(of: current, below: end == .bottom) {
            let height = rows.index.height(of: next)
            guard knownHeight(of: next) == height || measurer.isPostponed(next) else { return false }
            covered += height
            current = next
        }
        return true
    }

    // MARK: Keeping the screen

    /// Restores a position that a plain list saved. Returns nil for a position with tiles, which says too little about
    /// rows to restore them to the pixel.
    func restore(_ position: ListPosition<Slot>, screen: Screen) -> AnchorTarget? {
        position.tiles.isEmpty ? screen.likeliestAnchor(edge: edge, where: rows.anchors)?.target : nil
    }

    func target(after slot: Slot, at near: Int) -> AnchorTarget {
        AnchorTarget(slot) { height in near - height }
    }

    // MARK: What hosts need

    var changeAnimation: ChangeAnimation { .expandAndCollapse }

    func navigates(_ direction: Direction) -> Bool { direction == .up || direction == .down }

    func item(beside slot: Slot, _ direction: Direction, viewport: () -> Range<Int>) -> Slot? {
        rows.items(from: slot, below: direction.isForward).first { _ in true }
    }
}
