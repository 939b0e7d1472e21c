/* Shows one pattern of a Composer's tune, and passes the pointer and keys on to it. */
#pragma once

#include "app/music/speaker.h"
#include "app/parts/widgets.h"
#include "project/composer.h"

G_DECLARE_FINAL_TYPE (PianoRoll, piano_roll, TILESPOOL, PIANO_ROLL, GtkDrawingArea)

/* It must be in a viewport, which it scrolls to show the notes and the cursor. */
void piano_roll_start (PianoRoll *self, Composer *composer, Speaker *speaker);

/* A step of the pattern, or NOT_PLAYING. */
void piano_roll_set_playhead (PianoRoll *self, int step);
