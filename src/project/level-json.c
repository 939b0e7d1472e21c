#include "project/level-json.h"

#include "base/error.h"
#include "project/bands.h"
#include "project/definitions-json.h"
#include "project/records-json.h"
#include "project/rooms.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define ROW_ID_SEPARATOR '|'

/* A place is text, such as "3,-1". */
static gboolean
parse_place (const char *key, const char *text, Cell *place, GError **error)
{
    g_auto (GStrv) parts = g_regex_split_simple ("\\s*[,;]\\s*|\\s+", text, 0, 0);
    gint64 x, y;

    if (g_strv_length (parts) != 2 ||
        !g_ascii_string_to_signed (parts[0], 10, -ROOM_MAP_REACH, ROOM_MAP_REACH, &x, NULL) ||
        !g_ascii_string_to_signed (parts[1], 10, -ROOM_MAP_REACH, ROOM_MAP_REACH, &y, NULL))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“%s” must be a place such as “3,-1”, with numbers from %d to %d"), key,
                     -ROOM_MAP_REACH, ROOM_MAP_REACH);
    *place = (Cell){ (int) x, (int) y };
    return TRUE;
}

static gboolean
read_link (RoomLink *link, const char *key, json_object *object, GError **error)
{
    g_autofree char *text = NULL;

    if (!json_take_string (object, key, &text, error))
        return FALSE;
    if (!text)
        return TRUE;
    link->kind = g_ascii_strcasecmp (text, "nowhere") == 0 ? LINK_NOWHERE : LINK_ELSEWHERE;
    return link->kind == LINK_NOWHERE || parse_place (key, text, &link->place, error);
}

gboolean
level_read_room (Level *level, json_object *object, GError **error)
{
    const RoomKind *kind = level->schema->rooms;
    g_autofree char *place = NULL;

    if (schema_tileset_kind (level->schema) &&
        !json_take_id (object, schema_tileset_key (level->schema), &level->room.map, error))
        return FALSE;
    if (!kind)
        return TRUE;
    if (!json_take_string (object, "place", &place, error) ||
        (place && !parse_place ("place", place, &level->room.place, error)))
        return FALSE;
    for (Side side = 0; side < N_SIDES; side++)
        if (!read_link (&level->room.links[side], side_key (side), object, error))
            return FALSE;
    for (guint i = 0; i < kind->n_properties; i++)
        if (!property_read_json (&kind->properties[i], &level->room.values[i], object, error))
            return FALSE;
    return TRUE;
}

static json_object *
place_to_json (Cell place)
{
    g_autofree char *text = g_strdup_printf ("%d,%d", place.x, place.y);

    return json_object_new_string (text);
}

void
level_write_room (const Level *level, json_object *object)
{
    const RoomKind *kind = level->schema->rooms;

    json_add_id (object, schema_tileset_key (level->schema), level->room.map);
    if (!kind)
        return;
    json_object_object_add (object, "place", place_to_json (level->room.place));
    for (Side side = 0; side < N_SIDES; side++) {
        const RoomLink *link = &level->room.links[side];

        if (link->kind != LINK_NEIGHBOUR)
            json_object_object_add (object, side_key (side),
                                    link->kind == LINK_NOWHERE ? json_object_new_string ("nowhere")
                                                               : place_to_json (link->place));
    }
    for (guint i = 0; i < kind->n_properties; i++)
        if (level->room.values[i])
            json_object_object_add (object, kind->properties[i].key,
                                    property_to_json (&kind->properties[i], level->room.values[i]));
}

static gboolean
read_colour (const Schema *schema, Band *band, guint index, json_object *object, GError **error)
{
    const BandColour *colour = &schema->bands->colours[index];
    guint8 mask = schema->art[schema->bands->art]->sheets[colour->sheet].value_mask;
    g_autofree char *text = NULL;
    guint64 value;

    if (!json_take_string (object, colour->key, &text, error))
        return FALSE;
    if (!text)
        return TRUE;
    if (!g_ascii_string_to_unsigned (text, 16, 0, mask, &value, NULL) || value & ~mask)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“%s” must be a hexadecimal colour that uses only the bits of %X"),
                     colour->key, mask);
    band->colours[index] = value;
    return TRUE;
}

gboolean
level_read_row_number (const Level *level, json_object *object, guint *row, GError **error)
{
    json_object *value = json_object_object_get (object, "row");
    g_autofree char *text = NULL;
    Id id;

    if (!json_object_is_type (value, json_type_string))
        return json_expect (value, "row", json_type_int, error) &&
               json_take_uint (object, "row", 1, level->height, row, error);
    if (!json_take_string (object, "row", &text, error))
        return FALSE;
    id = id_parse (text);
    for (*row = 1; id != NO_ID && *row <= level->height; ++*row)
        if (level->row_ids[*row - 1] == id)
            return TRUE;
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("This level has no row “%s”, as can happen in a merge. Remove this line, or "
                    "give it a row’s number"),
                 text);
}

static gboolean
read_band (Level *level, json_object *object, GError **error)
{
    guint row = 0;
    Band band;

    if (!json_expect (object, "bands", json_type_object, error) ||
        !level_read_row_number (level, object, &row, error))
        return FALSE;
    if (level_find_band (level, row - 1))
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Another band begins on row %u. Remove one"),
                     row);
    band = band_new (row - 1);
    for (guint i = 0; i < level->schema->bands->n_colours; i++)
        if (!read_colour (level->schema, &band, i, object, error))
            return FALSE;
    level_set_band (level, band);
    return json_expect_all_taken (object, error);
}

gboolean
level_read_bands (Level *level, json_object *object, GError **error)
{
    g_autoptr (json_object) bands = NULL;

    if (!json_object_object_get_ex (object, "bands", NULL))
        return TRUE;
    if (!(bands = json_take (object, "bands", json_type_array, error)))
        return FALSE;
    for (guint i = 0; i < json_object_array_length (bands); i++) {
        if (!read_band (level, json_object_array_get_idx (bands, i), error)) {
            g_prefix_error (error, _ ("Band %u: "), i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static json_object *
band_to_json (const BandKind *kind, const Band *band)
{
    json_object *object = json_object_new_object ();

    json_object_object_add (object, "row", json_object_new_int64 (band->row + 1));
    for (guint i = 0; i < kind->n_colours; i++) {
        g_autofree char *text = g_strdup_printf ("%02X", band->colours[i]);

        if (band->colours[i] != BAND_UNCHANGED)
            json_object_object_add (object, kind->colours[i].key, json_object_new_string (text));
    }
    return object;
}

void
level_write_bands (const Level *level, json_object *object)
{
    json_object *bands;

    if (level->bands->len == 0)
        return;
    bands = json_object_new_array ();
    for (guint i = 0; i < level->bands->len; i++)
        json_object_array_add (
            bands, band_to_json (level->schema->bands, &g_array_index (level->bands, Band, i)));
    json_object_object_add (object, "bands", bands);
}

/* A row is its symbols and then, unless a person typed it, a bar and its id. */
static gboolean
read_row (Level *level, guint layer, guint y, const char *text, GError **error)
{
    const char *bar = strrchr (text, ROW_ID_SEPARATOR);
    Id id = bar ? id_parse (bar + 1) : NO_ID;
    g_autofree char *symbols = g_strndup (text, id != NO_ID ? (gsize) (bar - text) : strlen (text));

    if (layer == 0)
        level->row_ids[y] = id;
    return level_parse_row (level, layer, y, symbols, error);
}

static gboolean
read_layer (Level *level, guint layer, json_object *object, GError **error)
{
    const char *key = level->schema->layers[layer].key;
    g_autoptr (json_object) rows = NULL;

    if (layer > 0 && !json_object_object_get_ex (object, key, NULL))
        return TRUE;
    rows = json_take_rows (object, key, level->height, error);
    for (guint y = 0; rows && y < level->height; y++) {
        if (!read_row (level, layer, y, json_row (rows, y), error)) {
            g_prefix_error (error, _ ("Row %u: "), y + 1);
            return FALSE;
        }
    }
    return rows != NULL;
}

static Level *
level_new_to_fit (const Schema *schema, json_object *object, GError **error)
{
    json_object *rows = json_object_object_get (object, schema->layers[0].key);

    if (!schema->most_height || !json_object_is_type (rows, json_type_array))
        return level_new (schema);
    return level_new_with_height (schema, json_object_array_length (rows), error);
}

gboolean
level_read_contents (Level *level, json_object *object, GError **error)
{
    for (guint layer = 0; layer < level->schema->n_layers; layer++)
        if (!read_layer (level, layer, object, error))
            return FALSE;
    if (!level_read_bands (level, object, error) || !level_read_objects (level, object, error))
        return FALSE;
    level_complete_row_ids (level);
    return TRUE;
}

Level *
level_from_json (const Schema *schema, json_object *object, GError **error)
{
    g_autoptr (Level) level = NULL;

    if (!json_expect (object, "levels", json_type_object, error) ||
        !(level = level_new_to_fit (schema, object, error)) ||
        !json_take_id (object, "id", &level->id, error) ||
        !json_take_string (object, "name", &level->name, error) ||
        !level_read_room (level, object, error) || !level_read_contents (level, object, error) ||
        !json_expect_all_taken (object, error))
        return NULL;
    return g_steal_pointer (&level);
}

static json_object *
layer_to_json (const Level *level, guint layer)
{
    json_object *rows = json_object_new_array ();

    for (guint y = 0; y < level->height; y++) {
        g_autofree char *symbols = level_dup_row (level, layer, y);

        json_append_take_string (rows, g_strdup_printf ("%s%c%s", symbols, ROW_ID_SEPARATOR,
                                                        id_to_text (level->row_ids[y]).text));
    }
    return rows;
}

void
level_write_contents (const Level *level, json_object *object)
{
    for (guint layer = 0; layer < level->schema->n_layers; layer++)
        json_object_object_add (object, level->schema->layers[layer].key,
                                layer_to_json (level, layer));
    level_write_bands (level, object);
    for (guint i = 0; i < level->bands->len; i++) {
        Id row = level->row_ids[g_array_index (level->bands, Band, i).row];

        json_add_id (json_object_array_get_idx (json_object_object_get (object, "bands"), i), "row",
                     row);
    }
    level_write_objects (level, object);
}

json_object *
level_to_json (const Level *level)
{
    json_object *object = json_object_new_object ();

    json_add_id (object, "id", level->id);
    json_object_object_add (object, "name", json_object_new_string (level->name));
    level_write_room (level, object);
    level_write_contents (level, object);
    json_lay_out_as_record (object);
    return object;
}
