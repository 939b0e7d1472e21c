/* Packs a project's tiles and enemy types as the rulebook's definitions. */
#include "base/bytes.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/packing.h"

G_STATIC_ASSERT (STEP_LEFT == SCROLLER_LEFT && STEP_RIGHT == SCROLLER_RIGHT &&
                 STEP_UP == SCROLLER_UP && STEP_DOWN == SCROLLER_DOWN);
G_STATIC_ASSERT ((PATH_MAX_STEPS + 1) * CHARACTER_SIZE <= G_MAXUINT8);

static guint8
plus_one_or_zero (guint type)
{
    return type == NO_TYPE ? 0 : type + 1;
}

static void
pack_gift (const Project *project, guint number, guint8 *type)
{
    static const guint8 gifts[] = { [GIVES_POINTS] = GIFT_POINTS,
                                    [GIVES_WEAPON] = GUN_SINGLE,
                                    [GIVES_SPEED] = GIFT_SPEED,
                                    [GIVES_SHIELD] = GIFT_SHIELD,
                                    [GIVES_LIFE] = GIFT_LIFE };

    type[TYPE_WEAPON] = gifts[enemy_value (project, number, ENEMY_PROPERTY_GIFT)] +
                        enemy_value (project, number, ENEMY_PROPERTY_GUN_SPREAD);
    type[TYPE_RELOAD_TICKS] = enemy_value (project, number, ENEMY_PROPERTY_GUN_RELOAD);
    type[TYPE_HIT_POINTS] = enemy_value (project, number, ENEMY_PROPERTY_GUN_DAMAGE) - 1;
}

static void
pack_type (const Project *project, guint number, guint path, guint8 *definitions)
{
    guint8 *type = definitions + DEFINITIONS_TYPES + (gsize) number * TYPE_SIZE;

    type[TYPE_HABITAT] = enemy_habitat (project, number);
    type[TYPE_HIT_POINTS] = enemy_value (project, number, ENEMY_PROPERTY_HIT_POINTS);
    type[TYPE_SCORE] = enemy_value (project, number, ENEMY_PROPERTY_SCORE) / SCROLLER_POINT_UNIT;
    type[TYPE_WEAPON] = enemy_value (project, number, ENEMY_PROPERTY_WEAPON);
    type[TYPE_RELOAD_TICKS] = enemy_value (project, number, ENEMY_PROPERTY_RELOAD);
    type[TYPE_SPEED] = 1 << enemy_value (project, number, ENEMY_PROPERTY_SPEED);
    write_word (type + TYPE_PATH, path);
    if (type[TYPE_HABITAT] == HABITAT_POWER_UP)
        pack_gift (project, number, type);
}

static void
append_path (const Project *project, guint number, GByteArray *data)
{
    const Definition *enemy = definitions_get (project->definitions, LAYER_SPAWNS, number + 1);
    const guint habitat = enemy_habitat (project, number);
    const guint n_steps = habitat == HABITAT_PART ? 0 : enemy->n_steps;

    g_byte_array_append (data, enemy->steps, n_steps);
    if (n_steps == 0)
        append_byte (data,
                     habitat == HABITAT_AIR || habitat == HABITAT_POWER_UP ? SCROLLER_DOWN : 0);
    append_byte (data, PATH_END);
}

static void
append_tiles (const Project *project, GByteArray *data)
{
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        append_byte (data, scroller_tile_rule (project->definitions, tile));
}

void
scroller_pack_definitions (const Project *project, GByteArray *data)
{
    const guint start = data->len;

    append_tiles (project, data);
    g_byte_array_set_size (data, start + DEFINITIONS_PATHS);
    for (guint number = 0; number < SCROLLER_ENEMY_TYPES; number++) {
        pack_type (project, number, data->len - start, data->data + start);
        append_path (project, number, data);
    }
}

/* The deep build */

static gboolean
is_breakable_part (const Project *project, guint type)
{
    return type != NO_TYPE && enemy_habitat (project, type) == HABITAT_PART &&
           enemy_value (project, type, ENEMY_PROPERTY_ROLE) == ROLE_BREAKABLE;
}

static guint8
find_traits (const Project *project, guint type)
{
    const guint habitat = enemy_habitat (project, type);
    const guint remains = enemy_remains (project, type);
    const guint role = enemy_value (project, type, ENEMY_PROPERTY_ROLE);
    guint8 traits = 2 * (enemy_value (project, type, ENEMY_PROPERTY_BURST) - 1);

    if (habitat == HABITAT_LARGE_BOSS || habitat == HABITAT_PART)
        traits |= TRAIT_WIDE;
    if (enemy_value (project, type, ENEMY_PROPERTY_HIDDEN))
        traits |= TRAIT_HIDDEN;
    if (enemy_value (project, type, ENEMY_PROPERTY_BOMBS_ONLY))
        traits |= TRAIT_BOMBS_ONLY;
    if (role == ROLE_ARMOUR || enemy_value (project, type, ENEMY_PROPERTY_CORE) == CORE_ARMOURED)
        traits |= TRAIT_ARMOURED;
    if (role == ROLE_WEAK_POINT)
        traits |= TRAIT_WEAK_POINT;
    if (is_breakable_part (project, remains) ||
        (remains != NO_TYPE && enemy_is_boss (project, remains)))
        traits |= TRAIT_LASTS;
    return traits;
}

/* Of a part and all the breakable parts that it leaves in turn. */
static guint
count_guard_hit_points (const Project *project, guint part)
{
    guint total = 0;

    for (guint n = 0; n < SCROLLER_ENEMY_TYPES && is_breakable_part (project, part); n++) {
        total += enemy_value (project, part, ENEMY_PROPERTY_HIT_POINTS);
        part = enemy_remains (project, part);
    }
    return total;
}

static void
append_body (const Project *project, guint type, GByteArray *data)
{
    const gboolean is_guarded = enemy_value (project, type, ENEMY_PROPERTY_CORE) == CORE_GUARDED;
    guint hit_points = enemy_value (project, type, ENEMY_PROPERTY_HIT_POINTS);
    guint8 body[BODY_SIZE] = {
        [BODY_ENTRANCE_TICKS] =
            2 * SPRITE_SIZE + CHARACTER_SIZE * enemy_value (project, type, ENEMY_PROPERTY_ENTRANCE),
        [BODY_SCROLL_LAG] = SCROLL_SPEED - enemy_value (project, type, ENEMY_PROPERTY_SCROLL),
    };

    for (guint position = 0; position < BOSS_PARTS; position++) {
        const guint part = enemy_part (project, type, position);

        body[BODY_PARTS + position] = plus_one_or_zero (part);
        if (is_guarded) {
            body[BODY_GUARDS] += is_breakable_part (project, part);
            hit_points += count_guard_hit_points (project, part);
        }
    }
    write_word (body + BODY_STEP, G_MAXUINT16 / hit_points);
    g_byte_array_append (data, body, sizeof body);
}

void
scroller_pack_deep_definitions (const Project *project, GByteArray *data)
{
    const guint start = data->len;

    append_tiles (project, data);
    g_byte_array_set_size (data, start + DEFINITIONS_HAS_BOMB);
    append_byte (data, scroller_has_bomb (project));
    for (guint number = 0; number < SCROLLER_ENEMY_TYPES; number++) {
        append_byte (data, find_traits (project, number));
        append_byte (data, plus_one_or_zero (enemy_remains (project, number)));
    }
    for (guint number = 0; number < SCROLLER_ENEMY_TYPES; number++) {
        g_autoptr (GByteArray) bytes = g_byte_array_new ();
        guint path;

        if (enemy_habitat (project, number) == HABITAT_LARGE_BOSS)
            append_body (project, number, bytes);
        path = bytes->len;
        append_path (project, number, bytes);
        path += share_bytes (data, start + DEFINITIONS_DEEP_PATHS, bytes->data, bytes->len) - start;
        pack_type (project, number, path, data->data + start);
    }
}
