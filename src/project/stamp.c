#include "project/stamp.h"

#include "base/error.h"
#include "base/text.h"

#include <glib/gi18n-lib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* All empty. */
static Stamp *
stamp_new (int width, int height)
{
    Stamp *stamp = g_new (Stamp, 1);

    *stamp = (Stamp){ width, height, g_malloc0_n (width, height) };
    return stamp;
}

Stamp *
stamp_new_tile (guint8 tile)
{
    Stamp *stamp = stamp_new (1, 1);

    stamp->tiles[0] = tile;
    return stamp;
}

void
stamp_free (Stamp *stamp)
{
    g_free (stamp->tiles);
    g_free (stamp);
}

gboolean
stamp_is_one_tile (const Stamp *stamp)
{
    return stamp->width == 1 && stamp->height == 1;
}

Area
stamp_area (const Stamp *stamp, Cell corner)
{
    return (Area){ corner.x, corner.y, stamp->width, stamp->height };
}

static int
wrap (int value, int period)
{
    return (value % period + period) % period;
}

guint8
stamp_tile_at (const Stamp *stamp, Cell corner, Cell cell)
{
    return stamp->tiles[wrap (cell.y - corner.y, stamp->height) * stamp->width +
                        wrap (cell.x - corner.x, stamp->width)];
}

guint8
tile_mirror (guint8 tile, Axes axes, const Terrains *terrains)
{
    if (terrains && axes & AXIS_LEFT_RIGHT)
        tile = terrains_transform_tile (terrains, tile, TRANSFORM_LEFT_RIGHT);
    if (terrains && axes & AXIS_UP_DOWN)
        tile = terrains_transform_tile (terrains, tile, TRANSFORM_UP_DOWN);
    return tile;
}

void
stamp_flip (Stamp *stamp, Axes axes, const Terrains *terrains)
{
    const Cell origin = { 0, 0 };
    Area area = stamp_area (stamp, origin);
    guint8 *flipped = g_malloc (area_n_cells (area));

    for (int i = 0; i < area_n_cells (area); i++)
        flipped[i] = tile_mirror (
            stamp_tile_at (stamp, origin, area_mirror (area, area_cell (area, i), axes)), axes,
            terrains);
    g_free (stamp->tiles);
    stamp->tiles = flipped;
}

void
stamp_turn_clockwise (Stamp *stamp, const Terrains *terrains)
{
    const Area area = { 0, 0, stamp->height, stamp->width };
    guint8 *turned = g_malloc (area_n_cells (area));

    for (int i = 0; i < area_n_cells (area); i++) {
        const Cell cell = area_cell (area, i);
        const guint8 tile =
            stamp_tile_at (stamp, (Cell){ 0, 0 }, (Cell){ cell.y, area.width - 1 - cell.x });

        turned[i] = terrains ? terrains_transform_tile (terrains, tile, TRANSFORM_CLOCKWISE) : tile;
    }
    g_free (stamp->tiles);
    *stamp = (Stamp){ area.width, area.height, turned };
}

Stamp *
stamp_take (const Level *level, guint layer, Area area)
{
    Stamp *stamp = stamp_new (area.width, area.height);

    for (int i = 0; i < area_n_cells (area); i++)
        stamp->tiles[i] = level_get (level, layer, area_cell (area, i));
    return stamp;
}

Stamp *
stamp_take_from_grid (const RoomGrid *grid, guint layer, Area area)
{
    Stamp *stamp = stamp_new (area.width, area.height);

    for (int i = 0; i < area_n_cells (area); i++)
        stamp->tiles[i] = room_grid_get (grid, layer, area_cell (area, i));
    return stamp;
}

void
stamp_put (const Stamp *stamp, Cell corner, Level *level, guint layer, Area area)
{
    for (int i = 0; i < area_n_cells (area); i++) {
        Cell cell = area_cell (area, i);

        level_set (level, layer, cell, stamp_tile_at (stamp, corner, cell));
    }
}

static char *
dup_heading (const Schema *schema, guint layer)
{
    return g_strdup_printf ("[%s %s]", schema->key, schema->layers[layer].key);
}

char *
stamp_to_text (const Stamp *stamp, const Schema *schema, guint layer)
{
    const LayerKind *kind = &schema->layers[layer];
    g_autofree char *heading = dup_heading (schema, layer);
    GString *text = g_string_new (NULL);

    if (schema->n_layers > 1)
        g_string_printf (text, "%s\n", heading);
    for (gsize y = 0; y < (gsize) stamp->height; y++) {
        g_autofree char *row =
            layer_kind_dup_text (kind, stamp->tiles + y * stamp->width, stamp->width);

        g_string_append_printf (text, "%s\n", row);
    }
    return g_string_free (text, FALSE);
}

static gboolean
is_blank (const char *line)
{
    return line[strspn (line, " ")] == '\0';
}

static GStrv
split_lines (const char *text)
{
    g_autoptr (GString) plain = g_string_new (text);

    g_string_replace (plain, BYTE_ORDER_MARK, "", 1);
    g_strdelimit (plain->str, "\r", strchr (text, '\n') ? '\r' : '\n');
    if (g_str_has_suffix (plain->str, "\n"))
        g_string_truncate (plain, plain->len - 1);
    return g_strsplit (plain->str, "\n", -1);
}

/* Drops the line's ending, and spaces that the level has no room for. */
static void
trim_line (char *line, guint width)
{
    for (gsize end = strlen (line);
         end > 0 && (line[end - 1] == '\r' || (end > width && line[end - 1] == ' ')); end--)
        line[end - 1] = '\0';
}

/* Sets *@first to the line after the heading, if there is one. */
static gboolean
read_heading (GStrv lines, const Schema *schema, guint *layer, guint *first, GError **error)
{
    guint line = 0;

    while (lines[line] && is_blank (lines[line]))
        line++;
    if (!lines[line] ||
        !g_regex_match_simple ("^ *\\[[a-z-]+ [a-z-]+\\] *$", lines[line], G_REGEX_CASELESS, 0))
        return TRUE;
    g_strstrip (lines[line]);
    for (guint i = 0; i < schema->n_layers; i++) {
        g_autofree char *heading = dup_heading (schema, i);

        if (g_ascii_strcasecmp (lines[line], heading) == 0) {
            *layer = i;
            *first = line + 1;
            return TRUE;
        }
    }
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The text is from %s, which this kind of game does not have. Paste it into a "
                    "game of its own kind"),
                 lines[line]);
}

Stamp *
stamp_from_text (const char *text, const Level *level, guint *layer, GError **error)
{
    g_auto (GStrv) lines = split_lines (text);
    g_autoptr (Level) scratch = level_copy (level);
    guint first = 0, end = g_strv_length (lines);
    int width = 0;

    for (guint i = 0; i < end; i++)
        trim_line (lines[i], level->width);
    if (!read_heading (lines, level->schema, layer, &first, error))
        return NULL;
    /* A blank line is an empty row for as long as the level has room for it. */
    while (end - first > level->height && is_blank (lines[end - 1]))
        end--;
    while (end - first > level->height && is_blank (lines[first]))
        first++;
    if (end - first > level->height) {
        fail (error, TILESPOOL_ERROR_INPUT,
              ngettext ("The text has %u line, but the level is %u by %u. Copy less of it",
                        "The text has %u lines, but the level is %u by %u. Copy less of it",
                        end - first),
              end - first, level->width, level->height);
        return NULL;
    }
    for (guint i = first; i < end; i++) {
        if (!level_parse_row (scratch, *layer, i - first, lines[i], error)) {
            text_blame_line (i + 1, error);
            return NULL;
        }
        width = MAX (width, (int) (strlen (lines[i]) /
                                   layer_kind_text_width (&level->schema->layers[*layer])));
    }
    if (width == 0) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The text holds no tiles. Copy some first"));
        return NULL;
    }
    return stamp_take (scratch, *layer, (Area){ 0, 0, width, (int) (end - first) });
}
