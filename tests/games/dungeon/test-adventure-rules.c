/* What each thing and item of an adventure does, played on the rulebook. */
#include "games/dungeon/adventure/quest.h"
#include "games/dungeon/packing.h"
#include "games/words/wording.h"
#include "support/adventures.h"
#include "support/route.h"

/* The hero starts at 3, 5, and walks a cell in four ticks. */
static DungeonWorld *world;
static GString *heard;

static void
begin (const Project *project)
{
    g_autoptr (Playlist) rooms = playlist_or_all (NULL, project_n_levels (project));

    g_clear_pointer (&world, dungeon_world_free);
    world = dungeon_world_new (blueprint_new (project), rooms, FALSE, ART_ZX81);
    dungeon_begin (project, -1);
    g_string_truncate (heard, 0);
}

/* Reads each page as it comes, and answers no if @moves end with "N". */
static void
play (const char *moves)
{
    const gboolean declines = g_str_has_suffix (moves, "N");
    g_autofree char *text = g_strndup (moves, strlen (moves) - declines);
    g_autoptr (GByteArray) route = route_parse (&dungeon_game, text);

    route_hold (route, 0, 2);
    for (guint tick = 0; tick < route->len; tick++) {
        dungeon_tick (route->data[tick]);
        while (dungeon.page) {
            g_string_append_printf (heard, "%s|",
                                    (char *) world->packed.pages->pdata[dungeon.page - 1]);
            dungeon_tick (0);
            if (declines)
                dungeon_tick (DUNGEON_RIGHT);
            dungeon_tick (DUNGEON_ATTACK);
        }
    }
}

static void
assert_heard (const char *pages)
{
    g_assert_cmpstr (heard->str, ==, pages);
    g_string_truncate (heard, 0);
}

static guint
count_of (Id item)
{
    for (guint supply = 0; supply < QUEST_MAX_ITEMS; supply++)
        if (world->blueprint->ledger->supplies[supply]->record->id == item)
            return dungeon.carried[supply];
    g_assert_not_reached ();
}

static gboolean
is_free (guint x, guint y)
{
    return (dungeon.cells[y * ROOM_COLUMNS + x] & CELL_WALK) == CELL_FREE;
}

static Id
add_carried (Project *project, const char *name, Effect effect, guint count)
{
    const Id item = adventure_add_item (project, name, effect, MAX (count, 1));

    SET (project_edit_record (project, item), ITEM_AT_START, count);
    return item;
}

static Record *
place_trigger (Project *project, guint room, When when, int x, int y)
{
    Record *trigger = adventure_place (project, room, &trigger_kind, x, y);

    SET (trigger, TRIGGER_WHEN, when);
    return trigger;
}

static void
test_plain_dungeon (void)
{
    g_autoptr (Project) project = adventure_new (2);

    adventure_add_item (project, "Unused", EFFECT_BOMBS, 5);
    adventure_paint (project, 0, (Area){ 6, 3, 1, 1 }, TILE_CRACKED);
    g_assert_false (dungeon_is_adventure (project));
    adventure_paint (project, 0, (Area){ 6, 4, 1, 1 }, TILE_BUSH);
    g_assert_true (dungeon_is_adventure (project));
}

static void
test_sign (void)
{
    g_autoptr (Project) project = adventure_new (1);

    record_set_text (
        adventure_place (project, 0, &sign_kind, 4, 5), SIGN_SAYS,
        "The quick brown fox jumps over the lazy dog, and then it does so again, and again, "
        "until the dog wakes.\n\nBeware");
    begin (project);
    play ("8R");
    assert_heard ("The quick brown fox jumps over\nthe lazy dog, and then it does\nso again, and "
                  "again, until the|"
                  "dog wakes.|Beware|");
    g_assert_cmpuint (dungeon.x[HERO], ==, 3 * CELL_SIZE);
}

static void
test_person_and_question (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id gem = add_carried (project, "Gem", EFFECT_NONE, 1);
    const Id lamp = adventure_add_item (project, "Lamp", EFFECT_NONE, 1);
    Record *trade = place_trigger (project, 0, WHEN_TALKS, 4, 5);

    record_set_text (adventure_place (project, 0, &person_kind, 4, 5), PERSON_SAYS, "Good day");
    record_set_text (trade, TRIGGER_ASKS, "Trade?");
    record_set_text (trade, TRIGGER_SAYS_IF_NO, "Pity");
    SET (trade, TRIGGER_TAKES, gem);
    SET (trade, TRIGGER_GIVES, lamp);
    wording_change (project, "You got", "Yours");
    begin (project);
    play ("1R N");
    assert_heard ("Trade?|Pity|");
    g_assert_cmpuint (count_of (gem), ==, 1);
    play ("1R");
    assert_heard ("Trade?|Yours: Lamp|");
    g_assert_true (count_of (gem) == 0 && count_of (lamp) == 1);
    play ("1R");
    assert_heard ("Good day|");
}

static void
test_chest_stays_open (void)
{
    g_autoptr (Project) project = adventure_new (2);
    const Id coins = adventure_add_item (project, "Coins", EFFECT_MONEY, 25);

    adventure_place_chest (project, 0, 3, 4, coins, 20);
    adventure_place_chest (project, 0, 3, 6, coins, 20);
    begin (project);
    play ("1U 2. 1U");
    assert_heard ("You got: 20 Coins|");
    play ("48R 8L 44L 4R 1U");
    g_assert_cmpuint (dungeon.room, ==, 0);
    assert_heard ("");
    play ("1D");
    g_assert_cmpuint (count_of (coins), ==, 25);
}

static void
test_shop (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id coins = add_carried (project, "Coins", EFFECT_MONEY, 25);
    const Id bombs = adventure_add_item (project, "Bombs", EFFECT_BOMBS, 9);
    Record *ware = adventure_place (project, 0, &ware_kind, 4, 5);

    SET (ware, GIFT_ITEM, bombs);
    SET (ware, GIFT_AMOUNT, 2);
    SET (ware, WARE_IS_ENDLESS, TRUE);
    begin (project);
    play ("1R N");
    assert_heard ("Buy: 2 Bombs\n10 Coins|");
    play ("1R 2. 1R 2. 1R");
    g_assert_true (g_str_has_suffix (heard->str, "|Not enough|"));
    g_assert_true (count_of (coins) == 5 && count_of (bombs) == 4);
}

static void
test_lock (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id key = adventure_add_item (project, "Iron Key", EFFECT_NONE, 1);

    add_carried (project, "Other Key", EFFECT_NONE, 1);
    SET (adventure_bar_room (project, 0, &lock_kind), LOCK_KEY, key);
    SET (adventure_place (project, 0, &treasure_kind, 7, 4), GIFT_ITEM, key);
    begin (project);
    play ("20R");
    assert_heard ("Locked|");
    play ("4U 4D 12R");
    g_assert_cmpuint (dungeon.x[HERO], >, 8 * CELL_SIZE);
    g_assert_cmpuint (count_of (key), ==, 0);
}

static void
test_switch_toggles (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id gate = adventure_bar_room (project, 0, &gate_kind)->id;
    Record *lever = adventure_place (project, 0, &switch_kind, 3, 4);

    SET (lever, CONTROL_OPENS, gate);
    SET (lever, SWITCH_TOGGLES, TRUE);
    begin (project);
    g_assert_false (is_free (8, 5));
    play ("1U");
    g_assert_true (is_free (8, 5));
    play ("1F 6.");
    g_assert_false (is_free (8, 5));
}

static void
test_plates_need_all (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id gate = adventure_bar_room (project, 0, &gate_kind)->id;

    adventure_place (project, 0, &block_kind, 4, 5);
    SET (adventure_place (project, 0, &plate_kind, 5, 5), CONTROL_OPENS, gate);
    SET (adventure_place (project, 0, &plate_kind, 3, 4), CONTROL_OPENS, gate);
    begin (project);
    play ("4U 4D 5R");
    g_assert_false (is_free (5, 5) || is_free (8, 5));
    play ("4U");
    g_assert_true (is_free (8, 5));
}

static void
test_bush_hides_treasure (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id coins = adventure_add_item (project, "Coins", EFFECT_MONEY, 99);

    adventure_paint (project, 0, (Area){ 4, 5, 1, 1 }, TILE_BUSH);
    SET (adventure_place (project, 0, &treasure_kind, 4, 5), GIFT_ITEM, coins);
    begin (project);
    play ("8R");
    g_assert_cmpuint (count_of (coins), ==, 0);
    play ("1F 6. 4R");
    g_assert_cmpuint (count_of (coins), ==, 1);
    dungeon_start_life ();
    g_assert_false (is_free (4, 5));
    play ("1RF 6. 4R");
    g_assert_cmpuint (count_of (coins), ==, 1);
}

static void
test_spikes_and_water (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id boots = adventure_add_item (project, "Boots", EFFECT_WADING, 1);

    adventure_paint (project, 0, (Area){ 3, 7, 1, 1 }, TILE_SPIKES);
    adventure_paint (project, 0, (Area){ 4, 2, 1, 7 }, TILE_WATER);
    adventure_place_chest (project, 0, 3, 4, boots, 1);
    begin (project);
    play ("8R");
    g_assert_cmpuint (dungeon.x[HERO], ==, 3 * CELL_SIZE);
    play ("1U 1. 8R 8L");
    g_assert_cmpuint (dungeon.half_hearts[HERO], ==, HALF_HEARTS_AT_FIRST);
    play ("8D");
    g_assert_cmpuint (dungeon.half_hearts[HERO], ==, HALF_HEARTS_AT_FIRST - 1);
}

static void
test_cracked_door_opens_on_both_sides (void)
{
    g_autoptr (Project) project = adventure_new (2);
    const Id bombs = add_carried (project, "Bombs", EFFECT_BOMBS, 2);

    project_edit_definition (project, ROOM_LAYER_TILES, TILE_CRACKED)
        ->values[ROOM_TILE_PROPERTY_REMAINS] = ROOM_TILE_DOOR;
    adventure_paint (project, 0, (Area){ 14, 5, 1, 1 }, TILE_CRACKED);
    adventure_paint (project, 1, (Area){ 1, 5, 1, 1 }, TILE_CRACKED);
    begin (project);
    play ("48R");
    g_assert_cmpuint (dungeon.room, ==, 0);
    play ("1X 30. 4R");
    g_assert_true (dungeon.room == 1 && count_of (bombs) == 1);
    play ("8L");
    g_assert_cmpuint (dungeon.room, ==, 0);
}

static void
test_gate_on_an_edge_bars_both_ways (void)
{
    g_autoptr (Project) project = adventure_new (2);

    for (guint room = 0; room < 2; room++)
        adventure_paint (project, room, (Area){ 0, 5, ROOM_COLUMNS, 1 }, ROOM_TILE_FLOOR);
    SET (adventure_place (project, 0, &switch_kind, 15, 4), CONTROL_OPENS,
         adventure_place (project, 1, &gate_kind, 0, 5)->id);
    begin (project);
    play ("60R");
    g_assert_cmpuint (dungeon.room, ==, 0);
    play ("1U 1. 4R");
    g_assert_cmpuint (dungeon.room, ==, 1);
}

static void
test_weapons (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id arrows = add_carried (project, "Arrows", EFFECT_NONE, 1);

    add_carried (project, "Boomerang", EFFECT_BOOMERANG, 1);
    SET (project_edit_record (project, add_carried (project, "Bow", EFFECT_BOW, 1)),
         ITEM_AMMUNITION, arrows);
    SET (project_edit_record (project, add_carried (project, "Blade", EFFECT_SWORD, 1)), ITEM_POWER,
         3);
    dungeon_define_monster (project, 1, 20, 0, 0, BEHAVIOUR_WANDER);
    adventure_paint (project, 0, (Area){ 8, 5, 1, 1 }, ROOM_TILE_WALL);
    dungeon_put (project, 0, (Cell){ 7, 5 }, OBJECT_BOSS + 1);
    begin (project);
    play ("20. 1RX 30.");
    g_assert_true (dungeon.half_hearts[0] == 19 && dungeon.shot == 0);
    play ("1FX 1. 1X 20. 1X 20.");
    g_assert_true (dungeon.half_hearts[0] == 18 && count_of (arrows) == 0);
    play ("10R 1F");
    g_assert_cmpuint (dungeon.half_hearts[0], ==, 15);
}

static void
test_drop (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id coins = adventure_add_item (project, "Coins", EFFECT_MONEY, 99);
    Record *drop = adventure_add (project, &drop_kind, "");

    SET (drop, DROP_ITEM, coins);
    SET (drop, DROP_AMOUNT, 7);
    SET (drop, DROP_CHANCE, 100);
    dungeon_define_monster (project, 1, 1, 0, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 0, (Cell){ 4, 5 }, OBJECT_BOSS + 1);
    begin (project);
    play ("20. 1RF 10. 4R");
    g_assert_cmpuint (count_of (coins), ==, 7);
}

static void
test_waves (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Id first = adventure_place (project, 0, &ambush_kind, 5, 5)->id;
    const Id second = adventure_place (project, 0, &ambush_kind, 5, 5)->id;

    dungeon_define_monster (project, 1, 1, 0, 0, BEHAVIOUR_WANDER);
    SET (place_trigger (project, 0, WHEN_STEPS, 4, 5), TRIGGER_SPAWNS, first);
    SET (place_trigger (project, 0, WHEN_CLEARED, 2, 2), TRIGGER_SPAWNS, second);
    SET (place_trigger (project, 0, WHEN_CLEARED, 2, 2), TRIGGER_ENDS_GAME, TRUE);
    begin (project);
    play ("4.");
    g_assert_true (dungeon.n_alive == 0 && dungeon.outcome == OUTCOME_PLAYING);
    play ("4R 20. 1F 4.");
    g_assert_true (dungeon.n_alive == 1 && dungeon.outcome == OUTCOME_PLAYING);
    play ("20. 1F");
    g_assert_cmpuint (dungeon.outcome, ==, OUTCOME_WON);
}

static void
test_stairs_and_patch (void)
{
    g_autoptr (Project) project = adventure_new (3);
    Record *down = adventure_place (project, 0, &stairs_kind, 4, 5);
    Record *up = adventure_place (project, 2, &stairs_kind, 9, 3);
    Record *bridge = adventure_place (project, 0, &patch_kind, 8, 5);
    Record *arrival = place_trigger (project, 2, WHEN_ENTERS, 2, 2);

    SET (down, STAIRS_LEAD_TO, up->id);
    SET (up, STAIRS_LEAD_TO, down->id);
    SET (bridge, PATCH_WIDTH, 2);
    SET (arrival, TRIGGER_CHANGES, bridge->id);
    record_set_text (arrival, TRIGGER_SAYS, "A rumble");
    adventure_paint (project, 0, (Area){ 8, 2, 2, 7 }, TILE_PIT);
    begin (project);
    play ("2R 4.");
    g_assert_true (dungeon.room == 2 && dungeon.entry_cell == 3 * ROOM_COLUMNS + 9);
    assert_heard ("A rumble|");
    play ("4D 3U 4.");
    g_assert_true (dungeon.room == 0 && is_free (8, 5) && is_free (9, 5) && !is_free (9, 4));
}

static void
test_passwords (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint n_accepted = 0;

    for (guint game = 0; game < 10; game++) {
        g_autoptr (Project) project = adventure_new_random (random, 2, 2);
        g_autoptr (GByteArray) route = dungeon_random_route (project, 600, random);
        const DungeonState left = dungeon;
        guint8 letters[PASSWORD_MAX_LENGTH];

        password_make ();
        memcpy (letters, password_letters, sizeof letters);
        for (guint i = 0; i < password_length (); i++) {
            dungeon_start_game ();
            memcpy (password_letters, letters, sizeof letters);
            password_letters[i] ^= g_rand_int_range (random, 1, PASSWORD_LETTERS);
            n_accepted += password_use ();
        }
        memcpy (password_letters, letters, sizeof letters);
        dungeon_start_game ();
        g_assert_true (password_use ());
        g_assert_true (dungeon.room == left.room && dungeon.keys == left.keys);
        g_assert_cmpmem (dungeon.carried, sizeof left.carried, left.carried, sizeof left.carried);
    }
    g_assert_cmpuint (n_accepted, ==, 0);
}

int
main (int argc, char **argv)
{
    g_autoptr (GString) pages = heard = g_string_new (NULL);

    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/adventure/plain-dungeon", test_plain_dungeon);
    g_test_add_func ("/adventure/sign", test_sign);
    g_test_add_func ("/adventure/person", test_person_and_question);
    g_test_add_func ("/adventure/chest", test_chest_stays_open);
    g_test_add_func ("/adventure/shop", test_shop);
    g_test_add_func ("/adventure/lock", test_lock);
    g_test_add_func ("/adventure/switch", test_switch_toggles);
    g_test_add_func ("/adventure/plates", test_plates_need_all);
    g_test_add_func ("/adventure/bush", test_bush_hides_treasure);
    g_test_add_func ("/adventure/spikes-and-water", test_spikes_and_water);
    g_test_add_func ("/adventure/cracked-door", test_cracked_door_opens_on_both_sides);
    g_test_add_func ("/adventure/gate-on-an-edge", test_gate_on_an_edge_bars_both_ways);
    g_test_add_func ("/adventure/weapons", test_weapons);
    g_test_add_func ("/adventure/drop", test_drop);
    g_test_add_func ("/adventure/waves", test_waves);
    g_test_add_func ("/adventure/stairs-and-patch", test_stairs_and_patch);
    g_test_add_func ("/adventure/passwords", test_passwords);
    return g_test_run ();
}
