import Foundation

/// Shows a `TextPart` in one of the app's labels, and has GTK lay out no more of the text than it must.
///
/// The label always holds the whole text, which is what a screen reader reads. A long text is drawn by a canvas over the
/// label, unless the user can select it.
@MainActor
final class TextLabel {
    private struct Content {
        var text: MeasuredText
        /// The part's place in the row.
        var frame: GtkAllocation
        var environment: LayoutEnvironment
        var isInTallRow: Bool
        /// What the label was given to hold.
        var string: String = ""
    }

    /// Whether the label or its companions must be allocated, even if the part's place is the same.
    private(set) var needsAllocation: Bool = false

    private let label: Widget
    private let follow: (URL) -> Void
    private var content: Content?
    private var links: LabelLinks?
    private var canvas: (widget: Widget, painter: ParagraphPainter)?
    private var isPainted: Bool = false
    /// The last allocation of the label while the canvas draws its text.
    private var labelBox: GtkAllocation?
    /// Whether GTK is kept from measuring the label's text, so that the text is laid out only when it is drawn.
    private var isUnmeasured: Bool = false

    init(_ label: Widget, follow: @escaping (URL) -> Void) {
        self.label = label
        self.follow = follow
        label.connect("notify::selectable") { [weak self] in
            guard let self, let content, content.isInTallRow || content.text.paragraphs != nil else { return }
            fill(with: content)
            gtk_widget_get_parent(self.label.pointer).map(gtk_widget_queue_resize)
        }
    }

    /// The widgets that follow the label among its siblings: its canvas and its links' buttons.
    var companions: [Widget] { (isPainted ? canvas.map { [$0.widget] } ?? [] : []) + (links?.widgets ?? []) }

    /// How many passages the canvas has laid out.
    var drawingCount: Int { canvas?.painter.drawingCount ?? 0 }

    /// The width that the label needs if GTK is not asked, or 0 if it is.
    var unmeasuredWidth: Int32 {
        isUnmeasured ? content.map { Int32($0.text.widenedWidth ?? Double($0.frame.width)) } ?? 0 : 0
    }

    /// The allocation for a text that the canvas draws, which is known without asking GTK. It is nil for any other.
    var paintedBox: GtkAllocation? {
        guard isPainted, var box = content?.frame else { return nil }
        box.width = max(box.width, unmeasuredWidth)
        return box
    }

    func show(_ text: MeasuredText, frame: GtkAllocation, isInTallRow: Bool, in environment: LayoutEnvironment) {
        // Skip an unchanged label: setting its text queues a new layout, and this method may be running inside a
        // layout. The label's own text is compared too, since the app may have set another.
        if let content, content.frame.width == frame.width, content.isInTallRow == isInTallRow,
            content.text.looksLike(text),
            content.environment.drawsText(like: environment),
            g_strcmp0(gtk_label_get_text(label.opaque), content.string) == 0
        {
            self.content?.frame = frame
            return
        }
        fill(with: Content(text: text, frame: frame, environment: environment, isInTallRow: isInTallRow))
    }

    /// Makes the label an ordinary one again, for a description in which it shows no `TextPart`.
    func clear() {
        guard content != nil else { return }
        content = nil
        if isPainted { gtk_label_set_text(label.opaque, "") }
        links?.show(nil)
        setPainted(false)
        setUnmeasured(false)
    }

    /// Places the label and its companions.
    func allocate(_ box: GtkAllocation) {
        needsAllocation = false
        allocateLabel(box)
        if isPainted, let canvas = canvas?.widget {
            var frame = box
            frame.width = max(box.width, canvas.minimumWidth)
            frame.height = max(box.height, canvas.naturalHeight(forWidth: frame.width))
            gtk_widget_size_allocate(canvas.pointer, &frame, -1)
        } else if links?.widgets.isEmpty == false {
            wrapUnmeasuredLabel()
        }
        links?.allocate(over: box)
    }

    /// The widgets to draw for the text, from back to front.
    func prepareToDraw() -> [Widget] {
        guard gtk_widget_get_visible(label.pointer) != 0 else { return [] }
        if isPainted { return companions }
        wrapUnmeasuredLabel()
        return [label] + companions
    }

    /// Allocates the label, unless the canvas draws its text and it has that allocation already.
    ///
    /// A label asks for a resize whenever it gets a new text, and GTK then lays out the window. But GTK ignores the
    /// request while the label's last one is unanswered. So a label that is never drawn is measured and allocated only
    /// when it moves, and its tokens in between cost no layout.
    private func allocateLabel(_ box: GtkAllocation) {
        var frame = box
        if isPainted {
            guard labelBox?.isSame(as: box) != true else { return }
            frame.width = max(box.width, label.minimumWidth)
            frame.height = max(box.height, label.naturalHeight(forWidth: frame.width))
        }
        labelBox = isPainted ? box : nil
        gtk_widget_size_allocate(label.pointer, &frame, -1)
    }

    private func fill(with new: Content) {
        var text = new.text
        let isSelectable = gtk_label_get_selectable(label.opaque) != 0
        let paragraphs = isSelectable ? nil : text.paragraphs
        if links == nil, text.text.hasLinks { links = LabelLinks(of: label, follow: follow) }
        setUnmeasured(paragraphs != nil || (new.isInTallRow && !isSelectable))
        setPainted(paragraphs != nil)
        if paragraphs == nil, links != nil { text.text = text.text.withPlainLineBreaks }
        let string = text.text.string
        content = new
        content?.string = string
        if let paragraphs, let box = paintedBox, let canvas {
            if labelBox?.isSame(as: box) != true { needsAllocation = true }
            // The label moves before it gets its text, so that the resize which it then asks for stays unanswered.
            if labelBox != nil { allocateLabel(box) }
            string.withCString { gtk_label_set_text(label.opaque, $0) }
            label.wrapLikeMeasuredText()
            if links?.show(paragraphs.links, by: canvas.painter, in: canvas.widget) == true { needsAllocation = true }
            canvas.painter.show(paragraphs, in: new.environment)
            return
        }
        needsAllocation = true
        let selection = isSelectable ? selection(survivingIn: string) : nil
        if let links { links.show(text.text) } else { gtk_label_set_text(label.opaque, string) }
        label.style(as: text, width: new.frame.width, in: new.environment)
        if let selection { gtk_label_select_region(label.opaque, selection.start, selection.end) }
    }

    /// The user's selection, counted in Unicode scalars, if `new` is the same as the label's text up to the selection's end.
    /// GTK clears a selection with each new text, so nothing could otherwise be copied from a reply that streams.
    private func selection(survivingIn new: String) -> (start: Int32, end: Int32)? {
        var (start, end) = (Int32(0), Int32(0))
        guard gtk_label_get_selection_bounds(label.opaque, &start, &end) != 0 else { return nil }
        let old = String(cString: gtk_label_get_text(label.opaque))
        return new.unicodeScalars.starts(with: old.unicodeScalars.prefix(Int(end))) ? (start, end) : nil
    }

    private func setPainted(_ isOn: Bool) {
        guard isOn != isPainted else { return }
        isPainted = isOn
        labelBox = nil
        if isOn, canvas == nil {
            let widget = CanvasWidget.make()
            for name in ["css-classes", "name", "opacity"] {
                g_object_bind_property(label.pointer, name, widget.pointer, name, G_BINDING_SYNC_CREATE)
            }
            gtk_widget_insert_after(widget.pointer, gtk_widget_get_parent(label.pointer), label.pointer)
            canvas = (widget, ParagraphPainter(for: widget))
        }
        if isOn { gtk_label_set_attributes(label.opaque, nil) } else { canvas?.painter.clear() }
        gtk_widget_set_visible(canvas?.widget.pointer, isOn ? 1 : 0)
    }

    private func setUnmeasured(_ isOn: Bool) {
        guard isOn != isUnmeasured else { return }
        isUnmeasured = isOn
        // GTK asks a widget's layout manager for sizes in place of the widget, and this one finds nothing to measure.
        gtk_widget_set_layout_manager(label.pointer, isOn ? gtk_bin_layout_new() : nil)
    }

    /// A label with a layout manager is not told of its allocation, so its `PangoLayout` may still have an old width.
    /// That pointer belongs to the label, and is not kept.
    private func wrapUnmeasuredLabel() {
        guard isUnmeasured else { return }
        pango_layout_set_width(
            gtk_label_get_layout(label.opaque), min(gtk_widget_get_width(label.pointer), 1_000_000) * PANGO_SCALE)
    }
}

extension GtkAllocation {
    fileprivate func isSame(as other: GtkAllocation) -> Bool {
        (x, y, width, height) == (other.x, other.y, other.width, other.height)
    }
}
