#include "games/dungeon/blueprint/password-layout.h"

#include "base/bytes.h"

#define LEAST_ROOMS 12

gboolean
dungeon_wants_password (const Project *project)
{
    gboolean is_long = project_n_levels (project) >= LEAST_ROOMS;

    for (guint i = 1; i < project_n_levels (project); i++)
        is_long |= project_level (project, i)->room.map != project_level (project, 0)->room.map;
    return is_long && dungeon_is_adventure (project);
}

static guint8
mask_for (guint most)
{
    return most ? (1U << g_bit_storage (most)) - 1 : 0;
}

static gboolean
is_one_floor (const RoomPlan *room)
{
    CellSet floor = { 0 };

    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (room->walks[cell] == CELL_FREE)
            cell_set_add (&floor, cell);
    return room->variants->len == 0 &&
           cell_set_is_empty (cell_set_without (
               floor, cell_set_spread (cell_set_of (room->monsters->cell), floor)));
}

/* Most monsters come back. A large boss does not, nor do any that could shut the hero in. */
static guint8
choose_slain (const RoomPlan *room)
{
    if (room->special & SPECIAL_SHUT && !is_one_floor (room))
        return (1U << room->n_monsters) - 1;
    return room->giant < 0 ? 0 : 1 << room->giant;
}

static guint8
choose_taken (const RoomPlan *room)
{
    const guint8 reward = room->special & SPECIAL_REWARD;
    guint8 taken = reward == ITEM_KEY || reward == ITEM_CONTAINER ? 1 << REWARD : 0;

    for (guint i = 0; i < room->n_items; i++)
        taken |= (room->items[i] == ITEM_KEY) << i;
    return taken;
}

/* Sets each bit of @saved that the password holds. */
static void
choose_bits (const Blueprint *blueprint, const Playlist *rooms, DungeonState *saved)
{
    const Ledger *ledger = blueprint->ledger;

    for (guint flag = 0; flag < MIN (ledger->flags->len, QUEST_MAX_FLAGS); flag++)
        saved->flags[flag / 8] |= (ledger_flag (ledger, flag)->role != ROLE_CARD) << flag % 8;
    for (guint i = 0; i < MIN (rooms->len, DUNGEON_MAX_ROOMS); i++) {
        const RoomPlan *room = &blueprint->rooms[playlist_get (rooms, i)];

        saved->slain[i] = choose_slain (room);
        saved->taken[i] = choose_taken (room);
        saved->unlocked[i] = room->special >> SPECIAL_LOCKS_SHIFT;
    }
    saved->room = mask_for (MIN (rooms->len, DUNGEON_MAX_ROOMS) - 1);
    saved->entry_cell = mask_for (ROOM_CELLS - 1);
    saved->keys = mask_for (DUNGEON_MAX_KEYS);
    saved->most_half_hearts = mask_for (HALF_HEARTS_AT_MOST) & ~1;
    for (guint supply = 0; supply < QUEST_MAX_ITEMS; supply++)
        saved->carried[supply] =
            ledger->supplies[supply] ? mask_for (ledger->supplies[supply]->most) : 0;
}

GByteArray *
password_describe (const Blueprint *blueprint, const Playlist *rooms)
{
    g_autoptr (GByteArray) description =
        g_byte_array_set_size (g_byte_array_new (), PASSWORD_PAIRS);
    DungeonState saved = { 0 };
    const guint8 *masks = (const guint8 *) &saved;
    guint n_bits = 0, seed = g_str_hash (blueprint->project->title), length;

    choose_bits (blueprint, rooms, &saved);
    for (guint at = 0, last = 0; at < offsetof (DungeonState, chosen); at++) {
        if (!masks[at] && at - last < G_MAXUINT8)
            continue;
        append_byte (description, at - last);
        append_byte (description, masks[at]);
        n_bits += __builtin_popcount (masks[at]);
        seed = seed * 31 + at + masks[at];
        last = at;
    }
    append_word (description, 0);
    length = (n_bits + PASSWORD_LETTER_BITS - 1) / PASSWORD_LETTER_BITS + PASSWORD_CHECK_LETTERS;
    if (length > PASSWORD_MAX_LENGTH)
        return NULL;
    description->data[PASSWORD_LENGTH] = length;
    description->data[PASSWORD_SEED] = seed % G_MAXUINT8;
    return g_steal_pointer (&description);
}
