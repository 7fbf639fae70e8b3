import CGTK

/// Allocates and draws the rows' widgets.
///
/// The C pointers here are safe: each comes from a live widget, or is lent by GTK for the length of one call.
@MainActor
enum RowRenderer {
    typealias PlacedRow = (view: Widget, placement: Placement)

    private static var isStyled: Bool = false

    /// Installs the minimal CSS that makes the selection, the focus and the refresh spinner visible. Any theme or app
    /// style overrides it.
    ///
    /// A picture hides its row's background, so a selected one gets an outline, which GTK draws over it.
    static func installStyle() {
        guard !isStyled, gdk_display_get_default() != nil else { return }
        isStyled = true
        let style = """
            steadylist > *:selected { background-color: alpha(@theme_selected_bg_color, 0.22); }
            steadylist > picture:selected, steadylist > *:selected picture,
            steadylist > .steady-picture:selected, steadylist > *:selected .steady-picture {
                outline: 4px solid @theme_selected_bg_color; outline-offset: -4px;
            }
            steadylist > *:focus:focus-visible { outline: 2px solid alpha(@theme_selected_bg_color, 0.6); outline-offset: -2px; }
            steadylist > .refreshing { padding: 10px; border-radius: 99px; background-color: @theme_base_color; box-shadow: 0 1px 4px alpha(black, 0.4); }
            """
        Widget.addStyle(style, priority: GTK_STYLE_PROVIDER_PRIORITY_FALLBACK)
    }

    static func allocate(_ rows: [PlacedRow], in list: Widget, width: Int32, height: Int32) {
        let isMirrored = list.isRightToLeft
        var previous: Widget?
        for (widget, placement) in rows {
            // The children are kept in row order, which screen readers and hit testing follow. Only a widget that is
            // out of order is moved.
            if let previous, !widget.comes(after: previous) {
                gtk_widget_insert_after(widget.pointer, list.pointer, previous.pointer)
            }
            previous = widget
            let frame = placement.frame
            let rowWidth = max(Int32(placement.frame.width), widget.minimumWidth)
            // `y` is clamped because a focused row can be millions of pixels off screen, too far for GTK's floats.
            let y = min(max(frame.y, -frame.height - 10_000), Int(height) + 10_000)
            var box = GtkAllocation(
                x: isMirrored ? width - Int32(frame.x) - rowWidth : Int32(frame.x), y: Int32(y), width: rowWidth,
                height: Int32(frame.height))
            gtk_widget_size_allocate(widget.pointer, &box, -1)
        }
    }

    static func draw(_ rows: [PlacedRow], in list: Widget, snapshot: OpaquePointer?) {
        let width = Float(gtk_widget_get_width(list.pointer))
        for (widget, placement) in rows {
            guard !placement.isPlain else {
                draw(widget, at: placement.frame, in: list, snapshot: snapshot)
                continue
            }
            var clip = graphene_rect_t()
            graphene_rect_init(&clip, 0, Float(placement.clip.lowerBound), width, Float(placement.clip.count))
            gtk_snapshot_push_clip(snapshot, &clip)
            gtk_snapshot_push_opacity(snapshot, placement.opacity)
            gtk_snapshot_save(snapshot)
            if placement.scale != 1 {
                let x = Float(placement.frame.x)
                let corner = graphene_point_t(x: list.isRightToLeft ? width - x : x, y: Float(placement.frame.y))
                scale(snapshot, by: Float(placement.scale), about: corner)
            }
            draw(widget, at: placement.frame, in: list, snapshot: snapshot)
            gtk_snapshot_restore(snapshot)
            gtk_snapshot_pop(snapshot)
            gtk_snapshot_pop(snapshot)
        }
    }

    /// Draws a row's widget, and clips a tile that is too wide to its lane. GTK gives no widget less than its minimum
    /// width, so one long word could cover the next tile.
    private static func draw(_ widget: Widget, at frame: RowFrame, in list: Widget, snapshot: OpaquePointer?) {
        let width = Float(gtk_widget_get_width(list.pointer))
        let laneWidth = Float(frame.width)
        let overflows = laneWidth < width && Float(widget.minimumWidth) > laneWidth
        if overflows {
            var lane = graphene_rect_t()
            let x = list.isRightToLeft ? width - Float(frame.x) - laneWidth : Float(frame.x)
            graphene_rect_init(&lane, x, Float(frame.y), laneWidth, Float(frame.height))
            gtk_snapshot_push_clip(snapshot, &lane)
        }
        gtk_widget_snapshot_child(list.pointer, widget.pointer, snapshot)
        if overflows { gtk_snapshot_pop(snapshot) }
    }

    private static func scale(_ snapshot: OpaquePointer?, by factor: Float, about point: graphene_point_t) {
        // Overlapping animations can add up to a factor of zero or less, which GTK cannot invert or would draw mirrored.
        let factor = max(factor, 0.01)
        var shift = graphene_point_t(x: point.x * (1 - factor), y: point.y * (1 - factor))
        gtk_snapshot_translate(snapshot, &shift)
        gtk_snapshot_scale(snapshot, factor, factor)
    }
}

extension Widget {
    /// Sets the widget's accessible role. GTK accepts a role only before the widget is first shown.
    package func setAccessibleRole(_ role: GtkAccessibleRole) {
        guard gtk_accessible_get_accessible_role(opaque) != role else { return }
        withValue(ofType: gtk_accessible_role_get_type()) { value in
            g_value_set_enum(value, Int32(role.rawValue))
            g_object_set_property(cast(), "accessible-role", value)
        }
    }

    package func setAccessibleName(_ name: String) {
        name.withCString { setAccessibleName(characters: $0) }
    }

    /// Names the widget by its `spokenText`. The text of a lone label, which can be a whole long reply, is not copied.
    func nameBySpokenText() {
        let texts = Self.spokenTexts(in: pointer)
        if texts.count == 1 { setAccessibleName(characters: texts[0]) } else { setAccessibleName(Self.join(texts)) }
    }

    /// GTK makes its own copy of the characters.
    private func setAccessibleName(characters: UnsafePointer<CChar>) {
        withValue(ofType: g_type_from_name("gchararray")) { value in
            g_value_set_static_string(value, characters)
            var property = GTK_ACCESSIBLE_PROPERTY_LABEL
            gtk_accessible_update_property_value(opaque, 1, &property, value)
        }
    }

    /// Shows or hides the widget, for screen readers too. Spare widgets and prototypes are children of the list, but a
    /// screen reader must not find them.
    func setInUse(_ isInUse: Bool) {
        gtk_widget_set_child_visible(pointer, isInUse ? 1 : 0)
        withValue(ofType: g_type_from_name("gboolean")) { value in
            g_value_set_boolean(value, isInUse ? 0 : 1)
            var state = GTK_ACCESSIBLE_STATE_HIDDEN
            gtk_accessible_update_state_value(opaque, 1, &state, value)
        }
    }

    func setSelected(_ isSelected: Bool) {
        guard isSelected != (gtk_widget_get_state_flags(pointer).rawValue & GTK_STATE_FLAG_SELECTED.rawValue != 0)
        else { return }
        if isSelected {
            gtk_widget_set_state_flags(pointer, GTK_STATE_FLAG_SELECTED, 0)
        } else {
            gtk_widget_unset_state_flags(pointer, GTK_STATE_FLAG_SELECTED)
        }
        withValue(ofType: g_type_from_name("gint")) { value in
            g_value_set_int(value, isSelected ? 1 : 0)
            var state = GTK_ACCESSIBLE_STATE_SELECTED
            gtk_accessible_update_state_value(opaque, 1, &state, value)
        }
    }

    /// The text of the visible labels in this widget, except those in buttons and popovers. It is a row's default
    /// accessible name.
    package var spokenText: String { Self.join(Self.spokenTexts(in: pointer)) }

    /// The parts of `spokenText`. Each belongs to its label, and is valid until that gets another text.
    private static func spokenTexts(in widget: UnsafeMutablePointer<GtkWidget>) -> [UnsafePointer<CChar>] {
        func isA(_ type: GType) -> Bool {
            g_type_check_instance_is_a(UnsafeMutablePointer(OpaquePointer(widget)), type) != 0
        }
        guard gtk_widget_get_visible(widget) != 0 else { return [] }
        if isA(gtk_label_get_type()) {
            guard let text = gtk_label_get_text(OpaquePointer(widget)), text.pointee != 0 else { return [] }
            return [text]
        }
        guard !isA(gtk_button_get_type()), !isA(gtk_popover_get_type()), let first = gtk_widget_get_first_child(widget)
        else { return [] }
        return sequence(first: first) { gtk_widget_get_next_sibling($0) }.flatMap(spokenTexts)
    }

    private static func join(_ texts: [UnsafePointer<CChar>]) -> String {
        texts.map { String(cString: $0) }.joined(separator: ", ")
    }

    var hasFocusWithin: Bool {
        guard let root = gtk_widget_get_root(pointer), let focus = gtk_root_get_focus(root) else { return false }
        return focus == pointer || gtk_widget_is_ancestor(focus, pointer) != 0
    }

    /// Whether the focus of this widget's window is in editable text, as opposed to a button or a label.
    var windowHasTextCursor: Bool {
        guard let focus = gtk_widget_get_root(pointer).flatMap(gtk_root_get_focus).map(Widget.init) else {
            return false
        }
        if focus.object.isA(gtk_text_view_get_type()) { return gtk_text_view_get_editable(focus.cast()) != 0 }
        return focus.object.isA(gtk_editable_get_type()) && gtk_editable_get_editable(focus.opaque) != 0
    }

    fileprivate func comes(after other: Widget) -> Bool {
        sequence(first: other.pointer) { gtk_widget_get_next_sibling($0) }.contains(pointer)
    }

    private func withValue(ofType type: GType, _ body: (UnsafeMutablePointer<GValue>) -> Void) {
        withUnsafeTemporaryAllocation(of: GValue.self, capacity: 1) { memory in
            memory.initialize(repeating: GValue())
            body(g_value_init(memory.baseAddress, type))
            g_value_unset(memory.baseAddress)
        }
    }
}
