#include "link/held-levels.h"

#include "base/bytes.h"
#include "codecs/packed-set.h"
#include "link/tables.h"

#define N_WALK_KINDS 3 /* free, wall and door */

static gboolean
are_below (const guint8 *codes, gsize count, guint limit)
{
    for (gsize i = 0; i < count; i++)
        if (codes[i] >= limit)
            return FALSE;
    return TRUE;
}

/* The size of the level at the start of @data, or 0 if there is none. */
static gsize
measure_level (const guint8 *data, gsize size, const Project *project, const Codec *codec)
{
    const Schema *schema = project->schema;
    guint height =
        codec->count_rows ? codec->count_rows (data, size, schema->width) : schema->height;
    gsize area = (gsize) schema->width * height, used;
    g_autofree guint8 *tiles = g_malloc (area * schema->n_layers);

    if (height == 0 || height < schema->least_height)
        return 0;
    used = codec->unpack (data, size, tiles, schema->width, height, NULL);
    if (!used || !are_below (tiles, area, schema->layers[0].n_tiles))
        return 0;
    if (!level_table_has_walk_bytes (project, codec))
        return used;
    return used + area <= size && are_below (data + used, area, N_WALK_KINDS) ? used + area : 0;
}

static void
read_trained_set (HeldLevels *held, const guint8 *data, gsize size, const Schema *schema,
                  const Codec *codec)
{
    gsize tables_size = codec->measure_tables (data, size, schema->width, schema->height);
    gsize set_size = tables_size ? packed_set_measure_data (data, size, tables_size) : 0;
    g_autoptr (GByteArray) tiles = g_byte_array_new ();
    g_autoptr (PackedSet) set = NULL;

    if (!set_size ||
        !codec->unpack_set (data, set_size, schema->width, schema->height, tiles, NULL) ||
        !are_below (tiles->data, tiles->len, schema->layers[0].n_tiles))
        return;
    set = packed_set_from_data (data, set_size, tables_size, NULL);
    held->index = held->end + PACKED_SET_TABLES_OFFSET + tables_size;
    held->end += set_size;
    for (guint i = 0; i < set->ends->len; i++)
        g_array_append_vals (held->starts,
                             &(guint){ held->end - set->streams->len + packed_set_offset (set, i) },
                             1);
}

HeldLevels
held_levels_read (const ProgramImage *image, guint address, guint limit, const Project *project,
                  const Codec *codec)
{
    HeldLevels held = { g_array_new (FALSE, FALSE, sizeof (guint)), .end = address };
    gsize size;

    if (codec->unpack_set) {
        read_trained_set (&held, program_image_at (image, address), limit - address,
                          project->schema, codec);
        return held;
    }
    while ((size = measure_level (program_image_at (image, held.end), limit - held.end, project,
                                  codec))) {
        g_array_append_val (held.starts, held.end);
        held.end += size;
    }
    return held;
}

void
held_levels_clear (HeldLevels *levels)
{
    g_array_unref (levels->starts);
}

static gboolean
is_start (const HeldLevels *held, guint address)
{
    for (guint i = 0; i < held->starts->len; i++)
        if (g_array_index (held->starts, guint, i) == address)
            return TRUE;
    return FALSE;
}

/* A trained codec's data has a header that can be validated, so every address can be tried. */
static guint
find_trained_set (const ProgramImage *image, const Project *project, const Codec *codec)
{
    for (guint address = image->origin; address < image->end; address++) {
        g_auto (HeldLevels) held = held_levels_read (image, address, image->end, project, codec);

        if (held.starts->len > 0)
            return address;
    }
    return 0;
}

/* Finds a level through a pointer table: two adjacent words that point to consecutive levels. */
static guint
find_pointed_level (const ProgramImage *image, const Project *project, const Codec *codec)
{
    for (guint at = image->origin; at + 4 <= image->end; at++) {
        guint first = read_word (program_image_at (image, at));
        guint second = read_word (program_image_at (image, at + 2));

        if (first >= image->origin && first < second && second < image->end &&
            measure_level (program_image_at (image, first), second - first, project, codec) ==
                second - first &&
            measure_level (program_image_at (image, second), image->end - second, project, codec))
            return first;
    }
    return 0;
}

/* If the data has moved to a lower address, @address may be in mid-level and yet still decode. */
static guint
find_earlier_start (const ProgramImage *image, guint address, const HeldLevels *held,
                    const Project *project, const Codec *codec)
{
    g_autofree guint8 *references = references_find (image, address, held->end);

    for (guint start = address; start-- > image->origin;) {
        if (references[start] > references[address]) {
            g_auto (HeldLevels) rival = held_levels_read (image, start, image->end, project, codec);

            if (rival.end > address && !is_start (&rival, address))
                return start;
        }
    }
    return 0;
}

guint
held_levels_find_elsewhere (const ProgramImage *image, guint address, const HeldLevels *held,
                            const Project *project, const Codec *codec)
{
    guint pointed;

    if (codec->unpack_set)
        return held->starts->len > 0 ? 0 : find_trained_set (image, project, codec);
    if (references_longest_table (image, held->starts) > 1)
        return 0;
    pointed = find_pointed_level (image, project, codec);
    if (pointed && (held->starts->len == 0 ||
                    (pointed > address && pointed < held->end && !is_start (held, pointed))))
        return pointed;
    return find_earlier_start (image, address, held, project, codec);
}
