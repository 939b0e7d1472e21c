/* What a web page can ask of its one machine, PAGE_MACHINE. formats/web/machine.js is the caller.
 */
#include "base/resource.h"
#include "machines/machine.h"

#define EXPORT __attribute__ ((visibility ("default")))

extern const Machine PAGE_MACHINE;

static const Machine *const machine = &PAGE_MACHINE;
static void *state;
static GBytes firmware;

/* A machine asks only for its firmware. */
GBytes *
resource_bytes (const char *name)
{
    return &firmware;
}

EXPORT void *
allocate (gsize size)
{
    return g_malloc0 (size);
}

/* Returns the machine's state, or NULL if the image is bad. */
EXPORT void *
boot (const guint8 *rom, gsize rom_size, const guint8 *image, gsize image_size, AddOns add_ons)
{
    MachineSetup setup = { &(GBytes){ image, image_size }, .ram_seed = 1, .add_ons = add_ons };

    firmware = (GBytes){ rom, rom_size };
    state = g_malloc0 (machine->state_size);
    return machine->boot (state, &setup, NULL) ? state : NULL;
}

EXPORT gsize
state_size (void)
{
    return machine->state_size;
}

EXPORT int
run (Controls controls, MachineKeys keys, int first_stop, int second_stop)
{
    return machine->run (state, keys | machine->keys_for_controls (controls), first_stop,
                         second_stop);
}

EXPORT double
frames_per_second (void)
{
    return machine->frames_per_second (state);
}

EXPORT guint8 *
ram_at (guint16 address)
{
    return machine_ram_at (machine, state, address);
}

EXPORT int
picture_width (void)
{
    return machine->picture (state).width;
}

EXPORT int
picture_height (void)
{
    return machine->picture (state).height;
}

EXPORT double
pixel_aspect (void)
{
    return machine->picture (state).pixel_aspect;
}

/* A canvas wants red, green, blue and alpha, in that order of bytes. */
EXPORT void
draw (guint32 *canvas)
{
    Picture picture = machine->picture (state);

    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            *canvas++ =
                GUINT32_TO_BE (picture.palette[picture.pixels[y * picture.stride + x]] << 8 | 0xFF);
}

EXPORT const gint16 *
samples (void)
{
    return machine->sound (state, &(gsize){ 0 });
}

EXPORT gsize
count_samples (void)
{
    gsize n_samples;

    machine->sound (state, &n_samples);
    return n_samples;
}
