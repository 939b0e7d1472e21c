/* The host's side of the 5200 runner: fills in the cartridge's tables and appends its pictures. */
#include "base/resource.h"
#include "games/runner/a5200/bands.h"
#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/pictures.h"
#include "games/runner/a5200/sheets.h"
#include "games/runner/a5200/symbols.h"
#include "games/runner/runner.h"
#include "machines/a5200/palette.h"
#include "machines/a5200/runtime/rom.h"

#include <string.h>

#define N_TILES (TILE_WALL + 1)
#define N_PHASES A5200_PIXELS_PER_BYTE

/* The tables of tiles.s and sprites.s */
typedef guint8 TileArt[CELL_HEIGHT][2][N_PHASES][N_TILES];
typedef guint8 ShapeArt[CELL_HEIGHT][N_SHAPES];

G_STATIC_ASSERT (sizeof (TileArt) == RUNNER_A5200_TILE_ART_END - RUNNER_A5200_TILE_ART);
G_STATIC_ASSERT (sizeof (ShapeArt) == RUNNER_A5200_SHAPE_ART_END - RUNNER_A5200_SHAPE_ART);

static void
patch_tiles (GByteArray *program, const Art *art)
{
    TileArt table;

    for (guint tile = 0; tile < N_TILES; tile++) {
        const guint8 *row = runner_a5200_terrain_pixels (art, tile);

        for (guint y = 0; y < CELL_HEIGHT; y++, row += CELL_WIDTH) {
            for (guint phase = 0; phase < N_PHASES; phase++) {
                guint8 shifted[2 * A5200_PIXELS_PER_BYTE] = { 0 };

                memcpy (shifted + phase, row, CELL_WIDTH);
                table[y][0][phase][tile] = a5200_pixels_to_byte (shifted);
                table[y][1][phase][tile] = a5200_pixels_to_byte (shifted + A5200_PIXELS_PER_BYTE);
            }
        }
    }
    a5200_patch (program, RUNNER_A5200_TILE_ART, table, sizeof table);
}

static guint8
sprite_bits (const guint8 *row, guint width, gboolean mirrored)
{
    guint8 bits = 0;

    for (guint x = 0; x < width; x++)
        bits |= row[mirrored ? width - 1 - x : x] << (7 - x);
    return width == GUARD_WIDTH ? bits | bits >> GUARD_WIDTH : bits;
}

static void
patch_shapes (GByteArray *program, const Art *art)
{
    ShapeArt table = { 0 };
    guint shape = SHAPE_PLAYER;

    for (Sheet sheet = SHEET_PLAYER_STANDING; sheet <= SHEET_GUARD_HATCHING; sheet++) {
        const SheetKind *kind = &art->kind->sheets[sheet];

        for (guint frame = 0; frame < kind->n_frames; frame++, shape += 2) {
            const guint8 *row = art_frame (art, sheet, frame);

            for (guint y = 0; y < CELL_HEIGHT; y++, row += kind->width) {
                table[y][shape] = sprite_bits (row, kind->width, FALSE);
                table[y][shape + 1] = sprite_bits (row, kind->width, TRUE);
            }
        }
    }
    a5200_patch (program, RUNNER_A5200_SHAPE_ART, table, sizeof table);
}

static void
set_colors (Parameters *parameters, const Art *art)
{
    const guint8 *scenery = art_frame (art, SHEET_SCENERY_COLORS, 0);
    guint8 player = *art_frame (art, SHEET_PLAYER_COLOR, 0);
    guint8 guard = *art_frame (art, SHEET_GUARD_COLOR, 0);
    const guint8 colors[sizeof parameters->colors] = {
        player, guard, guard, guard, scenery[1], scenery[2], scenery[3], guard, scenery[0],
    };

    memcpy (parameters->colors, colors, sizeof colors);
}

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    const Art *art = project_art (project, MACHINE_A5200);
    A5200Font font = runner_a5200_font (art);
    GByteArray *program = g_bytes_unref_to_array (resource_bytes ("runner/a5200/engine.bin"));
    Parameters parameters = {
        .n_levels = GUINT16_TO_LE (options->n_levels),
        .first_level_number = GUINT16_TO_LE (options->first_level_number),
        .skip_title = options->skip_title,
        .title_has_figures = runner_a5200_title_has_stage (art),
        .lives = project->lives,
        .ticks_per_second = game_ticks_per_second (project),
    };

    for (guint picture = 0; picture < N_PICTURES; picture++) {
        parameters.pictures[picture] = a5200_end_address (program);
        runner_a5200_pack_picture (project, picture, program);
    }
    set_colors (&parameters, art);
    a5200_pack_digits (&font, INK_GOLD, parameters.digits);
    a5200_patch (program, RUNNER_A5200_PARAMETERS, &parameters,
                 A5200_SIZE_UP_TO (Parameters, digits));
    patch_tiles (program, art);
    patch_shapes (program, art);
    return program;
}

static GBytes *
finish (const Project *project, GBytes *program)
{
    return a5200_rom_new (program, project->title);
}

static void
overlay_figure (const Art *art, Sheet sheet, Sheet color, guint32 *pixels)
{
    guint width = art->kind->sheets[sheet].width;
    const guint8 *row = art_frame (art, sheet, 0) + (MAX (width, CELL_WIDTH) - CELL_WIDTH) / 2;

    for (guint y = 0; y < CELL_HEIGHT; y++, row += width)
        for (guint x = 0; x < MIN (width, CELL_WIDTH); x++)
            if (row[x])
                pixels[y * CELL_WIDTH + x] = a5200_palette ()[*art_frame (art, color, 0)];
}

static void
draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    const guint8 *colors = art_frame (art, SHEET_SCENERY_COLORS, 0);
    const guint8 *scenery = runner_a5200_tile_pixels (art, tile);

    for (guint i = 0; i < CELL_WIDTH * CELL_HEIGHT; i++)
        pixels[i] = a5200_palette ()[colors[scenery[i]]];
    if (tile == TILE_PLAYER)
        overlay_figure (art, SHEET_PLAYER_STANDING, SHEET_PLAYER_COLOR, pixels);
    else if (tile == TILE_GUARD)
        overlay_figure (art, SHEET_GUARD_STANDING, SHEET_GUARD_COLOR, pixels);
}

const Engine runner_a5200_engine = {
    .prepare = prepare,
    .capacity = A5200_ROM_CAPACITY,
    .max_levels = PROJECT_MAX_LEVELS,
    .art_size = sizeof (TileArt) + sizeof (ShapeArt),
    /* No bands are shown while a level unpacks. */
    .levels = { RUNNER_A5200_LEVEL_DIRECTORY, RUNNER_A5200_BAND_ROUTINES + 256 },
    .band_tables = &runner_a5200_band_tables,
    .finish = finish,
    .loaded_address = RUNNER_A5200_LEVEL_LOADED,
    .tick_address = RUNNER_A5200_TICK_BEGINS,
    .input_address = RUNNER_A5200_TICK_INPUT,
    .run_memory = { RUNNER_A5200_RUNNER,
                    { RUNNER_A5200_SCORE, SCORE_DIGITS, CODING_DECIMAL_DIGITS },
                    { RUNNER_A5200_LIVES, 1, CODING_PLAIN } },
    .ready_address = RUNNER_A5200_LEVEL_READY,
    .cell_width = CELL_WIDTH,
    .cell_height = CELL_HEIGHT,
    .pixel_aspect = 2 * A5200_PIXEL_ASPECT,
    .draw_tile = draw_tile,
};
