#include "app/parts/colour-button.h"

#include "app/parts/swatches.h"
#include "machines/a5200/palette.h"

#include <glib/gi18n-lib.h>

#define SWATCH_WIDTH 24
#define SWATCH_HEIGHT 14

struct _ColourButton {
    AdwBin parent_instance;
    GtkWidget *button;
    GtkWidget *popover; /* made when first needed */
    guint colour;
};

G_DEFINE_FINAL_TYPE (ColourButton, colour_button, ADW_TYPE_BIN)

enum {
    PROP_COLOUR = 1,
    PROP_LABEL
};

static guint chosen_signal;

GtkWidget *
colour_button_new (const char *label, guint colour)
{
    return g_object_new (colour_button_get_type (), "label", label, "colour", colour, NULL);
}

static void
swatch_activated_cb (ColourButton *self, GtkFlowBoxChild *child)
{
    gtk_popover_popdown (GTK_POPOVER (self->popover));
    g_object_set (self, "colour", swatches_value (child), NULL);
    g_signal_emit (self, chosen_signal, 0, self->colour);
}

static void
clicked_cb (ColourButton *self)
{
    if (!self->popover) {
        GtkFlowBox *swatches = swatches_new_colours (SWATCH_WIDTH, SWATCH_HEIGHT);

        g_signal_connect_swapped (swatches, "child-activated", G_CALLBACK (swatch_activated_cb),
                                  self);
        self->popover = g_object_new (GTK_TYPE_POPOVER, "child", swatches, NULL);
        gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    }
    gtk_popover_popup (GTK_POPOVER (self->popover));
    /* Unlike grabbing the focus, this also makes the arrow keys start from there. */
    gtk_widget_child_focus (
        swatches_select (GTK_FLOW_BOX (gtk_popover_get_child (GTK_POPOVER (self->popover))),
                         self->colour),
        GTK_DIR_TAB_FORWARD);
}

static void
show_colour (ColourButton *self, guint colour)
{
    g_autofree char *name = dup_colour_name (colour);

    self->colour = colour;
    gtk_button_set_child (GTK_BUTTON (self->button),
                          swatch_new (a5200_palette ()[colour], SWATCH_WIDTH, SWATCH_HEIGHT));
    gtk_widget_set_tooltip_text (self->button, name);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static void
colour_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ColourButton *self = TILESPOOL_COLOUR_BUTTON (object);

    if (id == PROP_COLOUR)
        show_colour (self, g_value_get_uint (value) & ~1U);
    else
        widget_set_accessible_name (self->button, g_value_get_string (value));
}

static void
colour_button_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint (value, TILESPOOL_COLOUR_BUTTON (object)->colour);
}

static void
colour_button_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_COLOUR_BUTTON (object)->popover, gtk_widget_unparent);
    G_OBJECT_CLASS (colour_button_parent_class)->dispose (object);
}

static void
colour_button_class_init (ColourButtonClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS (class);

    object_class->dispose = colour_button_dispose;
    object_class->set_property = colour_button_set_property;
    object_class->get_property = colour_button_get_property;
    g_object_class_install_property (
        object_class, PROP_COLOUR,
        g_param_spec_uint ("colour", NULL, NULL, 0, A5200_N_COLORS - 1, 0, G_PARAM_READWRITE));
    g_object_class_install_property (
        object_class, PROP_LABEL,
        g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
    chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
colour_button_init (ColourButton *self)
{
    self->button = gtk_button_new ();
    gtk_widget_add_css_class (self->button, "colour");
    gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
    g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (clicked_cb), self);
    adw_bin_set_child (ADW_BIN (self), self->button);
    widget_set_accessible_name (self->button, _ ("Colour"));
    show_colour (self, 0);
}
