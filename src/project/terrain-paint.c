/* A stroke first decides which terrain is wanted at each corner or side, and then gives a new tile
 * to each cell that it covered or whose wants have changed. Cells are counted from the top left of
 * the painted level, so those of the rooms around it may be negative. */
#include "project/terrain-paint.h"

#include "project/terrain-choice.h"

/* How a part got its terrain. A part's rank only rises, so mending always ends. */
typedef enum {
    RANK_OLD,
    RANK_BETWEEN, /* put between two terrains that have no tiles in common */
    RANK_PAINTED,
} Rank;

/* A cell that the stroke has touched. */
typedef struct {
    Cell cell;
    guint8 tile;
    guint8 wanted[N_TILE_PARTS];
    guint8 ranks[N_TILE_PARTS];
    guint8 is_covered;
    guint8 is_queued;
} Spot;

typedef struct {
    Project *project;
    const Terrains *terrains;
    TerrainChoice choice;
    TerrainShape shape;
    guint terrain;
    gboolean erases;
    RoomGrid *grid;
    guint **spot_numbers; /* for each cell of each room, 1 more than its index in `spots`, or 0 */
    GArray *spots;        /* of Spot */
    GArray *queue;        /* of indices into those, to be checked */
    gboolean has_edges[MOST_TERRAINS + 1];
} Mender;

static const Cell part_offsets[N_TILE_PARTS] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                                 { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

static TilePart
part_after (guint part, guint n_steps)
{
    return (part + n_steps) % N_TILE_PARTS;
}

static Cell
cell_toward (Cell cell, TilePart part)
{
    return (Cell){ cell.x + part_offsets[part].x, cell.y + part_offsets[part].y };
}

static Spot *
spot_at (const Mender *self, guint index)
{
    return &g_array_index (self->spots, Spot, index);
}

/* NULL off the map. Valid until the next call. */
static Spot *
touch (Mender *self, Cell cell)
{
    Cell inside = cell;
    const GridRoom *room = room_grid_find (self->grid, &inside);
    guint **numbers, *number;

    if (!room)
        return NULL;
    numbers = &self->spot_numbers[room - self->grid->rooms];
    if (!*numbers)
        *numbers = g_new0 (guint, level_area (room->level));
    number = &(*numbers)[inside.y * room->level->width + inside.x];
    if (*number == 0) {
        Spot spot = { cell, level_get (room->level, 0, inside) };

        memcpy (spot.wanted, self->terrains->tiles[spot.tile].parts, N_TILE_PARTS);
        *number = g_array_append_val (self->spots, spot)->len;
    }
    return spot_at (self, *number - 1);
}

/* A tile that belongs to no terrain with edges, such as a door, changes only if it is covered. */
static gboolean
can_change (const Mender *self, const Spot *spot)
{
    const TileMarks *marks = &self->terrains->tiles[spot->tile];

    if (spot->is_covered || spot->tile == 0)
        return TRUE;
    for (TilePart part = 0; part < N_TILE_PARTS; part++)
        if (self->has_edges[marks->parts[part]])
            return TRUE;
    return FALSE;
}

static void
want (Mender *self, Cell cell, TilePart part, guint terrain, Rank rank)
{
    Spot *spot = touch (self, cell);

    if (!spot || !can_change (self, spot))
        return;
    spot->ranks[part] = rank;
    if (spot->wanted[part] != terrain && !spot->is_queued) {
        const guint index = spot - spot_at (self, 0);

        spot->is_queued = TRUE;
        g_array_append_val (self->queue, index);
    }
    spot->wanted[part] = terrain;
}

/* Sets a part in every cell that shares it: two for a side, and four for a corner. */
static void
set_part (Mender *self, Cell cell, TilePart part, guint terrain, Rank rank)
{
    want (self, cell, part, terrain, rank);
    want (self, cell_toward (cell, part), part_after (part, 4), terrain, rank);
    if (self->shape == BY_CORNERS) {
        want (self, cell_toward (cell, part_after (part, 1)), part_after (part, 6), terrain, rank);
        want (self, cell_toward (cell, part_after (part, 7)), part_after (part, 2), terrain, rank);
    }
}

static void
paint_whole_cell (Mender *self, Cell cell)
{
    for (guint part = self->shape; part < N_TILE_PARTS; part += PART_STEP)
        if (touch (self, cell)->ranks[part] != RANK_PAINTED)
            set_part (self, cell, part, self->terrain, RANK_PAINTED);
}

/* A road joins the covered cells and roads beside it, and runs off the map. A side needs two cells,
 * so a lone cell joins the one to its east. */
static void
paint_road_cell (Mender *self, Cell cell)
{
    guint joined = 0, off_map = 0;

    for (guint part = PART_N; part < N_TILE_PARTS; part += PART_STEP) {
        const Spot *next = touch (self, cell_toward (cell, part));

        if (!next)
            off_map |= 1 << part;
        else if (next->is_covered ||
                 tile_marks_count (&self->terrains->tiles[next->tile], self->terrain) > 0)
            joined |= 1 << part;
    }
    if (!joined)
        joined = 1 << (off_map & 1 << PART_E ? PART_W : PART_E);
    for (guint part = PART_N; part < N_TILE_PARTS; part += PART_STEP)
        if (joined & 1 << part || (off_map & 1 << part && joined == 1U << part_after (part, 4)))
            set_part (self, cell, part, self->terrain, RANK_PAINTED);
}

/* Many tilesets have no tile for two corners that touch diagonally. This joins them by a third. */
static void
join_diagonal (Mender *self, const Spot *spot)
{
    for (guint part = PART_NE; part < N_TILE_PARTS; part += PART_STEP) {
        const TilePart before = part_after (part, 6), after = part_after (part, 2);
        const Rank rank = MAX (spot->ranks[before], spot->ranks[after]);
        guint8 joined[N_TILE_PARTS];

        if (spot->wanted[before] != spot->wanted[after] ||
            spot->wanted[part] != spot->wanted[part_after (part, 4)] || rank <= spot->ranks[part])
            continue;
        memcpy (joined, spot->wanted, N_TILE_PARTS);
        joined[part] = spot->wanted[after];
        if (terrain_choice_ask (&self->choice, joined)) {
            set_part (self, spot->cell, part, joined[part], rank);
            return;
        }
    }
}

/* Where the painted terrain has no edge with another, a third that meets both goes between them.
 * Returns whether it did. */
static gboolean
put_between (Mender *self, const Spot *spot)
{
    gboolean is_changed = FALSE;

    if (!memchr (spot->ranks, RANK_PAINTED, N_TILE_PARTS))
        return FALSE;
    for (guint part = PART_NE; part < N_TILE_PARTS; part += PART_STEP) {
        if (spot->ranks[part] != RANK_OLD ||
            terrains_meet (self->terrains, BY_CORNERS, self->terrain, spot->wanted[part]))
            continue;
        for (guint third = 0; third <= self->terrains->count; third++) {
            if (terrains_meet (self->terrains, BY_CORNERS, third, self->terrain) &&
                terrains_meet (self->terrains, BY_CORNERS, third, spot->wanted[part])) {
                set_part (self, spot->cell, part, third, RANK_BETWEEN);
                is_changed = TRUE;
                break;
            }
        }
    }
    return is_changed;
}

static void
avoid_missing_corners (Mender *self)
{
    for (guint i = 0; i < self->queue->len; i++) {
        Spot *queued = spot_at (self, g_array_index (self->queue, guint, i));
        const Spot spot = *queued;

        queued->is_queued = FALSE;
        if (!terrain_choice_ask (&self->choice, spot.wanted) && !put_between (self, &spot))
            join_diagonal (self, &spot);
    }
}

/* A cell's luck comes from its place, so painting it again gives the same variant. */
static guint
choose_tiles (Mender *self)
{
    guint n_unmatched = 0;

    for (guint i = 0; i < self->spots->len; i++) {
        const Spot *spot = spot_at (self, i);
        Cell cell = spot->cell;
        const GridRoom *room = room_grid_find (self->grid, &cell);
        guint8 tile;

        if (!spot->is_covered &&
            memcmp (spot->wanted, self->terrains->tiles[spot->tile].parts, N_TILE_PARTS) == 0)
            continue;
        n_unmatched += !terrain_choice_ask (&self->choice, spot->wanted);
        tile = terrain_choice_pick (&self->choice,
                                    self->erases && spot->is_covered
                                        ? 0
                                        : id_derive (room->level->row_ids[cell.y], cell.x));
        if (tile != spot->tile)
            level_set (project_edit_level (self->project, room->index), 0, cell, tile);
    }
    return n_unmatched;
}

/* Corners are the ground, and sides are what runs over it. So new ground wipes out a road, but a
 * new road keeps to the ground that is there. */
static void
cover (Mender *self, Cell cell, gboolean has_edges)
{
    Spot *spot = touch (self, cell);

    spot->is_covered = TRUE;
    if (self->shape == BY_CORNERS)
        for (guint part = PART_N; part < N_TILE_PARTS; part += PART_STEP)
            spot->wanted[part] = NO_TERRAIN;
    for (guint part = self->shape; !has_edges && part < N_TILE_PARTS; part += PART_STEP)
        spot->wanted[part] = self->terrain;
}

static void
cover_stroke (Mender *self, const Stroke *stroke, Axes mirror, gboolean has_edges)
{
    Cell cell;

    for (gsize at = 0; stroke_next_cell (stroke, &at, &cell);) {
        for (int image = 0; image <= (int) mirror; image++) {
            const Cell mirrored = area_mirror (stroke->grid->own, cell, image);

            if (!(image & ~mirror) && room_grid_contains (stroke->grid, mirrored))
                cover (self, mirrored, has_edges);
        }
    }
}

/* What lies under a terrain: that of tile 0, unless the terrain has edges only with others. */
static guint
find_ground (const Terrains *terrains, guint terrain)
{
    const TerrainShape shape = terrains_get (terrains, terrain)->shape;
    const guint usual = terrains->tiles[0].parts[shape];

    if (terrains_meet (terrains, shape, terrain, usual))
        return usual;
    for (guint other = 0; other <= terrains->count; other++)
        if (other != terrain && terrains_meet (terrains, shape, terrain, other))
            return other;
    return usual;
}

guint
project_paint_terrain (Project *project, guint level, const Stroke *stroke, guint terrain,
                       Axes mirror)
{
    const Terrains *terrains = &project->definitions->terrains;
    const gboolean erases = stroke->tool->effect == TOOL_ERASES;
    const TerrainShape shape = terrains_get (terrains, terrain)->shape;
    g_autoptr (RoomGrid) grid = room_grid_new (project, level, TRUE);
    g_autofree guint **spot_numbers = g_new0 (guint *, area_n_cells (grid->places));
    const guint ground = find_ground (terrains, terrain);
    g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (Spot));
    g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
    Mender self = { project,
                    terrains,
                    { terrains, project->schema->layers[0].n_tiles, shape },
                    shape,
                    erases ? ground : terrain,
                    erases,
                    grid,
                    spot_numbers,
                    spots,
                    queue };
    guint n_covered, n_unmatched;

    for (guint number = 1; number <= terrains->count; number++)
        self.has_edges[number] = terrains_has_edges (terrains, number);
    cover_stroke (&self, stroke, mirror, self.has_edges[terrain]);
    n_covered = spots->len;
    for (guint i = 0; self.has_edges[terrain] && i < n_covered; i++) {
        if (shape == BY_CORNERS || erases || self.terrain == terrains->tiles[0].parts[shape])
            paint_whole_cell (&self, spot_at (&self, i)->cell);
        else
            paint_road_cell (&self, spot_at (&self, i)->cell);
    }
    if (shape == BY_CORNERS)
        avoid_missing_corners (&self);
    n_unmatched = choose_tiles (&self);
    for (int i = 0; i < area_n_cells (grid->places); i++)
        g_free (spot_numbers[i]);
    return n_unmatched;
}
