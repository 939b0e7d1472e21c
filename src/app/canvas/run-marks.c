#include "app/canvas/run-marks.h"

#include "games/rulebook.h"

#include <math.h>

/* The trail is shifted right and down by this much of a cell. That keeps it off the route, and
 * keeps its beads (the dots to resume from) away from where people click to paint. */
#define TRAIL_SHIFT 0.28
#define BEAD_RADIUS 4.0
#define LEAST_CELL_FOR_BEADS 18
#define MOST_STRIDE 1.5 /* in cells; anything further is a jump, and is not drawn */

static const GdkRGBA ink = { 0, 0, 0, 0.75F };
static const GdkRGBA white = { 1, 1, 1, 1 };
static const GdkRGBA red = { 1, 0, 0, 1 };
static const GdkRGBA won_colour = { 0.2F, 0.82F, 0.48F, 1 };
static const GdkRGBA unknown_colour = { 0.96F, 0.76F, 0.07F, 1 };
static const GdkRGBA tester_colour = { 1, 0.55F, 0.85F, 1 };
static const GdkRGBA trail_colour = { 0.38F, 0.78F, 1, 1 };

typedef struct {
    cairo_t *cr;
    const Viewport *view;
    Area cells;
    guint level;
    double shift;
} Pen;

static graphene_point_t
point_of (const Viewport *view, const Waypoint *place, double shift)
{
    return GRAPHENE_POINT_INIT (view->bounds.x + (place->x + shift) * view->cell.width,
                                view->bounds.y + (place->y + shift) * view->cell.height);
}

static gboolean
is_in_view (const Pen *pen, const Waypoint *place)
{
    double y = place->y;

    return place->level == pen->level && y >= pen->cells.y - 1 &&
           y <= pen->cells.y + pen->cells.height + 1;
}

/* With a dark edge, so that it shows on any art. */
static void
stroke (cairo_t *cr, const GdkRGBA *colour, double width)
{
    gdk_cairo_set_source_rgba (cr, &ink);
    cairo_set_line_width (cr, width + 2);
    cairo_stroke_preserve (cr);
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_set_line_width (cr, width);
    cairo_stroke (cr);
}

static gboolean
is_joined (const Pen *pen, const Waypoint *from, const Waypoint *to)
{
    return from && to && is_in_view (pen, from) && is_in_view (pen, to) &&
           from->outcome == OUTCOME_PLAYING &&
           hypotf (to->x - from->x, to->y - from->y) < MOST_STRIDE;
}

/* Adds @at to the path, unless it lies straight between its neighbours, which may be NULL. */
static void
trace_step (const Pen *pen, const Waypoint *before, const Waypoint *at, const Waypoint *after)
{
    graphene_point_t point = point_of (pen->view, at, pen->shift);

    if (!is_joined (pen, before, at)) {
        if (is_joined (pen, at, after))
            cairo_move_to (pen->cr, point.x, point.y);
    } else if (!is_joined (pen, at, after) || hypotf (before->x + after->x - 2 * at->x,
                                                      before->y + after->y - 2 * at->y) > 0.01F) {
        cairo_line_to (pen->cr, point.x, point.y);
    }
}

static void
draw_dot (const Pen *pen, const Waypoint *place, double radius, const GdkRGBA *colour)
{
    graphene_point_t point = point_of (pen->view, place, pen->shift);

    if (!is_in_view (pen, place))
        return;
    cairo_arc (pen->cr, point.x, point.y, radius, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba (pen->cr, colour);
    cairo_fill_preserve (pen->cr);
    gdk_cairo_set_source_rgba (pen->cr, &ink);
    cairo_set_line_width (pen->cr, 1);
    cairo_stroke (pen->cr);
}

static void
draw_death (const Pen *pen, const Waypoint *place)
{
    graphene_point_t point = point_of (pen->view, place, pen->shift);

    if (place->outcome != OUTCOME_LOST || !is_in_view (pen, place))
        return;
    for (int slope = -1; slope <= 1; slope += 2) {
        cairo_move_to (pen->cr, point.x - 6, point.y - 6.0 * slope);
        cairo_rel_line_to (pen->cr, 12, 12.0 * slope);
    }
    stroke (pen->cr, &red, 3);
}

static void
draw_dig (const Pen *pen, const Waypoint *place, const GdkRGBA *colour)
{
    graphene_point_t point = point_of (pen->view, place, 0);

    if (!place->is_acting || !is_in_view (pen, place))
        return;
    cairo_move_to (pen->cr, point.x - 3, point.y + 3);
    cairo_rel_line_to (pen->cr, 6, 0);
    cairo_rel_line_to (pen->cr, -3, 5);
    cairo_close_path (pen->cr);
    stroke (pen->cr, colour, 3);
}

static void
draw_caption (const Pen *pen, const char *text, const GdkRGBA *colour)
{
    cairo_t *cr = pen->cr;
    g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
    g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 9");
    double x = MAX (pen->view->bounds.x, 0) + 4, y = MAX (pen->view->bounds.y - 20, 2);
    int width, height;

    pango_layout_set_font_description (layout, font);
    pango_layout_set_text (layout, text, -1);
    pango_layout_get_pixel_size (layout, &width, &height);
    cairo_rectangle (cr, x, y, width + 10, height + 2);
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_fill (cr);
    cairo_move_to (cr, x + 5, y + 1);
    cairo_set_source_rgb (cr, 0, 0, 0);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
}

static void
draw_route (const Pen *pen, const Clearance *clearance)
{
    const Waypoint *first = (const Waypoint *) clearance->trace->waypoints->data;
    const Waypoint *last = first + clearance->trace->n_ticks;
    const GdkRGBA *colour = clearance->verdict == VERDICT_WON ? &won_colour : &unknown_colour;

    if (clearance->trace->waypoints->len == 0)
        return;
    for (const Waypoint *at = first; at <= last; at++)
        trace_step (pen, at > first ? at - 1 : NULL, at, at < last ? at + 1 : NULL);
    if (clearance->verdict != VERDICT_WON)
        cairo_set_dash (pen->cr, (const double[]){ 5 }, 1, 0);
    stroke (pen->cr, colour, 2);
    cairo_set_dash (pen->cr, NULL, 0, 0);
    for (const Waypoint *at = first; at <= last; at++) {
        draw_dig (pen, at, colour);
        draw_death (pen, at);
    }
    draw_dot (pen, last, 5, colour);
    draw_caption (pen, clearance->summary, colour);
}

/* The trail has a bead about once a second, on a step that play can resume from. */
static gboolean
is_bead (const Trail *trail, guint index, guint *n_runs)
{
    return trail_step (trail, index)->run && (*n_runs)++ % TRAIL_RUNS_PER_SECOND == 0;
}

static gboolean
has_beads (const Viewport *view)
{
    return MIN (view->cell.width, view->cell.height) >= LEAST_CELL_FOR_BEADS;
}

static void
draw_trail (Pen pen, const Trail *trail)
{
    guint length = trail_length (trail), n_runs = 0;

    pen.shift = TRAIL_SHIFT;
    for (guint i = 0; i < length; i++)
        trace_step (&pen, i > 0 ? &trail_step (trail, i - 1)->place : NULL,
                    &trail_step (trail, i)->place,
                    i + 1 < length ? &trail_step (trail, i + 1)->place : NULL);
    stroke (pen.cr, &trail_colour, 1.5);
    for (guint i = 0; has_beads (pen.view) && i < length; i++)
        if (is_bead (trail, i, &n_runs))
            draw_dot (&pen, &trail_step (trail, i)->place, BEAD_RADIUS, &trail_colour);
    for (guint i = 0; i < length; i++)
        draw_death (&pen, &trail_step (trail, i)->place);
}

/* Every path comes before any death, so that no cross is hidden. */
static void
draw_play_test (Pen pen, const PlayTest *test, Id level)
{
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < test->visits->len; i++) {
            const Visit *visit = &g_array_index (test->visits, Visit, i);
            const Waypoint *first = (const Waypoint *) visit->places->data;
            const Waypoint *last = first + visit->places->len - 1;

            pen.level = first->level;
            for (const Waypoint *at = first; visit->level == level && at <= last; at++) {
                if (pass == 0)
                    trace_step (&pen, at > first ? at - 1 : NULL, at, at < last ? at + 1 : NULL);
                else
                    draw_death (&pen, at);
            }
        }
        stroke (pen.cr, &tester_colour, 2);
    }
}

/* Hatched, so that it does not depend on seeing colour. */
static void
draw_traps (const Pen *pen, const Level *level, const guint8 *traps)
{
    for (int i = 0; i < area_n_cells (pen->cells); i++) {
        Cell cell = area_cell (pen->cells, i);
        GdkRectangle at = viewport_rectangle (pen->view, area_between (cell, cell));

        if (!traps[cell.y * level->width + cell.x])
            continue;
        cairo_set_source_rgba (pen->cr, 0.62, 0.3, 0.8, 0.3);
        gdk_cairo_rectangle (pen->cr, &at);
        cairo_fill (pen->cr);
        cairo_move_to (pen->cr, at.x, at.y + at.height);
        cairo_rel_line_to (pen->cr, at.width, -at.height);
        cairo_set_source_rgba (pen->cr, 0.75, 0.45, 0.9, 0.8);
        cairo_set_line_width (pen->cr, 1);
        cairo_stroke (pen->cr);
    }
}

static void
draw_obstacle (const Pen *pen, const Obstacle *obstacle)
{
    for (guint i = 0; i < obstacle->marks->len; i++) {
        const LevelCell *mark = &g_array_index (obstacle->marks, LevelCell, i);
        Waypoint place = { mark->level, (float) mark->cell.x + 0.5F, (float) mark->cell.y + 0.5F };
        graphene_point_t point = point_of (pen->view, &place, 0);

        if (!is_in_view (pen, &place))
            continue;
        cairo_new_sub_path (pen->cr);
        cairo_arc (pen->cr, point.x, point.y,
                   MIN (pen->view->cell.width, pen->view->cell.height) / 2.0 + 2, 0, 2 * G_PI);
    }
    stroke (pen->cr, &red, 2.5);
}

void
run_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, Area cells)
{
    Pen pen = { cr, view, cells, editor_level_index (editor) };
    const ViewOptions *options = editor_view (editor);
    const Clearance *clearance = editor_clearance (editor);
    const guint8 *traps = verdicts_traps (editor_verdicts (editor));

    cairo_save (cr);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    if (traps && options->traps)
        draw_traps (&pen, editor_level (editor), traps);
    if (clearance && clearance->obstacle)
        draw_obstacle (&pen, clearance->obstacle);
    if (clearance && clearance->trace &&
        (options->route || (clearance->verdict == VERDICT_UNKNOWN &&
                            !verdicts_is_searching (editor_verdicts (editor), pen.level))))
        draw_route (&pen, clearance);
    if (options->trail && editor_play_test (editor))
        draw_play_test (pen, editor_play_test (editor), editor_level (editor)->id);
    if (options->trail)
        draw_trail (pen, editor_trail (editor));
    if (editor_playhead (editor))
        draw_dot (&pen, editor_playhead (editor), 6, &white);
    cairo_restore (cr);
}

int
run_marks_find_step (Editor *editor, const Viewport *view, double x, double y, gboolean anywhere)
{
    const Trail *trail = editor_trail (editor);
    guint level = editor_level_index (editor), n_runs = 0;
    int found = NO_STEP;

    if (!editor_view (editor)->trail)
        return NO_STEP;
    if (anywhere)
        return trail_find_step (trail, level, (x - view->bounds.x) / view->cell.width - TRAIL_SHIFT,
                                (y - view->bounds.y) / view->cell.height - TRAIL_SHIFT, 1);
    for (guint i = 0; has_beads (view) && i < trail_length (trail); i++) {
        const Waypoint *place = &trail_step (trail, i)->place;
        graphene_point_t point = point_of (view, place, TRAIL_SHIFT);

        if (is_bead (trail, i, &n_runs) && place->level == level &&
            hypot (point.x - x, point.y - y) <= BEAD_RADIUS + 0.5)
            found = (int) i;
    }
    return found;
}
