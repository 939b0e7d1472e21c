/* An export as a job for another thread: tried out, or made and then written to a file. */
#pragma once

#include "app/editor/editor.h"
#include "formats/format.h"

typedef struct {
    Project *project;
    const Format *format;
    const Codec *codec; /* NULL for the game's default */
    gboolean expanded;
    MachineId machine; /* whose art a picture shows */
    char *table;       /* NULL for the format's usual */
    char *levels;      /* as typed; blank for all */
    char *path;        /* NULL to write nothing */

    GError *error;
    ExportFiles *files;
    char *verdict; /* for a trial without an error */
    char *fitting; /* if too many levels were chosen: those that would fit */
} ExportJob;

/* The project's last export, or NULL if it has none that this editor can make. */
ExportJob *export_job_new_repeat (const Project *project);

/* Reports a job that has been written, in @window, and makes it the project's last export. */
gboolean export_job_conclude (const ExportJob *job, gpointer window, Editor *editor);

/* Whether the job's file can be replaced without asking. A project may have come from anyone, so
 * what it names is trusted only within its own folder. */
gboolean export_job_is_trusted (const ExportJob *job, Document *document);

/* For a playable format: the game as link_export() gives it. */
GBytes *export_job_link (const ExportJob *job, GError **error);

void export_job_run (gpointer job);
void export_job_write (gpointer job);
void export_job_free (gpointer job);
