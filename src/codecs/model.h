/* The context model behind the codec `model` (docs/codecs.md). Its decoders must
 * come to the same odds, to the bit.
 *
 * Tiles are ranked, the commonest first. A cell is a chain of questions: is it rank 0? rank 1? The
 * log-odds of each answer is a sum of weights that the cell's surroundings pick. A weight is a
 * byte, in 32nds of a natural unit, in which 128 is zero. */
#pragma once

#include "codecs/codec.h"

#define MODEL_MAX_WIDTH 32
#define MODEL_MAX_HEIGHT 32
#define MODEL_ZERO 128
#define MODEL_CERTAIN 2048 /* a probability of one */

#define MODEL_ASKED_CLASSES 9      /* rarer ranks share weights, as the rank asked about... */
#define MODEL_NEIGHBOUR_CLASSES 10 /* ...and as a neighbour */
#define MODEL_PLACED_RANKS 2       /* these depend on the column and the row too */
#define MODEL_MIRROR_CLASSES 8

/* Where each kind of weight starts. */
enum {
    /* Stored in four bits, and nudged after each answer. */
    WEIGHTS_PATTERN = 0, /* by which of six neighbours have the rank */
    WEIGHTS_LEFT = WEIGHTS_PATTERN + 64,
    WEIGHTS_ABOVE = WEIGHTS_LEFT + MODEL_ASKED_CLASSES * MODEL_NEIGHBOUR_CLASSES,
    N_LEARNING_WEIGHTS = WEIGHTS_ABOVE + MODEL_ASKED_CLASSES * MODEL_NEIGHBOUR_CLASSES,

    /* Stored whole, and fixed. */
    WEIGHTS_MIRROR =
        N_LEARNING_WEIGHTS, /* by the doubt of a mirror, and whether it shows the rank */
    WEIGHTS_COLUMN = WEIGHTS_MIRROR + 2 * MODEL_MIRROR_CLASSES,
    WEIGHTS_ROW = WEIGHTS_COLUMN + MODEL_PLACED_RANKS * MODEL_MAX_WIDTH,
    N_WEIGHTS = WEIGHTS_ROW + MODEL_PLACED_RANKS * MODEL_MAX_HEIGHT,
};

/* The part of a learning weight that is stored. */
#define MODEL_STORED_BITS 0xF0

typedef struct {
    guint width;
    guint height;
    gboolean is_tall; /* it may have any height, and all its rows have the same weights */
    guint8 last_rank;
    guint8 tiles[256]; /* by rank */
    guint8 weights[N_WEIGHTS];
} Model;

typedef struct {
    guint cell;
    guint8 rank;
    gboolean likely; /* the likelier answer */
    guint surprise;  /* the other's probability, of MODEL_CERTAIN */
    guint n_weights;
    guint weights[6]; /* the stored ones that it used */
} Question;

typedef gboolean (*Oracle) (const Question *question, gpointer data);

/* Asks its way through one grid. Appends the tiles to @tiles, unless that is NULL. */
void model_ask (const Model *model, Oracle oracle, gpointer data, GByteArray *tiles);

/* The rest take a @model of which only the size and `is_tall` are set, and fill it in. */

/* Uses integers only, so the same grids give the same model everywhere. */
void model_train (Model *model, const guint8 *tiles, guint n_grids);

/* These do the work of a Codec's functions. The model's tables follow @header_size other bytes. */
void model_pack (Model *model, const guint8 *tiles, guint n_grids, PackedSet *set);
gsize model_weigh (Model *model, const guint8 *tables, const guint8 *tiles);
gsize model_measure_tables (Model *model, gsize header_size, const guint8 *data, gsize size);
gboolean model_unpack (Model *model, gsize header_size, const guint8 *data, gsize size,
                       GByteArray *tiles, GError **error);
