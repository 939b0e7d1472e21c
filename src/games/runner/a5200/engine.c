/* The host's side of the 5200 runner: fills in the cartridge's tables. */
#include "games/engines/a5200/builder.h"
#include "games/runner/a5200/bands.h"
#include "games/runner/a5200/field.h"
#include "games/runner/a5200/sized/symbols.h"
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

/* The addresses in one of the engine's two builds. */
typedef struct {
    guint16 settings;
    guint16 colors;
    guint16 tile_art;
    guint16 shape_art;
} Build;

#define BUILD(prefix)                                                                              \
    prefix##_SETTINGS, prefix##_REGISTER_COLORS, prefix##_TILE_ART, prefix##_SHAPE_ART

/* A cell of less than the full @height has its last line in all the rest. */
static void
patch_tiles (GByteArray *program, guint16 address, const Art *art, guint height)
{
    TileArt table;

    for (guint tile = 0; tile < N_TILES; tile++) {
        const guint8 *pixels = runner_a5200_terrain_pixels (art, tile);
        const Sheet sheet = runner_a5200_terrain_sheet (tile);
        const gboolean is_dug = sheet == SHEET_CRUMBLING || sheet == SHEET_HOLE;
        guint8 lines[CELL_HEIGHT];

        /* The courses of a brick stay in line while it is dug. */
        runner_a5200_choose_lines (art, is_dug ? SHEET_BRICK : sheet, height, lines);
        for (guint y = 0; y < CELL_HEIGHT; y++) {
            const guint8 *row = pixels + (gsize) lines[MIN (y, height - 1)] * CELL_WIDTH;

            for (guint phase = 0; phase < N_PHASES; phase++) {
                guint8 shifted[2 * A5200_PIXELS_PER_BYTE] = { 0 };

                memcpy (shifted + phase, row, CELL_WIDTH);
                table[y][0][phase][tile] = a5200_pixels_to_byte (shifted);
                table[y][1][phase][tile] = a5200_pixels_to_byte (shifted + A5200_PIXELS_PER_BYTE);
            }
        }
    }
    a5200_patch (program, address, table, sizeof table);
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
patch_shapes (GByteArray *program, guint16 address, const Art *art, guint height)
{
    ShapeArt table = { 0 };
    guint shape = SHAPE_PLAYER;

    for (Sheet sheet = SHEET_PLAYER_STANDING; sheet <= SHEET_GUARD_HATCHING; sheet++) {
        const SheetKind *kind = &art->kind->sheets[sheet];
        guint8 lines[CELL_HEIGHT];

        runner_a5200_choose_lines (art, sheet, height, lines);
        for (guint frame = 0; frame < kind->n_frames; frame++, shape += 2) {
            for (guint i = 0, y = CELL_HEIGHT - height; i < height; i++, y++) {
                const guint8 *row = art_frame (art, sheet, frame) + (gsize) lines[i] * kind->width;

                table[y][shape] = sprite_bits (row, kind->width, FALSE);
                table[y][shape + 1] = sprite_bits (row, kind->width, TRUE);
            }
        }
    }
    a5200_patch (program, address, table, sizeof table);
}

static void
patch_colors (GByteArray *program, guint16 address, const Art *art)
{
    const guint8 *scenery = art_frame (art, SHEET_SCENERY_COLORS, 0);
    guint8 player = *art_frame (art, SHEET_PLAYER_COLOR, 0);
    guint8 guard = *art_frame (art, SHEET_GUARD_COLOR, 0);
    const guint8 values[N_COLORS] = {
        player, guard, guard, guard, scenery[1], scenery[2], scenery[3], guard, scenery[0],
    };

    a5200_patch (program, address, values, sizeof values);
}

static void
prepare_build (const Build *build, const Project *project, const EngineOptions *options,
               GByteArray *program)
{
    const Art *art = project_art (project, ART_A5200);
    const guint height = runner_a5200_plan_field (project->schema).cell_height;
    Settings settings = a5200_begin_program (project, options, program);

    settings.title_has_figures = runner_a5200_title_has_stage (art);
    a5200_patch_settings (program, build->settings, &settings);
    patch_colors (program, build->colors, art);
    patch_tiles (program, build->tile_art, art, height);
    patch_shapes (program, build->shape_art, art, height);
}

static void
prepare_classic (const Project *project, const EngineOptions *options, GByteArray *program)
{
    prepare_build (&(Build){ BUILD (RUNNER_A5200) }, project, options, program);
}

static void
prepare_sized (const Project *project, const EngineOptions *options, GByteArray *program)
{
    const Field field = runner_a5200_plan_field (project->schema);

    prepare_build (&(Build){ BUILD (A5200_SIZED) }, project, options, program);
    a5200_patch (program, A5200_SIZED_FIELD, &field, sizeof field);
    a5200_patch (program, A5200_SIZED_RUNNER_COLUMNS, &(guint8){ project->schema->width }, 1);
    a5200_patch (program, A5200_SIZED_RUNNER_ROWS, &(guint8){ project->schema->height }, 1);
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

/* The decoder's scratch is among the band routines, as no bands are shown while a level unpacks. */
/* clang-format off */
#define ENGINE(prefix, bands) \
    A5200_ENGINE (prefix), \
    .parts = { A5200_COMMON_PARTS (prefix), A5200_PART (high_scores_part, prefix##_PART_3) }, \
    .max_levels = PROJECT_MAX_LEVELS, \
    .art_size = sizeof (TileArt) + sizeof (ShapeArt), \
    .levels = { prefix##_LEVEL_DIRECTORY, prefix##_BAND_ROUTINES + 256 }, \
    .band_tables = (bands), \
    .run_memory = { prefix##_RUNNER, { prefix##_SCORE, SCORE_DIGITS, CODING_DECIMAL_DIGITS }, \
                    { prefix##_LIVES, 1, CODING_PLAIN }, \
                    { prefix##_LEVEL_NUMBER, 2, CODING_LOW_FIRST } }, \
    .cell_width = CELL_WIDTH, \
    .cell_height = CELL_HEIGHT, \
    .draw_tile = draw_tile
/* clang-format on */

const Engine runner_a5200_engine = {
    .name = "runner/a5200/engine",
    .prepare = prepare_classic,
    ENGINE (RUNNER_A5200, &runner_a5200_band_tables),
};

const Engine runner_a5200_sized_engine = {
    .name = "runner/a5200/sized/engine",
    .prepare = prepare_sized,
    ENGINE (A5200_SIZED, &runner_a5200_sized_band_tables),
};
