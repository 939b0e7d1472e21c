#include "games/runner/atlas.h"

#define TICKS_FOR_LEAVING_ZONE 600
#define TICKS_FOR_DEAD_END 2000
#define TICKS_OF_DOUBT 4 /* trips that differ by less are taken in turn */

static const Trip *
nth_trip (const Atlas *atlas, guint index)
{
    return &g_array_index (atlas->trips, Trip, index);
}

void
atlas_add_trip (Atlas *atlas, Trip *trip, const TripStep *steps, guint n_steps)
{
    if (trip->to % RUNNER_COLUMN_SIZE == 0)
        spots_add (&trip->passed, SPOT_TOP_ROW);
    trip->first_step = atlas->steps->len;
    g_array_append_vals (atlas->steps, steps, n_steps);
    g_array_append_vals (atlas->steps, &(TripStep){ .spot = trip->to }, 1);
    for (guint i = trip->first_step; i < atlas->steps->len; i++) {
        TripStep *step = &g_array_index (atlas->steps, TripStep, i);

        step->number = i;
        step->n_left = atlas->steps->len - 1 - i;
    }
    g_array_append_vals (atlas->trips, trip, 1);
}

/* One step from @spot, into a hole that he digs first if @digs. */
static void
add_short_trip (Atlas *atlas, guint spot, Way way, gboolean digs)
{
    const TripStep steps[] = { { .spot = spot, .input = INPUT_DIG_LEFT << way },
                               { .spot = spot, .input = 1 << way } };
    Ground *ground = &atlas->ground;
    Walker walker = { .spot = spot, .entered = way };
    guint hole = digs ? ground_dig (ground, &walker, way) : 0;
    Trip trip = { .from = spot };
    gboolean has_moved;

    if (digs && !hole)
        return;
    ground->open_until[hole] = digs ? walker_hole_end (&walker) : 0;
    has_moved = ground_move (ground, &walker, way);
    ground->open_until[hole] = 0;
    if (!has_moved || !ground_is_firm (ground, walker.spot))
        return;
    trip.to = walker.spot;
    trip.n_ticks = walker.tick;
    for (guint passed = walker.fell_from; passed <= walker.spot; passed++)
        spots_add (&trip.passed, passed);
    atlas_add_trip (atlas, &trip, steps + !digs, 1 + digs);
}

Atlas *
atlas_draw (gboolean ladders_shown, gboolean can_dig)
{
    Atlas *atlas = g_new0 (Atlas, 1);

    ground_init (&atlas->ground, ladders_shown);
    atlas->trips = g_array_new (FALSE, FALSE, sizeof (Trip));
    atlas->steps = g_array_new (FALSE, FALSE, sizeof (TripStep));
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        if (!ground_is_firm (&atlas->ground, spot))
            continue;
        spots_add (&atlas->onward[spot], spot);
        for (Way way = 0; way < N_WAYS; way++)
            add_short_trip (atlas, spot, way, FALSE);
        for (Way side = WAY_LEFT; side <= WAY_RIGHT && can_dig; side++)
            add_short_trip (atlas, spot, side, TRUE);
    }
    atlas_update (atlas);
    return atlas;
}

static void
forget_distances (Atlas *atlas)
{
    for (guint spot = 0; spot < N_SPOTS; spot++)
        g_clear_pointer (&atlas->distances[spot], g_free);
}

void
atlas_free (Atlas *atlas)
{
    forget_distances (atlas);
    g_array_unref (atlas->trips);
    g_array_unref (atlas->steps);
    g_free (atlas);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
    return ((const Trip *) a)->from - ((const Trip *) b)->from;
}

/* Sweeps go forwards and backwards in turn, so that few are needed. */
static const Trip *
trip_in_sweep (const Atlas *atlas, guint sweep, guint index)
{
    return nth_trip (atlas, sweep % 2 ? atlas->trips->len - 1 - index : index);
}

static void
find_onward (Atlas *atlas)
{
    gboolean grew = TRUE;

    for (guint sweep = 0; grew; sweep++) {
        grew = FALSE;
        for (guint i = 0; i < atlas->trips->len; i++) {
            const Trip *trip = trip_in_sweep (atlas, sweep, i);
            Spots *onward = &atlas->onward[trip->from], before = *onward;

            spots_add_all (onward, &atlas->onward[trip->to]);
            grew = grew || memcmp (onward, &before, sizeof before) != 0;
        }
    }
}

static void
find_zones (Atlas *atlas)
{
    memset (atlas->zones, 0, sizeof atlas->zones);
    for (guint first = 0; first < N_SPOTS; first++) {
        if (atlas->zones[first] != NO_ZONE || !spots_have (&atlas->onward[first], first))
            continue;
        for (guint spot = first; spot < N_SPOTS; spot++) {
            if (spots_have (&atlas->onward[first], spot) &&
                spots_have (&atlas->onward[spot], first)) {
                atlas->zones[spot] = first;
                spots_add (&atlas->owned[first], spot);
            }
        }
    }
}

void
atlas_update (Atlas *atlas)
{
    guint index = 0;

    forget_distances (atlas);
    g_array_sort (atlas->trips, compare_starts);
    find_onward (atlas);
    find_zones (atlas);
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        atlas->first_trips[spot] = index;
        for (; index < atlas->trips->len && nth_trip (atlas, index)->from == spot; index++)
            if (atlas->zones[nth_trip (atlas, index)->to] == atlas->zones[spot])
                spots_add_all (&atlas->owned[atlas->zones[spot]], &nth_trip (atlas, index)->passed);
    }
    atlas->first_trips[N_SPOTS] = index;
}

gboolean
atlas_leads_to_top (const Atlas *atlas, guint spot)
{
    for (guint top = 0; top < N_SPOTS; top += RUNNER_COLUMN_SIZE)
        if (spots_have (&atlas->onward[spot], top))
            return TRUE;
    return FALSE;
}

static guint
measure_by_way_of (const Atlas *atlas, const Trip *trip, guint target, const guint16 *distances)
{
    return trip->toll + (spots_have (&trip->passed, target) ? 0 : distances[trip->to]);
}

void
atlas_set_tolls (Atlas *atlas, Search *search, const Spots *dead_ends)
{
    forget_distances (atlas);
    for (guint i = 0; i < atlas->trips->len; i++) {
        Trip *trip = &g_array_index (atlas->trips, Trip, i);
        guint zone = atlas->zones[trip->to];

        trip->toll = TICKS_OF_DOUBT + trip->n_ticks + search_random (search, trip->n_ticks);
        if (zone != atlas->zones[trip->from])
            trip->toll +=
                spots_have (dead_ends, zone) ? TICKS_FOR_DEAD_END : TICKS_FOR_LEAVING_ZONE;
    }
}

const guint16 *
atlas_distances (Atlas *atlas, guint target)
{
    guint16 *distances = atlas->distances[target];
    gboolean shrank = TRUE;

    if (distances)
        return distances;
    distances = atlas->distances[target] = g_new (guint16, N_SPOTS);
    for (guint spot = 0; spot < N_SPOTS; spot++)
        distances[spot] = ATLAS_NO_WAY;
    for (guint sweep = 0; shrank; sweep++) {
        shrank = FALSE;
        for (guint i = 0; i < atlas->trips->len; i++) {
            const Trip *trip = trip_in_sweep (atlas, sweep, i);
            guint distance = measure_by_way_of (atlas, trip, target, distances);

            if (distance < distances[trip->from]) {
                distances[trip->from] = distance;
                shrank = TRUE;
            }
        }
    }
    return distances;
}

const Trip *
atlas_choose_trip (Atlas *atlas, Search *search, guint spot, guint target)
{
    const guint16 *distances = atlas_distances (atlas, target);
    const Trip *best = NULL;
    guint least = ATLAS_NO_WAY;

    for (guint i = atlas->first_trips[spot]; i < atlas->first_trips[spot + 1]; i++) {
        const Trip *trip = nth_trip (atlas, i);
        guint distance = measure_by_way_of (atlas, trip, target, distances) +
                         search_random (search, TICKS_OF_DOUBT);

        if (distance < least) {
            least = distance;
            best = trip;
        }
    }
    return best;
}
