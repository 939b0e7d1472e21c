#include "games/scroller/packing.h"
#include "games/scroller/rules.h"

#define STATE_SIZE offsetof (ScrollerState, events)

/* The states in the machines' RAM are copied as they are. */
G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

/* The ship starts invulnerable, so it can start in any cell. */
static gboolean
check_start (const Project *project, const Level *level, Cell cell, GError **error)
{
    return TRUE;
}

static void
start_at (void *state, Cell cell)
{
    ((guint8 *) state)[offsetof (ScrollerState, ship_x)] = FIELD_LEFT + cell.x * TILE_WIDTH;
}

static guint
count_rows_behind (const Level *level, Cell start, const void *state, guint n_skipped)
{
    guint n_rows = level_contains (level, start) ? level->height - 1 - start.y : 0;
    StagePlace checkpoint;

    if (state) {
        memcpy (&checkpoint, (const guint8 *) state + offsetof (ScrollerState, checkpoint),
                sizeof checkpoint);
        n_rows = n_skipped + checkpoint.row;
    }
    return MIN (n_rows, level->height - FIRST_SCREEN_ROWS);
}

static guint
count_rows_passed (const void *state)
{
    StagePlace place;

    memcpy (&place, (const guint8 *) state + offsetof (ScrollerState, place), sizeof place);
    return place.row - FIRST_SCREEN_ROWS;
}

/* Scrolls to @old's position with no enemies. A fake boss count stops checkpoints being passed. */
static void
scroll_as_far_as (const ScrollerState *old)
{
    guint16 n_rows = old->place.row - old->checkpoint.row;

    while (scroller.place.row < n_rows ||
           (scroller.place.row == n_rows && scroller.newest_top < old->newest_top)) {
        memset (scroller.enemy_state, ENEMY_ABSENT, sizeof scroller.enemy_state);
        scroller.n_bosses = 1;
        scroller.shield = SHIELD_TICKS;
        scroller.outcome = OUTCOME_PLAYING;
        scroller_tick (0);
    }
    scroller.outcome = OUTCOME_PLAYING;
    scroller.points = 0;
}

/* The edit may have changed an enemy type's path, or whether it is a boss. */
static void
refit_enemies (const Project *project)
{
    scroller.n_bosses = 0;
    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        const Definition *type =
            definitions_get (project->definitions, LAYER_SPAWNS, scroller.enemy_type[i] + 1);

        if (scroller.enemy_travel[i] > MAX (type->n_steps, 1) * CHARACTER_SIZE)
            scroller.enemy_travel[i] = 0;
        scroller.n_bosses += scroller.enemy_state[i] == ENEMY_ALIVE &&
                             type->values[ENEMY_PROPERTY_HABITAT] == HABITAT_BOSS;
    }
}

/* The map is read afresh up to where the run had got; everything that moves over it is kept. */
static gboolean
carry_over (void *state, const Played *before, const Played *now)
{
    const gsize movers = offsetof (ScrollerState, ship_x);
    GByteArray *data =
        scroller_start_on_host (now->project, project_level (now->project, now->index));
    ScrollerState old;

    memcpy (&old, state, STATE_SIZE);
    scroll_as_far_as (&old);
    memcpy ((guint8 *) &scroller + movers, (guint8 *) &old + movers,
            offsetof (ScrollerState, n_bosses) - movers);
    refit_enemies (now->project);
    memcpy (state, &scroller, STATE_SIZE);
    g_byte_array_unref (data);
    return TRUE;
}

const Resuming scroller_resuming = {
    STATE_SIZE,        check_start,       start_at,
    count_rows_behind, count_rows_passed, .carry_over = carry_over
};
