#include "app/panes/level-list.h"

#include "app/panes/level-drag.h"
#include "app/panes/level-row.h"

#include <glib/gi18n-lib.h>

#define SCREENFUL 16 /* rows */

struct _LevelList {
    Pane parent_instance;
    GtkWidget *view;
    GtkWidget *buttons;
    GMenuModel *menu;
    GtkWidget *popover; /* NULL until it is first needed */
    GtkSingleSelection *selection;
    GtkStringList *slots; /* one blank item a level: rows find their level by position */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE (LevelList, level_list, pane_get_type ())

static void
setup_row_cb (LevelList *self, GtkListItem *item)
{
    gtk_list_item_set_child (
        item, g_object_new (level_row_get_type (), "editor", pane_editor (self), NULL));
}

static void
bind_row_cb (LevelList *self, GtkListItem *item)
{
    level_row_set_index (TILESPOOL_LEVEL_ROW (gtk_list_item_get_child (item)),
                         gtk_list_item_get_position (item));
}

static void
selected_cb (LevelList *self)
{
    if (!self->updating && editor_document (pane_editor (self)))
        editor_show_level (pane_editor (self),
                           (int) gtk_single_selection_get_selected (self->selection));
}

static void
activate_cb (LevelList *self)
{
    gtk_widget_activate_action (GTK_WIDGET (self), "win.rename-level", NULL);
}

/* The list's own widget around the current level's row, or NULL if that is scrolled far away. */
static GtkWidget *
find_current_item (LevelList *self)
{
    guint current = editor_level_index (pane_editor (self));

    for (GtkWidget *item = gtk_widget_get_first_child (self->view); item;
         item = gtk_widget_get_next_sibling (item))
        if (level_row_index (TILESPOOL_LEVEL_ROW (gtk_widget_get_first_child (item))) == current)
            return item;
    return NULL;
}

static void
scroll_to_current (LevelList *self)
{
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u",
                                editor_level_index (pane_editor (self)));
}

static gboolean
focus_current (LevelList *self)
{
    GtkWidget *item;

    scroll_to_current (self);
    item = find_current_item (self);
    return item && gtk_widget_grab_focus (item);
}

/* Tab treats the list as one stop. By default GTK would stop at every level. */
static gboolean
level_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
    LevelList *self = TILESPOOL_LEVEL_LIST (widget);
    gboolean in_list = gtk_widget_get_focus_child (self->view) != NULL;

    if (self->popover && gtk_widget_get_visible (self->popover))
        return gtk_widget_child_focus (self->popover, direction);
    if (direction == GTK_DIR_TAB_FORWARD)
        return (!gtk_widget_get_focus_child (widget) && focus_current (self)) ||
               gtk_widget_child_focus (self->buttons, direction);
    if (direction == GTK_DIR_TAB_BACKWARD)
        return !in_list &&
               (gtk_widget_child_focus (self->buttons, direction) || focus_current (self));
    return GTK_WIDGET_CLASS (level_list_parent_class)->focus (widget, direction);
}

static void
show_menu (LevelList *self, double x, double y)
{
    if (!self->popover) {
        self->popover = gtk_popover_menu_new_from_model (self->menu);
        gtk_popover_set_has_arrow (GTK_POPOVER (self->popover), FALSE);
        gtk_widget_set_halign (self->popover, GTK_ALIGN_START);
        gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
        g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (focus_current), self);
    }
    gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                                 &(GdkRectangle){ (int) x, (int) y, 1, 1 });
    gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
right_click_cb (LevelList *self, int n_presses, double x, double y)
{
    LevelRow *row = level_row_at (self->view, y);

    if (row)
        editor_show_level (pane_editor (self), (int) level_row_index (row));
    show_menu (self, x, y);
}

static void
show_menu_for_current (GtkWidget *widget, const char *name, GVariant *target)
{
    LevelList *self = TILESPOOL_LEVEL_LIST (widget);
    GtkWidget *item = find_current_item (self);
    graphene_rect_t bounds;

    if (item && gtk_widget_compute_bounds (item, widget, &bounds))
        show_menu (self, bounds.size.width / 2,
                   CLAMP (bounds.origin.y + bounds.size.height / 2, 0,
                          gtk_widget_get_height (self->view)));
}

static void
set_n_slots (LevelList *self, guint wanted)
{
    guint n_slots = g_list_model_get_n_items (G_LIST_MODEL (self->slots));
    guint n_kept = MIN (n_slots, wanted);
    g_autofree const char **added = g_new0 (const char *, wanted - n_kept + 1);

    for (guint i = 0; i < wanted - n_kept; i++)
        added[i] = "";
    gtk_string_list_splice (self->slots, n_kept, n_slots - n_kept, added);
}

static gboolean
add_other_rows_cb (gpointer self)
{
    if (editor_document (pane_editor (self)))
        set_n_slots (self, project_n_levels (editor_project (pane_editor (self))));
    return G_SOURCE_REMOVE;
}

static gboolean
first_frame_cb (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, add_other_rows_cb, g_object_ref (self),
                     g_object_unref);
    return G_SOURCE_REMOVE;
}

static void
name_buttons (LevelList *self, gboolean has_rooms)
{
    static const struct {
        const char *for_level;
        const char *for_room;
        const char *shortcut;
    } names[] = {
        { N_ ("Add Level"), N_ ("Add Room"), "<Control>l" },
        { N_ ("Duplicate Level"), N_ ("Duplicate Room"), "<Control>d" },
        { N_ ("Rename Level"), N_ ("Rename Room"), "F2" },
        { N_ ("Delete Level"), N_ ("Delete Room"), "<Control>Delete" },
    };
    GtkWidget *button = gtk_widget_get_first_child (self->buttons);

    for (guint i = 0; i < G_N_ELEMENTS (names); i++, button = gtk_widget_get_next_sibling (button))
        widget_set_name_and_tooltip (button, _ (has_rooms ? names[i].for_room : names[i].for_level),
                                     names[i].shortcut);
}

static void
level_list_update (Pane *pane, EditorChange change)
{
    LevelList *self = TILESPOOL_LEVEL_LIST (pane);
    guint current = editor_level_index (pane_editor (self));
    gboolean had_focus = gtk_widget_get_focus_child (self->view) != NULL;
    guint n_rows = project_n_levels (editor_project (pane_editor (self)));

    /* GTK builds up to 200 rows at once, so most are added after the project is first drawn. */
    if (change & CHANGE_DOCUMENT) {
        n_rows = MIN (n_rows, current + SCREENFUL);
        gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);
        name_buttons (self, editor_has_rooms (pane_editor (self)));
    }
    self->updating = TRUE;
    set_n_slots (self, n_rows);
    gtk_single_selection_set_selected (self->selection, current);
    self->updating = FALSE;
    if (change & CHANGE_LEVEL && had_focus)
        focus_current (self);
    else if (change & CHANGE_LEVEL)
        scroll_to_current (self);
}

static void
level_list_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_LEVEL_LIST (object)->popover, gtk_widget_unparent);
    G_OBJECT_CLASS (level_list_parent_class)->dispose (object);
}

static void
level_list_class_init (LevelListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = level_list_dispose;
    widget_class->focus = level_list_focus;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->update = level_list_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("level-list.ui"));
    gtk_widget_class_bind_template_child (widget_class, LevelList, view);
    gtk_widget_class_bind_template_child (widget_class, LevelList, buttons);
    gtk_widget_class_bind_template_child (widget_class, LevelList, menu);
    gtk_widget_class_bind_template_child (widget_class, LevelList, selection);
    gtk_widget_class_bind_template_child (widget_class, LevelList, slots);
    gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
    gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
    gtk_widget_class_bind_template_callback (widget_class, selected_cb);
    gtk_widget_class_bind_template_callback (widget_class, activate_cb);
    gtk_widget_class_bind_template_callback (widget_class, right_click_cb);
    gtk_widget_class_install_action (widget_class, "menu.popup", NULL, show_menu_for_current);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "menu.popup", NULL);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "menu.popup",
                                         NULL);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.delete-level", NULL);
}

static void
level_list_init (LevelList *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    name_buttons (self, FALSE);
    level_drag_install (self->view);
}
