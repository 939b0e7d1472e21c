/* What the user asks of an import. */
#pragma once

#include "games/game.h"

typedef struct Format Format;

/* A zeroed struct gives the defaults. */
typedef struct {
    const Format *format; /* NULL to go by each file's name and contents */
    const Project
        *into;          /* the project that is added to, whose levels show which tiles are in use */
    const Game *game;   /* of a new project; NULL to work it out */
    const char *codec;  /* of packed data; NULL for the game's first */
    gboolean any_codec; /* detect the codec from the bytes instead */
    gboolean crop;      /* levels of another size are cut or padded, rather than refused */
    gboolean keeps_size; /* a new project has the size of `game`, whatever the levels' */
    gboolean take_art;   /* a map's or picture's tiles replace those in use */
    const char *sheet;   /* the key of the sheet that a picture is for; NULL for the tiles */
    const char *tune;    /* the name for a MIDI file's; NULL for the file's own */
    guint tile_width;    /* in a picture's pixels; 0 to work it out */
    guint tile_height;

    /* A picture's margin, spacing and key colour are detected unless these flags are set. */
    gboolean has_margin;
    gboolean has_spacing;
    gboolean has_key_colour;
    guint margin;
    guint spacing;
    guint32 key_colour; /* 0xFFRRGGBB, or 0 for none */
} ImportOptions;

/* How to cut a picture, as the user typed it. NULL or blank leaves it to be worked out. */
typedef struct {
    char *tile_size; /* as in "16x24", or "16" for a square */
    char *margin;
    char *spacing;
    char *key_colour; /* as in "FF00FF" or "#ff00ff", or "none" */
} TypedLayout;

void typed_layout_clear (TypedLayout *typed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TypedLayout, typed_layout_clear)

/* Trims the texts in place. Failing is TILESPOOL_ERROR_USAGE. */
gboolean import_options_parse_layout (ImportOptions *options, TypedLayout *typed, GError **error);
