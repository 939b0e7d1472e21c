#include "games/scroller/boss-check.h"
#include "games/scroller/deep-checks.h"
#include "games/scroller/formations.h"
#include "games/scroller/ghost.h"
#include "games/scroller/packing.h"

#include <glib/gi18n-lib.h>

/* Beyond this many of one kind, more are only noise. */
#define MOST_REPORTS 20

static int
y_of_row (const Level *level, guint row)
{
    return (int) level->height - 1 - (int) row;
}

/* The ship starts invulnerable, so the first two screens need no gap. */
static void
check_way_through (const Project *project, const Level *level, GPtrArray *problems)
{
    for (guint row = 2 * FIRST_SCREEN_ROWS; row < level->height; row++) {
        guint open = 0;

        for (int x = 0; x < SCROLLER_COLUMNS; x++)
            open += !scroller_is_wall (project, level, (Cell){ x, y_of_row (level, row) });
        if (open == 0) {
            problems_add (problems, SEVERITY_ERROR, "wall",
                          (Cell){ SCROLLER_COLUMNS / 2, y_of_row (level, row) },
                          _ ("The ship crashes all the way across this row. Leave it a gap"));
            return;
        }
    }
}

static void
check_enemies (const Level *level, GPtrArray *problems)
{
    const guint8 *spawns = level->tiles + LAYER_SPAWNS * level_area (level);

    for (gsize i = 0; i < level_area (level); i++)
        if (spawns[i])
            return;
    problems_add (problems, SEVERITY_WARNING, "no-enemies", NO_CELL,
                  _ ("There are no enemies. Paint some on the Enemies layer"))
        ->layer = LAYER_SPAWNS;
}

static Cell
last_spawn_in_row (const Level *level, guint row)
{
    Cell cell = { SCROLLER_COLUMNS - 1, y_of_row (level, row) };

    while (cell.x > 0 && !level_get (level, LAYER_SPAWNS, cell))
        cell.x--;
    return cell;
}

static gboolean
has_spawn (const Level *level, guint row)
{
    return level_get (level, LAYER_SPAWNS, last_spawn_in_row (level, row)) != 0;
}

/* The ghost leaves the most enemies alive, and beats a large boss as soon as it has entered. */
static void
check_crowding (const Project *project, const Level *level, const Level *flat, GPtrArray *problems)
{
    g_autoptr (GByteArray) data = scroller_start_on_host (project, level);
    Ghost ghost = { 0 };
    guint n_reports = 0;

    if (data->len > G_MAXUINT16) /* more than the rulebook can count, or any machine hold */
        return;
    while (n_reports < MOST_REPORTS && !scroller.place.rows_beyond) {
        const guint row = scroller.place.row;
        const gboolean had_boss = scroller.boss != BOSS_NONE;

        if (scroller.events & SCROLLER_EVENT_CROWDED) {
            problems_add (problems, SEVERITY_WARNING, "crowded", last_spawn_in_row (flat, row - 1),
                          _ ("More than %d enemies can be alive here. Unless some have been shot, "
                             "the game leaves the newest out"),
                          SCROLLER_MAX_ENEMIES)
                ->layer = LAYER_SPAWNS;
            n_reports++;
        }
        ghost_tick (&ghost);
        if (had_boss && scroller.boss != BOSS_NONE && scroller.place.row > row &&
            row < level->height && has_spawn (flat, row)) {
            problems_add (
                problems, SEVERITY_WARNING, "behind-boss", last_spawn_in_row (flat, row),
                _ ("Nothing appears while a large boss is alive. Move this further from it"))
                ->layer = LAYER_SPAWNS;
            n_reports++;
        }
    }
}

GPtrArray *
scroller_check (const Project *project, const Level *level)
{
    g_autoptr (Level) flat = scroller_flatten (project, level, NULL);
    GPtrArray *problems = problems_new ();

    check_way_through (project, level, problems);
    check_enemies (flat, problems);
    check_crowding (project, level, flat, problems);
    scroller_check_bosses (project, flat, problems);
    scroller_check_depth (project, level, problems);
    return problems;
}
