import SteadyList
import SteadyTesting

/// A way to set a list up. The state of each feature grows with the list: its sections, its selection or its unseen rows.
package enum Feature: CaseIterable, Sendable {
    case plain, chat, animated, callbacks, rowState, room, noAnchors
    case grid, masonry, justified
    case sections, groups, sectionColumns, closedSections
    case filter, filteredSections, filteredGroups, filteredClosedSections
    case allSelected, unseen, filteredUnseen
    case itemWindow, smallWindow, cursorWindow, receivedInWindow, heldRows, library
}

/// One thing that the user or the app does in a frame.
package enum Step: CaseIterable, Sendable {
    case scroll, jump, drag
    case insert, insertIntoSection, receive, update, replace, remove, move, reconfigure, setColumns
}

extension Workload {
    /// Gives the list its rows, and turns the feature on.
    func setUp() async {
        let items = (0..<count).map(item)
        switch feature {
        case .sections, .sectionColumns, .filteredSections: list.apply(sections: sections(of: items))
        case .closedSections, .filteredClosedSections:
            list.apply(sections: sections(of: items).map { ($0, $0.id == middle / 5 ? $1 : []) })
        case .groups, .filteredGroups:
            list.group { $0.counting($0.section) }
            list.apply(items)
        case .unseen, .filteredUnseen: list.apply(Array(items[(middle - 200)...]))
        case .itemWindow, .smallWindow, .cursorWindow, .receivedInWindow, .heldRows, .library: await load(items)
        default: list.apply(items)
        }
        list.sticksHeaders = true
        switch feature {
        case .chat: list.follows = true
        case .animated: list.animatesChanges = true
        case .callbacks: observeEverything()
        case .rowState: for item in items { state[item.id] = 1 }
        case .room: list.makeRoom(below: item(count - 2).id)
        case .grid: list.columns = .grid(4, spacing: 8)
        case .masonry: list.columns = .masonry(4, spacing: 8)
        case .justified: list.columns = .justified(height: 120, spacing: 2)
        case .sectionColumns: list.columns = .grid(2, spacing: 8)
        case .allSelected:
            list.selectionMode = .multiple
            list.selection = Set(items.map(\.id))
        default: break
        }
        // Unloaded sections are all sized again while the mean height of a row settles, which takes a few screens.
        for _ in 0..<(feature == .library ? 30 : 0) {
            list.scroll(by: 800)
            await settle()
        }
        await goHome()
        if [.unseen, .filteredUnseen].contains(feature) { list.receive(Array(items[..<(middle - 200)])) }
        if [.filter, .filteredSections, .filteredGroups, .filteredClosedSections, .filteredUnseen].contains(feature) {
            list.filter = { $0.counting($0.isWanted) }
        }
    }

    private func sections(of items: [WorkItem]) -> [(WorkSection, [WorkItem])] {
        stride(from: 0, to: count, by: 5).map { (items[$0].section, Array(items[$0..<$0 + 5])) }
    }

    private func observeEverything() {
        list.onVisibleChange = { _ in }
        list.onApproach = { _ in }
        list.onEdgeChange = { _ in }
        list.onUnseenChange = { _ in }
        list.onSelectionChange = { _ in }
        list.onScroll = { _ in }
        list.onScrollEnd = {}
        list.onNearEnd = { _ in }
    }

    private func load(_ items: [WorkItem]) async {
        let last = Array(items.suffix(50))
        switch feature {
        case .library:
            list.loadSections((0..<count / 5).map(WorkSection.init), count: \.size, window: 200) {
                Array(items[5 * $0.id..<5 * $0.id + 5])
            }
        case .itemWindow:
            // The list is full, so each new row makes the window drop one.
            list.isLocal = { $0.counting(false) }
            list.loadPages(window: count) { _ in Page(items, hasMoreAbove: false, hasMoreBelow: false) }
        case .heldRows:
            // Pages are missing at the edge, so as many received rows wait for them as the list shows.
            list.loadPages { _ in Page(items, hasMoreAbove: true, hasMoreBelow: false) }
            await settle()
            await goHome()
            list.receive((count..<2 * count).map(item))
        case .smallWindow:
            // The rows of the page are all too near the screen to be dropped, and no received row may be.
            list.loadPages(window: 10) { [middle] _ in
                Page(Array(items[middle - 10..<middle + 10]), hasMoreAbove: false, hasMoreBelow: false)
            }
            await settle()
            list.insert(Array(items[(middle + 10)...]))
            await goHome()
            list.receive(Array(items[..<(middle - 10)]))
        case .cursorWindow:
            list.isLocal = { $0.counting(false) }
            list.loadPages(by: Int.self, window: 200) { _ in CursorPage(last, above: nil, below: nil) }
            await settle()
            list.receive(items.dropLast(50))
        default:
            list.isLocal = { $0.counting(false) }
            list.loadPages(window: count) { _ in Page(last, hasMoreAbove: false, hasMoreBelow: false) }
            await settle()
            list.receive(items.dropLast(50))
        }
        await settle()
    }
}
