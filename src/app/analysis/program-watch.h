/* Notices when the project's own programs are rebuilt. */
#pragma once

#include "project/project.h"

typedef struct ProgramWatch ProgramWatch;

ProgramWatch *program_watch_new (void (*rebuilt) (gpointer data), gpointer data);
void program_watch_free (ProgramWatch *watch);

/* Call it after every change, since the project may now name other files. */
void program_watch_follow (ProgramWatch *watch, const Project *project);
