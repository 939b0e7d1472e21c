#include "app/preview/add-ons-button.h"

#include <glib/gi18n-lib.h>

struct _AddOnsButton {
    Pane parent_instance;
    GtkCheckButton *button;
};

G_DEFINE_FINAL_TYPE (AddOnsButton, add_ons_button, pane_get_type ())

/* It keeps its room while it is hidden, so that the machines' buttons stay under the pointer. */
static void
add_ons_button_update (Pane *pane, EditorChange change)
{
    GtkCheckButton *button = TILESPOOL_ADD_ONS_BUTTON (pane)->button;

    gtk_widget_set_child_visible (GTK_WIDGET (pane), editor_offers_add_ons (pane_editor (pane)));
    gtk_check_button_set_active (button, editor_add_ons (pane_editor (pane)) != ADD_ONS_NONE);
}

static void
toggled_cb (AddOnsButton *self)
{
    if (gtk_check_button_get_active (self->button) !=
        (editor_add_ons (pane_editor (self)) != ADD_ONS_NONE))
        gtk_widget_activate_action (GTK_WIDGET (self), "win.add-ons", NULL);
}

static void
add_ons_button_class_init (AddOnsButtonClass *class)
{
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_MACHINE;
    TILESPOOL_PANE_CLASS (class)->update = add_ons_button_update;
}

static void
add_ons_button_init (AddOnsButton *self)
{
    /* A long translation must not widen the preview on a small screen. */
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ ("Add-ons"), "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL);

    self->button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "tooltip-text",
                                 _ ("A ZX81 with Colour, Pixel Art and Sound (Ctrl+U)"),
                                 "focus-on-click", FALSE, NULL);
    widget_set_accessible_name (self->button, _ ("Add-ons"));
    g_signal_connect_swapped (self->button, "toggled", G_CALLBACK (toggled_cb), self);
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
