#include "app/files/tape-job.h"

#include "app/parts/firmware.h"
#include "base/files.h"
#include "machines/zx81/fast/fast-tape.h"
#include "machines/zx81/tape.h"
#include "machines/zx81/verify.h"

TapeJob *
tape_job_new (TapeTask task)
{
    TapeJob *job = g_atomic_rc_box_new0 (TapeJob);

    job->task = task;
    return job;
}

static gboolean
progress_cb (gpointer data, double fraction)
{
    TapeJob *job = data;

    g_atomic_int_set (&job->permille, (int) (1000 * fraction));
    return !g_atomic_int_get (&job->cancelled);
}

static void
verify (TapeJob *job)
{
    g_autoptr (GBytes) firmware = NULL;
    g_autoptr (GBytes) wav =
        job->wav_path
            ? file_read_up_to (job->wav_path, SOUND_FILE_LIMIT_MIB, &job->error)
            : (job->is_fast ? zx81_fast_tape_wav : zx81_tape_wav) (job->program, job->title);

    if (wav && firmware_read (job->firmware_path, &firmware, &job->error))
        zx81_verify_tape (wav, job->program, firmware, progress_cb, job, &job->error);
}

void
tape_job_run (gpointer job)
{
    TapeJob *self = job;

    if (self->task == TAPE_VERIFY)
        verify (self);
    else if ((self->program = export_job_link (self->export, &self->error)))
        self->samples = (self->is_fast ? zx81_fast_tape_samples : zx81_tape_samples) (self->program,
                                                                                      self->title);
}

static void
clear (gpointer data)
{
    TapeJob *job = data;

    g_clear_pointer (&job->export, export_job_free);
    g_bytes_unref (job->program);
    g_free (job->title);
    g_free (job->wav_path);
    g_free (job->firmware_path);
    g_bytes_unref (job->samples);
    g_clear_error (&job->error);
}

void
tape_job_unref (gpointer job)
{
    g_atomic_rc_box_release_full (job, clear);
}
