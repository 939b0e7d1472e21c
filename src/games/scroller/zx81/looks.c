#include "games/scroller/zx81/looks.h"

#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/symbols.h"
#include "games/scroller/zx81/tilesets.h"
#include "project/tilesets.h"

#define FRAME_SIZE (SPRITE_CHARACTERS * SPRITE_CHARACTERS)
#define N_OWN_SPRITES 2 /* the ship and an explosion */

/* Enemies that were placed further apart than this are seldom seen together. */
#define ENEMY_ROWS (2 * KEPT_ROWS)

/* The game's types of enemy, as bits. */
typedef struct {
    guint32 types;
    guint most_types; /* together */
} Survey;

/* A bit for each value in a layer's rows from @top. */
static guint32
find_values (const Level *level, guint layer, guint top, guint n_rows)
{
    guint32 values = 0;

    for (Cell cell = { 0, (int) top }; cell.y < (int) MIN (top + n_rows, level->height); cell.y++)
        for (cell.x = 0; cell.x < SCROLLER_COLUMNS; cell.x++)
            values |= 1U << level_get (level, layer, cell);
    return values;
}

static void
survey_stage (const Level *level, Survey *survey)
{
    for (guint top = 0; top < level->height; top++) {
        const guint32 types = find_values (level, LAYER_SPAWNS, top, ENEMY_ROWS) >> 1;

        survey->types |= types;
        survey->most_types = MAX (survey->most_types, (guint) __builtin_popcount (types));
    }
}

/* Returns the look of its first frame. Another tileset may have added it already. */
static guint
get_tile_look (const PlacedTile *placed, const Art *art, guint tile, guint weight, Looks *looks)
{
    guint index = 0;

    while (index < looks->all->len && looks_get (looks, index)->address != placed->address)
        index++;
    for (guint frame = 0; frame < placed->n_frames && index + frame == looks->all->len; frame++) {
        looks_add_frame (looks, LOOK_SCENERY, placed->address + frame * TILE_ART_SIZE, art,
                         SCROLLER_SHEET_FIRST_TILE + tile, frame);
        if (frame > 0)
            looks_join_frame (looks);
    }
    looks_add_weight (looks, index, weight);
    return index;
}

/* Counts the tiles of the stages that have one tileset, and collects the tiles of each scene. */
static void
survey_tileset (const Project *project, const Playlist *levels, const TileUse *use, guint tileset,
                guint *counts, GHashTable *scenes)
{
    for (guint i = 0; i < use->runs->len; i++) {
        const StageRun *run = tile_use_run (use, i);

        for (guint stage = run->first; stage <= run->last && run->tileset == tileset; stage++) {
            const Level *level = project_level (project, playlist_get (levels, stage));

            for (gsize cell = 0; cell < level_area (level); cell++)
                counts[level->tiles[cell]]++;
            for (guint top = 0; top < level->height; top++)
                g_hash_table_add (scenes, GUINT_TO_POINTER (scroller_find_tiles (project, level,
                                                                                 top, KEPT_ROWS)));
        }
    }
}

static void
add_tileset (const Project *project, const Playlist *levels, const TilePlan *plan, guint tileset,
             Looks *looks)
{
    g_autoptr (Project) in_use =
        project_copy_with_tileset (project, tile_use_tileset (plan->use, tileset)->level->room.map);
    g_autoptr (Art) art = project_dup_art (in_use, ART_ZX81_PIXELS);
    g_autoptr (GHashTable) scenes = g_hash_table_new (NULL, NULL);
    guint counts[SCROLLER_TILES] = { 0 }, look_of_tile[SCROLLER_TILES] = { 0 };
    GHashTableIter iter;
    gpointer tiles;

    survey_tileset (project, levels, plan->use, tileset, counts, scenes);
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        if (plan->tiles[tileset][tile].n_frames > 0)
            look_of_tile[tile] = get_tile_look (&plan->tiles[tileset][tile], art, tile,
                                                MAX (counts[tile], 1), looks);
    g_hash_table_iter_init (&iter, scenes);
    while (g_hash_table_iter_next (&iter, &tiles, NULL)) {
        LookScene *scene = looks_add_scene (looks, looks->n_slots * FRAME_SIZE);

        for (guint tile = 0; tile < SCROLLER_TILES; tile++)
            if (GPOINTER_TO_UINT (tiles) >> tile & 1)
                g_array_append_val (scene->scenery, look_of_tile[tile]);
    }
}

void
scroller_zx81_list_looks (const Project *project, const EngineOptions *options, GByteArray *program,
                          Looks *looks)
{
    g_autoptr (Art) art = project_dup_art (project, ART_ZX81_PIXELS);
    g_autoptr (TilePlan) plan =
        tile_plan_find (&(TileSites) TILE_SITES (SCROLLER_ZX81), project, options, program);
    Survey survey = { 0 };

    for (guint i = 0; i < options->levels->len; i++)
        survey_stage (project_level (project, playlist_get (options->levels, i)), &survey);
    looks->n_slots = MIN (survey.most_types + N_OWN_SPRITES, SCROLLER_MAX_ENEMIES + 1);
    for (guint tileset = 0; tileset < plan->use->tilesets->len; tileset++)
        add_tileset (project, options->levels, plan, tileset, looks);
    for (guint sprite = 0; sprite < SCROLLER_ENEMY_TYPES + N_OWN_SPRITES; sprite++)
        if (sprite >= SCROLLER_ENEMY_TYPES || survey.types >> sprite & 1)
            looks_add_figure (looks, SCROLLER_ZX81_SPRITE_ART + sprite * SPRITE_FRAMES * FRAME_SIZE,
                              art, SCROLLER_SHEET_FIRST_ENEMY + sprite, sprite + 1, SPRITE_FRAMES);
    looks_add_fixed (looks, SCROLLER_ZX81_SHOT_ART, art, art_kind_find_sheet (art->kind, "shot"));
    looks_add_fixed (looks, SCROLLER_ZX81_SHOT_ART + SPRITE_FRAMES, art,
                     art_kind_find_sheet (art->kind, "bullet"));
}
