#include "app/window/disk-watch.h"

#include "app/parts/worker.h"
#include "base/files.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* Programs replace a file in several steps, so wait this long before looking at it. */
#define SETTLE_MS 250

struct DiskWatch {
    Editor *editor;
    Activity *activity;
    Banner *banner;
    char *path; /* the document's, when it was last opened or saved */
    char *version;
    GFileMonitor *monitor;
    Worker *worker;
    guint timer;
};

typedef struct {
    char *path;
    char *version;
} Look;

static void
look_run (gpointer data)
{
    Look *look = data;

    look->version = file_dup_version (look->path);
}

static void
look_free (gpointer data)
{
    Look *look = data;

    g_free (look->path);
    g_free (look->version);
    g_free (look);
}

static void
settled_cb (gpointer data)
{
    DiskWatch *watch = data;
    Look *look = g_new0 (Look, 1);

    watch->timer = 0;
    look->path = g_strdup (watch->path);
    worker_submit (watch->worker, look);
}

static void
look_soon (DiskWatch *watch)
{
    g_clear_handle_id (&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once (SETTLE_MS, settled_cb, watch);
}

static void
look_finish (gpointer owner, gpointer data)
{
    DiskWatch *watch = owner;
    const Look *look = data;

    if (activity_is_busy (watch->activity)) {
        /* The change may be our own save, which the document has not recorded yet. */
        look_soon (watch);
    } else if (!look->version) {
        banner_show (watch->banner, _ ("The project’s file has been moved or deleted"),
                     _ ("Save A_gain"), "win.save");
        /* The window now has the only copy, so closing it must ask. */
        document_set_saved (editor_document (watch->editor), NULL, watch->path, watch->version);
    } else if (g_strcmp0 (look->version, watch->version) != 0) {
        banner_show (watch->banner, _ ("The project’s file has been changed by another program"),
                     _ ("_Reload"), "win.reload");
    } else {
        banner_hide (watch->banner);
    }
}

static const JobKind look_kind = { look_run, look_finish, look_free };

static void
stop (DiskWatch *watch)
{
    if (watch->monitor)
        g_file_monitor_cancel (watch->monitor);
    g_clear_object (&watch->monitor);
    g_clear_pointer (&watch->worker, worker_free);
    g_clear_handle_id (&watch->timer, g_source_remove);
    g_clear_pointer (&watch->path, g_free);
    g_clear_pointer (&watch->version, g_free);
}

static void
start (DiskWatch *watch, Document *document)
{
    g_autofree char *target = realpath (document_path (document), NULL);
    g_autoptr (GFile) file = g_file_new_for_path (target ? target : document_path (document));

    watch->path = g_strdup (document_path (document));
    watch->version = g_strdup (document_version (document));
    watch->worker = worker_new (&look_kind, watch);
    /* If the file cannot be monitored, saving still detects a change to it. */
    watch->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (watch->monitor)
        g_signal_connect_swapped (watch->monitor, "changed", G_CALLBACK (look_soon), watch);
    /* The file may have changed already, above all if this is recovered work. */
    look_soon (watch);
}

static void
editor_changed_cb (DiskWatch *watch, EditorChange change)
{
    Document *document = editor_document (watch->editor);
    const char *path = document ? document_path (document) : NULL;

    if (!(change & CHANGE_DOCUMENT) && g_strcmp0 (path, watch->path) == 0 &&
        (!path || g_strcmp0 (document_version (document), watch->version) == 0))
        return;
    stop (watch);
    banner_hide (watch->banner);
    if (path)
        start (watch, document);
}

DiskWatch *
disk_watch_new (Editor *editor, Activity *activity, Banner *banner)
{
    DiskWatch *watch = g_new (DiskWatch, 1);

    *watch = (DiskWatch){ editor, activity, banner };
    g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed_cb), watch);
    return watch;
}

void
disk_watch_free (DiskWatch *watch)
{
    g_signal_handlers_disconnect_by_data (watch->editor, watch);
    stop (watch);
    g_free (watch);
}
