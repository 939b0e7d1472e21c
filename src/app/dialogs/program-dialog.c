#include "app/dialogs/program-dialog.h"

#include "app/prompts/file-chooser.h"
#include "link/image-file.h"
#include "link/own-program.h"
#include "link/program-choice.h"

#include <glib/gi18n-lib.h>

struct _ProgramDialog {
    AdwWindow parent_instance;
    AdwActionRow *file_row;
    GtkWidget *remove_button;
    GtkWidget *choose_button;
    AdwActionRow *symbols_row;
    GtkEditable *address;
    GtkEditable *room;
    AdwComboRow *codec_row;
    GtkStringList *codecs;
    GtkLabel *failure;
    Editor *editor;
    char *file;    /* empty for none */
    char *symbols; /* the same */
};

G_DEFINE_FINAL_TYPE (ProgramDialog, program_dialog, ADW_TYPE_WINDOW)

static void
show_path (AdwActionRow *row, const char *path, const char *if_empty)
{
    g_autofree char *name = *path ? g_filename_display_basename (path) : g_strdup (if_empty);
    g_autofree char *markup = g_markup_escape_text (name, -1);

    adw_action_row_set_subtitle (row, markup);
}

static void
set_symbols (gpointer data, const char *path)
{
    ProgramDialog *self = data;

    export_setting_set (&self->symbols, path);
    show_path (self->symbols_row, path, _ ("Any that is named like the program"));
}

static void
set_file (gpointer data, const char *path)
{
    ProgramDialog *self = data;

    export_setting_set (&self->file, path);
    set_symbols (self, "");
    show_path (self->file_row, path, _ ("None"));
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
choose_symbols_cb (ProgramDialog *self)
{
    file_chooser_show (
        self,
        &(FileRequest){
            _ ("Choose a Symbol File"), _ ("Symbol files"),
            (const char *const[]){ "sym", "lbl", "lab", "labels", "dbg", "map", "txt", NULL },
            *self->file ? self->file : document_path (editor_document (self->editor)) },
        set_symbols, self);
}

static void
remove_cb (ProgramDialog *self)
{
    set_file (self, "");
}

static gboolean
read_number (GtkEditable *entry, guint *number, GError **error)
{
    g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

    if (!*text || program_parse_number (text, number, error))
        return TRUE;
    gtk_widget_grab_focus (GTK_WIDGET (entry));
    return FALSE;
}

static gboolean
choose_program (ProgramDialog *self, Project *project, MachineId *machine, GError **error)
{
    const guint row = adw_combo_row_get_selected (self->codec_row);
    g_autofree char *place = g_strstrip (g_strdup (gtk_editable_get_text (self->address)));
    OwnProgram typed = { self->file, self->symbols };

    if (row > 0)
        typed.codec = (char *) editor_game (self->editor)->codecs[row - 1]->key;
    if (!g_ascii_isdigit (*place) && *place != '$')
        typed.label = place;
    return (typed.label || read_number (self->address, &typed.address, error)) &&
           read_number (self->room, &typed.room, error) &&
           program_choose (project, &typed, machine, error);
}

/* It is tried on a copy first, so that a refusal is no step of undo. */
static void
apply_cb (ProgramDialog *self)
{
    g_autoptr (Project) tried = project_copy (editor_project (self->editor));
    g_autoptr (GError) error = NULL;
    MachineId machine = MACHINE_ZX81;
    Project *project;

    if (!*self->file) {
        program_forget (tried, editor_target (self->editor));
    } else if (!choose_program (self, tried, &machine, &error)) {
        gtk_label_set_text (self->failure, error->message);
        gtk_widget_set_visible (GTK_WIDGET (self->failure), TRUE);
        return;
    }
    project = editor_edit (self->editor);
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++)
        own_program_assign (&project->exporting.programs[i], &tried->exporting.programs[i]);
    editor_commit (self->editor, editor_level_index (self->editor));
    if (*self->file)
        g_object_set (self->editor, "computer", FALSE, "machine", target_for_machine (machine),
                      NULL);
    gtk_window_close (GTK_WINDOW (self));
}

static void
show_program (ProgramDialog *self, const OwnProgram *program)
{
    const Codec *const *codecs = editor_game (self->editor)->codecs;
    g_autofree char *address = g_strdup_printf ("$%04X", program->address);
    g_autofree char *room = g_strdup_printf ("%u", program->room);

    for (guint i = 0; codecs[i]; i++)
        if (g_ascii_strcasecmp (codecs[i]->key, program->codec) == 0)
            adw_combo_row_set_selected (self->codec_row, i + 1);
    gtk_editable_set_text (self->address, program->address ? address : program->label);
    gtk_editable_set_text (self->room, program->room ? room : "");
    set_file (self, program->file);
    set_symbols (self, program->symbols);
}

void
program_dialog_show (GtkWindow *parent, Editor *editor)
{
    ProgramDialog *self = g_object_new (program_dialog_get_type (), "transient-for", parent, NULL);
    const OwnProgram *program = own_program_for (editor_project (editor), editor_target (editor));

    self->editor = editor;
    gtk_string_list_append (self->codecs, _ ("That of the levels in it"));
    for (const Codec *const *codec = editor_game (editor)->codecs; *codec; codec++)
        gtk_string_list_append (self->codecs, (*codec)->key);
    gtk_window_present (GTK_WINDOW (self));
    if (program)
        show_program (self, program);
    else
        set_file (self, "");
}

static void
program_dialog_finalize (GObject *object)
{
    g_free (TILESPOOL_PROGRAM_DIALOG (object)->file);
    g_free (TILESPOOL_PROGRAM_DIALOG (object)->symbols);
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
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, symbols_row);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, address);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, room);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, codec_row);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, codecs);
    gtk_widget_class_bind_template_child (widget_class, ProgramDialog, failure);
    gtk_widget_class_bind_template_callback (widget_class, choose_cb);
    gtk_widget_class_bind_template_callback (widget_class, choose_symbols_cb);
    gtk_widget_class_bind_template_callback (widget_class, remove_cb);
    gtk_widget_class_bind_template_callback (widget_class, apply_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
program_dialog_init (ProgramDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
