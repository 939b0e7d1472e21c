#include "app/preview/computer-button.h"

#include <glib/gi18n-lib.h>

struct _ComputerButton {
    Pane parent_instance;
    GtkCheckButton *button;
};

G_DEFINE_FINAL_TYPE (ComputerButton, computer_button, pane_get_type ())

static gboolean
plays_port (Editor *editor)
{
    return editor_played_target (editor) != editor_target (editor);
}

static void
computer_button_update (Pane *pane, EditorChange change)
{
    const TargetId target = editor_target (pane_editor (pane));

    gtk_widget_set_child_visible (GTK_WIDGET (pane), target_find_port (target) != target);
    gtk_check_button_set_active (TILESPOOL_COMPUTER_BUTTON (pane)->button,
                                 plays_port (pane_editor (pane)));
}

static void
toggled_cb (ComputerButton *self)
{
    const gboolean is_active = gtk_check_button_get_active (self->button);

    if (is_active != plays_port (pane_editor (self)))
        g_object_set (pane_editor (self), "computer", is_active, NULL);
}

static void
computer_button_class_init (ComputerButtonClass *class)
{
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_MACHINE;
    TILESPOOL_PANE_CLASS (class)->update = computer_button_update;
}

static void
computer_button_init (ComputerButton *self)
{
    GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "label", "XL/XE", "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    self->button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "tooltip-text",
                                 _ ("An Atari 400, 800, XL or XE Instead of the 5200"),
                                 "focus-on-click", FALSE, NULL);
    widget_set_accessible_name (self->button, "XL/XE");
    g_signal_connect_swapped (self->button, "toggled", G_CALLBACK (toggled_cb), self);
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
