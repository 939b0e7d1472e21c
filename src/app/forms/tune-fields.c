#include "app/forms/tune-fields.h"

#include "app/forms/picker.h"
#include "project/records.h"
#include "project/rooms.h"
#include "project/soundtrack.h"

#include <glib/gi18n-lib.h>

struct _TuneFields {
    Pane parent_instance;
    GtkWidget *rows[N_OCCASIONS]; /* these two from OCCASION_PLAY on */
    Picker *pickers[N_OCCASIONS];
    Id owner;
};

G_DEFINE_FINAL_TYPE (TuneFields, tune_fields, pane_get_type ())

static TunePlace
place_of (TuneFields *self, const Picker *picker)
{
    Occasion occasion = OCCASION_PLAY;

    while (self->pickers[occasion] != picker)
        occasion++;
    return (TunePlace){ occasion, self->owner };
}

/* Says what is heard if the place has no tune of its own. */
static char *
dup_usual_label (const Project *project, TunePlace place)
{
    g_autoptr (Project) without = project_copy (project);
    const Tune *tune;

    project_give_tune (without, place, NO_ID);
    tune = project_tune_heard (without, place);
    /* Translators: %s is the name of the tune that a level has from its map or its game. */
    return tune ? g_strdup_printf (_ ("As usual: %s"), tune->name) : g_strdup (_ ("None"));
}

static void
fill_cb (TuneFields *self, Picker *picker)
{
    const Project *project = editor_project (pane_editor (self));
    const TunePlace place = place_of (self, picker);
    g_autofree char *usual = dup_usual_label (project, place);

    picker_add (picker, &(Option){ NO_ID, usual });
    if (place.occasion != OCCASION_TRIGGER)
        picker_add (picker, &(Option){ SILENCE, _ ("Silence") });
    for (guint i = 0; i < project_n_tunes (project); i++)
        picker_add (picker,
                    &(Option){ project_tune (project, i)->id, project_tune (project, i)->name });
}

static void
chosen_cb (TuneFields *self, gint64 tune, Picker *picker)
{
    Editor *editor = pane_editor (self);

    project_give_tune (editor_edit (editor), place_of (self, picker), tune);
    editor_commit (editor, editor_level_index (editor));
}

static gboolean
has_place (const Project *project, TunePlace place)
{
    const SoundList *sounds = project->schema->sounds;
    const Record *record = project_find_record (project, place.owner, NULL);

    if (!sounds || sounds->lacks >> place.occasion & 1)
        return FALSE;
    if (place.occasion == OCCASION_TRIGGER)
        return record && record->kind == sounds->trigger;
    return record ? record->kind == &named_maps
                  : project_find_level (project, place.owner) != NO_LEVEL;
}

static void
show_place (TuneFields *self, const Project *project, TunePlace place)
{
    const Id given = project_tune_given (project, place);
    const Tune *tune = project_find_tune (project, given);
    g_autofree char *usual = given == NO_ID ? dup_usual_label (project, place) : NULL;
    const char *own = tune ? tune->name : _ ("Silence");

    picker_show (self->pickers[place.occasion], &(Option){ given, usual ? usual : own });
}

static void
tune_fields_update (Pane *pane, EditorChange change)
{
    TuneFields *self = TILESPOOL_TUNE_FIELDS (pane);
    const Project *project = editor_project (pane_editor (self));
    gboolean has_any = FALSE;

    for (TunePlace place = { OCCASION_PLAY, self->owner }; place.occasion < N_OCCASIONS;
         place.occasion++) {
        const gboolean is_shown = has_place (project, place);

        gtk_widget_set_visible (self->rows[place.occasion], is_shown);
        if (is_shown)
            show_place (self, project, place);
        has_any |= is_shown;
    }
    gtk_widget_set_visible (GTK_WIDGET (self), has_any);
}

void
tune_fields_show (TuneFields *self, Id owner)
{
    self->owner = owner;
    tune_fields_update (TILESPOOL_PANE (self), CHANGE_PROJECT);
}

static GtkWidget *
row_new (TuneFields *self, Occasion occasion, const char *name)
{
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL);
    Picker *picker = picker_new (pane_editor (self), name);

    self->pickers[occasion] = picker;
    g_signal_connect_swapped (picker, "fill", G_CALLBACK (fill_cb), self);
    g_signal_connect_swapped (picker, "chosen", G_CALLBACK (chosen_cb), self);
    gtk_widget_add_css_class (caption, "caption-heading");
    gtk_box_append (GTK_BOX (row), caption);
    gtk_box_append (GTK_BOX (row), GTK_WIDGET (picker));
    return row;
}

TuneFields *
tune_fields_new (Editor *editor)
{
    static const char *const names[N_OCCASIONS] = {
        [OCCASION_PLAY] = N_ ("Tune"),
        [OCCASION_BOSS] = N_ ("Tune for a boss"),
        [OCCASION_TRIGGER] = N_ ("Play a tune"),
    };
    TuneFields *self = g_object_new (tune_fields_get_type (), "editor", editor, NULL);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

    for (Occasion occasion = OCCASION_PLAY; occasion < N_OCCASIONS; occasion++) {
        self->rows[occasion] = row_new (self, occasion, _ (names[occasion]));
        gtk_box_append (GTK_BOX (box), self->rows[occasion]);
    }
    adw_bin_set_child (ADW_BIN (self), box);
    return self;
}

static void
watch_project (Pane *pane, EditorChange change)
{
    if (adw_bin_get_child (ADW_BIN (pane)))
        tune_fields_update (pane, change);
}

static void
tune_fields_class_init (TuneFieldsClass *class)
{
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT;
    TILESPOOL_PANE_CLASS (class)->update = watch_project;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
}

static void
tune_fields_init (TuneFields *self)
{
}
