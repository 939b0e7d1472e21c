/* The host's side of the 5200 dungeon. */
#include "games/a5200/field.h"
#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/a5200/symbols.h"

G_STATIC_ASSERT (N_CELL_PICTURES == DUNGEON_SHEET_FIRST_MONSTER);

static const FieldArt field = {
    .n_tiles = N_CELL_PICTURES,
    .first_figure = DUNGEON_SHEET_FIRST_MONSTER,
    .last_figure = DUNGEON_SHEET_PUFF,
    FIELD_ART_ADDRESSES (DUNGEON_A5200),
};

static guint
count_glyphs (const Art *art)
{
    return field_count_glyphs (&field, art);
}

static GByteArray *
dup_tile_set (const Art *art)
{
    return field_dup_tile_set (&field, art);
}

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    Settings settings;
    GByteArray *program =
        a5200_begin_program ("dungeon/a5200/engine.bin", project, options, &settings);

    a5200_patch_settings (program, DUNGEON_A5200_SETTINGS, &settings);
    field_patch_art (&field, project_art (project, MACHINE_A5200), program);
    return program;
}

const Engine dungeon_a5200_engine = {
    A5200_ENGINE (DUNGEON_A5200),
    .prepare = prepare,
    .max_levels = DUNGEON_MAX_ROOMS,
    .art_size = DUNGEON_A5200_FIELD_ART_SIZE,
    .levels = { DUNGEON_A5200_LEVEL_DIRECTORY, DUNGEON_A5200_DECODER_SCRATCH,
                .world_pointer = A5200_SETTING (DUNGEON_A5200, world) },
    .band_tables = FIELD_BAND_TABLES (DUNGEON_A5200),
    .count_glyphs = count_glyphs,
    .dup_tile_set = dup_tile_set,
    .max_glyphs = FONT_GLYPHS,
    .run_memory = { DUNGEON_A5200_DUNGEON, .lives = { DUNGEON_A5200_LIVES, 1, CODING_PLAIN } },
    .cell_width = CELL_PIXELS,
    .cell_height = CELL_LINES,
    .draw_tile = dungeon_a5200_draw_tile,
};
