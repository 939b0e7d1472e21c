#include "games/scroller/deep-checks.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const Project *project;
    GPtrArray *problems;
    Cell cell;       /* of what is being checked */
    guint32 checked; /* a bit for each type */
} Inspection;

static void
warn (const Inspection *inspection, const char *code, const char *text)
{
    problems_add (inspection->problems, SEVERITY_WARNING, code, inspection->cell, "%s", text)
        ->layer = LAYER_SPAWNS;
}

static char *
dup_type_name (const Inspection *inspection, guint type)
{
    return definitions_dup_name (inspection->project->definitions, LAYER_SPAWNS, type + 1);
}

static void
warn_of_wrong_kind (const Inspection *inspection, const char *owner, const char *setting,
                    guint chosen)
{
    g_autofree char *name = dup_type_name (inspection, chosen);
    g_autofree char *text =
        g_strdup_printf (_ ("%s: “%s” is the wrong kind of enemy for “%s”, so it is left out"),
                         owner, name, _ (setting));

    warn (inspection, "wrong-kind", text);
}

static void
check_choice (const Inspection *inspection, guint type, guint property, guint used)
{
    const guint chosen = enemy_value (inspection->project, type, property);
    g_autofree char *name = chosen != used ? dup_type_name (inspection, type) : NULL;

    if (name)
        warn_of_wrong_kind (inspection, name, scroller_enemy_properties[property].name, chosen);
}

/* The part that is left in a position once all that can be shot off has been, or NO_TYPE. */
static guint
find_last_part (const Project *project, guint type, guint position)
{
    guint part = enemy_part (project, type, position);

    for (guint n = 0; n < SCROLLER_ENEMY_TYPES && part != NO_TYPE; n++) {
        if (enemy_habitat (project, part) != HABITAT_PART)
            return NO_TYPE;
        if (enemy_value (project, part, ENEMY_PROPERTY_ROLE) != ROLE_BREAKABLE)
            break;
        part = enemy_remains (project, part);
    }
    return part;
}

static gboolean
has_role (const Project *project, guint part, guint role)
{
    return part != NO_TYPE && enemy_value (project, part, ENEMY_PROPERTY_ROLE) == role;
}

/* Shots come from below, so a part in the front row covers whatever is behind it. */
static gboolean
can_be_hurt (const Project *project, guint type)
{
    enum {
        LEFT,
        RIGHT,
        FRONT_LEFT,
        FRONT,
        FRONT_RIGHT
    };
    const guint core = enemy_value (project, type, ENEMY_PROPERTY_CORE);
    gboolean is_core_open =
        core != CORE_ARMOURED && find_last_part (project, type, FRONT) == NO_TYPE;

    for (guint position = 0; position < BOSS_PARTS; position++) {
        const gboolean is_covered =
            position < FRONT_LEFT &&
            find_last_part (project, type, position == LEFT ? FRONT_LEFT : FRONT_RIGHT) != NO_TYPE;
        const guint part = is_covered ? enemy_part (project, type, position)
                                      : find_last_part (project, type, position);

        if (!is_covered && has_role (project, part, ROLE_WEAK_POINT))
            return TRUE;
        if (core == CORE_GUARDED && has_role (project, part, ROLE_BREAKABLE))
            is_core_open = FALSE;
    }
    return is_core_open;
}

static void
check_type (const Inspection *inspection, guint type)
{
    const Project *project = inspection->project;
    const guint remains = enemy_remains (project, type);
    g_autofree char *name = NULL;
    g_autofree char *text = NULL;

    check_choice (inspection, type, ENEMY_PROPERTY_LEAVES, remains);
    for (guint i = 0; i < BOSS_PARTS; i++)
        check_choice (inspection, type, ENEMY_PROPERTY_FIRST_PART + i,
                      enemy_part (project, type, i));
    if (!enemy_is_boss (project, type))
        return;
    name = dup_type_name (inspection, type);
    if (enemy_types_complete (project, 1U << remains) >> type & 1)
        text =
            g_strdup_printf (_ ("The boss “%s” comes back each time that it is destroyed"), name);
    else if (enemy_habitat (project, type) == HABITAT_LARGE_BOSS && !can_be_hurt (project, type))
        text = g_strdup_printf (_ ("Shots from below cannot hurt the boss “%s”. Give it a weak "
                                   "point, or move its armour"),
                                name);
    if (text)
        warn (inspection, "boss-unbeatable", text);
}

/* Each type is reported once in a stage, where it first comes in. */
static void
check_types_from (Inspection *inspection, guint first)
{
    guint32 types;

    if (first == NO_TYPE || inspection->checked >> first & 1)
        return;
    types = enemy_types_complete (inspection->project, 1U << first) & ~inspection->checked;
    inspection->checked |= types;
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        if (types >> type & 1)
            check_type (inspection, type);
}

static void
check_placed (Inspection *inspection, guint type)
{
    if (enemy_habitat (inspection->project, type) == HABITAT_PART)
        warn (inspection, "part-alone",
              _ ("A part comes in only with its boss. Place the boss, and choose its parts in its "
                 "definition"));
    else
        check_types_from (inspection, type);
}

static gboolean
interrupts (const Project *project, const Record *other, const Record *formation)
{
    const Cell last = formation_cell (formation, record_value (formation, FORMATION_COUNT) - 1);

    return other != formation && formation_prize (project, other) != NO_TYPE &&
           other->cell.y <= formation->cell.y && other->cell.y >= last.y;
}

static void
check_formation (Inspection *inspection, const Level *level, const Record *formation,
                 guint n_placed)
{
    const guint prize = formation_prize (inspection->project, formation);

    inspection->cell = formation->cell;
    check_placed (inspection, record_value (formation, FORMATION_ENEMY));
    check_types_from (inspection, prize);
    if (n_placed < record_value (formation, FORMATION_COUNT))
        warn (inspection, "formation-cut",
              _ ("Some of this formation is left out, as it is off the map or on other enemies"));
    if (prize != record_value (formation, FORMATION_PRIZE))
        warn_of_wrong_kind (inspection, record_title (formation),
                            formation_kind.properties[FORMATION_PRIZE].name,
                            record_value (formation, FORMATION_PRIZE));
    for (guint i = 0; prize != NO_TYPE && i < level->objects->len; i++) {
        if (interrupts (inspection->project, level->objects->pdata[i], formation)) {
            warn (inspection, "prizes-overlap",
                  _ ("Only the latest formation can give its prize, and another begins before this "
                     "one ends"));
            return;
        }
    }
}

void
scroller_check_depth (const Project *project, const Level *level, GPtrArray *problems)
{
    Inspection inspection = { project, problems };
    g_autofree guint *n_placed = g_new (guint, level->objects->len);

    level_unref (scroller_flatten (project, level, n_placed));
    for (int i = (int) level_area (level) - 1; i >= 0; i--) {
        const guint spawn = level->tiles[LAYER_SPAWNS * level_area (level) + i];

        inspection.cell = (Cell){ i % SCROLLER_COLUMNS, i / SCROLLER_COLUMNS };
        if (spawn)
            check_placed (&inspection, spawn - 1);
    }
    for (guint i = 0; i < level->objects->len; i++)
        if (((const Record *) level->objects->pdata[i])->kind == &formation_kind)
            check_formation (&inspection, level, level->objects->pdata[i], n_placed[i]);
}
