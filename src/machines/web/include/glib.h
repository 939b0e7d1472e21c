/* Stands in for GLib when the emulators are compiled for a web page, which may hold only MIT-0
 * code. A page boots a machine in memory that is never freed, so nothing here cleans up. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef int gboolean;
typedef unsigned guint;
typedef int8_t gint8;
typedef uint8_t guint8;
typedef int16_t gint16;
typedef uint16_t guint16;
typedef int32_t gint32;
typedef uint32_t guint32;
typedef int64_t gint64;
typedef uint64_t guint64;
typedef size_t gsize;
typedef void *gpointer;
typedef const void *gconstpointer;
typedef guint32 gunichar;
typedef guint32 GQuark;
typedef struct GError GError;

typedef struct {
    const guint8 *data;
    gsize size;
} GBytes;

typedef struct {
    guint32 state;
} GRand;

typedef struct {
    guint8 *data;
    guint len;
} GArray, GByteArray;

#define FALSE 0
#define TRUE 1
#define G_MAXUINT8 UINT8_MAX
#define G_MININT16 INT16_MIN
#define G_MAXINT16 INT16_MAX
#define G_MAXUINT16 UINT16_MAX
#define G_MAXUINT64 UINT64_MAX
#define G_PI 3.141592653589793
#define G_SQRT2 1.4142135623730951

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ABS(a) MAX (a, -(a))
#define CLAMP(value, low, high) MIN (MAX (value, low), high)
#define G_N_ELEMENTS(array) (sizeof (array) / sizeof *(array))
#define G_GUINT64_CONSTANT(digits) UINT64_C (digits)
#define GUINT64_TO_LE(value) (value)
#define GUINT32_TO_BE(value) __builtin_bswap32 (value)
#define GUINT32_FROM_BE(value) __builtin_bswap32 (value)

#define G_LIKELY(condition) __builtin_expect (!!(condition), 1)
#define G_UNLIKELY(condition) __builtin_expect (!!(condition), 0)
#define G_ALWAYS_INLINE __attribute__ ((always_inline))
#define G_GNUC_NO_INLINE __attribute__ ((noinline))
#define G_GNUC_PRINTF(format, arguments)
#define G_STATIC_ASSERT(condition) _Static_assert(condition, #condition)
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(type, function)

#define g_autoptr(type) __typeof__ (type *)
#define g_autofree
#define g_assert_not_reached() __builtin_trap ()
#define g_assert(condition) ((condition) ? (void) 0 : __builtin_trap ())
#define g_return_val_if_fail(condition, value) g_assert (condition)
#define g_once_init_enter(flag) (!*(flag))
#define g_once_init_leave(flag, value) (*(flag) = (value))
#define g_malloc(size) g_malloc0 (size)
#define g_array_index(array, type, index) (((type *) (array)->data)[index])
#define g_array_append_val(array, value) g_array_append_vals (array, &(value), 1)

gpointer g_malloc0 (gsize size);
GBytes *g_bytes_ref (GBytes *bytes);
GBytes *g_bytes_new_from_bytes (GBytes *bytes, gsize offset, gsize size);
gconstpointer g_bytes_get_data (GBytes *bytes, gsize *size);
gsize g_bytes_get_size (GBytes *bytes);
GRand *g_rand_new_with_seed (guint32 seed);
guint32 g_rand_int (GRand *rand);
int g_ascii_strcasecmp (const char *first, const char *second);

/* Only for code that a page never runs, and that the linker therefore drops. */
GBytes *g_bytes_new_take (gpointer data, gsize size);
GByteArray *g_byte_array_new (void);
GByteArray *g_byte_array_append (GByteArray *array, const guint8 *data, guint size);
GBytes *g_byte_array_free_to_bytes (GByteArray *array);
GArray *g_array_new (gboolean is_terminated, gboolean is_cleared, guint element_size);
GArray *g_array_append_vals (GArray *array, gconstpointer data, guint count);
char *g_strdup_printf (const char *format, ...);
