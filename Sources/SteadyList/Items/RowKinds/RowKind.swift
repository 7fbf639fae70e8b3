/// The part of a `Row` that is the same on every host. Its content is an item, a section's value or a status.
@MainActor @usableFromInline
package struct RowKind {
    @usableFromInline
    package enum Part: Sendable {
        case item, header, footer, status, listHeader, listFooter, empty, placeholder
    }

    package var part: Part = .item
    var shows: (Any) -> Bool = { _ in true }
    var isEqual: (Any, Any) -> Bool = { _, _ in true }
    var configure: (AnyObject, Any, UntypedContext) -> Void = { _, _, _ in }
    var display: (AnyObject, Any) -> Void = { _, _ in }
    var endDisplay: (AnyObject, Any) -> Void = { _, _ in }
    var accepts: ((Any) -> Bool)?
    var countsAsUnseen: ((Any) -> Bool)?
    var anchors: ((Any) -> Bool)?
    /// Computes a row's height without a view. The closure is nil for a kind that is sized by its view.
    var height: ((Any, UntypedContext) -> Double)?
    /// Gives a tile's width over its height, for justified lines.
    var aspectRatio: ((Any) -> Double)?
    var detachedHeight: ((Any, UntypedContext) -> @Sendable () -> Double)?
    /// Whether the height comes from a `RowLayout`, a value that describes the row's parts and can be measured without
    /// a view. That layout is given the full content width of the row's view.
    var isDescribed: Bool = false
    /// For a kind whose rows are described by a `RowLayout`, returns true once any of them has had a part that only a
    /// real view can size. From then on the whole kind is measured with views.
    var asksView: (() -> Bool)?
    /// Given a distance below a row's top in an old context, returns where the same content is in a new one.
    var follow: ((_ y: Double, _ old: (Any, UntypedContext), _ new: (Any, UntypedContext)) -> Double?)?
    /// Extracts the case's value from an item, if this kind shows one case of an enum.
    package var unwrap: ((Any) -> Any?)?
    var estimate: Double = 44
    var spansColumns: Bool = false
    /// Whether the host supplied this kind. Its faults are not reported, since the app cannot fix them.
    var isBuiltIn: Bool = false
    package var hasMisplacedModifier: Bool = false
    /// Whether this kind's views can be made only for the screen, so that there is no prototype to measure with.
    package var lacksPrototype: Bool = false
    /// Whether a row that has a view already is measured on that view, because filling a prototype too would be costly.
    package var prefersOwnView: Bool = false

    var isSizedByView: Bool { height == nil || asksView?() == true }

    static func usableAspectRatio(_ ratio: Double) -> Double {
        ratio > 0 && ratio.isFinite
            ? min(max(ratio, Viewport.aspectRatios.lowerBound), Viewport.aspectRatios.upperBound) : 1
    }

    /// Turns a kind of row for an enum case's payload into a kind for the whole enum. Each closure of the copy first
    /// extracts the payload with `value`, which returns nil for the other cases.
    func unwrapping(_ value: @escaping (Any) -> Any?) -> RowKind {
        var kind = self
        kind.unwrap = { value($0).flatMap(unwrap ?? { $0 }) }
        kind.accepts = { value($0).map(accepts ?? { _ in true }) ?? false }
        kind.anchors = anchors.map { ask in { value($0).map(ask) ?? true } }
        kind.countsAsUnseen = countsAsUnseen.map { ask in { value($0).map(ask) ?? true } }
        kind.display = { view, content in value(content).map { display(view, $0) } }
        kind.endDisplay = { view, content in value(content).map { endDisplay(view, $0) } }
        kind.configure = { view, content, context in
            var context = context
            context.previous = context.previous.flatMap(value)
            value(content).map { configure(view, $0, context) }
        }
        kind.height = height.map { ask in { content, context in value(content).map { ask($0, context) } ?? 0 } }
        kind.aspectRatio = aspectRatio.map { ask in { value($0).map(ask) ?? 1 } }
        kind.follow = follow.map { ask in
            { y, old, new in
                guard let before = value(old.0), let after = value(new.0) else { return nil }
                return ask(y, (before, old.1), (after, new.1))
            }
        }
        if let ask = detachedHeight {
            kind.detachedHeight = { content, context in
                guard let inner = value(content) else { return { 0 } }
                return ask(inner, context)
            }
        }
        return kind
    }
}

/// A list's kinds of row, followed by a blank kind, with no height and no view, for content that no other kind shows.
@MainActor @usableFromInline
struct RowKinds {
    let all: [RowKind]
    private let itemKinds: [Int]

    init(_ kinds: [RowKind]) {
        all = kinds + [RowKind(height: { _, _ in 0 }, estimate: 0)]
        itemKinds = kinds.indices.filter { kinds[$0].part == .item }
    }

    /// The index of the kind that has no height and no view.
    var blank: Int { all.count - 1 }
    /// The first kind that shows items.
    var firstForItems: RowKind { all[itemKinds.first ?? blank] }
    var hasEmptyView: Bool { all.contains { $0.part == .empty } }

    /// The traits that all items share, or nil if the app's closures must be asked about each item.
    var uniformTraits: Traits? {
        let kind = itemKinds.first ?? blank
        return all[kind].accepts == nil && all[kind].anchors == nil
            ? Traits(kind: kind, anchors: true, isItem: true) : nil
    }

    func traits(ofItem item: Any) -> (traits: Traits, isAccepted: Bool) {
        let match = itemKinds.first { all[$0].accepts?(item) ?? true }
        // An item that no kind accepts gets the last kind that can take any item. A kind made for one case of an enum
        // is passed over, since it could not configure its view for another case.
        let kind = match ?? itemKinds.last { all[$0].unwrap == nil } ?? blank
        return (Traits(kind: kind, anchors: all[kind].anchors?(item) ?? true, isItem: true), match != nil)
    }

    /// Whether an item that arrives off screen adds to the list's count of new rows that the user has not yet seen.
    func countsAsUnseen(_ item: Any) -> Bool {
        let traits = traits(ofItem: item).traits
        return traits.anchors && all[traits.kind].countsAsUnseen?(item) ?? true
    }

    /// Returns the IDs that an app may use as the key for an item's `RowState`: the item's own ID and, if the item is
    /// an enum, the ID of its case's payload.
    func keys<Item: Identifiable>(of item: Item) -> [RowKey] {
        func id(of value: some Identifiable) -> AnyHashable { value.id }
        let ofCases = itemKinds.compactMap { kind in
            (all[kind].unwrap?(item) as? any Identifiable).map { RowKey(kind: kind, id: id(of: $0)) }
        }
        return [RowKey(kind: nil, id: item.id)] + ofCases
    }

    func traits(of value: Any, as part: RowKind.Part) -> Traits {
        let kind = all.firstIndex { $0.part == part && $0.shows(value) && $0.accepts?(value) ?? true }
        var traits = Traits(kind: kind ?? blank, anchors: false, startsSection: part == .header)
        guard part == .placeholder else { return traits }
        traits.isPlaceholder = value is Placeholder
        traits.isItem = traits.isPlaceholder
        traits.fillerCount = Int32((value as? Filler)?.items.count ?? 0)
        return traits
    }
}
