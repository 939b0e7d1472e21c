/* Holds both engines to an adventure's rules, and its passwords to each other. */
#include "games/dungeon/a5200/symbols.h"
#include "games/dungeon/adventure/quest.h"
#include "games/solving/clear-check.h"
#include "link/link.h"
#include "support/adventures.h"
#include "support/dungeon-lockstep.h"
#include "support/zx81-player.h"

#define N_RANDOM_GAMES 12
#define N_RANDOM_TICKS 500
#define FRAME_LIMIT 600
#define PRESS_FRAMES 6

static void
test_random_adventures (gconstpointer data)
{
    const Rig *rig = data;
    const guint n_games = g_test_thorough () ? 20 * N_RANDOM_GAMES : N_RANDOM_GAMES;
    Coverage coverage = { 0 };

    for (guint game = 0; game < n_games || coverage.events != G_MAXUINT8; game++) {
        g_autoptr (GRand) random = g_rand_new_with_seed (1000 * rig->hz + game);
        g_autoptr (Project) project = adventure_new_random (random, 2, 2);
        g_autoptr (GByteArray) route = dungeon_random_route (project, N_RANDOM_TICKS, random);

        g_test_message ("Game %u", game);
        g_assert_cmpuint (game, <, 10 * n_games);
        run_in_lockstep (rig, project, 0, route, &coverage);
    }
}

static void
tap (Emulator *emulator, Controls controls)
{
    hold (emulator, controls, PRESS_FRAMES);
    hold (emulator, 0, PRESS_FRAMES);
}

static void
type_password (Emulator *emulator, const guint8 *letters, guint length)
{
    for (guint i = 0; i < length; i++) {
        const gboolean goes_down = letters[i] > PASSWORD_LETTERS / 2;

        for (guint n = goes_down ? PASSWORD_LETTERS - letters[i] : letters[i]; n > 0; n--)
            tap (emulator, goes_down ? CONTROL_DOWN : CONTROL_UP);
        tap (emulator, CONTROL_RIGHT);
    }
}

static void
run_out_of_lives (const Rig *rig, Emulator *emulator)
{
    const RunMemory *memory = &dungeon_game.engines[target_get (rig->target)->base]->run_memory;

    for (guint n = 0; counter_read (memory->lives, emulator->machine, emulator->state) > 0; n++) {
        g_assert_cmpuint (n, <, FRAME_LIMIT);
        tap (emulator, CONTROL_GIVE_UP);
    }
    hold (emulator, 0, 2 * rig->hz);
}

static gboolean
shows_password (Emulator *zx81, const guint8 *letters, guint length)
{
    char text[PASSWORD_LINE + 1] = { 0 };

    for (guint i = 0; i < MIN (length, PASSWORD_LINE); i++)
        text[i] = "456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[letters[i]];
    return shows (zx81, text);
}

static Emulator *
open_password_screen (const Rig *rig, const Project *project)
{
    g_autoptr (GBytes) image = link_game (project, rig->target, NULL, NULL, NULL);
    Emulator *emulator =
        emulator_new (target_get (rig->target)->machine,
                      &(MachineSetup){ image, NULL, rig->hz, .ram_seed = 2 }, NULL);

    hold (emulator, 0, 2 * rig->hz);
    tap (emulator, CONTROL_ACTION_RIGHT);
    hold (emulator, 0, rig->hz);
    return emulator;
}

/* Plays most of the sample on the rulebook. Its password is typed into the machine, which must then
 * have the quest as it was, and give the same password back. A wrong one changes nothing. */
static void
test_password (gconstpointer data)
{
    const Rig *rig = data;
    const Engine *engine = dungeon_game.engines[target_get (rig->target)->base];
    g_autoptr (Project) sample = game_new_sample (&dungeon_game);
    g_autoptr (Clearance) clearance =
        clear_check (sample, 0, &(ClearOptions){ .seconds = G_MAXINT });
    g_autoptr (Emulator) emulator = open_password_screen (rig, sample);
    g_autoptr (Emulator) mistyped = emulator_copy (emulator);
    const DungeonState *resumed = (const DungeonState *) ram_at (emulator, rig->state);
    guint8 letters[PASSWORD_MAX_LENGTH];
    DungeonState left;
    guint length;

    dungeon_begin (sample, -1);
    for (guint tick = 0; tick < clearance->route->len * 3 / 4; tick++)
        dungeon_tick (clearance->route->data[tick]);
    left = dungeon;
    password_make ();
    length = password_length ();
    memcpy (letters, password_letters, length);

    type_password (emulator, letters, length);
    hold (emulator, 0, rig->hz);
    g_assert_cmpuint (resumed->room, ==, left.room);
    g_assert_cmpuint (resumed->most_half_hearts, ==, left.most_half_hearts);
    g_assert_cmpmem (resumed->carried, QUEST_MAX_ITEMS, left.carried, QUEST_MAX_ITEMS);
    dungeon_start_game ();
    g_assert_true (password_use ());
    g_assert_cmpmem (resumed, offsetof (DungeonState, events), &dungeon,
                     offsetof (DungeonState, events));

    run_out_of_lives (rig, emulator);
    if (rig->target != TARGET_ZX81)
        g_assert_cmpmem (ram_at (emulator, DUNGEON_A5200_PASSWORD_LETTERS), length, letters,
                         length);
    else
        g_assert_true (shows_password (emulator, letters, length));

    letters[1] ^= 1;
    type_password (mistyped, letters, length);
    g_assert_false (emulator_run_to (mistyped, 0, engine->ready_address, rig->hz));
    g_assert_cmpuint (((const DungeonState *) ram_at (mistyped, rig->state))->room, ==, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    dungeon_lockstep_add_test ("random-adventures", test_random_adventures);
    dungeon_lockstep_add_test ("password", test_password);
    return g_test_run ();
}
