extension ListController {
    /// The items that the list shows, from the top down, without repeats.
    ///
    /// Build no change from it: a table has your latest calls only after its next layout, and so does any list that
    /// is asked from one of its callbacks or is out of its window.
    ///
    /// - Complexity: O(n).
    public final var items: [Item] {
        flush()
        return engine.bodySlots().compactMap(store.item)
    }

    /// Shows these items. IDs say which row is which, and equality says whether a row must be configured again.
    ///
    /// - Parameters:
    ///   - items: All the items, from the top down.
    ///   - keep: A visible row whose top must stay still, in place of the row that the list would choose.
    ///   - destination: Where to go as part of this change.
    /// - Complexity: O(n), plus O(log n) for each row that differs.
    @inlinable
    public final func apply(
        _ items: [Item], keeping keep: Item.ID? = nil, scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        enqueue(
            PendingUpdate(overwriting: .allRows, keep: keep, destination: destination) { [store] in store.apply(items) }
        )
    }

    /// Adds items above the row `id`, or at the bottom. An item that is present already is updated where it is.
    ///
    /// - Complexity: O(log n) a row.
    @inlinable
    public final func insert(
        _ items: [Item], before id: Item.ID? = nil, keeping keep: Item.ID? = nil,
        scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        enqueue(
            PendingUpdate(keep: keep, destination: destination) { [unowned self] in
                store.insert(admit(items, before: id), before: id)
            })
    }

    /// Gives rows new content. A row whose item is equal to the one it has is left alone.
    ///
    /// - Complexity: O(log n) a row.
    @inlinable
    public final func update(
        _ items: [Item], keeping keep: Item.ID? = nil, scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        let extent: PendingUpdate<Item.ID>.Extent? = items.count == 1 ? .row(items[0].id) : nil
        enqueue(
            PendingUpdate(overwriting: extent, keep: keep, destination: destination) { [unowned self] in
                updateHeldBack(items)
                store.update(items)
            })
    }

    /// Takes rows out.
    ///
    /// - Complexity: O(log n) a row.
    public final func remove(
        _ ids: [Item.ID], keeping keep: Item.ID? = nil, scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        enqueue(
            PendingUpdate(keep: keep, destination: destination) { [unowned self] in
                pager?.forgetHeldBack(ids)
                watch.unseen.subtract(ids)
                selected.ids.subtract(ids.filter { slot(of: $0) == nil })
                store.remove(ids)
            })
    }

    /// Puts a row above the row `other`, or at the bottom.
    ///
    /// - Complexity: O(log n).
    public final func move(
        _ id: Item.ID, before other: Item.ID?, keeping keep: Item.ID? = nil,
        scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        enqueue(PendingUpdate(keep: keep, destination: destination) { [store] in store.move(id, before: other) })
    }

    /// Measures and configures some rows again, or with nil all of them.
    ///
    /// Use it for what equality cannot see: a class that was mutated, or state that is kept outside the item.
    public final func reconfigure(
        _ ids: [Item.ID]? = nil, keeping keep: Item.ID? = nil, scrollingTo destination: Destination<Item.ID>? = nil
    ) {
        enqueue(
            PendingUpdate(keep: keep, destination: destination) { [store] in
                store.reconfigure(ids?.compactMap(store.knownSlot) ?? store.engine.bodySlots())
            })
    }

    /// Says that a row's view has changed size by itself, as a text field does when it grows.
    ///
    /// The view is not configured again, and gives the row's height for as long as it shows that row.
    public final func remeasure(_ id: Item.ID, keeping keep: Item.ID? = nil) {
        enqueue(
            PendingUpdate(keep: keep) { [store, views] in
                if let slot = store.knownSlot(of: id) { views.takeHeightFromView(of: slot) }
            })
    }

    /// Replaces every estimate with a real height, which makes the scroll indicator exact. The screen does not change.
    ///
    /// - Complexity: O(n) measurements on the main thread, so keep it for short lists and tests.
    public final func measureAllRows() {
        enqueue(PendingUpdate { [engine] in engine.change.wantsAllMeasured = true })
    }

    /// Goes to an end of the list or to a row, and lands exactly, however far away it is.
    ///
    /// The reader's touch ends an animated scroll where it is.
    public final func scroll(to destination: Destination<Item.ID>, animated: Bool = false) {
        var update = PendingUpdate(destination: destination) {}
        update.glides = animated
        enqueue(update)
    }

    /// Scrolls just far enough to show a row whole, or not at all.
    package func reveal(_ id: Item.ID) {
        enqueue(
            PendingUpdate { [store, engine] in
                guard let slot = store.slot(of: id), let viewport = engine.viewport else { return }
                let frame = engine.frame(of: slot)
                let isAbove = frame.y < viewport.topInset + engine.cover(above: slot)
                guard isAbove || frame.y + frame.height > viewport.topInset + viewport.reading else { return }
                engine.send(
                    to: .row(slot, at: isAbove || engine.trueHeight(of: slot) > viewport.reading ? .top : .bottom))
            })
    }

    /// Goes to a row, which stays there through changes and rotation until the reader scrolls.
    public final func scroll(to id: Item.ID, at alignment: RowAlignment = .top, animated: Bool = false) {
        scroll(to: Destination.row(id, at: alignment), animated: animated)
    }
}
