#include "project/looks-json.h"

#include "base/error.h"
#include "project/art-json.h"
#include "project/definitions-json.h"
#include "project/records.h"
#include "project/refusals.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define MOST_TILESETS 256

static gboolean
read_art (Project *project, json_object *root, GError **error)
{
    g_autoptr (json_object) machines = NULL;

    if (!json_object_object_get_ex (root, "art", NULL))
        return TRUE;
    if (!(machines = json_take (root, "art", json_type_object, error)))
        return FALSE;
    for (guint i = 0; i < project->art->len; i++) {
        Art *art = project_edit_art (project, i);
        g_autoptr (json_object) sheets = NULL;

        if (!json_object_object_get_ex (machines, art->kind->key, NULL))
            continue;
        sheets = json_take (machines, art->kind->key, json_type_object, error);
        if (!sheets || !art_read_json (art, sheets, error)) {
            g_prefix_error (error, _ ("Art for the %s: "), art->kind->key);
            return FALSE;
        }
    }
    return json_expect_all_taken (machines, error);
}

static gboolean
read_looks_in_use (Project *project, json_object *object, GError **error)
{
    project_edit_definition (project, 0, 0); /* so that no tileset shares them */
    return definitions_read_json (project->definitions, object, error) &&
           read_art (project, object, error);
}

/* A sheet that is derived until it is drawn on is left out of the file until then. So its absence
 * from a tileset does not mean that it is as in the main one. */
static void
forget_drawn_tiles (Project *project)
{
    for (SheetId id = { 0 }; id.art < N_ART_SETS; id.art++) {
        const ArtKind *kind = project->schema->art[id.art];
        g_autoptr (Art) undrawn = kind->derive ? art_new (kind) : NULL;

        for (id.sheet = 0; undrawn && id.sheet < kind->n_sheets; id.sheet++) {
            if (tileset_has_sheet (project->schema, id) &&
                !art_is_composed (project_art (project, id.art), id.sheet)) {
                Art *art = project_edit_art (project, id.art);

                art_set_sheet (art, id.sheet, art_frame (undrawn, id.sheet, 0));
                art_set_origin (art, id.sheet, ORIGIN_DEFAULT);
            }
        }
    }
}

/* Whatever else the file leaves out of a tileset is as in the main one. */
static gboolean
read_tileset (Project *project, json_object *object, GError **error)
{
    const char *key = schema_tileset_key (project->schema);
    Id map = NO_ID;

    if (!json_expect (object, "tilesets", json_type_object, error) ||
        !json_take_id (object, key, &map, error))
        return FALSE;
    if (project_find_tileset (project, map) == map)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Each tileset needs a “%s” that no other tileset has"), key);
    project_add_tileset (project, map);
    forget_drawn_tiles (project);
    if (!read_looks_in_use (project, object, error))
        return FALSE;
    project_use_tileset (project, NO_ID);
    return json_expect_all_taken (object, error);
}

gboolean
project_read_looks (Project *project, json_object *root, GError **error)
{
    g_autoptr (json_object) tilesets = NULL;

    project_use_tileset (project, NO_ID);
    if (!read_looks_in_use (project, root, error))
        return FALSE;
    if (!schema_tileset_kind (project->schema) ||
        !json_object_object_get_ex (root, "tilesets", NULL))
        return TRUE;
    if (!(tilesets = json_take (root, "tilesets", json_type_array, error)))
        return FALSE;
    if (json_object_array_length (tilesets) > MOST_TILESETS)
        return refuse_long_list (MOST_TILESETS, error);
    for (gsize i = 0; i < json_object_array_length (tilesets); i++)
        if (!read_tileset (project, json_object_array_get_idx (tilesets, i), error))
            return FALSE;
    return TRUE;
}

typedef struct {
    SheetGroup first_spare; /* from here on, a sheet that is still the default is left out */
    const Project *fresh;
} Thrift;

static gboolean
is_worth_saving (const Art *art, guint sheet, gconstpointer data)
{
    const Thrift *thrift = data;
    const SheetKind *kind = &art->kind->sheets[sheet];
    ArtSet set = 0;

    while (thrift->fresh->schema->art[set] != art->kind)
        set++;
    return kind->group < thrift->first_spare || art_origin (art, sheet) != ORIGIN_DEFAULT ||
           !art_sheets_equal (art, sheet, project_art (thrift->fresh, set), sheet);
}

static gboolean
is_in_tileset (const Art *art, guint sheet, gconstpointer data)
{
    const Schema *schema = data;
    SheetId id = { 0, sheet };

    while (schema->art[id.art] != art->kind)
        id.art++;
    return tileset_has_sheet (schema, id);
}

static void
write_art (const Project *project, SheetFilter is_written, gconstpointer data, json_object *holder)
{
    json_object *art = json_object_new_object ();

    for (ArtSet set = 0; set < N_ART_SETS; set++) {
        g_autoptr (json_object) sheets = art_to_json (project_art (project, set), is_written, data);

        if (json_object_object_length (sheets) > 0)
            json_object_object_add (art, project->schema->art[set]->key, g_steal_pointer (&sheets));
    }
    json_object_object_add (holder, "art", art);
}

void
project_write_looks (const Project *project, gboolean with_things, json_object *root)
{
    g_autoptr (Project) copy = project_copy_with_tileset (project, NO_ID);
    g_autoptr (Project) fresh = project_new (project->schema, "");
    g_autoptr (GPtrArray) maps =
        project_list_collection (project, schema_tileset_kind (project->schema));
    g_autoptr (json_object) tilesets = json_object_new_array ();

    definitions_write_json (copy->definitions, copy->schema->n_layers, root);
    write_art (copy, is_worth_saving, &(Thrift){ with_things ? GROUP_STORY : GROUP_THINGS, fresh },
               root);
    for (guint i = 0; i < maps->len; i++) {
        json_object *object;

        project_use_tileset (copy, ((const Record *) maps->pdata[i])->id);
        if (copy->tileset == NO_ID)
            continue;
        object = json_object_new_object ();
        json_add_id (object, schema_tileset_key (copy->schema), copy->tileset);
        definitions_write_json (copy->definitions, 1, object);
        write_art (copy, is_in_tileset, copy->schema, object);
        json_object_array_add (tilesets, object);
    }
    if (json_object_array_length (tilesets) > 0)
        json_object_object_add (root, "tilesets", g_steal_pointer (&tilesets));
}
