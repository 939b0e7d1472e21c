/* What the user asks of an import. */
#pragma once

#include "games/game.h"

typedef struct Format Format;

/* All zero is the usual. */
typedef struct {
    const Format *format; /* NULL to go by each file's name and contents */
    const Project
        *into;          /* the project that is added to, whose levels show which tiles are in use */
    const Game *game;   /* of a new project; NULL to work it out */
    const char *codec;  /* of packed data; NULL for the game's first */
    gboolean any_codec; /* instead, work it out from the bytes */
    gboolean crop;      /* levels of another size are cut or padded, rather than refused */
    gboolean take_art;  /* a map's art replaces the project's. A new project always takes it */
    const char *sheet;  /* the key of the sheet that a picture is for; NULL for the tiles */
    guint tile_width;   /* in a picture's pixels; 0 to work it out */
    guint tile_height;
} ImportOptions;

/* As in "16x24", or "16" for a square. Failing is TILESPOOL_ERROR_USAGE. */
gboolean import_options_parse_tile_size (ImportOptions *options, const char *text, GError **error);
