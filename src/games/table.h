/* Some of a project as bytes, for a programmer's own engine (docs/own-engine.md). */
#pragma once

#include "codecs/codec.h"
#include "games/engines/target.h"
#include "project/playlist.h"
#include "project/project.h"

typedef struct {
    char *key;  /* ends its label */
    char *name; /* the designer's, so it may hold anything */
    guint offset;
} TablePart;

typedef struct TableKind TableKind;

typedef struct {
    const TableKind *kind;
    const Project *project;
    const Playlist *levels;
    const Codec *codec;

    GByteArray *bytes;
    GArray *parts; /* of TablePart. Any bytes before the first are the table's header */
} Table;

struct TableKind {
    const char *key;
    const char *name;   /* marked for translation */
    const char *layout; /* a comment for source code, in lines */
    void (*fill) (Table *table);

    gboolean for_one_target;
    TargetId target;
    gboolean on_request; /* so large that it is exported only when asked for */
    guint most_levels;   /* or 0 */
};

/* The table borrows the arguments, so they must outlive it. */
Table *table_new (const TableKind *kind, const Project *project, const Playlist *levels,
                  const Codec *codec);
void table_free (Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

const TablePart *table_part (const Table *table, guint index);
guint table_part_size (const Table *table, guint index);

/* For `fill`: what is appended next is a new part. */
void table_begin_part (Table *table, const char *key, const char *name);

/* The same, for a part that is one of the table's levels, which it returns. */
const Level *table_begin_level (Table *table, guint position);

/* And for one that is a defined tile. */
void table_begin_definition (Table *table, guint layer, guint tile);
