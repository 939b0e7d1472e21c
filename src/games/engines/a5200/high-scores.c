#include "games/engines/a5200/high-scores.h"

#include "games/game.h"
#include "machines/a5200/runtime/high-scores.h"
#include "machines/a5200/runtime/rom.h"

#define INITIALS ".0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define HEADING_TOP 6
#define FIRST_RULE_LINE (A5200_RANK_TOP - 12)
#define SECOND_RULE_LINE (A5200_RANK_TOP + HIGH_SCORE_RANKS * A5200_RANK_PITCH + 4)
#define RULE_MARGIN 12
#define REQUEST_TOP (SECOND_RULE_LINE + 10)

G_STATIC_ASSERT (sizeof INITIALS - 1 == INITIAL_KINDS && INITIAL_LINES == A5200_GLYPH_HEIGHT);

static void
draw_rule (Easel *easel, int line)
{
    a5200_canvas_fill (&easel->canvas, RULE_MARGIN, line, A5200_CANVAS_WIDTH - 2 * RULE_MARGIN, 2,
                       easel->inks.control);
}

void
a5200_high_scores_draw (Easel *easel)
{
    easel_write_large (easel, HEADING_TOP, FIRST_RULE_LINE - HEADING_TOP, "Hi-scores");
    draw_rule (easel, FIRST_RULE_LINE);
    draw_rule (easel, SECOND_RULE_LINE);
    easel_write_centred (easel, easel->inks.bright, REQUEST_TOP, "Enter your initials");
}

/* A letter is centred in its space. A digit is not, because scores use it too. */
static void
pack_initial (const A5200Font *font, char initial, guint8 *lines)
{
    guint8 columns[A5200_LETTER_WIDTH] = { 0 };
    const guint width = a5200_pack_glyph (font, initial, columns);
    const guint left = g_ascii_isdigit (initial) ? 0 : (A5200_LETTER_WIDTH - width) / 2;

    for (guint y = 0; y < INITIAL_LINES; y++)
        for (guint x = 0; x < width; x++)
            lines[y] |= (columns[x] >> y & 1) << (7 - left - x);
}

static guint8
fill_byte (guint8 ink)
{
    return a5200_pixels_to_byte ((const guint8[]){ ink, ink, ink, ink });
}

static CartAddress
append_picture (const Easel *easel, guint top, guint bottom, GByteArray *program)
{
    const CartAddress address = a5200_end_address (program);

    a5200_canvas_pack (&easel->canvas, top, bottom - top, program);
    return address;
}

CartAddress
a5200_high_scores_append (const Project *project, GByteArray *program)
{
    HighScoreArt art = { 0 };
    CartAddress address;
    Easel easel;

    easel_init (&easel, project);
    art.no_request =
        append_picture (&easel, REQUEST_TOP, REQUEST_TOP + A5200_GLYPH_HEIGHT, program);
    a5200_high_scores_draw (&easel);
    art.table = append_picture (&easel, HEADING_TOP, REQUEST_TOP, program);
    art.request = append_picture (&easel, REQUEST_TOP, REQUEST_TOP + A5200_GLYPH_HEIGHT, program);
    art.bright_ink = fill_byte (easel.inks.bright);
    art.plain_ink = fill_byte (easel.inks.plain);
    for (guint i = 0; i < INITIAL_KINDS; i++)
        pack_initial (&easel.font, INITIALS[i], art.font[i]);
    address = a5200_end_address (program);
    g_byte_array_append (program, (const guint8 *) &art, A5200_SIZE_UP_TO (HighScoreArt, font));
    return address;
}
