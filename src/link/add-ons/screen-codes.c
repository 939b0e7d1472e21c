#include "link/add-ons/screen-codes.h"

#include "base/bytes.h"
#include "games/engines/zx81/high-scores.h"
#include "machines/text-codes.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

#define SCREEN_HEAD_SIZE 2
#define SCREEN_END 0x40

static guint16
word_at (GByteArray *program, guint address)
{
    return read_word (zx81_code_at (program, address));
}

/* A screen that is not in @program is skipped. */
static void
mark_screen (GByteArray *program, guint16 screen, gboolean *is_used)
{
    if (screen < ZX81_CODE_ADDRESS)
        return;
    for (const guint8 *code = zx81_code_at (program, screen + SCREEN_HEAD_SIZE);
         *code != SCREEN_END; code++)
        is_used[*code] |= zx81_code_is_displayable (*code);
}

/* The pages and their pairs come just before the stories' pictures, and those before their list. */
static void
mark_book (const AddOnKit *kit, const Looks *looks, GByteArray *program, ScreenCodes *codes)
{
    const guint16 pages = word_at (program, kit->settings + SETTING_TEXT_PAGES);
    const guint16 stories = word_at (program, kit->settings + SETTING_STORIES);
    guint16 end = stories;

    for (guint screen = stories; pages && *zx81_code_at (program, screen);
         screen += STORY_SCREEN_SIZE) {
        mark_screen (program, word_at (program, screen + STORY_SCREEN_PICTURE), codes->in_stories);
        end = MIN (end, word_at (program, screen + STORY_SCREEN_PICTURE));
    }
    for (guint address = pages; address < end; address++) {
        const guint8 code = *zx81_code_at (program, address);

        if (code >= TEXT_FIRST_LETTER && code < TEXT_FIRST_PAIR) {
            codes->in_stories[code] |= end < stories;
            codes->in_play[code | ZX81_INVERSE] |= looks->shows_pages;
        }
    }
}

ScreenCodes
screen_codes_find (const AddOnKit *kit, const Looks *looks, GByteArray *program)
{
    ScreenCodes codes = { 0 };

    memcpy (codes.in_play, looks->is_text, sizeof codes.in_play);
    codes.in_play[ZX81_SPACE] = codes.in_play[ZX81_BLACK] = TRUE;
    for (gunichar digit = '0'; digit <= '9'; digit++)
        codes.in_play[zx81_code_from_char (digit) | ZX81_INVERSE] = TRUE;
    for (guint setting = SETTING_GAME_SCREEN; setting <= SETTING_ENDING_MESSAGE; setting += 2)
        mark_screen (program, word_at (program, kit->settings + setting), codes.in_play);
    for (guint i = 0; i < KIT_MAX_SCREENS && kit->screens[i]; i++)
        mark_screen (program, word_at (program, kit->screens[i]), codes.in_play);
    mark_screen (program, word_at (program, kit->settings + SETTING_TITLE_SCREEN), codes.in_title);
    mark_book (kit, looks, program, &codes);
    if (looks->shows_high_scores)
        zx81_high_scores_mark_codes (codes.in_title);
    return codes;
}

void
screen_codes_keep_text (GByteArray *program, guint16 screen)
{
    for (guint8 *code = zx81_code_at (program, screen + SCREEN_HEAD_SIZE); *code != SCREEN_END;
         code++)
        if (zx81_code_is_displayable (*code))
            *code = zx81_code_is_text (*code) ? *code | ZX81_INVERSE : ZX81_BLACK;
}

gsize
screen_codes_measure (GByteArray *program, guint16 screen)
{
    gsize size = SCREEN_HEAD_SIZE;

    while (*zx81_code_at (program, screen + size) != SCREEN_END)
        size++;
    return size + 1;
}
