/* The host's side of the 5200 scroller. */
#include "games/engines/a5200/field.h"
#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/a5200/symbols.h"
#include "games/scroller/a5200/tilesets.h"
#include "games/scroller/packing.h"

G_STATIC_ASSERT (SCROLLER_SHEET_FIRST_ENEMY + FIGURE_EXPLOSION == SCROLLER_SHEET_EXPLOSION);

/* A riveted pipe, in the scenery's colours. */
static const guint8 border[GLYPH_LINES] = { 0x96, 0x96, 0x96, 0xBE, 0xBE, 0x96, 0x96, 0x96 };

static const FieldArt field = {
    .tiles = { SCROLLER_TILES, border },
    .first_figure = SCROLLER_SHEET_FIRST_ENEMY,
    .last_figure = SCROLLER_SHEET_EXPLOSION,
    FIELD_ART_ADDRESSES (SCROLLER_A5200),
};

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *program)
{
    Settings settings = a5200_begin_program (project, options, program);
    const guint definitions = program->len;
    CartAddress runs;

    settings.world = a5200_end_address (program);
    scroller_pack_definitions (project, program);
    a5200_patch_settings (program, SCROLLER_A5200_SETTINGS, &settings);
    runs = GUINT16_TO_LE (
        scroller_a5200_append_tilesets (project, options, &field.tiles, definitions, program));
    a5200_patch (program, SCROLLER_A5200_STAGE_RUNS, &runs, sizeof runs);
    field_patch_figures (&field, project_art (project, ART_A5200), program);
}

const Engine scroller_a5200_engine = {
    FIELD_ENGINE (SCROLLER_A5200, field),
    .name = "scroller/a5200/engine",
    .parts = { A5200_COMMON_PARTS (SCROLLER_A5200),
               A5200_PART (scroller_weapons, SCROLLER_A5200_PART_3),
               A5200_PART (high_scores_part, SCROLLER_A5200_PART_4),
               A5200_PART (scroller_a5200_animation, SCROLLER_A5200_PART_5) },
    .levels = { .first_pointer = A5200_SETTING (SCROLLER_A5200, levels) },
    .prepare = prepare,
    .max_levels = PROJECT_MAX_LEVELS,
    .run_memory = { SCROLLER_A5200_SCROLLER,
                    { SCROLLER_A5200_SCORE, SCORE_DIGITS, CODING_DECIMAL_DIGITS },
                    { SCROLLER_A5200_LIVES, 1, CODING_PLAIN } },
    .cell_width = TILE_PIXELS,
    .cell_height = TILE_LINES,
    .draw_tile = scroller_a5200_draw_tile,
};
