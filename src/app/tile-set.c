#include "app/tile-set.h"

#include "app/pixels.h"

#include <math.h>

struct TileSet {
    CellSize size;
    int scale_factor;
    guint layer;
    GPtrArray *surfaces;
};

static const Engine *
chosen_engine (Editor *editor)
{
    return editor_game (editor)->engines[editor_machine (editor)];
}

CellSize
cell_size_to_fit (Editor *editor, guint columns, guint rows, int width, int height)
{
    const Engine *engine = chosen_engine (editor);
    double aspect = engine->cell_width * engine->pixel_aspect / engine->cell_height;
    int widest = MAX (width / (int) columns, 1);
    int tallest = MAX (height / (int) rows, 1);

    return (CellSize){ CLAMP ((int) lround (tallest * aspect), 1, widest),
                       CLAMP ((int) lround (widest / aspect), 1, tallest) };
}

/* A tint and a folded corner, which show on any art and do not depend on seeing colour. */
static void
mark_hidden (cairo_surface_t *surface, CellSize size)
{
    static const GdkRGBA purple = { 0.75F, 0.38F, 0.80F, 1 };
    double corner = MIN (size.width, size.height) * 0.45;
    cairo_t *cr = cairo_create (surface);

    gdk_cairo_set_source_rgba (cr, &purple);
    cairo_paint_with_alpha (cr, 0.45);
    cairo_move_to (cr, 0, 0);
    cairo_line_to (cr, corner, 0);
    cairo_line_to (cr, 0, corner);
    cairo_fill (cr);
    cairo_destroy (cr);
}

TileSet *
tile_set_new (Editor *editor, CellSize size, GtkWidget *widget)
{
    const Engine *engine = chosen_engine (editor);
    const Art *art = project_art (editor_project (editor), editor_machine (editor));
    const LayerKind *kind = editor_layer_kind (editor);
    TileSet *set = g_new (TileSet, 1);

    *set = (TileSet){ size, gtk_widget_get_scale_factor (widget), editor_layer (editor),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy) };
    for (guint tile = 0; tile < kind->n_tiles; tile++) {
        g_autoptr (cairo_surface_t) native = cairo_image_surface_create (
            CAIRO_FORMAT_RGB24, (int) engine->cell_width, (int) engine->cell_height);
        cairo_surface_t *stretched;

        engine->draw_tile (art, set->layer, tile,
                           (guint32 *) cairo_image_surface_get_data (native));
        cairo_surface_mark_dirty (native);
        stretched = pixels_stretch (native, size.width, size.height, set->scale_factor);
        if (kind->tiles[tile].hidden)
            mark_hidden (stretched, size);
        g_ptr_array_add (set->surfaces, stretched);
    }
    return set;
}

void
tile_set_free (TileSet *set)
{
    g_ptr_array_unref (set->surfaces);
    g_free (set);
}

void
tile_set_paint_tile (const TileSet *set, cairo_t *cr, guint8 tile, int x, int y, double alpha)
{
    cairo_set_source_surface (cr, set->surfaces->pdata[tile], x, y);
    cairo_paint_with_alpha (cr, alpha);
}

/* The cells are joined in one image first, since GTK would replay each of them at every redraw. */
void
tile_set_paint_level (const TileSet *set, cairo_t *cr, const Level *level, int x, int y)
{
    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
        CAIRO_FORMAT_RGB24, (int) level->width * set->size.width * set->scale_factor,
        (int) level->height * set->size.height * set->scale_factor);
    cairo_t *image_cr;

    cairo_surface_set_device_scale (image, set->scale_factor, set->scale_factor);
    image_cr = cairo_create (image);
    for (int row = 0; row < (int) level->height; row++)
        for (int column = 0; column < (int) level->width; column++)
            tile_set_paint_tile (set, image_cr,
                                 level_get (level, set->layer, (Cell){ column, row }),
                                 column * set->size.width, row * set->size.height, 1);
    cairo_destroy (image_cr);
    cairo_set_source_surface (cr, image, x, y);
    cairo_paint (cr);
}
