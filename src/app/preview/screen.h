/* An emulator's picture: the current level or its paused run while painting, or the game being
 * played. Emits "run-changed" when screen_has_run() may have changed, and "moved", with the
 * Session, after each picture of a game. */
#pragma once

#include "app/editor/pane.h"
#include "app/preview/player.h"

G_DECLARE_FINAL_TYPE (Screen, screen, TILESPOOL, SCREEN, Pane)

PictureView *screen_view (Screen *self);

/* Play from @cell, which must have passed the game's check_start(), or resume the paused run.
 * Entering MODE_PLAY_LEVEL in any other way starts afresh, from the frame. */
void screen_play_from (Screen *self, Cell cell);
void screen_resume (Screen *self);

/* Leaving play keeps a run that is under way, until another level is shown. */
gboolean screen_has_run (Screen *self);
void screen_forget_run (Screen *self);

/* Later runs begin with these Belongings in place of the usual ones, and so prove nothing. */
void screen_choose_belongings (Screen *self, const GArray *chosen);

void screen_set_options (Screen *self, PlayOptions options);
void screen_step (Screen *self);
