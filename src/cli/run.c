#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "link/image-file.h"
#include "machines/add-ons.h"
#include "play/emulator.h"
#include "play/fault-report.h"
#include "play/input-script.h"
#include "play/picture.h"
#include "play/recording.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_FRAMES 300

static Emulator *
boot (const char *path, const char *firmware_path, MachineSetup setup, GError **error)
{
    MachineId machine;
    g_autoptr (GBytes) image = image_file_read (path, &machine, error);
    g_autoptr (GBytes) firmware = NULL;
    Emulator *emulator;

    if (!image || (firmware_path && !(firmware = file_read (firmware_path, error))))
        return NULL;
    if (setup.add_ons && machine != MACHINE_ZX81) {
        fail (error, TILESPOOL_ERROR_USAGE, _ ("--add-ons is only for a ZX81 program"));
        return NULL;
    }
    setup.image = image;
    setup.firmware = firmware;
    emulator = emulator_new (machine, &setup, error);
    if (!emulator)
        file_blame (path, error);
    return emulator;
}

/* @recording may be NULL. */
static gboolean
play (Emulator *emulator, guint n_frames, const char *script_path, Recording *recording,
      GError **error)
{
    g_autoptr (GBytes) text = script_path ? file_read (script_path, error) : g_bytes_new (NULL, 0);
    g_autoptr (InputScript) script = NULL;

    if (!text)
        return FALSE;
    if (!(script = input_script_parse (text, emulator->machine, error)))
        return file_blame (script_path, error);
    for (guint frame = 1; frame <= n_frames; frame++) {
        emulator_run_frame_with_keys (emulator, input_script_keys (script, frame));
        if (recording)
            recording_add_frame (recording, emulator);
    }
    return TRUE;
}

static gboolean
save_picture (Emulator *emulator, const char *path, GError **error)
{
    Picture picture = emulator->machine->picture (emulator->state);
    g_autoptr (GBytes) png = picture_to_png (&picture);

    return file_write (path, png, error);
}

static gboolean
save_sound (const Recording *recording, const char *path, GError **error)
{
    g_autoptr (GBytes) wav = recording_to_wav (recording);

    return file_write (path, wav, error);
}

static gboolean
save_ram (Emulator *emulator, const char *path, GError **error)
{
    gsize size;
    const guint8 *ram = emulator->machine->ram (emulator->state, &size);
    g_autoptr (GBytes) bytes = g_bytes_new (ram, size);

    return file_write (path, bytes, error);
}

/* A need that the emulator cannot meet is a note. In strict mode it fails, as does any report. */
static gboolean
check_reports (Emulator *emulator, const char *path, const Symbols *symbols, GError **error)
{
    const Strict *strict = emulator->machine->strict (emulator->state);
    g_autofree char *need = emulator_describe_need (emulator);
    g_autofree char *mistakes = fault_report_dup_mistakes (emulator, symbols);
    g_autofree char *crash = fault_report_dup_crash (emulator, symbols);

    if (need && !strict->on)
        g_printerr (_ ("Note: %s\n"), need);
    if (!strict->on || (strict->n_reports == 0 && !need))
        return TRUE;
    if (need)
        fail (error, TILESPOOL_ERROR_INPUT, "%s%s%s", need, mistakes, crash);
    else
        fail (error, TILESPOOL_ERROR_INPUT, _ ("This could fail on a real machine:%s"), mistakes);
    return file_blame (path, error);
}

static gboolean
check_output (const char *output, char *image, char *firmware, char *script, GError **error)
{
    return !output ||
           command_check_export (
               output, (char *[]){ image, firmware ? firmware : image, script, NULL }, error);
}

static gboolean
run_image (GStrv *arguments, GError **error)
{
    g_autofree char *firmware = NULL;
    g_autofree char *script = NULL;
    g_autofree char *png = NULL;
    g_autofree char *wav = NULL;
    g_autofree char *ram = NULL;
    g_autofree char *add_ons = NULL;
    g_autofree char *symbols_path = NULL;
    g_autoptr (Symbols) symbols = NULL;
    MachineSetup setup = { .ram_seed = 1 };
    int n_frames = DEFAULT_FRAMES;
    const GOptionEntry options[] = {
        { "firmware", 0, 0, G_OPTION_ARG_FILENAME, &firmware,
          N_ ("Use this ROM or BIOS instead of the built-in one"), N_ ("FILE") },
        { "hz", 0, 0, G_OPTION_ARG_INT, &setup.hz,
          N_ ("The frame rate: 50 (PAL, the ZX81's usual) or 60 (NTSC, an Atari's)"), N_ ("RATE") },
        { "ram", 0, 0, G_OPTION_ARG_INT, &setup.ram_kb,
          N_ ("The ZX81's RAM: 16 or 32 (the least that holds the program)"), N_ ("KB") },
        { "add-ons", 0, 0, G_OPTION_ARG_STRING, &add_ons,
          N_ ("The ZX81's add-ons: any of chroma,ay,udg,joystick,wrx, or all (none)"),
          N_ ("LIST") },
        { "strict", 0, 0, G_OPTION_ARG_NONE, &setup.strict,
          N_ ("Report mistakes that could fail on a real machine") },
        { "symbols", 0, 0, G_OPTION_ARG_FILENAME, &symbols_path,
          N_ ("The symbol file by whose labels --strict reports"), N_ ("FILE") },
        { "frames", 0, 0, G_OPTION_ARG_INT, &n_frames, N_ ("How many frames to run (300)"),
          N_ ("N") },
        { "input", 0, 0, G_OPTION_ARG_FILENAME, &script,
          N_ ("Keys to hold, in lines like “100-130 LEFT”"), N_ ("FILE") },
        { "png", 0, 0, G_OPTION_ARG_FILENAME, &png, N_ ("Write the last picture"), N_ ("FILE") },
        { "wav", 0, 0, G_OPTION_ARG_FILENAME, &wav, N_ ("Write the sound"), N_ ("FILE") },
        { "save-ram", 0, 0, G_OPTION_ARG_FILENAME, &ram, N_ ("Write the RAM at the end"),
          N_ ("FILE") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Emulator) emulator = NULL;
    g_autoptr (Recording) recording = recording_new ();

    if (!command_parse (&run_command, options, arguments, 1, error) ||
        !check_output (png, (*arguments)[1], firmware, script, error) ||
        !check_output (wav, (*arguments)[1], firmware, script, error) ||
        !check_output (ram, (*arguments)[1], firmware, script, error) ||
        (add_ons && !add_ons_parse (add_ons, &setup.add_ons, error)) ||
        (symbols_path && !(symbols = symbols_load (symbols_path, error))))
        return FALSE;
    if (setup.hz != 0 && setup.hz != 50 && setup.hz != 60)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--hz must be 50 or 60"));
    if (n_frames < 1)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--frames must be at least 1"));
    if (wav && n_frames > RECORDING_MOST_FRAMES)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--wav holds at most %d frames"),
                     RECORDING_MOST_FRAMES);
    return (emulator = boot ((*arguments)[1], firmware, setup, error)) &&
           play (emulator, n_frames, script, wav ? recording : NULL, error) &&
           (!wav || save_sound (recording, wav, error)) &&
           (!png || save_picture (emulator, png, error)) &&
           (!ram || save_ram (emulator, ram, error)) &&
           check_reports (emulator, (*arguments)[1], symbols, error);
}

const Command run_command = {
    .name = "run",
    .arguments = N_ ("IMAGE"),
    .summary = N_ ("Run a ZX81 program, a 5200 cartridge or an .xex file without a window."),
    .run = run_image,
};
