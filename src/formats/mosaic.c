#include "formats/mosaic.h"

#include "base/error.h"
#include "games/art/sheet-pixels.h"
#include "games/staging.h"
#include "project/bands.h"
#include "project/records.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define OPAQUE 0xFF000000

const Level *
mosaic_level (const Mosaic *mosaic, guint position)
{
    return project_level (mosaic->project, playlist_get (mosaic->levels, position));
}

static Cell
find_corner (const Mosaic *mosaic, guint position, int gap)
{
    const Level *level = mosaic_level (mosaic, position);
    int width = (int) level->width, height = (int) level->height, n = (int) position;
    int n_columns = (int) ceil (sqrt (mosaic->levels->len));

    if (level->schema->rooms)
        return (Cell){ level->room.place.x * width, level->room.place.y * height };
    if (level->schema->most_height)
        return (Cell){ n * (width + gap), -height };
    return (Cell){ n % n_columns * (width + gap), n / n_columns * (height + gap) };
}

Mosaic *
mosaic_new (const Project *project, const Playlist *levels, int gap)
{
    Mosaic *mosaic = g_new0 (Mosaic, 1);
    Cell least = { G_MAXINT, G_MAXINT };

    mosaic->project = project;
    mosaic->levels = playlist_or_all (levels, project_n_levels (project));
    mosaic->areas = g_new (Area, mosaic->levels->len);
    for (guint i = 0; i < mosaic->levels->len; i++) {
        Cell corner = find_corner (mosaic, i, gap);

        least = (Cell){ MIN (least.x, corner.x), MIN (least.y, corner.y) };
    }
    for (guint i = 0; i < mosaic->levels->len; i++) {
        Cell corner = find_corner (mosaic, i, gap);
        Area area = level_bounds (mosaic_level (mosaic, i));

        area.x = corner.x - least.x;
        area.y = corner.y - least.y;
        mosaic->areas[i] = area;
        mosaic->width = MAX (mosaic->width, area.x + area.width);
        mosaic->height = MAX (mosaic->height, area.y + area.height);
    }
    return mosaic;
}

void
mosaic_free (Mosaic *mosaic)
{
    g_array_unref (mosaic->levels);
    g_free (mosaic->areas);
    g_free (mosaic);
}

int *
mosaic_dup_layer (const Mosaic *mosaic, guint layer, guint n_layers, GError **error)
{
    gsize n_cells = (gsize) mosaic->width * mosaic->height;
    int *tiles;

    if (n_cells * n_layers > PROJECT_MAX_CELLS) {
        fail (error, TILESPOOL_ERROR_TOO_BIG,
              _ ("A map is limited to %d cells in all its layers. Export fewer levels"),
              PROJECT_MAX_CELLS);
        return NULL;
    }
    tiles = memset (g_new (int, n_cells), -1, n_cells * sizeof *tiles);
    for (guint i = 0; i < mosaic->levels->len; i++) {
        Area area = mosaic->areas[i];

        for (int y = 0; y < area.height; y++)
            for (int x = 0; x < area.width; x++)
                tiles[(area.y + y) * mosaic->width + area.x + x] =
                    level_get (mosaic_level (mosaic, i), layer, (Cell){ x, y });
    }
    return tiles;
}

static int
pixel_width (const Engine *engine)
{
    return (int) lround (engine->pixel_aspect);
}

Area
mosaic_cell_size (const Engine *engine)
{
    return (Area){ 0, 0, (int) engine->cell_width * pixel_width (engine),
                   (int) engine->cell_height };
}

static guint32 *
cell_pixels_new (const Engine *engine)
{
    return g_new0 (guint32, (gsize) engine->cell_width * engine->cell_height);
}

static void
put_cell (const Engine *engine, const guint32 *pixels, gboolean is_opaque, cairo_surface_t *surface,
          Cell corner)
{
    const Area size = mosaic_cell_size (engine);
    const int widening = pixel_width (engine);

    for (int y = 0; y < size.height; y++) {
        guint32 *row = surface_row (surface, corner.y + y) + corner.x;

        for (int x = 0; x < size.width; x++) {
            guint32 pixel = pixels[y * engine->cell_width + x / widening];

            if (is_opaque || pixel)
                row[x] = OPAQUE | pixel;
        }
    }
    cairo_surface_mark_dirty (surface);
}

void
mosaic_draw_tile (const Engine *engine, const Art *art, TileId id, cairo_surface_t *surface,
                  Cell corner)
{
    g_autofree guint32 *pixels = cell_pixels_new (engine);

    engine->draw_tile (art, id.layer, id.tile, pixels);
    put_cell (engine, pixels, id.layer == 0, surface, corner);
}

/* Only those in row @y that have a picture of their own. */
static void
draw_objects (const Mosaic *mosaic, guint position, int y, const Engine *engine, const Art *art,
              cairo_surface_t *surface)
{
    const GPtrArray *objects = mosaic_level (mosaic, position)->objects;
    const Area area = mosaic->areas[position], size = mosaic_cell_size (engine);

    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        g_autofree guint32 *pixels = NULL;
        int sheet;

        if (object->cell.y != y ||
            (sheet = art_kind_find_sheet (art->kind, record_sheet (object, mosaic->project))) < 0)
            continue;
        pixels = cell_pixels_new (engine);
        sheet_draw_pixels (art, sheet, 0, TRUE, engine->cell_width, engine->cell_height, pixels);
        put_cell (engine, pixels, FALSE, surface,
                  (Cell){ (area.x + object->cell.x) * size.width, (area.y + y) * size.height });
    }
}

static void
draw_level (const Mosaic *mosaic, guint position, ArtSet set, cairo_surface_t *surface)
{
    const Game *game = game_of (mosaic->project->schema);
    g_autoptr (Level) painted =
        game->staging ? game->staging->paint_formations (mosaic_level (mosaic, position)) : NULL;
    const Level *level = painted ? painted : mosaic_level (mosaic, position);
    const Engine *engine = game_engine_for_art (game, set);
    const Area area = mosaic->areas[position], size = mosaic_cell_size (engine);
    g_autoptr (Project) project = project_copy_with_tileset (mosaic->project, level->room.map);

    for (int y = 0; y < area.height; y++) {
        g_autoptr (Art) art = level_dup_art_at (level, project_art (project, set), y);

        for (guint layer = 0; layer < level->schema->n_layers; layer++) {
            for (int x = 0; x < area.width && !game_is_walk_layer (game, layer); x++) {
                TileId id = { layer, level_get (level, layer, (Cell){ x, y }) };

                if (layer == 0 || id.tile > 0)
                    mosaic_draw_tile (
                        engine, art, id, surface,
                        (Cell){ (area.x + x) * size.width, (area.y + y) * size.height });
            }
        }
        draw_objects (mosaic, position, y, engine, art, surface);
    }
}

cairo_surface_t *
mosaic_draw (const Mosaic *mosaic, ArtSet set, GError **error)
{
    Area size = mosaic_cell_size (game_engine_for_art (game_of (mosaic->project->schema), set));
    cairo_surface_t *surface = surface_new ((guint64) mosaic->width * size.width,
                                            (guint64) mosaic->height * size.height, error);

    for (guint i = 0; surface && i < mosaic->levels->len; i++)
        draw_level (mosaic, i, set, surface);
    return surface;
}
