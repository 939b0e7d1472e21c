#include "app/definitions/definition-list.h"

#include "app/pictures/sheet-picture.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 32

static DefinitionEditor *
editor_of (gpointer list)
{
    return g_object_get_data (list, "editor");
}

static TileId
tile_at (DefinitionEditor *editor, int index)
{
    return (TileId){ definition_editor_tile (editor).layer,
                     definition_editor_kind (editor)->first_defined + index };
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_LIST_BOX_ROW);
    TileId id = tile_at (data, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
    Editor *editor = definition_editor_editor (data);

    sheet_picture_fit (editor,
                       definitions_find_sheet (editor_project (editor)->definitions,
                                               editor_shown_set (editor), id),
                       0, 1, area, cr);
}

static void
fill (GtkListBox *list, const LayerKind *kind)
{
    list_box_clear (list);
    widget_set_accessible_name (list, _ (kind->definitions_name));
    for (guint tile = kind->first_defined; tile < kind->n_tiles; tile++) {
        GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
        GtkDrawingArea *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                                PICTURE_SIZE, "content-height", PICTURE_SIZE, NULL);

        gtk_drawing_area_set_draw_func (picture, draw_picture, editor_of (list), NULL);
        gtk_box_append (box, GTK_WIDGET (picture));
        gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                           PANGO_WRAP_WORD_CHAR, "max-width-chars", 11, "hexpand",
                                           TRUE, NULL));
        gtk_list_box_append (list, GTK_WIDGET (box));
    }
}

static void
update (gpointer list, DefinitionChange change)
{
    DefinitionEditor *editor = editor_of (list);
    const Project *project = editor_project (definition_editor_editor (editor));
    GtkListBoxRow *row;

    if (change & DEFINITION_CHANGE_LAYER)
        fill (list, definition_editor_kind (editor));
    for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++) {
        GtkWidget *picture = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
        GtkLabel *label = GTK_LABEL (gtk_widget_get_next_sibling (picture));
        TileId id = tile_at (editor, i);
        g_autofree char *text = definitions_dup_numbered_name (project->definitions, id);

        gtk_widget_queue_draw (picture);
        if (!g_str_equal (text, gtk_label_get_text (label))) {
            gtk_label_set_text (label, text);
            widget_set_accessible_name (row, text);
        }
        if (id.tile == definition_editor_tile (editor).tile)
            gtk_list_box_select_row (list, row);
    }
    if (change & DEFINITION_CHANGE_TILE)
        list_box_reveal_selection (list);
}

static void
row_selected_cb (DefinitionEditor *editor, GtkListBoxRow *row)
{
    if (row)
        definition_editor_show (editor, tile_at (editor, gtk_list_box_row_get_index (row)));
}

GtkWidget *
definition_list_new (DefinitionEditor *editor)
{
    GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "css-classes",
                                    (const char *[]){ "navigation-sidebar", "sheets", NULL }, NULL);

    g_object_set_data (G_OBJECT (list), "editor", editor);
    g_signal_connect_swapped (list, "row-selected", G_CALLBACK (row_selected_cb), editor);
    definition_editor_watch (editor, list, update);
    return list;
}
