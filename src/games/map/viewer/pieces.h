/* Cuts a map's levels into the pieces that a viewer unpacks. The cuts are the same on every
 * machine. Pieces are numbered level by level, in rows from the top. */
#pragma once

#include "games/map/map.h"
#include "games/map/viewer-data.h"

typedef struct {
    guint width; /* in cells. The last piece of a row or column may use fewer */
    guint height;
    guint n_across; /* in a level */
    guint n_down;
} Cutting;

typedef struct {
    const Project *project;
    const Playlist *levels;
    Cutting cutting;
} Atlas;

/* Where a piece lies. */
typedef struct {
    guint position; /* of its level, in the atlas */
    const Level *level;
    Cell corner;
    guint width;
    guint height;
} Plot;

/* It borrows its arguments. */
Atlas atlas_new (const Project *project, const Playlist *levels);

guint atlas_count_pieces (const Atlas *atlas);
guint atlas_find_piece (const Atlas *atlas, guint position, Cell cell);
Plot atlas_locate (const Atlas *atlas, guint piece);

/* The piece beyond an edge, which may be in another level, or NO_PIECE. */
guint atlas_find_neighbour (const Atlas *atlas, guint piece, guint heading);

/* The numbers, of guint and rising, of the @most pieces that are the fewest edges from @piece. */
GArray *atlas_list_near (const Atlas *atlas, guint piece, guint most);

/* Fills a grid of the cutting's size with the piece's tiles. Spare cells repeat the last ones. */
void atlas_read_tiles (const Atlas *atlas, guint piece, guint8 *grid);

guint atlas_edge_length (const Atlas *atlas);

/* Appends a Piece's `runs`. */
void atlas_append_runs (const Atlas *atlas, guint piece, GByteArray *runs);
