/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

const uint8_t game_controls = DUNGEON_MOVES | DUNGEON_BUTTONS;

/* The linker fills this in. */
const QuestLooks quest_looks = { 0 };

uint8_t is_quest;

/* A scene takes a frame to draw and a frame to appear. On PAL the fastest speeds have more ticks
 * than that allows, so some ticks are not drawn. */
static uint8_t scenes_per_second;
static uint8_t excess; /* grows with each tick, until a scene is skipped */

void
dungeon_unpack_room (void)
{
    unpack_level (dungeon.cells, dungeon.room);
    find_level_tunes (dungeon.room);
}

void
start_engine (void)
{
    dungeon_world = DATA_AT (settings.world);
    is_quest = IS_QUEST () != 0;
    if (is_quest)
        hash_controls = DUNGEON_BUTTONS;
    start_passwords ();
    widen_missiles ();
    scenes_per_second = frames_per_second / 2;
    if (scenes_per_second > settings.ticks_per_second)
        scenes_per_second = settings.ticks_per_second;
    scene_start (scenes_per_second);
}

#define MOST_EXCESS 64
#define PAL_GIANT_SCENES 16 /* a second, since a scene with a large boss takes three frames */

/* Whether to skip drawing the tick just run. A tick with an event or an outcome is always drawn. */
static uint8_t
skips_scene (void)
{
    static uint8_t rate;

    rate = scenes_per_second;
    if (dungeon.giant && frames_per_second < JIFFIES_PER_SECOND && rate > PAL_GIANT_SCENES)
        rate = PAL_GIANT_SCENES;
    scene_set_rate (rate);
    if (excess < MOST_EXCESS)
        excess += settings.ticks_per_second - rate;
    if (excess < settings.ticks_per_second || dungeon.events || dungeon.sound ||
        dungeon.outcome != OUTCOME_PLAYING)
        return 0;
    excess -= settings.ticks_per_second;
    return 1;
}

/* Blanks the playfield while the room loads, which leaves the CPU more time. */
static void
change_room (void)
{
    wait_for_scene ();
    clear_scene (OBJECT_HERO);
    scene_top = FIELD_BLANK;
    scene_due = 1;
    dungeon_tick (tick_input);
    while (shown_top != FIELD_BLANK)
        ;
    if (!dungeon.card) {
        draw_field ();
        return;
    }
    hide_screen ();
    show_card ();
    show_field ();
    show_message (PICTURE_NAME);
}

void
change_pause (uint8_t is_paused)
{
    if (is_paused)
        show_password_in_box ();
    else
        restore_speech ();
}

static void
wait_for_tick (void)
{
    static const uint8_t steps_needed[1 + DUNGEON_MAX_MONSTERS] = { 2, 2, 3, 3, 4, 4, 4 };
    static uint8_t lead;

    lead = steps_needed[dungeon.n_alive] + is_quest;
    if (dungeon.giant | dungeon.shot)
        lead = steps_needed[DUNGEON_MAX_MONSTERS] + 1;
    if (settings.ticks_per_second > DUNGEON_TICKS_PER_SECOND)
        lead += 2;
    wait_until_due_in (lead);
}

uint8_t
play_tick (void)
{
    if (dungeon.leaving != NO_DIRECTION) {
        change_room ();
    } else {
        dungeon_tick (tick_input);
        if (skips_scene ()) {
            ++tick_count;
            return 1;
        }
        set_scene ();
    }
    ++tick_count;
    scene_due = 1;
    if (dungeon.events) {
        update_room ();
        update_status ();
    }
    if (dungeon.outcome == OUTCOME_PLAYING)
        play_tick_sounds ();
    update_quest_screen ();
    if (dungeon.outcome != OUTCOME_PLAYING)
        return 0;
    animate_tiles ();
    wait_for_tick ();
    return 1;
}

uint8_t
play_game (void)
{
    uint8_t is_first = 1;

    dungeon_start_game ();
    ask_password ();
    level_loaded ();
    for (;; is_first = 0) {
        show_card ();
        play_life (is_first);
        if (dungeon.outcome == OUTCOME_WON)
            show_triumph ();
        else
            show_fall ();
        hide_screen ();
        if (dungeon.outcome == OUTCOME_WON || --lives == 0)
            return lives != 0;
        dungeon_start_life ();
    }
}
