#include "project/painting.h"

Document *document;
Painter *painter;

void
open_project (Project *project)
{
    g_clear_pointer (&painter, painter_free);
    g_clear_object (&document);
    document = document_new_draft (project, "Test");
    painter = painter_new (NULL, NULL);
    painter_aim (painter, document, 0);
}

const Level *
level_at (guint index)
{
    return project_level (document_project (document), index);
}

void
drag (const Tool *tool, Cell from, Cell to)
{
    painter_press (painter, tool, from, FALSE);
    painter_drag (painter, to);
    painter_release (painter);
}
