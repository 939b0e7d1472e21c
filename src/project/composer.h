/* Edits one of a document's tunes, as a Painter edits a level: the piano roll only turns the
 * pointer and keys into steps and pitches. Each edit is one step in the document's history.
 *
 * Emits "changed" when the tune or anything in its ComposerView may have changed, and "sounded"
 * with the pitch of a note that should be heard. */
#pragma once

#include "project/document.h"
#include "project/scales.h"
#include "project/soundtrack.h"
#include "project/tune-edits.h"

typedef struct {
    guint position; /* in the tune's order */
    Voice voice;
    guint step; /* the cursor's, in the pattern */
    guint pitch;
    Scale scale; /* that new notes are held to */
} ComposerView;

G_DECLARE_FINAL_TYPE (Composer, composer, TILESPOOL, COMPOSER, GObject)

/* It starts with the project's first tune. */
Composer *composer_new (Document *document);

const Project *composer_project (Composer *self);

/* With any drag so far. NULL if the project has no tunes, when only composer_add_tune() works. */
const Tune *composer_tune (Composer *self);
const ComposerView *composer_view (Composer *self);

void composer_show_tune (Composer *self, Id id);
void composer_show_position (Composer *self, int position); /* stops at the ends */
void composer_set_voice (Composer *self, Voice voice);
void composer_set_scale (Composer *self, ScaleKind kind);

/* Adds a copy of @tune, and shows it. */
void composer_add_tune (Composer *self, const Tune *tune);
void composer_remove_tune (Composer *self);
void composer_play_at (Composer *self, TunePlace place, gboolean plays);

/* For any other edit, change the returned tune and then commit. Edits in a row with the same
 * @field, unless that is 0, are one undo step. */
Tune *composer_edit (Composer *self);
void composer_commit (Composer *self, guint field);

/* A press draws a note, and a click on a note erases it. Dragging sideways sets the note's length,
 * and dragging up or down its pitch. Steps and pitches beyond the ends are allowed. */
void composer_press (Composer *self, int step, int pitch);
void composer_move (Composer *self, int step, int pitch);
void composer_release (Composer *self);
gboolean composer_is_dragging (Composer *self);

void composer_point_at (Composer *self, int step, int pitch);
void composer_sound_cursor (Composer *self);

/* Sideways it goes on into the next pattern. Up and down it keeps to the scale. */
void composer_move_cursor (Composer *self, int n_steps, int direction);

/* These act on the voice's note in the cursor's step, whatever its pitch. */
void composer_erase (Composer *self);
void composer_stretch (Composer *self, int n_steps);
void composer_bend (Composer *self, int direction);
