/* The odds that the model gives each answer, and what it learns from them within a grid. */
#include "base/bytes.h"
#include "codecs/model.h"

#define OUTSIDE 255 /* the rank of what is beyond an edge, or not yet known */
#define MARGIN 2
#define STRIDE (MARGIN + MODEL_MAX_WIDTH)

#define ODDS_STEP 8
#define HASH_FACTOR 13
#define HASH_PER_RANK 59
#define FULL_NUDGE 24

/* Rows are often symmetrical, about the middle or up to a column from it. */
#define N_MIRRORS 4
#define NO_FAITH 255

/* For log-odds of (i + 0.5) / 4: the less likely answer's share of MODEL_CERTAIN and FULL_NUDGE. */
static const guint16 surprises[] = { 960, 834, 714, 603, 502, 413, 337, 272, 219, 174, 138,
                                     109, 86,  68,  53,  42,  33,  25,  20,  16,  12,  9,
                                     7,   6,   4,   3,   3,   2,   2,   1,   1,   1 };
static const guint8 nudges[G_N_ELEMENTS (surprises)] = { 11, 10, 8, 7, 6, 5, 4, 3,
                                                         3,  2,  2, 1, 1, 1, 1 };

typedef struct {
    const Model *model;
    guint8 weights[N_WEIGHTS];
    guint8 hashed[256];               /* weights by four neighbours, which only this grid teaches */
    guint8 rows[3 * STRIDE + MARGIN]; /* the current one last */
    guint8 doubts[N_MIRRORS];
} Walk;

/* What a cell's questions have in common. */
typedef struct {
    guint x;
    guint y;
    guint weighted_row;
    guint8 *here;
    const guint8 *mirrored; /* in each mirror */
    guint8 reflection;      /* in the least doubted */
    guint8 doubt;
    guint8 hash;
} Site;

static Site
survey (Walk *walk, guint x, guint y)
{
    guint8 *row = walk->rows + 2 * (gsize) STRIDE + MARGIN, *here = row + x;
    Site site = { x,
                  y,
                  walk->model->is_tall ? 0 : y,
                  here,
                  row + walk->model->width - x - (N_MIRRORS - 1),
                  OUTSIDE,
                  NO_FAITH };

    for (guint i = 0; i < N_MIRRORS; i++) {
        if (site.mirrored[i] != OUTSIDE && walk->doubts[i] < site.doubt) {
            site.doubt = walk->doubts[i];
            site.reflection = site.mirrored[i];
        }
    }
    site.hash = here[-1] * HASH_FACTOR + here[-STRIDE];
    site.hash = site.hash * HASH_FACTOR + here[-STRIDE - 1];
    site.hash = site.hash * HASH_FACTOR + here[-STRIDE + 1];
    return site;
}

static void
pick_weights (const Site *site, Question *question)
{
    static const int neighbours[] = { -1, -STRIDE, -STRIDE - 1, -STRIDE + 1, -2, -2 * STRIDE };
    guint rank = question->rank, pattern = 0;
    guint asked = MIN (rank, MODEL_ASKED_CLASSES - 1) * MODEL_NEIGHBOUR_CLASSES;
    guint *weight = question->weights;

    for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++)
        pattern |= (site->here[neighbours[i]] == rank) << i;
    *weight++ = WEIGHTS_PATTERN + pattern;
    *weight++ = WEIGHTS_LEFT + asked + MIN (site->here[-1], MODEL_NEIGHBOUR_CLASSES - 1);
    *weight++ = WEIGHTS_ABOVE + asked + MIN (site->here[-STRIDE], MODEL_NEIGHBOUR_CLASSES - 1);
    *weight++ =
        WEIGHTS_MIRROR + site->doubt * MODEL_MIRROR_CLASSES / 256 * 2 + (site->reflection == rank);
    if (rank < MODEL_PLACED_RANKS) {
        *weight++ = WEIGHTS_COLUMN + site->x * MODEL_PLACED_RANKS + rank;
        *weight++ = WEIGHTS_ROW + site->weighted_row * MODEL_PLACED_RANKS + rank;
    }
    question->n_weights = weight - question->weights;
}

static void
nudge (guint8 *weight, int amount)
{
    if (*weight + amount >= 0 && *weight + amount <= G_MAXUINT8)
        *weight += amount;
}

static gboolean
ask (Walk *walk, const Site *site, guint8 rank, Oracle oracle, gpointer data)
{
    Question question = { site->y * walk->model->width + site->x, rank };
    guint8 *hashed = &walk->hashed[(guint8) (site->hash + rank * HASH_PER_RANK)];
    int odds = *hashed - MODEL_ZERO, amount, sign;
    guint step;
    gboolean answer;

    pick_weights (site, &question);
    for (guint i = 0; i < question.n_weights; i++)
        odds += walk->weights[question.weights[i]] - MODEL_ZERO;
    question.likely = odds >= 0;
    step = MIN (question.likely ? odds : ~odds, G_MAXUINT8) / ODDS_STEP;
    question.surprise = surprises[step];
    answer = oracle (&question, data);

    amount = answer == question.likely ? nudges[step] : FULL_NUDGE - nudges[step];
    sign = answer ? 1 : -1;
    nudge (hashed, sign * amount);
    for (guint i = 0; question.weights[i] < N_LEARNING_WEIGHTS; i++)
        nudge (&walk->weights[question.weights[i]], sign * ((3 * amount + 4) / 8));
    return answer;
}

/* A run is its own reflection, so only the start of one speaks for a mirror. */
static void
judge_mirrors (Walk *walk, const Site *site, guint8 rank)
{
    for (guint i = 0; i < N_MIRRORS; i++) {
        if (site->mirrored[i] == OUTSIDE)
            continue;
        if (site->mirrored[i] != rank)
            walk->doubts[i] = walk->doubts[i] / 2 + 128;
        else if (site->here[-1] != rank)
            walk->doubts[i] -= walk->doubts[i] / 4;
    }
}

void
model_ask (const Model *model, Oracle oracle, gpointer data, GByteArray *tiles)
{
    Walk walk = { model };

    memcpy (walk.weights, model->weights, sizeof walk.weights);
    memset (walk.hashed, MODEL_ZERO, sizeof walk.hashed);
    memset (walk.rows, OUTSIDE, sizeof walk.rows);
    memset (walk.doubts, NO_FAITH, sizeof walk.doubts);
    for (guint y = 0; y < model->height; y++) {
        memmove (walk.rows, walk.rows + STRIDE, 2 * (gsize) STRIDE);
        memset (walk.rows + 2 * (gsize) STRIDE, OUTSIDE, STRIDE);
        for (guint x = 0; x < model->width; x++) {
            Site site = survey (&walk, x, y);
            guint8 rank = 0;

            while (rank < model->last_rank && !ask (&walk, &site, rank, oracle, data))
                rank++;
            judge_mirrors (&walk, &site, rank);
            *site.here = rank;
            if (tiles)
                append_byte (tiles, model->tiles[rank]);
        }
    }
}
