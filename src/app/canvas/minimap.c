#include "app/canvas/minimap.h"

#include "app/parts/pixels.h"
#include "app/pictures/marks.h"
#include "app/pictures/size-marks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define WIDTH 54
#define MARGIN_ACROSS 6
#define MARGIN_DOWN 10
#define LEAST_MARK 8

struct _Minimap {
    Strip parent_instance;
    cairo_surface_t *image; /* NULL when it must be drawn again */
};

G_DEFINE_FINAL_TYPE (Minimap, minimap, strip_get_type ())

static CellSize
find_cell_size (Minimap *self)
{
    return cell_size_to_fit (pane_editor (self), editor_level (pane_editor (self))->width, 1,
                             WIDTH - 2 * MARGIN_ACROSS, WIDTH);
}

/* The map is aligned to the bottom, and is squashed only if it is too tall to fit. */
static GdkRectangle
find_bounds (Minimap *self)
{
    const Level *level = editor_level (pane_editor (self));
    CellSize cell = find_cell_size (self);
    int bottom = gtk_widget_get_height (GTK_WIDGET (self)) - MARGIN_DOWN;
    int height = MAX (MIN ((int) level->height * cell.height, bottom - MARGIN_DOWN), 1);

    return (GdkRectangle){ MARGIN_ACROSS, bottom - height, (int) level->width * cell.width,
                           height };
}

/* Where rows outnumber the lines of pixels, each line shows one of its rows. */
static cairo_surface_t *
draw_map (Minimap *self, GdkRectangle bounds)
{
    const Level *level = editor_level (pane_editor (self));
    int scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
    int n_shown = MIN ((int) level->height, bounds.height);
    CellSize cell = { find_cell_size (self).width, (bounds.height + n_shown - 1) / n_shown };
    g_autoptr (TileSet) tiles = tile_set_new (pane_editor (self), cell, GTK_WIDGET (self));
    g_autoptr (cairo_surface_t) rows =
        pixels_new (CAIRO_FORMAT_RGB24, bounds.width, n_shown * cell.height, scale_factor);

    for (int i = 0; i < n_shown; i++)
        tile_set_copy_cells (tiles, level,
                             (Area){ 0, i * (int) level->height / n_shown, (int) level->width, 1 },
                             rows, i * cell.height);
    return pixels_stretch (rows, bounds.width, bounds.height, scale_factor);
}

static void
draw_dot (Minimap *self, cairo_t *cr, GdkRectangle bounds, Cell cell)
{
    const Level *level = editor_level (pane_editor (self));
    const int cell_width = bounds.width / (int) level->width;

    cairo_rectangle (cr, round ((cell.x + 0.25) * cell_width),
                     floor ((double) cell.y * bounds.height / level->height),
                     round (cell_width / 2.0),
                     CLAMP (bounds.height / (int) level->height, 1, cell_width / 2));
    cairo_fill (cr);
}

/* Draws every sprite and placed object, even where several rows share one line of pixels. */
static void
draw_sprites (Minimap *self, GdkRectangle bounds)
{
    const Level *level = editor_level (pane_editor (self));
    cairo_t *cr = cairo_create (self->image);

    /* Fainter as more rows share a line, so that the strength shows how crowded they are. */
    cairo_set_source_rgba (cr, sprite_colour.red, sprite_colour.green, sprite_colour.blue,
                           CLAMP (2.0 * bounds.height / level->height, 0.15, 1));
    for (guint layer = 1; layer < level->schema->n_layers; layer++) {
        if (game_is_walk_layer (editor_game (pane_editor (self)), layer))
            continue;
        for (int i = 0; i < (int) level_area (level); i++) {
            Cell cell = area_cell (level_bounds (level), i);

            if (level_get (level, layer, cell) != 0)
                draw_dot (self, cr, bounds, cell);
        }
    }
    for (guint i = 0; i < level->objects->len; i++)
        draw_dot (self, cr, bounds, ((const Record *) level->objects->pdata[i])->cell);
    cairo_destroy (cr);
}

/* A rectangle over what is from @top to @bottom on the canvas, sticking out by @overhang. */
static void
trace_span (Minimap *self, cairo_t *cr, double top, double bottom, double overhang, double least)
{
    const GdkRectangle *level = &canvas_viewport (strip_canvas (self))->bounds;
    GdkRectangle bounds = find_bounds (self);
    double from = CLAMP ((top - level->y) / level->height, 0, 1) * bounds.height;
    double to = CLAMP ((bottom - level->y) / level->height, 0, 1) * bounds.height;
    double height = round (MAX (to - from, least));

    cairo_rectangle (cr, bounds.x - overhang, bounds.y + round ((from + to - height) / 2),
                     bounds.width + 2 * overhang, height);
}

static void
draw_sizes (Minimap *self, GdkRectangle bounds)
{
    cairo_t *cr = cairo_create (self->image);

    size_marks_draw_rows (cr, pane_editor (self),
                          (GdkRectangle){ 0, 0, bounds.width, bounds.height });
    cairo_destroy (cr);
}

static void
minimap_draw (Strip *strip, cairo_t *cr, int width, int height)
{
    Minimap *self = TILESPOOL_MINIMAP (strip);
    GdkRectangle bounds = find_bounds (self);
    double top, bottom;

    if (self->image && cairo_image_surface_get_height (self->image) !=
                           bounds.height * gtk_widget_get_scale_factor (GTK_WIDGET (self)))
        g_clear_pointer (&self->image, cairo_surface_destroy);
    if (!self->image) {
        self->image = draw_map (self, bounds);
        draw_sprites (self, bounds);
        draw_sizes (self, bounds);
    }
    strip_use_ink (self, cr, 0.25);
    cairo_rectangle (cr, bounds.x - 1, bounds.y - 1, bounds.width + 2, bounds.height + 2);
    cairo_fill (cr);
    cairo_set_source_surface (cr, self->image, bounds.x, bounds.y);
    cairo_paint (cr);

    viewport_find_frame (canvas_viewport (strip_canvas (self)), pane_editor (self), &top, &bottom);
    trace_span (self, cr, top, bottom, 0, 2);
    cairo_set_source_rgba (cr, frame_colour.red, frame_colour.green, frame_colour.blue, 0.55);
    cairo_fill (cr);
    trace_span (self, cr, 0, height, 3, LEAST_MARK);
    cairo_set_source_rgb (cr, 0.21, 0.52, 0.89);
    cairo_stroke (cr);
}

static void
minimap_drag (Strip *strip, double y)
{
    GdkRectangle bounds = find_bounds (TILESPOOL_MINIMAP (strip));
    double row = (y - bounds.y) / bounds.height * editor_level (pane_editor (strip))->height;

    strip_centre_frame (strip, row);
    canvas_centre_on_row (strip_canvas (strip), row);
}

static void
minimap_update (Pane *pane, EditorChange change)
{
    g_clear_pointer (&TILESPOOL_MINIMAP (pane)->image, cairo_surface_destroy);
    strip_refresh (pane);
}

static void
minimap_finalize (GObject *object)
{
    g_clear_pointer (&TILESPOOL_MINIMAP (object)->image, cairo_surface_destroy);
    G_OBJECT_CLASS (minimap_parent_class)->finalize (object);
}

static void
minimap_class_init (MinimapClass *class)
{
    G_OBJECT_CLASS (class)->finalize = minimap_finalize;
    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MACHINE | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = minimap_update;
    TILESPOOL_STRIP_CLASS (class)->draw = minimap_draw;
    TILESPOOL_STRIP_CLASS (class)->drag = minimap_drag;
}

static void
minimap_init (Minimap *self)
{
    strip_set_up (self, WIDTH, _ ("Minimap"), _ ("The whole level. Drag to scroll"));
}
