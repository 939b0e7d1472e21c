#include "link/add-ons/tints.h"

#include "games/art/chroma-colours.h"
#include "games/art/pixel-art.h"
#include "link/add-ons/blocks.h"
#include "link/add-ons/screen-codes.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/screen.h"

#define SIDE ZX81_GLYPH_SIZE
#define N_CODES (G_MAXUINT8 + 1)
#define COLOUR_TABLE 0xC000

#define HUE(colour) ((colour) % CHROMA_BRIGHT)
#define BLUE 1
#define RED 2
#define MAGENTA 3
#define CYAN 5
#define YELLOW 6
#define WHITE 7
#define TEXT_TINT ((Tint){ 0, CHROMA_BRIGHT | WHITE })
#define DIGIT_TINT ((Tint){ 0, CHROMA_BRIGHT | YELLOW })

#define PLAIN_DISCOUNT 16 /* a floor with no colour of its own takes another floor's */

#define TOP_QUARTERS 3
#define BOTTOM_QUARTERS 12

/* In percent of a frame. */
#define MOSTLY_WHITE 35
#define MOSTLY_BLACK 65
#define TELLING_SHARE 20

/* The colours for the black and the white of stock art. */
typedef struct {
    guint8 dark;
    guint8 light;
} Tint;

typedef struct {
    const Looks *looks;
    GByteArray *stock;
    GByteArray *program; /* with the other codes */
    ScreenCodes shown;
    gboolean is_in_art[N_CODES];
    gboolean is_taken[N_CODES];
    gboolean is_lent[N_CODES]; /* to the title's words, until a sprite can get no other */
    guint8 attributes[N_CODES][SIDE];
    Tint ground; /* of all the block graphics */
} Tinting;

static const guint8 *
stock_codes (const Tinting *tinting, const Look *look)
{
    return zx81_code_at (tinting->stock, look->address);
}

static guint
percent_black (const Tinting *tinting, const Look *look)
{
    guint count = 0;

    for (guint i = 0; i < look->n_characters; i++) {
        guint8 rows[SIDE];

        zx81_glyph (stock_codes (tinting, look)[i], rows);
        for (guint y = 0; y < SIDE; y++)
            count += __builtin_popcount (rows[y]);
    }
    return 100 * count / (MAX (look->n_characters, 1) * GLYPH_PIXELS);
}

/* The commonest colour whose hue is a bit of @hues, or @otherwise if it has less than @least. */
static guint8
find_commonest (const guint *percents, guint hues, guint least, guint8 otherwise)
{
    for (guint8 colour = 1; colour < CHROMA_COLOURS; colour++) {
        if (hues >> HUE (colour) & 1 && percents[colour] >= least) {
            least = percents[colour] + 1;
            otherwise = colour;
        }
    }
    return otherwise;
}

/* Something that a black figure shows up on. */
static guint8
lighten (guint8 colour)
{
    static const guint8 hues[] = { [BLUE] = CYAN, [RED] = YELLOW, [MAGENTA] = WHITE };

    return HUE (colour) <= MAGENTA ? hues[HUE (colour)] : colour;
}

/* Black stays dark and white stays light, so that the art is as clear as it was. */
static Tint
choose_tint (const Tinting *tinting, const Look *look)
{
    const guint blackness = percent_black (tinting, look),
                n_pixels = look->n_characters * GLYPH_PIXELS;
    const guint dark_hues = 1 << BLUE | 1 << RED;
    guint counts[CHROMA_COLOURS] = { 0 }, percents[CHROMA_COLOURS];
    guint8 light, dark;

    for (guint i = 0; i < n_pixels; i++)
        counts[look->pixels[i / GLYPH_PIXELS][i % GLYPH_PIXELS]]++;
    for (guint colour = 0; colour < CHROMA_COLOURS; colour++)
        percents[colour] = (100 * counts[colour] + n_pixels - 1) / MAX (n_pixels, 1);
    light = find_commonest (percents, ~1U, 1, WHITE);
    dark = find_commonest (percents, dark_hues, TELLING_SHARE, 0);
    if (look->role == LOOK_FIGURE ||
        (percents[PIXEL_CLEAR] + percents[PIXEL_BLACK] >= TELLING_SHARE &&
         blackness >= MOSTLY_WHITE) ||
        percents[PIXEL_CLEAR] > 0)
        return (Tint){ 0, HUE (light) == BLUE ? CYAN : light };
    if (blackness >= MOSTLY_BLACK && dark == light)
        light = find_commonest (percents, ~(1U | dark_hues), 1, light);
    return (Tint){ dark, lighten (light) };
}

static gboolean
is_block (guint8 code)
{
    return zx81_code_from_quarters (zx81_code_to_quarters (code)) == code;
}

/* Whether each of its lines is all black or all white. */
static gboolean
is_flat (guint8 code)
{
    const guint quarters = zx81_code_to_quarters (code);

    return is_block (code) && (quarters & TOP_QUARTERS) % TOP_QUARTERS == 0 &&
           (quarters & BOTTOM_QUARTERS) % BOTTOM_QUARTERS == 0;
}

/* Returns whether @code now has these @attributes. */
static gboolean
claim (Tinting *tinting, guint8 code, const guint8 attributes[SIDE])
{
    if (!tinting->is_taken[code]) {
        memcpy (tinting->attributes[code], attributes, SIDE);
        tinting->is_lent[code] = FALSE;
    }
    tinting->is_taken[code] = TRUE;
    return memcmp (tinting->attributes[code], attributes, SIDE) == 0;
}

static gboolean
is_spare (const Tinting *tinting, guint8 code)
{
    const ScreenCodes *shown = &tinting->shown;

    return zx81_code_is_displayable (code) && !tinting->is_in_art[code] && !shown->in_play[code] &&
           !shown->in_stories[code] && !shown->in_title[code];
}

/* Any code will do for a flat character, with its ink and paper the same. */
static guint8
tint_flat (Tinting *tinting, guint8 code, Tint tint)
{
    guint8 rows[SIDE], attributes[SIDE];
    gboolean is_ground = TRUE;

    zx81_glyph (code, rows);
    for (guint y = 0; y < SIDE; y++) {
        attributes[y] = 0x11 * (rows[y] ? tint.dark : tint.light);
        is_ground &=
            attributes[y] == 0x11 * (rows[y] ? tinting->ground.dark : tinting->ground.light);
    }
    for (guint spare = 0; spare < N_CODES && !is_ground; spare++)
        if (is_spare (tinting, spare) && zx81_code_is_text (spare) &&
            claim (tinting, spare, attributes))
            return spare;
    return code;
}

/* Gives @code the tint, or changes it to its inverse, which looks the same once ink and paper are
 * swapped. Returns whether either could be done. With @is_on_ground, the white around a sign or
 * beside a grey is the ground's. */
static gboolean
tint_pattern (Tinting *tinting, guint8 *code, Tint tint, gboolean is_on_ground, LookRole role)
{
    const gboolean is_dark_sign = zx81_code_is_text (*code) && !(*code & ZX81_INVERSE);
    guint8 rows[SIDE], attributes[SIDE], swapped[SIDE];

    zx81_glyph (*code, rows);
    for (guint y = 0; y < SIDE; y++) {
        const guint8 light =
            is_on_ground && (is_dark_sign || !rows[y]) ? tinting->ground.light : tint.light;

        attributes[y] = light << 4 | tint.dark;
        swapped[y] = tint.dark << 4 | light;
    }
    if (claim (tinting, *code, attributes))
        return TRUE;
    if (role != LOOK_FIGURE && is_spare (tinting, *code ^ ZX81_INVERSE) &&
        claim (tinting, *code ^ ZX81_INVERSE, swapped)) {
        *code ^= ZX81_INVERSE;
        return TRUE;
    }
    if (role != LOOK_FIXED || !tinting->is_lent[*code] || tint.dark)
        return FALSE;
    tinting->is_taken[*code] = FALSE;
    return claim (tinting, *code, attributes);
}

/* Split blocks have the ground's colours, so a frame that has one keeps those in all its blocks, or
 * it would be patchy. So does a white frame, or figures would have a halo on it. */
static gboolean
is_on_ground (const Tinting *tinting, const Look *look)
{
    const guint8 *codes = stock_codes (tinting, look);

    for (guint i = 0; i < look->n_characters; i++)
        if (is_block (codes[i]) && !is_flat (codes[i]))
            return TRUE;
    return look->role == LOOK_FIGURE ||
           (look->role == LOOK_SCENERY && percent_black (tinting, look) < MOSTLY_WHITE);
}

static void
tint_look (Tinting *tinting, const Look *look)
{
    const guint8 *codes = stock_codes (tinting, look);
    const Tint tint = choose_tint (tinting, look);
    const gboolean on_ground = is_on_ground (tinting, look);
    gboolean tints_flats = !on_ground && look->weight > 0; /* unless that would leave it patchy */
    guint8 *tinted = zx81_code_at (tinting->program, look->address);

    for (guint i = 0; i < look->n_characters; i++)
        if (!is_block (codes[i]))
            tints_flats &= tint_pattern (tinting, &tinted[i], tint, on_ground, look->role);
    for (guint i = 0; i < look->n_characters && tints_flats; i++)
        if (is_block (codes[i]))
            tinted[i] = tint_flat (tinting, codes[i], tint);
}

static Tint
choose_ground (const Tinting *tinting)
{
    guint weights[CHROMA_COLOURS] = { 0 };

    for (guint i = 0; i < tinting->looks->all->len; i++) {
        const Look *look = looks_get (tinting->looks, i);

        if (look->role == LOOK_SCENERY && percent_black (tinting, look) < MOSTLY_WHITE)
            weights[choose_tint (tinting, look).light] += look->weight;
    }
    weights[WHITE] /= PLAIN_DISCOUNT;
    return (Tint){ 0, find_commonest (weights, ~1U, 1, CHROMA_BRIGHT | WHITE) };
}

/* Any white letter may be in a prompt. The title's other signs are taken to be its scenery. */
static void
tint_text_and_blocks (Tinting *tinting)
{
    for (guint code = 0; code < N_CODES; code++) {
        const gboolean is_white_text = zx81_code_is_text (code) && code & ZX81_INVERSE;
        const gunichar character = zx81_code_to_char (code & ~ZX81_INVERSE);
        const gboolean is_digit = g_unichar_isdigit (character);
        const gboolean is_in_words =
            zx81_code_is_text (code) && (g_unichar_isalnum (character) || character == '?');
        const Tint tint = !is_white_text ? tinting->ground : is_digit ? DIGIT_TINT : TEXT_TINT;

        memset (tinting->attributes[code], tint.light << 4 | tint.dark, SIDE);
        tinting->is_taken[code] = is_block (code) || tinting->shown.in_play[code] ||
                                  (zx81_code_is_text (code) && tinting->shown.in_stories[code]) ||
                                  (is_in_words && (is_white_text || tinting->shown.in_title[code]));
        tinting->is_lent[code] = is_white_text && !tinting->shown.in_play[code];
    }
}

static int
compare_by_weight (gconstpointer a, gconstpointer b)
{
    const Look *first = *(const Look *const *) a, *second = *(const Look *const *) b;

    return (first->weight < second->weight) - (first->weight > second->weight);
}

static void
tint_art (Tinting *tinting)
{
    g_autoptr (GPtrArray) order = g_ptr_array_new ();

    for (guint i = 0; i < tinting->looks->all->len; i++) {
        Look *look = looks_get (tinting->looks, i);

        g_ptr_array_add (order, look);
        for (guint character = 0; character < look->n_characters; character++)
            tinting->is_in_art[stock_codes (tinting, look)[character]] = TRUE;
    }
    g_ptr_array_sort (order, compare_by_weight);
    for (guint i = 0; i < order->len; i++)
        tint_look (tinting, order->pdata[i]);
}

Tints *
tints_pack (const AddOnKit *kit, const Looks *looks, GByteArray *program)
{
    g_autoptr (GByteArray) changed =
        g_byte_array_append (g_byte_array_new (), program->data, program->len);
    g_autoptr (GByteArray) table = g_byte_array_new ();
    Tinting tinting = { looks, program, changed, screen_codes_find (kit, looks, program) };
    Tints tints = { g_byte_array_new (), g_byte_array_new () };

    tinting.ground = choose_ground (&tinting);
    tint_text_and_blocks (&tinting);
    tint_art (&tinting);
    for (guint code = 0; code < N_CODES; code++)
        if (zx81_code_is_displayable (code))
            g_byte_array_append (table, tinting.attributes[code], SIDE);
    blocks_add (tints.table, COLOUR_TABLE, table->data, table->len);
    blocks_add_changes (tints.changes, program, changed);
    return g_memdup2 (&tints, sizeof tints);
}

void
tints_free (Tints *tints)
{
    g_byte_array_unref (tints->table);
    g_byte_array_unref (tints->changes);
    g_free (tints);
}
