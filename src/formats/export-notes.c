#include "formats/export-notes.h"

#include "formats/text-notices.h"
#include "games/map/map.h"
#include "games/words/stories.h"
#include "link/own-program.h"
#include "project/collections.h"
#include "project/records.h"
#include "project/rows.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

static char *
dup_error (guint index, const Level *level, const Problem *problem)
{
    if (!level_contains (level, problem->cell))
        return g_strdup_printf (_ ("Level %u has an error: %s"), index + 1, problem->message);
    return g_strdup_printf (_ ("Level %u has an error at row %u, column %d: %s"), index + 1,
                            level_row_number (level, problem->cell.y), problem->cell.x + 1,
                            problem->message);
}

/* A card goes with its level, so leaving the level out of @game is no error. */
static void
remove_unused_cards (Project *game, const Project *whole)
{
    g_autoptr (GPtrArray) stories = project_list_collection (whole, &story_kind);

    for (guint i = 0; i < stories->len; i++) {
        const Record *story = stories->pdata[i];
        const Id level = record_value (story, STORY_LEVEL);

        if (project_find_level (whole, level) >= 0 && project_find_level (game, level) < 0)
            project_remove_member (game, story->id);
    }
}

/* Checks the chosen levels as a game of their own, in which a room may be cut off. */
static void
note_errors (const Project *project, const Playlist *levels, GPtrArray *notes)
{
    g_autoptr (Project) game = project_copy (project);
    g_autoptr (Playlist) checked = playlist_new_range (0, 0);
    g_autofree guint8 *is_checked = g_malloc0 (project_n_levels (project));
    g_autoptr (GPtrArray) all = NULL;

    g_ptr_array_set_size (game->levels, 0);
    for (guint i = 0; i < levels->len; i++) {
        guint index = playlist_get (levels, i);

        if (!is_checked[index]) {
            is_checked[index] = TRUE;
            g_array_append_val (checked, index);
            g_ptr_array_add (game->levels, level_ref (project_level (project, index)));
        }
    }
    remove_unused_cards (game, project);
    all = game_check_levels (game);
    for (guint i = 0; i < all->len; i++) {
        const GPtrArray *problems = all->pdata[i];

        for (guint p = 0; p < problems->len; p++)
            if (((const Problem *) problems->pdata[p])->severity != SEVERITY_WARNING)
                g_ptr_array_add (notes, dup_error (playlist_get (checked, i),
                                                   project_level (game, i), problems->pdata[p]));
    }
}

static gboolean
uses_layer (const Level *level, guint layer)
{
    for (gsize i = 0; i < level_area (level); i++)
        if (level->tiles[layer * level_area (level) + i])
            return TRUE;
    return FALSE;
}

static Drops
find_held (const Level *level)
{
    return (*level->name ? DROPS_NAMES : 0) | (level->bands->len ? DROPS_BANDS : 0) |
           (level->objects->len ? DROPS_OBJECTS : 0) |
           (memcmp (&level->room, &(Room){ 0 }, sizeof (Room)) != 0 ? DROPS_ROOM_SETTINGS : 0);
}

static void
note_collections (const Project *project, GPtrArray *notes)
{
    g_autoptr (GString) names = g_string_new (NULL);

    for (const RecordKind *const *kind = project->schema->collections; *kind; kind++) {
        g_autoptr (GPtrArray) members = project_list_collection (project, *kind);

        if (members->len > 0)
            g_string_append_printf (names, "%s%s", names->len ? ", " : "", _ ((*kind)->plural));
    }
    /* Translators: %s is a list such as "Items, Flags, Maps". */
    g_ptr_array_add (notes, g_strdup_printf (_ ("This format drops these lists: %s"), names->str));
}

/* Packed data, which drops nothing but an adventure, has a formation's enemies in its map. */
static const char *
describe_dropped_objects (const Schema *schema, Drops drops)
{
    if (!game_of (schema)->staging)
        return _ ("This format drops the things in the rooms");
    return drops == DROPS_ADVENTURE
               ? _ ("This format turns formations into single enemies, and drops their prizes")
               : _ ("This format drops the formations");
}

static void
note_drops (Drops drops, const Project *project, const Playlist *levels, GPtrArray *notes)
{
    const Schema *schema = project->schema;
    guint used_layers = 0;
    Drops dropped = 0;

    for (guint i = 0; i < levels->len; i++) {
        const Level *level = project_level (project, playlist_get (levels, i));

        dropped |= find_held (level) & drops;
        for (guint layer = 1; layer < schema->n_layers; layer++)
            used_layers |= uses_layer (level, layer) << layer;
    }
    if (dropped & DROPS_NAMES)
        g_ptr_array_add (notes, g_strdup (_ ("This format drops the levels’ names")));
    for (guint layer = 1; drops & DROPS_UPPER_LAYERS && layer < schema->n_layers; layer++)
        if (used_layers & 1 << layer)
            g_ptr_array_add (notes, g_strdup_printf (_ ("This format drops the layer “%s”"),
                                                     _ (schema->layers[layer].name)));
    if (dropped & DROPS_ROOM_SETTINGS && schema->rooms)
        g_ptr_array_add (notes,
                         g_strdup (_ ("This format drops the rooms’ places, links and settings")));
    if (dropped & DROPS_BANDS)
        g_ptr_array_add (notes, g_strdup (_ ("This format drops the colour bands")));
    if (dropped & DROPS_OBJECTS)
        g_ptr_array_add (notes, g_strdup (describe_dropped_objects (schema, drops)));
    if (drops & DROPS_COLLECTIONS && project->collections->len > 0)
        note_collections (project, notes);
}

static void
note_glyphs (const Project *map, GPtrArray *notes)
{
    const guint n_glyphs = map_count_used_glyphs (map);

    if (n_glyphs > FONT_GLYPHS)
        g_ptr_array_add (notes, g_strdup_printf (_ ("The tiles need %u glyphs and the Atari 5200 "
                                                    "has %d, so the most similar ones are merged"),
                                                 n_glyphs, FONT_GLYPHS));
}

GPtrArray *
export_notes_list (const Format *format, const Project *project, const Playlist *levels)
{
    g_autoptr (Playlist) chosen = playlist_or_all (levels, project_n_levels (project));
    GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

    if (format->playable)
        note_errors (project, chosen, notes);
    if (format->playable && !own_program_is_for (project, format->target))
        g_ptr_array_extend_and_steal (notes, text_notices_list (project, format->target));
    if (format->playable && own_program_is_for (project, format->target))
        note_drops (DROPS_ADVENTURE, project, chosen, notes);
    if (format->playable && !own_program_is_for (project, format->target) &&
        own_program_is_for (project, target_get (format->target)->base))
        g_ptr_array_add (notes, g_strdup (_ ("This has Tilespool’s engine, since your own program "
                                             "is for another machine")));
    if (format->is_source && schema_is_free (project->schema))
        note_glyphs (project, notes);
    /* A map has tables for its things. */
    if (format->drops && !(format->usual_table && schema_is_free (project->schema)))
        note_drops (format->drops, project, chosen, notes);
    if (format->write_picture && project->schema->rooms && project->shelved_tilesets->len > 0)
        g_ptr_array_add (notes, g_strdup (_ ("Tiled shows every map in one tileset. Each has its "
                                             "own again once it is imported")));
    return notes;
}
