/// Decides what stays still when rows change, with one method for each rule in `Tests/Contract/CONTRACT.md`. Deciding
/// changes no state.
@MainActor
struct AnchoringRules {
    enum Decision {
        case edge
        case farEnd
        case keep(Anchor)
        /// Other entries take the visible ones' places, and the anchor is one of those.
        case inherit(Anchor, Succession)
        /// The entry that follows the given entry goes to the near end of the visible area.
        case resumeAfter(Slot)
    }

    let layout: any ListLayout
    let last: LastScreen
    /// The entry that the app has asked to keep still.
    var kept: Slot?
    /// The entry in which the user is typing.
    var typedIn: Slot?
    var pin: PinnedRow?
    var staysAtEdge: Bool
    /// The row that must be able to scroll to the top, for which the `TrailingSpacer` adds space.
    var roomRow: Slot?
    /// The placeholder that goes where the screen has landed in a filler.
    var landing: Slot?
    /// Whether rows that come at the far end are pages, which the user has yet to read.
    var expectsPages: Bool

    private var rows: RowTable { layout.rows }
    private var edge: ListEdge { layout.edge }
    private var changes: ScreenOrderChanges { ScreenOrderChanges(layout: layout, last: last) }

    /// The decision of the first rule that applies. If none applies, the list goes to its edge.
    var decision: Decision {
        if let named = keptByApp() ?? typedInRow() ?? tappedRow() ?? pinnedRow() { return named }
        if let end = followedEdge() ?? restingEnd() ?? rowAboveRoom() { return end }
        if let visible = firstVisibleRow() ?? firstPlaceholder() ?? endOfFiller() ?? onlyHeaders() { return visible }
        return landingInFiller() ?? listHeader() ?? heirs() ?? survivorBeforeScreen() ?? .edge
    }

    /// The entry that `decision` keeps still, if that entry is special: the app asked to keep it still or scrolled to
    /// it, the user is typing in it, the list has added space so that it can reach the top, it is not an item, or the screen had placeholders. For
    /// an ordinary visible item this is nil, and a layout with columns chooses a tile to keep still in each column.
    var namedAnchor: Anchor? {
        guard case .keep(let anchor) = decision else { return nil }
        let slot = anchor.span.slot
        return [kept, typedIn, pin?.slot, roomRow].contains(slot) || (slot == last.tapped?.slot && tappedRow() != nil)
            || !rows.isItem(slot) || !last.placeholders.isEmpty || last.filler != nil ? anchor : nil
    }

    private func keptByApp() -> Decision? {
        guard let kept, rows.isListed(kept) else { return nil }
        guard kept == last.stuckHeader?.slot else { return keepTop(of: kept) }
        // The entry to keep still is the header that is stuck at the top. It stays there for as long as its section is
        // beneath it, so keeping one of the section's visible rows still keeps the header still too.
        let beneath = last.uncovered.likeliestAnchor(edge: edge) {
            rows.isItem($0) && rows.stays($0) && rows.header(of: $0) == kept
        }
        return beneath.map(Decision.keep) ?? keepStuckHeader()
    }

    private func typedInRow() -> Decision? {
        likeliest { $0 == typedIn && rows.stays($0) }
    }

    /// A row whose height a tap has changed keeps its top, as for "show more".
    private func tappedRow() -> Decision? {
        guard let (slot, oldHeight) = last.tapped, rows.stays(slot), let span = last.uncovered.span(of: slot),
            case let growth = layout.measuredHeight(of: slot) - oldHeight, growth != 0
        else { return nil }
        guard last.wasAtEdge, staysAtEdge else { return keepTop(of: slot) }
        // A reaction must not end following. So the row holds only if following would push its top off the screen, or,
        // where its top is off already, all that the user sees of it.
        let end = last.uncovered.bounds.upperBound
        let leaves = edge == .bottom && (span.far <= end ? span.far + growth > end : max(span.near, 0) + growth >= end)
        return leaves ? keepTop(of: slot) : nil
    }

    private func pinnedRow() -> Decision? {
        guard let pin, let span = last.uncovered.span(of: pin.slot) else { return nil }
        let isFarSide = (edge == .bottom) != (pin.point == nil && pin.alignment == .bottom)
        return .keep(Anchor(span: span, isFarSide: isFarSide, bounds: last.uncovered.bounds))
    }

    private func followedEdge() -> Decision? {
        last.wasAtEdge && staysAtEdge ? .edge : nil
    }

    /// A list that rests at an end stays there when its own header or footer there changes size, or gets rows beside it.
    private func restingEnd() -> Decision? {
        guard last.wasAtEdge || last.wasAtFarEnd else { return nil }
        let end = last.wasAtEdge ? edge : edge.opposite
        guard let span = last.whole.span(of: rows.slot(withRole: end == .top ? .header : .footer)) else { return nil }
        let neighbours = [rows.index.neighbour(of: span.slot, below: end == .top), rows.firstItem(from: end)]
        let hasNewNeighbour = neighbours.contains { $0.map(rows.stays) == false }
        if hasNewNeighbour, !last.wasAtEdge, expectsPages || hasScreenOfNewRows(beside: span.slot, below: end == .top) {
            return nil
        }
        guard hasNewNeighbour || layout.measuredHeight(of: span.slot) != span.height else { return nil }
        return last.wasAtEdge ? .edge : .farEnd
    }

    /// Whether more than a screen of new rows has come beside an entry. Staying at the far end would skip them unread.
    private func hasScreenOfNewRows(beside slot: Slot, below: Bool) -> Bool {
        var length = 0
        for next in sequence(first: slot, next: { rows.index.neighbour(of: $0, below: below) }).dropFirst().prefix(
            while: rows.isNew)
        {
            length += layout.likelyExtent(of: next)
            if length > last.whole.bounds.count { return true }
        }
        return false
    }

    /// Keeps `roomRow` still while the empty space after the last row is in view. That space was added so that
    /// `roomRow` can rest at the top. Rows that grow below `roomRow` then use the space up, and do not push the row
    /// away.
    private func rowAboveRoom() -> Decision? {
        guard let roomRow, rows.stays(roomRow),
            last.whole.span(of: last.trailingSpacer) != nil || (edge == .bottom && last.wasAtEdge)
        else {
            return nil
        }
        return keepTop(of: roomRow)
    }

    private func firstVisibleRow() -> Decision? {
        let emptied = last.stuckHeader.flatMap { mayAnchor($0.slot) ? keepStuckHeader() : nil }
        let crossed = changes.crossedSlots
        let row = likeliest { mayAnchor($0) && !crossed.contains($0) }
        // `emptied` keeps the header still that is stuck at the top, and `row` keeps a visible row still. The one
        // nearer to the edge is preferred, and that is the header only in a list whose edge is the top. A header that
        // is partly pushed out of view yields to the row, as a row that is cut off would.
        return edge == .top && last.stuckHeader?.near == 0 ? emptied ?? row : row ?? emptied
    }

    /// The first visible placeholder keeps its near side, also as it becomes an item.
    private func firstPlaceholder() -> Decision? {
        last.uncovered.spans.first { last.placeholders.contains($0.slot) && rows.stays($0.slot) }.map {
            .keep(Anchor(span: $0, isFarSide: false, bounds: last.uncovered.bounds))
        }
    }

    /// A list that was sent to an end stays there while placeholders replace the filler that it found.
    private func endOfFiller() -> Decision? {
        last.filler == nil ? nil : last.wasAtEdge ? .edge : last.wasAtFarEnd ? .farEnd : nil
    }

    private func landingInFiller() -> Decision? {
        guard let landing, rows.isListed(landing), let filler = last.filler else { return nil }
        let near = max(filler.near, last.uncovered.bounds.lowerBound)
        return .keep(
            Anchor(
                span: Span(slot: landing, near: near, far: near + 1), isFarSide: false, bounds: last.uncovered.bounds))
    }

    private func onlyHeaders() -> Decision? {
        guard !last.uncovered.spans.contains(where: { rows.isItem($0.slot) }) else { return nil }
        return likeliest { rows.stays($0) && rows.role(of: $0) == nil }
            ?? (last.wasAtEdge ? nil : likeliest(where: isUnmovedEndRow))
    }

    /// The list's own header holds when all the rows beside it are replaced, as under the tabs of a profile.
    private func listHeader() -> Decision? {
        let slot = rows.slot(withRole: edge == .top ? .header : .footer)
        return likeliest { $0 == slot }
    }

    /// The rows that replace a screen of placeholders take their places.
    private func heirs() -> Decision? {
        guard !last.wasAtEdge, case let changes = changes, let succession = changes.succession(canHold: mayAnchor)
        else {
            return nil
        }
        return changes.screen(inheritedBy: succession).likeliestAnchor(edge: edge) { _ in true }.map {
            .inherit($0, succession)
        }
    }

    /// The last resort, for when no visible entry can be kept still. It searches from the old screen towards the edge
    /// for an entry that is unmoved and fit to be kept still or stands for unloaded items, and starts the new screen just after that entry.
    private func survivorBeforeScreen() -> Decision? {
        changes.entryBeforeScreen { mayAnchor($0) || (rows.stays($0) && (rows.isPlaceholder($0) || rows.isFiller($0))) }
            .map(Decision.resumeAfter)
    }

    /// Whether an entry above or below the app's rows, such as the list's footer, was there before the transaction.
    private func isUnmovedEndRow(_ slot: Slot) -> Bool {
        rows.isListed(slot) && !rows.isNew(slot) && rows.role(of: slot) != nil
            && !last.uncovered.spans.contains { rows.role(of: $0.slot) == nil }
    }

    /// Whether `slot` may be chosen as the entry that stays still on screen. It must be an item that the app has not
    /// ruled out, or a header, and be neither removed nor moved. A header qualifies only if its section is empty before
    /// or after the change. Otherwise older rows that load beneath a still header would push the visible rows away.
    /// A placeholder has a rule of its own, and comes before any header.
    private func mayAnchor(_ slot: Slot) -> Bool {
        guard rows.stays(slot), !last.placeholders.contains(slot) else { return false }
        return rows.anchors(slot)
            || ((last.emptySections.contains(slot) || rows.isHeaderOfEmptySection(slot))
                && last.filler == nil && !last.placeholders.contains(where: rows.stays))
    }

    private func likeliest(where mayAnchor: (Slot) -> Bool) -> Decision? {
        last.uncovered.likeliestAnchor(edge: edge, where: mayAnchor).map(Decision.keep)
    }

    private func keepTop(of slot: Slot) -> Decision? {
        last.uncovered.span(of: slot).map {
            .keep(Anchor(span: $0, isFarSide: edge == .bottom, bounds: last.uncovered.bounds))
        }
    }

    private func keepStuckHeader() -> Decision? {
        last.stuckHeader.map { .keep(Anchor(span: $0, isFarSide: edge == .bottom, bounds: last.whole.bounds)) }
    }
}
