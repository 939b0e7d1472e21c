#include "app/pictures/portrait-view.h"

struct _PortraitView {
    GtkDrawingArea parent_instance;
    Editor *editor;
    Portrait portrait;
};

G_DEFINE_FINAL_TYPE (PortraitView, portrait_view, GTK_TYPE_DRAWING_AREA)

/* A picture is drawn over the bottom layer's first tile, as in the palette. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    PortraitView *self = TILESPOOL_PORTRAIT_VIEW (area);
    const CellSize cell = cell_size_to_fit (self->editor, 1, 1, width, height);
    g_autoptr (TileSet) tiles = tile_set_new (self->editor, cell, GTK_WIDGET (self));
    const int left = (width - cell.width) / 2, top = (height - cell.height) / 2;
    SheetId id;

    cairo_translate (cr, left, top);
    if (portrait_find_sheet (&self->portrait, self->editor, &id)) {
        cairo_set_source_surface (cr, tile_set_picture (tiles, (TileId){ 0, 0 }, NULL, 0), 0, 0);
        cairo_paint (cr);
    }
    portrait_paint (&self->portrait, tiles, cr, NULL, (Area){ 0, 0, 1, 1 });
}

static void
editor_changed_cb (GtkWidget *self, EditorChange change)
{
    if (change & (CHANGE_PROJECT | CHANGE_MACHINE | CHANGE_TILESET))
        gtk_widget_queue_draw (self);
}

PortraitView *
portrait_view_new (Editor *editor, int size)
{
    PortraitView *self =
        g_object_new (portrait_view_get_type (), "content-width", size, "content-height", size,
                      "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

    self->editor = editor;
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    return self;
}

void
portrait_view_show (PortraitView *self, Portrait portrait)
{
    SheetId id;

    self->portrait = portrait;
    gtk_widget_set_visible (GTK_WIDGET (self),
                            portrait.kind || portrait_find_sheet (&portrait, self->editor, &id));
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
portrait_view_class_init (PortraitViewClass *class)
{
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class),
                                          GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
portrait_view_init (PortraitView *self)
{
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
