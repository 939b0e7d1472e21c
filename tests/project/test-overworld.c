/* Strokes that cross rooms. */
#include "games/dungeon/dungeon.h"
#include "games/room-edits.h"
#include "project/painting.h"
#include "project/rooms.h"
#include "support/adventures.h"

#define WIDTH 16
#define HEIGHT 11
#define INK 3

/* Empty rooms in a square of three by three, but for the top left one. The middle one is first. */
static void
open_overworld (void)
{
    Project *project = project_new (&dungeon_game.schema, "Test");

    for (int i = 0; i < 9; i++) {
        g_autoptr (Level) level = level_new (project->schema);

        level->room.place = (Cell){ (i + 4) % 3, (i + 4) % 9 / 3 };
        if (!cell_equal (level->room.place, (Cell){ 0, 0 }))
            project_insert_level (project, project_n_levels (project), level, NULL);
    }
    open_project (project);
    painter->crosses_rooms = TRUE;
    painter_choose_stamp (painter, stamp_new_tile (INK));
}

/* Checks every cell of every room against the rooms' own places. Returns how many have the ink. */
static guint
assert_inked (Area expected)
{
    const Project *project = document_project (document);
    guint count = 0;

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *room = project_level (project, i);

        for (int n = 0; n < WIDTH * HEIGHT; n++) {
            const Cell cell = area_cell (level_bounds (room), n);
            const gboolean is_inside =
                area_contains (expected, (Cell){ (room->room.place.x - 1) * WIDTH + cell.x,
                                                 (room->room.place.y - 1) * HEIGHT + cell.y });

            g_assert_cmpuint (level_get (room, 0, cell), ==, is_inside ? INK : 0);
            count += is_inside;
        }
    }
    return count;
}

static void
test_random_rectangles (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    open_overworld ();
    for (guint i = 0; i < 200; i++) {
        const Cell from = { g_rand_int_range (random, 0, WIDTH),
                            g_rand_int_range (random, 0, HEIGHT) };
        const Cell to = { g_rand_int_range (random, -40, 60), g_rand_int_range (random, -30, 40) };

        drag (&rectangle_tool, from, to);
        assert_inked (area_between (from, to));
        document_undo (document);
        g_assert_false (document_can_undo (document));
        assert_inked (NO_AREA);
    }
}

static void
test_a_room_by_itself (void)
{
    open_overworld ();
    painter->crosses_rooms = FALSE;
    drag (&rectangle_tool, (Cell){ 14, 9 }, (Cell){ 20, 20 });
    g_assert_cmpuint (assert_inked ((Area){ 14, 9, 2, 2 }), ==, 4);
}

static void
test_fill_keeps_to_the_map (void)
{
    Project *project;

    open_overworld ();
    project = document_edit (document);
    for (guint i = 0; i < project_n_levels (project); i++)
        if (project_level (project, i)->room.place.x == 2)
            project_edit_level (project, i)->room.map = 7;
    document_commit (document);
    drag (&fill_tool, (Cell){ 1, 1 }, (Cell){ 1, 1 });
    g_assert_cmpuint (assert_inked ((Area){ -WIDTH, -HEIGHT, 2 * WIDTH, 3 * HEIGHT }), ==,
                      5 * WIDTH * HEIGHT);
}

static void
test_picking_across_a_border (void)
{
    open_overworld ();
    drag (&line_tool, (Cell){ 0, 0 }, (Cell){ -1, 0 });
    drag (&pick_tool, (Cell){ 1, 0 }, (Cell){ -2, 0 });
    g_assert_cmpmem (painter->stamp->tiles, painter->stamp->width, ((guint8[]){ 0, INK, INK, 0 }),
                     4);
}

static void
test_the_hero_is_dragged_next_door (void)
{
    guint count = 0;

    open_overworld ();
    painter_choose_layer (painter, ROOM_LAYER_OBJECTS);
    painter_choose_stamp (painter, stamp_new_tile (OBJECT_START));
    drag (&brush_tool, (Cell){ 3, 3 }, (Cell){ 3, 3 });
    drag (&brush_tool, (Cell){ 3, 3 }, (Cell){ WIDTH + 2, 3 });
    for (guint i = 0; i < project_n_levels (document_project (document)); i++)
        for (int n = 0; n < WIDTH * HEIGHT; n++)
            count += level_get (project_level (document_project (document), i), ROOM_LAYER_OBJECTS,
                                (Cell){ n % WIDTH, n / WIDTH }) == OBJECT_START;
    g_assert_cmpuint (count, ==, 1);
    g_assert_cmpuint (level_get (project_level (document_project (document), 1), ROOM_LAYER_OBJECTS,
                                 (Cell){ 2, 3 }),
                      ==, OBJECT_START);
}

static void
test_an_open_room_is_all_floor (void)
{
    g_autoptr (Project) project = adventure_new (1);
    const Cell place = cell_beside (project_level (project, 0)->room.place, SIDE_SOUTH);

    adventure_paint (project, 0, (Area){ 2, 2, 12, 7 }, TILE_SPIKES);
    g_assert_true (game_add_open_room (project, NO_ID, place, NULL));
    g_assert_true (cell_equal (project_level (project, 1)->room.place, place));
    for (int n = 0; n < WIDTH * HEIGHT; n++)
        g_assert_cmpuint (project_level (project, 1)->tiles[n], ==, TILE_SPIKES);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/overworld/random-rectangles", test_random_rectangles);
    g_test_add_func ("/overworld/a-room-by-itself", test_a_room_by_itself);
    g_test_add_func ("/overworld/fill-keeps-to-the-map", test_fill_keeps_to_the_map);
    g_test_add_func ("/overworld/picking-across-a-border", test_picking_across_a_border);
    g_test_add_func ("/overworld/the-hero-is-dragged-next-door",
                     test_the_hero_is_dragged_next_door);
    g_test_add_func ("/overworld/an-open-room-is-all-floor", test_an_open_room_is_all_floor);
    return g_test_run ();
}
