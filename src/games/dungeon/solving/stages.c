#include "games/dungeon/solving/stages.h"

#include "games/dungeon/solving/spending.h"

/* Does all that can be done where he has been, and explores what that opens. Returns whether there
 * was anything to do. */
static gboolean
advance (Reach *reach)
{
    g_autofree Reach *before = reach_copy (reach);
    const gboolean has_acted = reach_act (reach, before);

    reach_explore (reach);
    return has_acted;
}

static Reach *
reach_new_on_foot (const Survey *survey)
{
    Reach *reach = reach_new (survey, REACH_SPENDS_NOTHING);

    reach_explore (reach);
    return reach;
}

Reach *
stages_reach_room (const Survey *survey, guint room)
{
    Reach *reach = reach_new_on_foot (survey);

    while (!reach_has_room (reach, room) && advance (reach))
        ;
    return reach;
}

guint
stages_count_left (const Reach *reach, guint supply)
{
    const guint gains = reach->gains[supply];

    return MIN (gains - MIN (reach->spent[supply], gains), reach_count (reach, supply));
}

static guint
count_rooms (const Reach *reach)
{
    guint count = 0;

    for (guint room = 0; room < reach->survey->blueprint->n_rooms; room++)
        count += reach_has_room (reach, room);
    return count;
}

/* Whether @n_steps from @before, which led to @after, would open fewer rooms without @supply. */
static gboolean
depends_on (const Reach *before, const Reach *after, guint n_steps, guint supply)
{
    g_autofree Reach *without = reach_copy (before);

    without->withheld = 1 << supply;
    while (n_steps-- > 0)
        advance (without);
    return count_rooms (without) < count_rooms (after);
}

/* The items that the stage depends on. */
static char *
dup_means (const Reach *before, const Reach *after, guint n_steps)
{
    GString *names = g_string_new (NULL);

    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        if (after->gains[supply] > 0 && depends_on (before, after, n_steps, supply))
            g_string_append_printf (names, names->len ? ", %s" : "%s",
                                    supply_title (after->survey, supply));
    return g_string_free (names, FALSE);
}

static void
add_stage (OpeningOrder *opening, const Reach *reach, char *means)
{
    g_ptr_array_add (opening->means, means);
    for (guint room = 0; room < reach->survey->blueprint->n_rooms; room++)
        if (opening->stages[room] == NEVER_OPENS && reach_has_room (reach, room))
            opening->stages[room] = opening->means->len;
}

OpeningOrder *
stages_find_opening (const Survey *survey)
{
    OpeningOrder *opening = opening_new (survey->blueprint->n_rooms);
    g_autofree Reach *reach = reach_new_on_foot (survey);
    g_autofree Reach *last_stage = reach_copy (reach);

    add_stage (opening, reach, g_strdup (""));
    for (guint n_steps = 1; advance (reach); n_steps++) {
        if (count_rooms (reach) == count_rooms (last_stage))
            continue;
        add_stage (opening, reach, dup_means (last_stage, reach, n_steps));
        g_free (last_stage);
        last_stage = reach_copy (reach);
        n_steps = 0;
    }
    return opening;
}
