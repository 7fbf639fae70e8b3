import CGTK

/// Keeps the control that Tab has focused in sight, so that Enter never presses one that the user cannot see.
///
/// GTK knows nothing of the list's scrolling, and would start at the first link of a row that is many screens tall.
@MainActor
final class TabRevealer<Item: Identifiable & Equatable> {
    private unowned let list: WidgetList<Item>
    /// Whether the last Tab left a control that was in sight. If not, the user has yet to choose one.
    private var leftVisibleControl: Bool = false

    init(list: WidgetList<Item>) {
        self.list = list
        let keys = GObjectRef(gtk_event_controller_key_new())
        gtk_event_controller_set_propagation_phase(keys?.opaque, GTK_PHASE_CAPTURE)
        keys?.connect("key-pressed") { [weak self] in
            if let self, Self.isTab($0.unsigned(0)) { leftVisibleControl = focusedControl?.overhang == 0 }
            return false
        }
        // The release goes to the newly focused widget, so it is seen even if the focus came from outside the list.
        keys?.connect("key-released") { [weak self] in
            let isBackward = GdkModifierType(rawValue: $0.flags(2)).has(GDK_SHIFT_MASK)
            if Self.isTab($0.unsigned(0)) { self?.reveal(backward: isBackward) }
            return false
        }
        list.widget.add(keys)
    }

    private static func isTab(_ key: UInt32) -> Bool {
        [GDK_KEY_Tab, GDK_KEY_KP_Tab, GDK_KEY_ISO_Left_Tab].contains(Int32(bitPattern: key))
    }

    private func reveal(backward: Bool) {
        guard !list.menu.isOpen, let root = gtk_widget_get_root(list.widget.pointer) else { return }
        // The controls that the user has already scrolled past are passed over.
        while !leftVisibleControl, let control = focusedControl, control.isHidden, (control.overhang > 0) == backward {
            let direction = backward ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD
            guard gtk_widget_child_focus(GObjectRef(root)?.cast(), direction) != 0,
                gtk_root_get_focus(root) != control.widget.pointer
            else { break }
        }
        leftVisibleControl = false
        if let overhang = focusedControl?.overhang, overhang != 0 { list.scroll(by: Double(overhang)) }
    }

    /// The focused widget inside a row, and how far the list must scroll down to show it. A widget that fills the screen needs
    /// no scroll.
    private var focusedControl: (widget: Widget, overhang: Int, isHidden: Bool)? {
        if list.link.isBehind { list.commitNow() }
        guard let row = list.focusedRow,
            let widget = gtk_widget_get_root(row.view.pointer).flatMap(gtk_root_get_focus).map(Widget.init),
            widget.pointer != row.view.pointer, let box = widget.bounds(in: row.view)
        else { return nil }
        let frame = list.link.committed.frame(of: row.placement.frame.slot)
        let screen = list.uncoveredRange(for: frame)
        let (top, bottom) = (frame.y + Int(box.y), frame.y + Int(box.y + box.height))
        let (above, below) = (top - screen.lowerBound, bottom - screen.upperBound)
        let overhang = above < 0 && below < 0 ? max(above, below) : above > 0 && below > 0 ? min(above, below) : 0
        return (widget, overhang, bottom <= screen.lowerBound || top >= screen.upperBound)
    }
}
