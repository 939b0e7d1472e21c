#include "base/error.h"
#include "base/installation.h"
#include "cli/command.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#define EXIT_USAGE 2

static const Command *const commands[] = {
    &new_command,   &import_command, &export_command, &check_command,
    &solve_command, &replay_command, &run_command,    &program_command,
};

static char *
dup_help (void)
{
    GString *help = g_string_new (_ ("Usage: tilespool-cli COMMAND [OPTION…]"));

    g_string_append (help, "\n\n");
    for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
        g_string_append_printf (help, "  %s %s\n      %s\n", commands[i]->name,
                                _ (commands[i]->arguments), _ (commands[i]->summary));
    g_string_append_printf (help, "\n%s\n", _ ("Give a command --help to see its options."));
    return g_string_free (help, FALSE);
}

static int
run (const Command *command, char **argv)
{
    g_auto (GStrv) arguments = g_strdupv (argv);
    g_autoptr (GError) error = NULL;

    if (command->run (&arguments, &error))
        return EXIT_SUCCESS;
    g_printerr ("tilespool-cli: %s\n", error->message);
    if (!g_error_matches (error, TILESPOOL_ERROR, TILESPOOL_ERROR_USAGE))
        return EXIT_FAILURE;
    g_printerr (_ ("Try “tilespool-cli %s --help”.\n"), command->name);
    return EXIT_USAGE;
}

int
main (int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";
    g_autofree char *help = NULL;

    installation_load_translations ();
    g_set_prgname ("tilespool-cli");
    for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
        if (g_str_equal (name, commands[i]->name))
            return run (commands[i], argv + 1);

    help = dup_help ();
    if (g_str_equal (name, "--version")) {
        g_print ("tilespool-cli %s\n", TILESPOOL_VERSION);
        return EXIT_SUCCESS;
    }
    if (g_str_equal (name, "--help") || g_str_equal (name, "-h")) {
        g_print ("%s", help);
        return EXIT_SUCCESS;
    }
    if (*name)
        g_printerr (_ ("tilespool-cli: There is no command called “%s”\n"), name);
    g_printerr ("%s", help);
    return EXIT_USAGE;
}
