/* The slow parts of the tape dialog, as a job for another thread. */
#pragma once

#include "app/files/export-job.h"

typedef enum {
    TAPE_RECORD, /* link the game, and make its samples */
    TAPE_VERIFY,
} TapeTask;

/* Shared by both threads, and counted by g_atomic_rc_box_acquire(). */
typedef struct {
    TapeTask task;
    ExportJob *export; /* to record */
    GBytes *program;   /* recorded, or to verify */
    char *title;       /* its name on the tape */
    gboolean is_fast;
    char *wav_path;      /* to verify; NULL for the WAV that an export would write */
    char *firmware_path; /* as firmware_dup_path() gives it */

    int cancelled; /* these two are atomic */
    int permille;

    GBytes *samples;
    GError *error;
} TapeJob;

TapeJob *tape_job_new (TapeTask task);
void tape_job_run (gpointer job);
void tape_job_unref (gpointer job);
