/* The editor's choices and view options as properties, so that each is an action. */
#include "app/editor/editor-private.h"

#define SEVERAL_TILES (-1)

enum {
    PROP_MACHINE = 1,
    PROP_ADD_ONS,
    PROP_COMPUTER,
    PROP_LAYER,
    PROP_TOOL,
    PROP_TILE,
    PROP_TERRAIN,
    PROP_MIRROR_LEFT_RIGHT,
    PROP_MIRROR_UP_DOWN,
    PROP_SHOW_GRID,
    PROP_SHOW_SYMBOLS,
    PROP_SHOW_WALKABILITY,
    PROP_SHOW_ROUTE,
    PROP_SHOW_TRAIL,
    PROP_SHOW_TRAPS,
    PROP_SHOW_PALETTE,
    PROP_SHOW_THINGS,
    PROP_SHOW_MAP,
    PROP_SHOW_OPENING,
    PROP_SHOW_SIZES,
    PROP_ACROSS_ROOMS,
    N_PROPERTIES
};

void
editor_notify_view (Editor *self)
{
    static const char *const names[] = { "show-palette", "show-things", "show-map", "across-rooms",
                                         "tool" };

    for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        g_object_notify (G_OBJECT (self), names[i]);
}

/* The dungeon view hides the canvas, which later comes back with or without @things. Each of the
 * two begins at the size that fits. */
static void
show_view (Editor *self, gboolean map, gboolean things)
{
    map = map && self->document && editor_has_rooms (self);
    things = things && self->document && editor_project (self)->schema->objects;
    if (map == self->view.map && things == self->view.things)
        return;
    painter_settle (self->painter);
    arranger_choose_kind (self->arranger, NULL);
    if (map != self->view.map) {
        self->view.zoom = 0;
        self->shows_cursor = FALSE;
    }
    self->view.map = map;
    self->view.things = things;
    editor_notify_view (self);
    editor_announce (self, CHANGE_VIEW);
}

static void
choose_tool (Editor *self, const char *key)
{
    show_view (self, FALSE, FALSE);
    for (const Tool *const *tool = tool_list (); *tool; tool++)
        if (g_str_equal ((*tool)->key, key))
            painter_choose_tool (self->painter, *tool);
}

static void
choose_tile (Editor *self, guint tile)
{
    show_view (self, self->view.map, FALSE);
    if (self->document && tile < editor_layer_kind (self)->n_tiles)
        painter_choose_stamp (self->painter, stamp_new_tile (tile));
}

static void
choose_terrain (Editor *self, guint number)
{
    show_view (self, self->view.map, FALSE);
    if (self->document && number != NO_TERRAIN &&
        number <= editor_project (self)->definitions->terrains.count)
        painter_choose_terrain (self->painter, number);
}

void
editor_choose_block (Editor *self, const Level *block)
{
    show_view (self, FALSE, FALSE);
    painter_choose_block (self->painter, block);
}

static void
choose_layer (Editor *self, guint layer)
{
    show_view (self, self->view.map, FALSE);
    if (self->document && layer < editor_project (self)->schema->n_layers)
        painter_choose_layer (self->painter, layer);
}

static void
paint_across_rooms (Editor *self, gboolean is_wanted)
{
    if (!self->document || !editor_has_rooms (self))
        return;
    painter_settle (self->painter);
    show_view (self, FALSE, self->view.things);
    self->painter->crosses_rooms = is_wanted;
    self->view.zoom = 0;
    self->shows_cursor = FALSE;
    editor_announce (self, CHANGE_VIEW);
}

/* Rooms are compared in the dungeon view. */
static void
show_sizes (Editor *self, gboolean is_wanted)
{
    self->view.sizes = is_wanted;
    show_view (self, is_wanted || self->view.map, self->view.things);
    editor_announce (self, CHANGE_VIEW);
}

static Axes
axis_of (guint property)
{
    return property == PROP_MIRROR_LEFT_RIGHT ? AXIS_LEFT_RIGHT : AXIS_UP_DOWN;
}

static gboolean *
view_option (Editor *self, guint property)
{
    ViewOptions *view = &self->view;
    gboolean *const options[N_PROPERTIES] = {
        [PROP_SHOW_GRID] = &view->grid,
        [PROP_SHOW_SYMBOLS] = &view->symbols,
        [PROP_SHOW_WALKABILITY] = &view->walkability,
        [PROP_SHOW_ROUTE] = &view->route,
        [PROP_SHOW_TRAIL] = &view->trail,
        [PROP_SHOW_TRAPS] = &view->traps,
        [PROP_SHOW_MAP] = &view->map,
        [PROP_SHOW_OPENING] = &view->opening,
        [PROP_SHOW_SIZES] = &view->sizes,
        [PROP_ACROSS_ROOMS] = &self->painter->crosses_rooms,
    };

    return options[property];
}

static void
editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    Editor *self = TILESPOOL_EDITOR (object);

    switch (id) {
    case PROP_MACHINE:
        self->target = g_value_get_int (value);
        editor_announce (self, CHANGE_MACHINE);
        break;
    case PROP_ADD_ONS:
        self->wants_add_ons = g_value_get_boolean (value);
        editor_announce (self, CHANGE_MACHINE);
        break;
    case PROP_COMPUTER:
        self->wants_computer = g_value_get_boolean (value);
        editor_announce (self, CHANGE_MACHINE);
        break;
    case PROP_LAYER:
        choose_layer (self, g_value_get_int (value));
        break;
    case PROP_TOOL:
        choose_tool (self, g_value_get_string (value));
        break;
    case PROP_TILE:
        choose_tile (self, g_value_get_int (value));
        break;
    case PROP_TERRAIN:
        choose_terrain (self, g_value_get_int (value));
        break;
    case PROP_SHOW_PALETTE:
        show_view (self, FALSE, FALSE);
        break;
    case PROP_SHOW_THINGS:
        show_view (self, FALSE, g_value_get_boolean (value));
        break;
    case PROP_SHOW_MAP:
        show_view (self, g_value_get_boolean (value), self->view.things);
        break;
    case PROP_ACROSS_ROOMS:
        paint_across_rooms (self, g_value_get_boolean (value));
        break;
    case PROP_SHOW_SIZES:
        show_sizes (self, g_value_get_boolean (value));
        break;
    case PROP_MIRROR_LEFT_RIGHT:
    case PROP_MIRROR_UP_DOWN:
        self->painter->mirror &= ~axis_of (id);
        self->painter->mirror |= g_value_get_boolean (value) ? axis_of (id) : 0;
        editor_announce (self, CHANGE_VIEW);
        break;
    default:
        *view_option (self, id) = g_value_get_boolean (value);
        editor_announce (self, CHANGE_VIEW);
    }
}

static void
editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    Editor *self = TILESPOOL_EDITOR (object);

    switch (id) {
    case PROP_MACHINE:
        g_value_set_int (value, self->target);
        break;
    case PROP_ADD_ONS:
        g_value_set_boolean (value, self->wants_add_ons);
        break;
    case PROP_COMPUTER:
        g_value_set_boolean (value, self->wants_computer);
        break;
    case PROP_LAYER:
        g_value_set_int (value, (int) editor_layer (self));
        break;
    case PROP_TOOL:
        g_value_set_string (value, editor_shows_things (self) ? "" : self->painter->tool->key);
        break;
    case PROP_SHOW_PALETTE:
        g_value_set_boolean (value, !self->view.map && !self->view.things);
        break;
    case PROP_SHOW_THINGS:
        g_value_set_boolean (value, editor_shows_things (self));
        break;
    case PROP_TERRAIN:
        g_value_set_int (value, (int) painter_terrain (self->painter));
        break;
    case PROP_TILE:
        g_value_set_int (value, stamp_is_one_tile (self->painter->stamp) &&
                                        painter_terrain (self->painter) == NO_TERRAIN &&
                                        !painter_block (self->painter)
                                    ? self->painter->stamp->tiles[0]
                                    : SEVERAL_TILES);
        break;
    case PROP_MIRROR_LEFT_RIGHT:
    case PROP_MIRROR_UP_DOWN:
        g_value_set_boolean (value, (self->painter->mirror & axis_of (id)) != 0);
        break;
    default:
        g_value_set_boolean (value, *view_option (self, id));
    }
}

void
editor_install_properties (GObjectClass *object_class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    static GParamSpec *properties[N_PROPERTIES];

    object_class->set_property = editor_set_property;
    object_class->get_property = editor_get_property;
    properties[PROP_MACHINE] = g_param_spec_int ("machine", NULL, NULL, 0, N_TARGETS - 1, 0, flags);
    properties[PROP_ADD_ONS] = g_param_spec_boolean ("add-ons", NULL, NULL, FALSE, flags);
    properties[PROP_COMPUTER] = g_param_spec_boolean ("computer", NULL, NULL, FALSE, flags);
    properties[PROP_LAYER] = g_param_spec_int ("layer", NULL, NULL, 0, G_MAXUINT8, 0, flags);
    properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, NULL, flags);
    properties[PROP_TILE] =
        g_param_spec_int ("tile", NULL, NULL, SEVERAL_TILES, G_MAXUINT8, 0, flags);
    properties[PROP_TERRAIN] =
        g_param_spec_int ("terrain", NULL, NULL, NO_TERRAIN, MOST_TERRAINS, NO_TERRAIN, flags);
    properties[PROP_SHOW_GRID] = g_param_spec_boolean ("show-grid", NULL, NULL, TRUE, flags);
    properties[PROP_MIRROR_LEFT_RIGHT] =
        g_param_spec_boolean ("mirror-left-right", NULL, NULL, FALSE, flags);
    properties[PROP_MIRROR_UP_DOWN] =
        g_param_spec_boolean ("mirror-up-down", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_SYMBOLS] = g_param_spec_boolean ("show-symbols", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_WALKABILITY] =
        g_param_spec_boolean ("show-walkability", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_ROUTE] = g_param_spec_boolean ("show-route", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_TRAIL] = g_param_spec_boolean ("show-trail", NULL, NULL, TRUE, flags);
    properties[PROP_SHOW_TRAPS] = g_param_spec_boolean ("show-traps", NULL, NULL, TRUE, flags);
    properties[PROP_SHOW_PALETTE] = g_param_spec_boolean ("show-palette", NULL, NULL, TRUE, flags);
    properties[PROP_SHOW_THINGS] = g_param_spec_boolean ("show-things", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_MAP] = g_param_spec_boolean ("show-map", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_OPENING] = g_param_spec_boolean ("show-opening", NULL, NULL, FALSE, flags);
    properties[PROP_SHOW_SIZES] = g_param_spec_boolean ("show-sizes", NULL, NULL, FALSE, flags);
    properties[PROP_ACROSS_ROOMS] = g_param_spec_boolean ("across-rooms", NULL, NULL, FALSE, flags);
    g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}
