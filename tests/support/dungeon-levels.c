#include "support/dungeon-levels.h"

#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "project/rooms.h"

#define ONE_IN(n) (g_rand_int_range (random, 0, n) == 0)

Project *
dungeon_plain_project (guint columns, guint rows)
{
    Project *project = project_new (&dungeon_game.schema, "Test");

    for (guint i = 0; i < columns * rows; i++) {
        g_autoptr (Level) level = game_new_level (&dungeon_game);

        level->room.place = (Cell){ (int) (i % columns), (int) (i / columns) };
        for (Side side = 0; side < N_SIDES; side++) {
            Cell next = cell_beside (level->room.place, side);

            if ((guint) next.x < columns && (guint) next.y < rows)
                dungeon_doorways.add (project, level, side);
        }
        project_insert_level (project, i, level, NULL);
    }
    return project;
}

Project *
dungeon_load_barrow (void)
{
    g_autofree char *path = g_test_build_filename (G_TEST_DIST, "project", "fixtures",
                                                   "format-1-dungeon.tilespool", NULL);
    Project *project = game_load_project (path, NULL);

    /* The fixture names an engine of its own, and is slowed down. */
    project->speed_percent = 100;
    project->exporting.programs[0].file[0] = '\0';
    return project;
}

void
dungeon_put (Project *project, guint room, Cell cell, guint8 object)
{
    level_place (project_edit_level (project, room), ROOM_LAYER_OBJECTS, cell, object);
}

void
dungeon_define_monster (Project *project, guint type, guint half_hearts, guint damage,
                        guint speed_percent, guint behaviour)
{
    guint *values =
        project_edit_definition (project, ROOM_LAYER_OBJECTS, OBJECT_BOSS + type)->values;

    values[MONSTER_HALF_HEARTS] = half_hearts;
    values[MONSTER_DAMAGE] = damage;
    values[MONSTER_SPEED] = speed_percent;
    values[MONSTER_BEHAVIOUR] = behaviour;
}

static Cell
random_cell (GRand *random, int margin)
{
    return (Cell){ g_rand_int_range (random, margin, ROOM_COLUMNS - margin),
                   g_rand_int_range (random, margin, ROOM_ROWS - margin) };
}

static void
clutter (const Project *project, Level *level, GRand *random)
{
    const RoomKind *kind = project->schema->rooms;

    /* Without its walls, a room lets everything reach the edge. */
    if (ONE_IN (6))
        for (guint i = 0; i < ROOM_CELLS; i++)
            if (level->tiles[i] == ROOM_TILE_WALL)
                level->tiles[i] = ROOM_TILE_FLOOR;
    for (guint i = 0; i < 10; i++)
        level_set (level, ROOM_LAYER_TILES, random_cell (random, 2),
                   g_rand_int_range (random, ROOM_TILE_DOOR + 1, DUNGEON_TILES));
    for (int i = g_rand_int_range (random, 0, 5); i > 0; i--)
        level_set (level, ROOM_LAYER_WALKABILITY, random_cell (random, 0),
                   g_rand_int_range (random, 1, 1 + N_FOOTINGS));
    for (int i = g_rand_int_range (random, 0, DUNGEON_MAX_ITEMS + 2); i > 0; i--)
        level_set (level, ROOM_LAYER_OBJECTS, random_cell (random, 2),
                   ONE_IN (2) ? OBJECT_KEY : OBJECT_HEART);
    for (int i = g_rand_int_range (random, 0, DUNGEON_MAX_MONSTERS + 2); i > 0; i--)
        level_set (level, ROOM_LAYER_OBJECTS, random_cell (random, 2),
                   OBJECT_BOSS + g_rand_int_range (random, 1, DUNGEON_MONSTER_TYPES));
    for (Side side = 0; side < N_SIDES; side++) {
        Cell door = find_door (project, level, side);
        guint other = g_rand_int_range (random, 0, (int) project_n_levels (project));

        if (level_contains (level, door) && ONE_IN (5))
            level_set (level, ROOM_LAYER_OBJECTS, door, OBJECT_LOCK);
        if (ONE_IN (8))
            level->room.links[side] =
                (RoomLink){ LINK_ELSEWHERE, project_level (project, other)->room.place };
        else if (ONE_IN (12))
            level->room.links[side].kind = LINK_NOWHERE;
    }
    for (guint i = 0; i < kind->n_properties; i++)
        level->room.values[i] = g_rand_int_range (random, 0, (int) kind->properties[i].most + 1);
}

Project *
dungeon_random_project (GRand *random, guint columns, guint rows)
{
    Project *project = dungeon_plain_project (columns, rows);

    project->lives = PROJECT_MAX_LIVES;
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++) {
        guint half_hearts = g_rand_int_range (random, 1, 4);
        guint damage = g_rand_int_range (random, 0, 3);
        guint speed = g_rand_int_range (random, 0, HERO_SPEED + 1) * SPEED_PERCENT_STEP;

        dungeon_define_monster (project, type, half_hearts, damage, speed,
                                g_rand_int_range (random, 0, BEHAVIOUR_BOOMERANG + 1));
    }
    for (guint i = 0; i < columns * rows; i++)
        clutter (project, project_edit_level (project, i), random);
    dungeon_put (project, columns * rows - 1, random_cell (random, 2), OBJECT_BOSS);
    dungeon_put (project, 0, random_cell (random, 2), OBJECT_START);
    return project;
}

Project *
dungeon_random_overworld (GRand *random, guint columns, guint rows)
{
    const Cell middle = { ROOM_COLUMNS / 2, ROOM_ROWS / 2 };
    Project *project = dungeon_plain_project (columns, rows);

    for (guint room = 0; room < columns * rows; room++) {
        Level *level = project_edit_level (project, room);

        for (guint i = 0; i < ROOM_CELLS; i++)
            level->tiles[i] = ONE_IN (3) ? ROOM_TILE_WALL : ROOM_TILE_FLOOR;
        level_set (level, ROOM_LAYER_TILES, middle, ROOM_TILE_FLOOR);
    }
    dungeon_define_monster (project, BOSS_TYPE, 1, 0, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 0, middle, OBJECT_START);
    dungeon_put (project, columns * rows - 1, middle, OBJECT_BOSS);
    return project;
}

void
dungeon_begin (const Project *project, int room)
{
    static _Thread_local GByteArray *data;
    g_autoptr (Playlist) rooms = room < 0
                                     ? playlist_or_all (NULL, project_n_levels (project))
                                     : project_list_rooms_near (project, room, DUNGEON_MAX_ROOMS);

    g_clear_pointer (&data, g_byte_array_unref);
    data = dungeon_start_on_host (project, rooms, room >= 0);
}

/* A monster, an item or a door. */
static Cell
choose_goal (GRand *random)
{
    guint start = g_rand_int_range (random, 0, ROOM_CELLS);

    for (guint i = 0; i < DUNGEON_MAX_MONSTERS; i++)
        if (dungeon.monster_state[i] == MONSTER_ALIVE && ONE_IN (2))
            return (Cell){ dungeon.x[i], dungeon.y[i] };
    for (guint i = 0; i <= REWARD; i++)
        if (dungeon.item[i] && ONE_IN (3))
            start = dungeon.item_cell[i];
    for (guint i = 0; i < ROOM_CELLS && !memchr (dungeon.item_cell, (int) start, REWARD + 1) &&
                      !(dungeon.cells[start] & CELL_DOOR);
         i++)
        start = (start + 1) % ROOM_CELLS;
    return (Cell){ cell_from_number (start).x * CELL_SIZE, cell_from_number (start).y * CELL_SIZE };
}

/* Usually one of the room's things. */
static Cell
choose_adventure_goal (const Level *level, GRand *random)
{
    const GPtrArray *things = level->objects;
    Cell cell = random_cell (random, 0);

    if (ONE_IN (3))
        return choose_goal (random);
    if (things->len > 0 && !ONE_IN (4))
        cell =
            ((const Record *) things->pdata[g_rand_int_range (random, 0, (int) things->len)])->cell;
    return (Cell){ cell.x * CELL_SIZE, cell.y * CELL_SIZE };
}

static guint8
head_for (Cell goal, gboolean across_first)
{
    int dx = goal.x - dungeon.x[HERO], dy = goal.y - dungeon.y[HERO];

    if (ABS (dx) >= STRIDE && (across_first || ABS (dy) < STRIDE))
        return dx < 0 ? DUNGEON_LEFT : DUNGEON_RIGHT;
    return dy < 0 ? DUNGEON_UP : DUNGEON_DOWN;
}

GByteArray *
dungeon_random_route (const Project *project, guint n_ticks, GRand *random)
{
    g_autoptr (Playlist) rooms = game_list_played_levels (project, 0);
    GByteArray *route = g_byte_array_new ();
    gboolean across_first = FALSE;
    guint8 fumble = 0;
    Cell goal = { 0 };

    dungeon_begin (project, 0);
    while (route->len < n_ticks && dungeon.outcome != OUTCOME_WON) {
        guint8 input;

        if (dungeon.outcome == OUTCOME_LOST)
            dungeon_start_life ();
        if (route->len == 0 || dungeon.events & DUNGEON_EVENT_ROOM || ONE_IN (30))
            goal = IS_QUEST ()
                       ? choose_adventure_goal (
                             project_level (project, playlist_get (rooms, dungeon.room)), random)
                       : choose_goal (random);
        if (ONE_IN (6)) {
            across_first = g_rand_boolean (random);
            fumble = ONE_IN (5) ? g_rand_int_range (random, 0, DUNGEON_ATTACK) : 0;
        }
        input = fumble ? fumble : head_for (goal, across_first);
        if (dungeon.n_alive && ONE_IN (5))
            input |= DUNGEON_ATTACK;
        if (IS_QUEST () && ONE_IN (dungeon.page ? 2 : 10))
            input |= g_rand_int_range (random, 1, 4) * DUNGEON_ATTACK;
        dungeon_tick (input);
        g_byte_array_append (route, &input, 1);
    }
    return route;
}
