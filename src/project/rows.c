#include "project/rows.h"

#include "project/bands.h"
#include "project/records.h"

guint
level_row_number (const Level *level, guint y)
{
    return level->schema->most_height ? level->height - y : y + 1;
}

static guint8 *
row_at (const Level *level, guint layer, guint y)
{
    return level->tiles + layer * level_area (level) + y * level->width;
}

/* Two bands that meet on one row become one, with the later one's colours winning. */
static void
merge_band (Level *level, Band band)
{
    const Band *earlier = level_find_band (level, band.row);

    for (guint i = 0; earlier && i < BAND_MAX_COLOURS; i++)
        if (band.colours[i] == BAND_UNCHANGED)
            band.colours[i] = earlier->colours[i];
    level_set_band (level, band);
}

/* A copy with @n_removed rows from @y replaced by @n_added empty ones. */
static Level *
splice (const Level *level, guint y, guint n_removed, guint n_added, GError **error)
{
    guint n_below = level->height - y - n_removed;
    Level *spliced = level_new_with_height (level->schema, y + n_added + n_below, error);

    g_assert (y + n_removed <= level->height);
    if (!spliced)
        return NULL;
    level_set_name (spliced, level->name);
    spliced->id = level->id;
    memcpy (spliced->row_ids, level->row_ids, y * sizeof (Id));
    for (guint i = 0; i < n_added; i++)
        spliced->row_ids[y + i] = id_new_random ();
    memcpy (spliced->row_ids + y + n_added, level->row_ids + y + n_removed, n_below * sizeof (Id));
    level_complete_row_ids (spliced);
    for (guint layer = 0; layer < level->schema->n_layers; layer++) {
        memcpy (row_at (spliced, layer, 0), row_at (level, layer, 0), y * level->width);
        memcpy (row_at (spliced, layer, y + n_added), row_at (level, layer, y + n_removed),
                n_below * level->width);
    }
    for (guint i = 0; i < level->bands->len; i++) {
        Band band = g_array_index (level->bands, Band, i);

        /* A band on the top row colours the whole level, so it stays there. */
        if (band.row >= y && band.row > 0)
            band.row = MAX (band.row, y + n_removed) - n_removed + n_added;
        if (band.row < spliced->height)
            merge_band (spliced, band);
    }
    for (guint i = 0; i < level->objects->len; i++) {
        Record *object = level->objects->pdata[i];
        const guint row = object->cell.y;

        if (row < y || row >= y + n_removed)
            g_ptr_array_add (spliced->objects, g_atomic_rc_box_acquire (object));
        if (row >= y + n_removed)
            records_edit (spliced->objects, spliced->objects->len - 1)->cell.y =
                (int) (row + n_added - n_removed);
    }
    return spliced;
}

gboolean
project_insert_rows (Project *project, guint level, guint y, guint count, GError **error)
{
    const Level *old = project_level (project, level);
    g_autoptr (Level) taller = splice (old, y, 0, MIN (count, G_MAXINT), error);

    for (guint i = 0; taller && i < count; i++)
        memcpy (row_at (taller, 0, y + i), row_at (old, 0, MIN (y, old->height - 1)), old->width);
    return taller && project_replace_level (project, level, taller, error);
}

gboolean
project_delete_rows (Project *project, guint level, guint y, guint count, GError **error)
{
    g_autoptr (Level) shorter = splice (project_level (project, level), y, count, 0, error);

    return shorter && project_replace_level (project, level, shorter, error);
}

Level *
level_new_excerpt (const Level *level, guint y, guint count)
{
    g_autoptr (Level) lower_part = splice (level, 0, y, 0, NULL);

    return splice (lower_part, count, lower_part->height - count, 0, NULL);
}

int
level_find_changed_row (const Level *level, const Level *old, int y)
{
    int n_added = (int) level->height - (int) old->height, nearest = -1;

    for (int row = MAX (n_added, 0); row < (int) level->height; row++)
        for (guint layer = 0; layer < level->schema->n_layers; layer++)
            if ((nearest < 0 || ABS (row - y) < ABS (nearest - y)) &&
                memcmp (row_at (level, layer, row), row_at (old, layer, row - n_added),
                        level->width) != 0)
                nearest = row;
    return nearest;
}
