#include "base/error.h"
#include "games/dungeon/equipping.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/rules.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

#define STATE_SIZE offsetof (DungeonState, events)

static gboolean
check_start (const Project *project, const Level *level, Cell cell, GError **error)
{
    g_autoptr (Blueprint) blueprint = blueprint_new (project);
    const int index = project_find_level (project, level->id);

    return (level_contains (level, cell) &&
            blueprint->rooms[index].walks[cell_number (cell)] == CELL_FREE) ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The hero cannot stand there. Point at a free cell to play from there"));
}

/* The state is all bytes, so it can be changed where it lies. */
static void
start_at (void *state, Cell cell)
{
    DungeonState *run = state;

    run->entry_cell = cell_number (cell);
    run->x[HERO] = cell.x * CELL_SIZE;
    run->y[HERO] = cell.y * CELL_SIZE;
}

static Playlist *
list_rooms (const Played *played)
{
    return game_list_played_levels (played->project, played->index);
}

static guint
find_level (const void *state, const Played *played)
{
    g_autoptr (Playlist) rooms = list_rooms (played);

    return playlist_get (rooms, MIN (((const DungeonState *) state)->room, rooms->len - 1));
}

static gboolean
have_same_objects (const Level *a, const Level *b)
{
    const gsize objects = (gsize) ROOM_LAYER_OBJECTS * ROOM_CELLS;

    return memcmp (a->tiles + objects, b->tiles + objects, ROOM_CELLS) == 0;
}

/* An edit can renumber the flags and the items, so they are matched by their records. */
static void
carry_belongings (const DungeonState *old, const Played *before, const Played *now)
{
    g_autoptr (Blueprint) old_blueprint = blueprint_new (before->project);
    g_autoptr (Blueprint) blueprint = blueprint_new (now->project);
    const Ledger *old_ledger = old_blueprint->ledger, *ledger = blueprint->ledger;

    for (guint flag = 0; flag < MIN (ledger->flags->len, QUEST_MAX_FLAGS); flag++) {
        const guint was = ledger_find_flag (old_ledger, ledger_flag (ledger, flag)->id,
                                            ledger_flag (ledger, flag)->role);

        if (was < QUEST_MAX_FLAGS)
            dungeon.flags[flag / 8] |= (old->flags[was / 8] >> was % 8 & 1) << flag % 8;
    }
    for (guint supply = 0; supply < QUEST_MAX_ITEMS && ledger->supplies[supply]; supply++) {
        const Item *item = ledger->supplies[supply];

        for (guint was = 0; was < QUEST_MAX_ITEMS && old_ledger->supplies[was]; was++) {
            if (old_ledger->supplies[was]->record->id != item->record->id)
                continue;
            dungeon.carried[supply] = MIN (old->carried[was], item->most);
            if (old->chosen == was + 1)
                dungeon.chosen = item->number;
        }
    }
}

/* Keeps each room's kills, pickups and unlocks, if its place and its objects are unchanged. */
static void
carry_memories (const DungeonState *old, const Played *before, const Played *now)
{
    g_autoptr (Playlist) old_rooms = list_rooms (before);
    g_autoptr (Playlist) rooms = list_rooms (now);

    for (guint room = 0; room < rooms->len; room++) {
        const Level *level = project_level (now->project, playlist_get (rooms, room));

        dungeon.slain[room] = dungeon.taken[room] = dungeon.unlocked[room] = 0;
        for (guint was = 0; was < old_rooms->len; was++) {
            const Level *old_level = project_level (before->project, playlist_get (old_rooms, was));

            if (cell_equal (level->room.place, old_level->room.place) &&
                have_same_objects (level, old_level)) {
                dungeon.slain[room] = old->slain[was];
                dungeon.taken[room] = old->taken[was];
                dungeon.unlocked[room] = old->unlocked[was];
            }
        }
    }
}

static gboolean
is_clear (guint x, guint y)
{
    for (guint row = y / CELL_SIZE; row <= (y + CELL_SIZE - 1) / CELL_SIZE; row++)
        for (guint column = x / CELL_SIZE; column <= (x + CELL_SIZE - 1) / CELL_SIZE; column++)
            if ((dungeon.cells[row * ROOM_COLUMNS + column] & CELL_WALK) != CELL_FREE &&
                (dungeon.cells[row * ROOM_COLUMNS + column] & CELL_WALK) != dungeon.wading)
                return FALSE;
    return TRUE;
}

/* Returns -1 if there is none. */
static int
nearest_free_cell (int x, int y)
{
    int best = -1, least = G_MAXINT;

    for (int i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);
        int distance = ABS (cell.x * CELL_SIZE - x) + ABS (cell.y * CELL_SIZE - y);

        if (!(dungeon.cells[i] & CELL_WALK) && distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}

static void
carry_walker (const DungeonState *old, guint walker)
{
    Cell cell = cell_from_number (nearest_free_cell (old->x[walker], old->y[walker]));
    gboolean stays = is_clear (old->x[walker], old->y[walker]);

    dungeon.x[walker] = stays ? old->x[walker] : cell.x * CELL_SIZE;
    dungeon.y[walker] = stays ? old->y[walker] : cell.y * CELL_SIZE;
    dungeon.facing[walker] = old->facing[walker];
    dungeon.heading[walker] = old->heading[walker];
    dungeon.half_hearts[walker] = old->half_hearts[walker];
    dungeon.hurt[walker] = old->hurt[walker];
}

/* Reloads the room, which removes any missiles, then puts the hero and the monsters back. */
static gboolean
carry_into_room (const DungeonState *old, const Played *before, const Played *now)
{
    Cell entry = cell_from_number (old->entry_cell);
    int entry_cell;

    dungeon.keys = old->keys;
    dungeon.most_half_hearts = old->most_half_hearts;
    dungeon.random = old->random;
    carry_memories (old, before, now);
    carry_belongings (old, before, now);
    dungeon_enter_room ();
    if ((entry_cell = nearest_free_cell (entry.x * CELL_SIZE, entry.y * CELL_SIZE)) < 0)
        return FALSE;
    dungeon.entry_cell = entry_cell;
    carry_walker (old, HERO);
    if (IS_QUEST ()) {
        /* He has neither entered the room nor stepped on his cell again. */
        dungeon.pending &= ~PENDING_ENTERED;
        dungeon.stood = CELL_AT (dungeon.x[HERO] + STRIDE, (dungeon.y[HERO] + STRIDE));
    }
    if (!have_same_objects (project_level (before->project, find_level (old, before)),
                            project_level (now->project, now->index)))
        return TRUE;
    for (guint monster = 0; monster < DUNGEON_MAX_MONSTERS; monster++)
        if (dungeon.monster_state[monster] && old->monster_state[monster] == MONSTER_ALIVE &&
            dungeon.giant != monster + 1)
            carry_walker (old, monster);
    return TRUE;
}

static gboolean
carry_over (void *state, const Played *before, const Played *now)
{
    g_autoptr (Playlist) rooms = list_rooms (now);
    G_GNUC_UNUSED g_autoptr (GByteArray) data = dungeon_start_on_host (now->project, rooms, TRUE);
    DungeonState old = { 0 };

    memcpy (&old, state, STATE_SIZE);
    if (old.outcome != OUTCOME_PLAYING || !carry_into_room (&old, before, now))
        return FALSE;
    memcpy (state, &dungeon, STATE_SIZE);
    return TRUE;
}

const Resuming dungeon_resuming = { STATE_SIZE,
                                    check_start,
                                    start_at,
                                    .find_level = find_level,
                                    .list_belongings = dungeon_list_belongings,
                                    .equip = dungeon_equip,
                                    .carry_over = carry_over };
