#include "formats/receipts.h"

#include "base/files.h"

/* Object data key: a Document that has no file yet keeps its receipts here, as a GKeyFile. */
#define DRAFT_RECEIPTS "export-receipts"

#define GROUP "Exports"

/* A path need not be valid UTF-8, so its checksum is the key. */
static char *
dup_key (const char *path)
{
    return g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
}

static char *
dup_store_path (Document *document)
{
    g_autofree char *name = dup_key (document_path (document));

    return g_build_filename (g_get_user_data_dir (), "tilespool", "exports", name, NULL);
}

static GKeyFile *
load (Document *document)
{
    GKeyFile *receipts = g_object_get_data (G_OBJECT (document), DRAFT_RECEIPTS);
    g_autofree char *path = document_path (document) ? dup_store_path (document) : NULL;

    if (receipts)
        return g_key_file_ref (receipts);
    receipts = g_key_file_new ();
    if (path)
        g_key_file_load_from_file (receipts, path, G_KEY_FILE_NONE, NULL);
    return receipts;
}

/* If this fails, the next export only asks a needless question. */
static void
store (Document *document, GKeyFile *receipts)
{
    g_autofree char *path = document_path (document) ? dup_store_path (document) : NULL;
    g_autofree char *folder = path ? g_path_get_dirname (path) : NULL;

    if (!path)
        g_object_set_data_full (G_OBJECT (document), DRAFT_RECEIPTS, g_key_file_ref (receipts),
                                (GDestroyNotify) g_key_file_unref);
    else if (g_mkdir_with_parents (folder, 0700) == 0)
        g_key_file_save_to_file (receipts, path, NULL);
}

static void
add (GKeyFile *receipts, const char *path, GBytes *contents)
{
    g_autofree char *key = dup_key (path);
    g_autofree char *version = bytes_dup_version (contents);

    g_key_file_set_string (receipts, GROUP, key, version);
}

void
receipts_add (Document *document, const ExportFiles *files)
{
    g_autoptr (GKeyFile) receipts = load (document);

    add (receipts, files->path, files->contents);
    if (files->picture)
        add (receipts, files->picture_path, files->picture);
    store (document, receipts);
}

static char *
dup_written_version (Document *document, const char *path)
{
    g_autoptr (GKeyFile) receipts = load (document);
    g_autofree char *key = dup_key (path);

    return g_key_file_get_string (receipts, GROUP, key, NULL);
}

gboolean
receipts_trust (Document *document, const Format *format, const char *path)
{
    g_autofree char *written = dup_written_version (document, path);
    g_autofree char *folder =
        g_path_get_dirname (document_path (document) ? document_path (document) : "");
    g_autofree char *prefix = g_build_filename (folder, "/", NULL);

    return written ||
           (g_str_has_prefix (path, prefix) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK) &&
            !file_is_stream (path) && format_choose (NULL, path, NULL) == format);
}

gboolean
receipts_allow (Document *document, const char *path)
{
    g_autofree char *written = dup_written_version (document, path);
    g_autofree char *found = file_dup_version (path);

    return !found || g_strcmp0 (found, written) == 0;
}

void
receipts_keep_for_saved_draft (Document *document)
{
    g_autoptr (GKeyFile) receipts = g_object_steal_data (G_OBJECT (document), DRAFT_RECEIPTS);

    if (receipts)
        store (document, receipts);
}
