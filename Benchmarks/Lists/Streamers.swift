import ExampleSupport
import Foundation
import SteadyLayoutGTK

/// A chat in a window, which shows its end while its last message grows.
@MainActor
protocol Streamer {
    var scrolled: Widget { get }
    /// The last message, as read back from the widgets.
    var shownReply: String { get }
    func startReply(_ text: String)
    func append(_ token: String)
}

/// A list of described rows, to which the app hands the whole reply with each token.
@MainActor
final class SteadyStreamer: Streamer {
    struct Message: Identifiable, Equatable {
        var id: Int
        /// One text for each part of the row.
        var parts: [String]
    }

    let scrolled: Widget
    let list: WidgetList<Message>
    private let splitsParagraphs: Bool
    private var reply: Message

    /// With `splitsParagraphs`, each paragraph of the reply is a part with a label of its own.
    init(history: [String], splitsParagraphs: Bool = false) {
        let makeRow: @MainActor () -> LayoutWidget = {
            let row = LayoutWidget(parts: [:])
            row.makePart = { _ in .label() }
            return row
        }
        let row = WidgetRow<Message>.widget(makeRow) { _, _, _ in }.layout { message, _ in
            VerticalStack { for (index, text) in message.parts.enumerated() { TextPart("\(index)", text) } }
        }
        self.splitsParagraphs = splitsParagraphs
        reply = Message(id: history.count, parts: [""])
        list = WidgetList(edge: .bottom, row: row)
        list.follows = true
        list.apply(history.enumerated().map { Message(id: $0, parts: [$1]) })
        scrolled = list.scrolled()
    }

    var shownReply: String {
        (list.widget(for: reply.id)?.children ?? []).filter {
            $0.object.isA(gtk_label_get_type()) && gtk_widget_get_visible($0.pointer) != 0
        }.map(\.spokenText).joined(separator: "\n\n")
    }

    func startReply(_ text: String) {
        reply.parts = splitsParagraphs ? text.components(separatedBy: "\n\n") : [text]
        list.receive([reply])
    }

    func append(_ token: String) {
        let pieces = splitsParagraphs ? token.components(separatedBy: "\n\n") : [token]
        reply.parts[reply.parts.count - 1] += pieces[0]
        reply.parts += pieces.dropFirst()
        list.update([reply])
    }

    func removeReply() {
        reply.parts = [""]
        list.remove([reply.id])
    }
}

/// A `GtkTextView` that is told only of each token, and keeps its end in view by a mark, as GTK's own demo does.
///
/// The pointers are safe because the view owns its buffer and the mark, and lives as long as this object.
@MainActor
final class TextViewStreamer: Streamer {
    let scrolled: Widget = Widget(gtk_scrolled_window_new())
    private let view: Widget = Widget(gtk_text_view_new())
    private let history: String

    init(history: [String]) {
        self.history = history.map { $0 + "\n" }.joined()
        gtk_text_view_set_editable(view.cast(), 0)
        gtk_text_view_set_cursor_visible(view.cast(), 0)
        gtk_text_view_set_wrap_mode(view.cast(), GTK_WRAP_WORD_CHAR)
        gtk_scrolled_window_set_policy(scrolled.opaque, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(scrolled.opaque, view.pointer)
        var end = endOfText
        gtk_text_buffer_create_mark(gtk_text_view_get_buffer(view.cast()), "end", &end, 0)
    }

    var shownReply: String { String(view.editedText.dropFirst(history.count)) }

    func startReply(_ text: String) {
        view.editedText = history + text
        append("")
    }

    func append(_ token: String) {
        let buffer = gtk_text_view_get_buffer(view.cast())
        var end = endOfText
        gtk_text_buffer_insert(buffer, &end, token, -1)
        gtk_text_view_scroll_mark_onscreen(view.cast(), gtk_text_buffer_get_mark(buffer, "end"))
    }

    private var endOfText: GtkTextIter {
        var end = GtkTextIter()
        gtk_text_buffer_get_end_iter(gtk_text_view_get_buffer(view.cast()), &end)
        return end
    }
}
