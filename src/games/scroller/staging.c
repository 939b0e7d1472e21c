#include "games/staging.h"
#include "games/scroller/airspace.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/packing.h"
#include "games/scroller/type-help.h"
#include "project/rows.h"

#define FORMATION_REACH (4 * FORMATION_MAX_COUNT) /* in rows, at the widest gap */
#define LEAD_IN_ROWS (2 * FORMATION_REACH)        /* by when any earlier flyer has left */
#define MOST_SOLO_TICKS (20 * SCROLLER_TICKS_PER_SECOND)
#define SOLO_PAUSE_TICKS 5
#define ABOVE_THE_SCREEN 200 /* a y from here up has wrapped round from below 0 */

G_STATIC_ASSERT (SCROLLER_MAX_ENEMIES + SCROLLER_MAX_BULLETS + 1 <= POSE_MAX_ACTORS);

/* A place in the rulebook's units. */
typedef struct {
    int x;
    int y;
} Spot;

static ActorRole
role_of (const Project *project, guint type)
{
    const guint role = enemy_value (project, type, ENEMY_PROPERTY_ROLE);

    if (enemy_value (project, type, ENEMY_PROPERTY_HIDDEN))
        return ACTOR_HIDDEN;
    if (role == ROLE_ARMOUR || enemy_value (project, type, ENEMY_PROPERTY_CORE) == CORE_ARMOURED)
        return ACTOR_ARMOUR;
    return role == ROLE_WEAK_POINT ? ACTOR_WEAK_POINT : ACTOR_PLAIN;
}

static Actor *
add_actor (Pose *pose, ActorRole role, Spot spot)
{
    Actor *actor = &pose->actors[pose->n_actors++];

    *actor = (Actor){ role, .x = (float) spot.x / TILE_WIDTH, .y = (float) spot.y / TILE_HEIGHT };
    return actor;
}

static Actor *
add_enemy (Pose *pose, const Project *project, guint type, Spot spot)
{
    Actor *actor = add_actor (pose, role_of (project, type), spot);

    actor->tile = type + 1;
    actor->is_large = enemy_habitat (project, type) >= HABITAT_LARGE_BOSS;
    return actor;
}

/* Standing still */

static Pose
pose_formation (const Project *project, const Level *level, const Record *formation)
{
    const guint type = record_value (formation, FORMATION_ENEMY);
    const guint prize = formation_prize (project, formation);
    Pose pose = { 0 };
    Spot spot = { 0, 0 };

    for (guint n = 0; n < record_value (formation, FORMATION_COUNT); n++) {
        const Cell cell = formation_cell (formation, n);

        if (!level_contains (level, cell) || level_get (level, LAYER_SPAWNS, cell))
            continue;
        spot = (Spot){ (cell.x - formation->cell.x) * TILE_WIDTH,
                       (cell.y - formation->cell.y) * TILE_HEIGHT };
        add_enemy (&pose, project, type, spot);
    }
    spot.x += formation->cell.x > SCROLLER_COLUMNS / 2 ? -TILE_WIDTH / 2 : TILE_WIDTH / 2;
    spot.y -= TILE_HEIGHT / 2;
    if (prize != NO_TYPE)
        add_enemy (&pose, project, prize, spot)->role = ACTOR_PRIZE;
    return pose;
}

static Pose
pose_act (const Project *project, const Level *level, Act act)
{
    static const Cell places[BOSS_PARTS] = { { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } };
    const guint type = act.tile - 1;
    Pose pose = { 0 };

    if (act.object)
        return pose_formation (project, level, act.object);
    if (enemy_habitat (project, type) != HABITAT_LARGE_BOSS)
        return pose;
    add_enemy (&pose, project, type, (Spot){ 0, 0 });
    for (guint position = 0; position < BOSS_PARTS; position++) {
        const guint part = enemy_part (project, type, position);

        if (part != NO_TYPE)
            add_enemy (
                &pose, project, part,
                (Spot){ places[position].x * SPRITE_SIZE, places[position].y * SPRITE_SIZE });
    }
    return pose;
}

/* Moving */

static Spot
spot_from (Spot origin, int x, int y)
{
    return (Spot){ x - origin.x, (y >= ABOVE_THE_SCREEN ? y - 256 : y) - origin.y };
}

/* What is on the screen now. @origin is where a sprite's corner is when its middle is at 0, 0. */
static Pose
take_pose (const Project *project, Spot origin)
{
    Pose pose = { 0 };

    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++)
        if (scroller.enemy_state[i] == ENEMY_ALIVE)
            add_enemy (&pose, project, scroller.enemy_type[i],
                       spot_from (origin, scroller.enemy_x[i], scroller.enemy_y[i]));
    for (guint i = 0; i < SCROLLER_MAX_BULLETS; i++)
        if (scroller.bullet_y[i])
            add_actor (&pose, ACTOR_BULLET,
                       spot_from (origin, scroller.bullet_x[i] - SPRITE_SIZE / 2,
                                  scroller.bullet_y[i] - SPRITE_SIZE / 2));
    return pose;
}

static void
add_ship (Pose *pose, Spot origin)
{
    add_actor (pose, ACTOR_TARGET, spot_from (origin, scroller.ship_x, scroller.ship_y));
}

/* Plays a tick, and returns how far the map moved. */
static guint
rehearse_tick (void)
{
    const guint top = scroller.newest_top;

    scroller.shield = SHIELD_TICKS;
    scroller.outcome = OUTCOME_PLAYING;
    scroller_tick (0);
    return (scroller.newest_top + TILE_HEIGHT - top) % TILE_HEIGHT;
}

/* A part cannot play alone, so the first boss that has it plays. */
static guint
find_lead (const Project *project, guint type)
{
    for (guint boss = 0; boss < SCROLLER_ENEMY_TYPES; boss++)
        for (guint position = 0; position < BOSS_PARTS; position++)
            if (enemy_part (project, boss, position) == type)
                return boss;
    return type;
}

/* An empty stage, with @act just above its first screen. */
static Level *
solo_stage_new (const Level *level, Act act, guint type)
{
    Level *stage = level_new_with_height (level->schema, FIRST_SCREEN_ROWS + FORMATION_REACH, NULL);
    const Cell cell = { act.cell.x, FORMATION_REACH - 1 };

    stage->room.map = level->room.map;
    if (act.object) {
        Record *formation = record_copy (act.object);

        formation->cell = cell;
        g_ptr_array_add (stage->objects, formation);
    } else {
        level_set (stage, LAYER_SPAWNS, cell, type + 1);
    }
    return stage;
}

/* Where the path starts. That of a ground enemy then moves with the map. */
static Spot
find_origin (const Project *project, guint type, int column)
{
    const int x = FIELD_LEFT + column * TILE_WIDTH + (TILE_WIDTH - SPRITE_SIZE) / 2;

    switch (enemy_habitat (project, type)) {
    case HABITAT_GROUND:
        return (Spot){ x, scroller.newest_top - TILE_HEIGHT };
    case HABITAT_LARGE_BOSS:
        return (Spot){ BOSS_START_X,
                       FIELD_TOP + CHARACTER_SIZE *
                                       (int) enemy_value (project, type, ENEMY_PROPERTY_ENTRANCE) };
    default:
        return (Spot){ x, FIELD_TOP };
    }
}

static GArray *
rehearse_alone (const Project *project, const Level *level, Act act)
{
    const guint type = find_lead (project, act.object ? record_value (act.object, FORMATION_ENEMY)
                                                      : act.tile - 1U);
    g_autoptr (Level) stage = solo_stage_new (level, act, type);
    g_autoptr (GByteArray) data = scroller_start_on_host (project, stage);
    GArray *poses = g_array_new (FALSE, FALSE, sizeof (Pose));
    Spot origin = find_origin (project, type, act.cell.x);
    guint n_kept = 0;

    for (guint tick = 0; tick < MOST_SOLO_TICKS; tick++) {
        const guint scroll = rehearse_tick ();
        Pose pose;

        if (enemy_habitat (project, type) == HABITAT_GROUND)
            origin.y += (int) scroll;
        pose = take_pose (project, origin);
        if (pose.n_actors > 0 && (n_kept > 0 || pose.actors[0].y >= 0))
            n_kept = poses->len + 1 + SOLO_PAUSE_TICKS;
        add_ship (&pose, origin);
        if (n_kept > 0)
            g_array_append_val (poses, pose);
    }
    return g_array_set_size (poses, MIN (n_kept, poses->len));
}

/* The row, counted from the bottom, from which to play. A boss below the screen is taken as
 * beaten. */
static guint
find_first_row (const Project *project, const Level *level, guint n_rows_below)
{
    guint row = n_rows_below;

    for (; row > 0 && n_rows_below - row < LEAD_IN_ROWS; row--) {
        for (int x = 0; x < SCROLLER_COLUMNS; x++) {
            const guint8 tile =
                level_get (level, LAYER_SPAWNS, (Cell){ x, (int) (level->height - row) });

            if (tile && enemy_is_boss (project, tile - 1))
                return row;
        }
    }
    return row;
}

static GArray *
rehearse_until (const Project *project, const Level *level, guint n_rows_below, guint n_ticks)
{
    const Spot origin = { FIELD_LEFT - SPRITE_SIZE / 2, FIELD_TOP - SPRITE_SIZE / 2 };
    const guint n_rows = n_rows_below - find_first_row (project, level, n_rows_below);
    const guint top =
        MAX ((int) (level->height - n_rows_below) - FIRST_SCREEN_ROWS - FORMATION_REACH, 0);
    g_autoptr (Level) stage =
        level_new_excerpt (level, top, level->height - n_rows_below + n_rows - top);
    g_autoptr (GByteArray) data = scroller_start_on_host (project, stage);
    GArray *poses = g_array_new (FALSE, FALSE, sizeof (Pose));

    /* A boss may slow or stop the map, so the moment is counted in ticks at the full speed. */
    for (guint left = n_rows * TICKS_PER_ROW;; left--) {
        if (left < n_ticks) {
            Pose pose = take_pose (project, origin);

            add_ship (&pose, origin);
            g_array_append_val (poses, pose);
        }
        if (left == 0)
            return poses;
        rehearse_tick ();
    }
}

const Staging scroller_staging = {
    .layer = LAYER_SPAWNS,
    .large_widths = { [TARGET_ZX81] = 1, [TARGET_A5200] = 2 },
    .reach = FORMATION_REACH,
    .pose = pose_act,
    .rehearse_alone = rehearse_alone,
    .rehearse_until = rehearse_until,
    .paint_formations = scroller_paint_formations,
    .explain = scroller_explain_type,
    .offers = scroller_offers_type,
};
