#include "app/canvas/opening-marks.h"

#include "app/pictures/marks.h"

#define TINT_ALPHA 0.55
#define LEAST_TOKEN 14
#define LARGEST_TOKEN 30
#define HATCH_PITCH 8

/* Neighbouring stages get colours that are far apart. */
static const GdkRGBA *
colour_of_stage (guint stage)
{
    static const GdkRGBA never = { 0.75F, 0.75F, 0.75F, 1 };
    static const GdkRGBA colours[] = {
        { 0.45F, 0.89F, 0.58F, 1 }, { 0.52F, 0.72F, 0.98F, 1 }, { 0.98F, 0.89F, 0.36F, 1 },
        { 0.88F, 0.56F, 0.90F, 1 }, { 0.40F, 0.88F, 0.88F, 1 }, { 0.98F, 0.55F, 0.50F, 1 },
        { 0.75F, 0.87F, 0.35F, 1 }, { 0.70F, 0.62F, 0.98F, 1 },
    };

    return stage == NEVER_OPENS ? &never : &colours[(stage - 1) % G_N_ELEMENTS (colours)];
}

void
opening_marks_draw_token (cairo_t *cr, graphene_point_t centre, int side, guint stage)
{
    g_autofree char *number = g_strdup_printf ("%u", stage);

    mark_token (cr, centre, side, 0.5, stage == NEVER_OPENS ? "×" : number,
                colour_of_stage (stage));
}

static void
hatch (cairo_t *cr, GdkRectangle room)
{
    for (int x = -room.height; x < room.width; x += HATCH_PITCH) {
        cairo_move_to (cr, room.x + x, room.y + room.height);
        cairo_rel_line_to (cr, room.height, -room.height);
    }
    cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
    cairo_set_line_width (cr, 2);
    cairo_stroke (cr);
}

static void
tint (cairo_t *cr, GdkRectangle room, guint stage)
{
    cairo_save (cr);
    gdk_cairo_rectangle (cr, &room);
    cairo_clip (cr);
    gdk_cairo_set_source_rgba (cr, colour_of_stage (stage));
    cairo_paint_with_alpha (cr, TINT_ALPHA);
    if (stage == NEVER_OPENS)
        hatch (cr, room);
    cairo_restore (cr);
}

void
opening_marks_draw (const MapPicture *picture, cairo_t *cr, const Project *project,
                    const OpeningOrder *opening)
{
    const int side = CLAMP (picture->room.height / 2, LEAST_TOKEN, LARGEST_TOKEN);

    for (guint i = 0; i < project_n_levels (project); i++) {
        const GdkRectangle at =
            map_picture_find_room (picture, project_level (project, i)->room.place);

        tint (cr, at, opening->stages[i]);
        opening_marks_draw_token (
            cr, GRAPHENE_POINT_INIT (at.x + at.width / 2.0, at.y + at.height / 2.0), side,
            opening->stages[i]);
    }
}
