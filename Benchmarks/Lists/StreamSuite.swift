import ExampleSupport
import Foundation
import SampleData
import SteadyLayoutGTK

/// Streams a reply into a chat. A token's time is all the process's CPU time from one token to the next, with a frame
/// drawn between them, so work that either side puts off is counted too.
@MainActor
struct StreamSuite {
    /// Earlier messages, which fill the window however short the reply is.
    private let history: [String] = (1...8).map { SampleReply.text(bytes: 400, seed: $0) }
    /// The end of every reply: two paragraphs, a word at a time.
    private let tokens: [String] = (0..<80).map { index in
        let words = ["sample", "text", "about", "the", "beans", "and", "compost"]
        return (index % 40 == 0 ? "\n\n" : " ") + words[index % words.count]
    }

    func run() {
        Console.startGTK(style: "")
        // With animations, a `GtkTextView` would draw several frames to scroll by one line.
        setAnimates(false)
        defer { setAnimates(true) }
        raceTokens()
        measureHeap()
        measureAwkwardTexts()
    }

    private func raceTokens() {
        let times = race(
            rounds: 7, { timeOfToken(in: SteadyStreamer(history: history), at: 1_000) },
            { timeOfToken(in: SteadyStreamer(history: history), at: 10_000) },
            { timeOfToken(in: SteadyStreamer(history: history), at: 100_000) },
            { timeOfToken(in: TextViewStreamer(history: history), at: 100_000) },
            { timeOfToken(in: SteadyStreamer(history: history, splitsParagraphs: true), at: 100_000) },
            { timeOfToken(in: SteadyStreamer(history: history), at: 100_000, hasComposer: true) },
            { timeOfToken(in: TextViewStreamer(history: history), at: 100_000, hasComposer: true) })
        report(
            "stream-growth", times[2] / times[0], target: 0...2, "\(readable(times[2])) against \(readable(times[0]))")
        tell("", "at 10 KB: \(readable(times[1]))")
        report(
            "stream-peer", times[2] / times[3], target: 0...1.25, "\(readable(times[2])) against \(readable(times[3]))")
        tell("", "with a text field under each: \(String(format: "%.2f", times[5] / times[6]))")
        let count = SampleReply.text(bytes: 100_000).components(separatedBy: "\n\n").count
        tell("", "with a part for each of \(count) paragraphs: \(readable(times[4]))")
    }

    /// The mean time of a token, in a reply that has `bytes` when half of the tokens have come.
    private func timeOfToken(in streamer: any Streamer, at bytes: Int, hasComposer: Bool = false) -> Double {
        let opening = SampleReply.text(bytes: bytes - tokens.joined().utf8.count / 2)
        let window = open(streamer, hasComposer: hasComposer)
        defer { gtk_window_destroy(window.cast()) }
        streamer.startReply(opening)
        waitUntilIdle(window)
        streamer.append("")
        waitUntilIdle(window)
        let start = clock()
        for token in tokens {
            streamer.append(token)
            window.waitForFrame()
        }
        let seconds = Double(clock() - start) / Double(CLOCKS_PER_SEC)
        waitUntilIdle(window)
        check(streamer.shownReply == opening + tokens.joined() && showsEnd(streamer), "the end of the reply")
        return seconds / Double(tokens.count)
    }

    /// Each token is measured and handed to the row, but only one in 50 waits for a frame.
    private func measureHeap() {
        let streamer = SteadyStreamer(history: history)
        let window = open(streamer)
        let reply = Array(SampleReply.text(bytes: 100_000).utf8)
        let before = heapBytes()
        streamer.startReply("")
        for start in stride(from: 0, to: reply.count, by: 5) {
            streamer.append(String(decoding: reply[start..<start + 5], as: UTF8.self))
            streamer.list.commitNow()
            if start % 250 == 0 { window.waitForFrame() }
        }
        window.waitForFrame()
        check(streamer.shownReply.utf8.elementsEqual(reply) && showsEnd(streamer), "the whole reply")
        streamer.removeReply()
        waitUntilIdle(window)
        report("stream-heap", Double(heapBytes() - before) / 1e6, target: 0...10, "MB, after \(reply.count / 5) tokens")
        gtk_window_destroy(window.cast())
    }

    private func measureAwkwardTexts() {
        let prose = SampleReply.text(bytes: 100_000)
        let texts = [
            "prose": prose, "tabs": prose.replacing(" ", with: "\t"), "one paragraph": prose.replacing("\n", with: " "),
            "one word": String(prose.map { $0.isLetter ? $0 : "x" }),
        ]
        for (name, text) in texts.sorted(by: { $0.key < $1.key }) {
            let times = [String(text.prefix(10_000)), text].map { text in
                let start = clock()
                check(TextPart("text", text).arranged(in: LayoutEnvironment(width: 400)).height > 0, name)
                return Double(clock() - start) / Double(CLOCKS_PER_SEC)
            }
            tell("measuring text", "\(name): \(readable(times[0])) for 10 KB, \(readable(times[1])) for 100 KB")
        }
    }

    /// With a composer below it, a chat never redraws its whole window, which Cairo on X11 does in a slower way.
    private func open(_ streamer: any Streamer, hasComposer: Bool = false) -> Widget {
        let window = Widget(gtk_window_new())
        var content = streamer.scrolled
        if hasComposer {
            let field = Widget(gtk_entry_new())
            gtk_widget_set_can_focus(field.pointer, 0)
            gtk_widget_set_vexpand(content.pointer, 1)
            content = Widget(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
            for child in [streamer.scrolled, field] { gtk_box_append(content.cast(), child.pointer) }
        }
        gtk_window_set_default_size(window.cast(), 400, 800)
        gtk_window_set_child(window.cast(), content.pointer)
        gtk_window_present(window.cast())
        waitUntilIdle(window)
        return window
    }

    /// Waits for idle work too, in which a `GtkTextView` lays out the text that is out of sight.
    private func waitUntilIdle(_ window: Widget) {
        for _ in 0..<3 {
            window.waitForFrame()
            while g_main_context_iteration(nil, 0) != 0 {}
        }
    }

    private func showsEnd(_ streamer: any Streamer) -> Bool {
        let adjustment = gtk_scrolled_window_get_vadjustment(streamer.scrolled.opaque)
        return gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_page_size(adjustment)
            - gtk_adjustment_get_value(adjustment) < 2
    }

    private func setAnimates(_ isOn: Bool) {
        var value = GValue()
        g_value_set_boolean(g_value_init(&value, g_type_from_name("gboolean")), isOn ? 1 : 0)
        g_object_set_property(GObjectRef(gtk_settings_get_default())?.cast(), "gtk-enable-animations", &value)
    }
}
