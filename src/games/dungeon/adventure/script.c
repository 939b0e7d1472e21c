/* SPDX-License-Identifier: MIT-0
 *
 * Runs an adventure's scripts. */
#include "games/dungeon/adventure/quest.h"

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_4")
#pragma rodata-name ("PART_4")
#pragma bss-name ("ZEROPAGE")
#pragma codesize (100)
#endif
/* clang-format on */

#define VARIABLES VARIABLES_OF (dungeon)
#define WANTS_FALSE(op) ((op) &1)

RULES_GLOBAL const uint8_t *quest_bank;

static RULES_GLOBAL const uint8_t *at;
static RULES_GLOBAL uint8_t n_left; /* bytes of the rule */
static RULES_GLOBAL uint8_t op;
static RULES_GLOBAL uint8_t first; /* operands */
static RULES_GLOBAL uint8_t second;
static RULES_GLOBAL uint8_t flag_bit;

static uint8_t
fetch (void)
{
    --n_left;
    return *at++;
}

static void
follow_offset (void)
{
    at = dungeon_world + READ_WORD (at);
}

const uint8_t *
quest_data (void)
{
    return dungeon_world + READ_WORD (dungeon_world + WORLD_QUEST);
}

static void
find_room (uint8_t field)
{
    at = quest_data () + QUEST_ROOMS + dungeon.room * QUEST_ROOM_SIZE + field;
    follow_offset ();
}

void
quest_choose_tiles (void)
{
    find_room (QUEST_ROOM_BANK);
    quest_bank = at;
    dungeon_tile_walks = at + BANK_WALKS;
}

/* Makes `first`, a flag, the index of its byte. Returns whether the flag is as the op wants it. */
static uint8_t
test_flag (void)
{
    flag_bit = 1 << (first & 7);
    first >>= 3;
    return ((dungeon.flags[first] & flag_bit) == 0) == WANTS_FALSE (op);
}

static uint8_t
has_tile (void)
{
    second = fetch ();
    return (dungeon.cells[quest_cell] & CELL_TILE) == second;
}

static void
swap_tile (void)
{
    quest_cell = fetch ();
    if (has_tile () && test_flag ()) {
        dungeon_set_tile (*at);
        if (!dungeon.sound)
            dungeon.sound = SOUND_OF_CHANGE;
    }
    fetch ();
}

static void
change_variable (uint8_t value)
{
    VARIABLES[first] = value;
    dungeon.pending |= PENDING_CHANGE;
}

static void
give (void)
{
    static RULES_GLOBAL uint8_t most;

    second = fetch ();
    most = fetch ();
    second += VARIABLES[first];
    change_variable (second < VARIABLES[first] || second > most ? most : second);
    dungeon.events |= DUNGEON_EVENT_ITEM;
}

/* The drop lies where the monster that was killed stood, in the first free place for an item. */
static void
drop (void)
{
    second = fetch ();
    if (dungeon_next_random () > first)
        return;
    quest_point_at_monster ();
    quest_find_cell ();
    for (first = 0; first != REWARD; ++first) {
        if (!dungeon.item[first]) {
            dungeon.item[first] = second;
            dungeon.item_cell[first] = quest_cell;
            return;
        }
    }
}

static void
launch (void)
{
    dungeon.shot = first;
    dungeon.shot_item = fetch ();
    dungeon.shot_power = fetch ();
    dungeon.shot_timer = fetch ();
    dungeon.shot_x = dungeon.x[HERO];
    dungeon.shot_y = dungeon.y[HERO];
    dungeon.shot_heading = dungeon.facing[HERO];
    dungeon.events |= DUNGEON_EVENT_MISSILE;
}

static void
wait_here (void)
{
    static RULES_GLOBAL uint16_t offset;

    offset = at - dungeon_world;
    dungeon.script_at[0] = offset & 0xFF;
    dungeon.script_at[1] = offset >> 8;
    dungeon.rule_left = n_left;
}

/* What an instruction leads to. */
enum {
    FAILS,
    GOES_ON,
    STOPS
};

static uint8_t
obey (void)
{
    op = fetch ();
    if (op == OP_STOP)
        return STOPS;
    if (op == OP_WARP) {
        dungeon.leaving = WARPING;
        wait_here ();
        return STOPS;
    }
    first = fetch ();
    switch (op) {
    case OP_IF_SET:
    case OP_IF_CLEAR:
        return test_flag ();
    case OP_IF_AT_LEAST:
    case OP_IF_BELOW:
        second = fetch ();
        return (VARIABLES[first] < second) == WANTS_FALSE (op);
    case OP_IF_TILE:
        quest_cell = first;
        return has_tile ();
    case OP_SWAP_IF_SET:
    case OP_SWAP_IF_CLEAR:
        swap_tile ();
        break;
    case OP_SET:
    case OP_CLEAR:
        if (!test_flag ()) {
            second = dungeon.flags[first] ^ flag_bit;
            dungeon.flags[first] = second;
            dungeon.pending |= PENDING_CHANGE;
        }
        break;
    case OP_STORE:
        second = fetch ();
        VARIABLES[first] = second;
        break;
    case OP_GIVE:
        give ();
        break;
    case OP_TAKE:
        second = fetch ();
        change_variable (VARIABLES[first] < second ? 0 : VARIABLES[first] - second);
        break;
    case OP_PICK_UP:
        dungeon_pick_up (first);
        dungeon.events |= DUNGEON_EVENT_ITEM;
        break;
    case OP_ASK:
    case OP_SAY:
        dungeon.answer = op == OP_ASK ? ANSWER_YES : 0;
        dungeon.page = first;
        wait_here ();
        return STOPS;
    case OP_SPAWN:
        quest_monster = first;
        dungeon_spawn (at);
        fetch ();
        fetch ();
        break;
    case OP_DROP:
        drop ();
        break;
    case OP_GIANT:
        quest_monster = first;
        quest_place_giant ();
        break;
    case OP_EDGE:
        second = fetch ();
        second &= dungeon.blocked_edges[first];
        second |= fetch ();
        dungeon.blocked_edges[first] = second;
        break;
    default:
        launch ();
    }
    return GOES_ON;
}

/* Returns whether the script goes on to the next rule. */
static uint8_t
finish_rule (void)
{
    static RULES_GLOBAL uint8_t result;

    while (n_left) {
        result = obey ();
        if (result == STOPS)
            return 0;
        if (result == FAILS) {
            at += n_left;
            return 1;
        }
    }
    return dungeon.place >= ROOM_CELLS;
}

static void
run_rules (void)
{
    while ((n_left = *at) != SCRIPT_END) {
        if (n_left == SCRIPT_GOES_ON) {
            if (dungeon.place < ROOM_CELLS)
                return;
            at = quest_data () + QUEST_COMMON_SCRIPT;
            follow_offset ();
        } else if (at[RULE_PLACE] == dungeon.place && at[RULE_CAUSES] & dungeon.cause) {
            at += RULE_BODY;
            n_left -= RULE_BODY;
            if (!finish_rule ())
                return;
        } else {
            at += n_left;
        }
    }
}

static void
run_script (uint8_t place, uint8_t cause)
{
    dungeon.place = place;
    dungeon.cause = cause;
    find_room (0);
    run_rules ();
}

void
quest_happen (uint8_t cause)
{
    static RULES_GLOBAL uint8_t place;

    if (dungeon.page || dungeon.outcome || dungeon.leaving != NO_DIRECTION)
        return;
    place = quest_cell;
    run_script (place, cause);
    quest_cell = place;
}

void
quest_announce (uint8_t place)
{
    quest_cell = place;
    quest_happen (BY_ANYTHING);
}

/* This runs even while another script waits, so that a chest is open while its page is read. */
void
quest_look (void)
{
    static RULES_GLOBAL uint8_t place, cause;

    place = dungeon.place;
    cause = dungeon.cause;
    run_script (PLACE_LOOK, BY_ANYTHING);
    dungeon.place = place;
    dungeon.cause = cause;
}

static void
stop_waiting (void)
{
    at = dungeon_world + READ_WORD (dungeon.script_at);
    n_left = dungeon.rule_left;
}

void
quest_turn_page (void)
{
    stop_waiting ();
    if (dungeon.answer) {
        second = fetch ();
        for (; dungeon.answer == ANSWER_YES && second; --second)
            fetch ();
    }
    dungeon.page = dungeon.answer = 0;
    if (finish_rule ())
        run_rules ();
}

void
quest_warp (void)
{
    stop_waiting ();
    dungeon.room = fetch ();
    dungeon.entry_cell = fetch ();
    dungeon_enter_room ();
}
