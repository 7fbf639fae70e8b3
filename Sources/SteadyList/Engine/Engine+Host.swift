/// An entry's place in the viewport, in pixels from its top.
package struct RowFrame: Equatable {
    package var slot: Slot
    package var y: Int
    package var height: Int
}

// What a host asks and reports. Here places count from the top, whatever the list's edge.
extension Engine {
    package var contentHeight: Int { rows.index.totalHeight }

    /// Where in the content the reading area starts. It is negative while short content rests at the bottom.
    package var topOffset: Int { edge == .top ? offset : contentHeight - reading - offset }

    package var offsetRange: ClosedRange<Int> {
        edge == .top ? 0...maxOffset : min(contentHeight - reading, 0)...contentHeight - reading
    }

    /// What the host would have to add to its offset to agree with the engine.
    package var balance: Int { topOffset + ledger.travel - ledger.hostOffset }

    /// The range that makes the host's own offset right, for a host that can move its range instead of its offset.
    package var hostRange: ClosedRange<Int> {
        let here = ledger.hostOffset - ledger.travel
        return ledger.frozenRange ?? here - thumb.above...here + thumb.below
    }

    /// The thumb `isFree` to go anywhere after a change that the app or the window made.
    func placeThumb(travel: Int, isFree: Bool) {
        let (above, below) = (topOffset - offsetRange.lowerBound, offsetRange.upperBound - topOffset)
        let isHeadingDown = isHeadingAway == (edge == .top)
        if let held = ledger.frozenRange {
            // It stays where the reader holds it, so that it does not move when they let go.
            thumb.reset(above: ledger.hostOffset - held.lowerBound, below: held.upperBound - ledger.hostOffset)
            thumb.advance(above: above, below: below, travel: 0, isHeadingDown: isHeadingDown)
        } else if isFree {
            thumb.reset(above: above, below: below)
        } else {
            thumb.advance(above: above, below: below, travel: travel, isHeadingDown: isHeadingDown)
        }
    }

    /// The entries that reach into the viewport, beneath the insets too, from the top down.
    package func frames(margin: Int = 0) -> [RowFrame] {
        guard let viewport else { return [] }
        if edge == .top {
            return spans(from: -viewport.topInset - margin, to: reading + viewport.bottomInset + margin).map {
                RowFrame(slot: $0.slot, y: viewport.topInset + $0.near, height: $0.far - $0.near)
            }
        }
        return spans(from: -viewport.bottomInset - margin, to: reading + viewport.topInset + margin).reversed().map {
            RowFrame(slot: $0.slot, y: viewport.topInset + reading - $0.far, height: $0.far - $0.near)
        }
    }

    package func frame(of slot: Slot) -> RowFrame {
        let place = rows.index.place(of: slot)
        return RowFrame(slot: slot, y: (viewport?.topInset ?? 0) + place.top - topOffset, height: place.height)
    }

    /// Visits every entry from the top, in O(n).
    package func visitEntries(_ body: (_ slot: Slot, _ height: Int) -> Void) {
        rows.index.visitRows(body)
    }

    package func role(of slot: Slot) -> Role? {
        roles.first { $0.slot == slot }?.role
    }

    package func isSpacer(_ slot: Slot) -> Bool {
        roles.contains { $0.slot == slot && $0.height != nil }
    }

    package func kind(of slot: Slot) -> Int {
        rows.kind(of: slot)
    }

    /// The reader scrolled the host to this offset of its own.
    package func hostScrolled(to offset: Int) {
        ledger.hostMoved(to: offset, own: topOffset, range: offsetRange)
    }

    /// The host's range stays as it is while the thumb is held.
    package func setThumbHeld(_ isHeld: Bool) {
        ledger.frozenRange = isHeld ? hostRange : nil
    }

    /// The host has taken the engine's offset as its own.
    package func settleLedger() {
        ledger.settle(at: topOffset)
    }
}
