/// Gets a row's height from the source that its kind uses: the app's function, a prototype, or the row's own view.
@MainActor
package final class RowSizer<Item: Identifiable & Equatable>: HeightSource {
    private let store: ItemStore<Item>
    private let views: ViewBinder<Item>
    private let kinds: [RowKind]
    private var prototypes: [Int: AnyObject] = [:]

    init(store: ItemStore<Item>, views: ViewBinder<Item>) {
        self.store = store
        self.views = views
        kinds = store.kinds.all
    }

    private var engine: Engine { store.engine }

    /// Whether all the app's kinds of row are measured on prototypes. Built-in status rows do not count, nor does the
    /// last kind, which is for rows that have no view.
    var measuresAllOnPrototypes: Bool { kinds.dropLast().allSatisfy { $0.isSizedByView || $0.isBuiltIn } }

    package func isMeasuredOnPrototype(_ slot: Slot) -> Bool {
        kinds[store.order.kind(of: slot)].isSizedByView && !engine.heights.isSetByLayout(slot)
    }

    /// Whether the layout gives the row its height, as in justified lines, so that its view has no say.
    package func isSetByLayout(_ slot: Slot) -> Bool {
        engine.heights.isSetByLayout(slot)
    }

    /// Whether the row's height comes from a `RowLayout`, a value that describes the row's parts. The same value
    /// positions those parts in the row's view.
    package func isDescribed(_ slot: Slot) -> Bool {
        kinds[store.order.kind(of: slot)].isDescribed
    }

    /// Whether the row has a view, and is meant to be as tall as that view asks.
    package func isSizedByView(_ slot: Slot) -> Bool {
        views.bindings[slot].map { $0.sizesItself || kinds[$0.kind].isSizedByView } == true
            && !engine.heights.isSetByLayout(slot)
    }

    /// Whether the row's height now comes from its own view, in place of the way that its kind is measured.
    package func sizesItself(_ slot: Slot) -> Bool {
        views.bindings[slot]?.sizesItself == true
    }

    /// The hidden view on which rows of `kind` are measured. The view is made on first use.
    package func prototype(ofKind kind: Int) -> AnyObject? {
        if prototypes[kind] == nil { prototypes[kind] = views.measurer?.makePrototype(ofKind: kind) }
        return prototypes[kind]
    }

    package func removePrototypes() {
        prototypes = [:]
    }

    /// Measures a row on its kind's prototype, and returns the prototype still configured for that row.
    package func measuredPrototype(for slot: Slot) -> AnyObject? {
        measureOnPrototype(slot, with: views.metrics(for: slot))?.view
    }

    /// Makes a row take its view's height, if that differs from the measured height. Returns whether it differed.
    package func adoptHeightOfView(of slot: Slot) -> Bool {
        guard differingHeightOfView(of: slot) != nil else { return false }
        views.markSizingItself(slot)
        engine.heights.correct(slot)
        return true
    }

    /// Has all rows of `kind` measured again. Call it when their real views turn out to have another width than the one
    /// that they were measured at.
    package func measureAgain(kind: Int) {
        engine.heights.correct(kind: kind)
        guard kinds[kind].isDescribed else { return }
        for (slot, binding) in views.bindings where binding.kind == kind { views.markStale(slot) }
    }

    /// Has a row that is as tall as its view asks checked against that view, as `RowContext.remeasure` does. A row
    /// that still has an estimate, or whose view has yet to get new content, will be measured anyway.
    package func noteResize(of slot: Slot) {
        guard isSizedByView(slot), views.isCurrent(slot),
            engine.heights.known(of: slot) == engine.committed.ownHeight(of: slot)
        else { return }
        store.dependencies.noteResize(of: slot)
    }

    func takeHeightFromView(of slot: Slot) {
        views.markSizingItself(slot)
        engine.remeasure(slot)
    }

    /// Checks the heights of the rows whose views have reported a possible change of size. Call this while the views
    /// still show the committed content.
    func takeReportedSizes(typedIn: @autoclosure () -> Slot?) {
        for (slot, mayBeElsewhere) in store.dependencies.takeRecordedReaders() where store.order.contains(slot) {
            // The view in which the user is typing has the value for certain, and configuring it would move its cursor.
            if mayBeElsewhere, slot != typedIn() {
                store.reconfigure([slot])
            } else {
                checkHeightAfterStateChange(in: slot)
            }
        }
        for slot in store.dependencies.takeResized() where differingHeightOfView(of: slot) != nil {
            takeHeightFromView(of: slot)
        }
        // The width or text size is about to change. A row whose view has resized itself, as by expanding, may have a
        // height cached for the new size from before it did so. That height is dropped.
        guard let next = engine.nextViewport, next.metrics != engine.committed.viewport?.metrics else { return }
        for (slot, binding) in views.bindings where binding.sizesItself { engine.heights.forget(slot) }
    }

    /// Has a row measured again if a `RowState` change, which its view already shows, has altered its height. If the
    /// app sizes the row with a height function or a `RowLayout`, that decides, whatever height the view asks for.
    private func checkHeightAfterStateChange(in slot: Slot) {
        guard views.view(of: slot) != nil, !engine.heights.isSetByLayout(slot), let viewport = engine.committed.viewport
        else {
            return store.reconfigure([slot])
        }
        engine.heights.forgetForOtherMetrics(slot)
        let (kind, metrics) = (kinds[store.order.kind(of: slot)], views.metrics(for: slot))
        if isSizedByView(slot), !kind.isDescribed {
            if differingHeightOfView(of: slot) != nil { takeHeightFromView(of: slot) }
            return
        }
        // The row's own view is not measured. It has not been configured since the change, so it still has the
        // `RowLayout` that the app built from the old state.
        let height =
            kind.isSizedByView
            ? measureOnPrototype(slot, with: metrics)?.height : measure(slot, with: metrics, isForScreen: false)
        if height.map({ viewport.pixels(forHeight: validate($0, of: slot)) }) != engine.committed.ownHeight(of: slot) {
            store.reconfigure([slot])
        }
    }

    func measure(_ slot: Slot, with metrics: Metrics, isForScreen: Bool) -> Double {
        measure(slot, with: metrics, isForScreen: isForScreen, binding: views.bindings[slot])
    }

    /// Measures a row. Its own view is asked only if `binding` is given.
    private func measure(_ slot: Slot, with metrics: Metrics, isForScreen: Bool, binding: Binding?) -> Double {
        guard let item = store.content(of: slot) else { return 0 }
        let kind = store.order.kind(of: slot)
        var height = kinds[kind].estimate
        if let binding, binding.sizesItself || kinds[kind].prefersOwnView, binding.kind == kind,
            let measurer = views.measurer
        {
            views.refresh(slot, resumingDisplay: !measurer.lendsViews)
            height = measurer.height(of: binding.view, kind: kind, metrics: metrics)
        } else if let computed = withoutView(
            kind, { kinds[kind].height?(item, views.context(slot, metrics, isMeasuring: true)) })
        {
            height = computed
        } else if isForScreen, let measurer = views.measurer, let view = measurer.ownView(of: slot) {
            height = measurer.height(of: view, kind: kind, metrics: metrics)
        } else if let measured = measureOnPrototype(slot, with: metrics) {
            height = measured.height
        }
        // An empty box with a border asks for a few points, and is blank all the same.
        let isBlank = height >= 0 && height <= 8 && store.order.isPlaceholder(slot)
        return validate(isBlank ? heightOfBlankPlaceholder(metrics) : height, of: slot)
    }

    /// The ratio that the row's kind states, or else that of its picture, or else the one that it has as a small tile.
    func aspectRatio(of slot: Slot, with metrics: Metrics) -> Double {
        var ratio = store.content(of: slot).flatMap { kinds[store.order.kind(of: slot)].aspectRatio?($0) }
        if ratio == nil {
            var metrics = metrics
            metrics.width = 240
            store.dependencies.pictureAspectRatio = nil
            // The row's own view is passed over, because a picture tells of its shape only while a prototype is configured.
            let height = measure(slot, with: metrics, isForScreen: false, binding: nil)
            let isBlank = store.order.isPlaceholder(slot) && height == heightOfBlankPlaceholder(metrics)
            ratio = store.dependencies.pictureAspectRatio ?? (isBlank ? 4 / 3 : metrics.width / height)
        }
        let used = RowKind.usableAspectRatio(ratio ?? 1)
        if let ratio, used != ratio {
            let (id, detail) = (store.item(in: slot)?.id, "It was \(ratio); \(used) is used.")
            store.diagnostics.append(Diagnostic(.impossibleAspectRatio, id: id, name: "A placeholder", detail: detail))
        }
        return used
    }

    func follow(_ y: Double, in slot: Slot, from old: Metrics, to new: Metrics) -> Double? {
        let kind = kinds[store.order.kind(of: slot)]
        guard let follow = kind.follow, !kind.isSizedByView, !sizesItself(slot), let item = store.content(of: slot)
        else { return nil }
        // A view gets its new content only after the transaction, so its binding still has what the user saw.
        return follow(
            y, (views.bindings[slot]?.item ?? item, views.context(slot, old, isMeasuring: true)),
            (item, views.context(slot, new, isMeasuring: true)))
    }

    /// The height of a placeholder that asks for none, as a plain coloured box does. It is square if it is a tile.
    private func heightOfBlankPlaceholder(_ metrics: Metrics) -> Double {
        metrics.width < engine.committed.viewport?.metrics.width ?? 0
            ? metrics.width : max(store.kinds.firstForItems.estimate, 20)
    }

    func workAhead(for slot: Slot) -> AheadMeasurer.Work? {
        guard let item = store.content(of: slot) else { return nil }
        let metrics = views.metrics(for: slot)
        let kind = store.order.kind(of: slot)
        let work = withoutView(kind) {
            sizesItself(slot) || store.order.isPlaceholder(slot)
                ? nil : kinds[kind].detachedHeight?(item, views.context(slot, metrics, isMeasuring: true))
        }
        return work.map { .elsewhere($0) } ?? .done(height: measure(slot, with: metrics, isForScreen: false))
    }

    /// Returns the result of `ask`, which measures without a view, or nil if rows of `kind` need a view to be measured.
    /// That is checked again afterwards, because `ask` builds the row's `RowLayout`, which may turn out to have a part
    /// that only a view can size.
    private func withoutView<Result>(_ kind: Int, _ ask: () -> Result?) -> Result? {
        guard !kinds[kind].isSizedByView, let result = ask(), !kinds[kind].isSizedByView else { return nil }
        return result
    }

    /// Reports each displayed view that wants another height than its row has, once for each time it is configured.
    func reportDrift() {
        guard let viewport = engine.committed.viewport else { return }
        for (slot, binding) in views.bindings
        where binding.isDisplayed && !binding.isCheckedForDrift && !binding.isStale {
            views.markCheckedForDrift(slot)
            guard !kinds[binding.kind].isBuiltIn, let wanted = differingHeightOfView(of: slot) else { continue }
            let given = Double(engine.committed.ownHeight(of: slot)) / viewport.pixelsPerPoint
            let detail = "It was given \(given), and its view wants \(wanted)."
            store.diagnostics.append(Diagnostic(.drift, id: store.item(in: slot)?.id, detail: detail))
        }
    }

    func validate(_ height: Double, of slot: Slot) -> Double {
        guard !(0...Viewport.tallestRow).contains(height) else { return height }
        let used =
            height.isFinite
            ? min(max(height, 0), Viewport.tallestRow) : engine.heights.estimate(ofKind: store.order.kind(of: slot))
        store.diagnostics.append(
            Diagnostic(.impossibleHeight, id: store.item(in: slot)?.id, detail: "It was \(height); \(used) is used."))
        return used
    }

    /// The height in points that a row's own view asks for, or nil unless that is a pixel or more off the row's height.
    private func differingHeightOfView(of slot: Slot) -> Double? {
        guard store.order.contains(slot), !engine.heights.isSetByLayout(slot), views.isCurrent(slot),
            let binding = views.bindings[slot],
            let viewport = engine.committed.viewport, let measurer = views.measurer
        else { return nil }
        var wanted = measurer.height(of: binding.view, kind: binding.kind, metrics: binding.metrics)
        if wanted == 0, store.order.isPlaceholder(slot) { wanted = heightOfBlankPlaceholder(binding.metrics) }
        return abs(wanted * viewport.pixelsPerPoint - Double(engine.committed.ownHeight(of: slot))) < 0.999
            ? nil : wanted
    }

    private func measureOnPrototype(_ slot: Slot, with metrics: Metrics) -> (view: AnyObject, height: Double)? {
        let kind = store.order.kind(of: slot)
        guard let item = store.content(of: slot), let measurer = views.measurer,
            let view = prototype(ofKind: kind).flatMap({ measurer.prepare($0, kind: kind, metrics: metrics) })
        else { return nil }
        kinds[kind].configure(view, item, views.context(slot, metrics, isMeasuring: true))
        return (view, measurer.height(of: view, kind: kind, metrics: metrics))
    }
}
