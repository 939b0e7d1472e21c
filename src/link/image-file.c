#include "link/image-file.h"

#include "base/error.h"
#include "base/files.h"
#include "machines/zx81/tape.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *extension;
    MachineId machine;
    GBytes *(*unwrap) (GBytes *file, GError **error);
} ImageKind;

static const ImageKind kinds[] = {
    { "p", MACHINE_ZX81 },
    { "81", MACHINE_ZX81 },
    { "p81", MACHINE_ZX81, zx81_program_from_p81 },
    { "a52", MACHINE_A5200 },
    { "car", MACHINE_A5200 },
    { "bin", MACHINE_A5200 },
    { "rom", MACHINE_A5200 },
};

static GBytes *
read_kind (const ImageKind *kind, const char *path, GError **error)
{
    g_autoptr (GBytes) file = file_read (path, error);
    GBytes *image;

    if (!file || !kind->unwrap)
        return g_steal_pointer (&file);
    if (!(image = kind->unwrap (file, error)))
        file_blame (path, error);
    return image;
}

static const ImageKind *
find_kind (const char *path, MachineId *machine, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (const ImageKind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++) {
        if (file_has_extension (path, kind->extension)) {
            *machine = kind->machine;
            return kind;
        }
        g_string_append_printf (known, " .%s", kind->extension);
    }
    fail (error, TILESPOOL_ERROR_USAGE, _ ("Only these kinds of file can be run:%s"), known->str);
    file_blame (path, error);
    return NULL;
}

gboolean
image_file_find_machine (const char *path, MachineId *machine, GError **error)
{
    return find_kind (path, machine, error) != NULL;
}

GBytes *
image_file_read (const char *path, MachineId *machine, GError **error)
{
    const ImageKind *kind = find_kind (path, machine, error);

    return kind ? read_kind (kind, path, error) : NULL;
}
