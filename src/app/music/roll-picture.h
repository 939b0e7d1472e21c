/* Draws the piano roll: time goes across, and pitch goes up. */
#pragma once

#include "app/parts/widgets.h"
#include "games/engines/sound/chips.h"
#include "project/composer.h"

#define ROLL_KEYS_WIDTH 44
#define ROLL_ROW_HEIGHT 11
#define ROLL_HEIGHT ((NOTE_HIGHEST - NOTE_LOWEST + 1) * ROLL_ROW_HEIGHT)

typedef struct {
    GtkWidget *widget;
    const Tune *tune;
    const ComposerView *view;
    SoundChip chip;
    int playhead; /* a step of the pattern, or below 0 */
    gboolean has_cursor;
} RollScene;

void roll_picture_draw (cairo_t *cr, const RollScene *scene);

/* The top of a pitch's row. */
int roll_picture_y (guint pitch);

/* Neither result need be in range. */
int roll_picture_pitch_at (double y);
int roll_picture_step_at (GtkWidget *widget, const Tune *tune, double x);
