/* Colour bands, from the project to the pixels that the emulated 5200 makes. */
#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/sheets.h"
#include "games/runner/a5200/symbols.h"
#include "link/link.h"
#include "play/emulator.h"
#include "project/bands.h"
#include "project/project-json.h"
#include "support/reference.h"
#include "support/runner-levels.h"

/* Where the screen is in the picture, which has two of its pixels to one of the screen's. */
#define PICTURE_LEFT 8
#define PICTURE_TOP 16

#define LIST_SIZE 195
#define N_SCENERY_COLOURS 4
#define PLAYER_COLOUR 4
#define GUARD_COLOUR 5

static guint8
pixel_at (Emulator *console, guint x, guint line)
{
    Picture picture = console->machine->picture (console->state);

    return picture.pixels[(PICTURE_TOP + line) * picture.stride + PICTURE_LEFT + 2 * x];
}

static guint
count_interrupts (Emulator *console)
{
    gsize size;
    const guint8 *list = console->machine->ram (console->state, &size) + RUNNER_A5200_DISPLAY_LIST;
    guint count = 0;

    for (guint i = 0; i < LIST_SIZE; i++)
        count += list[i] >> 7;
    return count;
}

static void
add_random_bands (Level *level, GRand *random)
{
    for (int n = g_rand_int_range (random, 1, 30); n > 0; n--) {
        Band band = band_new (g_rand_int_range (random, 0, RUNNER_HEIGHT));

        for (int changes = g_rand_int_range (random, 1, 8); changes > 0; changes--)
            band.colours[g_rand_int_range (random, 0, N_SCENERY_COLOURS)] =
                g_rand_int (random) & 0xFE;
        level_set_band (level, band);
    }
}

static void
assert_level_shows (Emulator *console, const Project *project, const Level *level)
{
    const Art *art = project_art (project, ART_A5200);

    for (guint line = 0; line < STATUS_TOP; line++) {
        for (guint x = 0; x < RUNNER_WIDTH * CELL_WIDTH; x++) {
            guint8 tile = level_get (level, 0, (Cell){ x / CELL_WIDTH, line / CELL_HEIGHT });
            guint8 ink = runner_a5200_tile_pixels (
                art, tile)[line % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH];

            g_assert_cmphex (pixel_at (console, LEVEL_LEFT + x, line), ==,
                             level_colour_at (level, art, ink, line / CELL_HEIGHT));
        }
        g_assert_cmphex (pixel_at (console, 0, line), ==,
                         level_colour_at (level, art, 0, line / CELL_HEIGHT));
    }
    g_assert_cmphex (pixel_at (console, 0, STATUS_TOP + 1), ==,
                     *art_frame (art, SHEET_SCENERY_COLORS, 0));
}

static void
test_every_pixel (gconstpointer bios)
{
    g_autoptr (GBytes) firmware = bios ? reference_rom (bios) : NULL;
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);

    for (guint i = 0; i < 20 && (firmware || !bios); i++) {
        g_autoptr (Project) project = game_new_project (&runner_game, "");
        Level *level = project_edit_level (project, 0);
        g_autoptr (GBytes) cart = NULL;
        g_autoptr (Emulator) console = NULL;

        for (guint cell = 0; cell < level_area (level); cell++)
            level->tiles[cell] =
                (guint8[]){ TILE_BRICK, TILE_LADDER, TILE_GOLD }[g_rand_int_range (random, 0, 3)];
        add_random_bands (level, random);
        cart = link_preview (project, TARGET_A5200, 0, NULL);
        console =
            emulator_new (MACHINE_A5200, &(MachineSetup){ cart, firmware, .ram_seed = i }, NULL);
        g_assert_true (emulator_run_to (console, 0, RUNNER_A5200_LEVEL_READY, 100));
        emulator_run_frame (console, 0);
        for (guint frame = 0; frame < 5; frame++) {
            emulator_run_frame (console, 0);
            assert_level_shows (console, project, level);
        }
    }
}

/* The last register that a band sets belongs to a figure, which stands at the very left. */
static void
test_late_bands_are_reported (void)
{
    guint n_late = 0;

    for (guint n_scenery = 0; n_scenery <= N_SCENERY_COLOURS; n_scenery++) {
        for (guint figure = PLAYER_COLOUR; figure <= GUARD_COLOUR; figure++) {
            const char *rows[] = { figure == PLAYER_COLOUR ? "&  $" : "0 0 0 0 0 & $",
                                   "#############", NULL };
            g_autoptr (Project) project = runner_project_from_rows (rows);
            Art *art = project->art->pdata[ART_A5200];
            g_autoptr (GPtrArray) problems = problems_new ();
            g_autoptr (Emulator) console = NULL;
            Band band = band_new (RUNNER_HEIGHT - 2);

            art_set (art, SHEET_PLAYER_STANDING, 0, (PLAYER_WIDTH - CELL_WIDTH) / 2, 0, 1);
            art_set (art, SHEET_GUARD_STANDING, 0, 0, 0, 1);
            memset (band.colours, 0x22, n_scenery);
            band.colours[figure] = 0x7A;
            level_set_band (project_edit_level (project, 0), band);
            runner_a5200_check_bands (project_level (project, 0), problems);
            console = emulator_new_preview (project, TARGET_A5200, 0, NULL);
            g_assert_cmpuint (problems->len, ==,
                              pixel_at (console, LEVEL_LEFT, band.row * CELL_HEIGHT) != 0x7A);
            n_late += problems->len;
        }
    }
    g_assert_cmpuint (n_late, >, 0);
}

static void
hold (Emulator *console, Controls controls, guint n_frames)
{
    while (n_frames-- > 0)
        emulator_run_frame (console, controls);
}

static void
test_each_level_has_its_own (void)
{
    g_autoptr (Project) project = runner_project_from_rows ((const char *[]){
        "&$", "##", "", "", "", "", "", "", "", "", "", "", "", "", "", "", NULL });
    g_autoptr (GBytes) cart = NULL;
    g_autoptr (Emulator) console = NULL;
    const guint n_bands[] = { 3, 0, 1 };

    for (guint i = 1; i < G_N_ELEMENTS (n_bands); i++)
        project_insert_level (project, 0, project_level (project, 0), NULL);
    for (guint i = 0; i < G_N_ELEMENTS (n_bands); i++)
        for (guint row = 0; row < n_bands[i]; row++)
            level_set_band (
                project_edit_level (project, i),
                (Band){ row, { 0x10 * (i + 1) + 4, 0, 0, 0, BAND_UNCHANGED, BAND_UNCHANGED } });
    cart = link_game (project, TARGET_A5200, NULL, NULL, NULL);
    console = emulator_new (MACHINE_A5200, &(MachineSetup){ cart, .ram_seed = 1 }, NULL);
    hold (console, 0, 60);
    for (guint i = 0; i < G_N_ELEMENTS (n_bands); i++) {
        g_assert_true (
            emulator_run_to (console, i ? 0 : CONTROL_START, RUNNER_A5200_LEVEL_READY, 400));
        hold (console, 0, 2);
        g_assert_cmpuint (count_interrupts (console), ==, n_bands[i] ? n_bands[i] + 1 : 0);
        g_assert_cmphex (pixel_at (console, 0, 100), ==, n_bands[i] ? 0x10 * (i + 1) + 4 : 0);
        hold (console, CONTROL_RIGHT, 20);
    }
    hold (console, 0, 200);
    g_assert_cmpuint (count_interrupts (console), ==, 0);
}

static void
test_saved_and_counted (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) plain = game_new_project (&runner_game, "");
    g_autoptr (Project) banded = project_copy (plain);
    g_autoptr (Project) opened = NULL;
    g_autoptr (GBytes) saved = NULL;
    Band band = band_new (4);

    band.colours[1] = 0x34;
    level_set_band (project_edit_level (banded, 0), band);
    g_assert_false (project_equal (plain, banded));
    /* Its marker, the one that restores the status row, and the zero after them. */
    g_assert_cmpuint (link_budget (banded, TARGET_A5200, NULL, NULL).levels -
                          link_budget (plain, TARGET_A5200, NULL, NULL).levels,
                      ==, 4 + 4 + 1);
    add_random_bands (project_edit_level (banded, 0), random);
    saved = project_to_bytes (banded);
    opened = game_parse_project (saved, NULL);
    g_assert_true (project_equal (banded, opened));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/bands/every-pixel/our-firmware", NULL, test_every_pixel);
    g_test_add_data_func ("/bands/every-pixel/altirra", "a5200/altirra.rom", test_every_pixel);
    g_test_add_func ("/bands/late", test_late_bands_are_reported);
    g_test_add_func ("/bands/each-level", test_each_level_has_its_own);
    g_test_add_func ("/bands/saved-and-counted", test_saved_and_counted);
    return g_test_run ();
}
