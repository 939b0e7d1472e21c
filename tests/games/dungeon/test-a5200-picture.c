/* Every frame of the dungeon cartridge's room, pixel by pixel, against the rulebook's states. No
 * figure may be missing from any frame, and every tick must be shown for exactly three. */
#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/a5200/symbols.h"
#include "link/link.h"
#include "project/bands.h"
#include "support/a5200-player.h"
#include "support/dungeon-levels.h"
#include "support/reference.h"
#include "support/route.h"

/* The room, in the bitmap's pixels. */
#define LEFT 16
#define TOP 6
#define WIDTH (ROOM_COLUMNS * CELL_PIXELS)
#define HEIGHT (ROOM_ROWS * CELL_LINES)

#define FRAMES_PER_TICK 3
#define BLANK 0xFF
#define WHITE 0x0E
#define RED 0x36

/* Doors and items change as soon as their tick is played, which is before it is shown. */
#define TICKS_AHEAD 2

enum {
    SWORD = HERO + 1,
    N_FIGURES
};

typedef struct {
    DungeonState state;
    guint8 pictures[ROOM_CELLS];
    gboolean is_first_room;
} Moment;

typedef struct {
    int x, y;
    const guint8 *pixels; /* NULL if it is absent */
    guint8 color;
} Figure;

typedef struct {
    const Project *project;
    const Art *art;
    Emulator *emulator;
    guint8 screen[HEIGHT][WIDTH];
    guint8 is_explained[HEIGHT][WIDTH];
    guint n_frames;
    guint n_monsters; /* in all the frames, like the next four */
    guint n_recolored;
    guint n_stamped;
    guint n_missiles;
    guint n_missiles_missed;
} Watcher;

static Figure
make_figure (const Art *art, guint sheet, guint frame, int x, int y)
{
    return (Figure){ x, 2 * y, art_frame (art, sheet, frame),
                     art_ink_colour (art, &art->kind->sheets[sheet].inks[1]) };
}

static Figure
figure_of (const Art *art, const Moment *moment, guint tick, guint i)
{
    const DungeonState *s = &moment->state;
    const int facing = s->facing[HERO], x = s->x[MIN (i, HERO)], y = s->y[MIN (i, HERO)];
    Figure figure = { 0 };

    if (i == SWORD) {
        if (s->swing > SWING_RECOVERY_TICKS)
            figure = make_figure (art, DUNGEON_SHEET_SWORD, facing,
                                  x + CELL_SIZE * ((facing == EAST) - (facing == WEST)),
                                  y + CELL_SIZE * ((facing == SOUTH) - (facing == NORTH)));
    } else if (i == HERO) {
        figure = make_figure (art, DUNGEON_SHEET_HERO, 2 * facing + (x + y) / STRIDE % 2, x, y);
        figure.color = s->hurt[HERO] & 2 ? RED : figure.color;
    } else if (s->monster_state[i] == MONSTER_DYING ||
               (s->monster_state[i] == MONSTER_APPEARING && !moment->is_first_room)) {
        figure = make_figure (art, DUNGEON_SHEET_PUFF, s->monster_timer[i] < 4, x, y);
    } else if (s->monster_state[i]) {
        figure = make_figure (art, DUNGEON_SHEET_FIRST_MONSTER + s->monster_type[i],
                              (tick - 1) / 4 % 2, x, y);
        if (s->hurt[i] & 2)
            figure.color = figure.color == WHITE ? RED : WHITE;
    }
    return figure;
}

static gboolean
is_in_room (int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

/* Whether a pixel has the colour of some figure, or of the missiles. */
static gboolean
is_figure_color (const Figure *figures, guint8 color)
{
    for (guint i = 0; i < N_FIGURES; i++)
        if (figures[i].pixels && figures[i].color == color)
            return TRUE;
    return color == WHITE;
}

/* How many of its pixels have its own colour, or -1 if any is not a figure's at all. */
static int
look_for (Watcher *watcher, const Figure *figures, Figure figure)
{
    int n_own = 0;

    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < CELL_PIXELS * CELL_LINES; i++) {
            int x = figure.x + i % CELL_PIXELS, y = figure.y + i / CELL_PIXELS;

            if (!figure.pixels[i] || !is_in_room (x, y))
                continue;
            if (!is_figure_color (figures, watcher->screen[y][x]))
                return -1;
            n_own += pass && watcher->screen[y][x] == figure.color;
            watcher->is_explained[y][x] |= pass;
        }
    }
    return n_own;
}

/* A player glides from the last tick's place, with @left frames to go. A stamp does not. */
static void
check_figures (Watcher *watcher, const Moment *moment, guint tick, int left)
{
    Figure figures[N_FIGURES];

    for (guint i = 0; i < N_FIGURES; i++)
        figures[i] = figure_of (watcher->art, moment, tick, i);
    for (guint i = 0; i < N_FIGURES; i++) {
        Figure before = figure_of (watcher->art, moment - 1, tick, i), gliding = figures[i];
        int n_own;

        if (!gliding.pixels)
            continue;
        if (before.pixels && moment->state.events != DUNGEON_EVENT_ROOM) {
            gliding.x -= (gliding.x - before.x) * left / FRAMES_PER_TICK;
            gliding.y -= (gliding.y - before.y) * left / FRAMES_PER_TICK;
        }
        n_own = look_for (watcher, figures, gliding);
        if (i < HERO) {
            int n_stamped = look_for (watcher, figures, figures[i]);

            watcher->n_monsters++;
            watcher->n_stamped += n_own < 0;
            n_own = MAX (n_own, n_stamped);
            watcher->n_recolored += n_own == 0;
        }
        if (n_own < (i == HERO))
            g_error ("Figure %u is missing in tick %u, with %d frames left", i, tick, left);
    }
}

static gboolean
shows_scenery (const Watcher *watcher, const Moment *moment, int x, int y)
{
    const Level *level = project_level (watcher->project, moment->state.room);
    const int row = y / CELL_LINES;

    for (const Moment *m = moment; m <= moment + TICKS_AHEAD; m++) {
        guint8 ink = art_frame (watcher->art, m->pictures[row * ROOM_COLUMNS + x / CELL_PIXELS],
                                0)[y % CELL_LINES * CELL_PIXELS + x % CELL_PIXELS];

        if (watcher->screen[y][x] == level_colour_at (level, watcher->art, ink, row))
            return TRUE;
        /* The third colour gives way in the characters under a stamp. */
        for (guint i = 0; ink == 3 && i < HERO; i++)
            if (moment->state.monster_state[i] && x / 4 >= moment->state.x[i] / 4 &&
                x / 4 <= (moment->state.x[i] + 7) / 4 && y / 8 >= moment->state.y[i] / 4 &&
                y / 8 <= (moment->state.y[i] + 7) / 4 &&
                watcher->screen[y][x] == level_colour_at (level, watcher->art, 1, row))
                return TRUE;
    }
    return FALSE;
}

/* Each is somewhere in the middle of its cell. */
static void
check_missiles (Watcher *watcher, const Moment *moment, int left)
{
    const DungeonState *now = &moment->state, *before = &moment[-1].state;

    for (guint i = 0; i < DUNGEON_MAX_MONSTERS; i++) {
        int lag = before->missile_state[i] ? left : 0;
        int x =
            now->missile_x[i] - (now->missile_x[i] - before->missile_x[i]) * lag / FRAMES_PER_TICK;
        int y = 2 * now->missile_y[i] -
                2 * (now->missile_y[i] - before->missile_y[i]) * lag / FRAMES_PER_TICK;
        gboolean is_seen = FALSE;

        if (!now->missile_state[i])
            continue;
        for (int dy = 4; dy < 12; dy++) {
            for (int dx = 2; dx < 6; dx++) {
                is_seen |= !shows_scenery (watcher, moment, x + dx, y + dy);
                watcher->is_explained[y + dy][x + dx] = TRUE;
            }
        }
        watcher->n_missiles++;
        watcher->n_missiles_missed += !is_seen;
    }
}

static void
check_frame (Watcher *watcher, const Moment *moment, guint tick, int left)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            watcher->screen[y][x] = pixel (watcher->emulator, LEFT + x, TOP + y);
    memset (watcher->is_explained, 0, sizeof watcher->is_explained);
    check_figures (watcher, moment, tick, left);
    check_missiles (watcher, moment, left);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (!watcher->is_explained[y][x] && !shows_scenery (watcher, moment, x, y))
                g_error ("Pixel %d, %d is %02X in tick %u, with %d frames left", x, y,
                         watcher->screen[y][x], tick, left);
    watcher->n_frames++;
}

/* Before the first tick, and after each. */
static Moment *
play_on_host (const Project *project, const GByteArray *route)
{
    Moment *moments = g_new (Moment, route->len + 1);

    dungeon_begin (project, -1);
    for (guint tick = 0; tick <= route->len; tick++) {
        Moment *moment = &moments[tick];

        if (tick > 0)
            dungeon_tick (route->data[tick - 1]);
        moment->state = dungeon;
        moment->is_first_room =
            tick == 0 || (moment[-1].is_first_room && dungeon.events != DUNGEON_EVENT_ROOM);
        for (guint cell = 0; cell < ROOM_CELLS; cell++)
            moment->pictures[cell] = dungeon_picture (cell);
        for (guint i = 0; i <= REWARD; i++)
            if (dungeon.item[i])
                moment->pictures[dungeon.item_cell[i]] = PICTURE_OF_ITEM (dungeon.item[i]);
    }
    return moments;
}

/* Each scene is in the other buffer from the last, which tells the ticks apart. */
static void
watch (Watcher *watcher, const Project *project, const GByteArray *route, GBytes *bios)
{
    g_autoptr (GBytes) image = link_game (project, TARGET_A5200, NULL, NULL, NULL);
    g_autoptr (Emulator) emulator =
        emulator_new (MACHINE_A5200, &(MachineSetup){ image, bios, .ram_seed = 7 }, NULL);
    g_autofree Moment *moments = play_on_host (project, route);
    const guint8 *shown_top = ram_at (emulator, DUNGEON_A5200_SHOWN_TOP);
    guint n_played = 0, tick = 0;
    int left = 0;
    guint8 top;

    *watcher = (Watcher){ project, project_art (project, ART_A5200), emulator };
    hold (emulator, 0, SECOND / 2);
    g_assert_true (emulator_run_to (emulator, CONTROL_START, DUNGEON_A5200_LEVEL_READY, SECOND));
    hold (emulator, 0, 3);
    for (top = *shown_top; tick + 2 * TICKS_AHEAD < route->len; left--) {
        while (emulator_run_to (emulator, CONTROL_DOWN, DUNGEON_A5200_TICK_BEGINS, 1))
            *ram_at (emulator, DUNGEON_A5200_TICK_INPUT) = route->data[n_played++];
        if (*shown_top != top) {
            if (tick > 0 && top != BLANK && moments[tick].state.events != DUNGEON_EVENT_ROOM)
                g_assert_cmpint (left, ==, -1);
            top = *shown_top;
            tick += top != BLANK;
            left = FRAMES_PER_TICK - 1;
        }
        if (tick > 0 && top != BLANK)
            check_frame (watcher, &moments[tick], tick, MAX (left, 0));
    }
    g_test_message (
        "%u frames; of %u monsters seen, %u in another's colour; %u of %u missiles left out",
        watcher->n_frames, watcher->n_monsters, watcher->n_recolored, watcher->n_missiles_missed,
        watcher->n_missiles);
}

/* Six fast monsters that cannot die or wound, with a band on every row and the hero among them. */
static void
watch_crowd (guint behaviour, GBytes *bios)
{
    g_autoptr (Project) project = dungeon_plain_project (1, 1);
    g_autoptr (GByteArray) route = g_byte_array_new ();
    g_autoptr (GByteArray) round = route_parse (&dungeon_game, "12R 9F 3U 14L 12F 3D 6.");
    g_autofree Watcher *watcher = g_new (Watcher, 1);

    dungeon_put (project, 0, (Cell){ 7, 5 }, OBJECT_START);
    for (int i = 0; i < DUNGEON_MAX_MONSTERS; i++) {
        dungeon_define_monster (project, 1 + i, 99, 0, 100 - 10 * i, behaviour);
        dungeon_put (project, 0, (Cell){ 2 + 2 * i + (i > 2), 5 }, OBJECT_BOSS + 1 + i);
    }
    for (guint row = 0; row < ROOM_ROWS; row++) {
        Band band = band_new (row);

        for (guint i = 0; i < N_SCENERY_COLORS; i++)
            band.colours[i] = (row + 3 * i) % 16 * 16 + 2 * (i % 3);
        level_set_band (project_edit_level (project, 0), band);
        level_set (project_edit_level (project, 0), ROOM_LAYER_TILES, (Cell){ 6, row }, 19);
    }
    for (guint i = 0; i < 6; i++)
        g_byte_array_append (route, round->data, round->len);
    watch (watcher, project, route, bios);
    g_assert_cmpuint (watcher->n_stamped, >, 0);
    g_assert_cmpint (watcher->n_missiles > 0, ==, behaviour >= BEHAVIOUR_SHOOT);
    g_assert_cmpuint (watcher->n_missiles_missed, <=, watcher->n_missiles / 20);
}

static void
test_crowds (void)
{
    for (guint behaviour = BEHAVIOUR_CHASE; behaviour <= BEHAVIOUR_BOOMERANG; behaviour++)
        watch_crowd (behaviour, NULL);
}

static void
test_crowd_on_altirra_bios (void)
{
    g_autoptr (GBytes) bios = reference_rom ("a5200/altirra.rom");

    if (bios)
        watch_crowd (BEHAVIOUR_SHOOT, bios);
}

static void
test_sample (void)
{
    g_autoptr (Project) sample = dungeon_load_barrow ();
    g_autoptr (GByteArray) route = route_for_barrow ();
    g_autofree Watcher *watcher = g_new (Watcher, 1);

    watch (watcher, sample, route, NULL);
    g_assert_cmpuint (watcher->n_missiles_missed, ==, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/dungeon/5200/picture/sample", test_sample);
    g_test_add_func ("/dungeon/5200/picture/crowds", test_crowds);
    g_test_add_func ("/dungeon/5200/picture/altirra-bios", test_crowd_on_altirra_bios);
    return g_test_run ();
}
