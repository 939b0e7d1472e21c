#include "formats/painted-art.h"

#include "formats/importer.h"
#include "games/art/art-edit.h"
#include "games/art/pixel-art.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

static gboolean
is_painted (const Project *project, SheetId id)
{
    return art_edit_origin (project, id) == ORIGIN_EDITED;
}

void
painted_art_give_way (Project *project, SheetId source)
{
    const Schema *schema = project->schema;

    for (SheetId id = { ART_ZX81_PIXELS }; id.sheet < schema->art[id.art]->n_sheets; id.sheet++) {
        SheetId own;

        if (!is_painted (project, id))
            continue;
        own = pixel_art_find_source (schema, schema_sheet (schema, id));
        if (own.art == source.art && own.sheet == source.sheet)
            art_edit_revert (project, id);
    }
}

static void
list_losses (const Project *before, const Project *after, Id tileset, GPtrArray *names)
{
    g_autoptr (Project) old = project_copy_with_tileset (before, tileset);
    g_autoptr (Project) new = project_copy_with_tileset (after, tileset);

    for (SheetId id = { ART_ZX81_PIXELS }; id.sheet < old->schema->art[id.art]->n_sheets;
         id.sheet++) {
        const SheetKind *kind = schema_sheet (old->schema, id);
        g_autofree char *name = NULL;

        if (!is_painted (old, id) || (is_painted (new, id) && !import_changes_sheet (old, new, id)))
            continue;
        name = kind->owner ? definitions_dup_numbered_name (old->definitions, *kind->owner)
                           : g_strdup (_ (kind->name));
        if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
            g_ptr_array_add (names, g_steal_pointer (&name));
    }
}

void
painted_art_note_losses (Import *import, const Project *before, const Project *after)
{
    g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
    g_autofree char *list = NULL;

    list_losses (before, after, before->tileset, names);
    for (guint i = 0; i < before->shelved_tilesets->len; i++)
        list_losses (before, after, ((const Tileset *) before->shelved_tilesets->pdata[i])->map,
                     names);
    if (names->len == 0)
        return;
    list = g_strjoinv (", ", (char **) names->pdata);
    import_note (import, _ ("This replaces pixel art that was painted for the ZX81’s add-ons: %s"),
                 list);
}
