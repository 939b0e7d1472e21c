#include "games/dungeon/adventure/checks.h"

#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/blueprint/password-layout.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/solving/prospect.h"
#include "games/record-checks.h"

#include <glib/gi18n-lib.h>

const char *
dungeon_describe_no_ending (const Blueprint *blueprint)
{
    return blueprint->is_adventure
               ? _ ("The quest has no end. Place the boss, or a trigger that ends the game")
               : _ ("The dungeon has no boss, so it cannot be won");
}

void
dungeon_check_limits (const Blueprint *blueprint, GPtrArray *problems)
{
    const Ledger *ledger = blueprint->ledger;

    for (guint i = 0; i < ledger->items->len; i++) {
        const Item *item = &g_array_index (ledger->items, Item, i);

        if (item->effect < EFFECT_KEY && item->supply == NO_SUPPLY)
            problems_add_for_record (
                problems, item->record, SEVERITY_ERROR, "too-many-items",
                _ ("The hero can carry %d kinds of item, and this is one too many"),
                QUEST_MAX_ITEMS);
    }
    if (ledger->flags->len > QUEST_MAX_FLAGS)
        problems_add (
            problems, SEVERITY_ERROR, "too-many-flags", NO_CELL,
            _ ("The quest has %u flags, chests, gates and the like to remember, and a game can "
               "remember %d"),
            ledger->flags->len, QUEST_MAX_FLAGS);
}

void
dungeon_check_room_limits (const Blueprint *blueprint, const RoomPlan *room, GPtrArray *problems)
{
    const guint count = blueprint->is_adventure ? room_plan_count_pictures (blueprint, room) : 0;

    if (count > DUNGEON_TILES)
        problems_add (problems, SEVERITY_ERROR, "too-many-pictures", NO_CELL,
                      _ ("This room needs %u different pictures for its tiles and things, and an "
                         "adventure’s room can have %d"),
                      count, DUNGEON_TILES);
}

gboolean
dungeon_is_within_limits (const Blueprint *blueprint)
{
    g_autoptr (GPtrArray) problems = problems_new ();

    dungeon_check_limits (blueprint, problems);
    FOR_EACH_ROOM (room, blueprint)
        dungeon_check_room_limits (blueprint, room, problems);
    return problems->len == 0;
}

/* One thing, while it is being checked. */
typedef struct {
    const Survey *survey;
    const Ledger *ledger;
    guint index;
    const RoomPlan *room;
    const Record *thing;
    GPtrArray *problems;
} Inspection;

static void
warn (const Inspection *inspection, const char *code, const char *message)
{
    problems_add_for_record (inspection->problems, inspection->thing, SEVERITY_WARNING, code, "%s",
                             message);
}

static const Rule *
find_first_rule (const Inspection *inspection)
{
    for (guint i = 0; i < inspection->room->script->len; i++)
        if (((const Rule *) inspection->room->script->pdata[i])->source == inspection->thing)
            return inspection->room->script->pdata[i];
    return NULL;
}

static gboolean
may_have_walk (const Inspection *inspection, gboolean is_free)
{
    const Blueprint *blueprint = inspection->survey->blueprint;
    const Variant *variants;
    Variant only;
    const guint cell = cell_number (inspection->thing->cell);

    for (guint i = room_plan_list_variants (inspection->room, cell, &only, &variants); i-- > 0;) {
        const guint8 walk = room_plan_cleared_walk (blueprint, inspection->room, &variants[i]);

        if (is_free ? walk == CELL_FREE || walk == CELL_WATER
                    : walk != CELL_FREE || inspection->room->walks[cell] != CELL_FREE)
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_arrived_at (const Inspection *inspection)
{
    FOR_EACH_ROOM (room, inspection->survey->blueprint) {
        for (guint i = 0; i < room->script->len; i++) {
            const Instruction *warp = rule_find (room->script->pdata[i], OP_WARP);

            if (warp && warp->operands[0] == inspection->index &&
                warp->operands[1] == cell_number (inspection->thing->cell))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean
is_ever_set (const Blueprint *blueprint, guint flag)
{
    FOR_EACH_ROOM (room, blueprint)
        for (guint i = 0; i < room->script->len; i++)
            if (rule_has (room->script->pdata[i], OP_SET, flag))
                return TRUE;
    return FALSE;
}

/* What the thing lacks to be of any use, or NULL. */
static const char *
describe_omission (const Inspection *inspection)
{
    const Record *thing = inspection->thing;
    const RecordKind *kind = thing->kind;
    Blueprint *blueprint = inspection->survey->blueprint;

    if (kind == &sign_kind && !find_first_rule (inspection))
        return _ ("It has nothing to say");
    if ((kind == &treasure_kind || kind == &ware_kind) && !record_has_value (thing, GIFT_ITEM))
        return _ ("Choose its item");
    if (kind == &ware_kind && !inspection->ledger->money)
        return _ ("There is nothing to pay with. Add an item whose effect is money");
    if (kind == &ware_kind && record_value (thing, WARE_PRICE) > inspection->ledger->money->most)
        return _ ("It costs more than the hero can carry");
    if (kind == &stairs_kind && !record_has_value (thing, STAIRS_LEAD_TO) &&
        !is_arrived_at (inspection))
        return _ ("It leads nowhere. Link it to other stairs");
    if ((kind == &switch_kind || kind == &plate_kind) && !record_has_value (thing, CONTROL_OPENS) &&
        !record_has_value (thing, CONTROL_FLAG))
        return _ ("It does nothing. Link it to what it opens");
    if ((kind == &gate_kind || kind == &lock_kind || kind == &patch_kind || kind == &ambush_kind) &&
        !is_ever_set (blueprint, ledger_get_state (blueprint->ledger, thing)))
        return kind == &lock_kind ? _ ("Choose the item that opens it")
                                  : _ ("No switch, plate or trigger is linked to it");
    return NULL;
}

static const char *
describe_idle_trigger (const Inspection *inspection)
{
    const Rule *rule = find_first_rule (inspection);
    const When when = record_value (inspection->thing, TRIGGER_WHEN);

    if (!rule && when == WHEN_BLOCK)
        return _ ("No block can be pushed onto its cell");
    if (!rule && when == WHEN_USES && !record_has_value (inspection->thing, TRIGGER_TOOL))
        return _ ("Choose the item that is used");
    if (!rule)
        return _ ("It asks for an item that the hero cannot carry or use");
    if (when == WHEN_TALKS && !may_have_walk (inspection, FALSE))
        return _ ("There is nothing on its cell to talk to");
    if (when == WHEN_STEPS && !may_have_walk (inspection, TRUE))
        return _ ("Nobody can step on its cell");
    FOR_EACH_INSTRUCTION (test, rule)
        if (test->op == OP_IF_SET &&
            !is_ever_set (inspection->survey->blueprint, test->operands[0]))
            return _ ("It waits for a flag that nothing sets");
    return NULL;
}

static void
check_links (const Inspection *inspection)
{
    const Record *thing = inspection->thing;

    for (guint i = 0; i < thing->kind->n_properties; i++) {
        const Record *target = thing->kind->properties[i].refers_to == &any_object
                                   ? ledger_follow (inspection->ledger, thing, i)
                                   : NULL;

        if (target && target->kind == &block_kind)
            warn (inspection, "idle-thing", _ ("A block cannot be revealed or removed"));
    }
}

static void
check_thing (const Inspection *inspection, const Reach *unhindered)
{
    const Record *thing = inspection->thing;
    const char *message = thing->kind == &trigger_kind ? describe_idle_trigger (inspection)
                                                       : describe_omission (inspection);
    const Rule *rule = find_first_rule (inspection);

    check_links (inspection);
    if (!message && thing->kind == &plate_kind && record_value (thing, PLATE_NEEDS_BLOCK) &&
        room_plan_count_things (inspection->room, &block_kind) == 0)
        message = _ ("It needs a block, and the room has none");
    if (message)
        warn (inspection, "idle-thing", message);
    else if (rule && rule->place < ROOM_CELLS && unhindered &&
             reach_has_room (unhindered, inspection->index) &&
             !rule_may_run (unhindered, inspection->index, rule, NO_SUPPLY, NO_WEAPON))
        warn (inspection, "out-of-reach", _ ("The hero cannot get to it"));
}

static void
check_monsters (const Blueprint *blueprint, const RoomPlan *room, GPtrArray *problems)
{
    const guint8 *objects = room->level->tiles + (gsize) ROOM_LAYER_OBJECTS * ROOM_CELLS;
    guint n_giants = 0;

    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (objects[cell] >= OBJECT_BOSS &&
            blueprint_giant_picture (blueprint, objects[cell] - OBJECT_BOSS) && n_giants++ == 1)
            problems_add (problems, SEVERITY_WARNING, "extra-monsters", cell_from_number (cell),
                          _ ("A room holds one large boss. The game leaves the rest out"))
                ->layer = ROOM_LAYER_OBJECTS;
    if (room->n_hidden < room_plan_count_things (room, &ambush_kind))
        problems_add (
            problems, SEVERITY_WARNING, "extra-monsters", NO_CELL,
            _ ("A room holds %d monsters, hidden or not, of which one can be large. The game "
               "leaves the rest out"),
            DUNGEON_MAX_MONSTERS);
}

static void
check_password (const Blueprint *blueprint, GPtrArray *problems)
{
    g_autoptr (Playlist) rooms = playlist_new_range (0, blueprint->n_rooms);
    g_autoptr (GByteArray) description = password_describe (blueprint, rooms);

    if (!description && dungeon_wants_password (blueprint->project))
        problems_add (problems, SEVERITY_WARNING, "no-password", NO_CELL,
                      _ ("The quest has too much to remember for a password of %d letters, so the "
                         "game has none"),
                      PASSWORD_MAX_LENGTH);
}

/* A rule has a byte for its length, and each page that it shows adds to that. */
static void
check_lengths (const Project *project, GPtrArray *const *problems)
{
    g_autoptr (Playlist) rooms = playlist_or_all (NULL, project_n_levels (project));
    g_autoptr (DungeonWorld) world =
        dungeon_world_new (blueprint_new (project), rooms, FALSE, N_ART_SETS);

    for (guint i = 0; world->too_long && i < project_n_levels (project); i++)
        if (g_ptr_array_find (project_level (project, i)->objects, world->too_long, NULL))
            problems_add_for_record (
                problems[i], world->too_long, SEVERITY_ERROR, "too-much-text",
                _ ("This has too many pages of text. Move some to another sign or person"));
}

void
dungeon_check_adventure (const Survey *survey, const Reach *unhindered, GPtrArray *const *problems)
{
    const Blueprint *blueprint = survey->blueprint;

    dungeon_check_limits (blueprint, problems[0]);
    check_password (blueprint, problems[0]);
    if (blueprint->is_adventure && blueprint->n_rooms <= DUNGEON_MAX_ROOMS)
        check_lengths (blueprint->project, problems);
    for (guint index = 0; index < blueprint->n_rooms; index++) {
        const RoomPlan *room = &blueprint->rooms[index];
        const GPtrArray *things = room->level->objects;

        dungeon_check_room_limits (blueprint, room, problems[index]);
        check_monsters (blueprint, room, problems[index]);
        for (guint i = 0; i < things->len; i++)
            check_thing (&(Inspection){ survey, blueprint->ledger, index, room, things->pdata[i],
                                        problems[index] },
                         unhindered);
    }
}
