/* Symbol files, disassembly, and the preview of a program that Tilespool knows nothing about. */
#include "base/files.h"
#include "games/runner/runner.h"
#include "link/link.h"
#include "link/tables.h"
#include "machines/a5200/cartridge.h"
#include "machines/zx81/program.h"
#include "play/disassembly.h"
#include "play/own-preview.h"

#include <glib/gstdio.h>

#define ORIGIN 0x4000
#define SLOT 8 /* bytes for each instruction */

static Symbols *
parse (const char *text)
{
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_autoptr (GError) error = NULL;
    Symbols *symbols = symbols_parse (bytes, &error);

    g_assert_true (!symbols != !error);
    return symbols;
}

/* test_program_places.py reads the files of the assemblers that Debian has. */
static void
test_symbol_files (void)
{
    static const char *const files[] = {
        "mads 2.1.7\r\nLabel table:\r\n00\t0080\tPOINTER\r\n00\t4A0F\tMAPS\r\n",
        "pointer: EQU 0x00000080\nmaps: EQU 0x00004A0F\nfar: EQU 0x00014A0F\n",
        ("_pointer = $0080 ; const, local, , main, , main.asm:3\n"
         "_maps    = $4A0F ; addr, public, , main, rodata, main.c:12\n"),
        "\xEF\xBB\xBF\n  pointer = 128  \n\nMAPS equ 4a0fh",
    };

    for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
        g_autoptr (Symbols) symbols = parse (files[i]);

        g_assert_cmpuint (symbols->len, ==, 2);
        g_assert_cmphex (symbols_find (symbols, "maps")->address, ==, 0x4A0F);
        g_assert_cmphex (symbols_find (symbols, "pointer")->address, ==, 0x80);
        g_assert_null (symbols_find (symbols, "map"));
    }
    g_assert_null (parse ("  lda maps\n  rts\n"));
}

static void
test_names (void)
{
    g_autoptr (Symbols) symbols = parse ("Maps = $5000\nmaps = $6000\nmaps_1 = $6000\n");
    g_autofree char *exact = symbols_dup_name (symbols, 0x6000);
    g_autofree char *after = symbols_dup_name (symbols, 0x5003);

    g_assert_cmphex (symbols_find (symbols, "maps")->address, ==, 0x6000);
    g_assert_cmpstr (exact, ==, "maps");
    g_assert_cmpstr (after, ==, "Maps+3");
    g_assert_null (symbols_dup_name (symbols, 0x4FFF));
    g_assert_null (symbols_dup_name (symbols, 0x5800));
}

static GBytes *
assemble (const char *source, const char *command)
{
    g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "a.s", NULL);
    g_autofree char *output = g_build_filename (g_get_user_cache_dir (), "a.bin", NULL);
    int status;

    g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
    g_assert_true (g_file_set_contents (path, source, -1, NULL));
    g_assert_true (g_spawn_sync (g_get_user_cache_dir (),
                                 (char *[]){ "sh", "-c", (char *) command, NULL }, NULL,
                                 G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
    g_assert_cmpint (status, ==, 0);
    return file_read (output, NULL);
}

/* The real assembler must take each line, and make code that reads as that line again. Where an
 * instruction has one encoding, that is the code it came from, so most must be. */
static void
assert_round_trip (const GArray *instructions,
                   char *(*disassemble) (const Executed *, const Symbols *), const char *head,
                   const char *padding, const char *command, guint least_same)
{
    g_autoptr (GString) source = g_string_new (head);
    g_autoptr (GBytes) built = NULL;
    guint n_same = 0;

    for (guint i = 0; i < instructions->len; i++) {
        const Executed *instruction = &g_array_index (instructions, Executed, i);
        g_autofree char *line = disassemble (instruction, NULL);

        g_string_append_printf (source, " %s\n", line);
        g_string_append_printf (source, padding, instruction->address + SLOT);
    }
    built = assemble (source->str, command);
    g_assert_cmpuint (g_bytes_get_size (built), ==, SLOT * instructions->len);
    for (guint i = 0; i < instructions->len; i++) {
        const Executed *instruction = &g_array_index (instructions, Executed, i);
        Executed again = { instruction->address };
        g_autofree char *line = disassemble (instruction, NULL);
        g_autofree char *line_again = NULL;
        gboolean is_same = TRUE;

        memcpy (again.code, (const guint8 *) g_bytes_get_data (built, NULL) + (gsize) SLOT * i,
                sizeof again.code);
        line_again = disassemble (&again, NULL);
        g_assert_cmpstr (line_again, ==, line);
        for (guint n = 0; n < sizeof again.code; n++)
            is_same &= again.code[n] == instruction->code[n] || (n > 0 && again.code[n] == 0);
        n_same += is_same;
    }
    g_test_message ("%u of %u have their own code again", n_same, instructions->len);
    g_assert_cmpuint (n_same, >=, least_same);
}

static void
add_instruction (GArray *instructions, Executed instruction)
{
    instruction.address = ORIGIN + SLOT * instructions->len;
    g_array_append_val (instructions, instruction);
}

static void
test_z80 (void)
{
    g_autoptr (GArray) instructions = g_array_new (FALSE, FALSE, sizeof (Executed));

    for (guint code = 0; code <= G_MAXUINT8; code++) {
        const Executed forms[] = {
            { 0, { code, 0x12, 0x34 } },       { 0, { 0xCB, code } },
            { 0, { 0xED, code, 0x12, 0x34 } }, { 0, { 0xDD, code, 0xF2, 0x34 } },
            { 0, { 0xFD, 0xCB, 0x12, code } },
        };

        for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
            g_autofree char *line = disassemble_z80 (&forms[i], NULL);

            /* No assembler has a name for these. */
            if (!g_regex_match_simple ("\\?|^in \\(hl|^out \\(c\\),\\(hl", line, 0, 0))
                add_instruction (instructions, forms[i]);
        }
    }
    assert_round_trip (instructions, disassemble_z80, " org $4000\n", " ds %u - $\n",
                       "pasmo a.s a.bin", 680);
}

static void
test_6502 (void)
{
    g_autoptr (GArray) instructions = g_array_new (FALSE, FALSE, sizeof (Executed));

    for (guint code = 0; code <= G_MAXUINT8; code++) {
        const Executed instruction = { 0, { code, 0xF2, 0x34 } };
        g_autofree char *line = disassemble_6502 (&instruction, NULL);

        /* ca65 spells this one "axs". */
        if (!g_str_has_prefix (line, "sbx"))
            add_instruction (instructions, instruction);
    }
    assert_round_trip (instructions, disassemble_6502, ".setcpu \"6502X\"\n.org $4000\n",
                       ".res %u - *\n", "ca65 a.s && ld65 -t none -o a.bin a.o", 220);
}

/* Tilespool's own export stands for the designer's program. It waits at a title. */
static Project *
new_project_with_program (TargetId target, gboolean is_blank)
{
    Project *project = game_new_sample (&runner_game);
    const gboolean is_tape = target_get (target)->is_tape;
    g_autoptr (Playlist) levels = playlist_new_range (0, project_n_levels (project));
    const Codec *codec = game_find_codec (&runner_game, "rle", NULL);
    g_autoptr (GBytes) image = link_game (project, target, levels, codec, NULL);
    g_autoptr (Table) table = table_new (&level_table, project, levels, codec);
    gsize size;
    const guint8 *bytes = g_bytes_get_data (image, &size);
    const guint8 *found = bytes;
    g_autofree char *path =
        g_build_filename (g_get_user_cache_dir (), is_tape ? "own.p" : "own.a52", NULL);
    OwnProgram program = { path, .room = table->bytes->len, .codec = "rle" };

    while (memcmp (found, table->bytes->data, table->bytes->len) != 0)
        g_assert_cmpuint (++found - bytes + table->bytes->len, <=, size);
    program.address = (is_tape ? ZX81_PROGRAM_ADDRESS : A5200_CARTRIDGE_ADDRESS) + (found - bytes);
    program.address += is_blank ? table->bytes->len + 1000 : 0;
    g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
    g_assert_true (file_write (path, image, NULL));
    own_program_assign (project->exporting.programs, &program);
    return project;
}

static double
find_likeness (const Emulator *emulator, const Project *project, TargetId target, guint level)
{
    g_autoptr (Emulator) engine = emulator_new_preview (project, target, level, NULL);
    const Picture a = emulator->machine->picture (emulator->state),
                  b = engine->machine->picture (engine->state);
    guint n_same = 0;

    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++)
            n_same += !a.pixels[y * a.stride + x] == !b.pixels[y * b.stride + x];
    return (double) n_same / (a.width * a.height);
}

static void
test_runs_until_shown (void)
{
    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autoptr (Project) project = new_project_with_program (target, FALSE);
        g_autoptr (GError) error = NULL;
        gboolean is_shown = FALSE;
        g_autoptr (Emulator) emulator = own_preview_new (
            project, target, 2, (MachineSetup){ .ram_seed = 1 }, &is_shown, &error);

        g_assert_no_error (error);
        g_assert_true (is_shown);
        g_assert_true (emulator->machine->strict (emulator->state)->on);
        g_assert_cmpfloat (find_likeness (emulator, project, target, 2), >, 0.97);
        g_assert_cmpfloat (find_likeness (emulator, project, target, 0), <, 0.97);
    }
}

static void
test_never_shown (void)
{
    g_autoptr (Project) project = new_project_with_program (TARGET_A5200, TRUE);
    g_autoptr (GError) error = NULL;
    gboolean is_shown = TRUE;
    g_autoptr (Emulator) emulator = own_preview_new (
        project, TARGET_A5200, 0, (MachineSetup){ .ram_seed = 1 }, &is_shown, &error);

    g_assert_no_error (error);
    g_assert_false (is_shown);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func ("/own-program/symbols/files", test_symbol_files);
    g_test_add_func ("/own-program/symbols/names", test_names);
    g_test_add_func ("/own-program/disassembly/z80", test_z80);
    g_test_add_func ("/own-program/disassembly/6502", test_6502);
    g_test_add_func ("/own-program/preview/shown", test_runs_until_shown);
    g_test_add_func ("/own-program/preview/never-shown", test_never_shown);
    return g_test_run ();
}
