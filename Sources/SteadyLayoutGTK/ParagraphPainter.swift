/// Draws the passages of a long text that are in the window, and keeps each drawing for as long as it stays there.
///
/// The pointers are safe because the canvas owns the painter, and each `Drawing` holds a reference to its node.
@MainActor
final class ParagraphPainter {
    private final class Drawing {
        let passage: Passage
        let y: Double
        /// The render node, which is nil for an empty line.
        let node: OpaquePointer?

        init(_ passage: Passage, y: Double, node: OpaquePointer?) {
            self.passage = passage
            self.y = y
            self.node = node
        }

        deinit {
            node.map(gsk_render_node_unref)
        }
    }

    /// How many passages have been laid out for drawing.
    private(set) var drawingCount: Int = 0

    private let canvas: UnsafeMutablePointer<GtkWidget>
    private var watcher: ScrollWatcher?
    private var content: (layout: ParagraphLayout, environment: LayoutEnvironment)?
    /// The drawings of the passages in `drawnIndices`, by index.
    private var drawings: [Int: Drawing] = [:]
    private var drawnIndices: Range<Int> = 0..<0
    private var linkColor: UInt32 = 0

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
        let color = CanvasWidget.linkColor(of: canvas)
        let earlier = color == linkColor ? drawings : [:]
        linkColor = color
        drawings = [:]
        drawnIndices = visibleIndices
        for index in drawnIndices {
            let (passage, y, height, isOpenEnded) = layout.passage(at: index)
            let drawing =
                earlier[index].flatMap { $0.y == y && $0.passage.isIdentical(to: passage) ? $0 : nil }
                ?? makeDrawing(
                    of: passage, y: y, width: layout.width, clipHeight: isOpenEnded ? height : nil, in: environment)
            drawings[index] = drawing
            if let node = drawing.node { gtk_snapshot_append_node(snapshot, node) }
        }
    }

    private var visibleIndices: Range<Int> {
        guard let layout = content?.layout, let watcher else { return 0..<0 }
        return layout.indicesOfPassages(in: watcher.visibleRange)
    }

    private func makeDrawing(
        of passage: Passage, y: Double, width: Double, clipHeight: Double?, in environment: LayoutEnvironment
    ) -> Drawing {
        drawingCount += 1
        let snapshot = gtk_snapshot_new()
        if let clipHeight {
            // Only the bottom edge is meant to cut anything, so the others leave room for ink outside the lines.
            let room = 100.0
            let top = (y - room).rounded(.down)
            var clip = graphene_rect_t()
            graphene_rect_init(
                &clip, Float(-room), Float(top), Float(width + 2 * room), Float((y + clipHeight).rounded(.up) - top))
            gtk_snapshot_push_clip(snapshot, &clip)
        }
        PassageText.withLayout(of: passage, width: width, linkColor: linkColor, in: environment) { layout, top in
            gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(canvas), 0, y - top, layout)
        }
        if clipHeight != nil { gtk_snapshot_pop(snapshot) }
        return Drawing(passage, y: y, node: gtk_snapshot_free_to_node(snapshot))
    }
}
