import CGTK

/// One entry of a row's context menu.
public struct MenuAction {
    /// The text that the menu shows. It is never taken as markup or as a mnemonic.
    public let title: String
    /// Whether the user can choose this entry.
    public let isEnabled: Bool
    let handler: @MainActor () -> Void
    /// Whether an underscore in the title marks a mnemonic after all, as in GTK's own translated titles.
    package var hasMnemonic: Bool = false

    /// An entry that runs `handler` when it is chosen.
    public init(_ title: String, isEnabled: Bool = true, handler: @escaping @MainActor () -> Void) {
        self.title = title
        self.isEnabled = isEnabled
        self.handler = handler
    }
}

/// Shows context menus in a popover. A row's menu is a child of the list, because the row's widget may be reused while
/// the menu is open.
///
/// `open` releases its references to the menu model and the actions once the popover holds them.
@MainActor
package final class ContextMenu {
    private unowned let parent: Widget
    private var popover: Widget?
    /// Delays the removal of a closed popover, because GTK runs the chosen action only after the menu has closed.
    private var removalTimer: Alarm?

    package init(in parent: Widget) {
        self.parent = parent
    }

    var isOpen: Bool { popover.map { gtk_widget_get_visible($0.pointer) != 0 } ?? false }

    /// Opens a menu of `actions` at a point in the parent. The entries of `extra` follow them.
    package func open(_ actions: [MenuAction], extra: UnsafeMutablePointer<GMenuModel>? = nil, x: Double, y: Double) {
        remove()
        let model = g_menu_new()
        let group = g_simple_action_group_new()
        for (index, entry) in actions.enumerated() {
            let action = g_simple_action_new("entry\(index)", nil)
            g_simple_action_set_enabled(action, entry.isEnabled ? 1 : 0)
            parent.connect("activate", of: action) { _ in entry.handler() }
            g_action_map_add_action(OpaquePointer(group), action)
            g_object_unref(UnsafeMutableRawPointer(action))
            let title = entry.hasMnemonic ? entry.title : entry.title.replacing("_", with: "__")
            g_menu_append(model, title, "row.entry\(index)")
        }
        if let extra { g_menu_append_section(model, nil, extra) }
        let menu = Widget(gtk_popover_menu_new_from_model(UnsafeMutablePointer(model)))
        gtk_widget_insert_action_group(menu.pointer, "row", OpaquePointer(group))
        for object in [UnsafeMutableRawPointer(model), UnsafeMutableRawPointer(group)] { g_object_unref(object) }
        var place = GdkRectangle(x: Int32(x), y: Int32(y), width: 1, height: 1)
        gtk_widget_set_parent(menu.pointer, parent.pointer)
        gtk_widget_set_halign(menu.pointer, GTK_ALIGN_START)
        gtk_popover_set_has_arrow(menu.cast(), 0)
        gtk_popover_set_pointing_to(menu.cast(), &place)
        menu.connect("closed") { [weak self] in
            self?.removalTimer = Alarm(milliseconds: 0) { [weak self] in self?.remove() }
        }
        if actions.count(where: \.isEnabled) < 2 { holdFocus(in: menu) }
        gtk_popover_popup(menu.cast())
        popover = menu
    }

    /// Sizes and positions the open popover, which GTK leaves to a popover's parent.
    func allocate() {
        if let popover, isOpen { gtk_popover_present(popover.cast()) }
    }

    /// Closes the menu. The list calls this when it is unmapped, because an open menu would keep grabbing the window's
    /// input.
    package func close() {
        if let popover, isOpen { gtk_popover_popdown(popover.cast()) }
    }

    func remove() {
        close()
        removalTimer = nil
        popover.take().map { gtk_widget_unparent($0.pointer) }
    }

    /// Swallows Up, Down and Tab in `menu`. With fewer than two enabled entries, GTK would move the focus out of the
    /// menu.
    private func holdFocus(in menu: Widget) {
        let keys = GObjectRef(gtk_event_controller_key_new())
        gtk_event_controller_set_propagation_phase(keys?.opaque, GTK_PHASE_CAPTURE)
        keys?.connect("key-pressed") {
            [GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Tab, GDK_KEY_ISO_Left_Tab].contains(Int32(bitPattern: $0.unsigned(0)))
        }
        menu.add(keys)
    }
}
