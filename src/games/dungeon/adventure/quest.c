/* SPDX-License-Identifier: MIT-0
 *
 * An adventure's tick, which turns what the hero does into events. */
#include "games/dungeon/adventure/quest.h"

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_4")
#pragma rodata-name ("PART_4")
#pragma bss-name ("ZEROPAGE")
#pragma codesize (100)
#endif
/* clang-format on */

RULES_GLOBAL uint8_t quest_cell;
RULES_GLOBAL uint8_t quest_monster;
RULES_GLOBAL uint8_t quest_x;
RULES_GLOBAL uint8_t quest_y;

static RULES_GLOBAL uint8_t pressed;
static RULES_GLOBAL uint8_t trait;

void
quest_move_point (uint8_t direction, uint8_t distance)
{
    if (direction == NORTH || direction == WEST)
        distance = -distance;
    if (IS_HORIZONTAL (direction))
        quest_x += distance;
    else
        quest_y += distance;
}

void
quest_point_ahead (uint8_t distance)
{
    quest_x = dungeon.x[HERO];
    quest_y = dungeon.y[HERO];
    if (distance)
        quest_move_point (dungeon.facing[HERO], distance);
}

void
quest_point_at_monster (void)
{
    quest_x = dungeon.x[quest_monster];
    quest_y = dungeon.y[quest_monster];
}

uint8_t
quest_find_cell (void)
{
    static RULES_GLOBAL uint8_t x, y;

    x = quest_x + STRIDE;
    y = quest_y + STRIDE;
    quest_cell = NOWHERE;
    if (x >= ROOM_COLUMNS * CELL_SIZE || y >= ROOM_ROWS * CELL_SIZE)
        return CELL_WALL;
    quest_cell = CELL_AT (x, y);
    return dungeon.cells[quest_cell] & CELL_WALK;
}

uint8_t
quest_trait (void)
{
    static RULES_GLOBAL uint8_t index;

    if (quest_cell == NOWHERE)
        return trait = 0;
    index = dungeon.cells[quest_cell] & CELL_TILE;
    index += quest_bank[BANK_N_TILES];
    return trait = dungeon_tile_walks[index];
}

static uint8_t
trait_kind (void)
{
    return quest_trait () & TRAIT_KIND;
}

static void
turn_tile (void)
{
    dungeon_set_tile (quest_trait () & CELL_TILE);
}

void
quest_cut (uint8_t cause)
{
    quest_happen (cause);
    if (trait_kind () == TRAIT_BUSH) {
        turn_tile ();
        dungeon.sound = SOUND_OF_CUT;
    }
}

uint8_t
quest_reaches (uint8_t reach)
{
    static RULES_GLOBAL uint8_t limit, gap;

    if (dungeon.monster_state[quest_monster] != MONSTER_ALIVE)
        return 0;
    limit = reach;
    gap = quest_monster + 1;
    if (gap == dungeon.giant)
        limit += GIANT_OVERHANG;
    gap = dungeon.x[quest_monster] - quest_x + limit;
    if (gap > (uint8_t) (limit + limit))
        return 0;
    gap = dungeon.y[quest_monster] - quest_y + limit;
    return gap <= (uint8_t) (limit + limit);
}

/* Leaves no item chosen if the hero has none that can be used. */
static void
choose_next_item (void)
{
    static RULES_GLOBAL uint8_t n_usable, n_untried, index;

    index = dungeon.chosen;
    dungeon.chosen = 0;
    n_usable = quest_data ()[QUEST_N_USABLE];
    for (n_untried = n_usable; n_untried; --n_untried, ++index) {
        if (index == n_usable)
            index = 0;
        if (dungeon.carried[index]) {
            dungeon.chosen = index + 1;
            return;
        }
    }
}

/* Chooses the same item again, if the hero still has it. */
static void
look (void)
{
    dungeon.pending &= ~PENDING_LOOK;
    quest_look ();
    if (dungeon.chosen)
        --dungeon.chosen;
    choose_next_item ();
}

/* A hero who has come by stairs, or begins a life, does not step on the cell that he is on. */
void
quest_load_room (void)
{
    dungeon.stood = dungeon.leaving < NO_DIRECTION ? NOWHERE : dungeon.entry_cell;
    dungeon.bumped = NOWHERE;
    look ();
    dungeon.pending |= PENDING_ENTERED | PENDING_CHECK;
    dungeon.sound = 0;
}

void
quest_take_drop (uint8_t item)
{
    quest_announce (item);
}

static void
leave_drops (void)
{
    for (quest_monster = 0; quest_monster != DUNGEON_MAX_MONSTERS; ++quest_monster)
        if (dungeon.monster_state[quest_monster] == MONSTER_DYING &&
            dungeon.monster_timer[quest_monster] == 1)
            quest_announce (dungeon.monster_type[quest_monster] + PLACE_KILLED);
}

static void
tread (void)
{
    /* A tile hurts as a monster with a damage of 1 does. */
    static RULES_GLOBAL uint8_t spikes[MONSTER_DAMAGE + 1];

    quest_point_ahead (0);
    quest_find_cell ();
    if (quest_cell != dungeon.stood) {
        dungeon.stood = quest_cell;
        quest_happen (BY_STEP);
    }
    if (trait_kind () == TRAIT_HURTS) {
        spikes[MONSTER_DAMAGE] = 1;
        quest_point_ahead (CELL_SIZE);
        dungeon_hurt_hero (spikes);
    }
}

/* quest_cell is the cell that the hero is pushing. */
static void
push_block (void)
{
    if (trait_kind () != TRAIT_BLOCK)
        return;
    quest_point_ahead (TOUCH_DISTANCE + CELL_SIZE);
    if (quest_find_cell () || trait_kind () != TRAIT_FLOOR)
        return;
    turn_tile ();
    quest_cell = dungeon.bumped;
    turn_tile ();
    dungeon.sound = SOUND_OF_CUT;
    dungeon.pending |= PENDING_CHANGE;
}

static void
bump (void)
{
    quest_point_ahead (TOUCH_DISTANCE);
    if (dungeon.wanted == NO_DIRECTION || !quest_find_cell ())
        quest_cell = NOWHERE;
    if (quest_cell != dungeon.bumped) {
        dungeon.bumped = quest_cell;
        dungeon.pushing = 0;
        if (quest_cell != NOWHERE)
            quest_happen (BY_TOUCH);
    } else if (quest_cell != NOWHERE && ++dungeon.pushing == PUSH_TICKS) {
        push_block ();
    }
}

static void
find_cell_in_reach (void)
{
    quest_point_ahead (CELL_SIZE);
    quest_find_cell ();
}

static void
meet_the_room (void)
{
    leave_drops ();
    tread ();
    if (dungeon.events & DUNGEON_EVENT_SWING) {
        find_cell_in_reach ();
        quest_cut (BY_SWORD);
    } else if (!dungeon.swing) {
        bump ();
    }
    if (pressed & DUNGEON_USE && dungeon.chosen) {
        find_cell_in_reach ();
        quest_happen (BY_HAND);
        quest_announce (dungeon.chosen + PLACE_USED);
    }
    if (dungeon.shot)
        quest_move_shot ();
    if (dungeon.giant)
        quest_play_giant ();
    if (dungeon.events & DUNGEON_EVENT_KILL)
        dungeon.pending |= PENDING_CHECK;
}

static void
read_page (void)
{
    if (dungeon.answer && pressed & DUNGEON_MOVES)
        dungeon.answer ^= ANSWER_YES ^ ANSWER_NO;
    if (pressed & DUNGEON_BUTTONS) {
        dungeon.ignored = DUNGEON_BUTTONS;
        quest_turn_page ();
    }
}

/* Catches up with what has changed. It starts at most one script that may wait. */
static void
settle (void)
{
    if (dungeon.pending & PENDING_LOOK)
        look ();
    if (dungeon.page)
        return;
    if (dungeon.pending & PENDING_ENTERED) {
        dungeon.pending ^= PENDING_ENTERED;
        quest_announce (PLACE_ENTERED);
    } else if (dungeon.pending & PENDING_CHECK) {
        dungeon.pending ^= PENDING_CHECK;
        quest_announce (PLACE_CHECK);
    }
}

void
quest_tick (uint8_t input)
{
    static RULES_GLOBAL uint8_t heeded;

    quest_choose_tiles ();
    dungeon.sound = dungeon.card = 0;
    dungeon.ignored &= input;
    heeded = input ^ dungeon.ignored;
    pressed = heeded & ~dungeon.held;
    if (dungeon.page) {
        dungeon.held = heeded;
        read_page ();
    } else {
        if (pressed & DUNGEON_USE && heeded & DUNGEON_ATTACK) {
            dungeon.ignored = DUNGEON_BUTTONS;
            heeded &= DUNGEON_MOVES;
            pressed = 0;
            choose_next_item ();
            dungeon.sound = SOUND_OF_CHOICE;
        }
        dungeon_play (heeded);
        if (dungeon.leaving != NO_DIRECTION || dungeon.outcome)
            return;
        meet_the_room ();
    }
    settle ();
}
