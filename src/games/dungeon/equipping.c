#include "games/dungeon/equipping.h"

#include "games/dungeon/packing.h"
#include "games/dungeon/solving/stages.h"

/* A flag that can be cleared again is left as it starts. */
static gboolean
is_set (const Reach *reach, guint flag)
{
    return reach->flags[flag] & MAY_BE_SET &&
           !ledger_flag (reach->survey->blueprint->ledger, flag)->is_cleared;
}

GArray *
dungeon_list_belongings (const Played *played)
{
    g_autoptr (Survey) survey = survey_new (played->project);
    g_autofree Reach *reach = stages_reach_room (survey, played->index);
    g_autoptr (GPtrArray) flags = project_list_collection (played->project, &flag_kind);
    const Ledger *ledger = survey->blueprint->ledger;
    GArray *belongings = g_array_new (FALSE, FALSE, sizeof (Belonging));

    for (guint i = 0; i < ledger->items->len; i++) {
        const Item *item = &g_array_index (ledger->items, Item, i);

        if (item->supply != NO_SUPPLY)
            g_array_append_vals (belongings,
                                 &(Belonging){ item->record->id,
                                               stages_count_left (reach, item->supply),
                                               item->most },
                                 1);
    }
    for (guint i = 0; i < flags->len; i++) {
        const Id id = ((const Record *) flags->pdata[i])->id;
        const guint flag = ledger_find_flag (ledger, id, ROLE_STATE);

        if (flag != NO_FLAG)
            g_array_append_vals (belongings, &(Belonging){ id, is_set (reach, flag), 1 }, 1);
    }
    return belongings;
}

static void
set_flag (guint flag, gboolean value)
{
    if (flag < QUEST_MAX_FLAGS)
        dungeon.flags[flag / 8] = (dungeon.flags[flag / 8] & ~(1 << flag % 8)) | value << flag % 8;
}

static void
give_all (const Reach *reach, const Playlist *rooms)
{
    for (guint flag = 0; flag < reach->survey->blueprint->ledger->flags->len; flag++)
        if (is_set (reach, flag))
            set_flag (flag, TRUE);
    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        VARIABLES_OF (dungeon)[supply_variable (supply)] = stages_count_left (reach, supply);
    for (guint i = 0; i < rooms->len; i++) {
        dungeon.unlocked[i] = reach->rooms[playlist_get (rooms, i)].unlocked;
        dungeon.taken[i] = reach->rooms[playlist_get (rooms, i)].taken;
    }
    dungeon.most_half_hearts =
        MIN (HALF_HEARTS_AT_FIRST + 2 * reach->n_containers, HALF_HEARTS_AT_MOST);
}

static void
give_chosen (const Ledger *ledger, const Belonging *belonging)
{
    set_flag (ledger_find_flag (ledger, belonging->id, ROLE_STATE), belonging->amount > 0);
    for (guint i = 0; i < ledger->items->len; i++) {
        const Item *item = &g_array_index (ledger->items, Item, i);

        if (item->record->id == belonging->id && item->supply != NO_SUPPLY)
            VARIABLES_OF (dungeon)
        [supply_variable (item->supply)] = MIN (belonging->amount, item->most);
    }
}

/* With nothing to give, the state is left just as the game began it, so that a win from the start
 * can be replayed. */
void
dungeon_equip (void *state, const Played *played, const GArray *chosen)
{
    g_autoptr (Survey) survey =
        dungeon_is_adventure (played->project) ? survey_new (played->project) : NULL;
    g_autoptr (Playlist) rooms = game_list_played_levels (played->project, played->index);
    G_GNUC_UNUSED g_autoptr (GByteArray) data = NULL;
    g_autofree Reach *reach = NULL;

    if (!survey || (played->index == survey->start && (!chosen || chosen->len == 0)))
        return;
    reach = stages_reach_room (survey, played->index);
    data = dungeon_start_on_host (played->project, rooms, TRUE);
    give_all (reach, rooms);
    for (guint i = 0; chosen && i < chosen->len; i++)
        give_chosen (survey->blueprint->ledger, &g_array_index (chosen, Belonging, i));
    dungeon_start_life ();
    memcpy (state, &dungeon, dungeon_resuming.state_size);
}
