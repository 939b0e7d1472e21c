/* The commands of tilespool-cli. Each takes its own arguments, with its name first, and fails with
 * TILESPOOL_ERROR_USAGE when the call is wrong. */
#pragma once

#include "project/json-io.h"

typedef struct {
    const char *name;
    const char *arguments; /* marked for translation, as is the summary */
    const char *summary;
    gboolean (*run) (GStrv *arguments, GError **error);
} Command;

extern const Command new_command;
extern const Command import_command;
extern const Command export_command;
extern const Command check_command;
extern const Command solve_command;
extern const Command replay_command;
extern const Command run_command;
extern const Command program_command;

/* Takes the options out of @arguments, and checks how many operands follow the command's name. */
gboolean command_parse (const Command *command, const GOptionEntry *options, GStrv *arguments,
                        guint most_operands, GError **error);

/* Fails if there is no @output, or if writing it would destroy one of @inputs. */
gboolean command_check_output (const char *output, char **inputs, GError **error);

/* The same for an @output that is not a project, and so must not replace one. */
gboolean command_check_export (const char *output, char **inputs, GError **error);

/* For a command that writes a new project: fails if that would replace a file, unless @force. */
gboolean command_check_replacing (const char *output, gboolean force, GError **error);

/* Reads the @text of an @option such as --size, as in "40x24". */
gboolean command_parse_size (const char *option, const char *text, guint *width, guint *height,
                             GError **error);

void command_print_json (json_object *report);
