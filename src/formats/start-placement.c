#include "formats/start-placement.h"

#include "formats/tiled/levels.h"
#include "link/link.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

#define OBJECTS 1 /* the layer */
#define NOWHERE (-1)
#define MOST_MEASURED_ROOMS 256 /* more than any machine holds */

/* A spot is a cell of any room: the room's index times a room's cells, plus the cell's. */
typedef struct {
    Import *import;
    Project *project;
    RoomMap *map;
    Area room;
    int n_spots;
    guint8 *is_seen;
    GArray *region;     /* of the spots that the last walk reached, nearest first */
    guint n_near_rooms; /* the first ones, which a tape and a cartridge are sure to hold */
} Survey;

static const Level *
room_of (const Survey *survey, int spot)
{
    return project_level (survey->project, spot / area_n_cells (survey->room));
}

static Cell
cell_of (const Survey *survey, int spot)
{
    return area_cell (survey->room, spot % area_n_cells (survey->room));
}

static guint8
tile_at (const Survey *survey, guint layer, int spot)
{
    return level_get (room_of (survey, spot), layer, cell_of (survey, spot));
}

static guint8
walk_at (const Survey *survey, int spot)
{
    const Walkability *walkability = game_of (survey->project->schema)->walkability;
    const guint8 painted = tile_at (survey, walkability->layer, spot);

    return painted ? painted - 1
                   : walkability->of_tile (survey->project->definitions, tile_at (survey, 0, spot));
}

static void
put_object (Survey *survey, int spot, guint8 object)
{
    level_set (project_edit_level (survey->project, spot / area_n_cells (survey->room)), OBJECTS,
               cell_of (survey, spot), object);
}

/* The free spot on that side, which may be in the next room, or NOWHERE. */
static int
step (const Survey *survey, int spot, Side side)
{
    const Area room = survey->room;
    const Cell cell = cell_beside (cell_of (survey, spot), side);
    const int index = area_contains (room, cell)
                          ? spot / area_n_cells (room)
                          : room_map_follow (survey->map, room_of (survey, spot), side);
    const int next = index * area_n_cells (room) +
                     (cell.y + room.height) % room.height * room.width +
                     (cell.x + room.width) % room.width;

    return index != NO_ROOM_INDEX && walk_at (survey, next) == WALK_FREE ? next : NOWHERE;
}

static void
walk_from (Survey *survey, int start)
{
    g_array_set_size (survey->region, 0);
    g_array_append_val (survey->region, start);
    survey->is_seen[start] = TRUE;
    for (guint i = 0; i < survey->region->len; i++) {
        for (Side side = 0; side < N_SIDES; side++) {
            const int next = step (survey, g_array_index (survey->region, int, i), side);

            if (next != NOWHERE && !survey->is_seen[next]) {
                survey->is_seen[next] = TRUE;
                g_array_append_val (survey->region, next);
            }
        }
    }
}

static gboolean
is_ground (const Survey *survey, int spot)
{
    return !survey->import->is_void[tile_at (survey, 0, spot)];
}

static Cell
place_of (const Survey *survey, int spot)
{
    const Cell room = room_of (survey, spot)->room.place, cell = cell_of (survey, spot);

    return (Cell){ room.x * survey->room.width + cell.x, room.y * survey->room.height + cell.y };
}

static int
region_spot (const Survey *survey, guint index)
{
    return g_array_index (survey->region, int, index);
}

/* Favours varied tiles, as the sea or forest round a map is often walkable, large and uniform. */
static gint64
rate_region (const Survey *survey)
{
    gboolean is_met[G_MAXUINT8 + 1] = { 0 };
    gint64 n_ground = 0, n_tiles = 0;

    for (guint i = 0; i < survey->region->len; i++) {
        const guint8 tile = tile_at (survey, 0, region_spot (survey, i));

        n_ground += is_ground (survey, region_spot (survey, i));
        n_tiles += !is_met[tile];
        is_met[tile] = TRUE;
    }
    return n_ground * n_tiles * area_n_cells (survey->room) + survey->region->len;
}

static int
find_middle_of_region (const Survey *survey)
{
    const gint64 count = survey->region->len;
    gint64 sum_x = 0, sum_y = 0, least = G_MAXINT64;
    int middle = NOWHERE;

    for (guint i = 0; i < count; i++) {
        sum_x += place_of (survey, region_spot (survey, i)).x;
        sum_y += place_of (survey, region_spot (survey, i)).y;
    }
    for (guint i = 0; i < count; i++) {
        const Cell place = place_of (survey, region_spot (survey, i));
        const gint64 distance = ABS (place.x * count - sum_x) + ABS (place.y * count - sum_y);

        middle = distance < least ? region_spot (survey, i) : middle;
        least = MIN (least, distance);
    }
    return middle;
}

/* The middle of the region where the game is most likely meant to be played, or NOWHERE. */
static int
find_main_region (Survey *survey)
{
    gint64 most = 0, rating;
    int best = NOWHERE;

    for (int spot = 0; spot < survey->n_spots; spot++) {
        if (survey->is_seen[spot] || walk_at (survey, spot) != WALK_FREE)
            continue;
        walk_from (survey, spot);
        if ((rating = rate_region (survey)) > most) {
            most = rating;
            best = find_middle_of_region (survey);
        }
    }
    return best;
}

/* Higher for ground, for space around it, and for being clear of the edges where the hero arrives.
 */
static int
rate_spot (const Survey *survey, int spot)
{
    const Area inner = { 2, 2, survey->room.width - 4, survey->room.height - 4 };
    int rating = 1 + N_SIDES * (2 * is_ground (survey, spot) +
                                area_contains (inner, cell_of (survey, spot)));

    for (Side side = 0; side < N_SIDES; side++)
        rating += step (survey, spot, side) != NOWHERE;
    if (spot / area_n_cells (survey->room) >= (int) survey->n_near_rooms)
        return 0;
    return tile_at (survey, OBJECTS, spot) ? 0 : rating;
}

/* The best spot reachable from @from, or NOWHERE. Ties go to the nearest, or the furthest. */
static int
choose_spot (Survey *survey, int from, gboolean is_furthest)
{
    int best = NOWHERE, most = 1;

    memset (survey->is_seen, FALSE, survey->n_spots);
    walk_from (survey, from);
    for (guint i = 0; i < survey->region->len; i++) {
        const int spot =
            g_array_index (survey->region, int, is_furthest ? i : survey->region->len - 1 - i);
        const int rating = rate_spot (survey, spot);

        best = rating >= most ? spot : best;
        most = MAX (most, rating);
    }
    return best;
}

static int
find_object (const Survey *survey, int object)
{
    for (int spot = 0; spot < survey->n_spots; spot++)
        if (tile_at (survey, OBJECTS, spot) == object)
            return spot;
    return NOWHERE;
}

static void
add_object (Survey *survey, int spot, int object)
{
    if (spot == NOWHERE)
        return;
    put_object (survey, spot, object);
    import_note (survey->import,
                 _ ("The map has no “%s”, so one is put in room %d, row %d, column %d"),
                 _ (survey->project->schema->layers[OBJECTS].tiles[object].name),
                 spot / area_n_cells (survey->room) + 1, cell_of (survey, spot).y + 1,
                 cell_of (survey, spot).x + 1);
}

/* To the nearest free cell of its room, if there is one. */
static void
move_out_of_wall (Survey *survey, int spot)
{
    const int first = spot - spot % area_n_cells (survey->room);
    const guint8 object = tile_at (survey, OBJECTS, spot);
    const Cell from = cell_of (survey, spot);
    g_autofree char *name = definitions_dup_name (survey->project->definitions, OBJECTS, object);
    int nearest = NOWHERE, least = G_MAXINT;

    for (int other = first; other < first + area_n_cells (survey->room); other++) {
        const int distance =
            ABS (cell_of (survey, other).x - from.x) + ABS (cell_of (survey, other).y - from.y);

        if (distance < least && walk_at (survey, other) == WALK_FREE &&
            !tile_at (survey, OBJECTS, other)) {
            least = distance;
            nearest = other;
        }
    }
    put_object (survey, spot, 0);
    if (nearest != NOWHERE)
        put_object (survey, nearest, object);
    import_note (survey->import,
                 nearest != NOWHERE
                     ? _ ("“%s” in room %d is inside a wall, and moves to the nearest free cell")
                     : _ ("“%s” in room %d has no free cell to stand on, and is dropped"),
                 name, first / area_n_cells (survey->room) + 1);
}

/* Other engines have a start for each way into the map. The first is kept. */
static void
drop_extra_starts (Survey *survey, int first, int player)
{
    guint count = 0;

    for (int spot = first + 1; spot < survey->n_spots; spot++) {
        if (tile_at (survey, OBJECTS, spot) == player) {
            put_object (survey, spot, 0);
            count++;
        }
    }
    if (count > 0)
        import_note (survey->import,
                     ngettext ("A game has one start, so %u other is dropped",
                               "A game has one start, so %u others are dropped", count),
                     count);
}

/* How many of @rooms, from the first, fit both machines. */
static guint
count_fitting_rooms (const Project *project, const Playlist *rooms)
{
    g_autoptr (Playlist) first = playlist_or_all (rooms, project_n_levels (project));
    guint count = g_array_set_size (first, MIN (first->len, MOST_MEASURED_ROOMS))->len;

    for (TargetId target = 0; target < N_TARGETS; target++) {
        const Budget budget = link_budget (project, target, first, NULL);

        count = MIN (count, budget.n_fitting);
    }
    return count;
}

/* In the order that a walk from @start reaches them, and then the rest. */
static Playlist *
list_rooms_from (Survey *survey, int start)
{
    const guint n_rooms = project_n_levels (survey->project);
    g_autofree guint8 *is_listed = g_malloc0 (n_rooms);
    Playlist *rooms = playlist_new_range (0, 0);

    memset (survey->is_seen, FALSE, survey->n_spots);
    walk_from (survey, start);
    for (guint i = 0; i < survey->region->len + n_rooms; i++) {
        const guint room = i < survey->region->len
                               ? (guint) (region_spot (survey, i) / area_n_cells (survey->room))
                               : i - survey->region->len;

        if (!is_listed[room])
            g_array_append_val (rooms, room);
        is_listed[room] = TRUE;
    }
    return rooms;
}

/* An export that is too big suggests its first rooms instead, so those must be playable. Returns
 * the start's new spot. */
static int
put_near_rooms_first (Survey *survey, int start)
{
    Project *project = survey->project;
    g_autoptr (Playlist) rooms = list_rooms_from (survey, start);
    g_autofree gpointer *levels =
        g_memdup2 (project->levels->pdata, rooms->len * sizeof (gpointer));

    /* The boss and the tables take a few bytes more than were measured. */
    survey->n_near_rooms = MAX (count_fitting_rooms (project, rooms) * 3 / 4, 1);
    for (guint i = 0; i < rooms->len; i++)
        project->levels->pdata[i] = levels[playlist_get (rooms, i)];
    room_map_free (survey->map);
    survey->map = room_map_new (project);
    import_note (survey->import, _ ("The map is too big for a tape or a cartridge, so its rooms "
                                    "are numbered outwards from the start"));
    return start % area_n_cells (survey->room);
}

/* The map's own start, or the best place for one, or NOWHERE. */
static int
find_start (Survey *survey, int player, int boss)
{
    int spot = find_object (survey, player);

    if (spot != NOWHERE) {
        drop_extra_starts (survey, spot, player);
        return spot;
    }
    if ((spot = find_object (survey, boss)) != NOWHERE)
        return choose_spot (survey, spot, TRUE);
    spot = find_main_region (survey);
    return spot == NOWHERE ? NOWHERE : choose_spot (survey, spot, FALSE);
}

void
start_placement_finish (Import *import, Project *project)
{
    const Area room = { 0, 0, (int) project->schema->width, (int) project->schema->height };
    const int n_spots = (int) project_n_levels (project) * area_n_cells (room);
    const int player = tiled_find_tile_named (project, OBJECTS, "player");
    const int boss = tiled_find_tile_named (project, OBJECTS, "boss");
    const int lock = tiled_find_tile_named (project, OBJECTS, "lock");
    g_autoptr (GArray) region = g_array_new (FALSE, FALSE, sizeof (int));
    g_autofree guint8 *is_seen = g_malloc0 (n_spots);
    Survey survey = { import,  project, room_map_new (project),    room, n_spots,
                      is_seen, region,  project_n_levels (project) };
    int start;

    for (int spot = 0; spot < n_spots; spot++)
        if (tile_at (&survey, OBJECTS, spot) && tile_at (&survey, OBJECTS, spot) != lock &&
            walk_at (&survey, spot) == WALK_WALL)
            move_out_of_wall (&survey, spot);
    start = find_start (&survey, player, boss);
    if (start != NOWHERE && count_fitting_rooms (project, NULL) < project_n_levels (project))
        start = put_near_rooms_first (&survey, start);
    if (find_object (&survey, player) == NOWHERE)
        add_object (&survey, start, player);
    if (start != NOWHERE && find_object (&survey, boss) == NOWHERE)
        add_object (&survey, choose_spot (&survey, start, TRUE), boss);
    room_map_free (survey.map);
}
