#include "games/dungeon/reach.h"

#include "games/dungeon/footing.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

/* The search gives up when the lock orders tried, times the dungeon's size, pass this. */
#define MOST_WORK 200000
#define ALL_SIDES 0x0F

typedef struct {
    guint n_keys_spent;
    guint8 may_win;
    guint8 reached[]; /* for each region, and then what unlocked_of() gives */
} Reach;

static gsize
reach_size (const Atlas *atlas)
{
    return sizeof (Reach) + atlas_n_regions (atlas) + atlas->levels->len;
}

/* For each room, a bit for each side. */
static guint8 *
unlocked_of (const Atlas *atlas, const Reach *reach)
{
    return (guint8 *) reach->reached + atlas_n_regions (atlas);
}

/* A wall cell counts once the room is reached: the sword may reach in, or a monster walk out. */
static gboolean
can_get_to (const Reach *reach, const AtlasRoom *room, guint cell)
{
    if (room->regions[cell] != NO_REGION)
        return reach->reached[room->regions[cell]];
    for (guint other = 0; other < ROOM_CELLS; other++)
        if (room->regions[other] != NO_REGION && reach->reached[room->regions[other]])
            return TRUE;
    return FALSE;
}

/* The first monster that cannot be killed, or -1. */
static int
find_survivor (const Reach *reach, const AtlasRoom *room)
{
    for (int monster = 0; monster < room->fresh.n_alive; monster++)
        if (!can_get_to (reach, room, walker_cell (&room->fresh, monster)))
            return monster;
    return -1;
}

static gboolean
can_kill_boss (const Reach *reach, const AtlasRoom *room)
{
    for (guint monster = 0; monster < room->fresh.n_alive; monster++)
        if (WINS_WHEN_KILLED (room->fresh.monster_type[monster]) &&
            can_get_to (reach, room, walker_cell (&room->fresh, monster)))
            return TRUE;
    return FALSE;
}

static guint
count_keys (const Atlas *atlas, const Reach *reach)
{
    guint n_keys = 0;

    for (const AtlasRoom *room = atlas->rooms; room < atlas->rooms + atlas->levels->len; room++) {
        for (guint i = 0; i < REWARD; i++)
            n_keys += room->fresh.item[i] == ITEM_KEY &&
                      can_get_to (reach, room, room->fresh.item_cell[i]);
        n_keys +=
            REWARD_ON_OFFER (room->fresh.special, find_survivor (reach, room) >= 0) == ITEM_KEY;
    }
    return n_keys;
}

static gboolean
is_shut (const Reach *reach, const AtlasRoom *room)
{
    return IS_SHUT (room->fresh.special, find_survivor (reach, room) >= 0);
}

/* Takes @passage, and returns whether that was progress. A room with no floor counts as a win. */
static gboolean
pass (const Atlas *atlas, Reach *reach, const Passage *passage)
{
    const AtlasRoom *room = atlas_room_of (atlas, passage->from);
    int behind = room->links[passage->side];
    guint8 *unlocked = unlocked_of (atlas, reach);
    guint8 lock = atlas->rooms[behind].fresh.locked_sides & 1 << SIDE_UNLOCKED_BY (passage->side);

    if (!reach->reached[passage->from] || atlas_is_locked (atlas, passage, unlocked) ||
        is_shut (reach, room))
        return FALSE;
    if (passage->to == NO_REGION) {
        reach->may_win = TRUE;
        return FALSE;
    }
    if (reach->reached[passage->to] && !(lock & ~unlocked[behind]))
        return FALSE;
    unlocked[behind] |= lock;
    reach->reached[passage->to] = TRUE;
    return TRUE;
}

/* Returns the work done. */
static guint
flood (const Atlas *atlas, Reach *reach)
{
    guint work = atlas->levels->len;

    for (gboolean grew = TRUE; grew; work += atlas->passages->len) {
        grew = FALSE;
        for (guint i = 0; i < atlas->passages->len; i++)
            grew |= pass (atlas, reach, atlas_passage (atlas, i));
    }
    for (guint room = 0; room < atlas->levels->len; room++)
        reach->may_win |= can_kill_boss (reach, &atlas->rooms[room]);
    return work;
}

static Reach *
reach_new (const Atlas *atlas, guint8 unlocked)
{
    Reach *reach = g_malloc0 (reach_size (atlas));

    memset (unlocked_of (atlas, reach), unlocked, atlas->levels->len);
    reach->reached[atlas->start] = TRUE;
    flood (atlas, reach);
    return reach;
}

static gboolean
is_at_lock (const Atlas *atlas, const Reach *reach, const Passage *passage)
{
    return reach->reached[passage->from] &&
           atlas_is_locked (atlas, passage, unlocked_of (atlas, reach));
}

static gboolean
has_won (const Atlas *atlas, const Reach *reach)
{
    return reach->may_win;
}

static gboolean
has_opened_all (const Atlas *atlas, const Reach *reach)
{
    for (guint i = 0; i < atlas->passages->len; i++)
        if (is_at_lock (atlas, reach, atlas_passage (atlas, i)))
            return FALSE;
    return TRUE;
}

static gboolean
is_further (const Reach *reach, const Reach *other)
{
    if (reach->may_win != other->may_win)
        return reach->may_win;
    return reach->n_keys_spent > other->n_keys_spent;
}

/* Tries every order of spending the keys. Returns NULL if some order may reach the goal, or else
 * the Reach that got furthest. */
static Reach *
find_dead_end (const Atlas *atlas, gboolean (*is_goal) (const Atlas *atlas, const Reach *reach))
{
    g_autoptr (GHashTable) tried =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
    g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func (g_free);
    g_autofree Reach *furthest = NULL;
    guint work = 0;

    g_ptr_array_add (open, reach_new (atlas, 0));
    while (open->len > 0) {
        g_autofree Reach *reach = g_ptr_array_steal_index (open, open->len - 1);
        gboolean has_key;

        work += flood (atlas, reach);
        if (is_goal (atlas, reach) || work > MOST_WORK)
            return NULL;
        if (!g_hash_table_add (tried, g_bytes_new (reach, reach_size (atlas))))
            continue;
        has_key = count_keys (atlas, reach) > reach->n_keys_spent;
        for (guint i = 0; has_key && i < atlas->passages->len; i++) {
            const Passage *passage = atlas_passage (atlas, i);
            Reach *next;

            if (!is_at_lock (atlas, reach, passage))
                continue;
            next = g_memdup2 (reach, reach_size (atlas));
            unlocked_of (atlas, next)[atlas_room_of (atlas, passage->from)->number] |=
                1 << passage->side;
            next->n_keys_spent++;
            g_ptr_array_add (open, next);
        }
        if (!furthest || is_further (reach, furthest)) {
            g_free (furthest);
            furthest = g_steal_pointer (&reach);
        }
    }
    return g_steal_pointer (&furthest);
}

static void
mark (Obstacle *obstacle, const Atlas *atlas, const AtlasRoom *room, guint cell)
{
    obstacle_mark (obstacle, playlist_get (atlas->levels, room->number), cell_from_number (cell));
}

/* Marks each lock that @reach has got to and not opened. Returns @obstacle. */
static Obstacle *
mark_locks (Obstacle *obstacle, const Atlas *atlas, const Reach *reach, const Project *project)
{
    g_autofree guint8 *marked = g_malloc0 (atlas->levels->len);

    for (guint i = 0; i < atlas->passages->len; i++) {
        const Passage *passage = atlas_passage (atlas, i);
        const AtlasRoom *room = atlas_room_of (atlas, passage->from);
        guint level = playlist_get (atlas->levels, room->number);

        if (!is_at_lock (atlas, reach, passage) || marked[room->number] >> passage->side & 1)
            continue;
        marked[room->number] |= 1 << passage->side;
        obstacle_mark (obstacle, level,
                       find_lock (project, project_level (project, level), passage->side));
    }
    return obstacle;
}

static Obstacle *
blame_locks (const Atlas *atlas, const Project *project)
{
    g_autofree Reach *dead_end = find_dead_end (atlas, has_won);

    if (!dead_end)
        return NULL;
    return mark_locks (
        obstacle_new ("locked-out", _ ("The hero runs out of keys before the boss. Put a key where "
                                       "he can get it without opening this lock")),
        atlas, dead_end, project);
}

/* With every lock open, either a room stays shut or no way leads to the boss. */
static Obstacle *
blame_layout (const Atlas *atlas, const Reach *reach, const Project *project)
{
    Obstacle *obstacle;

    for (guint i = 0; i < atlas->passages->len; i++) {
        const Passage *passage = atlas_passage (atlas, i);
        const AtlasRoom *room = atlas_room_of (atlas, passage->from);

        if (!reach->reached[passage->from] || !is_shut (reach, room))
            continue;
        obstacle =
            obstacle_new ("shut-in", _ ("A room’s doors open when its monsters are dead, but "
                                        "the hero cannot get to this one"));
        mark (obstacle, atlas, room, walker_cell (&room->fresh, find_survivor (reach, room)));
        return obstacle;
    }
    obstacle = obstacle_new ("boss-out-of-reach", _ ("No way leads from the start to the boss"));
    for (guint level = 0; level < project_n_levels (project); level++) {
        Cell boss = find_object (project_level (project, level), OBJECT_BOSS);

        if (!cell_equal (boss, NO_CELL))
            obstacle_mark (obstacle, level, boss);
    }
    return obstacle;
}

Obstacle *
reach_find_obstacle (const Atlas *atlas, const Project *project)
{
    g_autofree Reach *unhindered = NULL;

    if (atlas->start == NO_REGION)
        return NULL;
    unhindered = reach_new (atlas, ALL_SIDES);
    return unhindered->may_win ? blame_locks (atlas, project)
                               : blame_layout (atlas, unhindered, project);
}

Obstacle *
reach_find_keyless_locks (const Atlas *atlas, const Project *project, gboolean *stops_win)
{
    g_autofree Reach *unhindered = reach_new (atlas, ALL_SIDES);
    g_autofree Reach *dead_end = NULL;
    Obstacle *obstacle = unhindered->may_win ? blame_locks (atlas, project) : NULL;

    if ((*stops_win = obstacle != NULL) || !(dead_end = find_dead_end (atlas, has_opened_all)))
        return obstacle;
    return mark_locks (
        obstacle_new ("no-key", _ ("There are too few keys to open this lock. Put one where the "
                                   "hero can get it first")),
        atlas, dead_end, project);
}

guint8 *
reach_dup_walkable_regions (const Atlas *atlas)
{
    guint8 *reached = g_malloc0 (atlas_n_regions (atlas));

    reached[atlas->start] = TRUE;
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (guint i = 0; i < atlas->passages->len; i++) {
            const Passage *passage = atlas_passage (atlas, i);

            if (passage->is_plain && reached[passage->from] && passage->to != NO_REGION &&
                !reached[passage->to])
                grew = reached[passage->to] = TRUE;
        }
    }
    return reached;
}

/* Whether any way leads from @region to the boss, were all that @reach has opened to stay open. */
static gboolean
leads_to_boss (const Atlas *atlas, const Reach *reach, guint region)
{
    g_autofree Reach *onward = g_malloc0 (reach_size (atlas));

    onward->reached[region] = TRUE;
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (guint i = 0; i < atlas->passages->len; i++) {
            const Passage *passage = atlas_passage (atlas, i);

            if (!onward->reached[passage->from] ||
                is_shut (reach, atlas_room_of (atlas, passage->from)))
                continue;
            if (passage->to == NO_REGION)
                return TRUE;
            grew |= !onward->reached[passage->to];
            onward->reached[passage->to] = TRUE;
        }
    }
    for (guint room = 0; room < atlas->levels->len; room++)
        if (can_kill_boss (onward, &atlas->rooms[room]))
            return TRUE;
    return FALSE;
}

void
reach_find_traps (const Atlas *atlas, guint level, guint8 *traps)
{
    g_autofree Reach *reach = atlas->start == NO_REGION ? NULL : reach_new (atlas, ALL_SIDES);

    for (guint region = 0; reach && reach->may_win && region < atlas_n_regions (atlas); region++) {
        const AtlasRoom *room = atlas_room_of (atlas, region);

        if (playlist_get (atlas->levels, room->number) != level || !reach->reached[region] ||
            leads_to_boss (atlas, reach, region))
            continue;
        for (guint cell = 0; cell < ROOM_CELLS; cell++)
            traps[cell] |= room->regions[cell] == region;
    }
}
