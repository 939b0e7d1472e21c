#include "games/runner/reach.h"
#include "games/runner/runner.h"

#include <glib/gi18n-lib.h>

typedef struct {
    guint count;
    Cell first_extra; /* the first that the game leaves out, as it loads from the end */
} Census;

static Census
count_tiles (const Level *level, guint8 tile, guint most)
{
    Census census = { 0, NO_CELL };

    for (int i = (int) level_area (level) - 1; i >= 0; i--) {
        Cell cell = { i % (int) level->width, i / (int) level->width };

        if (level->tiles[i] != tile)
            continue;
        if (census.count++ == most)
            census.first_extra = cell;
    }
    return census;
}

GPtrArray *
runner_check (const Project *project, const Level *level)
{
    GPtrArray *problems = problems_new ();
    Census players = count_tiles (level, TILE_PLAYER, 1);
    Census guards = count_tiles (level, TILE_GUARD, RUNNER_MAX_GUARDS);
    Census ladders = count_tiles (level, TILE_ESCAPE_LADDER, RUNNER_MAX_ESCAPE_LADDERS);
    g_autoptr (Obstacle) obstacle = runner_find_obstacle (level, 0);

    if (players.count == 0)
        problems_add (problems, SEVERITY_FATAL, "no-player", NO_CELL,
                      _ ("There is no player. Paint one where the run should begin"));
    if (count_tiles (level, TILE_GOLD, 0).count == 0)
        problems_add (problems, SEVERITY_ERROR, "no-gold", NO_CELL,
                      _ ("There is no gold. Paint some for the player to collect"));
    if (obstacle)
        problems_add_obstacle (problems, obstacle);
    if (players.count > 1)
        problems_add (problems, SEVERITY_WARNING, "extra-players", players.first_extra,
                      ngettext ("There is %u player. The game uses only the lowest",
                                "There are %u players. The game uses only the lowest",
                                players.count),
                      players.count);
    if (guards.count > RUNNER_MAX_GUARDS)
        problems_add (problems, SEVERITY_WARNING, "extra-guards", guards.first_extra,
                      ngettext ("There is %u guard. The game uses only the lowest %d",
                                "There are %u guards. The game uses only the lowest %d",
                                guards.count),
                      guards.count, RUNNER_MAX_GUARDS);
    if (runner_is_classic (level->schema) && ladders.count > RUNNER_MAX_ESCAPE_LADDERS)
        problems_add (problems, SEVERITY_WARNING, "extra-escape-ladders", ladders.first_extra,
                      ngettext ("There is %u escape ladder. The game uses only the lowest %d",
                                "There are %u escape ladders. The game uses only the lowest %d",
                                ladders.count),
                      ladders.count, RUNNER_MAX_ESCAPE_LADDERS);
    runner_a5200_check_bands (level, problems);
    return problems;
}
