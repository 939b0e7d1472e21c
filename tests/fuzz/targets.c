#include "fuzz/targets.h"

#include "formats/importer.h"
#include "machines/zx81/program.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/tape.h"
#include "play/emulator.h"
#include "play/input-script.h"
#include "play/replay.h"
#include "project/project-json.h"
#include "project/stamp.h"

#define N_FRAMES 3
#define CARTRIDGE_SIZE 0x8000

/* Kept, since making one reads all of its art. */
static const Project *
new_project (const Game *game)
{
    static GHashTable *projects;

    if (!projects)
        projects = g_hash_table_new (NULL, NULL);
    if (!g_hash_table_contains (projects, game))
        g_hash_table_insert (projects, (gpointer) game, game_new_project (game, ""));
    return g_hash_table_lookup (projects, game);
}

static void
use_level (const Project *project, guint index)
{
    g_ptr_array_unref (game_check_level (project, index));
    link_level_size (project_level (project, index), NULL);
}

static void
read_project (GBytes *input)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (Project) project = game_parse_project (input, &error);
    g_autoptr (GBytes) saved = NULL;
    g_autoptr (Project) again = NULL;

    g_assert_true (!project != !error);
    if (!project)
        return;
    use_level (project, 0);
    for (MachineId machine = 0; machine < N_MACHINES; machine++)
        g_bytes_unref (link_preview (project, machine, 0, NULL));
    saved = project_to_bytes (project);
    again = game_parse_project (saved, &error);
    g_assert_no_error (error);
    g_assert_true (project_equal (project, again));
}

/* The small text formats: pasted tiles, replays, lists of levels and scripts of keys. */
static void
read_snippets (GBytes *input)
{
    gsize size;
    const char *data = g_bytes_get_data (input, &size);
    g_autofree char *text = g_utf8_make_valid (size ? data : "", (gssize) size);

    for (const Game *const *game = game_list (); *game; game++) {
        const Project *project = new_project (*game);
        guint layer = 0, level;

        G_GNUC_UNUSED g_autoptr (Stamp) stamp =
            stamp_from_text (text, project_level (project, 0), &layer, NULL);
        G_GNUC_UNUSED g_autoptr (Route) route = replay_from_bytes (input, project, &level, NULL);
    }
    for (MachineId machine = 0; machine < N_MACHINES; machine++) {
        g_autoptr (InputScript) script = input_script_parse (input, machine_get (machine), NULL);

        if (script)
            input_script_keys (script, 1);
    }
    G_GNUC_UNUSED g_autoptr (Playlist) levels = playlist_parse (text, PROJECT_MAX_LEVELS, NULL);
}

static void
read_tapes (GBytes *input)
{
    GBytes *(*const readers[]) (GBytes *, GError **) = { zx81_program_from_p81,
                                                         zx81_program_from_tzx,
                                                         zx81_program_from_wav };

    for (guint i = 0; i < G_N_ELEMENTS (readers); i++) {
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) program = readers[i](input, &error);

        g_assert_true (!program != !error);
    }
}

/* Not through an Emulator, since the tests make those stop at a program's first mistake. */
static void
run_machine (MachineId id, GBytes *image, GBytes *firmware)
{
    const Machine *machine = machine_get (id);
    g_autofree void *state = g_malloc (machine->state_size);
    gsize n_samples;

    if (!machine->boot (state, &(MachineSetup){ image, firmware, .strict = TRUE }, NULL))
        return;
    for (guint frame = 0; frame < N_FRAMES; frame++) {
        machine->run_frame (state, frame % 2 ? 0 : G_MAXUINT16);
        machine->picture (state);
        machine->sound (state, &n_samples);
    }
}

/* Few inputs are images, so each is run as machine code too. */
static void
run_zx81 (GBytes *input)
{
    g_autoptr (GBytes) code =
        g_bytes_new_from_bytes (input, 0, MIN (g_bytes_get_size (input), 0x3000));
    g_autoptr (GBytes) program = zx81_program_build (code);

    run_machine (MACHINE_ZX81, input, NULL);
    run_machine (MACHINE_ZX81, program, NULL);
}

static void
run_5200 (GBytes *input)
{
    static const guint8 start_at_once[] = { 0xFF, 0x00, 0x40 };
    gsize size;
    const guint8 *code = g_bytes_get_data (input, &size);
    guint8 *rom = g_malloc0 (CARTRIDGE_SIZE);
    g_autoptr (GBytes) cartridge = NULL;

    for (gsize i = 0; size && i < CARTRIDGE_SIZE; i++)
        rom[i] = code[i % size];
    memcpy (rom + CARTRIDGE_SIZE - sizeof start_at_once, start_at_once, sizeof start_at_once);
    cartridge = g_bytes_new_take (rom, CARTRIDGE_SIZE);
    run_machine (MACHINE_A5200, input, NULL);
    run_machine (MACHINE_A5200, cartridge, NULL);
}

static void
import_as (const Format *format, const Game *game, const Codec *codec, GBytes *input)
{
    g_autoptr (Project) project = project_copy (new_project (game));
    g_autoptr (GError) error = NULL;

    if (import_bytes (format, project, input, codec, &error)) {
        use_level (project, project_n_levels (project) - 1);
    } else {
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
        g_assert_true (project_equal (project, new_project (game)));
    }
}

static void
import (const Format *format, GBytes *input)
{
    for (const Game *const *game = game_list (); *game; game++)
        for (const Codec *const *codec = (*game)->codecs; *codec; codec++)
            if (format_suits (format, *game, NULL) &&
                (format->needs_codec || codec == (*game)->codecs))
                import_as (format, *game, *codec, input);
}

static const struct {
    const char *name;
    void (*run) (GBytes *input);
} others[] = {
    { "project", read_project }, { "snippets", read_snippets }, { "tapes", read_tapes },
    { "zx81", run_zx81 },        { "5200", run_5200 },
};

GStrv
fuzz_dup_targets (void)
{
    g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

    for (guint i = 0; i < G_N_ELEMENTS (others); i++)
        g_strv_builder_add (names, others[i].name);
    for (const Format *const *format = format_list (); *format; format++)
        if ((*format)->read)
            g_strv_builder_add (names, (*format)->key);
    return g_strv_builder_end (names);
}

void
fuzz_run (const char *target, GBytes *input)
{
    for (guint i = 0; i < G_N_ELEMENTS (others); i++)
        if (g_str_equal (target, others[i].name)) {
            others[i].run (input);
            return;
        }
    import (format_choose (target, NULL, NULL), input);
}
