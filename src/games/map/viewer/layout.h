/* What the two machines' viewers share on the host: the layout in games/map/viewer-data.h. */
#pragma once

#include "games/engines/viewer.h"
#include "games/map/viewer/pieces.h"

/* The tiles that some levels use. A tile's code in the viewer is its index here. */
typedef struct {
    guint count;
    guint8 tiles[SHAPE_MOST_TILES];
} TileList;

typedef struct {
    gsize capacity;  /* the most that the program may grow to */
    guint16 scratch; /* the decoder's */
} ViewerMemory;

typedef struct {
    Viewer viewer;
    TargetId target;
    guint16 viewing; /* its address */
    guint columns;   /* of the screen */
    guint (*count_rows) (const Shape *shape);

    /* Fills in the machine's own parameters. */
    ViewerMemory (*prepare) (const Atlas *atlas, const Codec *codec, GByteArray *program);

    void (*append_figure) (const Project *project, GByteArray *program);

    /* Returns a Piece's `art`, as GBytes, for each of @pieces. */
    GPtrArray *(*list_art) (const Atlas *atlas, const GArray *pieces, const TileList *tiles);

    /* NULL on a machine without colour. */
    void (*append_bands) (const Project *project, const Plot *plot, GByteArray *bands);
} MapViewer;

/* For its Viewer. */
void map_viewer_lay_out (const Viewer *viewer, const ViewerJob *job, ViewerLayout *layout);
Cell map_viewer_find_start_showing (const Viewer *viewer, const Project *project,
                                    const Level *level, Cell start, Cell wanted);
