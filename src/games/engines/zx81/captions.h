/* Fits a game's own words (games/words/wording.h) into the ZX81's screens. */
#pragma once

#include "machines/zx81/screen.h"
#include "project/project.h"

/* A phrase, and the most columns that it can have. A game lists all that it shows, up to one with
 * no phrase, as the data of its title's ScreenKind. */
typedef struct {
    const char *phrase;
    guint columns;
} Caption;

#define CAPTION_ACTION_COLUMNS 9 /* in the legend */
#define CAPTION_KEY_COLUMNS 9
#define CAPTION_PROMPT_COLUMNS 16                 /* for a key that the player is choosing */
#define CAPTION_BANNER_COLUMNS (2 * ZX81_COLUMNS) /* in large letters, or else wrapped */
#define CAPTION_SCORE_COLUMNS 10
#define CAPTION_LIVES_COLUMNS 9
#define CAPTION_LEVEL_COLUMNS 11

/* clang-format off */
#define COMMON_CAPTIONS \
    { "Press 0 to play", ZX81_COLUMNS - 2 }, { "or", 4 }, { "Pause", CAPTION_ACTION_COLUMNS }, \
    { "Give up", 12 }, { "Well done!", CAPTION_BANNER_COLUMNS }, { "Choose keys", 14 }, \
    { "Left", CAPTION_PROMPT_COLUMNS }, { "Right", CAPTION_PROMPT_COLUMNS }, { "Up", CAPTION_PROMPT_COLUMNS }, \
    { "Down", CAPTION_PROMPT_COLUMNS }, { "Is this always readable?", ZX81_COLUMNS - 4 }
#define HIGH_SCORE_CAPTIONS { "Hi-scores", CAPTION_BANNER_COLUMNS }, { "Enter your initials", ZX81_COLUMNS }
#define STATUS_CAPTIONS(level) \
    { "Score", CAPTION_SCORE_COLUMNS }, { "Lives", CAPTION_LIVES_COLUMNS }, { level, CAPTION_LEVEL_COLUMNS }
/* clang-format on */

/* The project's words for one of its game's Captions, spelled and cut to fit. Each character is a
 * column. The caller frees them. */
char *caption_dup (const Project *project, const char *phrase);
guint caption_width (const Project *project, const char *phrase);

/* Adds to @cuts what is left of each phrase that is too long. */
void captions_find_cuts (const Project *project, GHashTable *cuts);

/* White on black, ending before the column @end. If that would begin before @left, begins there. */
void caption_write_before (Zx81Screen *screen, const Project *project, guint row, guint left,
                           guint end, const char *phrase);

/* As zx81_screen_start_title(). */
void caption_start_title (Zx81Screen *screen, const Project *project);

/* The three rows from @row that list the keys: those to @move, those for the @action, and those
 * that every game has. @move and @action are phrases. With no @other_keys, the other is Space. A
 * @second_action, unless it is NULL, adds a row. */
void caption_list_keys (Zx81Screen *screen, const Project *project, guint row, const char *move,
                        const char *action, const char *keys, const char *other_keys,
                        const char *second_action);

/* The labels, in @row, of what status.asm draws below it from these columns. */
void caption_label_status (Zx81Screen *screen, const Project *project, guint row,
                           guint score_column, guint lives_column, guint level_column,
                           const char *level_phrase);

/* As zx81_pack_message() and zx81_pack_banner(). A small banner is letter-spaced if it has room. */
void caption_pack_message (const Project *project, guint row, guint first_column,
                           const char *phrase, GByteArray *packed);
void caption_pack_banner (const Project *project, const char *phrase, gboolean large,
                          GByteArray *packed);
