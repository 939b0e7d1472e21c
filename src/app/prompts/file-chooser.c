#include "app/prompts/file-chooser.h"

#include "base/error.h"
#include "base/files.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

/* Object data key for the window's latest Errand: a request that may take several dialogs. */
#define ERRAND "file-errand"

#define MOST_FOLDERS_SEARCHED 2000

typedef struct {
    GtkWindow *window;
    gpointer data;
    GDestroyNotify free_data;

    TextFunc chosen;
    char *extension; /* NULL unless a file is to be written */
    const Format *format;
    char *path;

    PathsFunc found;
    GStrv paths;
} Errand;

/* @path is NULL if the user cancelled. */
typedef void (*Step) (Errand *errand, const char *path);

static void
errand_free (gpointer data)
{
    Errand *errand = data;

    if (errand->free_data)
        errand->free_data (errand->data);
    g_free (errand->extension);
    g_free (errand->path);
    g_strfreev (errand->paths);
    g_free (errand);
}

static Errand *
begin_errand (gpointer parent, Errand model)
{
    Errand *errand = g_memdup2 (&model, sizeof model);

    errand->window = GTK_WINDOW (gtk_widget_get_root (parent));
    g_object_set_data_full (G_OBJECT (errand->window), ERRAND, errand, errand_free);
    return errand;
}

static void
refuse (Errand *errand, const char *reason)
{
    g_autoptr (GError) error = NULL;

    fail (&error, TILESPOOL_ERROR_INPUT, "%s", reason);
    dialogs_show_error (errand->window, _ ("Could Not Use the File"), error);
}

static void
response_cb (GtkNativeDialog *dialog, int response, gpointer step)
{
    g_autoptr (GtkNativeDialog) finished = dialog;
    Errand *errand =
        g_object_get_data (G_OBJECT (gtk_native_dialog_get_transient_for (finished)), ERRAND);
    g_autoptr (GFile) file = NULL;

    if (response != GTK_RESPONSE_ACCEPT)
        ((Step) step) (errand, NULL);
    else if ((file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (finished))) &&
             g_file_peek_path (file))
        ((Step) step) (errand, g_file_peek_path (file));
    else
        refuse (errand, _ ("Choose a file on this computer"));
}

static GtkFileChooser *
chooser_new (Errand *errand, const char *title, GtkFileChooserAction action, Step step)
{
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new (title, errand->window, action, NULL, NULL);

    g_signal_connect (dialog, "response", G_CALLBACK (response_cb), step);
    /* Quitting from another window can close this one. */
    g_signal_connect_object (errand->window, "unrealize", G_CALLBACK (gtk_native_dialog_hide),
                             dialog, G_CONNECT_SWAPPED);
    gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
    return GTK_FILE_CHOOSER (dialog);
}

static void
ask_for_folder (Errand *errand, const char *title, Step step)
{
    gtk_native_dialog_show (GTK_NATIVE_DIALOG (
        chooser_new (errand, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, step)));
}

/* Writing */

static gboolean
is_name_suitable (const Errand *errand, const char *path)
{
    return errand->format ? format_accepts_name (errand->format, path)
                          : file_has_extension (path, errand->extension);
}

static void
replacing_answered_cb (gpointer data, Answer answer)
{
    Errand *errand = data;

    if (answer == ANSWER_DESTRUCTIVE)
        errand->chosen (errand->data, errand->path);
}

/* For a name that the chooser has not asked about. Takes @path. */
static void
write_to_other_name (Errand *errand, char *path)
{
    g_autofree char *name = g_filename_display_basename (path);
    g_autofree char *body = g_strdup_printf (
        _ ("“%s” already exists. If you replace it, what it holds is lost."), name);

    g_free (errand->path);
    errand->path = path;
    if (g_file_test (path, G_FILE_TEST_EXISTS))
        dialogs_ask (errand->window,
                     &(Question){ _ ("Replace the File?"), body, _ ("_Cancel"), _ ("_Replace") },
                     replacing_answered_cb, errand);
    else
        errand->chosen (errand->data, path);
}

static char *
dup_completed (const Errand *errand, const char *path)
{
    return is_name_suitable (errand, path) ? g_strdup (path)
                                           : g_strjoin (".", path, errand->extension, NULL);
}

static void
write_in_folder (Errand *errand, const char *folder)
{
    g_autofree char *name = g_path_get_basename (errand->path);
    g_autofree char *path = folder ? g_build_filename (folder, name, NULL) : NULL;

    if (path)
        write_to_other_name (errand, dup_completed (errand, path));
}

static void
refuse_name (Errand *errand, const char *path)
{
    g_autofree char *name = g_filename_display_basename (path);
    g_autofree char *reason = g_strdup_printf (
        _ ("“%s” is a name for another kind of file. Choose one that ends in “.%s”"), name,
        errand->extension);

    refuse (errand, reason);
}

static void
use_file (Errand *errand, const char *path)
{
    if (!path)
        return;
    errand->path = g_strdup (path);
    if (errand->extension && !is_name_suitable (errand, path) &&
        (format_choose (NULL, path, NULL) || file_has_extension (path, PROJECT_EXTENSION)))
        refuse_name (errand, path);
    else if (errand->format && errand->format->write_picture && file_is_alone_in_portal (path))
        ask_for_folder (errand, _ ("Choose a Folder for the Map and Its Tileset"), write_in_folder);
    else if (!errand->extension || is_name_suitable (errand, path) ||
             file_is_alone_in_portal (path) || file_is_stream (path))
        errand->chosen (errand->data, path);
    else
        write_to_other_name (errand, dup_completed (errand, path));
}

static void
add_filters (GtkFileChooser *chooser, const FileRequest *request)
{
    g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
    g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

    gtk_file_filter_set_name (wanted, request->filter_name);
    for (const char *const *extension = request->extensions; *extension; extension++)
        gtk_file_filter_add_suffix (wanted, *extension);
    gtk_file_filter_set_name (all, _ ("All files"));
    gtk_file_filter_add_pattern (all, "*");
    gtk_file_chooser_add_filter (chooser, wanted);
    gtk_file_chooser_add_filter (chooser, all);
}

void
file_chooser_show (gpointer parent, const FileRequest *request, TextFunc chosen, gpointer data)
{
    Errand *errand = begin_errand (
        parent, (Errand){ .chosen = chosen, .data = data, .format = request->format });
    GtkFileChooser *chooser = chooser_new (
        errand, request->title,
        request->new_stem ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, use_file);

    add_filters (chooser, request);
    if (request->beside) {
        g_autofree char *path = g_path_get_dirname (request->beside);
        g_autoptr (GFile) folder = g_file_new_for_path (path);

        gtk_file_chooser_set_current_folder (chooser, folder, NULL);
    }
    if (request->new_stem) {
        g_autofree char *name = g_strjoin (".", request->new_stem, request->extensions[0], NULL);

        gtk_file_chooser_set_current_name (chooser, g_strdelimit (name, "/", '-'));
        errand->extension = g_strdup (request->extensions[0]);
    }
    gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/* Reading */

static void
queue_subfolders (GQueue *folders, const char *folder)
{
    g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name (entries));) {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        if (name[0] != '.' && g_file_test (path, G_FILE_TEST_IS_DIR))
            g_queue_push_tail (folders, g_steal_pointer (&path));
    }
}

/* Finds @path's file under @top by its contents, since the portal gives one file two paths. It
 * searches subfolders, as the user may have chosen a higher folder to include a map's tilesets. */
static char *
dup_name_within (const char *top, const char *path)
{
    g_autofree char *name = g_path_get_basename (path);
    g_autofree char *version = file_dup_version (path);
    GQueue folders = G_QUEUE_INIT;
    char *found = NULL;

    g_queue_push_tail (&folders, g_strdup (top));
    for (guint i = 0; version && !found && folders.length && i < MOST_FOLDERS_SEARCHED; i++) {
        g_autofree char *folder = g_queue_pop_head (&folders);
        g_autofree char *candidate = g_build_filename (folder, name, NULL);
        g_autofree char *its_version = file_dup_version (candidate);

        if (g_strcmp0 (version, its_version) == 0)
            found = g_steal_pointer (&candidate);
        else
            queue_subfolders (&folders, folder);
    }
    g_queue_clear_full (&folders, g_free);
    return found ? found : g_strdup (path);
}

static void
read_in_folder (Errand *errand, const char *folder)
{
    for (char **path = errand->paths; folder && *path; path++) {
        g_autofree char *alone = *path;

        *path = dup_name_within (folder, alone);
    }
    errand->found (errand->data, (const char *const *) errand->paths);
}

void
file_chooser_reach_neighbours (gpointer parent, const char *const *paths, PathsFunc found,
                               gpointer data, GDestroyNotify free_data)
{
    for (const char *const *path = paths; *path; path++) {
        const Format *format = format_choose (NULL, *path, NULL);

        if (format && format->write_picture && file_is_alone_in_portal (*path)) {
            Errand model = { .data = data,
                             .free_data = free_data,
                             .found = found,
                             .paths = g_strdupv ((char **) paths) };

            ask_for_folder (begin_errand (parent, model),
                            _ ("Choose the Folder That Holds the Map and Its Tilesets"),
                            read_in_folder);
            return;
        }
    }
    found (data, paths);
    free_data (data);
}
