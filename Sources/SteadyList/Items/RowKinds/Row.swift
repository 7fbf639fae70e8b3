/// One kind of row: how its view is made and filled, and how tall it is.
///
/// Each host has its own factory for rows, such as `.cell` or `.widget`. Unless you give the row a `height`, it is as
/// tall as its view asks to be.
@MainActor
public struct Row<Item: Identifiable & Equatable, Source> {
    package var source: Source
    package var kind: RowKind

    package init<View: AnyObject>(
        source: Source, configure: @escaping (View, Item, RowContext<Item>) -> Void,
        display: ((View, Item) -> Void)?, endDisplay: ((View, Item) -> Void)?
    ) {
        func call(_ action: ((View, Item) -> Void)?, _ view: AnyObject, _ content: Any) {
            if let action, let view = view as? View, let item = content as? Item { action(view, item) }
        }
        self.source = source
        kind = RowKind()
        kind.shows = { $0 is Item }
        kind.isEqual = { $0 as? Item == $1 as? Item }
        kind.display = { call(display, $0, $1) }
        kind.endDisplay = { call(endDisplay, $0, $1) }
        kind.configure = { view, content, context in
            let outer = RowContext.current
            var erased = context
            erased.previous = context.previous.map { _ in () }
            RowContext.current = RowContext(erased)
            call({ configure($0, $1, RowContext(context)) }, view, content)
            RowContext.current = outer
        }
    }

    private init<Content>(_ row: Row<Content, Source>, as part: RowKind.Part) {
        source = row.source
        kind = row.kind
        kind.part = part
    }

    /// Uses `row` as the header of each section whose value is a `Section`. A header can be the anchor only if its
    /// section is empty.
    public static func header<Section>(_ row: Row<Section, Source>) -> Row {
        Row(row, as: .header)
    }

    /// Uses `row` as the footer of each section whose value is a `Section`.
    public static func footer<Section>(_ row: Row<Section, Source>) -> Row {
        Row(row, as: .footer)
    }

    /// Uses `row` as the status row, which says that a page is loading or has failed, or that there is nothing to show.
    public static func status(_ row: Row<PageStatus, Source>) -> Row {
        Row(row, as: .status)
    }

    /// Uses `row` to show the list's ``ListController/listHeader``, if that is a `Value`.
    public static func listHeader<Value>(_ row: Row<Value, Source>) -> Row {
        Row(row, as: .listHeader)
    }

    /// Uses `row` to show the list's ``ListController/listFooter``, if that is a `Value`.
    public static func listFooter<Value>(_ row: Row<Value, Source>) -> Row {
        Row(row, as: .listFooter)
    }

    /// Shows `row` while the list has no item to show. It does not show before the first `apply`, or while a page is loading.
    public static func empty(_ row: Row<EmptyList, Source>) -> Row {
        Row(row, as: .empty)
    }

    /// Uses `row` in the place of each item that ``ListController/loadSections(_:count:window:from:)`` has not loaded yet.
    public static func placeholder(_ row: Row<Placeholder, Source>) -> Row {
        Row(row, as: .placeholder)
    }

    /// Uses `row` for one case of an enum of items. The closures of `row` receive that case's value.
    ///
    ///     .matching({ if case .post(let post) = $0 { post } else { nil } }, postRow)
    public static func matching<Value>(_ value: @escaping (Item) -> Value?, _ row: Row<Value, Source>) -> Row {
        var result = Row(row, as: .item)
        result.kind = row.kind.unwrapping { ($0 as? Item).flatMap(value) }
        result.kind.shows = { $0 is Item }
        result.kind.isEqual = { $0 as? Item == $1 as? Item }
        return result
    }

    /// Limits this kind of row to the items that pass a test. Each item uses the first kind that accepts it.
    public func when(_ accepts: @escaping (Item) -> Bool) -> Row {
        changingForItems { kind in
            let hasValue = kind.unwrap == nil ? nil : kind.accepts
            kind.accepts = { hasValue?($0) != false && ($0 as? Item).map(accepts) ?? true }
        }
    }

    /// Gives every row of this kind one height, in points.
    public func height(_ points: Double) -> Row {
        changing { kind in
            kind.height = { _, _ in points }
            kind.detachedHeight = nil
            kind.asksView = nil
            kind.estimate = points
        }
    }

    /// Sizes rows by a function, with no view. The function must depend only on the item and the context.
    public func height(_ function: @escaping (Item, RowContext<Item>) -> Double) -> Row {
        changingForItems { kind in
            kind.height = { content, context in (content as? Item).map { function($0, RowContext(context)) } ?? 0 }
            kind.detachedHeight = nil
            kind.asksView = nil
        }
    }

    /// Sizes rows in two steps, so that they can be measured ahead off the main thread.
    ///
    /// - Parameters:
    ///   - input: Takes what the height depends on from the item and the context. Keep it quick.
    ///   - measure: Works the height out, on any thread.
    public func height<Input: Sendable>(
        from input: @escaping (Item, RowContext<Item>) -> Input, measure: @escaping @Sendable (Input) -> Double
    ) -> Row {
        height { measure(input($0, $1)) }.changingForItems { kind in
            kind.detachedHeight = { content, context in
                let value = (content as? Item).map { input($0, RowContext(context)) }
                return { value.map(measure) ?? 0 }
            }
        }
    }

    /// Gives tiles of this kind their shape, as width over height. Justified lines need nothing else.
    ///
    /// In the other layouts it sets the height too, unless the kind has a `height`. A ratio outside 0.2 to 10 is
    /// replaced by the nearer of those, and one that is not a positive number by 1.
    public func aspectRatio(_ function: @escaping (Item) -> Double) -> Row {
        changingForItems { kind in
            kind.aspectRatio = { ($0 as? Item).map(function) ?? 1 }
            guard kind.height == nil else { return }
            kind.height = { content, context in
                context.metrics.width / RowKind.usableAspectRatio((content as? Item).map(function) ?? 1)
            }
        }
    }

    /// Sets the height to assume until the first rows of this kind are measured. It affects only the scroll indicator.
    public func estimatedHeight(_ points: Double) -> Row {
        changing { $0.estimate = points }
    }

    /// Makes rows of this kind span all the columns of a grid or masonry, as headers, footers and status rows do.
    public func spansColumns() -> Row {
        changing { $0.spansColumns = true }
    }

    /// Says which rows may be the anchor, which the list keeps still on screen. Rule out spinners and placeholders.
    public func anchors(_ mayAnchor: @escaping (Item) -> Bool) -> Row {
        changingForItems { $0.anchors = { ($0 as? Item).map(mayAnchor) ?? true } }
    }

    /// Says which rows of this kind count towards the list's `unseenCount`. By default, every row that may be the
    /// anchor counts.
    public func countsAsUnseen(_ counts: @escaping (Item) -> Bool) -> Row {
        changingForItems { $0.countsAsUnseen = { ($0 as? Item).map(counts) ?? true } }
    }

    /// Marks `row` as the host's default status row, which is used if the app supplies none.
    package static func builtInStatus(_ row: Row<PageStatus, Source>) -> Row {
        status(row).changing { $0.isBuiltIn = true }
    }

    /// Marks the kind as sized by a `RowLayout`, a value that describes the row's parts and can be measured without a
    /// view. `prepare` runs before the app's `configure` closure, and hands the view that value.
    package func described(
        asksView: @escaping () -> Bool, _ prepare: @escaping (AnyObject, Item, RowContext<Item>) -> Void
    ) -> Row {
        changingForItems { [configure = kind.configure] kind in
            kind.isDescribed = true
            kind.asksView = asksView
            kind.configure = { view, content, context in
                if let item = content as? Item { prepare(view, item, RowContext(context)) }
                configure(view, content, context)
            }
        }
    }

    /// Lets a tall row keep the user's place through a new width, text size or item. Given a distance below the top of
    /// the old row, `follow` returns where the same content is in the new one.
    package func followingContent(
        _ follow: @escaping (_ y: Double, _ old: (Item, RowContext<Item>), _ new: (Item, RowContext<Item>)) -> Double?
    ) -> Row {
        changingForItems { kind in
            kind.follow = { y, old, new in
                guard let before = old.0 as? Item, let after = new.0 as? Item else { return nil }
                return follow(y, (before, RowContext(old.1)), (after, RowContext(new.1)))
            }
        }
    }

    /// Applies a modifier whose closure takes an item. A header, footer or status row has no item to call that closure
    /// with, so there the modifier is only recorded as a mistake, to be reported to the app.
    private func changingForItems(_ change: (inout RowKind) -> Void) -> Row {
        changing { if $0.part == .item { change(&$0) } else { $0.hasMisplacedModifier = true } }
    }

    private func changing(_ change: (inout RowKind) -> Void) -> Row {
        var row = self
        change(&row.kind)
        return row
    }
}
