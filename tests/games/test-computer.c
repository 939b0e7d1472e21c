/* Every kind of game on an Atari computer: its picture, its title and its controls. */
#include "games/art/art-edit.h"
#include "games/runner/rules.h"
#include "games/runner/runner.h"
#include "link/link.h"
#include "machines/a5200/runtime/canvas.h"
#include "support/a5200-player.h"
#include "support/art.h"

#define LEGEND_TOP 136 /* the runner's */
#define LEGEND_BOTTOM 176

static Emulator *
boot (GBytes *image, TargetId target, int hz)
{
    return emulator_new (target_get (target)->machine,
                         &(MachineSetup){ image, .hz = hz, .ram_seed = 1 }, NULL);
}

static Emulator *
show_level (const Project *project, TargetId target, guint level, int hz)
{
    g_autoptr (GBytes) image = link_preview (project, target, level, NULL);
    Emulator *emulator = boot (image, target, hz);

    emulator_show_level (emulator, game_engine (project, target));
    return emulator;
}

/* The most that the red, green or blue of any pixel differs by. */
static int
compare_pictures (const Emulator *a, const Emulator *b)
{
    const Picture first = a->machine->picture (a->state), second = b->machine->picture (b->state);
    int most = 0;

    for (int y = 0; y < first.height; y++) {
        for (int x = 0; x < first.width; x++) {
            const guint32 one = first.palette[first.pixels[y * first.stride + x]];
            const guint32 other = second.palette[second.pixels[y * second.stride + x]];

            for (int shift = 0; shift < 24; shift += 8)
                most =
                    MAX (most, abs ((int) (one >> shift & 0xFF) - (int) (other >> shift & 0xFF)));
        }
    }
    return most;
}

/* A hue that was not matched for PAL would be out by 31 or more, unless it is one of the two that
 * are nearly the same there. */
static void
test_picture (gconstpointer data)
{
    const Game *game = data;
    g_autoptr (Project) project =
        game->sample ? game_new_sample (game) : game_new_project (game, "");

    for (guint level = 0; level < MIN (project_n_levels (project), 4); level++) {
        for (int hz = 50; hz <= 60; hz += 10) {
            g_autoptr (Emulator) console = show_level (project, TARGET_A5200, level, hz);
            g_autoptr (Emulator) computer = show_level (project, TARGET_A800, level, hz);

            g_assert_cmpint (compare_pictures (console, computer), <=, hz == 60 ? 0 : 30);
        }
    }
}

static guint
hash_legend (const Project *project, TargetId target)
{
    g_autoptr (GBytes) image = link_game (project, target, NULL, NULL, NULL);
    g_autoptr (Emulator) emulator = boot (image, target, 60);

    hold (emulator, 0, 60);
    return hash_lines (emulator, LEGEND_TOP, LEGEND_BOTTOM);
}

static void
draw_on_title (Project *project, gsize line)
{
    const SheetId title = sheet_by_key (project->schema, ART_A5200, "title");
    g_autofree guint8 *pixels = project_dup_sheet (project, title);

    pixels[line * A5200_CANVAS_WIDTH] ^= 1;
    art_edit_draw (project, title, pixels);
}

static void
test_legend (void)
{
    g_autoptr (Project) project = game_new_project (&runner_game, "Legend");
    const guint on_computer = hash_legend (project, TARGET_A800);

    g_assert_cmpuint (on_computer, !=, hash_legend (project, TARGET_A5200));
    draw_on_title (project, 3);
    g_assert_cmpuint (hash_legend (project, TARGET_A800), ==, on_computer);
    draw_on_title (project, LEGEND_TOP + 3);
    g_assert_cmpuint (hash_legend (project, TARGET_A800), ==, hash_legend (project, TARGET_A5200));
}

/* Holds the named keys. Returns every input that a tick was given meanwhile, or -1 with no tick. */
static int
hold_keys (Emulator *computer, const char *names, guint n_frames)
{
    g_auto (GStrv) list = g_strsplit (names, " ", -1);
    const Engine *engine = computer->engine;
    MachineKeys keys = 0;
    int input = -1;

    for (char **name = list; *name; name++)
        keys |= machine_find_key (computer->machine, *name);
    for (guint frame = 0; frame < n_frames; frame++)
        while (machine_run_to (computer->machine, computer->state, keys, engine->tick_address))
            input = MAX (input, 0) | *ram_at (computer, engine->input_address);
    return input;
}

static int
tap (Emulator *computer, const char *names)
{
    const int pressed = hold_keys (computer, names, 8), released = hold_keys (computer, "", 12);

    return released < 0 ? released : MAX (pressed, 0) | released;
}

static Emulator *
start_game (const Project *project)
{
    Emulator *computer = emulator_new_preview (project, TARGET_A800, 0, NULL);

    tap (computer, "DOWN");
    return computer;
}

static void
test_digging (void)
{
    g_autoptr (Project) project = game_new_project (&runner_game, "");
    g_autoptr (Emulator) computer = start_game (project);

    g_assert_cmphex (tap (computer, "RIGHT"), ==, INPUT_RIGHT);
    g_assert_cmphex (tap (computer, "FIRE"), ==, INPUT_DIG_RIGHT);
    hold_keys (computer, "", 60);
    g_assert_cmphex (tap (computer, "LEFT"), ==, INPUT_LEFT);
    g_assert_cmphex (tap (computer, "FIRE"), ==, INPUT_DIG_LEFT);
    g_assert_cmphex (tap (computer, "RIGHT FIRE"), ==, INPUT_RIGHT | INPUT_DIG_RIGHT);
    g_assert_cmphex (tap (computer, "Z"), ==, INPUT_DIG_LEFT);
    g_assert_cmphex (tap (computer, "X"), ==, INPUT_DIG_RIGHT);
}

/* The rulebooks share their bits: a dungeon's item is the second button, and its next is both. */
static void
test_keys (void)
{
    g_autoptr (Project) project = game_new_sample (game_find ("dungeon", NULL));
    g_autoptr (Emulator) computer = start_game (project);
    const guint16 lives = computer->engine->run_memory.lives.address;
    const guint8 at_first = *ram_at (computer, lives);

    g_assert_cmphex (tap (computer, "UP FIRE"), ==, INPUT_UP | INPUT_DIG_LEFT);
    g_assert_cmphex (tap (computer, "DOWN X"), ==, INPUT_DOWN | INPUT_DIG_RIGHT);
    g_assert_cmphex (tap (computer, "SPACE"), ==, INPUT_DIG_RIGHT);
    g_assert_cmphex (tap (computer, "SHIFT"), ==, INPUT_DIG_RIGHT);
    g_assert_cmphex (tap (computer, "C"), ==, INPUT_DIG_LEFT | INPUT_DIG_RIGHT);
    g_assert_cmphex (tap (computer, "SELECT"), ==, INPUT_DIG_LEFT | INPUT_DIG_RIGHT);
    g_assert_cmphex (tap (computer, "Q"), ==, 0);
    g_assert_cmpint (tap (computer, "P"), ==, -1);
    g_assert_cmpint (tap (computer, "OPTION"), ==, 0);
    tap (computer, "R");
    hold_keys (computer, "", 300);
    g_assert_cmpuint (*ram_at (computer, lives), ==, at_first - 1);
}

/* The runner's button stands for either of the 5200's, as the figure on the title turns. */
static void
test_starting (void)
{
    static const char *const ways[] = { "START", "ENTER", "FIRE", "LEFT FIRE", "RIGHT FIRE" };
    g_autoptr (Project) project = game_new_project (&runner_game, "");
    g_autoptr (GBytes) image = link_game (project, TARGET_A800, NULL, NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
        g_autoptr (Emulator) computer = boot (image, TARGET_A800, 50);

        computer->engine = game_engine (project, TARGET_A800);
        hold_keys (computer, "", 60);
        g_assert_cmpint (tap (computer, "DOWN"), ==, -1);
        tap (computer, ways[i]);
        hold_keys (computer, "", 100);
        g_assert_cmpint (tap (computer, "DOWN"), ==, INPUT_DOWN);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const Game *const *game = game_list_kinds (); *game; game++) {
        g_autofree char *path = g_strdup_printf ("/computer/picture/%s", (*game)->schema.key);

        g_test_add_data_func (path, *game, test_picture);
    }
    g_test_add_func ("/computer/legend", test_legend);
    g_test_add_func ("/computer/digging", test_digging);
    g_test_add_func ("/computer/keys", test_keys);
    g_test_add_func ("/computer/starting", test_starting);
    return g_test_run ();
}
