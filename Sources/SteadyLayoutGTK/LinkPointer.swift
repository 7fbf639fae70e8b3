import Foundation

/// Lets the pointer use links that a `ParagraphPainter` draws in a label's place, which the label knows nothing of.
///
/// The gesture's pointer is safe, because it is used only in the gesture's own signals.
@MainActor
final class LinkPointer {
    var links: [ParagraphLayout.Link] = [] {
        didSet {
            if !painter.linkStates.visited.isEmpty { painter.linkStates.visited.formIntersection(links.map(\.url)) }
            menu.close(unlessAmong: links)
            updateHovering()
        }
    }

    private let label: Widget
    private let painter: ParagraphPainter
    private let menu: LinkMenu
    private let onFollow: (URL) -> Void
    /// Where the pointer is in the label, or nil if it is elsewhere.
    private var position: (x: Double, y: Double)?
    private var pressed: URL?

    /// `canvas` is the widget in which `painter` draws.
    init(on label: Widget, canvas: Widget, painter: ParagraphPainter, follow: @escaping (URL) -> Void) {
        self.label = label
        self.painter = painter
        menu = LinkMenu(of: label, in: canvas)
        onFollow = follow
        let click = gtk_gesture_click_new()
        gtk_gesture_single_set_button(click, 0)
        label.connect("pressed", of: click) { [weak self] in self?.press(click, x: $0.double(1), y: $0.double(2)) }
        label.connect("released", of: click) { [weak self] in self?.release(click, x: $0.double(1), y: $0.double(2)) }
        label.connect("end", of: click) { [weak self] _ in self?.painter.linkStates.isPressed = false }
        let motion = gtk_event_controller_motion_new()
        for signal in ["enter", "motion", "leave"] {
            label.connect(signal, of: motion) { [weak self] in self?.move(x: $0.double(0), y: $0.double(1)) }
        }
        for controller in [click, motion] { gtk_widget_add_controller(label.pointer, controller) }
    }

    /// Follows a link, which has the colour of a visited one for as long as the label's text has that link.
    func follow(_ url: URL) {
        painter.linkStates.visited.insert(url)
        onFollow(url)
    }

    private func link(x: Double?, y: Double?) -> ParagraphLayout.Link? {
        guard let x, let y else { return nil }
        return links.first { $0.boxes.contains { $0.contains(x: x, y: y) } }
    }

    private func press(_ click: OpaquePointer?, x: Double?, y: Double?) {
        pressed = nil
        guard let x, let y, let url = link(x: x, y: y)?.url else { return }
        if gtk_event_controller_get_current_event(click).map(gdk_event_triggers_context_menu) ?? 0 != 0 {
            // Claim the click, or the row would open its own menu.
            gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED)
            menu.open(for: url, x: x, y: y) { [weak self] in self?.follow(url) }
        } else if gtk_gesture_single_get_current_button(click) == GDK_BUTTON_PRIMARY {
            pressed = url
            painter.linkStates.isPressed = true
        }
    }

    private func release(_ click: OpaquePointer?, x: Double?, y: Double?) {
        guard let url = pressed.take(), link(x: x, y: y)?.url == url else { return }
        // Claim the click, or the row would handle it too.
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED)
        follow(url)
    }

    private func move(x: Double?, y: Double?) {
        position = x.flatMap { x in y.map { (x, $0) } }
        updateHovering()
    }

    private func updateHovering() {
        let wasHovering = painter.linkStates.hovered != nil
        painter.linkStates.hovered = link(x: position?.x, y: position?.y)?.bytes
        guard wasHovering != (painter.linkStates.hovered != nil) else { return }
        if wasHovering {
            gtk_widget_set_cursor(label.pointer, nil)
        } else {
            gtk_widget_set_cursor_from_name(label.pointer, "pointer")
        }
    }
}
