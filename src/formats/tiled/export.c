#include "formats/tiled/export.h"

#include "base/error.h"
#include "formats/mosaic.h"
#include "formats/tiled/wang-sets.h"
#include "project/bands.h"
#include "project/objects.h"
#include "project/project-json.h"
#include "project/records-json.h"
#include "project/rooms.h"
#include "project/shape.h"
#include "project/soundtrack.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define MOST_OBJECTS 100000

static void
set_flag (json_object *tree, const char *key, gboolean flag)
{
    json_object_object_add (tree, key, json_object_new_boolean (flag));
}

/* Takes @value. */
static void
add_property (json_object *owner, const char *name, json_object *value)
{
    json_object *property = tree_add_entry (owner, "properties");

    tree_set_string (property, "name", name);
    tree_set_string (property, "type",
                     json_object_is_type (value, json_type_int)       ? "int"
                     : json_object_is_type (value, json_type_boolean) ? "bool"
                                                                      : "string");
    json_object_object_add (property, "value", value);
}

typedef struct {
    const Mosaic *mosaic;
    const Schema *schema;
    Area cell;
    json_object *map;
    guint n_objects;
} Writer;

static json_object *
add_layer (Writer *writer, const char *name, const char *type)
{
    json_object *layer = tree_add_entry (writer->map, "layers");

    tree_set_number (layer, "id", tree_count (writer->map, "layers"));
    tree_set_string (layer, "name", name);
    tree_set_string (layer, "type", type);
    tree_set_number (layer, "x", 0);
    tree_set_number (layer, "y", 0);
    tree_set_number (layer, "opacity", 1);
    set_flag (layer, "visible", TRUE);
    if (g_str_equal (type, "objectgroup"))
        json_object_object_add (layer, "objects", json_object_new_array ());
    return layer;
}

void
tiled_append_numbers (GString *text, const int *numbers, gsize count, int width,
                      const char *line_end)
{
    for (gsize i = 0; i < count; i++)
        g_string_append_printf (text, "%d%s", numbers[i],
                                i + 1 == count    ? "\n"
                                : (i + 1) % width ? ","
                                                  : line_end);
}

static void
free_text (json_object *object, void *text)
{
    g_free (text);
}

/* A stage whose tileset is further on in the picture gets those tiles. */
static void
use_own_tilesets (const Mosaic *mosaic, ArtSet set, int *tiles)
{
    g_autoptr (GArray) slots = our_tileset_list (mosaic->project, set);

    for (guint i = 0; i < mosaic->levels->len; i++) {
        const Id tileset =
            project_find_tileset (mosaic->project, mosaic_level (mosaic, i)->room.map);
        const int first = our_tileset_find (slots, (Slot){ tileset });

        for (int n = 0; first > 0 && n < area_n_cells (mosaic->areas[i]); n++) {
            const Cell cell = area_cell (mosaic->areas[i], n);

            tiles[(gsize) cell.y * mosaic->width + cell.x] += first;
        }
    }
}

/* Turns @tiles into GIDs. The JSON is formatted by hand, so that each row is one line. */
static void
add_tile_layer (Writer *writer, guint layer, int *tiles)
{
    const Mosaic *mosaic = writer->mosaic;
    const gsize count = (gsize) mosaic->width * mosaic->height;
    const int least = layer == 0 && layer_kind_is_defined (writer->schema->layers, 0) ? 0 : 1;
    json_object *tree = add_layer (writer, writer->schema->layers[layer].key, "tilelayer");
    json_object *data = json_object_new_array ();
    GString *text = g_string_new ("[\n");

    for (gsize i = 0; i < count; i++)
        tiles[i] = tiles[i] < least
                       ? 0
                       : (int) our_tileset_id (writer->schema, (TileId){ layer, tiles[i] }) + 1;
    tiled_append_numbers (text, tiles, count, mosaic->width, ",\n");
    json_object_set_serializer (data, json_object_userdata_to_json_string,
                                g_string_free (g_string_append_c (text, ']'), FALSE), free_text);
    tree_set_number (tree, "width", mosaic->width);
    tree_set_number (tree, "height", mosaic->height);
    json_object_object_add (tree, "data", data);
}

static json_object *
add_object (Writer *writer, json_object *layer, const char *name, const char *type, Area cells)
{
    json_object *object = tree_add_entry (layer, "objects");

    tree_set_number (object, "id", ++writer->n_objects);
    tree_set_string (object, "name", name);
    tree_set_string (object, "type", type);
    tree_set_number (object, "x", (gint64) cells.x * writer->cell.width);
    tree_set_number (object, "y", (gint64) cells.y * writer->cell.height);
    tree_set_number (object, "width", (gint64) cells.width * writer->cell.width);
    tree_set_number (object, "height", (gint64) cells.height * writer->cell.height);
    tree_set_number (object, "rotation", 0);
    set_flag (object, "visible", TRUE);
    return object;
}

static gboolean
check_space (const Writer *writer, GError **error)
{
    return writer->n_objects < MOST_OBJECTS ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("A map is limited to %d objects. Export fewer levels"), MOST_OBJECTS);
}

/* Tiled has no lists, so one becomes JSON text. */
static void
add_properties (json_object *owner, json_object *members)
{
    json_object_object_foreach (members, key, value)
    {
        add_property (owner, key,
                      json_object_is_type (value, json_type_array)
                          ? json_object_new_string (json_object_to_json_string (value))
                          : json_object_get (value));
    }
}

/* A tile object hangs from its bottom left corner, and has its tile's type. */
static gboolean
add_object_layer (Writer *writer, guint layer, const int *tiles, GError **error)
{
    const Area whole = { 0, 0, writer->mosaic->width, writer->mosaic->height };
    json_object *tree = add_layer (writer, writer->schema->layers[layer].key, "objectgroup");

    for (int i = 0; i < area_n_cells (whole); i++) {
        Cell cell = area_cell (whole, i);

        if (tiles[i] <= 0)
            continue;
        if (!check_space (writer, error))
            return FALSE;
        tree_set_number (add_object (writer, tree, "", "", (Area){ cell.x, cell.y + 1, 1, 1 }),
                         "gid", our_tileset_id (writer->schema, (TileId){ layer, tiles[i] }) + 1);
    }
    return TRUE;
}

static void
write_switches (const Shape *shape, const Record *thing, json_object *members)
{
    const ObjectType *type = &shape->types[shape_find_type (shape, thing->kind->key)];

    for (guint i = 0; i < type->n_fields; i++)
        if (type->fields[i].type == FIELD_TYPE_SWITCH)
            set_flag (members, type->fields[i].name, thing->values[i].number != 0);
}

/* The rectangle's size stands for any properties that give one. */
static void
add_thing (Writer *writer, json_object *layer, const Record *thing, Area level)
{
    g_autoptr (json_object) members = json_object_new_object ();
    Area cells = object_area (thing);

    cells.x += level.x;
    cells.y += level.y;
    json_add_id (members, "id", thing->id);
    record_write_values (thing, members);
    for (guint i = 0; i < thing->kind->n_properties; i++)
        if (thing->kind->properties[i].extent != EXTENT_NONE)
            json_object_object_del (members, thing->kind->properties[i].key);
    if (schema_is_free (writer->schema))
        write_switches (writer->schema->shape, thing, members);
    add_properties (add_object (writer, layer, thing->name, thing->kind->key, cells), members);
}

static gboolean
add_things (Writer *writer, GError **error)
{
    json_object *layer = add_layer (writer, "things", "objectgroup");

    for (guint i = 0; i < writer->mosaic->levels->len; i++) {
        const GPtrArray *things = mosaic_level (writer->mosaic, i)->objects;

        for (guint n = 0; n < things->len; n++) {
            if (!check_space (writer, error))
                return FALSE;
            add_thing (writer, layer, things->pdata[n], writer->mosaic->areas[i]);
        }
    }
    return TRUE;
}

/* As a story screen refers to the level that it comes before, and a tune to where it plays. */
static gboolean
is_referred_to (const Project *project, const Level *level)
{
    for (Occasion occasion = OCCASION_PLAY; occasion <= OCCASION_BOSS; occasion++)
        if (project_tune_given (project, (TunePlace){ occasion, level->id }) != NO_ID)
            return TRUE;
    for (guint i = 0; i < project->collections->len; i++) {
        const Record *member = project->collections->pdata[i];

        for (guint p = 0; p < member->kind->n_properties; p++)
            if (member->kind->properties[p].type == PROPERTY_REFERENCE &&
                member->values[p].number == level->id)
                return TRUE;
    }
    return FALSE;
}

static void
add_marks (Writer *writer)
{
    json_object *layer = add_layer (writer, "levels", "objectgroup");

    /* Locked, or every click inside a level in Tiled would select the level's rectangle. */
    set_flag (layer, "locked", TRUE);
    for (guint i = 0; i < writer->mosaic->levels->len; i++) {
        const Level *level = mosaic_level (writer->mosaic, i);
        json_object *mark =
            add_object (writer, layer, level->name, OUR_LEVEL_TYPE, writer->mosaic->areas[i]);
        g_autoptr (json_object) members = json_object_new_object ();

        if (schema_is_free (writer->schema) || is_referred_to (writer->mosaic->project, level))
            json_add_id (members, "id", level->id);
        level_write_room (level, members);
        level_write_bands (level, members);
        add_properties (mark, members);
    }
}

json_object *
tiled_tree_from_project (const Project *project, const ExportOptions *options, GError **error)
{
    const Schema *schema = project->schema;
    const Game *game = game_of (schema);
    g_autoptr (Mosaic) mosaic = mosaic_new (project, options->levels, 0);
    g_autoptr (json_object) map = json_object_new_object ();
    g_autoptr (GBytes) settings = project_settings_to_bytes (project);
    Writer writer = { mosaic, schema, mosaic_cell_size (game_engine_for_art (game, options->art)),
                      map };

    tree_set_string (map, "type", "map");
    tree_set_string (map, "version", "1.8");
    tree_set_string (map, "orientation", "orthogonal");
    tree_set_string (map, "renderorder", "right-down");
    tree_set_number (map, "width", mosaic->width);
    tree_set_number (map, "height", mosaic->height);
    tree_set_number (map, "tilewidth", writer.cell.width);
    tree_set_number (map, "tileheight", writer.cell.height);
    set_flag (map, "infinite", FALSE);
    add_property (map, OUR_KIND_PROPERTY, json_object_new_string (schema->key));
    add_property (map, OUR_SETTINGS_PROPERTY,
                  json_object_new_string_len (g_bytes_get_data (settings, NULL),
                                              (int) g_bytes_get_size (settings)));
    if (project->tileset != NO_ID)
        add_property (map, OUR_TILESET_PROPERTY,
                      json_object_new_string (id_to_text (project->tileset).text));
    our_tileset_write (project, options, tree_add_entry (map, "tilesets"));
    tiled_write_terrains (&project->definitions->terrains, tree_entry (map, "tilesets", 0));
    for (guint layer = 0; layer < schema->n_layers; layer++) {
        g_autofree int *tiles =
            mosaic_dup_layer (mosaic, layer, game->walkability->layer ? 2 : 1, error);

        if (!tiles)
            return NULL;
        if (layer == 0)
            use_own_tilesets (mosaic, options->art, tiles);
        if (layer == 0 || game_is_walk_layer (game, layer))
            add_tile_layer (&writer, layer, tiles);
        else if (!add_object_layer (&writer, layer, tiles, error))
            return NULL;
    }
    if (project_has_objects (project) && !add_things (&writer, error))
        return NULL;
    add_marks (&writer);
    tree_set_number (map, "nextlayerid", tree_count (map, "layers") + 1);
    tree_set_number (map, "nextobjectid", writer.n_objects + 1);
    return g_steal_pointer (&map);
}
