/* The host's side of the ZX81's viewer. */
#include "base/bytes.h"
#include "games/engines/zx81/shell.h"
#include "games/map/sheets.h"
#include "games/map/viewer/layout.h"
#include "games/map/zx81/symbols.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

#define SCRATCH_SIZE 704 /* see codecs/decoder-z80.inc */
#define PAGE_MASK 0xFF00

static guint
count_rows (const Shape *shape)
{
    return ZX81_ROWS;
}

/* The grid and the scratch may overwrite the end of the file, which is BASIC's. */
static ViewerMemory
prepare (const Atlas *atlas, const Codec *codec, GByteArray *program)
{
    const guint grid = MAP_ZX81_PAGES - atlas->cutting.width * atlas->cutting.height;
    const guint scratch = (grid - SCRATCH_SIZE) & PAGE_MASK;

    write_word (zx81_code_at (program, MAP_ZX81_GRID), grid);
    return (ViewerMemory){
        MIN ((codec->pack_set ? scratch : grid) - ZX81_CODE_ADDRESS,
             MAP_ZX81_PAGES - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD),
        scratch,
    };
}

/* In the middle of a tile's foot. */
static void
append_figure (const Project *project, GByteArray *program)
{
    const Shape *shape = project->schema->shape;
    const Art *art = project_art (project, ART_ZX81);
    const guint sheet = map_sheet (project->schema, MAP_SHEET_FIGURE);
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint left = (shape->tile_width - kind->width) / 2;
    const guint top = shape->tile_height - kind->height;

    for (guint frame = 0; frame < MAP_FIGURE_FRAMES; frame++) {
        const guint8 *codes = art_frame (art, sheet, frame);

        for (guint y = 0; y < shape->tile_height; y++)
            for (guint x = 0; x < shape->tile_width; x++)
                append_byte (program, y >= top && x >= left && x < left + kind->width ? *codes++
                                                                                      : ZX81_SPACE);
    }
}

static GPtrArray *
list_art (const Atlas *atlas, const GArray *pieces, const TileList *tiles)
{
    const Art *art = project_art (atlas->project, ART_ZX81);
    GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
    GByteArray *planes = g_byte_array_new ();

    for (guint character = 0; character < sheet_frame_size (art->kind->sheets); character++)
        for (guint code = 0; code < tiles->count; code++)
            append_byte (planes, art_frame (art, tiles->tiles[code], 0)[character]);
    g_ptr_array_add (list, g_byte_array_free_to_bytes (planes));
    while (list->len < pieces->len)
        g_ptr_array_add (list, g_bytes_ref (list->pdata[0]));
    return list;
}

static const MapViewer viewer = {
    .viewer = { map_viewer_lay_out, .find_start_showing = map_viewer_find_start_showing },
    .target = TARGET_ZX81,
    .viewing = MAP_ZX81_VIEWING,
    .columns = ZX81_COLUMNS,
    .count_rows = count_rows,
    .prepare = prepare,
    .append_figure = append_figure,
    .list_art = list_art,
};

const Engine map_zx81_engine = {
    .name = "map/zx81/engine",
    .regions = { ZX81_REGION ("printer-buffer", N_ ("Free in the printer buffer"),
                              MAP_ZX81_PRINTER_BUFFER) },
    .max_levels = PROJECT_MAX_LEVELS,
    .viewer = &viewer.viewer,
    ZX81_ENGINE (MAP_ZX81),
    .run_memory = { MAP_ZX81_WALKER },
};
