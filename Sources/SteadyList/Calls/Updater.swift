/// Queues the app's calls until a transaction, and then passes each call to the items, paging or the engine.
@MainActor
final class Updater<Item: Identifiable & Equatable> {
    private(set) var pending: PendingUpdates<Item> = PendingUpdates()
    private(set) var paging: PagingDriver<Item>?
    private(set) var sections: SectionLoader<Item>?
    let requests: ScrollRequests<Item>

    private let live: LiveRows<Item>
    private let sizer: RowSizer<Item>
    private let selection: Selection<Item>
    private let unseen: UnseenRows<Item>
    /// The value of `ListController.follows` as of the last update that has run.
    private var wantsToFollow: Bool = false
    private var endRows: EndRows<Item>
    /// The unfinished updates of the open transaction. `items` includes their edits, in case one of the app's closures
    /// reads it during the transaction.
    private var running: ArraySlice<PendingUpdate<Item>> = [] { didSet { preview = nil } }
    /// A copy of the store from which `items` is answered, and the pending edits that the copy still lacks. The copy is
    /// cached because an app may read `items` after every call.
    private var preview: (router: EditRouter<Item>, edits: [ItemEdit<Item>])?

    init(live: LiveRows<Item>, sizer: RowSizer<Item>, selection: Selection<Item>, unseen: UnseenRows<Item>) {
        self.live = live
        self.sizer = sizer
        self.selection = selection
        self.unseen = unseen
        requests = ScrollRequests(store: live.store)
        endRows = EndRows(kinds: live.store.kinds)
    }

    private var store: ItemStore<Item> { live.store }
    private var engine: Engine { store.engine }
    private var router: EditRouter<Item> {
        EditRouter(live: live, paging: paging, selection: selection, unseen: unseen)
    }

    var hasPendingUpdates: Bool { hasChanges || sections?.hasPlan == true }
    /// Whether the next transaction changes what the user may see, as opposed to only preparing placeholders.
    var hasChanges: Bool { !pending.isEmpty || store.dependencies.hasChanges }

    /// The app's items after all its calls so far, including the calls that are still queued.
    var items: [Item] {
        let edits = preview?.edits ?? (running + pending.updates).compactMap(\.change.edit)
        guard preview != nil || !edits.isEmpty else { return live.allItems }
        let copy = preview?.router ?? router.detachedCopy()
        preview = (copy, [])
        for edit in edits { copy.route(edit) }
        return copy.live.allItems
    }

    /// Whether a `reloadPages` or `loadPages` call is queued, or its replacing page is still loading.
    var isReloading: Bool {
        paging?.pager.isReplacingRows == true || pending.updates.contains { $0.change.beginsReload }
    }

    /// Updates the item order after the user has dragged a row, which the engine has moved already.
    func adoptMove(of slot: Slot) {
        preview = nil
        store.adoptMove(of: slot)
    }

    func enqueue(_ update: PendingUpdate<Item>) {
        if let edit = update.change.edit { preview?.edits.append(edit) }
        pending.append(update) { selection.ids.filter { store.slot(of: $0) == nil } }
    }

    /// Runs all pending updates in the open transaction. Scrolls are animated only if the host `allowsMotion`.
    func runPendingUpdates(allowsMotion: Bool) {
        requests.hasNewPage = false
        sections?.rearrange()
        if !pending.isEmpty { runQueuedCalls(allowsMotion: allowsMotion) }
        reconfigureReadersOfChangedFacts()
        paging?.finishChanges()
        if endRows.isInUse { endRows.update(in: store, pager: paging?.pager) }
        syncFollowing()
        if !requests.isIdle { requests.editsDidEnd() }
    }

    private func runQueuedCalls(allowsMotion: Bool) {
        running = pending.take()[...]
        var renamed: [(old: Item, new: Item)] = []
        while let update = running.first {
            if case .edit(.replace(let id, let new)) = update.change, let old = live.item(id) {
                renamed.append((old, new))
            }
            let isAnimated = update.isAnimated && allowsMotion
            if update.staysAtEdge { engine.stayAtEdge() }
            run(update.change, isAnimated: isAnimated)
            running.removeFirst()
            if let destination = update.destination { showSentRows(of: update.change, for: destination) }
            if !update.skippedSelection.isEmpty {
                selection.dropUnlisted(update.skippedSelection.filter { !store.contains($0) })
            }
            if let slot = update.keep.flatMap(store.knownSlot) { engine.keep(slot) }
            if let destination = update.destination { go(to: .destination(destination), isAnimated: isAnimated) }
            syncFollowing()
        }
        running = []
        // `replace` moved each row's `RowState` when it was called. Move the state again, since the user may have typed
        // in the row while the call was queued.
        for (old, new) in renamed where live.item(old.id) == nil {
            store.dependencies.moveRowState(to: store.kinds.keys(of: new)) { _ in store.kinds.keys(of: old) }
        }
    }

    private func run(_ change: Change<Item>, isAnimated: Bool) {
        switch change {
        case .edit(let edit):
            router.route(sections == nil ? edit : sectionsWillRun(edit))
            if case .replace(let id, let item) = edit, !requests.isIdle { requests.rename(id, to: item.id) }
            if edit.givesItems { (endRows.hasItems, requests.hasSource) = (true, true) }
        case .reconfigure(let ids): store.reconfigure(ids?.compactMap(store.knownSlot) ?? store.order.bodySlots())
        case .remeasure(let id): store.knownSlot(of: id).map(sizer.takeHeightFromView)
        case .filter(let shows): setFilter(shows)
        case .markAllSeen: unseen.markAllSeen()
        case .regroup: store.regroupAfterDrags()

        case .scroll: break
        case .request(let request, let section): go(to: request, inSection: section, isAnimated: isAnimated)
        case .restore(let position):
            unseen.restore(from: position)
            restore(position)
        case .keepSection(let id): keepHeader(ofSection: id)
        case .follow(let isOn): wantsToFollow = isOn

        case .columns(let columns, let section):
            engine.setColumns(
                columns, forSection: section, headers: section.flatMap { store.headersBySection[$0] } ?? [])
        case .repack: engine.repack()
        case .measureAllRows: engine.measureAllRows()
        case .commitHeightsMeasuredAhead: engine.commitHeightsMeasuredAhead()

        case .removeRoom: requests.removeRoom()
        case .endRow(let content, let end):
            endRows.set(content, at: end)
            // A header that comes or goes at the edge is like a bar, and must not leave a resting list just off its edge.
            let role: Role = end == .top ? .header : .footer
            if end == engine.edge, (content == nil) != (store.order.slot(withRole: role) == nil),
                paging?.pager.hasMore(at: end) != true
            {
                engine.stayAtEdge()
            }
        case .keepShortContentAtTop(let isOn): engine.setKeepsShortContentAtTop(isOn)
        case .margins(let top, let bottom):
            engine.setMargin(.topMargin, height: top)
            engine.setMargin(.bottomMargin, height: bottom)

        case .startPaging(let new, let cursor):
            if let old = sections.take() {
                old.stop()
                router.route(.snapshot([]))
            }
            requests.hasSource = true
            paging = new
            new.start(continuingAt: cursor)
        case .stopPaging(let keepsItems):
            paging = nil
            if keepsItems { live.showAllHeldRows() } else { live.forget(live.state.held.items.keys) }
        case .reloadPages: paging?.send(.reload)
        case .landAtEdgeAfterReload: paging?.landAtEdgeAfterReload()
        case .paging(let message): paging?.receive(message)

        case .startLoadingSections(let new):
            paging.take()?.stop()
            (endRows.hasItems, requests.hasSource) = (true, true)
            new.start(after: sections, isRefresh: running.first?.staysAtEdge == true)
            sections = new
        case .sections(let message): sections?.receive(message)
        }
    }

    /// Tells the loader of sections of an edit, and returns the edit to make. One that gives other sections ends the loading.
    private func sectionsWillRun(_ edit: ItemEdit<Item>) -> ItemEdit<Item> {
        switch edit {
        case .sections, .group: sections.take()?.stop()
        default: sections?.tasks.note(edit)
        }
        return sections?.placingInSections(edit) ?? edit
    }

    private func setFilter(_ shows: ((Item) -> Bool)?) {
        let position = requests.positionBeforeFilter
        let wasFiltered = store.isFiltered
        if shows != nil, !wasFiltered { requests.filterWillBeSet() }
        store.setFilter(shows)
        unseen.filterDidChange()
        engine.filterDidChange()
        paging?.filterDidChange()
        if shows == nil, wasFiltered, let position { restore(position) }
    }

    private func go(to request: ScrollRequest<Item.ID>, inSection section: AnyHashable? = nil, isAnimated: Bool = false)
    {
        guard sections?.load(for: request, inSection: section) != true else { return }
        if paging?.loadPage(for: request) != true { requests.go(to: request, isAnimated: isAnimated) }
    }

    private func restore(_ position: ListPosition<Item.ID>) {
        go(to: position.isEdge ? .destination(.end(engine.edge)) : .saved(position))
    }

    private func keepHeader(ofSection id: AnyHashable) {
        guard store.knownHeader(ofSection: id) != nil else { return }
        engine.screenBeforeEdits.uncoveredSlots.first { store.headersBySection[id]?.contains($0) == true }.map(
            engine.keep)
    }

    /// Shows rows that paging has held back, if one call both adds them and scrolls to them. A message that the user
    /// sends while offline is an example.
    private func showSentRows(of change: Change<Item>, for destination: Destination<Item.ID>) {
        switch change.edit {
        case .receive(let items), .insert(let items, _):
            guard live.state.isPaged else { return }
            for id in live.towardsEdge(items.map(\.id)) where live.isHeld(id) {
                let isWanted = if case .row(id, _) = destination { true } else { destination == .end(engine.edge) }
                if isWanted { live.unhide(id, isNewest: false) }
            }
        default: break
        }
    }

    private func reconfigureReadersOfChangedFacts() {
        let readers = store.dependencies.takeChangedReaders().filter(store.order.contains)
        guard !readers.isEmpty else { return }
        if engine.screenBeforeEdits.slots.contains(where: readers.contains) {
            store.reconfigure(readers)
        } else {
            engine.rememberingEarlierSize { store.reconfigure(readers) }
        }
        engine.heights.postpone(readers)
    }

    /// Tells the engine whether to scroll to follow new rows. Even if the app wants that, it stays off while pages
    /// remain to be added at the edge, or the list would scroll through each of them as it came.
    private func syncFollowing() {
        engine.setFollows(wantsToFollow && paging?.pager.hasPageToComeAtEdge != true)
    }
}
