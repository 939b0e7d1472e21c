#include "app/preview/screenshot.h"

#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"
#include "base/files.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

/* The view holds the picture while the chooser is open, since Cancel calls nothing back. */
#define PNG_KEY "screenshot"

static void
chosen_cb (gpointer view, const char *path)
{
    g_autoptr (GBytes) png = g_object_steal_data (view, PNG_KEY);
    g_autofree char *name = g_filename_display_basename (path);
    g_autoptr (GError) error = NULL;

    if (project_protect (path, &error) && file_write (path, png, &error))
        dialogs_toast (view, _ ("Saved the screenshot as “%s”"), name);
    else
        dialogs_show_error (view, _ ("Could Not Save the Screenshot"), error);
}

void
screenshot_save (PictureView *view, Document *document)
{
    GBytes *png = picture_view_to_png (view);
    g_autofree char *stem = document_dup_stem (document);
    const FileRequest request = {
        .title = _ ("Save Screenshot"),
        .filter_name = _ ("PNG images"),
        .extensions = (const char *const[]){ "png", NULL },
        .beside = document_path (document),
        .new_stem = stem,
    };

    if (!png)
        return;
    g_object_set_data_full (G_OBJECT (view), PNG_KEY, png, (GDestroyNotify) g_bytes_unref);
    file_chooser_show (view, &request, chosen_cb, view);
}
