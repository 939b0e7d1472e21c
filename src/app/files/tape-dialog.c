#include "app/files/tape-dialog.h"

#include "app/files/tape-job.h"
#include "app/parts/firmware.h"
#include "app/parts/worker.h"
#include "app/prompts/file-chooser.h"
#include "formats/tapes.h"
#include "machines/zx81/program.h"
#include "machines/zx81/tape.h"
#include "play/tape-deck.h"

#include <glib/gi18n-lib.h>

#define PROGRESS_INTERVAL_MS 250

struct _TapeDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    AdwActionRow *typing_row;
    GtkWidget *actions;
    GtkWidget *play_button;
    GtkWidget *stop_button;
    GtkProgressBar *bar;
    GtkLabel *status;
    Worker *worker;
    TapeJob *tape;         /* once it has been recorded */
    TapeJob *verification; /* while one runs */
    TapeDeck *deck;        /* while it plays */
    guint inhibit_id;      /* the same */
    guint timer_id;
};

G_DEFINE_FINAL_TYPE (TapeDialog, tape_dialog, ADW_TYPE_WINDOW)

static double
tape_seconds (TapeDialog *self)
{
    return (double) g_bytes_get_size (self->tape->samples) / ZX81_TAPE_SAMPLE_RATE;
}

static GtkApplication *
application (void)
{
    return GTK_APPLICATION (g_application_get_default ());
}

static void
halt (TapeDialog *self)
{
    if (self->verification)
        g_atomic_int_set (&self->verification->cancelled, TRUE);
    g_clear_pointer (&self->verification, tape_job_unref);
    g_clear_pointer (&self->deck, tape_deck_free);
    if (self->inhibit_id)
        gtk_application_uninhibit (application (), self->inhibit_id);
    self->inhibit_id = 0;
    g_clear_handle_id (&self->timer_id, g_source_remove);
}

static void
show_state (TapeDialog *self, const char *text, const char *css_class)
{
    gboolean busy = self->deck || self->verification;

    gtk_label_set_text (self->status, text);
    gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                                (const char *[]){ "numeric", css_class, NULL });
    gtk_widget_set_sensitive (self->actions, self->tape && !busy);
    gtk_widget_set_sensitive (self->stop_button, busy);
    gtk_widget_grab_focus (busy ? self->stop_button : self->play_button);
}

static void
conclude (TapeDialog *self, const GError *error, const char *success)
{
    halt (self);
    gtk_progress_bar_set_fraction (self->bar, error ? 0 : 1);
    show_state (self, error ? error->message : success, error ? "error" : "success");
}

static void
stop_cb (TapeDialog *self)
{
    halt (self);
    gtk_progress_bar_set_fraction (self->bar, 0);
    show_state (self, _ ("Stopped"), NULL);
}

static gboolean
progress_cb (gpointer data)
{
    TapeDialog *self = data;
    double left = self->deck ? tape_deck_seconds_left (self->deck) : 0;
    g_autofree char *time = zx81_tape_dup_time (left);
    g_autofree char *text = g_strdup_printf (_ ("Playing: %s left"), time);

    if (self->verification) {
        gtk_progress_bar_set_fraction (self->bar,
                                       g_atomic_int_get (&self->verification->permille) / 1000.0);
    } else if (left > 0) {
        gtk_progress_bar_set_fraction (self->bar, 1 - left / tape_seconds (self));
        gtk_label_set_text (self->status, text);
    } else {
        conclude (self, NULL, _ ("The tape has ended, and the game should be running"));
    }
    return G_SOURCE_CONTINUE;
}

static void
begin (TapeDialog *self, const char *text)
{
    show_state (self, text, NULL);
    self->timer_id = g_timeout_add (PROGRESS_INTERVAL_MS, progress_cb, self);
    progress_cb (self);
}

static void
play_cb (TapeDialog *self)
{
    g_autoptr (GError) error = NULL;

    if (!(self->deck = tape_deck_new (self->tape->samples, &error))) {
        conclude (self, error, NULL);
        return;
    }
    /* A tape can play for long enough that a laptop would go to sleep. */
    self->inhibit_id = gtk_application_inhibit (
        application (), gtk_application_get_active_window (application ()),
        GTK_APPLICATION_INHIBIT_SUSPEND | GTK_APPLICATION_INHIBIT_IDLE, _ ("A tape is playing"));
    begin (self, "");
}

static void
verify (gpointer data, const char *wav_path)
{
    TapeDialog *self = data;
    TapeJob *job = self->verification = tape_job_new (TAPE_VERIFY);

    job->program = g_bytes_ref (self->tape->program);
    job->title = g_strdup (self->tape->title);
    job->is_fast = self->tape->is_fast;
    job->wav_path = g_strdup (wav_path);
    job->firmware_path = firmware_dup_path (MACHINE_ZX81);
    worker_submit (self->worker, g_atomic_rc_box_acquire (job));
    begin (self, _ ("Loading the tape into an emulated ZX81…"));
}

static void
verify_cb (TapeDialog *self)
{
    verify (self, NULL);
}

static void
verify_file_cb (TapeDialog *self)
{
    const char *last = self->tape->export->project->exporting.last.file;
    FileRequest request = { _ ("Verify a Recording"), _ (wav_format.name), wav_format.extensions,
                            *last ? last : NULL };

    file_chooser_show (self, &request, verify, self);
}

static void
finish_verifying (TapeDialog *self, const TapeJob *job)
{
    g_autofree char *size = dup_byte_count (g_bytes_get_size (job->program));
    g_autofree char *rom = *job->firmware_path ? g_filename_display_basename (job->firmware_path)
                                               : g_strdup (_ ("the built-in firmware"));
    g_autofree char *text = g_strdup_printf (_ ("Verified: all %s load with %s"), size, rom);

    conclude (self, job->error, text);
}

static void
finish_recording (TapeDialog *self, TapeJob *job)
{
    self->tape = g_atomic_rc_box_acquire (job);

    g_autofree char *time = zx81_tape_dup_time (tape_seconds (self));
    g_autofree char *text = g_strdup_printf (
        job->is_fast ? _ ("The fast tape lasts %s") : _ ("The tape lasts %s"), time);
    g_autofree char *notes = export_job_dup_notes (job->export);
    g_autofree char *whole = NULL;
    g_autofree char *poke =
        g_strdup_printf (_ ("This game needs 32K: enter %s and then NEW first"), ZX81_RAMTOP_POKE);

    if (zx81_program_ram_kb (job->program) > 16)
        adw_action_row_set_subtitle (self->typing_row, poke);
    whole = g_strjoin ("\n", text, *notes ? notes : NULL, NULL);
    show_state (self, whole, *notes ? "warning" : NULL);
}

static void
finish_job (gpointer owner, gpointer data)
{
    TapeDialog *self = owner;
    TapeJob *job = data;

    if (job == self->verification)
        finish_verifying (self, job);
    else if (job->task == TAPE_RECORD && job->error)
        conclude (self, job->error, NULL);
    else if (job->task == TAPE_RECORD)
        finish_recording (self, job);
}

void
tape_dialog_show (GtkWindow *parent, ExportJob *export)
{
    static const JobKind kind = { tape_job_run, finish_job, tape_job_unref };
    TapeDialog *self = g_object_new (tape_dialog_get_type (), "transient-for", parent, NULL);
    TapeJob *job = tape_job_new (TAPE_RECORD);

    job->export = export;
    job->is_fast = export->is_fast;
    job->title = g_strdup (export->project->title);
    adw_window_title_set_subtitle (self->heading, job->title);
    show_state (self, _ ("Making the tape…"), NULL);
    self->worker = worker_new (&kind, self);
    worker_submit (self->worker, job);
    gtk_window_present (GTK_WINDOW (self));
}

void
tape_dialog_show_for_project (GtkWindow *parent, const Project *project)
{
    ExportJob *export = export_job_new_repeat (project, &project->exporting.last);

    if (!export || !format_is_tape (export->format)) {
        ExportJob all = { project_copy (project), &wav_format, .levels = g_strdup ("") };

        g_clear_pointer (&export, export_job_free);
        export = g_memdup2 (&all, sizeof all);
    }
    tape_dialog_show (parent, export);
}

static void
tape_dialog_dispose (GObject *object)
{
    TapeDialog *self = TILESPOOL_TAPE_DIALOG (object);

    halt (self);
    g_clear_pointer (&self->worker, worker_free);
    g_clear_pointer (&self->tape, tape_job_unref);
    G_OBJECT_CLASS (tape_dialog_parent_class)->dispose (object);
}

/* Something else may keep the object alive, and the tape must not play on unseen. */
static void
tape_dialog_unmap (GtkWidget *widget)
{
    halt (TILESPOOL_TAPE_DIALOG (widget));
    GTK_WIDGET_CLASS (tape_dialog_parent_class)->unmap (widget);
}

static void
tape_dialog_class_init (TapeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = tape_dialog_dispose;
    widget_class->unmap = tape_dialog_unmap;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("tape-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, heading);
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, typing_row);
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, actions);
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, play_button);
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, stop_button);
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, bar);
    gtk_widget_class_bind_template_child (widget_class, TapeDialog, status);
    gtk_widget_class_bind_template_callback (widget_class, play_cb);
    gtk_widget_class_bind_template_callback (widget_class, stop_cb);
    gtk_widget_class_bind_template_callback (widget_class, verify_cb);
    gtk_widget_class_bind_template_callback (widget_class, verify_file_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tape_dialog_init (TapeDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
