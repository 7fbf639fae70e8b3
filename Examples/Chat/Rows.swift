import ExampleSupport
import Foundation
import SteadyImagesGTK
import SteadyLayoutGTK

let chatStyle: String = """
    steadylist { background: @theme_base_color; color: @theme_text_color; }
    .bubble { background: alpha(currentColor, 0.08); border-radius: 14px; }
    .mine .bubble { background: alpha(@theme_selected_bg_color, 0.22); }
    .caption { opacity: 0.6; }
    .steady-picture { border-radius: 8px; }
    button.quote { padding: 0 8px; border: none; border-left: 3px solid @theme_selected_bg_color; border-radius: 4px;
        background: alpha(currentColor, 0.06); box-shadow: none; }
    .day { margin: 6px; padding: 3px 12px; border-radius: 99px; font-size: 0.9em; font-weight: bold;
        background: mix(@theme_base_color, @theme_text_color, 0.14); }
    .notice { border-radius: 99px; padding: 4px 18px; margin: 12px; }
    .find { padding: 8px; border-bottom: 1px solid alpha(currentColor, 0.15); }
    .composer { padding: 8px; border-top: 1px solid alpha(currentColor, 0.15); }
    .composer scrolledwindow { border: 1px solid alpha(currentColor, 0.2); border-radius: 8px; }
    .composer textview { padding: 8px; }
    """

final class MessageRow: LayoutWidget {
    static let sizing: PictureSizing = PictureSizing(maximumHeight: 260)

    private static let plain: TextStyle = TextStyle(scale: 1.1)

    private let picture: PictureWidget = PictureWidget()
    private let quoteLabel: Widget = .label(wraps: false)
    private var quote: Quote?

    init(onQuote: @escaping (String) -> Void) {
        let button = Widget(gtk_button_new()).styled(["quote"])
        gtk_button_set_child(button.cast(), quoteLabel.pointer)
        gtk_widget_set_focus_on_click(button.pointer, 0)
        picture.presenter.sizing = Self.sizing
        super.init(parts: [
            "bubble": .box(GTK_ORIENTATION_VERTICAL, []).styled(["bubble"]), "caption": .label(classes: ["caption"]),
            "quote": button, "picture": picture, "text": .label(),
        ])
        button.connect("clicked") { [weak self] in (self?.quote?.id).map(onQuote) }
    }

    /// `pictureRatio` is the picture's width over its height, and `marking` is a text to highlight.
    static func describe(_ message: Message, marking: String?, pictureRatio: Double, textSize: Double) -> some RowLayout
    {
        HorizontalStack {
            if message.isMine { Gap(atLeast: 70) }
            VerticalStack(spacing: 4) {
                TextPart("caption", message.caption, style: TextStyle(scale: 0.85), lineLimit: 1)
                if message.quote != nil { ViewPart("quote").size(width: 240, height: max(textSize * 2, 26)) }
                if message.picture != nil {
                    ViewPart("picture", aspectRatio: pictureRatio, maxHeight: sizing.maximumHeight).size(width: 260)
                }
                TextPart("text", runs: runs(of: message, marking: marking))
            }.padding(horizontal: 12, vertical: 8).background("bubble")
            if !message.isMine { Gap(atLeast: 70) }
        }.padding(horizontal: 12, vertical: 3)
    }

    /// How far below the top of a message's row the middle of the line with `sought` is. It needs no widget, so it can
    /// answer for a row that has never been on screen.
    static func offset(of sought: String, in message: Message, layout: some RowLayout, environment: LayoutEnvironment)
        -> Double
    {
        guard let range = message.range(of: sought), let part = layout.arranged(in: environment)["text"] else {
            return 0
        }
        var column = environment
        column.width = part.width
        func height(of text: Substring) -> Double {
            var start = message
            start.text = String(text)
            return TextPart("text", runs: runs(of: start, marking: nil)).arranged(in: column).height
        }
        // The text is cut after a whole word, since a part of one might fit on the line before.
        let end = message.text[range.lowerBound...].firstIndex(where: \.isWhitespace) ?? message.text.endIndex
        return part.y + height(of: message.text[..<end]) - height(of: "x") / 2
    }

    private static func runs(of message: Message, marking: String?) -> [TextRun] {
        var runs =
            message.author == SampleAssistant.name
            ? Markdown.runs(of: message.text, body: plain) : [TextRun(message.text, style: plain)]
        guard let marking else { return runs }
        for (index, run) in runs.enumerated() {
            guard let range = run.text.range(of: marking, options: .caseInsensitive) else { continue }
            // A found word keeps its size and weight, so that marking it moves no text.
            let marked = TextStyle(
                scale: run.style.scale, weight: run.style.weight, isMonospaced: run.style.isMonospaced,
                isUnderlined: true, color: 0xE01B24)
            runs[index...index] = [
                TextRun(String(run.text[..<range.lowerBound]), style: run.style),
                TextRun(String(run.text[range]), style: marked),
                TextRun(String(run.text[range.upperBound...]), style: run.style),
            ]
            break
        }
        return runs
    }

    func show(_ message: Message, in context: RowContext<Message>) {
        quote = message.quote
        setClass("mine", message.isMine)
        quoteLabel.setText(message.quote?.text.replacing("\n", with: " ") ?? "")
        picture.load(message.picture, label: "A sample landscape", in: context)
    }
}

final class DayRow: Widget {
    private let label: Widget = .label(classes: ["day"], wraps: false)

    init() {
        super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
        gtk_widget_set_halign(label.pointer, GTK_ALIGN_CENTER)
        gtk_box_append(cast(), label.pointer)
    }

    func show(_ day: Day) {
        label.setText(day.title)
    }
}
