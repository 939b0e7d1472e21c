/* The map viewers, on random maps of every sort of shape: each picture is compared with the map,
 * pixel by pixel, and each step with the walkability. */
#include "base/error.h"
#include "games/engines/viewer.h"
#include "games/map/sheets.h"
#include "games/map/viewer/pieces.h"
#include "games/variants.h"
#include "link/link.h"
#include "machines/zx81/charset.h"
#include "play/session.h"
#include "project/area.h"
#include "project/bands.h"
#include "support/zx81-player.h"

/* Where the 5200's screen is in its picture. */
#define PICTURE_LEFT 8
#define PICTURE_TOP 16
#define PICTURE_WIDTH 320
#define PICTURE_LINES 192

#define STEPS 4 /* in a character, on the 5200 */
#define MOST_LOADING_FRAMES 2000
#define WALL_CLASS 1

typedef struct {
    guint width;
    guint height;
    guint tile_width;
    guint tile_height;
    ScreenMode mode;
    guint n_tiles;
    guint n_levels;
    guint screens_across;
} Plan;

static const Plan plans[] = {
    { 40, 24, 1, 1, SCREEN_ANTIC_4, 100, 3 },   { 32, 24, 1, 1, SCREEN_ANTIC_2, 120, 2 },
    { 40, 12, 1, 1, SCREEN_ANTIC_5, 20, 2 },    { 200, 14, 2, 2, SCREEN_ANTIC_4, 30, 1 },
    { 1, 1, 1, 1, SCREEN_ANTIC_4, 2, 8, 3 },    { 7, 5, 3, 2, SCREEN_ANTIC_2, 16, 5, 2 },
    { 23, 31, 3, 3, SCREEN_ANTIC_5, 12, 1 },    { 61, 47, 4, 4, SCREEN_ANTIC_4, 7, 1 },
    { 1024, 3, 1, 4, SCREEN_ANTIC_2, 30, 1 },   { 2, 1024, 4, 1, SCREEN_ANTIC_4, 30, 1 },
    { 1024, 1024, 1, 1, SCREEN_ANTIC_4, 9, 1 },
};

/* A viewer, and where its figure should be. */
typedef struct {
    const Project *project;
    Emulator *emulator;
    guint level;
    Cell cell;
} Walk;

static void
draw_sheet (Project *project, ArtSet set, guint sheet, GRand *random)
{
    const SheetKind *kind = schema_sheet (project->schema, (SheetId){ set, sheet });
    g_autofree guint8 *values = g_malloc (sheet_size (kind));

    for (gsize i = 0; i < sheet_size (kind); i++)
        values[i] = g_rand_int (random) & kind->value_mask;
    art_set_sheet (project_edit_art (project, set), sheet, values);
}

static Level *
random_level (const Schema *schema, GRand *random)
{
    Level *level = level_new (schema);
    const gsize area = level_area (level);

    for (gsize i = 0; i < area; i++) {
        level->tiles[i] = i > 0 && g_rand_int_range (random, 0, 4)
                              ? level->tiles[i - 1]
                              : g_rand_int_range (random, 0, (int) schema->shape->n_tiles);
        if (g_rand_int_range (random, 0, 12) == 0)
            level->tiles[area + i] = g_rand_int_range (random, 1, 3);
    }
    for (guint row = 0; row < level->height; row++) {
        Band band = band_new (row);

        for (guint i = 0; i < schema->bands->n_colours; i++)
            band.colours[i] = 2 * g_rand_int_range (random, 0, 128);
        if (g_rand_int_range (random, 0, 3) == 0)
            level_set_band (level, band);
    }
    return level;
}

static Project *
random_project (const Plan *plan, GRand *random)
{
    g_autofree Shape *shape = schema_dup_shape (&map_default_game ()->schema);
    Project *project;

    shape->width = plan->width;
    shape->height = plan->height;
    shape->tile_width = plan->tile_width;
    shape->tile_height = plan->tile_height;
    shape->mode = plan->mode;
    shape->n_tiles = plan->n_tiles;
    shape->screens_across = plan->screens_across;
    project = project_new (&game_with_shape (map_default_game (), shape, NULL)->schema, "Walk");
    for (guint sheet = 0; sheet <= plan->n_tiles + MAP_SHEET_FIGURE; sheet++)
        for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++)
            draw_sheet (project, set, sheet, random);
    for (guint tile = 0; tile < plan->n_tiles; tile++)
        project_edit_definition (project, MAP_LAYER_TILES, tile)->values[MAP_TILE_PROPERTY_CLASS] =
            tile % 5 == 4 ? WALL_CLASS : 0;
    for (guint i = 0; i < plan->n_levels; i++) {
        g_autoptr (Level) level = random_level (project->schema, random);

        g_assert_true (project_insert_level (project, i, level, NULL));
    }
    return project;
}

static Plot
find_plot (const Walk *walk)
{
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (walk->project));
    const Atlas atlas = atlas_new (walk->project, all);

    return atlas_locate (&atlas, atlas_find_piece (&atlas, walk->level, walk->cell));
}

/* From a piece's edge to the screen's, in 1/@scale characters, with the figure at @figure. */
static int
find_camera (int figure, guint extent, guint tile, int screen, int scale)
{
    const int spare = (int) (extent * tile) - screen;

    return spare < 0 ? spare / 2 * scale
                     : CLAMP (figure - (screen - (int) tile) / 2 * scale, 0, spare * scale);
}

/* The value of @sheet's @frame at @at, if the sheet is at @corner; or 0. */
static guint8
read_sheet (const Art *art, guint sheet, guint frame, Cell corner, Cell at)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    if (!area_contains ((Area){ corner.x, corner.y, (int) kind->width, (int) kind->height }, at))
        return 0;
    return art_frame (art, sheet, frame)[(at.y - corner.y) * kind->width + at.x - corner.x];
}

/* The value of the map's art at @at, from the piece's corner; or 0 outside the piece. */
static guint8
read_map (const Art *art, const Plot *plot, Cell at)
{
    const int width = (int) art->kind->sheets->width, height = (int) art->kind->sheets->height;
    const Cell cell = { at.x / width, at.y / height };

    if (at.x < 0 || at.y < 0 || cell.x >= (int) plot->width || cell.y >= (int) plot->height)
        return 0;
    return read_sheet (art,
                       level_get (plot->level, MAP_LAYER_TILES,
                                  (Cell){ plot->corner.x + cell.x, plot->corner.y + cell.y }),
                       0, (Cell){ cell.x * width, cell.y * height }, at);
}

/* @at is the figure's place in its piece, in steps. */
static gboolean
zx81_shows (const Walk *walk, const Plot *plot, Cell at, guint frame)
{
    const Shape *shape = walk->project->schema->shape;
    const Art *art = project_art (walk->project, ART_ZX81);
    const guint sheet = map_sheet (walk->project->schema, MAP_SHEET_FIGURE);
    const SheetKind *kind = &art->kind->sheets[sheet];
    const Cell figure = { at.x / STEPS + (int) (shape->tile_width - kind->width) / 2,
                          at.y / STEPS + (int) (shape->tile_height - kind->height) };
    const int left = find_camera (at.x / STEPS, plot->width, shape->tile_width, ZX81_COLUMNS, 1);
    const int top = find_camera (at.y / STEPS, plot->height, shape->tile_height, ZX81_ROWS, 1);
    guint8 codes[ZX81_ROWS * ZX81_COLUMNS];

    for (int i = 0; i < ZX81_ROWS * ZX81_COLUMNS; i++) {
        const Cell place = { left + i % ZX81_COLUMNS, top + i / ZX81_COLUMNS };

        codes[i] = read_sheet (art, sheet, frame, figure, place);
        codes[i] = codes[i] ? codes[i] : read_map (art, plot, place);
    }
    return television_shows (walk->emulator, (Cell){ 0, 0 }, ZX81_COLUMNS, ZX81_ROWS, codes);
}

static gboolean
a5200_shows (const Walk *walk, const Plot *plot, Cell at, guint frame)
{
    const Schema *schema = walk->project->schema;
    const Shape *shape = schema->shape;
    const Art *art = project_art (walk->project, ART_A5200);
    const Picture picture = walk->emulator->machine->picture (walk->emulator->state);
    const gboolean is_fine = shape->mode == SCREEN_ANTIC_2;
    const int lines = shape->mode == SCREEN_ANTIC_5 ? 2 : 1, rows = 24 / lines;
    const guint sheet = map_sheet (schema, MAP_SHEET_FIGURE);
    const SheetKind *kind = &art->kind->sheets[sheet];
    const Cell figure = { at.x + (int) (STEPS * shape->tile_width - kind->width) / 2,
                          2 * at.y + (int) (8 * shape->tile_height - kind->height) };
    const guint8 ink = *art_frame (art, map_sheet (schema, MAP_SHEET_FIGURE_COLOUR), 0);
    const int left = find_camera (at.x, plot->width, shape->tile_width, 40, STEPS);
    const int top = 2 * find_camera (at.y, plot->height, shape->tile_height, rows, STEPS);

    for (int line = 0; line < PICTURE_LINES; line++) {
        /* A top row of only two lines has the colours of the next. */
        const int y = top + line / lines,
                  band_y = lines == 1 && top % 8 == 6 ? MAX (y, top + 2) : y;
        const int row = CLAMP (band_y / 8 / (int) shape->tile_height, 0, (int) plot->height - 1);
        guint8 colours[4] = { 0 };

        for (guint i = 0; i < schema->bands->n_colours; i++)
            colours[i] = level_colour_at (plot->level, art, i, plot->corner.y + row);
        if (is_fine)
            colours[1] = (colours[0] & 0xF0) | (colours[1] & 0x0F);
        for (int x = 0; x < PICTURE_WIDTH; x += is_fine ? 1 : 2) {
            const Cell clock = { left + x / 2, y };
            const guint8 value = read_map (art, plot, is_fine ? (Cell){ 2 * left + x, y } : clock);
            const guint8 seen =
                picture.pixels[(PICTURE_TOP + line) * picture.stride + PICTURE_LEFT + x];
            const gboolean is_in_figure = area_contains (
                (Area){ figure.x, figure.y, (int) kind->width, (int) kind->height }, clock);

            /* ANTIC 2's brightness shows through a player, and the outline is black. */
            if (is_in_figure && is_fine && value)
                continue;
            if (read_sheet (art, sheet, frame, figure, clock)
                    ? seen != ink
                    : seen != colours[value] && !(is_in_figure && seen == 0))
                return FALSE;
        }
    }
    return TRUE;
}

/* Whether the figure is shown @n_steps short of its cell, having come by the step @way. */
static gboolean
shows_figure (const Walk *walk, Cell way, int n_steps)
{
    const Shape *shape = walk->project->schema->shape;
    const Plot plot = find_plot (walk);
    const Cell at = {
        (walk->cell.x - plot.corner.x) * STEPS * (int) shape->tile_width - way.x * n_steps,
        (walk->cell.y - plot.corner.y) * STEPS * (int) shape->tile_height - way.y * n_steps,
    };

    for (guint frame = 0; frame < MAP_FIGURE_FRAMES; frame++)
        if ((walk->emulator->target == TARGET_ZX81 ? zx81_shows : a5200_shows) (walk, &plot, at,
                                                                                frame))
            return TRUE;
    return FALSE;
}

static void
assert_at_rest (const Walk *walk)
{
    const Waypoint place = map_solver.locate (
        ram_at (walk->emulator, walk->emulator->engine->run_memory.state), walk->project, NULL);

    g_assert_cmpuint (place.level, ==, walk->level);
    g_assert_cmpint ((int) place.x, ==, walk->cell.x);
    g_assert_cmpint ((int) place.y, ==, walk->cell.y);
    g_assert_true (shows_figure (walk, (Cell){ 0, 0 }, 0));
}

static void
wait_for_tick (const Walk *walk, Controls controls)
{
    g_assert_true (emulator_run_to (walk->emulator, controls, walk->emulator->engine->tick_address,
                                    MOST_LOADING_FRAMES));
}

/* Holds @controls for just one tick. */
static void
tap (const Walk *walk, Controls controls)
{
    do
        wait_for_tick (walk, controls);
    while (*ram_at (walk->emulator, walk->emulator->engine->input_address) != controls);
}

/* The rule, from the map alone: levels lie in rows, and walls stop only a figure that is in
 * the open and does not hold fire. */
static gboolean
expect_step (Walk *walk, Cell way, gboolean has_fire)
{
    const Level *level = project_level (walk->project, walk->level);
    const gboolean is_ghost = has_fire || map_cell_blocks (walk->project, level, walk->cell);
    const int n_levels = (int) project_n_levels (walk->project);
    const int chosen = (int) level->schema->shape->screens_across;
    const int across = chosen ? chosen : n_levels;
    const int width = (int) level->width, height = (int) level->height;
    const int x = (int) walk->level % across * width + walk->cell.x + way.x;
    const int y = (int) walk->level / across * height + walk->cell.y + way.y;
    const int index = y / height * across + x / width;
    const Cell cell = { x % width, y % height };

    if (x < 0 || y < 0 || x >= across * width || index >= n_levels ||
        (!is_ghost && map_cell_blocks (walk->project, project_level (walk->project, index), cell)))
        return FALSE;
    walk->level = index;
    walk->cell = cell;
    return TRUE;
}

/* Every frame on the way must be right too, and the figure must never go back. */
static gboolean
take_step (Walk *walk, guint heading, gboolean has_fire)
{
    static const Cell ways[N_HEADINGS] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
    const Shape *shape = walk->project->schema->shape;
    const Plot before = find_plot (walk);
    const gboolean moves = expect_step (walk, ways[heading], has_fire);
    const Plot after = find_plot (walk);
    const gboolean flips = before.level != after.level || !cell_equal (before.corner, after.corner);
    int n_steps = STEPS * (int) (heading < HEADING_UP ? shape->tile_width : shape->tile_height);

    tap (walk, 1 << heading | (has_fire ? CONTROL_ACTION_LEFT : 0));
    for (guint frame = 0; moves && !flips && n_steps > 0; frame++) {
        g_assert_cmpuint (frame, <, 60);
        emulator_run_frame (walk->emulator, 0);
        while (!shows_figure (walk, ways[heading], n_steps)) {
            n_steps -= walk->emulator->target == TARGET_ZX81 ? STEPS : 1;
            g_assert_cmpint (n_steps, >=, 0);
        }
    }
    wait_for_tick (walk, 0);
    wait_for_tick (walk, 0);
    hold (walk->emulator, 0, flips ? 3 : 0);
    assert_at_rest (walk);
    return moves;
}

static Walk
begin_preview (const Project *project, TargetId target, guint level, Cell start)
{
    g_autoptr (GError) error = NULL;
    const Walk walk = { project, trial_boot (&(Trial){ start }, project, target, 0, level, &error),
                        level, start };

    g_assert_no_error (error);
    assert_at_rest (&walk);
    return walk;
}

static Walk
begin_export (const Project *project, TargetId target, const ExportOptions *options, int hz)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) image = link_export (project, target, options, &error);
    Walk walk = { project, NULL, 0, map_find_start (project, project_level (project, 0)) };

    g_assert_no_error (error);
    walk.emulator = emulator_new (target_get (target)->machine,
                                  &(MachineSetup){ image, .hz = hz, .ram_seed = 7 }, &error);
    g_assert_no_error (error);
    walk.emulator->engine = game_engine (project, target);
    wait_for_tick (&walk, 0);
    hold (walk.emulator, 0, 12);
    assert_at_rest (&walk);
    return walk;
}

/* Begins near the far corner of a piece, and then in its middle, where it scrolls. */
static void
test_walk (gconstpointer data)
{
    const Plan *plan = &plans[GPOINTER_TO_UINT (data) / N_TARGETS];
    const TargetId target = GPOINTER_TO_UINT (data) % N_TARGETS;
    g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (data));
    g_autoptr (Project) project = random_project (plan, random);
    const Plot plot = find_plot (&(Walk){ project });
    const guint n_steps = g_test_thorough () ? 2000 : 14;

    for (guint part = 1; part <= 2; part++) {
        Walk walk = begin_preview (
            project, target, 0,
            (Cell){ (int) ((plot.width - 1) / part), (int) ((plot.height - 1) / part) });

        for (guint heading = 0; heading < N_HEADINGS; heading++)
            take_step (&walk, heading ^ 1, TRUE);
        for (guint i = 0; i < n_steps; i++)
            take_step (&walk, g_rand_int_range (random, 0, N_HEADINGS),
                       g_rand_int_range (random, 0, 5) == 0);
        emulator_free (walk.emulator);
    }
}

/* Tries the way out from every cell of an edge, and the way back. */
static void
test_edges (gconstpointer target)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Project) project = random_project (&(Plan){ 3, 24, 1, 1, 0, 5, 2 }, random);
    Walk walk = begin_preview (project, GPOINTER_TO_UINT (target), 0, (Cell){ 2, 0 });
    guint n_stopped = 0;

    do {
        if (!take_step (&walk, HEADING_RIGHT, FALSE))
            n_stopped++;
        else if (!take_step (&walk, HEADING_LEFT, FALSE))
            take_step (&walk, HEADING_LEFT, TRUE);
    } while (take_step (&walk, HEADING_DOWN, TRUE));
    g_assert_cmpuint (n_stopped, >, 0);
    g_assert_cmpuint (n_stopped, <, 24);
    emulator_free (walk.emulator);
}

/* A second of holding a direction is the same distance on every machine, whatever its rate. */
static void
test_pace (gconstpointer target)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (3);
    g_autoptr (Project) project = random_project (&plans[3], random);

    for (int hz = 50; hz <= 60; hz += 10) {
        Walk walk = begin_export (project, GPOINTER_TO_UINT (target), &(ExportOptions){ 0 }, hz);
        const guint n_seconds = 8, distance = n_seconds * game_ticks_per_second (project) / 2;

        hold (walk.emulator, CONTROL_RIGHT | CONTROL_ACTION_LEFT, n_seconds * hz);
        hold (walk.emulator, 0, 20);
        walk.cell.x = (int) map_solver
                          .locate (ram_at (walk.emulator, walk.emulator->engine->run_memory.state),
                                   project, NULL)
                          .x;
        g_assert_cmpfloat_with_epsilon (walk.cell.x, distance, 2.5);
        assert_at_rest (&walk);
        emulator_free (walk.emulator);
    }
}

static void
visit_every_level (Walk *walk)
{
    for (guint i = 0; i < project_n_levels (walk->project); i++) {
        tap (walk, CONTROL_ACTION_RIGHT);
        walk->level = (walk->level + 1) % project_n_levels (walk->project);
        wait_for_tick (walk, 0);
        wait_for_tick (walk, 0);
        hold (walk->emulator, 0, 12);
        assert_at_rest (walk);
    }
    emulator_free (walk->emulator);
}

static void
test_codecs (gconstpointer target)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (4);
    g_autoptr (Project) project = random_project (&(Plan){ 40, 24, 1, 1, 0, 24, 2 }, random);

    for (const Codec *const *codec = game_of (project->schema)->codecs; *codec; codec++) {
        Walk walk = begin_export (project, GPOINTER_TO_UINT (target),
                                  &(ExportOptions){ .codec = *codec }, 0);

        visit_every_level (&walk);
    }
}

static void
test_32k (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5);
    g_autoptr (Project) project = random_project (&(Plan){ 32, 24, 1, 1, 0, 24, 24 }, random);
    ExportOptions options = { .codec = &raw_codec };
    Walk walk;

    g_assert_null (link_export (project, TARGET_ZX81, &options, NULL));
    options.expanded = TRUE;
    g_assert_true (link_measure (project, TARGET_ZX81, &options, NULL).needs_poke);
    walk = begin_export (project, TARGET_ZX81, &options, 0);
    visit_every_level (&walk);
}

/* 256 tiles are too many for one font, but not if each level has its own. */
static void
test_fonts (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (6);
    g_autoptr (Project) project =
        random_project (&(Plan){ 40, 24, 1, 1, SCREEN_ANTIC_4, 256, 2 }, random);
    g_autoptr (GError) error = NULL;
    g_autoptr (Emulator) preview = NULL;
    Walk walk;

    for (guint i = 0; i < 2; i++)
        for (gsize cell = 0; cell < level_area (project_level (project, i)); cell++)
            project_edit_level (project, i)->tiles[cell] = cell % FONT_GLYPHS + i * FONT_GLYPHS;
    walk = begin_export (project, TARGET_A5200, &(ExportOptions){ 0 }, 0);
    visit_every_level (&walk);

    project_edit_level (project, 1)->tiles[0] = 0;
    g_assert_null (link_game (project, TARGET_A5200, NULL, NULL, &error));
    g_assert_nonnull (strstr (error->message, "Level 2 needs 129 glyphs"));
    preview = emulator_new_preview (project, TARGET_A5200, 1, NULL);
    g_assert_nonnull (preview);
}

/* What the budget says would fit does, and one more level does not, though it can be played. */
static void
test_too_large (gconstpointer data)
{
    const TargetId target = GPOINTER_TO_UINT (data);
    g_autoptr (GRand) random = g_rand_new_with_seed (7);
    g_autoptr (Project) project = random_project (&(Plan){ 20, 12, 2, 2, 0, 30, 200 }, random);
    const guint count = link_budget (project, target, NULL, NULL).n_fitting;
    g_autoptr (Playlist) fitting = playlist_new_range (0, count);
    g_autoptr (Playlist) too_many = playlist_new_range (0, count + 2);
    g_autoptr (GBytes) image = link_game (project, target, fitting, NULL, NULL);
    g_autoptr (GError) error = NULL;
    Walk walk = begin_preview (project, target, 198, (Cell){ 19, 3 });

    g_assert_nonnull (image);
    g_assert_null (link_game (project, target, too_many, NULL, &error));
    g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_TOO_BIG);
    g_assert_true (take_step (&walk, HEADING_RIGHT, TRUE));
    emulator_free (walk.emulator);
}

/* A run that is paused on one machine goes on from its cell on the other. */
static void
test_resume (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (8);
    g_autoptr (Project) project = random_project (&plans[0], random);
    g_auto (Trial) trial = { { 39, 5 } };
    Walk walk = begin_preview (project, TARGET_ZX81, 1, trial.start);

    take_step (&walk, HEADING_RIGHT, TRUE);
    trial_pause (&trial, &(Played){ project, 1 }, walk.emulator);
    emulator_free (walk.emulator);
    g_assert_cmpuint (trial_find_level (&trial), ==, 2);
    walk.emulator = trial_boot (&trial, project, TARGET_A5200, 0, 2, NULL);
    assert_at_rest (&walk);
    emulator_free (walk.emulator);
}

/* The figure moves only for a cell that is off the screen, and then to one side of it. */
static void
test_following (gconstpointer data)
{
    const TargetId target = GPOINTER_TO_UINT (data);
    g_autoptr (GRand) random = g_rand_new_with_seed (9);
    g_autoptr (Project) project = random_project (&(Plan){ 300, 90, 2, 2, 0, 30, 1 }, random);
    const Viewer *viewer = game_engine (project, target)->viewer;
    const Level *level = project_level (project, 0);
    Cell start = NO_CELL;

    for (guint i = 0; i < 200; i++) {
        const Cell wanted = { g_rand_int_range (random, 0, 300), g_rand_int_range (random, 0, 90) };
        const Plot plot = find_plot (&(Walk){ project, .cell = wanted });
        const int columns = target == TARGET_ZX81 ? ZX81_COLUMNS : 40;
        Area view = { .width = columns - 1, .height = 24 - 1 };

        start = viewer->find_start_showing (viewer, project, level, start, wanted);
        g_assert_true (
            cell_equal (viewer->find_start_showing (viewer, project, level, start, wanted), start));
        if (!level_contains (level, start))
            continue;
        g_assert_true (
            cell_equal (find_plot (&(Walk){ project, .cell = start }).corner, plot.corner));
        view.x = find_camera (2 * (start.x - plot.corner.x), plot.width, 2, columns, 1);
        view.y = find_camera (2 * (start.y - plot.corner.y), plot.height, 2, 24, 1);
        g_assert_true (area_contains (
            view, (Cell){ 2 * (wanted.x - plot.corner.x), 2 * (wanted.y - plot.corner.y) }));
    }
}

static void
add_for_targets (const char *name, GTestDataFunc test, guint first)
{
    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autofree char *path = g_strdup_printf ("/viewer/%s/%s", target_get (target)->key, name);

        g_test_add_data_func (path, GUINT_TO_POINTER (first + target), test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS (plans); i++) {
        g_autofree char *name = g_strdup_printf ("walk-%ux%u", plans[i].width, plans[i].height);

        add_for_targets (name, test_walk, i * N_TARGETS);
    }
    add_for_targets ("edges", test_edges, 0);
    add_for_targets ("pace", test_pace, 0);
    add_for_targets ("codecs", test_codecs, 0);
    add_for_targets ("too-large", test_too_large, 0);
    add_for_targets ("following", test_following, 0);
    g_test_add_func ("/viewer/zx81/32k", test_32k);
    g_test_add_func ("/viewer/5200/fonts", test_fonts);
    g_test_add_func ("/viewer/resume", test_resume);
    return g_test_run ();
}
