#include "games/dungeon/solving/spending.h"

#include "games/dungeon/footing.h"

#include <glib/gi18n-lib.h>

GHashTable *
spending_table_new (void)
{
    return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                  NULL);
}

void
hunt_clear (Hunt *hunt)
{
    g_hash_table_unref (hunt->known);
    g_free (hunt->furthest);
}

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

GBytes *
spending_describe (const Reach *reach)
{
    GByteArray *bytes = g_byte_array_new ();

    g_byte_array_append (bytes, reach->made, reach->survey->moves->len);
    g_byte_array_append (bytes, (const guint8 *) reach->spent, sizeof reach->spent);
    return g_byte_array_free_to_bytes (bytes);
}

Reach *
hunt_after_move (Hunt *hunt, const Reach *reach, guint move)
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

/* A point on the order that is being tried. */
typedef struct {
    Reach *reach;
    guint next_move;
} Fork;

/* Takes @reach. Returns TRUE if it is known to lead to the goal. If nothing is known of it, adds it
 * to the @path. */
static gboolean
visit (Hunt *hunt, Reach *reach, GArray *path)
{
    g_autofree Reach *owned = reach;
    g_autoptr (GBytes) key = NULL;
    gpointer known;

    if (hunt->goal (reach) || hunt->work > HUNT_MOST_WORK)
        return TRUE;
    key = spending_describe (reach);
    if (g_hash_table_lookup_extended (hunt->known, key, NULL, &known))
        return GPOINTER_TO_INT (known);
    if (!hunt->furthest || measure_progress (reach) > measure_progress (hunt->furthest)) {
        g_free (hunt->furthest);
        hunt->furthest = reach_copy (reach);
    }
    g_array_append_vals (path, &(Fork){ g_steal_pointer (&owned) }, 1);
    return FALSE;
}

/* Depth first. */
gboolean
hunt_may_succeed (Hunt *hunt, const Reach *start)
{
    g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (Fork));
    Reach *first = reach_copy (start);
    gboolean succeeds;

    first->options &= ~REACH_LAZILY;
    succeeds = visit (hunt, reach_settle (first), path);
    while (path->len > 0) {
        Fork *fork = &g_array_index (path, Fork, path->len - 1);
        const guint move = fork->next_move++;

        if (succeeds || move == start->survey->moves->len) {
            g_hash_table_insert (hunt->known, spending_describe (fork->reach),
                                 GINT_TO_POINTER (succeeds));
            g_free (fork->reach);
            g_array_set_size (path, path->len - 1);
        } else if (may_help (fork->reach, move) && reach_can_make_move (fork->reach, move)) {
            succeeds = visit (hunt, hunt_after_move (hunt, fork->reach, move), path);
        }
    }
    return succeeds;
}

Reach *
spending_find_shortfall (const Reach *start, Goal goal)
{
    g_auto (Hunt) hunt = { goal, spending_table_new () };

    return hunt_may_succeed (&hunt, start) ? NULL : g_steal_pointer (&hunt.furthest);
}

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
