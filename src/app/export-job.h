/* An export as a job for another thread: tried out, or made and then written to a file. */
#pragma once

#include "formats/format.h"

typedef struct {
    Project *project;
    const Format *format;
    const Codec *codec; /* NULL for the game's default */
    char *levels;       /* as typed; blank for all */
    char *path;         /* NULL to write nothing */

    GError *error;
    GBytes *bytes; /* for the file */
    char *verdict; /* for a trial without an error */
    char *fitting; /* if too many levels were chosen: those that would fit */
} ExportJob;

void export_job_run (gpointer job);
void export_job_write (gpointer job);
void export_job_free (gpointer job);
