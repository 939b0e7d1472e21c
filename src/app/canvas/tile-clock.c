#include "app/canvas/tile-clock.h"

#include <adwaita.h>

#define FRAMES_PER_WINDING 16

static gboolean
shows_animation (Editor *editor)
{
    const Level *level = editor_level (editor);
    const Art *art = editor_shown_art (editor, editor_project (editor)->tileset);

    if (editor_view (editor)->symbols || !sheet_can_animate (art->kind->sheets))
        return FALSE;
    for (guint tile = 0; tile < level->schema->layers[0].n_tiles; tile++)
        if (art_n_frames (art, tile) > 1 && memchr (level->tiles, (int) tile, level_area (level)))
            return TRUE;
    return FALSE;
}

/* It comes to rest on the first frame. */
static gboolean
step_cb (gpointer data)
{
    TileClock *clock = data;
    Scene *scene = clock->scene;

    if (!editor_document (clock->editor)) {
        clock->timer = 0;
        return G_SOURCE_REMOVE;
    }
    if (editor_painter (clock->editor)->drag != DRAG_NONE)
        return G_SOURCE_CONTINUE;
    scene->tile_frame = (scene->tile_frame + 1) % TILE_MOST_FRAMES;
    clock->n_frames_left -= clock->n_frames_left > 0;
    scene_invalidate (scene);
    gtk_widget_queue_draw (clock->area);
    if (clock->n_frames_left == 0 && scene->tile_frame == 0)
        clock->timer = 0;
    return clock->timer != 0;
}

void
tile_clock_wind (TileClock *clock, Scene *scene, Editor *editor, GtkWidget *area)
{
    if (clock->n_frames_left == FRAMES_PER_WINDING && clock->timer)
        return;
    if (!gtk_widget_get_mapped (area) || !adw_get_enable_animations (area) ||
        !shows_animation (editor))
        return;
    *clock = (TileClock){ scene, editor, area, clock->timer, FRAMES_PER_WINDING };
    if (!clock->timer)
        clock->timer = g_timeout_add (TILE_FRAME_MILLISECONDS, step_cb, clock);
}

void
tile_clock_stop (TileClock *clock)
{
    g_clear_handle_id (&clock->timer, g_source_remove);
}
