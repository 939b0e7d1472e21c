#include "app/sheet-list.h"

#include "app/sheet-picture.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 32

struct _SheetList {
    AdwBin parent_instance;
    ArtEditor *editor;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SheetList, sheet_list, ADW_TYPE_BIN)

typedef struct {
    guint sheet;
    SheetGroup group;
    GtkWidget *picture;
    GtkLabel *name;
    GtkLabel *origin;
} Row;

static Row *
row_of (gpointer widget)
{
    return g_object_get_data (widget, "row");
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer editor)
{
    GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_LIST_BOX_ROW);

    sheet_picture_fit (art_editor_editor (editor),
                       (SheetId){ art_editor_sheet (editor).art, row_of (row)->sheet }, 0, 1, area,
                       cr);
}

static void
append_row (SheetList *self, guint sheet, const SheetKind *kind)
{
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
    GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
    GtkWidget *widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    Row row = {
        sheet,
        kind->group,
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                      PICTURE_SIZE, "valign", GTK_ALIGN_CENTER, NULL),
        g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, NULL),
        g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL),
    };

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row.picture), draw_picture, self->editor,
                                    NULL);
    gtk_widget_add_css_class (GTK_WIDGET (row.origin), "caption");
    gtk_box_append (words, GTK_WIDGET (row.name));
    gtk_box_append (words, GTK_WIDGET (row.origin));
    gtk_box_append (box, row.picture);
    gtk_box_append (box, GTK_WIDGET (words));
    g_object_set_data_full (G_OBJECT (widget), "row", g_memdup2 (&row, sizeof row), g_free);
    gtk_list_box_append (self->list, widget);
}

static void
add_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    static const char *const names[N_SHEET_GROUPS] = {
        [GROUP_TILES] = N_ ("Tiles"),     [GROUP_FIGURES] = N_ ("Figures"),
        [GROUP_COLOURS] = N_ ("Colours"), [GROUP_LETTERING] = N_ ("Lettering"),
        [GROUP_TITLE] = N_ ("Title"),
    };
    SheetGroup group = row_of (row)->group;

    if (before && row_of (before)->group == group)
        return;
    gtk_list_box_row_set_header (row, heading_new (_ (names[group])));
}

static void
fill_list (SheetList *self, const ArtKind *kind)
{
    list_box_clear (self->list);
    for (SheetGroup group = 0; group < N_SHEET_GROUPS; group++)
        for (guint sheet = 0; sheet < kind->n_sheets; sheet++)
            if (kind->sheets[sheet].group == group)
                append_row (self, sheet, &kind->sheets[sheet]);
}

static void
name_row (SheetList *self, GtkListBoxRow *row, const SheetKind *kind)
{
    g_autofree char *name = art_editor_dup_name (self->editor, kind->name, kind->owner);

    gtk_label_set_text (row_of (row)->name, name);
    widget_set_accessible_name (row, name);
}

static void
sheet_list_update (gpointer owner, ArtChange change)
{
    static const char *const origins[] = {
        [ORIGIN_DEFAULT] = N_ ("Default"),
        [ORIGIN_DERIVED] = N_ ("Derived"),
        [ORIGIN_EDITED] = N_ ("Edited"),
    };
    SheetList *self = owner;
    const Art *art = art_editor_art (self->editor);
    GtkListBoxRow *widget;

    if (change & ART_CHANGE_MACHINE)
        fill_list (self, art->kind);
    if (!(change & ART_CHANGE_PROJECT))
        return;
    for (int i = 0; (widget = gtk_list_box_get_row_at_index (self->list, i)); i++) {
        const Row *row = row_of (widget);
        SheetOrigin origin = art_origin (art, row->sheet);

        if (change & ART_CHANGE_NAMES)
            name_row (self, widget, &art->kind->sheets[row->sheet]);
        gtk_widget_queue_draw (row->picture);
        gtk_label_set_text (row->origin, _ (origins[origin]));
        widget_set_css_class (row->origin, "dim-label", origin == ORIGIN_DEFAULT);
        widget_set_css_class (row->origin, "accent", origin == ORIGIN_EDITED);
        if (row->sheet == art_editor_sheet (self->editor).sheet)
            gtk_list_box_select_row (self->list, widget);
    }
    if (change & ART_CHANGE_SHEET)
        list_box_reveal_selection (self->list);
}

static void
row_selected_cb (SheetList *self, GtkListBoxRow *row)
{
    if (row)
        art_editor_show_sheet (self->editor, row_of (row)->sheet);
}

void
sheet_list_step (SheetList *self, int step)
{
    int index = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->list));
    int count = (int) art_editor_art (self->editor)->kind->n_sheets;

    row_selected_cb (self,
                     gtk_list_box_get_row_at_index (self->list, (index + step + count) % count));
}

SheetList *
sheet_list_new (ArtEditor *editor)
{
    SheetList *self = g_object_new (sheet_list_get_type (), NULL);

    self->editor = editor;
    art_editor_watch (editor, self, sheet_list_update);
    return self;
}

static void
sheet_list_class_init (SheetListClass *class)
{
}

static void
sheet_list_init (SheetList *self)
{
    self->list = g_object_new (GTK_TYPE_LIST_BOX, "css-classes",
                               (const char *[]){ "navigation-sidebar", "sheets", NULL }, NULL);
    gtk_list_box_set_header_func (self->list, add_heading, NULL, NULL);
    g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (row_selected_cb), self);
    widget_set_accessible_name (self->list, _ ("Sheets"));
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
