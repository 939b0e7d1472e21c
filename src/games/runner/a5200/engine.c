/* The host's side of the 5200 runner: fills in the cartridge's tables. */
#include "games/engines/a5200/builder.h"
#include "games/runner/a5200/bands.h"
#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/sheets.h"
#include "games/runner/a5200/symbols.h"
#include "games/runner/runner.h"
#include "machines/a5200/runtime/runtime.h"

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
patch_colors (GByteArray *program, const Art *art)
{
    const guint8 *scenery = art_frame (art, SHEET_SCENERY_COLORS, 0);
    guint8 player = *art_frame (art, SHEET_PLAYER_COLOR, 0);
    guint8 guard = *art_frame (art, SHEET_GUARD_COLOR, 0);
    const guint8 values[N_COLORS] = {
        player, guard, guard, guard, scenery[1], scenery[2], scenery[3], guard, scenery[0],
    };

    a5200_patch (program, RUNNER_A5200_REGISTER_COLORS, values, sizeof values);
}

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *program)
{
    const Art *art = project_art (project, ART_A5200);
    Settings settings = a5200_begin_program (project, options, program);

    settings.title_has_figures = runner_a5200_title_has_stage (art);
    a5200_patch_settings (program, RUNNER_A5200_SETTINGS, &settings);
    patch_colors (program, art);
    patch_tiles (program, art);
    patch_shapes (program, art);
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
    const guint8 *inks = art_frame (art, SHEET_SCENERY_COLORS, 0);
    const guint8 *scenery = runner_a5200_tile_pixels (art, tile);

    for (guint i = 0; i < CELL_WIDTH * CELL_HEIGHT; i++)
        pixels[i] = a5200_palette ()[inks[scenery[i]]];
    if (tile == TILE_PLAYER)
        overlay_figure (art, SHEET_PLAYER_STANDING, SHEET_PLAYER_COLOR, pixels);
    else if (tile == TILE_GUARD)
        overlay_figure (art, SHEET_GUARD_STANDING, SHEET_GUARD_COLOR, pixels);
}

const Engine runner_a5200_engine = {
    A5200_ENGINE (RUNNER_A5200),
    .name = "runner/a5200/engine",
    .parts = { A5200_COMMON_PARTS (RUNNER_A5200),
               A5200_PART (high_scores_part, RUNNER_A5200_PART_3) },
    .prepare = prepare,
    .max_levels = PROJECT_MAX_LEVELS,
    .art_size = sizeof (TileArt) + sizeof (ShapeArt),
    /* No bands are shown while a level unpacks. */
    .levels = { RUNNER_A5200_LEVEL_DIRECTORY, RUNNER_A5200_BAND_ROUTINES + 256 },
    .band_tables = &runner_a5200_band_tables,
    .run_memory = { RUNNER_A5200_RUNNER,
                    { RUNNER_A5200_SCORE, SCORE_DIGITS, CODING_DECIMAL_DIGITS },
                    { RUNNER_A5200_LIVES, 1, CODING_PLAIN } },
    .cell_width = CELL_WIDTH,
    .cell_height = CELL_HEIGHT,
    .draw_tile = draw_tile,
};
