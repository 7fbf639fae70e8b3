import Foundation
@_exported import SteadyGTK
@_exported import SteadyLayout

/// A widget that places your own widgets by a description. Subclass it to give a row's parts names.
///
/// It sets the text, font and wrapping of each label that shows a `TextPart`, and hides the widgets whose parts are
/// absent. Use CSS for colours and backgrounds. Keep padding, borders, margins and letter or line spacing off this
/// widget and those labels, since the description cannot see them; a list's `checksForDrift` finds what they spoil.
@MainActor
open class LayoutWidget: Widget, DescribedView {
    private let placer: PartPlacer

    /// Takes widgets that have no parent, by the keys that descriptions give their parts.
    public init(parts: [String: Widget]) {
        placer = PartPlacer(parts: parts)
        super.init(PlacingWidget.make(placer))
        placer.adoptParts(in: self)
    }

    /// Makes the widget for a key that has none yet, for descriptions whose parts vary in number, as with Markdown.
    ///
    /// Return a widget that has no parent. It is kept, and shows that key in every later description.
    public final var makePart: ((_ key: String) -> Widget?)? {
        get { placer.makePart }
        set { placer.makePart = newValue }
    }

    /// Called with the URL when the user follows a link in one of the labels. Nothing is opened unless you open it.
    public final var onLink: ((URL) -> Void)? {
        get { placer.onLink }
        set { placer.onLink = newValue }
    }

    /// Where the parts are now.
    public final var arrangement: Arrangement? { placer.arrangement }

    /// How many passages of long texts have been laid out for drawing, and how many parts were last drawn.
    package final var drawingCounts: (passages: Int, parts: Int) { placer.drawingCounts }

    /// Shows a description. A list calls this for a kind of row that has a `layout`.
    public final func show(_ layout: some RowLayout, in environment: LayoutEnvironment) {
        placer.show(layout.erased, in: environment)
    }
}

extension LayoutEnvironment {
    /// The font, text size and direction of a widget that is in a window, for a description shown outside a list.
    @MainActor
    public init(width: Int, like widget: Widget) {
        self.init(widget.metrics(width: Int32(clamping: width)))
    }
}
