#if os(iOS) || STEADYLIST_STAND_IN
import SteadyUIKit

/// Carries values both ways between a list and the bindings of its view.
@MainActor
final class Reporter<Item: Identifiable & Equatable> {
    private let selection: Mirrored<Set<Item.ID>> = Mirrored()
    private let position: Mirrored<ListPosition<Item.ID>?> = Mirrored()
    private let target: Mirrored<Destination<Item.ID>?> = Mirrored()
    private let unseenCount: Mirrored<Int> = Mirrored()
    private let isAtEdge: Mirrored<Bool> = Mirrored()
    /// A target that was set before there were any items.
    private var earlyTarget: Destination<Item.ID>?
    private var isMarkingSeen: Bool = false
    private var visibleIDs: [Item.ID] = []

    func carryOutWishes<Ambient>(of spec: ScrollSpec<Item, Ambient>, on list: CollectionList<Item>) {
        let selects = spec.selection != nil || spec.onSelect != nil
        let mode: SelectionMode = selects ? (spec.selectsSeveral ? .multiple : .single) : .none
        if list.selectionMode != mode { list.selectionMode = mode }
        if let ids = selection.take(spec.selection) { list.selection = ids }
        if case let saved?? = position.take(spec.position) { list.restore(saved) }
        if let wish = target.take(spec.target) { earlyTarget = wish }
        if spec.paging != nil || !spec.content.isEmpty, let destination = earlyTarget.take() {
            list.scroll(to: destination, animated: spec.animatesScroll)
        }
        if unseenCount.take(spec.unseenCount) == 0, list.unseenCount > 0 {
            isMarkingSeen = true
            list.markAllSeen()
        }
        _ = isAtEdge.take(spec.isAtEdge)
    }

    /// Call it outside any update of a view.
    func report<Ambient>(on list: CollectionList<Item>, isAtRest: Bool, to spec: ScrollSpec<Item, Ambient>) {
        if earlyTarget == nil { target.publish(nil) }
        reportSelection(on: list, selectsSeveral: spec.selectsSeveral)
        // Until the list has taken the app's 0, its own count would undo that.
        if list.unseenCount == 0 || !list.link.isBehind { isMarkingSeen = false }
        if !isMarkingSeen { unseenCount.publish(list.unseenCount) }
        isAtEdge.publish(list.isAtEdge)
        // Writing state for each step of a scroll breaks the bounce.
        if isAtRest, spec.position != nil { position.publish(list.position) }
        if let tell = spec.onVisibleChange, list.visibleIDs != visibleIDs {
            visibleIDs = list.visibleIDs
            tell(visibleIDs)
        }
    }

    /// The binding has the last word. It keeps the rows that have left the list, since a search may bring them back.
    private func reportSelection(on list: CollectionList<Item>, selectsSeveral: Bool) {
        var ids: Set<Item.ID> = []
        if let known = selection.known {
            let unlisted = known.filter { list.indexPath(for: $0) == nil }
            ids = list.selection.subtracting(unlisted)
            if selectsSeveral || ids.isEmpty { ids.formUnion(unlisted) }
            selection.publish(ids)
            ids = selection.refusal() ?? ids
        }
        if ids != list.selection { list.selection = ids }
    }
}
#endif
