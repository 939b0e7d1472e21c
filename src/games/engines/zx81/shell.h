/* What every game's ZX81 engine is given: its settings, title, messages and art. */
#pragma once

#include "games/engines/engine.h"
#include "games/engines/zx81/add-on-kit.h"
#include "games/engines/zx81/captions.h"
#include "games/words/book.h"

#include <glib/gi18n-lib.h>

/* The offsets in machines/zx81/settings.asm. */
enum {
    SETTING_SKIP_TITLE = 0,
    SETTING_TICKS_PER_SECOND = 1,
    SETTING_TITLE_SCREEN = 2,
    SETTING_GAME_SCREEN = 4,
    SETTING_READY_MESSAGE = 6,
    SETTING_PAUSED_MESSAGE = 8,
    SETTING_TITLE_MESSAGE = 10,
    SETTING_GAME_OVER_MESSAGE = 12,
    SETTING_ENDING_MESSAGE = 14,
    SETTING_TEXT_PAGES = 16,
    SETTING_TEXT_PAIRS = 18,
    SETTING_STORIES = 20,
    SETTINGS_SIZE = 22
};

typedef struct {
    /* Addresses, which ZX81_SHELL_ADDRESSES takes from an engine's symbols. */
    guint16 settings;
    guint16 settings_end;
    guint16 first_lives;

    /* And ZX81_LEVEL_ADDRESSES, for a game whose levels are played in turn. */
    guint16 first_level_number;
    guint16 n_levels;

    /* Draws, on black, the fixed parts of the screen around the playfield. */
    void (*compose_game_screen) (Zx81Screen *screen, const Project *project);

    /* Messages run from here to the right edge. When there is no message the game's name is shown,
     * if it fits or messages have the whole row. */
    guint message_row;
    guint message_column;
    const char *ready_message;    /* a phrase */
    gboolean has_small_game_over; /* these two save memory */
    gboolean has_small_ending;
    gboolean has_written_message;   /* which the engine composes, in place of the game's name */
    gboolean has_covering_messages; /* so that without one, their row is the game screen's own */
} Zx81Shell;

/* clang-format off */
#define ZX81_SHELL_ADDRESSES(prefix) \
    .settings = prefix##_SETTINGS, .settings_end = prefix##_SETTINGS_END, .first_lives = prefix##_FIRST_LIVES
#define ZX81_LEVEL_ADDRESSES(prefix) \
    .first_level_number = prefix##_FIRST_LEVEL_NUMBER, .n_levels = prefix##_N_LEVELS

/* What is the same in every Engine. */
#define ZX81_ENGINE(prefix) \
    .core_end = prefix##_CORE_END, .left_out = prefix##_LEFT_OUT, \
    .finish = zx81_shell_finish, .pixel_aspect = 1, .loaded_address = prefix##_LEVEL_LOADED, \
    .tick_address = prefix##_TICK_BEGINS, .input_address = prefix##_TICK_INPUT, .ready_address = prefix##_LEVEL_READY

/* A Part and the Regions, as an engine's symbols give them. */
#define ZX81_PART(kind, symbol) { &(kind), symbol##_START, symbol##_END, symbol##_VARIABLES_SIZE }
#define ZX81_HOOKED_PART(kind, symbol, append_data) \
    { &(kind), symbol##_START, symbol##_END, symbol##_VARIABLES_SIZE, symbol##_HOOKS, append_data }
#define ZX81_COMMON_PARTS(prefix) ZX81_PART (text_part, prefix##_TEXT), ZX81_PART (story_part, prefix##_STORY)
#define ZX81_REGION(key, name, symbol) { key, name, symbol##_START, symbol##_FREE, symbol##_LIMIT }
#define ZX81_COMMON_REGIONS(prefix) \
    ZX81_REGION ("printer-buffer", N_ ("Free in the printer buffer"), prefix##_PRINTER_BUFFER), \
    ZX81_REGION ("below-stack", N_ ("Free below the stack"), prefix##_BELOW_STACK)
#define ZX81_STATE_REGION(prefix) ZX81_REGION ("beside-state", N_ ("Free beside the game’s state"), prefix##_BESIDE_STATE)

/* A SheetKind's size and medium. */
#define CHARACTERS(width, height, n_frames) width, height, n_frames, 0xBF, MEDIUM_CHARACTERS

/* A ScreenKind. Its scenery ends before the row @scenery_end. */
#define ZX81_TITLE_KIND(compose_title, captions, scenery_end, title_hint) { \
    .compose = (compose_title), .packed_size = zx81_shell_title_size, .data = (captions), \
    .part_ends = { 10, (scenery_end), ZX81_ROWS }, .blank = ZX81_BLACK, .hint = (title_hint) }
#define ZX81_TITLE_HINT N_ ("Leave room to tell players that 0 starts the game.")
/* clang-format on */

/* The first and last steps of an Engine's prepare. */
void zx81_shell_write_settings (const Zx81Shell *shell, const Project *project,
                                const EngineOptions *options, GByteArray *code);
void zx81_shell_append_screens (const Zx81Shell *shell, const Project *project,
                                const EngineOptions *options, GByteArray *code);

/* An Engine's finish. */
GBytes *zx81_shell_finish (const Project *project, GBytes *program);

/* Its codes, in rows. The caller frees them. */
guint8 *zx81_shell_dup_title (const Project *project);
gsize zx81_shell_title_size (const Project *project);

/* Writes the sheets from @first to @last back to back, from @address. */
void zx81_write_sheets (GByteArray *code, guint16 address, const Art *art, guint first, guint last);

/* Spaces in the frame are transparent. */
void zx81_screen_draw_sheet (Zx81Screen *screen, guint row, guint column, const Art *art,
                             guint sheet, guint frame);
