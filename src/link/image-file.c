#include "link/image-file.h"

#include "base/error.h"
#include "base/files.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/tape.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *extension;
    MachineId machine;
    GBytes *(*unwrap) (GBytes *file, GError **error);
    gsize limit_mib; /* 0 for the usual */
} ImageKind;

static const ImageKind kinds[] = {
    { "p", MACHINE_ZX81 },
    { "81", MACHINE_ZX81 },
    { "p81", MACHINE_ZX81, zx81_program_from_p81 },
    { "tzx", MACHINE_ZX81, zx81_program_from_tzx },
    { "wav", MACHINE_ZX81, zx81_program_from_wav, SOUND_FILE_LIMIT_MIB },
    { "a52", MACHINE_A5200 },
    { "car", MACHINE_A5200 },
    { "bin", MACHINE_A5200 },
    { "rom", MACHINE_A5200 },
    { "xex", MACHINE_A800 },
};

static GBytes *
read_kind (const ImageKind *kind, const char *path, GError **error)
{
    g_autoptr (GBytes) file =
        file_read_up_to (path, kind->limit_mib ? kind->limit_mib : FILE_LIMIT_MIB, error);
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

GStrv
image_file_dup_extensions (void)
{
    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

    for (const ImageKind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
        g_strv_builder_add (builder, kind->extension);
    return g_strv_builder_end (builder);
}
