import ExampleSupport
import SteadyGTK
import SteadyTesting
import Tour

/// Does all that a reader can do in the chat, with animations on, while the meter watches every frame.
@MainActor
final class ChatTour {
    /// The lengths of the list's animations, in seconds.
    private static let change: Double = 0.25
    private static let glide: Double = 0.4

    private let chat: ChatWindow
    private let watcher: ListWatcher
    private let options: TourOptions
    /// Where the list is to go when a page that replaces its rows arrives.
    private var awaited: Destination<String>?
    private var failures: Int = 0

    init(_ chat: ChatWindow, options: TourOptions) {
        self.chat = chat
        self.options = options
        gtk_widget_realize(chat.list.widget.pointer)
        watcher = ListWatcher(list: chat.list.widget, edge: .bottom)
        watcher.isHeader = { $0.hasPrefix("day-") }
        watcher.meter.mayAnchor = { !$0.hasPrefix("day-") }
        watcher.meter.follows = true
        // The newest message that the list has been given, whether the server has it yet or not.
        watcher.ends = { [unowned self] in
            let content = chat.list.link.content
            let newest = content.itemSlot(beside: nil, below: false).flatMap(content.item)
            return (nil, watcher.meter.follows ? newest?.id : nil)
        }
        let shapes = ShapeWatcher(watcher, animatedFor: Self.change)
        chat.observer.didDescribe = { id, picture in shapes.note(size: picture.size, of: id) }
        chat.observer.didShow = { id, row in row.rowID = id }
        chat.observer.willChange = { [unowned self] in watcher.meter.noteChange(keeping: $0, animatedFor: Self.change) }
        chat.observer.didPin = { [unowned self] id in
            // The meter knows nothing of room below the last row, so it judges the question as a row that was scrolled to.
            let header = watcher.rows.first { watcher.isHeader($0.id) }
            watcher.meter.follows = false
            watcher.noteJump(to: .row(id), below: header?.height ?? 0, animatedFor: Self.glide)
        }
        chat.list.onPageFailure = { [unowned self] _ in failures += 1 }
        chat.observer.didLoadPage = { [unowned self] in
            if let awaited { watcher.noteJump(to: awaited) } else { chat.observer.willChange(nil) }
            if let awaited { watcher.meter.follows = awaited == .bottom }
            awaited = nil
        }
    }

    /// Returns whether nothing moved that should not have.
    func run() -> Bool {
        watcher.wait(for: "the first page") { !watcher.rows.isEmpty }
        watcher.pause(0.5)
        write()
        editOwnMessage()
        readHistory()
        visitQuote()
        readLongReply()
        findWord()
        return Console.report(watcher)
    }

    private func write() {
        for text in [
            "A sample message", "A sample message\nthat makes the field grow,\nwhich carries the chat with it.",
        ] {
            chat.composer.text = text
            watcher.pause(0.2)
        }
        watcher.onFrame = { [unowned self] in
            if gtk_widget_get_visible(chat.newMessages.pointer) != 0 { Console.fail("sending showed the way back") }
        }
        chat.composer.send()
        photograph("sending")
        watcher.wait(for: "the reply") { chat.server.messages.last?.text.contains("follows") == true }
        photograph("streaming")
        watcher.onFrame = {}
        watcher.scroll(by: -30, frames: 12)
        watcher.wait(for: "the reply's end") {
            chat.server.messages.last?.text.hasSuffix(".") == true
                && chat.server.messages.last?.text.contains("older") == true
        }
        watcher.pause(0.4)
    }

    private func editOwnMessage() {
        let mine = Set(chat.server.messages.filter(\.isMine).map(\.id))
        guard let row = watcher.visibleRows.first(where: { mine.contains($0.id) && $0.y > 0 }) else {
            Console.fail("no message of the reader's is in view")
        }
        chat.list.selection = [row.id]
        watcher.wait()
        chat.composer.editButton.object.emit("clicked")
        watcher.pause(0.2)
        chat.composer.text += String(repeating: " This sample edit makes the message taller.", count: 3)
        chat.composer.send()
        photograph("editing")
        watcher.pause(0.4)
    }

    private func readHistory() {
        var steps = 0
        while failures == 0 || watcher.thumb > 0 {
            watcher.scroll(by: -70)
            steps += 1
            if steps > 2_000 { Console.fail("the history never failed to load") }
        }
        watcher.pause(0.4)
        photograph("failure")
        // The room is out of sight by now. Without it the chat's end is its last row, which the meter can judge.
        chat.observer.willChange(nil)
        chat.list.removeRoom()
        let top = chat.list.shownItems.first?.id
        func buttons(in widget: Widget) -> [Widget] {
            gtk_widget_get_mapped(widget.pointer) == 0
                ? [] : widget.object.isA(gtk_button_get_type()) ? [widget] : widget.children.flatMap(buttons)
        }
        chat.list.widget.children.filter { $0.rowID == nil }.flatMap(buttons).first?.object.emit("clicked")
        watcher.wait(for: "the page that was tried again") { chat.list.shownItems.first?.id != top }
        watcher.pause(0.4)
        watcher.scroll(by: -40, frames: 20)
    }

    private func visitQuote() {
        guard let quoting = chat.server.messages.last(where: { $0.quote != nil }), let quote = quoting.quote else {
            return
        }
        watcher.noteJump(to: .row(quoting.id, at: .center), animatedFor: Self.glide)
        chat.list.scroll(to: quoting.id, at: .center, animated: true)
        photograph("gliding")
        watcher.pause(0.6)
        awaited = .row(quote.id, at: .center)
        chat.list.widget(for: quoting.id)?.children.first { $0.object.isA(gtk_button_get_type()) }?.object.emit(
            "clicked")
        watcher.wait(for: "the quoted message") { watcher.rows.contains { $0.id == quote.id } }
        watcher.pause(1.4)

        var isReplied = false
        Task {
            await chat.streamReply()
            isReplied = true
        }
        watcher.wait(for: "a live message") { isReplied && chat.list.unseenCount == 1 }
        photograph("unseen")
        awaited = .bottom
        chat.newMessages.object.emit("clicked")
        watcher.wait(for: "the newest page") { chat.list.isAtEdge && chat.list.unseenCount == 0 }
        watcher.pause(0.5)
    }

    /// Follows a long reply at first, and then scrolls back and reads down through it while it goes on growing.
    private func readLongReply() {
        var isReplied = false
        Task {
            await chat.streamLongReply(bytes: options.replyBytes)
            isReplied = true
        }
        watcher.wait(for: "a reply of two screens") { reply?.height ?? 0 > 2 * watcher.height }
        watcher.scroll(by: -60, frames: 12)
        photograph("long")
        while !isReplied {
            // The reply's end stays out of sight, so that the list does not go back to following it.
            let below = reply.map { $0.y + $0.height - watcher.height } ?? 0
            if below > 300 { watcher.scroll(by: min(below / 10, 200), frames: 3) }
            watcher.wait(frames: 3)
            watcher.scroll(by: -20)
        }
        watcher.pause(0.4)
        photograph("long-end")
        guard let reply, reply.y < 0, reply.y + reply.height > watcher.height else {
            Console.fail("the long reply does not fill the screen")
        }
    }

    /// Finds the word in the middle of the tall message, which is not loaded.
    private func findWord() {
        guard let tall = chat.server.messages.first(where: { $0.range(of: "quince") != nil }) else {
            Console.fail("no sample message has the word to find")
        }
        chat.findBar.open()
        watcher.pause(0.2)
        // The meter cannot judge a jump to a point, and it leaves one to a section unjudged. The place is checked below.
        awaited = .section("")
        gtk_editable_set_text(chat.findBar.field.opaque, "quince")
        chat.findBar.field.object.emit("activate")
        watcher.wait(for: "the found word") { chat.findBar.status == "Found" }
        watcher.pause(0.6)
        photograph("found")
        guard let row = watcher.rows.first(where: { $0.id == tall.id }),
            abs(row.y + row.height / 2 - watcher.height / 2) < watcher.height / 4
        else { Console.fail("the found word is not in the middle of the screen") }
    }

    private var reply: RowRect<String>? { watcher.rows.first { $0.id == chat.server.messages.last?.id } }

    private func photograph(_ name: String) {
        watcher.pause(0.08)
        guard let screenshots = options.screenshots else { return }
        if !chat.window.saveScreenshot(to: "\(screenshots)/\(name).png") {
            Console.fail("cannot write in \(screenshots)")
        }
    }
}
