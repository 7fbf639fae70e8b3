import Foundation

/// Lets the pointer follow links that a `ParagraphPainter` draws in a label's place, which the label knows nothing of.
@MainActor
final class LinkPointer {
    var links: [ParagraphLayout.Link] = [] {
        didSet { if links.isEmpty { setHovering(false) } }
    }

    private let label: Widget
    private var pressed: URL?
    private var isHovering: Bool = false

    init(on label: Widget, follow: @escaping (URL) -> Void) {
        self.label = label
        let click = gtk_gesture_click_new()
        label.connect("pressed", of: click) { [weak self] arguments in
            self?.pressed = self?.link(x: arguments.double(1), y: arguments.double(2))
        }
        label.connect("released", of: click) { [weak self] arguments in
            guard let self, let pressed, link(x: arguments.double(1), y: arguments.double(2)) == pressed else { return }
            // Claim the click, or the row would handle it too. The pointer is safe, since the gesture sent this signal.
            gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED)
            follow(pressed)
        }
        let motion = gtk_event_controller_motion_new()
        label.connect("motion", of: motion) { [weak self] arguments in
            guard let self else { return }
            setHovering(link(x: arguments.double(0), y: arguments.double(1)) != nil)
        }
        for controller in [click, motion] { gtk_widget_add_controller(label.pointer, controller) }
    }

    private func link(x: Double?, y: Double?) -> URL? {
        guard let x, let y else { return nil }
        return links.first { $0.boxes.contains { $0.contains(x: x, y: y) } }?.url
    }

    private func setHovering(_ isOn: Bool) {
        guard isOn != isHovering else { return }
        isHovering = isOn
        if isOn {
            gtk_widget_set_cursor_from_name(label.pointer, "pointer")
        } else {
            gtk_widget_set_cursor(label.pointer, nil)
        }
    }
}
