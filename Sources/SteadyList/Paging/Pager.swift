import Foundation

/// Decides which page to ask for, and what becomes of it. Events go in and effects come out; it has no list.
///
/// It keeps two promises. The loaded rows are one stretch of the server's order, so a live row beyond a gap waits. And an
/// end says `.loading` only if a page is on its way, or will be asked for when the reader is near.
@MainActor
struct Pager<Item: Identifiable> {
    typealias Effects = [PagerEffect<Item>]

    /// A page that replaces all rows.
    private struct Opening {
        var fetch: Fetch<Item>
        /// Nil once it has failed, in a list with no rows to go on from.
        var ticket: Ticket?
        var failure: String?
    }

    /// The rows that the list wants one of, or none for its edge, and how many of them have been asked for.
    private struct Search {
        var ids: [Item.ID]
        var tried: Int = 1
    }

    let edge: ListEdge
    let window: Int?
    let usesCursors: Bool

    private var ends: Sides<PagedEnd<Item>> = Sides { _ in PagedEnd() }
    private var waiting: Sides<WaitingRows<Item>> = Sides { _ in WaitingRows() }
    private var opening: Opening?
    private var search: Search?
    /// Nil until a page has shown it.
    private(set) var appOwnsRows: Bool?
    /// The latest ticket at the time of the last snapshot, which tells whether one came while a page was loading.
    private var lastSnapshot: Ticket = 0
    /// A stored page that has replaced all rows. The next snapshot is that page, however little it keeps.
    private var expectedPage: Ticket?
    private var lateEdits: LateEdits<Item> = LateEdits()
    /// The newest live rows at the edge. One may be a draft, which no page has and which the app will replace.
    private var recentLiveIDs: [Item.ID] = []
    /// A jump has taken the place of a reload, which is still wanted if the jump comes to nothing.
    private var owesReload: Bool = false
    private var lastTicket: Ticket = 0

    init(edge: ListEdge, window: Int?, usesCursors: Bool) {
        self.edge = edge
        self.window = window.map { max($0, 1) }
        self.usesCursors = usesCursors
    }

    // MARK: Questions

    var tickets: Set<Ticket> { Set([opening?.ticket, ends.top.ticket, ends.bottom.ticket].compactMap(\.self)) }
    var isOpening: Bool { opening?.ticket != nil }
    var isSeeking: Bool { search != nil }
    private var isJumping: Bool { opening != nil && isSeeking }
    var hasUnloadedRows: Bool { isOpening || hasMore(at: .top) || hasMore(at: .bottom) }
    /// Whether rows may still come by `apply` that are a page at the edge, and so no arrivals.
    var expectsPageAtEdge: Bool {
        appOwnsRows != false && (isOpening || expectedPage != nil || hasMore(at: edge) || !ends[edge].isIdle)
    }
    /// A reload does not count, since a reader who follows the edge must be there afterwards too.
    var hasPageToComeAtEdge: Bool { hasMore(at: edge) || isJumping || awaitsNextPage(at: edge) }

    func hasMore(at side: ListEdge) -> Bool { ends[side].way.exists }
    func hasGap(at side: ListEdge) -> Bool { hasMore(at: side) || isOpening || isJumping }
    func wantsPage(at side: ListEdge) -> Bool {
        hasMore(at: side) && ends[side].isIdle && opening == nil && search == nil
    }
    func isWaiting(_ id: Item.ID) -> Bool { waiting.top.contains(id) || waiting.bottom.contains(id) }
    func wasRecentlyLive(_ id: Item.ID) -> Bool { recentLiveIDs.contains(id) }

    /// What the row at an end says. With no rows loaded there is one, at the edge, which speaks for the far end.
    func status(at side: ListEdge, loadedCount: Int, shownCount: Int) -> (phase: PageStatus.Phase, offersMore: Bool)? {
        var end = ends[side]
        if loadedCount == 0 {
            guard side == edge else { return nil }
            if let opening { return (opening.failure.map { .failed(message: $0) } ?? .loading, false) }
            if hasMore(at: edge.opposite) { end = ends[edge.opposite] }
        }
        // If the row left before the last page came, the rows would move to close the gap.
        if awaitsNextPage(at: side) { return (.loading, false) }
        guard end.way.exists else { return side == edge && shownCount == 0 && !hasUnloadedRows ? (.empty, false) : nil }
        switch end.phase {
        case .failed(let message): return (.failed(message: message), false)
        case .paused: return (.failed(message: "Nothing to show in the last pages."), true)
        case .idle, .loading, .awaitingRows: return (.loading, false)
        }
    }

    /// Whether the loader has stored a page that joins the rows at this end, and the app is yet to hand it over.
    private func awaitsNextPage(at side: ListEdge) -> Bool {
        if case .awaitingRows = ends[side].phase { expectedPage == nil } else { false }
    }

    // MARK: Live rows

    /// Takes new rows for one end, from the top down. Returns whether they go into the list now.
    mutating func admit(_ items: [Item], at side: ListEdge, _ loaded: some Stretch<Item>) -> Bool {
        lateEdits.noteReturn(of: items)
        if side == edge { recentLiveIDs = (recentLiveIDs + items.map(\.id)).suffix(WaitingRows<Item>.limit) }
        guard hasGap(at: side) else { return true }
        let isShown = !hasMore(at: side) && loaded.count > 0
        waiting[side].add(side == .top ? items.reversed() : items, isShown: isShown)
        return isShown
    }

    mutating func noteUpdate(of items: [Item]) {
        if !tickets.isEmpty { lateEdits.noteUpdate(of: items, after: lastTicket) }
        for side in ListEdge.both { waiting[side].update(items) }
    }

    mutating func rename(_ id: Item.ID, to item: Item) {
        noteUpdate(of: [item])
        recentLiveIDs.removeAll { $0 == id && $0 != item.id }
        for side in ListEdge.both {
            waiting[side].rename(id, to: item)
            if let cursor = ends[side].cursors.removeValue(forKey: id) { ends[side].cursors[item.id] = cursor }
        }
    }

    // MARK: Events

    mutating func handle(_ event: PagerEvent<Item>, _ loaded: some Stretch<Item>) -> Effects {
        switch event {
        case .start(let way): return start(way, loaded)
        case .reload:
            (waiting, owesReload) = (Sides { _ in WaitingRows() }, true)
            return endSearch(.dropGoal) + open(.edge)
        case .seek(let ids):
            search = Search(ids: ids)
            // The jump may pass them, and then they would not lie beyond its rows.
            waiting[edge.opposite] = WaitingRows()
            return open(ids.first.map(Fetch.around) ?? .edge)
        case .abandonSeek:
            guard search != nil else { return [] }
            opening = nil
            return giveUpSearch(loaded)
        case .retry(let side):
            if let opening, opening.ticket == nil { return open(opening.fetch) }
            for end in loaded.count == 0 ? ListEdge.both : [side] where ends[end].ticket == nil { ends[end].resume() }
            return isOpening ? [] : endSearch(.dropGoal)
        case .filterChanged:
            for side in ListEdge.both {
                if case .paused = ends[side].phase { ends[side].resume() } else { ends[side].blank.pages = 0 }
            }
        case .returned(let ticket, let result):
            let result = result.map { lateEdits.applied(to: $0, of: ticket) }
            if let opening, opening.ticket == ticket { return take(result, opening: opening.fetch, ticket, loaded) }
            for side in ListEdge.both where ends[side].ticket == ticket {
                return take(result, at: side, ticket, loaded)
            }
        case .waitedOut(let ticket):
            for side in ListEdge.both where ends[side].ticket == ticket { stopWaiting(at: side) }
        case .snapshot(let oldEnds): return noteSnapshot(oldEnds, loaded)
        case .removed(let ids):
            let gone = Set(ids)
            if !tickets.isEmpty { lateEdits.noteRemoval(of: gone) }
            recentLiveIDs.removeAll(where: gone.contains)
            for side in ListEdge.both { waiting[side].remove(gone) }
        case .rowsChanged: return settle(loaded)
        case .near(let side): return wantsPage(at: side) ? ask(at: side, loaded) : []
        case .spare(let ids, let side): return drop(ids, at: side, loaded)
        }
        return []
    }

    private mutating func start(_ way: WayOn, _ loaded: some Stretch<Item>) -> Effects {
        (ends, waiting) = (Sides { _ in PagedEnd() }, Sides { _ in WaitingRows() })
        (opening, expectedPage, owesReload) = (nil, nil, false)
        if loaded.count > 0 || way.cursor != nil { ends[edge.opposite].way = way }
        return endSearch(.dropGoal) + (hasMore(at: edge.opposite) ? [] : open(.edge))
    }

    private var unknownWay: WayOn { usesCursors ? .lostCursor : .byItem }

    private mutating func newTicket() -> Ticket {
        lastTicket += 1
        return lastTicket
    }

    private mutating func endSearch(_ effect: PagerEffect<Item>) -> Effects {
        defer { search = nil }
        return search == nil ? [] : [effect]
    }

    private mutating func giveUpSearch(_ loaded: some Stretch<Item>) -> Effects {
        endSearch(.dropGoal) + (loaded.count == 0 || owesReload ? open(.edge) : [])
    }

    // MARK: Pages that replace all rows

    private mutating func open(_ fetch: Fetch<Item>) -> Effects {
        for side in ListEdge.both where ends[side].ticket != nil { ends[side].phase = .idle }
        let ticket = newTicket()
        opening = Opening(fetch: fetch, ticket: ticket)
        return [.load(ticket, fetch)]
    }

    private mutating func take(
        _ result: Result<Fetched<Item>, any Error>, opening fetch: Fetch<Item>, _ ticket: Ticket,
        _ loaded: some Stretch<Item>
    ) -> Effects {
        opening = nil
        if case .edge = fetch { owesReload = false }
        switch result {
        case .failure(let error):
            // A list with rows stays as it is. One without shows the failure, and keeps its goal for the retry.
            guard loaded.count == 0 else { return giveUpSearch(loaded) }
            opening = Opening(fetch: fetch, failure: error.localizedDescription)
            return []
        case .success(var page):
            if case .around = fetch, let search, let items = page.items,
                Set(search.ids).isDisjoint(with: items.map(\.id))
            {
                return tryNext(of: search, loaded)
            }
            guard case .edge = fetch else { return replaceRows(with: page, ticket, loaded) }
            page.ways[edge] = .none
            // If the list had the rows at its edge, those that it lacks have come since.
            let new =
                loaded.count == 0 || hasMore(at: edge) ? [] : page.items?.map(\.id).filter { !loaded.contains($0) }
            return replaceRows(with: page, ticket, loaded) + [.noteArrivals(new ?? [])]
        }
    }

    /// The server may have lost the row that was asked for, and still have another that the reader saw.
    private mutating func tryNext(of missed: Search, _ loaded: some Stretch<Item>) -> Effects {
        if let id = missed.ids.dropFirst(missed.tried).first {
            search?.tried += 1
            return open(.around(id))
        }
        return missed.ids.prefix(1).map(PagerEffect.reportUnknown) + giveUpSearch(loaded)
    }

    private mutating func replaceRows(with page: Fetched<Item>, _ ticket: Ticket, _ loaded: some Stretch<Item>)
        -> Effects
    {
        noteOwner(of: page)
        owesReload = false
        // Asking the edge again and again for rows that never come must stop too.
        let blankPages = loaded.count == 0 ? ends[edge.opposite].blank.pages : 0
        var effects: Effects = page.items.map { [.replaceAll($0)] } ?? []
        for side in ListEdge.both {
            ends[side] = PagedEnd(way: page.ways[side], blank: (blankPages + 1, nil), hasUncheckedPage: true)
            noteCursor(of: page, at: side)
            if page.items != nil { waiting[side].hideAll() }
        }
        let isToCome = page.items == nil && (lastSnapshot < ticket || search.map { !isFound($0, loaded) } == true)
        expectedPage = isToCome ? ticket : nil
        if isToCome { effects += ListEdge.both.flatMap { awaitRows(at: $0) } }
        return effects
    }

    private func isFound(_ search: Search, _ loaded: some Stretch<Item>) -> Bool {
        search.ids.isEmpty || search.ids.contains(where: loaded.contains)
    }

    // MARK: Pages at an end

    private mutating func ask(at side: ListEdge, _ loaded: some Stretch<Item>) -> Effects {
        let fetch: Fetch<Item>
        switch (ends[side].way, loaded.item(at: side)) {
        case (.cursor(let cursor), _): fetch = .beyondCursor(cursor, side)
        case (_, nil): return open(.edge)
        case (.lostCursor, let last?): fetch = hasMore(at: edge) ? .around(last.id) : .edge
        case (_, let last?): fetch = .beyondItem(last, side)
        }
        if ends[side].blank.pages == 0 { ends[side].blank.showing = loaded.outermostShowing(at: side) }
        let ticket = newTicket()
        ends[side].phase = .loading(ticket)
        return [.load(ticket, fetch)]
    }

    private mutating func take(
        _ result: Result<Fetched<Item>, any Error>, at side: ListEdge, _ ticket: Ticket, _ loaded: some Stretch<Item>
    ) -> Effects {
        let page: Fetched<Item>
        do { page = try result.get() } catch {
            ends[side].phase = .failed(message: error.localizedDescription)
            return []
        }
        if case .lostCursor = ends[side].way, let items = page.items, !items.contains(where: { loaded.contains($0.id) })
        {
            // Nothing joins it to the rows, so the list starts afresh at its edge.
            return open(.edge)
        }
        noteOwner(of: page)
        (ends[side].phase, ends[side].way, ends[side].hasUncheckedPage) = (.idle, page.ways[side], true)
        ends[side].blank.pages += 1
        guard let items = page.items else { return lastSnapshot < ticket ? awaitRows(at: side) : [] }
        ends[side].fruitlessPages = items.allSatisfy { loaded.contains($0.id) } ? ends[side].fruitlessPages + 1 : 0
        let (dropped, behind) = (Set(ends[side.opposite].dropped), waiting[side.opposite])
        let merge = PageMerge(items, at: side, into: loaded, hasMoreBehind: hasMore(at: side.opposite)) {
            !loaded.contains($0) && (dropped.contains($0) || behind.contains($0))
        }
        // They have come back, and may next be dropped at the other end. An overlap brings some back from behind, too.
        ends[side].forgetDropped(Set(items.map(\.id)))
        for case .insert(let arrivals, _) in merge.effects {
            ends[side.opposite].forgetDropped(Set(arrivals.map(\.id)))
        }
        if let outermost = side == .top ? items.first : items.last, !merge.effects.isEmpty,
            !loaded.contains(outermost.id)
        {
            noteCursor(of: page, at: side)
        }
        if merge.placesInnermostRow { noteCursor(of: page, at: side.opposite) }
        return merge.effects
    }

    /// An empty page does not say who owns the rows.
    private mutating func noteOwner(of page: Fetched<Item>) {
        if page.items?.isEmpty != true { appOwnsRows = page.items == nil }
    }

    private mutating func noteCursor(of page: Fetched<Item>, at side: ListEdge) {
        if let id = (side == .top ? page.items?.first : page.items?.last)?.id {
            ends[side].cursors[id] = page.ways[side].cursor
        }
    }

    private mutating func awaitRows(at side: ListEdge) -> Effects {
        let ticket = newTicket()
        ends[side].phase = .awaitingRows(ticket)
        return [.wait(ticket)]
    }

    private mutating func stopWaiting(at side: ListEdge) {
        guard let expectedPage, lastSnapshot >= expectedPage else {
            ends[side].phase = hasMore(at: side) ? .paused : .idle
            return
        }
        // The snapshot that came while it loaded was the page after all, and lacks the row that was wanted.
        self.expectedPage = nil
        for side in ListEdge.both { ends[side].phase = .idle }
    }

    // MARK: Changes to the rows

    private mutating func noteSnapshot(_ oldEnds: Sides<Item.ID?>, _ loaded: some Stretch<Item>) -> Effects {
        lastSnapshot = lastTicket
        let isLost = Sides { oldEnds[$0].map { !loaded.contains($0) } ?? false }
        for side in ListEdge.both {
            waiting[side].dropThoseLeftOut(of: loaded.contains, from: loaded.item(at: side.opposite)?.id)
            if case .awaitingRows = ends[side].phase { ends[side].phase = .idle }
            if case .paused = ends[side].phase, oldEnds[side] != loaded.item(at: side)?.id { ends[side].resume() }
        }
        guard expectedPage == nil else {
            expectedPage = nil
            return []
        }
        if (isLost.top && isLost.bottom)
            || (oldEnds.top == nil && loaded.count > 0 && (opening != nil || appOwnsRows != true))
        {
            guard isOpening, loaded.count > 0 else { return start(unknownWay, loaded) }
            // The loader may have applied these itself. If not, they stand for the page at the edge until its own comes.
            ends = Sides { PagedEnd(way: $0 == edge ? .none : unknownWay) }
            for side in ListEdge.both { waiting[side].keepOnlyForNextPage() }
            return []
        }
        for side in ListEdge.both where isLost[side] && (side != edge || hasMore(at: side)) {
            stepBack(at: side, loaded)
        }
        return []
    }

    /// The app has cut rows off an end, so paging goes on from the last that are left.
    private mutating func stepBack(at side: ListEdge, _ loaded: some Stretch<Item>) {
        ends[side].resume()
        ends[side].cursors = ends[side].cursors.filter { loaded.contains($0.key) }
        let marks = ends[side].cursors.map { (order: loaded.order(of: $0.key) ?? 0, cursor: $0.value) }
        ends[side].way =
            marks.max { ($0.order < $1.order) == (side == .bottom) }.map { .cursor($0.cursor) } ?? unknownWay
    }

    private mutating func settle(_ loaded: some Stretch<Item>) -> Effects {
        var effects: Effects = []
        if tickets.isEmpty { lateEdits = LateEdits() }
        if opening?.failure != nil, loaded.count > 0 { return start(unknownWay, loaded) }
        if let search, opening == nil {
            if isFound(search, loaded) {
                effects += endSearch(.reachGoal)
            } else if expectedPage == nil {
                effects += appOwnsRows == true ? tryNext(of: search, loaded) : endSearch(.dropGoal)
            }
        }
        for side in ListEdge.both { effects += checkProgress(at: side, loaded) + releaseWaiting(at: side, loaded) }
        return effects
    }

    private mutating func checkProgress(at side: ListEdge, _ loaded: some Stretch<Item>) -> Effects {
        guard ends[side].hasUncheckedPage, ends[side].isIdle else { return [] }
        ends[side].hasUncheckedPage = false
        if appOwnsRows == true, let id = loaded.item(at: side)?.id, ends[side].cursors[id] == nil {
            ends[side].cursors[id] = ends[side].way.cursor
        }
        let showing = loaded.outermostShowing(at: side)
        if showing != ends[side].blank.showing { ends[side].blank = (0, showing) }
        guard hasMore(at: side), ends[side].blank.pages >= PagedEnd<Item>.blankLimit else { return [] }
        // Asked by item, such a server will give the same page for ever.
        guard !usesCursors, ends[side].fruitlessPages >= PagedEnd<Item>.blankLimit else {
            ends[side].phase = .paused
            return []
        }
        ends[side].phase = .failed(message: FruitlessPages().localizedDescription)
        return [.reportFailure(FruitlessPages())]
    }

    private mutating func releaseWaiting(at side: ListEdge, _ loaded: some Stretch<Item>) -> Effects {
        guard !waiting[side].isEmpty else { return [] }
        waiting[side].dropThoseOvertaken(by: loaded.contains)
        guard !hasMore(at: side), opening == nil, ends[side].isIdle else { return [] }
        guard let outward = waiting[side].release() else {
            stepBack(at: side, loaded)
            return []
        }
        guard appOwnsRows != true, !outward.isEmpty else { return [] }
        return [
            side == .top
                ? .insert(outward.reversed(), before: loaded.item(at: .top)?.id) : .insert(outward, before: nil)
        ]
    }

    private mutating func drop(_ spare: [Item.ID], at side: ListEdge, _ loaded: some Stretch<Item>) -> Effects {
        guard let window, loaded.count > window, appOwnsRows == false, opening == nil,
            let kept = spare.first.flatMap({ loaded.id(beside: $0, towards: side.opposite) }),
            let (staying, way) = ends[side].cut(
                spare, after: kept, dropping: loaded.count - window, usesCursors: usesCursors)
        else { return [] }
        let going = Array(spare[staying...])
        ends[side].resume()
        ends[side].way = way
        // Rows that showed nothing would be near at once, and be loaded again.
        if loaded.outermostShowing(at: side) == nil { ends[side].phase = .paused }
        ends[side].noteDropped(going)
        let gone = Set(going)
        ends[side.opposite].forgetDropped(gone)
        for end in ListEdge.both {
            ends[end].cursors = ends[end].cursors.filter { loaded.contains($0.key) && !gone.contains($0.key) }
        }
        return [.unload(going, at: side)]
    }
}

private struct FruitlessPages: LocalizedError {
    var errorDescription: String? { "Ten pages in a row had no new items." }
}
