/* Placing and linking things, collections and maps, in a dungeon of two rooms side by side. */
#include "games/dungeon/adventure/things.h"
#include "games/dungeon/dungeon.h"
#include "project/arranger.h"
#include "project/collections.h"
#include "project/painter.h"
#include "project/project-json.h"
#include "project/references.h"
#include "project/replace.h"
#include "project/rooms.h"
#include "project/tilesets.h"

#define N_SEEDS 5
#define N_STEPS 150

static Document *document;
static Arranger *arranger;

static void
open_dungeon (void)
{
    g_clear_pointer (&arranger, arranger_free);
    g_clear_object (&document);
    document = document_new_draft (game_new_project (&dungeon_game, "Test"), "Test");
    arranger = arranger_new (NULL, NULL);
    arranger_aim (arranger, document, 0);
}

static const Project *
current (void)
{
    return document_project (document);
}

static Project *
edit (void)
{
    return document_edit (document);
}

static const Record *
find (Id id)
{
    return project_find_record (current (), id, NULL);
}

static guint
count_things (guint level)
{
    return project_level (current (), level)->objects->len;
}

static void
drag (Cell from, Cell to)
{
    arranger_press (arranger, from, FALSE);
    arranger_drag (arranger, to);
    arranger_release (arranger);
}

static Id
place (const RecordKind *kind, int x, int y)
{
    arranger_choose_kind (arranger, kind);
    drag ((Cell){ x, y }, (Cell){ x, y });
    return arranger->selected;
}

static void
drag_link (Id from, Cell to)
{
    arranger_select (arranger, from);
    arranger_press_handle (arranger);
    arranger_drag (arranger, to);
    arranger_release (arranger);
}

static void
assert_at (Id id, int x, int y)
{
    g_assert_cmpint (find (id)->cell.x, ==, x);
    g_assert_cmpint (find (id)->cell.y, ==, y);
}

static Id
partner_of (Id stairs)
{
    return record_value (find (stairs), STAIRS_LEAD_TO);
}

static void
test_a_cell_holds_one_thing_and_its_triggers (void)
{
    Id person, trigger;

    open_dungeon ();
    person = place (&person_kind, 4, 4);
    g_assert_null (arranger->kind);
    g_assert_cmpuint (place (&chest_kind, 4, 4), ==, person);
    trigger = place (&trigger_kind, 4, 4);
    g_assert_cmpuint (count_things (0), ==, 2);

    drag ((Cell){ 4, 4 }, (Cell){ 4, 4 });
    g_assert_cmpuint (arranger->selected, ==, person);
    drag ((Cell){ 4, 4 }, (Cell){ 4, 4 });
    g_assert_cmpuint (arranger->selected, ==, trigger);
    drag ((Cell){ 9, 9 }, (Cell){ 9, 9 });
    g_assert_null (arranger_selection (arranger));
}

static void
test_moving (void)
{
    Id sign;

    open_dungeon ();
    place (&block_kind, 5, 4);
    sign = place (&sign_kind, 4, 4);
    drag ((Cell){ 4, 4 }, (Cell){ 5, 4 });
    assert_at (sign, 4, 4);
    arranger_step (arranger, (Cell){ 1, 0 });
    assert_at (sign, 6, 4);
    drag ((Cell){ 6, 4 }, (Cell){ 99, -5 });
    assert_at (sign, 15, 0);
    arranger_step (arranger, (Cell){ 1, 0 });
    assert_at (sign, 15, 0);

    arranger_press (arranger, (Cell){ 15, 0 }, FALSE);
    arranger_drag (arranger, (Cell){ 3, 3 });
    g_assert_true (arranger_cancel (arranger));
    arranger_release (arranger);
    assert_at (sign, 15, 0);
    document_undo (document);
    assert_at (sign, 6, 4);
}

static void
test_a_link_takes_the_property_that_suits_its_target (void)
{
    g_autoptr (GArray) uses = NULL;
    Id gate, patch, trigger;

    open_dungeon ();
    gate = place (&gate_kind, 8, 4);
    patch = place (&patch_kind, 8, 6);
    trigger = place (&trigger_kind, 4, 4);
    drag_link (trigger, (Cell){ 8, 4 });
    drag_link (trigger, (Cell){ 8, 6 });
    drag_link (trigger, (Cell){ 2, 2 });
    g_assert_cmpuint (record_value (find (trigger), TRIGGER_OPENS), ==, gate);
    g_assert_cmpuint (record_value (find (trigger), TRIGGER_CHANGES), ==, patch);
    g_assert_false (record_can_link (find (gate)));

    uses = project_list_uses (current (), patch);
    g_assert_cmpuint (uses->len, ==, 1);
    g_assert_cmpuint (g_array_index (uses, RecordUse, 0).property, ==, TRIGGER_CHANGES);
}

static void
test_cutting_keeps_references_and_copying_makes_another (void)
{
    Id gate, lever;
    int level;

    open_dungeon ();
    gate = place (&gate_kind, 8, 4);
    lever = place (&switch_kind, 4, 4);
    drag_link (lever, (Cell){ 8, 4 });
    arranger_duplicate (arranger);
    g_assert_cmpuint (arranger->selected, !=, lever);
    assert_at (arranger->selected, 5, 4);
    g_assert_cmpuint (record_value (arranger_selection (arranger), CONTROL_OPENS), ==, gate);

    arranger_select (arranger, gate);
    arranger_copy (arranger);
    arranger_delete (arranger);
    g_assert_null (find (gate));
    arranger_aim (arranger, document, 1);
    arranger_paste (arranger, NO_CELL);
    project_find_record (current (), gate, &level);
    g_assert_cmpint (level, ==, 1);
    assert_at (gate, 8, 4);
    arranger_paste (arranger, NO_CELL);
    assert_at (arranger->selected, 9, 4);
}

static void
test_stairs_come_in_pairs (void)
{
    Id first, second, below;

    open_dungeon ();
    first = place (&stairs_kind, 3, 3);
    second = place (&stairs_kind, 6, 3);
    project_link_into_level (edit (), first, 1, (Cell){ 7, 7 });
    below = partner_of (first);
    assert_at (below, 7, 7);
    g_assert_cmpuint (partner_of (below), ==, first);

    project_link_into_level (edit (), second, 1, (Cell){ 7, 7 });
    g_assert_cmpuint (count_things (1), ==, 1);
    g_assert_cmpuint (partner_of (below), ==, second);
    g_assert_cmpuint (partner_of (first), ==, NO_ID);

    arranger_select (arranger, second);
    arranger_duplicate (arranger);
    g_assert_cmpuint (partner_of (arranger->selected), ==, NO_ID);
    project_set_reference (edit (), below, STAIRS_LEAD_TO, NO_ID);
    g_assert_cmpuint (partner_of (second), ==, NO_ID);
}

static void
test_flipping_and_shifting_carry_things (void)
{
    g_autoptr (Painter) painter = painter_new (NULL, NULL);
    Id sign, patch;

    open_dungeon ();
    sign = place (&sign_kind, 0, 2);
    patch = place (&patch_kind, 4, 4);
    project_edit_record (edit (), patch)->values[PATCH_WIDTH].number = 3;
    document_commit (document);
    painter_aim (painter, document, 0);
    painter_flip (painter, AXIS_LEFT_RIGHT);
    assert_at (sign, 15, 2);
    assert_at (patch, 9, 4);
    painter_shift (painter, (Cell){ 1, 0 });
    assert_at (sign, 0, 2);
    assert_at (patch, 10, 4);
}

static void
test_members_are_numbered_and_reordered (void)
{
    g_autoptr (GPtrArray) items = NULL;
    Id first, second;

    open_dungeon ();
    first = project_add_member (edit (), &item_kind, "Gem", NULL);
    project_add_member (edit (), &flag_kind, "Gem", NULL);
    second = project_add_member (edit (), &item_kind, "Gem", &item_kind.presets[1]);
    g_assert_cmpstr (find (second)->name, ==, "Gem 2");
    g_assert_cmpuint (record_value (find (second), ITEM_EFFECT), ==, EFFECT_MONEY);

    project_move_member (edit (), first, 1);
    project_move_member (edit (), first, 1);
    items = project_list_collection (current (), &item_kind);
    g_assert_cmpint (records_find (items, first), ==, 1);
    g_assert_cmpint (records_find (current ()->collections, first), ==, 1);
}

static void
test_a_map_has_its_own_tiles_until_it_is_removed (void)
{
    const Replacement walls = { 0, 1, 3 };
    Id map;

    open_dungeon ();
    map = project_add_member (edit (), &named_maps, "Crypt", NULL);
    project_put_room_on_map (edit (), 1, map, 0);
    definition_set_name (project_edit_definition (edit (), 0, 1), "Bones");
    project_use_tileset (edit (), NO_ID);
    g_assert_cmpstr (definitions_get (current ()->definitions, 0, 1)->name, ==, "Wall");
    g_assert_cmpstr (
        definitions_get (project_tile_definitions (current (), project_level (current (), 1)), 0, 1)
            ->name,
        ==, "Bones");
    g_assert_cmpuint (replacement_count (walls, current ()).n_levels, ==, 1);

    project_remove_member (edit (), map);
    g_assert_cmpuint (project_level (current (), 1)->room.map, ==, NO_ID);
    g_assert_cmpuint (current ()->shelved_tilesets->len, ==, 0);
    g_assert_cmpuint (replacement_count (walls, current ()).n_levels, ==, 2);
}

static void
test_doors_survive_a_change_of_map (void)
{
    Id map;

    open_dungeon ();
    map = project_add_member (edit (), &named_maps, "Crypt", NULL);
    project_put_room_on_map (edit (), 0, map, 1 << SIDE_EAST);
    g_assert_true (project_room_borders_map (current (), 0));
    g_assert_nonnull (
        project_find_room_beyond (current (), project_level (current (), 0), SIDE_EAST));
    g_assert_nonnull (
        project_find_room_beyond (current (), project_level (current (), 1), SIDE_WEST));

    project_spread_map (edit (), 0);
    g_assert_cmpuint (project_level (current (), 1)->room.map, ==, map);
    g_assert_cmpint (project_level (current (), 0)->room.links[SIDE_EAST].kind, ==, LINK_NEIGHBOUR);
    g_assert_cmpint (project_level (current (), 1)->room.links[SIDE_WEST].kind, ==, LINK_NEIGHBOUR);
}

static void
test_appended_rooms_keep_their_own_links (void)
{
    g_autoptr (Project) source = NULL;
    const Record *above, *below;
    Id stairs;

    open_dungeon ();
    stairs = place (&stairs_kind, 3, 3);
    project_link_into_level (edit (), stairs, 1, (Cell){ 7, 7 });
    source = project_copy (current ());
    g_assert_true (project_append_levels (edit (), source, NULL));
    above = project_level (current (), 2)->objects->pdata[0];
    below = project_level (current (), 3)->objects->pdata[0];
    g_assert_cmpuint (above->id, !=, stairs);
    g_assert_cmpuint (partner_of (above->id), ==, below->id);
    g_assert_cmpuint (partner_of (below->id), ==, above->id);
    g_assert_cmpuint (partner_of (partner_of (stairs)), ==, stairs);
}

/* Random edits */

static int
roll (GRand *dice, guint count)
{
    return g_rand_int_range (dice, 0, (int) count);
}

/* From a small corner, so that things meet. */
static Cell
any_cell (GRand *dice)
{
    const int x = roll (dice, 4);

    return (Cell){ x, roll (dice, 3) };
}

static void
edit_collections (GRand *dice)
{
    static const RecordKind *const kinds[] = { &item_kind, &flag_kind, &named_maps };
    const GPtrArray *members = current ()->collections;
    const Record *member = members->len ? members->pdata[roll (dice, members->len)] : NULL;
    const int choice = member ? roll (dice, 5) : 0;

    if (choice < 2)
        project_add_member (edit (), kinds[roll (dice, G_N_ELEMENTS (kinds))], "New", NULL);
    else if (choice == 2)
        project_remove_member (edit (), member->id);
    else if (choice == 3 && member->kind == &named_maps)
        project_put_room_on_map (edit (), arranger->level, member->id, 1 << SIDE_EAST);
    else
        project_move_member (edit (), member->id, g_rand_boolean (dice) ? 1 : -1);
}

static void
edit_at_random (GRand *dice)
{
    const Record *selected = arranger_selection (arranger);
    const Cell cell = any_cell (dice);

    switch (roll (dice, 12)) {
    case 0:
        drag (cell, any_cell (dice));
        break;
    case 1:
        arranger_step (arranger, cell_beside ((Cell){ 0, 0 }, roll (dice, N_SIDES)));
        break;
    case 2:
        arranger_copy (arranger);
        arranger_delete (arranger);
        break;
    case 3:
        arranger_paste (arranger, cell);
        break;
    case 4:
        arranger_duplicate (arranger);
        break;
    case 5:
        if (selected && selected->kind == &stairs_kind)
            project_link_into_level (edit (), selected->id, !arranger->level, cell);
        else if (selected)
            drag_link (selected->id, cell);
        break;
    case 6:
    case 7:
        edit_collections (dice);
        break;
    case 8:
        definition_set_name (project_edit_definition (edit (), 0, cell.x), cell.y ? "A" : "B");
        break;
    default:
        arranger_aim (arranger, document, roll (dice, 2));
        place (dungeon_things[roll (dice, g_strv_length ((char **) dungeon_things))], cell.x,
               cell.y);
    }
    document_commit (document);
    document_use_tileset (document, project_level (current (), arranger->level)->room.map);
}

static void
assert_things_are_apart (void)
{
    for (guint i = 0; i < project_n_levels (current ()); i++) {
        const Level *level = project_level (current (), i);

        for (guint n = 0; n < level->objects->len; n++) {
            const Record *thing = level->objects->pdata[n];

            g_assert_true (find (thing->id) == thing);
            g_assert_true (level_has_space (level, thing->kind, thing->cell, thing->id));
        }
    }
}

static const Schema *
find_schema (const char *key, const Shape *shape)
{
    return &dungeon_game.schema;
}

static void
assert_survives_saving (void)
{
    g_autoptr (GBytes) bytes = project_to_bytes (current ());
    g_autoptr (GError) error = NULL;
    g_autoptr (Project) read = project_from_bytes (bytes, find_schema, &(guint){ 0 }, &error);

    g_assert_no_error (error);
    g_assert_true (project_equal (read, current ()));
}

/* A snapshot would change along with a record that an edit wrongly shared, and this text cannot. */
static char *
dup_state (void)
{
    g_autoptr (GBytes) bytes = project_to_bytes (current ());

    return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

static void
assert_state (const char *expected)
{
    g_autofree char *state = dup_state ();

    g_assert_cmpstr (state, ==, expected);
}

static void
test_each_edit_is_one_undo_step (void)
{
    for (guint seed = 1; seed <= N_SEEDS; seed++) {
        g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
        g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

        g_test_message ("Seed %u", seed);
        open_dungeon ();
        g_ptr_array_add (states, dup_state ());
        for (guint step = 0; step < N_STEPS; step++) {
            g_autoptr (Project) before = project_copy (current ());

            edit_at_random (dice);
            assert_things_are_apart ();
            if (!project_equal (before, current ()))
                g_ptr_array_add (states, dup_state ());
        }
        assert_survives_saving ();
        g_assert_cmpuint (states->len, >, N_STEPS / 3);
        for (guint i = states->len - 1; i > 0; i--) {
            document_undo (document);
            assert_state (states->pdata[i - 1]);
        }
        g_assert_false (document_can_undo (document));
        while (document_can_redo (document))
            document_redo (document);
        assert_state (states->pdata[states->len - 1]);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/arranging/a-cell-holds-one-thing-and-its-triggers",
                     test_a_cell_holds_one_thing_and_its_triggers);
    g_test_add_func ("/arranging/moving", test_moving);
    g_test_add_func ("/arranging/a-link-takes-the-property-that-suits-its-target",
                     test_a_link_takes_the_property_that_suits_its_target);
    g_test_add_func ("/arranging/cutting-keeps-references-and-copying-makes-another",
                     test_cutting_keeps_references_and_copying_makes_another);
    g_test_add_func ("/arranging/stairs-come-in-pairs", test_stairs_come_in_pairs);
    g_test_add_func ("/arranging/flipping-and-shifting-carry-things",
                     test_flipping_and_shifting_carry_things);
    g_test_add_func ("/arranging/members-are-numbered-and-reordered",
                     test_members_are_numbered_and_reordered);
    g_test_add_func ("/arranging/a-map-has-its-own-tiles-until-it-is-removed",
                     test_a_map_has_its_own_tiles_until_it_is_removed);
    g_test_add_func ("/arranging/doors-survive-a-change-of-map",
                     test_doors_survive_a_change_of_map);
    g_test_add_func ("/arranging/appended-rooms-keep-their-own-links",
                     test_appended_rooms_keep_their_own_links);
    g_test_add_func ("/arranging/each-edit-is-one-undo-step", test_each_edit_is_one_undo_step);
    return g_test_run ();
}
