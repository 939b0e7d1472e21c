#include "app/canvas/dodge-strip.h"

#include "app/parts/worker.h"
#include "app/pictures/marks.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

#define WIDTH 20
#define MARGIN 1
#define LEAST_BAR 2
#define LEAST_PARTED_ROW 8 /* taller rows have a line between their bars */
#define TIGHT (G_MAXUINT8 / 5)
#define NARROW (G_MAXUINT8 / 2)
#define BADGE_RADIUS 7

static const GdkRGBA green = { 0.18F, 0.76F, 0.49F, 1 };
static const GdkRGBA amber = { 0.96F, 0.7F, 0.1F, 1 };
static const GdkRGBA red = { 0.88F, 0.11F, 0.14F, 1 };

typedef struct {
    Project *project;
    guint level;
    GByteArray *rooms;
} Survey;

struct _DodgeStrip {
    Strip parent_instance;
    Worker *worker;
    GByteArray *rooms; /* for each row from the top, or NULL. It may be an edit behind */
};

G_DEFINE_FINAL_TYPE (DodgeStrip, dodge_strip, strip_get_type ())

static void
survey_run (gpointer job)
{
    Survey *survey = job;

    g_byte_array_set_size (survey->rooms, project_level (survey->project, survey->level)->height);
    game_of (survey->project->schema)
        ->solver->measure_room (survey->project, survey->level, survey->rooms->data);
}

static void
survey_finish (gpointer owner, gpointer job)
{
    DodgeStrip *self = owner;

    g_clear_pointer (&self->rooms, g_byte_array_unref);
    self->rooms = g_byte_array_ref (((Survey *) job)->rooms);
    gtk_widget_queue_draw (adw_bin_get_child (owner));
}

static void
survey_free (gpointer job)
{
    Survey *survey = job;

    project_free (survey->project);
    g_byte_array_unref (survey->rooms);
    g_free (survey);
}

static const JobKind surveying = { survey_run, survey_finish, survey_free, .niceness = 10,
                                   .follows_frame = TRUE };

/* The bar's length says it all, so the colours only draw the eye. */
static void
draw_bar (cairo_t *cr, GdkRectangle row, guint8 room)
{
    const int length = LEAST_BAR + (WIDTH - 2 * MARGIN - LEAST_BAR) * room / G_MAXUINT8;

    if (room < TIGHT)
        gdk_cairo_set_source_rgba (cr, &red);
    else
        gdk_cairo_set_source_rgba (cr, room < NARROW ? &amber : &green);
    cairo_rectangle (cr, MARGIN, row.y, length, row.height - (row.height > LEAST_PARTED_ROW));
    cairo_fill (cr);
}

static void
draw_tick (cairo_t *cr, graphene_point_t centre)
{
    cairo_arc (cr, centre.x, centre.y, BADGE_RADIUS, 0, 2 * G_PI);
    cairo_set_source_rgb (cr, 0.1, 0.35, 0.23);
    cairo_fill (cr);
    cairo_move_to (cr, centre.x - 3.5, centre.y);
    cairo_rel_line_to (cr, 2.5, 3);
    cairo_rel_line_to (cr, 4.5, -6);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 2);
    cairo_stroke (cr);
}

/* A line along the bottom of its row, where the screen begins. */
static void
draw_checkpoint (Strip *strip, cairo_t *cr, const CheckpointProof *proof)
{
    const GdkRectangle row = viewport_rectangle (canvas_viewport (strip_canvas (strip)),
                                                 (Area){ 0, (int) proof->y, 1, 1 });
    const int bottom = row.y + row.height;
    const graphene_point_t centre = GRAPHENE_POINT_INIT (WIDTH / 2.0, bottom - BADGE_RADIUS - 4);

    strip_use_ink (strip, cr, 1);
    cairo_rectangle (cr, 0, bottom - 2, WIDTH, 2);
    cairo_fill (cr);
    if (proof->is_won)
        draw_tick (cr, centre);
    else
        mark_problem (cr, centre, SEVERITY_ERROR);
}

static void
dodge_strip_draw (Strip *strip, cairo_t *cr, int width, int height)
{
    const GByteArray *rooms = TILESPOOL_DODGE_STRIP (strip)->rooms;
    const Clearance *clearance = editor_clearance (pane_editor (strip));
    Canvas *canvas = strip_canvas (strip);

    for (int y = canvas_row_at (canvas, 0); y <= canvas_row_at (canvas, height); y++) {
        const GdkRectangle row =
            viewport_rectangle (canvas_viewport (canvas), (Area){ 0, y, 1, 1 });

        strip_use_ink (strip, cr, 0.12);
        cairo_rectangle (cr, MARGIN, row.y, WIDTH - 2 * MARGIN, row.height);
        cairo_fill (cr);
        if (rooms && y < (int) rooms->len)
            draw_bar (cr, row, rooms->data[y]);
    }
    for (guint i = 0; clearance && clearance->checkpoints && i < clearance->checkpoints->len; i++)
        draw_checkpoint (strip, cr, &g_array_index (clearance->checkpoints, CheckpointProof, i));
}

static char *
dup_reading (DodgeStrip *self, int y)
{
    Editor *editor = pane_editor (self);
    const Clearance *clearance = editor_clearance (editor);
    GString *text = g_string_new (NULL);

    g_string_printf (text, _ ("Row %u: %u%% room to dodge"),
                     level_row_number (editor_level (editor), y),
                     (100U * self->rooms->data[y] + G_MAXUINT8 / 2) / G_MAXUINT8);
    for (guint i = 0; clearance && clearance->checkpoints && i < clearance->checkpoints->len; i++) {
        const CheckpointProof *proof = &g_array_index (clearance->checkpoints, CheckpointProof, i);

        if ((int) proof->y == y)
            g_string_append_printf (text, "\n%s",
                                    proof->is_won
                                        ? _ ("The basic gun wins from this checkpoint")
                                        : _ ("No win has been found from this checkpoint"));
    }
    g_string_append_printf (text, "\n%s", _ ("Drag to see each moment"));
    return g_string_free (text, FALSE);
}

/* Beside no row, the strip's general tooltip shows. */
static gboolean
query_tooltip_cb (DodgeStrip *self, int x, int top, gboolean is_keyboard, GtkTooltip *tooltip)
{
    const int y = canvas_row_at (strip_canvas (self), top);
    const GdkRectangle row =
        viewport_rectangle (canvas_viewport (strip_canvas (self)), (Area){ 0, y, 1, 1 });
    g_autofree char *text = NULL;

    if (!self->rooms || y >= (int) self->rooms->len || top < row.y || top >= row.y + row.height)
        return FALSE;
    text = dup_reading (self, y);
    gtk_tooltip_set_text (tooltip, text);
    gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ 0, row.y, WIDTH, row.height });
    return TRUE;
}

static void
dodge_strip_update (Pane *pane, EditorChange change)
{
    DodgeStrip *self = TILESPOOL_DODGE_STRIP (pane);
    Editor *editor = pane_editor (self);

    strip_refresh (self);
    if (change & CHANGE_LEVEL)
        g_clear_pointer (&self->rooms, g_byte_array_unref);
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL) && editor_game (editor)->solver->measure_room) {
        const Survey survey = { project_copy (editor_project (editor)), editor_level_index (editor),
                                g_byte_array_new () };

        worker_submit (self->worker, g_memdup2 (&survey, sizeof survey));
    }
}

static void
dodge_strip_dispose (GObject *object)
{
    DodgeStrip *self = TILESPOOL_DODGE_STRIP (object);

    g_clear_pointer (&self->worker, worker_free);
    g_clear_pointer (&self->rooms, g_byte_array_unref);
    G_OBJECT_CLASS (dodge_strip_parent_class)->dispose (object);
}

static void
dodge_strip_class_init (DodgeStripClass *class)
{
    G_OBJECT_CLASS (class)->dispose = dodge_strip_dispose;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_VERDICTS;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = dodge_strip_update;
    TILESPOOL_STRIP_CLASS (class)->draw = dodge_strip_draw;
    TILESPOOL_STRIP_CLASS (class)->drag = strip_drag_frame;
}

static void
dodge_strip_init (DodgeStrip *self)
{
    self->worker = worker_new (&surveying, self);
    strip_set_up (self, WIDTH, _ ("Room to Dodge"),
                  _ ("A longer bar means more room to dodge. A line is a checkpoint, ticked if the "
                     "stage can be won from there. Drag to see each moment"));
    g_signal_connect_swapped (adw_bin_get_child (ADW_BIN (self)), "query-tooltip",
                              G_CALLBACK (query_tooltip_cb), self);
}
