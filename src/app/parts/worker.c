#include "app/parts/worker.h"

#include <gio/gio.h>
#include <unistd.h>

#define POLL_MICROSECONDS 100
#define FRAME_MICROSECONDS (G_USEC_PER_SEC / 60)

struct Worker {
    const JobKind *kind;
    gpointer owner; /* NULL after worker_free() */
    gpointer running;
    gpointer waiting;
    gint64 began;     /* when the running job did */
    gint64 duration;  /* of the last job, in microseconds */
    gint64 hold_ends; /* when frames stop waiting */
};

Worker *
worker_new (const JobKind *kind, gpointer owner)
{
    Worker *worker = g_rc_box_new0 (Worker);

    worker->kind = kind;
    worker->owner = owner;
    worker->duration = G_MAXINT64; /* so that a window's first frame waits for nothing */
    return worker;
}

void
worker_free (Worker *worker)
{
    worker->owner = NULL;
    g_clear_pointer (&worker->waiting, worker->kind->free);
    g_rc_box_release (worker);
}

static gpointer
run_nicely (gpointer data)
{
    const Worker *worker = data;

    if (nice (worker->kind->niceness) < 0)
        g_debug ("A job keeps its priority");
    worker->kind->run (worker->running);
    return NULL;
}

/* On Linux a thread cannot regain its priority, so a low-priority job gets a thread of its own. */
static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Worker *worker = data;

    if (worker->kind->follows_frame)
        g_usleep (FRAME_MICROSECONDS);
    if (worker->kind->niceness)
        g_thread_join (g_thread_new ("nice", run_nicely, data));
    else
        worker->kind->run (worker->running);
    worker->duration = g_get_monotonic_time () - worker->began;
    g_task_return_boolean (task, TRUE);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
    Worker *worker = data;

    if (worker->owner)
        worker->kind->finish (worker->owner, worker->running);
    g_clear_pointer (&worker->running, worker->kind->free);
    if (worker->waiting)
        worker_submit (worker, g_steal_pointer (&worker->waiting));
    g_rc_box_release (worker);
}

static gint64
frame_wait (const Worker *worker)
{
    return worker->kind->frame_wait_ms * G_TIME_SPAN_MILLISECOND;
}

/* While this source lives, input and results are handled, but the frame clock waits. */
static gboolean
hold_frame_cb (gpointer data)
{
    const Worker *worker = data;

    if (!worker->running || g_get_monotonic_time () >= worker->hold_ends)
        return G_SOURCE_REMOVE;
    g_usleep (POLL_MICROSECONDS);
    return G_SOURCE_CONTINUE;
}

void
worker_submit (Worker *worker, gpointer job)
{
    g_autoptr (GTask) task = NULL;

    if (worker->running) {
        g_clear_pointer (&worker->waiting, worker->kind->free);
        worker->waiting = job;
        return;
    }
    worker->running = job;
    worker->began = g_get_monotonic_time ();
    /* A pause between waits lets frames through, however fast the jobs come. */
    if (worker->duration < frame_wait (worker) &&
        worker->began > worker->hold_ends + frame_wait (worker)) {
        worker->hold_ends = worker->began + frame_wait (worker);
        g_idle_add_full (G_PRIORITY_DEFAULT, hold_frame_cb, g_rc_box_acquire (worker),
                         g_rc_box_release);
    }
    task = g_task_new (NULL, NULL, finished_cb, g_rc_box_acquire (worker));
    g_task_set_task_data (task, worker, NULL);
    g_task_run_in_thread (task, run_in_thread);
}

gboolean
worker_has_waiting_job (const Worker *worker)
{
    return worker->waiting != NULL;
}
