/* Every frame of the scroller cartridge's field, pixel by pixel, against what the rulebook's states
 * say it should be. One late tick would put all the later frames out of step. */
#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/enemy-types.h"
#include "link/link.h"
#include "play/emulator.h"
#include "project/bands.h"
#include "project/rows.h"
#include "support/reference.h"
#include "support/route.h"
#include "support/scroller-levels.h"

/* The field in the emulator's picture, which has two pixels for each of the game's. */
#define PICTURE_LEFT 56
#define PICTURE_TOP 30
#define WIDTH (SCROLLER_COLUMNS * TILE_PIXELS)
#define HEIGHT (2 * (FIELD_BOTTOM - FIELD_TOP))

#define FRAMES_PER_TICK 4
#define N_CHANNELS 4
#define CHANGE_LINES 10 /* the most that a channel needs between two objects, in a plain game */
#define N_PLAIN_OBJECTS (1 + SCROLLER_MAX_ENEMIES + SCROLLER_MAX_SHOTS + SCROLLER_MAX_BULLETS)
#define WHITE 0x0E
#define RED 0x36

enum {
    OBJECT_SHIP,
    OBJECT_SIGHT = 1 + SCROLLER_MAX_ENEMIES,
    OBJECT_BOMB,
    N_FIGURES_SHOWN,
    N_OBJECTS = N_FIGURES_SHOWN + SCROLLER_SHOT_SLOTS + SCROLLER_MAX_BULLETS
};

typedef struct {
    int x, y; /* as in the rulebook, with a y of 0 for none; then in the field's pixels */
    int width, height;
    const guint8 *pixels; /* NULL for a solid missile */
    guint8 color;
    const guint8 *tail; /* of a large boss's column, which is twice as wide and tall */
} Object;

typedef struct {
    const Project *project;
    const Art *art;
    guint missed[N_OBJECTS]; /* frames in a row */
    guint most_missed;
    guint most_seen;
    guint n_frames;
    guint n_full_frames; /* with as many objects as a plain game can have */
    guint n_boss_frames;
    gboolean is_deep;
    gboolean has_bomb;
} Watcher;

static void
make_figure (Object *object, const Art *art, guint figure, guint frame)
{
    object->width = SPRITE_PIXELS;
    object->height = SPRITE_LINES;
    object->pixels = art_frame (art, SCROLLER_SHEET_FIRST_ENEMY + figure, frame);
    object->color =
        art_ink_colour (art, &art->kind->sheets[SCROLLER_SHEET_FIRST_ENEMY + figure].inks[1]);
}

static Object
enemy_of (const Watcher *watcher, const ScrollerState *state, guint tick, guint i)
{
    Object object = { state->enemy_x[i], state->enemy_state[i] ? state->enemy_y[i] : 0 };

    make_figure (&object, watcher->art, state->enemy_type[i], tick / 2 % 2);
    if (state->enemy_state[i] == ENEMY_EXPLODING)
        make_figure (&object, watcher->art, FIGURE_EXPLOSION,
                     state->enemy_timer[i] <= EXPLOSION_TICKS / 2);
    else if (state->enemy_flash[i])
        object.color = state->enemy_flash[i] == 1 ? WHITE : RED;
    else if (enemy_value (watcher->project, state->enemy_type[i], ENEMY_PROPERTY_HIDDEN))
        object.y = 0;
    return object;
}

static gboolean
is_in_boss (const Watcher *watcher, const ScrollerState *state, guint i)
{
    return state->enemy_state[i] &&
           enemy_habitat (watcher->project, state->enemy_type[i]) >= HABITAT_LARGE_BOSS;
}

/* The column that slot @i's piece is in, unless the piece behind it stands for that. */
static Object
column_of (const Watcher *watcher, const ScrollerState *state, guint tick, guint i)
{
    static const guint8 blank[SPRITE_PIXELS * SPRITE_LINES];
    static const guint backs[] = { 0, 1, 2, 1, 0, 2 }, fronts[] = { 4, 3, 5, 3, 4, 5 };
    const gboolean has_back = is_in_boss (watcher, state, backs[i]);
    const gboolean has_front = is_in_boss (watcher, state, fronts[i]);
    const Object front = enemy_of (watcher, state, tick, fronts[i]);
    Object column = enemy_of (watcher, state, tick, i);

    if (has_back && i != backs[i])
        return (Object){ 0 };
    column.x -= SPRITE_PIXELS / 2;
    column.y = (gint8) state->enemy_y[0] + 1;
    column.width *= 2;
    column.height *= 2;
    column.pixels = has_back ? column.pixels : blank;
    column.tail = has_front ? front.pixels : blank;
    if (has_front && state->enemy_state[fronts[i]] == ENEMY_ALIVE)
        column.color = front.color;
    if (column.y <= 6) { /* it is entering, and only its front is in view */
        column.y += SPRITE_LINES / 2;
        column.pixels = column.tail;
        column.tail = blank;
    }
    return column;
}

static Object
bomb_of (const Watcher *watcher, const ScrollerState *state, guint index)
{
    const int to_fall = MAX (state->bomb_timer - BLAST_TICKS, 0);
    Object object = { state->bomb_x - SPRITE_SIZE / 2,
                      state->bomb_y - SPRITE_SIZE / 2 + 4 * to_fall };
    guint weight = 0;

    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++)
        weight += 2 * (state->enemy_state[i] != ENEMY_ABSENT) + (state->shot_y[i] != 0) +
                  (state->bullet_y[i] != 0);
    if (weight >= FULL_WEIGHT)
        return (Object){ 0 };
    make_figure (&object, watcher->art, FIGURE_SHIP, 0);
    object.pixels = art_frame (watcher->art, SCROLLER_SHEET_SIGHT, index == OBJECT_BOMB);
    if (index == OBJECT_SIGHT) {
        object.x = state->ship_x;
        object.y = state->ship_y - SIGHT_DISTANCE;
        if (!watcher->has_bomb || state->ship_y < FIRST_BOMBING_Y ||
            is_in_boss (watcher, state, 0) || (weight >= HEAVY_WEIGHT && state->bomb_timer))
            object.y = 0;
    } else if (!state->bomb_timer) {
        object.y = 0;
    } else if (!to_fall) {
        make_figure (&object, watcher->art, FIGURE_EXPLOSION, state->bomb_timer <= BLAST_TICKS / 2);
    }
    return object;
}

static Object
object_of (const Watcher *watcher, const ScrollerState *state, guint tick, guint index)
{
    guint8 flashing = tick % 2 ? art_frame (watcher->art, SCROLLER_SHEET_SHIP_COLORS, 0)[1] : WHITE;
    Object object = { state->ship_x, state->ship_y };
    guint i = index - N_FIGURES_SHOWN;

    if (index == OBJECT_SHIP) {
        make_figure (&object, watcher->art, FIGURE_SHIP, tick / 2 % 2);
        object.color = state->armour ? tick << 4 | 0x0C : object.color ^ state->shield % 2 * 8;
    } else if (index < OBJECT_SIGHT) {
        object = (is_in_boss (watcher, state, index - 1) ? column_of : enemy_of) (watcher, state,
                                                                                  tick, index - 1);
    } else if (index < N_FIGURES_SHOWN) {
        object = bomb_of (watcher, state, index);
    } else if (i < SCROLLER_SHOT_SLOTS) {
        object = (Object){ state->shot_x[i], state->shot_y[i], 1, 8, NULL, flashing };
    } else {
        i -= SCROLLER_SHOT_SLOTS;
        object = (Object){ state->bullet_x[i], state->bullet_y[i], 2, 4, NULL, flashing };
    }
    return object;
}

/* With @left quarters still to go of the move from the state before. Its height is 0 if absent. */
static Object
place_object (const Watcher *watcher, const ScrollerState *state, guint tick, guint index, int left)
{
    Object now = object_of (watcher, state, tick, index),
           before = object_of (watcher, state - 1, tick, index);
    int dx = now.x - before.x, dy = now.y - before.y;
    int margin = now.pixels ? 2 : now.width == 2 ? -1 : 0;

    if (now.y == 0)
        return (Object){ 0 };
    if (before.y == 0 || ABS (dx) > 8 || ABS (dy) > 8) {
        dx = 0;
        dy = now.width == 1 ? -8 : 0;
    }
    now.x += margin - FIELD_LEFT - dx * left / 4;
    now.y = 2 * (now.y - FIELD_TOP) + (margin < 0 ? -2 : margin) - dy * left / 2;
    return now;
}

static gboolean
covers (const Object *object, int x, int y)
{
    x -= object->x;
    y -= object->y;
    if (x < 0 || x >= object->width || y < 0 || y >= object->height)
        return FALSE;
    return !object->pixels ||
           (y < SPRITE_LINES ? object->pixels : object->tail)[y % SPRITE_LINES * SPRITE_PIXELS +
                                                              x * SPRITE_PIXELS / object->width];
}

/* A line of terrain, counted in lines from the bottom of the stage. */
static void
draw_terrain (const Watcher *watcher, int line, guint8 *pixels)
{
    const Level *level = project_level (watcher->project, 0);
    int y = MAX ((int) level->height - 1 - line / TILE_LINES, 0);
    guint8 colors[N_SCENERY_COLORS];

    for (guint i = 0; i < N_SCENERY_COLORS; i++)
        colors[i] = level_colour_at (level, watcher->art, i, y);
    for (int column = 0; column < SCROLLER_COLUMNS; column++) {
        const guint8 *inks =
            art_frame (watcher->art, level_get (level, LAYER_TILES, (Cell){ column, y }), 0);

        for (int x = 0; x < TILE_PIXELS; x++)
            *pixels++ = colors[inks[(TILE_LINES - 1 - line % TILE_LINES) * TILE_PIXELS + x]];
    }
}

/* Whether more objects of its kind are on or near one of its lines than there are channels. */
static gboolean
is_crowded (const Watcher *watcher, const Object *objects, guint index)
{
    const int change_lines = CHANGE_LINES + watcher->is_deep;

    for (int y = objects[index].y; y < objects[index].y + objects[index].height + change_lines;
         y++) {
        guint count = 0;

        for (guint i = 0; i < N_OBJECTS; i++) {
            /* The ship's player is kept for it by whatever would overlap its first line. */
            int reserved = i == 0 ? SPRITE_LINES + change_lines : 0;

            count += (i < N_FIGURES_SHOWN) == (index < N_FIGURES_SHOWN) && objects[i].height &&
                     y >= objects[i].y - reserved &&
                     y < objects[i].y + objects[i].height + change_lines;
        }
        if (count > N_CHANNELS)
            return TRUE;
    }
    return FALSE;
}

static void
check_objects (Watcher *watcher, const Object *objects, const guint *n_right, const guint *n_wrong,
               guint tick)
{
    guint n_seen = 0, n_present = 0;

    for (guint i = 0; i < N_OBJECTS; i++) {
        if (n_wrong[i] && (i == 0 || !is_crowded (watcher, objects, i)))
            g_error ("Tick %u: object %u at %d, %d has %u wrong pixels", tick, i, objects[i].x,
                     objects[i].y, n_wrong[i]);
        watcher->missed[i] = n_wrong[i] ? watcher->missed[i] + 1 : 0;
        watcher->most_missed = MAX (watcher->most_missed, watcher->missed[i]);
        n_seen += n_right[i] && !n_wrong[i];
        n_present += objects[i].height > 0;
    }
    watcher->most_seen = MAX (watcher->most_seen, n_seen);
    watcher->n_frames++;
    watcher->n_full_frames += n_present >= N_PLAIN_OBJECTS;
    watcher->n_boss_frames += objects[1].tail != NULL;
}

static int
find_top_line (const ScrollerState *state)
{
    return state->place.row * TILE_LINES - 1 - 2 * (FIELD_TOP - state->newest_top);
}

static void
check_frame (Watcher *watcher, Picture picture, const ScrollerState *state, guint tick, int left)
{
    const int top_line =
        find_top_line (state) -
        (find_top_line (state) - find_top_line (state - 1)) * left / FRAMES_PER_TICK;
    guint n_right[N_OBJECTS] = { 0 }, n_wrong[N_OBJECTS] = { 0 };
    Object objects[N_OBJECTS];

    for (guint i = 0; i < N_OBJECTS; i++)
        objects[i] = place_object (watcher, state, tick, i, left);
    for (int y = 0; y < HEIGHT; y++) {
        const guint8 *shown = picture.pixels + (PICTURE_TOP + y) * picture.stride + PICTURE_LEFT;
        guint8 terrain[WIDTH];
        guint on_line[N_OBJECTS], n_on_line = 0;

        draw_terrain (watcher, top_line - y, terrain);
        for (guint i = 0; i < N_OBJECTS; i++)
            if (y >= objects[i].y && y < objects[i].y + objects[i].height)
                on_line[n_on_line++] = i;
        for (int x = 0; x < WIDTH; x++, shown += 2) {
            guint n_covering = 0, front = 0;

            for (guint i = n_on_line; i-- > 0;)
                if (covers (&objects[on_line[i]], x, y))
                    n_covering++, front = on_line[i];
            if (n_covering == 0 && *shown != terrain[x])
                g_error ("Tick %u, less %d quarters: %d, %d is %02X, not %02X", tick, left, x, y,
                         *shown, terrain[x]);
            if (n_covering == 1 || (n_covering > 1 && front == 0))
                (*shown == objects[front].color ? n_right : n_wrong)[front]++;
        }
    }
    check_objects (watcher, objects, n_right, n_wrong, tick);
}

static GBytes *
dup_lines (Picture picture, int top, int bottom)
{
    GByteArray *pixels = g_byte_array_new ();

    for (int y = top; y < bottom; y++)
        g_byte_array_append (pixels, picture.pixels + y * picture.stride, picture.width);
    return g_byte_array_free_to_bytes (pixels);
}

static Emulator *
boot (const Project *project, GBytes *firmware)
{
    g_autoptr (GBytes) image = link_preview (project, TARGET_A5200, 0, NULL);
    Emulator *emulator =
        emulator_new (MACHINE_A5200, &(MachineSetup){ image, firmware, .ram_seed = 1 }, NULL);

    emulator_show_level (emulator, game_engine (project, TARGET_A5200));
    return emulator;
}

/* Flies @route with a ship that cannot be lost, for as long as the stage lasts. */
static Watcher
watch (const Project *project, const GByteArray *route, GBytes *firmware)
{
    Watcher watcher = { project, project_art (project, ART_A5200),
                        .is_deep = scroller_is_deep (project),
                        .has_bomb = scroller_has_bomb (project) };
    const Engine *engine = game_engine (project, TARGET_A5200);
    g_autoptr (Emulator) emulator = boot (project, firmware);
    const Machine *machine = emulator->machine;
    g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (ScrollerState));
    g_autoptr (GBytes) waiting =
        dup_lines (machine->picture (emulator->state), PICTURE_TOP, PICTURE_TOP + HEIGHT);
    g_autoptr (GBytes) labels = NULL;
    guint n_shown = 0;

    scroller_begin (project, project_level (project, 0));
    g_array_append_val (states, scroller);
    while (states->len <= route->len && scroller.outcome == OUTCOME_PLAYING) {
        Picture picture;
        g_autoptr (GBytes) lines = NULL;

        if (emulator_run_to (emulator, CONTROL_DOWN, engine->tick_address, 1)) {
            scroller.shield = MAX (scroller.shield, 3);
            *machine_ram_at (machine, emulator->state,
                             engine->run_memory.state + offsetof (ScrollerState, shield)) =
                scroller.shield;
            *machine_ram_at (machine, emulator->state, engine->input_address) =
                route->data[states->len - 1];
            scroller_tick (route->data[states->len - 1]);
            g_array_append_val (states, scroller);
            continue;
        }
        picture = machine->picture (emulator->state);
        lines = dup_lines (picture, PICTURE_TOP, PICTURE_TOP + HEIGHT);
        if (n_shown == 0 && g_bytes_equal (lines, waiting))
            continue;
        g_assert_cmpuint (1 + n_shown / FRAMES_PER_TICK, <, states->len);
        check_frame (&watcher, picture,
                     &g_array_index (states, ScrollerState, 1 + n_shown / FRAMES_PER_TICK),
                     1 + n_shown / FRAMES_PER_TICK,
                     FRAMES_PER_TICK - 1 - n_shown % FRAMES_PER_TICK);
        n_shown++;

        /* From the lower bar to the status panel's labels, nothing ever changes. */
        g_clear_pointer (&lines, g_bytes_unref);
        lines = dup_lines (picture, PICTURE_TOP + HEIGHT + 3, PICTURE_TOP + HEIGHT + 16);
        if (!labels)
            labels = g_bytes_ref (lines);
        g_assert_true (g_bytes_equal (lines, labels));
    }
    g_assert_cmpuint (n_shown + 3 * FRAMES_PER_TICK, >=, FRAMES_PER_TICK * (states->len - 1));
    return watcher;
}

static void
add_random_bands (Level *level, GRand *random, int rows_per_band)
{
    for (guint y = 0; y < level->height; y++) {
        Band band = band_new (y);

        for (guint i = 0; i < N_SCENERY_COLORS; i++)
            if (g_rand_int_range (random, 0, 4))
                band.colours[i] = g_rand_int_range (random, 0, 16) << 4 | 2 * i;
        if (g_rand_int_range (random, 0, rows_per_band) == 0)
            level_set_band (level, band);
    }
}

static void
test_random_stages (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);
    guint most_seen = 0, most_missed = 0;

    for (int i = 0; i < (g_test_thorough () ? 60 : 6); i++) {
        g_autoptr (Project) project = scroller_random_project (random, 50);
        g_autoptr (GByteArray) route = scroller_random_route (project, 300, random);
        Watcher watcher;

        add_random_bands (project_edit_level (project, 0), random, 1 + i % 6);
        watcher = watch (project, route, NULL);
        most_seen = MAX (most_seen, watcher.most_seen);
        most_missed = MAX (most_missed, watcher.most_missed);
    }
    g_test_message ("Up to %u objects in a frame, and none left out of more than %u in a row",
                    most_seen, most_missed);
    g_assert_cmpuint (most_seen, >, 2 * N_CHANNELS + 4);
    g_assert_cmpuint (most_missed, <=, 3);
}

/* Six bosses weave on one line and take aim as fast as they can, while the ship fires between them
 * and every row changes all the colours. */
static void
watch_busiest (GBytes *firmware)
{
    static const guint8 weave[] = { STEP_DOWN, STEP_LEFT, STEP_UP, STEP_RIGHT };
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) project = scroller_empty_project (100);
    g_autoptr (GByteArray) route = route_parse (&scroller_game, "400F");
    Level *level = project_edit_level (project, 0);
    Watcher watcher;

    for (int i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        Definition *enemy = project_edit_definition (project, LAYER_SPAWNS, i + 1);

        definition_set_path (enemy, weave, G_N_ELEMENTS (weave));
        enemy->values[ENEMY_PROPERTY_HABITAT] = HABITAT_BOSS;
        enemy->values[ENEMY_PROPERTY_HIT_POINTS] = 250;
        enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_AIMED;
        enemy->values[ENEMY_PROPERTY_RELOAD] = 4;
        level_set (level, LAYER_SPAWNS, scroller_cell (level, i + (i >= 3), FIRST_SCREEN_ROWS),
                   i + 1);
    }
    for (guint i = 0; i < level_area (level); i++)
        level->tiles[i] = i % SCROLLER_TILES;
    add_random_bands (level, random, 1);
    watcher = watch (project, route, firmware);
    g_test_message ("%u of %u frames had every object", watcher.n_full_frames, watcher.n_frames);
    g_assert_cmpuint (watcher.n_full_frames, >, route->len * FRAMES_PER_TICK / 3);
    g_assert_cmpuint (watcher.most_missed, <=, 2);
}

/* The ship gets the fastest three-way gun, and bombs tiles that break for ever, in a stage whose
 * every row changes all the colours. */
static Project *
new_armed_project (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    Project *project = scroller_empty_project (100);
    Definition *gun = scroller_place_enemy (project, 10, 3, 0, HABITAT_POWER_UP);
    Level *level = project_edit_level (project, 0);
    Definition *tile;

    gun->values[ENEMY_PROPERTY_GIFT] = GIVES_WEAPON;
    gun->values[ENEMY_PROPERTY_GUN_SPREAD] = GUN_FAN - 1;
    gun->values[ENEMY_PROPERTY_GUN_RELOAD] = 2;
    tile = project_edit_definition (project, LAYER_TILES, 1);
    tile->values[TILE_PROPERTY_BROKEN_BY] = BROKEN_BY_BOMBS;
    tile->values[TILE_PROPERTY_LEAVES] = 1;
    memset (level->tiles, 1, level_area (level));
    add_random_bands (level, random, 1);
    return project;
}

static Definition *
define_gunner (Project *project, guint type, guint habitat)
{
    static const guint8 weave[] = { STEP_DOWN, STEP_LEFT, STEP_UP, STEP_RIGHT };
    Definition *enemy = project_edit_definition (project, LAYER_SPAWNS, type + 1);

    definition_set_path (enemy, weave, G_N_ELEMENTS (weave));
    enemy->values[ENEMY_PROPERTY_HABITAT] = habitat;
    enemy->values[ENEMY_PROPERTY_HIT_POINTS] = 250;
    enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_AIMED_SPREAD;
    enemy->values[ENEMY_PROPERTY_RELOAD] = 4;
    enemy->values[ENEMY_PROPERTY_BURST] = 2;
    return enemy;
}

/* Six bosses, and then one of six pieces, all weave and fire as fast as they can. */
static void
watch_busiest_deep (GBytes *firmware)
{
    g_autoptr (Project) six = new_armed_project ();
    g_autoptr (Project) large = new_armed_project ();
    g_autoptr (GByteArray) route = route_parse (&scroller_game, "400FB");
    Definition *core = define_gunner (large, 0, HABITAT_LARGE_BOSS);
    Watcher watcher;

    core->values[ENEMY_PROPERTY_SCROLL] = SCROLL_SPEED;
    for (guint i = 0; i < BOSS_PARTS; i++)
        core->values[ENEMY_PROPERTY_FIRST_PART + i] = 1;
    define_gunner (large, 1, HABITAT_PART);
    level_set (project_edit_level (large, 0), LAYER_SPAWNS,
               scroller_cell (project_level (large, 0), 3, FIRST_SCREEN_ROWS), 1);
    define_gunner (six, 0, HABITAT_BOSS);
    for (int i = 0; i < SCROLLER_MAX_ENEMIES; i++)
        level_set (project_edit_level (six, 0), LAYER_SPAWNS,
                   scroller_cell (project_level (six, 0), i + (i >= 3), FIRST_SCREEN_ROWS), 1);

    watcher = watch (six, route, firmware);
    g_test_message ("Six bosses: %u of %u frames had %d objects or more", watcher.n_full_frames,
                    watcher.n_frames, N_PLAIN_OBJECTS);
    g_assert_cmpuint (watcher.n_full_frames, >, watcher.n_frames * 9 / 10);
    g_assert_cmpuint (scroller.gun, ==, GUN_FAN);
    watcher = watch (large, route, firmware);
    g_test_message ("A large boss: in %u of %u frames", watcher.n_boss_frames, watcher.n_frames);
    g_assert_cmpuint (watcher.n_boss_frames, >, watcher.n_frames * 9 / 10);
}

static void
test_busiest_deep (void)
{
    watch_busiest_deep (NULL);
}

/* Tiles keep to their first frames, and leave themselves. A broken or moving one is drawn up to a
 * tick before its scene, and has tests of its own. */
static void
hold_tiles_still (Project *project)
{
    for (guint tile = 0; tile < SCROLLER_TILES; tile++) {
        guint8 first[TILE_PIXELS * TILE_LINES];

        memcpy (first, art_frame (project_art (project, ART_A5200), tile, 0), sizeof first);
        art_set_frames (project_edit_art (project, ART_A5200), tile, first, 1);
        project_edit_definition (project, LAYER_TILES, tile)->values[TILE_PROPERTY_LEAVES] = tile;
    }
}

static void
test_random_deep_stages (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);
    guint n_boss_frames = 0;

    for (int i = 0; i < (g_test_thorough () ? 60 : 4); i++) {
        g_autoptr (Project) project = scroller_random_deep_project (random, 30);
        g_autoptr (GByteArray) route = NULL;

        hold_tiles_still (project);
        /* watch() knows that play has begun when the picture changes, so nothing may flicker. */
        project_insert_rows (project, 0, project_level (project, 0)->height, FIRST_SCREEN_ROWS,
                             NULL);
        route = scroller_random_route (project, 300, random);
        n_boss_frames += watch (project, route, NULL).n_boss_frames;
    }
    g_assert_cmpuint (n_boss_frames, >, 0);
}

static void
test_busiest (void)
{
    watch_busiest (NULL);
}

/* The interrupts have few cycles to spare, and a BIOS takes its own share of them. */
static void
test_busiest_on_altirra_bios (void)
{
    g_autoptr (GBytes) bios = reference_rom ("a5200/altirra.rom");

    if (bios) {
        watch_busiest (bios);
        watch_busiest_deep (bios);
    }
}

/* Fine scrolling shows one line more than the field, which at first is below the stage. */
static void
test_nothing_below_the_stage (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) project = scroller_empty_project (20);
    g_autoptr (Emulator) emulator = NULL;
    guint8 noise[TILE_LINES * TILE_PIXELS];
    const guint8 *line;
    Picture picture;

    for (gsize i = 0; i < sizeof noise; i++)
        noise[i] = g_rand_int (random);
    art_set_sheet (project_edit_art (project, ART_A5200), SCROLLER_SHEET_FIRST_TILE, noise);
    emulator = emulator_new_preview (project, TARGET_A5200, 0, NULL);
    picture = emulator->machine->picture (emulator->state);
    line = picture.pixels + (gsize) (PICTURE_TOP + HEIGHT) * picture.stride + PICTURE_LEFT;
    g_assert_cmpmem (line, 2 * WIDTH - 1, line + 1, 2 * WIDTH - 1);
    line -= picture.stride;
    g_assert_cmpint (memcmp (line, line + 1, 2 * WIDTH - 1), !=, 0);
}

static void
test_sample (void)
{
    g_autoptr (Project) sample = game_new_sample (&scroller_game);
    g_autoptr (GByteArray) route = route_for_sample (sample, 0);

    hold_tiles_still (sample);
    g_assert_cmpuint (watch (sample, route, NULL).n_boss_frames, >, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/5200/picture/sample", test_sample);
    g_test_add_func ("/scroller/5200/picture/below-the-stage", test_nothing_below_the_stage);
    g_test_add_func ("/scroller/5200/picture/busiest", test_busiest);
    g_test_add_func ("/scroller/5200/picture/altirra-bios", test_busiest_on_altirra_bios);
    g_test_add_func ("/scroller/5200/picture/random-stages", test_random_stages);
    g_test_add_func ("/scroller/5200/picture/busiest-deep", test_busiest_deep);
    g_test_add_func ("/scroller/5200/picture/random-deep-stages", test_random_deep_stages);
    return g_test_run ();
}
