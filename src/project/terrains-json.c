#include "project/terrains-json.h"

#include "base/error.h"
#include "project/definitions-json.h"

#include <glib/gi18n-lib.h>

static const char *const part_keys[N_TILE_PARTS] = { "n", "ne", "e", "se", "s", "sw", "w", "nw" };
static const Choice shapes[] = { [BY_SIDES] = { "sides" }, [BY_CORNERS] = { "corners" } };
static const PropertyKind shape_property = { "by", .type = PROPERTY_CHOICE, .most = BY_CORNERS,
                                             .choices = shapes };

static gboolean
read_part (Terrains *terrains, guint number, guint tile, const char *key, GError **error)
{
    const TerrainShape shape = terrains_get (terrains, number)->shape;
    guint part = shape;

    while (part < N_TILE_PARTS && g_ascii_strcasecmp (key, part_keys[part]) != 0)
        part += PART_STEP;
    if (part >= N_TILE_PARTS)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be one of:%s"), "at",
                     shape == BY_SIDES ? " n e s w" : " ne se sw nw");
    if (terrains->tiles[tile].parts[part] != NO_TERRAIN)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“%s” of tile %u is marked twice, as can happen in a merge. Remove one"),
                     key, tile);
    terrains_mark (terrains, tile, part, number);
    return TRUE;
}

static gboolean
read_tile (Terrains *terrains, guint number, guint n_tiles, json_object *object, GError **error)
{
    g_autoptr (json_object) at = NULL;
    g_auto (GStrv) keys = NULL;
    guint tile = 0, weight = 1;

    if (!json_expect (object, "tiles", json_type_object, error) ||
        !json_expect (json_object_object_get (object, "tile"), "tile", json_type_int, error) ||
        !json_take_uint (object, "tile", 0, n_tiles - 1, &tile, error) ||
        !json_take_uint (object, "weight", 0, TERRAIN_MAX_WEIGHT, &weight, error) ||
        !(at = json_take (object, "at", json_type_string, error)))
        return FALSE;
    keys = g_strsplit (json_object_get_string (at), " ", -1);
    for (guint i = 0; keys[i]; i++) {
        if (!read_part (terrains, number, tile, keys[i], error))
            return FALSE;
        terrains->tiles[tile].weight = weight;
    }
    return json_expect_all_taken (object, error);
}

static gboolean
read_terrain (Terrains *terrains, guint n_tiles, json_object *object, GError **error)
{
    g_autoptr (json_object) tiles = NULL;
    g_autofree char *name = g_strdup ("");
    guint shape = BY_CORNERS, number;

    if (!json_expect (object, "terrains", json_type_object, error) ||
        !json_take_string (object, "name", &name, error) ||
        !property_read_json (&shape_property, &shape, object, error) ||
        !(tiles = json_take (object, "tiles", json_type_array, error)))
        return FALSE;
    if (strlen (name) >= TERRAIN_NAME_SIZE)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“name” is limited to %zu bytes"),
                     (gsize) TERRAIN_NAME_SIZE - 1);
    number = terrains_add (terrains, name, shape);
    for (gsize i = 0; i < json_object_array_length (tiles); i++)
        if (!read_tile (terrains, number, n_tiles, json_object_array_get_idx (tiles, i), error))
            return FALSE;
    return json_expect_all_taken (object, error);
}

gboolean
terrains_read_json (Terrains *terrains, guint n_tiles, json_object *root, GError **error)
{
    g_autoptr (json_object) list = NULL;

    memset (terrains, 0, sizeof *terrains);
    if (!json_object_object_get_ex (root, "terrains", NULL))
        return TRUE;
    if (!(list = json_take (root, "terrains", json_type_array, error)))
        return FALSE;
    if (json_object_array_length (list) > MOST_TERRAINS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A tileset is limited to %d terrains"),
                     MOST_TERRAINS);
    for (gsize i = 0; i < json_object_array_length (list); i++)
        if (!read_terrain (terrains, n_tiles, json_object_array_get_idx (list, i), error))
            return FALSE;
    return TRUE;
}

static json_object *
tile_to_json (const TileMarks *marks, guint tile, guint number)
{
    json_object *object = json_object_new_object ();
    g_autoptr (GString) at = g_string_new (NULL);

    for (TilePart part = 0; part < N_TILE_PARTS; part++)
        if (marks->parts[part] == number)
            g_string_append_printf (at, at->len ? " %s" : "%s", part_keys[part]);
    json_object_object_add (object, "tile", json_object_new_int64 (tile));
    json_object_object_add (object, "at", json_object_new_string (at->str));
    if (marks->weight != 1)
        json_object_object_add (object, "weight", json_object_new_int (marks->weight));
    return object;
}

void
terrains_write_json (const Terrains *terrains, json_object *root)
{
    g_autoptr (json_object) list = json_object_new_array ();

    for (guint number = 1; number <= terrains->count; number++) {
        const Terrain *terrain = terrains_get (terrains, number);
        json_object *object = json_object_new_object (), *tiles = json_object_new_array ();

        for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
            if (tile_marks_count (&terrains->tiles[tile], number) > 0)
                json_object_array_add (tiles, tile_to_json (&terrains->tiles[tile], tile, number));
        json_object_object_add (object, "name", json_object_new_string (terrain->name));
        json_object_object_add (object, "by", property_to_json (&shape_property, terrain->shape));
        json_object_object_add (object, "tiles", tiles);
        json_lay_out_as_record (object);
        json_object_array_add (list, object);
    }
    if (terrains->count > 0)
        json_object_object_add (root, "terrains", g_steal_pointer (&list));
}
