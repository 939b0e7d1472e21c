#include "games/runner/reach.h"

#include <glib/gi18n-lib.h>

#define WHOLE_ROW ((guint32) ((G_GUINT64_CONSTANT (1) << RUNNER_COLUMNS) - 1))
#define N_CELLS ((guint) RUNNER_COLUMNS * RUNNER_ROWS)

/* The level as it loads, and what has been found possible in it so far. */
typedef struct {
    Cells terrains[N_TERRAINS];
    Cell start;
    guint n_guards;
    guint n_gold;

    Cells ladders;
    Cells dug;
    Cells player;
    Cells guards;
} Survey;

/* The cells from which each kind of move might be made, and those that it might enter. */
typedef struct {
    Cells walk;
    Cells climb;
    Cells open;
    Cells open_above;
} Moves;

gboolean
cells_have (const Cells *cells, Cell cell)
{
    return (cells->rows[cell.y] >> cell.x & 1) != 0;
}

static void
cells_add (Cells *cells, Cell cell)
{
    cells->rows[cell.y] |= 1U << cell.x;
}

static Cell
nth_cell (guint number)
{
    return (Cell){ (guint8) (number % RUNNER_COLUMNS), (guint8) (number / RUNNER_COLUMNS) };
}

static guint32
beside (guint32 row)
{
    return (row << 1 | row >> 1) & WHOLE_ROW;
}

static guint32
row_below (const Cells *cells, int y)
{
    return y == RUNNER_LAST_ROW ? 0 : cells->rows[y + 1];
}

static guint32
row_above (const Cells *cells, int y)
{
    return y == 0 ? 0 : cells->rows[y - 1];
}

static gboolean
has_start (const Survey *survey)
{
    return survey->start.x >= 0;
}

/* Where gold can lie, and a dig can begin. */
static guint32
clear_row (const Survey *survey, int y)
{
    return survey->terrains[TERRAIN_EMPTY].rows[y] | survey->terrains[TERRAIN_GOLD].rows[y] |
           survey->terrains[TERRAIN_HIDDEN_LADDER].rows[y];
}

static Moves
find_moves (const Survey *survey, gboolean for_guards)
{
    const Cells *terrains = survey->terrains;
    gboolean has_heads = survey->n_guards > (for_guards ? 1 : 0);
    Moves moves = { 0 };

    for (int y = 0; y < RUNNER_ROWS; y++) {
        guint32 holds = survey->ladders.rows[y] | terrains[TERRAIN_ROPE].rows[y];

        moves.walk.rows[y] = y == RUNNER_LAST_ROW
                                 ? WHOLE_ROW
                                 : holds | row_below (&survey->ladders, y) |
                                       row_below (&terrains[TERRAIN_BRICK], y) |
                                       row_below (&terrains[TERRAIN_BLOCK], y) |
                                       (has_heads ? row_below (&survey->guards, y) : 0);
        moves.climb.rows[y] = survey->ladders.rows[y] | (for_guards ? survey->dug.rows[y] : 0);
        moves.open.rows[y] = clear_row (survey, y) | holds | survey->dug.rows[y];
        moves.open_above.rows[y] = moves.open.rows[y] | terrains[TERRAIN_FALSE_BRICK].rows[y];
    }
    return moves;
}

/* Adds the cells that @cells lead to or, going @backwards, those that lead to them. */
static void
flood (Cells *cells, const Moves *moves, gboolean backwards)
{
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (int y = 0; y < RUNNER_ROWS; y++) {
            guint32 row = cells->rows[y], walk = moves->walk.rows[y], open = moves->open.rows[y];
            guint32 above = row_above (cells, y), below = row_below (cells, y);

            if (backwards)
                row |= ((beside (row & open) & walk) | (below & row_below (&moves->open_above, y)) |
                        (above & row_above (&moves->open, y) & moves->climb.rows[y])) &
                       moves->open_above.rows[y];
            else
                row |= ((beside (row & walk) | (below & row_below (&moves->climb, y))) & open) |
                       (above & moves->open_above.rows[y]);
            grew |= row != cells->rows[y];
            cells->rows[y] = row;
        }
    }
}

/* A buried guard comes back anywhere in row 1, or else in the first cell after it that has no gold
 * in it at the time. */
static void
add_returning_guards (Survey *survey)
{
    const Cells *terrains = survey->terrains;
    guint n_empty = 0;

    for (guint i = 0; i < N_CELLS && n_empty <= survey->n_gold; i++) {
        Cell cell = nth_cell ((i + RUNNER_COLUMNS) % N_CELLS);
        gboolean is_empty = cells_have (&terrains[TERRAIN_EMPTY], cell);

        if (is_empty || cells_have (&terrains[TERRAIN_HIDDEN_LADDER], cell) ||
            (cells_have (&terrains[TERRAIN_GOLD], cell) && cells_have (&survey->player, cell)))
            cells_add (&survey->guards, cell);
        n_empty += is_empty && cell.y != 1;
    }
}

static void
explore (Survey *survey)
{
    Survey before;

    do {
        Moves moves = find_moves (survey, TRUE);
        guint32 buried = 0;

        before = *survey;
        flood (&survey->guards, &moves, FALSE);
        moves = find_moves (survey, FALSE);
        flood (&survey->player, &moves, FALSE);
        for (int y = 0; y < RUNNER_LAST_ROW; y++) {
            survey->dug.rows[y + 1] |= beside (survey->player.rows[y] & moves.walk.rows[y]) &
                                       (clear_row (survey, y) | survey->dug.rows[y]) &
                                       survey->terrains[TERRAIN_BRICK].rows[y + 1];
            buried |= survey->dug.rows[y + 1] & survey->guards.rows[y + 1];
        }
        if (buried)
            add_returning_guards (survey);
    } while (memcmp (&before, survey, sizeof before) != 0);
}

/* What is reachable before the escape ladders show. Leaves this thread's game as it was,
 * if that is of the same size. */
static Survey
survey_level (const Level *level, gboolean with_guards)
{
    RunnerState saved = runner;
    Survey survey = { .start = runner_find_player (level) };

    runner_load_level (level);
    for (guint i = 0; i < N_CELLS; i++) {
        Cell cell = nth_cell (i);
        guint8 contents = RUNNER_CELL (runner, cell.x, cell.y);

        cells_add (&survey.terrains[contents & CELL_TERRAIN], cell);
        if (with_guards && contents & CELL_GUARD)
            cells_add (&survey.guards, cell);
    }
    survey.n_guards = with_guards ? runner.n_guards : 0;
    survey.n_gold = runner.gold_left;
    runner = saved;

    survey.ladders = survey.terrains[TERRAIN_LADDER];
    if (has_start (&survey))
        cells_add (&survey.player, survey.start);
    explore (&survey);
    return survey;
}

static Survey
show_ladders (const Survey *before)
{
    Survey survey = *before;

    for (int y = 0; y < RUNNER_ROWS; y++)
        survey.ladders.rows[y] |= survey.terrains[TERRAIN_HIDDEN_LADDER].rows[y];
    explore (&survey);
    return survey;
}

Cells
runner_find_reach (const Level *level, gboolean over_guards)
{
    Survey survey = survey_level (level, over_guards);

    return show_ladders (&survey).player;
}

static Cells
find_traps (const Survey *hidden)
{
    Survey shown = show_ladders (hidden);
    Moves moves = find_moves (&shown, FALSE);
    Cells cells = { { moves.open.rows[0] } };

    flood (&cells, &moves, TRUE);
    for (int y = 0; y < RUNNER_ROWS; y++)
        cells.rows[y] = shown.player.rows[y] & ~cells.rows[y];
    return cells;
}

Cells
runner_find_traps (const Level *level)
{
    Survey survey = survey_level (level, TRUE);
    Cells traps = find_traps (&survey);

    for (int y = 0; y < RUNNER_ROWS; y++)
        traps.rows[y] &= ~survey.dug.rows[y];
    /* If the start itself is a trap then the level is unwinnable, so no cell is marked. */
    if (has_start (&survey) && cells_have (&traps, survey.start))
        return (Cells){ 0 };
    return traps;
}

/* NULL unless some of @gold is in @cells or, with @outside, not in them. */
static Obstacle *
blame_gold (const Cells *gold, const Cells *cells, gboolean outside, guint index, const char *code,
            const char *reason)
{
    Obstacle *obstacle = NULL;

    for (guint i = 0; i < N_CELLS; i++)
        if (cells_have (gold, nth_cell (i)) && cells_have (cells, nth_cell (i)) != outside)
            obstacle = obstacle_mark (obstacle ? obstacle : obstacle_new (code, reason), index,
                                      nth_cell (i));
    return obstacle;
}

/* Two pieces such that whichever is taken first, there is no way on to the other. */
static Obstacle *
find_rival_gold (const Survey *survey, const Cells *gold, guint index)
{
    Moves moves = find_moves (survey, FALSE);
    Cells settled = { 0 };

    for (guint i = 0; i < N_CELLS; i++) {
        Cells after = { 0 }, before;

        if (!cells_have (gold, nth_cell (i)) || cells_have (&settled, nth_cell (i)))
            continue;
        cells_add (&after, nth_cell (i));
        before = after;
        flood (&after, &moves, FALSE);
        flood (&before, &moves, TRUE);
        for (int y = 0; y < RUNNER_ROWS; y++) {
            guint32 rivals = gold->rows[y] & ~after.rows[y] & ~before.rows[y];
            Obstacle *obstacle;

            settled.rows[y] |= after.rows[y] & before.rows[y];
            if (!rivals)
                continue;
            obstacle = obstacle_new ("rival-gold", _ ("The player can take either of two pieces of "
                                                      "gold, but then cannot reach the other"));
            obstacle_mark (obstacle, index, nth_cell (i));
            return obstacle_mark (obstacle, index, (Cell){ g_bit_nth_lsf (rivals, -1), y });
        }
    }
    return NULL;
}

/* The cells whose gold a guard might carry to where the player can safely take it, or lose in a
 * hole. A guard that starts or comes back in a sealed room can do neither. */
static Cells
find_guards_help (const Survey *survey, const Cells *traps)
{
    Moves moves = find_moves (survey, TRUE);
    Cells cells = { 0 };

    for (int y = 0; y < RUNNER_ROWS; y++)
        cells.rows[y] = (survey->player.rows[y] & ~traps->rows[y]) | survey->dug.rows[y];
    flood (&cells, &moves, TRUE);
    for (int y = 0; y < RUNNER_ROWS; y++)
        cells.rows[y] &= survey->guards.rows[y];
    return cells;
}

Obstacle *
runner_find_obstacle (const Level *level, guint index)
{
    Survey survey = survey_level (level, TRUE);
    Cells traps = find_traps (&survey);
    Cells helped = find_guards_help (&survey, &traps);
    Cells gold = survey.terrains[TERRAIN_GOLD];
    Obstacle *obstacle;

    if (!has_start (&survey))
        return NULL;
    if (cells_have (&traps, survey.start))
        return obstacle_mark (
            obstacle_new ("no-way-up", _ ("There is no way to the top row. Add a ladder or an "
                                          "escape ladder that the player can reach")),
            index, survey.start);

    for (int y = 0; y < RUNNER_ROWS; y++)
        gold.rows[y] &= ~helped.rows[y];
    obstacle = blame_gold (&gold, &survey.player, TRUE, index, "gold-out-of-reach",
                           _ ("The player cannot get to this gold, and no guard can bring it out"));
    if (!obstacle)
        obstacle = blame_gold (&gold, &traps, FALSE, index, "gold-in-trap",
                               _ ("The player who takes this gold has no way back to the top row"));
    /* Only gold that no guard can move has a fixed place in the order. */
    for (int y = 0; y < RUNNER_ROWS; y++)
        gold.rows[y] &= ~survey.guards.rows[y];
    return obstacle ? obstacle : find_rival_gold (&survey, &gold, index);
}

static guint8
tile_at (const Level *level, Cell cell)
{
    return level_contains (level, cell) ? level_get (level, 0, cell) : TILE_BLOCK;
}

static gboolean
is_ladder (guint8 tile)
{
    return tile == TILE_LADDER || tile == TILE_ESCAPE_LADDER;
}

gboolean
runner_is_supported (const Level *level, Cell cell)
{
    guint8 here = tile_at (level, cell);
    guint8 below = tile_at (level, (Cell){ cell.x, cell.y + 1 });

    return is_ladder (here) || here == TILE_ROPE || is_ladder (below) || below == TILE_BRICK ||
           below == TILE_BLOCK;
}

Cell
runner_find_player (const Level *level)
{
    for (int i = (int) level_area (level) - 1; i >= 0; i--)
        if (level->tiles[i] == TILE_PLAYER)
            return (Cell){ i % (int) level->width, i / (int) level->width };
    return NO_CELL;
}
