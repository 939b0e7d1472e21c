/* A preview is linked to begin where the figure should be, so no state is ever written back. */
#include "games/map/viewer/pieces.h"

/* A figure can start in a wall, and walk out of it. */
static gboolean
check_start (const Project *project, const Level *level, Cell cell, GError **error)
{
    return TRUE;
}

/* A preview's pieces are numbered as if it had every level. */
static Waypoint
locate (const void *state, const Project *project, const Playlist *levels)
{
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (project));
    const Atlas atlas = atlas_new (project, all);
    Walker at;
    Plot plot;

    memcpy (&at, state, sizeof at);
    plot = atlas_locate (&atlas, GUINT16_FROM_LE (at.piece));
    return (Waypoint){ plot.position, (float) (plot.corner.x + at.cell[0]) + 0.5F,
                       (float) (plot.corner.y + at.cell[1]) + 0.5F };
}

static guint
find_level (const void *state, const Played *played)
{
    return locate (state, played->project, NULL).level;
}

const Resuming map_resuming = { sizeof (Walker), check_start, .find_level = find_level };
const Solver map_solver = { .keys = "LRUDZX", .locate = locate };
