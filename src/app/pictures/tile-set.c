#include "app/pictures/tile-set.h"

#include "app/parts/pixels.h"
#include "app/pictures/marks.h"
#include "games/art/sheet-pixels.h"
#include "machines/zx81/charset.h"
#include "project/bands.h"
#include "project/tilesets.h"

#include <adwaita.h>
#include <math.h>

#define MAX_COLOURINGS 64
#define LARGEST_TILE 2 /* in cells, across or down */

/* Everything that decides what the tiles look like. */
typedef struct {
    const Engine *engine;
    ArtSet art;
    const Game *game;
    Editor *editor;
    guint version; /* of its project's looks */
    CellSize size;
    int scale_factor;
    gboolean symbols;
    gboolean dark;
} Look;

typedef enum {
    PICTURE_TILE,
    PICTURE_WHOLE_TILE, /* over as many cells as it needs */
    PICTURE_SHEET,
    PICTURE_STOCK_SHEET, /* one that add-ons do not change */
} PictureKind;

/* One tileset's tiles in one band's colours. */
typedef struct {
    Id tileset;
    Band band;
    Art *art;
    GHashTable *pictures; /* by picture_key(), drawn as they are needed */
} Colouring;

struct TileSet {
    Look look;
    GArray *colourings;
    guint frame;
};

static const Engine *
chosen_engine (Editor *editor)
{
    return editor_game (editor)->engines[editor_target (editor)];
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

CellSize
cell_size_zoom (Editor *editor, CellSize fit)
{
    double scale = editor_zoom_scale (editor);

    return (CellSize){ MAX ((int) lround (fit.width * scale), 1),
                       MAX ((int) lround (fit.height * scale), 1) };
}

static Look
find_look (Editor *editor, CellSize size, GtkWidget *widget, gboolean symbols)
{
    return (Look){ chosen_engine (editor),
                   editor_shown_set (editor),
                   editor_game (editor),
                   editor,
                   editor_looks_version (editor),
                   size,
                   gtk_widget_get_scale_factor (widget),
                   symbols,
                   adw_style_manager_get_dark (adw_style_manager_get_default ()) };
}

static gboolean
look_equal (const Look *a, const Look *b)
{
    return a->engine == b->engine && a->art == b->art && a->version == b->version &&
           a->size.width == b->size.width && a->size.height == b->size.height &&
           a->scale_factor == b->scale_factor && a->symbols == b->symbols && a->dark == b->dark;
}

static void
colouring_clear (gpointer data)
{
    Colouring *colouring = data;

    art_unref (colouring->art);
    g_hash_table_unref (colouring->pictures);
}

static TileSet *
new_with_look (Look look)
{
    TileSet *set = g_new (TileSet, 1);

    *set = (TileSet){ look, g_array_new (FALSE, FALSE, sizeof (Colouring)) };
    g_array_set_clear_func (set->colourings, colouring_clear);
    return set;
}

TileSet *
tile_set_new (Editor *editor, CellSize size, GtkWidget *widget)
{
    return new_with_look (find_look (editor, size, widget, FALSE));
}

void
tile_set_free (TileSet *set)
{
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
    *set = new_with_look (look);
    return TRUE;
}

void
tile_set_choose_frame (TileSet *set, guint frame)
{
    set->frame = frame;
}

const Project *
tile_set_project (const TileSet *set)
{
    return editor_project (set->look.editor);
}

CellSize
tile_set_cell_size (const TileSet *set)
{
    return set->look.size;
}

/* In the machine's pixels. */
static CellSize
measure_sheet (const SheetKind *kind)
{
    const int scale = kind->medium == MEDIUM_CHARACTERS ? ZX81_GLYPH_SIZE : 1;

    return (CellSize){ (int) kind->width * scale, (int) kind->height * scale };
}

static cairo_surface_t *
draw_sheet (const Look *look, const Art *art, guint sheet, CellSize size)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const CellSize pixels = measure_sheet (kind);
    g_autoptr (cairo_surface_t) native =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);

    sheet_draw_pixels (art, sheet, 0, kind->group != GROUP_STORY && kind->group != GROUP_TILES,
                       pixels.width, pixels.height,
                       (guint32 *) cairo_image_surface_get_data (native));
    cairo_surface_mark_dirty (native);
    return pixels_stretch (native, size.width, size.height, look->scale_factor);
}

/* A tile whose definition chooses a picture for it, such as a large boss. NULL for any other. */
static cairo_surface_t *
draw_chosen_picture (const Look *look, const Art *art, TileId id, gboolean is_whole)
{
    const int sheet = art_kind_find_sheet (
        art->kind, definitions_chosen_picture (editor_project (look->editor)->definitions, id));
    CellSize size = look->size;
    cairo_surface_t *picture;
    cairo_t *cr;

    if (sheet < 0 || look->symbols)
        return NULL;
    if (is_whole) {
        const CellSize pixels = measure_sheet (&art->kind->sheets[sheet]);

        size = (CellSize){ size.width * pixels.width / (int) look->engine->cell_width,
                           size.height * pixels.height / (int) look->engine->cell_height };
    }
    picture = draw_sheet (look, art, sheet, size);
    cr = cairo_create (picture);
    mark_sprite (cr, size);
    cairo_destroy (cr);
    return picture;
}

static cairo_surface_t *
draw_art (const Look *look, const Art *art, TileId id, cairo_format_t format)
{
    g_autoptr (cairo_surface_t) native = cairo_image_surface_create (
        format, (int) look->engine->cell_width, (int) look->engine->cell_height);

    look->engine->draw_tile (art, id.layer, id.tile,
                             (guint32 *) cairo_image_surface_get_data (native));
    cairo_surface_mark_dirty (native);
    return pixels_stretch (native, look->size.width, look->size.height, look->scale_factor);
}

static cairo_surface_t *
draw_picture (const Look *look, const Art *art, TileId id)
{
    const Schema *schema = &look->game->schema;
    cairo_format_t format = id.layer == 0 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
    gboolean is_walk = game_is_walk_layer (look->game, id.layer);
    cairo_surface_t *picture =
        look->symbols || is_walk
            ? pixels_new (format, look->size.width, look->size.height, look->scale_factor)
            : draw_art (look, art, id, format);
    cairo_t *cr = cairo_create (picture);

    if (is_walk && id.tile > 0) {
        mark_walk (cr, look->size, &look->game->walkability->kinds[id.tile - 1]);
        mark_painted (cr, look->size, TRUE);
    } else if (look->symbols) {
        mark_symbol (cr, look->size, schema, id, look->dark);
    } else if (schema->layers[id.layer].tiles[id.tile].hidden) {
        mark_hidden (cr, look->size);
    } else if (id.layer > 0 && id.tile > 0) {
        mark_sprite (cr, look->size);
    }
    cairo_destroy (cr);
    return picture;
}

static Colouring *
find_colouring (TileSet *set, const Level *level, int row)
{
    const Look *look = &set->look;
    const Schema *schema = &look->game->schema;
    const Project *project = tile_set_project (set);
    const Id tileset = level ? project_find_tileset (project, level->room.map) : project->tileset;
    const Art *art = editor_shown_art (look->editor, tileset);
    gboolean banded = level && level->bands->len > 0 && !look->symbols &&
                      art->kind == schema->art[schema->bands->art];
    Colouring made = { tileset, band_new (0) };

    for (guint i = 0; banded && i < schema->bands->n_colours; i++)
        made.band.colours[i] = level_colour_at (level, art, i, row);
    for (guint i = 0; i < set->colourings->len; i++) {
        Colouring *known = &g_array_index (set->colourings, Colouring, i);

        if (known->tileset == tileset &&
            memcmp (known->band.colours, made.band.colours, BAND_MAX_COLOURS) == 0)
            return known;
    }
    if (set->colourings->len == MAX_COLOURINGS)
        g_array_remove_index (set->colourings, 0);
    made.art = banded ? level_dup_art_at (level, art, row) : art_ref (art);
    made.pictures =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
    g_array_append_val (set->colourings, made);
    return &g_array_index (set->colourings, Colouring, set->colourings->len - 1);
}

static gpointer
picture_key (PictureKind kind, guint number)
{
    return GUINT_TO_POINTER (kind << 16 | number);
}

/* Which of its frames a tile shows. */
static guint
find_frame (const TileSet *set, const Art *art, TileId id)
{
    const gboolean can_animate = id.layer == 0 && sheet_can_animate (art->kind->sheets);

    return can_animate ? set->frame % art_n_frames (art, id.tile) : 0;
}

static cairo_surface_t *
draw_later_frame (const Look *look, const Art *art, TileId id, guint frame)
{
    g_autoptr (Art) still = art_copy (art);

    art_set_sheet (still, id.tile, art_frame (art, id.tile, frame));
    return draw_picture (look, still, id);
}

static cairo_surface_t *
find_picture (const TileSet *set, const Colouring *colouring, TileId id, PictureKind kind)
{
    const guint frame = find_frame (set, colouring->art, id);
    gpointer key = picture_key (kind, frame << 12 | id.layer << 8 | id.tile);
    cairo_surface_t *picture = g_hash_table_lookup (colouring->pictures, key);

    if (!picture) {
        picture = frame > 0 ? draw_later_frame (&set->look, colouring->art, id, frame)
                            : draw_chosen_picture (&set->look, colouring->art, id,
                                                   kind == PICTURE_WHOLE_TILE);
        if (!picture)
            picture = draw_picture (&set->look, colouring->art, id);
        g_hash_table_insert (colouring->pictures, key, picture);
    }
    return picture;
}

cairo_surface_t *
tile_set_picture (TileSet *set, TileId id, const Level *level, int row)
{
    return find_picture (set, find_colouring (set, level, row), id, PICTURE_TILE);
}

cairo_surface_t *
tile_set_sheet (TileSet *set, const char *key, const Level *level, int row)
{
    const Colouring *colouring = find_colouring (set, level, row);
    const Art *art = colouring->art;
    gpointer cached;
    SheetId id;

    if (!editor_find_sheet (set->look.editor, key, &id))
        return NULL;
    if (id.art != set->look.art)
        art = project_art (tile_set_project (set), id.art);
    cached = picture_key (art == colouring->art ? PICTURE_SHEET : PICTURE_STOCK_SHEET, id.sheet);
    if (!g_hash_table_contains (colouring->pictures, cached))
        g_hash_table_insert (colouring->pictures, cached,
                             draw_sheet (&set->look, art, id.sheet, set->look.size));
    return g_hash_table_lookup (colouring->pictures, cached);
}

void
tile_set_copy_cells (TileSet *set, const Level *level, Area cells, cairo_surface_t *image, int top)
{
    int scale_factor = set->look.scale_factor, n_lines = set->look.size.height * scale_factor;
    gsize line_size = sizeof (guint32) * set->look.size.width * scale_factor;
    gsize stride = cairo_image_surface_get_stride (image);

    cairo_surface_flush (image);
    for (int row = 0; row < cells.height; row++) {
        const Colouring *colouring = find_colouring (set, level, cells.y + row);
        const guint8 *pixels[G_MAXUINT8 + 1] = { 0 };
        guint8 *to =
            cairo_image_surface_get_data (image) + (top * scale_factor + row * n_lines) * stride;

        for (int column = 0; column < cells.width; column++, to += line_size) {
            TileId id = { 0, level_get (level, 0, (Cell){ cells.x + column, cells.y + row }) };
            const guint8 *from = pixels[id.tile];

            if (!from)
                from = pixels[id.tile] =
                    cairo_image_surface_get_data (find_picture (set, colouring, id, PICTURE_TILE));
            for (int line = 0; line < n_lines; line++)
                memcpy (to + line * stride, from + line * line_size, line_size);
        }
    }
    cairo_surface_mark_dirty (image);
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

    tile_set_copy_cells (set, level, cells, image, 0);
    cairo_set_source_surface (cr, image, x + cells.x * size.width, y + cells.y * size.height);
    cairo_paint (cr);
    cells =
        area_intersect (level_bounds (level),
                        (Area){ cells.x - (LARGEST_TILE - 1), cells.y - (LARGEST_TILE - 1),
                                cells.width + LARGEST_TILE - 1, cells.height + LARGEST_TILE - 1 });
    for (guint layer = 1; layer < level->schema->n_layers; layer++) {
        for (int i = 0; !game_is_walk_layer (set->look.game, layer) && i < area_n_cells (cells);
             i++) {
            Cell cell = area_cell (cells, i);
            TileId id = { layer, level_get (level, layer, cell) };

            if (id.tile == 0)
                continue;
            cairo_set_source_surface (
                cr, find_picture (set, find_colouring (set, level, cell.y), id, PICTURE_WHOLE_TILE),
                x + cell.x * size.width, y + cell.y * size.height);
            cairo_paint (cr);
        }
    }
}
