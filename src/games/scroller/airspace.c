#include "games/scroller/airspace.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/packing.h"

#include <glib/gi18n-lib.h>

#define WHOLE_LANE ((1U << N_ACROSS) - 1)
#define CHECKPOINT_TICKS (SCROLLER_CHECKPOINT_ROWS * TICKS_PER_ROW)

gboolean
places_have (const Places *places, guint ship_x, guint ship_y)
{
    return places->lanes[(ship_y - FIELD_TOP) / CHARACTER_SIZE] >>
               (ship_x - FIELD_LEFT) / CHARACTER_SIZE &
           1;
}

guint
airspace_count_ticks (const Level *level)
{
    return level->height * TICKS_PER_ROW - 2;
}

/* The places in a lane at which the ship's middle is over column @x. */
static guint32
column_bits (int x)
{
    guint32 bits = (1U << TILE_WIDTH / CHARACTER_SIZE) - 1;

    return bits << x * TILE_WIDTH / CHARACTER_SIZE >> SPRITE_SIZE / 2 / CHARACTER_SIZE & WHOLE_LANE;
}

int
airspace_find_y (const Level *level, guint tick, guint lane)
{
    guint climbed = FIELD_BOTTOM - 1 - (FIELD_TOP + lane * CHARACTER_SIZE + SPRITE_SIZE / 2);

    return MAX ((int) level->height - 1 - (int) ((climbed + tick * SCROLL_SPEED) / TILE_HEIGHT), 0);
}

guint32 *
airspace_dup_open_rows (const Project *project, const Level *level)
{
    guint32 *rows = g_new0 (guint32, level->height);

    for (int y = 0; y < (int) level->height; y++)
        for (int x = 0; x < SCROLLER_COLUMNS; x++)
            rows[y] |= scroller_is_wall (project, level, (Cell){ x, y }) ? 0 : column_bits (x);
    return rows;
}

Places
places_all (void)
{
    Places places;

    for (guint lane = 0; lane < N_LANES; lane++)
        places.lanes[lane] = WHOLE_LANE;
    return places;
}

Places
places_grow (const Places *places)
{
    Places grown;

    for (guint lane = 0; lane < N_LANES; lane++) {
        const guint32 near = (lane > 0 ? places->lanes[lane - 1] : 0) | places->lanes[lane] |
                             (lane + 1 < N_LANES ? places->lanes[lane + 1] : 0);

        grown.lanes[lane] = (near | near << 1 | near >> 1) & WHOLE_LANE;
    }
    return grown;
}

/* Grows @places by one move, then removes those that crash after @tick. Returns whether any are
 * left. Moves are reversible, so this works both forwards and backwards in time. */
static gboolean
spread (Places *places, const Level *level, const guint32 *open_rows, guint tick)
{
    guint32 any = 0;

    *places = places_grow (places);
    for (guint lane = 0; lane < N_LANES; lane++)
        any |= places->lanes[lane] &= open_rows[airspace_find_y (level, tick, lane)];
    return any != 0;
}

/* A bit for each type that can bring the ship more speed, time, protection or lives. */
static guint32
find_helpful_types (const Project *project)
{
    guint32 helps = 0, types = 0;

    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        if (enemy_value (project, type, ENEMY_PROPERTY_GIFT) > GIVES_WEAPON ||
            (enemy_habitat (project, type) == HABITAT_LARGE_BOSS &&
             enemy_value (project, type, ENEMY_PROPERTY_SCROLL) < SCROLL_SPEED))
            helps |= 1U << type;
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        if (enemy_types_complete (project, 1U << type) & helps)
            types |= 1U << type;
    return types;
}

/* Nothing is proved from the tick at which such a type can first appear. */
static guint
count_provable_ticks (const Project *project, const Level *level)
{
    const guint32 types = find_helpful_types (project);
    g_autoptr (Level) flat = scroller_flatten (project, level, NULL);
    int lowest = -1;

    for (Cell cell = { 0 }; cell.y < (int) level->height; cell.y++)
        for (cell.x = 0; cell.x < SCROLLER_COLUMNS; cell.x++)
            if (types << 1 >> level_get (flat, LAYER_SPAWNS, cell) & 1)
                lowest = cell.y;
    for (guint i = 0; i < level->objects->len; i++)
        if (types >> formation_prize (project, level->objects->pdata[i]) & 1)
            lowest = MAX (lowest, ((const Record *) level->objects->pdata[i])->cell.y);
    return lowest < 0 ? airspace_count_ticks (level)
                      : (guint) MAX ((int) level->height - 1 - lowest - FIRST_SCREEN_ROWS, 0) *
                            TICKS_PER_ROW;
}

static Places *
dup_safe_places (const Level *level, const guint32 *open_rows, guint last_tick)
{
    Places *safe = g_new (Places, airspace_count_ticks (level) + 1);
    Places places = places_all ();

    for (int tick = (int) airspace_count_ticks (level); tick >= 0; tick--) {
        if (tick < SHIELD_TICKS || tick > (int) last_tick ||
            !spread (&places, level, open_rows, tick))
            places = places_all ();
        safe[tick] = places;
    }
    return safe;
}

Places *
airspace_dup_safe_places (const Project *project, const Level *level)
{
    g_autofree guint32 *open_rows = airspace_dup_open_rows (project, level);

    return dup_safe_places (level, open_rows, airspace_count_ticks (level));
}

/* The ship respawns invulnerable, so with a spare life it can pass through whatever lies just
 * beyond a checkpoint. */
static gboolean
may_be_shielded (const Project *project, guint tick)
{
    return (project->lives > 1 ? tick % CHECKPOINT_TICKS : tick) < SHIELD_TICKS;
}

/* Marks what the ship runs into from @places. */
static Obstacle *
blame_terrain (const Project *project, guint index, const Places *places, guint tick)
{
    const Level *level = project_level (project, index);
    Obstacle *obstacle = obstacle_new (
        "no-way-through", _ ("The ship cannot get past here without crashing. Leave it a gap that "
                             "it can get to"));
    guint lane = 0;
    guint32 near;

    while (!places->lanes[lane])
        lane++;
    near = places->lanes[lane] | places->lanes[lane] << 1 | places->lanes[lane] >> 1;
    for (int x = 0; x < SCROLLER_COLUMNS; x++)
        if (near & column_bits (x))
            obstacle_mark (obstacle, index, (Cell){ x, airspace_find_y (level, tick, lane) });
    return obstacle;
}

Obstacle *
airspace_find_obstacle (const Project *project, guint index)
{
    const Level *level = project_level (project, index);
    g_autofree guint32 *open_rows = airspace_dup_open_rows (project, level);
    const guint last_tick = count_provable_ticks (project, level);
    Places places = places_all ();

    for (guint tick = 1; tick <= last_tick; tick++) {
        Places before = places;

        if (may_be_shielded (project, tick))
            places = places_all ();
        else if (!spread (&places, level, open_rows, tick))
            return blame_terrain (project, index, &before, tick);
    }
    return NULL;
}

/* Dead ends: cells that the ship can fly into, but never out of. */
void
airspace_find_traps (const Project *project, guint index, guint8 *traps)
{
    const Level *level = project_level (project, index);
    g_autofree guint32 *open_rows = airspace_dup_open_rows (project, level);
    const guint last_tick = count_provable_ticks (project, level);
    g_autofree Places *safe = dup_safe_places (level, open_rows, last_tick);
    g_autofree guint32 *entered = g_new0 (guint32, level->height);
    g_autofree guint32 *left = g_new0 (guint32, level->height);
    Places places = places_all ();

    for (guint tick = 0; tick <= airspace_count_ticks (level); tick++) {
        if (tick >= SHIELD_TICKS && tick <= last_tick && !spread (&places, level, open_rows, tick))
            break;
        for (guint lane = 0; lane < N_LANES; lane++) {
            entered[airspace_find_y (level, tick, lane)] |= places.lanes[lane];
            left[airspace_find_y (level, tick, lane)] |= safe[tick].lanes[lane];
        }
    }
    for (guint y = 0; y < level->height; y++)
        for (int x = 0; x < SCROLLER_COLUMNS; x++)
            *traps++ = entered[y] & column_bits (x) && !(left[y] & column_bits (x));
}
