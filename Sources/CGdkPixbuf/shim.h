#include <gdk-pixbuf/gdk-pixbuf.h>
#include <malloc.h>

// An animation's clock is a GTimeVal, which GLib has deprecated, and Swift cannot silence that warning.
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static inline GdkPixbufAnimationIter *steady_animation_begin(GdkPixbufAnimation *animation) {
    GTimeVal start = {0, 0};
    return gdk_pixbuf_animation_get_iter(animation, &start);
}

static inline void steady_animation_seek(GdkPixbufAnimationIter *iterator, long milliseconds) {
    GTimeVal time = {milliseconds / 1000, milliseconds % 1000 * 1000};
    gdk_pixbuf_animation_iter_advance(iterator, &time);
}

G_GNUC_END_IGNORE_DEPRECATIONS
