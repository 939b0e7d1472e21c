/* The few functions of GLib, the C library and src/base that the emulators call in a web page. */
#include "base/error.h"
#include "machines/a5200/code-trace.h"
#include "machines/zx81/charset.h"

#include <math.h>

#define WASM_PAGE_SIZE 0x10000

/* Only booting allocates, and only a few blocks. */
gpointer
g_malloc0 (gsize size)
{
    gsize first_page = __builtin_wasm_memory_grow (0, size / WASM_PAGE_SIZE + 1);

    return (gpointer) (first_page * WASM_PAGE_SIZE);
}

GBytes *
g_bytes_ref (GBytes *bytes)
{
    return bytes;
}

GBytes *
g_bytes_new_from_bytes (GBytes *bytes, gsize offset, gsize size)
{
    GBytes *part = g_malloc (sizeof *part);

    *part = (GBytes){ bytes->data + offset, size };
    return part;
}

gconstpointer
g_bytes_get_data (GBytes *bytes, gsize *size)
{
    if (size)
        *size = bytes->size;
    return bytes->data;
}

gsize
g_bytes_get_size (GBytes *bytes)
{
    return bytes->size;
}

GRand *
g_rand_new_with_seed (guint32 seed)
{
    GRand *rand = g_malloc (sizeof *rand);

    rand->state = seed;
    return rand;
}

/* It only fills RAM with noise, so a linear congruential generator will do. */
guint32
g_rand_int (GRand *rand)
{
    rand->state = rand->state * 1664525 + 1013904223;
    return rand->state >> 16 | rand->state << 16;
}

static int
to_upper (char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

int
g_ascii_strcasecmp (const char *first, const char *second)
{
    for (; *first && to_upper (*first) == to_upper (*second); first++)
        second++;
    return to_upper (*first) - to_upper (*second);
}

int
memcmp (const void *first, const void *second, size_t size)
{
    const guint8 *a = first, *b = second;

    for (; size > 0; size--, a++, b++)
        if (*a != *b)
            return *a - *b;
    return 0;
}

long
lround (double value)
{
    return (long) (value < 0 ? value - 0.5 : value + 0.5);
}

/* Taylor's series, on an angle brought within half a turn of 0. */
double
sin (double angle)
{
    double x = angle - 2 * G_PI * (double) lround (angle / (2 * G_PI));
    double term = x, sum = x;

    for (int power = 3; power < 30; power += 2) {
        term *= -x * x / (power * (power - 1));
        sum += term;
    }
    return sum;
}

double
cos (double angle)
{
    return sin (angle + G_PI / 2);
}

gboolean
fail (GError **error, TilespoolError code, const char *format, ...)
{
    return FALSE;
}

/* The exporter maps a cartridge before it goes into a page, so there is never a guess to make. */
int
code_trace_score (const guint8 *window, guint first_mapped)
{
    g_assert_not_reached ();
}

/* Only strict mode asks, and a page never turns that on. */
gboolean
zx81_code_is_displayable (guint8 code)
{
    g_assert_not_reached ();
}
