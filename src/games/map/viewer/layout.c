#include "games/map/viewer/layout.h"

#include "base/bytes.h"
#include "codecs/packed-set.h"
#include "machines/zx81/program.h"

/* The structs are copied as they are, and have no padding. */
G_STATIC_ASSERT (sizeof (Piece) == offsetof (Piece, extent) + 2);
G_STATIC_ASSERT (sizeof (Viewing) == offsetof (Viewing, decoder_is_slow) + 1);

/* A layout while it is being made. */
typedef struct {
    const MapViewer *viewer;
    const ViewerJob *job;
    ViewerLayout *layout;
    Atlas atlas;
    TileList tiles;
    GArray *numbers;    /* of guint: the pieces that it holds */
    Piece *pieces;      /* one for each of those */
    guint *grids;       /* and the index of its grid, as pieces that are alike share one */
    GHashTable *shared; /* from the GBytes that pieces point to, to their addresses */
} Plan;

static guint
end_address (const Plan *plan)
{
    return target_get (plan->viewer->target)->origin + plan->layout->program->len;
}

static guint16
end_word (const Plan *plan)
{
    return GUINT16_TO_LE (end_address (plan));
}

static guint
number_of (const Plan *plan, guint index)
{
    return g_array_index (plan->numbers, guint, index);
}

static void
charge_level (const Plan *plan, guint index, gsize size)
{
    const guint position = atlas_locate (&plan->atlas, number_of (plan, index)).position;

    g_array_index (plan->layout->level_sizes, gsize, position) += size;
}

/* Returns the address of @bytes, as a word. The first piece that needs them pays for them. */
static guint16
share (const Plan *plan, guint index, GBytes *bytes)
{
    gpointer address;

    if (!g_hash_table_lookup_extended (plan->shared, bytes, NULL, &address)) {
        address = GUINT_TO_POINTER (end_word (plan));
        g_hash_table_insert (plan->shared, g_bytes_ref (bytes), address);
        g_byte_array_append (plan->layout->program, g_bytes_get_data (bytes, NULL),
                             g_bytes_get_size (bytes));
        charge_level (plan, index, g_bytes_get_size (bytes));
    }
    return GPOINTER_TO_UINT (address);
}

/* Takes @array. */
static guint16
share_array (const Plan *plan, guint index, GByteArray *array)
{
    g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);

    return share (plan, index, bytes);
}

static TileList
list_used_tiles (const Atlas *atlas)
{
    gboolean is_used[SHAPE_MOST_TILES] = { 0 };
    TileList list = { 0 };

    for (guint i = 0; i < atlas->levels->len; i++) {
        const Level *level = project_level (atlas->project, playlist_get (atlas->levels, i));
        const gsize area = level_area (level);

        for (gsize cell = 0; cell < area; cell++)
            is_used[level->tiles[cell]] = TRUE;
    }
    for (guint tile = 0; tile < SHAPE_MOST_TILES; tile++)
        if (is_used[tile])
            list.tiles[list.count++] = tile;
    return list;
}

static PackedSet *
pack_grids (const Plan *plan)
{
    const Cutting *cutting = &plan->atlas.cutting;
    const gsize area = (gsize) cutting->width * cutting->height;
    g_autofree guint8 *cells = g_malloc_n (plan->numbers->len, area);
    g_autoptr (GHashTable) indices =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
    Grids grids = { cells, cutting->width, cutting->height };
    guint8 codes[SHAPE_MOST_TILES] = { 0 };

    for (guint code = 0; code < plan->tiles.count; code++)
        codes[plan->tiles.tiles[code]] = code;
    for (guint i = 0; i < plan->numbers->len; i++) {
        guint8 *grid = cells + grids.count * area;
        g_autoptr (GBytes) key = g_bytes_new_static (grid, area);
        gpointer index;

        atlas_read_tiles (&plan->atlas, number_of (plan, i), grid);
        for (gsize cell = 0; cell < area; cell++)
            grid[cell] = codes[grid[cell]];
        if (!g_hash_table_lookup_extended (indices, key, NULL, &index)) {
            index = GUINT_TO_POINTER (grids.count++);
            g_hash_table_insert (indices, g_steal_pointer (&key), index);
        }
        plan->grids[i] = GPOINTER_TO_UINT (index);
    }
    return packed_set_pack (plan->job->codec, &grids);
}

/* The first piece's art counts as the engine's, and any more as the levels'. */
static void
append_art (const Plan *plan, Viewing *viewing)
{
    const Project *project = plan->job->project;
    GByteArray *program = plan->layout->program;
    g_autoptr (GPtrArray) art = plan->viewer->list_art (&plan->atlas, plan->numbers, &plan->tiles);
    const gsize start = program->len;

    viewing->walls = end_word (plan);
    for (guint code = 0; code < plan->tiles.count; code++)
        append_byte (program, map_tile_blocks (project, plan->tiles.tiles[code]));
    viewing->figure = end_word (plan);
    plan->viewer->append_figure (project, program);
    share (plan, 0, art->pdata[0]);
    charge_level (plan, 0, -g_bytes_get_size (art->pdata[0]));
    plan->layout->art_size = program->len - start;
    plan->layout->engine_size = program->len;
    for (guint i = 0; i < plan->numbers->len; i++)
        plan->pieces[i].art = share (plan, i, art->pdata[i]);
}

static void
append_decoder (const Plan *plan, const PackedSet *set, Viewing *viewing, guint16 scratch)
{
    ViewerLayout *layout = plan->layout;
    const gsize start = layout->program->len;

    viewing->decoder = end_word (plan);
    codec_append_decoder (plan->job->codec, target_get (plan->viewer->target)->cpu,
                          end_address (plan), scratch, layout->program);
    layout->engine_size += layout->program->len - start;
    layout->tables_size = set->tables->len;
    g_byte_array_append (layout->program, set->tables->data, set->tables->len);
}

static void
describe_piece (const Plan *plan, guint index)
{
    const guint number = number_of (plan, index);
    const Plot plot = atlas_locate (&plan->atlas, number);
    Piece *piece = &plan->pieces[index];
    GByteArray *runs = g_byte_array_new ();

    piece->number = GUINT16_TO_LE (number);
    for (guint heading = 0; heading < N_HEADINGS; heading++)
        piece->neighbours[heading] =
            GUINT16_TO_LE (atlas_find_neighbour (&plan->atlas, number, heading));
    piece->extent[0] = plot.width;
    piece->extent[1] = plot.height;
    atlas_append_runs (&plan->atlas, number, runs);
    piece->runs = share_array (plan, index, runs);
    if (plan->viewer->append_bands) {
        GByteArray *bands = g_byte_array_new ();

        plan->viewer->append_bands (plan->job->project, &plot, bands);
        piece->bands = share_array (plan, index, bands);
    }
    charge_level (plan, index, sizeof *piece);
}

/* How many grids stay in the program. Only those that do not fit go to high memory. */
static guint
count_low_grids (const Plan *plan, const PackedSet *set)
{
    const gsize start = plan->layout->program->len;
    guint count = set->ends->len;

    if (!plan->job->expanded || start + set->streams->len <= plan->layout->capacity)
        return count;
    while (count > 0 &&
           start + packed_set_offset (set, count) + CODEC_LOOKAHEAD > plan->layout->capacity)
        count--;
    return count;
}

static void
append_streams (const Plan *plan, const PackedSet *set)
{
    const guint n_low = count_low_grids (plan, set), low_size = packed_set_offset (set, n_low);
    const guint low_address = end_address (plan), high_address = ZX81_HIGH_ADDRESS - low_size;
    guint n_charged = 0;

    g_byte_array_append (plan->layout->program, set->streams->data,
                         MIN (low_size + CODEC_LOOKAHEAD, set->streams->len));
    g_byte_array_append (plan->layout->high_data, set->streams->data + low_size,
                         set->streams->len - low_size);
    for (guint i = 0; i < plan->numbers->len; i++) {
        const guint grid = plan->grids[i];

        plan->pieces[i].stream = GUINT16_TO_LE ((grid < n_low ? low_address : high_address) +
                                                packed_set_offset (set, grid));
        if (grid == n_charged)
            charge_level (plan, i, packed_set_stream_size (set, n_charged++));
    }
}

static void
overwrite (const Plan *plan, gsize offset, gconstpointer data, gsize size)
{
    memcpy (plan->layout->program->data + offset, data, size);
}

static void
append_pieces (const Plan *plan, const PackedSet *set, Viewing *viewing)
{
    GByteArray *program = plan->layout->program;
    const gsize offset = program->len, size = plan->numbers->len * sizeof (Piece);

    viewing->pieces = end_word (plan);
    g_byte_array_set_size (program, offset + size);
    viewing->pieces_end = end_word (plan);
    for (guint i = 0; i < plan->numbers->len; i++)
        describe_piece (plan, i);
    append_streams (plan, set);
    overwrite (plan, offset, plan->pieces, size);
}

static Cell
choose_start (const Project *project, const Level *level, Cell start)
{
    return level_contains (level, start) ? start : map_find_start (project, level);
}

static Viewing
describe_viewing (const Plan *plan, guint first_piece, Cell start)
{
    const Project *project = plan->job->project;
    const Cutting *cutting = &plan->atlas.cutting;

    return (Viewing){
        .first_piece = GUINT16_TO_LE (first_piece),
        .first_cell = { start.x % cutting->width, start.y % cutting->height },
        .grid_cells = GUINT16_TO_LE (cutting->width * cutting->height),
        .n_tiles = GUINT16_TO_LE (plan->tiles.count),
        .tile_extent = { project->schema->shape->tile_width, project->schema->shape->tile_height },
        .grid_width = cutting->width,
        .edge_length = atlas_edge_length (&plan->atlas),
        .ticks_per_second = game_ticks_per_second (project),
        .decoder_is_slow = plan->job->codec->slow_to_unpack,
    };
}

void
map_viewer_lay_out (const Viewer *viewer, const ViewerJob *job, ViewerLayout *layout)
{
    const Atlas atlas = atlas_new (job->project, job->levels);
    const Level *level = project_level (job->project, playlist_get (job->levels, job->first));
    const Cell start = choose_start (job->project, level, job->start);
    const guint first_piece = atlas_find_piece (&atlas, job->first, start);
    g_autoptr (GArray) numbers =
        job->most_cells
            ? atlas_list_near (&atlas, first_piece,
                               job->most_cells / atlas.cutting.width / atlas.cutting.height)
            : playlist_new_range (0, atlas_count_pieces (&atlas));
    g_autofree Piece *pieces = g_new0 (Piece, numbers->len);
    g_autofree guint *grids = g_new (guint, numbers->len);
    g_autoptr (GHashTable) shared =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
    const Plan plan = { (const MapViewer *) viewer,
                        job,
                        layout,
                        atlas,
                        list_used_tiles (&atlas),
                        numbers,
                        pieces,
                        grids,
                        shared };
    g_autoptr (PackedSet) set = pack_grids (&plan);
    Viewing viewing = describe_viewing (&plan, first_piece, start);
    const ViewerMemory memory = plan.viewer->prepare (&atlas, job->codec, layout->program);

    for (guint i = 0; i < job->levels->len; i++)
        g_array_append_vals (layout->level_sizes, &(gsize){ 0 }, 1);
    layout->capacity = memory.capacity;
    append_art (&plan, &viewing);
    append_decoder (&plan, set, &viewing, memory.scratch);
    append_pieces (&plan, set, &viewing);
    overwrite (&plan, plan.viewer->viewing - target_get (plan.viewer->target)->origin, &viewing,
               sizeof viewing);
}

/* Along one axis of a piece of @extent cells, whether all of @cell shows with the figure at @at. */
static gboolean
is_in_view (int cell, int at, int extent, int tile, int screen)
{
    const int camera = CLAMP (at * tile - (screen - tile) / 2, 0, MAX (extent * tile - screen, 0));

    return cell >= 0 && cell < extent && cell * tile >= camera &&
           (cell + 1) * tile <= camera + screen;
}

static gboolean
shows (const MapViewer *viewer, const Project *project, const Level *level, Cell start, Cell cell)
{
    const Shape *shape = project->schema->shape;
    g_autoptr (Playlist) first = playlist_new_range (0, 1); /* every level is cut alike */
    const Atlas atlas = atlas_new (project, first);
    const Plot plot = atlas_locate (&atlas, atlas_find_piece (&atlas, 0, start));

    return is_in_view (cell.x - plot.corner.x, start.x - plot.corner.x, (int) plot.width,
                       (int) shape->tile_width, (int) viewer->columns) &&
           is_in_view (cell.y - plot.corner.y, start.y - plot.corner.y, (int) plot.height,
                       (int) shape->tile_height, (int) viewer->count_rows (shape));
}

/* The figure stands near @wanted, but not on it, and in the open if it can. */
Cell
map_viewer_find_start_showing (const Viewer *viewer, const Project *project, const Level *level,
                               Cell start, Cell wanted)
{
    enum {
        REACH = 6,
        BEST_DISTANCE = 3,
        WALL_COST = 4 * REACH
    };
    const MapViewer *self = (const MapViewer *) viewer;
    Cell best = wanted;
    int least_cost = G_MAXINT;

    if (shows (self, project, level, choose_start (project, level, start), wanted))
        return start;
    for (int dy = -REACH; dy <= REACH; dy++) {
        for (int dx = -REACH; dx <= REACH; dx++) {
            const Cell cell = { wanted.x + dx, wanted.y + dy };
            int cost = ABS (ABS (dx) + ABS (dy) - BEST_DISTANCE);

            if ((!dx && !dy) || !level_contains (level, cell))
                continue;
            cost += map_cell_blocks (project, level, cell) ? WALL_COST : 0;
            if (cost < least_cost && shows (self, project, level, cell, wanted)) {
                least_cost = cost;
                best = cell;
            }
        }
    }
    return best;
}
