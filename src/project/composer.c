#include "project/composer.h"

typedef enum {
    GRIP_NONE,
    GRIP_NEW,    /* on a note that the press drew */
    GRIP_OLD,    /* on one that was there, which goes unless the pointer moves */
    GRIP_LENGTH, /* once the pointer has moved sideways, the pitch stays */
} Grip;

struct _Composer {
    GObject parent_instance;
    Document *document;
    Tune tune; /* its id is NO_ID if there is none */
    ComposerView view;
    Grip grip;
    HeldNote held;
    HeldNote replaced; /* the note that the press was on, if any */
};

G_DEFINE_FINAL_TYPE (Composer, composer, G_TYPE_OBJECT)

static guint changed_signal, sounded_signal;

static void
announce (Composer *self)
{
    if (self->tune.id != NO_ID) {
        self->view.position = MIN (self->view.position, self->tune.order_length - 1);
        self->view.step = MIN (self->view.step, self->tune.n_steps - 1);
    }
    g_signal_emit (self, changed_signal, 0);
}

static void
sound (Composer *self, guint pitch)
{
    g_signal_emit (self, sounded_signal, 0, pitch);
}

const Project *
composer_project (Composer *self)
{
    return document_project (self->document);
}

const Tune *
composer_tune (Composer *self)
{
    return self->tune.id == NO_ID ? NULL : &self->tune;
}

const ComposerView *
composer_view (Composer *self)
{
    return &self->view;
}

/* Puts the cursor at the pitch of the voice's first note in the pattern. */
static void
find_voice (Composer *self)
{
    static const guint usual_pitches[N_VOICES] = { 72, 64, 52 };
    ComposerView *view = &self->view;
    guint pitch = NOTE_REST;

    for (guint step = 0; step < self->tune.n_steps && pitch == NOTE_REST; step++)
        pitch = tune_find_note (&self->tune, view->position, view->voice, step).pitch;
    view->pitch = scale_snap (view->scale, (int) (pitch ? pitch : usual_pitches[view->voice]));
}

void
composer_show_tune (Composer *self, Id id)
{
    const Project *project = composer_project (self);
    const Tune *tune = project_find_tune (project, id);
    const Id shown = self->tune.id;

    if (!tune && project_n_tunes (project) > 0)
        tune = project_tune (project, 0);
    self->grip = GRIP_NONE;
    self->tune.id = NO_ID;
    if (tune)
        self->tune = *tune;
    if (tune && tune->id != shown) {
        self->view = (ComposerView){ .scale = scale_fit (self->view.scale.kind, tune) };
        find_voice (self);
    }
    announce (self);
}

static void
document_changed_cb (Composer *self)
{
    if (self->grip == GRIP_NONE || !project_find_tune (composer_project (self), self->tune.id))
        composer_show_tune (self, self->tune.id);
}

Composer *
composer_new (Document *document)
{
    Composer *self = g_object_new (composer_get_type (), NULL);

    self->document = g_object_ref (document);
    g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                             G_CONNECT_SWAPPED);
    composer_show_tune (self, NO_ID);
    return self;
}

void
composer_show_position (Composer *self, int position)
{
    composer_release (self);
    self->view.position = MAX (position, 0);
    announce (self);
}

void
composer_set_voice (Composer *self, Voice voice)
{
    composer_release (self);
    self->view.voice = voice;
    find_voice (self);
    announce (self);
}

void
composer_set_scale (Composer *self, ScaleKind kind)
{
    self->view.scale = scale_fit (kind, &self->tune);
    self->view.pitch = scale_snap (self->view.scale, (int) self->view.pitch);
    announce (self);
}

void
composer_add_tune (Composer *self, const Tune *tune)
{
    const Id id = project_add_tune (document_edit (self->document), tune);

    document_commit (self->document);
    if (id != NO_ID)
        composer_show_tune (self, id);
}

void
composer_remove_tune (Composer *self)
{
    project_remove_tune (document_edit (self->document), self->tune.id);
    document_commit (self->document);
}

void
composer_play_at (Composer *self, TunePlace place, gboolean plays)
{
    project_give_tune (document_edit (self->document), place, plays ? self->tune.id : NO_ID);
    document_commit (self->document);
}

Tune *
composer_edit (Composer *self)
{
    composer_release (self);
    return &self->tune;
}

void
composer_commit (Composer *self, guint field)
{
    project_set_tune (document_edit (self->document), &self->tune);
    if (field)
        document_commit_typing (self->document, (guint64) self->tune.id << 32 | field);
    else
        document_commit (self->document);
}

static void
place_cursor (Composer *self, int step, int pitch)
{
    self->view.step = CLAMP (step, 0, (int) self->tune.n_steps - 1);
    self->view.pitch = scale_snap (self->view.scale, pitch);
}

void
composer_point_at (Composer *self, int step, int pitch)
{
    const ComposerView before = self->view;

    place_cursor (self, step, pitch);
    if (self->view.step != before.step || self->view.pitch != before.pitch)
        announce (self);
}

void
composer_sound_cursor (Composer *self)
{
    sound (self, self->view.pitch);
}

static HeldNote
find_note (Composer *self)
{
    return tune_find_note (&self->tune, self->view.position, self->view.voice, self->view.step);
}

static void
write_note (Composer *self, HeldNote note)
{
    tune_write_note (&self->tune, self->view.position, self->view.voice, note);
}

static void
erase_note (Composer *self, HeldNote note)
{
    write_note (self, (HeldNote){ note.step, note.n_steps, NOTE_REST });
}

/* Starts again from the document's tune, so that notes which a drag passed over come back. */
static void
show_drag (Composer *self)
{
    self->tune = *project_find_tune (composer_project (self), self->tune.id);
    erase_note (self, self->replaced);
    write_note (self, self->held);
    announce (self);
}

void
composer_press (Composer *self, int step, int pitch)
{
    HeldNote old;

    composer_release (self);
    place_cursor (self, step, pitch);
    old = find_note (self);
    self->grip = (int) old.pitch == pitch || old.pitch == self->view.pitch ? GRIP_OLD : GRIP_NEW;
    self->replaced = (HeldNote){ self->tune.n_steps };
    self->held = (HeldNote){ self->view.step, 1, self->view.pitch };
    if (self->grip == GRIP_OLD) {
        self->replaced = self->held = old;
        announce (self);
        return;
    }

    /* A note that takes another's place takes its length too. */
    if (old.pitch != NOTE_REST)
        self->held.n_steps = old.step + old.n_steps - self->view.step;
    show_drag (self);
    sound (self, self->held.pitch);
}

void
composer_move (Composer *self, int step, int pitch)
{
    const ComposerView before = self->view;

    if (self->grip == GRIP_NONE)
        return;
    place_cursor (self, step, self->grip == GRIP_LENGTH ? (int) before.pitch : pitch);
    if (self->view.step != before.step) {
        self->grip = GRIP_LENGTH;
        self->view.pitch = before.pitch;
        self->held.n_steps = MAX (self->view.step, self->held.step) - self->held.step + 1;
        show_drag (self);
    } else if (self->view.pitch != before.pitch) {
        self->grip = GRIP_NEW;
        self->held.pitch = self->view.pitch;
        show_drag (self);
        sound (self, self->held.pitch);
    }
}

void
composer_release (Composer *self)
{
    if (self->grip == GRIP_NONE)
        return;
    if (self->grip == GRIP_OLD)
        erase_note (self, self->held);
    self->grip = GRIP_NONE;
    composer_commit (self, 0);
}

gboolean
composer_is_dragging (Composer *self)
{
    return self->grip != GRIP_NONE;
}

void
composer_move_cursor (Composer *self, int n_steps, int direction)
{
    ComposerView *view = &self->view;
    const int wanted = (int) (view->position * self->tune.n_steps + view->step) + n_steps;
    const guint step = CLAMP (wanted, 0, (int) tune_length (&self->tune) - 1);

    composer_release (self);
    view->position = step / self->tune.n_steps;
    view->step = step % self->tune.n_steps;
    if (direction != 0)
        view->pitch = scale_step (view->scale, view->pitch, direction);
    announce (self);
    if (direction != 0)
        sound (self, view->pitch);
    else if (tune_note_at (&self->tune, view->voice, step) > NOTE_HOLD)
        sound (self, find_note (self).pitch);
}

void
composer_erase (Composer *self)
{
    composer_release (self);
    erase_note (self, find_note (self));
    composer_commit (self, 0);
}

void
composer_stretch (Composer *self, int n_steps)
{
    HeldNote note;

    composer_release (self);
    note = find_note (self);
    if (note.pitch == NOTE_REST)
        return;
    note.n_steps = CLAMP ((int) note.n_steps + n_steps, 1, (int) (self->tune.n_steps - note.step));
    self->view.step = note.step + note.n_steps - 1;
    write_note (self, note);
    composer_commit (self, 0);
}

void
composer_bend (Composer *self, int direction)
{
    HeldNote note;

    composer_release (self);
    note = find_note (self);
    if (note.pitch == NOTE_REST)
        return;
    self->view.pitch = note.pitch = scale_step (self->view.scale, note.pitch, direction);
    write_note (self, note);
    composer_commit (self, 0);
    sound (self, note.pitch);
}

static void
composer_finalize (GObject *object)
{
    g_object_unref (TILESPOOL_COMPOSER (object)->document);
    G_OBJECT_CLASS (composer_parent_class)->finalize (object);
}

static void
composer_class_init (ComposerClass *class)
{
    const GType type = G_TYPE_FROM_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = composer_finalize;
    changed_signal =
        g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    sounded_signal = g_signal_new ("sounded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
composer_init (Composer *self)
{
}
