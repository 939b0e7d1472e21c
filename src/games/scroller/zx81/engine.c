/* Fills in engine.asm's parameter block, and appends its definitions and screens. */
#include "games/engines/zx81/high-scores.h"
#include "games/scroller/packing.h"
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/looks.h"
#include "games/scroller/zx81/screens.h"
#include "games/scroller/zx81/symbols.h"
#include "games/scroller/zx81/tilesets.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

#define MESSAGE_ROW 0

static const Zx81Shell shell = {
    ZX81_SHELL_ADDRESSES (SCROLLER_ZX81),
    ZX81_LEVEL_ADDRESSES (SCROLLER_ZX81),
    .compose_game_screen = scroller_zx81_compose_game_screen,
    .message_row = MESSAGE_ROW,
    .ready_message = "Get ready",
};

static const AddOnKit add_on_kit = {
    ADD_ON_KIT (SCROLLER_ZX81),
    ADD_ON_KIT_PAGES (SCROLLER_ZX81),
    .actions = { "Fire" },
    .screens = { SCROLLER_ZX81_CLEARED_MESSAGE },
    .list_looks = scroller_zx81_list_looks,
};

static const TileSites tile_sites = TILE_SITES (SCROLLER_ZX81);

static void
append_tilesets (const Project *project, const EngineOptions *options, GByteArray *code)
{
    scroller_zx81_append_tilesets (&tile_sites, project, options, code);
}

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *code)
{
    const Art *art = project_art (project, ART_ZX81);

    zx81_shell_write_settings (&shell, project, options, code);
    zx81_write_sheets (code, SCROLLER_ZX81_SPRITE_ART, art, SCROLLER_SHEET_FIRST_ENEMY,
                       SCROLLER_SHEET_EXPLOSION);
    zx81_write_sheets (code, SCROLLER_ZX81_SHOT_ART, art, SCROLLER_GLYPHS_SHOT,
                       SCROLLER_GLYPHS_BULLET);
    scroller_pack_definitions (project, code);
    scroller_zx81_write_tiles (&tile_sites, project, options, code);
    zx81_shell_append_screens (&shell, project, options, code);
    caption_pack_message (project, MESSAGE_ROW, 0, "Stage clear",
                          zx81_point_at_end (code, SCROLLER_ZX81_CLEARED_MESSAGE));
}

const Engine scroller_zx81_engine = {
    .name = "scroller/zx81/engine",
    .parts = { ZX81_COMMON_PARTS (SCROLLER_ZX81),
               ZX81_PART (scroller_weapons, SCROLLER_ZX81_WEAPONS),
               ZX81_HIGH_SCORES_PART (SCROLLER_ZX81),
               ZX81_HOOKED_PART (scroller_zx81_tilesets, SCROLLER_ZX81_TILESETS, append_tilesets),
               ZX81_HOOKED_PART (scroller_zx81_animation, SCROLLER_ZX81_ANIMATION, NULL) },
    .regions = { ZX81_COMMON_REGIONS (SCROLLER_ZX81), ZX81_STATE_REGION (SCROLLER_ZX81) },
    .prepare = prepare,
    .capacity = SCROLLER_ZX81_FIRST_PAGE - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD,
    .art_size = SCROLLER_ZX81_ART_END - SCROLLER_ZX81_TILE_ART,
    .max_levels = G_MAXUINT8,
    .levels = { .first_pointer = SCROLLER_ZX81_FIRST_LEVEL, .distance_offset = STAGE_SIZE },
    .add_on_kit = &add_on_kit,
    ZX81_ENGINE (SCROLLER_ZX81),
    .run_memory = { SCROLLER_ZX81_SCROLLER,
                    { SCROLLER_ZX81_SCORE, 3, CODING_BCD },
                    { SCROLLER_ZX81_LIVES, 1, CODING_BCD } },
    .cell_width = TILE_COLUMNS * ZX81_GLYPH_SIZE,
    .cell_height = TILE_ROWS * ZX81_GLYPH_SIZE,
    .draw_tile = scroller_zx81_draw_tile,
};
