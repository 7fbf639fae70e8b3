extension Widget {
    /// Sets every property of this `GtkLabel` that affects its size, apart from the text, to match how `measured` was
    /// measured.
    func style(as measured: MeasuredText, width: Int32, in environment: LayoutEnvironment) {
        measured.text.withPangoAttributes(in: environment) { gtk_label_set_attributes(opaque, $0) }
        wrapLikeMeasuredText()
        gtk_widget_set_direction(pointer, environment.isRightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
        // `GtkLabel` aligns the whole block of lines to its leading side, whichever side Pango chose. So set `xalign`
        // to the trailing side when the text's direction differs from the row's.
        gtk_label_set_xalign(opaque, measured.isAtRight == environment.isRightToLeft ? 0 : 1)
        gtk_label_set_yalign(opaque, 0)
        // Without `width-chars`, GTK finds the minimum width by putting each character on its own line, in quadratic
        // time.
        gtk_label_set_width_chars(opaque, width / 2 / characterWidth)
    }

    /// Has this `GtkLabel` break its lines as text is measured.
    func wrapLikeMeasuredText() {
        gtk_label_set_wrap(opaque, 1)
        gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD_CHAR)
        gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_NONE)
        gtk_label_set_single_line_mode(opaque, 0)
        gtk_label_set_justify(opaque, GTK_JUSTIFY_LEFT)
    }

    /// The unit of a label's `width-chars`, in pixels.
    private var characterWidth: Int32 {
        let font = pango_context_get_metrics(gtk_widget_get_pango_context(pointer), nil, nil)
        defer { pango_font_metrics_unref(font) }
        let letter = pango_font_metrics_get_approximate_char_width(font)
        let digit = pango_font_metrics_get_approximate_digit_width(font)
        return max(letter, digit) / PANGO_SCALE + 1
    }
}
