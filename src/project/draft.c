#include "project/draft.h"

#include "base/error.h"
#include "base/files.h"
#include "project/project-json.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define GROUP "Origin"

struct Draft {
    char *folder;
    char *project_path;
    char *origin_path;
    char *name;
    char *path; /* of the user's file; NULL, like the version, if there is none */
    char *version;
    gint64 time;

    GMutex mutex; /* guards the draft's files and the fields below */
    int lock;
    gboolean discarded;
};

static char *
dup_drafts_folder (void)
{
    return g_build_filename (g_get_user_data_dir (), "tilespool", "drafts", NULL);
}

static Draft *
draft_new_with_id (const char *id)
{
    g_autofree char *drafts = dup_drafts_folder ();
    Draft *draft = g_atomic_rc_box_new0 (Draft);

    draft->folder = g_build_filename (drafts, id, NULL);
    draft->project_path = g_build_filename (draft->folder, "draft." PROJECT_EXTENSION, NULL);
    draft->origin_path = g_build_filename (draft->folder, "origin.ini", NULL);
    draft->lock = -1;
    g_mutex_init (&draft->mutex);
    return draft;
}

Draft *
draft_new (Document *document)
{
    g_autofree char *id = g_uuid_string_random ();
    Draft *draft = draft_new_with_id (id);

    draft->name = g_strdup (document_name (document));
    draft->path = g_strdup (document_path (document));
    draft->version = g_strdup (document_version (document));
    return draft;
}

Draft *
draft_ref (Draft *draft)
{
    return g_atomic_rc_box_acquire (draft);
}

static void
unlock_folder (Draft *draft)
{
    if (draft->lock >= 0)
        close (draft->lock);
    draft->lock = -1;
}

static gboolean
lock_folder (Draft *draft)
{
    unlock_folder (draft);
    draft->lock = g_open (draft->folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
    return draft->lock >= 0 && flock (draft->lock, LOCK_EX | LOCK_NB) == 0;
}

static void
draft_clear (gpointer data)
{
    Draft *draft = data;

    unlock_folder (draft);
    g_mutex_clear (&draft->mutex);
    g_free (draft->folder);
    g_free (draft->project_path);
    g_free (draft->origin_path);
    g_free (draft->name);
    g_free (draft->path);
    g_free (draft->version);
}

void
draft_unref (Draft *draft)
{
    g_atomic_rc_box_release_full (draft, draft_clear);
}

static gboolean
create_folder (Draft *draft, GError **error)
{
    g_autoptr (GKeyFile) origin = g_key_file_new ();

    if (g_mkdir_with_parents (draft->folder, 0700) != 0 || !lock_folder (draft)) {
        fail (error, TILESPOOL_ERROR_INPUT, "%s", g_strerror (errno));
        return file_blame (draft->folder, error);
    }
    g_key_file_set_string (origin, GROUP, "name", draft->name);
    if (draft->path) {
        /* A path need not be UTF-8. */
        g_autofree char *uri = g_filename_to_uri (draft->path, NULL, NULL);

        g_key_file_set_string (origin, GROUP, "uri", uri);
    }
    if (draft->version)
        g_key_file_set_string (origin, GROUP, "version", draft->version);
    return g_key_file_save_to_file (origin, draft->origin_path, error);
}

gboolean
draft_write (Draft *draft, const Project *project, GError **error)
{
    g_autoptr (GBytes) bytes = project_to_bytes (project);
    gboolean done;

    g_mutex_lock (&draft->mutex);
    done =
        draft->discarded ||
        ((g_file_test (draft->origin_path, G_FILE_TEST_EXISTS) || create_folder (draft, error)) &&
         file_write (draft->project_path, bytes, error));
    g_mutex_unlock (&draft->mutex);
    return done;
}

/* A crash in the middle of a write leaves a temporary file too. */
static void
remove_folder (const char *folder)
{
    g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name (dir));) {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_remove (path);
    }
    g_rmdir (folder);
}

void
draft_discard (Draft *draft)
{
    g_mutex_lock (&draft->mutex);
    draft->discarded = TRUE;
    remove_folder (draft->folder);
    g_mutex_unlock (&draft->mutex);
}

gboolean
draft_matches (const Draft *draft, Document *document)
{
    return g_strcmp0 (draft->path, document_path (document)) == 0 &&
           g_strcmp0 (draft->version, document_version (document)) == 0;
}

/* Errors are ignored: a draft is worth recovering even if its origin file is damaged. */
static void
read_origin (Draft *draft)
{
    g_autoptr (GKeyFile) origin = g_key_file_new ();
    g_autofree char *uri = NULL;

    if (g_key_file_load_from_file (origin, draft->origin_path, G_KEY_FILE_NONE, NULL)) {
        draft->name = g_key_file_get_string (origin, GROUP, "name", NULL);
        draft->version = g_key_file_get_string (origin, GROUP, "version", NULL);
        uri = g_key_file_get_string (origin, GROUP, "uri", NULL);
    }
    if (uri)
        draft->path = g_filename_from_uri (uri, NULL, NULL);
    if (!draft->name)
        draft->name = g_strdup (_ ("Untitled"));
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
    gint64 a_time = (*(Draft *const *) a)->time;
    gint64 b_time = (*(Draft *const *) b)->time;

    return (a_time < b_time) - (a_time > b_time);
}

GPtrArray *
draft_claim_abandoned (void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_unref);
    g_autofree char *folder = dup_drafts_folder ();
    g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

    for (const char *id; dir && (id = g_dir_read_name (dir));) {
        g_autoptr (Draft) draft = draft_new_with_id (id);
        GStatBuf status;

        if (!g_uuid_string_is_valid (id) || !lock_folder (draft))
            continue;
        if (g_stat (draft->project_path, &status) == 0) {
            draft->time = status.st_mtime;
            read_origin (draft);
            g_ptr_array_add (drafts, g_steal_pointer (&draft));
        } else if (errno == ENOENT) {
            draft_discard (draft);
        }
    }
    g_ptr_array_sort (drafts, compare_newest_first);
    return drafts;
}

const char *
draft_name (const Draft *draft)
{
    return draft->name;
}

const char *
draft_project_path (const Draft *draft)
{
    return draft->project_path;
}

gint64
draft_time (const Draft *draft)
{
    return draft->time;
}

Document *
draft_new_document (const Draft *draft, Project *project)
{
    Document *document = document_new_draft (project, draft->name);

    document_set_saved (document, NULL, draft->path, draft->version);
    return document;
}
