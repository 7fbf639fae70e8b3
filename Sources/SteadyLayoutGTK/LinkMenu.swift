import Foundation

/// The context menu of a painted link, with the entries that a `GtkLabel` has for a link.
@MainActor
final class LinkMenu {
    private let label: Widget
    /// The popover's parent, which lies exactly over the label.
    private let canvas: Widget
    private let menu: ContextMenu
    private var url: URL?

    init(of label: Widget, in canvas: Widget) {
        self.label = label
        self.canvas = canvas
        menu = ContextMenu(in: canvas)
        // An open menu would keep grabbing the window's input after its text has gone.
        canvas.connect("unmap") { [weak self] in self?.menu.close() }
    }

    func open(for url: URL, x: Double, y: Double, follow: @escaping @MainActor () -> Void) {
        self.url = url
        let copy = Self.action("Copy _Link Address") { [weak self] in
            if let self { gdk_clipboard_set_text(gtk_widget_get_clipboard(label.pointer), url.absoluteString) }
        }
        menu.open([Self.action("_Open Link", follow), copy], extra: gtk_label_get_extra_menu(label.opaque), x: x, y: y)
    }

    /// Closes the menu if the text no longer has its link, as when the row's widget is reused.
    func close(unlessAmong links: [ParagraphLayout.Link]) {
        guard let url, !links.contains(where: { $0.url == url }) else { return }
        self.url = nil
        menu.close()
    }

    /// An entry whose title is one of GTK's own, in the user's language.
    private static func action(_ title: String, _ handler: @escaping @MainActor () -> Void) -> MenuAction {
        // With no translation GLib returns the pointer that it was given, so the result is copied while that is valid.
        var action = MenuAction(title.withCString { String(cString: g_dgettext("gtk40", $0)) }, handler: handler)
        action.hasMnemonic = true
        return action
    }
}
