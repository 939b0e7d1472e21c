/* An engine is one game's program for one machine. This says how the linker completes it. */
#pragma once

#include "codecs/codec.h"
#include "games/engines/a5200/glyph-set.h"
#include "games/engines/packed-world.h"
#include "games/engines/run-memory.h"
#include "games/engines/target.h"
#include "project/playlist.h"
#include "project/project.h"

/* What an engine is being linked for, besides the project. */
typedef struct {
    const Playlist *levels;
    const Codec *codec;
    guint first_level_number; /* shown for the first level */
    gboolean skip_title;      /* for the preview: begin, and begin again, at the first level */
    const PackedWorld *world; /* or NULL */
    gsize *text_size;         /* if not NULL, is set to the size of any packed text */
    gsize *sound_size;        /* likewise, for a cartridge's tunes and effects */
    gsize *art_size;          /* grows by the size of any tiles that are appended */
    TargetId target;          /* which says what the title calls the controls */
} EngineOptions;

typedef struct AddOnKit AddOnKit;
typedef struct Viewer Viewer;

#define ENGINE_MAX_PARTS 14
#define ENGINE_MAX_REGIONS 3

typedef struct {
    const char *key;
    gboolean (*is_used) (const Project *project, const EngineOptions *options);
} PartKind;

/* Code that is linked only into the games that use it, and the addresses that it was assembled at.
 * machines/zx81/layout.asm and machines/a5200/runtime/cartridge.cfg say how to write one. */
typedef struct {
    const PartKind *kind;
    guint16 start;
    guint16 end;
    guint16 variables_size;
    guint16 hooks; /* where the list of hooks that ends it begins, or 0 */

    /* Appends what is to follow its code. May be NULL. */
    void (*append_data) (const Project *project, const EngineOptions *options, GByteArray *program);
} Part;

/* RAM that holds variables, up to but not including `limit`. It is unused from `free` on. */
typedef struct {
    const char *key;
    const char *name; /* marked for translation */
    guint16 start;
    guint16 free;
    guint16 limit;
} Region;

/* How an engine stores colour bands: as tables after the levels. The tables mark interrupts in the
 * one display list that the engine builds in RAM. */
typedef struct {
    gsize (*level_size) (const Project *project, const Level *level);
    void (*append) (GByteArray *program, const Project *project, const Playlist *levels);

    /* How many different lists the game shows, and how many markers its levels have in all. */
    guint (*count_lists) (const Project *project, guint *n_markers);

    /* For programmers' own engines: appends one level's bands, with their terminator.
     * `runs_address` locates the run-length table that the display list is built from. */
    void (*append_level) (GByteArray *table, const Project *project, const Level *level);
    guint16 runs_address;

    guint16 pointer; /* a word that the linker points at the tables */
    guint16 list_address;
    gsize builder_size; /* the code and table that make the list */
} BandTables;

/* How an engine finds its levels. Every field is an address, except the cost and the offset. */
typedef struct {
    /* An engine that unpacks grids has the runtime's unpack_level. The linker appends a decoder,
     * tables, an index and the streams, and fills in the runtime's level_directory. */
    guint16 directory;
    guint16 scratch;    /* for the decoder: see codecs/decoder-z80.inc */
    guint scratch_cost; /* what that takes from the capacity, with a trained codec */

    /* An engine that reads its levels in place has a word that points to the first, and in each a
     * word for the distance to the next. With these, a ZX81's levels can go on above 8000h. */
    guint16 first_pointer;
    guint distance_offset;

    guint16 world_pointer; /* a word that the linker points at the game's World, if it has one */
} LevelAccess;

typedef struct Engine {
    /* The assembled engine is the resource NAME.bin: its core, then its parts.
     * NAME-moved.bin is its second assembly (machines/relocation.h), unless nothing in it moves. */
    const char *name;
    guint16 core_end;
    guint16 left_out;                   /* a routine that just returns */
    Part parts[ENGINE_MAX_PARTS];       /* in order; a part with no kind ends the list */
    Region regions[ENGINE_MAX_REGIONS]; /* a region with no key ends the list */

    /* Fills in the parameters and art of the core in @program, and appends its screens and data. */
    void (*prepare) (const Project *project, const EngineOptions *options, GByteArray *program);

    /* The most that the prepared engine and its levels can take together. */
    gsize capacity;
    guint max_levels;
    gsize art_size; /* its tiles and sprites, for the memory view */
    LevelAccess levels;
    const BandTables *band_tables; /* or NULL */
    const GlyphSet *glyph_set;     /* or NULL */
    const AddOnKit *add_on_kit;    /* or NULL */
    const Viewer *viewer;          /* NULL, or in place of `prepare`, `capacity` and `levels` */

    /* Wraps the engine and its levels as the machine's image: a .p or a bare cartridge. */
    GBytes *(*finish) (const Project *project, GBytes *program);

    /* Reached before each life's level is drawn, and before each tick: see resuming.h. */
    guint16 loaded_address;
    guint16 tick_address;
    guint16 input_address; /* at tick_address, the byte that the tick will be played with */
    RunMemory run_memory;

    /* Reached once a level is wholly drawn and waiting for the player. */
    guint16 ready_address;

    /* A cell's size in the machine's pixels, and a pixel's width over its height. */
    guint cell_width;
    guint cell_height;
    double pixel_aspect;

    /* Fills cell_width * cell_height pixels, 0xAARRGGBB, with @tile as the game draws it. A tile
     * that the game hides is drawn as what it disguises itself as, or will become. Layer 0 is
     * opaque whatever its alpha; the others are 0 where what is behind them shows. */
    void (*draw_tile) (const Art *art, guint layer, guint8 tile, guint32 *pixels);

    /* NULL, or a second build with more rules, for the projects that need it: see game_engine(). */
    const struct Engine *larger;
    gboolean (*needs_larger) (const Project *project);
} Engine;
