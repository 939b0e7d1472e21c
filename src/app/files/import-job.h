/* An import as a job for another thread. It leaves the open project alone, and produces the
 * resulting project and a picture of what is new in it. */
#pragma once

#include "base/surface.h"
#include "formats/importer.h"

typedef struct {
    Project *into;           /* NULL for a new project */
    gboolean may_start_anew; /* by clearing `into`, if the files are a game of their own */
    GStrv paths;
    ImportOptions options;
    TypedLayout layout;
    ArtSet set;

    GError *error;
    Project *project;
    GPtrArray *notes;
    cairo_surface_t *picture; /* or NULL */
} ImportJob;

ImportJob *import_job_new (const Project *into, const char *const *paths);
void import_job_run (gpointer job);
void import_job_free (gpointer job);
