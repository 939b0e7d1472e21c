#include "app/tile-set.h"

#include "app/marks.h"
#include "app/pixels.h"
#include "project/bands.h"

#include <adwaita.h>
#include <math.h>

#define MAX_COLOURINGS 64

/* Everything that decides what the tiles look like. */
typedef struct {
    const Engine *engine;
    const LayerKind *kind;
    Art *art;
    CellSize size;
    int scale_factor;
    gboolean symbols;
    gboolean dark;
} Look;

/* The tiles in one band's colours. */
typedef struct {
    Art *art;
    GPtrArray *pictures;
} Colouring;

struct TileSet {
    Look look;
    guint layer;
    GArray *colourings;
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

static Look
find_look (Editor *editor, CellSize size, GtkWidget *widget, gboolean symbols)
{
    return (Look){ chosen_engine (editor),
                   editor_layer_kind (editor),
                   (Art *) project_art (editor_project (editor), editor_machine (editor)),
                   size,
                   gtk_widget_get_scale_factor (widget),
                   symbols,
                   adw_style_manager_get_dark (adw_style_manager_get_default ()) };
}

static gboolean
look_equal (const Look *a, const Look *b)
{
    return a->engine == b->engine && a->kind == b->kind && a->art == b->art &&
           a->size.width == b->size.width && a->size.height == b->size.height &&
           a->scale_factor == b->scale_factor && a->symbols == b->symbols && a->dark == b->dark;
}

static void
colouring_clear (gpointer data)
{
    Colouring *colouring = data;

    art_unref (colouring->art);
    g_ptr_array_unref (colouring->pictures);
}

static TileSet *
new_with_look (Look look, guint layer)
{
    TileSet *set = g_new (TileSet, 1);

    *set = (TileSet){ look, layer, g_array_new (FALSE, FALSE, sizeof (Colouring)) };
    art_ref (look.art);
    g_array_set_clear_func (set->colourings, colouring_clear);
    return set;
}

TileSet *
tile_set_new (Editor *editor, CellSize size, GtkWidget *widget)
{
    return new_with_look (find_look (editor, size, widget, FALSE), editor_layer (editor));
}

void
tile_set_free (TileSet *set)
{
    art_unref (set->look.art);
    g_array_unref (set->colourings);
    g_free (set);
}

gboolean
tile_set_renew (TileSet **set, Editor *editor, CellSize size, GtkWidget *widget)
{
    Look look = find_look (editor, size, widget, editor_view (editor)->symbols);

    if (*set && look_equal (&(*set)->look, &look))
        return FALSE;
    g_clear_pointer (set, tile_set_free);
    *set = new_with_look (look, editor_layer (editor));
    return TRUE;
}

static cairo_surface_t *
draw_art (const Look *look, const Art *art, guint tile)
{
    g_autoptr (cairo_surface_t) native = cairo_image_surface_create (
        CAIRO_FORMAT_RGB24, (int) look->engine->cell_width, (int) look->engine->cell_height);

    look->engine->draw_tile (art, 0, tile, (guint32 *) cairo_image_surface_get_data (native));
    cairo_surface_mark_dirty (native);
    return pixels_stretch (native, look->size.width, look->size.height, look->scale_factor);
}

static cairo_surface_t *
draw_picture (const Look *look, const Art *art, guint tile)
{
    cairo_surface_t *picture = look->symbols ? pixels_new (CAIRO_FORMAT_RGB24, look->size.width,
                                                           look->size.height, look->scale_factor)
                                             : draw_art (look, art, tile);
    cairo_t *cr = cairo_create (picture);

    if (look->symbols)
        mark_symbol (cr, look->size, look->kind, tile, look->dark);
    else if (look->kind->tiles[tile].hidden)
        mark_hidden (cr, look->size);
    cairo_destroy (cr);
    return picture;
}

cairo_surface_t *const *
tile_set_pictures (TileSet *set, const Level *level, int row)
{
    const Look *look = &set->look;
    g_autoptr (Art) art =
        level && !look->symbols ? level_dup_art_at (level, look->art, row) : art_ref (look->art);
    Colouring made;

    for (guint i = 0; i < set->colourings->len; i++) {
        const Colouring *known = &g_array_index (set->colourings, Colouring, i);

        if (art_equal (known->art, art))
            return (cairo_surface_t **) known->pictures->pdata;
    }
    if (set->colourings->len == MAX_COLOURINGS)
        g_array_remove_index (set->colourings, 0);
    made = (Colouring){ art_ref (art),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy) };
    for (guint tile = 0; tile < look->kind->n_tiles; tile++)
        g_ptr_array_add (made.pictures, draw_picture (look, art, tile));
    g_array_append_val (set->colourings, made);
    return (cairo_surface_t **) made.pictures->pdata;
}

Area
visible_cells (cairo_t *cr, const Level *level, CellSize size, int x, int y)
{
    double left, top, right, bottom;

    cairo_clip_extents (cr, &left, &top, &right, &bottom);
    return area_intersect (level_bounds (level),
                           area_between ((Cell){ (int) floor ((left - x) / size.width),
                                                 (int) floor ((top - y) / size.height) },
                                         (Cell){ (int) floor ((right - x) / size.width),
                                                 (int) floor ((bottom - y) / size.height) }));
}

/* The cells are joined in one image first, since GTK would replay each of them at every redraw. */
void
tile_set_paint_level (TileSet *set, cairo_t *cr, const Level *level, int x, int y)
{
    CellSize size = set->look.size;
    Area cells = visible_cells (cr, level, size, x, y);
    g_autoptr (cairo_surface_t) image =
        pixels_new (CAIRO_FORMAT_RGB24, cells.width * size.width, cells.height * size.height,
                    set->look.scale_factor);
    cairo_t *image_cr = cairo_create (image);

    for (int row = 0; row < cells.height; row++) {
        cairo_surface_t *const *pictures = tile_set_pictures (set, level, cells.y + row);

        for (int column = 0; column < cells.width; column++) {
            guint8 tile = level_get (level, set->layer, (Cell){ cells.x + column, cells.y + row });

            cairo_set_source_surface (image_cr, pictures[tile], column * size.width,
                                      row * size.height);
            cairo_paint (image_cr);
        }
    }
    cairo_destroy (image_cr);
    cairo_set_source_surface (cr, image, x + cells.x * size.width, y + cells.y * size.height);
    cairo_paint (cr);
}
