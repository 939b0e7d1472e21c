/* Saved stamps: taking, painting, turning and saving them. */
#include "games/dungeon/dungeon.h"
#include "project/block.h"
#include "project/objects.h"
#include "project/painting.h"
#include "project/project-json.h"
#include "project/references.h"
#include "support/adventures.h"

static const Area shrine = { 2, 4, 4, 3 };

/* The shrine has the hero, water with a ford, a key, a switch for its gate, and stairs that lead
 * out of it. The painter is left with its stamp, in the second room. */
static void
open_shrine (void)
{
    Project *project = adventure_new (3);
    const Id gate = adventure_place (project, 0, &gate_kind, 5, 6)->id;
    const Id here = adventure_place (project, 0, &stairs_kind, 2, 6)->id;
    const Id there = adventure_place (project, 2, &stairs_kind, 5, 5)->id;

    SET (adventure_place (project, 0, &switch_kind, 4, 6), CONTROL_OPENS, gate);
    project_set_reference (project, here, STAIRS_LEAD_TO, there);
    adventure_paint (project, 0, (Area){ 2, 4, 4, 1 }, TILE_WATER);
    level_set (project_edit_level (project, 0), ROOM_LAYER_WALKABILITY, (Cell){ 3, 4 },
               FOOTING_FREE + 1);
    level_set (project_edit_level (project, 0), ROOM_LAYER_OBJECTS, (Cell){ 5, 5 }, OBJECT_KEY);
    project_save_stamp (project, 0, shrine, NULL);
    open_project (project);
    painter_aim (painter, document, 1);
    painter_choose_block (painter, project->stamps->pdata[0]);
}

static const Record *
thing_at (Cell cell, const RecordKind *kind)
{
    g_autoptr (GPtrArray) things = level_list_objects_at (level_at (1), cell);

    g_assert_cmpuint (things->len, ==, 1);
    g_assert_true (((const Record *) things->pdata[0])->kind == kind);
    return things->pdata[0];
}

static void
assert_shrine_at (Cell corner)
{
    const Cell ford = { corner.x + 1, corner.y };

    g_assert_cmpuint (level_get (level_at (1), ROOM_LAYER_TILES, ford), ==, TILE_WATER);
    g_assert_cmpuint (level_get (level_at (1), ROOM_LAYER_WALKABILITY, ford), ==, FOOTING_FREE + 1);
    g_assert_cmpuint (
        level_get (level_at (1), ROOM_LAYER_OBJECTS, (Cell){ corner.x + 3, corner.y + 1 }), ==,
        OBJECT_KEY);
    g_assert_cmpuint (
        thing_at ((Cell){ corner.x + 2, corner.y + 2 }, &switch_kind)->values[CONTROL_OPENS].number,
        ==, thing_at ((Cell){ corner.x + 3, corner.y + 2 }, &gate_kind)->id);
    g_assert_cmpuint (
        thing_at ((Cell){ corner.x, corner.y + 2 }, &stairs_kind)->values[STAIRS_LEAD_TO].number,
        ==, NO_ID);
}

static void
test_each_repeat_has_its_own_things (void)
{
    open_shrine ();
    drag (&rectangle_tool, (Cell){ 3, 3 }, (Cell){ 10, 5 });
    assert_shrine_at ((Cell){ 3, 3 });
    assert_shrine_at ((Cell){ 7, 3 });
    g_assert_cmpuint (thing_at ((Cell){ 6, 5 }, &gate_kind)->id, !=,
                      thing_at ((Cell){ 10, 5 }, &gate_kind)->id);
    g_assert_cmpuint (level_get (level_at (0), ROOM_LAYER_OBJECTS, (Cell){ 3, 5 }), ==,
                      OBJECT_START);
    drag (&brush_tool, (Cell){ 3, 3 }, (Cell){ 3, 3 });
    g_assert_cmpuint (level_at (1)->objects->len, ==, 6);
    document_undo (document);
    g_assert_cmpuint (level_at (1)->objects->len, ==, 0);
    g_assert_false (document_can_undo (document));
}

static void
test_a_cut_off_gate_leaves_no_broken_link (void)
{
    open_shrine ();
    drag (&rectangle_tool, (Cell){ 3, 3 }, (Cell){ 5, 5 });
    g_assert_cmpuint (thing_at ((Cell){ 5, 5 }, &switch_kind)->values[CONTROL_OPENS].number, ==,
                      NO_ID);
}

static void
test_things_turn_with_the_tiles (void)
{
    open_shrine ();
    g_assert_true (painter_turn (painter));
    painter_flip (painter, AXIS_UP_DOWN);
    drag (&brush_tool, (Cell){ 3, 3 }, (Cell){ 3, 3 });
    g_assert_cmpuint (level_get (level_at (1), ROOM_LAYER_WALKABILITY, (Cell){ 5, 5 }), ==,
                      FOOTING_FREE + 1);
    thing_at ((Cell){ 3, 3 }, &gate_kind);
    thing_at ((Cell){ 3, 6 }, &stairs_kind);
    g_assert_false (
        level_equal (painter_block (painter), document_project (document)->stamps->pdata[0]));
}

static void
test_the_eraser_and_a_tile_paint_one_layer (void)
{
    open_shrine ();
    drag (&brush_tool, (Cell){ 3, 3 }, (Cell){ 3, 3 });
    drag (&eraser_tool, (Cell){ 6, 4 }, (Cell){ 6, 4 });
    painter_choose_stamp (painter, stamp_new_tile (0));
    drag (&brush_tool, (Cell){ 6, 4 }, (Cell){ 6, 4 });
    g_assert_null (painter_block (painter));
    assert_shrine_at ((Cell){ 3, 3 });
}

static void
test_random_stamps_turn_back_and_are_saved (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint i = 0; i < 20; i++) {
        g_autoptr (Project) project = adventure_new_random (random, 2, 1);
        const Area area = { g_rand_int_range (random, 0, 4), g_rand_int_range (random, 0, 3),
                            g_rand_int_range (random, 1, 12), g_rand_int_range (random, 1, 8) };
        const Level *block = project_save_stamp (project, 0, area, NULL);
        g_autoptr (Level) quarter = block_turn_clockwise (block, NULL);
        g_autoptr (Level) half = block_turn_clockwise (quarter, NULL);
        g_autoptr (Level) flipped = block_flip (block, AXIS_BOTH, NULL);
        g_autoptr (GBytes) bytes = project_to_bytes (project);
        g_autoptr (GError) error = NULL;
        g_autoptr (Project) loaded = game_parse_project (bytes, &error);

        g_assert_no_error (error);
        g_assert_true (level_equal (block, loaded->stamps->pdata[0]));
        g_assert_cmpmem (half->tiles, N_ROOM_LAYERS * level_area (half), flipped->tiles,
                         N_ROOM_LAYERS * level_area (flipped));
        for (guint n = 0; n < block->objects->len; n++)
            g_assert_true (cell_equal (((const Record *) half->objects->pdata[n])->cell,
                                       ((const Record *) flipped->objects->pdata[n])->cell));
    }
}

static void
test_limits (void)
{
    g_autoptr (Project) project = adventure_new (1);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (Project) loaded = NULL;

    while (project_save_stamp (project, 0, shrine, &error))
        continue;
    g_assert_nonnull (error);
    g_assert_cmpuint (project->stamps->len, ==, PROJECT_MAX_STAMPS);
    bytes = project_to_bytes (project);
    loaded = game_parse_project (bytes, NULL);
    g_assert_true (project_equal (project, loaded));
    project_rename_stamp (loaded, 0, "Another");
    g_assert_false (project_equal (project, loaded));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/stamps/each-repeat-has-its-own-things", test_each_repeat_has_its_own_things);
    g_test_add_func ("/stamps/a-cut-off-gate-leaves-no-broken-link",
                     test_a_cut_off_gate_leaves_no_broken_link);
    g_test_add_func ("/stamps/things-turn-with-the-tiles", test_things_turn_with_the_tiles);
    g_test_add_func ("/stamps/the-eraser-and-a-tile-paint-one-layer",
                     test_the_eraser_and_a_tile_paint_one_layer);
    g_test_add_func ("/stamps/random-stamps-turn-back-and-are-saved",
                     test_random_stamps_turn_back_and_are_saved);
    g_test_add_func ("/stamps/limits", test_limits);
    return g_test_run ();
}
