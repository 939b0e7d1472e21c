#include "games/art/character-match.h"

#include "machines/zx81/charset.h"

#define SIDE ZX81_GLYPH_SIZE
#define N_CHARACTERS 128
#define FULL 64     /* the blackness of a wholly black point */
#define SHARPNESS 4 /* how much more a point counts than each of its neighbours */
#define BLURRED_FULL (FULL * (SHARPNESS + 9))
#define WRONG_POINT (BLURRED_FULL * BLURRED_FULL) /* as a patch_distance() */
#define LETTER_COST (2 * WRONG_POINT)
#define LAST_RESORT (2 * SIDE * SIDE * WRONG_POINT)
#define STIPPLE_COST (WRONG_POINT / 2)
#define PICTORIAL "AHKOXY*+-=" /* text that can pass for a figure, a ladder or a rope */
#define INVERSE_GREY (ZX81_GREY | ZX81_INVERSE)

/* The blackness of each point in one character's square. */
typedef struct {
    gint16 points[SIDE * SIDE];
} Patch;

typedef struct {
    guint8 code;
    gboolean is_text;
    gboolean has_grey;
    gboolean is_stipple; /* a full stop, which in a tile stands for a tone */
    gboolean is_pictorial;
    Patch shape;
    Patch tone; /* as it is seen from a distance, if it is grey or a stipple */
} Candidate;

/* How badly each candidate shows one character's part of the picture. */
typedef struct {
    int of[N_CHARACTERS];
    guint best;
} Costs;

gboolean
sheet_is_figure (const SheetKind *kind)
{
    return kind->group == GROUP_SPRITES || kind->group == GROUP_THINGS;
}

gboolean
sheet_is_shaded (const SheetKind *kind)
{
    return kind->screen || kind->group == GROUP_STORY;
}

/* Patches are blurred before they are compared, so a line that is one pixel out still matches. */
static Patch
blur (const Patch *sharp)
{
    Patch soft;

    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int sum = SHARPNESS * sharp->points[y * SIDE + x];

            for (int row = y - 1; row <= y + 1; row++)
                for (int column = x - 1; column <= x + 1; column++)
                    sum +=
                        sharp
                            ->points[CLAMP (row, 0, SIDE - 1) * SIDE + CLAMP (column, 0, SIDE - 1)];
            soft.points[y * SIDE + x] = (gint16) sum;
        }
    }
    return soft;
}

static Candidate
describe_character (guint8 code)
{
    const guint8 plain = code & ~ZX81_INVERSE;
    const int pale = TONE_PALE * FULL / TONE_BLACK;
    Candidate candidate = { code, zx81_code_is_text (code),
                            plain >= ZX81_GREY && plain <= ZX81_GREY_ABOVE,
                            plain == zx81_code_from_char ('.') };
    guint8 rows[SIDE];
    Patch shape, tone;

    for (const char *c = PICTORIAL; *c; c++)
        candidate.is_pictorial |= plain == zx81_code_from_char (*c);
    zx81_glyph (code, rows);
    for (int i = 0; i < SIDE * SIDE; i++) {
        shape.points[i] = rows[i / SIDE] << i % SIDE & 0x80 ? FULL : 0;
        tone.points[i] =
            (gint16) (!candidate.is_stipple ? __builtin_popcount (rows[i / SIDE]) * FULL / SIDE
                      : code == plain       ? pale
                                            : FULL - pale);
    }
    candidate.shape = blur (&shape);
    candidate.tone = blur (&tone);
    return candidate;
}

static const Candidate *
get_candidates (void)
{
    static Candidate candidates[N_CHARACTERS];
    static gsize is_ready;

    if (g_once_init_enter (&is_ready)) {
        for (guint n = 0; n < N_CHARACTERS; n++)
            candidates[n] = describe_character (
                n < N_CHARACTERS / 2 ? n : ZX81_INVERSE | (n - N_CHARACTERS / 2));
        g_once_init_leave (&is_ready, TRUE);
    }
    return candidates;
}

/* The part of @picture that the character at @index shows. Each point is the mean of four samples,
 * so that no thin line falls between two points. */
static Patch
cut_patch (const GreyPicture *picture, const SheetKind *kind, guint index)
{
    const guint column = index % kind->width, row = index / kind->width;
    const guint left = column * picture->width / kind->width;
    const guint top = row * picture->height / kind->height;
    const guint width = (column + 1) * picture->width / kind->width - left;
    const guint height = (row + 1) * picture->height / kind->height - top;
    Patch patch;

    for (guint i = 0; i < SIDE * SIDE; i++) {
        int sum = 0;

        for (guint sample = 0; sample < 4; sample++) {
            guint x = (i % SIDE * 4 + 1 + sample % 2 * 2) * width / (4 * SIDE);
            guint y = (i / SIDE * 4 + 1 + sample / 2 * 2) * height / (4 * SIDE);

            sum += picture->tones[(top + y) * picture->width + left + x];
        }
        patch.points[i] = (gint16) (sum * FULL / (4 * TONE_BLACK));
    }
    return blur (&patch);
}

static int
patch_distance (const Patch *a, const Patch *b)
{
    int sum = 0;

    for (int i = 0; i < SIDE * SIDE; i++) {
        gint16 difference = (gint16) (a->points[i] - b->points[i]);

        sum += difference * difference;
    }
    return sum;
}

static gboolean
is_flat (const Patch *patch)
{
    return memcmp (patch->points, patch->points + 1, sizeof *patch - sizeof *patch->points) == 0;
}

/* As patch_distance(), for a letter whose strokes are made up to twice as heavy to match. */
static int
bold_distance (const Patch *patch, const Patch *letter, int ground)
{
    int ink = 0, letter_ink = 0;
    Patch bold;

    for (int i = 0; i < SIDE * SIDE; i++) {
        ink += ABS (patch->points[i] - ground);
        letter_ink += ABS (letter->points[i] - ground);
    }
    ink = CLAMP (ink, letter_ink, 2 * letter_ink);
    for (int i = 0; i < SIDE * SIDE; i++)
        bold.points[i] = (gint16) CLAMP (
            ground + (letter->points[i] - ground) * ink / MAX (letter_ink, 1), 0, BLURRED_FULL);
    return patch_distance (patch, &bold);
}

/* A character on its own needs a shape more than a tone, and may need a letter to have any. */
static int
find_lone_cost (const Patch *patch, const Candidate *candidate, const SheetKind *kind,
                gboolean is_on_black)
{
    const int distance = patch_distance (patch, &candidate->shape);
    const gboolean is_rubble = kind->group == GROUP_TILES && kind->n_frames > 1;
    const gboolean suits_ground =
        !(candidate->code & ZX81_INVERSE) == !is_on_black || candidate->code == ZX81_GREY;

    if (!candidate->is_text && !candidate->has_grey)
        return sheet_is_figure (kind) ? 2 * distance : distance;
    if (!suits_ground ||
        (candidate->has_grey ? sheet_is_figure (kind) : is_rubble || is_flat (patch)))
        return LAST_RESORT + distance;
    if (candidate->has_grey)
        return patch_distance (patch, &candidate->tone);
    return bold_distance (patch, &candidate->shape, is_on_black ? BLURRED_FULL : 0) *
           (candidate->is_pictorial ? 3 : 5) / 4;
}

static int
find_cost (const Patch *patch, const Candidate *candidate, const SheetKind *kind,
           gboolean is_on_black)
{
    const int distance = patch_distance (patch, &candidate->shape);

    if (distance == 0)
        return -1;
    if (sheet_frame_size (kind) == 1)
        return find_lone_cost (patch, candidate, kind, is_on_black);
    /* Grey figures would be lost among grey walls. */
    if (candidate->has_grey)
        return (sheet_is_figure (kind) ? 3 : 1) * patch_distance (patch, &candidate->tone);
    if (candidate->is_stipple && kind->group == GROUP_TILES)
        return patch_distance (patch, &candidate->tone) + STIPPLE_COST;
    /* Stray letters spoil a picture. */
    return candidate->is_text ? 3 * distance + LETTER_COST : distance;
}

gboolean
characters_look_alike (const guint8 *a, const guint8 *b, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (a[i] != b[i] &&
            ((a[i] | ZX81_INVERSE) != INVERSE_GREY || (b[i] | ZX81_INVERSE) != INVERSE_GREY))
            return FALSE;
    return TRUE;
}

static gboolean
is_taken (const GPtrArray *taken, const guint8 *codes, gsize count)
{
    for (guint i = 0; taken && i < taken->len; i++)
        if (characters_look_alike (taken->pdata[i], codes, count))
            return TRUE;
    return FALSE;
}

static void
make_different (const Costs *costs, const GPtrArray *taken, guint8 *codes, gsize count)
{
    const Candidate *candidates = get_candidates ();
    int least = G_MAXINT;
    guint8 *place = codes, code = *codes;

    for (gsize i = 0; i < count; i++) {
        for (guint n = 0; n < N_CHARACTERS; n++) {
            const int loss = costs[i].of[n] - costs[i].of[costs[i].best];

            codes[i] = candidates[n].code;
            if (loss < least && !is_taken (taken, codes, count)) {
                least = loss;
                place = &codes[i];
                code = codes[i];
            }
        }
        codes[i] = candidates[costs[i].best].code;
    }
    *place = code;
}

void
characters_match (const GreyPicture *picture, const SheetKind *kind, const GPtrArray *taken,
                  guint8 *codes)
{
    const Candidate *candidates = get_candidates ();
    const gsize count = sheet_frame_size (kind);
    g_autofree Costs *costs = g_new0 (Costs, count);

    for (guint i = 0; i < count; i++) {
        const Patch patch = cut_patch (picture, kind, i);

        for (guint n = 0; n < N_CHARACTERS; n++) {
            costs[i].of[n] = find_cost (&patch, &candidates[n], kind, picture->is_on_black);
            if (costs[i].of[n] < costs[i].of[costs[i].best])
                costs[i].best = n;
        }
        codes[i] = candidates[costs[i].best].code;
    }
    if (is_taken (taken, codes, count))
        make_different (costs, taken, codes, count);
}
