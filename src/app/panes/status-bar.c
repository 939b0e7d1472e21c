#include "app/panes/status-bar.h"

#include "app/pictures/marks.h"
#include "project/references.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

#define KEY_SIZE 16

struct _StatusBar {
    Pane parent_instance;
    GtkBox *legend;
    GtkLabel *title;
    GtkLabel *size;
    GtkInscription *place; /* a label would lay the window out again at every move */
};

G_DEFINE_FINAL_TYPE (StatusBar, status_bar, pane_get_type ())

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    cairo_set_source_rgb (cr, 0.4, 0.4, 0.4);
    cairo_paint (cr);
    mark_walk (cr, (CellSize){ width, height }, kind);
}

static void
fill_legend (StatusBar *self, const Walkability *walkability)
{
    GtkWidget *old;

    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->legend))))
        gtk_box_remove (self->legend, old);
    for (guint i = 0; i < walkability->n_kinds; i++) {
        const WalkKind *kind = &walkability->kinds[i];
        GtkWidget *key =
            g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", KEY_SIZE, "content-height",
                          KEY_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

        gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (key), draw_key, (gpointer) kind, NULL);
        gtk_box_append (self->legend, key);
        gtk_box_append (self->legend,
                        g_object_new (GTK_TYPE_LABEL, "label", _ (kind->name), "ellipsize",
                                      PANGO_ELLIPSIZE_END, "margin-end", 8, NULL));
    }
}

static void
show_level (StatusBar *self, Editor *editor)
{
    const Level *level = editor_level (editor);
    g_autofree char *title = dup_level_title (level, editor_level_index (editor));
    g_autofree char *size =
        overview_dup_level_size (editor_overview (editor), editor_target (editor), level);
    g_autofree char *with_rows = g_strdup_printf (
        /* Translators: %s is "1,024 bytes". */
        ngettext ("%'u row in %s", "%'u rows in %s", level->height), level->height, size);

    gtk_label_set_text (self->title, title);
    gtk_label_set_text (self->size, editor_has_tall_levels (editor) && *size ? with_rows : size);
}

/* What the pointer can do next in the Things view, or NULL. */
static char *
dup_thing_hint (Editor *editor)
{
    const RecordKind *kind = editor_arranger (editor)->kind;
    const Record *selected = editor_selected_thing (editor);

    if (kind)
        return g_strdup_printf (_ ("Click to place “%s”"), _ (kind->name));
    return selected && record_can_link (selected) ? g_strdup (_ ("Drag the dot to link")) : NULL;
}

/* The things on @cell in the Things view, or else the tile that is there. */
static char *
dup_contents (Editor *editor, const Level *level, Cell cell)
{
    const guint layer = editor_shows_things (editor) ? 0 : editor_layer (editor);
    g_autoptr (GPtrArray) things = level_list_objects_at (level, cell);
    GString *names;

    if (!editor_shows_things (editor) || things->len == 0)
        return definitions_dup_name (editor_project (editor)->definitions, layer,
                                     level_get (level, layer, cell));
    names = g_string_new (NULL);
    for (guint i = 0; i < things->len; i++)
        g_string_append_printf (names, i ? " + %s" : "%s", record_title (things->pdata[i]));
    return g_string_free (names, FALSE);
}

static void
show_place (StatusBar *self, Editor *editor)
{
    const Painter *painter = editor_painter (editor);
    Area outlined = painter_outlined_area (painter);
    Cell cursor;
    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
    g_auto (GStrv) parts = NULL;
    g_autofree char *cost = stroke_cost_dup_text (editor_stroke_cost (editor));
    g_autofree char *block = NULL;
    g_autofree char *place = NULL;
    g_autofree char *text = NULL;

    if (editor_shows_things (editor))
        block = dup_thing_hint (editor);
    else if (area_n_cells (outlined) > 0)
        block = g_strdup_printf (_ ("%d × %d selected"), outlined.width, outlined.height);
    else if (painter_ink (painter) && !stamp_is_one_tile (painter_ink (painter)))
        block =
            g_strdup_printf (_ ("%d × %d stamp"), painter->stamp->width, painter->stamp->height);
    else if (painter->n_unmatched > 0)
        block = g_strdup_printf (ngettext ("No tile fits %u cell, so it has the nearest",
                                           "No tile fits %u cells, so they have the nearest",
                                           painter->n_unmatched),
                                 painter->n_unmatched);
    if (cost)
        g_strv_builder_add (builder, cost);
    if (block)
        g_strv_builder_add (builder, block);
    if (editor_find_cursor (editor, &cursor)) {
        const Level *level = room_grid_find (editor_grid (editor), &cursor)->level;
        g_autofree char *name = dup_contents (editor, level, cursor);

        place = g_strdup_printf (_ ("%s at column %d, row %u"), name, cursor.x + 1,
                                 level_row_number (level, cursor.y));
        g_strv_builder_add (builder, place);
    }
    parts = g_strv_builder_end (builder);
    text = g_strjoinv (" · ", parts);
    gtk_inscription_set_text (self->place, text);
    widget_set_accessible_name (self->place, text);
}

static void
status_bar_update (Pane *pane, EditorChange change)
{
    StatusBar *self = TILESPOOL_STATUS_BAR (pane);
    Editor *editor = pane_editor (self);

    if (change & CHANGE_SHAPE)
        fill_legend (self, editor_game (editor)->walkability);
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MACHINE | CHANGE_OVERVIEW))
        show_level (self, editor);
    gtk_widget_set_visible (GTK_WIDGET (self->legend), editor_shows_walkability (editor));
    show_place (self, editor);
}

static void
status_bar_class_init (StatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_ALL & ~(CHANGE_VERDICTS | CHANGE_RUN_MARKS);
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = status_bar_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("status-bar.ui"));
    gtk_widget_class_bind_template_child (widget_class, StatusBar, legend);
    gtk_widget_class_bind_template_child (widget_class, StatusBar, title);
    gtk_widget_class_bind_template_child (widget_class, StatusBar, size);
    gtk_widget_class_bind_template_child (widget_class, StatusBar, place);
}

static void
status_bar_init (StatusBar *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
