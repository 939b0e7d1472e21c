#include "app/preview/belongings-button.h"

#include "app/parts/worker.h"
#include "app/preview/belongings-form.h"

#include <glib/gi18n-lib.h>

struct _BelongingsButton {
    Pane parent_instance;
    GtkMenuButton *button;
    BelongingsForm *form; /* NULL until the popover is first opened */
    Worker *worker;
    GArray *usual;  /* of Belonging, for the current level */
    GArray *chosen; /* the same; it lasts from level to level */
};

G_DEFINE_FINAL_TYPE (BelongingsButton, belongings_button, pane_get_type ())

static guint chosen_signal;

typedef struct {
    Project *project;
    guint level;
    GArray *usual;
} ListJob;

static void
announce_choice (BelongingsButton *self)
{
    const gboolean is_changed = self->chosen->len > 0;

    widget_set_css_class (self->button, "chosen", is_changed);
    gtk_menu_button_set_icon_name (self->button, is_changed ? "bag-full-symbolic" : "bag-symbolic");
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->button),
                                 is_changed ? _ ("Play Begins with Items and Flags That You Chose")
                                            : _ ("Choose the Items and Flags to Play With"));
    g_signal_emit (self, chosen_signal, 0, self->chosen);
}

static void
fill_form (BelongingsButton *self)
{
    belongings_form_show (self->form, editor_project (pane_editor (self)), self->usual,
                          self->chosen);
}

/* Forgets any choice for an item or flag that has gone. */
static void
take_usual (BelongingsButton *self, GArray *usual)
{
    const guint n_chosen = self->chosen->len;

    g_array_set_size (self->usual, 0);
    if (usual)
        g_array_append_vals (self->usual, usual->data, usual->len);
    for (guint i = n_chosen; i-- > 0;)
        if (belongings_find (self->usual, g_array_index (self->chosen, Belonging, i).id) < 0)
            g_array_remove_index (self->chosen, i);
    if (self->chosen->len != n_chosen)
        announce_choice (self);
    gtk_widget_set_visible (GTK_WIDGET (self), self->usual->len > 0);
    if (self->form && gtk_widget_get_mapped (GTK_WIDGET (self->form)))
        fill_form (self);
}

static void
list_job_run (gpointer data)
{
    ListJob *job = data;

    job->usual = game_of (job->project->schema)
                     ->resuming->list_belongings (&(Played){ job->project, job->level });
}

static gboolean
may_have_belongings (Editor *editor)
{
    return editor_document (editor) && editor_game (editor)->resuming->list_belongings &&
           editor_project (editor)->collections->len > 0;
}

static void
list_job_finish (gpointer owner, gpointer data)
{
    BelongingsButton *self = owner;

    if (!worker_has_waiting_job (self->worker) && may_have_belongings (pane_editor (self)))
        take_usual (self, ((ListJob *) data)->usual);
}

static void
list_job_free (gpointer data)
{
    ListJob *job = data;

    project_free (job->project);
    g_clear_pointer (&job->usual, g_array_unref);
    g_free (job);
}

static void
belongings_button_update (Pane *pane, EditorChange change)
{
    BelongingsButton *self = TILESPOOL_BELONGINGS_BUTTON (pane);
    Editor *editor = pane_editor (self);

    if (change & CHANGE_DOCUMENT || !may_have_belongings (editor))
        take_usual (self, NULL);
    if (may_have_belongings (editor)) {
        const ListJob job = { project_copy (editor_project (editor)), editor_level_index (editor) };

        worker_submit (self->worker, g_memdup2 (&job, sizeof job));
    }
}

static void
closed_cb (BelongingsButton *self)
{
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
opening_cb (GtkMenuButton *button, gpointer data)
{
    BelongingsButton *self = data;

    if (!self->form) {
        GtkWidget *popover;

        self->form = g_object_new (belongings_form_get_type (), NULL);
        popover = g_object_new (GTK_TYPE_POPOVER, "child", self->form, NULL);
        g_signal_connect_swapped (self->form, "changed", G_CALLBACK (announce_choice), self);
        g_signal_connect_swapped (popover, "closed", G_CALLBACK (closed_cb), self);
        gtk_menu_button_set_popover (button, popover);
    }
    fill_form (self);
}

static void
belongings_button_finalize (GObject *object)
{
    g_array_unref (TILESPOOL_BELONGINGS_BUTTON (object)->usual);
    g_array_unref (TILESPOOL_BELONGINGS_BUTTON (object)->chosen);
    G_OBJECT_CLASS (belongings_button_parent_class)->finalize (object);
}

static void
belongings_button_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_BELONGINGS_BUTTON (object)->worker, worker_free);
    G_OBJECT_CLASS (belongings_button_parent_class)->dispose (object);
}

static void
belongings_button_class_init (BelongingsButtonClass *class)
{
    G_OBJECT_CLASS (class)->dispose = belongings_button_dispose;
    G_OBJECT_CLASS (class)->finalize = belongings_button_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = belongings_button_update;
    chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
belongings_button_init (BelongingsButton *self)
{
    static const JobKind kind = { list_job_run, list_job_finish, list_job_free, .niceness = 10 };

    self->worker = worker_new (&kind, self);
    self->usual = g_array_new (FALSE, FALSE, sizeof (Belonging));
    self->chosen = g_array_new (FALSE, FALSE, sizeof (Belonging));
    self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);
    widget_set_accessible_name (self->button, _ ("Items and Flags"));
    gtk_menu_button_set_create_popup_func (self->button, opening_cb, self, NULL);
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
    announce_choice (self);
}
