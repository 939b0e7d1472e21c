#include "project/tool.h"

static const Tool *const tools[] = { &brush_tool, &eraser_tool, NULL };

const Tool *const *
tool_list (void)
{
    return tools;
}

guint8
tool_tile (const Tool *tool, guint8 chosen)
{
    return tool->erases ? 0 : chosen;
}

void
stroke_begin (Stroke *stroke, Cell cell)
{
    stroke->last = cell;
    stroke_move (stroke, cell);
}

void
stroke_move (Stroke *stroke, Cell cell)
{
    stroke->tool->move (stroke, cell);
    stroke->last = cell;
    document_show_progress (stroke->document);
}

void
stroke_end (Stroke *stroke)
{
    document_commit (stroke->document);
}

gboolean
stroke_is_unique (const Stroke *stroke)
{
    const LayerKind *layer = &document_project (stroke->document)->schema->layers[stroke->layer];

    return layer->tiles[tool_tile (stroke->tool, stroke->tile)].unique;
}

static void
remove_all (Level *level, guint layer, guint8 tile)
{
    for (Cell cell = { 0, 0 }; level_contains (level, cell); cell = (Cell){ 0, cell.y + 1 })
        for (; level_contains (level, cell); cell.x++)
            if (level_get (level, layer, cell) == tile)
                level_set (level, layer, cell, 0);
}

void
stroke_paint (const Stroke *stroke, Cell cell)
{
    const Level *current = project_level (document_project (stroke->document), stroke->level);
    guint8 tile = tool_tile (stroke->tool, stroke->tile);
    Level *level;

    if (!level_contains (current, cell))
        return;
    level = project_edit_level (document_edit (stroke->document), stroke->level);
    if (stroke_is_unique (stroke))
        remove_all (level, stroke->layer, tile);
    level_set (level, stroke->layer, cell, tile);
}
