// Replacing estimates with real heights, outward from a row whose place is known.
extension Engine {
    /// Puts a row's near side where `near`, given the row's real height, says. Every row from there across the
    /// reading area is measured, so the result is exact, and clamped to the true ends.
    func place(_ slot: Slot, near: (_ height: Int) -> Int) {
        change.measuresScreen = true
        defer { change.measuresScreen = false }
        let height = measure(slot).height
        var near = near(height)
        // From further off, most of the rows are only passed over.
        change.measuresScreen = abs(near) <= reading + height
        let room = reading - near - height
        near += max(room - measure(room, from: slot, away: true).covered, 0)
        // One pixel more, to learn whether this is the edge even if the rows before have no height.
        let before = measure(near + 1, from: slot, away: false).covered
        if before < near {
            near = before
            measure(reading - near - height, from: slot, away: true)
        }
        offset = nearSide(of: slot) - near
    }

    /// Measures what the next frames need beyond the reading area, and moves nothing in it.
    func measureAhead(isFirstLayout: Bool) {
        guard let first = screen().spans.first else { return }
        let isAnimated = change.oldFrames != nil && change.editedRows
        measureRunway(around: first, whole: isAnimated)
        if change.wantsAllMeasured {
            for away in [true, false] { measure(.max, from: first.slot, away: away) }
        } else if change.learnedNewKind {
            refineEstimates(evenCommitted: isFirstLayout)
        }
        if change.wantsEarlyHeights {
            for slot in earlySlots where rows.isListed(slot) {
                if let height = cache.height(of: slot) { rows.setHeight(height, of: slot) }
            }
            earlySlots = []
        }
        offset = nearSide(of: first.slot) - first.near
        if let header = stickingHeader() { measure(header.slot) }
        // Those can have brought an end nearer.
        measureRunway(around: first, whole: isAnimated)
    }

    /// Measures the rows beneath the insets, and a screen more on a side whose end seems no further than that. So the
    /// host's range never stops a scroll short. With `whole`, for rows that may slide in, it is both sides.
    func measureRunway(around first: Span, whole: Bool) {
        guard let viewport else { return }
        let runway = max(reading, viewport.topInset, viewport.bottomInset)
        for away in [true, false] {
            let start = away ? reading - first.far : first.near
            let inset = away == (edge == .top) ? viewport.bottomInset : viewport.topInset
            change.measuresScreen = true
            var wasShort = measure(start + inset, from: first.slot, away: away).changed
            change.measuresScreen = false
            let before = nearSide(of: first.slot)
            let rest = away ? contentHeight - before - (first.far - first.near) : before
            guard whole || runwayScreens > 0 || rest <= start + runway else { continue }
            wasShort = measure(start + runway, from: first.slot, away: away).changed || wasShort
            if wasShort, ledger.travel != 0, away == isHeadingAway {
                measure(start + runway * runwayScreens, from: first.slot, away: away)
            }
        }
        offset = nearSide(of: first.slot) - first.near
    }

    /// The nearest rows with no height yet, up to `budget` rows from the screen. Those ahead of the reader come first.
    func unmeasuredSlots(within budget: Int, limit: Int, where isWanted: (Slot) -> Bool = { _ in true }) -> [Slot] {
        let spans = screen().spans
        var ends = isHeadingAway ? [spans.last?.slot, spans.first?.slot] : [spans.first?.slot, spans.last?.slot]
        var found: [Slot] = []
        for _ in 0..<3 {
            for side in 0..<2 {
                for _ in 0..<budget / 3 {
                    ends[side] = ends[side].flatMap { neighbour(of: $0, away: isHeadingAway == (side == 0)) }
                    guard let slot = ends[side] else { break }
                    if cache.height(of: slot) == nil, roleHeight(of: slot) == nil, isWanted(slot) { found.append(slot) }
                    if found.count == limit { return found }
                }
            }
        }
        return found
    }

    /// Keeps a height that was measured ahead. The committed one changes when the row comes near, or at rest.
    func adoptEarly(_ points: Double, for slot: Slot) {
        guard let viewport else { return }
        cache.store(viewport.pixels(forHeight: points), for: slot, slotCount: rows.slotCount)
        estimates[rows.kind(of: slot)].learn(points)
        // A list that never rests has long since scrolled past the oldest.
        if earlySlots.count >= 8 * AheadMeasurer.budget { earlySlots.removeFirst(4 * AheadMeasurer.budget) }
        earlySlots.append(slot)
    }

    /// Leaves all that lies above the first visible row alone, so the offset from the top stays right.
    func measureVisibleRowsInPlace() {
        let top = topOffset
        guard let viewport, let first = rows.index.slot(atOffset: max(top, 0)) else { return }
        let rest = top + reading + viewport.bottomInset - rows.index.place(of: first).top - measure(first).height
        measure(rest, from: first, away: edge == .top)
        offset = min(max(edge == .top ? top : contentHeight - reading - top, 0), maxOffset)
    }

    /// In pixels, by kind.
    func estimatedHeights() -> [Int] {
        estimates.map { max(viewport?.pixels(forHeight: $0.points) ?? Int($0.points), 1) }
    }

    /// The first rows of a kind went in with a blind guess. A host that has drawn nothing yet has not frozen it.
    private func refineEstimates(evenCommitted: Bool) {
        let (estimates, table) = (estimatedHeights(), rows)
        rows.replaceHeights { slot, old in
            guard evenCommitted || table.isNew(slot), cache.height(of: slot) == nil else { return old }
            return roleHeight(of: slot).flatMap { viewport?.pixels(forHeight: $0) } ?? estimates[table.kind(of: slot)]
        }
    }

    /// Measures the rows beyond `slot` until they cover `distance`, or end.
    @discardableResult
    func measure(_ distance: Int, from slot: Slot, away: Bool) -> (covered: Int, changed: Bool) {
        var result = (covered: 0, changed: false)
        var current = slot
        while result.covered < distance, let next = neighbour(of: current, away: away) {
            let (height, changed) = measure(next)
            result = (result.covered + height, result.changed || changed)
            current = next
        }
        return result
    }

    @discardableResult
    func measure(_ slot: Slot) -> (height: Int, changed: Bool) {
        let height = trueHeight(of: slot)
        return (height, rows.setHeight(height, of: slot))
    }

    /// Measures a row if need be, but leaves its committed height alone.
    func trueHeight(of slot: Slot) -> Int {
        if let height = cache.height(of: slot) { return height }
        guard let viewport, let source else { return rows.index.height(of: slot) }
        if let points = roleHeight(of: slot) { return viewport.pixels(forHeight: points) }
        let (points, kind) = (source.measure(slot, with: viewport.metrics), rows.kind(of: slot))
        if estimates[kind].samples == 0 { change.learnedNewKind = true }
        estimates[kind].learn(points)
        let height = viewport.pixels(forHeight: points)
        cache.store(height, for: slot, slotCount: rows.slotCount)
        return height
    }

    private func roleHeight(of slot: Slot) -> Double? {
        roles.first { $0.slot == slot }?.height
    }
}
