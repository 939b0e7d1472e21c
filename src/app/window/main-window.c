#include "app/window/main-window.h"

#include "app/canvas/band-gutter.h"
#include "app/canvas/canvas.h"
#include "app/canvas/dodge-strip.h"
#include "app/canvas/map-view.h"
#include "app/canvas/minimap.h"
#include "app/canvas/row-ruler.h"
#include "app/panes/level-list.h"
#include "app/panes/palette.h"
#include "app/panes/problem-list.h"
#include "app/panes/room-form.h"
#include "app/panes/status-bar.h"
#include "app/panes/thing-panel.h"
#include "app/panes/tool-bar.h"
#include "app/panes/welcome-page.h"
#include "app/parts/menus.h"
#include "app/parts/recent-files.h"
#include "app/preview/preview.h"
#include "app/window/disk-watch.h"
#include "app/window/folds.h"
#include "app/window/layout.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

/* Of the palette and of the forms that take its place, so that the canvas stays still. */
#define SIDE_WIDTH 280

struct _MainWindow {
    AdwApplicationWindow parent_instance;
    Editor *editor;
    AdwWindowTitle *heading;
    GtkWidget *history_buttons;
    GtkWidget *file_buttons;
    GtkMenuButton *recent_button;
    GtkMenuButton *menu_button;
    GMenu *new_menu;
    GMenu *recent_menu;
    GMenuModel *main_menu;
    Activity *activity;
    Banner *disk_banner;
    Banner *draft_banner;
    DiskWatch *disk_watch;
    DraftKeeper *draft_keeper;
    guint logout_inhibitor;
    GtkStack *pages;
    GtkPaned *paned;
    GtkWidget *workspace;
    GtkOrientable *easel; /* the palette and the canvas */
    GtkWidget *list;
    GtkWidget *side;
    GtkWidget *problems;
    Preview *preview;
    GtkWidget *canvas;
    GtkWidget *map_view;
    GtkWidget *view_switch;
    GtkWidget *stage_switch;
    GtkWidget *map_switch;
    GtkWidget *things_button;
    AdwBin *things; /* empty until the Things view is first shown */
};

G_DEFINE_FINAL_TYPE (MainWindow, main_window, ADW_TYPE_APPLICATION_WINDOW)

MainWindow *
main_window_new (GtkApplication *application)
{
    return g_object_new (main_window_get_type (), "application", application, NULL);
}

MainWindow *
main_window_present_another (MainWindow *self)
{
    MainWindow *other = main_window_new (gtk_window_get_application (GTK_WINDOW (self)));

    gtk_window_present (GTK_WINDOW (other));
    return other;
}

void
main_window_destroy (MainWindow *self)
{
    layout_remember (GTK_WINDOW (self), self->paned, self->editor);
    editor_set_document (self->editor, NULL);
    gtk_window_destroy (GTK_WINDOW (self));
}

Editor *
main_window_editor (MainWindow *self)
{
    return self->editor;
}

Activity *
main_window_activity (MainWindow *self)
{
    return self->activity;
}

PictureView *
main_window_picture (MainWindow *self)
{
    return preview_picture (self->preview);
}

DraftKeeper *
main_window_draft_keeper (MainWindow *self)
{
    return self->draft_keeper;
}

Document *
main_window_document (MainWindow *self)
{
    return editor_document (self->editor);
}

const Game *
main_window_usual_game (MainWindow *self)
{
    return editor_document (self->editor) ? editor_game (self->editor) : game_list ()[0];
}

gboolean
main_window_has_file (MainWindow *self, const char *path)
{
    Document *document = editor_document (self->editor);

    return document && g_strcmp0 (document_path (document), path) == 0;
}

MainWindow *
main_window_find (MainWindow *self, const char *path)
{
    GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

    if (main_window_has_file (self, path))
        return self;
    for (GList *link = gtk_application_get_windows (application); link; link = link->next)
        if (TILESPOOL_IS_MAIN_WINDOW (link->data) && main_window_has_file (link->data, path))
            return link->data;
    return NULL;
}

static void
inhibit_logout (MainWindow *self, gboolean wanted)
{
    GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

    if (wanted && !self->logout_inhibitor) {
        self->logout_inhibitor =
            gtk_application_inhibit (application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                     _ ("A project has changes that are not saved"));
    } else if (!wanted && self->logout_inhibitor) {
        gtk_application_uninhibit (application, self->logout_inhibitor);
        self->logout_inhibitor = 0;
    }
}

/* The welcome page would only flash by while a file opens. */
static void
show_page (MainWindow *self)
{
    const char *empty_page = activity_is_busy (self->activity) ? "blank" : "welcome";

    gtk_stack_set_visible_child_name (self->pages,
                                      editor_document (self->editor) ? "editor" : empty_page);
}

static gboolean
build_welcome_page_cb (gpointer page)
{
    if (gtk_widget_get_mapped (page) && !adw_bin_get_child (page))
        adw_bin_set_child (page, g_object_new (welcome_page_get_type (), NULL));
    return G_SOURCE_REMOVE;
}

/* Most windows never draw this page, though it is mapped for a moment as their project opens. */
static void
welcome_page_mapped_cb (AdwBin *page)
{
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, build_welcome_page_cb, g_object_ref (page),
                     g_object_unref);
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

void
main_window_focus_view (MainWindow *self)
{
    if (editor_is_painting (self->editor))
        gtk_widget_grab_focus (editor_view (self->editor)->map ? self->map_view : self->canvas);
}

void
main_window_focus_form (MainWindow *self)
{
    if (!gtk_widget_get_visible (self->side))
        gtk_widget_activate_action (GTK_WIDGET (self), "win.show-side", NULL);
    gtk_widget_grab_focus (adw_bin_get_child (self->things));
}

static void
editor_changed_cb (MainWindow *self, EditorChange change)
{
    Document *document = editor_document (self->editor);

    if (change & CHANGE_PROJECT) {
        show_title (self, document);
        inhibit_logout (self, document && document_is_modified (document));
    }
    if (change & CHANGE_DOCUMENT && document) {
        gtk_orientable_set_orientation (self->easel, palette_stands_beside (self->editor)
                                                         ? GTK_ORIENTATION_HORIZONTAL
                                                         : GTK_ORIENTATION_VERTICAL);
        gtk_widget_set_size_request (self->side, editor_has_rooms (self->editor) ? SIDE_WIDTH : -1,
                                     -1);
        gtk_widget_set_visible (self->view_switch, editor_has_rooms (self->editor));
        gtk_widget_set_visible (self->stage_switch, editor_game (self->editor)->staging != NULL);
        gtk_widget_set_visible (self->map_switch,
                                schema_is_free (editor_project (self->editor)->schema));
        gtk_widget_set_visible (self->things_button,
                                editor_project (self->editor)->schema->objects != NULL);
    }
    if (change & CHANGE_SHAPE)
        adw_bin_set_child (self->things, NULL);
    if (editor_shows_things (self->editor) && !adw_bin_get_child (self->things))
        adw_bin_set_child (self->things,
                           g_object_new (thing_panel_get_type (), "editor", self->editor, NULL));
    if (change & CHANGE_MODE) {
        show_page (self);
        gtk_widget_set_visible (self->history_buttons, document != NULL);
        gtk_widget_set_visible (self->file_buttons, document != NULL);
        gtk_widget_set_sensitive (self->workspace, editor_is_painting (self->editor));
        main_window_focus_view (self);
    }
}

static gboolean
main_window_close_request (GtkWindow *window)
{
    g_action_group_activate_action (G_ACTION_GROUP (window), "close-window", NULL);
    return GDK_EVENT_STOP;
}

static gboolean
drop_cb (MainWindow *self, const GValue *value)
{
    g_autoptr (GString) uris = g_string_new (NULL);

    for (const GSList *link = g_value_get_boxed (value); link; link = link->next) {
        g_autofree char *uri = g_file_get_uri (link->data);

        g_string_append_printf (uris, "%s%s", uri, link->next ? "\n" : "");
    }
    g_action_group_activate_action (G_ACTION_GROUP (self), "take-dropped",
                                    g_variant_new_string (uris->str));
    return TRUE;
}

static void
recent_files_changed_cb (MainWindow *self)
{
    gtk_widget_set_sensitive (GTK_WIDGET (self->recent_button),
                              g_menu_model_get_n_items (recent_files_menu ()) > 0);
}

static void
offer_games (GMenu *menu)
{
    g_autoptr (GMenu) samples = g_menu_new ();

    for (const Game *const *game = game_list_kinds (); *game; game++) {
        const Schema *schema = &(*game)->schema;
        g_autofree char *new_action = g_strconcat ("win.new-of-kind::", schema->key, NULL);
        g_autofree char *sample_action = g_strconcat ("win.open-sample::", schema->key, NULL);
        /* Translators: %s is a kind of game, such as "Scroller". */
        g_autofree char *sample = g_strdup_printf (_ ("%s Sample"), _ (schema->name));

        g_menu_append (menu, _ (schema->name), new_action);
        g_menu_append (samples, sample, sample_action);
    }
    g_menu_append_section (menu, NULL, G_MENU_MODEL (samples));
}

static void
set_up_menus (MainWindow *self)
{
    offer_games (self->new_menu);
    g_menu_prepend_section (self->recent_menu, NULL, recent_files_menu ());
    g_signal_connect_object (recent_files_menu (), "items-changed",
                             G_CALLBACK (recent_files_changed_cb), self, G_CONNECT_SWAPPED);
    recent_files_changed_cb (self);
    menu_button_set_menu (self->recent_button, G_MENU_MODEL (self->recent_menu));
    menu_button_set_menu (self->menu_button, self->main_menu);
}

static void
main_window_dispose (GObject *object)
{
    MainWindow *self = TILESPOOL_MAIN_WINDOW (object);

    g_clear_pointer (&self->disk_watch, disk_watch_free);
    g_clear_pointer (&self->draft_keeper, draft_keeper_free);
    G_OBJECT_CLASS (main_window_parent_class)->dispose (object);
}

static void
main_window_class_init (MainWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = main_window_dispose;
    GTK_WINDOW_CLASS (class)->close_request = main_window_close_request;
    g_type_ensure (activity_get_type ());
    g_type_ensure (banner_get_type ());
    g_type_ensure (GDK_TYPE_FILE_LIST);
    g_type_ensure (band_gutter_get_type ());
    g_type_ensure (canvas_get_type ());
    g_type_ensure (editor_get_type ());
    g_type_ensure (level_list_get_type ());
    g_type_ensure (map_view_get_type ());
    g_type_ensure (minimap_get_type ());
    g_type_ensure (palette_get_type ());
    g_type_ensure (preview_get_type ());
    g_type_ensure (problem_list_get_type ());
    g_type_ensure (room_form_get_type ());
    g_type_ensure (dodge_strip_get_type ());
    g_type_ensure (row_ruler_get_type ());
    g_type_ensure (status_bar_get_type ());
    g_type_ensure (tool_bar_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("main-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, MainWindow, editor);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, heading);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, history_buttons);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, file_buttons);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, recent_button);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, menu_button);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, recent_menu);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, main_menu);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, activity);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, disk_banner);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, draft_banner);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, pages);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, paned);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, workspace);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, easel);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, list);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, side);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, problems);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, preview);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, new_menu);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, canvas);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, map_view);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, view_switch);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, stage_switch);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, map_switch);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, things_button);
    gtk_widget_class_bind_template_child (widget_class, MainWindow, things);
    gtk_widget_class_bind_template_callback (widget_class, main_window_focus_view);
    gtk_widget_class_bind_template_callback (widget_class, editor_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, show_page);
    gtk_widget_class_bind_template_callback (widget_class, welcome_page_mapped_cb);
    gtk_widget_class_bind_template_callback (widget_class, drop_cb);
}

static void
main_window_init (MainWindow *self)
{
    /* With a group for each window, a modal dialog blocks only its own window. */
    g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

    gtk_window_group_add_window (group, GTK_WINDOW (self));
    gtk_widget_init_template (GTK_WIDGET (self));
    set_up_menus (self);
    folds_install (GTK_APPLICATION_WINDOW (self), self->editor,
                   (GtkWidget *[N_FOLDS]){ self->list, self->side, GTK_WIDGET (self->preview),
                                           self->problems });
    self->disk_watch = disk_watch_new (self->editor, self->activity, self->disk_banner);
    self->draft_keeper = draft_keeper_new (self->editor, self->draft_banner);
    layout_restore (GTK_WINDOW (self), self->paned, self->editor);
    editor_set_document (self->editor, NULL);
}
