#include "games/dungeon/solving/spending.h"

#include "games/dungeon/footing.h"

#include <glib/gi18n-lib.h>

/* Each order that is tried counts as much work as the dungeon has rooms, rules and moves. */
#define MOST_WORK 200000
#define MOST_DEAD_ENDS 3

typedef struct {
    Goal goal;
    GHashTable *known; /* by what has been spent: whether the goal may still be reached */
    guint work;
    Reach *furthest;
} Hunt;

static GHashTable *
table_of_spendings_new (void)
{
    return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                  NULL);
}

static void
hunt_clear (Hunt *hunt)
{
    g_hash_table_unref (hunt->known);
    g_free (hunt->furthest);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hunt, hunt_clear)

gboolean
goal_is_won (const Reach *reach)
{
    return reach->wins;
}

gboolean
goal_no_lock_is_left (const Reach *reach)
{
    for (guint i = 0; i < reach->survey->moves->len; i++)
        if (survey_move (reach->survey, i)->kind == MOVE_LOCK && reach_is_at_move (reach, i))
            return FALSE;
    return TRUE;
}

static GBytes *
describe_spending (const Reach *reach)
{
    GByteArray *bytes = g_byte_array_new ();

    g_byte_array_append (bytes, reach->made, reach->survey->moves->len);
    g_byte_array_append (bytes, (const guint8 *) reach->spent, sizeof reach->spent);
    return g_byte_array_free_to_bytes (bytes);
}

static Reach *
dup_after_move (Hunt *hunt, const Reach *reach, guint move)
{
    const Survey *survey = reach->survey;
    Reach *next = reach_copy (reach);

    hunt->work += survey->blueprint->n_rooms + survey->moves_of_rules->len + survey->moves->len;
    reach_make_move (next, move);
    return reach_settle (next);
}

/* A rule is no use if it gives nothing that he lacks and, after the first time, sets nothing. */
static gboolean
may_help (const Reach *reach, guint index)
{
    const Move *move = survey_move (reach->survey, index);
    const Rule *rule = move->kind == MOVE_RULE ? survey_rule_of_move (reach->survey, move) : NULL;
    const Instruction *gift = rule ? rule_find (rule, OP_GIVE) : NULL;

    if (!rule)
        return move->kind != MOVE_WASTE;
    if (gift && reach->gains[supply_of_variable (gift->operands[0])] < UNLIMITED)
        return TRUE;
    return !reach->made[index] && (rule_find (rule, OP_SET) || rule_find (rule, OP_CLEAR) ||
                                   rule_find (rule, OP_WARP) || rule_wins (rule));
}

static guint
measure_progress (const Reach *reach)
{
    guint progress = reach->wins ? G_MAXUINT16 : 0;

    for (guint i = 0; i < reach->survey->moves->len; i++)
        progress += reach->made[i] != 0;
    return progress;
}

static gboolean
may_succeed (Hunt *hunt, const Reach *reach)
{
    g_autoptr (GBytes) key = NULL;
    gboolean succeeds = FALSE;
    gpointer known;

    if (hunt->goal (reach) || hunt->work > MOST_WORK)
        return TRUE;
    key = describe_spending (reach);
    if (g_hash_table_lookup_extended (hunt->known, key, NULL, &known))
        return GPOINTER_TO_INT (known);
    if (!hunt->furthest || measure_progress (reach) > measure_progress (hunt->furthest)) {
        g_free (hunt->furthest);
        hunt->furthest = reach_copy (reach);
    }
    for (guint i = 0; !succeeds && i < reach->survey->moves->len; i++) {
        g_autofree Reach *next = may_help (reach, i) && reach_can_make_move (reach, i)
                                     ? dup_after_move (hunt, reach, i)
                                     : NULL;

        succeeds = next && may_succeed (hunt, next);
    }
    g_hash_table_insert (hunt->known, g_steal_pointer (&key), GINT_TO_POINTER (succeeds));
    return succeeds;
}

static gboolean
may_succeed_from (Hunt *hunt, const Reach *start)
{
    g_autofree Reach *reach = reach_copy (start);

    reach->options &= ~REACH_LAZILY;
    return may_succeed (hunt, reach_settle (reach));
}

Reach *
spending_find_shortfall (const Reach *start, Goal goal)
{
    g_auto (Hunt) hunt = { goal, table_of_spendings_new () };

    return may_succeed_from (&hunt, start) ? NULL : g_steal_pointer (&hunt.furthest);
}

/* Dead ends */

LevelCell
move_find_place (const Survey *survey, const Move *move)
{
    const Blueprint *blueprint = survey->blueprint;

    if (move->kind == MOVE_LOCK)
        return (LevelCell){ move->room,
                            find_lock (blueprint->project, blueprint->rooms[move->room].level,
                                       move->what) };
    return (LevelCell){ move->room, move->kind == MOVE_RULE
                                        ? survey_rule_of_move (survey, move)->source->cell
                                        : NO_CELL };
}

const char *
supply_title (const Survey *survey, guint supply)
{
    return supply == SUPPLY_KEYS
               ? _ ("Keys")
               : record_title (survey->blueprint->ledger->supplies[supply]->record);
}

static char *
dup_move_text (const Survey *survey, const Move *move)
{
    const Record *thing =
        move->kind == MOVE_RULE ? survey_rule_of_move (survey, move)->source : NULL;
    const char *spent = supply_title (survey, move->supply);
    const guint room = move->room + 1;

    if (move->kind == MOVE_WASTE)
        return g_strdup_printf (_ ("Use up “%s”"), spent);
    if (move->kind == MOVE_LOCK)
        return g_strdup_printf (_ ("Open the locked door in room %u"), room);
    if (!thing)
        return g_strdup_printf (_ ("Use “%s” in room %u"), spent, room);
    if (thing->kind == &ware_kind)
        return g_strdup_printf (
            _ ("Buy “%s” in room %u"),
            record_title (ledger_follow (survey->blueprint->ledger, thing, GIFT_ITEM)), room);
    return g_strdup_printf (_ ("Spend “%s” on “%s” in room %u"), spent, record_title (thing), room);
}

/* One order of spending. It is its parent's, and then one move. */
typedef struct Order {
    const struct Order *parent;
    guint move;
    Reach *reach;
} Order;

static void
order_free (gpointer order)
{
    g_free (((Order *) order)->reach);
    g_free (order);
}

static void
add_steps (DeadEnd *dead_end, const Survey *survey, const Order *order)
{
    const Move *move = survey_move (survey, order->move);
    const Order *before = order->parent;
    g_autofree char *text = dup_move_text (survey, move);
    guint n_times = 1;

    for (; before->move == order->move; before = before->parent)
        n_times++;
    if (before->parent)
        add_steps (dead_end, survey, before);
    if (move->cost == 0 && move->kind != MOVE_WASTE)
        return;
    /* Translators: a step such as "Buy “Bombs” in room 3", and how often it is taken. */
    dead_end_add_step (
        dead_end,
        n_times > 1
            ? g_strdup_printf (ngettext ("%s, %u time", "%s, %u times", n_times), text, n_times)
            : g_steal_pointer (&text),
        move_find_place (survey, move));
}

static void
add_dead_end (GPtrArray *dead_ends, const Survey *survey, const Order *order)
{
    const guint supply = survey_move (survey, order->move)->supply;

    add_steps (
        dead_ends_add (dead_ends,
                       supply == SUPPLY_KEYS
                           ? g_strdup (_ ("A player can be left without the keys to win"))
                           : g_strdup_printf (_ ("A player can be left without enough “%s” to win"),
                                              supply_title (survey, supply))),
        survey, order);
}

/* A bit for each of some supplies that he could win without, all at once. Spending those is safe.
 */
static guint32
find_luxuries (Hunt *hunt, const Survey *survey)
{
    guint32 luxuries = 0, tried = 0;

    for (guint i = 0; i < survey->moves->len; i++) {
        const guint32 supply = 1U << survey_move (survey, i)->supply;
        g_autofree Reach *poorer = tried & supply ? NULL : reach_new (survey, 0);

        tried |= supply;
        if (!poorer)
            continue;
        poorer->withheld = luxuries | supply;
        if (may_succeed_from (hunt, poorer))
            luxuries |= supply;
        g_hash_table_remove_all (hunt->known);
    }
    return luxuries;
}

/* Breadth first, so that each has the fewest steps. No two end with the same move. */
void
spending_find_dead_ends (const Survey *survey, GPtrArray *dead_ends)
{
    g_auto (Hunt) hunt = { goal_is_won, table_of_spendings_new () };
    g_autoptr (GHashTable) tried = table_of_spendings_new ();
    g_autoptr (GPtrArray) orders = g_ptr_array_new_with_free_func (order_free);
    g_autofree gboolean *is_blamed = g_new0 (gboolean, survey->moves->len);
    const guint32 luxuries = find_luxuries (&hunt, survey);
    const Order first = { NULL, NO_MOVE, reach_settle (reach_new (survey, REACH_LAZILY)) };

    g_ptr_array_add (orders, g_memdup2 (&first, sizeof first));
    if (!may_succeed_from (&hunt, first.reach))
        return;
    for (guint n = 0; n < orders->len && hunt.work <= MOST_WORK; n++) {
        const Order *order = orders->pdata[n];

        for (guint i = 0; !order->reach->wins && i < survey->moves->len; i++) {
            g_autofree Reach *reach = NULL;
            Order next = { order, i };

            if (is_blamed[i] || luxuries >> survey_move (survey, i)->supply & 1 ||
                order->reach->made[i] >= survey_move (survey, i)->sure_times ||
                !reach_can_make_move (order->reach, i))
                continue;
            reach = dup_after_move (&hunt, order->reach, i);
            if (!g_hash_table_add (tried, describe_spending (reach)))
                continue;
            if (may_succeed_from (&hunt, reach)) {
                next.reach = g_steal_pointer (&reach);
                g_ptr_array_add (orders, g_memdup2 (&next, sizeof next));
                continue;
            }
            is_blamed[i] = TRUE;
            add_dead_end (dead_ends, survey, &next);
            if (dead_ends->len == MOST_DEAD_ENDS)
                return;
        }
    }
}
