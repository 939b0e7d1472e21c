#include "app/pictures/marks.h"

#include <math.h>

#define PAPER(dark) ((dark) ? 0x1B1B1BU : 0xFFFFFFU)
#define INK(dark) ((dark) ? 0xFFFFFFU : 0x000000U)
#define ARROW_HEAD 9
#define WIDEST_LABEL 140
#define LABEL_PADDING 5

const GdkRGBA sprite_colour = { 0.96F, 0.25F, 0.58F, 1 };
const GdkRGBA frame_colour = { 1, 0.52F, 0, 1 };
const GdkRGBA accent_colour = { 0.21F, 0.52F, 0.89F, 1 };
const GdkRGBA link_colour = { 1, 0.83F, 0.18F, 1 };

static const GdkRGBA thing_colour = { 0, 0.75F, 0.75F, 1 };
static const GdkRGBA casing = { 0.1F, 0.08F, 0, 0.85F }; /* so that a link shows on any art */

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
draw_letter (cairo_t *cr, CellSize size, const char *text, int length)
{
    g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
    g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
    PangoRectangle ink;

    pango_font_description_set_absolute_size (
        font, 0.62 * MIN (size.width / MAX (0.55 * g_utf8_strlen (text, length), 1), size.height) *
                  PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    pango_layout_set_text (layout, text, length);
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
    g_autofree char *text =
        kind->symbol ? g_strndup (&kind->symbol, 1) : g_strdup_printf ("%u", id.tile);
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
    draw_letter (cr, size, text, -1);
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
mark_thing (cairo_t *cr, CellSize size, CellSize whole, gboolean is_faint)
{
    double thickness = CLAMP (size.height / 16.0, 1, 2);

    cairo_save (cr);
    cairo_set_dash (cr, (const double[]){ 3, 2 }, is_faint ? 2 : 0, 0);
    mark_outline (cr, (GdkRectangle){ 0, 0, whole.width, whole.height }, -round (thickness),
                  &thing_colour);
    cairo_restore (cr);
}

static void
fill_with_casing (cairo_t *cr, double thickness)
{
    gdk_cairo_set_source_rgba (cr, &link_colour);
    cairo_fill_preserve (cr);
    gdk_cairo_set_source_rgba (cr, &casing);
    cairo_set_line_width (cr, thickness);
    cairo_stroke (cr);
}

void
mark_badge (cairo_t *cr, CellSize size, gboolean in_corner, const char *name)
{
    /* Its corners, in twentieths of the badge. */
    static const guint8 bolt[][2] = { { 12, 3 }, { 5, 11 }, { 9, 11 },
                                      { 8, 17 }, { 15, 9 }, { 11, 9 } };
    const int side = (int) lround (MIN (size.width, size.height) * (in_corner ? 0.62 : 0.9));

    cairo_save (cr);
    if (!in_corner)
        cairo_translate (cr, (size.width - side) / 2.0, (size.height - side) / 2.0);
    trace_badge (cr, (CellSize){ side, side }, 0.5, 0.5);
    fill_with_casing (cr, MIN (side / 10.0, 1));
    if (name)
        draw_letter (cr, (CellSize){ side, side }, name, (int) (g_utf8_next_char (name) - name));
    for (guint i = 0; !name && i < G_N_ELEMENTS (bolt); i++)
        cairo_line_to (cr, bolt[i][0] * side / 20.0, bolt[i][1] * side / 20.0);
    cairo_fill (cr);
    cairo_restore (cr);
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
mark_walk (cairo_t *cr, CellSize size, const WalkKind *kind)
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
    const WalkMark mark = kind->mark;

    cairo_set_source_rgba (cr, 0.08, 0.08, 0.1, 0.68);
    cairo_paint (cr);
    if (kind->letter) {
        use_mix (cr, shapes[mark == WALK_MARK_CROSS ? mark : WALK_MARK_FLOOR].colour, 0, 0);
        draw_letter (cr, size, &kind->letter, 1);
        cairo_new_path (cr);
        return;
    }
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
mark_arrow (cairo_t *cr, graphene_point_t from, graphene_point_t to, double gap)
{
    const double tip = graphene_point_distance (&from, &to, NULL, NULL) - gap;
    const double neck = MAX (tip - ARROW_HEAD, gap);

    cairo_save (cr);
    cairo_translate (cr, from.x, from.y);
    cairo_rotate (cr, atan2f (to.y - from.y, to.x - from.x));
    cairo_move_to (cr, gap, -1.5);
    cairo_line_to (cr, neck, -1.5);
    cairo_line_to (cr, neck, -5);
    cairo_line_to (cr, MAX (tip, neck + ARROW_HEAD / 2.0), 0);
    cairo_line_to (cr, neck, 5);
    cairo_line_to (cr, neck, 1.5);
    cairo_line_to (cr, gap, 1.5);
    cairo_close_path (cr);
    fill_with_casing (cr, 1);
    cairo_restore (cr);
}

void
mark_link_handle (cairo_t *cr, graphene_point_t centre, double radius)
{
    cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    fill_with_casing (cr, 1.5);
}

void
mark_problem (cairo_t *cr, graphene_point_t centre, Severity severity)
{
    const gboolean is_mild = severity == SEVERITY_WARNING;

    cairo_save (cr);
    cairo_translate (cr, centre.x, centre.y);
    if (is_mild) {
        cairo_move_to (cr, 0, -8);
        cairo_line_to (cr, 7.5, 6);
        cairo_line_to (cr, -7.5, 6);
        cairo_close_path (cr);
    } else {
        cairo_arc (cr, 0, 0, 6.5, 0, 2 * G_PI);
    }
    use_mix (cr, is_mild ? 0xFFA348 : 0xE01B24, 0, 0);
    cairo_fill_preserve (cr);
    use_mix (cr, is_mild ? 0x000000 : 0xFFFFFF, 0, 0);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
    cairo_rectangle (cr, -1, -4, 2, 5);
    cairo_rectangle (cr, -1, 2, 2, 2);
    cairo_fill (cr);
    cairo_restore (cr);
}

void
mark_token (cairo_t *cr, graphene_point_t centre, int side, double roundness, const char *text,
            const GdkRGBA *colour)
{
    const CellSize size = { g_utf8_strlen (text, -1) > 1 ? side * 4 / 3 : side, side };

    cairo_save (cr);
    cairo_translate (cr, round (centre.x - size.width / 2.0), round (centre.y - side / 2.0));
    trace_badge (cr, size, 0.75, roundness);
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_fill_preserve (cr);
    gdk_cairo_set_source_rgba (cr, &casing);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
    cairo_set_source_rgb (cr, 0, 0, 0);
    draw_letter (cr, size, text, -1);
    cairo_new_path (cr);
    cairo_restore (cr);
}

void
mark_label (cairo_t *cr, GtkWidget *widget, const char *text, graphene_point_t point,
            gboolean ends_at_point, const GdkRGBA *colour)
{
    g_autofree char *markup = g_markup_printf_escaped ("<small><b>%s</b></small>", text);
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
    CellSize size;

    pango_layout_set_markup (layout, markup, -1);
    pango_layout_set_width (layout, WIDEST_LABEL * PANGO_SCALE);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    pango_layout_get_pixel_size (layout, &size.width, &size.height);
    size.width += 2 * LABEL_PADDING;
    cairo_save (cr);
    cairo_translate (cr, round ((double) point.x - (ends_at_point ? size.width : 0)),
                     round (point.y - size.height / 2.0));
    trace_badge (cr, size, 0, 0.25);
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_fill (cr);
    cairo_set_source_rgb (cr, 0, 0, 0);
    cairo_move_to (cr, LABEL_PADDING, 0);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
    cairo_restore (cr);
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
