/* The shape of one kind of game's document: its grid, layers, tiles and art.
 * Names are marked for translation; pass them through _() to show them. */
#pragma once

#include <glib.h>

typedef struct {
    char symbol; /* in project files and text levels */
    const char *name;
    const char *description;
    gboolean unique; /* painting one removes the level's other ones */
    gboolean hidden; /* the game shows it as something else, so an editor must mark it */
} TileKind;

/* A cell holds an index into `tiles`, which is also its exported code. Tile 0 is empty. */
typedef struct {
    const char *key;
    const TileKind *tiles;
    guint n_tiles;
} LayerKind;

/* One piece of art for one machine: frames of character codes, pixels or colours. */
typedef struct {
    const char *key;
    const char *name;
    guint width;
    guint height;
    guint n_frames;
    guint8 value_mask; /* the bits that the machine can show */
} SheetKind;

typedef struct {
    const char *key; /* the machine's */
    const SheetKind *sheets;
    guint n_sheets;
    const char *defaults; /* a resource, written like a project's art for this machine */
} ArtKind;

/* A colour that a band can replace: value @x of a sheet that is one row of colours. */
typedef struct {
    const char *key;
    const char *name;
    guint sheet;
    guint x;
} BandColour;

typedef struct {
    guint art; /* whose colours, as an index into the schema's */
    const BandColour *colours;
    guint n_colours;
} BandKind;

typedef struct {
    const char *key;
    const char *name;
    guint width;
    guint height;
    const LayerKind *layers;
    guint n_layers;
    const ArtKind *const *art;
    guint n_art;
    const BandKind *bands;
} Schema;

/* The tile written as @symbol in either letter case, or -1. */
int layer_kind_find_tile (const LayerKind *layer, gunichar symbol);
