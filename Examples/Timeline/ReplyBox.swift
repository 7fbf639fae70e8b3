import SteadyGTK
import Tour

/// A text box that is as tall as its text.
///
/// A text view knows its height only once it has been drawn. So a clear label with the same text lies beneath, and gives it.
/// The buffer's pointer lives as long as the field, which this holds.
final class ReplyBox: Widget {
    var onEdit: (String) -> Void = { _ in }
    let field: Widget = Widget(gtk_text_view_new())

    private let shadow: Widget = .label()
    private var isFilling: Bool = false

    init() {
        super.init(gtk_overlay_new())
        setClass("reply", true)
        gtk_widget_set_opacity(shadow.pointer, 0)
        gtk_text_view_set_wrap_mode(field.cast(), GTK_WRAP_WORD_CHAR)
        gtk_text_view_set_accepts_tab(field.cast(), 0)
        gtk_overlay_set_child(opaque, shadow.pointer)
        gtk_overlay_add_overlay(opaque, field.pointer)
        connect("changed", of: gtk_text_view_get_buffer(field.cast())) { [weak self] _ in
            guard let self else { return }
            gtk_label_set_text(shadow.opaque, text)
            if !isFilling { onEdit(text) }
        }
    }

    var text: String {
        get {
            var (start, end) = (GtkTextIter(), GtkTextIter())
            gtk_text_buffer_get_bounds(gtk_text_view_get_buffer(field.cast()), &start, &end)
            return takeString(gtk_text_iter_get_text(&start, &end))
        }
        set {
            // Setting the same text would move the cursor.
            guard newValue != text else { return }
            isFilling = true
            gtk_text_buffer_set_text(gtk_text_view_get_buffer(field.cast()), newValue, -1)
            isFilling = false
        }
    }
}
