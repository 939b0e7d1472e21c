#include "base/files.h"
#include "cli/command.h"
#include "formats/format.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

static gboolean
choose_game (const char *kind, const char *format_key, const char *path, const Game **game,
             GError **error)
{
    const Format *format;

    if (kind)
        return (*game = game_find (kind, error)) != NULL;
    format = format_choose (format_key, path, error);
    return format && format_guess_game (format, path, game, error);
}

static gboolean
run_import (GStrv *arguments, GError **error)
{
    g_autofree char *kind = NULL;
    g_autofree char *format_key = NULL;
    g_autofree char *codec_key = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        { "kind", 0, 0, G_OPTION_ARG_STRING, &kind,
          N_ ("runner, scroller or dungeon, if the file does not tell"), N_ ("KIND") },
        { "format", 0, 0, G_OPTION_ARG_STRING, &format_key,
          N_ ("txt or data, if the extension does not tell"), N_ ("FORMAT") },
        { "codec", 0, 0, G_OPTION_ARG_STRING, &codec_key,
          N_ ("How data is packed: raw, rle (the default), zx0 or model"), N_ ("CODEC") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to write"),
          N_ ("GAME") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autofree char *title = NULL;
    const Game *game = game_list ()[0];
    const Codec *codec = NULL;

    if (!command_parse (&import_command, options, arguments, G_MAXUINT, error) ||
        !command_check_output (output, *arguments + 1, error) ||
        !choose_game (kind, format_key, (*arguments)[1], &game, error) ||
        (codec_key && !(codec = game_find_codec (game, codec_key, error))))
        return FALSE;

    title = file_dup_stem (output);
    project = project_new (&game->schema, title);
    for (char **path = *arguments + 1; *path; path++) {
        const Format *format = format_choose (format_key, *path, error);

        if (!format || !format_import (format, project, *path, codec, error))
            return FALSE;
    }
    if (!project_save (project, output, error))
        return FALSE;
    g_print (ngettext ("Imported %u level\n", "Imported %u levels\n", project_n_levels (project)),
             project_n_levels (project));
    return TRUE;
}

const Command import_command = {
    .name = "import",
    .arguments = N_ ("FILE… -o GAME.tilespool"),
    .summary = N_ ("Make a project from files of levels."),
    .run = run_import,
};
