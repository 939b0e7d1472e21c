#include "project/tilesets.h"

#include "project/rooms.h"

#include <glib/gi18n-lib.h>

const RecordKind named_tilesets = {
    "tilesets", N_ ("Tileset"), .plural = N_ ("Tilesets"),
    .description = N_ ("Tiles, terrains and colours for the stages that choose them")
};

const RecordKind *
schema_tileset_kind (const Schema *schema)
{
    for (const RecordKind *const *kind = schema->collections; kind && *kind; kind++)
        if (*kind == &named_maps || *kind == &named_tilesets)
            return *kind;
    return NULL;
}

const char *
schema_tileset_key (const Schema *schema)
{
    return schema->rooms ? "map" : "tileset";
}

static void
tileset_clear (gpointer data)
{
    Tileset *tileset = data;

    for (ArtSet set = 0; set < N_ART_SETS; set++)
        art_unref (tileset->art[set]);
    definitions_unref (tileset->definitions);
}

static void
tileset_unref (gpointer tileset)
{
    g_atomic_rc_box_release_full (tileset, tileset_clear);
}

GPtrArray *
tilesets_new (void)
{
    return g_ptr_array_new_with_free_func (tileset_unref);
}

GPtrArray *
tilesets_copy (const GPtrArray *tilesets)
{
    GPtrArray *copy = tilesets_new ();

    for (guint i = 0; i < tilesets->len; i++)
        g_ptr_array_add (copy, g_atomic_rc_box_acquire (tilesets->pdata[i]));
    return copy;
}

gboolean
tileset_has_sheet (const Schema *schema, SheetId id)
{
    const TileId *owner = schema_sheet (schema, id)->owner;

    if (owner)
        return owner->layer == 0;
    return id.art == schema->bands->art && id.sheet == schema->bands->colours->sheet;
}

static Tileset *
find_shelved (const Project *project, Id map)
{
    for (guint i = 0; i < project->shelved_tilesets->len; i++)
        if (((const Tileset *) project->shelved_tilesets->pdata[i])->map == map)
            return project->shelved_tilesets->pdata[i];
    return NULL;
}

Id
project_find_tileset (const Project *project, Id map)
{
    return map == project->tileset || find_shelved (project, map) ? map : NO_ID;
}

/* The result borrows from @project. */
static Tileset
peek (const Project *project, Id map)
{
    const Tileset *shelved = find_shelved (project, project_find_tileset (project, map));
    Tileset in_use = { project->tileset, .definitions = project->definitions };

    for (ArtSet set = 0; set < N_ART_SETS; set++)
        in_use.art[set] = project->art->pdata[set];
    return shelved ? *shelved : in_use;
}

static void
add_to_shelf (Project *project, Tileset tileset)
{
    for (ArtSet set = 0; set < N_ART_SETS; set++)
        art_ref (tileset.art[set]);
    definitions_ref (tileset.definitions);
    g_ptr_array_add (project->shelved_tilesets, g_atomic_rc_box_dup (sizeof tileset, &tileset));
}

static void
shelve (Project *project)
{
    add_to_shelf (project, peek (project, project->tileset));
}

void
project_copy_tileset (Project *project, const Project *source, Id map)
{
    Tileset tileset = peek (source, map);

    tileset.map = map;
    if (project_find_tileset (project, map) != map)
        add_to_shelf (project, tileset);
}

void
project_use_tileset (Project *project, Id map)
{
    Tileset *wanted = find_shelved (project, project_find_tileset (project, map));

    if (!wanted)
        return;
    shelve (project);
    for (SheetId id = { 0 }; id.art < N_ART_SETS; id.art++) {
        Art *art = project_edit_art (project, id.art);

        for (id.sheet = 0; id.sheet < art->kind->n_sheets; id.sheet++) {
            if (tileset_has_sheet (project->schema, id)) {
                art_set_frames (art, id.sheet, art_frame (wanted->art[id.art], id.sheet, 0),
                                art_n_frames (wanted->art[id.art], id.sheet));
                art_set_origin (art, id.sheet, art_origin (wanted->art[id.art], id.sheet));
            }
        }
    }
    memcpy (project_edit_definition (project, 0, 0), definitions_get (wanted->definitions, 0, 0),
            project->schema->layers[0].n_tiles * sizeof (Definition));
    project->definitions->terrains = wanted->definitions->terrains;
    project->tileset = wanted->map;
    g_ptr_array_remove (project->shelved_tilesets, wanted);
}

Project *
project_copy_with_tileset (const Project *project, Id map)
{
    Project *copy = project_copy (project);

    project_use_tileset (copy, map);
    return copy;
}

void
project_add_tileset (Project *project, Id map)
{
    g_assert (project_find_tileset (project, map) != map);
    shelve (project);
    project->tileset = map;
}

void
project_remove_tileset (Project *project, Id map)
{
    g_assert (map != NO_ID);
    if (project->tileset == map)
        project_use_tileset (project, NO_ID);
    g_ptr_array_remove (project->shelved_tilesets, find_shelved (project, map));
}

const Art *
project_tile_art (const Project *project, const Level *level, ArtSet set)
{
    return peek (project, level->room.map).art[set];
}

const Definitions *
project_tile_definitions (const Project *project, const Level *level)
{
    return project->shelved_tilesets->len ? peek (project, level->room.map).definitions
                                          : project->definitions;
}

/* Compares the tileset's own sheets and definitions or, unless @is_own, all the others. */
static gboolean
parts_equal (const Schema *schema, const Tileset *a, const Tileset *b, gboolean is_own)
{
    for (SheetId id = { 0 }; id.art < N_ART_SETS; id.art++) {
        const Art *x = a->art[id.art], *y = b->art[id.art];

        for (id.sheet = 0; x != y && id.sheet < x->kind->n_sheets; id.sheet++)
            if (tileset_has_sheet (schema, id) == is_own &&
                (art_origin (x, id.sheet) != art_origin (y, id.sheet) ||
                 !art_sheets_equal (x, id.sheet, y, id.sheet)))
                return FALSE;
    }
    for (guint layer = 0; a->definitions != b->definitions && layer < schema->n_layers; layer++)
        if ((layer == 0) == is_own &&
            memcmp (definitions_get (a->definitions, layer, 0),
                    definitions_get (b->definitions, layer, 0),
                    schema->layers[layer].n_tiles * sizeof (Definition)) != 0)
            return FALSE;
    return !is_own || a->definitions == b->definitions ||
           memcmp (&a->definitions->terrains, &b->definitions->terrains, sizeof (Terrains)) == 0;
}

static gboolean
has_equal_tileset (const Project *project, const Tileset *tileset)
{
    const Tileset own = peek (project, tileset->map);

    return own.map == tileset->map && parts_equal (project->schema, &own, tileset, TRUE);
}

gboolean
project_looks_equal (const Project *a, const Project *b)
{
    const Tileset of_a = peek (a, a->tileset), of_b = peek (b, b->tileset);
    gboolean is_equal = a->shelved_tilesets->len == b->shelved_tilesets->len &&
                        parts_equal (a->schema, &of_a, &of_b, FALSE) &&
                        has_equal_tileset (b, &of_a);

    for (guint i = 0; is_equal && i < a->shelved_tilesets->len; i++)
        is_equal = has_equal_tileset (b, a->shelved_tilesets->pdata[i]);
    return is_equal;
}
