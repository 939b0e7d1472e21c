#include "formats/tile-placement.h"

#include "base/error.h"
#include "formats/importer.h"
#include "formats/picture-art.h"
#include "formats/tile-usage.h"
#include "games/art/art-edit.h"

#include <glib/gi18n-lib.h>

static guint
count_tiles (const Import *import)
{
    return import->project->schema->layers[0].n_tiles;
}

char *
tile_placement_dup_numbers (const gboolean is_listed[MOST_TILES])
{
    GString *text = g_string_new (NULL);

    for (guint first = 0, last; first < MOST_TILES; first = last + 1) {
        last = first;
        if (!is_listed[first])
            continue;
        while (last + 1 < MOST_TILES && is_listed[last + 1])
            last++;
        g_string_append_printf (text, "%s%u", text->len ? ", " : "", first);
        if (last > first)
            g_string_append_printf (text, "–%u", last);
    }
    return g_string_free (text, FALSE);
}

static char *
dup_numbers (const Cutout placed[MOST_TILES])
{
    gboolean is_placed[MOST_TILES];

    for (guint tile = 0; tile < MOST_TILES; tile++)
        is_placed[tile] = placed[tile].surface != NULL;
    return tile_placement_dup_numbers (is_placed);
}

static gboolean
is_empty (const Cutout *picture)
{
    return cutout_pixel (picture, 0, 0) == CUTOUT_CLEAR && cutout_is_flat (picture);
}

/* Only for pictures that no level refers to by their place in the sheet. */
static void
drop_empty_and_repeated (Import *import, GArray *pictures)
{
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    guint n_kept = 0, n_repeats = 0;

    for (guint i = 0; i < pictures->len; i++) {
        const Cutout picture = g_array_index (pictures, Cutout, i);

        if (is_empty (&picture))
            continue;
        if (g_hash_table_add (seen, cutout_dup_checksum (&picture)))
            g_array_index (pictures, Cutout, n_kept++) = picture;
        else
            n_repeats++;
    }
    if (n_repeats > 0)
        import_note (import,
                     ngettext ("%u tile repeats an earlier one, and is merged with it",
                               "%u tiles repeat earlier ones, and are merged with them", n_repeats),
                     n_repeats);
    g_array_set_size (pictures, n_kept);
}

/* A stranger's floor must not hurt or break just because the default tile in its place did. */
static void
forget_default_natures (Import *import, const Cutout placed[MOST_TILES])
{
    g_autoptr (Project) fresh = project_new (import->project->schema, "");
    gboolean is_reset[MOST_TILES] = { 0 };
    g_autofree char *numbers = NULL;

    for (guint tile = 0; tile < count_tiles (import); tile++)
        is_reset[tile] = placed[tile].surface &&
                         tile_forget_default_nature (import->project, fresh->definitions, tile);
    if (*(numbers = tile_placement_dup_numbers (is_reset)))
        import_note (import, _ ("These tiles no longer hurt, break or count as water: %s"),
                     numbers);
}

/* Each picture's place in the sheet is its tile's number, and the tiles keep their meanings. */
static void
replace_in_order (Import *import, GArray *pictures)
{
    Cutout placed[MOST_TILES] = { 0 };
    g_autofree char *numbers = NULL;
    guint count;

    while (pictures->len > 1 && is_empty (&g_array_index (pictures, Cutout, pictures->len - 1)))
        g_array_set_size (pictures, pictures->len - 1);
    count = MIN (pictures->len, count_tiles (import));
    memcpy (placed, pictures->data, count * sizeof *placed);
    picture_art_draw_tiles (import, placed, NULL, TRUE);
    if (*(numbers = dup_numbers (placed)))
        import_note (import, _ ("These tiles get new pictures, and keep their meanings: %s"),
                     numbers);
    forget_default_natures (import, placed);
    picture_art_note_spare (import, pictures->len - count);
}

/* Resets the new tiles' definitions, so that they do not inherit the old tiles' behaviour. */
static void
define_new_tiles (Import *import, const Cutout *placed)
{
    g_autofree char *numbers = dup_numbers (placed);

    for (guint tile = 0; tile < count_tiles (import); tile++)
        if (placed[tile].surface)
            tile_forget_definition (import->project, tile);
    import_note (import,
                 _ ("The pictures become these tiles, which block nothing until their definitions "
                    "say so: %s"),
                 numbers);
}

static void
move_tile (Import *import, const Project *source, guint from, guint to)
{
    g_autofree char *name = definitions_dup_name (source->definitions, 0, from);

    art_edit_copy_tile (import->project, (TileId){ 0, to }, source, (TileId){ 0, from });
    *project_edit_definition (import->project, 0, to) =
        *definitions_get (source->definitions, 0, from);
    terrains_forget_tile (project_edit_terrains (import->project), to);
    import_note (import, _ ("“%s”, which the first levels use, moves from tile %u to tile %u"),
                 name, from, to);
}

/* Pictures take tile numbers from 0. Starter-level tiles in their way move to the last numbers. */
static gboolean
start_project (Import *import, GArray *pictures, GError **error)
{
    g_autoptr (Project) fresh = game_new_project (game_of (import->project->schema), "");
    const TileUsage usage = tile_usage_of (import);
    const guint n_tiles = count_tiles (import);
    Cutout placed[MOST_TILES] = { 0 };
    guint8 new_numbers[MOST_TILES];
    guint count = 0, n_moved = 0;

    while (count < pictures->len && count + n_moved + usage.is_used[count] < n_tiles)
        n_moved += usage.is_used[count++];
    for (guint tile = 0, next = n_tiles - n_moved; tile < MOST_TILES; tile++) {
        new_numbers[tile] = tile < count && usage.is_used[tile] ? next++ : tile;
        if (new_numbers[tile] != tile)
            move_tile (import, fresh, tile, new_numbers[tile]);
    }
    for (guint i = 0; i < project_n_levels (fresh); i++) {
        Level *level = project_edit_level (fresh, i);

        for (gsize cell = 0; cell < level_area (level); cell++)
            level->tiles[cell] = new_numbers[level->tiles[cell]];
        if (!import_add_level (import, level, error))
            return FALSE;
    }
    memcpy (placed, pictures->data, count * sizeof *placed);
    define_new_tiles (import, placed);
    picture_art_draw_tiles (import, placed, NULL, TRUE);
    picture_art_note_spare (import, pictures->len - count);
    return TRUE;
}

void
tile_placement_want_more_tiles (Import *import)
{
    for (const Game *const *game = game_list (); *game; game++)
        if ((*game)->schema.rooms)
            import->suited_game = *game;
}

gboolean
tile_placement_refuse (GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The project has no spare tiles, so this would change its levels. To let "
                    "it, choose Replace the Project’s Tiles (--art)"));
}

/* The scenery keeps its colours too, as new ones would change every level. */
static gboolean
fill_spare_tiles (Import *import, GArray *pictures, GError **error)
{
    const TileUsage usage = tile_usage_of (import);
    Cutout placed[MOST_TILES] = { 0 };
    guint next = 0, tile = 0, n_placed = 0, n_known = 0;

    for (; next < pictures->len; next++) {
        const Cutout *picture = &g_array_index (pictures, Cutout, next);
        int same = picture_art_find_same_tile (import->project, picture);

        if (same >= 0 && !usage.is_spare[same]) {
            n_known++;
            continue;
        }
        while (tile < count_tiles (import) && !usage.is_spare[tile])
            tile++;
        if (tile == count_tiles (import))
            break;
        placed[tile++] = *picture;
        n_placed++;
    }
    if (n_placed == 0 && next < pictures->len)
        return tile_placement_refuse (error);
    if (n_known > 0)
        import_note (import,
                     ngettext ("%u picture is a tile that the project has already",
                               "%u pictures are tiles that the project has already", n_known),
                     n_known);
    if (n_placed > 0) {
        define_new_tiles (import, placed);
        picture_art_add_tiles (import, placed);
        import_note (import, _ ("The tiles in use and the scenery’s colours stay as they are. To "
                                "replace them, choose Replace the Project’s Tiles (--art)"));
    }
    picture_art_note_spare (import, pictures->len - next);
    return TRUE;
}

static gboolean
has_default_tiles (const Project *project)
{
    SheetId id;

    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++)
        if (picture_art_find_tile_sheet (project->schema, tile, &id) &&
            art_edit_origin (project, id) != ORIGIN_DEFAULT)
            return FALSE;
    for (id = (SheetId){ ART_ZX81_PIXELS }; id.sheet < project->schema->art[id.art]->n_sheets;
         id.sheet++)
        if (schema_sheet (project->schema, id)->group == GROUP_TILES &&
            art_edit_origin (project, id) != ORIGIN_DEFAULT)
            return FALSE;
    return TRUE;
}

gboolean
tile_placement_draw (Import *import, GArray *pictures, GError **error)
{
    const gboolean meanings_are_fixed = !layer_kind_is_defined (import->project->schema->layers, 0);
    const gboolean is_undrawn = has_default_tiles (import->project);
    const gboolean is_first_art = import->is_new && is_undrawn;
    const gboolean comes_with_levels = import->paths && !import_paths_are_art (import->paths);

    if (import->options->take_art || (is_undrawn && meanings_are_fixed) ||
        (is_first_art && comes_with_levels)) {
        replace_in_order (import, pictures);
        if (import->guessing && pictures->len > count_tiles (import))
            tile_placement_want_more_tiles (import);
        return TRUE;
    }
    if (meanings_are_fixed)
        return tile_placement_refuse (error);
    drop_empty_and_repeated (import, pictures);
    if (pictures->len == 0)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The picture is empty"));
    return (is_first_art ? start_project : fill_spare_tiles) (import, pictures, error);
}
