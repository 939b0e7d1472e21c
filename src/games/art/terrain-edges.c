#include "games/art/terrain-edges.h"

#include "games/art/art-edit.h"
#include "project/area.h"

#define NO_RIM (-1)
#define N_INKS 4

/* An edge tile: whether the terrain is at each of its corners, by row and then by column. */
typedef struct {
    gboolean corners[2][2];
    Area bounds;
} Edge;

/* Each quarter follows its corner. A corner that differs from both of its neighbours is rounded. */
static gboolean
is_inside (const Edge *shape, Cell dot)
{
    const Cell clamped = area_clamp (shape->bounds, dot);
    const double x = (clamped.x + 0.5) / shape->bounds.width;
    const double y = (clamped.y + 0.5) / shape->bounds.height;
    const int column = x > 0.5, row = y > 0.5;
    const gboolean own = shape->corners[row][column];
    const gboolean is_lone =
        shape->corners[row][!column] != own && shape->corners[!row][column] != own;
    const gboolean is_far = (x - column) * (x - column) + (y - row) * (y - row) > 0.25;

    if (is_lone && is_far)
        return !own || shape->corners[!row][!column];
    return own;
}

static gboolean
is_on_rim (const Edge *shape, Cell dot)
{
    for (Side side = 0; side < N_SIDES; side++)
        if (!is_inside (shape, cell_beside (dot, side)))
            return TRUE;
    return FALSE;
}

static int
choose_rim (const SheetKind *kind, const guint8 *inside, const guint8 *outside)
{
    guint counts[N_INKS] = { 0 };
    int rim = N_INKS - 1;

    if (kind->medium != MEDIUM_PIXELS || kind->value_mask == 1)
        return NO_RIM;
    for (gsize i = 0; i < sheet_frame_size (kind); i++) {
        counts[inside[i] % N_INKS]++;
        counts[outside[i] % N_INKS]++;
    }
    for (int ink = rim; ink >= 0; ink--)
        if (counts[ink] < counts[rim])
            rim = ink;
    return rim;
}

static guint
sheet_of (const Project *project, ArtSet set, guint tile)
{
    return schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile }).sheet;
}

/* The edge moves if either side does. */
static void
draw_edge (Project *project, ArtSet set, guint tile, guint number, guint other)
{
    const Terrains *terrains = &project->definitions->terrains;
    const guint8 *parts = terrains->tiles[tile].parts;
    g_autoptr (Art) art = art_ref (project_art (project, set));
    const guint inside = sheet_of (project, set, terrains_find_emblem (terrains, number));
    const guint outside =
        sheet_of (project, set, other == NO_TERRAIN ? 0 : terrains_find_emblem (terrains, other));
    const SheetKind *kind = &art->kind->sheets[inside];
    const guint n_frames = MAX (art_n_frames (art, inside), art_n_frames (art, outside));
    const int rim = choose_rim (kind, art_frame (art, inside, 0), art_frame (art, outside, 0));
    const Edge shape = { { { parts[PART_NW] == number, parts[PART_NE] == number },
                           { parts[PART_SW] == number, parts[PART_SE] == number } },
                         { 0, 0, (int) kind->width, (int) kind->height } };
    g_autofree guint8 *values = g_malloc_n (n_frames, sheet_frame_size (kind));

    for (gsize i = 0; i < n_frames * sheet_frame_size (kind); i++) {
        const guint frame = i / sheet_frame_size (kind), at = i % sheet_frame_size (kind);
        const Cell dot = area_cell (shape.bounds, (int) at);

        if (!is_inside (&shape, dot))
            values[i] = art_frame (art, outside, frame)[at];
        else if (rim != NO_RIM && is_on_rim (&shape, dot))
            values[i] = rim;
        else
            values[i] = art_frame (art, inside, frame)[at];
    }
    art_edit_set_n_frames (project, tile, n_frames);
    art_edit_draw_frames (project, (SheetId){ set, sheet_of (project, set, tile) }, values);
}

/* Whether the tile's corners have @number and just one other terrain, which may be NO_TERRAIN. */
static gboolean
find_other (const TileMarks *marks, guint number, guint *other)
{
    guint n_others = 0;

    for (guint part = PART_NE; part < N_TILE_PARTS; part += PART_STEP) {
        if (marks->parts[part] == number)
            continue;
        if (n_others++ > 0 && marks->parts[part] != *other)
            return FALSE;
        *other = marks->parts[part];
    }
    return n_others > 0 && n_others < N_TILE_PARTS / PART_STEP;
}

static gboolean
has_whole_tile (const Terrains *terrains, guint number)
{
    return number == NO_TERRAIN ||
           tile_marks_count (&terrains->tiles[terrains_find_emblem (terrains, number)], number) ==
               N_TILE_PARTS / PART_STEP;
}

static gboolean
is_drawable (const Terrains *terrains, guint tile, guint number, guint *other)
{
    return find_other (&terrains->tiles[tile], number, other) &&
           has_whole_tile (terrains, number) && has_whole_tile (terrains, *other);
}

guint
terrain_count_drawable_edges (const Project *project, guint number)
{
    guint count = 0, other = NO_TERRAIN;

    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++)
        count += is_drawable (&project->definitions->terrains, tile, number, &other);
    return count;
}

void
terrain_draw_edges (Project *project, ArtSet set, guint number)
{
    guint other = NO_TERRAIN;

    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++)
        if (is_drawable (&project->definitions->terrains, tile, number, &other))
            draw_edge (project, set, tile, number, other);
}
