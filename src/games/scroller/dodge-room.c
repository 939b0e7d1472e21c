#include "games/scroller/dodge-room.h"

#include "games/scroller/airspace.h"
#include "games/scroller/packing.h"

#define BOSS_TICKS (10 * SCROLLER_TICKS_PER_SECOND)

/* The ghost's view of one tick. */
typedef struct {
    Places danger;
    guint scrolled;
} Moment;

/* Adds the positions at which the ship is within @reach of x and y. */
static void
add_danger (Places *danger, int x, int y, int reach)
{
    guint32 across = 0;

    for (int i = 0; i < N_ACROSS; i++)
        across |= (guint32) (ABS (FIELD_LEFT + i * CHARACTER_SIZE - x) <= reach) << i;
    for (int lane = 0; lane < N_LANES; lane++)
        if (ABS (FIELD_TOP + lane * CHARACTER_SIZE - y) <= reach)
            danger->lanes[lane] |= across;
}

static Moment
observe (void)
{
    Moment moment = { .scrolled = ghost_ticks_scrolled () };

    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        const guint8 habitat =
            scroller_definitions[DEFINITIONS_TYPES + scroller.enemy_type[i] * TYPE_SIZE +
                                 TYPE_HABITAT];

        if (scroller.enemy_state[i] == ENEMY_ALIVE && habitat != HABITAT_GROUND &&
            habitat != HABITAT_POWER_UP)
            add_danger (&moment.danger, scroller.enemy_x[i], scroller.enemy_y[i], FLYER_REACH);
    }
    for (guint i = 0; i < SCROLLER_MAX_BULLETS; i++)
        if (scroller.bullet_y[i])
            add_danger (&moment.danger, scroller.bullet_x[i] - SPRITE_SIZE / 2,
                        scroller.bullet_y[i] - SPRITE_SIZE / 2, BULLET_REACH);
    return moment;
}

static GArray *
watch_stage (const Project *project, const Level *level)
{
    g_autoptr (GByteArray) data = scroller_start_on_host (project, level);
    GArray *moments = g_array_new (FALSE, FALSE, sizeof (Moment));
    Ghost ghost = { BOSS_TICKS };

    while (data->len <= G_MAXUINT16 && scroller.place.rows_beyond < FIRST_SCREEN_ROWS) {
        const Moment moment = observe ();

        g_array_append_val (moments, moment);
        ghost_tick (&ghost);
    }
    return moments;
}

void
scroller_measure_room (const Project *project, guint index, guint8 *rooms)
{
    const Level *level = project_level (project, index);
    g_autoptr (GArray) moments = watch_stage (project, level);
    g_autofree guint32 *open_rows = airspace_dup_open_rows (project, level);
    g_autofree guint *n_clear = g_new0 (guint, level->height);
    g_autofree guint *n_seen = g_new0 (guint, level->height);
    Places viable = places_all ();

    for (guint tick = moments->len; tick-- > 0;) {
        const Moment *moment = &g_array_index (moments, Moment, tick);
        const Places near_danger = places_grow (&moment->danger);
        guint32 any = 0;

        viable = places_grow (&viable);
        for (guint lane = 0; lane < N_LANES; lane++) {
            const int y = airspace_find_y (level, moment->scrolled, lane);

            any |= viable.lanes[lane] &= open_rows[y] & ~moment->danger.lanes[lane];
            n_clear[y] += __builtin_popcount (viable.lanes[lane] & ~near_danger.lanes[lane]);
            n_seen[y] += N_ACROSS;
        }
        if (!any)
            viable = places_all ();
    }
    for (guint y = 0; y < level->height; y++)
        rooms[y] = n_seen[y] ? (guint64) G_MAXUINT8 * n_clear[y] / n_seen[y] : G_MAXUINT8;
}
