/* Saving a document in stages, so that the slow ones can run on another thread. */
#pragma once

#include "project/document.h"

typedef struct {
    Project *project; /* as it was when the save began */
    char *path;
    gboolean guarded;  /* the file is to be left alone unless it is missing or at... */
    char *old_version; /* ...this version */
    GBytes *bytes;
    char *new_version;

    gboolean conflict; /* somebody else changed the file, so nothing was written */
    GError *error;
} SaveJob;

/* With no @path, saves to the document's own file, unless someone else has changed that file. */
SaveJob *save_job_new (Document *document, const char *path);
void save_job_free (SaveJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaveJob, save_job_free)

/* On any thread, in this order. Only the second changes the disk, and it is atomic. */
void save_job_prepare (SaveJob *job);
void save_job_write (SaveJob *job);

/* Returns whether the file was written, and if so tells @document. Edits that were made since the
 * save began stay unsaved. */
gboolean save_job_finish (const SaveJob *job, Document *document);
