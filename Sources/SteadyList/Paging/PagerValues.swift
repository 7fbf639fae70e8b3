/// A contiguous range of the server's items, into which `PageMerge` can merge a page.
@MainActor
protocol ContiguousItems<Item> {
    associatedtype Item: Identifiable

    var count: Int { get }

    func contains(_ id: Item.ID) -> Bool
    func item(at end: ListEdge) -> Item?
    /// Returns a sort key for an item that rises from the top down, or nil if the item is not in the range.
    func order(of id: Item.ID) -> Int?
    func id(beside id: Item.ID, towards end: ListEdge) -> Item.ID?
    /// Whether the row `id`, which is not part of the range, is in the list between two rows that are.
    func encloses(_ id: Item.ID) -> Bool
}

/// The rows that replace all loaded rows, after a first page, a jump or a reload.
struct Replacement<Item: Identifiable> {
    var items: [Item]
    /// The IDs that a reload fetched at the edge, from the top down, but does not show because unloaded pages separate
    /// them from `items`.
    var unusedEdgeRows: [Item.ID] = []
    /// Whether the server may have new rows that the reload did not fetch.
    var mayHaveMissedPages: Bool = true
}

/// One value for each end of a list.
struct Sides<Value> {
    var top: Value
    var bottom: Value

    init(top: Value, bottom: Value) {
        self.top = top
        self.bottom = bottom
    }

    init(_ value: (ListEdge) -> Value) { self.init(top: value(.top), bottom: value(.bottom)) }

    subscript(side: ListEdge) -> Value {
        get { side == .top ? top : bottom }
        set { if side == .top { top = newValue } else { bottom = newValue } }
    }
}

/// Identifies a call of the loader, or a wait for the app to `apply` a page from its own store. The pager cancels a
/// request by leaving its ID out of `Pager.requestIDs`, which `PagingDriver` checks.
typealias RequestID = Int

/// An input to the `Pager`: a call from the app, a result from the loader, or a change to the rows or the screen.
enum PagerEvent<Item: Identifiable> {
    /// Paging begins. Any loaded rows count as the page at the edge, and the continuation leads to the page after them.
    case start(Continuation<Item>)
    case reload
    /// The list must load one of these rows, or the edge if the array is empty. The pager tries the page around each ID
    /// of `through` in order, where nil stands for the page at the edge.
    case search([Item.ID], through: [Item.ID?])
    case cancelSearch
    case retry(ListEdge)
    case filterChanged

    case returned(RequestID, Result<LoadedPage<Item>, any Error>)
    /// The loader returned a `.stored` page, and the app did not `apply` its rows in time.
    case waitTimedOut(RequestID)

    /// The app has applied a snapshot. `oldEnds` has the first and last rows from pages before that snapshot.
    case snapshot(oldEnds: Sides<Item.ID?>)
    case removed([Item.ID])
    /// Too many live rows were held back at this end, and the oldest were discarded. The pager must request this end
    /// again to get them from the server.
    case lostWaitingRows(ListEdge)
    /// The rows may have changed. `PagingDriver` sends this event after it has carried out another event's effects.
    case rowsChanged
    /// The user has scrolled near this end of the loaded rows.
    case near(ListEdge)
    /// The rows from this one outward are far enough from the screen for the window to drop them.
    case spare(from: Item.ID, at: ListEdge)
}

/// An action that the `Pager` asks `PagingDriver` to carry out.
enum PagerEffect<Item: Identifiable> {
    case load(RequestID, Fetch<Item>)
    case wait(RequestID)
    case replaceAll(Replacement<Item>)
    /// Inserts a page's items above the row `before`, or at the bottom if that is nil. An item that is loaded already
    /// from an earlier page is updated in place. A page that overlaps loaded rows may be inserted in several parts, so
    /// `ofPage` has the IDs of the whole page.
    case insert([Item], before: Item.ID?, at: ListEdge, ofPage: Set<Item.ID>)
    case unload([Item.ID], at: ListEdge)
    /// Reports items that a reload found to be new, so that they can count as unseen.
    case noteArrivals([Item])
    /// One of the rows that were searched for is loaded.
    case searchSucceeded
    case searchFailed
    /// The user wants the jump that failed to be made again.
    case retryJump
    case reloadFailed
    case reportUnknown(Item.ID)
    case reportFailure(any Error)
}
