#include "app/editor.h"

struct _Editor {
    GObject parent_instance;
    Document *document;
    guint level;
    MachineId machine;
    const Tool *tool;
    guint layer;
    guint8 tile;
    gboolean show_grid;
    Cell marked_cell;
    Cell pointed_cell;
    EditorMode mode;
    Stroke stroke; /* under way if it has a tool */
};

G_DEFINE_FINAL_TYPE (Editor, editor, G_TYPE_OBJECT)

enum {
    PROP_MACHINE = 1,
    PROP_TOOL,
    PROP_TILE,
    PROP_SHOW_GRID,
    N_PROPERTIES
};

static guint changed_signal;

static void
announce (Editor *self, EditorChange change)
{
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL))
        self->marked_cell = NO_CELL;
    g_signal_emit (self, changed_signal, 0, change);
}

static void
document_changed_cb (Editor *self)
{
    guint last = project_n_levels (editor_project (self)) - 1;
    EditorChange change = self->level > last ? CHANGE_PROJECT | CHANGE_LEVEL : CHANGE_PROJECT;

    self->level = MIN (self->level, last);
    announce (self, change);
}

Document *
editor_document (Editor *self)
{
    return self->document;
}

void
editor_set_document (Editor *self, Document *document)
{
    editor_release (self);
    g_clear_object (&self->document);
    self->document = document;
    self->level = 0;
    self->layer = 0;
    self->tile = 1;
    self->mode = MODE_PAINT;
    if (document)
        g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                                 G_CONNECT_SWAPPED);
    g_object_notify (G_OBJECT (self), "tile");
    announce (self, CHANGE_ALL);
}

const Project *
editor_project (Editor *self)
{
    return document_project (self->document);
}

const Game *
editor_game (Editor *self)
{
    return game_of (editor_project (self)->schema);
}

const Level *
editor_level (Editor *self)
{
    return project_level (editor_project (self), self->level);
}

guint
editor_level_index (Editor *self)
{
    return self->level;
}

void
editor_show_level (Editor *self, int index)
{
    guint level = MIN ((guint) MAX (index, 0), project_n_levels (editor_project (self)) - 1);

    if (level == self->level)
        return;
    editor_release (self);
    self->level = level;
    announce (self, CHANGE_LEVEL);
}

MachineId
editor_machine (Editor *self)
{
    return self->machine;
}

const Tool *
editor_tool (Editor *self)
{
    return self->tool;
}

gboolean
editor_shows_grid (Editor *self)
{
    return self->show_grid;
}

guint
editor_layer (Editor *self)
{
    return self->layer;
}

const LayerKind *
editor_layer_kind (Editor *self)
{
    return &editor_project (self)->schema->layers[self->layer];
}

guint8
editor_tile (Editor *self)
{
    return self->tile;
}

Cell
editor_marked_cell (Editor *self)
{
    return self->marked_cell;
}

void
editor_mark_cell (Editor *self, Cell cell)
{
    self->marked_cell = cell;
    announce (self, CHANGE_VIEW);
}

Cell
editor_pointed_cell (Editor *self)
{
    return self->pointed_cell;
}

void
editor_point_at (Editor *self, Cell cell)
{
    self->pointed_cell = cell;
}

EditorMode
editor_mode (Editor *self)
{
    return self->mode;
}

void
editor_set_mode (Editor *self, EditorMode mode)
{
    editor_release (self);
    self->mode = mode;
    announce (self, CHANGE_MODE);
}

gboolean
editor_is_painting (Editor *self)
{
    return self->document && self->mode == MODE_PAINT;
}

void
editor_press (Editor *self, Cell cell)
{
    editor_release (self);
    self->stroke = (Stroke){ self->tool, self->document, self->level, self->layer, self->tile };
    stroke_begin (&self->stroke, cell);
}

void
editor_drag (Editor *self, Cell cell)
{
    if (self->stroke.tool && (cell.x != self->stroke.last.x || cell.y != self->stroke.last.y))
        stroke_move (&self->stroke, cell);
}

void
editor_release (Editor *self)
{
    if (self->stroke.tool)
        stroke_end (&self->stroke);
    self->stroke.tool = NULL;
}

void
editor_pick (Editor *self, Cell cell)
{
    if (level_contains (editor_level (self), cell))
        g_object_set (self, "tile", level_get (editor_level (self), self->layer, cell), NULL);
}

Project *
editor_edit (Editor *self)
{
    editor_release (self);
    return document_edit (self->document);
}

void
editor_commit (Editor *self, guint level)
{
    document_commit (self->document);
    editor_show_level (self, (int) level);
}

static void
travel (Editor *self, int (*step) (Document *document))
{
    int level;

    editor_release (self);
    level = step (self->document);
    if (level != NO_LEVEL)
        editor_show_level (self, level);
}

void
editor_undo (Editor *self)
{
    travel (self, document_undo);
}

void
editor_redo (Editor *self)
{
    travel (self, document_redo);
}

static void
choose_tile (Editor *self, guint tile)
{
    if (!self->document || tile >= editor_layer_kind (self)->n_tiles)
        return;
    self->tile = tile;
    /* Whoever chooses a tile means to paint with it. */
    if (self->tool->erases)
        g_object_set (self, "tool", brush_tool.key, NULL);
}

static void
editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    Editor *self = TILESPOOL_EDITOR (object);

    switch (id) {
    case PROP_MACHINE:
        self->machine = g_value_get_int (value);
        announce (self, CHANGE_MACHINE);
        break;
    case PROP_TOOL:
        for (const Tool *const *tool = tool_list (); *tool; tool++)
            if (g_str_equal ((*tool)->key, g_value_get_string (value)))
                self->tool = *tool;
        announce (self, CHANGE_BRUSH);
        break;
    case PROP_TILE:
        choose_tile (self, g_value_get_int (value));
        announce (self, CHANGE_BRUSH);
        break;
    default:
        self->show_grid = g_value_get_boolean (value);
        announce (self, CHANGE_VIEW);
    }
}

static void
editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    Editor *self = TILESPOOL_EDITOR (object);

    switch (id) {
    case PROP_MACHINE:
        g_value_set_int (value, self->machine);
        break;
    case PROP_TOOL:
        g_value_set_string (value, self->tool->key);
        break;
    case PROP_TILE:
        g_value_set_int (value, self->tile);
        break;
    default:
        g_value_set_boolean (value, self->show_grid);
    }
}

static void
editor_finalize (GObject *object)
{
    g_clear_object (&TILESPOOL_EDITOR (object)->document);
    G_OBJECT_CLASS (editor_parent_class)->finalize (object);
}

static void
editor_class_init (EditorClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS (class);
    static GParamSpec *properties[N_PROPERTIES];

    object_class->set_property = editor_set_property;
    object_class->get_property = editor_get_property;
    object_class->finalize = editor_finalize;
    properties[PROP_MACHINE] =
        g_param_spec_int ("machine", NULL, NULL, 0, N_MACHINES - 1, 0, flags);
    properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, NULL, flags);
    properties[PROP_TILE] = g_param_spec_int ("tile", NULL, NULL, 0, G_MAXUINT8, 0, flags);
    properties[PROP_SHOW_GRID] = g_param_spec_boolean ("show-grid", NULL, NULL, TRUE, flags);
    g_object_class_install_properties (object_class, N_PROPERTIES, properties);
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
editor_init (Editor *self)
{
    self->tool = &brush_tool;
    self->show_grid = TRUE;
    self->pointed_cell = NO_CELL;
    self->marked_cell = NO_CELL;
}
