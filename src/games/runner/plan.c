#include "games/runner/plan.h"

#define MOST_PASSES 3

/* For each piece of gold that the surveys of the whole level leave. */
static const Expedition expeditions[] = {
    { .detail = DETAIL_DOOR_AND_NEAR_HOLES, .radius = 4 },
    { .detail = DETAIL_TWO_DOORS, .radius = 4 },
    { .detail = DETAIL_DOOR_AND_NEAR_HOLES, .radius = 8 },
    { .detail = DETAIL_TWO_DOORS, .radius = 7 },
    { .detail = DETAIL_TWO_DOORS, .radius = 12 },
};

static gboolean
has_all_goals_of (const Plan *plan, const Spots *tour, const Spots *other)
{
    for (guint i = 0; i < N_SPOT_WORDS; i++)
        if (plan->goals.words[i] & other->words[i] & ~tour->words[i])
            return FALSE;
    return TRUE;
}

static guint
count_goals (const Plan *plan, Spots tour)
{
    for (guint i = 0; i < N_SPOT_WORDS; i++)
        tour.words[i] &= plan->goals.words[i];
    return spots_count (&tour);
}

/* Keeps the best tours, of those that no other makes needless. */
static void
offer_tour (const Plan *plan, Outlook *outlook, const Spots *tour)
{
    Spots *worst = outlook->tours;

    for (guint i = outlook->n_tours; i-- > 0;) {
        Spots *other = &outlook->tours[i];
        gboolean is_as_good = has_all_goals_of (plan, tour, other);

        if (has_all_goals_of (plan, other, tour) &&
            (!is_as_good || spots_count (other) >= spots_count (tour)))
            return;
        if (is_as_good)
            *other = outlook->tours[--outlook->n_tours];
    }
    if (outlook->n_tours < MOST_TOURS) {
        outlook->tours[outlook->n_tours++] = *tour;
        return;
    }
    for (guint i = 1; i < MOST_TOURS; i++)
        if (count_goals (plan, outlook->tours[i]) < count_goals (plan, *worst))
            worst = &outlook->tours[i];
    if (count_goals (plan, *tour) > count_goals (plan, *worst))
        *worst = *tour;
}

static void
offer_tours_through (Plan *plan, guint zone, guint next_zone, const Spots *on_the_way)
{
    const Outlook *next = plan->outlooks[next_zone];

    for (guint i = 0; i < next->n_tours; i++) {
        Spots tour = plan->atlases[FALSE]->owned[zone];

        spots_add_all (&tour, on_the_way);
        spots_remove (&tour, SPOT_TOP_ROW); /* it counts only at the end */
        spots_add_all (&tour, &next->tours[i]);
        offer_tour (plan, plan->outlooks[zone], &tour);
    }
}

/* The zones after this one must have their tours already. It hopes that one trip to the next zone
 * can take all the gold that any does. */
static void
find_tours (Plan *plan, guint zone)
{
    const Atlas *atlas = plan->atlases[FALSE];
    g_autofree Spots *on_the_way = g_new0 (Spots, N_SPOTS);
    Spots tour = atlas->owned[zone], next_zones = { 0 };

    spots_remove (&tour, SPOT_TOP_ROW);
    if (atlas_leads_to_top (plan->atlases[TRUE], zone))
        spots_add (&tour, SPOT_TOP_ROW);
    offer_tour (plan, plan->outlooks[zone], &tour);
    for (guint i = 0; i < atlas->trips->len; i++) {
        const Trip *trip = &g_array_index (atlas->trips, Trip, i);

        if (atlas->zones[trip->from] == zone && atlas->zones[trip->to] != zone) {
            spots_add (&next_zones, atlas->zones[trip->to]);
            spots_add_all (&on_the_way[atlas->zones[trip->to]], &trip->passed);
        }
    }
    for (guint next = 0; next < N_SPOTS; next++)
        if (spots_have (&next_zones, next))
            offer_tours_through (plan, zone, next, &on_the_way[next]);
}

static void
forget_outlooks (Plan *plan)
{
    for (guint zone = 0; zone < N_SPOTS; zone++)
        g_clear_pointer (&plan->outlooks[zone], g_free);
}

static int
compare_onward (gconstpointer a, gconstpointer b, gpointer data)
{
    const Plan *plan = data;

    return (int) plan->outlooks[*(const guint *) a]->n_onward -
           (int) plan->outlooks[*(const guint *) b]->n_onward;
}

static void
find_outlooks (Plan *plan)
{
    const Atlas *atlas = plan->atlases[FALSE];
    g_autoptr (GArray) zones = g_array_new (FALSE, FALSE, sizeof (guint));

    forget_outlooks (plan);
    for (guint zone = NO_ZONE + 1; zone < N_SPOTS; zone++) {
        if (atlas->zones[zone] != zone)
            continue;
        plan->outlooks[zone] = g_new0 (Outlook, 1);
        plan->outlooks[zone]->n_onward = spots_count (&atlas->onward[zone]);
        plan->most_onward = MAX (plan->most_onward, plan->outlooks[zone]->n_onward);
        if (spots_count (&atlas->owned[zone]) > spots_count (&atlas->owned[plan->home]))
            plan->home = zone;
        g_array_append_val (zones, zone);
    }
    /* A zone leads to more spots than any zone after it. */
    g_array_sort_with_data (zones, compare_onward, plan);
    for (guint i = 0; i < zones->len; i++)
        find_tours (plan, g_array_index (zones, guint, i));
}

Plan *
plan_new (void)
{
    Plan *plan = g_new0 (Plan, 1);
    const Ground *ground;

    plan->most_onward = 1;
    plan->atlases[FALSE] = atlas_draw (FALSE, TRUE);
    plan->atlases[TRUE] = atlas_draw (TRUE, TRUE);
    ground = &plan->atlases[FALSE]->ground;
    spots_add (&plan->goals, SPOT_TOP_ROW);
    for (guint spot = 0; spot < N_SPOTS; spot++)
        if (ground->terrain[spot] == TERRAIN_GOLD)
            spots_add (&plan->goals, spot);
    plan->start = SPOT_OF (runner.player);
    while (ground->terrain[plan->start] < TERRAIN_BLOCK && !ground_is_firm (ground, plan->start))
        plan->start++;
    find_outlooks (plan);
    return plan;
}

void
plan_free (Plan *plan)
{
    forget_outlooks (plan);
    atlas_free (plan->atlases[FALSE]);
    atlas_free (plan->atlases[TRUE]);
    g_free (plan);
}

/* Whether one tour from the start takes all the gold and gets out. It would be the only one. */
static gboolean
is_complete (const Plan *plan)
{
    const Outlook *outlook = plan->outlooks[plan->atlases[FALSE]->zones[plan->start]];

    return outlook && has_all_goals_of (plan, &outlook->tours[0], &plan->goals);
}

static void
find_ways_out (Atlas *atlas, Search *search, Detail detail)
{
    Expedition expedition = { .detail = detail };

    for (guint spot = 0; spot < N_SPOTS; spot++)
        if (!atlas_leads_to_top (atlas, spot))
            spots_add (&expedition.starts, spot);
    digging_find_trips (atlas, search, &expedition);
}

static gboolean
look_for_trips (Plan *plan, Search *search, Expedition expedition)
{
    gboolean has_news;

    memset (&expedition.starts, 0xFF, sizeof expedition.starts);
    has_news = digging_find_trips (plan->atlases[FALSE], search, &expedition);
    find_outlooks (plan);
    return has_news;
}

/* One pass may make more possible: it joins zones, and takes gold that was in the way of a dig. */
static void
survey (Plan *plan, Search *search, Detail detail)
{
    find_ways_out (plan->atlases[TRUE], search, detail);
    for (guint pass = 0; pass < MOST_PASSES; pass++)
        if (!look_for_trips (plan, search, (Expedition){ .detail = detail }) || is_complete (plan))
            break;
}

/* From the start. NULL if none gets out. */
static const Spots *
find_best_tour_out (const Plan *plan)
{
    const Outlook *outlook = plan->outlooks[plan->atlases[FALSE]->zones[plan->start]];
    const Spots *best = NULL;

    for (guint i = 0; outlook && i < outlook->n_tours; i++)
        if (spots_have (&outlook->tours[i], SPOT_TOP_ROW) &&
            (!best || count_goals (plan, outlook->tours[i]) > count_goals (plan, *best)))
            best = &outlook->tours[i];
    return best;
}

/* Of the gold that the largest zone does not own, the piece least looked for, or 0. Gold that the
 * best tour takes can wait. */
static guint
choose_focus (const Plan *plan, Search *search, const Spots *missed)
{
    const Atlas *atlas = plan->atlases[FALSE];
    const Spots *tour = find_best_tour_out (plan);
    guint focus = 0, least = G_MAXUINT;

    for (guint spot = SPOT_TOP_ROW + 1; spot < N_SPOTS; spot++) {
        guint rank;

        if (!spots_have (&plan->goals, spot) || spots_have (&atlas->owned[plan->home], spot) ||
            plan->n_expeditions[spot] == G_N_ELEMENTS (expeditions))
            continue;
        rank = plan->n_expeditions[spot] + (spots_have (missed, spot) ? 0 : 1) +
               (tour && spots_have (tour, spot) ? 4 : 0);
        rank = rank * 100 + search_random (search, 100);
        if (rank < least) {
            least = rank;
            focus = spot;
        }
    }
    return focus;
}

gboolean
plan_refine (Plan *plan, Search *search, const Spots *missed)
{
    Expedition expedition;
    guint focus;

    if (is_complete (plan))
        return FALSE;
    if (plan->n_surveys < N_SURVEYS) {
        survey (plan, search, plan->n_surveys++);
        return TRUE;
    }
    focus = choose_focus (plan, search, missed);
    if (!focus)
        return FALSE;
    expedition = expeditions[plan->n_expeditions[focus]++];
    expedition.focus = focus;
    look_for_trips (plan, search, expedition);
    return TRUE;
}

void
plan_set_tolls (Plan *plan, Search *search)
{
    Spots dead_ends = { 0 };

    atlas_set_tolls (plan->atlases[TRUE], search, &dead_ends);
    for (guint zone = 0; zone < N_SPOTS; zone++) {
        const Outlook *outlook = plan->outlooks[zone];
        gboolean leads_out = FALSE;

        for (guint i = 0; outlook && i < outlook->n_tours; i++)
            leads_out |= spots_have (&outlook->tours[i], SPOT_TOP_ROW);
        if (!leads_out)
            spots_add (&dead_ends, zone);
    }
    atlas_set_tolls (plan->atlases[FALSE], search, &dead_ends);
}
