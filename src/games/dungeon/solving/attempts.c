#include "games/dungeon/solving/attempts.h"

#include "games/dungeon/solving/planner.h"

#define FIRST_WIDTH 12
#define MOST_WIDTH 96
#define MOST_PLANS_PER_ROOM 60
#define MOST_SETBACKS 12 /* in a row */
#define WHIM_PER_TRY 80
#define MOST_WHIM 2000
#define TRIES_WITHOUT_DYING 3

typedef struct {
    Planner planner;
    Actor player;
    guint8 entered[DUNGEON_MAX_ROOMS];
    guint n_entered;
} Attempt;

static void
note_room (Attempt *attempt)
{
    attempt->n_entered += !attempt->entered[dungeon.room];
    attempt->entered[dungeon.room] = TRUE;
}

static gboolean
has_pushed (Deed deed)
{
    return !(dungeon.cells[cell_number_beside (deed.cell, deed.direction)] & CELL_WALK);
}

/* Returns whether all of it went as imagined. */
static gboolean
play_plan (Attempt *attempt, const GArray *plan)
{
    for (guint i = 0; i < plan->len; i++) {
        const PlannedDeed *planned = &g_array_index (plan, PlannedDeed, i);
        const guint8 room = dungeon.room;
        const gboolean has_acted = actor_do (&attempt->player, planned->deed);

        note_room (attempt);
        if (!has_acted && planned->deed.kind == DEED_FIGHT && !dungeon.outcome &&
            dungeon.room == room)
            attempt->planner.is_unbeatable[room] = TRUE;
        if (!has_acted || dungeon.outcome ||
            (planned->digest ? planned->digest != planner_digest (&attempt->planner)
                             : !has_pushed (planned->deed)))
            return FALSE;
    }
    return TRUE;
}

static void
play_lives (Attempt *attempt, guint n_lives)
{
    const Search *search = attempt->player.search;

    dungeon_start_game ();
    note_room (attempt);
    for (guint n = 0, n_setbacks = 0;
         n < MOST_PLANS_PER_ROOM * search->goal && n_setbacks < MOST_SETBACKS; n++) {
        g_autoptr (GArray) plan = NULL;

        if (dungeon.outcome == OUTCOME_LOST && --n_lives > 0)
            dungeon_start_life ();
        actor_settle (&attempt->player, FALSE);
        if (dungeon.outcome || !(plan = planner_find_plan (&attempt->planner)))
            return;
        n_setbacks = play_plan (attempt, plan) ? 0 : n_setbacks + 1;
    }
}

void
attempts_search (Search *search)
{
    g_autoptr (Survey) survey = survey_new (search->project);
    g_autoptr (Playlist) rooms = game_list_played_levels (search->project, search->level);
    g_auto (Options) options = options_new ();
    const Actor imaginer = { search, survey->blueprint, rooms };
    guint n_tries = 0;

    search->goal = rooms->len;
    do {
        g_autoptr (Route) route = g_byte_array_new ();
        Attempt attempt = { { imaginer, survey, &options, MIN (n_tries * WHIM_PER_TRY, MOST_WHIM) },
                            imaginer };

        attempt.player.route = route;
        attempt.player.beam_width =
            MIN (FIRST_WIDTH * (1 + search_random (search, 1 + n_tries)), MOST_WIDTH);
        play_lives (&attempt, n_tries++ < TRIES_WITHOUT_DYING ? 1 : search->project->lives);
        if (dungeon.outcome == OUTCOME_WON)
            search_win (search, g_steal_pointer (&route));
        else if (search_is_furthest (search, attempt.n_entered))
            search_keep (search, g_steal_pointer (&route), attempt.n_entered);
    } while (!search->won && search_goes_on (search));
}
