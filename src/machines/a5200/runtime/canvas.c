#include "machines/a5200/runtime/canvas.h"

#include "base/bytes.h"

/* The screen of bitmap.s */
#define UPPER_ADDRESS 0x2000
#define LOWER_ADDRESS 0x3000
#define UPPER_LINES 95
#define LINE_BYTES (A5200_CANVAS_WIDTH / A5200_PIXELS_PER_BYTE)

/* The format of picture.s */
#define END 0
#define FARTHEST_COPY 256

typedef enum {
    RUN_LITERAL,
    RUN_ABOVE,
    RUN_REPEAT,
    RUN_COPY,
    N_RUN_KINDS
} RunKind;

/* A run's code is its length plus `base`. */
static const struct {
    guint8 base;
    guint8 longest;
} run_kinds[N_RUN_KINDS] = { { 0, 47 }, { 47, 48 }, { 95, 32 }, { 128, 127 } };

/* The first run of the shortest way to pack the bytes from some position on. */
typedef struct {
    guint size;
    RunKind kind;
    guint length;
} Run;

void
a5200_canvas_fill (A5200Canvas *canvas, int x, int y, int width, int height, guint8 color)
{
    for (int row = MAX (y, 0); row < MIN (y + height, A5200_CANVAS_HEIGHT); row++)
        for (int column = MAX (x, 0); column < MIN (x + width, A5200_CANVAS_WIDTH); column++)
            canvas->pixels[row][column] = color;
}

guint8
a5200_pixels_to_byte (const guint8 *pixels)
{
    return pixels[0] << 6 | pixels[1] << 4 | pixels[2] << 2 | pixels[3];
}

/* @matches has, for each distance from the farthest, how many bytes after @byte match. Makes that
 * so from @byte on, and returns the most. The compiler does many distances at once. */
static guint
extend_matches (guint8 *restrict matches, const guint8 *restrict byte, guint position)
{
    const guint8 longest = run_kinds[RUN_COPY].longest, value = *byte;
    const guint8 *before = byte - FARTHEST_COPY;
    guint8 most = 0;

    for (gsize i = 0; i < FARTHEST_COPY; i++) {
        const guint8 longer = matches[i] + (matches[i] < longest);

        matches[i] = before[i] == value ? longer : 0;
    }
    if (position < FARTHEST_COPY)
        memset (matches, 0, FARTHEST_COPY - position);
    for (gsize i = 0; i < FARTHEST_COPY; i++)
        most = MAX (most, matches[i]);
    return most;
}

static void
consider_copy (Run *run, RunKind kind, guint most)
{
    const guint length = MIN (most, run_kinds[kind].longest);
    const guint size = run[length].size + (kind == RUN_COPY ? 2 : 1);

    if (length > 0 && size < run->size)
        *run = (Run){ size, kind, length };
}

/* Works back from the end. @bytes has FARTHEST_COPY readable bytes before it. */
static Run *
choose_runs (const guint8 *bytes, guint size)
{
    Run *runs = g_new0 (Run, size + 1), literal = { 0 };
    guint8 matches[FARTHEST_COPY] = { 0 };

    for (guint position = size; position-- > 0;) {
        const guint most = extend_matches (matches, bytes + position, position);
        Run *run = &runs[position];

        if (literal.length % run_kinds[RUN_LITERAL].longest == 0 || run[1].size < literal.size)
            literal = (Run){ run[1].size + 1, RUN_LITERAL, 0 };
        literal.size++;
        literal.length++;
        *run = literal;
        consider_copy (run, RUN_ABOVE, matches[FARTHEST_COPY - LINE_BYTES]);
        consider_copy (run, RUN_REPEAT, matches[FARTHEST_COPY - 1]);
        consider_copy (run, RUN_COPY, most);
    }
    return runs;
}

static guint
find_distance (const guint8 *bytes, guint length)
{
    guint distance = 1;

    while (memcmp (bytes, bytes - distance, length) != 0)
        distance++;
    return distance;
}

static void
pack_runs (const guint8 *unpadded, guint size, guint16 address, GByteArray *packed)
{
    g_autofree guint8 *padded = g_malloc0 (FARTHEST_COPY + size);
    guint8 *bytes = padded + FARTHEST_COPY;
    g_autofree Run *runs = NULL;

    if (size > 0)
        memcpy (bytes, unpadded, size);
    runs = choose_runs (bytes, size);
    append_byte (packed, address >> 8);
    append_byte (packed, address & 0xFF);
    for (guint position = 0; position < size; position += runs[position].length) {
        const Run *run = &runs[position];

        append_byte (packed, run_kinds[run->kind].base + run->length);
        if (run->kind == RUN_LITERAL)
            g_byte_array_append (packed, bytes + position, run->length);
        else if (run->kind == RUN_COPY)
            append_byte (packed, FARTHEST_COPY - find_distance (bytes + position, run->length));
    }
    append_byte (packed, END);
}

static void
pack_piece (const A5200Canvas *canvas, guint first_line, guint end_line, GByteArray *packed)
{
    guint8 bytes[UPPER_LINES * LINE_BYTES];
    guint size = 0;
    guint address = first_line < UPPER_LINES
                        ? UPPER_ADDRESS + first_line * LINE_BYTES
                        : LOWER_ADDRESS + (first_line - UPPER_LINES) * LINE_BYTES;

    for (guint y = first_line; y < end_line; y++)
        for (guint x = 0; x < A5200_CANVAS_WIDTH; x += A5200_PIXELS_PER_BYTE)
            bytes[size++] = a5200_pixels_to_byte (&canvas->pixels[y][x]);
    if (size > 0)
        pack_runs (bytes, size, address, packed);
}

void
a5200_canvas_pack (const A5200Canvas *canvas, guint first_line, guint n_lines, GByteArray *packed)
{
    g_assert (first_line + n_lines <= A5200_CANVAS_HEIGHT);
    pack_piece (canvas, first_line, MIN (first_line + n_lines, UPPER_LINES), packed);
    pack_piece (canvas, MAX (first_line, UPPER_LINES), first_line + n_lines, packed);
    append_byte (packed, END);
}

void
a5200_pack_bytes (const guint8 *bytes, guint size, guint16 address, GByteArray *packed)
{
    pack_runs (bytes, size, address, packed);
    append_byte (packed, END);
}
