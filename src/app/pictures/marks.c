#include "app/pictures/marks.h"

#include <math.h>

#define PAPER(dark) ((dark) ? 0x1B1B1BU : 0xFFFFFFU)
#define INK(dark) ((dark) ? 0xFFFFFFU : 0x000000U)

const GdkRGBA sprite_colour = { 0.96F, 0.25F, 0.58F, 1 };
const GdkRGBA frame_colour = { 1, 0.52F, 0, 1 };
const GdkRGBA accent_colour = { 0.21F, 0.52F, 0.89F, 1 };

static double
channel (guint32 colour, int shift)
{
    return (colour >> shift & 0xFF) / 255.0;
}

/* @colour blended with @amount of @other. */
static void
use_mix (cairo_t *cr, guint32 colour, guint32 other, double amount)
{
    double parts[3];

    for (int i = 0; i < 3; i++)
        parts[i] = channel (colour, 8 * i) * (1 - amount) + channel (other, 8 * i) * amount;
    cairo_set_source_rgb (cr, parts[2], parts[1], parts[0]);
}

static void
trace_badge (cairo_t *cr, CellSize size, double inset, double roundness)
{
    double radius = (MIN (size.width, size.height) - 2 * inset) * roundness;
    double near = inset + radius;

    cairo_new_sub_path (cr);
    cairo_arc (cr, size.width - near, size.height - near, radius, 0, G_PI_2);
    cairo_arc (cr, near, size.height - near, radius, G_PI_2, G_PI);
    cairo_arc (cr, near, near, radius, G_PI, 3 * G_PI_2);
    cairo_arc (cr, size.width - near, near, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path (cr);
}

static void
draw_letter (cairo_t *cr, CellSize size, char letter)
{
    g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
    g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
    PangoRectangle ink;

    pango_font_description_set_absolute_size (font,
                                              0.62 * MIN (size.width, size.height) * PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    pango_layout_set_text (layout, &letter, 1);
    pango_layout_get_pixel_extents (layout, &ink, NULL);
    cairo_move_to (cr, round ((size.width - ink.width) / 2.0) - ink.x,
                   round ((size.height - ink.height) / 2.0) - ink.y);
    pango_cairo_show_layout (cr, layout);
}

void
mark_symbol (cairo_t *cr, CellSize size, const Schema *schema, TileId id, gboolean dark)
{
    static const guint32 hues[] = { 0x77767B, 0xE66100, 0xC061CB, 0x986A44, 0x3584E4,
                                    0x2190A4, 0xF5C211, 0xE01B24, 0x26A269 };
    const TileKind *kind = &schema->layers[id.layer].tiles[id.tile];
    guint32 hue;

    use_mix (cr, PAPER (dark), 0, 0);
    if (id.layer == 0)
        cairo_paint (cr);
    if (id.tile == 0)
        return;
    hue = hues[(id.tile - 1) % G_N_ELEMENTS (hues)];
    trace_badge (cr, size, 1.5, kind->unique || id.layer > 0 ? 0.5 : 0.16);
    use_mix (cr, hue, PAPER (dark), kind->hidden ? 0.92 : 0.6);
    cairo_fill_preserve (cr);
    use_mix (cr, hue, INK (dark), kind->hidden ? 0.2 : 0);
    cairo_set_line_width (cr, 1);
    cairo_set_dash (cr, (const double[]){ 3, 2 }, kind->hidden ? 2 : 0, 0);
    cairo_stroke (cr);
    use_mix (cr, hue, INK (dark), 0.6);
    draw_letter (cr, size, kind->symbol);
}

void
mark_sprite (cairo_t *cr, CellSize size)
{
    double thickness = CLAMP (size.height / 12.0, 1, 2);

    trace_badge (cr, size, thickness / 2, 0.2);
    gdk_cairo_set_source_rgba (cr, &sprite_colour);
    cairo_set_line_width (cr, thickness);
    cairo_stroke (cr);
}

void
mark_painted (cairo_t *cr, CellSize size, gboolean differs)
{
    double corner = MIN (size.width, size.height) * 0.4;

    use_mix (cr, differs ? 0xF6D32D : 0x9A9996, 0, 0);
    cairo_move_to (cr, size.width, 0);
    cairo_line_to (cr, size.width - corner, 0);
    cairo_line_to (cr, size.width, corner);
    cairo_fill (cr);
    if (!differs)
        return;
    cairo_rectangle (cr, 1, 1, size.width - 2, size.height - 2);
    cairo_set_line_width (cr, 2);
    cairo_stroke (cr);
}

/* A tint and a folded corner. */
void
mark_hidden (cairo_t *cr, CellSize size)
{
    double corner = MIN (size.width, size.height) * 0.45;

    cairo_set_source_rgb (cr, 0.75, 0.38, 0.80);
    cairo_paint_with_alpha (cr, 0.45);
    cairo_move_to (cr, 0, 0);
    cairo_line_to (cr, corner, 0);
    cairo_line_to (cr, 0, corner);
    cairo_fill (cr);
}

void
mark_walk (cairo_t *cr, CellSize size, WalkMark mark)
{
    /* Each line is x and y from, then x and y to, in tenths of the cell. */
    static const struct {
        guint32 colour;
        guint n_lines;
        guint8 lines[2][4];
    } shapes[] = {
        [WALK_MARK_FLOOR] = { 0x57E389, 1, { { 1, 9, 9, 9 } } },
        [WALK_MARK_VERTICAL] = { 0x99C1F1, 1, { { 5, 1, 5, 9 } } },
        [WALK_MARK_HORIZONTAL] = { 0xF8E45C, 1, { { 1, 4, 9, 4 } } },
        [WALK_MARK_DOWN] = { 0xDEDDDA, 2, { { 3, 4, 5, 6 }, { 5, 6, 7, 4 } } },
        [WALK_MARK_CROSS] = { 0xFF7B63, 2, { { 3, 3, 7, 7 }, { 7, 3, 3, 7 } } },
    };

    cairo_set_source_rgba (cr, 0.08, 0.08, 0.1, 0.68);
    cairo_paint (cr);
    for (guint i = 0; i < shapes[mark].n_lines; i++) {
        const guint8 *line = shapes[mark].lines[i];

        cairo_move_to (cr, line[0] * size.width / 10.0, line[1] * size.height / 10.0);
        cairo_line_to (cr, line[2] * size.width / 10.0, line[3] * size.height / 10.0);
    }
    use_mix (cr, shapes[mark].colour, 0, 0);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width (cr, MAX (size.height * 0.16 / MAX (shapes[mark].n_lines, 1), 1.2));
    cairo_stroke (cr);
}

void
mark_outline (cairo_t *cr, GdkRectangle box, double thickness, const GdkRGBA *colour)
{
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_set_line_width (cr, ABS (thickness));
    cairo_rectangle (cr, box.x - thickness / 2, box.y - thickness / 2, box.width + thickness,
                     box.height + thickness);
    cairo_stroke (cr);
}

void
mark_handle (cairo_t *cr, graphene_point_t centre, double radius)
{
    cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba (cr, &accent_colour);
    cairo_fill_preserve (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
}

void
mark_add_button (cairo_t *cr, graphene_point_t centre, double radius)
{
    mark_handle (cr, centre, radius);
    cairo_set_line_width (cr, 2);
    cairo_move_to (cr, centre.x - radius / 2, centre.y);
    cairo_rel_line_to (cr, radius, 0);
    cairo_move_to (cr, centre.x, centre.y - radius / 2);
    cairo_rel_line_to (cr, 0, radius);
    cairo_stroke (cr);
}
