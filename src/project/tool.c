#include "project/tool.h"

#include "project/rooms.h"

#include <glib/gi18n-lib.h>

static guint8 *
covered_at (const Stroke *stroke, Cell cell)
{
    return &stroke->covered[room_grid_cell_index (stroke->grid, cell)];
}

static void
set_covered (Stroke *stroke, Area area, gboolean covered)
{
    area = area_intersect (area, stroke->grid->bounds);
    for (int y = area.y; y < area.y + area.height; y++)
        memset (covered_at (stroke, (Cell){ area.x, y }), covered, area.width);
}

static void
uncover_all (Stroke *stroke)
{
    set_covered (stroke, stroke->grid->bounds, FALSE);
}

static void
sweep_stamp (Stroke *stroke, Cell from, Cell to)
{
    for (int i = 0; i < line_n_cells (from, to); i++)
        set_covered (stroke, stamp_area (stroke->stamp, line_cell (from, to, i)), TRUE);
}

/* A fast drag skips cells, so each reported cell is joined to the last with a line. */
static void
cover_path (Stroke *stroke, Cell cell)
{
    sweep_stamp (stroke, stroke->last, cell);
}

static void
cover_line (Stroke *stroke, Cell cell)
{
    uncover_all (stroke);
    sweep_stamp (stroke, stroke->start, cell);
}

static void
cover_rectangle (Stroke *stroke, Cell cell)
{
    uncover_all (stroke);
    set_covered (stroke, area_between (stroke->start, cell), TRUE);
}

static void
cover_outline (Stroke *stroke, Cell cell)
{
    Area outer = area_between (stroke->start, cell);

    cover_rectangle (stroke, cell);
    set_covered (stroke, (Area){ outer.x + 1, outer.y + 1, outer.width - 2, outer.height - 2 },
                 FALSE);
}

typedef struct {
    Stroke *stroke;
    guint8 tile;
} Region;

static gboolean
cover_if_alike (Cell cell, gpointer data)
{
    const Region *region = data;
    Stroke *stroke = region->stroke;

    if (*covered_at (stroke, cell) || !room_grid_contains (stroke->grid, cell) ||
        stroke->fills_as[room_grid_get (stroke->grid, stroke->layer, cell)] !=
            stroke->fills_as[region->tile])
        return FALSE;
    *covered_at (stroke, cell) = TRUE;
    return TRUE;
}

static void
cover_region (Stroke *stroke, Cell cell)
{
    uncover_all (stroke);
    if (!room_grid_contains (stroke->grid, cell))
        return;
    *covered_at (stroke, cell) = TRUE;
    area_flood (stroke->grid->bounds, cell, cover_if_alike,
                &(Region){ stroke, room_grid_get (stroke->grid, stroke->layer, cell) });
}

const Tool brush_tool = { "brush", N_ ("Brush"), "B", TOOL_PAINTS, cover_path };
const Tool eraser_tool = { "eraser", N_ ("Eraser"), "E", TOOL_ERASES, cover_path };
const Tool line_tool = { "line", N_ ("Line"), "L", TOOL_PAINTS, cover_line };
const Tool rectangle_tool = { "rectangle", N_ ("Rectangle"), "U|P", TOOL_PAINTS, cover_rectangle };
const Tool outline_tool = { "outline", N_ ("Outline"), "O", TOOL_PAINTS, cover_outline };
const Tool fill_tool = { "fill", N_ ("Fill"), "F|G", TOOL_PAINTS, cover_region };
const Tool pick_tool = { "pick", N_ ("Pick"), "I", TOOL_PICKS };
const Tool select_tool = { "select", N_ ("Select and Move"), "R|M", TOOL_SELECTS };

const Tool *const *
tool_list (void)
{
    static const Tool *const tools[] = { &brush_tool,     &eraser_tool,  &line_tool,
                                         &rectangle_tool, &outline_tool, &fill_tool,
                                         &pick_tool,      &select_tool,  NULL };

    return tools;
}

Stroke *
stroke_new (const Tool *tool, RoomGrid *grid, guint layer, const Stamp *stamp, Cell start)
{
    Stroke *stroke = g_new (Stroke, 1);

    *stroke =
        (Stroke){ tool, grid, layer, stamp, start, start, g_malloc0 (area_n_cells (grid->bounds)) };
    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
        stroke->fills_as[tile] = tile;
    return stroke;
}

void
stroke_join_variants (Stroke *stroke, const Terrains *terrains)
{
    const TileMarks *marks = terrains->tiles;

    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
        for (guint other = 0; marks[tile].weight > 0 && other < tile; other++)
            if (marks[other].weight > 0 &&
                memcmp (marks[tile].parts, marks[other].parts, N_TILE_PARTS) == 0)
                stroke->fills_as[tile] = stroke->fills_as[other];
}

void
stroke_free (Stroke *stroke)
{
    room_grid_free (stroke->grid);
    g_free (stroke->covered);
    g_free (stroke);
}

static gboolean
paints_one_unique_tile (const Stroke *stroke)
{
    const Schema *schema = room_grid_room_at (stroke->grid, (Cell){ 0, 0 })->level->schema;

    return stamp_is_one_tile (stroke->stamp) &&
           schema->layers[stroke->layer].tiles[stroke->stamp->tiles[0]].unique;
}

void
stroke_move (Stroke *stroke, Cell cell)
{
    if (!paints_one_unique_tile (stroke)) {
        stroke->tool->cover (stroke, cell);
    } else if (room_grid_contains (stroke->grid, cell)) {
        /* With any tool, a unique tile follows the pointer, and erases nothing on its way. */
        stroke->start = cell;
        cover_line (stroke, cell);
    }
    stroke->last = cell;
}

gboolean
stroke_covers_any (const Stroke *stroke, Area area)
{
    area = area_intersect (area, stroke->grid->bounds);
    for (int y = area.y; y < area.y + area.height; y++)
        if (memchr (covered_at (stroke, (Cell){ area.x, y }), TRUE, area.width))
            return TRUE;
    return FALSE;
}

gboolean
stroke_next_cell (const Stroke *stroke, gsize *position, Cell *cell)
{
    const Area bounds = stroke->grid->bounds;
    const guint8 *found =
        memchr (stroke->covered + *position, TRUE, area_n_cells (bounds) - *position);

    if (!found)
        return FALSE;
    *cell = area_cell (bounds, (int) (found - stroke->covered));
    *position = found - stroke->covered + 1;
    return TRUE;
}

static void
paint_cell (const Stroke *stroke, guint layer, const Stamp *stamp, Cell cell, Axes image,
            Project *project)
{
    const guint8 tile = stamp_tile_at (stamp, stroke->start, cell);
    const Terrains *terrains = layer == 0 ? &project->definitions->terrains : NULL;
    Cell inside = area_mirror (stroke->grid->own, cell, image);
    const GridRoom *room = room_grid_find (stroke->grid, &inside);
    Level *level;

    if (!room)
        return;
    level = project_edit_level (project, room->index);
    if (!project->schema->layers[layer].tiles[tile].unique) {
        level_set (level, layer, inside, tile_mirror (tile, image, terrains));
    } else if (!image && area_contains (stamp_area (stamp, stroke->start), cell)) {
        level_place (level, layer, inside, tile);
        project_keep_tile_in_room (project, room->index, (TileId){ layer, tile });
    } else if (!image) {
        level_set (level, layer, inside, 0);
    }
}

void
stroke_paint (const Stroke *stroke, guint layer, const Stamp *stamp, Axes mirror, Project *project)
{
    Cell cell;

    /* The stroke itself is painted last, so that it wins where it overlaps a mirror image. */
    for (int image = AXIS_BOTH; image >= 0; image--)
        for (gsize at = 0; !(image & ~mirror) && stroke_next_cell (stroke, &at, &cell);)
            paint_cell (stroke, layer, stamp, cell, image, project);
}
