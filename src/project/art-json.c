#include "project/art-json.h"

#include "base/error.h"
#include "base/resource.h"

#include <glib/gi18n-lib.h>

static const char *const origin_names[] = {
    [ORIGIN_DERIVED] = "derived",
    [ORIGIN_EDITED] = "edited",
};

static char *
dup_origin_key (const SheetKind *sheet)
{
    return g_strconcat (sheet->key, "-origin", NULL);
}

static guint
digits_per_value (const SheetKind *sheet)
{
    return sheet->value_mask > 0xF ? 2 : 1;
}

/* Returns -1 for anything but hexadecimal digits, or dots for zeros. */
static int
read_value (const char **text, guint digits)
{
    int value = 0;

    *text += strspn (*text, " ");
    for (; digits > 0; digits--, ++*text) {
        int digit = **text == '.' ? 0 : g_ascii_xdigit_value (**text);

        if (digit < 0)
            return -1;
        value = value << 4 | digit;
    }
    return value;
}

static gboolean
read_row (Art *art, guint sheet, guint y, const char *text)
{
    const SheetKind *kind = &art->kind->sheets[sheet];

    for (guint frame = 0; frame < art_n_frames (art, sheet); frame++) {
        for (guint x = 0; x < kind->width; x++) {
            int value = read_value (&text, digits_per_value (kind));

            if (value < 0 || value & ~kind->value_mask)
                return FALSE;
            art_set (art, sheet, frame, x, y, value);
        }
    }
    return text[strspn (text, " ")] == '\0';
}

/* Gives a tile as many frames as its first row has. */
static void
make_room_for_frames (Art *art, guint sheet, const char *row)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    g_autofree guint8 *blank = g_malloc0 (TILE_MOST_FRAMES * sheet_frame_size (kind));
    guint n_values = 0, n_frames = 1;

    while (read_value (&row, digits_per_value (kind)) >= 0)
        n_values++;
    while (n_frames < TILE_MOST_FRAMES && 2 * n_frames * kind->width <= n_values)
        n_frames *= 2;
    art_set_frames (art, sheet, blank, n_frames);
}

static gboolean
read_origin (Art *art, guint sheet, json_object *object, GError **error)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    g_autofree char *key = dup_origin_key (kind);
    g_autofree char *name = NULL;

    if (!json_take_string (object, key, &name, error))
        return FALSE;
    if (!name)
        art_set_origin (art, sheet,
                        kind->screen || art->kind->derive ? ORIGIN_EDITED : ORIGIN_DEFAULT);
    else if (g_ascii_strcasecmp (name, origin_names[ORIGIN_EDITED]) == 0)
        art_set_origin (art, sheet, ORIGIN_EDITED);
    else if (g_ascii_strcasecmp (name, origin_names[ORIGIN_DERIVED]) == 0 && kind->twin)
        art_set_origin (art, sheet, ORIGIN_DERIVED);
    else
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“%s” must be “edited”, or “derived” for a sheet that the other machine "
                        "has too"),
                     key);
    return TRUE;
}

gboolean
art_read_json (Art *art, json_object *object, GError **error)
{
    for (guint sheet = 0; sheet < art->kind->n_sheets; sheet++) {
        const SheetKind *kind = &art->kind->sheets[sheet];
        g_autoptr (json_object) rows = NULL;

        if (!json_object_object_get_ex (object, kind->key, NULL))
            continue;
        if (!read_origin (art, sheet, object, error) ||
            !(rows = json_take_rows (object, kind->key, kind->height, error)))
            return FALSE;
        if (sheet_can_animate (kind))
            make_room_for_frames (art, sheet, json_row (rows, 0));
        for (guint y = 0; y < kind->height; y++)
            if (!read_row (art, sheet, y, json_row (rows, y)))
                return fail (error, TILESPOOL_ERROR_INPUT,
                             _ ("Row %u of “%s” must be %u × %u hexadecimal values that use only "
                                "the bits of %X"),
                             y + 1, kind->key, art_n_frames (art, sheet), kind->width,
                             kind->value_mask);
    }
    return json_expect_all_taken (object, error);
}

static void
read_defaults (Art *art, const char *resource)
{
    g_autoptr (GBytes) bytes = resource_bytes (resource);
    g_autoptr (GError) error = NULL;
    g_autoptr (json_object) root = json_from_bytes (bytes, &error);

    if (root)
        art_read_json (art, root, &error);
    g_assert_no_error (error);
}

Art *
art_new_default (const ArtKind *kind)
{
    Art *art = art_new (kind);

    if (kind->draw_defaults)
        kind->draw_defaults (art);
    if (kind->defaults)
        read_defaults (art, kind->defaults);
    if (kind->shared_defaults)
        read_defaults (art, kind->shared_defaults);
    return art;
}

static char *
dup_row (const Art *art, guint sheet, guint y)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    GString *text = g_string_new (NULL);

    for (guint frame = 0; frame < art_n_frames (art, sheet); frame++) {
        const guint8 *values = art_frame (art, sheet, frame) + y * kind->width;

        if (frame > 0)
            g_string_append_c (text, ' ');
        for (guint x = 0; x < kind->width; x++) {
            if (digits_per_value (kind) == 1 && values[x] == 0)
                g_string_append_c (text, '.');
            else
                g_string_append_printf (text, "%0*X", digits_per_value (kind), values[x]);
        }
    }
    return g_string_free (text, FALSE);
}

json_object *
art_to_json (const Art *art, SheetFilter is_written, gconstpointer data)
{
    json_object *object = json_object_new_object ();

    for (guint sheet = 0; sheet < art->kind->n_sheets; sheet++) {
        const SheetKind *kind = &art->kind->sheets[sheet];
        const char *origin = origin_names[art_origin (art, sheet)];
        g_autofree char *origin_key = dup_origin_key (kind);
        json_object *rows;

        if (art_is_composed (art, sheet) || !is_written (art, sheet, data))
            continue;
        if (origin)
            json_object_object_add (object, origin_key, json_object_new_string (origin));
        rows = json_object_new_array ();
        for (guint y = 0; y < kind->height; y++)
            json_append_take_string (rows, dup_row (art, sheet, y));
        json_object_object_add (object, kind->key, rows);
    }
    return object;
}
