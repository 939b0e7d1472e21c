#include "games/dungeon/solving/reach.h"

#include "games/dungeon/solving/prospect.h"

#define ALL_OF(count) ((1U << (count)) - 1)

static gsize
lay_out (Reach *reach, const Survey *survey)
{
    const Blueprint *blueprint = survey->blueprint;
    const gsize flags = sizeof *reach + blueprint->n_rooms * sizeof (RoomReach);
    const gsize fired = flags + blueprint->ledger->flags->len,
                made = fired + survey->moves_of_rules->len;

    if (reach) {
        reach->rooms = (RoomReach *) (reach + 1);
        reach->flags = (guint8 *) reach + flags;
        reach->fired = (guint8 *) reach + fired;
        reach->made = (guint8 *) reach + made;
    }
    return made + survey->moves->len;
}

static Reach *
reach_new_nowhere (const Survey *survey, ReachOptions options)
{
    Reach *reach = g_malloc0 (lay_out (NULL, survey));

    *reach = (Reach){ survey, options };
    lay_out (reach, survey);
    memset (reach->flags, MAY_BE_CLEAR, survey->blueprint->ledger->flags->len);
    return reach;
}

Reach *
reach_new (const Survey *survey, ReachOptions options)
{
    const Item *const *items = survey->blueprint->ledger->supplies;
    Reach *reach = reach_new_nowhere (survey, options);

    for (guint supply = 0; supply < QUEST_MAX_ITEMS && items[supply]; supply++)
        reach->gains[supply] =
            MIN (record_value (items[supply]->record, ITEM_AT_START), items[supply]->most);
    reach_enter (reach, survey->start, cell_set_of (survey->start_cell));
    return reach;
}

Reach *
reach_new_in_game (const Survey *survey, const DungeonState *state, guint cell,
                   const Playlist *rooms)
{
    Reach *reach = reach_new_nowhere (survey, 0);

    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        reach->gains[supply] = supply == SUPPLY_KEYS ? state->keys : state->carried[supply];
    for (guint flag = 0; flag < MIN (survey->blueprint->ledger->flags->len, QUEST_MAX_FLAGS);
         flag++)
        if (state->flags[flag / 8] >> flag % 8 & 1)
            reach->flags[flag] = MAY_BE_SET;
    for (guint i = 0; i < rooms->len; i++)
        reach->rooms[playlist_get (rooms, i)] = (RoomReach){
            .killed = state->slain[i], state->slain[i], state->taken[i], state->unlocked[i]
        };
    reach_enter (reach, playlist_get (rooms, state->room), cell_set_of (cell));
    return reach;
}

Reach *
reach_copy (const Reach *reach)
{
    Reach *copy = g_memdup2 (reach, lay_out (NULL, reach->survey));

    lay_out (copy, reach->survey);
    return copy;
}

gboolean
reach_has_room (const Reach *reach, guint room)
{
    return !cell_set_is_empty (reach->rooms[room].cells);
}

static guint
count_unspent (const Reach *reach, guint supply)
{
    if (reach->withheld >> supply & 1)
        return 0;
    return reach->gains[supply] -
           (reach->options & REACH_SPENDS_NOTHING ? 0 : reach->spent[supply]);
}

guint
reach_count (const Reach *reach, guint supply)
{
    const Item *item = reach->survey->blueprint->ledger->supplies[supply];

    return MIN (count_unspent (reach, supply), item ? item->most : DUNGEON_MAX_KEYS);
}

/* Any room of an adventure may have changed. */
static void
note_change (Reach *reach)
{
    const Blueprint *blueprint = reach->survey->blueprint;

    for (guint room = 0; blueprint->is_adventure && room < blueprint->n_rooms; room++)
        reach->rooms[room].is_stale = TRUE;
}

static void
gain (Reach *reach, guint supply, guint amount)
{
    if (supply != NO_SUPPLY)
        reach->gains[supply] = MIN (reach->gains[supply] + amount, UNLIMITED);
}

void
reach_grant_flag (Reach *reach, guint flag)
{
    reach->flags[flag] |= MAY_BE_SET;
    note_change (reach);
}

void
reach_grant_supply (Reach *reach, guint supply)
{
    gain (reach, supply, UNLIMITED);
    note_change (reach);
}

static void
apply_rule (Reach *reach, const Rule *rule, gboolean endlessly)
{
    FOR_EACH_INSTRUCTION (effect, rule) {
        const guint *operands = effect->operands;

        if (effect->op == OP_SET || effect->op == OP_CLEAR)
            reach->flags[operands[0]] |= effect->op == OP_SET ? MAY_BE_SET : MAY_BE_CLEAR;
        else if (effect->op == OP_GIVE)
            gain (reach, supply_of_variable (operands[0]), endlessly ? UNLIMITED : operands[1]);
        else if (effect->op == OP_PICK_UP)
            reach->n_containers += operands[0] == ITEM_CONTAINER;
    }
}

/* Moves */

static gboolean
shot_would_tell (const Reach *reach, const Move *move)
{
    const GPtrArray *script = reach->survey->blueprint->rooms[move->room].script;
    const guint8 *fired = reach->fired + reach->survey->rooms[move->room].first_rule;

    for (guint i = 0; i < script->len; i++)
        if (!fired[i] && rule_has_effects (script->pdata[i]) &&
            rule_may_run (reach, move->room, script->pdata[i], NO_SUPPLY, move->what) &&
            !rule_may_run (reach, move->room, script->pdata[i], NO_SUPPLY, NO_WEAPON))
            return TRUE;
    return FALSE;
}

static gboolean
is_at_move (const Reach *reach, guint index, guint free)
{
    const Move *move = survey_move (reach->survey, index);

    if (move->kind == MOVE_WASTE)
        return reach_count (reach, move->what) > 0 && reach->gains[move->supply] < UNLIMITED;
    if (!reach_has_room (reach, move->room) || reach->made[index] == ENDLESSLY ||
        (reach->made[index] && !move->may_repeat))
        return FALSE;
    if (move->kind == MOVE_LOCK)
        return !(reach->rooms[move->room].unlocked >> move->what & 1) &&
               reach_is_at_side (reach, move->room, move->what);
    if (move->kind == MOVE_SHOT)
        return (move->what == free || reach_count (reach, move->what) > 0) &&
               shot_would_tell (reach, move);
    return rule_may_run (reach, move->room, survey_rule_of_move (reach->survey, move), free,
                         NO_WEAPON);
}

gboolean
reach_is_at_move (const Reach *reach, guint move)
{
    return is_at_move (reach, move, survey_move (reach->survey, move)->supply);
}

gboolean
reach_can_make_move (const Reach *reach, guint move)
{
    const Move *wanted = survey_move (reach->survey, move);

    return reach_count (reach, wanted->supply) >= MAX (wanted->cost, 1) &&
           is_at_move (reach, move, NO_SUPPLY);
}

void
reach_make_move (Reach *reach, guint move)
{
    const Survey *survey = reach->survey;
    const Move *made = survey_move (survey, move);
    const gboolean is_free = made->cost == 0 || reach->gains[made->supply] == UNLIMITED ||
                             reach->options & REACH_SPENDS_NOTHING;

    reach->spent[made->supply] +=
        made->kind == MOVE_WASTE ? count_unspent (reach, made->supply) : made->cost;
    /* The last time that can be counted stands for all later ones. */
    reach->made[move] =
        is_free && made->may_repeat ? ENDLESSLY : MIN (reach->made[move] + 1, ENDLESSLY);
    reach->rooms[made->room].is_stale = TRUE;
    if (made->kind == MOVE_LOCK)
        reach->rooms[made->room].unlocked |= 1 << made->what;
    if (made->kind == MOVE_RULE) {
        const Rule *rule = survey_rule_of_move (survey, made);

        reach->fired[survey->rooms[made->room].first_rule + made->what] = TRUE;
        apply_rule (reach, rule,
                    (is_free || reach->made[move] == ENDLESSLY) &&
                        !rule_is_once (survey->blueprint, rule));
        note_change (reach);
    }
}

/* Sets each of @is_ample to whether he has enough of that supply for everything. */
static void
find_ample_supplies (const Reach *reach, gboolean *is_ample)
{
    const Survey *survey = reach->survey;
    guint demands[N_SUPPLIES];

    memcpy (demands, survey->kept, sizeof demands);
    for (guint i = 0; i < survey->moves->len; i++) {
        const Move *move = survey_move (survey, i);

        if (move->may_repeat || (move->kind == MOVE_WASTE && reach->options & REACH_LAZILY))
            demands[move->supply] = UNLIMITED / 2;
        else if (!reach->made[i])
            demands[move->supply] += move->cost;
    }
    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        is_ample[supply] = reach->options & REACH_SPENDS_NOTHING ||
                           count_unspent (reach, supply) >= demands[supply];
}

static gboolean
make_harmless_moves (Reach *reach, const Reach *before)
{
    gboolean is_ample[N_SUPPLIES], has_moved = FALSE;

    find_ample_supplies (before, is_ample);
    for (guint i = 0; i < reach->survey->moves->len; i++) {
        const Move *move = survey_move (reach->survey, i);

        if (move->kind != MOVE_WASTE &&
            (is_ample[move->supply] || (move->cost == 0 && !(reach->options & REACH_LAZILY))) &&
            reach_can_make_move (before, i)) {
            reach_make_move (reach, i);
            has_moved = TRUE;
        }
    }
    return has_moved;
}

/* Acting */

static void
pick_up (Reach *reach, guint room, guint slot, guint8 item)
{
    reach->rooms[room].taken |= 1 << slot;
    reach->n_containers += item == ITEM_CONTAINER;
    gain (reach, SUPPLY_KEYS, item == ITEM_KEY);
}

static gboolean
take_items (Reach *reach, guint room)
{
    const RoomPlan *plan = &reach->survey->blueprint->rooms[room];
    const RoomReach *here = &reach->rooms[room];
    const guint8 taken = here->taken, ordinary = ALL_OF (plan->n_monsters - plan->n_hidden);

    for (guint i = 0; i < plan->n_items; i++)
        if (!(taken >> i & 1) && reach_gets_to (reach, room, plan->item_cells[i]))
            pick_up (reach, room, i, plan->items[i]);
    if (plan->special & SPECIAL_REWARD && !(taken >> REWARD & 1) &&
        (here->killed & ordinary) == ordinary)
        pick_up (reach, room, REWARD, plan->special & SPECIAL_REWARD);
    return here->taken != taken;
}

/* Every monster leaves everything that it might. */
static gboolean
take_drops (Reach *reach, guint room)
{
    const Blueprint *blueprint = reach->survey->blueprint;
    const GArray *drops = blueprint->ledger->drops;
    const guint8 fresh = reach->rooms[room].killed & ~reach->rooms[room].looted;

    reach->rooms[room].looted |= fresh;
    for (guint monster = 0; fresh >> monster; monster++) {
        for (guint i = 0; fresh >> monster & 1 && i < drops->len; i++) {
            const Drop *drop = &g_array_index (drops, Drop, i);

            if (drop->monster == blueprint->rooms[room].monsters[monster].type)
                gain (reach, drop->item->supply,
                      reach->options & REACH_FARMS ? UNLIMITED : drop->amount);
        }
    }
    return fresh && drops->len > 0;
}

static gboolean
run_rules (Reach *reach, const Reach *before, guint room)
{
    const Survey *survey = reach->survey;
    const GPtrArray *script = survey->blueprint->rooms[room].script;
    gboolean has_run = FALSE;

    for (guint i = 0, number = survey->rooms[room].first_rule; i < script->len; i++, number++) {
        const Rule *rule = script->pdata[i];

        if (reach->fired[number] ||
            g_array_index (survey->moves_of_rules, guint, number) != NO_MOVE ||
            !rule_has_effects (rule) || !rule_may_run (before, room, rule, NO_SUPPLY, NO_WEAPON))
            continue;
        reach->fired[number] = has_run = TRUE;
        apply_rule (reach, rule, !rule_is_once (survey->blueprint, rule));
    }
    return has_run;
}

gboolean
reach_act (Reach *reach, const Reach *before)
{
    gboolean has_acted = FALSE;

    for (guint room = 0; room < reach->survey->blueprint->n_rooms; room++) {
        if (reach_has_room (reach, room)) {
            has_acted |= run_rules (reach, before, room);
            has_acted |= take_items (reach, room);
            has_acted |= take_drops (reach, room);
        }
    }
    if (has_acted)
        note_change (reach);
    return make_harmless_moves (reach, before) || has_acted;
}

Reach *
reach_settle (Reach *reach)
{
    do
        reach_explore (reach);
    while (reach_act (reach, reach));
    return reach;
}
