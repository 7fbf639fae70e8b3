// What the loader decides from the screen after each commit.
extension SectionLoader {
    /// Looks at the committed screen. Returns the seconds after which it must look again, even if nothing else happens.
    func review(at time: Double, scrollDelta: Int, jumped: Bool) -> Double? {
        guard let viewport = engine.committed.viewport else { return nil }
        pacer.noteCommit(at: time, scrollDelta: scrollDelta, jumped: jumped)
        if requests.jump == nil { awaited = nil }
        let near = near
        tasks.cancel { !near.contains($0) && $0 != awaited }
        if !errors.isEmpty { errors = errors.filter { near.contains($0.key) } }
        plan = Plan()
        for number in open.union(near) { planEntries(of: number, isNear: near.contains(number), in: viewport) }
        planUnloading(in: viewport)

        let due = ((awaited.map { [$0] } ?? []) + near).filter { isDue($0) && !tasks.contains($0) && errors[$0] == nil }
        // The visible sections are asked for first, in case the server answers one at a time.
        let visible = due.isEmpty ? 0..<0 : catalog.numbers(within: 0)
        var isWaiting = false
        for number in due.filter(visible.contains) + due.filter({ !visible.contains($0) }) where !tasks.contains(number)
        {
            let isPassing = catalog.span(of: number).map {
                pacer.isPassing($0, viewportHeight: viewport.height, at: time)
            }
            // Until the plan is carried out, the screen rests on estimates, which may be far too short.
            if number != awaited, hasPlan || engine.committed.isScrolling || isPassing == true {
                isWaiting = true
            } else {
                tasks.start(number, load: catalog[number].load) { [post] in post(.returned($0)) }
            }
        }
        return isWaiting ? pacer.delay(at: time) : nil
    }

    private func planEntries(of number: Int, isNear: Bool, in viewport: Viewport) {
        let id = catalog[number].id
        guard let old = store.vacancies[id] else { return }
        var new = Vacancy(count: old.count)
        if isNear {
            let planner = PlaceholderPlanner(store: store, viewport: viewport, section: id, vacancy: old)
            new.placeholders = planner.placeholders
            if new.placeholders != old.placeholders {
                if engine.committed.visibleSlots.first(where: store.order.isFiller).flatMap(catalog.number(of:))
                    == number
                {
                    plan.landing = Vacancy.id(ofPlaceholder: planner.landing, in: id)
                }
                // A user who scrolls on through a failed section has left its retry button behind, so the list retries.
                new.status = old.status.flatMap { new.placeholders.contains($0.index) ? $0 : nil }
                if old.status != nil, new.status == nil { errors[number] = nil }
            } else if let state = errors[number] ?? old.status.map({ _ in PageStatus.State.loading }) {
                let status = PageStatus(id: .top, state: state) { [post] in post(.retry(section: id)) }
                new.status = Vacancy.Status(index: old.status?.index ?? planner.statusIndex, value: status)
            }
        }
        if new != old { plan.vacancies[number] = new }
    }

    /// Picks the furthest section to unload, if more items are loaded than the window allows. The next review picks another.
    private func planUnloading(in viewport: Viewport) {
        guard let window, store.count > window, !store.isFiltered, engine.committed.scrollTarget == nil else { return }
        let kept = catalog.numbers(within: 4 * viewport.height)
        func distance(_ number: Int) -> (Int, Int) {
            (max(kept.lowerBound - number, number - kept.upperBound + 1), number)
        }
        let far = loaded.filter { !kept.contains($0) }.sorted { distance($0) > distance($1) }
        plan.unloading = far.first(where: mayUnload).map { [$0] } ?? []
    }

    private func mayUnload(_ number: Int) -> Bool {
        guard !catalog[number].isUnlisted, let header = store.header(ofSection: catalog[number].id),
            store.order.slot(beside: header, below: true).map(store.order.isItem) == true
        else { return false }
        guard let isLocal = live.state.isLocal else { return true }
        // The local item that was found last time spares each later frame a walk over the section.
        if let slot = localItems[number].flatMap(store.slot(of:)), store.order.header(of: slot) == header,
            store.item(in: slot).map(isLocal) == true
        {
            return false
        }
        localItems[number] = store.loadedItems(inSection: catalog[number].id).first(where: isLocal)?.id
        return localItems[number] == nil
    }
}
