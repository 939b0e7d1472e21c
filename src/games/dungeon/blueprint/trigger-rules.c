#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/blueprint/writing.h"
#include "games/dungeon/footing.h"
#include "games/engines/sound/sound-table.h"

static const Item *
item_of (const Writer *writer, guint property)
{
    return ledger_follow_to_item (writer->blueprint->ledger, writer->thing, property);
}

static guint
flag_of (const Writer *writer, guint property)
{
    return ledger_follow_to_flag (writer->blueprint->ledger, writer->thing, property);
}

/* Each of the functions that write conditions returns FALSE if they can never be met. */

static gboolean
write_having (Writer *writer, guint property, guint amount)
{
    const Item *item = item_of (writer, property);

    if (!item || item->supply == NO_SUPPLY)
        return !record_has_value (writer->thing, property);
    RULE_ADD (writer->rule, OP_IF_AT_LEAST, supply_variable (item->supply), amount);
    return TRUE;
}

static void
write_equality (Rule *rule, guint variable, guint value)
{
    RULE_ADD (rule, OP_IF_AT_LEAST, variable, value);
    RULE_ADD (rule, OP_IF_BELOW, variable, value + 1);
}

/* A boomerang or an arrow hits only what stops it. Anything else must be faced from beside it. */
static gboolean
write_tool (Writer *writer)
{
    const Item *tool = item_of (writer, TRIGGER_TOOL);
    Rule *rule = writer->rule;

    if (!tool || (tool->effect != EFFECT_SWORD && !tool->number))
        return FALSE;
    if (tool->effect == EFFECT_SWORD) {
        rule->causes = BY_SWORD;
        return write_having (writer, TRIGGER_TOOL, 1);
    }
    rule->tool = tool;
    if (tool->effect == EFFECT_BOMBS ||
        (item_shot (tool) && STOPS_MISSILES (writer->room->walks[rule->place]))) {
        rule->causes = item_shot (tool);
        if (ledger_count_effect (writer->blueprint->ledger, tool->effect) > 1)
            write_equality (rule, VARIABLE (shot_item), tool->number);
    } else {
        rule->causes = BY_HAND;
        write_equality (rule, VARIABLE (chosen), tool->number);
    }
    return TRUE;
}

static gboolean
is_spawned_by_clearing (const Writer *writer, guint flag)
{
    const GPtrArray *things = writer->room->level->objects;

    for (guint i = 0; i < things->len; i++) {
        const Writer other = { writer->blueprint, writer->room, things->pdata[i] };

        if (other.thing->kind == &trigger_kind &&
            record_value (other.thing, TRIGGER_WHEN) == WHEN_CLEARED &&
            (flag == flag_of (&other, TRIGGER_SETS) ||
             flag == ledger_get_cause (writer->blueprint->ledger, other.thing, TRIGGER_SPAWNS,
                                       VERB_SPAWN)))
            return TRUE;
    }
    return FALSE;
}

/* A room whose monsters are all hidden is not cleared before the first has appeared. */
static void
write_cleared (Writer *writer)
{
    const RoomPlan *room = writer->room;

    for (guint i = 0; room->n_hidden == room->n_monsters && i < room->n_monsters; i++) {
        if (!is_spawned_by_clearing (writer, room->monsters[i].flag)) {
            rule_require_flag (writer->rule, room->monsters[i].flag, TRUE);
            break;
        }
    }
    RULE_ADD (writer->rule, OP_IF_BELOW, VARIABLE (n_alive), 1);
}

static gboolean
write_when (Writer *writer)
{
    Rule *rule = writer->rule;

    switch ((When) record_value (writer->thing, TRIGGER_WHEN)) {
    case WHEN_TALKS:
        rule->causes = BY_TOUCH;
        break;
    case WHEN_STEPS:
        rule->causes = BY_STEP;
        break;
    case WHEN_USES:
        return write_tool (writer);
    case WHEN_ENTERS:
        rule->place = PLACE_ENTERED;
        break;
    case WHEN_CLEARED:
        rule->place = PLACE_CHECK;
        write_cleared (writer);
        break;
    case WHEN_BLOCK:
        rule->place = PLACE_CHECK;
        return write_block_test (writer, cell_number (writer->thing->cell));
    }
    return TRUE;
}

static gboolean
write_if (Writer *writer)
{
    const Record *trigger = writer->thing;
    const Item *lacked = item_of (writer, TRIGGER_LACKS);
    const gboolean takes_what_it_has =
        item_of (writer, TRIGGER_TAKES) == item_of (writer, TRIGGER_HAS) &&
        record_value (trigger, TRIGGER_TAKES_AMOUNT) <= record_value (trigger, TRIGGER_HAS_AMOUNT);

    rule_require_flag (writer->rule, flag_of (writer, TRIGGER_IF_SET), TRUE);
    rule_require_flag (writer->rule, flag_of (writer, TRIGGER_IF_ALSO_SET), TRUE);
    rule_require_flag (writer->rule, flag_of (writer, TRIGGER_IF_CLEAR), FALSE);
    if (lacked && lacked->supply != NO_SUPPLY)
        RULE_ADD (writer->rule, OP_IF_BELOW, supply_variable (lacked->supply), 1);
    return write_having (writer, TRIGGER_HAS, record_value (trigger, TRIGGER_HAS_AMOUNT)) &&
           (takes_what_it_has ||
            write_having (writer, TRIGGER_TAKES, record_value (trigger, TRIGGER_TAKES_AMOUNT)));
}

static guint
text_of (const Writer *writer, guint property)
{
    return blueprint_add_text (writer->blueprint, g_strdup (writer->thing->values[property].text));
}

static void
write_changes (Writer *writer)
{
    Ledger *ledger = writer->blueprint->ledger;
    const Record *trigger = writer->thing;
    const RoomPlan *room = writer->room;
    Rule *rule = writer->rule;

    rule_set_flag (rule, flag_of (writer, TRIGGER_SETS));
    write_clearing (writer, flag_of (writer, TRIGGER_CLEARS));
    rule_set_flag (rule, ledger_get_cause (ledger, trigger, TRIGGER_OPENS, VERB_OPEN_OR_REMOVE));
    rule_set_flag (rule, ledger_get_cause (ledger, trigger, TRIGGER_CHANGES, VERB_SPAWN));
    rule_set_flag (rule, ledger_get_cause (ledger, trigger, TRIGGER_SPAWNS, VERB_SPAWN));

    /* At once, so that the next trigger does not find the room cleared. */
    for (guint i = 0; rule->place == PLACE_CHECK && i < room->n_monsters; i++)
        if (rule_has (rule, OP_SET, room->monsters[i].flag))
            write_spawning (rule, room, i);
}

static guint
sound_of_choice (guint choice)
{
    if (choice == PLAYS_FANFARE)
        return SOUND_WIN;
    return choice == PLAYS_SECRET ? SOUND_SECRET : FIRST_EVENT_SOUND + choice - 1;
}

static void
write_then (Writer *writer)
{
    const Record *trigger = writer->thing;
    const Item *taken = item_of (writer, TRIGGER_TAKES), *given = item_of (writer, TRIGGER_GIVES);
    const guint tune = sound_number_of_trigger (writer->blueprint->project, trigger->id);

    if (taken)
        RULE_ADD (writer->rule, OP_TAKE, supply_variable (taken->supply),
                  record_value (trigger, TRIGGER_TAKES_AMOUNT));
    if (given)
        rule_give (writer->rule, given, record_value (trigger, TRIGGER_GIVES_AMOUNT));
    write_changes (writer);
    if (tune)
        write_sound (writer, tune);
    else if (record_has_value (trigger, TRIGGER_PLAYS))
        write_sound (writer, sound_of_choice (record_value (trigger, TRIGGER_PLAYS)));
    write_speech (writer, TRIGGER_SAYS);
    if (given && !record_has_value (trigger, TRIGGER_SAYS))
        write_receipt (writer, given, record_value (trigger, TRIGGER_GIVES_AMOUNT));
    if (record_has_value (trigger, TRIGGER_ENDS_GAME))
        RULE_ADD (writer->rule, OP_STORE, VARIABLE (outcome), OUTCOME_WON);
    else
        write_warp (writer, TRIGGER_WARPS);
}

void
write_trigger (Writer *writer)
{
    const Record *trigger = writer->thing;
    GPtrArray *script = writer->room->script;
    const guint done = record_value (trigger, TRIGGER_REPEATS)
                           ? NO_FLAG
                           : ledger_get_state (writer->blueprint->ledger, trigger);

    writer->rule = script_add_rule (script, cell_number (trigger->cell), BY_ANYTHING, trigger);
    rule_require_flag (writer->rule, done, FALSE);
    write_presence (writer, trigger);
    if (!write_if (writer) || !write_when (writer)) {
        g_ptr_array_remove_index (script, script->len - 1);
        return;
    }
    if (record_has_value (trigger, TRIGGER_ASKS))
        RULE_ADD (writer->rule, OP_ASK, text_of (writer, TRIGGER_ASKS),
                  text_of (writer, TRIGGER_SAYS_IF_NO));
    rule_set_flag (writer->rule, done);
    write_then (writer);
}
