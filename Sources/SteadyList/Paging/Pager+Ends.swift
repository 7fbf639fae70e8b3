import Foundation

// The pages that are added at an end of the loaded rows, and the rows that are dropped there to keep their number
// within the app's limit, `window`.
extension Pager {
    mutating func ask(at side: ListEdge, _ loaded: PagedRows<Item>) -> Effects {
        let (fetch, last): (Fetch<Item>, Item?)
        last = loaded.item(at: side)
        switch (ends[side].continuation, last) {
        case (.cursor(let cursor), _): fetch = .next(cursor)
        case (_, nil), (.fromEdge(mayJump: true), _): return beginReplacingLoad(.edge)
        case (.fromEdge, _): fetch = .edge
        case (_, let last?):
            // A loader that pages by cursor cannot continue from an item. Request a page that overlaps the loaded rows,
            // to get a cursor from it.
            fetch =
                loader.cursor(beyond: last, at: side).map(Fetch.next) ?? (hasMore(at: edge) ? .around(last.id) : .edge)
        }
        if side == edge { jumpFailure = nil }
        if ends[side].pagesShowingNothing == 0 { ends[side].lastOutermostShowing = loaded.outermostShowing(at: side) }
        let requestID = newRequestID()
        ends[side].phase = .loading(requestID)
        ends[side].outermostAtRequest = last?.id
        return [.load(requestID, fetch)]
    }

    mutating func take(
        _ result: Result<LoadedPage<Item>, any Error>, at side: ListEdge, _ requestID: RequestID,
        _ loaded: PagedRows<Item>
    ) -> Effects {
        var page: LoadedPage<Item>
        do { page = try result.get() } catch {
            ends[side].phase = .failed(.failed(error))
            return []
        }
        let isApart = page.items?.contains { loaded.contains($0.id) } == false
        switch ends[side].continuation {
        // The list had no cursor for this end, and asked for a page that overlaps the loaded rows to get one. This page
        // does not overlap them, so rows may be missing in between. Start again from the page at the edge.
        case .fromLastItem where isApart && !loader.pagesByItem: return beginReplacingLoad(.edge)
        case .fromEdge where isApart:
            ends[side].continuation = .fromEdge(mayJump: true)
            ends[side].phase = .paused
            return []
        case .fromEdge: page.continuations[side] = .none
        default: break
        }
        noteOwner(of: page)
        ends[side].phase = .idle
        ends[side].hasUncheckedPage = true
        ends[side].pagesShowingNothing += 1
        guard page.items != nil else {
            ends[side].continuation = page.continuations[side]
            return lastSnapshot < requestID ? awaitRows(at: side) : []
        }
        // The app has asked for a reload, so the server may have rows newer than the newest loaded one. A page for the
        // far end may overlap all the loaded rows and include some of those. Leave them out, since the reload will
        // place them.
        if side != edge, owesReload, let newest = loaded.item(at: edge)?.id, let items = page.items,
            let last = items.firstIndex(where: { $0.id == newest })
        {
            page.items = Array(edge == .top ? items[last...] : items[...last])
        }
        let behind = rowsBehind(in: page, at: side, loaded)
        resolveUndecidedItems(before: &page, at: side, behind: behind, loaded)
        let insertions = ends.take(page, at: side, into: loaded, isBehind: behind.contains)
        if ends[side].pagesWithNoNewItem == 0 {
            if side != edge { pageCount += 1 }
        } else if case .fromLastItem = ends[side].continuation, !loader.pagesByItem {
            // The list had no cursor for this side, and asked for a page that overlaps its outermost row to get one.
            // That page brought neither a cursor nor a new row, so only the page at the edge is left to try.
            ends[side].continuation = .fromEdge(mayJump: false)
        }
        let ids = Set((page.items ?? []).map(\.id))
        return insertions.map { .insert($0.items, before: $0.before, at: side, ofPage: ids) }
    }

    /// Returns the IDs known to lie beyond the end opposite `side`, which `page` must not add at `side`. For example,
    /// once a feed's server has gained many posts, its next numbered page may repeat posts that were unloaded at the
    /// top.
    ///
    /// A live row counts among these only if the page has it in an unbroken series of such rows. A lone live row is
    /// taken as an edit of an old item, which does belong at `side`.
    private func rowsBehind(in page: LoadedPage<Item>, at side: ListEdge, _ loaded: PagedRows<Item>) -> Set<Item.ID> {
        let dropped = Set(ends[side.opposite].dropped.filter { !loaded.contains($0) })
        let ids = (page.items ?? []).map(\.id)
        let waiting = Set(loaded.live.state.held.waiting[side.opposite].ids)
        let known = (side == .top ? ids.reversed() : ids).prefix {
            dropped.contains($0) || waiting.contains($0) || (loaded.live.isLive($0) && loaded.listed.contains($0))
        }
        if let last = known.lastIndex(where: dropped.contains) { return dropped.union(known[...last]) }
        // The check below looks for a numbered page that new rows on the server have pushed back onto rows that the
        // list knows. That cannot happen to a page requested as "the rows beyond this item".
        if case .fromLastItem = page.continuations[side], loader.pagesByItem { return dropped }
        let hasSlid = side != edge && page.continuations[side].exists && known.count == ids.count && ids.count > 1
        return hasSlid ? dropped.union(known) : dropped
    }

    /// Sets aside a page that has only live rows, or settles the pages that were set aside before.
    ///
    /// Such a page may belong at this end, or be a numbered page that new rows on the server have pushed back onto the
    /// newest rows. The page after it tells which. If that one has rows that the list knows, the numbers have shifted,
    /// and the pages set aside are discarded. Otherwise their items are added to `page`.
    private mutating func resolveUndecidedItems(
        before page: inout LoadedPage<Item>, at side: ListEdge, behind: Set<Item.ID>, _ loaded: PagedRows<Item>
    ) {
        let items = page.items ?? []
        let all = side == .top ? items + ends[side].undecidedItems : ends[side].undecidedItems + items
        if page.continuations[side].exists, items.allSatisfy({ behind.contains($0.id) && loaded.live.isLive($0.id) }) {
            ends[side].undecidedItems = all
            return
        }
        defer { ends[side].undecidedItems = [] }
        guard all.count > items.count, !items.contains(where: { loaded.contains($0.id) || behind.contains($0.id) })
        else { return }
        page.items = all
        page.continuations[side.opposite] = .none
    }

    mutating func awaitRows(at side: ListEdge) -> Effects {
        let requestID = newRequestID()
        ends[side].phase = .awaitingRows(requestID)
        return [.wait(requestID)]
    }

    /// Stops waiting for the app to `apply` a page that the loader saved in the app's own store. The time allowed for
    /// that has run out.
    mutating func stopWaiting(at side: ListEdge) {
        guard let expectedPage, lastSnapshot >= expectedPage else {
            if case .unstated = ends[side].continuation {
                ends[side].continuation = .none
                ends[side].hasTimedOut = true
            }
            ends[side].phase = hasMore(at: side) ? .paused : .idle
            return
        }
        // The app applied a snapshot while the loader was running, but it lacked the row that a scroll needs, so the
        // list waited for another. None came, so take that snapshot as the loader's page after all.
        self.expectedPage = nil
        for side in ListEdge.both { ends[side].phase = .idle }
    }

    /// Makes paging continue from the outermost rows that remain at an end, after rows beyond them were removed.
    mutating func stepBack(at side: ListEdge, _ loaded: PagedRows<Item>) {
        ends[side].resume()
        ends[side].undecidedItems = []
        ends[side].cursors = ends[side].cursors.filter { loaded.contains($0.key) }
        let marks = ends[side].cursors.map { (order: loaded.order(of: $0.key) ?? 0, cursor: $0.value) }
        ends[side].continuation =
            marks.max { ($0.order < $1.order) == (side == .bottom) }.map { .cursor($0.cursor) } ?? .fromLastItem
    }

    /// Pauses or fails an end once `stalledPageLimit` consecutive pages have added nothing visible.
    mutating func checkProgress(at side: ListEdge, _ loaded: PagedRows<Item>) -> Effects {
        guard ends[side].hasUncheckedPage, ends[side].isIdle else { return [] }
        ends[side].hasUncheckedPage = false
        if appOwnsRows == true {
            let last = loaded.item(at: side)?.id
            if let last, ends[side].cursors[last] == nil { ends[side].cursors[last] = ends[side].continuation.cursor }
            if case .unstated = ends[side].continuation, last == ends[side].outermostAtRequest {
                ends[side].continuation = .none
            }
        }
        let showing = loaded.outermostShowing(at: side)
        if showing != ends[side].lastOutermostShowing {
            ends[side].pagesShowingNothing = 0
            ends[side].lastOutermostShowing = showing
        }
        guard hasMore(at: side), ends[side].pagesShowingNothing >= PagedEnd<Item>.stalledPageLimit else { return [] }
        // Too many pages in a row have shown nothing. If the server pages by item and they had no new item at all,
        // going on would repeat the same request for ever, so report an error. Otherwise only pause.
        guard loader.pagesByItem, ends[side].pagesWithNoNewItem >= PagedEnd<Item>.stalledPageLimit else {
            ends[side].phase = .paused
            return []
        }
        ends[side].phase = .failed(.failed(NoNewItemsError()))
        return [.reportFailure(NoNewItemsError())]
    }
}

private struct NoNewItemsError: LocalizedError {
    var errorDescription: String? { "Ten pages in a row had no new items." }
}
