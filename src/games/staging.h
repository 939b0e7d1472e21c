/* What an editor shows of the sprites of a game with tall levels: how they stand on the map, and
 * where the rulebook moves them. Places are those of a sprite's middle, in cells. */
#pragma once

#include "games/engines/target.h"
#include "project/records.h"

typedef enum {
    ACTOR_PLAIN,
    ACTOR_HIDDEN, /* the player does not see it */
    ACTOR_ARMOUR,
    ACTOR_WEAK_POINT,
    ACTOR_PRIZE,
    ACTOR_BULLET, /* this and the next have no tile */
    ACTOR_TARGET, /* where the player is taken to be */
} ActorRole;

typedef struct {
    ActorRole role;
    guint8 tile;     /* of the Staging's layer */
    guint8 is_large; /* a piece of a large boss */
    float x;
    float y;
} Actor;

#define POSE_MAX_ACTORS 16

typedef struct {
    guint n_actors;
    Actor actors[POSE_MAX_ACTORS];
} Pose;

/* A tile of the Staging's layer or, if `object` is set, a placed object. */
typedef struct {
    Cell cell;
    guint8 tile;
    const Record *object;
} Act;

/* Nothing is shot in a rehearsal, and the player is never hurt. */
typedef struct Staging {
    guint layer;
    guint large_widths[N_TARGETS]; /* how many times as wide each draws a large boss's sprites */
    guint reach;                   /* how many rows a pose can extend from its cell */

    /* The actors that @act stands for, such as a boss's parts, from the middle of its cell. None
     * for a tile that is just one plain sprite. */
    Pose (*pose) (const Project *project, const Level *level, Act act);

    /* A Pose for each tick of @act played alone, from where its path starts. May be empty. */
    GArray *(*rehearse_alone) (const Project *project, const Level *level, Act act);

    /* A Pose for each of the last @n_ticks before the screen has @n_rows_below it, from the top
     * left corner of that screen. The last is that moment's. */
    GArray *(*rehearse_until) (const Project *project, const Level *level, guint n_rows_below,
                               guint n_ticks);

    /* A copy in which each formation is painted on `layer`. The caller unrefs it. */
    Level *(*paint_formations) (const Level *level);

    /* For forms. The first returns a translated hint on how to use a tile, or NULL. The second says
     * whether the tile with @number is worth listing for a property that names one. */
    const char *(*explain) (const Project *project, guint8 tile);
    gboolean (*offers) (const Project *project, const PropertyKind *property, guint number);
} Staging;
