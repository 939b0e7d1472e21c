#include "app/canvas/band-popover.h"

#include "app/parts/swatches.h"
#include "machines/a5200/palette.h"
#include "project/bands.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

#define SWATCH_WIDTH 18
#define SWATCH_HEIGHT 12

struct _BandPopover {
    GtkPopover parent_instance;
    GtkLabel *heading;
    GtkListBox *colours;
    AdwBin *palette_bin;
    GtkFlowBox *palette;
    AdwBin *values[BAND_MAX_COLOURS];
    Editor *editor;
    guint row;
};

G_DEFINE_FINAL_TYPE (BandPopover, band_popover, GTK_TYPE_POPOVER)

static const Band *
find_band (BandPopover *self)
{
    return editor_document (self->editor) ? level_find_band (editor_level (self->editor), self->row)
                                          : NULL;
}

static int
chosen_colour (BandPopover *self)
{
    return gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->colours));
}

static GtkWidget *
value_widget_new (guint8 value)
{
    GtkWidget *label;

    if (value != BAND_UNCHANGED)
        return swatch_new (a5200_palette ()[value], 2 * SWATCH_WIDTH, SWATCH_HEIGHT);
    label = gtk_label_new (_ ("as above"));
    gtk_widget_add_css_class (label, "dim-label");
    return label;
}

static void
refresh_cb (BandPopover *self)
{
    const Band *band = find_band (self);

    if (!band || !gtk_list_box_get_selected_row (self->colours))
        return;
    for (guint i = 0; i < editor_project (self->editor)->schema->bands->n_colours; i++)
        adw_bin_set_child (self->values[i], value_widget_new (band->colours[i]));
    gtk_flow_box_unselect_all (self->palette);
    swatches_select (self->palette, band->colours[chosen_colour (self)]);
}

static void
editor_changed_cb (BandPopover *self, EditorChange change)
{
    if (change & CHANGE_PROJECT && !(change & CHANGE_SHAPE) &&
        gtk_widget_get_visible (GTK_WIDGET (self)))
        refresh_cb (self);
}

static Level *
edit_level (BandPopover *self)
{
    return project_edit_level (editor_edit (self->editor), editor_level_index (self->editor));
}

static void
set_chosen_colour (BandPopover *self, guint8 value)
{
    Band band;

    if (!find_band (self))
        return;
    band = *find_band (self);
    band.colours[chosen_colour (self)] = value;
    level_set_band (edit_level (self), band);
    editor_commit (self->editor, editor_level_index (self->editor));
}

static void
swatch_activated_cb (BandPopover *self, GtkFlowBoxChild *child)
{
    set_chosen_colour (self, swatches_value (child));
}

static void
keep_cb (BandPopover *self)
{
    set_chosen_colour (self, BAND_UNCHANGED);
}

static void
remove_cb (BandPopover *self)
{
    level_remove_band (edit_level (self), self->row);
    editor_commit (self->editor, editor_level_index (self->editor));
}

static void
add_colour_row (BandPopover *self, guint index, const char *name)
{
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    self->values[index] = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                                 "hexpand", TRUE, NULL));
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->values[index]));
    widget_set_accessible_name (row, name);
    gtk_list_box_append (self->colours, row);
}

GtkWidget *
band_popover_new (Editor *editor, guint row, guint colour)
{
    BandPopover *self = g_object_new (band_popover_get_type (), NULL);
    const BandKind *kind = editor_project (editor)->schema->bands;
    g_autofree char *heading =
        g_strdup_printf (_ ("From Row %u Down"), level_row_number (editor_level (editor), row));

    self->editor = editor;
    self->row = row;
    gtk_label_set_text (self->heading, heading);
    for (guint i = 0; i < kind->n_colours; i++)
        add_colour_row (self, i, _ (kind->colours[i].name));
    gtk_list_box_select_row (self->colours,
                             gtk_list_box_get_row_at_index (self->colours, (int) colour));
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    return GTK_WIDGET (self);
}

/* Focus would otherwise go to the first row, and choose it. */
static void
show_cb (BandPopover *self)
{
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->colours)));
}

static void
band_popover_class_init (BandPopoverClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("band-popover.ui"));
    gtk_widget_class_bind_template_child (widget_class, BandPopover, heading);
    gtk_widget_class_bind_template_child (widget_class, BandPopover, colours);
    gtk_widget_class_bind_template_child (widget_class, BandPopover, palette_bin);
    gtk_widget_class_bind_template_callback (widget_class, refresh_cb);
    gtk_widget_class_bind_template_callback (widget_class, keep_cb);
    gtk_widget_class_bind_template_callback (widget_class, remove_cb);
    gtk_widget_class_bind_template_callback (widget_class, show_cb);
}

static void
band_popover_init (BandPopover *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    self->palette = swatches_new_colours (SWATCH_WIDTH, SWATCH_HEIGHT);
    adw_bin_set_child (self->palette_bin, GTK_WIDGET (self->palette));
    g_signal_connect_swapped (self->palette, "child-activated", G_CALLBACK (swatch_activated_cb),
                              self);
}
