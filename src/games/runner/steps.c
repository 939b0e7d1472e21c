#include "games/runner/steps.h"

#define MOST_STEP_TICKS (RUNNER_DIG_TICKS + RUNNER_STEPS_PER_CELL)

gboolean
runner_is_between_steps (void)
{
    return !runner.dig_ticks && runner.player.step_x == RUNNER_CENTRE &&
           runner.player.step_y == RUNNER_CENTRE;
}

gboolean
runner_has_gold_at (guint spot)
{
    return (runner.map[spot] & CELL_TERRAIN & ~TERRAIN_HIDDEN_LADDER) == TERRAIN_GOLD;
}

static gboolean
has_footing (guint spot)
{
    guint8 here = terrain_at_spot (spot);

    if (here == TERRAIN_LADDER || runner.player.step_y < RUNNER_CENTRE)
        return here == TERRAIN_LADDER;
    return here == TERRAIN_ROPE || runner.player.y == RUNNER_LAST_ROW ||
           runner.map[spot + 1] & CELL_GUARD || terrain_at_spot (spot + 1) == TERRAIN_LADDER ||
           terrain_at_spot (spot + 1) >= TERRAIN_BLOCK;
}

static guint
play_step (Search *search, guint8 input, gboolean hurries)
{
    const Figure *player = &runner.player;
    const guint start = SPOT_OF (*player);
    guint n_ticks = 0;

    for (gboolean is_over = FALSE; !is_over;) {
        guint spot;

        runner_tick (input);
        spot = SPOT_OF (*player);
        if (++n_ticks == MOST_STEP_TICKS || runner.outcome != OUTCOME_PLAYING ||
            player->pose == MOVE_NONE)
            break;
        if (spot == start)
            is_over = player->pose >= MOVE_FALL && runner_is_between_steps ();
        else
            is_over = runner_is_between_steps () ||
                      (hurries && !runner_has_gold_at (spot) && has_footing (spot) &&
                       (player->y > 0 || runner.gold_left > 0));
    }
    search->effort += n_ticks;
    return n_ticks;
}

guint
runner_step (Search *search, guint8 input)
{
    return play_step (search, input, FALSE);
}

guint
runner_hurry (Search *search, guint8 input)
{
    return play_step (search, input, TRUE);
}

guint
runner_hold (Search *search, guint8 input, guint n_ticks)
{
    guint tick = 0;

    for (; tick < n_ticks && runner.outcome == OUTCOME_PLAYING; tick++)
        runner_tick (input);
    search->effort += tick;
    return tick;
}

static gboolean
can_enter (guint spot)
{
    return terrain_at_spot (spot) < TERRAIN_FALSE_BRICK;
}

static gboolean
can_dig_under (guint spot)
{
    guint8 above = terrain_at_spot (spot);

    return terrain_at_spot (spot + 1) == TERRAIN_BRICK && !(runner.map[spot] & CELL_GUARD) &&
           (above < TERRAIN_GOLD || (above >= TERRAIN_HOLE && above < TERRAIN_FALSE_BRICK));
}

guint8
runner_find_options (void)
{
    guint spot = SPOT_OF (runner.player);
    guint8 here = terrain_at_spot (spot), options = 0;

    if (runner.player.y < RUNNER_LAST_ROW) {
        guint8 below = terrain_at_spot (spot + 1);

        if (here != TERRAIN_LADDER && here != TERRAIN_ROPE && below != TERRAIN_LADDER &&
            below < TERRAIN_BLOCK && !(runner.map[spot + 1] & CELL_GUARD))
            return 0;
        options |= below < TERRAIN_BLOCK && !(runner.map[spot + 1] & CELL_GUARD) ? INPUT_DOWN : 0;
        options |= can_dig_under (spot - RUNNER_COLUMN_SIZE) ? INPUT_DIG_LEFT : 0;
        options |= can_dig_under (spot + RUNNER_COLUMN_SIZE) ? INPUT_DIG_RIGHT : 0;
    }
    options |= can_enter (spot - RUNNER_COLUMN_SIZE) ? INPUT_LEFT : 0;
    options |= can_enter (spot + RUNNER_COLUMN_SIZE) ? INPUT_RIGHT : 0;
    if (here == TERRAIN_LADDER && runner.player.y > 0 && can_enter (spot - 1))
        options |= INPUT_UP;
    return options;
}

guint
runner_plan_towards (Search *search, Chart *chart, guint target, guint8 *inputs)
{
    guint spot = SPOT_OF (runner.player), choice = search_random (search, N_WAYS);
    Way way = chart_find_way (chart, spot, target, runner.ladders_shown, choice);
    guint8 options = runner_find_options ();
    guint next;

    inputs[0] = 1 << way;
    if (way == N_WAYS) {
        inputs[0] = INPUT_UP; /* to the middle of the top row */
        return target == SPOT_TOP_ROW && runner.player.y == 0;
    }
    next = spot + spot_offsets[way];
    if (way <= WAY_RIGHT && options & INPUT_DIG_LEFT << way &&
        chart_find_way (chart, next, target, runner.ladders_shown, WAY_DOWN) == WAY_DOWN) {
        inputs[0] = INPUT_DIG_LEFT << way;
        inputs[1] = 1 << way;
        return 2;
    }
    if (!options || options & inputs[0])
        return 1;
    if (way != WAY_DOWN || terrain_at_spot (next) != TERRAIN_BRICK ||
        !(options & (INPUT_LEFT | INPUT_RIGHT)))
        return 0;

    /* The brick is underfoot, so step off it first. */
    way = options & 1 << choice % 2 ? choice % 2 : !(choice % 2);
    inputs[0] = 1 << way;
    inputs[1] = INPUT_DIG_LEFT << !way;
    inputs[2] = 1 << !way;
    return 3;
}
