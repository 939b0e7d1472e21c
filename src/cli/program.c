#include "base/error.h"
#include "cli/command.h"
#include "link/own-program.h"
#include "link/program-choice.h"
#include "link/program-place.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

static char *
dup_whole_path (const char *path)
{
    return path ? g_canonicalize_filename (path, NULL) : NULL;
}

static gboolean
describe (const Project *project, TargetId target, GError **error)
{
    const Game *game = game_of (project->schema);
    const OwnProgram *program = own_program_for (project, target);
    g_autoptr (ProgramPlace) place = program_place_find (program, error);
    g_autofree char *name = g_filename_display_basename (program->file);

    if (place)
        g_print (_ ("%s: %s has %u bytes from $%04X for levels in the codec “%s”\n"),
                 target_get (target)->name, name, place->room, place->address,
                 game_codec_or_default (game, game_find_codec (game, program->codec, NULL))->key);
    return place != NULL;
}

static gboolean
list_programs (const Project *project, GError **error)
{
    for (TargetId target = 0; target < N_TARGETS; target++)
        if (own_program_is_for (project, target) && !describe (project, target, error))
            return FALSE;
    return TRUE;
}

static gboolean
remove_program (Project *project, const char *key, GError **error)
{
    const TargetId target = target_find (key);

    if (target == N_TARGETS)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("--remove is zx81 or 5200, not “%s”"), key);
    program_forget (project, target);
    return TRUE;
}

static gboolean
run_program (GStrv *arguments, GError **error)
{
    g_autofree char *label = NULL;
    g_autofree char *symbols = NULL;
    g_autofree char *address = NULL;
    g_autofree char *room = NULL;
    g_autofree char *codec = NULL;
    g_autofree char *removed = NULL;
    const GOptionEntry options[] = {
        { "label", 0, 0, G_OPTION_ARG_STRING, &label,
          N_ ("The label of the levels, if it is not ts_levels"), N_ ("NAME") },
        { "symbols", 0, 0, G_OPTION_ARG_FILENAME, &symbols,
          N_ ("The symbol file, if it is not named like the program"), N_ ("FILE") },
        { "address", 0, 0, G_OPTION_ARG_STRING, &address,
          N_ ("Address of the levels, as in $6000 or 24576"), N_ ("N") },
        { "room", 0, 0, G_OPTION_ARG_STRING, &room, N_ ("Space for the levels, in bytes"),
          N_ ("N") },
        { "codec", 0, 0, G_OPTION_ARG_STRING, &codec, N_ ("Codec that the program reads"),
          N_ ("CODEC") },
        { "remove", 0, 0, G_OPTION_ARG_STRING, &removed,
          N_ ("Go back to Tilespool’s engine on zx81 or 5200"), N_ ("MACHINE") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr (Project) project = NULL;
    g_autofree char *file_path = NULL;
    g_autofree char *symbols_path = NULL;
    OwnProgram wanted = { 0 };
    MachineId machine;

    if (!command_parse (&program_command, options, arguments, 2, error) ||
        (address && !program_parse_number (address, &wanted.address, error)) ||
        (room && !program_parse_number (room, &wanted.room, error)))
        return FALSE;
    if (!(*arguments)[2] && (label || symbols || address || room || codec))
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("Name the program after the game"));
    if (label && address)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("Give --label or --address, but not both"));
    file_path = dup_whole_path ((*arguments)[2]);
    symbols_path = dup_whole_path (symbols);
    wanted.file = file_path;
    wanted.symbols = symbols_path;
    wanted.label = label;
    wanted.codec = codec;
    if (!(project = game_load_project ((*arguments)[1], error)) ||
        (removed && !remove_program (project, removed, error)) ||
        (wanted.file && !program_choose (project, &wanted, &machine, error)))
        return FALSE;
    if (!wanted.file && !removed)
        return list_programs (project, error);
    return project_save (project, (*arguments)[1], error) &&
           (!wanted.file || describe (project, target_for_machine (machine), error));
}

const Command program_command = {
    .name = "program",
    .arguments = N_ ("GAME [IMAGE]"),
    .summary = N_ ("Have a project put its levels into a tape or cartridge of your own."),
    .run = run_program,
};
