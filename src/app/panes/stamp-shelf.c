#include "app/panes/stamp-shelf.h"

#include "app/pictures/portrait.h"
#include "project/block.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 56
#define LARGEST_CELL 24
#define NAME_CHARACTERS 14

struct _StampShelf {
    Pane parent_instance;
    GtkMenuButton *button;
    GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (StampShelf, stamp_shelf, pane_get_type ())

static StampShelf *
shelf_of (gpointer widget)
{
    return TILESPOOL_STAMP_SHELF (gtk_widget_get_ancestor (widget, stamp_shelf_get_type ()));
}

/* The index of the stamp whose row has @widget, or -1 if it has gone. */
static int
find_stamp (gpointer widget)
{
    GObject *row =
        G_OBJECT (gtk_widget_get_ancestor (gtk_widget_get_parent (widget), GTK_TYPE_BOX));

    return project_find_stamp (editor_project (pane_editor (shelf_of (widget))),
                               GPOINTER_TO_UINT (g_object_get_data (row, "stamp")));
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Level *block = data;
    Editor *editor = pane_editor (shelf_of (area));
    const CellSize cell = cell_size_to_fit (editor, block->width, block->height,
                                            MIN (width, (int) block->width * LARGEST_CELL), height);
    g_autoptr (TileSet) tiles = tile_set_new (editor, cell, GTK_WIDGET (area));

    portraits_paint_level (tiles, cr, block, (width - (int) block->width * cell.width) / 2,
                           (height - (int) block->height * cell.height) / 2);
}

static void
choose_cb (GtkButton *button)
{
    StampShelf *self = shelf_of (button);
    Editor *editor = pane_editor (self);
    const int index = find_stamp (button);

    if (index >= 0)
        editor_choose_block (editor, editor_project (editor)->stamps->pdata[index]);
    gtk_menu_button_popdown (self->button);
}

static void
rename_cb (GtkEditable *entry)
{
    Editor *editor = pane_editor (shelf_of (entry));
    const int index = find_stamp (entry);

    if (index < 0)
        return;
    project_rename_stamp (editor_edit (editor), index, gtk_editable_get_text (entry));
    editor_commit_typing (editor,
                          ((const Level *) editor_project (editor)->stamps->pdata[index])->id, 0);
}

static void
delete_cb (GtkButton *button)
{
    StampShelf *self = shelf_of (button);
    Editor *editor = pane_editor (self);
    const int index = find_stamp (button);

    gtk_menu_button_popdown (self->button);
    if (index < 0)
        return;
    g_ptr_array_remove_index (editor_edit (editor)->stamps, index);
    editor_commit (editor, editor_level_index (editor));
}

static void
append_control (GtkWidget *row, GtkWidget *control, const char *signal, GCallback callback,
                char *name)
{
    g_autofree char *owned = name;

    gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
    gtk_widget_set_tooltip_text (control, owned);
    widget_set_accessible_name (control, owned);
    g_signal_connect (control, signal, callback, NULL);
    gtk_box_append (GTK_BOX (row), control);
}

static GtkWidget *
row_new (const Level *block)
{
    GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                       "content-height", PICTURE_SIZE, NULL);

    g_object_set_data (G_OBJECT (row), "stamp", GUINT_TO_POINTER (block->id));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, level_ref (block),
                                    (GDestroyNotify) level_unref);
    append_control (row, g_object_new (GTK_TYPE_BUTTON, "child", picture, NULL), "clicked",
                    G_CALLBACK (choose_cb), g_strdup_printf (_ ("Paint with “%s”"), block->name));
    append_control (
        row,
        g_object_new (GTK_TYPE_ENTRY, "text", block->name, "width-chars", NAME_CHARACTERS, NULL),
        "changed", G_CALLBACK (rename_cb), g_strdup (_ ("Name")));
    append_control (row,
                    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame",
                                  FALSE, NULL),
                    "clicked", G_CALLBACK (delete_cb),
                    g_strdup_printf (_ ("Delete “%s”"), block->name));
    return row;
}

static void
fill_cb (StampShelf *self)
{
    g_autoptr (GPtrArray) stamps = project_list_stamps (editor_project (pane_editor (self)));
    GtkWidget *old;

    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->rows))))
        gtk_box_remove (self->rows, old);
    for (guint i = 0; i < stamps->len; i++)
        gtk_box_append (self->rows, row_new (stamps->pdata[i]));
    gtk_widget_child_focus (GTK_WIDGET (self->rows), GTK_DIR_TAB_FORWARD);
}

static void
closed_cb (StampShelf *self)
{
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
stamp_shelf_update (Pane *pane, EditorChange change)
{
    g_autoptr (GPtrArray) stamps = project_list_stamps (editor_project (pane_editor (pane)));

    gtk_widget_set_visible (GTK_WIDGET (pane), stamps->len > 0);
}

static void
stamp_shelf_class_init (StampShelfClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_TILESET;
    TILESPOOL_PANE_CLASS (class)->update = stamp_shelf_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("stamp-shelf.ui"));
    gtk_widget_class_bind_template_child (widget_class, StampShelf, button);
    gtk_widget_class_bind_template_child (widget_class, StampShelf, rows);
    gtk_widget_class_bind_template_callback (widget_class, fill_cb);
    gtk_widget_class_bind_template_callback (widget_class, closed_cb);
}

static void
stamp_shelf_init (StampShelf *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
