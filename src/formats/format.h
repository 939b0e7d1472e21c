/* The files that levels come from and go to, one description each (docs/formats.md). */
#pragma once

#include "formats/import.h"
#include "link/link.h"

/* What a format cannot hold. */
typedef enum {
    DROPS_NOTHING = 0,
    DROPS_NAMES = 1 << 0,
    DROPS_UPPER_LAYERS = 1 << 1,
    DROPS_ROOM_SETTINGS = 1 << 2, /* places, links and properties */
    DROPS_BANDS = 1 << 3,
    DROPS_OBJECTS = 1 << 4,
    DROPS_COLLECTIONS = 1 << 5,
    DROPS_ADVENTURE = DROPS_OBJECTS | DROPS_COLLECTIONS,
    KEEPS_ONLY_LAYERS = DROPS_NAMES | DROPS_ROOM_SETTINGS | DROPS_BANDS | DROPS_ADVENTURE,
} Drops;

struct Format {
    const char *key;
    const char *name;              /* marked for translation */
    const char *const *extensions; /* NULL-terminated; the first is the usual one */
    gboolean playable;             /* a finished game, for `target` */
    TargetId target;
    gboolean is_page;        /* the game is inside a web page, and each target has such a format */
    gboolean has_fast_form;  /* ExportOptions' `is_fast` means something to it */
    gboolean needs_codec;    /* whoever reads the file must know which codec packed it */
    const char *usual_table; /* the default from link/tables.h, or NULL if it has no tables */
    const char *assembler;   /* the one that it is written for, or NULL */
    gboolean is_source;      /* ExportOptions' `prefix` means something to it */

    gboolean is_art;                      /* importing it changes art, and adds no levels */
    gboolean is_music;                    /* the same for tunes */
    gboolean lacks_levels;                /* exporting it writes no levels either */
    Drops drops;                          /* set if users might mistake it for a full copy */
    gboolean (*suits) (const Game *game); /* NULL if it suits all */

    /* Whether a file, whatever it is called, is surely one of these. May be NULL. */
    gboolean (*recognises) (GBytes *bytes);

    /* One of these is NULL if the format goes only one way. */
    gboolean (*read) (Import *import, GBytes *bytes, GError **error);
    GBytes *(*write) (const Project *project, const ExportOptions *options, GError **error);

    /* Makes the PNG that goes beside the exported file. NULL if the format needs none. */
    GBytes *(*write_picture) (const Project *project, const ExportOptions *options);
};

/* NULL-terminated. */
const Format *const *format_list (void);

/* The format called @key or, if that is NULL, the one that @path's extension means.
 * Failing is TILESPOOL_ERROR_USAGE. */
const Format *format_choose (const char *key, const char *path, GError **error);

/* The source format for an assembler. Failing is TILESPOOL_ERROR_USAGE. */
const Format *format_for_assembler (const char *name, GError **error);

/* For a web page, the format of the page for @target. Any other @format is returned as it is. */
const Format *format_for_target (const Format *format, TargetId target);

/* As format_choose(), with the recipe's machine taken into account. */
const Format *format_of_recipe (const ExportRecipe *recipe, GError **error);

/* Whether it can be played to a ZX81. */
gboolean format_is_tape (const Format *format);

/* The format of the project's last export, or NULL. */
const Format *format_of_last_export (const Project *project);

/* Whether @path ends in one of the format's extensions, or in a general one such as .bin that is
 * used for its kind of file. */
gboolean format_accepts_name (const Format *format, const char *path);

/* Whether ExportOptions' `expanded` means anything to it. */
gboolean format_is_expandable (const Format *format);

gboolean format_suits (const Format *format, const Game *game, GError **error);
