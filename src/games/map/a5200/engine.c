/* The host's side of the 5200's viewer. */
#include "base/bytes.h"
#include "base/error.h"
#include "games/engines/a5200/builder.h"
#include "games/map/a5200/font.h"
#include "games/map/a5200/symbols.h"
#include "games/map/sheets.h"
#include "games/map/viewer/layout.h"
#include "project/bands.h"

#define SCREEN_COLUMNS 40
#define SCREEN_LINES 192
#define LEFT_EDGE 48 /* in colour clocks */
#define TOP_EDGE 32  /* in scan lines */
#define STEPS_PER_CHARACTER 4
#define PLAYER_PIXELS 8

/* screen.s's screen_kind. */
typedef struct {
    guint8 columns;
    guint8 rows;
    guint8 antic_mode;
    guint8 step_lines;
    guint8 figure_colour;
    guint8 figure_left;
    guint8 figure_top;
    guint8 figure_lines;
} ScreenLook;

G_STATIC_ASSERT (sizeof (ScreenLook) == MAP_A5200_SCREEN_KIND_END - MAP_A5200_SCREEN_KIND);

/* The scan lines in a row of pixels. */
static guint
count_pixel_lines (const Shape *shape)
{
    return shape->mode == SCREEN_ANTIC_5 ? 2 : 1;
}

static guint
count_rows (const Shape *shape)
{
    return SCREEN_LINES / GLYPH_LINES / count_pixel_lines (shape);
}

static const SheetKind *
figure_kind (const Schema *schema)
{
    return schema_sheet (schema, (SheetId){ ART_A5200, map_sheet (schema, MAP_SHEET_FIGURE) });
}

/* The figure stands in the middle of a tile's foot. */
static ViewerMemory
prepare (const Atlas *atlas, const Codec *codec, GByteArray *program)
{
    static const guint8 modes[N_SCREEN_MODES] = {
        [SCREEN_ANTIC_2] = 2, [SCREEN_ANTIC_4] = 4, [SCREEN_ANTIC_5] = 5
    };
    const Schema *schema = atlas->project->schema;
    const Shape *shape = schema->shape;
    const SheetKind *figure = figure_kind (schema);
    const guint pixel_lines = count_pixel_lines (shape);
    const ScreenLook look = {
        SCREEN_COLUMNS,
        count_rows (shape),
        modes[shape->mode],
        pixel_lines * GLYPH_LINES / STEPS_PER_CHARACTER,
        *art_frame (project_art (atlas->project, ART_A5200),
                    map_sheet (schema, MAP_SHEET_FIGURE_COLOUR), 0),
        LEFT_EDGE + (shape->tile_width * MAP_FIGURE_CHARACTER_PIXELS - figure->width) / 2,
        TOP_EDGE + (shape->tile_height * GLYPH_LINES - figure->height) * pixel_lines,
        figure->height * pixel_lines,
    };

    a5200_patch (program, MAP_A5200_SCREEN_KIND, &look, sizeof look);
    return (ViewerMemory){ A5200_ROM_CAPACITY, MAP_A5200_DECODER_SCRATCH };
}

/* A row of the figure as a player's bits, or 0 beyond its top and foot. */
static guint8
read_figure_row (const SheetKind *kind, const guint8 *pixels, guint y)
{
    guint8 bits = 0;

    for (guint x = 0; x < kind->width && y < kind->height; x++)
        bits |= pixels[y * kind->width + x] << (PLAYER_PIXELS - 1 - x);
    return bits;
}

/* A black outline keeps the figure visible on scenery of its own colour. */
static void
append_figure (const Project *project, GByteArray *program)
{
    const Schema *schema = project->schema;
    const SheetKind *kind = figure_kind (schema);
    const guint pixel_lines = count_pixel_lines (schema->shape);

    for (guint frame = 0; frame < MAP_FIGURE_FRAMES; frame++) {
        const guint8 *pixels = art_frame (project_art (project, ART_A5200),
                                          map_sheet (schema, MAP_SHEET_FIGURE), frame);

        for (guint line = 0; line < kind->height * pixel_lines; line++) {
            const guint y = line / pixel_lines, body = read_figure_row (kind, pixels, y);
            const guint around = body << 1 | body >> 1 | read_figure_row (kind, pixels, y - 1) |
                                 read_figure_row (kind, pixels, y + 1);

            append_byte (program, body);
            append_byte (program, around & ~body & 0xFF00 >> kind->width);
        }
    }
}

static TileCounts
count_tiles (const Atlas *atlas, guint piece)
{
    const Shape *shape = atlas->project->schema->shape;
    const Plot plot = atlas_locate (atlas, piece);
    TileCounts tiles = { .needs_blank = plot.width * shape->tile_width < SCREEN_COLUMNS ||
                                        plot.height * shape->tile_height < count_rows (shape) };
    guint8 grid[MOST_PIECE_CELLS];

    atlas_read_tiles (atlas, piece, grid);
    for (guint cell = 0; cell < atlas->cutting.width * atlas->cutting.height; cell++)
        tiles.counts[grid[cell]]++;
    return tiles;
}

/* Adds @more to @tiles, unless their glyphs would not fit one font. */
static gboolean
join_tiles (const Project *project, TileCounts *tiles, const TileCounts *more)
{
    TileCounts both = *tiles;
    gboolean has_grown = more->needs_blank && !tiles->needs_blank;

    both.needs_blank |= more->needs_blank;
    for (guint tile = 0; tile < SHAPE_MOST_TILES; tile++) {
        has_grown |= more->counts[tile] && !tiles->counts[tile];
        both.counts[tile] += more->counts[tile];
    }
    if (has_grown && map_font_count_glyphs (project, &both) > FONT_GLYPHS)
        return FALSE;
    *tiles = both;
    return TRUE;
}

static GBytes *
pack_font (const Project *project, const TileCounts *used, const TileList *tiles)
{
    const Shape *shape = project->schema->shape;
    g_autofree MapFont *font = map_font_cut (project, used);
    GByteArray *bytes = g_byte_array_new ();

    append_byte (bytes, font->n_glyphs);
    g_byte_array_append (bytes, font->glyphs[0], font->n_glyphs * GLYPH_LINES);
    for (guint character = 0; character < shape->tile_width * shape->tile_height; character++)
        for (guint code = 0; code < tiles->count; code++)
            append_byte (bytes, font->codes[tiles->tiles[code]][character]);
    return g_byte_array_free_to_bytes (bytes);
}

/* Each piece takes the first font that has room for its glyphs. No cartridge holds more than a few,
 * so only the latest are tried. */
static GPtrArray *
list_art (const Atlas *atlas, const GArray *pieces, const TileList *tiles)
{
    enum {
        MOST_TRIED = 8
    };
    g_autoptr (GArray) fonts = g_array_new (FALSE, FALSE, sizeof (TileCounts));
    g_autofree guint *choices = g_new (guint, pieces->len);
    g_autoptr (GPtrArray) packed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
    GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

    for (guint i = 0; i < pieces->len; i++) {
        const TileCounts used = count_tiles (atlas, g_array_index (pieces, guint, i));
        guint font = fonts->len - MIN (fonts->len, MOST_TRIED);

        while (font < fonts->len &&
               !join_tiles (atlas->project, &g_array_index (fonts, TileCounts, font), &used))
            font++;
        if (font == fonts->len)
            g_array_append_val (fonts, used);
        choices[i] = font;
    }
    for (guint i = 0; i < fonts->len; i++)
        g_ptr_array_add (packed,
                         pack_font (atlas->project, &g_array_index (fonts, TileCounts, i), tiles));
    for (guint i = 0; i < pieces->len; i++)
        g_ptr_array_add (list, g_bytes_ref (packed->pdata[choices[i]]));
    return list;
}

static gboolean
check_glyphs (const Project *project, const Playlist *levels, GError **error)
{
    const Atlas atlas = atlas_new (project, levels);

    for (guint piece = 0; piece < atlas_count_pieces (&atlas); piece++) {
        const TileCounts tiles = count_tiles (&atlas, piece);
        const guint count = map_font_count_glyphs (project, &tiles);
        const Plot plot = atlas_locate (&atlas, piece);

        if (count > FONT_GLYPHS)
            return fail (error, TILESPOOL_ERROR_TOO_BIG,
                         _ ("Level %u needs %u glyphs between columns %u and %u and rows %u and "
                            "%u, and the Atari has %u. Use fewer tiles there, or make more of "
                            "their characters alike"),
                         playlist_get (levels, plot.position) + 1, count, plot.corner.x + 1,
                         plot.corner.x + plot.width, plot.corner.y + 1, plot.corner.y + plot.height,
                         FONT_GLYPHS);
    }
    return TRUE;
}

/* In ANTIC 2 the background is COLPF2, and the border is given the same colour. */
static void
append_bands (const Project *project, const Plot *plot, GByteArray *bands)
{
    static const guint high_resolution[N_BAND_REGISTERS] = { 0, 1, 0, 0 };
    static const guint four_colours[N_BAND_REGISTERS] = { 1, 2, 3, 0 };
    const guint *colours =
        project->schema->shape->mode == SCREEN_ANTIC_2 ? high_resolution : four_colours;

    for (guint row = 0; row < plot->height; row++) {
        if (row > 0 && !level_find_band (plot->level, plot->corner.y + row))
            continue;
        append_byte (bands, row);
        for (guint i = 0; i < N_BAND_REGISTERS; i++)
            append_byte (bands, level_colour_at (plot->level, project_art (project, ART_A5200),
                                                 colours[i], plot->corner.y + row));
    }
    append_byte (bands, END_OF_BANDS);
}

static const MapViewer viewer = {
    .viewer = { map_viewer_lay_out, check_glyphs, map_viewer_find_start_showing,
                MAP_A5200_DISPLAY_LIST },
    .target = TARGET_A5200,
    .viewing = MAP_A5200_VIEWING,
    .columns = SCREEN_COLUMNS,
    .count_rows = count_rows,
    .prepare = prepare,
    .append_figure = append_figure,
    .list_art = list_art,
    .append_bands = append_bands,
};

const Engine map_a5200_engine = {
    A5200_ENGINE (MAP_A5200), .name = "map/a5200/engine",         .max_levels = PROJECT_MAX_LEVELS,
    .viewer = &viewer.viewer, .run_memory = { MAP_A5200_WALKER },
};
