/* SPDX-License-Identifier: MIT-0 */

/* Tiles are ranked, and a cell is a chain of questions: is it rank 0? rank 1? A range coder holds
 * the answers. The odds of each are a sum of weights, in which 128 is zero. It needs about 620
 * bytes of RAM. */
#define TS_OUTSIDE 255
#define TS_STRIDE 34
#define TS_LEARNING_WEIGHTS 244

/* The trained tables, after the word that counts the levels. */
#define TS_TABLE_WIDTH ts_levels[2]
#define TS_LAST_RANK ts_levels[3]
#define TS_MIRROR_WEIGHTS (ts_levels + 4)
#define TS_STORED_WEIGHTS (TS_MIRROR_WEIGHTS + 16)
#define TS_TILES (TS_STORED_WEIGHTS + TS_LEARNING_WEIGHTS / 2)
#define TS_COLUMN_WEIGHTS (TS_TILES + TS_LAST_RANK + 1)
#define TS_ROW_WEIGHTS (TS_COLUMN_WEIGHTS + 2 * TS_TABLE_WIDTH)

static const unsigned ts_surprises[32] = { 960, 834, 714, 603, 502, 413, 337, 272, 219, 174, 138,
                                           109, 86,  68,  53,  42,  33,  25,  20,  16,  12,  9,
                                           7,   6,   4,   3,   3,   2,   2,   1,   1,   1 };
static const unsigned char ts_nudges[32] = { 11, 10, 8, 7, 6, 5, 4, 3, 3, 2, 2, 1, 1, 1, 1 };
static const unsigned char ts_neighbours[6] = { 1, TS_STRIDE, TS_STRIDE + 1, TS_STRIDE - 1,
                                                2, 2 * TS_STRIDE };

static const unsigned char *ts_stream;
static unsigned char ts_bits, ts_mask;
static unsigned ts_range, ts_value;
static unsigned char ts_weights[TS_LEARNING_WEIGHTS], ts_hashed[256];
static unsigned char ts_rows[3 * TS_STRIDE + 2], ts_doubts[4];

/* Whether the answer is the less likely one, which has this many 2048ths of the odds. */
static unsigned char
ts_is_surprise (unsigned surprise)
{
    unsigned share;

    for (; ts_range < 0x8000u; ts_range *= 2) {
        ts_mask >>= 1;
        if (!ts_mask) {
            ts_mask = 0x80;
            ts_bits = *ts_stream++;
        }
        ts_value = ts_value << 1 | ((ts_bits & ts_mask) != 0);
    }
    share = surprise * (ts_range / 2048 | 1);
    if (ts_value < share) {
        ts_range = share;
        return 1;
    }
    ts_value -= share;
    ts_range -= share;
    return 0;
}

static void
ts_nudge (unsigned char *weight, int amount)
{
    amount += *weight;
    if (amount >= 0 && amount <= 255)
        *weight = (unsigned char) amount;
}

/* Whether the cell has this rank. The odds come with the fixed weights in them. */
static unsigned char
ts_ask (const unsigned char *here, unsigned char rank, int odds)
{
    unsigned char picked[3], hash = 0, i, step, answer;
    int amount;

    picked[0] = 0;
    for (i = 0; i < 6; i++)
        picked[0] |= (*(here - ts_neighbours[i]) == rank) << i;
    for (i = 0; i < 2; i++) {
        step = *(here - ts_neighbours[i]);
        picked[1 + i] = 64 + 90 * i + (rank < 8 ? rank : 8) * 10 + (step < 9 ? step : 9);
    }
    for (i = 0; i < 4; i++)
        hash = (hash * 13 + *(here - ts_neighbours[i])) & 255;
    hash = (hash + rank * 59) & 255;
    odds += ts_hashed[hash] - 128;
    for (i = 0; i < 3; i++)
        odds += ts_weights[picked[i]] - 128;

    answer = odds >= 0;
    if (!answer)
        odds = -1 - odds;
    step = odds < 256 ? odds / 8 : 31;
    amount = ts_nudges[step];
    if (ts_is_surprise (ts_surprises[step])) {
        answer = !answer;
        amount = 24 - amount;
    }
    ts_nudge (ts_hashed + hash, answer ? amount : -amount);
    amount = (3 * amount + 4) / 8;
    for (i = 0; i < 3; i++)
        ts_nudge (ts_weights + picked[i], answer ? amount : -amount);
    return answer;
}

/* Rows are often symmetrical, so four mirrors near the middle are trusted as they prove right. */
static unsigned char
ts_read_cell (unsigned char x, unsigned char y)
{
    unsigned char *here = ts_rows + 2 * TS_STRIDE + 2 + x;
    const unsigned char *mirrored = ts_rows + 2 * TS_STRIDE - 1 + TS_TABLE_WIDTH - x;
    unsigned char doubt = 255, reflection = TS_OUTSIDE, rank, i;
    int odds;

    for (i = 0; i < 4; i++) {
        if (mirrored[i] != TS_OUTSIDE && ts_doubts[i] < doubt) {
            doubt = ts_doubts[i];
            reflection = mirrored[i];
        }
    }
    for (rank = 0; rank < TS_LAST_RANK; rank++) {
        odds = TS_MIRROR_WEIGHTS[doubt / 32 * 2 + (reflection == rank)] - 128;
        if (rank < 2)
            odds += TS_COLUMN_WEIGHTS[2 * x + rank] + TS_ROW_WEIGHTS[2 * y + rank] - 256;
        if (ts_ask (here, rank, odds))
            break;
    }
    for (i = 0; i < 4; i++) {
        if (mirrored[i] == TS_OUTSIDE)
            continue;
        if (mirrored[i] != rank)
            ts_doubts[i] = ts_doubts[i] / 2 + 128;
        else if (*(here - 1) != rank)
            ts_doubts[i] -= ts_doubts[i] / 4;
    }
    *here = rank;
    return TS_TILES[rank];
}

/* Unpacks one level. It may read a few bytes of the next, so find each through the pointers. */
void
ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells)
{
    unsigned i;
    unsigned char x, y;

    ts_stream = stream;
    ts_mask = 0;
    ts_range = 1;
    ts_value = 0;
    for (i = 0; i < TS_LEARNING_WEIGHTS; i++)
        ts_weights[i] = TS_STORED_WEIGHTS[i / 2] << (i % 2 * 4) & 0xF0;
    for (i = 0; i < sizeof ts_hashed; i++)
        ts_hashed[i] = 128;
    for (i = 0; i < sizeof ts_rows; i++)
        ts_rows[i] = TS_OUTSIDE;
    for (i = 0; i < sizeof ts_doubts; i++)
        ts_doubts[i] = 255;
    for (y = 0; cells > 0; y++, cells -= TS_TABLE_WIDTH) {
        for (i = 0; i < 3 * TS_STRIDE; i++)
            ts_rows[i] = i < 2 * TS_STRIDE ? ts_rows[i + TS_STRIDE] : TS_OUTSIDE;
        for (x = 0; x < TS_TABLE_WIDTH; x++)
            *grid++ = ts_read_cell (x, y);
    }
}
