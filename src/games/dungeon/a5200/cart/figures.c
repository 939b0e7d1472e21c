/* SPDX-License-Identifier: MIT-0
 *
 * A figure is a sprite. The hero has a hardware sprite (an Atari "player") of his own. The sword
 * and monsters share the other three, and a monster that may get none is stamped (drawn) into the
 * characters. Stamps share one colour, so monsters of the commonest colour get players last.
 *
 * Written without indexed stores of expressions, which cc65 makes slow. */
#include "cart.h"

#define SECOND_BUFFER_TOP (RING_ROWS * GLYPH_LINES)
#define SHOT_OFFSET 1 /* a shot is the left half of a missile */

#define MONSTER_X (scene_x + OBJECT_FIRST_MONSTER)
#define MONSTER_SHAPE (scene_shape + OBJECT_FIRST_MONSTER)

uint8_t n_stamps;

static uint8_t is_first_room; /* of a life; there, monsters appear without a puff */
static uint8_t commonest_color;
static uint8_t most_stamps;
static uint8_t buffer;
static uint8_t i;
static uint8_t value;

static uint8_t
color_of_monster (uint8_t monster)
{
    return figure_colors[dungeon.monster_type[monster]];
}

void
begin_figures (void)
{
    uint8_t other, count, most = 0;

    for (i = 0; i < DUNGEON_MAX_MONSTERS; ++i) {
        value = color_of_monster (i);
        for (other = count = 0; other < DUNGEON_MAX_MONSTERS; ++other)
            if (dungeon.monster_state[other] && color_of_monster (other) == value)
                ++count;
        if (count >= most) {
            most = count;
            commonest_color = value;
        }
    }
    is_first_room = !screen_shown;
    most_stamps = n_spare_glyphs / GLYPHS_PER_STAMP;
    forget_stamps ();
}

void
pose_hero (uint8_t direction, uint8_t has_sword)
{
    static const int8_t reach_x[] = { 0, CELL_SIZE, 0, -CELL_SIZE };
    static const int8_t reach_y[] = { -CELL_SIZE, 0, CELL_SIZE, 0 };

    value = scene_x[OBJECT_HERO] + scene_y[OBJECT_HERO];
    set_figure (OBJECT_HERO, FIGURE_HERO + direction, value & STRIDE ? 1 : 0);
    scene_y[OBJECT_SWORD] = 0;
    if (has_sword) {
        scene_x[OBJECT_SWORD] = scene_x[OBJECT_HERO] + reach_x[direction];
        scene_y[OBJECT_SWORD] = scene_y[OBJECT_HERO] + reach_y[direction];
        set_figure (OBJECT_SWORD, FIGURE_SWORD, direction);
    }
}

static void
set_hero (void)
{
    scene_x[OBJECT_HERO] = dungeon.x[HERO] + FIELD_ORIGIN;
    scene_y[OBJECT_HERO] = dungeon.y[HERO] + FIELD_ORIGIN;
    pose_hero (dungeon.facing[HERO], dungeon.swing > SWING_RECOVERY_TICKS);
    if (dungeon.hurt[HERO] & 2)
        scene_color[OBJECT_HERO] = RED;
}

static void
set_monster (void)
{
    static uint8_t figure, color;

    value = dungeon.x[i] + FIELD_ORIGIN;
    MONSTER_X[i] = value;
    value = dungeon.y[i] + FIELD_ORIGIN;
    MONSTER_Y[i] = value;
    figure = dungeon.monster_type[i];
    color = figure_colors[figure];
    value = tick_count >> 2;
    if (dungeon.monster_state[i] == MONSTER_DYING ||
        (dungeon.monster_state[i] == MONSTER_APPEARING && !is_first_room)) {
        figure = FIGURE_PUFF;
        color = figure_colors[FIGURE_PUFF];
        value = dungeon.monster_timer[i] < 4;
    } else if (dungeon.hurt[i] & 2) {
        color = color == WHITE ? RED : WHITE;
    }
    value &= 1;
    value += figure;
    value += figure;
    MONSTER_SHAPE[i] = value;
    MONSTER_COLOR[i] = color;
}

static void
set_missile (void)
{
    value = dungeon.missile_state[i] - MISSILE_SHOT;
    missile_spins[i] = value;
    value = value ? FIELD_ORIGIN : FIELD_ORIGIN + SHOT_OFFSET;
    value += dungeon.missile_x[i];
    (scene_x + OBJECT_FIRST_MISSILE)[i] = value;
    value = dungeon.missile_y[i] + FIELD_ORIGIN;
    (scene_y + OBJECT_FIRST_MISSILE)[i] = value;
}

/* Reserves a player for monster i, or else stamps it. With no glyphs to borrow, it flickers. */
static void
seat_monster (void)
{
    if (reserve_player (OBJECT_FIRST_MONSTER + i) || n_stamps >= most_stamps)
        return;
    ++n_stamps;
    FIFTH_COLOR = MONSTER_COLOR[i];
    MONSTER_Y[i] = 0;
    stamp_x = dungeon.x[i];
    stamp_y = dungeon.y[i];
    stamp (MONSTER_SHAPE[i]);
}

void
change_buffer (void)
{
    /* Wait for the last scene to be shown. Until then, the buffer that we need is on screen. */
    while (screen_shown && shown_top != scene_top)
        ;
    buffer ^= 1;
    scene_top = buffer ? SECOND_BUFFER_TOP : 0;
    erase_stamps (buffer);
}

static void
seat_figures (void)
{
    change_buffer ();
    n_stamps = 0;
    FIFTH_COLOR = WHITE;
    stamp_quest_figures ();
    free_players ();
    if (scene_y[OBJECT_SWORD])
        reserve_player (OBJECT_SWORD);
    for (i = 0; i < DUNGEON_MAX_MONSTERS; ++i)
        if (MONSTER_Y[i] && MONSTER_COLOR[i] != commonest_color)
            seat_monster ();
    for (i = 0; i < DUNGEON_MAX_MONSTERS; ++i)
        if (MONSTER_Y[i] && MONSTER_COLOR[i] == commonest_color)
            seat_monster ();
}

void
set_scene (void)
{
    wait_for_scene ();
    clear_scene (OBJECT_FIRST_MONSTER);
    set_hero ();
    for (i = 0; i < DUNGEON_MAX_MONSTERS; ++i) {
        if (dungeon.monster_state[i])
            set_monster ();
        if (dungeon.missile_state[i])
            set_missile ();
    }
    seat_figures ();
    hide_covered_figures ();
}
