#include "games/art/typing.h"

#include "games/art/drawing.h"
#include "games/engines/a5200/easel.h"
#include "machines/text-codes.h"

#define LEAST_WIDTH 32

/* A letter, space or line break. With those before it, it is a state of the text. */
typedef struct Letter Letter;
struct Letter {
    const Letter *previous; /* NULL for the empty text */
    Cell corner;
    Cell next;
    guint8 columns[A5200_LETTER_WIDTH];
    guint8 ink;
};

struct Typing {
    const SheetKind *kind;
    guint8 *beneath;
    int margin;
    GPtrArray *letters; /* all that were typed, even those that were taken back */
    const Letter *last;
};

gboolean
typing_suits (const SheetKind *kind)
{
    return kind->medium == MEDIUM_PIXELS && kind->n_frames == 1 && kind->width >= LEAST_WIDTH;
}

static void
append (Typing *typing, Letter letter)
{
    letter.previous = typing->last;
    g_ptr_array_add (typing->letters, g_memdup2 (&letter, sizeof letter));
    typing->last = typing->letters->pdata[typing->letters->len - 1];
}

Typing *
typing_new (const SheetKind *kind, const guint8 *values, Cell start)
{
    Typing typing = { kind, g_memdup2 (values, sheet_size (kind)), start.x,
                      g_ptr_array_new_with_free_func (g_free) };

    append (&typing, (Letter){ .next = start });
    return g_memdup2 (&typing, sizeof typing);
}

void
typing_free (Typing *typing)
{
    g_ptr_array_unref (typing->letters);
    g_free (typing->beneath);
    g_free (typing);
}

Cell
typing_cursor (const Typing *typing)
{
    return typing->last->next;
}

/* Moves @corner to the start of the next line. Returns whether that line fits. */
static gboolean
break_line (const Typing *typing, Cell *corner)
{
    *corner = (Cell){ typing->margin, corner->y + A5200_TEXT_PITCH };
    return corner->y + A5200_GLYPH_HEIGHT <= (int) typing->kind->height;
}

static void
add_letter (Typing *typing, const A5200Font *font, char c, guint8 ink)
{
    Letter letter = { .corner = typing_cursor (typing), .ink = ink };
    const int width = (int) a5200_pack_glyph (font, c, letter.columns);
    const gboolean overflows =
        letter.corner.x > typing->margin && letter.corner.x + width > (int) typing->kind->width;

    if (overflows && !break_line (typing, &letter.corner))
        return;
    letter.next = (Cell){ letter.corner.x + width + (c != ' '), letter.corner.y };
    append (typing, letter);
}

void
typing_press (Typing *typing, const Project *project, gunichar character, guint8 ink)
{
    const A5200Font font = gallery_font (project);
    Cell corner = typing_cursor (typing);

    if (character == '\b') {
        if (typing->last->previous)
            typing->last = typing->last->previous;
    } else if (character == '\n') {
        if (break_line (typing, &corner))
            append (typing, (Letter){ .next = corner });
    } else if (g_unichar_isspace (character)) {
        add_letter (typing, &font, ' ', ink);
    } else {
        g_autofree char *text = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
        g_autofree char *spelled = a5200_spell (text);

        for (const char *c = spelled; *c; c++)
            add_letter (typing, &font, *c, ink);
    }
}

static void
draw_text (const Typing *typing, const Letter *last, guint8 *values)
{
    const Drawing drawing = { typing->kind, values };

    memcpy (values, typing->beneath, sheet_size (typing->kind));
    for (const Letter *letter = last; letter; letter = letter->previous)
        for (int x = 0; x < A5200_LETTER_WIDTH; x++)
            for (int y = 0; y < A5200_GLYPH_HEIGHT; y++)
                if (letter->columns[x] >> y & 1)
                    drawing_set (&drawing, (Cell){ letter->corner.x + x, letter->corner.y + y },
                                 letter->ink);
}

void
typing_draw (const Typing *typing, guint8 *values)
{
    draw_text (typing, typing->last, values);
}

static gboolean
text_gives (const Typing *typing, const Letter *last, const guint8 *values)
{
    g_autofree guint8 *drawn = g_malloc (sheet_size (typing->kind));

    draw_text (typing, last, drawn);
    return memcmp (drawn, values, sheet_size (typing->kind)) == 0;
}

gboolean
typing_follow (Typing *typing, const guint8 *values)
{
    if (text_gives (typing, typing->last, values))
        return TRUE;
    for (guint i = typing->letters->len; i-- > 0;) {
        if (text_gives (typing, typing->letters->pdata[i], values)) {
            typing->last = typing->letters->pdata[i];
            return TRUE;
        }
    }
    return FALSE;
}
