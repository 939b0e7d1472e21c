/* The ZX81's engine is assembled twice: for plain games, and with the rules of deep.h. */
#pragma once

#include "games/engines/zx81/shell.h"
#include "games/scroller/zx81/tilesets.h"

/* One build's addresses. */
typedef struct {
    Zx81Shell shell;
    TileSites tile_sites;
    guint status_row;
    guint16 sprite_art;
    guint16 shot_art;
    guint16 cleared_message;
    guint16 sight_art; /* and the other sheets of a deep game; 0 in the plain build */
} ScrollerBuild;

const ScrollerBuild *scroller_zx81_build (const Project *project);
