#include "fuzz/input.h"

#include "base/error.h"
#include "base/files.h"
#include "base/surface.h"

#include <gio/gio.h>

#define NAME_START "\n==> "
#define NAME_END " <==\n"
#define PNG_SIGNATURE_SIZE 8

static const Input *current;

static void
append_word (GByteArray *array, guint32 word)
{
    g_byte_array_append (array, (const guint8 *) &(guint32){ GUINT32_TO_BE (word) }, sizeof word);
}

static guint32
png_checksum (const guint8 *data, gsize size)
{
    guint32 crc = G_MAXUINT32;

    for (gsize bit = 0; bit < 8 * size; bit++)
        crc = crc >> 1 ^ ((crc ^ data[bit / 8] >> bit % 8) & 1 ? 0xEDB88320 : 0);
    return ~crc;
}

static GBytes *
dup_deflated (GBytes *bytes)
{
    g_autoptr (GZlibCompressor) deflater = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
    g_autoptr (GInputStream) plain = g_memory_input_stream_new_from_bytes (bytes);
    g_autoptr (GInputStream) packed = g_converter_input_stream_new (plain, G_CONVERTER (deflater));
    const gsize room = 2 * g_bytes_get_size (bytes) + 64;
    char *data = g_malloc (room);
    gsize size;

    g_input_stream_read_all (packed, data, room, &size, NULL, NULL);
    return g_bytes_new_take (data, size);
}

/* A chunk is its length, type, body and checksum. One that is cut short is left as it is. */
static GBytes *
dup_mended_png (GBytes *bytes)
{
    gsize size, at = PNG_SIGNATURE_SIZE;
    const guint8 *data = g_bytes_get_data (bytes, &size);
    GByteArray *png = g_byte_array_append (g_byte_array_new (), data, at);

    for (guint32 length; at + 12 <= size; at += 12 + length) {
        g_autoptr (GBytes) plain = NULL;
        g_autoptr (GBytes) body = NULL;
        guint start = png->len + 4;

        memcpy (&length, data + at, sizeof length);
        if ((length = GUINT32_FROM_BE (length)) > size - at - 12)
            break;
        plain = g_bytes_new_from_bytes (bytes, at + 8, length);
        body = memcmp (data + at + 4, "IDAT", 4) == 0 ? dup_deflated (plain) : g_bytes_ref (plain);
        append_word (png, g_bytes_get_size (body));
        g_byte_array_append (png, data + at + 4, 4);
        g_byte_array_append (png, g_bytes_get_data (body, NULL), g_bytes_get_size (body));
        append_word (png, png_checksum (png->data + start, png->len - start));
    }
    return g_byte_array_free_to_bytes (g_byte_array_append (png, data + at, size - at));
}

const char *
input_add_file (Input *input, const char *name, GBytes *bytes)
{
    char *path = g_strconcat (INPUT_FOLDER, name, NULL);

    g_hash_table_replace (input->files, path,
                          bytes_are_png (bytes) ? dup_mended_png (bytes) : g_bytes_ref (bytes));
    return path;
}

/* Returns what comes before @mark, in memory of its own so that ASan sees a read past its end, and
 * moves @rest beyond the mark. */
static GBytes *
take_until (GString *rest, const char *mark)
{
    const char *end = memmem (rest->str, rest->len, mark, strlen (mark));
    GBytes *part = g_bytes_new (rest->str, end ? (gsize) (end - rest->str) : rest->len);

    g_string_erase (rest, 0, end ? end - rest->str + (gssize) strlen (mark) : -1);
    return part;
}

Input *
input_new (GBytes *bytes)
{
    g_autoptr (GString) rest =
        g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
    Input *input = g_new0 (Input, 1);

    input->files =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
    input->other_paths = g_ptr_array_new_with_free_func (g_free);
    input->choices = take_until (rest, "\n");
    input->first = take_until (rest, NAME_START);
    while (rest->len > 0) {
        g_autoptr (GBytes) heading = take_until (rest, NAME_END);
        g_autoptr (GBytes) file = take_until (rest, NAME_START);
        g_autofree char *name =
            g_strndup (g_bytes_get_data (heading, NULL), g_bytes_get_size (heading));

        g_ptr_array_add (input->other_paths, g_strdup (input_add_file (input, name, file)));
    }
    current = input;
    return input;
}

void
input_free (Input *input)
{
    current = NULL;
    g_bytes_unref (input->choices);
    g_bytes_unref (input->first);
    g_ptr_array_unref (input->other_paths);
    g_hash_table_unref (input->files);
    g_free (input);
}

guint
input_choose (Input *input, guint count)
{
    gsize size;
    const guint8 *choices = g_bytes_get_data (input->choices, &size);

    return input->n_chosen < size ? (guint8) (choices[input->n_chosen++] - '0') % count : 0;
}

/* The linker sends the program's calls here: see meson.build. */
__typeof__ (file_read) __wrap_file_read, __real_file_read;
__typeof__ (file_read_up_to) __wrap_file_read_up_to;
__typeof__ (g_file_test) __wrap_g_file_test;

GBytes *
__wrap_file_read (const char *path, GError **error)
{
    if (!current)
        return __real_file_read (path, error);
    if (g_hash_table_contains (current->files, path))
        return g_bytes_ref (g_hash_table_lookup (current->files, path));
    fail (error, TILESPOOL_ERROR_INPUT, "No such file");
    return NULL;
}

GBytes *
__wrap_file_read_up_to (const char *path, int limit_mib, GError **error)
{
    return __wrap_file_read (path, error);
}

gboolean
__wrap_g_file_test (const char *path, GFileTest test)
{
    return current && g_hash_table_contains (current->files, path);
}
