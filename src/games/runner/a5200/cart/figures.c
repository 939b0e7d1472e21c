/* SPDX-License-Identifier: MIT-0
 *
 * Chooses the position and frame of each figure (the player or a guard). A moving figure's frame
 * follows its position, so that its feet and hands keep pace with the ground. */
#include "cart.h"

#include <string.h>

#define PLAYER 0
#define FACING_RIGHT 0
#define FACING_LEFT 1
#define PLAYER_OVERHANG ((PLAYER_WIDTH - CELL_WIDTH) / 2)
#define STEP_HEIGHT 2
#define HATCHING_FRAME_TICKS (RUNNER_RESPAWN_TICKS / HATCHING_FRAMES)
#define TITLE_Y (SPRITE_TOP + TITLE_FIGURE_ROW * CELL_HEIGHT)
#define TITLE_WIDTH 160
#define TITLE_LAP 232 /* longer than the screen by the length of the chase */
#define TITLE_LEAD 14
#define TITLE_SPACING 11

uint8_t facing[N_SPRITES]; /* one-button.s reads the first */
static uint8_t title_lead_x;

/* The figure being placed, in globals for cc65's sake. */
static uint8_t sprite;
static Figure figure;
static uint8_t x;
static uint8_t y;

static void
set_sprite (uint8_t frame)
{
    uint8_t shape = frame << 1;

    shape += facing[sprite];
    if (sprite == PLAYER) {
        shape += SHAPE_PLAYER;
        x -= PLAYER_OVERHANG;
    } else {
        shape += SHAPE_GUARD;
    }
    sprite_shape[sprite] = shape;
    sprite_x[sprite] = x;
    sprite_y[sprite] = y;
}

/* Guards are slower, so they change frame at every pixel. */
static uint8_t
stride (void)
{
    uint8_t distance = x;

    if (facing[sprite] == FACING_LEFT)
        distance = ~distance;
    if (sprite == PLAYER)
        distance >>= 1;
    return distance & (MOVING_FRAMES - 1);
}

static uint8_t
climbing_frame (void)
{
    return FRAME_CLIMBING + (y >> 2 & (MOVING_FRAMES - 1));
}

static uint8_t
choose_frame (void)
{
    uint8_t cell = RUNNER_CELL (runner, figure.x, figure.y);
    uint8_t terrain = cell & CELL_TERRAIN;

    if (figure.respawn)
        return FRAME_HATCHING + HATCHING_FRAMES - 1 - figure.respawn / HATCHING_FRAME_TICKS;
    if (figure.pose >= MOVE_DIG_LEFT)
        return FRAME_DIGGING + (runner.dig_ticks >> 1 & 1);
    if (figure.pose == MOVE_FALL) {
        if (figure.trapped)
            return FRAME_TRAPPED + (figure.trapped >> 1 & 1);
        /* A guard keeps this pose if it lands with nowhere to go. */
        if (sprite == PLAYER || figure.plan || figure.step_y != RUNNER_CENTRE ||
            !(cell & CELL_FOOTING))
            return FRAME_FALLING + (y >> 3 & 1);
    } else if (figure.pose >= MOVE_UP) {
        return climbing_frame ();
    }
    if (terrain == TERRAIN_ROPE)
        return FRAME_HANGING + stride ();
    if (figure.pose == MOVE_LEFT || figure.pose == MOVE_RIGHT)
        return FRAME_RUNNING + stride ();
    if (figure.step_y != RUNNER_CENTRE || (terrain == TERRAIN_LADDER && !(cell & CELL_ON_FLOOR)))
        return climbing_frame ();
    return FRAME_STANDING;
}

static void
place_figure (void)
{
    if (figure.respawn == RUNNER_RESPAWN_TICKS)
        return;
    if (figure.pose == MOVE_LEFT || figure.pose == MOVE_DIG_LEFT)
        facing[sprite] = FACING_LEFT;
    else if (figure.pose == MOVE_RIGHT || figure.pose == MOVE_DIG_RIGHT)
        facing[sprite] = FACING_RIGHT;
    x = figure.x * CELL_WIDTH;
    x += figure.step_x;
    x += SPRITE_LEFT - RUNNER_CENTRE + FIELD_LEFT;
    y = LINE_OF_ROW (figure.y);
#ifdef RUNNER_SIZED
    y += field.line_of_step[figure.step_y];
#else
    y += figure.step_y * STEP_HEIGHT;
    y += SPRITE_TOP - RUNNER_CENTRE * STEP_HEIGHT;
#endif
    set_sprite (choose_frame ());
}

static void
begin_sprites (void)
{
    sprites_due = 0;
    memset (sprite_shape, SHAPE_NONE, sizeof sprite_shape);
    sprite = PLAYER;
}

void
show_figures (void)
{
    const Figure *guard = runner.guards;

    begin_sprites ();
    if (runner.outcome != OUTCOME_NO_PLAYER) {
        figure = runner.player;
        place_figure ();
    }
    for (; sprite != runner.n_guards; ++guard) {
        ++sprite;
        figure = *guard;
        place_figure ();
    }
    sprites_due = 1;
}

void
reset_figures (void)
{
    memset (facing, FACING_RIGHT, sizeof facing);
    title_lead_x = 0;
}

void
hide_figures (void)
{
    begin_sprites ();
    sprites_due = 1;
}

void
hide_player (void)
{
    sprite_shape[PLAYER] = SHAPE_NONE;
    sprites_due = 1;
}

void
pose_player (uint8_t frame)
{
    sprite_shape[PLAYER] = SHAPE_PLAYER + 2 * frame + facing[PLAYER];
    sprites_due = 1;
}

void
animate_chase (void)
{
    uint8_t column;

    if (jiffy_count % 2 == 0 && ++title_lead_x == TITLE_LAP)
        title_lead_x = 0;
    begin_sprites ();
    y = TITLE_Y;
    for (column = title_lead_x; sprite < N_SPRITES; ++sprite) {
        x = SPRITE_LEFT + column;
        if (column <= TITLE_WIDTH - CELL_WIDTH)
            set_sprite (FRAME_RUNNING + (column >> 1 & (MOVING_FRAMES - 1)));
        column -= sprite == PLAYER ? TITLE_LEAD + TITLE_SPACING : TITLE_SPACING;
    }
    sprites_due = 1;
}

void
animate_ending (void)
{
    uint8_t beat = jiffy_count >> 4;

    begin_sprites ();
    x = SPRITE_LEFT + (TITLE_WIDTH - CELL_WIDTH) / 2;
    y = TITLE_Y;
    facing[PLAYER] = beat >> 1 & 1;
    set_sprite (FRAME_CHEERING + (beat & 1));
    sprites_due = 1;
}
