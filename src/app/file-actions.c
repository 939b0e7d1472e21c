/* Commands that read and write files, or replace the document. */
#include "app/actions.h"
#include "app/dialogs.h"
#include "app/export-dialog.h"
#include "base/files.h"
#include "formats/level-text.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

/* What the user was doing when asked to save. The window keeps the latest. */
typedef struct {
    void (*run) (MainWindow *window, const Game *game);
    const Game *game;
} Sequel;

static void
set_sequel (MainWindow *window, Sequel sequel)
{
    g_object_set_data_full (G_OBJECT (window), "sequel", g_memdup2 (&sequel, sizeof sequel),
                            g_free);
}

static void
run_sequel (MainWindow *window)
{
    const Sequel *sequel = g_object_get_data (G_OBJECT (window), "sequel");

    if (sequel->run)
        sequel->run (window, sequel->game);
}

static Document *
document_of (MainWindow *window)
{
    return editor_document (main_window_editor (window));
}

/* The open kind of game, or else the first. */
static const Game *
usual_game (MainWindow *window)
{
    return document_of (window) ? editor_game (main_window_editor (window)) : game_list ()[0];
}

static void
choose_file (MainWindow *window, FileRequest request, TextFunc chosen)
{
    request.beside = document_of (window) ? document_path (document_of (window)) : NULL;
    dialogs_choose_file (window, &request, chosen, window);
}

static void
save_to (gpointer window, const char *path)
{
    g_autoptr (GError) error = NULL;

    if (document_save (document_of (window), path, &error))
        run_sequel (window);
    else
        dialogs_show_error (window, _ ("Could Not Save"), error);
}

static void
choose_and_save (MainWindow *window)
{
    g_autofree char *stem = file_dup_stem (document_name (document_of (window)));

    choose_file (window,
                 (FileRequest){ _ ("Save As"), _ ("Tilespool projects"),
                                (const char *const[]){ PROJECT_EXTENSION, NULL },
                                .new_stem = stem },
                 save_to);
}

static void
save_answered_cb (gpointer window, gboolean wants_saving)
{
    if (!wants_saving)
        run_sequel (window);
    else if (document_path (document_of (window)))
        save_to (window, document_path (document_of (window)));
    else
        choose_and_save (window);
}

/* Runs @sequel once any changes are saved or knowingly given up. */
static void
when_safe (MainWindow *window, Sequel sequel)
{
    Document *document = document_of (window);

    set_sequel (window, sequel);
    if (document && document_is_modified (document))
        dialogs_ask_to_save (window, document_name (document), save_answered_cb, window);
    else
        run_sequel (window);
}

static void
save (MainWindow *window, const char *target)
{
    set_sequel (window, (Sequel){ NULL });
    save_answered_cb (window, TRUE);
}

static void
save_as (MainWindow *window, const char *target)
{
    set_sequel (window, (Sequel){ NULL });
    choose_and_save (window);
}

static void
start_game (MainWindow *window, const Game *game)
{
    editor_set_document (
        main_window_editor (window),
        document_new_draft (game_new_project (game, _ ("Untitled")), _ ("Untitled")));
}

static void
start_sample (MainWindow *window, const Game *game)
{
    Project *project = game_new_sample (game);

    editor_set_document (main_window_editor (window), document_new_draft (project, project->title));
}

static void
new_game (MainWindow *window, const char *target)
{
    when_safe (window,
               (Sequel){ start_game, target ? game_find (target, NULL) : usual_game (window) });
}

static void
open_sample (MainWindow *window, const char *target)
{
    when_safe (window, (Sequel){ start_sample, game_find (target, NULL) });
}

/* The format that @path's extension names or, since text goes by many names, text. */
static gboolean
import_levels (MainWindow *window, Project *project, const char *path)
{
    const Format *format = format_choose (NULL, path, NULL);
    g_autoptr (GError) error = NULL;

    if (format_import (format ? format : &txt_format, project, path, NULL, &error))
        return TRUE;
    dialogs_show_error (window, _ ("Could Not Import"), error);
    return FALSE;
}

static void
import_as_project (gpointer window, const char *path)
{
    g_autofree char *title = file_dup_stem (path);
    g_autofree char *name = g_filename_display_basename (path);
    g_autoptr (Project) project = project_new (&usual_game (window)->schema, title);

    if (import_levels (window, project, path))
        editor_set_document (main_window_editor (window),
                             document_new_draft (g_steal_pointer (&project), name));
}

static void
import_into_project (gpointer window, const char *path)
{
    Editor *editor = main_window_editor (window);
    guint n_before = project_n_levels (editor_project (editor));
    gboolean imported = import_levels (window, editor_edit (editor), path);
    guint n_added = project_n_levels (editor_project (editor)) - n_before;

    editor_commit (editor, imported ? n_before : editor_level_index (editor));
    if (imported)
        dialogs_toast (window, ngettext ("Imported %u level", "Imported %u levels", n_added),
                       n_added);
}

void
file_actions_open (MainWindow *window, const char *path)
{
    g_autoptr (GError) error = NULL;
    Project *project = game_load_project (path, &error);

    if (project)
        editor_set_document (main_window_editor (window), document_new (project, path));
    else if (format_choose (NULL, path, NULL))
        import_as_project (window, path);
    else
        dialogs_show_error (window, _ ("Could Not Open"), error);
}

static void
choose_levels (MainWindow *window, TextFunc chosen)
{
    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
    g_auto (GStrv) extensions = NULL;

    for (const Format *const *format = format_list (); *format; format++)
        if ((*format)->read)
            g_strv_builder_addv (builder, (const char **) (*format)->extensions);
    extensions = g_strv_builder_end (builder);
    choose_file (
        window,
        (FileRequest){ _ ("Import Levels"), _ ("Levels"), (const char *const *) extensions },
        chosen);
}

static void
choose_and_import (MainWindow *window, const Game *game)
{
    choose_levels (window, import_as_project);
}

static void
choose_and_open (MainWindow *window, const Game *game)
{
    choose_file (window,
                 (FileRequest){ _ ("Open Project"), _ ("Tilespool projects"),
                                (const char *const[]){ PROJECT_EXTENSION, NULL } },
                 (TextFunc) file_actions_open);
}

static void
open_project (MainWindow *window, const char *target)
{
    when_safe (window, (Sequel){ choose_and_open });
}

static void
import_new (MainWindow *window, const char *target)
{
    when_safe (window, (Sequel){ choose_and_import });
}

static void
import (MainWindow *window, const char *target)
{
    choose_levels (window, import_into_project);
}

static void
show_export (MainWindow *window, const char *target)
{
    export_dialog_show (GTK_WINDOW (window), main_window_editor (window));
}

static void
drop_document (MainWindow *window, const Game *game)
{
    editor_set_document (main_window_editor (window), NULL);
}

static void
close_project (MainWindow *window, const char *target)
{
    when_safe (window, (Sequel){ drop_document });
}

static void
destroy_window (MainWindow *window, const Game *game)
{
    gtk_window_destroy (GTK_WINDOW (window));
}

void
file_actions_close_window (MainWindow *window)
{
    when_safe (window, (Sequel){ destroy_window });
}

static void
quit (MainWindow *window, const char *target)
{
    file_actions_close_window (window);
}

static const Action actions[] = {
    { "new", new_game, NULL, "<Control>n" },
    { "new-of-kind", new_game, .has_target = TRUE },
    { "open-sample", open_sample, .has_target = TRUE },
    { "open", open_project, NULL, "<Control>o" },
    { "save", save, actions_have_document, "<Control>s" },
    { "save-as", save_as, actions_have_document, "<Control><Shift>s" },
    { "import", import, editor_is_painting, "<Control>i" },
    { "import-new", import_new, NULL, "<Control><Shift>i" },
    { "export", show_export, actions_have_document, "<Control>e" },
    { "close", close_project, actions_have_document, "<Control>w" },
    { "quit", quit, NULL, "<Control>q" },
};

void
file_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
