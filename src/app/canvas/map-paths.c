#include "app/canvas/map-paths.h"

#include "app/canvas/path-picture.h"
#include "app/canvas/pose-marks.h"
#include "app/pictures/marks.h"

#define MOST_STEPS (2 * PATH_MAX_STEPS)
#define FAINT 0.5

static PathScale
find_scale (const PathKind *kind, const Level *level, const Viewport *view, Cell cell)
{
    GdkRectangle at = viewport_rectangle (view, area_between (cell, cell));
    int sign = kind->flips_on_right && cell.x > (int) level->width / 2 ? -1 : 1;

    return (PathScale){ at.x + at.width / 2.0, at.y + at.height / 2.0,
                        (double) sign * at.width / kind->cell_width,
                        (double) at.height / kind->cell_height };
}

/* For one pass if it comes back to its start, and otherwise until it has gone a screen's height. */
static void
trace (cairo_t *cr, const Definition *definition, const PathKind *kind, const PathScale *scale)
{
    gboolean closed = cell_equal (path_end (definition), (Cell){ 0, 0 });

    cairo_new_sub_path (cr);
    for (guint i = 0; i <= (closed ? definition->n_steps : MOST_STEPS); i++) {
        Cell place = path_place (definition, i);

        if (ABS (place.y) > (int) kind->field_height)
            break;
        cairo_line_to (cr, scale->x + place.x * scale->step_width,
                       scale->y + place.y * scale->step_height);
    }
}

static void
draw_path (cairo_t *cr, Editor *editor, const Viewport *view, TileId id, Cell cell)
{
    const Level *level = editor_level (editor);
    const PathKind *kind = layer_kind_find_path (&level->schema->layers[id.layer])->path;
    const PathScale scale = find_scale (kind, level, view, cell);

    trace (cr, definitions_get (editor_project (editor)->definitions, id.layer, id.tile), kind,
           &scale);
    cairo_stroke (cr);
}

/* Those of their enemies that stand in @near. */
static void
draw_formations (cairo_t *cr, Editor *editor, const Viewport *view, Area near)
{
    const Staging *staging = editor_game (editor)->staging;
    const Level *level = editor_level (editor);

    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];
        const Pose pose =
            staging->pose (editor_project (editor), level, (Act){ object->cell, .object = object });

        for (const Actor *actor = pose.actors; actor < pose.actors + pose.n_actors; actor++)
            if (actor->role != ACTOR_PRIZE && area_contains (near, actor_cell (actor, object)))
                draw_path (cr, editor, view, (TileId){ staging->layer, actor->tile },
                           actor_cell (actor, object));
    }
}

static void
draw_layer (cairo_t *cr, Editor *editor, const Viewport *view, Area cells, guint layer)
{
    const Level *level = editor_level (editor);
    const LayerKind *layer_kind = &level->schema->layers[layer];
    const PathKind *kind = layer_kind_find_path (layer_kind)->path;
    const Staging *staging = editor_game (editor)->staging;
    int reach = (int) (kind->field_height / kind->cell_height) + 1;
    Area near =
        area_intersect (level_bounds (level),
                        (Area){ 0, cells.y - reach, (int) level->width, cells.height + 2 * reach });

    cairo_set_source_rgba (cr, sprite_colour.red, sprite_colour.green, sprite_colour.blue,
                           layer == editor_layer (editor) || editor_shows_things (editor) ? 1
                                                                                          : FAINT);
    for (int i = 0; i < area_n_cells (near); i++) {
        guint8 tile = level_get (level, layer, area_cell (near, i));

        if (layer_kind_is_defined (layer_kind, tile))
            draw_path (cr, editor, view, (TileId){ layer, tile }, area_cell (near, i));
    }
    if (staging && staging->layer == layer)
        draw_formations (cr, editor, view, near);
}

void
map_paths_draw_all (cairo_t *cr, Editor *editor, const Viewport *view, Area cells)
{
    const Schema *schema = editor_project (editor)->schema;

    cairo_save (cr);
    cairo_set_line_width (cr, 1.5);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
    for (guint layer = 0; layer < schema->n_layers; layer++)
        if (layer_kind_find_path (&schema->layers[layer]))
            draw_layer (cr, editor, view, cells, layer);
    cairo_restore (cr);
}

void
map_paths_draw_pointed (cairo_t *cr, Editor *editor, const Viewport *view)
{
    const PropertyKind *property = layer_kind_find_path (editor_layer_kind (editor));
    const Stamp *ink = painter_ink (editor_painter (editor));
    const Level *level = editor_level (editor);
    Cell cell = editor_pointed_cell (editor);
    guint8 tile = level_get (level, editor_layer (editor), cell);
    PathScale scale;

    if (tile == 0 && ink && stamp_is_one_tile (ink))
        tile = ink->tiles[0];
    if (!property || !layer_kind_is_defined (editor_layer_kind (editor), tile))
        return;
    scale = find_scale (property->path, level, view, cell);
    cairo_save (cr);
    cairo_rectangle (cr, view->bounds.x, scale.y - property->path->field_height * scale.step_height,
                     view->bounds.width, 2 * property->path->field_height * scale.step_height);
    cairo_clip (cr);
    path_picture_draw_path (
        cr, definitions_get (editor_project (editor)->definitions, editor_layer (editor), tile),
        &scale, &sprite_colour);
    cairo_restore (cr);
}
