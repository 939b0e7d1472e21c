/* Fills in engine.asm's parameter block, and appends its screens. */
#include "games/dungeon/zx81/art.h"
#include "games/dungeon/zx81/screens.h"
#include "games/dungeon/zx81/symbols.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

static const Zx81Shell shell = {
    ZX81_SHELL_ADDRESSES (DUNGEON_ZX81),    .compose_game_screen = dungeon_zx81_compose_game_screen,
    .message_row = DUNGEON_ZX81_STATUS_ROW, .message_column = DUNGEON_ZX81_MESSAGE_COLUMN,
    .ready_message = "Get ready",
};

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *code)
{
    const Art *art = project_art (project, ART_ZX81);

    zx81_shell_write_settings (&shell, project, options, code);
    zx81_write_sheets (code, DUNGEON_ZX81_CELL_ART, art, DUNGEON_SHEET_FIRST_TILE,
                       DUNGEON_SHEET_PUFF);
    zx81_write_sheets (code, DUNGEON_ZX81_SHOT_ART, art, DUNGEON_GLYPHS_SHOT,
                       DUNGEON_GLYPHS_BOOMERANG);
    dungeon_zx81_compose_gauge (zx81_code_at (code, DUNGEON_ZX81_GAUGE_ART));
    zx81_shell_append_screens (&shell, project, code);
}

const Engine dungeon_zx81_engine = {
    .name = "dungeon/zx81/engine",
    .parts = { ZX81_PART (dungeon_missiles, DUNGEON_ZX81_MISSILES) },
    .regions = { ZX81_COMMON_REGIONS (DUNGEON_ZX81), ZX81_STATE_REGION (DUNGEON_ZX81) },
    .prepare = prepare,
    .capacity = DUNGEON_ZX81_DUNGEON - ZX81_CODE_ADDRESS,
    .max_levels = DUNGEON_MAX_ROOMS,
    .art_size = DUNGEON_ZX81_ART_END - DUNGEON_ZX81_CELL_ART,
    .levels = { .directory = DUNGEON_ZX81_LEVEL_DIRECTORY,
                .scratch = DUNGEON_ZX81_DECODER_SCRATCH,
                .world_pointer = DUNGEON_ZX81_WORLD },
    ZX81_ENGINE (DUNGEON_ZX81),
    .run_memory = { DUNGEON_ZX81_DUNGEON, .lives = { DUNGEON_ZX81_LIVES, 1, CODING_BCD } },
    .cell_width = CELL_DOTS,
    .cell_height = CELL_DOTS,
    .draw_tile = dungeon_zx81_draw_tile,
};
