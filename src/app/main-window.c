#include "app/main-window.h"

#include "app/actions.h"
#include "app/band-gutter.h"
#include "app/canvas.h"
#include "app/level-list.h"
#include "app/palette.h"
#include "app/preview.h"
#include "app/problem-list.h"
#include "app/status-bar.h"
#include "app/tool-bar.h"
#include "app/welcome-page.h"

#include <glib/gi18n-lib.h>

struct _MainWindow {
    AdwApplicationWindow parent_instance;
    Editor *editor;
    AdwWindowTitle *heading;
    GtkWidget *history_buttons;
    GtkWidget *file_buttons;
    GtkStack *pages;
    GtkWidget *workspace;
    GtkWidget *canvas;
};

G_DEFINE_FINAL_TYPE (MainWindow, main_window, ADW_TYPE_APPLICATION_WINDOW)

MainWindow *
main_window_new (GtkApplication *application)
{
    return g_object_new (main_window_get_type (), "application", application, NULL);
}

Editor *
main_window_editor (MainWindow *self)
{
    return self->editor;
}

static void
show_title (MainWindow *self, Document *document)
{
    g_autofree char *name = NULL;
    g_autofree char *title = NULL;
    const char *subtitle = "";

    if (document) {
        name = g_strconcat (document_is_modified (document) ? "• " : "", document_name (document),
                            NULL);
        title = g_strdup_printf ("%s – %s", name, g_get_application_name ());
        subtitle = document_path (document) ? document_project (document)->title
                                            : _ ("Not saved as a project yet");
    }
    gtk_window_set_title (GTK_WINDOW (self), title ? title : g_get_application_name ());
    adw_window_title_set_title (self->heading, name ? name : g_get_application_name ());
    adw_window_title_set_subtitle (self->heading, subtitle);
}

static void
editor_changed_cb (MainWindow *self, EditorChange change)
{
    Document *document = editor_document (self->editor);

    if (change & CHANGE_PROJECT)
        show_title (self, document);
    if (change & CHANGE_MODE) {
        gtk_stack_set_visible_child_name (self->pages, document ? "editor" : "welcome");
        gtk_widget_set_visible (self->history_buttons, document != NULL);
        gtk_widget_set_visible (self->file_buttons, document != NULL);
        gtk_widget_set_sensitive (self->workspace, editor_is_painting (self->editor));
        if (editor_is_painting (self->editor))
            gtk_widget_grab_focus (self->canvas);
    }
}

static gboolean
main_window_close_request (GtkWindow *window)
{
    file_actions_close_window (TILESPOOL_MAIN_WINDOW (window));
    return GDK_EVENT_STOP;
}

static void
main_window_class_init (MainWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    GTK_WINDOW_CLASS (class)->close_request = main_window_close_request;
    g_type_ensure (band_gutter_get_type ());
    g_type_ensure (canvas_get_type ());
    g_type_ensure (editor_get_type ());
    g_type_ensure (level_list_get_type ());
    g_type_ensure (palette_get_type ());
    g_type_ensure (preview_get_type ());
    g_type_ensure (problem_list_get_type ());
    g_type_ensure (status_bar_get_type ());
    g_type_ensure (tool_bar_get_type ());
    g_type_ensure (welcome_page_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("main-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, MainWindow, editor);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, heading);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, history_buttons);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, file_buttons);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, pages);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, workspace);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, canvas);
    gtk_widget_class_bind_template_callback (widget_class, editor_changed_cb);
}

static void
main_window_init (MainWindow *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    file_actions_install (self);
    desktop_actions_install (self);
    edit_actions_install (self);
    level_actions_install (self);
    view_actions_install (self);
    editor_set_document (self->editor, NULL);
}
