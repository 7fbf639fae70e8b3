import Foundation

/// Makes the links in one `GtkLabel` work by pointer, keyboard and screen reader.
///
/// The label draws the links and handles clicks, but does not expose them to a screen reader. So each link also gets a
/// transparent button with the link role, which takes the keyboard focus.
@MainActor
final class LabelLinks {
    private struct Link: Equatable {
        var url: URL
        var text: String
        var place: Place
    }

    private enum Place: Equatable {
        /// The link's range in the label's text, in UTF-8 bytes.
        case bytes(Range<Int>)
        /// The link's first rectangle, in a text that the label does not draw.
        case box(TextBox)
    }

    private static var isStyled: Bool = false

    private let label: Widget
    private let follow: (URL) -> Void
    private var links: [Link] = []
    private var buttons: [Widget] = []
    private var pointer: LinkPointer?

    init(of label: Widget, follow: @escaping (URL) -> Void) {
        self.label = label
        self.follow = follow
        Self.installStyle()
        leaveFocusToButtons()
        label.connect("notify::selectable") { [weak self] in self?.leaveFocusToButtons() }
        label.connect("activate-link") { [weak self] arguments in
            self?.labelWasClicked(on: arguments.string(0))
            return true
        }
    }

    /// The buttons that are in use, in the order of the text.
    var widgets: [Widget] { Array(buttons.prefix(links.count)) }

    /// Sets the label's markup and updates the link buttons. Pass nil when the label is hidden, to hide the buttons
    /// too.
    func show(_ text: StyledText?) {
        var markup = ""
        var offset = 0
        var found = [Link]()
        for (words, url) in text?.linkSpans ?? [] {
            defer { offset += words.utf8.count }
            markup += url.map { "<a href=\"\(escaped($0.absoluteString))\">\(escaped(words))</a>" } ?? escaped(words)
            if let url { found.append(Link(url: url, text: words, place: .bytes(offset..<offset + words.utf8.count))) }
        }
        if text != nil { gtk_label_set_markup(label.opaque, markup) }
        pointer?.links = []
        use(found)
    }

    /// Updates the link buttons for a text that a `ParagraphPainter` draws in the label's place. Returns whether they
    /// have changed, and so must be allocated.
    func show(_ painted: [ParagraphLayout.Link], by painter: ParagraphPainter, in canvas: Widget) -> Bool {
        let old = links
        if pointer == nil { pointer = LinkPointer(on: label, canvas: canvas, painter: painter, follow: follow) }
        pointer?.links = painted
        use(painted.map { Link(url: $0.url, text: $0.text, place: .box($0.boxes[0])) })
        return links != old
    }

    /// Places each button over the first line of its link. `box` is the label's allocation.
    func allocate(over box: GtkAllocation) {
        for (link, button) in zip(links, buttons) {
            let place =
                switch link.place {
                case .bytes(let range): firstLine(of: range)
                case .box(let box):
                    GtkAllocation(x: Int32(box.x), y: Int32(box.y), width: Int32(box.width), height: Int32(box.height))
                }
            var frame = GtkAllocation(
                x: box.x + place.x, y: box.y + place.y, width: max(place.width, button.minimumWidth),
                height: max(place.height, button.naturalHeight(forWidth: 0)))
            gtk_widget_size_allocate(button.pointer, &frame, -1)
        }
    }

    private func use(_ found: [Link]) {
        guard found != links else { return }
        let old = links
        links = found
        while buttons.count < links.count { buttons.append(makeButton(buttons.count)) }
        for (index, button) in buttons.enumerated() {
            gtk_widget_set_visible(button.pointer, index < links.count ? 1 : 0)
            guard index < links.count, index >= old.count || old[index].text != links[index].text else { continue }
            button.setAccessibleName(links[index].text)
        }
    }

    /// Where the label draws the first line of `range`. The `PangoLayout` pointer belongs to the label, and is not kept.
    private func firstLine(of range: Range<Int>) -> GtkAllocation {
        var left = Int32(0)
        var top = Int32(0)
        gtk_label_get_layout_offsets(label.opaque, &left, &top)
        let layout = gtk_label_get_layout(label.opaque)
        var first = PangoRectangle()
        var last = PangoRectangle()
        var line = Int32(0)
        pango_layout_index_to_line_x(layout, Int32(clamping: range.lowerBound), 0, &line, nil)
        let lineEnd = pango_layout_get_line_readonly(layout, line).map {
            Int($0.pointee.start_index + $0.pointee.length)
        }
        pango_layout_index_to_pos(layout, Int32(clamping: range.lowerBound), &first)
        pango_layout_index_to_pos(
            layout, Int32(clamping: max(min(range.upperBound, lineEnd ?? 0) - 1, range.lowerBound)), &last)
        let edges = [first.x, first.x + first.width, last.x, last.x + last.width].map { $0 / PANGO_SCALE }.sorted()
        return GtkAllocation(
            x: left + edges[0], y: top + first.y / PANGO_SCALE, width: edges[3] - edges[0],
            height: first.height / PANGO_SCALE)
    }

    private func leaveFocusToButtons() {
        gtk_widget_set_can_focus(label.pointer, gtk_label_get_selectable(label.opaque))
    }

    private func labelWasClicked(on address: String?) {
        // Claim the click, or the row would handle it too.
        label.controller(ofType: gtk_gesture_click_get_type()).map {
            _ = gtk_gesture_set_state($0.opaque, GTK_EVENT_SEQUENCE_CLAIMED)
        }
        links.first { $0.url.absoluteString == address }.map { follow($0.url) }
    }

    private func makeButton(_ index: Int) -> Widget {
        let button = Widget(gtk_button_new())
        button.setAccessibleRole(GTK_ACCESSIBLE_ROLE_LINK)
        gtk_widget_add_css_class(button.pointer, "steady-link")
        gtk_widget_set_can_target(button.pointer, 0)
        gtk_widget_set_parent(button.pointer, gtk_widget_get_parent(label.pointer))
        button.connect("clicked") { [weak self] in if let self, index < links.count { activate(links[index]) } }
        return button
    }

    private func activate(_ link: Link) {
        if case .box = link.place { pointer?.follow(link.url) } else { follow(link.url) }
    }

    private func escaped(_ text: String) -> String {
        takeString(g_markup_escape_text(text, -1))
    }

    /// Installs CSS, once, that makes link buttons invisible except for a focus ring. Its priority is above the
    /// theme's, which would draw them as buttons.
    private static func installStyle() {
        guard !isStyled else { return }
        isStyled = true
        Widget.addStyle(
            """
            button.steady-link { all: unset; border-radius: 3px; }
            button.steady-link:focus:focus-visible { outline: 2px solid alpha(@theme_selected_bg_color, 0.7); }
            """, priority: GTK_STYLE_PROVIDER_PRIORITY_SETTINGS + 1)
    }
}
