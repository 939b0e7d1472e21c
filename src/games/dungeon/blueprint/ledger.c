#include "games/dungeon/blueprint/ledger.h"

#include "games/dungeon/adventure/quest.h"
#include "project/references.h"

#define FLAG_KEY(id, role) ((gint64) (role) << 32 | (id))

const Record *
ledger_find_record (const Ledger *ledger, Id id)
{
    return g_hash_table_lookup (ledger->records, GUINT_TO_POINTER (id));
}

guint
ledger_find_level (const Ledger *ledger, const Record *thing)
{
    return GPOINTER_TO_UINT (g_hash_table_lookup (ledger->levels, thing)) - 1;
}

const Record *
ledger_follow (const Ledger *ledger, const Record *record, guint property)
{
    const Record *target = ledger_find_record (ledger, record_value (record, property));

    return target &&
                   record_kind_accepts (record->kind->properties[property].refers_to, target->kind)
               ? target
               : NULL;
}

static Item *
find_item (const Ledger *ledger, const Record *record)
{
    for (guint i = 0; i < ledger->items->len; i++)
        if (g_array_index (ledger->items, Item, i).record == record)
            return &g_array_index (ledger->items, Item, i);
    return NULL;
}

const Item *
ledger_follow_to_item (const Ledger *ledger, const Record *record, guint property)
{
    return find_item (ledger, ledger_follow (ledger, record, property));
}

guint
ledger_count_effect (const Ledger *ledger, Effect effect)
{
    guint count = 0;

    for (guint i = 0; i < QUEST_MAX_ITEMS; i++)
        count += ledger->supplies[i] && ledger->supplies[i]->effect == effect;
    return count;
}

const Item *
ledger_find_ammunition (const Ledger *ledger, const Item *weapon)
{
    const Item *item = weapon->effect == EFFECT_BOMBS
                           ? weapon
                           : ledger_follow_to_item (ledger, weapon->record, ITEM_AMMUNITION);

    return item && item->supply != NO_SUPPLY ? item : NULL;
}

guint
supply_variable (guint supply)
{
    return supply == SUPPLY_KEYS ? VARIABLE (keys) : VARIABLE (carried) + supply;
}

guint
supply_of_variable (guint variable)
{
    if (variable == VARIABLE (keys))
        return SUPPLY_KEYS;
    return variable - VARIABLE (carried) < QUEST_MAX_ITEMS ? variable - VARIABLE (carried)
                                                           : NO_SUPPLY;
}

guint8
item_shot (const Item *item)
{
    if (item->effect == EFFECT_BOOMERANG)
        return SHOT_BOOMERANG;
    if (item->effect == EFFECT_BOW)
        return SHOT_ARROW;
    return item->effect == EFFECT_BOMBS ? SHOT_BOMB : 0;
}

guint8
item_as_pickup (const Item *item)
{
    return ITEM_KEY + item->effect - EFFECT_KEY;
}

const char *
item_name (const Item *item)
{
    return *item->record->name ? item->record->name : item_kind.name;
}

/* Flags */

guint
ledger_find_flag (const Ledger *ledger, Id id, guint role)
{
    const gint64 key = FLAG_KEY (id, role);

    return GPOINTER_TO_UINT (g_hash_table_lookup (ledger->flag_numbers, &key)) - 1;
}

guint
ledger_get_flag (Ledger *ledger, Id id, guint role)
{
    const gint64 key = FLAG_KEY (id, role);

    if (!g_hash_table_contains (ledger->flag_numbers, &key)) {
        g_array_append_vals (ledger->flags, &(Flag){ id, role }, 1);
        g_hash_table_insert (ledger->flag_numbers, g_memdup2 (&key, sizeof key),
                             GUINT_TO_POINTER (ledger->flags->len));
    }
    return ledger_find_flag (ledger, id, role);
}

Flag *
ledger_flag (const Ledger *ledger, guint number)
{
    return &g_array_index (ledger->flags, Flag, number);
}

guint
ledger_follow_to_flag (Ledger *ledger, const Record *record, guint property)
{
    return record_has_value (record, property)
               ? ledger_get_flag (ledger, record_value (record, property), ROLE_STATE)
               : NO_FLAG;
}

static gboolean
is_control (const Record *thing)
{
    return thing->kind == &switch_kind || thing->kind == &plate_kind;
}

/* The flag that the designer chose for @thing, or NO_FLAG. */
static guint
follow_to_own_flag (Ledger *ledger, const Record *thing)
{
    guint flag = NO_FLAG;

    for (guint i = 0; thing->kind != &trigger_kind && i < thing->kind->n_properties; i++)
        if (thing->kind->properties[i].refers_to == &flag_kind)
            flag = ledger_follow_to_flag (ledger, thing, i);
    return flag;
}

static guint
get_own_state (Ledger *ledger, const Record *thing)
{
    const guint flag = follow_to_own_flag (ledger, thing);

    return flag == NO_FLAG ? ledger_get_flag (ledger, thing->id, ROLE_STATE) : flag;
}

/* A switch or a plate with no flag of its own shares that of its target. */
guint
ledger_get_state (Ledger *ledger, const Record *thing)
{
    const guint shared = is_control (thing) && follow_to_own_flag (ledger, thing) == NO_FLAG
                             ? ledger_get_cause (ledger, thing, CONTROL_OPENS, VERB_OPEN_OR_REVEAL)
                             : NO_FLAG;

    return shared == NO_FLAG ? get_own_state (ledger, thing) : shared;
}

guint
ledger_get_cause (Ledger *ledger, const Record *record, guint property, Verb verb)
{
    const Record *target = ledger_follow (ledger, record, property);

    if (!target || target->kind == &block_kind)
        return NO_FLAG;
    if (target->kind == &patch_kind || target->kind == &ambush_kind ||
        (verb != VERB_SPAWN && (target->kind == &gate_kind || target->kind == &lock_kind)))
        return get_own_state (ledger, target);
    return ledger_get_flag (ledger, target->id,
                            verb == VERB_OPEN_OR_REMOVE ? ROLE_GONE : ROLE_SHOWN);
}

/* Making a ledger */

/* A thing is hidden at first if anything reveals it, so these flags must exist before it is read.
 */
static void
note_causes (Ledger *ledger, const Record *thing)
{
    if (is_control (thing))
        ledger_get_cause (ledger, thing, CONTROL_OPENS, VERB_OPEN_OR_REVEAL);
    if (thing->kind == &trigger_kind) {
        ledger_get_cause (ledger, thing, TRIGGER_OPENS, VERB_OPEN_OR_REMOVE);
        ledger_get_cause (ledger, thing, TRIGGER_SPAWNS, VERB_SPAWN);
    }
}

static void
index_records (Ledger *ledger, const GPtrArray *records, int level, GPtrArray *things)
{
    for (guint i = 0; i < records->len; i++) {
        Record *record = records->pdata[i];

        g_hash_table_insert (ledger->records, GUINT_TO_POINTER (record->id), record);
        if (level != NO_LEVEL) {
            g_hash_table_insert (ledger->levels, record, GINT_TO_POINTER (level + 1));
            g_ptr_array_add (things, record);
        } else if (record->kind == &item_kind) {
            Item item = { record, record_value (record, ITEM_EFFECT), NO_SUPPLY,
                          record_value (record, ITEM_MOST) };

            g_array_append_val (ledger->items, item);
        }
    }
}

static gboolean
can_be_chosen (const Item *item, const GPtrArray *things)
{
    for (guint i = 0; item->effect != EFFECT_SWORD && i < things->len; i++) {
        const Record *thing = things->pdata[i];

        if (thing->kind == &trigger_kind && record_value (thing, TRIGGER_TOOL) == item->record->id)
            return TRUE;
    }
    return item_shot (item) != 0;
}

static void
number_items (Ledger *ledger, const GPtrArray *things)
{
    Item *items = (Item *) ledger->items->data;
    guint n_carried = 0;

    for (guint i = 0; i < ledger->items->len; i++) {
        if (items[i].effect < EFFECT_KEY && n_carried < QUEST_MAX_ITEMS &&
            can_be_chosen (&items[i], things)) {
            items[i].supply = n_carried++;
            items[i].number = ledger->n_usable = n_carried;
        }
    }
    for (guint i = 0; i < ledger->items->len; i++) {
        Item *item = &items[i];

        if (item->effect == EFFECT_KEY)
            *item = (Item){ item->record, EFFECT_KEY, SUPPLY_KEYS, DUNGEON_MAX_KEYS };
        else if (item->effect < EFFECT_KEY && !item->number && n_carried < QUEST_MAX_ITEMS)
            item->supply = n_carried++;
        if (item->supply == NO_SUPPLY)
            continue;
        ledger->supplies[item->supply] = item;
        if (item->effect == EFFECT_MONEY && !ledger->money)
            ledger->money = item;
    }
}

static void
add_drop (Ledger *ledger, const Record *record)
{
    Drop drop = { ledger_follow_to_item (ledger, record, DROP_ITEM),
                  record_value (record, DROP_AMOUNT), record_value (record, DROP_MONSTER),
                  record_value (record, DROP_CHANCE), .tile = -1 };

    if (!drop.item)
        return;
    if (drop.item->effect >= EFFECT_KEY && drop.amount == 1) {
        drop.pickup = item_as_pickup (drop.item);
    } else {
        for (guint i = 0; i < ledger->drops->len; i++) {
            const Drop *other = &g_array_index (ledger->drops, Drop, i);

            if (other->item == drop.item && other->amount == drop.amount)
                drop.tile = other->tile;
        }
        if (drop.tile < 0 && ledger->n_drop_tiles == DUNGEON_TILES)
            return;
        if (drop.tile < 0)
            drop.tile = (int) ledger->n_drop_tiles++;
        drop.pickup = PLACE_TAKEN + drop.tile;
    }
    g_array_append_val (ledger->drops, drop);
}

Ledger *
ledger_new (const Project *project)
{
    g_autoptr (GPtrArray) things = g_ptr_array_new ();
    g_autoptr (GPtrArray) drops = NULL;
    Ledger *ledger = g_new (Ledger, 1);

    *ledger = (Ledger){
        g_hash_table_new (NULL, NULL),
        g_hash_table_new (NULL, NULL),
        g_array_new (FALSE, FALSE, sizeof (Item)),
        g_array_new (FALSE, FALSE, sizeof (Drop)),
        g_array_new (FALSE, FALSE, sizeof (Flag)),
        g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
    };
    if (!project)
        return ledger;
    index_records (ledger, project->collections, NO_LEVEL, things);
    for (guint i = 0; i < project_n_levels (project); i++)
        index_records (ledger, project_level (project, i)->objects, (int) i, things);
    number_items (ledger, things);
    drops = project_list_collection (project, &drop_kind);
    for (guint i = 0; i < drops->len; i++)
        add_drop (ledger, drops->pdata[i]);
    for (guint i = 0; i < things->len; i++)
        note_causes (ledger, things->pdata[i]);
    return ledger;
}

void
ledger_free (Ledger *ledger)
{
    g_hash_table_unref (ledger->records);
    g_hash_table_unref (ledger->levels);
    g_array_unref (ledger->items);
    g_array_unref (ledger->drops);
    g_array_unref (ledger->flags);
    g_hash_table_unref (ledger->flag_numbers);
    g_free (ledger);
}
