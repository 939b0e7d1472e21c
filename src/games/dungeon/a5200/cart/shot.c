/* SPDX-License-Identifier: MIT-0
 *
 * Stamps the hero's boomerang, arrow or bomb. */
#include "cart.h"

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_5")
#pragma codesize (100)
#endif
/* clang-format on */

void
stamp_shot (void)
{
    ++n_stamps;
    stamp_x = dungeon.shot_x;
    stamp_y = dungeon.shot_y;
    if (dungeon.shot == SHOT_SMOKE)
        stamp (2 * FIGURE_PUFF + (dungeon.shot_timer <= SMOKE_TICKS / 2));
    else if (dungeon.shot == SHOT_ARROW)
        stamp_from (DATA_AT (quest_looks.arrows) + (uint8_t) (dungeon.shot_heading * SHAPE_SIZE));
    else
        stamp_from (DATA_AT (quest_looks.items) + dungeon.shot_item * ITEM_LOOK_SIZE - SHAPE_SIZE);
}
