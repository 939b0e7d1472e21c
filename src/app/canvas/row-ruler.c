#include "app/canvas/row-ruler.h"

#include "app/pictures/marks.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define WIDTH 72
#define HANDLE_WIDTH 4
#define NUMBER_RIGHT 38
#define BAR_LEFT 42
#define LINE_HEIGHT 14
#define FONT_SIZE 11

struct _RowRuler {
    Strip parent_instance;
};

G_DEFINE_FINAL_TYPE (RowRuler, row_ruler, strip_get_type ())

static void
draw_text (cairo_t *cr, PangoLayout *layout, const char *text, double right, double middle)
{
    int width, height;

    pango_layout_set_text (layout, text, -1);
    pango_layout_get_pixel_size (layout, &width, &height);
    cairo_move_to (cr, right - width, round (middle - height / 2.0));
    pango_cairo_show_layout (cr, layout);
}

/* A full bar means one byte for each cell, which is no better than not packing. */
static void
draw_row (Strip *strip, cairo_t *cr, PangoLayout *layout, int y, gboolean labelled)
{
    const Game *game = editor_game (pane_editor (strip));
    const Level *level = editor_level (pane_editor (strip));
    GdkRectangle row =
        viewport_rectangle (canvas_viewport (strip_canvas (strip)), (Area){ 0, y, 1, 1 });
    guint n_bytes = game->count_row_bytes ? game->count_row_bytes (level, y) : 0;
    int bar_height = CLAMP (row.height - 1, 1, LINE_HEIGHT + 2);
    double middle = row.y + row.height / 2.0;
    g_autofree char *number = g_strdup_printf ("%u", level_row_number (level, y));
    /* Translators: a row's size in bytes, in very little room. */
    g_autofree char *size = g_strdup_printf (_ ("%u B"), n_bytes);

    cairo_set_source_rgba (cr, 0.21, 0.52, 0.89, 0.35);
    cairo_rectangle (cr, BAR_LEFT, round (middle - bar_height / 2.0),
                     round (MIN ((double) n_bytes / level->width, 1) * (WIDTH - BAR_LEFT)),
                     bar_height);
    cairo_fill (cr);
    if (!labelled)
        return;
    strip_use_ink (strip, cr, 0.7);
    draw_text (cr, layout, number, NUMBER_RIGHT, middle);
    strip_use_ink (strip, cr, 1);
    if (game->count_row_bytes)
        draw_text (cr, layout, size, WIDTH - 3, middle);
}

static void
row_ruler_draw (Strip *strip, cairo_t *cr, int width, int height)
{
    Canvas *canvas = strip_canvas (strip);
    const Level *level = editor_level (pane_editor (strip));
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (strip), NULL);
    g_autoptr (PangoFontDescription) font = pango_font_description_new ();
    guint rows_per_label = (LINE_HEIGHT - 1) / canvas_viewport (canvas)->cell.height + 1;
    double top, bottom;

    pango_font_description_set_absolute_size (font, FONT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    for (int y = canvas_row_at (canvas, 0); y <= canvas_row_at (canvas, height); y++)
        draw_row (strip, cr, layout, y, level_row_number (level, y) % rows_per_label == 0);
    viewport_find_frame (canvas_viewport (canvas), pane_editor (strip), &top, &bottom);
    gdk_cairo_set_source_rgba (cr, &frame_colour);
    cairo_set_line_width (cr, HANDLE_WIDTH);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_move_to (cr, HANDLE_WIDTH / 2.0, top + 1);
    cairo_line_to (cr, HANDLE_WIDTH / 2.0, bottom - 1);
    cairo_stroke (cr);
}

static void
row_ruler_update (Pane *pane, EditorChange change)
{
    strip_refresh (pane);
}

static void
row_ruler_class_init (RowRulerClass *class)
{
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = row_ruler_update;
    TILESPOOL_STRIP_CLASS (class)->draw = row_ruler_draw;
    TILESPOOL_STRIP_CLASS (class)->drag = strip_drag_frame;
}

static void
row_ruler_init (RowRuler *self)
{
    strip_set_up (
        self, WIDTH, _ ("Row Ruler"),
        _ ("Each row’s number and compressed size. Drag to choose the rows in the preview"));
}
