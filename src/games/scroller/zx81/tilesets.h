/* Where the tiles of a game's stages go in a ZX81's program, as tilesets.asm reads them. */
#pragma once

#include "games/scroller/tile-use.h"
#include "games/scroller/zx81/art.h"

#define TILE_ART_SIZE (TILE_COLUMNS * TILE_ROWS)

extern const PartKind scroller_zx81_tilesets, scroller_zx81_animation;

/* An engine's addresses. */
typedef struct {
    guint16 tile_art;
    guint16 definitions;
    guint16 hook_site; /* which jumps to the start of the part `tilesets`, if that is linked */
    guint16 code_size; /* of that part */
} TileSites;

/* clang-format off */
#define TILE_SITES(prefix) \
    { prefix##_TILE_ART, prefix##_CORE_END, prefix##_FIND_TILE_ART, prefix##_TILESETS_HOOKS - prefix##_TILESETS_START }
/* clang-format on */

typedef struct {
    guint address;
    guint n_frames; /* 0 if it is not used */
} PlacedTile;

typedef struct {
    TileUse *use;
    PlacedTile (*tiles)[SCROLLER_TILES]; /* for each tileset */
} TilePlan;

/* Fills in the core for a game without the part. Call it once the definitions are appended. */
void scroller_zx81_write_tiles (const TileSites *sites, const Project *project,
                                const EngineOptions *options, GByteArray *code);

/* The part's append_data. */
void scroller_zx81_append_tilesets (const TileSites *sites, const Project *project,
                                    const EngineOptions *options, GByteArray *code);

/* Where those two have put the tiles in a linked @program. */
TilePlan *tile_plan_find (const TileSites *sites, const Project *project,
                          const EngineOptions *options, GByteArray *program);
void tile_plan_free (TilePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TilePlan, tile_plan_free)
