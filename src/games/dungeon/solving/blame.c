#include "games/dungeon/solving/blame.h"

#include "games/dungeon/blueprint/password-layout.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/solving/prospect.h"
#include "games/dungeon/solving/spending.h"

#include <glib/gi18n-lib.h>

/* A need is a supply that can be carried, or else FIRST_FLAG_NEED plus a flag. */
#define FIRST_FLAG_NEED QUEST_MAX_ITEMS

static ReachOptions
usual_options (const Survey *survey)
{
    return dungeon_wants_password (survey->blueprint->project) ? REACH_FARMS : 0;
}

static guint
count_needs (const Survey *survey)
{
    return FIRST_FLAG_NEED + survey->blueprint->ledger->flags->len;
}

static void
grant (Reach *reach, guint need)
{
    if (need < FIRST_FLAG_NEED)
        reach_grant_supply (reach, need);
    else
        reach_grant_flag (reach, need - FIRST_FLAG_NEED);
}

/* With all the keys that he could want. */
static Reach *
reach_new_with_keys (const Survey *survey, ReachOptions options)
{
    Reach *reach = reach_new (survey, options | usual_options (survey) | REACH_SPENDS_NOTHING);

    reach_grant_supply (reach, SUPPLY_KEYS);
    return reach;
}

Reach *
reach_new_unhindered (const Survey *survey, ReachOptions options)
{
    Reach *reach = reach_new_with_keys (survey, options);

    for (guint need = 0; need < count_needs (survey); need++)
        grant (reach, need);
    return reach_settle (reach);
}

static Obstacle *obstacle_printf (const char *code, const char *format, ...) G_GNUC_PRINTF (2, 3);

static Obstacle *
obstacle_printf (const char *code, const char *format, ...)
{
    g_autofree char *reason = NULL;
    va_list arguments;

    va_start (arguments, format);
    reason = g_strdup_vprintf (format, arguments);
    va_end (arguments);
    return obstacle_new (code, reason);
}

static Obstacle *
mark_once (Obstacle *obstacle, LevelCell place)
{
    for (guint i = 0; i < obstacle->marks->len; i++)
        if (memcmp (&g_array_index (obstacle->marks, LevelCell, i), &place, sizeof place) == 0)
            return obstacle;
    return cell_equal (place.cell, NO_CELL) ? obstacle
                                            : obstacle_mark (obstacle, place.level, place.cell);
}

/* Too little to spend */

/* Marks each move with @supply that he has got to and not made. */
static Obstacle *
mark_moves (Obstacle *obstacle, const Reach *reach, guint supply)
{
    for (guint i = 0; i < reach->survey->moves->len; i++) {
        const Move *move = survey_move (reach->survey, i);

        if (move->supply == supply && !reach->made[i] && reach_is_at_move (reach, i))
            mark_once (obstacle, move_find_place (reach->survey, move));
    }
    return obstacle;
}

/* The supply that he runs out of: the first of which more would do, or else any that he lacks. */
static guint
find_short_supply (const Reach *start, const Reach *furthest)
{
    guint lacked = SUPPLY_KEYS;

    for (guint i = 0, tried = 0; i < start->survey->moves->len; i++) {
        const Move *move = survey_move (start->survey, i);
        g_autofree Reach *richer = NULL;
        g_autofree Reach *shortfall = NULL;

        if (tried >> move->supply & 1 || move->kind == MOVE_WASTE ||
            !reach_is_at_move (furthest, i))
            continue;
        tried |= 1 << (lacked = move->supply);
        richer = reach_copy (start);
        reach_grant_supply (richer, lacked);
        shortfall = spending_find_shortfall (richer, goal_is_won);
        if (!shortfall)
            break;
    }
    return lacked;
}

static Obstacle *
blame_spending (const Survey *survey)
{
    g_autofree Reach *start = reach_new (survey, usual_options (survey));
    g_autofree Reach *furthest = spending_find_shortfall (start, goal_is_won);
    guint supply;

    if (!furthest)
        return NULL;
    supply = find_short_supply (start, furthest);
    return mark_moves (
        supply == SUPPLY_KEYS
            ? obstacle_new ("locked-out",
                            _ ("The hero runs out of keys before he can win. Put a key where "
                               "he can get it without opening this lock"))
            : obstacle_printf ("runs-out", _ ("The hero runs out of “%s” before he can win"),
                               supply_title (survey, supply)),
        furthest, supply);
}

Obstacle *
blame_find_keyless_locks (const Survey *survey)
{
    g_autofree Reach *start = reach_new (survey, usual_options (survey));
    g_autofree Reach *furthest = spending_find_shortfall (start, goal_no_lock_is_left);

    return furthest
               ? mark_moves (
                     obstacle_new ("no-key",
                                   _ ("There are too few keys to open this lock. Put one where the "
                                      "hero can get it first")),
                     furthest, SUPPLY_KEYS)
               : NULL;
}

/* Walls */

static void
mark_endings (Obstacle *obstacle, const Blueprint *blueprint, guint index)
{
    const RoomPlan *room = &blueprint->rooms[index];

    for (guint i = 0; i < room->n_monsters; i++)
        if (WINS_WHEN_KILLED (room->monsters[i].type))
            obstacle_mark (obstacle, index, cell_from_number (room->monsters[i].cell));
    for (guint i = 0; i < room->script->len; i++)
        if (rule_wins (room->script->pdata[i]))
            obstacle_mark (obstacle, index, ((const Rule *) room->script->pdata[i])->source->cell);
}

/* Though he has everything, either a room stays shut or no way leads to the end. */
static Obstacle *
blame_layout (const Reach *reach)
{
    const Blueprint *blueprint = reach->survey->blueprint;
    Obstacle *obstacle;

    for (guint room = 0; room < blueprint->n_rooms; room++) {
        const int jailer = reach_find_jailer (reach, room);

        for (Side side = 0; jailer >= 0 && side < N_SIDES; side++)
            if (reach_is_at_side (reach, room, side))
                return obstacle_mark (
                    obstacle_new ("shut-in",
                                  _ ("A room’s doors open when its monsters are dead, but "
                                     "the hero cannot get to this one")),
                    room, cell_from_number (blueprint->rooms[room].monsters[jailer].cell));
    }
    obstacle = obstacle_new ("boss-out-of-reach",
                             blueprint->is_adventure
                                 ? _ ("No way leads from the start to the end of the quest")
                                 : _ ("No way leads from the start to the boss"));
    for (guint room = 0; room < blueprint->n_rooms; room++)
        mark_endings (obstacle, blueprint, room);
    return obstacle;
}

/* An item or a flag that he never gets */

static gboolean
rule_meets_need (const Rule *rule, guint need)
{
    return need < FIRST_FLAG_NEED ? rule_has (rule, OP_GIVE, supply_variable (need))
                                  : rule_has (rule, OP_SET, need - FIRST_FLAG_NEED);
}

static gboolean
rule_has_need (const Rule *rule, guint need)
{
    if (need >= FIRST_FLAG_NEED)
        return rule_has (rule, OP_IF_SET, need - FIRST_FLAG_NEED);
    return (rule->tool && rule->tool->supply == need) ||
           (rule_has (rule, OP_IF_AT_LEAST, supply_variable (need)) && rule_has_effects (rule));
}

/* Counts the rules that pass @test and, if given, have run in @reach. Marks them on any @obstacle.
 */
static guint
find_rules (const Survey *survey, gboolean (*test) (const Rule *rule, guint need), guint need,
            const Reach *reach, Obstacle *obstacle)
{
    guint count = 0;

    for (guint room = 0; room < survey->blueprint->n_rooms; room++) {
        const GPtrArray *script = survey->blueprint->rooms[room].script;

        for (guint i = 0; i < script->len; i++) {
            const Rule *rule = script->pdata[i];

            if (rule->place == PLACE_LOOK || !test (rule, need) ||
                (reach && !reach->fired[survey->rooms[room].first_rule + i]))
                continue;
            count++;
            if (obstacle)
                mark_once (obstacle,
                           (LevelCell){ room, rule->source ? rule->source->cell
                                                           : cell_from_number (rule->place) });
        }
    }
    return count;
}

static gboolean
has_source (const Survey *survey, guint need)
{
    const GArray *drops = survey->blueprint->ledger->drops;

    for (guint i = 0; need < FIRST_FLAG_NEED && i < drops->len; i++)
        if (g_array_index (drops, Drop, i).item->supply == need)
            return TRUE;
    return find_rules (survey, rule_meets_need, need, NULL, NULL) > 0;
}

static Reach *
dup_with_grants (const Reach *stuck, const gboolean *is_granted)
{
    Reach *reach = reach_copy (stuck);

    for (guint need = 0; need < count_needs (stuck->survey); need++)
        if (is_granted[need])
            grant (reach, need);
    return reach_settle (reach);
}

static gboolean
is_lacked (const Reach *stuck, guint need)
{
    if (need >= FIRST_FLAG_NEED)
        return !(stuck->flags[need - FIRST_FLAG_NEED] & MAY_BE_SET);
    return stuck->survey->blueprint->ledger->supplies[need] && stuck->gains[need] < UNLIMITED;
}

/* Takes back each grant that he can win without. Flags go first, and needs that nothing meets go
 * last. Returns the last that he could not do without. */
static guint
pare_grants (const Reach *stuck, gboolean *is_granted)
{
    guint root = 0;

    for (guint pass = 0; pass < 2; pass++) {
        for (guint need = count_needs (stuck->survey); need-- > 0;) {
            g_autofree Reach *reach = NULL;

            if (!is_granted[need] || has_source (stuck->survey, need) == (gboolean) pass)
                continue;
            is_granted[need] = FALSE;
            reach = dup_with_grants (stuck, is_granted);
            if ((is_granted[need] = !reach->wins))
                root = need;
        }
    }
    return root;
}

/* Grants all that he lacks, and pares that down. If he could meet the need that is left by being
 * granted others, it is a consequence and not the cause, so the search starts again without it. */
static guint
find_root_need (const Reach *stuck, gboolean *is_granted)
{
    const guint n_needs = count_needs (stuck->survey);
    g_autofree gboolean *is_offered = g_new (gboolean, n_needs);

    for (guint need = 0; need < n_needs; need++)
        is_offered[need] = is_lacked (stuck, need);
    for (;;) {
        g_autofree Reach *helped = NULL;
        g_autofree Reach *other = NULL;
        guint root;

        memcpy (is_granted, is_offered, n_needs * sizeof *is_granted);
        root = pare_grants (stuck, is_granted);
        helped = dup_with_grants (stuck, is_granted);
        if (!has_source (stuck->survey, root) ||
            (root < FIRST_FLAG_NEED && stuck->gains[root] > 0) ||
            find_rules (stuck->survey, rule_meets_need, root, helped, NULL) > 0)
            return root;
        is_offered[root] = FALSE;
        other = dup_with_grants (stuck, is_offered);
        if (!other->wins)
            return root;
    }
}

static gboolean
depends_on (const Variant *variant, guint flag)
{
    return variant->terms[variant->n_terms - 1].flag == flag;
}

/* Marks the things that wait for @need. */
static Obstacle *
mark_needers (Obstacle *obstacle, const Survey *survey, guint need)
{
    find_rules (survey, rule_has_need, need, NULL, obstacle);
    for (guint index = 0; need >= FIRST_FLAG_NEED && index < survey->blueprint->n_rooms; index++) {
        const RoomPlan *room = &survey->blueprint->rooms[index];

        for (guint i = 0; i < room->variants->len; i++)
            if (depends_on (&g_array_index (room->variants, Variant, i), need - FIRST_FLAG_NEED))
                mark_once (
                    obstacle,
                    (LevelCell){ index, cell_from_number (
                                            g_array_index (room->variants, Variant, i).cell) });
        for (guint i = 0; i < room->n_monsters; i++)
            if (room->monsters[i].flag == need - FIRST_FLAG_NEED)
                mark_once (obstacle,
                           (LevelCell){ index, cell_from_number (room->monsters[i].cell) });
    }
    return obstacle;
}

/* The item, the designer's flag, or the thing that the flag belongs to. NULL for a crack. */
static const Record *
find_record_of_need (const Ledger *ledger, guint need)
{
    return need < FIRST_FLAG_NEED
               ? ledger->supplies[need]->record
               : ledger_find_record (ledger, ledger_flag (ledger, need - FIRST_FLAG_NEED)->id);
}

static Obstacle *
describe_unmet_need (const Record *record, const char *title)
{
    if (record && record->kind == &item_kind)
        return obstacle_printf ("never-given", _ ("The quest needs “%s”, but nothing gives it"),
                                title);
    if (!record || record->kind == &flag_kind)
        return obstacle_printf ("never-set",
                                _ ("The quest needs the flag “%s”, but nothing sets it"), title);
    return obstacle_printf (
        "never-opened", _ ("The quest needs “%s” to open or appear, but nothing is linked to it"),
        title);
}

static Obstacle *
describe_circle (const Record *record, const char *title)
{
    if (record && record->kind == &item_kind)
        return obstacle_printf ("needed-too-soon", _ ("“%s” is needed before it can be had"),
                                title);
    if (record && record->kind == &flag_kind)
        return obstacle_printf ("needed-too-soon",
                                _ ("The flag “%s” is needed before it can be set"), title);
    return obstacle_printf ("needed-too-soon",
                            _ ("The hero must pass “%s” to get to what opens it"), title);
}

static Obstacle *
blame_need (const Reach *stuck)
{
    const Survey *survey = stuck->survey;
    const Ledger *ledger = survey->blueprint->ledger;
    g_autofree gboolean *is_granted = g_new (gboolean, count_needs (survey));
    const guint need = find_root_need (stuck, is_granted);
    const Record *record = find_record_of_need (ledger, need);
    const gboolean is_crack =
        !record && ledger_flag (ledger, need - FIRST_FLAG_NEED)->role >= ROLE_CRACK;
    const char *title = record     ? record_title (record)
                        : is_crack ? _ ("Cracked wall")
                                   : _ ("Deleted");
    g_autofree Reach *helped = dup_with_grants (stuck, is_granted);
    Obstacle *obstacle;

    if (need < FIRST_FLAG_NEED && stuck->gains[need] > 0)
        obstacle =
            obstacle_printf ("runs-out", _ ("The hero runs out of “%s” before he can win"), title);
    else if (!has_source (survey, need))
        obstacle = describe_unmet_need (record, title);
    else if (find_rules (survey, rule_meets_need, need, helped, NULL) > 0)
        obstacle = describe_circle (record, title);
    else
        obstacle = obstacle_printf (
            "source-out-of-reach",
            _ ("The quest needs “%s”, but the hero cannot get to what gives, sets or opens it"),
            title);
    if (need >= FIRST_FLAG_NEED || stuck->gains[need] == 0)
        find_rules (survey, rule_meets_need, need, NULL, obstacle);
    return mark_needers (obstacle, survey, need);
}

Obstacle *
blame_find_obstacle (const Survey *survey, gboolean *is_layout)
{
    g_autofree Reach *stuck = reach_settle (reach_new_with_keys (survey, 0));
    g_autofree Reach *unhindered = stuck->wins ? NULL : reach_new_unhindered (survey, 0);

    if (is_layout)
        *is_layout = unhindered && !unhindered->wins;
    if (!unhindered)
        return blame_spending (survey);
    return unhindered->wins ? blame_need (stuck) : blame_layout (unhindered);
}

/* Traps */

/* Whether any way leads from @cells to the end, were all that @reach has opened to stay open. */
static gboolean
leads_to_end (const Reach *reach, guint room, CellSet cells)
{
    g_autofree Reach *onward = reach_copy (reach);

    onward->wins = FALSE;
    for (guint i = 0; i < reach->survey->blueprint->n_rooms; i++)
        onward->rooms[i].cells = (CellSet){ 0 };
    reach_enter (onward, room, cells);
    reach_explore (onward);
    return onward->wins;
}

void
blame_find_traps (const Survey *survey, guint room, guint8 *traps)
{
    g_autofree Reach *reach = reach_settle (reach_new_with_keys (survey, 0));
    const CellSet floor =
        cell_set_intersection (reach->rooms[room].cells, prospect_of (reach, room).passable);
    CellSet untried = floor;

    while (reach->wins && !cell_set_is_empty (untried)) {
        const CellSet region = cell_set_spread (cell_set_of (cell_set_next (&untried, 0)), floor);

        untried = cell_set_without (untried, region);
        if (!leads_to_end (reach, room, region))
            FOR_EACH_CELL (cell, &region)
                traps[cell] = TRUE;
    }
}
