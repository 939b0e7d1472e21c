/* Runs the clear check on one thread, and prints a line for each level: its verdict, and the
 * milliseconds of CPU time that this took. It writes each win into a folder, as a replay. */
#include "base/file-writing.h"
#include "games/solving/clear-check.h"
#include "play/replay.h"

#include <time.h>

#define MICROSECONDS_BETWEEN_LOOKS 10000

typedef struct {
    GCancellable *cancellable;
    double deadline;
} Watch;

static double
cpu_seconds (void)
{
    return (double) clock () / CLOCKS_PER_SEC;
}

/* The check's own limit is by the wall clock, which depends on what else the machine is doing. */
static gpointer
cancel_at_deadline (gpointer data)
{
    const Watch *watch = data;

    while (cpu_seconds () < watch->deadline && !g_cancellable_is_cancelled (watch->cancellable))
        g_usleep (MICROSECONDS_BETWEEN_LOOKS);
    g_cancellable_cancel (watch->cancellable);
    return NULL;
}

static gboolean
time_level (const Project *project, guint level, double seconds, const char *folder, GError **error)
{
    const double began = cpu_seconds ();
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    Watch watch = { cancellable, began + seconds };
    GThread *watcher = g_thread_new ("watch", cancel_at_deadline, &watch);
    g_autoptr (Clearance) clearance =
        clear_check (project, level, &(ClearOptions){ G_MAXINT, .cancellable = cancellable });
    g_autofree char *path = g_strdup_printf ("%s/%u." REPLAY_EXTENSION, folder, level + 1);
    g_autoptr (GBytes) replay = NULL;

    g_print ("%s %.0f\n", verdict_key (clearance->verdict), 1000 * (cpu_seconds () - began));
    g_cancellable_cancel (cancellable);
    g_thread_join (watcher);
    if (clearance->verdict != VERDICT_WON)
        return TRUE;
    replay = replay_to_bytes (project, level, clearance->route);
    return file_write (path, replay, error);
}

int
main (int argc, char **argv)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (Project) project = argc == 4 ? game_load_project (argv[1], &error) : NULL;

    for (guint level = 0; project && !error && level < project_n_levels (project); level++)
        time_level (project, level, g_ascii_strtod (argv[2], NULL), argv[3], &error);
    if (project && !error)
        return 0;
    g_printerr ("%s\n", error ? error->message : "Usage: solving GAME SECONDS FOLDER");
    return 1;
}
