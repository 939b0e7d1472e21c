/* The host's side of the 5200 scroller: fills in the cartridge's tables and appends its pictures.
 */
#include "base/resource.h"
#include "games/scroller/a5200/bands.h"
#include "games/scroller/a5200/glyphs.h"
#include "games/scroller/a5200/pictures.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/a5200/symbols.h"
#include "games/scroller/packing.h"
#include "machines/a5200/palette.h"
#include "machines/a5200/runtime/rom.h"

/* The table of sprites.s */
typedef guint8 ShapeArt[SPRITE_LINES][N_FIGURES][SPRITE_FRAMES];

G_STATIC_ASSERT (sizeof (ShapeArt) == SCROLLER_A5200_SHAPE_ART_END - SCROLLER_A5200_SHAPE_ART);
G_STATIC_ASSERT (SCROLLER_SHEET_FIRST_ENEMY + FIGURE_EXPLOSION == SCROLLER_SHEET_EXPLOSION);

static void
patch_shapes (GByteArray *program, const Art *art)
{
    ShapeArt table = { 0 };

    for (guint figure = 0; figure < N_FIGURES; figure++) {
        const guint8 *pixels = art_frame (art, SCROLLER_SHEET_FIRST_ENEMY + figure, 0);

        for (guint frame = 0; frame < SPRITE_FRAMES; frame++)
            for (guint i = 0; i < SPRITE_LINES * SPRITE_PIXELS; i++)
                table[i / SPRITE_PIXELS][figure][frame] |= *pixels++ << (7 - i % SPRITE_PIXELS);
    }
    a5200_patch (program, SCROLLER_A5200_SHAPE_ART, table, sizeof table);
}

static void
patch_tiles (GByteArray *program, const Art *art)
{
    TileSet tiles;

    scroller_a5200_cut_tiles (art, &tiles);
    a5200_patch (program, SCROLLER_A5200_TILE_SET, &tiles, sizeof tiles);
}

static void
set_colors (Parameters *parameters, const Art *art)
{
    memcpy (parameters->scenery_colors, art_frame (art, SCROLLER_SHEET_SCENERY_COLORS, 0),
            N_SCENERY_COLORS);
    memcpy (parameters->figure_colors, art_frame (art, SCROLLER_SHEET_ENEMY_COLORS, 0),
            SCROLLER_ENEMY_TYPES);
    memcpy (parameters->figure_colors + FIGURE_SHIP, art_frame (art, SCROLLER_SHEET_SHIP_COLORS, 0),
            N_FIGURES - FIGURE_SHIP);
}

static void
append_pictures (GByteArray *program, const Project *project, Parameters *parameters)
{
    for (guint picture = 0; picture < N_PICTURES; picture++) {
        /* The composed title begins with the scene, and the verdicts cover the rest of it. */
        if (picture == PICTURE_SCENE && parameters->title_has_figures) {
            parameters->pictures[picture] = parameters->pictures[PICTURE_TITLE];
        } else {
            parameters->pictures[picture] = a5200_end_address (program);
            scroller_a5200_pack_picture (project, picture, program);
        }
    }
}

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    const Art *art = project_art (project, MACHINE_A5200);
    A5200Font font = scroller_a5200_font (art);
    GByteArray *program = g_bytes_unref_to_array (resource_bytes ("scroller/a5200/engine.bin"));
    Parameters parameters = {
        .n_stages = GUINT16_TO_LE (options->n_levels),
        .first_stage_number = GUINT16_TO_LE (options->first_level_number),
        .skip_title = options->skip_title,
        .title_has_figures = art_is_composed (art, SCROLLER_SHEET_TITLE),
        .lives = project->lives,
        .ticks_per_second = game_ticks_per_second (project),
    };

    append_pictures (program, project, &parameters);
    parameters.definitions = a5200_end_address (program);
    scroller_pack_definitions (project, program);
    parameters.stages = a5200_end_address (program);
    set_colors (&parameters, art);
    a5200_pack_digits (&font, PANEL_INK_BRIGHT, parameters.status_digits);
    a5200_pack_digits (&font, scroller_a5200_title_ink (art), parameters.title_digits);
    a5200_patch (program, SCROLLER_A5200_PARAMETERS, &parameters,
                 A5200_SIZE_UP_TO (Parameters, title_digits));
    patch_tiles (program, art);
    patch_shapes (program, art);
    return program;
}

static GBytes *
finish (const Project *project, GBytes *program)
{
    return a5200_rom_new (program, project->title);
}

const Engine scroller_a5200_engine = {
    .prepare = prepare,
    .capacity = A5200_ROM_CAPACITY,
    .max_levels = PROJECT_MAX_LEVELS,
    .band_tables = &scroller_a5200_band_tables,
    .count_glyphs = scroller_a5200_count_glyphs,
    .max_glyphs = FONT_GLYPHS,
    .finish = finish,
    .loaded_address = SCROLLER_A5200_LEVEL_LOADED,
    .tick_address = SCROLLER_A5200_TICK_BEGINS,
    .input_address = SCROLLER_A5200_TICK_INPUT,
    .run_memory = { SCROLLER_A5200_SCROLLER,
                    { SCROLLER_A5200_SCORE, SCORE_DIGITS, CODING_DECIMAL_DIGITS },
                    { SCROLLER_A5200_LIVES, 1, CODING_PLAIN } },
    .ready_address = SCROLLER_A5200_LEVEL_READY,
    .cell_width = TILE_PIXELS,
    .cell_height = TILE_LINES,
    .pixel_aspect = 2 * A5200_PIXEL_ASPECT,
    .draw_tile = scroller_a5200_draw_tile,
};
