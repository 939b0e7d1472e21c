#include "project/terrains.h"

#include "base/text.h"

#include <glib/gi18n-lib.h>

const Terrain *
terrains_get (const Terrains *terrains, guint number)
{
    g_assert (number >= 1 && number <= terrains->count);
    return &terrains->list[number - 1];
}

char *
terrains_dup_name (const Terrains *terrains, guint number)
{
    const char *name = terrains_get (terrains, number)->name;

    return *name ? g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "terrain", name))
                 : g_strdup_printf (_ ("Terrain %u"), number);
}

guint
terrains_add (Terrains *terrains, const char *name, TerrainShape shape)
{
    if (terrains->count == MOST_TERRAINS)
        return NO_TERRAIN;
    terrains->list[terrains->count++].shape = shape;
    terrains_rename (terrains, terrains->count, name);
    return terrains->count;
}

void
terrains_rename (Terrains *terrains, guint number, const char *name)
{
    text_copy_start (terrains->list[number - 1].name, TERRAIN_NAME_SIZE, name);
}

void
terrains_remove (Terrains *terrains, guint number)
{
    memmove (&terrains->list[number - 1], &terrains->list[number],
             (terrains->count - number) * sizeof (Terrain));
    memset (&terrains->list[--terrains->count], 0, sizeof (Terrain));
    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++) {
        for (TilePart part = 0; part < N_TILE_PARTS; part++) {
            const guint mark = terrains->tiles[tile].parts[part];

            if (mark >= number)
                terrains_mark (terrains, tile, part, mark == number ? NO_TERRAIN : mark - 1);
        }
    }
}

void
terrains_mark (Terrains *terrains, guint tile, TilePart part, guint number)
{
    TileMarks *marks = &terrains->tiles[tile];

    if (tile_marks_are_empty (marks))
        marks->weight = 1;
    marks->parts[part] = number;
    if (tile_marks_are_empty (marks))
        marks->weight = 0;
}

void
terrains_forget_tile (Terrains *terrains, guint tile)
{
    const TileMarks old = terrains->tiles[tile];

    terrains->tiles[tile] = (TileMarks){ 0 };
    for (guint number = terrains->count; number > 0; number--)
        if (tile_marks_count (&old, number) > 0 &&
            tile_marks_count (&terrains->tiles[terrains_find_emblem (terrains, number)], number) ==
                0)
            terrains_remove (terrains, number);
}

gboolean
tile_marks_are_empty (const TileMarks *marks)
{
    return memcmp (marks->parts, (guint8[N_TILE_PARTS]){ 0 }, N_TILE_PARTS) == 0;
}

guint
tile_marks_count (const TileMarks *marks, guint number)
{
    guint count = 0;

    for (TilePart part = 0; part < N_TILE_PARTS; part++)
        count += marks->parts[part] == number;
    return count;
}

static gboolean
has_mark (const TileMarks *marks, TerrainShape shape, guint number)
{
    for (guint part = shape; part < N_TILE_PARTS; part += PART_STEP)
        if (marks->parts[part] == number)
            return TRUE;
    return FALSE;
}

gboolean
terrains_meet (const Terrains *terrains, TerrainShape shape, guint a, guint b)
{
    for (const TileMarks *marks = terrains->tiles; marks < terrains->tiles + TERRAIN_N_TILES;
         marks++)
        if (marks->weight > 0 && has_mark (marks, shape, a) && has_mark (marks, shape, b))
            return TRUE;
    return FALSE;
}

gboolean
terrains_has_edges (const Terrains *terrains, guint number)
{
    for (const TileMarks *marks = terrains->tiles; marks < terrains->tiles + TERRAIN_N_TILES;
         marks++)
        if (marks->weight > 0 && tile_marks_count (marks, number) % (N_TILE_PARTS / PART_STEP) != 0)
            return TRUE;
    return FALSE;
}

guint8
terrains_find_emblem (const Terrains *terrains, guint number)
{
    guint best = 0, best_score = 0;

    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++) {
        const TileMarks *marks = &terrains->tiles[tile];
        const guint score =
            tile_marks_count (marks, number) * (TERRAIN_MAX_WEIGHT + 1) + marks->weight;

        if (score > best_score && score > marks->weight) {
            best = tile;
            best_score = score;
        }
    }
    return best;
}

static TilePart
transform_part (TilePart part, Transform transform)
{
    if (transform == TRANSFORM_CLOCKWISE)
        return (part + PART_STEP) % N_TILE_PARTS;
    return (N_TILE_PARTS + (transform == TRANSFORM_UP_DOWN ? PART_S : PART_N) - part) %
           N_TILE_PARTS;
}

/* The second variant of one shore becomes the second of the other, so that flipping twice changes
 * nothing. */
guint8
terrains_transform_tile (const Terrains *terrains, guint8 tile, Transform transform)
{
    const guint8 *parts = terrains->tiles[tile].parts;
    guint8 wanted[N_TILE_PARTS], found = tile;
    int n_earlier = 0;

    for (TilePart part = 0; part < N_TILE_PARTS; part++)
        wanted[transform_part (part, transform)] = parts[part];
    if (memcmp (wanted, parts, N_TILE_PARTS) == 0)
        return tile;
    for (guint other = 0; other < tile; other++)
        n_earlier += memcmp (terrains->tiles[other].parts, parts, N_TILE_PARTS) == 0;
    for (guint other = 0; other < TERRAIN_N_TILES && n_earlier >= 0; other++) {
        if (memcmp (terrains->tiles[other].parts, wanted, N_TILE_PARTS) == 0) {
            found = other;
            n_earlier--;
        }
    }
    return found;
}
