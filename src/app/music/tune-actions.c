#include "app/music/tune-actions.h"

#define OCTAVE 12

typedef struct {
    const char *name;
    void (*run) (Composer *composer, int amount);
    gboolean (*is_enabled) (Composer *composer, int amount); /* NULL for always */
    int amount;
    const char *shortcut; /* or NULL */
} TuneAction;

static guint
position_of (Composer *composer)
{
    return composer_view (composer)->position;
}

static void
go (Composer *composer, int direction)
{
    composer_show_position (composer, (int) position_of (composer) + direction);
}

static void
insert (Composer *composer, int kind)
{
    tune_insert (composer_edit (composer), position_of (composer), kind);
    composer_commit (composer, 0);
    go (composer, 1);
}

static gboolean
can_insert (Composer *composer, int kind)
{
    return tune_can_insert (composer_tune (composer), kind);
}

static void
remove_pattern (Composer *composer, int unused)
{
    tune_remove (composer_edit (composer), position_of (composer));
    composer_commit (composer, 0);
}

static void
move (Composer *composer, int direction)
{
    tune_swap (composer_edit (composer), position_of (composer) - (direction < 0));
    composer_commit (composer, 0);
    go (composer, direction);
}

static gboolean
can_move (Composer *composer, int direction)
{
    return position_of (composer) + direction < composer_tune (composer)->order_length;
}

static int
loop_wanted (Composer *composer, gboolean repeats)
{
    return repeats ? (int) position_of (composer) : TUNE_PLAYS_ONCE;
}

static void
set_loop (Composer *composer, int repeats)
{
    composer_edit (composer)->loop = loop_wanted (composer, repeats);
    composer_commit (composer, 0);
}

static gboolean
can_set_loop (Composer *composer, int repeats)
{
    return composer_tune (composer)->loop != loop_wanted (composer, repeats);
}

static void
transpose (Composer *composer, int semitones)
{
    tune_transpose (composer_edit (composer), position_of (composer),
                    composer_view (composer)->voice, semitones);
    composer_commit (composer, 0);
    composer_set_voice (composer, composer_view (composer)->voice); /* the cursor follows */
}

static void
accompany (Composer *composer, int unused)
{
    tune_accompany (composer_edit (composer), position_of (composer));
    composer_commit (composer, 0);
}

static void
clear_voice (Composer *composer, int unused)
{
    Tune *tune = composer_edit (composer);

    tune_write_note (tune, position_of (composer), composer_view (composer)->voice,
                     (HeldNote){ 0, tune->n_steps, NOTE_REST });
    composer_commit (composer, 0);
}

static void
duplicate (Composer *composer, int unused)
{
    composer_add_tune (composer, composer_tune (composer));
}

static gboolean
can_duplicate (Composer *composer, int unused)
{
    return project_n_tunes (composer_project (composer)) < PROJECT_MAX_TUNES;
}

static void
remove_tune (Composer *composer, int unused)
{
    composer_remove_tune (composer);
}

static const TuneAction actions[] = {
    { "previous", go, NULL, -1, "Page_Up" },
    { "next", go, NULL, 1, "Page_Down" },
    { "add-empty", insert, can_insert, PATTERN_EMPTY, "<Control>l" },
    { "add-copy", insert, can_insert, PATTERN_COPY, "<Control>d" },
    { "add-repeat", insert, can_insert, PATTERN_REPEAT, "<Control>r" },
    { "remove", remove_pattern, NULL, 0, "<Control>Delete" },
    { "move-earlier", move, can_move, -1, "<Alt>Left" },
    { "move-later", move, can_move, 1, "<Alt>Right" },
    { "loop-here", set_loop, can_set_loop, TRUE },
    { "play-once", set_loop, can_set_loop, FALSE },
    { "octave-up", transpose, NULL, OCTAVE, "<Control>Up" },
    { "octave-down", transpose, NULL, -OCTAVE, "<Control>Down" },
    { "clear-voice", clear_voice },
    { "accompany", accompany, NULL, 0, "<Control>h" },
    { "duplicate-tune", duplicate, can_duplicate },
    { "delete-tune", remove_tune },
};

static void
activate_cb (GSimpleAction *action, GVariant *parameter, Composer *composer)
{
    const TuneAction *kind = g_object_get_data (G_OBJECT (action), "kind");

    kind->run (composer, kind->amount);
}

static void
composer_changed_cb (Composer *composer, GSimpleAction *action)
{
    const TuneAction *kind = g_object_get_data (G_OBJECT (action), "kind");

    g_simple_action_set_enabled (
        action, composer_tune (composer) &&
                    (!kind->is_enabled || kind->is_enabled (composer, kind->amount)));
}

void
tune_actions_install (GtkWidget *page, GtkWidget *keyed, Composer *composer)
{
    g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
    GtkEventController *keys = gtk_shortcut_controller_new ();

    for (const TuneAction *kind = actions; kind < actions + G_N_ELEMENTS (actions); kind++) {
        g_autoptr (GSimpleAction) action = g_simple_action_new (kind->name, NULL);
        g_autofree char *name = g_strconcat ("compose.", kind->name, NULL);

        g_object_set_data (G_OBJECT (action), "kind", (gpointer) kind);
        g_signal_connect_object (action, "activate", G_CALLBACK (activate_cb), composer, 0);
        g_signal_connect_object (composer, "changed", G_CALLBACK (composer_changed_cb), action, 0);
        composer_changed_cb (composer, action);
        g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
        if (kind->shortcut)
            gtk_shortcut_controller_add_shortcut (
                GTK_SHORTCUT_CONTROLLER (keys),
                gtk_shortcut_new (gtk_shortcut_trigger_parse_string (kind->shortcut),
                                  gtk_named_action_new (name)));
    }
    gtk_widget_insert_action_group (page, "compose", G_ACTION_GROUP (group));

    /* Ahead of the scrolled windows, which would take Page Up and Page Down. */
    gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller (keyed, keys);
}
