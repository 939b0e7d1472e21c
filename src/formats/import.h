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
    gboolean is_new;          /* the project has no levels from before, so its settings are free */
    gboolean guessing;        /* only a perfect fit counts, as the kind of game is being sought */
    gboolean needs_no_levels; /* set by a reader whose file holds something else */

    const Game *suited_game;  /* set, while guessing, by a reader that can tell it outright */
    gboolean has_foreign_map; /* which may lack what a game needs: see start-placement.h */
    gboolean is_void[G_MAXUINT8 + 1]; /* the tiles that stand for a map's empty cells */
    GHashTable *claimed;              /* those of `paths` that were read as part of another file */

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

/* The first author named becomes a new project's. */
void import_credit (Import *import, const char *author);

/* Fails with TILESPOOL_ERROR_WRONG_SIZE, naming both sizes, unless the user asked for cropping. */
gboolean import_allow_size (Import *import, guint width, guint height, GError **error);

/* Adds a level from its first layer's @tiles, in rows. One of another size keeps its bottom left
 * corner, if that is allowed. */
gboolean import_add_grid (Import *import, const char *name, const guint8 *tiles, guint width,
                          guint height, GError **error);

/* The same from NULL-terminated rows of symbols, of which the longest gives the width. */
gboolean import_add_rows (Import *import, const char *name, char **rows, GError **error);
