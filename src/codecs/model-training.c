/* Finds the weights that a grid should start with, by AdaGrad with a grid to each step. */
#include "codecs/model.h"

#define FINE 256 /* steps to a weight's one, while training */
#define FIRST_RATE (32 * FINE)
#define MOST_GRIDS 512 /* more teach nothing new */
#define MOST_LESSON_CELLS (MODEL_MAX_WIDTH * MODEL_MAX_HEIGHT)
#define STEPS 2400
#define MOST_PASSES 40
#define FULL_INFLUENCE 65536
#define LEARNING_RATE_DIVISOR 3 /* about a weight's unit over the most that it is nudged */

typedef struct {
    const Model *model;
    const guint8 *tiles;
    gint64 slopes[N_WEIGHTS];
    gint64 influences[N_WEIGHTS]; /* how much of its first value a weight has kept */
} Lesson;

static void
rank_tiles (Model *model, const guint8 *tiles, guint n_grids)
{
    gsize counts[256] = { 0 };

    for (gsize i = 0; i < (gsize) n_grids * model->width * model->height; i++)
        counts[tiles[i]]++;
    for (guint rank = 0;; rank++) {
        guint commonest = 0;

        for (guint tile = 0; tile < G_N_ELEMENTS (counts); tile++)
            if (counts[tile] > counts[commonest])
                commonest = tile;
        if (counts[commonest] == 0)
            return;
        counts[commonest] = 0;
        model->tiles[rank] = commonest;
        model->last_rank = rank;
    }
}

static gboolean
teach (const Question *question, gpointer data)
{
    Lesson *lesson = data;
    gboolean answer = lesson->tiles[question->cell] == lesson->model->tiles[question->rank];
    gint64 yes = question->likely ? MODEL_CERTAIN - question->surprise : question->surprise;
    gint64 error = (answer ? MODEL_CERTAIN : 0) - yes;
    gint64 variance = yes * (MODEL_CERTAIN - yes) / MODEL_CERTAIN;

    for (guint i = 0; i < question->n_weights; i++) {
        guint weight = question->weights[i];
        gint64 *influence = &lesson->influences[weight];

        lesson->slopes[weight] += error * *influence;
        if (weight < N_LEARNING_WEIGHTS)
            *influence -= *influence * variance / MODEL_CERTAIN / LEARNING_RATE_DIVISOR;
    }
    return answer;
}

/* Near enough, by Newton's method from the last root. */
static gint64
refine_root (gint64 root, gint64 square)
{
    do
        root = (root + square / root) / 2;
    while (root > 2 * square / root); /* its own square could overflow */
    return root;
}

static guint8
round_weight (guint weight, gint64 fine)
{
    const gint64 stored_step = 256 - MODEL_STORED_BITS;

    if (weight < N_LEARNING_WEIGHTS)
        return MIN (fine / FINE + stored_step / 2, G_MAXUINT8) & MODEL_STORED_BITS;
    return (fine + FINE / 2) / FINE;
}

void
model_train (Model *model, const guint8 *tiles, guint n_grids)
{
    /* A lesson is a grid or, if that is tall, some of its rows. Tall ones are sampled evenly. */
    const guint height = model->height, n_rows = MIN (height, MOST_LESSON_CELLS / model->width);
    const guint n_lessons = n_grids * height / n_rows, count = MIN (n_lessons, MOST_GRIDS);
    const gsize spacing =
        (gsize) model->width * n_rows * (model->is_tall ? n_lessons / MAX (count, 1) : 1);
    const guint n_steps = MIN (STEPS, MOST_PASSES * count);
    gint64 fine[N_WEIGHTS], squares[N_WEIGHTS], roots[N_WEIGHTS];

    rank_tiles (model, tiles, n_grids);
    model->height = n_rows;
    for (guint i = 0; i < N_WEIGHTS; i++) {
        model->weights[i] = MODEL_ZERO;
        fine[i] = (gint64) MODEL_ZERO * FINE;
        roots[i] = MODEL_CERTAIN;
        squares[i] = roots[i] * roots[i];
    }
    for (guint step = 0; step < n_steps; step++) {
        /* A prime above MOST_GRIDS visits them all, without dwelling on one author's run. */
        Lesson lesson = { model, tiles + step * 7919 % count * spacing };
        gint64 rate = (gint64) FIRST_RATE * (n_steps - step) / n_steps;

        for (guint i = 0; i < N_WEIGHTS; i++)
            lesson.influences[i] = FULL_INFLUENCE;
        model_ask (model, teach, &lesson, NULL);
        for (guint i = 0; i < N_WEIGHTS; i++) {
            gint64 slope = lesson.slopes[i] / FULL_INFLUENCE;

            if (slope == 0)
                continue;
            squares[i] += slope * slope;
            roots[i] = refine_root (roots[i], squares[i]);
            fine[i] += rate * slope / roots[i];
            fine[i] = CLAMP (fine[i], 0, (gint64) G_MAXUINT8 * FINE);
            model->weights[i] = round_weight (i, fine[i]);
        }
    }
    model->height = height;
}
