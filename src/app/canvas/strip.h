/* The base of a drawing that stands beside the canvas of a tall level, and is dragged up and down.
 * A template gives it the "canvas" property. It is hidden for other levels. */
#pragma once

#include "app/canvas/canvas.h"

G_DECLARE_DERIVABLE_TYPE (Strip, strip, TILESPOOL, STRIP, Pane)

struct _StripClass {
    PaneClass parent_class;

    void (*draw) (Strip *strip, cairo_t *cr, int width, int height);

    /* At the press, and at each move until the release. */
    void (*drag) (Strip *strip, double y);
};

/* For a subclass's init. */
void strip_set_up (gpointer strip, int width, const char *name, const char *tooltip);

/* For its update. */
void strip_refresh (gpointer strip);

Canvas *strip_canvas (gpointer strip);

/* Moves the frame until row @y is in its middle. */
void strip_centre_frame (gpointer strip, double y);

/* A `drag` for a strip whose rows line up with the canvas's. */
void strip_drag_frame (Strip *strip, double y);

/* The text's colour, with @alpha. */
void strip_use_ink (gpointer strip, cairo_t *cr, double alpha);
