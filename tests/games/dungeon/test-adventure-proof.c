/* The clear check on adventures: wins, causes, dead ends, stages and test plays. */
#include "games/dungeon/solving/blame.h"
#include "games/dungeon/solving/walks.h"
#include "games/solving/clear-check.h"
#include "link/link.h"
#include "support/adventures.h"

#define MOST_EFFORT 3000000
#define N_RANDOM_GAMES 40

static Clearance *
check (const Project *project)
{
    return clear_check (project, 0,
                        &(ClearOptions){ .seconds = G_MAXINT, .most_effort = MOST_EFFORT });
}

static void
assert_won (const Project *project, guint n_dead_ends)
{
    g_autoptr (Clearance) clearance = check (project);

    g_assert_cmpstr (verdict_key (clearance->verdict), ==, "won");
    g_assert_cmpuint (clearance->dead_ends->len, ==, n_dead_ends);
}

static guint
count_problems (const Project *project, guint room, const char *code)
{
    g_autoptr (GPtrArray) problems = game_check_level (project, room);
    guint count = 0;

    for (guint i = 0; i < problems->len; i++)
        count += g_str_equal (((const Problem *) problems->pdata[i])->code, code);
    return count;
}

/* The cause must be marked at @cell of the first room, and be a problem there. */
static void
assert_unwinnable (const Project *project, const char *code, const char *reason, Cell cell)
{
    g_autoptr (Clearance) clearance = clear_check_quickly (project, 0, NULL);
    gboolean is_marked = FALSE;

    g_assert_nonnull (clearance->obstacle);
    g_assert_cmpstr (clearance->obstacle->reason, ==, reason);
    g_assert_cmpstr (clearance->obstacle->code, ==, code);
    for (guint i = 0; i < clearance->obstacle->marks->len; i++)
        is_marked |=
            cell_equal (g_array_index (clearance->obstacle->marks, LevelCell, i).cell, cell);
    g_assert_true (is_marked);
    g_assert_cmpuint (count_problems (project, 0, code), >, 0);
}

/* One room, whose boss is behind a thing of @kind. */
static Project *
new_barred (const RecordKind *kind, Record **barrier)
{
    Project *project = adventure_new (1);

    adventure_place_boss (project, 0);
    *barrier = adventure_bar_room (project, 0, kind);
    return project;
}

static void
test_item_behind_its_own_lock (void)
{
    Record *lock;
    g_autoptr (Project) project = new_barred (&lock_kind, &lock);
    const Id key = adventure_add_item (project, "Iron Key", EFFECT_NONE, 1);
    Record *chest;

    SET (lock, LOCK_KEY, key);
    assert_unwinnable (project, "never-given", "The quest needs “Iron Key”, but nothing gives it",
                       lock->cell);
    chest = adventure_place_chest (project, 0, 10, 7, key, 1);
    assert_unwinnable (project, "needed-too-soon", "“Iron Key” is needed before it can be had",
                       chest->cell);
    chest->cell = (Cell){ 5, 7 };
    assert_won (project, 0);
}

static void
test_flag_that_nothing_sets (void)
{
    Record *gate, *trigger, *lever;
    g_autoptr (Project) project = new_barred (&gate_kind, &gate);
    const Id flag = adventure_add (project, &flag_kind, "Awake")->id;

    assert_unwinnable (project, "never-opened",
                       "The quest needs “Gate” to open or appear, but nothing is linked to it",
                       gate->cell);
    trigger = adventure_place (project, 0, &trigger_kind, 5, 5);
    SET (trigger, TRIGGER_WHEN, WHEN_STEPS);
    SET (trigger, TRIGGER_IF_SET, flag);
    SET (trigger, TRIGGER_OPENS, gate->id);
    assert_unwinnable (project, "never-set",
                       "The quest needs the flag “Awake”, but nothing sets it", trigger->cell);
    lever = adventure_place (project, 0, &switch_kind, 12, 7);
    SET (lever, CONTROL_FLAG, flag);
    g_assert_cmpuint (count_problems (project, 0, "needed-too-soon"), >, 0);
    lever->cell = (Cell){ 2, 2 };
    assert_won (project, 0);
}

static void
test_switch_over_a_pit (void)
{
    Record *gate;
    g_autoptr (Project) project = new_barred (&gate_kind, &gate);
    const Id boomerang = adventure_add_item (project, "Boomerang", EFFECT_BOOMERANG, 1);

    adventure_paint (project, 0, (Area){ 2, 2, 6, 2 }, TILE_PIT);
    SET (adventure_place (project, 0, &switch_kind, 4, 2), CONTROL_OPENS, gate->id);
    g_assert_cmpuint (count_problems (project, 0, "never-given"), >, 0);
    adventure_place_chest (project, 0, 2, 8, boomerang, 1);
    assert_won (project, 0);
}

static void
test_block_puzzle (void)
{
    Record *gate;
    g_autoptr (Project) project = new_barred (&gate_kind, &gate);

    for (int i = 0; i < 3; i++) {
        Record *plate = adventure_place (project, 0, &plate_kind, 2, 2 + 3 * i);

        SET (plate, CONTROL_OPENS, gate->id);
        SET (plate, PLATE_NEEDS_BLOCK, TRUE);
        adventure_place (project, 0, &block_kind, 5, 4 + i);
    }
    assert_won (project, 0);
}

static void
test_hindrances (void)
{
    Record *block;
    g_autoptr (Project) project = new_barred (&block_kind, &block);
    Record *warning = adventure_place (project, 0, &trigger_kind, 7, 5);

    adventure_paint (project, 0, (Area){ 5, 2, 1, 7 }, TILE_BUSH);
    adventure_paint (project, 0, (Area){ 6, 2, 1, 7 }, TILE_SPIKES);
    SET (warning, TRIGGER_WHEN, WHEN_STEPS);
    SET (warning, TRIGGER_REPEATS, TRUE);
    record_set_text (warning, TRIGGER_SAYS, "Turn back");
    assert_won (project, 0);
}

static void
test_boss_across_a_pit (void)
{
    g_autoptr (Project) project = adventure_new (1);

    adventure_place_boss (project, 0);
    adventure_paint (project, 0, (Area){ 8, 2, 2, 7 }, TILE_PIT);
    adventure_place_chest (project, 0, 2, 8, adventure_add_item (project, "Bow", EFFECT_BOW, 1), 1);
    assert_won (project, 0);
}

static Record *
place_ware (Project *project, int x, Id item, guint price)
{
    Record *ware = adventure_place (project, 0, &ware_kind, x, 2);

    SET (ware, GIFT_ITEM, item);
    SET (ware, WARE_PRICE, price);
    return ware;
}

static void
test_money (void)
{
    Record *lock, *key_ware, *chest;
    g_autoptr (Project) project = new_barred (&lock_kind, &lock);
    const Id key = adventure_add_item (project, "Iron Key", EFFECT_NONE, 1);
    g_autoptr (Clearance) clearance = NULL;
    const DeadEnd *dead_end;

    SET (lock, LOCK_KEY, key);
    chest = adventure_place_chest (project, 0, 2, 8,
                                   adventure_add_item (project, "Coins", EFFECT_MONEY, 99), 19);
    key_ware = place_ware (project, 6, key, 20);
    assert_unwinnable (project, "runs-out", "The hero runs out of “Coins” before he can win",
                       key_ware->cell);

    SET (chest, GIFT_AMOUNT, 30);
    assert_won (project, 0);
    SET (place_ware (project, 3, adventure_add_item (project, "Bun", EFFECT_HEART, 1), 4),
         WARE_IS_ENDLESS, TRUE);
    clearance = check (project);
    g_assert_cmpint (clearance->verdict, ==, VERDICT_WON);
    g_assert_cmpuint (clearance->dead_ends->len, ==, 1);
    dead_end = clearance->dead_ends->pdata[0];
    g_assert_cmpstr (dead_end->summary, ==, "A player can be left without enough “Coins” to win");
    g_assert_cmpuint (dead_end->steps->len, ==, 1);
    g_assert_cmpstr (g_array_index (dead_end->steps, DeadEndStep, 0).text, ==,
                     "Buy “Bun” in room 1, 3 times");
}

static void
test_wasted_bombs (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id bombs = adventure_add_item (project, "Bombs", EFFECT_BOMBS, 9);
    Record *gift;

    adventure_place_boss (project, 0);
    adventure_paint (project, 0, (Area){ 8, 2, 2, 7 }, TILE_CRACKED);
    adventure_place_chest (project, 0, 2, 8, bombs, 3);
    assert_won (project, 1);
    gift = adventure_place (project, 0, &trigger_kind, 2, 8);
    SET (gift, TRIGGER_REPEATS, TRUE);
    SET (gift, TRIGGER_LACKS, bombs);
    SET (gift, TRIGGER_GIVES, bombs);
    assert_won (project, 0);
}

static void
test_wasted_key (void)
{
    g_autoptr (Project) project = dungeon_plain_project (3, 1);
    g_autoptr (Clearance) clearance = NULL;
    const DeadEndStep *step;

    adventure_place_boss (project, 2);
    dungeon_put (project, 1, (Cell){ 5, 5 }, OBJECT_START);
    dungeon_put (project, 1, (Cell){ 4, 5 }, OBJECT_KEY);
    dungeon_put (project, 1, (Cell){ 1, 5 }, OBJECT_LOCK);
    dungeon_put (project, 1, (Cell){ 14, 5 }, OBJECT_LOCK);
    clearance = check (project);
    g_assert_cmpint (clearance->verdict, ==, VERDICT_WON);
    g_assert_cmpuint (clearance->dead_ends->len, ==, 1);
    step =
        &g_array_index (((const DeadEnd *) clearance->dead_ends->pdata[0])->steps, DeadEndStep, 0);
    g_assert_true (step->place.level == 1 && cell_equal (step->place.cell, (Cell){ 1, 5 }));
}

static void
test_stages_and_test_play (void)
{
    g_autoptr (Project) project = adventure_new (4);
    const Id boots = adventure_add_item (project, "Boots", EFFECT_WADING, 1);
    const Id gem = adventure_add_item (project, "Gem", EFFECT_NONE, 5);
    g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (Belonging));
    g_autoptr (OpeningOrder) order = NULL;
    g_autoptr (GArray) usual = NULL;
    DungeonState state;

    adventure_place_chest (project, 1, 4, 2, boots, 1);
    adventure_paint (project, 1, (Area){ 8, 2, 1, 7 }, TILE_WATER);
    adventure_place_chest (project, 2, 4, 2, gem, 1);
    adventure_paint (project, 2, (Area){ 8, 2, 1, 7 }, ROOM_TILE_WALL);
    order = dungeon_solver.find_opening (project);
    g_assert_cmpmem (order->stages, 4 * sizeof (guint), ((guint[]){ 1, 1, 2, NEVER_OPENS }),
                     4 * sizeof (guint));
    g_assert_cmpstr (order->means->pdata[1], ==, "Boots");

    usual = dungeon_resuming.list_belongings (&(Played){ project, 2 });
    g_assert_cmpuint (g_array_index (usual, Belonging, 0).amount, ==, 1);
    g_assert_cmpuint (g_array_index (usual, Belonging, 1).amount, ==, 0);
    dungeon_resuming.equip (&state, &(Played){ project, 2 }, NULL);
    g_assert_true (state.wading == CELL_WATER && state.carried[1] == 0);
    g_array_append_vals (chosen, (Belonging[]){ { boots, 0 }, { gem, 4 } }, 2);
    dungeon_resuming.equip (&state, &(Played){ project, 2 }, chosen);
    g_assert_true (state.wading == CELL_FREE && state.carried[1] == 4);
}

static void
test_idle_things (void)
{
    static const RecordKind *const kinds[] = { &sign_kind,   &treasure_kind, &ware_kind,
                                               &stairs_kind, &lock_kind,     &gate_kind,
                                               &switch_kind, &plate_kind,    &patch_kind,
                                               &ambush_kind, &trigger_kind };
    g_autoptr (Project) project = adventure_new (1);

    adventure_place_boss (project, 0);
    for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
        adventure_place (project, 0, kinds[i], 2 + (int) i, 7);
    g_assert_cmpuint (count_problems (project, 0, "idle-thing"), ==, G_N_ELEMENTS (kinds));
}

static void
assert_refused (const Project *project, const char *code)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) preview = link_preview (project, TARGET_A5200, 0, NULL);

    g_assert_cmpuint (count_problems (project, 0, code), ==, 1);
    g_assert_null (link_game (project, TARGET_ZX81, NULL, NULL, &error));
    g_assert_true (error && preview);
}

static void
test_limits (void)
{
    g_autoptr (Project) items = adventure_new (1);
    g_autoptr (Project) flags = adventure_new (4);
    g_autoptr (Project) pictures = adventure_new (1);

    adventure_place (items, 0, &block_kind, 5, 5);
    for (guint i = 0; i <= QUEST_MAX_ITEMS; i++)
        adventure_add_item (items, "Gem", EFFECT_NONE, 1);
    assert_refused (items, "too-many-items");
    for (int i = 0; i <= QUEST_MAX_FLAGS; i++)
        adventure_place (flags, i % 4, &treasure_kind, 2 + i / 4 % 12, 2 + i / 48);
    assert_refused (flags, "too-many-flags");
    for (int tile = 0; tile < DUNGEON_TILES; tile++)
        adventure_paint (pictures, 0, (Area){ tile % ROOM_COLUMNS, tile / ROOM_COLUMNS, 1, 1 },
                         tile);
    adventure_place (pictures, 0, &sign_kind, 5, 5);
    assert_refused (pictures, "too-many-pictures");
}

static void
assert_within (const Reach *reach, const Playlist *rooms)
{
    const Ledger *ledger = reach->survey->blueprint->ledger;
    const RoomReach *room = &reach->rooms[playlist_get (rooms, dungeon.room)];

    g_assert_true (dungeon.leaving != NO_DIRECTION ||
                   cell_set_has (&room->cells, walker_cell (HERO)));
    g_assert_cmphex (dungeon.slain[dungeon.room] & ~room->killed, ==, 0);
    g_assert_true (dungeon.outcome != OUTCOME_WON || reach->wins);
    for (guint supply = 0; supply < QUEST_MAX_ITEMS; supply++)
        g_assert_cmpuint (dungeon.carried[supply], <=, reach_count (reach, supply));
    for (guint flag = 0; flag < ledger->flags->len; flag++)
        if (dungeon.flags[flag / 8] >> flag % 8 & 1 &&
            ledger_flag (ledger, flag)->role != ROLE_CARD &&
            ledger_flag (ledger, flag)->id != NO_ID)
            g_assert_true (reach->flags[flag] & MAY_BE_SET);
}

static void
assert_route_is_within (const Project *project, const Reach *reach, const Route *route)
{
    g_autoptr (Playlist) rooms = game_list_played_levels (project, 0);

    dungeon_begin (project, 0);
    for (guint tick = 0; tick < route->len; tick++) {
        if (dungeon.outcome == OUTCOME_LOST)
            dungeon_start_life ();
        dungeon_tick (route->data[tick]);
        assert_within (reach, rooms);
    }
}

/* "Unwinnable" rests on this: no play ever does what the estimate rules out. The search is run even
 * where there is an obstacle, and must not win there. */
static void
test_estimate_covers_play (void)
{
    const guint n_games = g_test_thorough () ? 50 * N_RANDOM_GAMES : N_RANDOM_GAMES;
    guint n_verdicts[N_VERDICTS] = { 0 };

    for (guint game = 0; game < n_games; game++) {
        g_autoptr (GRand) random = g_rand_new_with_seed (game);
        g_autoptr (Project) project = adventure_new_random (random, 3, 1);
        g_autoptr (Survey) survey = survey_new (project);
        g_autofree Reach *reach = reach_settle (reach_new (survey, REACH_SPENDS_NOTHING));
        g_autoptr (Route) wandering = dungeon_random_route (project, 3000, random);
        g_autoptr (Obstacle) obstacle = dungeon_solver.find_obstacle (project, 0);
        SearchLimits limits = { G_MAXINT64, NULL, MOST_EFFORT / (obstacle ? 30 : 3) };
        Search search = { project, .limits = &limits };

        g_test_message ("Game %u", game);
        assert_route_is_within (project, reach, wandering);
        dungeon_solver.search (&search);
        assert_route_is_within (project, reach, search.route);
        g_byte_array_unref (search.route);
        g_assert_false (obstacle && search.won);
        n_verdicts[obstacle ? VERDICT_UNWINNABLE : search.won ? VERDICT_WON : VERDICT_UNKNOWN]++;
    }
    g_test_message ("%u won, %u unwinnable, %u unknown", n_verdicts[VERDICT_WON],
                    n_verdicts[VERDICT_UNWINNABLE], n_verdicts[VERDICT_UNKNOWN]);
    g_assert_cmpuint (n_verdicts[VERDICT_UNWINNABLE], >, 0);
    g_assert_cmpuint (n_verdicts[VERDICT_WON], >, 3 * n_verdicts[VERDICT_UNKNOWN]);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/proof/item-behind-its-lock", test_item_behind_its_own_lock);
    g_test_add_func ("/proof/flag-that-nothing-sets", test_flag_that_nothing_sets);
    g_test_add_func ("/proof/switch-over-a-pit", test_switch_over_a_pit);
    g_test_add_func ("/proof/block-puzzle", test_block_puzzle);
    g_test_add_func ("/proof/hindrances", test_hindrances);
    g_test_add_func ("/proof/boss-across-a-pit", test_boss_across_a_pit);
    g_test_add_func ("/proof/money", test_money);
    g_test_add_func ("/proof/wasted-bombs", test_wasted_bombs);
    g_test_add_func ("/proof/wasted-key", test_wasted_key);
    g_test_add_func ("/proof/stages-and-test-play", test_stages_and_test_play);
    g_test_add_func ("/proof/idle-things", test_idle_things);
    g_test_add_func ("/proof/limits", test_limits);
    g_test_add_func ("/proof/estimate-covers-play", test_estimate_covers_play);
    return g_test_run ();
}
