/* Runs jobs off the main thread, one at a time. While one runs only the newest request waits, so
 * a burst of edits costs two jobs and the last result is always for the last request. */
#pragma once

#include <glib.h>

typedef struct {
    void (*run) (gpointer job);                    /* on another thread */
    void (*finish) (gpointer owner, gpointer job); /* back on the main one */
    GDestroyNotify free;
    int niceness; /* up to 19, for work that should give way to painting */

    /* Starts a frame late, so that a stroke's picture and canvas have the cores to themselves. */
    gboolean follows_frame;

    /* If the last job took less than this, the next frame waits as long for a new job's result. */
    guint frame_wait_ms;
} JobKind;

typedef struct Worker Worker;

Worker *worker_new (const JobKind *kind, gpointer owner);

/* A job that is running goes on, but `finish` is not called. */
void worker_free (Worker *worker);

/* Takes @job. */
void worker_submit (Worker *worker, gpointer job);

/* In `finish`: whether a newer job is about to replace this result. */
gboolean worker_has_waiting_job (const Worker *worker);
