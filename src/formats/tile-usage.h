/* Which tiles an import may take without being asked to. */
#pragma once

#include "formats/import.h"

#define MOST_TILES (G_MAXUINT8 + 1)

/* A flag for each tile of the first layer. */
typedef struct {
    gboolean is_used[MOST_TILES];  /* by a level, or by a new game: Floor, Wall and Door */
    gboolean is_spare[MOST_TILES]; /* unused, and never edited by the designer */
} TileUsage;

TileUsage tile_usage_of (const Import *import);

gboolean sheet_is_blank (const Project *project, SheetId id);
void tile_draw_blank (Project *project, guint tile);

/* Resets a defined tile of the first layer, so that it has no name and blocks nothing. */
void tile_forget_definition (Project *project, guint tile);

/* A tile's nature is the property that decides whether it can turn into another tile. If the tile
 * is still defined as in @defaults, resets both. Returns whether that changed anything. */
gboolean tile_forget_default_nature (Project *project, const Definitions *defaults, guint tile);
