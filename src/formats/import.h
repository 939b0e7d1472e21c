/* What a Format's reader works with: where its levels go, what the user asked for, and the list
 * of whatever had to be dropped. */
#pragma once

#include "formats/import-options.h"
#include "project/level-adder.h"

typedef struct {
    /* A copy of the project, which has only this file's levels. It is kept if reading succeeds. */
    Project *project;
    LevelAdder *adder;

    const ImportOptions *options;
    const char *path;         /* NULL for bytes that are in no file */
    const char *const *paths; /* all the files that are imported together, or NULL */
    gboolean is_new;          /* no earlier levels, so readers may change the settings */
    gboolean guessing;        /* a trial read to detect the game: only an exact fit counts */
    gboolean needs_no_levels; /* set by a reader of art or walkability, which adds none */

    const Game *suited_game;   /* set, while guessing, by a reader that can tell it outright */
    gboolean completes_levels; /* set by a reader whose files leave out starts or ways out */
    gboolean has_foreign_map;  /* it may lack a start or a boss: see start-placement.h */
    gboolean is_void[G_MAXUINT8 + 1]; /* the tiles that stand for a map's empty cells */
    GHashTable *claimed;              /* those of `paths` that were read as part of another file */

    /* For a map: see import-shape.h. */
    gboolean has_grid;                    /* a file has set its size */
    gboolean has_whole_shape;             /* the one file was ours, and says how many tiles */
    gboolean is_pictured[G_MAXUINT8 + 1]; /* the tiles that came with art, if only blank */

    GPtrArray *notes; /* of strings */
    guint n_repeated_notes;
    gboolean notes_are_full;
    GHashTable *tile_numbers; /* kept from file to file: see tiled/tiles.c */
} Import;

/* Lists something that was dropped or changed, once. A long list is cut short. */
void import_note (Import *import, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The file with that base name among those imported together, or NULL. It will not be imported in
 * its own right. */
const char *import_claim_file_named (Import *import, const char *name);

gboolean import_add_level (Import *import, const Level *level, GError **error);

/* Sets a new project's author, unless an earlier call has. */
void import_credit (Import *import, const char *author);

/* Fails with TILESPOOL_ERROR_WRONG_SIZE, naming both sizes, unless the user asked for cropping. */
gboolean import_allow_size (Import *import, guint width, guint height, GError **error);

/* Adds a level from its first layer's @tiles, in rows. A grid of another size is kept whole if
 * it can be (import-size.h), or is cropped from its bottom left corner if the options ask. */
gboolean import_add_grid (Import *import, const char *name, const guint8 *tiles, guint width,
                          guint height, GError **error);

/* The same from NULL-terminated rows of symbols, of which the longest gives the width. */
gboolean import_add_rows (Import *import, const char *name, char **rows, GError **error);
