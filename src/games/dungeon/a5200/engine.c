/* The host's side of the 5200 dungeon. */
#include "games/dungeon/a5200/animation.h"
#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/quest-looks.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/a5200/symbols.h"
#include "games/engines/a5200/field.h"

G_STATIC_ASSERT (N_CELL_PICTURES == DUNGEON_SHEET_FIRST_MONSTER);

static const FieldArt field = {
    .tiles = { N_CELL_PICTURES },
    .first_figure = DUNGEON_SHEET_FIRST_MONSTER,
    .last_figure = DUNGEON_SHEET_PUFF,
    FIELD_ART_ADDRESSES (DUNGEON_A5200),
};

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *program)
{
    const DungeonWorld *world = options->world->details;
    Settings settings = a5200_begin_program (project, options, program);
    g_autoptr (GByteArray) tiles =
        glyph_set_dup_bytes (&field.tiles, project_art (project, ART_A5200));

    a5200_patch_settings (program, DUNGEON_A5200_SETTINGS, &settings);
    a5200_patch (program, DUNGEON_A5200_TILE_SET, tiles->data, tiles->len);
    field_patch_figures (&field, project_art (project, ART_A5200), program);
    if (world->blueprint->is_adventure)
        quest_looks_append (world, program);
}

static void
append_animation (const Project *project, const EngineOptions *options, GByteArray *program)
{
    dungeon_a5200_append_animation (&field.tiles, project, options, program);
}

const Engine dungeon_a5200_engine = {
    FIELD_ENGINE (DUNGEON_A5200, field),
    .name = "dungeon/a5200/engine",
    .parts = { A5200_COMMON_PARTS (DUNGEON_A5200),
               A5200_PART (dungeon_missiles, DUNGEON_A5200_PART_3),
               A5200_PART (dungeon_quest, DUNGEON_A5200_PART_4),
               A5200_PART (dungeon_shots, DUNGEON_A5200_PART_5),
               A5200_PART (dungeon_giants, DUNGEON_A5200_PART_6),
               A5200_PART (dungeon_password, DUNGEON_A5200_PART_7),
               A5200_PART_WITH_DATA (dungeon_a5200_animation, DUNGEON_A5200_PART_8,
                                     append_animation) },
    .prepare = prepare,
    .max_levels = DUNGEON_MAX_ROOMS,
    .levels = { DUNGEON_A5200_LEVEL_DIRECTORY, DUNGEON_A5200_DECODER_SCRATCH,
                .world_pointer = A5200_SETTING (DUNGEON_A5200, world) },
    .run_memory = { DUNGEON_A5200_DUNGEON, .lives = { DUNGEON_A5200_LIVES, 1, CODING_PLAIN } },
    .cell_width = CELL_PIXELS,
    .cell_height = CELL_LINES,
    .draw_tile = dungeon_a5200_draw_tile,
};
