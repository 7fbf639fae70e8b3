#include <pango/pangocairo.h>

// PangoLayout still finds a paragraph's direction with this deprecated function, and nothing replaces it.
static inline PangoDirection steady_paragraph_direction(const char *text, int length) {
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return pango_find_base_dir(text, length);
    G_GNUC_END_IGNORE_DEPRECATIONS
}
