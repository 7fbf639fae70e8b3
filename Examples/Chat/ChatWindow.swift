import ExampleSupport
import Foundation
import SteadyImagesGTK
import SteadyLayoutGTK

@MainActor
final class ChatWindow {
    let window: Widget = Widget(gtk_window_new())
    let server: SampleServer = SampleServer()
    let composer: Composer = Composer()
    let findBar: FindBar = FindBar()
    let newMessages: Widget = .button("", classes: ["notice", "suggested-action"])
    private(set) lazy var list: WidgetList<Message> = makeList()
    var observer: ChatObserver = ChatObserver()

    private let longReplyButton: Widget = .button("Long reply")
    private var editing: Message?
    /// The text to highlight, by the ID of the message in which it was found.
    private let marks: Facts<String, String> = Facts()
    private var match: Match? {
        didSet {
            if let oldValue { marks[oldValue.id] = nil }
            if let match { marks[match.id] = match.text }
        }
    }
    private var search: Task<Void, Never>?

    init() {
        list.follows = true
        list.isLocal = { $0.number == nil }
        list.sticksHeaders = true
        list.animatesChanges = true
        list.selectionMode = .single
        list.group(by: Day.init)
        list.loadPages(window: 400) { [unowned self] request in
            defer { observer.didLoadPage() }
            return try await server.page(request)
        }
        list.onApproach = PictureLoader.shared.prefetcher(\.picture)
        list.onUnseenChange = { [unowned self] _ in showWayBack() }
        list.onEdgeChange = { [unowned self] _ in showWayBack() }
        list.onSelectionChange = { [unowned self] _ in composer.editButton.setVisible(selected?.isMine == true) }
        newMessages.connect("clicked") { [unowned self] in list.scroll(to: .bottom, animated: true) }
        longReplyButton.connect("clicked") { [unowned self] in Task { await self.streamLongReply() } }
        composer.editButton.connect("clicked") { [unowned self] in setEditing(selected) }
        composer.onSend = { [unowned self] in editing == nil ? send($0) : saveEdit($0) }
        window.onKey(GDK_KEY_Escape) { [unowned self] in if editing != nil { setEditing(nil) } }
        window.onKey(GDK_KEY_f, with: GDK_CONTROL_MASK) { [unowned self] in findBar.open() }
        findBar.onFind = { [unowned self] text in
            search?.cancel()
            search = Task { await find(text) }
        }
        findBar.onClose = { [unowned self] in
            search?.cancel()
            match = nil
            gtk_widget_grab_focus(composer.field.pointer)
        }
        buildWindow()
    }

    /// A sample reply that arrives a few words at a time.
    func streamReply() async {
        await stream(SampleAssistant.shortReply, every: 0.09)
    }

    /// A sample reply with headings, lists and code, which can be hundreds of screens tall.
    func streamLongReply(bytes: Int = 100_000) async {
        gtk_widget_set_sensitive(longReplyButton.pointer, 0)
        await stream(SampleAssistant.longReply(bytes: bytes), every: 0.015)
        gtk_widget_set_sensitive(longReplyButton.pointer, 1)
    }

    /// Hands the list the whole reply with each piece. The list finds what has changed.
    private func stream(_ pieces: [String], every seconds: Double) async {
        var reply = Message(id: UUID().uuidString, author: SampleAssistant.name, date: Date(), text: "")
        for (index, piece) in pieces.enumerated() {
            reply.text += piece
            reply = server.store(reply)
            observer.willChange(nil)
            if index == 0 { list.receive([reply]) } else { list.update([reply]) }
            try? await Task.sleep(nanoseconds: UInt64(seconds * 1e9))
        }
    }

    private var selected: Message? {
        list.selection.first.flatMap { id in server.messages.last { $0.id == id } }
    }

    private func makeList() -> WidgetList<Message> {
        let makeRow: @MainActor () -> MessageRow = { [unowned self] in
            MessageRow { [unowned self] in list.scroll(to: $0, at: .center, animated: true) }
        }
        let message = WidgetRow<Message>.widget(makeRow) { [unowned self] row, message, context in
            observer.didShow(message.id, row)
            row.show(message, in: context)
        }.layout { [unowned self] message, context in
            describe(message, in: context)
        }
        let day = WidgetRow<Day>.widget(DayRow.init) { [unowned self] row, day, _ in
            observer.didShow("day-\(day.id)", row)
            row.show(day)
        }
        return WidgetList(edge: .bottom, rows: [message, .header(day)])
    }

    private func describe(_ message: Message, in context: RowContext<Message>) -> AnyRowLayout {
        let shape = PictureLoader.shared.shape(of: message.picture, sizing: MessageRow.sizing, in: context)
        observer.didDescribe(message.id, shape)
        return MessageRow.describe(
            message, marking: marks[message.id, in: context], pictureRatio: shape.aspectRatio,
            textSize: context.textSize
        ).erased
    }

    /// Goes to the next message with `text`, loaded or not, and puts the line that has it in the middle of the screen.
    private func find(_ text: String) async {
        findBar.status = "Searching…"
        let found = try? await server.search(for: text, after: match?.text == text ? match : nil)
        guard !Task.isCancelled else { return }
        match = found
        guard let found else {
            findBar.status = "No match"
            return
        }
        list.scroll(to: found.id, at: .center) { [unowned self] message, context in
            let environment = LayoutEnvironment(width: Int(context.width), like: list.widget)
            return MessageRow.offset(
                of: text, in: message, layout: describe(message, in: context), environment: environment)
        }
        let didArrive = await list.waitForScroll()
        if !Task.isCancelled { findBar.status = didArrive ? "Found" : "Stopped" }
    }

    private func send(_ text: String) {
        let draft = Message(id: UUID().uuidString, author: Message.me, date: Date(), text: text)
        list.receive([draft])
        // The question goes to the top, and its reply fills the room below. From old history this loads the newest page.
        list.makeRoom(below: draft.id, animated: true)
        observer.didPin(draft.id)
        Task {
            try? await Task.sleep(nanoseconds: 600_000_000)
            observer.willChange(nil)
            list.update([server.store(draft)])
            await streamReply()
        }
    }

    private func setEditing(_ message: Message?) {
        editing = message
        composer.text = message?.text ?? ""
        gtk_button_set_label(composer.sendButton.cast(), message == nil ? "Send" : "Save")
        gtk_widget_grab_focus(composer.field.pointer)
    }

    private func saveEdit(_ text: String) {
        guard var message = editing else { return }
        message.text = text
        setEditing(nil)
        observer.willChange(message.id)
        list.update([server.store(message)], keeping: message.id)
    }

    private func showWayBack() {
        let count = list.unseenCount
        gtk_button_set_label(
            newMessages.cast(), count == 0 ? "↓ Latest" : "↓ \(count) new message\(count == 1 ? "" : "s")")
        newMessages.setVisible(!list.isAtEdge)
    }

    private func buildWindow() {
        let overlay = Widget(gtk_overlay_new())
        gtk_overlay_set_child(overlay.opaque, list.scrolled().pointer)
        gtk_overlay_add_overlay(overlay.opaque, newMessages.pointer)
        gtk_widget_set_halign(newMessages.pointer, GTK_ALIGN_CENTER)
        gtk_widget_set_valign(newMessages.pointer, GTK_ALIGN_END)
        newMessages.setVisible(false)
        gtk_window_set_title(window.cast(), "Sample chat")
        let header = Widget(gtk_header_bar_new())
        gtk_header_bar_pack_start(header.opaque, longReplyButton.pointer)
        gtk_widget_set_focus_on_click(longReplyButton.pointer, 0)
        gtk_window_set_titlebar(window.cast(), header.pointer)
        gtk_window_set_default_size(window.cast(), 480, 760)
        gtk_widget_set_size_request(window.pointer, 400, 300)
        gtk_window_set_child(window.cast(), Widget.box(GTK_ORIENTATION_VERTICAL, [findBar, overlay, composer]).pointer)
        gtk_window_set_focus(window.cast(), composer.field.pointer)
    }
}
