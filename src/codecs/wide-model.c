/* The codec `model` for a grid of any size. The grid is cut into strips that the model can hold,
 * which are coded one after another as a single tall grid. */
#include "codecs/model.h"

#include "base/bytes.h"
#include "base/error.h"
#include "codecs/packed-set.h"

#include <glib/gi18n-lib.h>

/* What comes before the model's own tables. All but the first two are words. */
enum {
    HEADER_N_STRIPS,
    HEADER_FIRST_STEP,
    HEADER_ROWS,
    HEADER_SKIP = HEADER_ROWS + 2,  /* from the end of a strip's row to the start of its next */
    HEADER_CELLS = HEADER_SKIP + 2, /* in all the strips */
    HEADER_SIZE = HEADER_CELLS + 2,
};

/* Strips are equally wide, so the second may overlap the first. */
typedef struct {
    guint width; /* of the whole grid */
    guint height;
    guint count;
    Model model;
} Strips;

static Strips
plan_strips (guint width, guint height)
{
    const guint count = (width - 1) / MODEL_MAX_WIDTH + 1;

    return (Strips){
        width, height, count, { (width - 1) / count + 1, count * height, .is_tall = TRUE }
    };
}

static guint
find_strip_column (const Strips *strips, guint strip)
{
    return strip == 0 ? 0 : strips->width - (strips->count - strip) * strips->model.width;
}

/* Where a row of the tall grids starts in the whole ones. */
static gsize
find_row (const Strips *strips, gsize row)
{
    const gsize grid = row / strips->model.height, strip = row / strips->height % strips->count;

    return (grid * strips->height + row % strips->height) * strips->width +
           find_strip_column (strips, strip);
}

static guint8 *
dup_tall_grids (const Strips *strips, const Grids *grids)
{
    const gsize width = strips->model.width, n_rows = (gsize) grids->count * strips->model.height;
    guint8 *tall = g_malloc_n (n_rows, width);

    for (gsize row = 0; row < n_rows; row++)
        memcpy (tall + row * width, grids->tiles + find_row (strips, row), width);
    return tall;
}

static void
write_header (const Strips *strips, guint8 header[HEADER_SIZE])
{
    header[HEADER_N_STRIPS] = strips->count;
    header[HEADER_FIRST_STEP] = find_strip_column (strips, 1);
    write_word (header + HEADER_ROWS, strips->height);
    write_word (header + HEADER_SKIP, strips->width - strips->model.width);
    write_word (header + HEADER_CELLS, strips->model.width * strips->model.height & G_MAXUINT16);
}

static void
wide_pack_set (const Grids *grids, PackedSet *set)
{
    Strips strips = plan_strips (grids->width, grids->height);
    g_autofree guint8 *tall = dup_tall_grids (&strips, grids);

    write_header (&strips, g_byte_array_set_size (set->tables, HEADER_SIZE)->data);
    model_pack (&strips.model, tall, grids->count, set);
}

static gsize
wide_weigh (const guint8 *tables, const Grids *grid)
{
    Strips strips = plan_strips (grid->width, grid->height);
    g_autofree guint8 *tall = NULL;
    guint8 header[HEADER_SIZE];

    write_header (&strips, header);
    if (memcmp (header, tables, HEADER_SIZE) != 0)
        return 0;
    tall = dup_tall_grids (&strips, &(Grids){ grid->tiles, grid->width, grid->height, 1 });
    return model_weigh (&strips.model, tables + HEADER_SIZE, tall);
}

static gsize
wide_measure_tables (const guint8 *data, gsize size, guint width, guint height)
{
    Strips strips = plan_strips (width, height);
    const gsize tables_size = model_measure_tables (&strips.model, HEADER_SIZE, data, size);
    guint8 header[HEADER_SIZE];

    write_header (&strips, header);
    return tables_size && memcmp (header, data + PACKED_SET_TABLES_OFFSET, HEADER_SIZE) == 0
               ? tables_size
               : 0;
}

static gboolean
wide_unpack_set (const guint8 *data, gsize size, guint width, guint height, GByteArray *tiles,
                 GError **error)
{
    Strips strips = plan_strips (width, height);
    g_autoptr (GByteArray) tall = g_byte_array_new ();
    const guint start = tiles->len;
    guint n_rows;

    if (!wide_measure_tables (data, size, width, height))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The data does not start with the tables for levels %u wide"), width);
    if (!model_unpack (&strips.model, HEADER_SIZE, data, size, tall, error))
        return FALSE;
    n_rows = tall->len / strips.model.width;
    g_byte_array_set_size (tiles, start + n_rows / strips.count * width);
    for (gsize row = 0; row < n_rows; row++)
        memcpy (tiles->data + start + find_row (&strips, row),
                tall->data + row * strips.model.width, strips.model.width);
    return TRUE;
}

const Codec wide_model_codec = {
    .key = "model",
    .summary = N_ ("Compresses best, and is the slowest to unpack"),
    .pack_set = wide_pack_set,
    .unpack_set = wide_unpack_set,
    .measure_tables = wide_measure_tables,
    .weigh = wide_weigh,
    .slow_to_pack = TRUE,
    .slow_to_unpack = TRUE,
    .decoder = "wide-model",
};
