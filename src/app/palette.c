#include "app/palette.h"

#include "app/tile-set.h"

#include <glib/gi18n-lib.h>

#define COLUMNS 5
#define SWATCH_SIZE 32
#define N_DIGITS 10

struct _Palette {
    Pane parent_instance;
    GtkGrid *grid;
    GPtrArray *swatches; /* the grid's */
    TileSet *tiles;
};

G_DEFINE_FINAL_TYPE (Palette, palette, pane_get_type ())

static CellSize
find_swatch_size (Palette *self)
{
    return cell_size_to_fit (pane_editor (self), 1, 1, SWATCH_SIZE, SWATCH_SIZE);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tile)
{
    Palette *self =
        TILESPOOL_PALETTE (gtk_widget_get_ancestor (GTK_WIDGET (area), palette_get_type ()));
    CellSize size = find_swatch_size (self);
    int left = (width - size.width) / 2, top = (height - size.height) / 2;

    cairo_set_source_surface (cr, tile_set_pictures (self->tiles, NULL, 0)[GPOINTER_TO_UINT (tile)],
                              left, top);
    cairo_paint (cr);
}

static GtkWidget *
tile_button_new (Palette *self, const TileKind *kind, guint tile)
{
    GtkWidget *button =
        choice_button_new (_ (kind->name), "win.tile", g_variant_new_int32 ((int) tile));
    GtkWidget *swatch =
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                      SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
    g_autofree char *digit = tile < N_DIGITS ? g_strdup_printf ("%u", tile) : NULL;
    GtkWidget *key = gtk_label_new (digit);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (tile),
                                    NULL);
    g_ptr_array_add (self->swatches, swatch);
    gtk_widget_add_css_class (key, "key");
    gtk_box_append (box, swatch);
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (kind->name), "wrap", TRUE,
                                       "xalign", 0.0, "hexpand", TRUE, NULL));
    gtk_box_append (box, key);
    gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
    gtk_widget_set_tooltip_text (button, _ (kind->description));
    return button;
}

static void
fill_grid (Palette *self)
{
    const LayerKind *layer = editor_layer_kind (pane_editor (self));
    GtkWidget *old;

    g_ptr_array_set_size (self->swatches, 0);
    while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->grid))))
        gtk_grid_remove (self->grid, old);
    for (int tile = 0; tile < (int) layer->n_tiles; tile++)
        gtk_grid_attach (self->grid, tile_button_new (self, &layer->tiles[tile], tile),
                         tile % COLUMNS, tile / COLUMNS, 1, 1);
}

static void
renew_swatches (Palette *self)
{
    if (!editor_document (pane_editor (self)) ||
        !tile_set_renew (&self->tiles, pane_editor (self), find_swatch_size (self),
                         GTK_WIDGET (self)))
        return;
    for (guint i = 0; i < self->swatches->len; i++)
        gtk_widget_queue_draw (self->swatches->pdata[i]);
}

static void
palette_update (Pane *pane, EditorChange change)
{
    if (change & CHANGE_DOCUMENT)
        fill_grid (TILESPOOL_PALETTE (pane));
    renew_swatches (TILESPOOL_PALETTE (pane));
}

static void
palette_finalize (GObject *object)
{
    Palette *self = TILESPOOL_PALETTE (object);

    g_ptr_array_unref (self->swatches);
    g_clear_pointer (&self->tiles, tile_set_free);
    G_OBJECT_CLASS (palette_parent_class)->finalize (object);
}

static void
palette_class_init (PaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = palette_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_MACHINE | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->update = palette_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("palette.ui"));
    gtk_widget_class_bind_template_child (widget_class, Palette, grid);
}

static void
palette_init (Palette *self)
{
    self->swatches = g_ptr_array_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
    g_signal_connect (self, "notify::scale-factor", G_CALLBACK (renew_swatches), NULL);
    g_signal_connect (self, "map", G_CALLBACK (renew_swatches), NULL);
    g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                             G_CALLBACK (renew_swatches), self, G_CONNECT_SWAPPED);
}
