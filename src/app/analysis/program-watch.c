#include "app/analysis/program-watch.h"

#include <gio/gio.h>

/* A build writes the program and its symbols one after the other. */
#define SETTLE_MS 200

typedef struct {
    char *path; /* NULL or empty for none */
    GFileMonitor *monitor;
} WatchedFile;

struct ProgramWatch {
    void (*rebuilt) (gpointer data);
    gpointer data;
    WatchedFile programs[MOST_OWN_PROGRAMS];
    WatchedFile symbols[MOST_OWN_PROGRAMS];
    guint timer;
};

static void
settled_cb (gpointer data)
{
    ProgramWatch *watch = data;

    watch->timer = 0;
    watch->rebuilt (watch->data);
}

static void
changed_cb (ProgramWatch *watch)
{
    g_clear_handle_id (&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once (SETTLE_MS, settled_cb, watch);
}

static void
follow_file (ProgramWatch *watch, WatchedFile *watched, const char *path)
{
    g_autoptr (GFile) file = path && *path ? g_file_new_for_path (path) : NULL;

    if (g_strcmp0 (watched->path, path) == 0)
        return;
    if (watched->monitor)
        g_file_monitor_cancel (watched->monitor);
    g_clear_object (&watched->monitor);
    g_free (watched->path);
    watched->path = g_strdup (path);
    if (file && (watched->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL)))
        g_signal_connect_swapped (watched->monitor, "changed", G_CALLBACK (changed_cb), watch);
}

ProgramWatch *
program_watch_new (void (*rebuilt) (gpointer data), gpointer data)
{
    return g_memdup2 (&(ProgramWatch){ rebuilt, data }, sizeof (ProgramWatch));
}

void
program_watch_free (ProgramWatch *watch)
{
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++) {
        follow_file (watch, &watch->programs[i], NULL);
        follow_file (watch, &watch->symbols[i], NULL);
    }
    g_clear_handle_id (&watch->timer, g_source_remove);
    g_free (watch);
}

void
program_watch_follow (ProgramWatch *watch, const Project *project)
{
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++) {
        follow_file (watch, &watch->programs[i], project->exporting.programs[i].file);
        follow_file (watch, &watch->symbols[i], project->exporting.programs[i].symbols);
    }
}
