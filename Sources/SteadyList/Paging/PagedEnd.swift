/// What the pager knows of one end of the loaded rows.
struct PagedEnd<Item: Identifiable> {
    enum Phase {
        /// If there is a way on, it is taken once the reader is near.
        case idle
        case loading(Ticket)
        /// The loader has stored a page, and the app has yet to hand it over.
        case awaitingRows(Ticket)
        case failed(message: String)
        /// The last pages showed nothing, so the reader must ask for more.
        case paused
    }

    /// How many pages in a row may show nothing.
    static var blankLimit: Int { 10 }
    private static var droppedLimit: Int { 1_000 }

    var way: WayOn = .none
    var phase: Phase = .idle
    /// The rows at which a page ended on this side, with its cursor. Only there can the rows be cut off.
    var cursors: [Item.ID: Any] = [:]
    /// The last rows that the window dropped, so that a page which has slid back over them is recognised.
    var dropped: [Item.ID] = []

    /// The pages since the outermost showing row last changed, and that row.
    var blank: (pages: Int, showing: Item.ID?) = (0, nil)
    /// The pages in a row that had no new item at all.
    var fruitlessPages: Int = 0
    var hasUncheckedPage: Bool = false

    var isIdle: Bool { if case .idle = phase { true } else { false } }

    var ticket: Ticket? {
        switch phase {
        case .loading(let ticket), .awaitingRows(let ticket): ticket
        default: nil
        }
    }

    mutating func forgetDropped(_ ids: Set<Item.ID>) {
        dropped.removeAll(where: ids.contains)
    }

    mutating func resume() {
        (phase, blank.pages, fruitlessPages, hasUncheckedPage) = (.idle, 0, 0, false)
    }

    /// `ids` run outward.
    mutating func noteDropped(_ ids: [Item.ID]) {
        dropped = (dropped + ids.reversed()).suffix(Self.droppedLimit)
    }

    /// How many of some spare rows, which run outward from `kept`, can stay. Nil if none can go.
    func cut(_ spare: [Item.ID], after kept: Item.ID, dropping excess: Int, usesCursors: Bool) -> (
        staying: Int, way: WayOn
    )? {
        let most = max(spare.count - excess, 0)
        guard usesCursors else { return (most, .byItem) }
        // As few as will do go, or else as many as can.
        for staying in (0...most).reversed() + (most..<spare.count) {
            if let cursor = cursors[staying == 0 ? kept : spare[staying - 1]] { return (staying, .cursor(cursor)) }
        }
        return nil
    }
}
