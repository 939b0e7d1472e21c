#include "base/files.h"
#include "cli/command.h"
#include "games/game.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

static gboolean
run_new (GStrv *arguments, GError **error)
{
    gboolean sample = FALSE;
    gboolean force = FALSE;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        { "sample", 0, 0, G_OPTION_ARG_NONE, &sample, N_ ("Start from the sample game") },
        { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace the output if it exists") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to write"),
          N_ ("GAME") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autofree char *title = NULL;
    const Game *game;

    if (!command_parse (&new_command, options, arguments, 1, error) ||
        !(game = game_find ((*arguments)[1], error)) ||
        !command_check_output (output, (char *[]){ NULL }, error) ||
        !command_check_replacing (output, force, error))
        return FALSE;
    title = file_dup_stem (output);
    project = sample ? game_new_sample (game) : game_new_project (game, title);
    return project_save (project, output, error);
}

const Command new_command = {
    .name = "new",
    .arguments = N_ ("KIND -o GAME.tilespool"),
    .summary = N_ ("Start a project."),
    .run = run_new,
};
