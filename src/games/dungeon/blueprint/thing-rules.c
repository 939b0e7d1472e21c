#include "games/dungeon/blueprint/cracks.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/blueprint/writing.h"
#include "games/dungeon/footing.h"
#include "games/words/wording.h"

#define BY_ANY_BLOW (BY_TOUCH | BY_SWORD | BY_BOOMERANG | BY_ARROW | BY_BLAST)

static Ledger *
ledger_of (const Writer *writer)
{
    return writer->blueprint->ledger;
}

static const char *
phrase (const Writer *writer, const char *english)
{
    return wording_say (writer->blueprint->project, english);
}

/* Takes @text. */
static void
write_text (Writer *writer, char *text)
{
    RULE_ADD (writer->rule, OP_SAY, blueprint_add_text (writer->blueprint, text));
}

void
write_speech (Writer *writer, guint property)
{
    if (record_has_value (writer->thing, property))
        write_text (writer, g_strdup (writer->thing->values[property].text));
}

static char *
dup_goods (const Item *item, guint amount)
{
    return amount > 1 ? g_strdup_printf ("%u %s", amount, item_name (item))
                      : g_strdup (item_name (item));
}

void
write_receipt (Writer *writer, const Item *item, guint amount)
{
    g_autofree char *goods = dup_goods (item, amount);

    write_text (writer, g_strdup_printf ("%s: %s", phrase (writer, "You got"), goods));
}

void
write_clearing (Writer *writer, guint flag)
{
    if (flag == NO_FLAG || rule_has (writer->rule, OP_CLEAR, flag))
        return;
    RULE_ADD (writer->rule, OP_CLEAR, flag);
    ledger_flag (ledger_of (writer), flag)->is_cleared = TRUE;
}

void
write_sound (Writer *writer, guint sound)
{
    RULE_ADD (writer->rule, OP_STORE, VARIABLE (sound), sound);
}

void
write_warp (Writer *writer, guint property)
{
    const Record *stairs = ledger_follow (ledger_of (writer), writer->thing, property);

    if (stairs)
        RULE_ADD (writer->rule, OP_WARP, ledger_find_level (ledger_of (writer), stairs),
                  cell_number (stairs->cell));
}

void
write_presence (Writer *writer, const Record *thing)
{
    rule_require_flag (writer->rule, ledger_find_flag (ledger_of (writer), thing->id, ROLE_SHOWN),
                       TRUE);
    rule_require_flag (writer->rule, ledger_find_flag (ledger_of (writer), thing->id, ROLE_GONE),
                       FALSE);
    if (thing->kind != &trigger_kind)
        rule_require_flag (writer->rule, cracks_find_flag (writer->room, cell_number (thing->cell)),
                           TRUE);
}

static gboolean
agrees_with (const Variant *variant, const Rule *rule)
{
    for (guint i = 0; i < variant->n_terms; i++)
        if (rule_has (rule, variant->terms[i].is_set ? OP_IF_CLEAR : OP_IF_SET,
                      variant->terms[i].flag))
            return FALSE;
    return TRUE;
}

gboolean
write_block_test (Writer *writer, guint cell)
{
    const Variant *variants;
    Variant only;

    for (guint i = room_plan_list_variants (writer->room, cell, &only, &variants); i-- > 0;) {
        const guint block = piece_under_block (
            writer->blueprint, piece_when_cleared (writer->blueprint, variants[i].piece));

        if (block != NO_PIECE && agrees_with (&variants[i], writer->rule)) {
            RULE_ADD (writer->rule, OP_IF_TILE, cell, block);
            return room_plan_count_things (writer->room, &block_kind) > 0;
        }
    }
    return FALSE;
}

/* A thing under a bush does nothing until that is cut. */
static void
write_bush_test (Writer *writer, guint cell)
{
    const Variant *variants;
    Variant only;
    const guint count = room_plan_list_variants (writer->room, cell, &only, &variants);

    if (blueprint_piece (writer->blueprint, variants->piece)->trait != TRAIT_BUSH)
        return;
    for (guint i = 0; i < count; i++) {
        if (agrees_with (&variants[i], writer->rule)) {
            RULE_ADD (writer->rule, OP_IF_TILE, cell,
                      piece_when_cut (writer->blueprint, variants[i].piece));
            return;
        }
    }
}

/* Begins a rule for the thing's cell, which runs while @flag is as given. */
static void
begin_while (Writer *writer, guint8 causes, guint flag, gboolean is_set)
{
    const guint cell = cell_number (writer->thing->cell);

    writer->rule = script_add_rule (writer->room->script, cell, causes, writer->thing);
    write_presence (writer, writer->thing);
    rule_require_flag (writer->rule, flag, is_set);
    write_bush_test (writer, cell);
}

static guint
state_of (const Writer *writer)
{
    return ledger_get_state (ledger_of (writer), writer->thing);
}

static void
write_speaker (Writer *writer)
{
    G_STATIC_ASSERT ((int) SIGN_SAYS == PERSON_SAYS);

    if (!record_has_value (writer->thing, SIGN_SAYS))
        return;
    begin_while (writer, BY_TOUCH, NO_FLAG, FALSE);
    write_speech (writer, SIGN_SAYS);
}

/* Small change that lies on the ground is picked up without a word. */
static void
write_gift (Writer *writer)
{
    const Record *thing = writer->thing;
    const Item *item = ledger_follow_to_item (ledger_of (writer), thing, GIFT_ITEM);
    const gboolean is_chest = thing->kind == &chest_kind;
    const gboolean is_prize = item && item->effect < EFFECT_KEY && item->most == 1;

    begin_while (writer, is_chest ? BY_TOUCH : BY_STEP, state_of (writer), FALSE);
    rule_set_flag (writer->rule, state_of (writer));
    if (item)
        rule_give (writer->rule, item, record_value (thing, GIFT_AMOUNT));
    if (item && (is_chest || is_prize) && !record_has_value (thing, GIFT_SAYS))
        write_receipt (writer, item, record_value (thing, GIFT_AMOUNT));
    write_speech (writer, GIFT_SAYS);
}

static void
write_ware (Writer *writer)
{
    const Record *thing = writer->thing;
    const Item *item = ledger_follow_to_item (ledger_of (writer), thing, GIFT_ITEM);
    const Item *money = ledger_of (writer)->money;
    const guint price = record_value (thing, WARE_PRICE);
    const gboolean is_endless = record_value (thing, WARE_IS_ENDLESS);
    const guint sold = is_endless ? NO_FLAG : state_of (writer);
    g_autofree char *goods = NULL;
    g_autofree char *cost = NULL;

    if (!item || !money)
        return;
    goods = dup_goods (item, record_value (thing, GIFT_AMOUNT));
    cost = g_strdup_printf ("%u %s", price, item_name (money));
    if (is_endless && item->supply != NO_SUPPLY) {
        begin_while (writer, BY_TOUCH, NO_FLAG, FALSE);
        RULE_ADD (writer->rule, OP_IF_AT_LEAST, supply_variable (item->supply), item->most);
        write_text (writer, g_strdup (phrase (writer, "You have enough")));
    }
    begin_while (writer, BY_TOUCH, sold, FALSE);
    RULE_ADD (
        writer->rule, OP_ASK,
        blueprint_add_text (writer->blueprint,
                            g_strdup_printf ("%s: %s\n%s", phrase (writer, "Buy"), goods, cost)),
        blueprint_add_text (writer->blueprint, g_strdup ("")));
    RULE_ADD (writer->rule, OP_IF_AT_LEAST, supply_variable (money->supply), price);
    RULE_ADD (writer->rule, OP_TAKE, supply_variable (money->supply), price);
    rule_give (writer->rule, item, record_value (thing, GIFT_AMOUNT));
    rule_set_flag (writer->rule, is_endless
                                     ? ledger_follow_to_flag (ledger_of (writer), thing, GIFT_FLAG)
                                     : sold);
    write_speech (writer, GIFT_SAYS);

    begin_while (writer, BY_TOUCH, sold, FALSE);
    write_text (writer, g_strdup (phrase (writer, "Not enough")));
}

static void
write_lock (Writer *writer)
{
    const Record *thing = writer->thing;
    const Item *key = ledger_follow_to_item (ledger_of (writer), thing, LOCK_KEY);

    if (key && key->supply != NO_SUPPLY) {
        begin_while (writer, BY_TOUCH, state_of (writer), FALSE);
        RULE_ADD (writer->rule, OP_IF_AT_LEAST, supply_variable (key->supply), 1);
        if (!record_value (thing, LOCK_KEEPS_KEY))
            RULE_ADD (writer->rule, OP_TAKE, supply_variable (key->supply), 1);
        rule_set_flag (writer->rule, state_of (writer));
    }
    begin_while (writer, BY_TOUCH, state_of (writer), FALSE);
    if (record_has_value (thing, LOCK_SAYS))
        write_speech (writer, LOCK_SAYS);
    else
        write_text (writer, g_strdup (phrase (writer, "Locked")));
}

static void
write_stairs (Writer *writer)
{
    if (!ledger_follow (ledger_of (writer), writer->thing, STAIRS_LEAD_TO))
        return;
    begin_while (writer, BY_STEP, NO_FLAG, FALSE);
    write_warp (writer, STAIRS_LEAD_TO);
}

static guint
target_of (const Writer *writer, const Record *control)
{
    return ledger_get_cause (ledger_of (writer), control, CONTROL_OPENS, VERB_OPEN_OR_REVEAL);
}

static void
write_switch (Writer *writer)
{
    const guint target = target_of (writer, writer->thing);

    begin_while (writer, BY_ANY_BLOW, state_of (writer), FALSE);
    rule_set_flag (writer->rule, state_of (writer));
    rule_set_flag (writer->rule, target);
    if (!record_value (writer->thing, SWITCH_TOGGLES))
        return;
    begin_while (writer, BY_ANY_BLOW, state_of (writer), TRUE);
    write_clearing (writer, state_of (writer));
    write_clearing (writer, target);
}

/* The plates of the room that open what this one does, or else that have its flag. */
static GPtrArray *
list_fellow_plates (const Writer *writer)
{
    const GPtrArray *things = writer->room->level->objects;
    const guint target = target_of (writer, writer->thing);
    GPtrArray *plates = g_ptr_array_new ();

    for (guint i = 0; i < things->len; i++) {
        Record *other = things->pdata[i];

        if (other->kind == &plate_kind && target_of (writer, other) == target &&
            (target != NO_FLAG ||
             ledger_get_state (ledger_of (writer), other) == state_of (writer)))
            g_ptr_array_add (plates, other);
    }
    return plates;
}

/* Finishes a rule in which each of @plates but @trodden has a block on it. */
static void
write_pressing (Writer *writer, const GPtrArray *plates, const Record *trodden)
{
    GPtrArray *script = writer->room->script;

    for (guint i = 0; i < plates->len; i++) {
        const Record *plate = plates->pdata[i];

        write_presence (writer, plate);
        if (plate != trodden && !write_block_test (writer, cell_number (plate->cell))) {
            g_ptr_array_remove_index (script, script->len - 1);
            return;
        }
    }
    for (guint i = 0; i < plates->len; i++)
        rule_set_flag (writer->rule, ledger_get_state (ledger_of (writer), plates->pdata[i]));
    rule_set_flag (writer->rule, target_of (writer, writer->thing));
    write_sound (writer, SOUND_SECRET);
}

static void
write_plate (Writer *writer)
{
    g_autoptr (GPtrArray) plates = list_fellow_plates (writer);

    if (!record_value (writer->thing, PLATE_NEEDS_BLOCK)) {
        begin_while (writer, BY_STEP, state_of (writer), FALSE);
        write_pressing (writer, plates, writer->thing);
    }
    if (plates->pdata[0] != writer->thing)
        return;
    writer->rule = script_add_rule (writer->room->script, PLACE_CHECK, BY_ANYTHING, writer->thing);
    rule_require_flag (writer->rule, state_of (writer), FALSE);
    write_pressing (writer, plates, NULL);
}

static void
write_thing (Writer *writer)
{
    static const struct {
        const RecordKind *kind;
        void (*write) (Writer *writer);
    } writers[] = {
        { &sign_kind, write_speaker },  { &person_kind, write_speaker },
        { &chest_kind, write_gift },    { &treasure_kind, write_gift },
        { &ware_kind, write_ware },     { &lock_kind, write_lock },
        { &stairs_kind, write_stairs }, { &switch_kind, write_switch },
        { &plate_kind, write_plate },
    };

    for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
        if (writers[i].kind == writer->thing->kind)
            writers[i].write (writer);
}

/* Triggers come first, so that one takes the place of what the thing on its cell would do. */
void
write_rules_of_things (Blueprint *blueprint, RoomPlan *room)
{
    const GPtrArray *things = room->level->objects;

    for (guint i = 0; i < things->len; i++)
        if (((const Record *) things->pdata[i])->kind == &trigger_kind)
            write_trigger (&(Writer){ blueprint, room, things->pdata[i] });
    for (guint i = 0; i < things->len; i++)
        write_thing (&(Writer){ blueprint, room, things->pdata[i] });
    for (guint cell = 0; room->cracks && cell < ROOM_CELLS; cell++)
        if (room->cracks[cell] != NO_FLAG)
            rule_set_flag (script_add_rule (room->script, cell, BY_BLAST, NULL),
                           room->cracks[cell]);
}
