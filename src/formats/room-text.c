#include "formats/room-text.h"

#include "base/error.h"
#include "formats/layered-text.h"
#include "formats/text-layout.h"
#include "games/game.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NO_ROOM_SYMBOL '-'
#define FLOOR 0
#define WALL_THICKNESS 2
#define MOST_ROOMS_ACROSS (ROOM_MAP_REACH + 1)

typedef struct {
    Import *import;
    const Project *rooms;
    char **lines;
    guint width;    /* of a row of tiles, in symbols */
    GString *kinds; /* a LineKind for each line */
    GArray *rows;   /* the number of each line that is a row, from 0 */
} Reader;

static guint
row_line (const Reader *reader, guint row)
{
    return g_array_index (reader->rows, guint, row);
}

/* The commonest row width, so that a title or a typing mistake is outvoted. 0 if no rows. */
static guint
find_width (const Schema *schema, char **lines)
{
    g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
    guint commonest = 0, most = 0;

    for (; *lines; lines++) {
        guint width = layered_text_row_width (schema, *lines, MIN (schema->width, schema->height));
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (width))) + 1;

        g_hash_table_insert (counts, GUINT_TO_POINTER (width), GUINT_TO_POINTER (count));
        if (count > most && width > 0 && layered_text_row_width (schema, *lines, width) > 0) {
            commonest = width;
            most = count;
        }
    }
    return commonest;
}

static void
classify_lines (Reader *reader)
{
    for (guint line = 0; reader->lines[line]; line++) {
        const char *text = reader->lines[line];
        gboolean is_row = layered_text_row_width (reader->rooms->schema, text, reader->width) > 0;

        g_string_append_c (reader->kinds, is_row ? LINE_ROW : *text ? LINE_TITLE : LINE_BLANK);
        if (is_row)
            g_array_append_val (reader->rows, line);
    }
}

static gboolean
add_room (const Reader *reader, Level *room, Cell place, GError **error)
{
    room->room.place = place;
    return import_add_level (reader->import, room, error);
}

/* One room after another */

/* Rooms with nothing between them are a map one room wide. Others fill a square, row by row. */
static guint
count_columns (const Reader *reader, guint n_rooms)
{
    guint n_lines = row_line (reader, reader->rows->len - 1) - row_line (reader, 0) + 1;

    if (n_lines == reader->rows->len && n_rooms <= MOST_ROOMS_ACROSS)
        return 1;
    return (guint) ceil (sqrt (MIN (n_rooms, PROJECT_MAX_LEVELS)));
}

static gboolean
read_list (const Reader *reader, GError **error)
{
    const Schema *schema = reader->rooms->schema;
    g_autoptr (GArray) whole =
        text_layout_find_rows (reader->kinds->str, schema->height, TRUE, error);
    guint n_rooms = reader->rows->len / schema->height, n_columns;

    if (!whole)
        return FALSE;
    n_columns = count_columns (reader, n_rooms);
    for (guint i = 0; i < n_rooms; i++) {
        g_autoptr (Level) room = level_new (schema);

        level_set_name (room, text_layout_title_above (reader->kinds->str, reader->lines,
                                                       row_line (reader, i * schema->height)));
        for (guint y = 0; y < schema->height; y++) {
            guint line = row_line (reader, i * schema->height + y);

            if (!layered_text_parse_row (room, y, reader->lines[line], error))
                return text_blame_line (line + 1, error);
        }
        if (!add_room (reader, room, (Cell){ (int) (i % n_columns), (int) (i / n_columns) }, error))
            return FALSE;
    }
    return TRUE;
}

/* A map */

static gboolean
check_map_line (const Reader *reader, const char *text, GError **error)
{
    const LayerKind *tiles = &reader->rooms->schema->layers[0];
    guint length = 0;

    for (; *text; text = g_utf8_next_char (text), length++)
        if (layer_kind_find_tile (tiles, g_utf8_get_char (text)) < 0)
            return layer_kind_refuse_symbol (tiles, g_utf8_get_char (text), length + 1, error);
    if (length > 0 && length != reader->width)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The row is %u cells wide, but the map’s other rows are %u"), length,
                     reader->width);
    return TRUE;
}

/* Returns NULL where the map has no room. */
static Level *
cut_room (const Reader *reader, Cell place, gboolean transposed)
{
    const Schema *schema = reader->rooms->schema;
    g_autoptr (Level) room = level_new (schema);
    gboolean is_room = FALSE;

    for (guint y = 0; y < schema->height; y++) {
        for (guint x = 0; x < schema->width; x++) {
            guint east = place.x * schema->width + x, south = place.y * schema->height + y;
            const char *row = reader->lines[row_line (reader, transposed ? east : south)];
            guchar symbol = row[transposed ? south : east];

            level_set (room, 0, (Cell){ (int) x, (int) y },
                       layer_kind_find_tile (&schema->layers[0], symbol));
            is_room |= symbol != NO_ROOM_SYMBOL;
        }
    }
    return is_room ? g_steal_pointer (&room) : NULL;
}

/* The corpus fills an unlit room with void or water from wall to wall, which would trap a hero who
 * came in by its door. */
static void
floor_unlit_room (Import *import, Level *room)
{
    const Project *project = import->project;
    const Game *game = game_of (project->schema);
    guint8 filling = level_get (room, 0, (Cell){ WALL_THICKNESS, WALL_THICKNESS });
    gboolean has_door = FALSE;

    for (Side side = 0; side < N_SIDES; side++)
        has_door |= game->doorways->has (project, room, side);
    for (int y = WALL_THICKNESS; y < (int) room->height - WALL_THICKNESS; y++)
        for (int x = WALL_THICKNESS; x < (int) room->width - WALL_THICKNESS; x++)
            if (level_get (room, 0, (Cell){ x, y }) != filling)
                return;
    if (!has_door || game->walkability->of_tile (project->definitions, filling) ==
                         game->walkability->of_tile (project->definitions, FLOOR))
        return;
    import_note (import, _ ("Room %u is unlit, and gets a floor"), project_n_levels (project) + 1);
    for (gsize y = WALL_THICKNESS; y < room->height - WALL_THICKNESS; y++)
        memset (room->tiles + y * room->width + WALL_THICKNESS, FLOOR,
                room->width - 2 * WALL_THICKNESS);
}

/* Finds which way round the map lies, and how many rooms it is from west to east and from north to
 * south. */
static gboolean
measure_map (const Reader *reader, gboolean *transposed, Cell *size, GError **error)
{
    const Schema *schema = reader->rooms->schema;
    guint width = reader->width, height = reader->rows->len;
    gboolean upright = width % schema->width == 0 && height % schema->height == 0;

    *transposed = width % schema->height == 0 && height % schema->width == 0;
    *size = (Cell){ (int) ((upright ? width : height) / schema->width),
                    (int) ((upright ? height : width) / schema->height) };
    if (!upright && !*transposed)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The map is %u by %u cells, which is not whole rooms of %u by %u either "
                        "way round"),
                     width, height, schema->width, schema->height);
    if (upright && *transposed)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The map’s rooms could lie either way round. Add a row of empty rooms, "
                        "made of “%c”"),
                     NO_ROOM_SYMBOL);
    if (MAX (size->x, size->y) > MOST_ROOMS_ACROSS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map is limited to %d rooms each way"),
                     MOST_ROOMS_ACROSS);
    return TRUE;
}

static gboolean
read_map (const Reader *reader, GError **error)
{
    guint first = row_line (reader, 0), last = row_line (reader, reader->rows->len - 1);
    gboolean transposed;
    Cell size;

    for (guint line = first; line <= last; line++)
        if (!check_map_line (reader, reader->lines[line], error))
            return text_blame_line (line + 1, error);
    if (!measure_map (reader, &transposed, &size, error))
        return text_blame_line (first + 1, error);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            g_autoptr (Level) room = cut_room (reader, (Cell){ x, y }, transposed);

            if (!room)
                continue;
            floor_unlit_room (reader->import, room);
            if (!add_room (reader, room, (Cell){ x, y }, error))
                return FALSE;
        }
    }
    return TRUE;
}

gboolean
room_text_read (Import *import, char **lines, GError **error)
{
    const Schema *schema = import->project->schema;
    g_autoptr (GString) kinds = g_string_new (NULL);
    g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
    Reader reader = { import, import->project, lines, find_width (schema, lines), kinds, rows };

    if (reader.width == 0)
        return TRUE;
    classify_lines (&reader);
    text_layout_note_spare_titles (import, kinds->str, lines);
    return (reader.width == schema->width ? read_list : read_map) (&reader, error);
}
