#include "games/scroller/zx81/looks.h"

#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/symbols.h"

#define TILE_SIZE (TILE_COLUMNS * TILE_ROWS)
#define FRAME_SIZE (SPRITE_CHARACTERS * SPRITE_CHARACTERS)
#define N_OWN_SPRITES 2 /* the ship and an explosion */

/* Enemies that were placed further apart than this are seldom seen together. */
#define ENEMY_ROWS (2 * KEPT_ROWS)

/* What the game's stages have. Tiles and types of enemy are bits. */
typedef struct {
    guint tile_counts[SCROLLER_TILES];
    GHashTable *scenes; /* the tiles of each */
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
    for (gsize i = 0; i < level_area (level); i++)
        survey->tile_counts[level->tiles[i]]++;
    for (guint top = 0; top < level->height; top++) {
        const guint32 types = find_values (level, LAYER_SPAWNS, top, ENEMY_ROWS) >> 1;

        g_hash_table_add (survey->scenes,
                          GUINT_TO_POINTER (find_values (level, LAYER_TILES, top, KEPT_ROWS) | 1));
        survey->types |= types;
        survey->most_types = MAX (survey->most_types, (guint) __builtin_popcount (types));
    }
}

static void
add_tiles (const Survey *survey, const Art *art, Looks *looks)
{
    guint look_of_tile[SCROLLER_TILES];
    GHashTableIter scenes;
    gpointer tiles;

    for (guint tile = 0; tile < SCROLLER_TILES; tile++) {
        look_of_tile[tile] = looks->all->len;
        if (survey->tile_counts[tile] > 0)
            looks_add_frame (looks, LOOK_SCENERY, SCROLLER_ZX81_TILE_ART + tile * TILE_SIZE, art,
                             SCROLLER_SHEET_FIRST_TILE + tile, 0)
                ->weight = survey->tile_counts[tile];
    }
    g_hash_table_iter_init (&scenes, survey->scenes);
    while (g_hash_table_iter_next (&scenes, &tiles, NULL)) {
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
    g_autoptr (GHashTable) scenes = g_hash_table_new (NULL, NULL);
    Survey survey = { { 1 }, scenes }; /* a life may begin with a hidden row of tile 0 */

    for (guint i = 0; i < options->levels->len; i++)
        survey_stage (project_level (project, playlist_get (options->levels, i)), &survey);
    looks->n_slots = MIN (survey.most_types + N_OWN_SPRITES, SCROLLER_MAX_ENEMIES + 1);
    add_tiles (&survey, art, looks);
    for (guint sprite = 0; sprite < SCROLLER_ENEMY_TYPES + N_OWN_SPRITES; sprite++)
        if (sprite >= SCROLLER_ENEMY_TYPES || survey.types >> sprite & 1)
            looks_add_figure (looks, SCROLLER_ZX81_SPRITE_ART + sprite * SPRITE_FRAMES * FRAME_SIZE,
                              art, SCROLLER_SHEET_FIRST_ENEMY + sprite, sprite + 1, SPRITE_FRAMES);
    looks_add_fixed (looks, SCROLLER_ZX81_SHOT_ART, art, art_kind_find_sheet (art->kind, "shot"));
    looks_add_fixed (looks, SCROLLER_ZX81_SHOT_ART + SPRITE_FRAMES, art,
                     art_kind_find_sheet (art->kind, "bullet"));
}
