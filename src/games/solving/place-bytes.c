#include "games/solving/place-bytes.h"

/* They are the bytes that make a difference to the game's locate(). */
GArray *
place_bytes_find (const Project *project, const Playlist *levels, guint *outcome)
{
    const Game *game = game_of (project->schema);
    g_autofree guint8 *state = g_malloc0 (game->resuming->state_size);
    const Waypoint origin = game->solver->locate (state, project, levels);
    GArray *offsets = g_array_new (FALSE, FALSE, sizeof (guint));

    for (guint offset = 0; offset < game->resuming->state_size; offset++) {
        Waypoint moved;

        state[offset] = 1;
        moved = game->solver->locate (state, project, levels);
        state[offset] = 0;
        if (moved.outcome != origin.outcome)
            *outcome = offset;
        else if (moved.level != origin.level || moved.x != origin.x || moved.y != origin.y)
            g_array_append_val (offsets, offset);
    }
    return offsets;
}
