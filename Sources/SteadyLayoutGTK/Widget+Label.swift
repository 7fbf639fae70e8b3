extension Widget {
    /// Sets all but the text that a label's size depends on, as the measurer had it.
    func style(as measured: MeasuredText, width: Int32, in environment: LayoutEnvironment) {
        measured.text.withPangoAttributes(in: environment) { gtk_label_set_attributes(opaque, $0) }
        gtk_label_set_wrap(opaque, 1)
        gtk_label_set_wrap_mode(opaque, PANGO_WRAP_WORD_CHAR)
        gtk_label_set_ellipsize(opaque, PANGO_ELLIPSIZE_NONE)
        gtk_label_set_single_line_mode(opaque, 0)
        gtk_label_set_justify(opaque, GTK_JUSTIFY_LEFT)
        gtk_widget_set_direction(pointer, environment.isRightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
        // A label moves its lines as one block to its own leading side, whichever side Pango chose for them.
        gtk_label_set_xalign(opaque, measured.isAtRight == environment.isRightToLeft ? 0 : 1)
        gtk_label_set_yalign(opaque, 0)
        // With no least width, GTK finds one by putting each character on a line of its own, in quadratic time.
        gtk_label_set_width_chars(opaque, width / 2 / characterWidth)
    }

    /// The unit of a label's `width-chars`, in pixels.
    private var characterWidth: Int32 {
        let font = pango_context_get_metrics(gtk_widget_get_pango_context(pointer), nil, nil)
        defer { pango_font_metrics_unref(font) }
        let (letter, digit) = (
            pango_font_metrics_get_approximate_char_width(font), pango_font_metrics_get_approximate_digit_width(font)
        )
        return max(letter, digit) / PANGO_SCALE + 1
    }
}
