#include "app/canvas/pose-picture.h"

#include "app/parts/pixels.h"
#include "app/pictures/marks.h"

#include <math.h>

#define HIDDEN_ALPHA 0.5
#define PRIZE_SCALE 0.7

static const GdkRGBA yellow = { 1, 0.9F, 0.2F, 1 };
static const GdkRGBA steel = { 0.85F, 0.87F, 0.9F, 1 };
static const GdkRGBA white = { 1, 1, 1, 1 };

static void
draw_sprite (cairo_t *cr, Editor *editor, const Actor *actor, const PoseScale *scale)
{
    const Game *game = editor_game (editor);
    const Engine *engine = game->engines[editor_target (editor)];
    const int width = (int) engine->cell_width, height = (int) engine->cell_height;
    const double size = actor->role == ACTOR_PRIZE ? PRIZE_SCALE : 1;
    const guint stretch = actor->is_large ? game->staging->large_widths[editor_target (editor)] : 1;
    g_autoptr (cairo_surface_t) sprite = pixels_new (CAIRO_FORMAT_ARGB32, width, height, 1);

    engine->draw_tile (editor_shown_art (editor, editor_project (editor)->tileset),
                       game->staging->layer, actor->tile,
                       (guint32 *) cairo_image_surface_get_data (sprite));
    cairo_surface_mark_dirty (sprite);
    cairo_save (cr);
    cairo_scale (cr, stretch * size * scale->cell_width / width,
                 size * scale->cell_height / height);
    /* A shadow, or a pale sprite would be lost on a pale map. */
    cairo_set_source_rgba (cr, 0, 0, 0, actor->role == ACTOR_HIDDEN ? 0 : 0.6);
    cairo_mask_surface (cr, sprite, width / -2.0 + 0.5 / stretch, height / -2.0 + 1);
    cairo_set_source_surface (cr, sprite, width / -2.0, height / -2.0);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha (cr, actor->role == ACTOR_HIDDEN ? HIDDEN_ALPHA : 1);
    cairo_restore (cr);
}

/* With a dark edge, so that it shows on any art. */
static void
stroke_cased (cairo_t *cr, const GdkRGBA *colour)
{
    cairo_set_source_rgba (cr, 0, 0, 0, 0.8);
    cairo_set_line_width (cr, 4);
    cairo_stroke_preserve (cr);
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_set_line_width (cr, 2);
    cairo_stroke (cr);
}

static void
draw_role (cairo_t *cr, ActorRole role, double radius)
{
    cairo_new_path (cr);
    switch (role) {
    case ACTOR_WEAK_POINT:
        cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
        stroke_cased (cr, &yellow);
        break;
    case ACTOR_ARMOUR:
        cairo_move_to (cr, -0.8 * radius, 0.5 * radius);
        cairo_line_to (cr, -0.8 * radius, 0.9 * radius);
        cairo_line_to (cr, 0.8 * radius, 0.9 * radius);
        cairo_line_to (cr, 0.8 * radius, 0.5 * radius);
        stroke_cased (cr, &steel);
        break;
    case ACTOR_BULLET:
        cairo_arc (cr, 0, 0, radius / 8, 0, 2 * G_PI);
        gdk_cairo_set_source_rgba (cr, &white);
        cairo_fill_preserve (cr);
        stroke_cased (cr, &frame_colour);
        break;
    case ACTOR_TARGET:
        cairo_move_to (cr, 0, -0.6 * radius);
        cairo_line_to (cr, 0.5 * radius, 0.5 * radius);
        cairo_line_to (cr, 0, 0.2 * radius);
        cairo_line_to (cr, -0.5 * radius, 0.5 * radius);
        cairo_close_path (cr);
        stroke_cased (cr, &white);
        break;
    default:
        break;
    }
}

void
pose_picture_draw (cairo_t *cr, Editor *editor, const Pose *pose, const PoseScale *scale)
{
    for (const Actor *actor = pose->actors; actor < pose->actors + pose->n_actors; actor++) {
        cairo_save (cr);
        cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
        cairo_translate (cr, round (scale->x + actor->x * scale->cell_width),
                         round (scale->y + actor->y * scale->cell_height));
        if (actor->role < ACTOR_BULLET)
            draw_sprite (cr, editor, actor, scale);
        draw_role (cr, actor->role, scale->cell_height / 2);
        cairo_restore (cr);
    }
}

void
pose_picture_draw_wake (cairo_t *cr, const Pose *pose, const PoseScale *scale, double alpha)
{
    for (const Actor *actor = pose->actors; actor < pose->actors + pose->n_actors; actor++) {
        const GdkRGBA *colour = actor->role == ACTOR_BULLET ? &frame_colour : &sprite_colour;

        if (actor->role == ACTOR_TARGET)
            continue;
        cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, alpha);
        cairo_arc (cr, scale->x + actor->x * scale->cell_width,
                   scale->y + actor->y * scale->cell_height, 2, 0, 2 * G_PI);
        cairo_fill (cr);
    }
}

const Pose *
rehearsal_pose_at (const GArray *poses, const Project *project, double seconds)
{
    const guint tick = (guint) (seconds * game_ticks_per_second (project));

    return poses->len > 0 ? &g_array_index (poses, Pose, tick % poses->len) : NULL;
}
