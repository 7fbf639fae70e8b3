#if os(iOS) || STEADYLIST_STAND_IN
import SteadyUIKit
import UIKit

/// Runs a `CollectionList` for a view that is described afresh in each update. It has no SwiftUI in it, so it can be tested.
@MainActor
final class ScrollModel<Item: Identifiable & Equatable, Ambient> {
    typealias Spec = ScrollSpec<Item, Ambient>

    let view: UICollectionView = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewLayout())
    private(set) var list: CollectionList<Item>!

    /// The latest update.
    private var spec: Spec?
    /// The one whose items the list has taken. It lags while a change is held back, so new closures never meet old items.
    private var shown: (spec: Spec, ambient: Ambient)?
    private var prefetcher: (([Item]) -> Void)?
    private let reporter: Reporter<Item> = Reporter()

    init(edge: ListEdge) {
        (view.backgroundColor, view.keyboardDismissMode) = (.clear, .interactive)
        let rows: [CollectionRow<Item>] = [
            row { $0.row }.when { [weak self] in self?.shown?.spec.spansColumns?($0) == true }.spansColumns(),
            row { $0.row },
            .header(optionalRow { $0.header }), .footer(optionalRow { $0.footer }), .status(optionalRow { $0.status }),
        ]
        list = CollectionList(view, edge: edge, rows: rows)
        list.onSelect = { [weak self] in self?.spec?.onSelect?($0) }
        list.serveDeclarativeView { [weak self] isAtRest in
            guard let self, let spec else { return }
            reporter.report(on: list, isAtRest: isAtRest, to: spec)
        }
    }

    /// Takes an update. It calls none of the app's closures, and writes no binding, until it has returned.
    func update(_ new: Spec, in ambient: Ambient) {
        let old = spec
        spec = new
        list.link.refreshViews { [weak self] in self?.shown = (new, ambient) }
        updateSettings(from: old, to: new)
        updateContent(from: old, to: new)
        if let paging = new.paging, paging.id != old?.paging?.id {
            paging.start(list) { [weak self] in self?.spec?.paging }
            // The items that are still there came from the old source.
            if old?.paging != nil { list.reloadPages() }
        }
        reporter.carryOutWishes(of: new, on: list)
        updateRefreshControl(isWanted: new.refresh != nil)
    }

    /// Each call counts as a change to the list, so only those that differ are made.
    private func updateSettings(from old: Spec?, to new: Spec) {
        if list.follows != new.follows { list.follows = new.follows }
        if list.columns != new.columns { list.columns = new.columns }
        if list.sticksHeaders != new.sticksHeaders { list.sticksHeaders = new.sticksHeaders }
        if list.animatesChanges != new.animatesChanges { list.animatesChanges = new.animatesChanges }
        for id in Set(new.sectionColumns.keys).union((old?.sectionColumns ?? [:]).keys)
        where new.sectionColumns[id] != old?.sectionColumns[id] {
            list.setColumns(new.sectionColumns[id], forSection: id)
        }
        prefetcher = new.makePrefetcher.map { prefetcher ?? $0() }
        let listeners = [prefetcher, new.onApproach].compactMap { $0 }
        list.onApproach = listeners.isEmpty ? nil : { items in for listener in listeners { listener(items) } }
    }

    private func updateContent(from old: Spec?, to new: Spec) {
        let (isGrouped, wasGrouped) = (new.group != nil, old?.group != nil)
        guard new.content != old?.content || isGrouped != wasGrouped else { return }
        switch new.content {
        case .sections(let sections):
            list.apply(sections: sections.map { ($0.value, $0.items) })
        case .items(let items):
            // Only stated sections end grouping, and a plain snapshot then ends those.
            if wasGrouped, !isGrouped { list.apply(sections: [(AnySection(NoSection()), items)]) }
            list.apply(items)
            guard let first = new.group, !wasGrouped || old?.content.isSectioned == true else { return }
            list.group { [weak self] in (self?.shown?.spec.group ?? first)($0) }
        }
    }

    private func updateRefreshControl(isWanted: Bool) {
        guard isWanted != (view.refreshControl != nil) else { return }
        view.refreshControl = isWanted ? UIRefreshControl(frame: .zero) : nil
        let action = UIAction { [weak self, weak control = view.refreshControl] _ in
            Task { [refresh = self?.spec?.refresh] in
                await refresh?()
                control?.endRefreshing()
            }
        }
        view.refreshControl?.addAction(action, for: .valueChanged)
    }

    private func row<Value>(_ drawing: @escaping @MainActor (Spec) -> Spec.Drawing<Value>?) -> CollectionRow<Value> {
        .cell(HostingCell.self) { [weak self] cell, value, context in
            guard let (spec, ambient) = self?.shown else { return }
            drawing(spec)?(cell, value, context.withoutItem, ambient)
            // What the row's closure captures may have changed since the row was measured.
            context.remeasure()
        }
    }

    private func optionalRow<Value>(_ drawing: @escaping @MainActor (Spec) -> Spec.Drawing<Value>?) -> CollectionRow<
        Value
    > {
        row(drawing).when { [weak self] _ in (self?.shown?.spec).flatMap(drawing) != nil }
    }
}

private struct NoSection: Identifiable, Equatable {
    let id: Int = 0
}

extension ScrollSpec.Content {
    fileprivate var isSectioned: Bool { if case .sections = self { true } else { false } }
}
#endif
