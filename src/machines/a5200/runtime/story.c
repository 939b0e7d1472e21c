/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code: the optional part that shows story screens (machines/text-codes.h). */
#include "machines/a5200/runtime/session.h"
#include "machines/text-codes.h"

#include <string.h>

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_2")
#pragma codesize (100)
#endif
/* clang-format on */

static const uint8_t *screen;

static void
show_story_screen (void)
{
    static uint16_t time;

    bitmap_start ();
    bitmap_clear ();
    picture_unpack (DATA_AT (WORD_AT (screen, STORY_SCREEN_PICTURE)));
    text_x = A5200_TEXT_LEFT;
    bitmap_line = A5200_STORY_TOP;
    text_ink = settings.story_ink;
    write_page (screen[STORY_SCREEN_PAGE]);
    show_in_colors (settings.scenery_colors);
    reset_input ();
    for (time = STORY_SECONDS * JIFFIES_PER_SECOND; time && !is_start (take_input ()); --time)
        wait_jiffy ();
    screen_shown = 0;
    memset (colors, 0, N_COLORS);
    reset_input ();
    wait_frame ();
}

void
tell_story (uint16_t cue)
{
    for (screen = DATA_AT (settings.stories); screen[STORY_SCREEN_PAGE];
         screen += STORY_SCREEN_SIZE)
        if (WORD_AT (screen, STORY_SCREEN_CUE) == cue)
            show_story_screen ();
}
