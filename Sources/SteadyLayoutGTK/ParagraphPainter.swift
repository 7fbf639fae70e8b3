import Foundation

/// Draws the passages of a long text that are in the window, and keeps each drawing for as long as it stays there.
///
/// The pointers are safe because the canvas owns the painter, and each `Drawing` holds a reference to its node.
@MainActor
final class ParagraphPainter {
    private final class Drawing {
        let passage: Passage
        let y: Double
        let links: [(url: URL, offset: Int)]
        let linkColors: [UInt32]
        /// The render node, which is nil for an empty line.
        let node: OpaquePointer?
        /// Whether the text has changed since, so that the passage must be compared before the node is used again.
        var isInDoubt: Bool = false

        init(
            _ passage: Passage, y: Double, links: [(url: URL, offset: Int)], linkColors: [UInt32], node: OpaquePointer?
        ) {
            self.passage = passage
            self.y = y
            self.links = links
            self.linkColors = linkColors
            self.node = node
        }

        deinit {
            node.map(gsk_render_node_unref)
        }
    }

    /// How many passages have been laid out for drawing.
    private(set) var drawingCount: Int = 0

    var linkStates: LinkStates = LinkStates() {
        didSet { if linkStates != oldValue { gtk_widget_queue_draw(canvas) } }
    }

    private let canvas: UnsafeMutablePointer<GtkWidget>
    private var watcher: ScrollWatcher?
    private var content: (layout: ParagraphLayout, environment: LayoutEnvironment)?
    /// The drawings of the passages in `drawnIndices`, by index.
    private var drawings: [Int: Drawing] = [:]
    private var drawnIndices: Range<Int> = 0..<0

    init(for canvas: Widget) {
        self.canvas = canvas.pointer
        watcher = ScrollWatcher(canvas) { [weak self] in
            if let self, visibleIndices != drawnIndices { gtk_widget_queue_draw(self.canvas) }
        }
        CanvasWidget.attach(self, to: canvas)
    }

    func show(_ layout: ParagraphLayout, in environment: LayoutEnvironment) {
        if content?.layout.width != layout.width || content?.environment.drawsText(like: environment) != true {
            drawings = [:]
        }
        let shared = content.map { layout.countOfPassages(sharedWith: $0.layout) } ?? 0
        for (index, drawing) in drawings where index >= shared { drawing.isInDoubt = true }
        content = (layout, environment)
        gtk_widget_queue_draw(canvas)
    }

    func clear() {
        content = nil
        drawings = [:]
    }

    func forgetDrawings() {
        drawings = [:]
        gtk_widget_queue_draw(canvas)
    }

    func draw(into snapshot: OpaquePointer?) {
        guard let (layout, environment) = content else { return }
        let earlier = drawings
        drawings = [:]
        drawnIndices = visibleIndices
        for index in drawnIndices {
            let drawing =
                earlier[index].flatMap { isUsable($0, forPassageAt: index, of: layout) ? $0 : nil }
                ?? makeDrawing(ofPassageAt: index, of: layout, in: environment)
            drawing.isInDoubt = false
            drawings[index] = drawing
            if let node = drawing.node { gtk_snapshot_append_node(snapshot, node) }
        }
    }

    private var visibleIndices: Range<Int> {
        guard let layout = content?.layout, let watcher else { return 0..<0 }
        return layout.indicesOfPassages(in: watcher.visibleRange)
    }

    private func isUsable(_ drawing: Drawing, forPassageAt index: Int, of layout: ParagraphLayout) -> Bool {
        if drawing.isInDoubt {
            let now = layout.passage(at: index)
            guard drawing.y == now.y, drawing.passage.isIdentical(to: now.passage),
                drawing.links.isEmpty || drawing.links.elementsEqual(layout.linkedRuns(inPassageAt: index), by: ==)
            else { return false }
        }
        return drawing.linkColors == colors(of: drawing.links)
    }

    private func colors(of links: [(url: URL, offset: Int)]) -> [UInt32] {
        links.map { CanvasWidget.linkColor(of: canvas, in: linkStates.flags(ofLinkTo: $0.url, at: $0.offset)) }
    }

    private func makeDrawing(ofPassageAt index: Int, of layout: ParagraphLayout, in environment: LayoutEnvironment)
        -> Drawing
    {
        drawingCount += 1
        let (passage, y, height, isOpenEnded) = layout.passage(at: index)
        let (width, links) = (layout.width, layout.linkedRuns(inPassageAt: index))
        let linkColors = colors(of: links)
        let snapshot = gtk_snapshot_new()
        if isOpenEnded {
            // Only the bottom edge is meant to cut anything, so the others leave room for ink outside the lines.
            let room = 100.0
            let top = (y - room).rounded(.down)
            var clip = graphene_rect_t()
            graphene_rect_init(
                &clip, Float(-room), Float(top), Float(width + 2 * room), Float((y + height).rounded(.up) - top))
            gtk_snapshot_push_clip(snapshot, &clip)
        }
        PassageText.withLayout(of: passage, width: width, linkColors: linkColors, in: environment) { layout, top in
            gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(canvas), 0, y - top, layout)
        }
        if isOpenEnded { gtk_snapshot_pop(snapshot) }
        return Drawing(passage, y: y, links: links, linkColors: linkColors, node: gtk_snapshot_free_to_node(snapshot))
    }
}
