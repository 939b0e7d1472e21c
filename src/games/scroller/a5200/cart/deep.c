/* SPDX-License-Identifier: MIT-0
 *
 * What only the deep build draws. */
#include "cart.h"

#include <string.h>

#define MIDDLE (SPRITE_SIZE / 2)
#define SHIELD_BRIGHTNESS 0x0C
#define FALL_PER_TICK (SIGHT_DISTANCE / (BOMB_TICKS - BLAST_TICKS))

/* A large boss is three towers (field.inc), which need no more hardware sprites than the ship
 * leaves free. Each has the colour of its front piece, which is the one that shots hit. */
#define N_TOWERS 3
#define TOWER 1        /* in a colour */
#define TOWER_LEFT 4   /* it is centred on its sprite's 3 by 3 characters */
#define TAIL_DROP 10   /* a shape's height */
#define FIRST_HEAD_Y 7 /* higher up, a tower would start above the sprites' memory */
#define BLANK (2 * FIGURE_BLANK)

/* The bar takes the place of the game's name. It grows or shrinks by a byte in each tick. */
#ifdef __CC65__
#define MESSAGE ((uint8_t *) 0x2000)
#else
extern uint8_t MESSAGE[]; /* the host has nothing at that address */
#endif
#define LINE_BYTES 40
#define BAR_BYTES 32
#define BAR (MESSAGE + 2 * LINE_BYTES + (LINE_BYTES - BAR_BYTES) / 2)
#define BAR_LINE(line) (BAR + (line) *LINE_BYTES)
#define INK_BYTE(ink) ((ink) *0x55)

uint8_t scene_weight;

static uint8_t is_body[SCROLLER_MAX_ENEMIES];

/* clang-format off */
#ifdef __CC65__
#pragma bss-name (push, "ZEROPAGE")
#endif
static uint8_t slot;
static const uint8_t *extras;
#ifdef __CC65__
#pragma bss-name (pop)
#endif
/* clang-format on */

static void
sort_enemies (void)
{
    static uint8_t traits;

    extras = scroller_definitions + DEFINITIONS_EXTRAS + EXTRA_TRAITS;
    for (slot = 0; slot < SCROLLER_MAX_ENEMIES; ++slot) {
        traits = 0;
        if (scroller.enemy_state[slot] != ENEMY_ABSENT) {
            traits = scroller.enemy_type[slot] * EXTRA_SIZE;
            traits = extras[traits];
            if (traits & TRAIT_HIDDEN && scroller.enemy_state[slot] == ENEMY_ALIVE &&
                !scroller.enemy_flash[slot])
                (scene_y + OBJECT_FIRST_ENEMY)[slot] = 0;
            traits &= TRAIT_WIDE;
        }
        is_body[slot] = traits;
    }
}

/* A tower is drawn as the object of its back piece or, without one, of its front piece. */
static void
set_towers (void)
{
    static const uint8_t backs[N_TOWERS] = { 0, 1, 2 }, fronts[N_TOWERS] = { 4, 3, 5 };
    static uint8_t i, front, head, tail, color, x, y;

    for (i = 0; i < N_TOWERS; ++i) {
        slot = backs[i];
        front = fronts[i];
        head = tail = BLANK;
        if (is_body[slot])
            head = (scene_shape + OBJECT_FIRST_ENEMY)[slot];
        else if (is_body[front])
            slot = front;
        else
            continue;
        color = (scene_color + OBJECT_FIRST_ENEMY)[slot];
        if (is_body[front]) {
            tail = (scene_shape + OBJECT_FIRST_ENEMY)[front];
            if (scroller.enemy_state[front] == ENEMY_ALIVE)
                color = (scene_color + OBJECT_FIRST_ENEMY)[front];
            (scene_y + OBJECT_FIRST_ENEMY)[front] = 0;
        }
        y = scroller.enemy_y[0] + 1;
        if (y < FIRST_HEAD_Y || y >= BOSS_START_Y) {
            y += TAIL_DROP;
            head = tail;
            tail = BLANK;
        }
        color |= TOWER;
        x = scroller.enemy_x[slot] - TOWER_LEFT;
        (scene_x + OBJECT_FIRST_ENEMY)[slot] = x;
        (scene_y + OBJECT_FIRST_ENEMY)[slot] = y;
        (scene_shape + OBJECT_FIRST_ENEMY)[slot] = head;
        (scene_tail + OBJECT_FIRST_ENEMY)[slot] = tail;
        (scene_color + OBJECT_FIRST_ENEMY)[slot] = color;
    }
}

/* The sight is left out for a large boss, which would have to flicker with it. */
static void
set_bomb (void)
{
    static uint8_t y;

    y = 0;
    if (scroller_definitions[DEFINITIONS_HAS_BOMB] && scroller.ship_y >= FIRST_BOMBING_Y &&
        !is_body[0] && scene_weight < FULL_WEIGHT &&
        (scene_weight < HEAVY_WEIGHT || !scroller.bomb_timer))
        y = scroller.ship_y - SIGHT_DISTANCE;
    scene_x[OBJECT_SIGHT] = scroller.ship_x;
    scene_y[OBJECT_SIGHT] = y;
    scene_shape[OBJECT_SIGHT] = 2 * FIGURE_SIGHT;
    scene_color[OBJECT_SIGHT] = scene_color[OBJECT_BOMB] = figure_colors[FIGURE_SIGHT];

    y = scroller.bomb_y - MIDDLE;
    if (!scroller.bomb_timer || scene_weight >= FULL_WEIGHT) {
        y = 0;
    } else if (scroller.bomb_timer > BLAST_TICKS) {
        y += (uint8_t) ((uint8_t) (scroller.bomb_timer - BLAST_TICKS) * FALL_PER_TICK);
        scene_shape[OBJECT_BOMB] = 2 * FIGURE_SIGHT + 1;
    } else {
        scene_shape[OBJECT_BOMB] = 2 * FIGURE_EXPLOSION + (scroller.bomb_timer <= BLAST_TICKS / 2);
        scene_color[OBJECT_BOMB] = figure_colors[FIGURE_EXPLOSION];
    }
    scene_x[OBJECT_BOMB] = scroller.bomb_x - MIDDLE;
    scene_y[OBJECT_BOMB] = y;
}

void
set_deep_scene (void)
{
    if (scroller.armour)
        scene_color[OBJECT_SHIP] = (uint8_t) (tick_count << 4) | SHIELD_BRIGHTNESS;
    scene_weight = count_missiles ();
    scene_weight += n_scene_enemies;
    scene_weight += n_scene_enemies;
    sort_enemies ();
    if (is_body[0])
        set_towers ();
    set_bomb ();
}

void
draw_broken_tile (void)
{
    slot = (uint8_t) (scroller.broken_cell - 1) / (SCROLLER_COLUMNS + 1);
    memcpy (row_tiles, scroller.rows[slot], SCROLLER_COLUMNS);
    put_row (RING_ROW (slot));
}

static void
paint_bar (uint8_t column, uint8_t ink)
{
    BAR_LINE (0)[column] = BAR_LINE (1)[column] = BAR_LINE (3)[column] = BAR_LINE (4)[column] = ink;
    BAR_LINE (2)[column] = ink ? ink : INK_BYTE (PANEL_INK_LABEL);
}

void
draw_health_bar (void)
{
    static uint8_t is_shown, length;

    /* Any other message has replaced it. */
    if (message_is_new)
        is_shown = message_is_new = 0;
    if (scroller.boss != BOSS_PRESENT) {
        if (is_shown && !is_body[0])
            show_message (PICTURE_NAME);
        else if (is_shown && length)
            paint_bar (--length, 0);
        return;
    }
    if (!is_shown) {
        memset (MESSAGE, 0, MESSAGE_LINES * LINE_BYTES);
        memset (BAR + 2 * LINE_BYTES, INK_BYTE (PANEL_INK_LABEL), BAR_BYTES);
        is_shown = 1;
        length = 0;
    }
    slot = (uint8_t) (scroller.boss_health >> 8) / (256 / BAR_BYTES) + 1;
    if (length < slot)
        paint_bar (length++, INK_BYTE (PANEL_INK_RED));
    else if (length != slot)
        paint_bar (--length, 0);
}
