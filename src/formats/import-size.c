#include "formats/import-size.h"

#include "base/error.h"
#include "games/variants.h"
#include "project/reshape.h"

#include <glib/gi18n-lib.h>

gboolean
schema_has_choice_of_size (const Schema *schema)
{
    return schema->limits && !schema->limits->is_free;
}

gboolean
import_can_take_size (const Import *import, guint width, guint height)
{
    const Schema *schema = import->project->schema;

    return schema_has_choice_of_size (schema) && !import->options->crop &&
           game_with_size (game_of (schema), width, height, NULL);
}

void
import_note_filling (Import *import, guint width, guint height, const Schema *schema)
{
    import_note (import, _ ("Levels of %u by %u are filled out to %u by %u with blocks"), width,
                 height, schema->width, schema->height);
}

static gboolean
resize (Import *import, Project *project, guint width, guint height, GError **error)
{
    const Schema *old = project->schema;
    const Game *game = game_with_size (game_of (old), width, height, error);

    if (!game || &game->schema == old)
        return game != NULL;
    if (project_n_levels (project) > 0)
        import_note_filling (import, old->width, old->height, &game->schema);
    return project_reshape (project, &game->schema, schema_usual_offset (old->width, &game->schema),
                            error);
}

gboolean
import_take_size (Import *import, guint width, guint height, GError **error)
{
    Project *project = import->project;

    if (project_n_levels (project) == 0)
        return resize (import, project, width, height, error);
    return resize (import, project, MAX (width, project->schema->width),
                   MAX (height, project->schema->height), error);
}

static gboolean
crop (Import *import, Project *read, const Schema *schema, GError **error)
{
    const Schema *old = read->schema;
    const Cell offset = { 0, (int) schema->height - (int) old->height };
    const guint n_cut = project_count_cut (read, schema->width, schema->height, offset);

    import_note (import, _ ("Levels of %u by %u keep their bottom left corner"), old->width,
                 old->height);
    if (n_cut > 0)
        import_note (
            import,
            ngettext ("Cropping drops %u filled cell", "Cropping drops %u filled cells", n_cut),
            n_cut);
    return project_reshape (read, schema, offset, error);
}

static gboolean
match_sizes (Import *import, Project *project, Project *read, GError **error)
{
    const Schema *ours = project->schema, *theirs = read->schema;
    const gboolean may_grow =
        import->is_new && !import->options->keeps_size && !import->options->crop;
    const gboolean is_first = may_grow && project_n_levels (project) == 0;
    const guint width = MAX (is_first ? 0 : ours->width, theirs->width);
    const guint height = MAX (is_first ? 0 : ours->height, theirs->height);

    if (!may_grow && (width > ours->width || height > ours->height))
        return import->options->crop
                   ? crop (import, read, ours, error)
                   : fail (error, TILESPOOL_ERROR_WRONG_SIZE,
                           _ ("The levels are %u by %u, but the project’s are %u by %u"),
                           theirs->width, theirs->height, ours->width, ours->height);
    return resize (import, project, width, height, error) &&
           resize (import, read, width, height, error);
}

gboolean
import_match_sizes (Import *import, Project *project, Project *read, GError **error)
{
    if (project->schema == read->schema || !schema_has_choice_of_size (project->schema))
        return TRUE;
    if (!match_sizes (import, project, read, error))
        return FALSE;
    /* The copy's stamps were cut down while it was smaller. */
    if (!import->is_new) {
        g_ptr_array_set_size (read->stamps, 0);
        for (guint i = 0; i < project->stamps->len; i++)
            g_ptr_array_add (read->stamps, level_ref (project->stamps->pdata[i]));
    }
    return TRUE;
}
