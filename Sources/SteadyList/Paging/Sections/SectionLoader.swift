/// Loads and unloads the sections from `loadSections` as the screen moves, and keeps placeholders around the screen.
///
/// After each commit `review` looks at the screen. It starts and cancels loads at once, and leaves a plan for the entries,
/// which the next transaction carries out. A host runs that transaction before it draws.
@MainActor @usableFromInline
final class SectionLoader<Item: Identifiable & Equatable> {
    @usableFromInline
    enum Message {
        case returned(SectionTasks<Item>.Call)
        case retry(section: AnyHashable)
    }

    struct Plan {
        var vacancies: [Int: Vacancy] = [:]
        /// The placeholder that goes on screen, if the screen shows nothing but a filler.
        var landing: SupplementaryContent.ID?
        var unloading: [Int] = []

        var isEmpty: Bool { vacancies.isEmpty && unloading.isEmpty }
    }

    private(set) var catalog: SectionCatalog<Item>
    /// The errors that `onPageFailure` has yet to be told of.
    var failures: [any Error] = []
    var tasks: SectionTasks<Item> = SectionTasks()

    let live: LiveRows<Item>
    let requests: ScrollRequests<Item>
    let selection: Selection<Item>
    let window: Int?
    let post: (Message) -> Void
    var pacer: LoadPacer = LoadPacer()
    var plan: Plan = Plan()
    /// The numbers of the sections that have their items, and of those among them whose items came from an earlier loader.
    var loaded: Set<Int> = []
    private var outdated: Set<Int> = []
    /// The numbers of the sections that have placeholders or a status row.
    var open: Set<Int> = []
    /// The error of each section whose load has failed, until the user retries or leaves it.
    var errors: [Int: PageStatus.State] = [:]
    /// An item for which the app's `isLocal` was true, in each far section that has stayed loaded for that reason.
    var localItems: [Int: Item.ID] = [:]
    /// The section that the app's request for a place is waiting for.
    var awaited: Int?
    /// The items that were selected when their sections were unloaded, by section ID. They may be gone when those load again.
    private var unloadedSelection: [AnyHashable: Set<Item.ID>] = [:]
    /// Whether the outdated sections are being loaded again for a refresh, whose new items must show at the edge.
    private var isRefresh: Bool = false

    init(
        _ sections: [SectionCatalog<Item>.Section], window: Int?, live: LiveRows<Item>, requests: ScrollRequests<Item>,
        selection: Selection<Item>, post: @escaping (Message) -> Void
    ) {
        self.selection = selection
        catalog = SectionCatalog(sections, in: live.store)
        self.window = window
        self.live = live
        self.requests = requests
        self.post = post
    }

    var store: ItemStore<Item> { live.store }
    var engine: Engine { store.engine }

    var hasPlan: Bool { !plan.isEmpty }

    /// Shows the sections. Those near the screen keep what `previous` had loaded until their new items come, so nothing moves.
    func start(after previous: SectionLoader?, isRefresh: Bool) {
        self.isRefresh = isRefresh
        unloadedSelection = previous?.unloadedSelection ?? [:]
        let before = Dictionary(store.loadedSnapshot.itemsBySection.map { ($0.header.id.section, $0.items) }) {
            first, _ in first
        }
        let nearIDs = previous.map { old in Set(old.near.map { old.catalog[$0].id }) } ?? []
        if let previous { catalog.keepSections(of: previous.catalog) { hasLocalItem(before[$0] ?? []) } }
        let oldVacancies = store.vacancies
        store.vacancies = [:]
        var sections: [(SupplementaryContent, [Item])] = []
        for (number, section) in catalog.sections.enumerated() {
            var items = previous == nil ? [] : before[section.id] ?? []
            if section.isUnlisted {
                items.removeAll { live.state.isLocal?($0) != true }
                loaded.insert(number)
            } else if oldVacancies[section.id] == nil, nearIDs.contains(section.id) || hasLocalItem(items) {
                loaded.insert(number)
            } else {
                if oldVacancies[section.id] == nil {
                    store.unloadedSlots.formUnion(items.compactMap { store.slot(of: $0.id) })
                    noteUnloading(items, of: section.id)
                    items = []
                }
                let placeholders = oldVacancies[section.id]?.placeholders.clamped(to: 0..<section.count) ?? 0..<0
                store.vacancies[section.id] = Vacancy(
                    count: section.count, placeholders: placeholders.isEmpty ? 0..<0 : placeholders)
                if !placeholders.isEmpty { open.insert(number) }
            }
            sections.append((section.header, items))
        }
        outdated = loaded.filter { !catalog[$0].isUnlisted }
        _ = store.apply(Snapshot(sections), listingAdditions: false)
        store.expectsUnknownIDs = true
        requests.loadsSections = true
        for id in unloadedSelection.keys where !catalog.lists(id) { dropMissingSelection(of: id) }
        if let previous {
            pacer = previous.pacer
            awaited = previous.awaited.flatMap { catalog.numbers[previous.catalog[$0].id] }
                .flatMap { catalog[$0].isUnlisted ? nil : $0 }
        }
        guard awaited == nil else { return }
        let position = requests.unmetPosition
        if requests.jump != nil { requests.giveUpOnLoader() }
        if let position { _ = load(for: .saved(position), inSection: nil) }
    }

    func stop() {
        store.vacancies = [:]
        store.expectsUnknownIDs = false
        requests.loadsSections = false
        requests.loaderDidChange()
    }

    /// Carries out the plan that the last `review` made. Call it before the transaction's other edits.
    func rearrange() {
        guard hasPlan else { return }
        // Only a filler's replacement or a new status row can push visible entries aside. Other placeholders come out of sight.
        let failed = plan.vacancies.filter {
            $0.value.status != nil && store.vacancies[catalog[$0.key].id]?.status == nil
        }
        if leadsScreen(where: { store.order.isFiller($0) || failed[$1] != nil }) { engine.stayAtEdge() }
        engine.rememberingEarlierSize {
            for number in plan.unloading {
                let id = catalog[number].id
                noteUnloading(store.loadedItems(inSection: id), of: id)
                store.unloadSection(id)
                if store.vacancies[id] != nil { loaded.remove(number) }
                outdated.remove(number)
            }
            for (number, vacancy) in plan.vacancies { setVacancy(vacancy, of: number) }
        }
        plan.landing.flatMap { store.supplementarySlots[$0] }.map(engine.setLanding)
        if !plan.vacancies.isEmpty { requests.hasNewPage = true }
        plan = Plan()
    }

    func receive(_ message: Message) {
        switch message {
        case .retry(let id): if let number = catalog.numbers[id] { errors[number] = nil }
        case .returned(let call):
            guard tasks.finish(call), let result = call.result else { return }
            // The answer may have the order from before the app moved an item, so the next review asks again.
            if call.wasReordered, loaded.contains(call.number) { return }
            switch result {
            case .success(let items): show(items, from: call)
            case .failure(let error):
                errors[call.number] = .failed(error)
                failures.append(error)
            }
            if awaited == call.number { meetRequest() }
        }
    }

    /// Gives the items of a plain `apply` their sections. A new item joins that of the item above it.
    func placingInSections(_ edit: ItemEdit<Item>) -> ItemEdit<Item> {
        guard case .snapshot(let items) = edit, !catalog.sections.isEmpty else { return edit }
        let old = store.loadedSnapshot.itemsBySection
        let pairs = old.flatMap { section in
            section.items.map { ($0.id, catalog.numbers[section.header.id.section] ?? 0) }
        }
        let numbers = Dictionary(pairs) { first, _ in first }
        var groups = catalog.sections.map { _ in [Item]() }
        var current = items.lazy.compactMap { numbers[$0.id] }.first ?? 0
        for item in items {
            current = numbers[item.id] ?? current
            groups[current].append(item)
        }
        tasks.note(.remove(Array(Set(numbers.keys).subtracting(items.map(\.id)))))
        return .sections(zip(catalog.sections, groups).map { ($0.header, $1.count) }, items: groups.flatMap(\.self))
    }

    private func show(_ given: [Item], from call: SectionTasks<Item>.Call) {
        let id = catalog[call.number].id
        let items = merge(given, from: call)
        let staysAtEdge =
            loaded.contains(call.number) ? isRefresh : leadsScreen { _, number in number == call.number }
        if staysAtEdge { engine.stayAtEdge() }
        if loaded.contains(call.number) {
            store.setItems(items, ofSection: id)
        } else {
            engine.rememberingEarlierSize { store.setItems(items, ofSection: id) }
        }
        dropMissingSelection(of: id)
        loaded.insert(call.number)
        outdated.remove(call.number)
        open.remove(call.number)
        requests.hasNewPage = true
    }

    /// A section's items by an answer and the app's own edits.
    private func merge(_ answer: [Item], from call: SectionTasks<Item>.Call) -> [Item] {
        var items = (call.edits.isEmpty ? answer : answer.compactMap { call.edits[$0.id] ?? $0 }).filter { item in
            // An item of an outdated or unlisted section may have moved here. One of any other section is a duplicate.
            guard let other = store.slot(of: item.id).flatMap(catalog.number(of:)), other != call.number,
                !isDue(other), !catalog[other].isUnlisted
            else { return true }
            store.report(.duplicateID, item.id)
            return false
        }
        // The answer may lack an item that the app put in the section itself: before it loaded, meanwhile, or as a local one.
        let own = store.loadedItems(inSection: catalog[call.number].id).enumerated().filter {
            !loaded.contains(call.number) || call.edits[$1.id] != nil || live.state.isLocal?($1) == true
        }
        let answered = own.isEmpty ? [] : Set(items.map(\.id))
        for (index, item) in own where !answered.contains(item.id) {
            items.insert(item, at: store.isBelowVacancy(item.id) ? items.count : min(index, items.count))
        }
        return items
    }

    /// Whether the list rests at its edge with no row pinned, and an entry that `changes` is on screen before any loaded
    /// item. The list must then stay at its edge, or a later section that has loaded would push the first items out of sight.
    private func leadsScreen(where changes: (_ slot: Slot, _ number: Int) -> Bool) -> Bool {
        guard engine.screenBeforeEdits.wasAtEdge, !engine.committed.isPinned else { return false }
        for slot in engine.screenBeforeEdits.slots where store.order.contains(slot) {
            guard let number = catalog.number(of: slot) else { continue }
            if loaded.contains(number) {
                if store.order.isItem(slot) { return false }
            } else if changes(slot, number) {
                return true
            }
        }
        return false
    }

    private func noteUnloading(_ items: @autoclosure () -> [Item], of section: AnyHashable) {
        guard !selection.ids.isEmpty, case let selected = selection.ids.intersection(items().map(\.id)),
            !selected.isEmpty
        else { return }
        unloadedSelection[section] = selected
    }

    private func dropMissingSelection(of section: AnyHashable) {
        selection.dropUnlisted(unloadedSelection.removeValue(forKey: section)?.filter { !store.contains($0) } ?? [])
    }

    func setVacancy(_ vacancy: Vacancy, of number: Int) {
        store.setVacancy(vacancy, ofSection: catalog[number].id)
        if vacancy == Vacancy(count: vacancy.count) { open.remove(number) } else { open.insert(number) }
    }

    var near: Range<Int> {
        engine.committed.viewport.map { catalog.numbers(within: PlaceholderPlanner<Item>.margin(in: $0)) } ?? 0..<0
    }

    /// Whether the loader has yet to give a section's items. A section whose count is 0 is asked for too, in case that is wrong.
    func isDue(_ number: Int) -> Bool { !loaded.contains(number) || outdated.contains(number) }

    private func hasLocalItem(_ items: @autoclosure () -> [Item]) -> Bool {
        live.state.isLocal.map { items().contains(where: $0) } ?? false
    }
}
