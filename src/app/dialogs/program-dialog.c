#include "app/dialogs/program-dialog.h"

#include "app/prompts/file-chooser.h"
#include "base/error.h"
#include "link/image-file.h"
#include "link/own-program.h"

#include <glib/gi18n-lib.h>

struct _ProgramDialog {
    AdwWindow parent_instance;
    AdwActionRow *file_row;
    GtkWidget *remove_button;
    GtkWidget *choose_button;
    GtkEditable *address;
    GtkEditable *room;
    AdwComboRow *codec_row;
    GtkStringList *codecs;
    GtkLabel *failure;
    Editor *editor;
    char *file; /* empty for none */
};

G_DEFINE_FINAL_TYPE (ProgramDialog, program_dialog, ADW_TYPE_WINDOW)

static void
set_file (gpointer data, const char *path)
{
    ProgramDialog *self = data;
    g_autofree char *name = *path ? g_filename_display_basename (path) : g_strdup (_ ("None"));
    g_autofree char *markup = g_markup_escape_text (name, -1);

    export_setting_set (&self->file, path);
    adw_action_row_set_subtitle (self->file_row, markup);
    gtk_widget_grab_focus (*path ? GTK_WIDGET (self->address) : self->choose_button);
    gtk_widget_set_visible (self->remove_button, *path != '\0');
}

static void
choose_cb (ProgramDialog *self)
{
    g_auto (GStrv) extensions = image_file_dup_extensions ();

    file_chooser_show (
        self,
        &(FileRequest){ _ ("Choose a Program"), _ ("Tapes and cartridges"),
                        (const char *const *) extensions,
                        *self->file ? self->file : document_path (editor_document (self->editor)) },
        set_file, self);
}

static void
remove_cb (ProgramDialog *self)
{
    set_file (self, "");
}

/* In decimal, or in hexadecimal as assemblers and C write it. */
static gboolean
read_number (GtkEditable *entry, guint *number, GError **error)
{
    g_autofree char *text = g_strstrip (g_ascii_strdown (gtk_editable_get_text (entry), -1));
    gsize prefix = g_str_has_prefix (text, "0x") ? 2 : *text == '$';
    gboolean has_suffix = g_str_has_suffix (text, "h");
    g_autofree char *digits = g_strndup (text + prefix, strlen (text + prefix) - has_suffix);
    guint64 value;

    if (!g_ascii_string_to_unsigned (digits, prefix || has_suffix ? 16 : 10, 1, G_MAXUINT16, &value,
                                     NULL)) {
        gtk_widget_grab_focus (GTK_WIDGET (entry));
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Enter a number from 1 to 65535, written as 24576, $6000 or 6000h"));
    }
    *number = value;
    return TRUE;
}

static void
apply_cb (ProgramDialog *self)
{
    const char *codec =
        editor_game (self->editor)->codecs[adw_combo_row_get_selected (self->codec_row)]->key;
    OwnProgram typed = { self->file }, *program;
    MachineId machine = MACHINE_ZX81;
    g_autoptr (GError) error = NULL;

    if (*self->file && (!read_number (self->address, &typed.address, &error) ||
                        !read_number (self->room, &typed.room, &error) ||
                        !own_program_check (&typed, &machine, &error))) {
        gtk_label_set_text (self->failure, error->message);
        gtk_widget_set_visible (GTK_WIDGET (self->failure), TRUE);
        return;
    }
    program = &editor_edit (self->editor)->exporting.program;
    export_setting_set (&program->file, self->file);
    export_setting_set (&program->codec, *self->file ? codec : NULL);
    program->address = typed.address;
    program->room = typed.room;
    editor_commit (self->editor, editor_level_index (self->editor));
    if (*self->file)
        g_object_set (self->editor, "machine", target_for_machine (machine), NULL);
    gtk_window_close (GTK_WINDOW (self));
}

void
program_dialog_show (GtkWindow *parent, Editor *editor)
{
    ProgramDialog *self = g_object_new (program_dialog_get_type (), "transient-for", parent, NULL);
    const OwnProgram *program = &editor_project (editor)->exporting.program;
    const Codec *const *codecs = editor_game (editor)->codecs;
    g_autofree char *address = g_strdup_printf ("$%04X", program->address);
    g_autofree char *room = g_strdup_printf ("%u", program->room);

    self->editor = editor;
    for (guint i = 0; codecs[i]; i++) {
        gtk_string_list_append (self->codecs, codecs[i]->key);
        if (g_ascii_strcasecmp (codecs[i]->key, program->codec) == 0)
            adw_combo_row_set_selected (self->codec_row, i);
    }
    gtk_editable_set_text (self->address, *program->file ? address : "");
    gtk_editable_set_text (self->room, *program->file ? room : "");
    gtk_window_present (GTK_WINDOW (self));
    set_file (self, program->file);
}

static void
program_dialog_finalize (GObject *object)
{
    g_free (TILESPOOL_PROGRAM_DIALOG (object)->file);
    G_OBJECT_CLASS (program_dialog_parent_class)->finalize (object);
}

static void
program_dialog_class_init (ProgramDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = program_dialog_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("program-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, file_row);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, remove_button);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, choose_button);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, address);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, room);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, codec_row);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, codecs);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, failure);
    gtk_widget_class_bind_template_callback (widget_class, choose_cb);
    gtk_widget_class_bind_template_callback (widget_class, remove_cb);
    gtk_widget_class_bind_template_callback (widget_class, apply_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
program_dialog_init (ProgramDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
