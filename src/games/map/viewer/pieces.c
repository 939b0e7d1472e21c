#include "games/map/viewer/pieces.h"

#include "base/bytes.h"

/* Larger tiles take so much of a ZX81's memory that their pieces are half the size. */
#define MOST_SMALL_TILE_CHARACTERS 4

/* Pieces keep roughly this shape, in characters, so that edges are as far apart both ways. */
#define SCREEN_COLUMNS 40
#define SCREEN_ROWS 24

static guint
divide_up (guint number, guint divisor)
{
    return (number + divisor - 1) / divisor;
}

static Cutting
choose_cutting (const Shape *shape)
{
    const gboolean is_small = shape->tile_width * shape->tile_height <= MOST_SMALL_TILE_CHARACTERS;
    const guint most_cells = is_small ? MOST_PIECE_CELLS : MOST_PIECE_CELLS / 2;
    guint n_across = divide_up (shape->width, MOST_PIECE_SIDE);
    guint n_down = divide_up (shape->height, MOST_PIECE_SIDE);

    for (;;) {
        const guint width = divide_up (shape->width, n_across);
        const guint height = divide_up (shape->height, n_down);

        if (width * height <= most_cells)
            return (Cutting){ width, height, divide_up (shape->width, width),
                              divide_up (shape->height, height) };
        if (width * shape->tile_width * SCREEN_ROWS > height * shape->tile_height * SCREEN_COLUMNS)
            n_across++;
        else
            n_down++;
    }
}

Atlas
atlas_new (const Project *project, const Playlist *levels)
{
    return (Atlas){ project, levels, choose_cutting (project->schema->shape) };
}

static guint
count_in_level (const Atlas *atlas)
{
    return atlas->cutting.n_across * atlas->cutting.n_down;
}

guint
atlas_count_pieces (const Atlas *atlas)
{
    return atlas->levels->len * count_in_level (atlas);
}

guint
atlas_find_piece (const Atlas *atlas, guint position, Cell cell)
{
    const Cutting *cutting = &atlas->cutting;

    return position * count_in_level (atlas) + cell.y / cutting->height * cutting->n_across +
           cell.x / cutting->width;
}

Plot
atlas_locate (const Atlas *atlas, guint piece)
{
    const Cutting *cutting = &atlas->cutting;
    const guint position = piece / count_in_level (atlas);
    const Level *level = project_level (atlas->project, playlist_get (atlas->levels, position));
    const guint x = piece % cutting->n_across * cutting->width;
    const guint y = piece / cutting->n_across % cutting->n_down * cutting->height;

    return (Plot){ position,
                   level,
                   { (int) x, (int) y },
                   MIN (cutting->width, level->width - x),
                   MIN (cutting->height, level->height - y) };
}

/* The cell just beyond an edge of @plot, @along from that edge's start. */
static Cell
find_cell_beyond (const Plot *plot, guint heading, guint along)
{
    const int width = (int) plot->width, height = (int) plot->height;
    const Cell offsets[N_HEADINGS] = {
        [HEADING_LEFT] = { -1, (int) along },
        [HEADING_RIGHT] = { width, (int) along },
        [HEADING_UP] = { (int) along, -1 },
        [HEADING_DOWN] = { (int) along, height },
    };

    return (Cell){ plot->corner.x + offsets[heading].x, plot->corner.y + offsets[heading].y };
}

/* A cell just outside @level, as a cell of the level on that side. */
static Cell
wrap (const Level *level, Cell cell)
{
    const int width = (int) level->width, height = (int) level->height;

    return (Cell){ (cell.x + width) % width, (cell.y + height) % height };
}

/* The position of the level beside the one at @position, or NO_LEVEL. */
static int
find_level_beside (const Atlas *atlas, guint position, guint heading)
{
    const guint chosen = atlas->project->schema->shape->screens_across;
    const guint n_across = chosen ? chosen : atlas->levels->len, column = position % n_across;

    switch (heading) {
    case HEADING_LEFT:
        return column > 0 ? (int) position - 1 : NO_LEVEL;
    case HEADING_RIGHT:
        return column + 1 < n_across && position + 1 < atlas->levels->len ? (int) position + 1
                                                                          : NO_LEVEL;
    case HEADING_UP:
        return position >= n_across ? (int) (position - n_across) : NO_LEVEL;
    default:
        return position + n_across < atlas->levels->len ? (int) (position + n_across) : NO_LEVEL;
    }
}

guint
atlas_find_neighbour (const Atlas *atlas, guint piece, guint heading)
{
    const Plot plot = atlas_locate (atlas, piece);
    const Cell beyond = find_cell_beyond (&plot, heading, 0);
    const int position = level_contains (plot.level, beyond)
                             ? (int) plot.position
                             : find_level_beside (atlas, plot.position, heading);

    return position == NO_LEVEL ? NO_PIECE
                                : atlas_find_piece (atlas, position, wrap (plot.level, beyond));
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
    return (int) *(const guint *) a - (int) *(const guint *) b;
}

GArray *
atlas_list_near (const Atlas *atlas, guint piece, guint most)
{
    g_autofree guint8 *is_listed = g_malloc0 (atlas_count_pieces (atlas));
    GArray *pieces = g_array_new (FALSE, FALSE, sizeof (guint));

    g_array_append_val (pieces, piece);
    is_listed[piece] = TRUE;
    for (guint i = 0; i < pieces->len; i++) {
        for (guint heading = 0; heading < N_HEADINGS && pieces->len < most; heading++) {
            guint next = atlas_find_neighbour (atlas, g_array_index (pieces, guint, i), heading);

            if (next != NO_PIECE && !is_listed[next]) {
                is_listed[next] = TRUE;
                g_array_append_val (pieces, next);
            }
        }
    }
    g_array_sort (pieces, compare_numbers);
    return pieces;
}

void
atlas_read_tiles (const Atlas *atlas, guint piece, guint8 *grid)
{
    const Plot plot = atlas_locate (atlas, piece);

    for (guint y = 0; y < atlas->cutting.height; y++, grid += atlas->cutting.width) {
        const gsize row = plot.corner.y + MIN (y, plot.height - 1);

        memcpy (grid, plot.level->tiles + row * plot.level->width + plot.corner.x, plot.width);
        memset (grid + plot.width, grid[plot.width - 1], atlas->cutting.width - plot.width);
    }
}

guint
atlas_edge_length (const Atlas *atlas)
{
    return MAX (atlas->cutting.width, atlas->cutting.height);
}

typedef struct {
    GByteArray *bytes;
    gboolean bit;
    guint length;
} RunWriter;

static void
write_bit (RunWriter *writer, gboolean bit)
{
    if (bit != writer->bit) {
        for (; writer->length >= RUN_GOES_ON; writer->length -= RUN_GOES_ON)
            append_byte (writer->bytes, RUN_GOES_ON);
        append_byte (writer->bytes, writer->length);
        writer->bit = bit;
        writer->length = 0;
    }
    writer->length++;
}

/* The figure never asks about a place that is not in its piece, so such places extend the run. */
static void
write_edge (RunWriter *writer, const Atlas *atlas, guint piece, guint heading)
{
    const Plot plot = atlas_locate (atlas, piece);
    const guint next = atlas_find_neighbour (atlas, piece, heading);
    const Level *beyond = next == NO_PIECE ? NULL : atlas_locate (atlas, next).level;
    const guint length = !beyond ? 0 : heading < HEADING_UP ? plot.height : plot.width;

    for (guint along = 0; along < length; along++)
        write_bit (writer,
                   !map_cell_blocks (atlas->project, beyond,
                                     wrap (beyond, find_cell_beyond (&plot, heading, along))));
    writer->length += atlas_edge_length (atlas) - length;
}

static gboolean
differs_from_tile (const Project *project, const Level *level, Cell cell)
{
    return level_get (level, MAP_LAYER_WALKABILITY, cell) &&
           map_cell_blocks (project, level, cell) !=
               map_tile_blocks (project, level_get (level, MAP_LAYER_TILES, cell));
}

void
atlas_append_runs (const Atlas *atlas, guint piece, GByteArray *runs)
{
    const Plot plot = atlas_locate (atlas, piece);
    RunWriter writer = { runs };

    for (guint heading = 0; heading < N_HEADINGS; heading++)
        write_edge (&writer, atlas, piece, heading);
    for (int y = 0; y < (int) plot.height; y++) {
        for (int x = 0; x < (int) plot.width; x++)
            write_bit (&writer, differs_from_tile (atlas->project, plot.level,
                                                   (Cell){ plot.corner.x + x, plot.corner.y + y }));
        writer.length += atlas->cutting.width - plot.width;
    }
    append_byte (runs, RUN_TO_THE_END);
}
