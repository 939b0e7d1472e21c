#include "base/error.h"
#include "base/files.h"
#include "cli/command.h"
#include "formats/export-batch.h"
#include "formats/export-notes.h"
#include "formats/exporter.h"
#include "link/own-program.h"
#include "machines/add-ons.h"

#include <glib/gi18n-lib.h>

/* An assembler decides the format, unless the file is plainly meant to be something else. */
static const Format *
choose_format (const char *key, const char *assembler, const char *output, GError **error)
{
    const Format *named;

    if (!assembler)
        return format_choose (key, output, error);
    if (key && !format_choose (key, NULL, error))
        return NULL;
    named = format_choose (key, output, NULL);
    if (named && !named->assembler) {
        fail (error, TILESPOOL_ERROR_USAGE,
              _ ("--assembler is for assembly source, and “%s” is not that"), named->key);
        return NULL;
    }
    return format_for_assembler (assembler, error);
}

static gboolean
parse_ram (const char *ram, const Format *format, gboolean *expanded, GError **error)
{
    *expanded = g_str_equal (ram, "32") || g_ascii_strcasecmp (ram, "32K") == 0;
    if (!*expanded && !g_str_equal (ram, "16") && g_ascii_strcasecmp (ram, "16K") != 0)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--ram is 16 or 32, not “%s”"), ram);
    if (*expanded && !format_is_expandable (format))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("--ram 32 is for ZX81 games, and “%s” is not one"), format->key);
    return TRUE;
}

static gboolean
check_fast (const Format *format, GError **error)
{
    return format->has_fast_form ||
           fail (error, TILESPOOL_ERROR_USAGE, _ ("--fast is for wav and tzx, and “%s” is neither"),
                 format->key);
}

/* Choosing keys comes with any add-on, and pixel art needs the colours' tables. */
static gboolean
parse_add_ons (const char *list, const Format *format, Extras *unwanted, GError **error)
{
    AddOns add_ons;

    if (!add_ons_parse (list, &add_ons, error))
        return FALSE;
    if (!format_is_expandable (format))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("--add-ons is for ZX81 games, and “%s” is not one"), format->key);
    *unwanted = (add_ons ? 0 : EXTRA_KEYS) | (add_ons & ADD_ON_JOYSTICK ? 0 : EXTRA_JOYSTICK) |
                (add_ons & (ADD_ON_CHROMA | ADD_ON_UDG) ? 0 : EXTRA_COLOUR) |
                (add_ons & ADD_ON_UDG ? 0 : EXTRA_CHARACTERS) |
                (add_ons & ADD_ON_AY ? 0 : EXTRA_SOUND);
    return TRUE;
}

static gboolean
parse_machine (const char *key, const Format **format, ArtSet *art, GError **error)
{
    TargetId target = target_find (key);

    if (target == N_TARGETS)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--machine is zx81 or 5200, not “%s”"), key);
    *format = format_for_target (*format, target);
    *art = target_get (target)->art;
    return TRUE;
}

static void
print_tape_advice (const Project *project, const ExportOptions *options, const char *output)
{
    Budget budget = link_measure_export (project, TARGET_ZX81, options);
    g_autofree char *left_out = link_dup_left_out (&budget);
    g_autofree char *advice = link_dup_loading_advice (&budget);

    if (left_out)
        g_printerr ("%s\n", left_out);
    if (options->expanded)
        (file_is_stream (output) ? g_printerr : g_print) ("%s\n", advice);
}

static void
print_notes (const Format *format, const Project *project, const Playlist *levels)
{
    g_autoptr (GPtrArray) notes = export_notes_list (format, project, levels);

    for (guint i = 0; i < notes->len; i++)
        g_printerr ("%s\n", (const char *) notes->pdata[i]);
}

/* Warns if the file's extension is that of a game for the other machine, which is surely a slip. */
static void
warn_of_name (const Format *format, const char *output)
{
    const Format *named = format_choose (NULL, output, NULL);

    if (named && named->playable && format->playable &&
        format_for_target (named, format->target)->target != format->target)
        g_printerr (_ ("The file is a game for the %s, though its name says %s\n"),
                    target_get (format->target)->name, target_get (named->target)->name);
}

static gboolean
export_all (const char *path, gboolean force, GError **error)
{
    Project *project = game_load_project (path, error);
    g_autoptr (Document) document = project ? document_new_draft (project, NULL) : NULL;
    g_autoptr (ExportBatch) batch = NULL;
    g_autofree char *at_risk = NULL;
    gboolean is_written;

    if (!project)
        return FALSE;
    document_set_saved (document, project, path, NULL);
    if (project->exporting.named->len == 0) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The project has no named exports. Name one in the editor’s export dialog"));
        return file_blame (path, error);
    }
    if (!force && (at_risk = export_batch_dup_files_at_risk (document)))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("These files have changed, or this project has not written them before. "
                        "Add --force to write them:\n%s"),
                     at_risk);
    if (!(batch = export_batch_prepare (project, error)))
        return FALSE;
    is_written = export_batch_write (batch, error);
    export_batch_add_receipts (batch, document);
    for (guint i = 0; i < batch->notes->len; i++)
        g_printerr ("%s\n", (const char *) batch->notes->pdata[i]);
    return is_written;
}

static gboolean
run_export (GStrv *arguments, GError **error)
{
    g_autofree char *level_list = NULL;
    g_autofree char *format_key = NULL;
    g_autofree char *codec_key = NULL;
    g_autofree char *ram = NULL;
    g_autofree char *add_ons = NULL;
    g_autofree char *table = NULL;
    g_autofree char *assembler = NULL;
    g_autofree char *prefix = NULL;
    g_autofree char *machine = NULL;
    g_autofree char *output = NULL;
    ExportOptions chosen = { .art = ART_A5200 };
    gboolean all = FALSE, force = FALSE;
    const GOptionEntry options[] = {
        { "levels", 0, 0, G_OPTION_ARG_STRING, &level_list, N_ ("Only these levels, as in 1-20,31"),
          N_ ("LEVELS") },
        { "format", 0, 0, G_OPTION_ARG_STRING, &format_key,
          N_ ("p, p81, tzx, wav, a52, car, xex, html, txt, share, tmx, tmj, csv, png, fnt, "
              "data, asm-z80, asm-6502, c or h, if the extension does not tell"),
          N_ ("FORMAT") },
        { "codec", 0, 0, G_OPTION_ARG_STRING, &codec_key,
          N_ ("raw, rle, zx0 or model. A game takes the fastest that fits, and data takes rle"),
          N_ ("CODEC") },
        { "ram", 0, 0, G_OPTION_ARG_STRING, &ram, N_ ("A ZX81’s kilobytes: 16 (the default) or 32"),
          N_ ("SIZE") },
        { "fast", 0, 0, G_OPTION_ARG_NONE, &chosen.is_fast,
          N_ ("For wav and tzx: load a 16K game in at most 35 seconds"), NULL },
        { "add-ons", 0, 0, G_OPTION_ARG_STRING, &add_ons,
          N_ ("Support only these of a ZX81’s: chroma, udg, ay and joystick, or none"),
          N_ ("LIST") },
        { "table", 0, 0, G_OPTION_ARG_STRING, &table,
          N_ ("For data and source code: all, levels, walkability or other tables"), N_ ("LIST") },
        { "assembler", 0, 0, G_OPTION_ARG_STRING, &assembler,
          N_ ("Write source code for ca65, dasm, 64tass, pasmo or z80asm"), N_ ("NAME") },
        { "prefix", 0, 0, G_OPTION_ARG_STRING, &prefix,
          N_ ("What the names in source code start with, in place of ts_"), N_ ("NAME") },
        { "machine", 0, 0, G_OPTION_ARG_STRING, &machine,
          N_ ("The machine in a web page, or whose art a picture or map shows: zx81 or 5200 (the "
              "default)"),
          N_ ("MACHINE") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
          N_ ("The file to write, or - for standard output"), N_ ("OUT") },
        { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Write all of the project’s named exports"),
          NULL },
        { "force", 0, 0, G_OPTION_ARG_NONE, &force,
          N_ ("With --all: write even files that the project did not write before"), NULL },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autoptr (Playlist) levels = NULL;
    const Format *format;

    if (!command_parse (&export_command, options, arguments, 1, error))
        return FALSE;
    if (all ? level_list || format_key || codec_key || ram || chosen.is_fast || add_ons || table ||
                  assembler || prefix || machine || output
            : force)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--all and --force go with no other option"));
    if (all)
        return export_all ((*arguments)[1], force, error);
    if (!command_check_export (output, *arguments + 1, error) ||
        !(format = choose_format (format_key, assembler, output, error)) ||
        (machine && !parse_machine (machine, &format, &chosen.art, error)) ||
        (ram && !parse_ram (ram, format, &chosen.expanded, error)) ||
        (chosen.is_fast && !check_fast (format, error)) ||
        (add_ons && !parse_add_ons (add_ons, format, &chosen.unwanted, error)) ||
        !(project = game_load_project ((*arguments)[1], error)) ||
        (codec_key &&
         !(chosen.codec = game_find_codec (game_of (project->schema), codec_key, error))))
        return FALSE;
    if (level_list && !(levels = playlist_parse (level_list, project_n_levels (project), error)))
        return file_blame ((*arguments)[1], error);
    if (table && !format->usual_table)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("--table is for data and source code, and “%s” is neither"), format->key);
    if (prefix && !format->is_source)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("--prefix is for source code, and “%s” is not that"), format->key);
    chosen.prefix = prefix;
    chosen.levels = levels;
    chosen.table = table;
    if (!export_to_file (format, project, output, &chosen, error))
        return FALSE;
    print_notes (format, project, levels);
    warn_of_name (format, output);
    if (format_is_expandable (format) && !own_program_is_for (project, TARGET_ZX81))
        print_tape_advice (project, &chosen, output);
    return TRUE;
}

const Command export_command = {
    .name = "export",
    .arguments = N_ ("GAME -o OUT"),
    .summary = N_ ("Write a tape, a cartridge, a web page, or the levels alone."),
    .run = run_export,
};
