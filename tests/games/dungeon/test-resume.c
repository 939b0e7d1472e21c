#include "games/dungeon/footing.h"
#include "play/session.h"
#include "project/rooms.h"
#include "support/dungeon-levels.h"

#define MIDDLE_ROW 5

static const DungeonState *
state_of (Emulator *emulator)
{
    const Engine *engine = dungeon_game.engines[emulator->machine->id];

    return (const DungeonState *) machine_ram_at (emulator->machine, emulator->state,
                                                  engine->run_memory.state);
}

/* Three rooms in a row. A key lies in the first, and a harmless monster stands in the second. */
static Project *
corridor (void)
{
    Project *project = dungeon_plain_project (3, 1);

    dungeon_put (project, 0, (Cell){ 3, MIDDLE_ROW }, OBJECT_START);
    dungeon_put (project, 0, (Cell){ 12, MIDDLE_ROW }, OBJECT_KEY);
    dungeon_define_monster (project, 1, 5, 0, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 1, (Cell){ 9, 2 }, OBJECT_BOSS + 1);
    return project;
}

static void
walk_into_room (Emulator *emulator, Controls controls, guint room)
{
    for (guint frame = 0; state_of (emulator)->room != room; frame++) {
        g_assert_cmpuint (frame, <, 600);
        emulator_run_frame (emulator, controls);
    }
    for (guint frame = 0; frame < 60; frame++)
        emulator_run_frame (emulator, 0);
}

static void
test_start_cell (gconstpointer target)
{
    g_autoptr (Project) project = corridor ();
    g_autoptr (Emulator) emulator =
        trial_boot (&(Trial){ { 7, 3 } }, project, GPOINTER_TO_INT (target), ADD_ONS_NONE, 1, NULL);

    g_assert_cmpuint (state_of (emulator)->x[HERO], ==, 7L * CELL_SIZE);
    g_assert_cmpuint (state_of (emulator)->y[HERO], ==, 3L * CELL_SIZE);
    g_assert_cmpuint (state_of (emulator)->n_alive, ==, 1);
    g_assert_false (
        dungeon_resuming.check_start (project, project_level (project, 0), (Cell){ 0, 0 }, NULL));
}

/* Paused in the next room, which is then painted, and resumed on the other machine. */
static void
test_resume_in_another_room (gconstpointer data)
{
    TargetId target = GPOINTER_TO_INT (data);
    g_autoptr (Project) project = corridor ();
    g_auto (Trial) trial = { NO_CELL };
    g_autoptr (Emulator) first = trial_boot (&trial, project, target, ADD_ONS_NONE, 0, NULL);
    g_autoptr (Emulator) second = NULL;
    const DungeonState *state;

    walk_into_room (first, CONTROL_RIGHT, 1);
    trial_pause (&trial, &(Played){ project, 0 }, first);
    g_assert_cmpuint (trial_find_level (&trial), ==, 1);

    level_set (project_edit_level (project, 1), ROOM_LAYER_TILES, (Cell){ 9, 2 }, ROOM_TILE_WALL);
    second = trial_boot (&trial, project, N_TARGETS - 1 - target, ADD_ONS_NONE, 1, NULL);
    state = state_of (second);
    g_assert_cmpuint (state->keys, ==, 1);
    g_assert_cmpuint (state->x[HERO], ==, state_of (first)->x[HERO]);
    g_assert_cmpuint (state->cells[cell_number ((Cell){ 9, 2 })], ==, CELL_WALL | ROOM_TILE_WALL);
    g_assert_cmpuint (state->x[0], ==, 8L * CELL_SIZE); /* moved out of the new wall */

    /* The rooms are numbered from the one that is previewed: then east, then west. */
    walk_into_room (second, CONTROL_LEFT, 2);
    g_assert_cmpuint (state->item[0], ==, ITEM_NONE);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (TargetId id = 0; id < N_TARGETS; id++) {
        g_autofree char *start = g_strdup_printf ("/dungeon/%s/start", target_get (id)->key);
        g_autofree char *resume = g_strdup_printf ("/dungeon/%s/resume", target_get (id)->key);

        g_test_add_data_func (start, GINT_TO_POINTER (id), test_start_cell);
        g_test_add_data_func (resume, GINT_TO_POINTER (id), test_resume_in_another_room);
    }
    return g_test_run ();
}
