/* Every frame of art that a linked ZX81 game can show: where its characters are in the program, and
 * what pixels it should have on a machine with add-ons. */
#pragma once

#include "machines/zx81/charset.h"
#include "project/project.h"

#define LOOK_MAX_CHARACTERS 12
#define GLYPH_PIXELS (ZX81_GLYPH_SIZE * ZX81_GLYPH_SIZE)

typedef enum {
    LOOK_FIXED,   /* its glyphs are always in the font */
    LOOK_SCENERY, /* its glyphs are loaded while a scene shows it */
    LOOK_FIGURE,  /* it is loaded into its sprite's slot when it is drawn */
} LookRole;

typedef struct {
    LookRole role;
    guint16 address;
    guint weight;   /* about how often it is seen */
    guint8 key;     /* for a figure: as machines/zx81/add-ons/characters.asm says */
    int stands_in;  /* for a figure: an earlier look that will do if room is short, or -1 */
    guint n_frames; /* of scenery, whose later frames are the next looks. Those have 0 */
    guint n_characters;
    guint8 pixels[LOOK_MAX_CHARACTERS][GLYPH_PIXELS];
} Look;

/* What is on the screen together. */
typedef struct {
    GArray *scenery; /* of guint: indices of looks */
    guint n_figure_codes;
} LookScene;

typedef struct {
    GArray *all;          /* of Look */
    GArray *scenes;       /* of LookScene */
    guint n_slots;        /* if every scene keeps the same codes for figures, how many figures */
    gboolean shows_pages; /* of text, during play */
    gboolean shows_high_scores;
    gboolean is_text[G_MAXUINT8 + 1]; /* codes that the engine itself writes during play */
} Looks;

Looks *looks_new (void);
void looks_free (Looks *looks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Looks, looks_free)

static inline Look *
looks_get (const Looks *looks, guint index)
{
    return &g_array_index (looks->all, Look, index);
}

/* Adds @columns by @rows characters of @pixels, whose lines are @stride apart. The result is valid
 * until the next is added. */
Look *looks_add (Looks *looks, LookRole role, guint16 address, const guint8 *pixels, gsize stride,
                 guint columns, guint rows);

/* The same for a whole frame of pixel @art. */
Look *looks_add_frame (Looks *looks, LookRole role, guint16 address, const Art *art, guint sheet,
                       guint frame);

/* Adds a sheet's frames, which follow each other from @address. Of a figure's frames, every
 * @n_alike make an animation. */
void looks_add_fixed (Looks *looks, guint16 address, const Art *art, guint sheet);
void looks_add_figure (Looks *looks, guint16 address, const Art *art, guint sheet, guint8 key,
                       guint n_alike);

/* Makes the last look a later frame of the scenery before it. */
void looks_join_frame (Looks *looks);

/* Adds to the weight of some scenery, in all its frames. */
void looks_add_weight (Looks *looks, guint index, guint weight);

/* How many frames a tile in @level's tileset needs for both its characters and its pixels. */
guint looks_count_tile_frames (const Project *project, const Level *level, guint tile);

LookScene *looks_add_scene (Looks *looks, guint n_figure_codes);
