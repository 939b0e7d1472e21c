/* The level size and tile codes that Lode Runner's file formats share. */
#pragma once

#include "formats/import.h"

#define CLASSIC_WIDTH 28
#define CLASSIC_HEIGHT 16
#define CLASSIC_CELLS 448
#define CLASSIC_SYMBOLS " #@H-XS$0&" /* in the order of the codes on its disks */
#define CLASSIC_N_CODES 10
#define CLASSIC_PLAYER 9

/* Whether the game's levels have those tiles. */
gboolean classic_suits (const Game *game);

gboolean classic_add_level (Import *import, const char *name, const guint8 codes[CLASSIC_CELLS],
                            GError **error);
guint8 classic_code_at (const Level *level, guint index);
