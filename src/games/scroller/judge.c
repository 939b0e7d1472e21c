#include "games/scroller/judge.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/packing.h"
#include "project/tilesets.h"

#define COST_DEAD_END 100000
#define COST_PER_HIT_POINT 24
#define COST_PER_LANE_UP 1 /* there is more time to dodge, and more to shoot at, from low down */
#define COST_PER_TICK_TO_GO 60 /* so that it never pays to keep a boss that holds the map back */
#define COST_BOSS 1000
#define COST_POWER_UP 8
#define COST_BREAKABLE_CELL 12
#define COST_NO_BOMB_ON_TARGET 10
#define FARTHEST (FIELD_RIGHT + FIELD_BOTTOM) /* more than any distance on the screen */

static guint
count_own_work (const Project *project, guint type)
{
    if (enemy_habitat (project, type) == HABITAT_POWER_UP ||
        enemy_value (project, type, ENEMY_PROPERTY_ROLE) != ROLE_BREAKABLE)
        return 0;
    return enemy_value (project, type, ENEMY_PROPERTY_HIT_POINTS);
}

/* Of @type and all that it leaves. A part's work must already be in @judge. */
static guint
count_work (const Judge *judge, const Project *project, guint type)
{
    guint total = 0;

    for (guint n = 0; n < SCROLLER_ENEMY_TYPES && type != NO_TYPE; n++) {
        total += count_own_work (project, type);
        for (guint position = 0; position < BOSS_PARTS; position++)
            if (enemy_part (project, type, position) != NO_TYPE)
                total += judge->work[enemy_part (project, type, position)];
        type = enemy_remains (project, type);
    }
    return total;
}

void
judge_init (Judge *judge, const Project *project, const Level *level)
{
    *judge = (Judge){ airspace_dup_safe_places (project, level), airspace_count_ticks (level),
                      2 * SPRITE_SIZE };
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++) {
        if (enemy_habitat (project, type) == HABITAT_PART)
            judge->work[type] = count_work (judge, project, type);
        if (enemy_habitat (project, type) == HABITAT_POWER_UP)
            judge->power_ups_wanted |= 1U << type;
    }
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++) {
        judge->work[type] = count_work (judge, project, type);
        judge->work_after[type] = count_work (judge, project, enemy_remains (project, type));
    }
    for (guint tile = 0; tile < SCROLLER_TILES; tile++) {
        judge->tiles[tile] = scroller_tile_rule (project_tile_definitions (project, level), tile);
        judge->has_breakable_tiles |= judge->tiles[tile] & TILE_BREAKS_TO_BOMBS;
    }
}

void
judge_clear (Judge *judge)
{
    g_free (judge->safe);
}

static guint
habitat_in (guint slot)
{
    return scroller_definitions[DEFINITIONS_TYPES + scroller.enemy_type[slot] * TYPE_SIZE +
                                TYPE_HABITAT];
}

static guint
distance_to (guint slot, guint standoff)
{
    /* An entering boss is above 0. */
    const int y =
        MIN ((int8_t) scroller.enemy_y[slot] + (int) standoff, FIELD_BOTTOM - SPRITE_SIZE);

    return ABS (scroller.enemy_x[slot] - scroller.ship_x) + ABS (y - scroller.ship_y);
}

static gboolean
is_in_body (guint slot)
{
    return scroller.enemy_state[slot] == ENEMY_ALIVE && habitat_in (slot) >= HABITAT_LARGE_BOSS;
}

/* How far the ship is from the best place for shooting at a large boss. */
static guint
distance_to_body (const Judge *judge)
{
    static const guint8 columns[][2] = { { 3, 1 }, { 4, 0 }, { 5, 2 } }; /* slots, from the front */
    guint best = FARTHEST;

    for (guint i = 0; i < G_N_ELEMENTS (columns); i++) {
        const guint slot = is_in_body (columns[i][0]) ? columns[i][0] : columns[i][1];
        const guint8 traits =
            scroller_definitions[DEFINITIONS_EXTRAS + scroller.enemy_type[slot] * EXTRA_SIZE +
                                 EXTRA_TRAITS];
        const gboolean is_needed = slot == 0 || traits & TRAIT_WEAK_POINT || scroller.boss_guards;

        if (is_in_body (slot) && !(traits & TRAIT_ARMOURED) && !(slot == 0 && scroller.boss_guards))
            best =
                MIN (best, distance_to (slot, judge->standoff) + (is_needed ? 0 : 2 * SPRITE_SIZE));
    }
    return best;
}

static guint
judge_enemies (const Judge *judge)
{
    guint work = scroller.boss == BOSS_DUE ? judge->work[scroller.boss_type] : 0;
    guint cost = scroller.boss == BOSS_NONE ? 0 : COST_BOSS;

    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        const guint type = scroller.enemy_type[i];

        if (scroller.enemy_state[i] == ENEMY_ABSENT)
            continue;
        work += judge->work_after[type];
        if (scroller.enemy_state[i] != ENEMY_ALIVE)
            continue;
        if (judge->work[type] > judge->work_after[type])
            work += scroller.enemy_hit_points[i];
        if (habitat_in (i) == HABITAT_BOSS) /* a shot from close below cannot miss */
            cost += distance_to (i, judge->standoff);
        if (judge->power_ups_wanted >> type & 1)
            cost += COST_POWER_UP + distance_to (i, 0) / 2;
    }
    if (scroller.boss == BOSS_PRESENT && is_in_body (0))
        cost += distance_to_body (judge);
    return cost + work * COST_PER_HIT_POINT;
}

static gboolean
is_breakable_wall (const Judge *judge, const guint8 *row, guint x)
{
    return row[ROW_CRASH_BITS] >> x & 1 && judge->tiles[row[x]] & TILE_BREAKS_TO_BOMBS;
}

static guint
judge_terrain (const Judge *judge)
{
    guint cost = 0;

    for (guint i = 0; judge->has_breakable_tiles && i < KEPT_ROWS; i++)
        for (guint x = 0; scroller.rows[i][ROW_CRASH_BITS] >> x; x++)
            cost += is_breakable_wall (judge, scroller.rows[i], x) * COST_BREAKABLE_CELL;
    return cost;
}

/* A bomb lands too late for the beam to learn from it, so it is judged as it falls. */
static gboolean
is_bomb_on_target (const Judge *judge)
{
    const guint age = (scroller.bomb_y + SCROLL_SPEED - scroller.newest_top) / TILE_HEIGHT;

    if (scroller.bomb_timer <= BLAST_TICKS)
        return FALSE;
    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++)
        if (scroller.enemy_state[i] == ENEMY_ALIVE && habitat_in (i) == HABITAT_GROUND &&
            NEAR (scroller.enemy_x[i] + SPRITE_SIZE / 2, scroller.bomb_x, BOMB_REACH) &&
            NEAR (scroller.enemy_y[i] + SPRITE_SIZE / 2, scroller.bomb_y, BOMB_REACH))
            return TRUE;
    return is_breakable_wall (judge, scroller.rows[(scroller.newest_row - age) % KEPT_ROWS],
                              (scroller.bomb_x - FIELD_LEFT) / TILE_WIDTH);
}

Judgement
judge_game (gpointer data, guint n_ticks)
{
    const Judge *judge = data;
    const guint scrolled = MIN (ghost_ticks_scrolled (), judge->n_ticks);
    guint cost = (FIELD_BOTTOM - scroller.ship_y) / CHARACTER_SIZE * COST_PER_LANE_UP +
                 (judge->n_ticks - scrolled) * COST_PER_TICK_TO_GO + judge_enemies (judge) +
                 judge_terrain (judge);

    if (!places_have (&judge->safe[scrolled], scroller.ship_x, scroller.ship_y))
        cost += COST_DEAD_END;
    if (!is_bomb_on_target (judge))
        cost += COST_NO_BOMB_ON_TARGET;
    return (Judgement){ scroller.outcome, scroller.ship_x << 8 | scroller.ship_y, cost };
}
