#include "project/project.h"

#include "project/art-json.h"
#include "project/definitions-json.h"
#include "project/level-adder.h"
#include "project/records.h"
#include "project/soundtrack-private.h"
#include "project/tilesets.h"

#define DEFAULT_LIVES 5

Project *
project_new (const Schema *schema, const char *title)
{
    Project *project = g_new0 (Project, 1);

    project->schema = schema;
    project->title = g_strdup (title);
    project->author = g_strdup ("");
    project->lives = DEFAULT_LIVES;
    project->speed_percent = 100;
    project->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) level_unref);
    project->art = g_ptr_array_new_with_free_func ((GDestroyNotify) art_unref);
    for (guint i = 0; i < N_ART_SETS; i++)
        g_ptr_array_add (project->art, art_new_default (schema->art[i]));
    project->collections = records_new ();
    project->stamps = g_ptr_array_new_with_free_func ((GDestroyNotify) level_unref);
    project->definitions = definitions_new_default (schema);
    project->shelved_tilesets = tilesets_new ();
    project->soundtrack = soundtrack_ref (schema_default_soundtrack (schema));
    export_settings_init (&project->exporting);
    return project;
}

static gpointer
share_level (gconstpointer level, gpointer unused)
{
    return level_ref (level);
}

static gpointer
share_art (gconstpointer art, gpointer unused)
{
    return art_ref (art);
}

Project *
project_copy (const Project *project)
{
    Project *copy = g_memdup2 (project, sizeof *project);

    copy->title = g_strdup (project->title);
    copy->author = g_strdup (project->author);
    copy->levels = g_ptr_array_copy (project->levels, share_level, NULL);
    copy->art = g_ptr_array_copy (project->art, share_art, NULL);
    copy->collections = records_copy (project->collections);
    copy->stamps = g_ptr_array_copy (project->stamps, share_level, NULL);
    definitions_ref (copy->definitions);
    copy->shelved_tilesets = tilesets_copy (project->shelved_tilesets);
    soundtrack_ref (copy->soundtrack);
    export_settings_unshare (&copy->exporting);
    return copy;
}

void
project_free (Project *project)
{
    g_free (project->title);
    g_free (project->author);
    g_ptr_array_unref (project->levels);
    g_ptr_array_unref (project->art);
    g_ptr_array_unref (project->collections);
    g_ptr_array_unref (project->stamps);
    definitions_unref (project->definitions);
    g_ptr_array_unref (project->shelved_tilesets);
    soundtrack_unref (project->soundtrack);
    export_settings_clear (&project->exporting);
    g_free (project);
}

void
project_copy_looks (Project *project, const Project *source)
{
    g_ptr_array_unref (project->art);
    project->art = g_ptr_array_copy (source->art, share_art, NULL);
    definitions_unref (project->definitions);
    project->definitions = definitions_ref (source->definitions);
    g_ptr_array_unref (project->shelved_tilesets);
    project->shelved_tilesets = tilesets_copy (source->shelved_tilesets);
    project->tileset = source->tileset;
}

void
project_copy_settings (Project *project, const Project *source)
{
    g_free (project->title);
    g_free (project->author);
    project->title = g_strdup (source->title);
    project->author = g_strdup (source->author);
    project->lives = source->lives;
    project->speed_percent = source->speed_percent;
    project->has_high_scores = source->has_high_scores;
    g_ptr_array_unref (project->collections);
    project->collections = records_copy (source->collections);
    soundtrack_unref (project->soundtrack);
    project->soundtrack = soundtrack_ref (source->soundtrack);
    g_ptr_array_unref (project->stamps);
    project->stamps = g_ptr_array_copy (source->stamps, share_level, NULL);
}

static gboolean
levels_equal (const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++)
        if (!level_equal (a->pdata[i], b->pdata[i]))
            return FALSE;
    return a->len == b->len;
}

gboolean
project_equal (const Project *a, const Project *b)
{
    if (a->schema != b->schema || !g_str_equal (a->title, b->title) ||
        !g_str_equal (a->author, b->author) || a->lives != b->lives ||
        a->speed_percent != b->speed_percent || a->has_high_scores != b->has_high_scores ||
        a->levels->len != b->levels->len || !records_equal (a->collections, b->collections) ||
        !project_looks_equal (a, b) || !soundtrack_equal (a->soundtrack, b->soundtrack) ||
        !export_settings_equal (&a->exporting, &b->exporting))
        return FALSE;
    return levels_equal (a->levels, b->levels) && levels_equal (a->stamps, b->stamps);
}

guint
project_n_levels (const Project *project)
{
    return project->levels->len;
}

const Level *
project_level (const Project *project, guint index)
{
    g_assert (index < project->levels->len);
    return project->levels->pdata[index];
}

int
project_find_level (const Project *project, Id id)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        if (project_level (project, i)->id == id)
            return (int) i;
    return NO_LEVEL;
}

const Art *
project_art (const Project *project, guint index)
{
    g_assert (index < project->art->len);
    return project->art->pdata[index];
}

Level *
project_edit_level (Project *project, guint index)
{
    Level *level = (Level *) project_level (project, index);

    if (!g_atomic_ref_count_compare (&level->references, 1)) {
        project->levels->pdata[index] = level_copy (level);
        level_unref (level);
    }
    return project->levels->pdata[index];
}

Art *
project_edit_art (Project *project, guint index)
{
    g_autoptr (Art) old = (Art *) project_art (project, index);

    project->art->pdata[index] = art_copy (old);
    return project->art->pdata[index];
}

static Art *
dup_derived (const Project *project, ArtSet set, guint first, guint limit)
{
    const Art *stored = project_art (project, set);
    Art *art;

    if (!stored->kind->derive)
        return art_ref (stored);
    art = art_copy (stored);
    art->kind->derive (project, art, first, limit);
    return art;
}

guint8 *
project_dup_sheet (const Project *project, SheetId id)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    g_autoptr (Art) art = dup_derived (project, id.art, id.sheet, id.sheet + 1);
    guint8 *values = g_memdup2 (art_frame (art, id.sheet, 0),
                                art_n_frames (art, id.sheet) * sheet_frame_size (kind));

    if (kind->screen && art_is_composed (art, id.sheet)) {
        g_autoptr (Project) plain = project_copy_with_tileset (project, NO_ID);

        kind->screen->compose (plain, values);
    }
    return values;
}

Art *
project_dup_art (const Project *project, ArtSet set)
{
    return dup_derived (project, set, 0, project->schema->art[set]->n_sheets);
}

Definition *
project_edit_definition (Project *project, guint layer, guint tile)
{
    Definitions *shared = project->definitions;

    project->definitions = definitions_copy (shared);
    definitions_unref (shared);
    return definitions_edit (project->definitions, layer, tile);
}

Terrains *
project_edit_terrains (Project *project)
{
    project_edit_definition (project, 0, 0);
    return &project->definitions->terrains;
}

gboolean
project_insert_level (Project *project, guint index, const Level *level, GError **error)
{
    g_autoptr (LevelAdder) adder = level_adder_new (project);
    g_autoptr (Level) fresh = NULL;

    /* A random id, so that a new level is never taken for one that has been deleted. */
    if (level->id == NO_ID || project_find_level (project, level->id) != NO_LEVEL) {
        level = fresh = level_copy (level);
        level_set_id (fresh, id_new_random ());
    }
    return level_adder_insert (adder, index, level, error);
}

void
project_remove_level (Project *project, guint index)
{
    g_ptr_array_remove_index (project->levels, index);
}

gboolean
project_replace_level (Project *project, guint index, const Level *level, GError **error)
{
    g_autoptr (Level) old = level_ref (project_level (project, index));

    project_remove_level (project, index);
    if (project_insert_level (project, index, level, error))
        return TRUE;
    project_insert_level (project, index, old, NULL);
    return FALSE;
}
