#include "games/dungeon/blueprint/writing.h"

#define BOOMERANG_FLIGHT_TICKS 12
#define ARROW_FLIGHT_TICKS 40
#define FUSE_TICKS 24

static Rule *
add_rule (Blueprint *blueprint, guint8 place)
{
    return script_add_rule (blueprint->common_script, place, BY_ANYTHING, NULL);
}

static void
write_first_belongings (Blueprint *blueprint)
{
    Rule *rule = NULL;

    for (guint supply = 0; supply < QUEST_MAX_ITEMS; supply++) {
        const Item *item = blueprint->ledger->supplies[supply];

        if (!item || !record_has_value (item->record, ITEM_AT_START))
            continue;
        if (!rule) {
            const guint started = ledger_get_flag (blueprint->ledger, NO_ID, ROLE_STATE);

            rule = add_rule (blueprint, PLACE_LOOK);
            rule_require_flag (rule, started, FALSE);
            rule_set_flag (rule, started);
        }
        RULE_ADD (rule, OP_STORE, supply_variable (supply),
                  MIN (record_value (item->record, ITEM_AT_START), item->most));
    }
}

static guint
extra_damage (const Item *item)
{
    return record_value (item->record, ITEM_POWER) - 1;
}

static gboolean
can_lose (const Blueprint *blueprint, Effect effect)
{
    FOR_EACH_ROOM (room, blueprint) {
        for (guint i = 0; i < room->script->len; i++) {
            const Instruction *taking = rule_find (room->script->pdata[i], OP_TAKE);

            if (taking &&
                blueprint->ledger->supplies[supply_of_variable (taking->operands[0])]->effect ==
                    effect)
                return TRUE;
        }
    }
    return FALSE;
}

/* Sets @variable to what the best item with @effect that the hero has makes it. */
static void
write_ability (Blueprint *blueprint, Effect effect, guint variable)
{
    if (can_lose (blueprint, effect))
        RULE_ADD (add_rule (blueprint, PLACE_LOOK), OP_STORE, variable, 0);
    for (guint supply = 0, n_written = 0; supply < QUEST_MAX_ITEMS; supply++) {
        const Item *item = blueprint->ledger->supplies[supply];
        guint value;
        Rule *rule;

        if (!item || item->effect != effect)
            continue;
        value = effect == EFFECT_SWORD ? extra_damage (item) : CELL_WATER;
        rule = add_rule (blueprint, PLACE_LOOK);
        RULE_ADD (rule, OP_IF_AT_LEAST, supply_variable (supply), 1);
        if (n_written++)
            RULE_ADD (rule, OP_IF_BELOW, variable, value);
        RULE_ADD (rule, OP_STORE, variable, value);
    }
}

static guint
count_flight_ticks (const Item *weapon)
{
    if (weapon->effect == EFFECT_BOMBS)
        return FUSE_TICKS;
    return weapon->effect == EFFECT_BOW ? ARROW_FLIGHT_TICKS : BOOMERANG_FLIGHT_TICKS;
}

static void
write_weapon (Blueprint *blueprint, const Item *weapon)
{
    const Item *ammunition = ledger_find_ammunition (blueprint->ledger, weapon);
    Rule *rule = add_rule (blueprint, PLACE_USED + weapon->number);

    RULE_ADD (rule, OP_IF_BELOW, VARIABLE (shot), 1);
    if (ammunition && ammunition != weapon)
        RULE_ADD (rule, OP_IF_AT_LEAST, supply_variable (ammunition->supply), 1);
    if (ammunition)
        RULE_ADD (rule, OP_TAKE, supply_variable (ammunition->supply), 1);
    RULE_ADD (rule, OP_LAUNCH, item_shot (weapon), weapon->number, extra_damage (weapon),
              count_flight_ticks (weapon));
}

static void
write_drops (Blueprint *blueprint)
{
    const GArray *drops = blueprint->ledger->drops;
    int n_tiles = 0;

    for (guint i = 0; i < drops->len; i++) {
        const Drop *drop = &g_array_index (drops, Drop, i);

        RULE_ADD (add_rule (blueprint, PLACE_KILLED + drop->monster), OP_DROP,
                  drop->percent * 256 / 100 - 1, drop->pickup);
        if (drop->tile == n_tiles) {
            rule_give (add_rule (blueprint, drop->pickup), drop->item, drop->amount);
            n_tiles++;
        }
    }
}

void
write_common_rules (Blueprint *blueprint)
{
    const Ledger *ledger = blueprint->ledger;

    write_first_belongings (blueprint);
    write_ability (blueprint, EFFECT_SWORD, VARIABLE (strength));
    write_ability (blueprint, EFFECT_WADING, VARIABLE (wading));
    for (guint supply = 0; supply < ledger->n_usable; supply++)
        if (item_shot (ledger->supplies[supply]))
            write_weapon (blueprint, ledger->supplies[supply]);
    write_drops (blueprint);
}
