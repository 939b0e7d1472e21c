#include "app/canvas/map-marks.h"

#include "app/pictures/marks.h"
#include "project/references.h"
#include "project/rooms.h"

#define HANDLE_RADIUS 4
#define HANDLE_REACH 6
#define GROUND_ALPHA 0.45
#define LABEL_RISE 10

static const GdkRGBA *
colour_of_map (guint index)
{
    static const GdkRGBA colours[] = {
        { 0.86F, 0.54F, 0.87F, 1 }, { 0.42F, 0.82F, 0.85F, 1 }, { 0.80F, 0.67F, 0.56F, 1 },
        { 0.65F, 0.85F, 0.45F, 1 }, { 0.98F, 0.60F, 0.56F, 1 }, { 0.70F, 0.70F, 0.98F, 1 },
    };

    return &colours[index % G_N_ELEMENTS (colours)];
}

static GdkRectangle
find_ground (const MapPicture *picture, Cell place)
{
    const GdkRectangle room = map_picture_find_room (picture, place);
    const int margin = (picture->pitch.width - picture->room.width) / 2;

    return (GdkRectangle){ room.x - margin, room.y - margin, picture->pitch.width,
                           picture->pitch.height };
}

void
map_marks_draw_ground (const MapPicture *picture, cairo_t *cr, const Project *project)
{
    g_autoptr (GPtrArray) maps = project_list_collection (project, &named_maps);

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Room *room = &project_level (project, i)->room;
        const GdkRectangle ground = find_ground (picture, room->place);
        const int index = records_find (maps, room->map);
        const GdkRGBA *colour = colour_of_map (index);

        if (index < 0)
            continue;
        cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, GROUND_ALPHA);
        gdk_cairo_rectangle (cr, &ground);
        cairo_fill (cr);
    }
}

/* The westernmost of the map's northernmost rooms, or NULL. */
static const Room *
find_first_room (const Project *project, Id map)
{
    const Room *first = NULL;

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Room *room = &project_level (project, i)->room;

        if (room->map == map &&
            (!first || room->place.y < first->place.y ||
             (room->place.y == first->place.y && room->place.x < first->place.x)))
            first = room;
    }
    return first;
}

static void
draw_names (const MapPicture *picture, cairo_t *cr, const Project *project, GtkWidget *widget)
{
    g_autoptr (GPtrArray) maps = project_list_collection (project, &named_maps);

    for (guint i = 0; i < maps->len; i++) {
        const Record *map = maps->pdata[i];
        const Room *first = find_first_room (project, map->id);
        GdkRectangle ground;

        if (!first)
            continue;
        ground = find_ground (picture, first->place);
        mark_label (cr, widget, record_title (map),
                    GRAPHENE_POINT_INIT (ground.x, ground.y - LABEL_RISE), FALSE,
                    colour_of_map (i));
    }
}

typedef struct {
    Id id;
    Id partner;
    graphene_point_t point;
} Stairs;

static GArray *
list_stairs (const MapPicture *picture, const Project *project)
{
    GArray *all = g_array_new (FALSE, FALSE, sizeof (Stairs));

    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *room = project_level (project, i);

        for (guint o = 0; o < room->objects->len; o++) {
            const Record *object = room->objects->pdata[o];
            const int mutual = record_kind_find_mutual (object->kind);

            if (mutual >= 0)
                g_array_append_vals (
                    all,
                    &(Stairs){ object->id, record_value (object, mutual),
                               map_picture_find_cell (picture, room->room.place, object->cell) },
                    1);
        }
    }
    return all;
}

void
map_marks_draw (const MapPicture *picture, cairo_t *cr, const Project *project, GtkWidget *widget)
{
    g_autoptr (GArray) all = list_stairs (picture, project);
    const Stairs *stairs = (const Stairs *) all->data;

    for (guint from = 0; from < all->len; from++)
        for (guint to = 0; to < all->len; to++)
            if (stairs[from].partner == stairs[to].id)
                mark_arrow (cr, stairs[from].point, stairs[to].point, HANDLE_RADIUS);
    draw_names (picture, cr, project, widget);
}

static graphene_point_t
find_object (const MapPicture *picture, const Project *project, int level, const Record *object)
{
    return map_picture_find_cell (picture, project_level (project, level)->room.place,
                                  object->cell);
}

/* Stairs have their arrows already. */
static gboolean
is_one_way_link (const PropertyKind *property)
{
    return property_is_link (property) && !property->is_mutual;
}

void
map_marks_draw_links (const MapPicture *picture, cairo_t *cr, const Project *project, int room)
{
    const GPtrArray *objects = project_level (project, room)->objects;

    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        const graphene_point_t here = find_object (picture, project, room, object);
        g_autoptr (GArray) uses = project_list_uses (project, object->id);

        for (guint p = 0; p < object->kind->n_properties; p++) {
            const Record *target = NULL;
            int level = NO_LEVEL;

            if (is_one_way_link (&object->kind->properties[p]))
                target = project_find_record (project, record_value (object, p), &level);
            if (level != NO_LEVEL && level != room)
                mark_arrow (cr, here, find_object (picture, project, level, target), 0);
        }
        for (guint u = 0; u < uses->len; u++) {
            const RecordUse *use = &g_array_index (uses, RecordUse, u);

            if (use->level != NO_LEVEL && use->level != room &&
                is_one_way_link (&use->record->kind->properties[use->property]))
                mark_arrow (cr, find_object (picture, project, use->level, use->record), here, 0);
        }
    }
}

void
map_marks_draw_handles (const MapPicture *picture, cairo_t *cr, const Project *project)
{
    g_autoptr (GArray) all = list_stairs (picture, project);

    for (guint i = 0; i < all->len; i++)
        mark_link_handle (cr, g_array_index (all, Stairs, i).point, HANDLE_RADIUS);
}

Id
map_marks_find_stairs (const MapPicture *picture, const Project *project, graphene_point_t point)
{
    g_autoptr (GArray) all = list_stairs (picture, project);
    float least = HANDLE_REACH;
    Id found = NO_ID;

    for (guint i = 0; i < all->len; i++) {
        const Stairs *stairs = &g_array_index (all, Stairs, i);
        const float distance = graphene_point_distance (&stairs->point, &point, NULL, NULL);

        if (distance <= least) {
            least = distance;
            found = stairs->id;
        }
    }
    return found;
}
