/* SPDX-License-Identifier: MIT-0
 *
 * The animations that the rulebook does not drive: the title, the hero's death and his win. */
#include "cart.h"

#define SPINNING_TICKS 16
#define FADING_TICKS 12
#define LAST_PUFF_TICKS 10
#define TRIUMPH_TICKS 48

/* The floor of the title's hall, in a scene's units. */
#define HALL_Y 61
#define HALL_MIDDLE (FIELD_ORIGIN + (ROOM_COLUMNS - 1) * CELL_SIZE / 2)
#define HALL_SWAY 16
#define FOE_DISTANCE 18

static uint8_t time;

void
show_fall (void)
{
    play_sound (SOUND_DEATH);
    for (time = 0; time < SPINNING_TICKS + FADING_TICKS; ++time) {
        set_scene ();
        clear_scene (OBJECT_FIRST_MISSILE);
        pose_hero (time / 2 % 4, 0);
        if (time >= SPINNING_TICKS) {
            set_figure (OBJECT_HERO, FIGURE_PUFF, time >= SPINNING_TICKS + FADING_TICKS / 2);
            scene_color[OBJECT_HERO] =
                dim_color (scene_color[OBJECT_HERO], (time - SPINNING_TICKS) / 2 * 2);
        }
        scene_due = 1;
    }
}

static void
cheer (void)
{
    pose_hero (NORTH, 1);
    set_figure (OBJECT_HERO, FIGURE_HERO + SOUTH, time / 4 % 2);
    scene_color[OBJECT_SWORD] = (uint8_t) (time << 4) | WHITE;
    scene_due = 1;
    ++time;
}

void
show_triumph (void)
{
    show_message (PICTURE_CLEARED);
    play_tune (SOUND_WIN);
    for (time = 0; time < LAST_PUFF_TICKS; ++time)
        present_scene ();
    clear_scene (OBJECT_SWORD);
    change_buffer ();
    for (time = 0; time < TRIUMPH_TICKS;) {
        wait_for_scene ();
        cheer ();
    }
}

static void
enter_hall (uint8_t object, uint8_t x)
{
    scene_x[object] = x;
    scene_y[object] = HALL_Y;
}

/* The hero drives the boss back, and then a monster behind him. That uses all four hardware
 * players, and the title has no interrupts with which to reuse them. */
void
animate_title (uint8_t input)
{
    uint8_t x, goes_west;

    (void) input;
    if (!settings.title_has_figures || scene_due)
        return;
    x = ++time % (2 * HALL_SWAY);
    goes_west = time & 2 * HALL_SWAY;
    x = goes_west ? HALL_MIDDLE + HALL_SWAY - x : HALL_MIDDLE - HALL_SWAY + x;
    enter_hall (OBJECT_HERO, x);
    pose_hero (goes_west ? WEST : EAST, time & 4);
    enter_hall (OBJECT_FIRST_MONSTER, x + FOE_DISTANCE);
    set_figure (OBJECT_FIRST_MONSTER, FIGURE_FIRST_MONSTER + BOSS_TYPE, time / 4 % 2);
    enter_hall (OBJECT_FIRST_MONSTER + 1, x - FOE_DISTANCE);
    set_figure (OBJECT_FIRST_MONSTER + 1, FIGURE_FIRST_MONSTER + 1, time / 4 % 2);
    scene_due = 1;
}

void
animate_ending (void)
{
    if (scene_due)
        return;
    enter_hall (OBJECT_HERO, HALL_MIDDLE);
    cheer ();
}
