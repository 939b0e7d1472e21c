#include "app/art/sheet-list.h"

#include "app/pictures/sheet-picture.h"

#include <glib/gi18n-lib.h>

#define PICTURE_SIZE 32

struct _SheetList {
    AdwBin parent_instance;
    ArtEditor *editor;
    GtkListBox *list;
    GtkEditable *search;
};

G_DEFINE_FINAL_TYPE (SheetList, sheet_list, ADW_TYPE_BIN)

typedef struct {
    guint sheet;
    SheetGroup group;
    GtkWidget *picture;
    GtkLabel *name;
    GtkLabel *origin;
} Row;

static const char *const group_names[N_SHEET_GROUPS] = {
    [GROUP_TILES] = N_ ("Tiles"),          [GROUP_SPRITES] = N_ ("Sprites"),
    [GROUP_COLOURS] = N_ ("Colours"),      [GROUP_LETTERING] = N_ ("Lettering"),
    [GROUP_TITLE] = N_ ("Title"),          [GROUP_THINGS] = N_ ("Things and Items"),
    [GROUP_STORY] = N_ ("Story Pictures"),
};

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
    SheetGroup group = row_of (row)->group;

    if (before && row_of (before)->group == group)
        gtk_list_box_row_set_header (row, NULL);
    else if (!gtk_list_box_row_get_header (row))
        gtk_list_box_row_set_header (row, heading_new (_ (group_names[group])));
}

static gboolean
is_found (GtkListBoxRow *widget, gpointer list)
{
    const Row *row = row_of (widget);
    g_autofree char *words =
        g_strjoin (" ", gtk_label_get_text (row->name), _ (group_names[row->group]), NULL);

    return g_str_match_string (gtk_editable_get_text (TILESPOOL_SHEET_LIST (list)->search), words,
                               TRUE);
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
    gtk_list_box_row_changed (row);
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

        if (art->kind->derive && origin == ORIGIN_DEFAULT)
            origin = ORIGIN_DERIVED;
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

/* After a click or Enter, the keyboard focus returns to the canvas. */
static void
focus_canvas (SheetList *self)
{
    gtk_widget_activate_action (GTK_WIDGET (self), "art.focus-canvas", NULL);
}

/* The next row after @index that matches the search, wrapping at the ends, or NULL. */
static GtkListBoxRow *
find_next (SheetList *self, int index, int step)
{
    int count = (int) art_editor_art (self->editor)->kind->n_sheets;

    for (int i = 1; i <= count; i++) {
        GtkListBoxRow *row =
            gtk_list_box_get_row_at_index (self->list, (index + i * step + count) % count);

        if (is_found (row, self))
            return row;
    }
    return NULL;
}

void
sheet_list_step (SheetList *self, int step)
{
    int index = gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->list));

    row_selected_cb (self, find_next (self, index, step));
}

void
sheet_list_start_search (SheetList *self)
{
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
    gtk_editable_select_region (self->search, 0, -1);
}

static void
search_changed_cb (SheetList *self)
{
    gtk_list_box_invalidate_filter (self->list);
    if (!is_found (gtk_list_box_get_selected_row (self->list), self))
        row_selected_cb (self, find_next (self, -1, 1));
    list_box_reveal_selection (self->list);
}

static void
end_search (SheetList *self)
{
    gtk_editable_set_text (self->search, "");
    focus_canvas (self);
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
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

    self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Find"),
                                 "tooltip-text", _ ("Find a Sheet (Ctrl+F)"), NULL);
    g_object_connect (self->search, "swapped-signal::changed", search_changed_cb, self,
                      "swapped-signal::activate", end_search, self, "swapped-signal::stop-search",
                      end_search, self, NULL);
    widget_set_accessible_name (self->search, _ ("Find a sheet"));
    gtk_widget_add_css_class (GTK_WIDGET (self->search), "sheet-search");
    self->list = g_object_new (GTK_TYPE_LIST_BOX, "css-classes",
                               (const char *[]){ "navigation-sidebar", "sheets", NULL }, NULL);
    gtk_list_box_set_header_func (self->list, add_heading, NULL, NULL);
    gtk_list_box_set_filter_func (self->list, is_found, self, NULL);
    gtk_list_box_set_placeholder (self->list, heading_new (_ ("No such sheet")));
    g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (row_selected_cb), self);
    g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (focus_canvas), self);
    widget_set_accessible_name (self->list, _ ("Sheets"));
    gtk_box_append (box, GTK_WIDGET (self->search));
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", TRUE, "child", self->list, NULL));
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
