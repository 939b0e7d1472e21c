#include "base/files.h"
#include "cli/command.h"
#include "formats/format.h"

#include <glib/gi18n-lib.h>

static gboolean
run_export (GStrv *arguments, GError **error)
{
    g_autofree char *level_list = NULL;
    g_autofree char *format_key = NULL;
    g_autofree char *codec_key = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        { "levels", 0, 0, G_OPTION_ARG_STRING, &level_list, N_ ("Only these levels, as in 1-20,31"),
          N_ ("LEVELS") },
        { "format", 0, 0, G_OPTION_ARG_STRING, &format_key,
          N_ ("p, p81, tzx, wav, a52, car, txt or data, if the extension does not tell"),
          N_ ("FORMAT") },
        { "codec", 0, 0, G_OPTION_ARG_STRING, &codec_key,
          N_ ("How to pack levels: rle (the default) or raw"), N_ ("CODEC") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), N_ ("OUT") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autoptr (Playlist) levels = NULL;
    const Format *format;
    const Codec *codec = NULL;

    if (!command_parse (&export_command, options, arguments, 1, error) ||
        !command_check_output (output, *arguments + 1, error) ||
        !(format = format_choose (format_key, output, error)) ||
        !(project = game_load_project ((*arguments)[1], error)) ||
        (codec_key && !(codec = game_find_codec (game_of (project->schema), codec_key, error))))
        return FALSE;
    if (level_list && !(levels = playlist_parse (level_list, project_n_levels (project), error)))
        return file_blame ((*arguments)[1], error);
    return format_export (format, project, output, &(ExportOptions){ levels, codec }, error);
}

const Command export_command = {
    .name = "export",
    .arguments = N_ ("GAME -o OUT"),
    .summary = N_ ("Write a tape, a cartridge, or the levels alone."),
    .run = run_export,
};
