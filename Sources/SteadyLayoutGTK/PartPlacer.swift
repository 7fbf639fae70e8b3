import Foundation

/// Makes a widget's children agree with a description.
@MainActor
final class PartPlacer {
    private(set) var arrangement: Arrangement?

    private let parts: [String: Widget]
    private var content: (layout: AnyRowLayout, environment: LayoutEnvironment)?
    private static var reportedKeys: Set<String> = []

    init(parts: [String: Widget]) {
        self.parts = parts
    }

    var width: Int32 { Self.length(content?.environment.width ?? 0) }

    func show(_ layout: AnyRowLayout, in environment: LayoutEnvironment) {
        content = (layout, environment)
        arrangement = layout.arranged(in: environment)
        let visible = placedParts
        var previous: Widget?
        for (part, widget) in visible {
            if let text = part.text { widget.show(text, width: Self.length(part.width), in: environment) }
            // GTK draws children in their order.
            if gtk_widget_get_prev_sibling(widget.pointer) != previous?.pointer {
                gtk_widget_insert_after(widget.pointer, gtk_widget_get_parent(widget.pointer), previous?.pointer)
            }
            previous = widget
        }
        for widget in parts.values {
            gtk_widget_set_visible(widget.pointer, visible.contains { $0.widget === widget } ? 1 : 0)
        }
    }

    /// The natural height adds what the children lack in their frames, which is how a check for drift sees it.
    func heights(forWidth width: Int32) -> (minimum: Int32, natural: Int32) {
        guard let (layout, shown) = content, let arrangement else { return (0, 0) }
        guard width < 0 || width == self.width else {
            var environment = shown
            environment.width = Double(width)
            let height = Self.length(layout.arranged(in: environment).height)
            return (height, height)
        }
        let lack = placedParts.map { Double(box(of: $0, $1).height) - $0.height }.reduce(0, +)
        return (Self.length(arrangement.height), Self.length(arrangement.height + lack))
    }

    func allocate(width: Int32) {
        if width != self.width, var content {
            content.environment.width = Double(width)
            show(content.layout, in: content.environment)
        }
        for (part, widget) in placedParts {
            var box = box(of: part, widget)
            gtk_widget_size_allocate(widget.pointer, &box, -1)
        }
    }

    private var placedParts: [(part: Arrangement.Part, widget: Widget)] {
        (arrangement?.visibleParts ?? []).compactMap { part in
            if parts[part.key] == nil, Self.reportedKeys.insert(part.key).inserted {
                let message = "SteadyLayout: No widget has the key \"\(part.key)\". Add one to the row's parts.\n"
                FileHandle.standardError.write(Data(message.utf8))
            }
            return parts[part.key].map { (part, $0) }
        }
    }

    /// GTK lets no widget be smaller than its minimum, so one that is given too little spills over.
    private func box(of part: Arrangement.Part, _ widget: Widget) -> GtkAllocation {
        let width = max(Self.length(part.width), widget.minimumWidth)
        var least: Int32 = 0
        gtk_widget_measure(widget.pointer, GTK_ORIENTATION_VERTICAL, width, &least, nil, nil, nil)
        return GtkAllocation(
            x: Self.length(part.x), y: Self.length(part.y), width: width, height: max(Self.length(part.height), least))
    }

    private static func length(_ points: Double) -> Int32 {
        points > 0 ? Int32(min(points, 100_000_000).rounded()) : 0
    }
}

extension Widget {
    /// Sets all that a label's size depends on, as the measurer had it. Other widgets are left alone.
    fileprivate func show(_ measured: MeasuredText, width: Int32, in environment: LayoutEnvironment) {
        guard object.isA(gtk_label_get_type()) else { return }
        gtk_label_set_text(opaque, measured.text.string)
        measured.text.withPangoAttributes(in: environment) { gtk_label_set_attributes(opaque, $0) }
        gtk_label_set_wrap(opaque, 1)
        gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD_CHAR)
        gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_NONE)
        gtk_label_set_single_line_mode(opaque, 0)
        gtk_label_set_justify(opaque, GTK_JUSTIFY_LEFT)
        gtk_widget_set_direction(pointer, environment.isRightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
        // A label moves its lines as one block to its own leading side, whichever side Pango chose for them.
        gtk_label_set_xalign(opaque, measured.isAtRight == environment.isRightToLeft ? 0 : 1)
        gtk_label_set_yalign(opaque, 0)
        // With no least width, GTK finds one by putting each character on a line of its own, in quadratic time.
        gtk_label_set_width_chars(opaque, width / 2 / characterWidth)
    }

    /// The unit of a label's `width-chars`, in pixels.
    private var characterWidth: Int32 {
        let font = pango_context_get_metrics(gtk_widget_get_pango_context(pointer), nil, nil)
        defer { pango_font_metrics_unref(font) }
        let (letter, digit) = (
            pango_font_metrics_get_approximate_char_width(font), pango_font_metrics_get_approximate_digit_width(font)
        )
        return max(letter, digit) / PANGO_SCALE + 1
    }
}
