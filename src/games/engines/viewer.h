/* An engine for levels of any size. It cuts them into pieces and lays those out itself, so the
 * linker only chooses the codec and wraps the result. */
#pragma once

#include "games/engines/engine.h"

typedef struct {
    const Project *project;
    const Playlist *levels;
    const Codec *codec;
    gboolean expanded; /* for a ZX81 with 32K */

    guint first;      /* the position in `levels` where play begins */
    Cell start;       /* a cell outside the level means the level's own start */
    guint most_cells; /* 0 for all. Else the pieces nearest the start, and at least one */
} ViewerJob;

typedef struct {
    GByteArray *program;   /* holds the engine's core to begin with */
    GByteArray *high_data; /* for ZX81_HIGH_ADDRESS */
    GArray *level_sizes;   /* of gsize */
    gsize capacity;        /* of `program` */
    gsize engine_size;     /* with its art and decoder */
    gsize art_size;
    gsize tables_size; /* the codec's */
} ViewerLayout;

struct Viewer {
    /* Fills in @layout, whose arrays the caller has made, whether or not the levels fit. */
    void (*lay_out) (const Viewer *viewer, const ViewerJob *job, ViewerLayout *layout);

    /* Fails if the machine can only approximate these levels. May be NULL. */
    gboolean (*check) (const Project *project, const Playlist *levels, GError **error);

    /* Where to start so that @wanted is on the screen. That is @start, if it will do. */
    Cell (*find_start_showing) (const Viewer *viewer, const Project *project, const Level *level,
                                Cell start, Cell wanted);

    guint16 list_address; /* of the first display list, on a machine that has them */
};
