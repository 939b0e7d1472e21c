#include "app/canvas/map-picture.h"

#include "app/parts/pixels.h"
#include "app/pictures/marks.h"
#include "app/pictures/portrait.h"
#include "project/rooms.h"

#include <math.h>

#define GAP_CELLS 2
#define LEAST_GAP 6
#define LARGEST_CELL 12 /* when it fits, so that a few rooms leave space for more */
#define ARROW_SIZE 6
#define PASSAGE_WIDTH 5
#define LEAST_NUMBERED_WIDTH 40

static const GdkRGBA edge = { 0.5F, 0.5F, 0.5F, 0.8F };
static const GdkRGBA passage = { 0.15F, 0.64F, 0.41F, 1 };
static const GdkRGBA dead_end = { 0.93F, 0.2F, 0.23F, 1 };

void
map_picture_clear (MapPicture *self)
{
    g_clear_pointer (&self->tiles, tile_set_free);
    g_clear_pointer (&self->images, g_hash_table_unref);
}

/* Leaves a margin all round the map, in which the user can add rooms. */
graphene_point_t
map_picture_fit (MapPicture *self, Editor *editor, GtkWidget *widget)
{
    const Schema *schema = editor_project (editor)->schema;
    Area extent = project_find_extent (editor_project (editor));
    guint columns = extent.width * (schema->width + GAP_CELLS) + schema->height;
    guint rows = extent.height * (schema->height + GAP_CELLS) + schema->height;
    CellSize fit = cell_size_to_fit (
        editor, columns, rows, MIN (gtk_widget_get_width (widget), (int) columns * LARGEST_CELL),
        gtk_widget_get_height (widget));
    int gap;

    self->cell = cell_size_zoom (editor, fit);
    self->room = (CellSize){ self->cell.width * (int) schema->width,
                             self->cell.height * (int) schema->height };
    gap = MAX (GAP_CELLS * self->cell.height, LEAST_GAP);
    self->pitch = (CellSize){ self->room.width + gap, self->room.height + gap };
    return GRAPHENE_POINT_INIT (extent.x + (extent.width - 1) / 2.0,
                                extent.y + (extent.height - 1) / 2.0);
}

Cell
map_picture_place_at (const MapPicture *self, graphene_point_t point)
{
    return (Cell){ (int) lround (((double) point.x - self->origin.x) / self->pitch.width),
                   (int) lround (((double) point.y - self->origin.y) / self->pitch.height) };
}

GdkRectangle
map_picture_find_room (const MapPicture *self, Cell place)
{
    return (
        GdkRectangle){ (int) self->origin.x + place.x * self->pitch.width - self->room.width / 2,
                       (int) self->origin.y + place.y * self->pitch.height - self->room.height / 2,
                       self->room.width, self->room.height };
}

graphene_point_t
map_picture_find_side (const MapPicture *self, Cell place, Side side)
{
    GdkRectangle room = map_picture_find_room (self, place);
    Cell halves = cell_beside ((Cell){ 1, 1 }, side);

    return GRAPHENE_POINT_INIT (room.x + halves.x * room.width / 2.0,
                                room.y + halves.y * room.height / 2.0);
}

graphene_point_t
map_picture_find_cell (const MapPicture *self, Cell place, Cell cell)
{
    GdkRectangle room = map_picture_find_room (self, place);

    return GRAPHENE_POINT_INIT (room.x + (cell.x + 0.5) * self->cell.width,
                                room.y + (cell.y + 0.5) * self->cell.height);
}

Cell
map_picture_cell_at (const MapPicture *self, graphene_point_t point)
{
    GdkRectangle room = map_picture_find_room (self, map_picture_place_at (self, point));

    return (Cell){ CLAMP ((int) point.x - room.x, 0, room.width - 1) / self->cell.width,
                   CLAMP ((int) point.y - room.y, 0, room.height - 1) / self->cell.height };
}

static GHashTable *
images_new (void)
{
    return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) level_unref,
                                  (GDestroyNotify) cairo_surface_destroy);
}

static cairo_surface_t *
find_image (MapPicture *self, const Level *room, GtkWidget *widget)
{
    cairo_surface_t *image = g_hash_table_lookup (self->images, room);
    cairo_t *cr;

    if (image)
        return image;
    image = pixels_new (CAIRO_FORMAT_RGB24, self->room.width, self->room.height,
                        gtk_widget_get_scale_factor (widget));
    cr = cairo_create (image);
    portraits_paint_level (self->tiles, cr, room, 0, 0);
    cairo_destroy (cr);
    g_hash_table_insert (self->images, level_ref (room), image);
    return image;
}

void
map_picture_draw_room (MapPicture *self, cairo_t *cr, const Level *room, GdkRectangle at,
                       double alpha, GtkWidget *widget)
{
    cairo_set_source_surface (cr, find_image (self, room, widget), at.x, at.y);
    cairo_paint_with_alpha (cr, alpha);
    mark_outline (cr, at, 1, &edge);
}

static void
draw_number (cairo_t *cr, GdkRectangle room, guint number, GtkWidget *widget)
{
    g_autofree char *markup = g_strdup_printf ("<small><b>%u</b></small>", number);
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
    int width, height;

    pango_layout_set_markup (layout, markup, -1);
    pango_layout_get_pixel_size (layout, &width, &height);
    cairo_set_source_rgba (cr, 0, 0, 0, 0.8);
    cairo_rectangle (cr, room.x, room.y, width + 6, height);
    cairo_fill (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_move_to (cr, room.x + 3, room.y);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
}

void
map_picture_draw_link (const MapPicture *self, cairo_t *cr, graphene_point_t from, Side side,
                       graphene_point_t to)
{
    Cell way = cell_beside ((Cell){ 0, 0 }, side);
    double bend =
        MIN (graphene_point_distance (&from, &to, NULL, NULL) / 2.0, self->room.height / 2.0);

    gdk_cairo_set_source_rgba (cr, &frame_colour);
    cairo_set_line_width (cr, 2.5);
    cairo_move_to (cr, from.x, from.y);
    cairo_curve_to (cr, from.x + way.x * bend, from.y + way.y * bend, to.x - way.x * bend,
                    to.y - way.y * bend, to.x, to.y);
    cairo_stroke (cr);
    cairo_move_to (cr, (double) to.x + way.x * ARROW_SIZE, (double) to.y + way.y * ARROW_SIZE);
    cairo_rel_line_to (cr, (-1.5 * way.x + way.y) * ARROW_SIZE,
                       (-1.5 * way.y + way.x) * ARROW_SIZE);
    cairo_rel_line_to (cr, -2 * way.y * ARROW_SIZE, -2 * way.x * ARROW_SIZE);
    cairo_fill (cr);
}

static void
draw_dead_end (cairo_t *cr, graphene_point_t at)
{
    gdk_cairo_set_source_rgba (cr, &dead_end);
    cairo_set_line_width (cr, 3);
    for (int slope = -1; slope <= 1; slope += 2) {
        cairo_move_to (cr, at.x - ARROW_SIZE, (double) at.y - slope * ARROW_SIZE);
        cairo_rel_line_to (cr, 2 * ARROW_SIZE, 2 * slope * ARROW_SIZE);
    }
    cairo_stroke (cr);
}

static void
draw_passage (cairo_t *cr, graphene_point_t from, graphene_point_t to)
{
    gdk_cairo_set_source_rgba (cr, &passage);
    cairo_set_line_width (cr, PASSAGE_WIDTH);
    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
    cairo_stroke (cr);
}

static gboolean
has_way_out (const Project *project, const RoomMap *map, const Level *room, Side side)
{
    const Doorways *doorways = game_of (project->schema)->doorways;
    int beyond = room_map_follow (map, room, side);

    return (beyond != NO_ROOM_INDEX &&
            doorways->has_crossing (project, room, side, project_level (project, beyond))) ||
           doorways->has (project, room, side);
}

/* A two-way link between neighbours is drawn as a bar, and any other link as an arrow. */
static void
draw_door (const MapPicture *self, cairo_t *cr, const Project *project, const RoomMap *map,
           guint index, Side side)
{
    const Level *room = project_level (project, index), *other;
    graphene_point_t from = map_picture_find_side (self, room->room.place, side), to;
    int beyond = room_map_follow (map, room, side);
    Side back = side_opposite (side);

    if (beyond == NO_ROOM_INDEX) {
        if (room->room.links[side].kind != LINK_NOWHERE)
            draw_dead_end (cr, from);
        return;
    }
    other = project_level (project, beyond);
    to = map_picture_find_side (self, other->room.place, back);
    if (cell_equal (other->room.place, cell_beside (room->room.place, side)) &&
        room_map_follow (map, other, back) == (int) index &&
        has_way_out (project, map, other, back))
        draw_passage (cr, from, to);
    else
        map_picture_draw_link (self, cr, from, side, to);
}

void
map_picture_draw (MapPicture *self, cairo_t *cr, Editor *editor, GtkWidget *widget)
{
    const Project *project = editor_project (editor);
    g_autoptr (RoomMap) map = room_map_new (project);
    GdkRectangle whole = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

    /* Each edit leaves a stale image in the cache, so the cache is emptied when it grows large. */
    if (tile_set_renew (&self->tiles, editor, self->cell, widget) ||
        g_hash_table_size (self->images) > 2 * project_n_levels (project)) {
        g_clear_pointer (&self->images, g_hash_table_unref);
        self->images = images_new ();
    }
    for (guint i = 0; i < project_n_levels (project); i++) {
        GdkRectangle at = map_picture_find_room (self, project_level (project, i)->room.place);

        if (!gdk_rectangle_intersect (&at, &whole, NULL))
            continue;
        map_picture_draw_room (self, cr, project_level (project, i), at, 1, widget);
        if (at.width >= LEAST_NUMBERED_WIDTH)
            draw_number (cr, at, i + 1, widget);
    }
    mark_outline (cr, map_picture_find_room (self, editor_level (editor)->room.place), 3,
                  &accent_colour);
    for (guint i = 0; i < project_n_levels (project); i++)
        for (Side side = 0; side < N_SIDES; side++)
            if (has_way_out (project, map, project_level (project, i), side))
                draw_door (self, cr, project, map, i, side);
}
