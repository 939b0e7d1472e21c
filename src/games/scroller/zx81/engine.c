/* Fills in engine.asm's parameter block, and appends its definitions and screens. */
#include "games/engines/zx81/high-scores.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/packing.h"
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/builds.h"
#include "games/scroller/zx81/deep/symbols.h"
#include "games/scroller/zx81/looks.h"
#include "games/scroller/zx81/screens.h"
#include "games/scroller/zx81/symbols.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

#define MESSAGE_ROW 0

/* clang-format off */
#define BUILD(prefix) \
    .shell = { ZX81_SHELL_ADDRESSES (prefix), ZX81_LEVEL_ADDRESSES (prefix), \
               .compose_game_screen = scroller_zx81_compose_game_screen, \
               .message_row = MESSAGE_ROW, .ready_message = "Get ready" }, \
    .tile_sites = TILE_SITES (prefix), \
    .status_row = prefix##_STATUS_ROW, \
    .sprite_art = prefix##_SPRITE_ART, \
    .shot_art = prefix##_SHOT_ART, \
    .cleared_message = prefix##_CLEARED_MESSAGE

#define KIT(prefix) \
    ADD_ON_KIT (prefix), ADD_ON_KIT_PAGES (prefix), \
    .screens = { prefix##_CLEARED_MESSAGE }, \
    .list_looks = scroller_zx81_list_looks

#define ENGINE(prefix) \
    .parts = { ZX81_COMMON_PARTS (prefix), \
               ZX81_PART (scroller_weapons, prefix##_WEAPONS), \
               ZX81_HIGH_SCORES_PART (prefix), \
               ZX81_HOOKED_PART (scroller_zx81_tilesets, prefix##_TILESETS, append_tilesets), \
               ZX81_HOOKED_PART (scroller_zx81_animation, prefix##_ANIMATION, NULL) }, \
    .regions = { ZX81_COMMON_REGIONS (prefix), ZX81_STATE_REGION (prefix) }, \
    .prepare = prepare, \
    .capacity = prefix##_FIRST_PAGE - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD, \
    .art_size = prefix##_ART_END - prefix##_TILE_ART, \
    .max_levels = G_MAXUINT8, \
    .levels = { .first_pointer = prefix##_FIRST_LEVEL, .distance_offset = STAGE_SIZE }, \
    ZX81_ENGINE (prefix), \
    .run_memory = { prefix##_SCROLLER, { prefix##_SCORE, 3, CODING_BCD }, { prefix##_LIVES, 1, CODING_BCD }, \
                    { prefix##_LEVEL_NUMBER, 2, CODING_BCD } }, \
    .cell_width = TILE_COLUMNS * ZX81_GLYPH_SIZE, \
    .cell_height = TILE_ROWS * ZX81_GLYPH_SIZE, \
    .draw_tile = scroller_zx81_draw_tile
/* clang-format on */

const ScrollerBuild *
scroller_zx81_build (const Project *project)
{
    static const ScrollerBuild plain = { BUILD (SCROLLER_ZX81) };
    static const ScrollerBuild deep = { BUILD (ZX81_DEEP), .sight_art = ZX81_DEEP_SIGHT_ART };

    return scroller_is_deep (project) ? &deep : &plain;
}

static void
append_tilesets (const Project *project, const EngineOptions *options, GByteArray *code)
{
    scroller_zx81_append_tilesets (&scroller_zx81_build (project)->tile_sites, project, options,
                                   code);
}

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *code)
{
    const ScrollerBuild *build = scroller_zx81_build (project);
    const Art *art = project_art (project, ART_ZX81);

    zx81_shell_write_settings (&build->shell, project, options, code);
    zx81_write_sheets (code, build->sprite_art, art, SCROLLER_SHEET_FIRST_ENEMY,
                       SCROLLER_SHEET_EXPLOSION);
    zx81_write_sheets (code, build->shot_art, art, SCROLLER_GLYPHS_SHOT, SCROLLER_GLYPHS_BULLET);
    if (build->sight_art) {
        zx81_write_sheets (code, build->sight_art, art, SCROLLER_GLYPHS_SIGHT,
                           SCROLLER_GLYPHS_HEALTH_BAR);
        scroller_pack_deep_definitions (project, code);
    } else {
        scroller_pack_definitions (project, code);
    }
    scroller_zx81_write_tiles (&build->tile_sites, project, options, code);
    zx81_shell_append_screens (&build->shell, project, options, code);
    caption_pack_message (project, MESSAGE_ROW, 0, "Stage clear",
                          zx81_point_at_end (code, build->cleared_message));
}

static const AddOnKit deep_kit = { KIT (ZX81_DEEP), .actions = { "Fire", "Bomb" },
                                   .has_second_action = scroller_has_bomb };

static const Engine deep_engine = {
    .name = "scroller/zx81/deep/engine",
    ENGINE (ZX81_DEEP),
    .add_on_kit = &deep_kit,
};

static const AddOnKit plain_kit = { KIT (SCROLLER_ZX81), .actions = { "Fire" } };

const Engine scroller_zx81_engine = {
    .name = "scroller/zx81/engine",
    ENGINE (SCROLLER_ZX81),
    .add_on_kit = &plain_kit,
    .larger = &deep_engine,
    .needs_larger = scroller_is_deep,
};
