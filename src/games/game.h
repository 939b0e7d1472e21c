/* The kinds of game, one description each. Code outside a game's folder goes through these. */
#pragma once

#include "games/engines/engine.h"
#include "games/engines/resuming.h"
#include "games/look-alikes.h"
#include "games/problem.h"
#include "games/solving/solver.h"
#include "games/table.h"

/* How an editor marks a cell, by shape so that it does not depend on seeing colour. */
typedef enum {
    WALK_MARK_NONE,
    WALK_MARK_FLOOR,
    WALK_MARK_VERTICAL,
    WALK_MARK_HORIZONTAL,
    WALK_MARK_DOWN,
    WALK_MARK_CROSS,
} WalkMark;

typedef struct {
    const char *name; /* marked for translation */
    WalkMark mark;
    char letter; /* shown in place of the mark, or 0 */
} WalkKind;

/* What the player can do in each cell. */
typedef struct {
    const WalkKind *kinds;
    guint n_kinds;

    /* If the game computes walkability, fills @walks with an index into `kinds` for each cell, in
     * rows from the top. Otherwise NULL. */
    void (*find) (const Project *project, const Level *level, guint8 *walks);

    /* If the designer paints walkability, the layer that holds it. There, tile n means kind n - 1,
     * and tile 0 means the kind of the tile in layer 0. Otherwise these are 0 and NULL. */
    guint layer;
    guint8 (*of_tile) (const Definitions *definitions, guint8 tile);
    guint property; /* of a tile in layer 0: the one that `of_tile` gives */

    gboolean follows_raw_tiles; /* in exported data, as a byte for each cell */
} Walkability;

/* For a game of rooms. */
typedef struct {
    gboolean (*has) (const Project *project, const Level *level, Side side);

    /* Adds a door in the middle of @side, unless that side has one. */
    void (*add) (const Project *project, Level *level, Side side);

    /* Whether the player can walk over that side's edge into @beyond, with no door. */
    gboolean (*has_crossing) (const Project *project, const Level *level, Side side,
                              const Level *beyond);
} Doorways;

typedef struct Game {
    Schema schema;
    const char *summary;
    const char *controls_help;  /* the preview's keys, in a line */
    const char *const *phrases; /* the engines' own words (games/words/wording.h), up to a NULL */
    const char *sample;         /* a project, as a resource */
    guint ticks_per_second;     /* at normal speed */
    gboolean offers_high_scores;

    /* Turns an empty level into the smallest winnable one or, if levels are only won together, into
     * a plain one. start_project turns a project with one such level into a
     * first game. Either may be NULL. */
    void (*start_level) (Level *level);
    void (*start_project) (Project *project);

    /* Completes a fresh copy that has a project's own shape: see variants.h. May be NULL. */
    void (*fit_shape) (struct Game *variant);

    /* Makes a project that was saved in format 1 play as it did then. May be NULL. */
    void (*upgrade_format_1) (Project *project);

    /* Quick enough to run on every stroke. Returns Problems. */
    GPtrArray *(*check) (const Project *project, const Level *level);

    /* Adds what is wrong between levels to each level's @problems. NULL if each stands alone. */
    void (*check_together) (const Project *project, GPtrArray *const *problems);

    SightLister list_sights; /* or NULL */

    /* Fails if a game of just @levels lacks a level that it needs. NULL if each stands alone. */
    gboolean (*check_choice) (const Project *project, const Playlist *levels, GError **error);

    /* Appends a level as the engines read it. NULL if that is just its codec's stream. */
    void (*pack_for_engines) (const Project *project, const Level *level, GByteArray *data);

    /* What a row adds to the default codec's stream. NULL if rows are not packed one by one. */
    guint (*count_row_bytes) (const Level *level, guint y);

    const Walkability *walkability;
    const Resuming *resuming;
    const Solver *solver;
    const Doorways *doorways;      /* or NULL */
    const World *world;            /* or NULL */
    const struct Staging *staging; /* or NULL: see staging.h */

    /* NULL-terminated, in the order that an export tries them. The preview uses the first. */
    const Codec *const *codecs;
    gboolean unpacks_during_play; /* so a slow codec is used only when it is asked for */
    const TableKind *tables;      /* the game's extra tables, ended by one with no key; or NULL */
    const Engine *engines[N_TARGETS];
} Game;

/* Both are NULL-terminated. The first has the games that can be won, and the second begins with
 * those and has every kind of project. */
const Game *const *game_list (void);
const Game *const *game_list_kinds (void);

/* By key, in any letter case. An unknown one is TILESPOOL_ERROR_USAGE. */
const Game *game_find (const char *key, GError **error);
const Codec *game_find_codec (const Game *game, const char *key, GError **error);

const Game *game_of (const Schema *schema);
const Codec *game_codec_or_default (const Game *game, const Codec *codec);

/* The build of the game's engine that @project is linked with. */
const Engine *game_engine (const Project *project, TargetId target);

/* The engine that says how the cells of this art are drawn. */
const Engine *game_engine_for_art (const Game *game, ArtSet art);

/* If not, there is no clear check. The second fails, and says so. */
gboolean game_can_be_won (const Game *game);
gboolean game_check_can_be_won (const Game *game, GError **error);

/* The first kind that blocks the way, or that does not; or else kind 0. */
guint8 walkability_find_kind (const Walkability *walkability, gboolean blocks);

gboolean game_is_walk_layer (const Game *game, guint layer);

/* At the project's speed. */
guint game_ticks_per_second (const Project *project);

/* The levels of a game that begins in @level, in the rulebook's order: @level itself and, if it is
 * a room, as many of the rooms that it leads to as the engine can hold. */
Playlist *game_list_played_levels (const Project *project, guint level);

/* The first returns one level's Problems. The second returns such an array for every level. */
GPtrArray *game_check_level (const Project *project, guint index);
GPtrArray *game_check_levels (const Project *project);

Level *game_new_level (const Game *game);

/* Returns the smallest project that can be played and won. */
Project *game_new_project (const Game *game, const char *title);
Project *game_new_sample (const Game *game);

Project *game_parse_project (GBytes *bytes, GError **error);
Project *game_parse_project_at (GBytes *bytes, const char *path, GError **error);
Project *game_load_project (const char *path, GError **error);
