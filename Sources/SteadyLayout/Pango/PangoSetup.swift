#if os(Linux)
internal import CPango

/// A Pango context that is set up like a widget's.
///
/// The pointer is safe because this object holds a reference to the context, as each layout made from it does, and
/// never leaves the thread that made it.
final class PangoSetup {
    private static let memo: MainThreadMemo<PangoSetup> = MainThreadMemo()

    private let context: OpaquePointer?
    private let settings: Rendering.Pango?
    private let isRightToLeft: Bool

    private init(settings: Rendering.Pango?, isRightToLeft: Bool) {
        self.settings = settings
        self.isRightToLeft = isRightToLeft
        context = pango_font_map_create_context(pango_cairo_font_map_get_default())
        pango_context_set_base_dir(context, isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR)
        if let settings { Self.apply(settings, to: context) }
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
    }

    /// Returns a new `PangoLayout`, which the caller owns.
    static func makeLayout(settings: Rendering.Pango?, isRightToLeft: Bool) -> OpaquePointer {
        let setup = memo.value {
            $0.settings == settings && $0.isRightToLeft == isRightToLeft
                && pango_context_get_font_map($0.context) == pango_cairo_font_map_get_default()
        } orElse: {
            PangoSetup(settings: settings, isRightToLeft: isRightToLeft)
        }
        return withExtendedLifetime(setup) { pango_layout_new(setup.context) }
    }

    private static func apply(_ settings: Rendering.Pango, to context: OpaquePointer?) {
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_antialias(options, cairo_antialias_t(settings.antialias))
        cairo_font_options_set_hint_style(options, cairo_hint_style_t(settings.hintStyle))
        cairo_font_options_set_hint_metrics(options, cairo_hint_metrics_t(settings.hintMetrics))
        cairo_font_options_set_subpixel_order(options, cairo_subpixel_order_t(settings.subpixelOrder))
        pango_cairo_context_set_font_options(context, options)
        pango_cairo_context_set_resolution(context, settings.resolution)
        pango_context_set_round_glyph_positions(context, settings.roundsGlyphPositions ? 1 : 0)
        if let language = settings.language {
            pango_context_set_language(context, pango_language_from_string(language))
        }
        let font = pango_font_description_from_string(settings.font)
        defer { pango_font_description_free(font) }
        pango_context_set_font_description(context, font)
    }
}
#endif
