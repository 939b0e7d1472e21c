#include "project/tool.h"

#include <glib/gi18n-lib.h>

static guint8 *
covered_at (const Stroke *stroke, Cell cell)
{
    return &stroke->covered[cell.y * stroke->level->width + cell.x];
}

static void
set_covered (Stroke *stroke, Area area, gboolean covered)
{
    area = area_intersect (area, level_bounds (stroke->level));
    for (int y = area.y; y < area.y + area.height; y++)
        memset (covered_at (stroke, (Cell){ area.x, y }), covered, area.width);
}

static void
uncover_all (Stroke *stroke)
{
    set_covered (stroke, level_bounds (stroke->level), FALSE);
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

    if (*covered_at (stroke, cell) ||
        stroke->fills_as[level_get (stroke->level, stroke->layer, cell)] !=
            stroke->fills_as[region->tile])
        return FALSE;
    *covered_at (stroke, cell) = TRUE;
    return TRUE;
}

static void
cover_region (Stroke *stroke, Cell cell)
{
    uncover_all (stroke);
    if (!level_contains (stroke->level, cell))
        return;
    *covered_at (stroke, cell) = TRUE;
    area_flood (level_bounds (stroke->level), cell, cover_if_alike,
                &(Region){ stroke, level_get (stroke->level, stroke->layer, cell) });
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
stroke_new (const Tool *tool, const Level *level, guint layer, const Stamp *stamp, Cell start)
{
    Stroke *stroke = g_new (Stroke, 1);

    *stroke = (Stroke){
        tool, level_ref (level), layer, stamp, start, start, g_malloc0 (level_area (level))
    };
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
    level_unref (stroke->level);
    g_free (stroke->covered);
    g_free (stroke);
}

static gboolean
is_unique (const Stroke *stroke, guint8 tile)
{
    return stroke->level->schema->layers[stroke->layer].tiles[tile].unique;
}

void
stroke_move (Stroke *stroke, Cell cell)
{
    if (!stamp_is_one_tile (stroke->stamp) || !is_unique (stroke, stroke->stamp->tiles[0])) {
        stroke->tool->cover (stroke, cell);
    } else if (level_contains (stroke->level, cell)) {
        /* With any tool, a unique tile follows the pointer, and erases nothing on its way. */
        stroke->start = cell;
        cover_line (stroke, cell);
    }
    stroke->last = cell;
}

static void
paint_cell (const Stroke *stroke, Cell cell, Axes image, const Terrains *terrains, Level *level)
{
    guint8 tile = stamp_tile_at (stroke->stamp, stroke->start, cell);

    if (!is_unique (stroke, tile))
        level_set (level, stroke->layer, area_mirror (level_bounds (level), cell, image),
                   tile_mirror (tile, image, terrains));
    else if (image)
        return;
    else if (area_contains (stamp_area (stroke->stamp, stroke->start), cell))
        level_place (level, stroke->layer, cell, tile);
    else
        level_set (level, stroke->layer, cell, 0);
}

void
stroke_paint (const Stroke *stroke, Axes mirror, const Terrains *terrains, Level *level)
{
    Area bounds = level_bounds (level);
    int n_cells = area_n_cells (bounds);

    /* The stroke itself is painted last, so that it wins where it overlaps a mirror image. */
    for (int image = AXIS_BOTH; image >= 0; image--)
        for (int i = 0; !(image & ~mirror) && i < n_cells; i++)
            if (stroke->covered[i])
                paint_cell (stroke, area_cell (bounds, i), image, terrains, level);
}
