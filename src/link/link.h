/* Joins an engine and a project's packed levels into an image for one machine. */
#pragma once

#include "games/game.h"
#include "project/playlist.h"

/* What a ZX81's tape can have besides the game, in the order that they get room. */
typedef enum {
    EXTRAS_NONE = 0,
    EXTRA_KEYS = 1 << 0, /* the player can choose them */
    EXTRA_JOYSTICK = 1 << 1,
    EXTRA_COLOUR = 1 << 2,
    EXTRA_CHARACTERS = 1 << 3,
    EXTRA_SOUND = 1 << 4,
    EXTRAS_ALL = (1 << 5) - 1,
} Extras;

typedef struct {
    const Playlist *levels; /* NULL for all */
    const Codec *codec; /* NULL: for a game, the first of its codecs that fits; else the first */
    gboolean expanded;  /* for a ZX81 with 32K */
    const char *table;  /* for data and source code: see tables.h. NULL for the format's usual */
    ArtSet art;         /* the set of art that exported pictures use */
    const char *picture_name; /* the file name of a map's tileset picture */
    gboolean is_fast;         /* a tape with a fast loader */
    Extras unwanted;
    const char *prefix; /* of the names in source code. NULL for the usual */
} ExportOptions;

/* Where a machine's memory goes, in bytes. */
typedef struct {
    gsize capacity;
    gsize engine;    /* with its art, title and decoder */
    gsize levels;    /* with their tables, index and colour bands */
    guint n_fitting; /* how many of the levels, from the first, would fit */

    const Codec *codec;
    gsize art;    /* the part of `engine` that is tiles, sprites and the title */
    gsize text;   /* the part of `engine` that is packed speech and stories */
    gsize sound;  /* tunes and effects: part of a cartridge's `engine`, or else an extra, with its
                     player */
    gsize tables; /* the part of `levels` that is the codec's tables, index and room table */
    gsize world;  /* the part of `tables` that is the room table, with any scripts */
    guint16 parts[ENGINE_MAX_PARTS]; /* each optional part's share of `engine`, or 0 */
    Region regions[ENGINE_MAX_REGIONS];
    gboolean needs_poke; /* some levels are above a ZX81's usual RAMTOP */
    Extras left_out;     /* known only to link_measure_export() */
} Budget;

/* These may train a codec, which is slow, so the window calls them on another thread. If the
 * project has its own program for the target, the first two use it instead of the engine. */

/* Appends what each level takes to @level_sizes, of gsize, unless that is NULL. */
Budget link_measure (const Project *project, TargetId target, const ExportOptions *options,
                     GArray *level_sizes);

/* Fails if the machine cannot show the tiles, however much memory is free. */
gboolean link_check_art_fits (const Project *project, TargetId target, GError **error);

/* The finished game: a .p or a bare cartridge. Fails if a level cannot be started, or if the
 * levels do not fit, saying by how much and which would. */
GBytes *link_export (const Project *project, TargetId target, const ExportOptions *options,
                     GError **error);

/* How long a ZX81 takes to load the game, as in "5 min 12 s". NULL if it cannot be exported. */
char *link_dup_loading_time (const Project *project, const ExportOptions *options);

/* As link_measure(), but also fits a ZX81's extras in, for which it may take another codec. */
Budget link_measure_export (const Project *project, TargetId target, const ExportOptions *options);

/* A sentence about its `left_out`, or NULL if that is none. */
char *link_dup_left_out (const Budget *budget);

/* What the owner of a 32K ZX81 must do to load a game that was linked for one. */
char *link_dup_loading_advice (const Budget *budget);

/* link_measure() and link_export() for a stock machine. */
Budget link_budget (const Project *project, TargetId target, const Playlist *levels,
                    const Codec *codec);
GBytes *link_game (const Project *project, TargetId target, const Playlist *levels,
                   const Codec *codec, GError **error);

/* An image that plays one level, even a faulty one, and skips the title. A level too tall for the
 * machine is cut to fit. A room comes with as many of project_list_rooms_near() as fit, in that
 * order. */
GBytes *link_preview (const Project *project, TargetId target, guint level, GError **error);

/* The same for a machine that has every add-on. The player is asked nothing. */
GBytes *link_preview_with_add_ons (const Project *project, TargetId target, guint level,
                                   GError **error);
