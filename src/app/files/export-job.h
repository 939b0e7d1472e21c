/* An export as a job for another thread: either a dry run, or made and written to a file. */
#pragma once

#include "app/editor/editor.h"
#include "formats/exporter.h"

typedef struct {
    Project *project;
    const Format *format;
    const Codec *codec; /* NULL for the game's default */
    gboolean expanded;
    gboolean is_fast;
    ArtSet art;   /* that a picture shows */
    char *table;  /* NULL for the format's usual */
    char *prefix; /* the same */
    char *levels; /* as typed; blank for all */
    char *path;   /* NULL to write nothing */
    char *name;   /* under which the project keeps it; NULL or empty for none */

    GError *error;
    ExportFiles *files;
    GPtrArray *notes;    /* see export-notes.h; NULL after an error */
    char *left_out;      /* the extras that a written tape had no room for, or NULL */
    char *verdict;       /* set by a dry run that has no error */
    char *fitting;       /* if too many levels were chosen: those that would fit */
    char *ordinary_time; /* how long a dry run's tape plays at each speed; NULL if it has none */
    char *fast_time;
} ExportJob;

/* One of the project's exports. NULL if this editor cannot make it, or if all of its levels
 * have been deleted. */
ExportJob *export_job_new_repeat (const Project *project, const ExportRecipe *recipe);

/* The first few of the job's notes, one on each line. May be empty. */
char *export_job_dup_notes (const ExportJob *job);

/* Reports a job that has been written, in @window, and makes it the project's last export. */
gboolean export_job_conclude (const ExportJob *job, gpointer window, Editor *editor);

/* The name of a file that the job would overwrite, and that differs from what this project wrote
 * there; or NULL. With @is_path_agreed, only the picture beside the job's file is checked. */
char *export_job_dup_file_at_risk (const ExportJob *job, Document *document,
                                   gboolean is_path_agreed);

/* For a ZX81 format: the game as a .p file. Sets the job's notes. */
GBytes *export_job_link (ExportJob *job, GError **error);

void export_job_run (gpointer job);
void export_job_write (gpointer job);
void export_job_free (gpointer job);
