/* The host's side of the 5200 scroller. */
#include "games/engines/a5200/field.h"
#include "games/scroller/a5200/deep/symbols.h"
#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/a5200/symbols.h"
#include "games/scroller/a5200/tilesets.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/packing.h"

G_STATIC_ASSERT (SCROLLER_SHEET_FIRST_ENEMY + FIGURE_EXPLOSION == SCROLLER_SHEET_EXPLOSION);

/* A riveted pipe, in the scenery's colours. */
static const guint8 border[GLYPH_LINES] = { 0x96, 0x96, 0x96, 0xBE, 0xBE, 0x96, 0x96, 0x96 };

/* What differs between the plain build and the deep one. */
typedef struct {
    FieldArt field;
    guint16 settings;
    guint16 stage_runs;
    void (*pack_definitions) (const Project *project, GByteArray *data);
} Build;

/* clang-format off */
#define BUILD(game, sight) \
    .field = { .tiles = { SCROLLER_TILES, border }, .first_figure = SCROLLER_SHEET_FIRST_ENEMY, \
               .last_figure = SCROLLER_SHEET_EXPLOSION, .extra_figure = (sight), FIELD_ART_ADDRESSES (game) }, \
    .settings = game##_SETTINGS, .stage_runs = game##_STAGE_RUNS

#define ENGINE(game, build) \
    FIELD_ENGINE (game, (build).field), \
    .parts = { A5200_COMMON_PARTS (game), \
               A5200_PART (scroller_weapons, game##_PART_3), \
               A5200_PART (high_scores_part, game##_PART_4), \
               A5200_PART (scroller_a5200_animation, game##_PART_5) }, \
    .levels = { .first_pointer = A5200_SETTING (game, levels) }, \
    .max_levels = PROJECT_MAX_LEVELS, \
    .run_memory = { game##_SCROLLER, { game##_SCORE, SCORE_DIGITS, CODING_DECIMAL_DIGITS }, \
                    { game##_LIVES, 1, CODING_PLAIN }, \
                    { game##_LEVEL_NUMBER, 2, CODING_LOW_FIRST } }, \
    .cell_width = TILE_PIXELS, .cell_height = TILE_LINES, .draw_tile = scroller_a5200_draw_tile
/* clang-format on */

static const Build plain = { BUILD (SCROLLER_A5200, 0),
                             .pack_definitions = scroller_pack_definitions };
static const Build deep = { BUILD (A5200_DEEP, SCROLLER_SHEET_SIGHT),
                            .pack_definitions = scroller_pack_deep_definitions };

static void
prepare (const Build *build, const Project *project, const EngineOptions *options,
         GByteArray *program)
{
    Settings settings = a5200_begin_program (project, options, program);
    const guint definitions = program->len;
    CartAddress runs;

    settings.world = a5200_end_address (program);
    build->pack_definitions (project, program);
    a5200_patch_settings (program, build->settings, &settings);
    runs = GUINT16_TO_LE (scroller_a5200_append_tilesets (project, options, &build->field.tiles,
                                                          definitions, program));
    a5200_patch (program, build->stage_runs, &runs, sizeof runs);
    field_patch_figures (&build->field, project_art (project, ART_A5200), program);
}

static void
prepare_plain (const Project *project, const EngineOptions *options, GByteArray *program)
{
    prepare (&plain, project, options, program);
}

static void
prepare_deep (const Project *project, const EngineOptions *options, GByteArray *program)
{
    prepare (&deep, project, options, program);
}

static const Engine deep_engine = {
    ENGINE (A5200_DEEP, deep),
    .name = "scroller/a5200/deep/engine",
    .prepare = prepare_deep,
};

const Engine scroller_a5200_engine = {
    ENGINE (SCROLLER_A5200, plain), .name = "scroller/a5200/engine",  .prepare = prepare_plain,
    .larger = &deep_engine,         .needs_larger = scroller_is_deep,
};
