#include "games/dungeon/quest.h"

#include "games/dungeon/errand.h"

#define FIRST_WIDTH 12
#define MOST_WIDTH 96
#define MOST_ERRANDS_PER_ROOM 60
#define NOT_REACHED G_MAXUINT

typedef struct {
    Search *search;
    const Atlas *atlas;
    guint n_tries;
    guint *whims; /* a random extra distance for each region, so that attempts differ */

    /* From the hero's region, through open doors. */
    guint *distances;
    const Passage **first_passages;
} Quest;

/* A bit for each monster that is alive in @region. One that began in a wall counts everywhere. */
static guint
find_monsters (const AtlasRoom *room, guint region, gboolean only_bosses)
{
    guint monsters = 0;

    for (guint monster = 0; monster < room->fresh.n_alive; monster++) {
        guint home = room->regions[walker_cell (&room->fresh, monster)];

        if ((home == region || home == NO_REGION) &&
            (!only_bosses || WINS_WHEN_KILLED (room->fresh.monster_type[monster])))
            monsters |= 1 << monster;
    }
    return monsters & ~dungeon.slain[room->number];
}

/* A bit for each monster of the room that has not been killed. */
static guint
find_unslain (const AtlasRoom *room)
{
    return ((1U << room->fresh.n_alive) - 1) & ~dungeon.slain[room->number];
}

/* The hero takes any usable item that is at hand, but travels only for a key. */
static gboolean
is_wanted (guint item, gboolean is_at_hand)
{
    return dungeon_can_use (item) && (is_at_hand || item == ITEM_KEY);
}

/* Whether there is anything to gain in @region, and if so how. */
static gboolean
find_errand (const AtlasRoom *room, guint region, gboolean is_at_hand, Errand *errand)
{
    const DungeonState *fresh = &room->fresh;
    const guint reward = REWARD_ON_OFFER (fresh->special, 0);

    *errand = (Errand){ ERRAND_KILL, find_monsters (room, region, TRUE) };
    if (!errand->what && ((is_at_hand && IS_SHUT (fresh->special, fresh->n_alive)) ||
                          is_wanted (reward, is_at_hand)))
        errand->what = find_monsters (room, region, FALSE);
    if (errand->what)
        return TRUE;
    for (guint i = 0; i <= REWARD; i++) {
        guint item =
            i < REWARD ? fresh->item[i] : REWARD_ON_OFFER (fresh->special, find_unslain (room));

        *errand = (Errand){ ERRAND_TAKE, i };
        if (is_wanted (item, is_at_hand) && !(dungeon.taken[room->number] >> i & 1) &&
            room->regions[fresh->item_cell[i]] == region)
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_usable (const Quest *quest, const Passage *passage)
{
    const AtlasRoom *room = atlas_room_of (quest->atlas, passage->from);
    guint out_of_reach = find_unslain (room) & ~find_monsters (room, passage->from, FALSE);

    return passage->is_plain && passage->to != NO_REGION &&
           quest->distances[passage->from] != NOT_REACHED &&
           !IS_SHUT (room->fresh.special, out_of_reach);
}

static void
measure_distances (Quest *quest, guint here)
{
    memset (quest->distances, 0xFF, atlas_n_regions (quest->atlas) * sizeof *quest->distances);
    quest->distances[here] = 0;
    quest->first_passages[here] = NULL;
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (guint i = 0; i < quest->atlas->passages->len; i++) {
            const Passage *passage = atlas_passage (quest->atlas, i);
            guint from = passage->from;

            if (!is_usable (quest, passage) ||
                atlas_is_locked (quest->atlas, passage, dungeon.unlocked) ||
                quest->distances[from] + 1 >= quest->distances[passage->to])
                continue;
            quest->distances[passage->to] = quest->distances[from] + 1;
            quest->first_passages[passage->to] =
                from == here ? passage : quest->first_passages[from];
            grew = TRUE;
        }
    }
}

/* Towards the boss, or else the nearest key or lock. NULL if there is nowhere to go. */
static const Passage *
choose_passage (Quest *quest, guint here)
{
    const Passage *best = NULL;
    guint least = G_MAXUINT;
    Errand errand;

    measure_distances (quest, here);
    for (guint region = 0; region < atlas_n_regions (quest->atlas); region++) {
        guint cost = quest->distances[region] + quest->whims[region];

        if (quest->distances[region] == NOT_REACHED)
            continue;
        if (find_monsters (atlas_room_of (quest->atlas, region), region, TRUE))
            return quest->first_passages[region];
        if (cost < least &&
            find_errand (atlas_room_of (quest->atlas, region), region, FALSE, &errand)) {
            least = cost;
            best = quest->first_passages[region];
        }
    }
    for (guint i = 0; dungeon.keys > 0 && i < quest->atlas->passages->len; i++) {
        const Passage *passage = atlas_passage (quest->atlas, i);
        guint from = passage->from, cost;

        if (!is_usable (quest, passage) ||
            !atlas_is_locked (quest->atlas, passage, dungeon.unlocked) ||
            quest->distances[passage->to] != NOT_REACHED)
            continue;
        cost = quest->distances[from] + 1 + quest->whims[passage->to];
        if (cost < least) {
            least = cost;
            best = from == here ? passage : quest->first_passages[from];
        }
    }
    return best;
}

static gboolean
choose_errand (Quest *quest, Errand *errand)
{
    const AtlasRoom *room = &quest->atlas->rooms[dungeon.room];
    guint here = room->regions[walker_cell (&dungeon, HERO)];
    const Passage *passage;

    if (here == NO_REGION)
        return FALSE;
    if (find_errand (room, here, TRUE, errand))
        return TRUE;
    passage = choose_passage (quest, here);
    *errand = (Errand){ ERRAND_LEAVE, .passage = passage };
    return passage != NULL;
}

static void
try_quest (Quest *quest)
{
    Search *search = quest->search;
    g_autoptr (Route) route = g_byte_array_new ();
    guint8 entered[DUNGEON_MAX_ROOMS] = { 0 };
    guint n_entered = 0, n_lives = quest->n_tries < 4 ? 1 : search->project->lives;
    guint width = MIN (FIRST_WIDTH * (1 + search_random (search, 1 + quest->n_tries)), MOST_WIDTH);
    Errand errand;

    for (guint region = 0; region < atlas_n_regions (quest->atlas); region++)
        quest->whims[region] = search_random (search, 1 + 2 * MIN (quest->n_tries, search->goal));
    dungeon_start_game ();
    for (guint n = 0; n < MOST_ERRANDS_PER_ROOM * search->goal && !dungeon.outcome; n++) {
        n_entered += !entered[dungeon.room];
        entered[dungeon.room] = TRUE;
        search->effort += atlas_n_regions (quest->atlas); /* for the planning */
        if (!choose_errand (quest, &errand))
            break;
        if (errand_run (errand, search, width, route))
            continue;
        if (dungeon.outcome != OUTCOME_LOST || --n_lives == 0)
            break;
        dungeon_start_life ();
    }
    if (dungeon.outcome == OUTCOME_WON)
        search_win (search, g_steal_pointer (&route));
    else if (search_is_furthest (search, n_entered))
        search_keep (search, g_steal_pointer (&route), n_entered);
}

void
quest_search (Search *search)
{
    g_autoptr (Atlas) atlas = atlas_new (search->project, search->level, DUNGEON_MAX_ROOMS);
    g_autofree guint *whims = g_new0 (guint, atlas_n_regions (atlas));
    g_autofree guint *distances = g_new (guint, atlas_n_regions (atlas));
    g_autofree const Passage **first_passages = g_new (const Passage *, atlas_n_regions (atlas));
    Quest quest = { search, atlas, 0, whims, distances, first_passages };

    search->goal = atlas->levels->len;
    do {
        try_quest (&quest);
        quest.n_tries++;
    } while (!search->won && atlas->start != NO_REGION && search_goes_on (search));
}
