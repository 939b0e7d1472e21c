#include "formats/importer.h"
#include "formats/level-data.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "games/room-edits.h"
#include "project/bands.h"
#include "project/painter.h"
#include "project/project-json.h"
#include "project/rooms.h"
#include "support/dungeon-levels.h"

static void
assert_problems (const Project *project, const char *expected)
{
    g_autoptr (GPtrArray) all = game_check_levels (project);
    g_autoptr (GString) found = g_string_new (NULL);

    for (guint room = 0; room < all->len; room++) {
        const GPtrArray *problems = all->pdata[room];

        for (guint i = 0; i < problems->len; i++)
            g_string_append_printf (found, "%s%u:%s", found->len ? " " : "", room + 1,
                                    ((const Problem *) problems->pdata[i])->code);
    }
    g_assert_cmpstr (found->str, ==, expected);
}

static int
follow (const Project *project, guint room, Side side)
{
    g_autoptr (RoomMap) map = room_map_new (project);

    return room_map_follow (map, project_level (project, room), side);
}

static void
test_links_follow_rooms (void)
{
    g_autoptr (Project) project = dungeon_plain_project (3, 1);

    project_edit_level (project, 0)->room.links[SIDE_NORTH] =
        (RoomLink){ LINK_ELSEWHERE, { 2, 0 } };
    g_assert_cmpint (follow (project, 0, SIDE_EAST), ==, 1);
    project_move_room (project, 2, (Cell){ 1, 0 });
    g_assert_cmpint (follow (project, 0, SIDE_EAST), ==, 2);
    g_assert_cmpint (follow (project, 0, SIDE_NORTH), ==, 2);
    g_assert_cmpint (follow (project, 2, SIDE_EAST), ==, 1);
    project_move_room (project, 2, (Cell){ -ROOM_MAP_REACH, 0 });
    g_assert_cmpint (follow (project, 0, SIDE_EAST), ==, NO_ROOM_INDEX);
    g_assert_cmpint (follow (project, 0, SIDE_NORTH), ==, 2);
    g_assert_cmpint (follow (project, 2, SIDE_WEST), ==, NO_ROOM_INDEX);
    project_forget_place (project, (Cell){ -ROOM_MAP_REACH, 0 });
    g_assert_cmpint (follow (project, 0, SIDE_NORTH), ==, NO_ROOM_INDEX);
}

static void
test_copies_get_their_own_place (void)
{
    g_autoptr (Project) project = dungeon_plain_project (1, 1);
    g_autoptr (Playlist) near = NULL;

    for (guint i = 1; i < 30; i++)
        project_insert_level (project, i, project_level (project, 0), NULL);
    g_assert_cmpint (follow (project, 0, SIDE_EAST), ==, 1);
    near = project_list_rooms_near (project, 0, 99);
    g_assert_cmpuint (near->len, ==, 30);
}

static void
test_file_round_trip (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint i = 0; i < 10; i++) {
        g_autoptr (Project) project = dungeon_random_project (random, 4, 3);
        g_autoptr (GBytes) saved = NULL;
        g_autoptr (Project) opened = NULL;

        project_move_room (project, i, (Cell){ -3, -(int) i });
        saved = project_to_bytes (project);
        opened = game_parse_project (saved, NULL);
        g_assert_true (project_equal (project, opened));
    }
}

static void
test_room_table (void)
{
    static const guint8 expected[] = {
        NO_ROOM,   1,       NO_ROOM,    NO_ROOM, 0x20 | SPECIAL_SHUT | ITEM_KEY,
        2,         1,       1,          1,       0x3B,
        1,         0x42,    ITEM_HEART, 0x00,    CELL_FREE,
        NO_ROOM,   NO_ROOM, NO_ROOM,    0,       0,
        0,         1,       0,          0,       0x5B,
        BOSS_TYPE,
    };
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    g_autoptr (Playlist) rooms = playlist_new_range (0, 2);
    g_autoptr (DungeonWorld) world = NULL;
    const GByteArray *data;
    Level *hall = project_edit_level (project, 0);

    memcpy (hall->room.values, (guint[]){ TRUE, ITEM_KEY, 2 }, sizeof (guint[3]));
    level_set (hall, ROOM_LAYER_OBJECTS, (Cell){ 2, 4 }, OBJECT_HEART);
    level_set (hall, ROOM_LAYER_OBJECTS, (Cell){ 14, 5 }, OBJECT_LOCK);
    level_set (hall, ROOM_LAYER_WALKABILITY, (Cell){ 0, 0 }, 1 + FOOTING_FREE);
    level_set (hall, ROOM_LAYER_WALKABILITY, (Cell){ 1, 0 }, 1 + FOOTING_WALL); /* as its tile */
    world = dungeon_world_new (blueprint_new (project), rooms, FALSE, ART_ZX81);
    data = world->packed.data;
    g_assert_cmpmem (data->data + WORLD_ROOMS, data->len - WORLD_ROOMS, expected, sizeof expected);
}

static void
test_raw_data (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    g_autoptr (Project) opened = project_new (project->schema, "");
    g_autoptr (GBytes) bytes = NULL;
    g_autoptr (GBytes) cut = NULL;
    const guint8 *data;
    gsize size;

    level_set (project_edit_level (project, 0), ROOM_LAYER_WALKABILITY, (Cell){ 1, 0 },
               1 + FOOTING_DOOR);
    bytes = data_format.write (project, &(ExportOptions){ NULL, &raw_codec }, NULL);
    data = g_bytes_get_data (bytes, &size);
    g_assert_cmpuint (size, ==, 2 * 352L);
    g_assert_cmpmem (data + 32, 3, ((guint8[]){ 1, 1, 0 }), 3);
    g_assert_cmpmem (data + ROOM_CELLS, 2, ((guint8[]){ 1, 2 }), 2);
    g_assert_cmpmem (data + ROOM_CELLS + 93, 3, ((guint8[]){ 0, 2, 1 }), 3);

    g_assert_true (import_bytes (&data_format, opened, bytes, &raw_codec, NULL));
    g_assert_cmpmem (project_level (opened, 0)->tiles + 2L * ROOM_CELLS, ROOM_CELLS,
                     project_level (project, 0)->tiles + 2L * ROOM_CELLS, ROOM_CELLS);
    cut = g_bytes_new (data, 351);
    g_assert_false (import_bytes (&data_format, opened, cut, &raw_codec, NULL));
}

static void
test_problems_with_doors (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");

    assert_problems (project, "");
    level_set (project_edit_level (project, 1), ROOM_LAYER_TILES, (Cell){ 1, 5 }, ROOM_TILE_WALL);
    assert_problems (project, "1:door-into-wall");
    project_edit_level (project, 1)->room.links[SIDE_WEST].kind = LINK_NOWHERE;
    assert_problems (project, "");
    project_move_room (project, 1, (Cell){ 5, 5 });
    assert_problems (project, "1:door-to-nowhere 2:unreachable-room");
    project_edit_level (project, 0)->room.links[SIDE_EAST] = (RoomLink){ LINK_ELSEWHERE, { 5, 5 } };
    assert_problems (project, "");
    for (int y = 0; y < ROOM_ROWS; y++)
        level_set (project_edit_level (project, 1), ROOM_LAYER_WALKABILITY, (Cell){ 8, y },
                   1 + FOOTING_WALL);
    assert_problems (project, "2:out-of-reach");
}

static void
test_problems_with_objects (void)
{
    g_autoptr (Project) project = dungeon_plain_project (2, 1);

    assert_problems (project, "1:no-start 1:no-boss");
    for (guint room = 0; room < 2; room++) {
        dungeon_put (project, room, (Cell){ 3, 3 }, OBJECT_START);
        dungeon_put (project, room, (Cell){ 4, 3 }, OBJECT_BOSS);
    }
    assert_problems (project, "2:extra-start 2:extra-boss");
    dungeon_put (project, 1, (Cell){ 3, 3 }, OBJECT_LOCK);
    dungeon_put (project, 1, (Cell){ 4, 3 }, OBJECT_NONE);
    dungeon_put (project, 1, (Cell){ 0, 0 }, OBJECT_KEY);
    project_edit_level (project, 1)->room.values[ROOM_PROPERTY_REWARD] = ITEM_KEY;
    for (int x = 2; x < 8; x++) {
        dungeon_put (project, 0, (Cell){ x, 6 }, OBJECT_BOSS + 1);
        dungeon_put (project, 0, (Cell){ x, 7 }, OBJECT_HEART);
    }
    assert_problems (project,
                     "1:extra-monsters 1:extra-items 2:object-in-wall 2:stray-lock 2:idle-reward");
}

static void
lock (Project *project, guint room, Side side)
{
    dungeon_put (project, room, find_door (project, project_level (project, room), side),
                 OBJECT_LOCK);
}

/* The start has the boss to its east and a side room to its south. */
static void
test_problems_with_locks (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");

    game_add_door (project, 0, SIDE_SOUTH, NULL);
    lock (project, 0, SIDE_SOUTH);
    assert_problems (project, "1:no-key");
    dungeon_put (project, 2, (Cell){ 4, 4 }, OBJECT_KEY);
    assert_problems (project, "1:no-key");
    lock (project, 0, SIDE_EAST);
    assert_problems (project, "1:locked-out 1:locked-out");
    dungeon_put (project, 0, (Cell){ 4, 4 }, OBJECT_KEY);
    assert_problems (project, "");
    dungeon_put (project, 2, (Cell){ 4, 4 }, OBJECT_NONE);
    assert_problems (project, "1:no-key");
    lock (project, 1, SIDE_WEST);
    dungeon_put (project, 1, (Cell){ 4, 4 }, OBJECT_KEY);
    assert_problems (project, "");
}

static void
test_second_boss_stays (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");

    dungeon_put (project, 1, (Cell){ 4, 4 }, OBJECT_BOSS);
    assert_problems (project, "2:extra-boss");
    dungeon_put (project, 0, (Cell){ 4, 4 }, OBJECT_BOSS);
    project_keep_tile_in_room (project, 0, (TileId){ ROOM_LAYER_OBJECTS, OBJECT_BOSS });
    assert_problems (project, "2:extra-boss");
}

/* The editor's idea of a door's side and the rulebook's are written apart. */
static void
test_sides_agree (void)
{
    g_autoptr (Project) project = dungeon_plain_project (1, 1);

    memset (project_edit_level (project, 0)->tiles, ROOM_TILE_DOOR, ROOM_CELLS);
    dungeon_begin (project, -1);
    for (guint i = 0; i < ROOM_CELLS; i++)
        g_assert_cmpuint (SIDE_OF_DOOR (dungeon.cells[i]), ==, side_of_door (cell_from_number (i)));
}

static void
test_door_is_made_on_both_sides (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");

    for (Side side = 0; side < N_SIDES; side++) {
        g_assert_true (game_has_door (project, 0, side) == (side == SIDE_EAST));
        g_assert_true (game_add_door (project, 0, side, NULL));
        g_assert_true (game_has_door (project, 0, side));
        g_assert_cmpint (follow (project, follow (project, 0, side), side_opposite (side)), ==, 0);
    }
    g_assert_cmpuint (project_n_levels (project), ==, 1 + N_SIDES);
    assert_problems (project, "");
}

static void
test_door_follows_its_link (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    g_autoptr (GError) error = NULL;

    g_assert_true (game_add_room (project, NULL, NO_ID, (Cell){ 0, -ROOM_MAP_REACH }, NULL));
    project_link_room (project, 0, SIDE_NORTH, (Cell){ 0, -ROOM_MAP_REACH });
    g_assert_true (game_add_door (project, 0, SIDE_NORTH, NULL));
    g_assert_cmpint (follow (project, 2, SIDE_SOUTH), ==, 0);

    project_link_room (project, 1, SIDE_NORTH, (Cell){ 0, -ROOM_MAP_REACH });
    g_assert_true (game_add_door (project, 1, SIDE_NORTH, NULL));
    g_assert_cmpint (follow (project, 2, SIDE_SOUTH), ==, 0);
    g_assert_cmpuint (project_n_levels (project), ==, 3);
    assert_problems (project, "");

    g_assert_false (game_add_door (project, 2, SIDE_NORTH, &error));
    g_assert_nonnull (error);
}

static guint
count_starts (const Project *project, guint room)
{
    guint count = 0;

    for (guint i = 0; i < ROOM_CELLS; i++)
        count += level_get (project_level (project, room), ROOM_LAYER_OBJECTS,
                            cell_from_number (i)) == OBJECT_START;
    return count;
}

static void
test_dungeon_has_one_start (void)
{
    Project *project = game_new_project (&dungeon_game, "");
    g_autoptr (Document) document = NULL;
    Painter *painter = painter_new (NULL, NULL);

    g_assert_true (
        game_add_room (project, project_level (project, 0), NO_ID, (Cell){ 0, 1 }, NULL));
    g_assert_cmpuint (count_starts (project, 2), ==, 0);

    document = document_new_draft (project, "");
    painter_aim (painter, document, 1);
    painter_choose_layer (painter, ROOM_LAYER_OBJECTS);
    painter_choose_stamp (painter, stamp_new_tile (OBJECT_START));
    painter_press (painter, &brush_tool, (Cell){ 4, 4 }, FALSE);
    painter_release (painter);
    g_assert_cmpuint (count_starts (document_project (document), 0), ==, 0);
    g_assert_cmpuint (count_starts (document_project (document), 1), ==, 1);
    document_undo (document);
    g_assert_cmpuint (count_starts (document_project (document), 0), ==, 1);
    painter_free (painter);
}

static void
test_new_room_follows_renumbered_tiles (void)
{
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    const Definition wall = *definitions_get (project->definitions, 0, 1);
    const Cell corner = { 0, 0 };

    *project_edit_definition (project, 0, 30) = wall;
    *project_edit_definition (project, 0, 1) = (Definition){ 0 };
    g_assert_true (game_add_room (project, NULL, NO_ID, (Cell){ 0, 1 }, NULL));
    g_assert_cmpuint (level_get (project_level (project, 2), ROOM_LAYER_TILES, corner), ==, 30);

    /* With no tile that is a wall, the walls are painted as walkability. */
    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++)
        *project_edit_definition (project, 0, tile) = (Definition){ 0 };
    g_assert_true (game_add_room (project, NULL, NO_ID, (Cell){ 0, 2 }, NULL));
    g_assert_cmpuint (level_get (project_level (project, 3), ROOM_LAYER_WALKABILITY, corner), ==,
                      FOOTING_WALL + 1);
}

static void
test_new_room_takes_after_its_neighbour (void)
{
    enum {
        WATER = 4,
        GRASS = 13,
        HEDGE = 14
    };
    g_autoptr (Project) project = game_new_project (&dungeon_game, "");
    Level *garden = project_edit_level (project, 0);
    const Level *added;

    /* Most of it is a pond, which is neither wall nor floor. */
    for (guint i = 0; i < ROOM_CELLS; i++)
        garden->tiles[i] = garden->tiles[i] != ROOM_TILE_WALL ? WATER : i % 3 ? HEDGE : GRASS;
    level_set_band (garden, (Band){ 4, { 0x12, 0x34, 0x56, 0x78 } });
    g_assert_true (game_add_door (project, 0, SIDE_SOUTH, NULL));
    added = project_level (project, 2);
    g_assert_cmpuint (level_get (added, ROOM_LAYER_TILES, (Cell){ 0, 0 }), ==, HEDGE);
    g_assert_cmpuint (level_get (added, ROOM_LAYER_TILES, (Cell){ 5, 5 }), ==, GRASS);
    g_assert_cmpuint (added->bands->len, ==, 1);
    g_assert_cmpuint (level_find_band (added, 4)->colours[1], ==, 0x34);
    g_assert_true (game_has_door (project, 0, SIDE_SOUTH));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/dungeon/rooms/links", test_links_follow_rooms);
    g_test_add_func ("/dungeon/rooms/places", test_copies_get_their_own_place);
    g_test_add_func ("/dungeon/rooms/renumbered", test_new_room_follows_renumbered_tiles);
    g_test_add_func ("/dungeon/rooms/takes-after", test_new_room_takes_after_its_neighbour);
    g_test_add_func ("/dungeon/rooms/door", test_door_is_made_on_both_sides);
    g_test_add_func ("/dungeon/rooms/linked-door", test_door_follows_its_link);
    g_test_add_func ("/dungeon/rooms/one-start", test_dungeon_has_one_start);
    g_test_add_func ("/dungeon/rooms/file", test_file_round_trip);
    g_test_add_func ("/dungeon/rooms/table", test_room_table);
    g_test_add_func ("/dungeon/rooms/raw", test_raw_data);
    g_test_add_func ("/dungeon/rooms/sides", test_sides_agree);
    g_test_add_func ("/dungeon/problems/doors", test_problems_with_doors);
    g_test_add_func ("/dungeon/problems/objects", test_problems_with_objects);
    g_test_add_func ("/dungeon/problems/locks", test_problems_with_locks);
    g_test_add_func ("/dungeon/problems/second-boss", test_second_boss_stays);
    return g_test_run ();
}
