#include "fuzz/machines.h"

#include "machines/a5200/board.h"
#include "machines/a5200/cartridge.h"
#include "machines/a5200/display-list.h"
#include "machines/a800/xex.h"
#include "machines/zx81/program.h"
#include "machines/zx81/ula.h"
#include "machines/zx81/zx81.h"

#define MOST_FRAMES 3

enum {
    AS_IMAGE,
    AS_CODE,
    AS_FIRMWARE,
    N_ROLES
};

/* The picture and the sound are read, for ASan to see that they lie in the state. */
static void
run_machine (Input *input, MachineId id, MachineSetup setup)
{
    const Machine *machine = machine_get (id);
    const guint n_frames = 1 + input_choose (input, MOST_FRAMES);
    const guint n_keys = g_strv_length ((char **) machine->key_names);
    g_autofree void *state = g_malloc (machine->state_size);
    g_autoptr (GError) error = NULL;

    setup.strict = input_choose (input, 2);
    if (!machine->boot (state, &setup, &error)) {
        g_assert_nonnull (error);
        return;
    }
    for (guint frame = 0; frame < n_frames; frame++) {
        MachineKeys keys =
            input_choose (input, 2) ? (MachineKeys) 1 << input_choose (input, n_keys) : 0;
        Picture picture;
        const gint16 *samples;
        gsize n_samples;

        machine_run_frame (machine, state, keys);
        picture = machine->picture (state);
        samples = machine->sound (state, &n_samples);
        g_free (g_memdup2 (picture.pixels, picture.stride * (picture.height - 1) + picture.width));
        g_free (g_memdup2 (samples, n_samples * sizeof *samples));
    }
}

/* @code at the start of @size bytes, which end in the @n_last of @last. */
static GBytes *
dup_rom (GBytes *code, gsize size, const guint8 *last, gsize n_last)
{
    guint8 *rom = g_malloc0 (size);

    if (g_bytes_get_size (code) > 0)
        memcpy (rom, g_bytes_get_data (code, NULL), MIN (g_bytes_get_size (code), size));
    memcpy (rom + size - n_last, last, n_last);
    return g_bytes_new_take (rom, size);
}

/* Our own, with @code over what it runs after a program has been loaded. */
static GBytes *
dup_zx81_firmware (GBytes *code)
{
    GByteArray *rom = g_bytes_unref_to_array (zx81_firmware ());

    if (g_bytes_get_size (code) > 0)
        memcpy (rom->data + ROM_AFTER_LOAD, g_bytes_get_data (code, NULL),
                MIN (g_bytes_get_size (code), rom->len - ROM_AFTER_LOAD));
    return g_byte_array_free_to_bytes (rom);
}

void
fuzz_zx81 (Input *input)
{
    const guint choice = input_choose (input, N_ROLES * (ADD_ONS_ALL + 1));
    const guint role = choice % N_ROLES;
    g_autoptr (GBytes) code = g_bytes_new_from_bytes (
        input->first, 0, MIN (g_bytes_get_size (input->first), ZX81_ROM_SIZE));
    g_autoptr (GBytes) image =
        role == AS_IMAGE ? g_bytes_ref (input->first) : zx81_program_build (code);
    g_autoptr (GBytes) firmware = role == AS_FIRMWARE ? dup_zx81_firmware (code) : NULL;
    MachineSetup setup = { image, firmware, .hz = input_choose (input, 2) ? 60 : 50 };

    setup.ram_kb = input_choose (input, 2) ? 32 : 16;
    setup.add_ons = choice / N_ROLES;
    run_machine (input, MACHINE_ZX81, setup);
}

void
fuzz_a5200 (Input *input)
{
    static const guint8 start_at_once[] = { 0xFF, 0x00, 0x40 };
    static const guint8 vectors[] = { 0x10, 0xF8, 0x00, 0xF8, 0x20, 0xF8 }; /* NMI, reset, IRQ */
    const guint role = input_choose (input, N_ROLES);
    gsize size;
    const guint8 *data = g_bytes_get_data (input->first, &size);
    g_autoptr (GArray) runs = display_list_read (data, size, 0);
    g_autoptr (GBytes) image = role == AS_IMAGE ? g_bytes_ref (input->first)
                                                : dup_rom (input->first, A5200_CARTRIDGE_SIZE,
                                                           start_at_once, sizeof start_at_once);
    g_autoptr (GBytes) firmware =
        role == AS_FIRMWARE ? dup_rom (input->first, BOARD_FIRMWARE_SIZE, vectors, sizeof vectors)
                            : NULL;

    if (runs->len > 0)
        g_free (list_run_dup_meaning (&g_array_index (runs, ListRun, runs->len - 1)));
    run_machine (input, MACHINE_A5200, (MachineSetup){ image, firmware });
}

/* It takes no other firmware, so code is always put in a file. */
void
fuzz_xex (Input *input)
{
    const gsize size = MIN (g_bytes_get_size (input->first), A5200_CARTRIDGE_SIZE);
    GByteArray *file = g_byte_array_new ();
    g_autoptr (GBytes) wrapped = NULL;

    if (size > 0)
        xex_append_segment (file, (XexSegment){ A5200_CARTRIDGE_ADDRESS, size,
                                                g_bytes_get_data (input->first, NULL) });
    wrapped = g_byte_array_free_to_bytes (file);
    run_machine (
        input, MACHINE_A800,
        (MachineSetup){ input_choose (input, N_ROLES) == AS_IMAGE ? input->first : wrapped });
}
