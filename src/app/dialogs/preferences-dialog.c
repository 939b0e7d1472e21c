#include "app/dialogs/preferences-dialog.h"

#include "app/parts/firmware.h"
#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"

#include <glib/gi18n-lib.h>

typedef struct {
    MachineId machine;
    AdwActionRow *row;
    GtkWidget *choose_button;
    GtkWidget *reset_button;
} FirmwareRow;

struct _PreferencesDialog {
    AdwWindow parent_instance;
    AdwPreferencesGroup *group;
    FirmwareRow rows[N_TARGETS];
};

G_DEFINE_FINAL_TYPE (PreferencesDialog, preferences_dialog, ADW_TYPE_WINDOW)

static void
show_choice (const FirmwareRow *row)
{
    g_autofree char *path = firmware_dup_path (row->machine);
    g_autofree char *name =
        *path ? g_filename_display_basename (path) : g_strdup (_ ("Built-in firmware"));

    adw_action_row_set_subtitle (row->row, name);
    gtk_widget_set_visible (row->reset_button, *path != '\0');
}

static void
chosen_cb (gpointer data, const char *path)
{
    const FirmwareRow *row = data;
    g_autoptr (GError) error = NULL;

    gtk_widget_grab_focus (row->choose_button);
    if (!firmware_choose (row->machine, path, &error))
        dialogs_show_error (row->row, _ ("Could Not Use That ROM"), error);
    show_choice (row);
}

static void
choose_cb (FirmwareRow *row)
{
    g_autofree char *path = firmware_dup_path (row->machine);
    FileRequest request = { _ ("Choose a ROM"), _ ("ROM images"),
                            (const char *const[]){ "rom", "bin", NULL }, *path ? path : NULL };

    file_chooser_show (row->row, &request, chosen_cb, row);
}

static void
reset_cb (FirmwareRow *row)
{
    chosen_cb (row, "");
}

/* Takes @name. */
static GtkWidget *
add_button (FirmwareRow *row, const char *label, char *name, GCallback clicked)
{
    GtkWidget *button = gtk_button_new ();

    /* A button's own label would be its accessible name, and both rows have the same labels. */
    gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (label));
    gtk_widget_add_css_class (button, "text-button");
    gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
    widget_set_accessible_name (button, name);
    g_signal_connect_swapped (button, "clicked", clicked, row);
    adw_action_row_add_suffix (row->row, button);
    g_free (name);
    return button;
}

static void
add_row (PreferencesDialog *self, MachineId machine)
{
    FirmwareRow *row = &self->rows[machine];
    const char *name = machine_get (machine)->name;

    row->machine = machine;
    row->row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "use-markup", FALSE, "focusable",
                             FALSE, "subtitle-lines", 1, NULL);
    row->reset_button =
        add_button (row, _ ("Use Built-In"), g_strdup_printf (_ ("Use Built-In for the %s"), name),
                    G_CALLBACK (reset_cb));
    row->choose_button =
        add_button (row, _ ("Choose…"), g_strdup_printf (_ ("Choose a ROM for the %s"), name),
                    G_CALLBACK (choose_cb));
    adw_preferences_group_add (self->group, GTK_WIDGET (row->row));
    show_choice (row);
}

void
preferences_dialog_show (GtkWindow *parent)
{
    gtk_window_present (
        g_object_new (preferences_dialog_get_type (), "transient-for", parent, NULL));
}

static void
preferences_dialog_class_init (PreferencesDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class,
                                                 UI_RESOURCE ("preferences-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, PreferencesDialog, group);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
preferences_dialog_init (PreferencesDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    for (TargetId target = 0; target < N_TARGETS; target++)
        add_row (self, target_get (target)->machine);
}
