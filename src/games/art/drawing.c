#include "games/art/drawing.h"

#include "machines/zx81/charset.h"

Area
drawing_bounds (const Drawing *drawing)
{
    int dots = drawing->in_quarters ? 2 : 1;

    return (Area){ 0, 0, (int) drawing->kind->width * dots, (int) drawing->kind->height * dots };
}

static gboolean
drawing_contains (const Drawing *drawing, Cell dot)
{
    return area_contains (drawing_bounds (drawing), dot);
}

static guint8 *
value_at (const Drawing *drawing, Cell dot)
{
    int dots = drawing->in_quarters ? 2 : 1;

    return &drawing->values[dot.y / dots * drawing->kind->width + dot.x / dots];
}

static guint
quarter_bit (Cell dot)
{
    return 1U << (dot.x % 2 + dot.y % 2 * 2);
}

gboolean
drawing_is_quartered (const Drawing *drawing, Cell dot)
{
    guint8 code = *value_at (drawing, dot);

    return zx81_code_from_quarters (zx81_code_to_quarters (code)) == code;
}

guint8
drawing_get (const Drawing *drawing, Cell dot)
{
    guint8 value = *value_at (drawing, dot);

    return drawing->in_quarters ? (zx81_code_to_quarters (value) & quarter_bit (dot)) != 0 : value;
}

void
drawing_set (const Drawing *drawing, Cell dot, guint8 value)
{
    if (!drawing_contains (drawing, dot))
        return;
    if (drawing->in_quarters) {
        guint others = zx81_code_to_quarters (*value_at (drawing, dot)) & ~quarter_bit (dot);

        value = zx81_code_from_quarters (value ? others | quarter_bit (dot) : others);
    }
    *value_at (drawing, dot) = value & drawing->kind->value_mask;
}

void
drawing_line (const Drawing *drawing, Cell from, Cell to, guint8 value)
{
    for (int i = 0; i < line_n_cells (from, to); i++)
        drawing_set (drawing, line_cell (from, to, i), value);
}

void
drawing_rectangle (const Drawing *drawing, Cell corner, Cell opposite, guint8 value)
{
    Area area = area_intersect (area_between (corner, opposite), drawing_bounds (drawing));

    for (int i = 0; i < area_n_cells (area); i++)
        drawing_set (drawing, area_cell (area, i), value);
}

typedef struct {
    const Drawing *drawing;
    guint8 old;
    guint8 value;
} Fill;

/* A fill in quarters stops at letters and grey characters, which it would otherwise erase. */
static gboolean
fill_dot (Cell dot, gpointer data)
{
    const Fill *fill = data;

    if (drawing_get (fill->drawing, dot) != fill->old ||
        (fill->drawing->in_quarters && !drawing_is_quartered (fill->drawing, dot)))
        return FALSE;
    drawing_set (fill->drawing, dot, fill->value);
    return TRUE;
}

void
drawing_fill (const Drawing *drawing, Cell dot, guint8 value)
{
    guint8 old;

    if (!drawing_contains (drawing, dot))
        return;
    old = drawing_get (drawing, dot);
    drawing_set (drawing, dot, value);
    if (drawing_get (drawing, dot) != old)
        area_flood (drawing_bounds (drawing), dot, fill_dot, &(Fill){ drawing, old, value });
}

void
drawing_clear (const Drawing *drawing, guint8 blank)
{
    memset (drawing->values, blank, sheet_frame_size (drawing->kind));
}

static guint8
mirror_character (guint8 code, gboolean upside_down)
{
    guint8 rows[ZX81_GLYPH_SIZE], mirrored[ZX81_GLYPH_SIZE] = { 0 };
    const int last = ZX81_GLYPH_SIZE - 1;

    zx81_glyph (code, rows);
    for (int y = 0; y <= last; y++)
        for (int x = 0; x <= last; x++)
            mirrored[y] |= (upside_down ? rows[last - y] >> x & 1 : rows[y] >> (last - x) & 1) << x;
    for (guint other = 0; other <= G_MAXUINT8; other++) {
        if (!zx81_code_is_displayable (other))
            continue;
        zx81_glyph (other, rows);
        if (memcmp (rows, mirrored, sizeof rows) == 0)
            return other;
    }
    return code;
}

void
drawing_flip (const Drawing *drawing, gboolean upside_down)
{
    const SheetKind *kind = drawing->kind;
    g_autofree guint8 *old = g_memdup2 (drawing->values, sheet_frame_size (kind));
    guint8 mirrors[G_MAXUINT8 + 1];

    for (guint value = 0; value <= G_MAXUINT8; value++)
        mirrors[value] =
            kind->medium == MEDIUM_CHARACTERS && memchr (old, (int) value, sheet_frame_size (kind))
                ? mirror_character (value, upside_down)
                : value;
    for (guint y = 0; y < kind->height; y++)
        for (guint x = 0; x < kind->width; x++)
            drawing->values[y * kind->width + x] =
                mirrors[upside_down ? old[(kind->height - 1 - y) * kind->width + x]
                                    : old[y * kind->width + kind->width - 1 - x]];
}

void
drawing_shift (const Drawing *drawing, Cell step)
{
    const SheetKind *kind = drawing->kind;
    g_autofree guint8 *old = g_memdup2 (drawing->values, sheet_frame_size (kind));
    gboolean in_quarters = kind->medium == MEDIUM_CHARACTERS && sheet_frame_size (kind) == 1;
    Drawing before = { kind, old, in_quarters }, after = { kind, drawing->values, in_quarters };
    int width = drawing_bounds (&before).width, height = drawing_bounds (&before).height;

    for (Cell dot = { 0, 0 }; dot.y < height; dot.y++) {
        for (dot.x = 0; dot.x < width; dot.x++) {
            guint8 value = drawing_get (&before, (Cell){ (dot.x + width - step.x) % width,
                                                         (dot.y + height - step.y) % height });

            if (value != drawing_get (&after, dot))
                drawing_set (&after, dot, value);
        }
    }
}
