#include "support/art.h"

#include "games/art/art-edit.h"
#include "games/art/art-stroke.h"

SheetId
sheet_by_key (const Schema *schema, guint art, const char *key)
{
    SheetId id = { art, 0 };

    while (!g_str_equal (schema_sheet (schema, id)->key, key))
        id.sheet++;
    return id;
}

static guint
below (GRand *random, guint limit)
{
    return g_rand_int (random) % limit;
}

/* Now and then it is just outside the frame. */
static Cell
random_dot (GRand *random, const Drawing *drawing)
{
    int x = g_rand_int_range (random, -1, drawing_bounds (drawing).width + 1);

    return (Cell){ x, g_rand_int_range (random, -1, drawing_bounds (drawing).height + 1) };
}

static void
draw_stroke (Document *document, SheetId id, const Drawing *drawing, GRand *random)
{
    Pen pen = { below (random, ART_TOOL_TEXT), .in_quarters = drawing->in_quarters };
    guint frame = below (random, drawing->kind->n_frames);
    g_autoptr (ArtStroke) stroke = NULL;

    pen.value = below (random, pen.in_quarters ? 2 : 256);
    stroke = art_stroke_new (document, id, frame, pen, random_dot (random, drawing));
    for (guint moves = 1 + below (random, 3); moves > 0; moves--)
        art_stroke_move (stroke, random_dot (random, drawing));
}

void
edit_art_at_random (Document *document, GRand *random)
{
    const Schema *schema = document_project (document)->schema;
    guint art = below (random, N_ART_SETS);
    SheetId id = below (random, 4) || art >= N_STOCK_ART_SETS
                     ? (SheetId){ art, below (random, schema->art[art]->n_sheets) }
                     : sheet_by_key (schema, art, "title");
    g_autofree guint8 *values = project_dup_sheet (document_project (document), id);
    Drawing drawing = { schema_sheet (schema, id), values };

    drawing.in_quarters = drawing.kind->medium == MEDIUM_CHARACTERS && below (random, 2);
    switch (below (random, 6)) {
    case 0:
        art_edit_revert (document_edit (document), id);
        break;
    case 1:
        art_edit_follow (document_edit (document), id);
        break;
    case 2:
        drawing_flip (&drawing, g_rand_boolean (random));
        drawing_shift (&drawing, (Cell){ 1, 0 });
        art_edit_draw (document_edit (document), id, values);
        break;
    default:
        draw_stroke (document, id, &drawing, random);
    }
    document_commit (document);
}
