/// A row's view that places its subviews by a description.
@MainActor
public protocol DescribedView: AnyObject {
    /// Shows the description's text, and puts each subview where the description says.
    func show(_ layout: some RowLayout, in environment: LayoutEnvironment)
}

extension Row {
    /// Sizes rows by a description, before they come on screen and off the main thread.
    ///
    /// A view that is a ``DescribedView`` is shown the same description, just before it is configured. Any other view
    /// only gets its height from it.
    ///
    /// - Parameters:
    ///   - measurer: What measures the text.
    ///   - describe: Describes a row, from the item and the context alone. It runs on the main actor; keep it quick.
    public func layout(
        measurer: any TextMeasurer = SystemTextMeasurer(),
        _ describe: @escaping (Item, RowContext<Item>) -> some RowLayout
    ) -> Row {
        let texts = TextCache(measurer)
        var hasFittedPart = false
        let row = height(
            from: { item, context in
                let layout = describe(item, context).erased
                hasFittedPart = hasFittedPart || layout.hasFittedPart
                return (layout, LayoutEnvironment(context.metrics, texts: texts))
            },
            measure: { layout, environment in
                layout.arranged(in: environment).height + environment.rendering.separatorHeight
            })
        let asksView = { hasFittedPart }
        return row.described(asksView: asksView) { view, item, context in
            (view as? any DescribedView)?.show(
                describe(item, context), in: LayoutEnvironment(context.metrics, texts: texts))
        }.followingContent { y, old, new in
            let before = LayoutEnvironment(old.1.metrics, texts: texts)
            let after = LayoutEnvironment(new.1.metrics, texts: texts)
            let reflow = Reflow(describe(old.0, old.1), in: before, to: describe(new.0, new.1), in: after)
            return reflow.place(of: y, keepingDistances: old.1.metrics == new.1.metrics)
        }
    }
}
