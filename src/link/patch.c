#include "link/patch.h"

#include "base/bytes.h"
#include "base/error.h"
#include "codecs/packed-set.h"
#include "link/held-levels.h"

#include <glib/gi18n-lib.h>

/* Fewer equal bytes than this could be code or variables. */
#define LEAST_FILL 16

/* An address further than this into blank bytes was chosen there, not left behind by a rebuild. */
#define MOST_DRIFT 256

typedef struct {
    const ProgramImage *image;
    const Table *levels;
    guint address;
    guint limit; /* the address after the reserved space */
} Patch;

/* The length of the run of equal bytes at @address, within the reserved space. */
static guint
measure_fill (const Patch *patch, guint address)
{
    const guint8 *bytes = program_image_at (patch->image, address);
    guint size = 0;

    while (address + size < patch->limit && bytes[size] == bytes[0])
        size++;
    return size;
}

static gboolean
is_blank (const Patch *patch)
{
    return patch->address + measure_fill (patch, patch->address) == patch->limit;
}

static gboolean
holds_codec (const Patch *patch, const Codec *codec)
{
    g_auto (HeldLevels) held = held_levels_read (patch->image, patch->address, patch->limit,
                                                 patch->levels->project, codec);

    return held.starts->len > 0;
}

static gboolean
refuse_codec (const Patch *patch, const Codec *its_codec, GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The program reads levels in the codec “%s”, not “%s”. Choose that codec, or "
                    "build the program with the other decoder"),
                 its_codec->key, patch->levels->codec->key);
}

static gboolean
refuse_address (const Patch *patch, guint found, GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The program’s levels start at $%04X (%u), not at $%04X. Give the new address "
                    "in Your Own Program"),
                 found, found, patch->address);
}

/* If the reserved space is blank or decodes with the project's codec, no other codec is allowed. */
static gboolean
check_named_codec (const Patch *patch, const Codec *named, GError **error)
{
    if (named && named != patch->levels->codec && (is_blank (patch) || holds_codec (patch, named)))
        return refuse_codec (patch, named, error);
    return TRUE;
}

/* If a rebuild moved the space to a lower address, the old address may still be in its padding. */
static gboolean
check_blank_room (const Patch *patch, GError **error)
{
    const ProgramImage *image = patch->image;
    g_autofree guint8 *references = references_find (image, patch->address, patch->limit);
    guint start = patch->address;

    while (start > image->origin &&
           *program_image_at (image, start - 1) == *program_image_at (image, start))
        start--;
    if (patch->address - start <= MOST_DRIFT && references[patch->address] == REFERENCE_NONE &&
        references[start] != REFERENCE_NONE)
        return refuse_address (patch, start, error);
    return TRUE;
}

/* If a rebuild moved a blank space to a higher address, the old address holds a few bytes of code
 * and then padding, which some codecs decode as a level. */
static gboolean
is_nearly_blank (const Patch *patch, const HeldLevels *held)
{
    guint first_end = held->starts->len > 1 ? g_array_index (held->starts, guint, 1) : held->end;
    guint quarter = patch->address + (first_end - patch->address) / 4;

    return quarter + measure_fill (patch, quarter) == patch->limit;
}

static gboolean
check_held_levels (const Patch *patch, const HeldLevels *held, GError **error)
{
    const Project *project = patch->levels->project;
    const Codec *codec = patch->levels->codec;
    guint found = held_levels_find_elsewhere (patch->image, patch->address, held, project, codec);
    guint fill = measure_fill (patch, held->end);
    guint safe_end =
        held->end + (fill >= LEAST_FILL || held->end + fill == patch->limit ? fill : 0);

    if (found && found != patch->address)
        return refuse_address (patch, found, error);
    if (held->starts->len == 0 || is_nearly_blank (patch, held)) {
        for (const Codec *const *other = game_of (project->schema)->codecs; *other; other++)
            if (*other != codec && fill < LEAST_FILL && holds_codec (patch, *other))
                return refuse_codec (patch, *other, error);
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The %u bytes from $%04X are neither blank nor levels in the codec “%s”, "
                        "so they may be code. Check the address and the room in Your Own Program"),
                     patch->limit - patch->address, patch->address, codec->key);
    }
    if (patch->address + patch->levels->bytes->len > safe_end)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The levels need %u bytes, but only %u from $%04X are level data or blank. "
                        "Reserve more room in the program"),
                     patch->levels->bytes->len, safe_end - patch->address, patch->address);
    return TRUE;
}

/* The address of a level's new stream. Spare pointers wrap round to the first level. */
static guint
locate_stream (const Patch *patch, guint level)
{
    return patch->address + table_part (patch->levels, level % patch->levels->parts->len)->offset;
}

/* A trained codec's tables and index change size with the levels, which moves even the first
 * stream. The program must then find it through its pointers, or by reading the count. */
static gboolean
can_follow_header (const Patch *patch, const HeldLevels *held, const guint8 *references,
                   gboolean has_pointers)
{
    const Table *levels = patch->levels;
    const Schema *schema = levels->project->schema;
    guint first = g_array_index (held->starts, guint, 0);
    guint index = patch->address + PACKED_SET_TABLES_OFFSET +
                  levels->codec->measure_tables (levels->bytes->data, levels->bytes->len,
                                                 schema->width, schema->height);

    if (index != held->index && references[held->index] == REFERENCE_LOAD)
        return FALSE;
    return locate_stream (patch, 0) == first ||
           (references[first] != REFERENCE_LOAD &&
            (has_pointers || references[patch->address] != REFERENCE_NONE));
}

/* The addresses, of guint, of the program's tables of @length pointers to its levels. A small
 * cartridge has a copy in each mirror. */
static GArray *
find_pointer_tables (const Patch *patch, const HeldLevels *held, const guint8 *references,
                     guint length)
{
    GArray *tables = g_array_new (FALSE, FALSE, sizeof (guint));

    for (guint at = patch->image->origin; length > 0 && at < patch->image->end; at++) {
        gboolean is_in_levels = at + 2 * length > patch->address && at < held->end;
        /* One word can match by chance, so the program must also mention where it is. */
        gboolean is_chance = length == 1 && references[at] == REFERENCE_NONE;

        if (!is_in_levels && !is_chance &&
            references_measure_table (patch->image, held->starts, at) == length)
            g_array_append_val (tables, at);
    }
    return tables;
}

static gboolean
update_pointers (const Patch *patch, const HeldLevels *held, GError **error)
{
    g_autofree guint8 *references = references_find (patch->image, patch->address, held->end);
    guint length = references_longest_table (patch->image, held->starts);
    g_autoptr (GArray) tables = find_pointer_tables (patch, held, references, length);

    if (patch->levels->codec->unpack_set &&
        !can_follow_header (patch, held, references, tables->len > 0))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("With these levels the tables and index of the codec “%s” change size, and "
                        "the program would look for its first level in the wrong place. Build it "
                        "again with these levels, or have it use ts_levels_pointers"),
                     patch->levels->codec->key);
    for (guint t = 0; t < tables->len; t++)
        for (guint i = 0; i < length; i++)
            write_word (program_image_at (patch->image, g_array_index (tables, guint, t) + 2 * i),
                        locate_stream (patch, i));
    return TRUE;
}

static gboolean
prepare_used_room (const Patch *patch, GError **error)
{
    g_auto (HeldLevels) held = held_levels_read (patch->image, patch->address, patch->limit,
                                                 patch->levels->project, patch->levels->codec);

    return check_held_levels (patch, &held, error) && update_pointers (patch, &held, error);
}

gboolean
patch_levels (const ProgramPlace *place, const Codec *named, const Table *levels, GError **error)
{
    const Patch patch = { &place->image, levels, place->address, place->address + place->room };

    if (!check_named_codec (&patch, named, error) ||
        !(is_blank (&patch) ? check_blank_room : prepare_used_room) (&patch, error))
        return FALSE;
    memcpy (program_image_at (patch.image, patch.address), levels->bytes->data, levels->bytes->len);
    return TRUE;
}
