/* The CPU load of a game that is being played, and where the machine could not keep up. */
#pragma once

#include "play/session.h"

/* Starts zeroed. */
typedef struct {
    double load; /* the share of the latest frames that the game used, from 0 to 1 */

    /* The lowest speed during an overload, as a fraction of full speed, or 0 if there was no
     * overload. An overloaded game may keep full speed by drawing less often. */
    double slowest;
    Waypoint where; /* the player's position at the lowest speed */

    Progress start;      /* of the frames being measured */
    Progress full_start; /* of the readings in a row that have left no time to spare */
    guint n_full;
} Workload;

/* Call after running frames. Returns whether there is a new reading, as there is twice a second. */
gboolean workload_follow (Workload *workload, const Session *session);
