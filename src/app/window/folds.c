#include "app/window/folds.h"

#include "app/parts/preferences.h"

/* Of the actions, and of their settings. */
static const char *const names[N_FOLDS] = { "show-list", "show-side", "show-preview",
                                            "show-problems" };

typedef struct {
    GtkWindow *window;
    Editor *editor;
    GtkWidget *panes[N_FOLDS];
    GSimpleAction *actions[N_FOLDS];
    GSimpleAction *canvas_only;
    gboolean is_wanted[N_FOLDS];
    gboolean is_canvas_only;
} Folds;

static const char *
setting_of (const Folds *folds, Fold fold)
{
    return fold == FOLD_LIST && editor_has_rooms (folds->editor) ? "show-room-list" : names[fold];
}

/* A game is played in the preview, so that comes back for as long as it lasts. */
static void
arrange (Folds *folds)
{
    const gboolean is_painting = editor_is_painting (folds->editor);
    const gboolean is_playing = editor_document (folds->editor) && !is_painting;

    for (Fold fold = 0; fold < N_FOLDS; fold++) {
        const gboolean is_shown = folds->is_wanted[fold] && !folds->is_canvas_only;
        GtkWidget *focus = gtk_window_get_focus (folds->window);

        if (!is_shown && is_painting && focus && gtk_widget_is_ancestor (focus, folds->panes[fold]))
            gtk_widget_activate_action (GTK_WIDGET (folds->window), "win.focus-view", NULL);
        gtk_widget_set_visible (folds->panes[fold],
                                is_shown || (fold == FOLD_PREVIEW && is_playing));
        g_simple_action_set_state (folds->actions[fold], g_variant_new_boolean (is_shown));
        g_simple_action_set_enabled (folds->actions[fold], is_painting);
    }
    g_simple_action_set_state (folds->canvas_only, g_variant_new_boolean (folds->is_canvas_only));
    g_simple_action_set_enabled (folds->canvas_only, is_painting);
}

/* Asking for one pane ends "canvas-only". */
static void
change_state_cb (GSimpleAction *action, GVariant *state, Folds *folds)
{
    folds->is_canvas_only = action == folds->canvas_only && g_variant_get_boolean (state);
    for (Fold fold = 0; fold < N_FOLDS; fold++) {
        if (action == folds->actions[fold]) {
            folds->is_wanted[fold] = g_variant_get_boolean (state);
            g_settings_set_boolean (preferences (), setting_of (folds, fold),
                                    folds->is_wanted[fold]);
        }
    }
    arrange (folds);
}

static void
editor_changed_cb (GObject *window, EditorChange change)
{
    Folds *folds = g_object_get_data (window, "folds");

    if (change & CHANGE_DOCUMENT && editor_document (folds->editor))
        for (Fold fold = 0; fold < N_FOLDS; fold++)
            folds->is_wanted[fold] =
                g_settings_get_boolean (preferences (), setting_of (folds, fold));
    if (change & CHANGE_MODE)
        arrange (folds);
}

/* The window owns the action. */
static GSimpleAction *
add_action (Folds *folds, const char *name)
{
    GSimpleAction *action =
        g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));

    g_signal_connect (action, "change-state", G_CALLBACK (change_state_cb), folds);
    g_action_map_add_action (G_ACTION_MAP (folds->window), G_ACTION (action));
    g_object_unref (action);
    return action;
}

void
folds_install (GtkApplicationWindow *window, Editor *editor, GtkWidget *const *panes)
{
    Folds *folds = g_new0 (Folds, 1);

    folds->window = GTK_WINDOW (window);
    folds->editor = editor;
    for (Fold fold = 0; fold < N_FOLDS; fold++) {
        folds->panes[fold] = panes[fold];
        folds->actions[fold] = add_action (folds, names[fold]);
    }
    folds->canvas_only = add_action (folds, "canvas-only");
    g_object_set_data_full (G_OBJECT (window), "folds", folds, g_free);
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), window,
                             G_CONNECT_SWAPPED);
}
