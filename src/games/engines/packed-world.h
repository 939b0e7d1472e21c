/* What the engines of a game of rooms need to know besides the rooms' tiles. */
#pragma once

#include "project/playlist.h"
#include "project/project.h"

typedef struct {
    GByteArray *data;
    GArray *room_sizes; /* of gsize: each room's share of `data` */
    GByteArray
        *grids;       /* the rooms' tiles as the engine numbers them, or NULL for the levels' own */
    GPtrArray *pages; /* the text that `data` refers to, from page 1 */
    gpointer details; /* for the game's own engines */
} PackedWorld;

typedef struct {
    /* The player starts at the game's start or, @from_first, in the first of @rooms. The result
     * borrows @project. */
    PackedWorld *(*pack) (const Project *project, const Playlist *rooms, gboolean from_first,
                          ArtSet art);
    void (*free) (PackedWorld *world);

    /* Fails if a game of these @rooms has more of something than the engines can hold. */
    gboolean (*check) (const Project *project, const Playlist *rooms, GError **error);
} World;
