/* Which tiles of which tilesets a game's stages can show. Only those are linked. */
#pragma once

#include "games/scroller/scroller.h"

typedef struct {
    const Level *level; /* one that has this tileset */
    guint32 tiles;      /* a bit for each */
} UsedTileset;

/* Stages that follow each other and have the same tileset. */
typedef struct {
    guint tileset;
    guint first; /* their positions in the game */
    guint last;
} StageRun;

typedef struct {
    GArray *tilesets; /* of UsedTileset */
    GArray *runs;     /* of StageRun */
} TileUse;

/* Borrows the project's levels. */
TileUse *tile_use_new (const Project *project, const Playlist *levels);
void tile_use_free (TileUse *use);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TileUse, tile_use_free)

static inline const UsedTileset *
tile_use_tileset (const TileUse *use, guint index)
{
    return &g_array_index (use->tilesets, UsedTileset, index);
}

static inline const StageRun *
tile_use_run (const TileUse *use, guint index)
{
    return &g_array_index (use->runs, StageRun, index);
}

/* A bit for each tile that @n_rows of @level, from @top down, can show. */
guint32 scroller_find_tiles (const Project *project, const Level *level, guint top, guint n_rows);
