#include "project/stamps-json.h"

#include "project/block.h"
#include "project/level-json.h"
#include "project/refusals.h"

#include <glib/gi18n-lib.h>

static gboolean
read_size (json_object *object, const char *key, guint most, guint *size, GError **error)
{
    return json_expect (json_object_object_get (object, key), key, json_type_int, error) &&
           json_take_uint (object, key, 1, most, size, error);
}

static gboolean
read_stamp (Project *project, json_object *object, GError **error)
{
    g_autoptr (Level) block = NULL;
    guint width, height;

    if (project->stamps->len >= PROJECT_MAX_STAMPS)
        return refuse_long_list (PROJECT_MAX_STAMPS, error);
    if (!json_expect (object, "stamps", json_type_object, error) ||
        !read_size (object, "width", project->schema->width, &width, error) ||
        !read_size (object, "height", BLOCK_MAX_ROWS, &height, error))
        return FALSE;
    block = level_new_block (project->schema, width, height);
    if (!json_take_id (object, "id", &block->id, error) ||
        !json_take_string (object, "name", &block->name, error) ||
        !json_take_id (object, "tileset", &block->room.map, error))
        return FALSE;
    while (block->id == NO_ID || project_find_stamp (project, block->id) >= 0)
        block->id = id_derive (project->stamps->len, block->id);
    if (!level_read_contents (block, object, error) || !json_expect_all_taken (object, error))
        return FALSE;
    g_ptr_array_add (project->stamps, g_steal_pointer (&block));
    return TRUE;
}

gboolean
project_read_stamps (Project *project, json_object *root, GError **error)
{
    g_autoptr (json_object) list = NULL;

    if (!json_object_object_get_ex (root, "stamps", NULL))
        return TRUE;
    list = json_take (root, "stamps", json_type_array, error);
    for (guint i = 0; list && i < json_object_array_length (list); i++) {
        if (!read_stamp (project, json_object_array_get_idx (list, i), error)) {
            g_prefix_error (error, _ ("Stamp %u: "), i + 1);
            return FALSE;
        }
    }
    return list != NULL;
}

void
project_write_stamps (const Project *project, json_object *root)
{
    if (project->stamps->len > 0)
        json_object_object_add (root, "stamps", json_object_new_array ());
    for (guint i = 0; i < project->stamps->len; i++) {
        const Level *block = project->stamps->pdata[i];
        json_object *object = json_object_new_object ();

        json_add_id (object, "id", block->id);
        json_object_object_add (object, "name", json_object_new_string (block->name));
        json_add_id (object, "tileset", block->room.map);
        json_object_object_add (object, "width", json_object_new_int64 (block->width));
        json_object_object_add (object, "height", json_object_new_int64 (block->height));
        level_write_contents (block, object);
        json_lay_out_as_record (object);
        json_object_array_add (json_object_object_get (root, "stamps"), object);
    }
}
