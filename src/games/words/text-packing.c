#include "games/words/text-packing.h"

#include "base/bytes.h"

#define N_CODES 256
#define LEAST_USES 3 /* a pair takes two bytes of the table, and saves one at each use */

/* Returns the first code times N_CODES plus the second, or -1 if no pair is worth a code. */
static int
find_commonest_pair (const GByteArray *codes, const guint8 *depths, guint *counts)
{
    guint most = LEAST_USES - 1;
    int best = -1, last = -1;

    for (guint i = 0; i + 1 < codes->len; i++) {
        const guint8 first = codes->data[i], second = codes->data[i + 1];
        const int pair = first * N_CODES + second;
        const gboolean overlaps = pair == last;

        last = overlaps ? -1 : pair;
        if (overlaps || first == TEXT_END || second == TEXT_END ||
            MAX (depths[first], depths[second]) == TEXT_MOST_DEPTH)
            continue;
        if (++counts[pair] > most) {
            most = counts[pair];
            best = pair;
        }
    }
    for (guint i = 0; i + 1 < codes->len; i++)
        counts[codes->data[i] * N_CODES + codes->data[i + 1]] = 0;
    return best;
}

static void
replace_pair (GByteArray *codes, const guint8 *pair, guint8 code)
{
    guint length = 0;

    for (guint i = 0; i < codes->len; i++) {
        const gboolean is_pair =
            i + 1 < codes->len && codes->data[i] == pair[0] && codes->data[i + 1] == pair[1];

        codes->data[length++] = is_pair ? code : codes->data[i];
        i += is_pair;
    }
    g_byte_array_set_size (codes, length);
}

GByteArray *
text_pack (GByteArray *codes)
{
    g_autofree guint *counts = g_new0 (guint, (gsize) N_CODES * N_CODES);
    GByteArray *pairs = g_byte_array_new ();
    guint8 depths[N_CODES] = { 0 };

    for (guint code = TEXT_FIRST_PAIR; code < N_CODES; code++) {
        const int found = find_commonest_pair (codes, depths, counts);
        const guint8 pair[] = { found / N_CODES, found % N_CODES };

        if (found < 0)
            break;
        depths[code] = MAX (depths[pair[0]], depths[pair[1]]) + 1;
        g_byte_array_append (pairs, pair, sizeof pair);
        replace_pair (codes, pair, code);
    }
    return pairs;
}

void
text_unpack_code (const GByteArray *pairs, guint8 code, GByteArray *codes)
{
    g_autoptr (GByteArray) waiting = g_byte_array_append (g_byte_array_new (), &code, 1);

    while (waiting->len > 0) {
        code = waiting->data[waiting->len - 1];
        g_byte_array_set_size (waiting, waiting->len - 1);
        if (code < TEXT_FIRST_PAIR)
            append_byte (codes, code);
        for (guint half = 2; code >= TEXT_FIRST_PAIR && half-- > 0;)
            append_byte (waiting, pairs->data[2 * (code - TEXT_FIRST_PAIR) + half]);
    }
}
