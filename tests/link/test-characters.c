/* Plays the samples on a stock ZX81 and an expanded one together. Each character of the stock art
 * is given a pattern of its own as pixel art, so the stock machine says what the other should show.
 */
#include "games/art/art-edit.h"
#include "games/art/pixel-art.h"
#include "games/dungeon/dungeon.h"
#include "games/runner/runner.h"
#include "games/scroller/scroller.h"
#include "machines/zx81/charset.h"
#include "project/tilesets.h"
#include "support/add-ons.h"
#include "support/art.h"
#include "support/lockstep.h"

#define SIDE ZX81_GLYPH_SIZE
#define FIRST_FIGURE_CODE 0x0B
#define ITEM_CODE 0x14 /* in whole lines, as it is a figure when thrown and scenery on a floor */
#define FIRST_SCENERY_CODE 0x15
#define SCENERY_LIMIT 0x40
#define FIRST_WHITE_DIGIT 0x9C
#define FIGURE_COLOUR 0xF
#define TICKS_BETWEEN_LOOKS 23
#define FRAME_LIMIT 600
#define LONG_STAGE_ROWS 280

typedef guint8 Page[ZX81_ROWS][ZX81_COLUMNS];

typedef struct {
    const Project *project;
    AddOns add_ons;
    Emulator *stock;
    Emulator *expanded;
    guint n_checked[2]; /* characters of scenery, and of figures */
} Pair;

static gboolean
is_figure_code (guint8 code)
{
    return code >= FIRST_FIGURE_CODE && code < FIRST_SCENERY_CODE;
}

static gboolean
is_lit (guint8 code, guint x, guint y)
{
    return code == ITEM_CODE ? y % 2 : (code * (y % 4 + 1) + 0x81) >> x & 1;
}

/* A figure's other pixels are clear. */
static guint8
pattern_at (guint8 code, guint x, guint y)
{
    if (code == ZX81_SPACE || is_figure_code (code))
        return code && is_lit (code, x, y) ? FIGURE_COLOUR : PIXEL_CLEAR;
    return is_lit (code, x, y) ? 2 + (code + y / 4) % 5 : 1;
}

static void
paint_sheet (Project *project, guint sheet, GRand *random)
{
    const SheetId id = { ART_ZX81_PIXELS, sheet };
    const SheetKind *kind = schema_sheet (project->schema, id);
    const SheetId stock = { ART_ZX81,
                            art_kind_find_sheet (project->schema->art[ART_ZX81], kind->key) };
    const gsize columns = kind->width / SIDE,
                size = sheet_size (schema_sheet (project->schema, stock));
    const gboolean is_item = g_str_has_prefix (kind->key, "item-");
    const gboolean is_figure = pixel_art_is_silhouette (project->schema, kind);
    const guint first = is_figure ? FIRST_FIGURE_CODE : FIRST_SCENERY_CODE;
    const guint n_codes = (is_figure ? FIRST_SCENERY_CODE : SCENERY_LIMIT) - first;
    const guint base = g_rand_int_range (random, 0, (int) n_codes);
    /* A scroller's sprites change frame at other times with add-ons. */
    const gsize period = project->schema->most_height ? size / kind->n_frames : size;
    g_autofree guint8 *codes = g_malloc0 (size);
    g_autofree guint8 *pixels = g_malloc (sheet_size (kind));

    for (gsize i = 0; i < size; i++)
        codes[i] = is_item ? ITEM_CODE
                   : i >= period
                       ? codes[i - period]
                       : first + (base + g_rand_int_range (random, 0, is_figure ? 9 : 2)) % n_codes;
    for (gsize y = 0; y < (gsize) kind->height * kind->n_frames; y++) {
        for (gsize x = 0; x < kind->width; x++)
            pixels[y * kind->width + x] =
                pattern_at (codes[y / SIDE * columns + x / SIDE], x % SIDE, y % SIDE);
    }
    art_set_sheet (project_edit_art (project, ART_ZX81), stock.sheet, codes);
    art_edit_draw (project, id, pixels);
}

static Project *
new_patterned_sample (const Game *game)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    Project *project = game_new_sample (game);
    g_autoptr (GHashTable) painted = g_hash_table_new (NULL, NULL);
    static const Page blank;

    /* A title that was composed of this art would not leave room for Fenbell. */
    art_edit_draw (project, sheet_by_key (project->schema, ART_ZX81, "title"), blank[0]);
    for (guint i = 0; i < project_n_levels (project); i++) {
        project_use_tileset (project, project_level (project, i)->room.map);
        if (g_hash_table_add (painted, GUINT_TO_POINTER (project->tileset)))
            for (guint sheet = 0; sheet < game->schema.art[ART_ZX81_PIXELS]->n_sheets; sheet++)
                paint_sheet (project, sheet, random);
    }
    return project;
}

static gboolean
shows_code (const Pair *pair, const Emulator *zx81, guint column, guint row, guint8 code)
{
    const gboolean has_colour = (pair->add_ons & ADD_ON_CHROMA) != 0;
    guint8 rows[SIDE];

    zx81_glyph (code, rows);
    for (guint y = 0; y < SIDE; y++) {
        for (guint x = 0; x < SIDE; x++) {
            const guint8 pixel = pixel_at (zx81, column * SIDE + x, row * SIDE + y);
            const gboolean is_light = has_colour ? pixel > 1 : !pixel;

            if (code >= FIRST_WHITE_DIGIT ? is_light == (rows[y] >> (SIDE - 1 - x) & 1)
                : !has_colour             ? is_light != is_lit (code, x, y)
                : is_figure_code (code)   ? (pixel == FIGURE_COLOUR) != is_lit (code, x, y)
                                          : pixel != pattern_at (code, x, y))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean
is_checked (guint8 code)
{
    return (code >= FIRST_FIGURE_CODE && code < SCENERY_LIMIT) || code >= FIRST_WHITE_DIGIT;
}

/* A machine that is late skips a picture, so the stock machine's last page will do as well. */
static void
compare_pictures (Pair *pair, guint16 address, Page last, Page now, guint tick)
{
    g_autoptr (Emulator) frozen = freeze_at (pair->expanded, address);
    const gboolean may_lag = pair->project->schema->rooms != NULL;

    for (guint row = 0; row < ZX81_ROWS; row++) {
        for (guint column = 0; column < ZX81_COLUMNS; column++) {
            const guint8 code = now[row][column], before = last[row][column];

            if (!is_checked (code) || (may_lag && before != code))
                continue;
            if (!shows_code (pair, frozen, column, row, code))
                g_error ("After tick %u, column %u of row %u does not show %02X", tick, column, row,
                         code);
            pair->n_checked[is_figure_code (code)] += code < SCENERY_LIMIT;
        }
    }
}

static void
play_level (Pair *pair, const GByteArray *route)
{
    const Engine *engine = game_engine (pair->project, TARGET_ZX81);
    Emulator *machines[] = { pair->stock, pair->expanded };
    Page pages[2] = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS (machines); i++) {
        g_assert_true (emulator_run_to (machines[i], CONTROL_START, engine->ready_address, 4) ||
                       run_past_stories (machines[i], engine->ready_address));
        g_assert_true (
            emulator_run_to (machines[i], CONTROL_DOWN, engine->tick_address, FRAME_LIMIT));
    }
    for (guint tick = 0; tick < route->len; tick++) {
        for (guint row = 0; row < ZX81_ROWS; row++)
            memcpy (pages[tick % 2][row], screen_row (pair->stock, row), ZX81_COLUMNS);
        if (tick % TICKS_BETWEEN_LOOKS == 0)
            compare_pictures (pair, engine->tick_address, pages[(tick + 1) % 2], pages[tick % 2],
                              tick);
        for (guint i = 0; i < G_N_ELEMENTS (machines); i++) {
            *ram_at (machines[i], engine->input_address) = route->data[tick];
            if (tick + 1 < route->len)
                g_assert_true (run_past_stories (machines[i], engine->tick_address));
        }
    }
}

static Pair
pair_new (const Project *project, AddOns add_ons)
{
    g_autoptr (GBytes) image = link_with_extras (project, EXTRAS_ALL);

    return (Pair){ project, add_ons, switch_on_with (image, 0, 50),
                   switch_on_with (image, add_ons, 50) };
}

static void
pair_end (Pair *pair)
{
    g_assert_cmpuint (pair->n_checked[FALSE], >, 0);
    g_assert_cmpuint (pair->n_checked[TRUE], >, 0);
    emulator_free (pair->stock);
    emulator_free (pair->expanded);
}

/* Its last level, or the whole of a dungeon. */
static void
test_sample_is_won (gconstpointer data)
{
    const Game *game = data;
    g_autoptr (Project) project = new_patterned_sample (game);
    g_autoptr (Project) sample = game_new_sample (game);
    const guint last = game->world ? 0 : project_n_levels (sample) - 1;
    g_autoptr (GByteArray) route = win_sample (sample, last);
    Pair pair;

    for (guint level = 0; level < last; level++)
        project_remove_level (project, 0);
    pair = pair_new (project, ADD_ONS_ALL);
    play_level (&pair, route);
    pair_end (&pair);
}

static void
test_without_colour (gconstpointer data)
{
    g_autoptr (Project) project = new_patterned_sample (data);
    g_autoptr (GByteArray) route = g_byte_array_new_take (g_malloc0 (50), 50);
    Pair pair = pair_new (project, ADD_ON_UDG);

    play_level (&pair, route);
    pair_end (&pair);
}

/* It has more rows than the engine's count of them goes up to, and keeps changing its tiles. */
static void
test_long_stage (void)
{
    g_autoptr (Project) project = new_patterned_sample (&scroller_game);
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Level) level = level_new_with_height (project->schema, LONG_STAGE_ROWS, NULL);
    const gsize n_ticks = (gsize) 6 * (LONG_STAGE_ROWS - 8);
    g_autoptr (GByteArray) route = g_byte_array_new_take (g_malloc0 (n_ticks), n_ticks);
    Pair pair;

    for (gsize i = 0; i < level_area (level); i++) {
        level->tiles[i] = (i / level->width + g_rand_int_range (random, 0, 3)) % 32;
        level->tiles[LAYER_WALKABILITY * level_area (level) + i] = 1;
    }
    project_replace_level (project, 0, level, NULL);
    pair = pair_new (project, ADD_ONS_ALL);
    play_level (&pair, route);
    pair_end (&pair);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *won = g_strdup_printf ("/characters/%s/sample", (*game)->schema.key);
        g_autofree char *plain = g_strdup_printf ("/characters/%s/no-colour", (*game)->schema.key);

        g_test_add_data_func (won, *game, test_sample_is_won);
        g_test_add_data_func (plain, *game, test_without_colour);
    }
    g_test_add_func ("/characters/scroller/long-stage", test_long_stage);
    return g_test_run ();
}
