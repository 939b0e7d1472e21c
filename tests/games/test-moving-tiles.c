/* Looks for the frames of animated tiles, and for each stage's own tiles, in the emulated picture.
 */
#include "games/art/sheet-pixels.h"
#include "games/scroller/enemy-types.h"
#include "project/collections.h"
#include "project/rooms.h"
#include "project/tilesets.h"
#include "support/add-ons.h"
#include "support/adventures.h"
#include "support/dungeon-lockstep.h"
#include "support/scroller-levels.h"
#include "support/scroller-lockstep.h"

#define WATER 0
#define TORCH 5
#define ROCK 9
#define STAGE_ROWS 24
#define WATCHED_SECONDS 3
#define INTERVAL 3 /* frames between looks */
#define FRAME_LIMIT 3000
#define RGB 0xFFFFFF

typedef struct {
    const char *name;
    TargetId target;
    int hz;
    AddOns add_ons;
    ArtSet art;
    double least_rate; /* of frames. At 60 Hz a ZX81 has little time to spare for them */
} View;

static const View views[] = {
    { "zx81-50", TARGET_ZX81, 50, ADD_ONS_NONE, ART_ZX81, 3.3 },
    { "zx81-60", TARGET_ZX81, 60, ADD_ONS_NONE, ART_ZX81, 2.5 },
    { "zx81-colour", TARGET_ZX81, 50, ADD_ON_CHROMA, ART_ZX81, 3.3 },
    { "zx81-pixels", TARGET_ZX81, 60, ADD_ONS_ALL, ART_ZX81_PIXELS, 2.5 },
    { "5200", TARGET_A5200, 60, ADD_ONS_NONE, ART_A5200, 3.3 },
};

/* Letters on a ZX81, and noise on the 5200. */
static void
draw_tile (Project *project, guint tile, guint n_frames, GRand *random)
{
    for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++) {
        const gsize size =
            n_frames * sheet_frame_size (schema_sheet (project->schema, (SheetId){ set, tile }));
        g_autofree guint8 *values = g_malloc (size);

        for (gsize i = 0; i < size; i++)
            values[i] = set == ART_ZX81 ? g_rand_int_range (random, 0x26, 0x40)
                                        : g_rand_int_range (random, 0, 4);
        art_set_frames (project_edit_art (project, set), tile, values, n_frames);
    }
}

static void
draw_tiles (Project *project, guint32 seed)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);

    draw_tile (project, WATER, 4, random);
    draw_tile (project, TORCH, 2, random);
}

static void
clear_tiles (Project *project)
{
    static const guint8 blank[1024];

    for (guint i = 0; i < N_STOCK_ART_SETS * SCROLLER_TILES; i++)
        art_set_sheet (project_edit_art (project, i / SCROLLER_TILES), i % SCROLLER_TILES, blank);
}

/* Three stages of water between torches and rocks. The second has other water and torches. */
static Project *
new_scroller (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    Project *project = scroller_empty_project (STAGE_ROWS);
    Level *level = project_edit_level (project, 0);

    clear_tiles (project);
    draw_tile (project, ROCK, 1, random);
    draw_tiles (project, 2);
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        project_edit_definition (project, LAYER_TILES, tile)->values[TILE_PROPERTY_CRASH] = FALSE;
    for (int y = 0; y < STAGE_ROWS; y++) {
        level_set (level, LAYER_TILES, (Cell){ 0, y }, TORCH);
        level_set (level, LAYER_TILES, (Cell){ SCROLLER_COLUMNS - 1, y }, ROCK);
    }
    project_insert_level (project, 1, level, NULL);
    project_insert_level (project, 2, project_level (project, 0), NULL);
    project_edit_level (project, 1)->room.map =
        project_add_member (project, &named_tilesets, "Lava", NULL);
    draw_tiles (project, 3);
    return project;
}

/* With colour alone, a tile keeps only its shapes. */
static gboolean
matches_at (const View *view, const Picture *picture, const guint8 *corner, const guint32 *wanted,
            int width, int height)
{
    const gsize scale = view->target == TARGET_A5200 ? 2 : 1;

    for (gsize y = 0; y < (gsize) height; y++, wanted += width) {
        const guint8 *line = corner + y * picture->stride;

        for (gsize x = 0; x < (gsize) width; x++)
            if (view->add_ons == ADD_ON_CHROMA
                    ? x % 8 > 0 && (line[x] == line[x - 1]) != (wanted[x] == wanted[x - 1])
                    : (picture->palette[line[x * scale]] ^ wanted[x]) & RGB)
                return FALSE;
    }
    return TRUE;
}

static guint
count_on_screen (const View *view, const Emulator *emulator, const Project *project, const Art *art,
                 guint tile, guint frame)
{
    const Engine *engine = game_engine (project, view->target);
    const Picture picture = emulator->machine->picture (emulator->state);
    const int width = (int) engine->cell_width, height = (int) engine->cell_height;
    g_autofree guint32 *wanted = g_new0 (guint32, (gsize) width * height);
    guint count = 0;

    sheet_draw_pixels (art, tile, frame, FALSE, width, height, wanted);
    for (gsize y = 0; y + height <= (gsize) picture.height; y++)
        for (int x = 0; x + 2 * width <= picture.width; x += 8)
            count += matches_at (view, &picture, picture.pixels + y * picture.stride + x, wanted,
                                 width, height);
    return count;
}

static Art *
dup_level_art (const View *view, const Project *project, guint level)
{
    g_autoptr (Project) copy =
        project_copy_with_tileset (project, project_level (project, level)->room.map);

    return project_dup_art (copy, view->art);
}

/* The tile's commonest frame must go round in order, about four times a second, and at least
 * @least cells must show one of its frames whole. */
static void
assert_moves (const View *view, const Emulator *start, const Project *project, guint level,
              guint tile, guint least)
{
    g_autoptr (Emulator) emulator = emulator_copy (start);
    g_autoptr (Art) art = dup_level_art (view, project, level);
    const guint n_frames = art_n_frames (art, tile);
    guint shown = G_MAXUINT, n_changes = 0, n_between = 0;
    double rate;

    for (int time = 0; time < WATCHED_SECONDS * view->hz; time += INTERVAL) {
        guint total = 0, most = 0, commonest = 0;

        hold (emulator, 0, INTERVAL);
        for (guint frame = 0; frame < n_frames; frame++) {
            const guint count = count_on_screen (view, emulator, project, art, tile, frame);

            total += count;
            commonest = count > most ? frame : commonest;
            most = MAX (most, count);
        }
        /* A tile's glyphs are not all rewritten at once, so it may be between two frames. */
        if (total < least) {
            g_assert_true (view->art != ART_ZX81 && n_frames > 1);
            g_assert_cmpuint (++n_between, <, WATCHED_SECONDS * view->hz / INTERVAL / 2);
            continue;
        }
        if (commonest == shown || 4 * most < 3 * total)
            continue;
        if (shown != G_MAXUINT)
            g_assert_cmpuint (commonest, ==, (shown + 1) % n_frames);
        n_changes += shown != G_MAXUINT;
        shown = commonest;
    }
    rate = (double) n_changes / WATCHED_SECONDS;
    g_test_message ("%s: tile %u shows %.1f frames a second", view->name, tile, rate);
    g_assert_cmpfloat (rate, >=, n_frames > 1 ? view->least_rate : 0);
    g_assert_cmpfloat (rate, <, 4.5);
    g_assert_cmpuint (shown, <, n_frames);
}

static void
assert_ticks_a_second (const View *view, const Emulator *start, const Project *project)
{
    const Engine *engine = game_engine (project, view->target);
    const guint rate = game_ticks_per_second (project);
    g_autoptr (Emulator) emulator = emulator_copy (start);
    double began = 0, seconds;
    guint n_pictures = 0;

    for (guint tick = 0; tick <= WATCHED_SECONDS * rate; tick++) {
        const guint16 page = view->target == TARGET_ZX81 ? shown_page (emulator) : 0;

        g_assert_true (emulator_run_to (emulator, 0, engine->tick_address, FRAME_LIMIT));
        began = tick == 0 ? emulator->machine->seconds (emulator->state) : began;
        n_pictures += tick > 0 && (!page || page != shown_page (emulator));
    }
    seconds = emulator->machine->seconds (emulator->state) - began;
    g_test_message ("%s: %.1f pictures a second", view->name, n_pictures / seconds);
    g_assert_cmpfloat_with_epsilon (n_pictures / seconds, rate, 0.4);
}

static Emulator *
start_game (const View *view, const Project *project)
{
    const Engine *engine = game_engine (project, view->target);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) image = link_export (project, view->target, &(ExportOptions){ 0 }, &error);
    Emulator *emulator;

    g_assert_no_error (error);
    emulator = view->target == TARGET_ZX81
                   ? switch_on_with (image, view->add_ons, view->hz)
                   : emulator_new (MACHINE_A5200, &(MachineSetup){ image, .ram_seed = 1 }, NULL);
    emulator->target = view->target;
    hold (emulator, 0, 40);
    g_assert_true (emulator_run_to (emulator, CONTROL_START, engine->ready_address, FRAME_LIMIT));
    hold (emulator, 0, 8);
    hold (emulator, CONTROL_DOWN, 8);
    return emulator;
}

static void
play_to_next_life (const Project *project, Emulator *emulator)
{
    const Engine *engine = game_engine (project, emulator->target);

    g_assert_true (emulator_run_to (emulator, 0, engine->ready_address, FRAME_LIMIT));
    g_assert_true (emulator_run_to (emulator, 0, engine->tick_address, FRAME_LIMIT));
    hold (emulator, 0, 8);
}

static void
watch_stages (const View *view, const Project *project)
{
    g_autoptr (Emulator) emulator = start_game (view, project);

    assert_ticks_a_second (view, emulator, project);
    for (guint stage = 0; stage < project_n_levels (project); stage++) {
        if (stage > 0)
            play_to_next_life (project, emulator);
        assert_moves (view, emulator, project, stage, WATER, 20);
        if (stage == 1) {
            assert_moves (view, emulator, project, stage, TORCH, 5);
            assert_moves (view, emulator, project, stage, ROCK, 5);
        }
    }
}

static void
test_stages (gconstpointer view)
{
    g_autoptr (Project) project = new_scroller ();

    watch_stages (view, project);
}

static void
test_deep_stages (gconstpointer view)
{
    g_autoptr (Project) project = new_scroller ();

    scroller_make_deep (project);
    watch_stages (view, project);
}

/* The ship flies over the first stage's row of rocks, and never gets past the second's. */
static void
test_rules_of_each_stage (gconstpointer data)
{
    const View *view = data;
    g_autoptr (Project) project = new_scroller ();
    g_autoptr (Art) art = NULL;
    g_autoptr (Emulator) emulator = NULL;

    project_edit_definition (project, LAYER_TILES, ROCK)->values[TILE_PROPERTY_CRASH] = TRUE;
    for (int i = 0; i < 2 * SCROLLER_COLUMNS; i++)
        level_set (project_edit_level (project, i % 2), LAYER_TILES,
                   (Cell){ i / 2, STAGE_ROWS / 2 }, ROCK);
    art = dup_level_art (view, project, 1);
    emulator = start_game (view, project);
    for (guint life = 0; life < 2; life++) {
        guint n_shown = 0;

        play_to_next_life (project, emulator);
        for (guint frame = 0; frame < art_n_frames (art, WATER); frame++)
            n_shown += count_on_screen (view, emulator, project, art, WATER, frame);
        g_assert_cmpuint (n_shown, >=, 20);
    }
}

static void
flood (Project *project, guint room)
{
    adventure_paint (project, room, (Area){ 1, 1, ROOM_COLUMNS - 2, ROOM_ROWS - 2 }, WATER);
    adventure_paint (project, room, (Area){ 1, 1, 1, 4 }, TORCH);
}

static Project *
new_dungeon (gboolean is_adventure)
{
    Project *project = adventure_new (2);

    draw_tiles (project, 4);
    flood (project, 0);
    flood (project, 1);
    adventure_place_boss (project, 1);
    if (is_adventure) {
        project_edit_level (project, 0)->room.map =
            project_add_member (project, &named_maps, "Lake", NULL);
        draw_tiles (project, 5);
    } else {
        g_autoptr (Project) plain = dungeon_plain_project (2, 1);

        for (guint tile = 0; tile < DUNGEON_TILES; tile++)
            *project_edit_definition (project, 0, tile) =
                *definitions_get (plain->definitions, 0, tile);
    }
    return project;
}

static void
test_rooms (gconstpointer data)
{
    const View *view = data;

    for (gboolean is_adventure = FALSE; is_adventure <= TRUE; is_adventure++) {
        g_autoptr (Project) project = new_dungeon (is_adventure);
        g_autoptr (Emulator) emulator = start_game (view, project);

        assert_ticks_a_second (view, emulator, project);
        assert_moves (view, emulator, project, 0, WATER, 110);
        assert_moves (view, emulator, project, 0, TORCH, 4);
    }
}

/* The stage gets a tileset of its own, whose tiles all move and have other rules. */
static void
fly_in_lockstep (const Rig *rig, Project *project, GRand *random)
{
    const gboolean is_deep = scroller_is_deep (project);
    g_autoptr (GByteArray) route = NULL;
    Coverage coverage = { 0 };

    project_edit_level (project, 0)->room.map =
        project_add_member (project, &named_tilesets, "Lava", NULL);
    clear_tiles (project);
    for (guint tile = 0; tile < SCROLLER_TILES; tile++) {
        guint *values = project_edit_definition (project, LAYER_TILES, tile)->values;

        values[TILE_PROPERTY_CRASH] = tile % 5 == 1;
        values[TILE_PROPERTY_BROKEN_BY] = is_deep ? (tile + 1) % 3 : BROKEN_BY_NOTHING;
        draw_tile (project, tile, 2, random);
    }
    project_use_tileset (project, NO_ID);
    route = scroller_random_route (project, 300, random);
    run_in_lockstep (rig, project, 0, route, &coverage);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
}

static void
test_scroller_lockstep (gconstpointer rig)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (6);
    g_autoptr (Project) project = scroller_random_project (random, 40);

    fly_in_lockstep (rig, project, random);
}

static void
test_deep_scroller_lockstep (gconstpointer rig)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (6);
    g_autoptr (Project) project = scroller_random_deep_project (random, 40);

    fly_in_lockstep (rig, project, random);
}

static void
test_dungeon_lockstep (gconstpointer data)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (7);
    g_autoptr (Project) project = dungeon_random_project (random, 2, 2);
    g_autoptr (GByteArray) route = dungeon_random_route (project, 400, random);
    Coverage coverage = { 0 };

    for (guint tile = 0; tile < 8; tile++)
        draw_tile (project, tile, 4, random);
    run_in_lockstep (data, project, 0, route, &coverage);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
}

static guint
part_size (const Project *project, TargetId target, const char *key)
{
    const Part *parts = game_of (project->schema)->engines[target]->parts;
    const Budget budget = link_budget (project, target, NULL, NULL);

    for (guint i = 0; i < ENGINE_MAX_PARTS && parts[i].kind; i++)
        if (g_str_equal (parts[i].kind->key, key))
            return budget.parts[i];
    g_assert_not_reached ();
}

static void
test_only_what_is_used (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (8);

    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autoptr (Project) project = new_scroller ();
        g_autoptr (Project) rooms = dungeon_plain_project (1, 1);
        const gsize size = link_budget (project, target, NULL, NULL).engine;

        g_assert_cmpuint (part_size (project, target, "animation"), >, 0);
        draw_tile (project, ROCK + 1, 4, random);
        g_assert_cmpuint (link_budget (project, target, NULL, NULL).engine, ==, size);

        /* One more copy of the main tileset costs nothing. */
        project_use_tileset (project, NO_ID);
        project_edit_level (project, 2)->room.map =
            project_add_member (project, &named_tilesets, "Copy", NULL);
        g_assert_cmpuint (link_budget (project, target, NULL, NULL).engine, ==, size);

        for (guint stage = 0; stage < project_n_levels (project); stage++) {
            project_use_tileset (project, project_level (project, stage)->room.map);
            draw_tile (project, WATER, 1, random);
            draw_tile (project, TORCH, 1, random);
        }
        g_assert_cmpuint (part_size (project, target, "animation"), ==, 0);
        draw_tile (rooms, DUNGEON_TILES - 1, 2, random);
        g_assert_cmpuint (part_size (rooms, target, "animation"), ==, 0);
    }
}

static void
add_for_view (const char *name, const View *view, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf ("/moving-tiles/%s/%s", name, view->name);

    g_test_add_data_func (path, view, test);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const View *view = views; view < views + G_N_ELEMENTS (views); view++) {
        add_for_view ("stages", view, test_stages);
        if (view->hz == 60)
            add_for_view ("deep-stages", view, test_deep_stages);
        add_for_view ("rooms", view, test_rooms);
        if (view->hz == 60 && !view->add_ons)
            add_for_view ("rules", view, test_rules_of_each_stage);
    }
    scroller_lockstep_add_test ("scroller", test_scroller_lockstep);
    scroller_lockstep_add_deep_test ("deep-scroller", test_deep_scroller_lockstep);
    dungeon_lockstep_add_test ("dungeon", test_dungeon_lockstep);
    g_test_add_func ("/moving-tiles/only-what-is-used", test_only_what_is_used);
    return g_test_run ();
}
