#include "app/canvas/motion.h"

#include "app/canvas/pose-marks.h"
#include "app/parts/pixels.h"
#include "app/pictures/marks.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define REST_MILLISECONDS 400
#define FRAME_MILLISECONDS 66
#define WAKE_TICKS 12
#define LABEL_INSET 12
#define PLACED_ALPHA 0.45

#define RESULTS (CHANGE_VERDICTS | CHANGE_RUN_MARKS | CHANGE_OVERVIEW)

struct Motion {
    GtkWidget *widget;
    Editor *editor;
    EditorChange changes; /* since it last settled */
    guint settle_id;
    guint timer_id;

    GArray *moment;   /* of Pose, or NULL */
    GArray *solo;     /* the same */
    Pose solo_placed; /* as it stands on the map */
    Cell solo_cell;
    gint64 solo_start_us;
};

Motion *
motion_new (GtkWidget *widget)
{
    Motion *self = g_new0 (Motion, 1);

    self->widget = widget;
    return self;
}

static void
stop (Motion *self)
{
    g_clear_handle_id (&self->timer_id, g_source_remove);
    g_clear_pointer (&self->moment, g_array_unref);
    g_clear_pointer (&self->solo, g_array_unref);
}

void
motion_free (Motion *self)
{
    stop (self);
    g_clear_handle_id (&self->settle_id, g_source_remove);
    g_free (self);
}

static gboolean
is_idle (Editor *editor)
{
    return editor_is_painting (editor) && editor_game (editor)->staging &&
           editor_painter (editor)->drag == DRAG_NONE &&
           editor_arranger (editor)->grip == GRIP_NONE;
}

/* The selected thing or else, while sprites are being painted, the one under the cursor. */
static gboolean
find_act (Editor *editor, Act *act)
{
    const Record *thing = editor_selected_thing (editor);
    const Cell cursor = editor_pointed_cell (editor);

    *act = (Act){ thing ? thing->cell : cursor, .object = thing };
    if (!editor_shows_things (editor) &&
        editor_layer (editor) == editor_game (editor)->staging->layer &&
        level_contains (editor_level (editor), cursor))
        act->tile = level_get (editor_level (editor), editor_layer (editor), cursor);
    return thing || act->tile;
}

static gboolean
animate_cb (gpointer data)
{
    Motion *self = data;

    if (!editor_document (self->editor))
        stop (self);
    gtk_widget_queue_draw (self->widget);
    return G_SOURCE_CONTINUE;
}

static void
rested_cb (gpointer data)
{
    Motion *self = data;
    Editor *editor = self->editor;
    Act act;

    self->timer_id = 0;
    if (!is_idle (editor) || !find_act (editor, &act))
        return;
    self->solo = editor_game (editor)->staging->rehearse_alone (editor_project (editor),
                                                                editor_level (editor), act);
    self->solo_placed =
        editor_game (editor)->staging->pose (editor_project (editor), editor_level (editor), act);
    self->solo_cell = act.cell;
    self->solo_start_us = g_get_monotonic_time ();
    self->timer_id = g_timeout_add (FRAME_MILLISECONDS, animate_cb, self);
}

/* Painting, undoing and the cursor move the frame too, but never alone. */
static void
settle_cb (gpointer data)
{
    Motion *self = data;
    Editor *editor = self->editor;
    const gboolean is_scrubbed = (self->changes & ~CHANGE_CURSOR) == CHANGE_FRAME;
    const gboolean has_cursor_moved =
        self->changes & CHANGE_CURSOR && !cell_equal (editor_pointed_cell (editor), NO_CELL);

    self->settle_id = 0;
    self->changes = 0;
    if (!is_idle (editor))
        return;
    if (is_scrubbed && !has_cursor_moved) {
        self->moment = editor_game (editor)->staging->rehearse_until (
            editor_project (editor), editor_level (editor), editor_frame (editor), WAKE_TICKS);
        gtk_widget_queue_draw (self->widget);
    } else if (adw_get_enable_animations (self->widget)) {
        self->timer_id = g_timeout_add_once (REST_MILLISECONDS, rested_cb, self);
    }
}

void
motion_follow (Motion *self, Editor *editor, EditorChange change)
{
    if (!(change & ~RESULTS))
        return;
    stop (self);
    self->editor = editor;
    self->changes |= change & ~RESULTS;
    if (!self->settle_id && editor_game (editor)->staging) {
        self->settle_id = g_idle_add_once (settle_cb, self);
        g_source_set_priority (g_main_context_find_source_by_id (NULL, self->settle_id),
                               G_PRIORITY_HIGH_IDLE);
    }
}

/* The map alone, over the sprites that are placed on it. */
static void
draw_bare_map (Motion *self, cairo_t *cr, const Viewport *view, TileSet *tiles)
{
    const Level *level = editor_level (self->editor);
    const Area cells = visible_cells (cr, level, view->cell, view->bounds.x, view->bounds.y);
    const GdkRectangle box = viewport_rectangle (view, cells);
    g_autoptr (cairo_surface_t) image = pixels_new (CAIRO_FORMAT_RGB24, box.width, box.height,
                                                    gtk_widget_get_scale_factor (self->widget));

    tile_set_copy_cells (tiles, level, cells, image, 0);
    cairo_set_source_surface (cr, image, box.x, box.y);
    cairo_paint (cr);
}

static void
draw_moment (Motion *self, cairo_t *cr, const Viewport *view, TileSet *tiles)
{
    const Pose *poses = (const Pose *) self->moment->data;
    const guint count = self->moment->len;
    PoseScale scale = { view->bounds.x, 0, view->cell.width, view->cell.height };
    double bottom;

    viewport_find_frame (view, self->editor, &scale.y, &bottom);
    cairo_rectangle (cr, scale.x, scale.y + 1, view->bounds.width, bottom - scale.y - 2);
    cairo_clip (cr);
    draw_bare_map (self, cr, view, tiles);
    for (guint i = 0; i + 1 < count; i++)
        pose_picture_draw_wake (cr, &poses[i], &scale, (i + 2.0) / count);
    pose_picture_draw (cr, self->editor, &poses[count - 1], &scale);
    mark_label (cr, self->widget, _ ("If nothing is shot"),
                GRAPHENE_POINT_INIT (scale.x + LABEL_INSET / 4.0, bottom - LABEL_INSET), FALSE,
                &frame_colour);
}

/* It plays on a screenful of the map below it, cleared of the sprites that are placed there. */
static void
draw_solo (Motion *self, cairo_t *cr, const Viewport *view, TileSet *tiles)
{
    const Project *project = editor_project (self->editor);
    const PoseScale scale = viewport_pose_scale (view, self->solo_cell);
    const double seconds =
        (double) (g_get_monotonic_time () - self->solo_start_us) / G_USEC_PER_SEC;

    cairo_rectangle (cr, view->bounds.x, scale.y - scale.cell_height / 2, view->bounds.width,
                     round (project->schema->screen_rows * scale.cell_height));
    cairo_clip (cr);
    draw_bare_map (self, cr, view, tiles);
    if (editor_selected_thing (self->editor)) { /* whose shape is being chosen */
        cairo_push_group (cr);
        pose_picture_draw (cr, self->editor, &self->solo_placed, &scale);
        cairo_pop_group_to_source (cr);
        cairo_paint_with_alpha (cr, PLACED_ALPHA);
    }
    mark_outline (cr, viewport_rectangle (view, area_between (self->solo_cell, self->solo_cell)),
                  -2, &accent_colour);
    pose_picture_draw (cr, self->editor, rehearsal_pose_at (self->solo, project, seconds), &scale);
}

void
motion_draw (Motion *self, cairo_t *cr, const Viewport *view, TileSet *tiles)
{
    cairo_save (cr);
    if (self->moment)
        draw_moment (self, cr, view, tiles);
    else if (self->solo && self->solo->len > 0)
        draw_solo (self, cr, view, tiles);
    cairo_restore (cr);
}
