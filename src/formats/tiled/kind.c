/* Works out which kind of game a map suits. A game of rooms takes any map, so it is the last
 * resort. */
#include "formats/import-size.h"
#include "formats/tiled/levels.h"
#include "games/variants.h"
#include "project/shape-json.h"

/* What the map's tiles would be in a game whose tiles have fixed meanings. */
typedef struct {
    gboolean all_have_meanings;
    guint n_players;
    guint n_prizes;
} Census;

gboolean
tiled_map_fits_exactly (const TiledMap *map, const Schema *schema)
{
    if (map->width % (int) schema->width != 0)
        return FALSE;
    return schema->most_height ? map->height >= (int) schema->least_height
                               : map->height % (int) schema->height == 0;
}

static Census
take_census (TiledMap *map, const Game *game)
{
    g_autoptr (Project) project = project_new (&game->schema, "");
    g_autoptr (GHashTable) meanings = g_hash_table_new (NULL, NULL);
    const int player = tiled_find_tile_named (project, 0, "player");
    const int prize = tiled_find_tile_named (project, 0, "gold");
    Census census = { TRUE };

    for (guint n = 0; n < map->layers->len; n++) {
        const TiledLayer *layer = &g_array_index (map->layers, TiledLayer, n);

        if (layer->style.is_walkability)
            return (Census){ FALSE };
        for (int i = 0; layer->style.is_visible && i < map->width * map->height; i++) {
            gpointer gid = GUINT_TO_POINTER (layer->gids[i] & GID_MASK), meaning;

            if (!gid)
                continue;
            if (!g_hash_table_lookup_extended (meanings, gid, NULL, &meaning)) {
                meaning = GINT_TO_POINTER (
                    tiled_tile_meaning (map, project, tiled_map_find_tile (map, layer->gids[i])));
                g_hash_table_insert (meanings, gid, meaning);
            }
            if (GPOINTER_TO_INT (meaning) == NO_NUMBER)
                return (Census){ FALSE };
            census.n_players += GPOINTER_TO_INT (meaning) == player;
            census.n_prizes += GPOINTER_TO_INT (meaning) == prize;
        }
    }
    for (guint i = 0; i < map->objects->len; i++) {
        const TiledObject *object = &g_array_index (map->objects, TiledObject, i);
        const int meaning =
            tiled_find_tile_named (project, 0, *object->type ? object->type : object->name);

        if (object->style.is_walkability)
            return (Census){ FALSE };
        census.n_players += meaning == player;
        census.n_prizes += meaning == prize;
    }
    census.all_have_meanings = g_hash_table_size (meanings) > 0;
    return census;
}

/* How many rows of a strip are filled, if they are whole rows from the bottom up; otherwise 0. */
static int
measure_stage (const TiledMap *map, const Schema *schema, int left)
{
    const guint32 *gids = g_array_index (map->layers, TiledLayer, 0).gids;
    int height = 0;

    for (int y = 0; y < map->height; y++) {
        const guint32 *row = gids + (gsize) y * map->width + left;

        height += height > 0 || *row;
        for (guint x = 0; x < schema->width; x++)
            if ((row[x] != 0) != (height > 0) || row[x] > schema->layers[0].n_tiles)
                return 0;
    }
    return height;
}

/* Our CSV export stands tall levels side by side, with nothing else to say what they are. */
static gboolean
is_row_of_stages (const TiledMap *map, const Schema *schema, gboolean could_be_other)
{
    int shortest = map->height;

    for (int left = 0; left < map->width; left += (int) schema->width)
        shortest = MIN (shortest, measure_stage (map, schema, left));
    if (shortest < (int) schema->least_height || could_be_other)
        return FALSE;
    return shortest < map->height || map->height > map->width ||
           map->height == (int) schema->height;
}

static gboolean
has_level_marks (const TiledMap *map)
{
    for (guint i = 0; i < map->objects->len; i++)
        if (g_str_equal (g_array_index (map->objects, TiledObject, i).type, OUR_LEVEL_TYPE))
            return TRUE;
    return FALSE;
}

static gboolean
suits_tall_levels (const TiledMap *map, const Schema *schema, gboolean could_be_other)
{
    if (!tiled_map_fits_exactly (map, schema) || map->height > (int) schema->most_height)
        return FALSE;
    if (map->width == (int) schema->width)
        return TRUE;
    return map->tree ? has_level_marks (map) && !could_be_other
                     : is_row_of_stages (map, schema, could_be_other);
}

static gboolean
is_larger (const TiledMap *map, const Schema *schema)
{
    return map->width > (int) schema->width || map->height > (int) schema->height;
}

/* Our settings have a grid, unless it is the game's usual one. */
static gboolean
take_size_of_settings (Import *import, const char *settings, GError **error)
{
    const Schema *usual = &game_find (import->project->schema->key, NULL)->schema;
    g_autoptr (GBytes) bytes = g_bytes_new (settings, strlen (settings));
    g_autoptr (json_object) root = json_from_bytes (bytes, NULL);
    g_autofree Shape *shape = schema_dup_shape (usual);

    /* Whatever is wrong with them is reported when they are read in full. */
    if (!json_object_is_type (root, json_type_object) ||
        (json_object_object_get (root, "grid") && !shape_read_json (shape, usual, root, NULL)))
        return TRUE;
    return import_take_size (import, shape->width, shape->height, error);
}

gboolean
tiled_map_choose_size (TiledMap *map, const char *settings, GError **error)
{
    const Schema *schema = map->import->project->schema;

    if (!schema_has_choice_of_size (schema))
        return TRUE;
    if (*settings)
        return take_size_of_settings (map->import, settings, error);
    /* An infinite map ends where its tiles do, so it may lack its empty rows. */
    if (tiled_map_fits_exactly (map, schema) || (map->was_infinite && !is_larger (map, schema)) ||
        !import_can_take_size (map->import, map->width, map->height))
        return TRUE;
    return import_take_size (map->import, map->width, map->height, error);
}

const Game *
tiled_map_choose_game (TiledMap *map, const char *key, GError **error)
{
    const Game *fixed = NULL, *tall = NULL, *rooms = NULL;
    int n_screens;
    Census census;
    gboolean is_whole_screens;

    if (*key)
        return game_find (key, error);
    for (const Game *const *game = game_list (); *game; game++)
        *((*game)->schema.rooms ? &rooms : (*game)->schema.most_height ? &tall : &fixed) = *game;
    g_assert (fixed && tall && rooms);
    census = take_census (map, fixed);
    is_whole_screens = census.all_have_meanings && tiled_map_fits_exactly (map, &fixed->schema);
    n_screens = map->width * map->height / (int) (fixed->schema.width * fixed->schema.height);
    if (is_whole_screens && census.n_players > 0 && (int) census.n_players <= n_screens)
        return fixed;
    if (suits_tall_levels (map, &tall->schema, is_whole_screens && n_screens == 1))
        return tall;
    if (census.all_have_meanings && census.n_players == 1 && census.n_prizes > 0 &&
        is_larger (map, &fixed->schema) && game_with_size (fixed, map->width, map->height, NULL))
        return fixed;
    if (tiled_map_fits_exactly (map, &rooms->schema) &&
        !(census.n_players == 1 && map->import->options->crop))
        return rooms;
    if (is_whole_screens || (census.all_have_meanings && map->import->options->crop))
        return fixed;
    if (census.n_players == 1 && census.n_prizes > 0 && !is_larger (map, &fixed->schema))
        return fixed;
    return rooms;
}
