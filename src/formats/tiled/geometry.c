#include "formats/tiled/geometry.h"

#include <math.h>

#define SLACK 1e-6         /* of a cell: what rounding may leave over an edge */
#define THINNEST_BOX 0.5   /* in cells: a thinner one is taken as a line */
#define FURTHEST_POINT 1e5 /* in cells, within what cairo can draw */
#define ELLIPSE_POINTS 32

typedef struct {
    double x;
    double y;
} Point;

guint32
tiled_tint (guint32 colour, guint32 tint)
{
    guint32 tinted = colour & 0xFF000000;

    for (int shift = 0; shift < 24; shift += 8)
        tinted |= (colour >> shift & 0xFF) * (tint >> shift & 0xFF) / 0xFF << shift;
    return tinted;
}

static Point
to_cells (const TiledMap *map, const cairo_matrix_t *placement, Point point)
{
    cairo_matrix_transform_point (placement, &point.x, &point.y);
    return (Point){ point.x / map->cell_width, point.y / map->cell_height };
}

static void
find_extents (const Point *points, guint count, Point *least, Point *most)
{
    *least = *most = points[0];
    for (guint i = 1; i < count; i++) {
        *least = (Point){ MIN (least->x, points[i].x), MIN (least->y, points[i].y) };
        *most = (Point){ MAX (most->x, points[i].x), MAX (most->y, points[i].y) };
    }
}

static void
find_box (const TiledMap *map, const cairo_matrix_t *placement, Point size, Point *least,
          Point *most)
{
    Point corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };

    for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
        corners[i] = to_cells (map, placement, corners[i]);
    find_extents (corners, G_N_ELEMENTS (corners), least, most);
}

static Area
cells_between (Point least, Point most)
{
    const Cell first = { tiled_floor (least.x + SLACK), tiled_floor (least.y + SLACK) };

    return area_between (first, (Cell){ MAX (tiled_floor (most.x - SLACK), first.x),
                                        MAX (tiled_floor (most.y - SLACK), first.y) });
}

Area
tiled_find_reach (const TiledMap *map, const cairo_matrix_t *placement, double width, double height)
{
    Point least, most;

    find_box (map, placement, (Point){ width, height }, &least, &most);
    return cells_between (least, most);
}

/* Tiles */

static json_object *
tileset_of (TiledMap *map, TiledTile tile)
{
    return tile.tileset ? tiled_tileset_tree (map, tile.tileset) : NULL;
}

static Point
find_tile_size (TiledMap *map, TiledTile tile)
{
    const Cutout picture = tiled_tile_picture (map, tile);
    json_object *set = tileset_of (map, tile);

    if (picture.surface)
        return (Point){ picture.area.width, picture.area.height };
    if (tree_number (set, "tilewidth") >= 1 && tree_number (set, "tileheight") >= 1)
        return (Point){ tree_number (set, "tilewidth"), tree_number (set, "tileheight") };
    return (Point){ map->cell_width, map->cell_height };
}

/* Stretches the tile to @box and flips it, with its bottom left corner at the origin. */
static cairo_matrix_t
fit_tile (TiledMap *map, TiledTile tile, guint32 flips, Point box)
{
    json_object *set = tileset_of (map, tile), *offset = json_object_object_get (set, "tileoffset");
    const Point size = find_tile_size (map, tile);
    Point scale = { box.x / size.x, box.y / size.y };
    cairo_matrix_t matrix;

    if (g_str_equal (tree_string (set, "fillmode"), "preserve-aspect-fit"))
        scale.x = scale.y = MIN (scale.x, scale.y);
    if (flips & GID_FLIP_DIAGONAL)
        box = (Point){ box.y, box.x };
    cairo_matrix_init_translate (&matrix, box.x / 2 + tree_number (offset, "x") * scale.x,
                                 -box.y / 2 + tree_number (offset, "y") * scale.y);
    cairo_matrix_scale (&matrix, flips & GID_FLIP_ACROSS ? -1 : 1, flips & GID_FLIP_DOWN ? -1 : 1);
    if (flips & GID_FLIP_DIAGONAL)
        cairo_matrix_multiply (&matrix, &(cairo_matrix_t){ .xy = 1, .yx = 1 }, &matrix);
    cairo_matrix_scale (&matrix, scale.x, scale.y);
    cairo_matrix_translate (&matrix, -size.x / 2, -size.y / 2);
    return matrix;
}

cairo_matrix_t
tiled_place_in_layer (TiledMap *map, TiledTile tile, guint32 flips, const TiledStyle *style)
{
    const gboolean fills_cell =
        g_str_equal (tree_string (tileset_of (map, tile), "tilerendersize"), "grid");
    cairo_matrix_t matrix = fit_tile (map, tile, flips,
                                      fills_cell ? (Point){ map->cell_width, map->cell_height }
                                                 : find_tile_size (map, tile));

    matrix.x0 += style->x;
    matrix.y0 += style->y + map->cell_height;
    return matrix;
}

cairo_matrix_t
tiled_place_in_object (TiledMap *map, const TiledObject *object)
{
    cairo_matrix_t matrix =
        fit_tile (map, object->tile, object->flips, (Point){ object->width, object->height });

    matrix.y0 += object->height;
    cairo_matrix_multiply (&matrix, &matrix, &object->placement);
    return matrix;
}

/* Objects */

/* The object's own tree if that has the member, and otherwise its template's. */
static json_object *
owner_of (const TiledObject *object, const char *key)
{
    return json_object_object_get (object->tree, key) ? object->tree : object->template;
}

static double
number_of (const TiledObject *object, const char *key)
{
    return tree_number (owner_of (object, key), key);
}

static void
read_tile (TiledMap *map, const TiledTemplate *template, TiledObject *object)
{
    const guint32 gid = (guint32) MAX (number_of (object, "gid"), 0);

    object->flips = gid & ~GID_MASK;
    if (owner_of (object, "gid") == object->tree)
        object->tile = tiled_map_find_tile (map, gid);
    else if (template && template->tileset &&
             (gid & GID_MASK) >= tiled_tileset_first_gid (template->tileset))
        object->tile =
            (TiledTile){ template->tileset,
                         (gid & GID_MASK) - tiled_tileset_first_gid (template->tileset) };
    if (object->tile.tileset && (object->width <= 0 || object->height <= 0)) {
        object->width = find_tile_size (map, object->tile).x;
        object->height = find_tile_size (map, object->tile).y;
    }
}

/* How far across and down its box an object's position is, from 0 to 1. */
static Point
find_anchor (TiledMap *map, const TiledObject *object)
{
    const char *side = tree_string (tileset_of (map, object->tile), "objectalignment");

    if (!*side || g_str_equal (side, "unspecified"))
        side = number_of (object, "gid") != 0 ? "bottomleft" : "topleft";
    return (Point){ strstr (side, "left")    ? 0
                    : strstr (side, "right") ? 1
                                             : 0.5,
                    strstr (side, "top")      ? 0
                    : strstr (side, "bottom") ? 1
                                              : 0.5 };
}

/* An object's first cell is the one under the centre of its top left cell-sized part. */
static Area
find_cells (const TiledMap *map, const TiledObject *object)
{
    Point least, most, size;

    find_box (map, &object->placement, (Point){ object->width, object->height }, &least, &most);
    size = (Point){ most.x - least.x, most.y - least.y };
    return (Area){ tiled_floor (least.x + MIN (size.x, 1) / 2),
                   tiled_floor (least.y + MIN (size.y, 1) / 2), MAX (tiled_floor (size.x + 0.5), 1),
                   MAX (tiled_floor (size.y + 0.5), 1) };
}

TiledObject
tiled_read_object (TiledMap *map, json_object *tree, json_object *layer, TiledStyle style)
{
    const TiledTemplate *template = tiled_map_find_template (map, tree_string (tree, "template"));
    TiledObject object = { .layer_name = tree_string (layer, "name"),
                           .style = style,
                           .tree = tree,
                           .template = template ? template->object : NULL,
                           .layer = layer };
    Point anchor;

    object.name = tree_string (owner_of (&object, "name"), "name");
    object.type = tree_type (*tree_type (tree) ? tree : object.template);
    object.width = number_of (&object, "width");
    object.height = number_of (&object, "height");
    if (json_object_object_get (owner_of (&object, "visible"), "visible"))
        object.style.is_visible &= number_of (&object, "visible") != 0;
    read_tile (map, template, &object);
    anchor = find_anchor (map, &object);
    cairo_matrix_init_translate (&object.placement, style.x + tree_number (tree, "x"),
                                 style.y + tree_number (tree, "y"));
    cairo_matrix_rotate (&object.placement, number_of (&object, "rotation") * G_PI / 180);
    cairo_matrix_translate (&object.placement, -anchor.x * object.width, -anchor.y * object.height);
    object.cells = find_cells (map, &object);
    return object;
}

/* Shapes */

static void
add_point (GArray *points, double x, double y)
{
    if (isfinite (x) && isfinite (y))
        g_array_append_vals (points, (&(Point){ x, y }), 1);
}

/* JSON has a list of points, and XML a text such as "0,0 16,8". */
static gboolean
read_points (const TiledObject *object, const char *key, GArray *points)
{
    json_object *owner = owner_of (object, key);
    const char *text = tree_string (json_object_object_get (owner, key), "points");

    for (guint i = 0; i < tree_count (owner, key); i++)
        add_point (points, tree_number (tree_entry (owner, key, i), "x"),
                   tree_number (tree_entry (owner, key, i), "y"));
    for (char *end; *text; text = end) {
        double x = g_ascii_strtod (text, &end), y;

        if (*end != ',')
            break;
        y = g_ascii_strtod (end + 1, &end);
        add_point (points, CLAMP (x, -(double) G_MAXINT, G_MAXINT),
                   CLAMP (y, -(double) G_MAXINT, G_MAXINT));
    }
    return points->len > 0;
}

/* Returns whether the points enclose an area, rather than make a line. */
static gboolean
trace_shape (const TiledMap *map, const TiledObject *object, GArray *points)
{
    const double width = object->width, height = object->height;
    const gboolean is_narrow = width < THINNEST_BOX * map->cell_width;
    const gboolean is_low = height < THINNEST_BOX * map->cell_height;
    json_object *ellipse = json_object_object_get (owner_of (object, "ellipse"), "ellipse");

    if (read_points (object, "polygon", points))
        return TRUE;
    if (read_points (object, "polyline", points))
        return FALSE;
    if (is_narrow || is_low) {
        const Point inset = { is_narrow ? width / 2 : map->cell_width / 4,
                              is_low ? height / 2 : map->cell_height / 4 };

        add_point (points, inset.x, inset.y);
        add_point (points, width - inset.x, height - inset.y);
        return FALSE;
    }
    if (json_object_is_type (ellipse, json_type_object) || json_object_get_boolean (ellipse)) {
        for (int i = 0; i < ELLIPSE_POINTS; i++)
            add_point (points, width / 2 * (1 + cos (2 * G_PI * i / ELLIPSE_POINTS)),
                       height / 2 * (1 + sin (2 * G_PI * i / ELLIPSE_POINTS)));
    } else {
        for (int i = 0; i < 4; i++)
            add_point (points, i == 1 || i == 2 ? width : 0, i >= 2 ? height : 0);
    }
    return TRUE;
}

static gsize
cover_line (const TiledMap *map, const Point *points, guint count, guint8 *cover)
{
    gsize n_cells = 0;

    for (guint n = 0; n < count && n_cells < PROJECT_MAX_CELLS; n++) {
        const Point next = points[MIN (n + 1, count - 1)];
        const Cell from = { tiled_floor (points[n].x + SLACK), tiled_floor (points[n].y + SLACK) };
        const Cell to = { tiled_floor (next.x + SLACK), tiled_floor (next.y + SLACK) };
        const int length = MIN (line_n_cells (from, to), map->width + map->height);

        for (int i = 0; i < length; i++) {
            const Cell cell = line_cell (from, to, i);

            if (area_contains (tiled_map_bounds (map), cell))
                cover[(gsize) cell.y * map->width + cell.x] = G_MAXUINT8;
        }
        n_cells += length;
    }
    return n_cells;
}

/* Drawn with a pixel for each cell, so that antialiasing measures the cover. */
static gsize
cover_polygon (const TiledMap *map, const Point *points, guint count, guint8 *cover)
{
    g_autoptr (cairo_surface_t) surface = NULL;
    Point least, most;
    Area area;
    cairo_t *cr;

    find_extents (points, count, &least, &most);
    area = area_intersect (cells_between (least, most), tiled_map_bounds (map));
    if (area.width <= 0 || area.height <= 0 ||
        !(surface = surface_new (area.width, area.height, NULL)))
        return count;
    cr = cairo_create (surface);
    for (guint i = 0; i < count; i++)
        cairo_line_to (cr, points[i].x - area.x, points[i].y - area.y);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill (cr);
    cairo_destroy (cr);
    cairo_surface_flush (surface);
    for (int y = 0; y < area.height; y++) {
        guint8 *row = cover + (gsize) (area.y + y) * map->width + area.x;
        const guint32 *pixels = surface_row (surface, y);

        for (int x = 0; x < area.width; x++)
            row[x] = MIN (row[x] + (pixels[x] >> 24), G_MAXUINT8);
    }
    return count + area_n_cells (area);
}

gsize
tiled_cover_shape (const TiledMap *map, const TiledObject *object, guint8 *cover)
{
    g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (Point));
    const gboolean is_closed = trace_shape (map, object, outline);
    Point *points = &g_array_index (outline, Point, 0);

    for (guint i = 0; i < outline->len; i++) {
        const Point point = to_cells (map, &object->placement, points[i]);

        points[i] = (Point){ CLAMP (point.x, -FURTHEST_POINT, FURTHEST_POINT),
                             CLAMP (point.y, -FURTHEST_POINT, FURTHEST_POINT) };
    }
    return (is_closed ? cover_polygon : cover_line) (map, points, outline->len, cover);
}
