#include "app/canvas/path-picture.h"

#include "app/canvas/pose-picture.h"
#include "app/parts/pixels.h"

#include <math.h>

#define MARGIN_STEPS 1
#define DRAWN_STEPS (2 * PATH_MAX_STEPS)

static const PathKind *
path_kind (DefinitionEditor *editor)
{
    return layer_kind_find_path (definition_editor_kind (editor))->path;
}

static const Engine *
shown_engine (DefinitionEditor *editor)
{
    Editor *shared = definition_editor_editor (editor);

    return editor_game (shared)->engines[editor_target (shared)];
}

PathFrame
path_frame_find (DefinitionEditor *editor)
{
    const PathKind *kind = path_kind (editor);
    const Engine *engine = shown_engine (editor);
    Definition definition = definition_editor_get (editor);
    Area path = path_bounds (&definition);
    int width = (int) (editor_level (definition_editor_editor (editor))->width * kind->cell_width);
    int left = MIN (MAX (-width / 2, path.x + path.width - width), path.x);
    Area field = { left, -(int) kind->start_row, width, (int) kind->field_height };
    Cell first = { left - MARGIN_STEPS, MIN (field.y, path.y) - MARGIN_STEPS };
    Cell last = { left + MAX (width, path.width) - 1 + MARGIN_STEPS,
                  MAX (field.y + field.height, path.y + path.height) - 1 + MARGIN_STEPS };

    return (PathFrame){ field, area_between (first, last),
                        engine->pixel_aspect * engine->cell_width / kind->cell_width /
                            engine->cell_height * kind->cell_height };
}

PathScale
path_frame_fit (const PathFrame *frame, GtkWidget *widget)
{
    Area shown = frame->shown;
    double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
    double step = fmin (width / frame->aspect / shown.width, height / shown.height);

    return (PathScale){ width / 2 - (shown.x + (shown.width - 1) / 2.0) * step * frame->aspect,
                        height / 2 - (shown.y + (shown.height - 1) / 2.0) * step,
                        step * frame->aspect, step };
}

static cairo_surface_t *
tile_picture_new (DefinitionEditor *editor, TileId id)
{
    Editor *shared = definition_editor_editor (editor);
    const Engine *engine = shown_engine (editor);
    cairo_surface_t *picture = pixels_new (id.layer > 0 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                           (int) engine->cell_width, (int) engine->cell_height, 1);

    engine->draw_tile (editor_shown_art (shared, editor_project (shared)->tileset), id.layer,
                       id.tile, (guint32 *) cairo_image_surface_get_data (picture));
    cairo_surface_mark_dirty (picture);
    return picture;
}

cairo_surface_t *
path_picture_new_field (DefinitionEditor *editor)
{
    const PathKind *kind = path_kind (editor);
    const Engine *engine = shown_engine (editor);
    const Level *level = editor_level (definition_editor_editor (editor));
    int width = (int) engine->cell_width, height = (int) engine->cell_height;
    int bottom = height * (int) kind->field_height / (int) kind->cell_height;
    cairo_surface_t *field = pixels_new (CAIRO_FORMAT_RGB24, width * (int) level->width, bottom, 1);
    cairo_t *cr = cairo_create (field);

    for (int y = (int) level->height - 1; y >= 0 && bottom > 0; y--, bottom -= height) {
        for (int x = 0; x < (int) level->width; x++) {
            g_autoptr (cairo_surface_t) tile =
                tile_picture_new (editor, (TileId){ 0, level_get (level, 0, (Cell){ x, y }) });

            cairo_set_source_surface (cr, tile, x * width, bottom - height);
            cairo_paint (cr);
        }
    }
    cairo_destroy (cr);
    return field;
}

void
path_picture_draw_field (cairo_t *cr, cairo_surface_t *field, const PathFrame *frame,
                         const PathScale *scale)
{
    Area area = frame->field;
    double left = round (scale->x + (area.x - 0.5) * scale->step_width);
    double top = round (scale->y + (area.y - 0.5) * scale->step_height);
    int width = (int) lround (area.width * scale->step_width);
    int height = (int) lround (area.height * scale->step_height);
    g_autoptr (cairo_surface_t) stretched = pixels_stretch (field, width, height, 1);

    cairo_set_source_surface (cr, stretched, left, top);
    cairo_paint_with_alpha (cr, 0.3);
    for (int x = 0; x <= area.width; x++)
        cairo_rectangle (cr, left + round (x * scale->step_width), top, 1, height + 1);
    for (int y = 0; y <= area.height; y++)
        cairo_rectangle (cr, left, top + round (y * scale->step_height), width, 1);
    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.3);
    cairo_fill (cr);
}

static void
trace (cairo_t *cr, const Definition *definition, const PathScale *scale, guint from, guint to)
{
    for (guint i = from; i <= to; i++) {
        Cell place = path_place (definition, i);

        cairo_line_to (cr, scale->x + place.x * scale->step_width,
                       scale->y + place.y * scale->step_height);
    }
}

static void
circle (cairo_t *cr, const PathScale *scale, Cell place, double radius)
{
    cairo_new_sub_path (cr);
    cairo_arc (cr, scale->x + place.x * scale->step_width, scale->y + place.y * scale->step_height,
               radius, 0, 2 * G_PI);
}

void
path_picture_draw_path (cairo_t *cr, const Definition *definition, const PathScale *scale,
                        const GdkRGBA *colour)
{
    guint n_waits = 0;

    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width (cr, 3);
    cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, 0.35);
    trace (cr, definition, scale, definition->n_steps, DRAWN_STEPS);
    cairo_stroke (cr);
    gdk_cairo_set_source_rgba (cr, colour);
    trace (cr, definition, scale, 0, definition->n_steps);
    cairo_stroke (cr);

    /* A dot for each step, a ring for each wait, and a square at the start. */
    cairo_set_line_width (cr, 1);
    for (guint i = 1; i <= definition->n_steps; i++) {
        n_waits = definition->steps[i - 1] ? 0 : n_waits + 1;
        circle (cr, scale, path_place (definition, i), n_waits ? 4 + 2 * n_waits : 3);
        if (n_waits)
            cairo_stroke (cr);
        else
            cairo_fill (cr);
    }
    cairo_rectangle (cr, scale->x - 6, scale->y - 6, 12, 12);
    cairo_fill (cr);
    circle (cr, scale, path_end (definition), 5.5);
    cairo_fill (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    circle (cr, scale, path_end (definition), 3);
    cairo_fill (cr);
}

void
path_picture_draw_pose (cairo_t *cr, DefinitionEditor *editor, const Pose *pose,
                        const PathScale *scale)
{
    const PathKind *kind = path_kind (editor);

    pose_picture_draw (cr, definition_editor_editor (editor), pose,
                       &(PoseScale){ scale->x, scale->y, scale->step_width * kind->cell_width,
                                     scale->step_height * kind->cell_height });
}

GArray *
path_picture_rehearse (DefinitionEditor *editor, const PathFrame *frame)
{
    Editor *shared = definition_editor_editor (editor);
    const Level *level = editor_level (shared);
    const int column = -frame->field.x / (int) path_kind (editor)->cell_width;

    /* Right of the middle, the path would be flipped. */
    return editor_game (shared)->staging->rehearse_alone (
        editor_project (shared), level,
        (Act){ { CLAMP (column, 0, (int) level->width / 2), 0 },
               definition_editor_tile (editor).tile });
}
