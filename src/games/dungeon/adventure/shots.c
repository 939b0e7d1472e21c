/* SPDX-License-Identifier: MIT-0
 *
 * The hero's boomerang, arrow or bomb. He has one in the room at a time. */
#include "games/dungeon/adventure/quest.h"

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_5")
#pragma rodata-name ("PART_5")
#pragma bss-name ("ZEROPAGE")
#pragma codesize (100)
#endif
/* clang-format on */

static void
point_at_shot (void)
{
    quest_x = dungeon.shot_x;
    quest_y = dungeon.shot_y;
}

/* Returns whether any monster was struck. */
static uint8_t
strike_monsters (uint8_t reach)
{
    static RULES_GLOBAL uint8_t has_struck;

    has_struck = 0;
    for (quest_monster = 0; quest_monster != DUNGEON_MAX_MONSTERS; ++quest_monster) {
        if (!dungeon.hurt[quest_monster] && quest_reaches (reach)) {
            dungeon_strike (dungeon.shot_power);
            has_struck = 1;
        }
    }
    return has_struck;
}

static void
explode (void)
{
    static RULES_GLOBAL uint8_t across, down;

    strike_monsters (BLAST_REACH);
    for (down = -CELL_SIZE; down != 2 * CELL_SIZE; down += CELL_SIZE) {
        for (across = -CELL_SIZE; across != 2 * CELL_SIZE; across += CELL_SIZE) {
            quest_x = dungeon.shot_x + across;
            quest_y = dungeon.shot_y + down;
            quest_find_cell ();
            quest_cut (BY_BLAST);
        }
    }
    dungeon.shot = SHOT_SMOKE;
    dungeon.shot_timer = SMOKE_TICKS;
    dungeon.sound = SOUND_OF_BLAST;
}

static void
advance (void)
{
    dungeon.shot_x = quest_x;
    dungeon.shot_y = quest_y;
}

static void
fly_back (void)
{
    if (NEAR (dungeon.x[HERO], quest_x, SHOT_REACH) &&
        NEAR (dungeon.y[HERO], quest_y, SHOT_REACH)) {
        dungeon.shot = 0;
        return;
    }
    quest_move_point (dungeon_towards_hero (), SHOT_SPEED);
    advance ();
}

/* Returns whether it flies on. */
static uint8_t
fly_out (void)
{
    static RULES_GLOBAL uint8_t walk;

    quest_move_point (dungeon.shot_heading, SHOT_SPEED);
    walk = quest_find_cell ();
    if (STOPS_MISSILES (walk)) {
        quest_happen (dungeon.shot);
        return 0;
    }
    if (quest_x > LAST_X || quest_y > LAST_Y)
        return 0;
    advance ();
    return !strike_monsters (SHOT_REACH) && --dungeon.shot_timer;
}

void
quest_move_shot (void)
{
    point_at_shot ();
    if (dungeon.shot == SHOT_RETURNING) {
        fly_back ();
    } else if (dungeon.shot & (SHOT_BOOMERANG | SHOT_ARROW)) {
        if (!fly_out ())
            dungeon.shot = dungeon.shot == SHOT_ARROW ? 0 : SHOT_RETURNING;
    } else if (!--dungeon.shot_timer) {
        if (dungeon.shot == SHOT_BOMB)
            explode ();
        else
            dungeon.shot = 0;
    }
}
