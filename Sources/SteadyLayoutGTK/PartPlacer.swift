import Foundation

/// Measures, places, fills, hides and draws the children of a `LayoutWidget` according to a `RowLayout`.
@MainActor
final class PartPlacer {
    private struct Placed {
        var part: Arrangement.Part
        var widget: Widget
        var label: TextLabel?

        func hasSamePlace(as other: Placed) -> Bool {
            widget === other.widget && label === other.label
                && (part.x, part.y, part.width, part.height)
                    == (other.part.x, other.part.y, other.part.width, other.part.height)
        }
    }

    private(set) var arrangement: Arrangement?
    var onLink: ((URL) -> Void)?
    var makePart: ((String) -> Widget?)?

    /// The `LayoutWidget`. The pointer is safe because only that widget uses the placer.
    private var container: UnsafeMutablePointer<GtkWidget>?
    private var parts: [String: Widget]
    private var content: (layout: AnyRowLayout, environment: LayoutEnvironment)?
    /// The parts that show, from back to front.
    private var placed: [Placed] = []
    /// The labels that have ever shown a text, by part key.
    private var labels: [String: TextLabel] = [:]
    private var fittedKeys: Set<String> = []
    /// Whether GTK has asked for a height at a width other than the arrangement's, since the last `show`.
    private var wasMeasuredAtOtherWidth: Bool = false
    /// The watcher for scrolling, which is made when the row is first tall.
    private var watcher: ScrollWatcher?
    /// The indices in `placed` of the parts that were last drawn.
    private var drawnIndices: [Int] = []
    private static var reportedKeys: Set<String> = []

    init(parts: [String: Widget]) {
        self.parts = parts
    }

    var width: Int32 { Self.length(content?.environment.width ?? 0) }

    var drawingCounts: (passages: Int, parts: Int) {
        (labels.values.reduce(0) { $0 + $1.drawingCount }, drawnIndices.count)
    }

    func adoptParts(in container: Widget) {
        self.container = container.pointer
        parts.values.forEach(adopt)
    }

    /// Shows `layout`, and has GTK lay the widget out again unless its size and all its children's places are as before.
    func show(_ layout: AnyRowLayout, in environment: LayoutEnvironment) {
        let old = (width: width, height: arrangement?.height, placed: placed)
        content = (layout, environment)
        arrange()
        let isStill =
            !layout.hasFittedPart && width == old.width && arrangement?.height == old.height
            && placed.elementsEqual(old.placed) { $0.hasSamePlace(as: $1) && $0.label?.needsAllocation != true }
        // At any other width the new layout may have another height, so GTK must forget what it was told for one.
        if !isStill || wasMeasuredAtOtherWidth { gtk_widget_queue_resize(container) }
        wasMeasuredAtOtherWidth = false
    }

    /// Returns the widget's heights for GTK's `measure`. If children need more height than the layout gave them, the
    /// natural height includes the excess. That is how the list's debugging check for wrong row heights
    /// (`checksForDrift`) notices.
    func heights(forWidth width: Int32) -> (minimum: Int32, natural: Int32) {
        guard let (layout, shown) = content, let arrangement else { return (0, 0) }
        guard width < 0 || width == self.width, !layout.hasFittedPart else {
            wasMeasuredAtOtherWidth = true
            var environment = shown
            if width >= 0 { environment.width = Double(width) }
            let height = Self.length(layout.arranged(in: environment, views: viewSizes).height)
            return (height, height)
        }
        let shortfall = placed.map { Double(box(of: $0).height) - $0.part.height }.reduce(0, +)
        return (Self.length(arrangement.height), Self.length(arrangement.height + shortfall))
    }

    func allocate(width: Int32) {
        // Arrange again for a new width, or if there is a `ViewPart(fitting:)`: the app configures widgets after
        // `show`, so their sizes may have changed.
        if width != self.width || content?.layout.hasFittedPart == true {
            content?.environment.width = Double(width)
            arrange()
        }
        for item in placed {
            var box = box(of: item)
            // Clip a child that cannot shrink to fit, so that it does not cover the next tile.
            if box.x < 0 || box.x + box.width > width { gtk_widget_set_overflow(container, GTK_OVERFLOW_HIDDEN) }
            if let label = item.label {
                label.allocate(box)
            } else {
                gtk_widget_size_allocate(item.widget.pointer, &box, -1)
            }
        }
    }

    func draw(into snapshot: OpaquePointer?) {
        drawnIndices = indicesToDraw
        for index in drawnIndices {
            for widget in placed[index].label?.prepareToDraw() ?? [placed[index].widget] {
                gtk_widget_snapshot_child(container, widget.pointer, snapshot)
            }
        }
    }

    /// The indices of all the parts, or in a tall row of those in the window.
    private var indicesToDraw: [Int] {
        guard arrangement?.isTall == true, let range = watcher?.visibleRange else { return Array(placed.indices) }
        return placed.indices.filter {
            placed[$0].part.y <= range.upperBound && placed[$0].part.y + placed[$0].part.height >= range.lowerBound
        }
    }

    private func arrange() {
        guard let (layout, environment) = content else { return }
        let arrangement = layout.arranged(in: environment, views: viewSizes)
        self.arrangement = arrangement
        if arrangement.isTall { watchScrolling() }
        var shownKeys: Set<String> = []
        placed = arrangement.visibleParts.compactMap { part in
            guard let widget = widget(for: part.key) else { return nil }
            shownKeys.insert(part.key)
            let label = part.text == nil ? nil : label(for: part.key, widget)
            if let label, let text = part.text {
                label.show(text, frame: Self.frame(of: part), isInTallRow: arrangement.isTall, in: environment)
            } else {
                labels[part.key]?.clear()
            }
            return Placed(part: part, widget: widget, label: label)
        }
        var previous: Widget?
        for item in placed {
            gtk_widget_set_visible(item.widget.pointer, 1)
            gtk_widget_set_child_visible(item.widget.pointer, 1)
            // Keep the children in the order of the parts, because GTK moves the focus and finds the widget under the
            // pointer in sibling order.
            for child in [item.widget] + (item.label?.companions ?? []) {
                if gtk_widget_get_prev_sibling(child.pointer) != previous?.pointer {
                    gtk_widget_insert_after(child.pointer, container, previous?.pointer)
                }
                previous = child
            }
        }
        for (key, widget) in parts where !shownKeys.contains(key) {
            // An invisible widget measures as zero, so hide the widget of a `ViewPart(fitting:)` with `child-visible`
            // instead.
            let isFitted = fittedKeys.contains(key)
            gtk_widget_set_visible(widget.pointer, isFitted ? 1 : 0)
            gtk_widget_set_child_visible(widget.pointer, isFitted ? 0 : 1)
            labels[key]?.clear()
        }
    }

    private func watchScrolling() {
        guard watcher == nil, let container else { return }
        watcher = ScrollWatcher(Widget(container)) { [weak self] in
            if let self, indicesToDraw != drawnIndices { gtk_widget_queue_draw(container) }
        }
    }

    private func widget(for key: String) -> Widget? {
        if let known = parts[key] { return known }
        if let made = makePart?(key) {
            parts[key] = made
            adopt(made)
        } else if Self.reportedKeys.insert(key).inserted {
            let message = "SteadyLayout: No widget has the key \"\(key)\". Add one to the row's parts.\n"
            FileHandle.standardError.write(Data(message.utf8))
        }
        return parts[key]
    }

    private func adopt(_ part: Widget) {
        gtk_widget_set_visible(part.pointer, 0)
        gtk_widget_set_parent(part.pointer, container)
    }

    /// The handler for the text in `widget`, or nil if that is not a `GtkLabel`.
    private func label(for key: String, _ widget: Widget) -> TextLabel? {
        if let known = labels[key] { return known }
        guard widget.object.isA(gtk_label_get_type()) else { return nil }
        labels[key] = TextLabel(widget) { [weak self] in self?.onLink?($0) }
        return labels[key]
    }

    private var viewSizes: ViewSizes {
        func fitted(_ key: String) -> Widget? {
            fittedKeys.insert(key)
            labels[key]?.clear()
            let widget = widget(for: key)
            widget.map { gtk_widget_set_visible($0.pointer, 1) }
            return widget
        }
        return ViewSizes(
            widths: { fitted($0).map { (Double($0.minimumWidth), Double($0.naturalWidth)) } ?? (0, 0) },
            height: { key, width in Double(fitted(key)?.fittingHeight(forWidth: Self.length(width)) ?? 0) })
    }

    /// Returns the allocation for a part's widget: the part's frame, enlarged to the widget's minimum size because GTK
    /// allows nothing smaller.
    private func box(of item: Placed) -> GtkAllocation {
        if let box = item.label?.paintedBox { return box }
        let part = item.part
        let width = max(Self.length(part.width), item.widget.minimumWidth, item.label?.unmeasuredWidth ?? 0)
        var least: Int32 = 0
        gtk_widget_measure(item.widget.pointer, GTK_ORIENTATION_VERTICAL, width, &least, nil, nil, nil)
        // Ignore a `GtkTextView`'s minimum height, which may be left over from its previous text. The view accepts any
        // height.
        if fittedKeys.contains(part.key), item.widget.object.isA(gtk_text_view_get_type()) { least = 0 }
        return GtkAllocation(
            x: Self.length(part.x), y: Self.length(part.y), width: width, height: max(Self.length(part.height), least))
    }

    private static func frame(of part: Arrangement.Part) -> GtkAllocation {
        GtkAllocation(x: length(part.x), y: length(part.y), width: length(part.width), height: length(part.height))
    }

    private static func length(_ points: Double) -> Int32 {
        points > 0 ? Int32(min(points, 100_000_000).rounded()) : 0
    }
}
