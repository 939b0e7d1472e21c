#include "app/preview/screen.h"

#include "app/parts/firmware.h"
#include "app/parts/worker.h"
#include "app/preview/fault-button.h"
#include "app/prompts/dialogs.h"
#include "games/engines/viewer.h"
#include "games/rulebook.h"
#include "link/own-program.h"
#include "play/own-preview.h"

#include <glib/gi18n-lib.h>

struct _Screen {
    Pane parent_instance;
    PictureView *view;
    GtkLabel *failure;
    FaultButton *faults;
    Worker *worker;
    Player *player; /* NULL while painting */
    PlayOptions options;
    Trial trial;
    GArray *chosen;            /* the Belongings for every trial, or NULL */
    Level *shown;              /* in a viewer, the level as it last was; otherwise NULL */
    Cell outset;               /* and where its figure stands, to show the last edit */
    gboolean is_away_from_run; /* which was out of the paused run's sight */
    int run_frame;             /* editor_frame() when the trial's run was paused */
    gboolean is_following;
    gboolean has_won;         /* and the run has been offered as a proof */
    gboolean trial_is_chosen; /* for the play that is about to begin */
    guint n_levels;           /* when it changes, the current level may be another one */
};

G_DEFINE_FINAL_TYPE (Screen, screen, pane_get_type ())

static guint run_changed_signal, moved_signal;

/* Links the game and boots an emulator. */
typedef struct {
    Project *project;
    TargetId target;
    guint level;
    EditorMode mode;
    Trial trial;
    AddOns add_ons;
    Route *route;        /* to watch, or NULL */
    GBytes *image;       /* of a whole game, once there is one */
    char *firmware_path; /* for that, or for the project's own program */

    Emulator *emulator;
    Symbols *symbols;     /* of the project's own program, if it has any */
    gboolean lacks_level; /* that program has not shown it */
    guint n_fitting;
    GError *error;
} BootJob;

static Emulator *
boot_image (BootJob *job)
{
    g_autoptr (GBytes) firmware = NULL;

    if (!firmware_read (job->firmware_path, &firmware, &job->error))
        return NULL;
    return emulator_new (
        target_get (job->target)->machine,
        &(MachineSetup){ job->image, firmware, .ram_seed = 1, .add_ons = job->add_ons },
        &job->error);
}

/* Links as many levels as fit, so that a project which has outgrown the machine can be tried. */
static Emulator *
boot_export (BootJob *job)
{
    g_autoptr (Playlist) levels = NULL;

    job->n_fitting = link_budget (job->project, job->target, NULL, NULL).n_fitting;
    levels = playlist_new_range (0, MAX (job->n_fitting, 1));
    job->image = link_game (job->project, job->target, levels, NULL, &job->error);
    return job->image ? boot_image (job) : NULL;
}

static Emulator *
boot_own_program (BootJob *job)
{
    const char *symbols = own_program_for (job->project, job->target)->symbols;
    g_autoptr (GBytes) firmware = NULL;
    gboolean is_shown = TRUE;
    Emulator *emulator;

    if (!firmware_read (job->firmware_path, &firmware, &job->error))
        return NULL;
    job->symbols = *symbols ? symbols_load (symbols, NULL) : NULL;
    emulator = own_preview_new (
        job->project, job->target, job->level,
        (MachineSetup){ .firmware = firmware, .ram_seed = 1, .add_ons = job->add_ons }, &is_shown,
        &job->error);
    job->lacks_level = !is_shown;
    return emulator;
}

/* A route can be fed only to the game's own engine. */
static gboolean
runs_own_program (const BootJob *job)
{
    return job->mode != MODE_WATCH && own_program_is_for (job->project, job->target);
}

static void
boot_job_run (gpointer data)
{
    BootJob *job = data;

    if (job->mode == MODE_PLAY_EXPORT)
        job->emulator = boot_export (job);
    else if (job->mode == MODE_PLAY_IMAGE)
        job->emulator = boot_image (job);
    else if (runs_own_program (job))
        job->emulator = boot_own_program (job);
    else
        job->emulator = trial_boot (&job->trial, job->project, job->target, job->add_ons,
                                    job->level, &job->error);
}

static void
show_level_quietly (Screen *self, guint level)
{
    self->is_following = TRUE;
    editor_show_level (pane_editor (self), (int) level);
    self->is_following = FALSE;
}

static void
offer_proof (Screen *self, const Session *session)
{
    Verdicts *verdicts = editor_verdicts (pane_editor (self));
    const Clearance *clearance = editor_clearance (pane_editor (self));

    if (session->trial.chosen || !trail_offer_proof (session->trail, verdicts_proofs (verdicts),
                                                     session->project, session->level))
        return;
    if (!clearance || clearance->verdict != VERDICT_WON)
        dialogs_toast (self, "%s", _ ("Your run proves that this can be won"));
    verdicts_reconsider (verdicts);
}

/* Shows @message over the picture, or nothing for NULL. */
static void
show_failure (Screen *self, const char *message)
{
    gtk_label_set_text (self->failure, message ? message : "");
    gtk_widget_set_visible (GTK_WIDGET (self->failure), message != NULL);
}

static void
show_need (Screen *self, const Emulator *emulator)
{
    g_autofree char *need = emulator_describe_need (emulator);

    if (!g_str_equal (gtk_label_get_text (self->failure), need ? need : ""))
        show_failure (self, need);
    fault_button_follow (self->faults, emulator);
}

/* While a route is watched, the canvas goes along with it. */
static void
moved_cb (gpointer data)
{
    Screen *self = data;
    Editor *editor = pane_editor (self);
    const Session *session = player_session (self->player);
    const Waypoint *place = &session->progress.place;
    const Level *level;

    g_signal_emit (self, moved_signal, 0, session);
    show_need (self, session->emulator);
    if (!session->project)
        return;
    editor_set_playhead (editor, session->progress.n_ticks ? place : NULL);
    if (session->trail && place->outcome == OUTCOME_WON && !self->has_won)
        offer_proof (self, session);
    self->has_won = place->outcome == OUTCOME_WON;
    if (session_is_over (session)) {
        editor_set_mode (editor, MODE_PAINT);
    } else if (session->script && session->progress.n_ticks) {
        show_level_quietly (self, place->level);
        level = editor_level (editor);
        editor_set_frame (editor, (int) level->height - 2 - (int) place->y);
    }
}

static void
start_playing (Screen *self, BootJob *job)
{
    Session *session;

    if (job->error) {
        editor_set_mode (pane_editor (self), MODE_PAINT);
        dialogs_show_error (self, _ ("Could Not Play"), job->error);
        return;
    }
    session = session_new (g_steal_pointer (&job->emulator));
    if (!job->image && !runs_own_program (job))
        session_follow_trial (session, &job->trial, job->project, job->level);
    if (job->mode == MODE_PLAY_LEVEL && session->project)
        session_record (session, editor_trail (pane_editor (self)));
    if (job->route)
        session_play_route (session, job->route);
    session->has_whole_keyboard = job->image || runs_own_program (job);
    session->keeps_controls = job->mode == MODE_PLAY_EXPORT && !runs_own_program (job);
    self->player = player_new (self->view, session, self->options, moved_cb, self);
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
    fault_button_reset (self->faults, g_steal_pointer (&job->symbols));
    if (job->emulator)
        show_need (self, job->emulator);
    else
        show_failure (self, job->error ? job->error->message : NULL);
    if (job->lacks_level && !gtk_widget_get_visible (GTK_WIDGET (self->failure)))
        show_failure (self, _ ("Your program has not shown the level. Press F5 to play on, with "
                               "the whole keyboard."));
    if (job->mode != MODE_PAINT && !worker_has_waiting_job (self->worker))
        start_playing (self, job);
}

static void
boot_job_free (gpointer data)
{
    BootJob *job = data;

    project_free (job->project);
    trial_clear (&job->trial);
    g_bytes_unref (job->image);
    g_free (job->firmware_path);
    g_clear_pointer (&job->route, g_byte_array_unref);
    g_clear_pointer (&job->emulator, emulator_free);
    g_clear_pointer (&job->symbols, g_array_unref);
    g_clear_error (&job->error);
    g_free (job);
}

/* So a stroke usually reaches the canvas and the picture in the same frame. */
static const JobKind boot_job_kind = { boot_job_run, boot_job_finish, boot_job_free,
                                       .frame_wait_ms = 12 };

/* The middle of the frame's lowest row, unless that is where the level starts anyway. */
static Cell
find_frame_start (Screen *self)
{
    Editor *editor = pane_editor (self);
    const Level *level = editor_level (editor);

    if (self->shown)
        return self->outset;
    if (editor_frame (editor) == 0)
        return NO_CELL;
    return (Cell){ (int) level->width / 2, (int) level->height - 1 - editor_frame (editor) };
}

/* A paused run is kept while the frame is elsewhere, but is not shown. */
static Trial
dup_shown_trial (Screen *self)
{
    Editor *editor = pane_editor (self);
    Trial shown = self->trial;

    if (editor_mode (editor) == MODE_WATCH)
        return (Trial){ NO_CELL };
    if (editor_is_painting (editor) &&
        (!self->trial.run || editor_frame (editor) != self->run_frame || self->is_away_from_run))
        shown = (Trial){ find_frame_start (self) };
    shown.is_still = editor_is_painting (editor);
    shown.chosen = self->chosen;
    return trial_copy (&shown);
}

static void
boot (Screen *self)
{
    Editor *editor = pane_editor (self);
    BootJob job = { project_copy (editor_project (editor)), editor_played_target (editor),
                    editor_level_index (editor), editor_mode (editor), dup_shown_trial (self) };
    const Clearance *clearance = editor_clearance (editor);

    job.add_ons = editor_add_ons (editor);
    job.firmware_path = firmware_dup_path (target_get (job.target)->machine);
    if (job.mode == MODE_PLAY_IMAGE)
        job.image = g_bytes_ref (editor_image (editor));
    if (job.mode == MODE_WATCH) {
        job.level = puzzle_of_level (job.project, job.level);
        job.route =
            clearance && clearance->route ? route_copy (clearance->route) : g_byte_array_new ();
    }
    worker_submit (self->worker, g_memdup2 (&job, sizeof job));
    g_signal_emit (self, run_changed_signal, 0);
}

static void
stop_playing (Screen *self)
{
    if (!self->player)
        return;
    if (player_session (self->player)->trail)
        session_keep_run (player_session (self->player), &self->trial);
    g_clear_pointer (&self->player, player_free);
    editor_set_playhead (pane_editor (self), NULL);
}

static void
reset_trial (Screen *self, Cell start)
{
    trial_clear (&self->trial);
    self->trial.start = start;
}

/* Shows the room in which the run was paused, and clears a start cell that was in another room. */
static void
follow_run (Screen *self)
{
    guint level = trial_find_level (&self->trial);

    if (level == editor_level_index (pane_editor (self)))
        return;
    self->trial.start = NO_CELL;
    show_level_quietly (self, level);
}

/* Resuming from a step cuts the trail there. A new run or level clears it; a new room does not. */
static void
trim_trail (Screen *self, EditorChange change, gboolean is_renumbered)
{
    Editor *editor = pane_editor (self);
    Trail *trail = editor_trail (editor);
    int step = editor_chosen_step (editor);

    if (step != NO_STEP) {
        trial_clear (&self->trial);
        self->trial = trail_dup_trial (trail, step);
        if (self->trial.run_index != editor_level_index (editor))
            self->trial.start = NO_CELL;
        trail_truncate (trail, step);
    } else if (is_renumbered || change & CHANGE_SHAPE ||
               (change & CHANGE_LEVEL && !editor_project (editor)->schema->rooms) ||
               (editor_mode (editor) == MODE_PLAY_LEVEL && !self->trial.run)) {
        trail_truncate (trail, 0);
    }
}

/* A viewer's figure goes to any edit that is not on the screen. */
static void
follow_edit (Screen *self, EditorChange change)
{
    Editor *editor = pane_editor (self);
    const Viewer *viewer = game_engine (editor_project (editor), editor_target (editor))->viewer;
    const Level *level = editor_level (editor);
    g_autoptr (Level) old = g_steal_pointer (&self->shown);
    const gboolean shows_run = self->trial.run && !self->is_away_from_run;
    Cell edited, start;

    self->shown = viewer ? level_ref (level) : NULL;
    if (!viewer || !old || change & CHANGE_SHAPE || old->id != level->id ||
        old->width != level->width || old->height != level->height) {
        self->outset = NO_CELL;
        return;
    }
    if (old == level ||
        !level_find_changed_cell (level, old, editor_pointed_cell (editor), &edited))
        return;
    start = shows_run ? trial_find_cell (&self->trial) : self->outset;
    self->outset =
        viewer->find_start_showing (viewer, editor_project (editor), level, start, edited);
    self->is_away_from_run |= shows_run && !cell_equal (start, self->outset);
}

static void
screen_update (Pane *pane, EditorChange change)
{
    Screen *self = TILESPOOL_SCREEN (pane);
    Editor *editor = pane_editor (self);
    EditorMode mode = editor_mode (editor);
    guint n_levels = project_n_levels (editor_project (editor));
    gboolean afresh = change & CHANGE_MODE && mode == MODE_PLAY_LEVEL && !self->trial_is_chosen;

    /* Saving does not restart the game. */
    if (mode != MODE_PAINT && (self->is_following || !(change & ~(CHANGE_PROJECT | CHANGE_FRAME))))
        return;
    if ((mode == MODE_WATCH && change & CHANGE_LEVEL) ||
        (mode == MODE_PLAY_IMAGE && !editor_image (editor))) {
        editor_set_mode (editor, MODE_PAINT);
        mode = MODE_PAINT;
    }
    stop_playing (self);
    follow_edit (self, change);
    if (afresh || (change & CHANGE_LEVEL && !self->is_following) || n_levels != self->n_levels ||
        (mode == MODE_PAINT && !self->trial.run))
        reset_trial (self, find_frame_start (self));
    trim_trail (self, change, n_levels != self->n_levels);
    self->n_levels = n_levels;
    if (change & CHANGE_MODE && mode == MODE_PAINT && self->trial.run) {
        follow_run (self);
        editor_set_frame (editor, (int) trial_count_rows_passed (&self->trial));
        self->run_frame = editor_frame (editor);
        self->is_away_from_run = FALSE;
    }
    gtk_widget_set_focusable (GTK_WIDGET (self->view), mode != MODE_PAINT);
    boot (self);
}

PictureView *
screen_view (Screen *self)
{
    return self->view;
}

void
screen_resume (Screen *self)
{
    self->trial_is_chosen = TRUE;
    editor_set_mode (pane_editor (self), MODE_PLAY_LEVEL);
    self->trial_is_chosen = FALSE;
}

void
screen_play_from (Screen *self, Cell cell)
{
    reset_trial (self, cell);
    screen_resume (self);
}

gboolean
screen_has_run (Screen *self)
{
    return self->trial.run != NULL;
}

void
screen_forget_run (Screen *self)
{
    reset_trial (self, NO_CELL);
    trail_truncate (editor_trail (pane_editor (self)), 0);
    editor_set_playhead (pane_editor (self), NULL);
    boot (self);
}

void
screen_choose_belongings (Screen *self, const GArray *chosen)
{
    g_clear_pointer (&self->chosen, g_array_unref);
    self->chosen = chosen->len ? g_array_copy ((GArray *) chosen) : NULL;
    if (editor_is_painting (pane_editor (self)))
        screen_forget_run (self);
}

void
screen_set_options (Screen *self, PlayOptions options)
{
    self->options = options;
    if (self->player)
        player_set_options (self->player, options);
}

void
screen_step (Screen *self)
{
    if (self->player)
        player_step (self->player);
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
    trial_clear (&TILESPOOL_SCREEN (object)->trial);
    g_clear_pointer (&TILESPOOL_SCREEN (object)->shown, level_unref);
    g_clear_pointer (&TILESPOOL_SCREEN (object)->chosen, g_array_unref);
    G_OBJECT_CLASS (screen_parent_class)->dispose (object);
}

static void
screen_class_init (ScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = screen_dispose;
    widget_class->unmap = screen_unmap;
    TILESPOOL_PANE_CLASS (class)->watches =
        CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MACHINE | CHANGE_MODE | CHANGE_FRAME;
    TILESPOOL_PANE_CLASS (class)->update = screen_update;
    run_changed_signal = g_signal_new ("run-changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure (fault_button_get_type ());
    g_type_ensure (picture_view_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("screen.ui"));
    gtk_widget_class_bind_template_child (widget_class, Screen, view);
    gtk_widget_class_bind_template_child (widget_class, Screen, failure);
    gtk_widget_class_bind_template_child (widget_class, Screen, faults);
    gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
screen_init (Screen *self)
{
    self->worker = worker_new (&boot_job_kind, self);
    gtk_widget_init_template (GTK_WIDGET (self));
}
