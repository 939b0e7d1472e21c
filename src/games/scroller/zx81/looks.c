#include "games/scroller/zx81/looks.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/builds.h"
#include "project/tilesets.h"

#define FRAME_SIZE (SPRITE_CHARACTERS * SPRITE_CHARACTERS)
#define N_OWN_SPRITES 2 /* the ship and an explosion */

/* Enemies that were placed further apart than this are seldom seen together. */
#define ENEMY_ROWS (2 * KEPT_ROWS)

/* The game's types of enemy, as bits. */
typedef struct {
    guint32 types;
    guint32 large_bosses;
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

/* A large boss has the screen to itself, in each of its phases. */
static void
survey_bosses (const Project *project, Survey *survey)
{
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++) {
        guint32 parts = 0;

        if (!(survey->types >> type & 1) || enemy_habitat (project, type) != HABITAT_LARGE_BOSS)
            continue;
        for (guint position = 0; position < BOSS_PARTS; position++)
            if (enemy_part (project, type, position) != NO_TYPE)
                parts |= 1U << enemy_part (project, type, position);
        survey->most_types = MAX (survey->most_types,
                                  1U + __builtin_popcount (enemy_types_complete (project, parts)));
        survey->large_bosses |= 1U << type;
    }
}

static void
survey_stage (const Project *project, const Level *painted, Survey *survey)
{
    g_autoptr (Level) level = scroller_flatten (project, painted, NULL);

    survey->types |= scroller_find_types (project, painted);
    survey_bosses (project, survey);
    for (guint top = 0; top < level->height; top++) {
        const guint32 types = find_values (level, LAYER_SPAWNS, top, ENEMY_ROWS) >> 1;

        survey->most_types =
            MAX (survey->most_types, (guint) __builtin_popcount (enemy_types_complete (
                                         project, types & ~survey->large_bosses)));
    }
}

static gboolean
gives_shield (const Project *project, guint32 types)
{
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        if (types >> type & 1 && enemy_value (project, type, ENEMY_PROPERTY_GIFT) == GIVES_SHIELD)
            return TRUE;
    return FALSE;
}

/* Each of these keeps a code of the font, so those that the game never shows are left out. */
static void
add_deep_looks (const Project *project, const Survey *survey, const Art *art, guint16 address,
                Looks *looks)
{
    const SheetKind *stock = project->schema->art[ART_ZX81]->sheets;
    const gboolean has_bomb = scroller_has_bomb (project);
    const gboolean is_shown[] = { has_bomb, has_bomb, gives_shield (project, survey->types),
                                  survey->large_bosses != 0 };

    for (guint sheet = SCROLLER_GLYPHS_SIGHT; sheet < N_SCROLLER_GLYPH_SHEETS; sheet++) {
        if (is_shown[sheet - SCROLLER_GLYPHS_SIGHT])
            looks_add_fixed (looks, address, art,
                             art_kind_find_sheet (art->kind, stock[sheet].key));
        address += stock[sheet].n_frames;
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
    const ScrollerBuild *build = scroller_zx81_build (project);
    g_autoptr (Art) art = project_dup_art (project, ART_ZX81_PIXELS);
    g_autoptr (TilePlan) plan = tile_plan_find (&build->tile_sites, project, options, program);
    Survey survey = { 0 };

    for (guint i = 0; i < options->levels->len; i++)
        survey_stage (project, project_level (project, playlist_get (options->levels, i)), &survey);
    looks->n_slots = MIN (survey.most_types + N_OWN_SPRITES, SCROLLER_MAX_ENEMIES + 1);
    for (guint tileset = 0; tileset < plan->use->tilesets->len; tileset++)
        add_tileset (project, options->levels, plan, tileset, looks);
    for (guint sprite = 0; sprite < SCROLLER_ENEMY_TYPES + N_OWN_SPRITES; sprite++)
        if (sprite >= SCROLLER_ENEMY_TYPES || survey.types >> sprite & 1)
            looks_add_figure (looks, build->sprite_art + sprite * SPRITE_FRAMES * FRAME_SIZE, art,
                              SCROLLER_SHEET_FIRST_ENEMY + sprite, sprite + 1, SPRITE_FRAMES);
    looks_add_fixed (looks, build->shot_art, art, art_kind_find_sheet (art->kind, "shot"));
    looks_add_fixed (looks, build->shot_art + SPRITE_FRAMES, art,
                     art_kind_find_sheet (art->kind, "bullet"));
    if (build->sight_art)
        add_deep_looks (project, &survey, art, build->sight_art, looks);
}
