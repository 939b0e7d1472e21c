#include "link/program-place.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/files.h"
#include "games/engines/target.h"
#include "link/image-file.h"
#include "link/symbols.h"
#include "machines/a5200/cartridge.h"
#include "machines/a5200/runtime/rom.h"
#include "machines/zx81/program.h"

#include <glib/gi18n-lib.h>

static GBytes *
read_cartridge (GBytes *file, GError **error)
{
    g_autofree guint8 *window = g_malloc (A5200_CARTRIDGE_SIZE);

    if (!a5200_cartridge_read (file, window, error))
        return NULL;
    return g_bytes_new_take (g_steal_pointer (&window), A5200_CARTRIDGE_SIZE);
}

static const struct {
    GBytes *(*read) (GBytes *file, GError **error);
    guint origin;
    guint first_usable;
    guint tail_size; /* what the firmware needs at the end */
} shapes[N_MACHINES] = {
    [MACHINE_ZX81] = { zx81_program_from_p, ZX81_PROGRAM_ADDRESS, ZX81_FIRST_LINE_ADDRESS, 1 },
    [MACHINE_A5200] = { read_cartridge, A5200_CARTRIDGE_ADDRESS, A5200_CARTRIDGE_ADDRESS,
                        A5200_CARTRIDGE_SIZE - A5200_ROM_CAPACITY },
};

static guint
usable_end (const ProgramPlace *place)
{
    return place->image.end - shapes[place->machine].tail_size;
}

static gboolean
read_image (ProgramPlace *place, const char *path, GError **error)
{
    g_autoptr (GBytes) file = NULL;
    g_autoptr (GError) unknown = NULL;
    GBytes *image;
    gsize size;

    /* The path comes from a project file, so it is untrusted: reading a pipe could hang. */
    if (!g_file_test (path, G_FILE_TEST_IS_REGULAR)) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The project’s own program is not there"));
        return file_blame (path, error);
    }
    if (!image_file_find_machine (path, &place->machine, &unknown))
        return fail (error, TILESPOOL_ERROR_INPUT, "%s", unknown->message);
    if (!shapes[place->machine].read) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("Your own program must be for the ZX81 or the Atari 5200"));
        return file_blame (path, error);
    }
    if (!(file = image_file_read (path, &place->machine, error)))
        return FALSE;
    if (!(image = shapes[place->machine].read (file, error)))
        return file_blame (path, error);
    place->image.cpu = target_get (target_for_machine (place->machine))->cpu;
    place->image.bytes = g_bytes_unref_to_data (image, &size);
    place->image.origin = shapes[place->machine].origin;
    place->image.end = place->image.origin + size;
    return TRUE;
}

/* A small cartridge has a copy of its marker in each mirror. */
static gboolean
follow_marker (ProgramPlace *place, GError **error)
{
    const guint length = strlen (PLACE_MARKER);
    const guint8 *found = NULL;

    for (guint at = place->image.origin; at + length + 4 <= place->image.end; at++) {
        const guint8 *bytes = program_image_at (&place->image, at);

        if (memcmp (bytes, PLACE_MARKER, length) != 0)
            continue;
        if (found && memcmp (found, bytes + length, 4) != 0)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The program has two markers, which name different places"));
        found = bytes + length;
    }
    if (!found)
        return fail (
            error, TILESPOOL_ERROR_USAGE,
            _ ("The program has no marker “%s”. Give the label or the address of its levels"),
            PLACE_MARKER);
    place->address = read_word (found);
    place->room = MAX (read_word (found + 2), place->address) - place->address;
    return TRUE;
}

/* Labels among the levels do not end them. Those start with their table's, or lie within its size.
 */
static guint
find_end (const ProgramPlace *place, const Symbols *symbols, const Symbol *start)
{
    g_autofree char *stem = g_strconcat (start->name, "_", NULL);
    g_autofree char *end_name = g_strconcat (stem, "end", NULL);
    g_autofree char *size_name = g_strconcat (stem, "size", NULL);
    const Symbol *end = symbols_find (symbols, end_name);
    const Symbol *size = symbols_find (symbols, size_name);

    if (end)
        return MAX (end->address, start->address);
    for (end = start; end < symbol_at (symbols, symbols->len); end++)
        if (end->address >= start->address + (size ? size->address : 1) &&
            !g_str_has_prefix (end->name, stem))
            return MIN (end->address, MAX (usable_end (place), start->address));
    return MAX (usable_end (place), start->address);
}

static gboolean
follow_label (ProgramPlace *place, const OwnProgram *program, GError **error)
{
    g_autoptr (Symbols) symbols = NULL;
    const Symbol *start;

    if (!*program->symbols)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("To find the label “%s”, give the program’s symbol file"), program->label);
    if (!(symbols = symbols_load (program->symbols, error)))
        return FALSE;
    if (!(start = symbols_find (symbols, program->label))) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("There is no label “%s” in it"), program->label);
        return file_blame (program->symbols, error);
    }
    place->address = start->address;
    place->room = find_end (place, symbols, start) - start->address;
    return TRUE;
}

static gboolean
check_bounds (const ProgramPlace *place, GError **error)
{
    const guint first = shapes[place->machine].first_usable;

    return (place->address >= first && place->room > 0 &&
            place->address + place->room <= usable_end (place)) ||
           fail (
               error, TILESPOOL_ERROR_INPUT,
               _ ("The levels are to have %u bytes from $%04X, but they must lie between $%04X and "
                  "$%04X"),
               place->room, place->address, first, usable_end (place) - 1);
}

ProgramPlace *
program_place_find (const OwnProgram *program, GError **error)
{
    g_autoptr (ProgramPlace) place = g_new0 (ProgramPlace, 1);
    const gboolean has_label = !program->address && *program->label;

    place->address = program->address;
    if (!read_image (place, program->file, error) ||
        (has_label && !follow_label (place, program, error)))
        return NULL;
    if (has_label || program->address || follow_marker (place, error)) {
        place->room = program->room ? program->room : place->room;
        if (check_bounds (place, error))
            return g_steal_pointer (&place);
    }
    file_blame (program->file, error);
    return NULL;
}

void
program_place_free (ProgramPlace *place)
{
    g_free (place->image.bytes);
    g_free (place);
}
