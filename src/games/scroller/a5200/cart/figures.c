/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define SHIELD_DIMMING 8
#define PARADE_PITCH 14
#define N_PURSUERS 3

uint8_t n_scene_enemies;

/* clang-format off */
#ifdef __CC65__
#pragma bss-name ("ZEROPAGE")
#endif
/* clang-format on */

static uint8_t i;
static uint8_t wing_frame;

/* Without calls or indexed stores of expressions, which cc65 makes slow. */
static void
set_enemies (void)
{
    static const uint8_t flash_colors[] = { 0, WHITE, RED };
    static uint8_t figure, frame, color, y;

    n_scene_enemies = 0;
    for (i = 0; i < SCROLLER_MAX_ENEMIES; ++i) {
        y = 0;
        if (scroller.enemy_state[i] != ENEMY_ABSENT) {
            ++n_scene_enemies;
            y = scroller.enemy_y[i];
            figure = scroller.enemy_type[i];
            frame = wing_frame;
            color = scroller.enemy_flash[i];
            color = flash_colors[color];
            if (scroller.enemy_state[i] == ENEMY_EXPLODING) {
                figure = FIGURE_EXPLOSION;
                frame = scroller.enemy_timer[i] <= EXPLOSION_TICKS / 2;
                color = 0;
            }
            if (color == 0)
                color = figure_colors[figure];
            frame += figure;
            frame += figure;
            (scene_shape + OBJECT_FIRST_ENEMY)[i] = frame;
            (scene_color + OBJECT_FIRST_ENEMY)[i] = color;
        }
        (scene_y + OBJECT_FIRST_ENEMY)[i] = y;
    }
}

void
set_scene (void)
{
    wing_frame = tick_count >> 1 & 1;
    scene_x[OBJECT_SHIP] = scroller.ship_x;
    scene_y[OBJECT_SHIP] = scroller.ship_y;
    set_figure (OBJECT_SHIP, FIGURE_SHIP, wing_frame);
    if (scroller.shield & 1)
        scene_color[OBJECT_SHIP] ^= SHIELD_DIMMING;
    set_enemies ();
    copy_positions ();
#ifdef SCROLLER_DEEP
    set_deep_scene ();
#endif
    /* They flash, so as to stand out from any scenery. */
    scene_color[OBJECT_FIRST_SHOT] = tick_count & 1 ? figure_colors[FIGURE_EXPLOSION] : WHITE;
    scene_top = GLYPH_LINES * RING_ROW (scroller.newest_row) +
                2 * (uint8_t) (FIELD_TOP - scroller.newest_top);
}

/* Flies the sprites side by side. The bitmap has no interrupts to reuse hardware players with. */
static void
fly_in_line (uint8_t n_figures)
{
    static const int8_t sway[] = { 0, 1, 2, 2, 3, 3, 2, 2, 1, 0, -1, -1, -2, -2, -1, -1 };
    static const uint8_t columns[] = { 0, 3, 4, 5 };
    static uint8_t time;

    if (scene_due)
        return;
    ++time;
    for (i = 0; i < n_figures; ++i) {
        scene_x[i] = n_figures == 1 ? (FIELD_LEFT + FIELD_RIGHT - SPRITE_SIZE) / 2
                                    : FIELD_LEFT + PARADE_PITCH * (columns[i] + 1);
        scene_x[i] += sway[(uint8_t) (time / 2 + 4) % sizeof sway];
        scene_y[i] = PARADE_Y + sway[(uint8_t) (time + 3 * i) % sizeof sway];
        set_figure (i, i == OBJECT_SHIP ? FIGURE_SHIP : i - OBJECT_FIRST_ENEMY, time >> 1 & 1);
    }
    scene_due = 1;
}

void
animate_title (uint8_t input)
{
    (void) input;
    if (settings.title_has_figures)
        fly_in_line (1 + N_PURSUERS);
}

void
animate_ending (void)
{
    fly_in_line (1);
}
