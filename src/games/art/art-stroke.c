#include "games/art/art-stroke.h"

#include "games/art/art-edit.h"

struct ArtStroke {
    Document *document;
    SheetId id;
    Pen pen;
    Cell start;
    Cell last;
    guint8 *original; /* the whole sheet; the next field is too */
    guint8 *values;
    SheetKind kind;
    Drawing frame;
};

ArtStroke *
art_stroke_new (Document *document, SheetId id, guint frame, Pen pen, Cell start)
{
    const SheetKind kind = art_edit_kind (document_project (document), id);
    guint8 *original = project_dup_sheet (document_project (document), id);
    guint8 *values = g_memdup2 (original, sheet_size (&kind));
    ArtStroke *stroke = g_new (ArtStroke, 1);

    *stroke = (ArtStroke){
        document,
        id,
        pen,
        start,
        start,
        original,
        values,
        kind,
        { &stroke->kind, values + frame * sheet_frame_size (&kind), pen.in_quarters }
    };
    return stroke;
}

void
art_stroke_move (ArtStroke *stroke, Cell dot)
{
    const Pen *pen = &stroke->pen;

    if (pen->tool != ART_TOOL_BRUSH)
        memcpy (stroke->values, stroke->original, sheet_size (stroke->frame.kind));
    if (pen->tool == ART_TOOL_BRUSH)
        drawing_line (&stroke->frame, stroke->last, dot, pen->value);
    else if (pen->tool == ART_TOOL_LINE)
        drawing_line (&stroke->frame, stroke->start, dot, pen->value);
    else if (pen->tool == ART_TOOL_RECTANGLE)
        drawing_rectangle (&stroke->frame, stroke->start, dot, pen->value);
    else if (pen->tool == ART_TOOL_FILL)
        drawing_fill (&stroke->frame, stroke->start, pen->value);
    stroke->last = dot;

    /* Each move restarts the edit, so a shape that shrinks to nothing leaves no change. */
    document_restart_edit (stroke->document);
    art_edit_draw_frames (document_edit (stroke->document), stroke->id, stroke->values);
    document_show_progress (stroke->document);
}

void
art_stroke_free (ArtStroke *stroke)
{
    g_free (stroke->original);
    g_free (stroke->values);
    g_free (stroke);
}
