#include "games/scroller/tile-use.h"

#include "games/scroller/deep.h"
#include "games/scroller/packing.h"
#include "project/tilesets.h"

/* Adds what broken tiles leave, which may break in turn. */
static guint32
add_remains (const Definitions *definitions, guint32 tiles)
{
    guint32 seen = 0;

    while (seen != tiles) {
        const guint tile = g_bit_nth_lsf (tiles & ~seen, -1);
        const guint8 rule = scroller_tile_rule (definitions, tile);

        seen |= 1U << tile;
        if (rule & TILE_BREAKS_TO_BOMBS)
            tiles |= 1U << (rule >> TILE_REMAINS_SHIFT);
    }
    return tiles;
}

/* A life may begin with a hidden row of tile 0. */
guint32
scroller_find_tiles (const Project *project, const Level *level, guint top, guint n_rows)
{
    const gsize end = (gsize) MIN (top + n_rows, level->height) * level->width;
    guint32 tiles = 1;

    for (gsize i = (gsize) top * level->width; i < end; i++)
        tiles |= 1U << level->tiles[i];
    return add_remains (project_tile_definitions (project, level), tiles);
}

static guint
add_stage (TileUse *use, const Project *project, const Level *level)
{
    const Id id = project_find_tileset (project, level->room.map);
    guint index = 0;

    while (index < use->tilesets->len &&
           project_find_tileset (project, tile_use_tileset (use, index)->level->room.map) != id)
        index++;
    if (index == use->tilesets->len)
        g_array_append_vals (use->tilesets, &(UsedTileset){ level }, 1);
    g_array_index (use->tilesets, UsedTileset, index).tiles |=
        scroller_find_tiles (project, level, 0, level->height);
    return index;
}

TileUse *
tile_use_new (const Project *project, const Playlist *levels)
{
    TileUse *use = g_new (TileUse, 1);

    *use = (TileUse){ g_array_new (FALSE, FALSE, sizeof (UsedTileset)),
                      g_array_new (FALSE, FALSE, sizeof (StageRun)) };
    for (guint i = 0; i < levels->len; i++) {
        const guint tileset =
            add_stage (use, project, project_level (project, playlist_get (levels, i)));

        if (i == 0 || tile_use_run (use, use->runs->len - 1)->tileset != tileset)
            g_array_append_vals (use->runs, &(StageRun){ tileset, i }, 1);
        g_array_index (use->runs, StageRun, use->runs->len - 1).last = i;
    }
    return use;
}

void
tile_use_free (TileUse *use)
{
    g_array_unref (use->tilesets);
    g_array_unref (use->runs);
    g_free (use);
}
