#include "app/parts/activity.h"

#define NOTICEABLE_MS 400
#define PULSE_MS 100

typedef struct {
    Activity *activity; /* NULL once abandoned */
    const ActivityKind *kind;
    gpointer owner;
    gpointer job;
    gboolean committing;
} Work;

typedef struct {
    GAction *action;
    GVariant *target;
} Deferred;

struct _Activity {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkProgressBar *progress;
    GtkWidget *cancel_button;
    Work *work;
    guint timer;
    GQueue deferred;
};

G_DEFINE_FINAL_TYPE (Activity, activity, ADW_TYPE_BIN)

static guint changed_signal;

static void
deferred_free (gpointer data)
{
    Deferred *deferred = data;

    g_object_unref (deferred->action);
    g_clear_pointer (&deferred->target, g_variant_unref);
    g_free (deferred);
}

void
activity_defer (Activity *self, GAction *action, GVariant *target)
{
    Deferred deferred = { g_object_ref (action), target ? g_variant_ref (target) : NULL };

    g_queue_push_tail (&self->deferred, g_memdup2 (&deferred, sizeof deferred));
}

void
activity_drop_deferred (Activity *self)
{
    g_queue_clear_full (&self->deferred, deferred_free);
}

static void
run_deferred (Activity *self)
{
    while (!self->work && self->deferred.length > 0) {
        Deferred *deferred = g_queue_pop_head (&self->deferred);

        g_action_activate (deferred->action, deferred->target);
        deferred_free (deferred);
    }
}

static void
let_go (Activity *self)
{
    if (self->work)
        self->work->activity = NULL;
    self->work = NULL;
    g_clear_handle_id (&self->timer, g_source_remove);
}

static void
become_idle (Activity *self)
{
    let_go (self);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    g_signal_emit (self, changed_signal, 0);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Work *work = data;

    (work->committing ? work->kind->commit : work->kind->prepare) (work->job);
    g_task_return_boolean (task, TRUE);
}

static void start_stage (Work *work);

static void
stage_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
    Work *work = data;
    /* Finishing may close the window. */
    g_autoptr (Activity) self = work->activity ? g_object_ref (work->activity) : NULL;

    if (self && work->kind->commit && !work->committing) {
        work->committing = TRUE;
        start_stage (work);
        return;
    }
    if (self) {
        become_idle (self);
        if (work->kind->finish (work->owner, work->job))
            run_deferred (self);
        else
            activity_drop_deferred (self);
    }
    work->kind->free (work->job);
    g_free (work);
}

static void
start_stage (Work *work)
{
    g_autoptr (GTask) task = g_task_new (NULL, NULL, stage_done_cb, work);

    gtk_widget_set_sensitive (work->activity->cancel_button, !work->committing);
    g_task_set_task_data (task, work, NULL);
    g_task_run_in_thread (task, run_in_thread);
}

static gboolean
pulse_cb (gpointer data)
{
    Activity *self = data;

    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
    gtk_progress_bar_pulse (self->progress);
    self->timer = g_timeout_add (PULSE_MS, pulse_cb, self);
    return G_SOURCE_REMOVE;
}

void
activity_run (Activity *self, const char *format, const char *path, const ActivityKind *kind,
              gpointer owner, gpointer job)
{
    g_autofree char *name = g_filename_display_basename (path);
    g_autofree char *text = g_strdup_printf (format, name);

    g_return_if_fail (!self->work);
    gtk_label_set_text (self->label, text);
    self->work = g_memdup2 (&(Work){ self, kind, owner, job }, sizeof (Work));
    self->timer = g_timeout_add (NOTICEABLE_MS, pulse_cb, self);
    start_stage (self->work);
    g_signal_emit (self, changed_signal, 0);
}

gboolean
activity_is_busy (Activity *self)
{
    return self->work != NULL;
}

void
activity_cancel (Activity *self)
{
    if (!self->work || self->work->committing)
        return;
    activity_drop_deferred (self);
    become_idle (self);
}

static void
activity_unroot (GtkWidget *widget)
{
    let_go (TILESPOOL_ACTIVITY (widget));
    activity_drop_deferred (TILESPOOL_ACTIVITY (widget));
    GTK_WIDGET_CLASS (activity_parent_class)->unroot (widget);
}

static void
activity_class_init (ActivityClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    widget_class->unroot = activity_unroot;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("activity.ui"));
    gtk_widget_class_bind_template_child (widget_class, Activity, label);
    gtk_widget_class_bind_template_child (widget_class, Activity, progress);
    gtk_widget_class_bind_template_child (widget_class, Activity, cancel_button);
    gtk_widget_class_bind_template_callback (widget_class, activity_cancel);
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
activity_init (Activity *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
