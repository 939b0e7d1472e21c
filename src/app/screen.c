#include "app/screen.h"

#include "app/dialogs.h"
#include "app/player.h"
#include "app/worker.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

struct _Screen {
    Pane parent_instance;
    PictureView *view;
    GtkLabel *failure;
    Worker *worker;
    Player *player; /* NULL while painting */
};

G_DEFINE_FINAL_TYPE (Screen, screen, pane_get_type ())

/* Links the game and switches a machine on. */
typedef struct {
    Project *project;
    MachineId machine;
    guint level;
    EditorMode mode;

    Emulator *emulator;
    guint n_fitting;
    GError *error;
} BootJob;

/* With as many levels as fit, so that a project which has outgrown the machine can be tried. */
static Emulator *
boot_export (BootJob *job)
{
    g_autoptr (Playlist) levels = NULL;
    g_autoptr (GBytes) image = NULL;

    job->n_fitting = link_budget (job->project, job->machine, NULL, NULL).n_fitting;
    levels = playlist_new_range (0, MAX (job->n_fitting, 1));
    if (!(image = link_game (job->project, job->machine, levels, NULL, &job->error)))
        return NULL;
    return emulator_new (job->machine, &(MachineSetup){ .image = image, .ram_seed = 1 },
                         &job->error);
}

static void
boot_job_run (gpointer data)
{
    BootJob *job = data;

    job->emulator =
        job->mode == MODE_PLAY_EXPORT
            ? boot_export (job)
            : emulator_new_preview (job->project, job->machine, job->level, &job->error);
}

static void
start_playing (Screen *self, BootJob *job)
{
    if (job->error) {
        editor_set_mode (pane_editor (self), MODE_PAINT);
        dialogs_show_error (self, _ ("Could Not Play"), job->error);
        return;
    }
    self->player = player_new (self->view, g_steal_pointer (&job->emulator));
    if (job->mode == MODE_PLAY_EXPORT && job->n_fitting < project_n_levels (job->project))
        dialogs_toast (self,
                       ngettext ("Playing the %u level that fits", "Playing the %u levels that fit",
                                 job->n_fitting),
                       job->n_fitting);
}

static void
boot_job_finish (gpointer owner, gpointer data)
{
    Screen *self = owner;
    BootJob *job = data;

    if (job->mode != editor_mode (pane_editor (self)))
        return;
    picture_view_show (self->view, job->emulator);
    gtk_label_set_text (self->failure, job->error ? job->error->message : "");
    if (job->mode != MODE_PAINT && !worker_has_waiting_job (self->worker))
        start_playing (self, job);
}

static void
boot_job_free (gpointer data)
{
    BootJob *job = data;

    project_free (job->project);
    g_clear_pointer (&job->emulator, emulator_free);
    g_clear_error (&job->error);
    g_free (job);
}

static const JobKind boot_job_kind = { boot_job_run, boot_job_finish, boot_job_free };

static void
screen_update (Pane *pane, EditorChange change)
{
    Screen *self = TILESPOOL_SCREEN (pane);
    Editor *editor = pane_editor (self);
    BootJob job = { NULL, editor_machine (editor), editor_level_index (editor),
                    editor_mode (editor) };

    /* Saving does not restart the game. */
    if (job.mode != MODE_PAINT && change == CHANGE_PROJECT)
        return;
    g_clear_pointer (&self->player, player_free);
    gtk_widget_set_focusable (GTK_WIDGET (self->view), job.mode != MODE_PAINT);
    job.project = project_copy (editor_project (editor));
    worker_submit (self->worker, g_memdup2 (&job, sizeof job));
}

static void
pressed_cb (Screen *self)
{
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
screen_unmap (GtkWidget *widget)
{
    g_clear_pointer (&TILESPOOL_SCREEN (widget)->player, player_free);
    GTK_WIDGET_CLASS (screen_parent_class)->unmap (widget);
}

static void
screen_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_SCREEN (object)->worker, worker_free);
    G_OBJECT_CLASS (screen_parent_class)->dispose (object);
}

static void
screen_class_init (ScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = screen_dispose;
    widget_class->unmap = screen_unmap;
    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MACHINE | CHANGE_MODE;
    TILESPOOL_PANE_CLASS (class)->update = screen_update;
    g_type_ensure (picture_view_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("screen.ui"));
    gtk_widget_class_bind_template_child (widget_class, Screen, view);
    gtk_widget_class_bind_template_child (widget_class, Screen, failure);
    gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
screen_init (Screen *self)
{
    self->worker = worker_new (&boot_job_kind, self);
    gtk_widget_init_template (GTK_WIDGET (self));
}
