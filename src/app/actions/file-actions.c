/* Commands that read and write files, or replace the document. Each waits for the one before. */
#include "app/actions/actions.h"
#include "app/files/export-all.h"
#include "app/files/export-dialog.h"
#include "app/files/import-dialog.h"
#include "app/files/loading.h"
#include "app/files/play-file.h"
#include "app/files/replay-file.h"
#include "app/files/saving.h"
#include "app/files/tape-dialog.h"
#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"
#include "formats/format.h"
#include "link/image-file.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>

static void
save (MainWindow *window, const char *target)
{
    saving_save (window);
}

static void
save_as (MainWindow *window, const char *target)
{
    saving_save_as (window);
}

static void
start_game (MainWindow *window, const char *kind)
{
    const Game *game = kind ? game_find (kind, NULL) : main_window_usual_game (window);

    editor_set_document (main_window_editor (window),
                         document_new_draft (game_new_project (game, _ ("Untitled")), NULL));
}

static void
new_game (MainWindow *window, const char *kind)
{
    saving_when_safe (window, start_game, kind);
}

static void
start_sample (MainWindow *window, const char *kind)
{
    Project *project = game_new_sample (game_find (kind, NULL));

    editor_set_document (main_window_editor (window), document_new_draft (project, NULL));
}

static void
open_sample (MainWindow *window, const char *kind)
{
    saving_when_safe (window, start_sample, kind);
}

static void
choose_file (MainWindow *window, FileRequest request, Sequel chosen)
{
    Document *document = main_window_document (window);

    request.beside = document ? document_path (document) : NULL;
    file_chooser_show (window, &request, (TextFunc) chosen, window);
}

static void
choose_and_open (MainWindow *window, const char *target)
{
    choose_file (window,
                 (FileRequest){ _ ("Open Project"), _ ("Tilespool projects"),
                                (const char *const[]){ PROJECT_EXTENSION, NULL } },
                 loading_open);
}

static void
open_project (MainWindow *window, const char *target)
{
    saving_when_safe (window, choose_and_open, NULL);
}

/* A remote file has no path, so this returns its URI for the error message to name. */
static char *
dup_path (const char *uri)
{
    g_autoptr (GFile) file = g_file_new_for_uri (uri);

    return g_strdup (g_file_peek_path (file) ? g_file_peek_path (file) : uri);
}

static void
open_uri (MainWindow *window, const char *uri)
{
    g_autofree char *path = dup_path (uri);
    MainWindow *holder = main_window_find (window, path);

    if (holder)
        gtk_window_present (GTK_WINDOW (holder));
    else if (replay_file_is_one (path))
        replay_file_open (window, path);
    else
        saving_when_safe (window, loading_open, path);
}

/* @uris has one on each line. A finished game is played, and levels and art are offered together
 * for import. A project gets a window of its own if this one is in use. */
static void
take_dropped (MainWindow *window, const char *uris)
{
    g_auto (GStrv) each = g_strsplit (uris, "\n", -1);
    g_autoptr (GPtrArray) imports = g_ptr_array_new_null_terminated (0, g_free, TRUE);

    for (char **uri = each; *uri; uri++) {
        g_autofree char *path = dup_path (*uri);
        gboolean is_free =
            !main_window_document (window) && !activity_is_busy (main_window_activity (window));

        if (image_file_find_machine (path, &(MachineId){ 0 }, NULL))
            play_file_open (window, path);
        else if (replay_file_is_one (path))
            replay_file_open (window, path);
        else if (loading_is_levels (path) && !main_window_find (window, path))
            g_ptr_array_add (imports, g_steal_pointer (&path));
        else if (is_free || main_window_find (window, path))
            open_uri (window, *uri);
        else
            loading_open (main_window_present_another (window), path);
    }
    if (imports->len > 0)
        import_dialog_show (GTK_WINDOW (window), window, (const char *const *) imports->pdata,
                            (ImportWish){ 0 });
}

static void
reload_answered_cb (gpointer window, Answer answer)
{
    if (answer == ANSWER_DESTRUCTIVE)
        loading_open (window, document_path (main_window_document (window)));
}

static void
reload (MainWindow *window, const char *target)
{
    if (document_is_modified (main_window_document (window)))
        dialogs_ask (window,
                     &(Question){ _ ("Discard Changes and Reload?"),
                                  _ ("Your unsaved changes will be lost. To keep both versions, "
                                     "use Save As first."),
                                  _ ("_Cancel"), _ ("_Discard") },
                     reload_answered_cb, window);
    else
        reload_answered_cb (window, ANSWER_DESTRUCTIVE);
}

static void
choose_levels (MainWindow *window, Sequel chosen)
{
    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
    g_auto (GStrv) extensions = NULL;

    for (const Format *const *format = format_list (); *format; format++)
        if ((*format)->read)
            g_strv_builder_addv (builder, (const char **) (*format)->extensions);
    extensions = g_strv_builder_end (builder);
    choose_file (window,
                 (FileRequest){ _ ("Import Levels or Art"), _ ("Levels and art"),
                                (const char *const *) extensions },
                 chosen);
}

static void
preview_as_new (MainWindow *window, const char *path)
{
    import_dialog_show (GTK_WINDOW (window), window, (const char *const[]){ path, NULL },
                        (ImportWish){ .as_new = TRUE });
}

static void
preview (MainWindow *window, const char *path)
{
    import_dialog_show (GTK_WINDOW (window), window, (const char *const[]){ path, NULL },
                        (ImportWish){ 0 });
}

static void
import_new (MainWindow *window, const char *target)
{
    choose_levels (window, preview_as_new);
}

static void
import (MainWindow *window, const char *target)
{
    choose_levels (window, preview);
}

static void
show_export (MainWindow *window, const char *target)
{
    export_dialog_show (GTK_WINDOW (window), main_window_editor (window));
}

static void
repeat_export (MainWindow *window, const char *target)
{
    export_dialog_repeat (window);
}

static void
write_named_exports (MainWindow *window, const char *target)
{
    export_all (window);
}

static void
choose_and_play (MainWindow *window, const char *target)
{
    play_file_choose (window);
}

static void
choose_replay (MainWindow *window, const char *target)
{
    replay_file_choose (window);
}

static gboolean
has_replay (Editor *editor)
{
    return editor_play_test (editor) != NULL;
}

static void
close_replay (MainWindow *window, const char *target)
{
    editor_set_play_test (main_window_editor (window), NULL);
}

static void
show_tape (MainWindow *window, const char *target)
{
    tape_dialog_show_for_project (GTK_WINDOW (window),
                                  editor_project (main_window_editor (window)));
}

static void
drop_document (MainWindow *window, const char *target)
{
    editor_set_document (main_window_editor (window), NULL);
}

static void
close_project (MainWindow *window, const char *target)
{
    saving_when_safe (window, drop_document, NULL);
}

static void
destroy_window (MainWindow *window, const char *target)
{
    main_window_destroy (window);
}

static void
close_window (MainWindow *window, const char *target)
{
    saving_when_safe (window, destroy_window, NULL);
}

static void
destroy_and_go_on (MainWindow *window, const char *target)
{
    GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

    main_window_destroy (window);
    for (GList *link = gtk_application_get_windows (application); link; link = link->next) {
        if (TILESPOOL_IS_MAIN_WINDOW (link->data)) {
            gtk_window_present (link->data);
            g_action_group_activate_action (link->data, "quit", NULL);
            return;
        }
    }
}

/* Closes the windows one by one, and stops if the user cancels. */
static void
quit (MainWindow *window, const char *target)
{
    saving_when_safe (window, destroy_and_go_on, NULL);
}

static gboolean
has_file (Editor *editor)
{
    return editor_document (editor) && document_path (editor_document (editor));
}

static gboolean
has_named_exports (Editor *editor)
{
    return editor_document (editor) && editor_project (editor)->exporting.named->len > 0;
}

static const Action actions[] = {
    { "new", new_game, NULL, "<Control>n", .waits = TRUE },
    { "new-of-kind", new_game, .has_target = TRUE, .waits = TRUE },
    { "open-sample", open_sample, .has_target = TRUE, .waits = TRUE },
    { "open", open_project, NULL, "<Control>o", .waits = TRUE },
    { "open-uri", open_uri, .has_target = TRUE, .waits = TRUE },
    { "take-dropped", take_dropped, .has_target = TRUE, .waits = TRUE },
    { "reload", reload, has_file, .waits = TRUE },
    { "save", save, actions_have_document, "<Control>s", .waits = TRUE },
    { "save-as", save_as, actions_have_document, "<Control><Shift>s", .waits = TRUE },
    { "import", import, editor_is_painting, "<Control>i", .waits = TRUE },
    { "import-new", import_new, NULL, "<Control><Shift>i", .waits = TRUE },
    { "export", show_export, actions_have_document, "<Control><Shift>e", .waits = TRUE },
    { "export-again", repeat_export, actions_have_document, "<Control>e", .waits = TRUE },
    { "export-all", write_named_exports, has_named_exports, "<Control>b", .waits = TRUE },
    { "play-file", choose_and_play, NULL, "<Control><Shift>o", .waits = TRUE },
    { "open-replay", choose_replay, actions_have_document, .waits = TRUE },
    { "close-replay", close_replay, has_replay },
    { "tape", show_tape, actions_have_document, "<Control><Alt>e", .waits = TRUE },
    { "close", close_project, actions_have_document, "<Control>w", .waits = TRUE },
    { "close-window", close_window, .waits = TRUE },
    { "quit", quit, NULL, "<Control>q", .waits = TRUE },
};

void
file_actions_install (MainWindow *window)
{
    actions_install (window, actions, G_N_ELEMENTS (actions));
}
