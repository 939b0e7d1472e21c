/* Which of the engines' optional parts a game needs. */
#include "games/dungeon/packing.h"

static const DungeonWorld *
world_of (const EngineOptions *options)
{
    return options->world->details;
}

static gboolean
has_monster (const DungeonWorld *world, guint property, guint least)
{
    const Definitions *definitions = world->blueprint->project->definitions;

    for (guint i = 0; i < world->rooms->len; i++) {
        const RoomPlan *room = &world->blueprint->rooms[playlist_get (world->rooms, i)];

        for (const Monster *monster = room->monsters; monster < room->monsters + room->n_monsters;
             monster++)
            if (definitions_get (definitions, ROOM_LAYER_OBJECTS, OBJECT_BOSS + monster->type)
                    ->values[property] >= least)
                return TRUE;
    }
    return FALSE;
}

static gboolean
has_missiles (const Project *project, const EngineOptions *options)
{
    return has_monster (world_of (options), MONSTER_BEHAVIOUR, BEHAVIOUR_SHOOT);
}

static gboolean
has_quest (const Project *project, const EngineOptions *options)
{
    return world_of (options)->blueprint->is_adventure;
}

static gboolean
has_shots (const Project *project, const EngineOptions *options)
{
    const Ledger *ledger = world_of (options)->blueprint->ledger;

    for (guint supply = 0; supply < ledger->n_usable; supply++)
        if (item_shot (ledger->supplies[supply]))
            return TRUE;
    return FALSE;
}

static gboolean
has_giants (const Project *project, const EngineOptions *options)
{
    return has_monster (world_of (options), MONSTER_PROPERTY_GIANT, 1);
}

static gboolean
has_password (const Project *project, const EngineOptions *options)
{
    return world_of (options)->has_password;
}

const PartKind dungeon_missiles = { "missiles", has_missiles },
               dungeon_quest = { "adventure", has_quest }, dungeon_shots = { "shots", has_shots },
               dungeon_giants = { "large-bosses", has_giants },
               dungeon_password = { "password", has_password };
