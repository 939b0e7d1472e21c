/* Fills in engine.asm's parameter block, and appends its definitions and screens. */
#include "base/resource.h"
#include "games/scroller/packing.h"
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/screens.h"
#include "games/scroller/zx81/symbols.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"
#include "machines/zx81/screen.h"

#define MESSAGE_ROW 0

G_STATIC_ASSERT (SCROLLER_ZX81_SCROLLER_END - SCROLLER_ZX81_SCROLLER ==
                 offsetof (ScrollerState, events));

/* The sheets from @first to @last, back to back. */
static void
write_sheets (guint8 *table, const Art *art, guint first, guint last)
{
    for (guint sheet = first; sheet <= last; sheet++) {
        gsize size = sheet_size (&art->kind->sheets[sheet]);

        memcpy (table, art_frame (art, sheet, 0), size);
        table += size;
    }
}

static void
write_art (GByteArray *code, const Art *art)
{
    write_sheets (zx81_code_at (code, SCROLLER_ZX81_TILE_ART), art, SCROLLER_SHEET_FIRST_TILE,
                  SCROLLER_SHEET_FIRST_TILE + SCROLLER_TILES - 1);
    write_sheets (zx81_code_at (code, SCROLLER_ZX81_SPRITE_ART), art, SCROLLER_SHEET_FIRST_ENEMY,
                  SCROLLER_SHEET_EXPLOSION);
    write_sheets (zx81_code_at (code, SCROLLER_ZX81_SHOT_ART), art, SCROLLER_GLYPHS_SHOT,
                  SCROLLER_GLYPHS_BULLET);
}

static void
write_settings (GByteArray *code, const Project *project, const EngineOptions *options)
{
    zx81_write_bcd (code, SCROLLER_ZX81_FIRST_LIVES, 1, project->lives);
    zx81_write_bcd (code, SCROLLER_ZX81_FIRST_LEVEL_NUMBER, 2, options->first_level_number);
    *zx81_code_at (code, SCROLLER_ZX81_N_LEVELS) = options->n_levels;
    *zx81_code_at (code, SCROLLER_ZX81_SKIP_TITLE) = options->skip_title != FALSE;
    *zx81_code_at (code, SCROLLER_ZX81_TICKS_PER_SECOND) = game_ticks_per_second (project);
}

static void
append_message (GByteArray *code, guint16 pointer, const char *text)
{
    zx81_pack_message (MESSAGE_ROW, text, zx81_point_at_end (code, pointer));
}

static void
append_screens (GByteArray *code, const Project *project)
{
    scroller_zx81_pack_title (project, zx81_point_at_end (code, SCROLLER_ZX81_TITLE_SCREEN));
    scroller_zx81_pack_game_screen (zx81_point_at_end (code, SCROLLER_ZX81_GAME_SCREEN));
    append_message (code, SCROLLER_ZX81_READY_MESSAGE, "GET READY");
    append_message (code, SCROLLER_ZX81_PAUSED_MESSAGE, "PAUSED");
    append_message (code, SCROLLER_ZX81_TITLE_MESSAGE, project->title);
    append_message (code, SCROLLER_ZX81_CLEARED_MESSAGE, "STAGE CLEAR");
    zx81_pack_banner ("GAME OVER", TRUE, zx81_point_at_end (code, SCROLLER_ZX81_GAME_OVER_MESSAGE));
    zx81_pack_banner ("WELL DONE", TRUE, zx81_point_at_end (code, SCROLLER_ZX81_ENDING_MESSAGE));
}

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    GByteArray *code = g_bytes_unref_to_array (resource_bytes ("scroller/zx81/engine.bin"));

    write_settings (code, project, options);
    write_art (code, project_art (project, MACHINE_ZX81));
    scroller_pack_definitions (project, code);
    append_screens (code, project);
    return zx81_point_at_end (code, SCROLLER_ZX81_FIRST_LEVEL);
}

static GBytes *
finish (const Project *project, GBytes *program)
{
    return zx81_program_build (program);
}

const Engine scroller_zx81_engine = {
    .prepare = prepare,
    .capacity = SCROLLER_ZX81_FIRST_PAGE - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD,
    .max_levels = G_MAXUINT8,
    .levels = { .first_pointer = SCROLLER_ZX81_FIRST_LEVEL, .distance_offset = STAGE_SIZE },
    .finish = finish,
    .loaded_address = SCROLLER_ZX81_LEVEL_LOADED,
    .tick_address = SCROLLER_ZX81_TICK_BEGINS,
    .input_address = SCROLLER_ZX81_TICK_INPUT,
    .run_memory = { SCROLLER_ZX81_SCROLLER,
                    { SCROLLER_ZX81_SCORE, 3, CODING_BCD },
                    { SCROLLER_ZX81_LIVES, 1, CODING_BCD } },
    .ready_address = SCROLLER_ZX81_LEVEL_READY,
    .cell_width = TILE_COLUMNS * ZX81_GLYPH_SIZE,
    .cell_height = TILE_ROWS * ZX81_GLYPH_SIZE,
    .pixel_aspect = 1,
    .draw_tile = scroller_zx81_draw_tile,
};
