#include "app/window/companion-window.h"

G_DEFINE_ABSTRACT_TYPE (CompanionWindow, companion_window, ADW_TYPE_WINDOW)

static const struct {
    const char *name;
    const char *shortcut;
} shared_actions[] = {
    { "win.undo", "<Control>z" },    { "win.redo", "<Control><Shift>z|<Control>y" },
    { "win.save", "<Control>s" },    { "win.next-machine", "<Control>m" },
    { "win.add-ons", "<Control>u" },
};

MainWindow *
companion_window_main (gpointer window)
{
    return TILESPOOL_MAIN_WINDOW (gtk_window_get_transient_for (window));
}

static void
end_step (CompanionWindow *self)
{
    TILESPOOL_COMPANION_WINDOW_GET_CLASS (self)->end_step (self);
}

static void
forward (GtkWidget *widget, const char *action, GVariant *target)
{
    end_step (TILESPOOL_COMPANION_WINDOW (widget));
    gtk_widget_activate_action (GTK_WIDGET (companion_window_main (widget)), action, NULL);
}

static void
editor_changed_cb (CompanionWindow *self, EditorChange change, Editor *editor)
{
    Document *document = editor_document (editor);

    if (change & CHANGE_SHAPE) {
        g_signal_handlers_disconnect_by_data (editor, self);
        gtk_window_destroy (GTK_WINDOW (self));
    } else if (change & CHANGE_PROJECT) {
        gtk_widget_action_set_enabled (
            GTK_WIDGET (self), "win.undo",
            document_can_undo (document) ||
                TILESPOOL_COMPANION_WINDOW_GET_CLASS (self)->is_mid_step (self));
        gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo", document_can_redo (document));
    }
}

/* Losing the focus ends the undo step, or another window's next edit would become part of it. */
static void
active_changed_cb (CompanionWindow *self)
{
    if (!gtk_window_is_active (GTK_WINDOW (self)))
        end_step (self);
}

gpointer
companion_window_present (MainWindow *parent, GType type)
{
    CompanionWindow *self = g_object_get_data (G_OBJECT (parent), g_type_name (type));
    Editor *editor = main_window_editor (parent);

    if (!self) {
        self = g_object_new (type, "transient-for", parent, "destroy-with-parent", TRUE, NULL);
        g_object_set_data (G_OBJECT (parent), g_type_name (type), self);
        TILESPOOL_COMPANION_WINDOW_GET_CLASS (self)->start (self, editor);
        g_signal_connect (self, "notify::is-active", G_CALLBACK (active_changed_cb), NULL);
        g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                                 G_CONNECT_SWAPPED);
        editor_changed_cb (self, CHANGE_PROJECT, editor);
    }
    gtk_window_present (GTK_WINDOW (self));
    return self;
}

static gboolean
companion_window_close_request (GtkWindow *window)
{
    end_step (TILESPOOL_COMPANION_WINDOW (window));
    return GTK_WINDOW_CLASS (companion_window_parent_class)->close_request (window);
}

/* A destroyed window may be referred to for a while yet. */
static void
companion_window_unrealize (GtkWidget *widget)
{
    MainWindow *parent = companion_window_main (widget);

    if (parent)
        g_object_set_data (G_OBJECT (parent), G_OBJECT_TYPE_NAME (widget), NULL);
    GTK_WIDGET_CLASS (companion_window_parent_class)->unrealize (widget);
}

static void
companion_window_class_init (CompanionWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    widget_class->unrealize = companion_window_unrealize;
    GTK_WINDOW_CLASS (class)->close_request = companion_window_close_request;
    for (guint i = 0; i < G_N_ELEMENTS (shared_actions); i++)
        gtk_widget_class_install_action (widget_class, shared_actions[i].name, NULL, forward);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                         NULL);
}

static void
companion_window_init (CompanionWindow *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new ();

    /* Ahead of an entry, which has an undo of its own. */
    gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
    for (guint i = 0; i < G_N_ELEMENTS (shared_actions); i++)
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (keys),
            gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shared_actions[i].shortcut),
                              gtk_named_action_new (shared_actions[i].name)));
    gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
