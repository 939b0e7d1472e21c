/* Fills in engine.asm's parameter block, and appends its screens. */
#include "base/resource.h"
#include "games/runner/rules.h"
#include "games/runner/zx81/art.h"
#include "games/runner/zx81/screens.h"
#include "games/runner/zx81/symbols.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"
#include "machines/zx81/screen.h"

#define MESSAGE_ROW 1
#define BLACK 0x000000
#define WHITE 0xFFFFFF

typedef struct {
    guint8 sheet;
    guint8 frame;
} Frame;

#define BOTH_FRAMES(sheet)                                                                         \
    { sheet, 0 },                                                                                  \
    {                                                                                              \
        sheet, 1                                                                                   \
    }
#define STILL(sheet, frame)                                                                        \
    { sheet, frame },                                                                              \
    {                                                                                              \
        sheet, frame                                                                               \
    }

static const Frame terrain_frames[N_TERRAINS] = {
    [TERRAIN_EMPTY] = { GLYPHS_EMPTY },
    [TERRAIN_HIDDEN_LADDER] = { GLYPHS_EMPTY },
    [TERRAIN_GOLD] = { GLYPHS_GOLD },
    [TERRAIN_GOLD_ON_HIDDEN_LADDER] = { GLYPHS_GOLD },
    [TERRAIN_ROPE] = { GLYPHS_ROPE },
    [TERRAIN_LADDER] = { GLYPHS_LADDER },
    [TERRAIN_HOLE] = { GLYPHS_EMPTY },
    [TERRAIN_HOLE_CLOSING] = { GLYPHS_CLOSING, 0 },
    [TERRAIN_HOLE_NEARLY_SHUT] = { GLYPHS_CLOSING, 1 },
    [TERRAIN_FALSE_BRICK] = { GLYPHS_BRICK },
    [TERRAIN_BLOCK] = { GLYPHS_BLOCK },
    [TERRAIN_BRICK] = { GLYPHS_BRICK },
    [TERRAIN_BRICK_CHIPPED] = { GLYPHS_CRUMBLING, 0 },
    [TERRAIN_BRICK_HALF_DUG] = { GLYPHS_CRUMBLING, 1 },
    [TERRAIN_BRICK_NEARLY_DUG] = { GLYPHS_CRUMBLING, 2 },
};

/* Two frames for each move, in the rulebook's order, and then for hanging from a rope. */
static const Frame player_frames[] = {
    STILL (GLYPHS_PLAYER_STAND, 0),    BOTH_FRAMES (GLYPHS_PLAYER_LEFT),
    BOTH_FRAMES (GLYPHS_PLAYER_RIGHT), BOTH_FRAMES (GLYPHS_PLAYER_CLIMB),
    BOTH_FRAMES (GLYPHS_PLAYER_CLIMB), STILL (GLYPHS_PLAYER_FALL, 0),
    STILL (GLYPHS_PLAYER_DIG, 0),      STILL (GLYPHS_PLAYER_DIG, 1),
    BOTH_FRAMES (GLYPHS_PLAYER_HANG),
};
static const Frame guard_frames[G_N_ELEMENTS (player_frames)] = {
    STILL (GLYPHS_GUARD_RUN, 0),      BOTH_FRAMES (GLYPHS_GUARD_RUN),
    BOTH_FRAMES (GLYPHS_GUARD_RUN),   BOTH_FRAMES (GLYPHS_GUARD_CLIMB),
    BOTH_FRAMES (GLYPHS_GUARD_CLIMB), BOTH_FRAMES (GLYPHS_GUARD_FALL),
    STILL (GLYPHS_GUARD_RUN, 0),      STILL (GLYPHS_GUARD_RUN, 0),
    BOTH_FRAMES (GLYPHS_GUARD_HANG),
};
static const Frame hatching_frames[] = { BOTH_FRAMES (GLYPHS_GUARD_HATCHING) };
static const Frame dying_frames[] = { BOTH_FRAMES (GLYPHS_PLAYER_DYING) };

static void
write_frames (guint8 *table, const Art *art, const Frame *frames, guint n_frames)
{
    for (guint i = 0; i < n_frames; i++)
        table[i] = *art_frame (art, frames[i].sheet, frames[i].frame);
}

static void
write_art (GByteArray *code, const Art *art)
{
    write_frames (zx81_code_at (code, RUNNER_ZX81_TERRAIN_ART), art, terrain_frames, N_TERRAINS);
    write_frames (zx81_code_at (code, RUNNER_ZX81_PLAYER_ART), art, player_frames,
                  G_N_ELEMENTS (player_frames));
    write_frames (zx81_code_at (code, RUNNER_ZX81_GUARD_ART), art, guard_frames,
                  G_N_ELEMENTS (guard_frames));
    write_frames (zx81_code_at (code, RUNNER_ZX81_HATCHING_ART), art, hatching_frames,
                  G_N_ELEMENTS (hatching_frames));
    write_frames (zx81_code_at (code, RUNNER_ZX81_DYING_ART), art, dying_frames,
                  G_N_ELEMENTS (dying_frames));
}

static void
write_settings (GByteArray *code, const Project *project, const EngineOptions *options)
{
    zx81_write_bcd (code, RUNNER_ZX81_FIRST_LIVES, 1, project->lives);
    zx81_write_bcd (code, RUNNER_ZX81_FIRST_LEVEL_NUMBER, 2, options->first_level_number);
    *zx81_code_at (code, RUNNER_ZX81_N_LEVELS) = options->n_levels;
    *zx81_code_at (code, RUNNER_ZX81_SKIP_TITLE) = options->skip_title;
    *zx81_code_at (code, RUNNER_ZX81_TICKS_PER_SECOND) = game_ticks_per_second (project);
}

static void
append_screens (GByteArray *code, const Project *project)
{
    runner_zx81_pack_title (project, zx81_point_at_end (code, RUNNER_ZX81_TITLE_SCREEN));
    runner_zx81_pack_game_screen (project, zx81_point_at_end (code, RUNNER_ZX81_GAME_SCREEN));
    zx81_pack_message (MESSAGE_ROW, "MOVE TO START",
                       zx81_point_at_end (code, RUNNER_ZX81_READY_MESSAGE));
    zx81_pack_message (MESSAGE_ROW, "PAUSED", zx81_point_at_end (code, RUNNER_ZX81_PAUSED_MESSAGE));
    zx81_pack_message (MESSAGE_ROW, project->title,
                       zx81_point_at_end (code, RUNNER_ZX81_TITLE_MESSAGE));
    zx81_pack_banner ("G A M E   O V E R", FALSE,
                      zx81_point_at_end (code, RUNNER_ZX81_GAME_OVER_MESSAGE));
    zx81_pack_banner ("WELL DONE", TRUE, zx81_point_at_end (code, RUNNER_ZX81_ENDING_MESSAGE));
}

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    GByteArray *code = g_bytes_unref_to_array (resource_bytes ("runner/zx81/engine.bin"));

    write_settings (code, project, options);
    write_art (code, project_art (project, MACHINE_ZX81));
    append_screens (code, project);
    return code;
}

static GBytes *
finish (const Project *project, GBytes *program)
{
    return zx81_program_build (program);
}

static void
draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    guint8 rows[ZX81_GLYPH_SIZE];

    zx81_glyph (runner_zx81_tile_character (art, tile), rows);
    for (guint y = 0; y < ZX81_GLYPH_SIZE; y++)
        for (guint x = 0; x < ZX81_GLYPH_SIZE; x++)
            *pixels++ = rows[y] << x & 0x80 ? BLACK : WHITE;
}

const Engine runner_zx81_engine = {
    .prepare = prepare,
    .capacity = RUNNER_ZX81_LEVEL_TILES - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD,
    .max_levels = G_MAXUINT8,
    .art_size = RUNNER_ZX81_ART_END - RUNNER_ZX81_TERRAIN_ART,
    .levels = { RUNNER_ZX81_LEVEL_DIRECTORY, RUNNER_ZX81_DECODER_SCRATCH },
    .finish = finish,
    .loaded_address = RUNNER_ZX81_LEVEL_LOADED,
    .tick_address = RUNNER_ZX81_TICK_BEGINS,
    .input_address = RUNNER_ZX81_TICK_INPUT,
    .run_memory = { RUNNER_ZX81_RUNNER,
                    { RUNNER_ZX81_SCORE, 3, CODING_BCD },
                    { RUNNER_ZX81_LIVES, 1, CODING_BCD } },
    .ready_address = RUNNER_ZX81_LEVEL_READY,
    .cell_width = ZX81_GLYPH_SIZE,
    .cell_height = ZX81_GLYPH_SIZE,
    .pixel_aspect = 1,
    .draw_tile = draw_tile,
};
