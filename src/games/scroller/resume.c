#include "games/scroller/enemy-types.h"
#include "games/scroller/ghost.h"
#include "games/scroller/packing.h"
#include "project/tilesets.h"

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

/* Scrolls to @old's position with no enemies, and passes no checkpoint. */
static void
scroll_as_far_as (const ScrollerState *old)
{
    const guint16 n_rows = old->place.row - old->checkpoint.row;
    const StagePlace start = scroller.checkpoint;

    while (scroller.place.row < n_rows ||
           (scroller.place.row == n_rows && scroller.newest_top + 1 < old->newest_top))
        ghost_tick_alone ();
    scroller.checkpoint = scroller.next_checkpoint = start;
    scroller.newest_top |= old->newest_top & 1; /* after a slow scroll */
    scroller.outcome = OUTCOME_PLAYING;
    scroller.points = 0;
}

static gboolean
can_become (const Definitions *definitions, guint8 tile, guint8 remains)
{
    for (guint n = 0;
         n < SCROLLER_TILES && scroller_tile_rule (definitions, tile) & TILE_BREAKS_TO_BOMBS; n++) {
        tile = scroller_tile_rule (definitions, tile) >> TILE_REMAINS_SHIFT;
        if (tile == remains)
            return TRUE;
    }
    return FALSE;
}

static void
keep_broken_tiles (const ScrollerState *old, const Definitions *definitions)
{
    for (guint age = 0; age < MIN (scroller.place.row, KEPT_ROWS); age++) {
        const guint8 *was = old->rows[(old->newest_row - age) % KEPT_ROWS];
        guint8 *row = scroller.rows[(scroller.newest_row - age) % KEPT_ROWS];

        for (guint x = 0; x < SCROLLER_COLUMNS; x++) {
            if (was[x] != row[x] && can_become (definitions, row[x], was[x])) {
                row[x] = was[x];
                row[ROW_CRASH_BITS] &= ~(1 << x);
                row[ROW_CRASH_BITS] |= scroller_tile_is_crash (definitions, was[x]) << x;
            }
        }
    }
}

static gboolean
have_same_types (const Project *a, const Project *b)
{
    return memcmp (definitions_get (a->definitions, LAYER_SPAWNS, 1),
                   definitions_get (b->definitions, LAYER_SPAWNS, 1),
                   SCROLLER_ENEMY_TYPES * sizeof (Definition)) == 0;
}

/* The edit may have changed any type's path, kind or remains. A large boss enters again. */
static void
refit_enemies (const Project *project)
{
    const guint last_habitat = scroller_is_deep (project) ? HABITAT_POWER_UP : HABITAT_BOSS;

    if (scroller.boss == BOSS_PRESENT) {
        ghost_clear_screen ();
        scroller.boss = BOSS_DUE;
        scroller.boss_type = scroller.enemy_type[0];
    }
    if (last_habitat == HABITAT_BOSS ||
        enemy_habitat (project, scroller.boss_type) != HABITAT_LARGE_BOSS)
        scroller.boss = BOSS_NONE;
    scroller.n_bosses = scroller.boss == BOSS_DUE;
    scroller.wave_to_come = 0;
    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        const guint type = scroller.enemy_type[i], remains = enemy_remains (project, type);
        const guint n_steps =
            definitions_get (project->definitions, LAYER_SPAWNS, type + 1)->n_steps;

        if (enemy_habitat (project, type) > last_habitat)
            scroller.enemy_state[i] = ENEMY_ABSENT;
        if (scroller.enemy_travel[i] > MAX (n_steps, 1) * CHARACTER_SIZE)
            scroller.enemy_travel[i] = 0;
        scroller.enemy_leaves[i] =
            scroller.enemy_state[i] == ENEMY_ALIVE && remains != NO_TYPE ? remains + 1 : 0;
        scroller.n_bosses +=
            scroller.enemy_state[i] == ENEMY_ALIVE && enemy_is_boss (project, type);
    }
}

/* A plain engine has no power-ups, and meets the edges and the next row only in whole steps. */
static void
make_plain (void)
{
    memset (&scroller.boss_health, 0,
            offsetof (ScrollerState, enemy_state) - offsetof (ScrollerState, boss_health));
    memset (scroller.shot_y + SCROLLER_MAX_SHOTS, 0, SCROLLER_SHOT_SLOTS - SCROLLER_MAX_SHOTS);
    scroller.ship_x -= scroller.ship_x % CHARACTER_SIZE;
    scroller.ship_y -= scroller.ship_y % CHARACTER_SIZE;
    scroller.newest_top -= scroller.newest_top % SCROLL_SPEED;
}

/* The map is read afresh up to where the run had got; everything that moves over it is kept. */
static gboolean
carry_over (void *state, const Played *before, const Played *now)
{
    const gsize movers = offsetof (ScrollerState, ship_x);
    const Level *level = project_level (now->project, now->index);
    GByteArray *data = scroller_start_on_host (now->project, level);
    ScrollerState old;

    memcpy (&old, state, STATE_SIZE);
    scroll_as_far_as (&old);
    keep_broken_tiles (&old, project_tile_definitions (now->project, level));
    memcpy ((guint8 *) &scroller + movers, (guint8 *) &old + movers,
            offsetof (ScrollerState, outcome) - movers);
    if (!have_same_types (before->project, now->project) || !scroller_is_deep (now->project))
        refit_enemies (now->project);
    if (!scroller_is_deep (now->project))
        make_plain ();
    memcpy (state, &scroller, STATE_SIZE);
    g_byte_array_unref (data);
    return TRUE;
}

const Resuming scroller_resuming = {
    STATE_SIZE,        check_start,       start_at,
    count_rows_behind, count_rows_passed, .carry_over = carry_over
};
