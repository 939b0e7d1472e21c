#include "games/dungeon/solving/dead-ends.h"

#include "games/dungeon/solving/spending.h"

#include <glib/gi18n-lib.h>

#define MOST_DEAD_ENDS 3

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
add_step (DeadEnd *dead_end, const Survey *survey, const Move *move, guint n_times)
{
    g_autofree char *text = dup_move_text (survey, move);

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
add_steps (DeadEnd *dead_end, const Survey *survey, const Order *order)
{
    g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (guint));
    guint n_times = 1;

    for (; order->parent; order = order->parent)
        g_array_prepend_val (moves, order->move);
    for (guint i = 0; i < moves->len; i++, n_times++) {
        const guint move = g_array_index (moves, guint, i);

        if (i + 1 < moves->len && g_array_index (moves, guint, i + 1) == move)
            continue;
        add_step (dead_end, survey, survey_move (survey, move), n_times);
        n_times = 0;
    }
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
        if (hunt_may_succeed (hunt, poorer))
            luxuries |= supply;
        g_hash_table_remove_all (hunt->known);
    }
    return luxuries;
}

/* Breadth first, so that each has the fewest steps. No two end with the same move. */
void
dungeon_find_dead_ends (const Survey *survey, GPtrArray *dead_ends)
{
    g_auto (Hunt) hunt = { goal_is_won, spending_table_new () };
    g_autoptr (GHashTable) tried = spending_table_new ();
    g_autoptr (GPtrArray) orders = g_ptr_array_new_with_free_func (order_free);
    g_autofree gboolean *is_blamed = g_new0 (gboolean, survey->moves->len);
    const guint32 luxuries = find_luxuries (&hunt, survey);
    const Order first = { NULL, NO_MOVE, reach_settle (reach_new (survey, REACH_LAZILY)) };

    g_ptr_array_add (orders, g_memdup2 (&first, sizeof first));
    if (!hunt_may_succeed (&hunt, first.reach))
        return;
    for (guint n = 0; n < orders->len && hunt.work <= HUNT_MOST_WORK; n++) {
        const Order *order = orders->pdata[n];

        for (guint i = 0; !order->reach->wins && i < survey->moves->len; i++) {
            g_autofree Reach *reach = NULL;
            Order next = { order, i };

            if (is_blamed[i] || luxuries >> survey_move (survey, i)->supply & 1 ||
                order->reach->made[i] >= survey_move (survey, i)->sure_times ||
                !reach_can_make_move (order->reach, i))
                continue;
            reach = hunt_after_move (&hunt, order->reach, i);
            if (!g_hash_table_add (tried, spending_describe (reach)))
                continue;
            if (hunt_may_succeed (&hunt, reach)) {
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
