#include "project/project-json.h"

#include "base/error.h"
#include "base/files.h"
#include "project/level-adder.h"
#include "project/level-choice.h"
#include "project/level-json.h"
#include "project/looks-json.h"
#include "project/records-json.h"
#include "project/records.h"
#include "project/reshape.h"
#include "project/rooms.h"
#include "project/shape-json.h"
#include "project/soundtrack-json.h"
#include "project/stamps-json.h"

#include <glib/gi18n-lib.h>

/* Two branches that each add a room at the same place merge cleanly, and only their authors can say
 * which should move. @moved is the free place that the adder found instead of @place. */
static gboolean
refuse_shared_place (const Project *project, Cell place, Cell moved, GError **error)
{
    g_autoptr (RoomMap) map = room_map_new (project);

    return fail (
        error, TILESPOOL_ERROR_INPUT,
        _ ("Level %d has the place “%d,%d” too, as can happen in a merge. Give one of them "
           "a free “place”, such as “%d,%d”"),
        room_map_find (map, place) + 1, place.x, place.y, moved.x, moved.y);
}

static gboolean
read_level (Project *project, LevelAdder *adder, json_object *object, GError **error)
{
    g_autoptr (json_object) place = json_object_get (json_object_object_get (object, "place"));
    g_autoptr (Level) level = level_from_json (project->schema, object, error);
    const Level *added;

    if (!level || !level_adder_append (adder, level, error))
        return FALSE;
    added = project_level (project, project_n_levels (project) - 1);
    if (!place || cell_equal (added->room.place, level->room.place))
        return TRUE;
    json_look_at (place);
    return refuse_shared_place (project, level->room.place, added->room.place, error);
}

static const char *
string_member (json_object *object, const char *key)
{
    json_object *value = json_object_object_get (object, key);

    return json_object_is_type (value, json_type_string) ? json_object_get_string (value) : "";
}

/* The file names a link's room by its id, so that the link follows if another branch moves that
 * room. In memory it is the room's place. */
static gboolean
turn_link_ids_to_places (json_object *levels, GError **error)
{
    g_autoptr (GHashTable) rooms = g_hash_table_new (NULL, NULL);

    for (gsize i = json_object_array_length (levels); i-- > 0;) {
        json_object *room = json_object_array_get_idx (levels, i);

        g_hash_table_insert (rooms, GUINT_TO_POINTER (id_parse (string_member (room, "id"))), room);
    }
    for (gsize i = 0; i < json_object_array_length (levels) * N_SIDES; i++) {
        json_object *room = json_object_array_get_idx (levels, i / N_SIDES), *target;
        const char *key = side_key (i % N_SIDES), *link = string_member (room, key);

        if (id_parse (link) == NO_ID)
            continue;
        target = g_hash_table_lookup (rooms, GUINT_TO_POINTER (id_parse (link)));
        json_look_at (room);
        if (!*string_member (target, "place"))
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("“%s” leads to “%s”, which is not a room on the map, as can happen in "
                            "a merge. Correct or remove it"),
                         key, link);
        json_object_object_add (room, key,
                                json_object_get (json_object_object_get (target, "place")));
    }
    return TRUE;
}

static gboolean
read_levels (Project *project, json_object *root, GError **error)
{
    g_autoptr (json_object) levels = json_take (root, "levels", json_type_array, error);
    g_autoptr (LevelAdder) adder = level_adder_new (project);

    if (!levels || !turn_link_ids_to_places (levels, error))
        return FALSE;
    for (guint i = 0; i < json_object_array_length (levels); i++) {
        if (!read_level (project, adder, json_object_array_get_idx (levels, i), error)) {
            g_prefix_error (error, _ ("Level %u: "), i + 1);
            return FALSE;
        }
    }
    return project_n_levels (project) > 0 ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("A project needs at least one level"));
}

static gboolean
read_format (json_object *root, guint *format, GError **error)
{
    *format = 0;
    if (!json_take_uint (root, "tilespool", 1, G_MAXINT, format, error))
        return FALSE;
    if (*format == 0)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This is not a Tilespool project: it has no “tilespool” format number"));
    if (*format > PROJECT_FORMAT)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The project has format %u, and this Tilespool reads up to format %d. "
                        "Open it with a newer Tilespool"),
                     *format, PROJECT_FORMAT);
    return TRUE;
}

static gboolean
read_plain_settings (Project *project, json_object *root, GError **error)
{
    return json_take_string (root, "title", &project->title, error) &&
           json_take_string (root, "author", &project->author, error) &&
           json_take_uint (root, "lives", 1, PROJECT_MAX_LIVES, &project->lives, error) &&
           json_take_uint (root, "speed", PROJECT_MIN_SPEED, PROJECT_MAX_SPEED,
                           &project->speed_percent, error) &&
           json_take_boolean (root, "high-scores", &project->has_high_scores, error);
}

/* The variant of @usual that the file describes. */
static const Schema *
read_schema (const Schema *usual, json_object *root, SchemaLookup find_schema, GError **error)
{
    g_autofree Shape *shape = NULL;

    if (!usual->limits)
        return usual;
    shape = schema_dup_shape (usual);
    return shape_read_json (shape, usual, root, error) ? find_schema (usual->key, shape) : NULL;
}

gboolean
project_read_settings (Project *project, GBytes *bytes, SchemaLookup find_schema, GError **error)
{
    g_autoptr (json_object) root = json_from_bytes (bytes, error);
    const Schema *schema;

    return root && read_format (root, &(guint){ 0 }, error) &&
           (schema = read_schema (project->schema, root, find_schema, error)) &&
           project_reshape (project, schema, (Cell){ 0, 0 }, error) &&
           read_plain_settings (project, root, error) &&
           project_read_collections (project, root, error) &&
           project_read_soundtrack (project, root, error) &&
           project_read_stamps (project, root, error) &&
           project_read_looks (project, root, error) && json_expect_all_taken (root, error);
}

static Project *
project_from_json (json_object *root, SchemaLookup find_schema, guint *format, GError **error)
{
    g_autoptr (json_object) kind = NULL;
    g_autoptr (Project) project = NULL;
    const Schema *schema;

    if (!json_expect (root, "", json_type_object, error) || !read_format (root, format, error) ||
        !(kind = json_take (root, "kind", json_type_string, error)))
        return NULL;
    if (!(schema = find_schema (json_object_get_string (kind), NULL))) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("This Tilespool has no kind of game called “%s”"),
              json_object_get_string (kind));
        return NULL;
    }
    if (!(schema = read_schema (schema, root, find_schema, error)))
        return NULL;
    project = project_new (schema, "");
    if (!read_plain_settings (project, root, error) ||
        !export_settings_read_json (&project->exporting, root, error) ||
        !read_levels (project, root, error) || !project_read_collections (project, root, error) ||
        !project_read_soundtrack (project, root, error) ||
        !project_read_stamps (project, root, error) || !project_read_looks (project, root, error) ||
        !json_expect_all_taken (root, error))
        return NULL;
    level_choice_pin (project);
    return g_steal_pointer (&project);
}

Project *
project_from_bytes (GBytes *bytes, SchemaLookup find_schema, guint *format, GError **error)
{
    g_autoptr (json_object) root = json_from_bytes (bytes, error);
    Project *project = root ? project_from_json (root, find_schema, format, error) : NULL;

    if (root && !project)
        json_blame_last_line (error);
    return project;
}

static json_object *
levels_to_json (const Project *project)
{
    json_object *levels = json_object_new_array ();
    g_autoptr (RoomMap) map = room_map_new (project);

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);
        json_object *object = level_to_json (level);

        for (Side side = 0; side < N_SIDES; side++) {
            int next = room_map_follow (map, level, side);

            if (level->room.links[side].kind == LINK_ELSEWHERE && next != NO_ROOM_INDEX)
                json_add_id (object, side_key (side), project_level (project, next)->id);
        }
        json_object_array_add (levels, object);
    }
    return levels;
}

static json_object *
project_to_json (const Project *project)
{
    json_object *root = json_object_new_object ();

    json_object_object_add (root, "tilespool", json_object_new_int (PROJECT_FORMAT));
    json_object_object_add (root, "kind", json_object_new_string (project->schema->key));
    json_object_object_add (root, "title", json_object_new_string (project->title));
    json_object_object_add (root, "author", json_object_new_string (project->author));
    json_object_object_add (root, "lives", json_object_new_int64 (project->lives));
    json_object_object_add (root, "speed", json_object_new_int64 (project->speed_percent));
    if (project->has_high_scores)
        json_object_object_add (root, "high-scores", json_object_new_boolean (TRUE));
    if (project->schema->shape)
        shape_write_json (project->schema->shape, project->schema->limits, root);
    export_settings_write_json (&project->exporting, root);
    json_object_object_add (root, "levels", levels_to_json (project));
    project_write_collections (project, root);
    project_write_soundtrack (project, root);
    project_write_stamps (project, root);
    project_write_looks (project, project_has_objects (project), root);
    return root;
}

GBytes *
project_to_bytes (const Project *project)
{
    g_autoptr (json_object) root = project_to_json (project);

    return json_to_bytes (root);
}

GBytes *
project_settings_to_bytes (const Project *project)
{
    g_autoptr (Project) bare = project_new (project->schema, "");
    g_autoptr (json_object) root = NULL;

    project_copy_settings (bare, project);
    project_copy_looks (bare, project);
    root = project_to_json (bare);
    json_object_object_del (root, "kind");
    json_object_object_del (root, "levels");
    return json_to_bytes (root);
}

GBytes *
project_to_bytes_at (const Project *project, const char *path)
{
    g_autoptr (Project) placed = project_copy (project);

    export_settings_make_relative (&placed->exporting, path);
    return project_to_bytes (placed);
}

gboolean
project_save (const Project *project, const char *path, GError **error)
{
    g_autoptr (GBytes) bytes = project_to_bytes_at (project, path);

    return file_write (path, bytes, error);
}

/* A damaged project counts too, so this does not parse it. A Tiled map has the member only inside
 * a string, where its quotes are escaped. */
static gboolean
holds_project (const char *path)
{
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (GRegex) project = NULL;

    if (!file_has_contents (path))
        return FALSE;
    if (file_has_extension (path, PROJECT_EXTENSION))
        return TRUE;
    bytes = file_read (path, NULL);
    project = g_regex_new ("^(\\xEF\\xBB\\xBF)?\\s*\\{.*?\"tilespool\"\\s*:\\s*\\d",
                           G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    return bytes && g_regex_match_full (project, g_bytes_get_data (bytes, NULL),
                                        (gssize) g_bytes_get_size (bytes), 0, 0, NULL, NULL);
}

gboolean
project_protect (const char *path, GError **error)
{
    if (file_is_stream (path) || !holds_project (path))
        return TRUE;
    fail (error, TILESPOOL_ERROR_INPUT,
          _ ("This file is a Tilespool project, and would be lost. Choose another name"));
    return file_blame (path, error);
}
