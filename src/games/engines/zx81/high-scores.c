#include "games/engines/zx81/high-scores.h"

#include "machines/high-scores.h"

#define HEADING_ROW 1
#define FIRST_RULE_ROW (ZX81_RANK_ROW - 2)
#define SECOND_RULE_ROW (ZX81_RANK_ROW + 2 * HIGH_SCORE_RANKS)
#define REQUEST_ROW (SECOND_RULE_ROW + 2)

void
zx81_high_scores_append_screens (const Project *project, const EngineOptions *options,
                                 GByteArray *program)
{
    g_autofree char *heading = caption_dup (project, "Hi-scores");
    Zx81Screen screen;

    zx81_screen_fill (&screen, 0, ZX81_ROWS, ZX81_BLACK);
    zx81_screen_write_headline (&screen, HEADING_ROW, ZX81_LARGE_TEXT_ROWS, heading, ZX81_INVERSE);
    zx81_screen_fill (&screen, FIRST_RULE_ROW, 1, ZX81_GREY_ABOVE | ZX81_INVERSE);
    zx81_screen_fill (&screen, SECOND_RULE_ROW, 1, ZX81_GREY_BELOW | ZX81_INVERSE);
    for (guint rank = 0; rank < HIGH_SCORE_RANKS; rank++)
        screen.cells[ZX81_RANK_ROW + 2 * rank][ZX81_RANK_COLUMN] =
            zx81_code_from_char ('1' + rank) | ZX81_INVERSE;
    zx81_screen_pack (&screen, 0, ZX81_ROWS, program);
    caption_pack_message (project, REQUEST_ROW, 0, "Enter your initials", program);
}

void
zx81_high_scores_mark_codes (gboolean *is_shown)
{
    for (guint code = 0; code <= zx81_code_from_char ('Z'); code++) {
        is_shown[code | ZX81_INVERSE] = TRUE;
        is_shown[code] |= code < ZX81_GREY;
    }
}
