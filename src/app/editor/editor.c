#include "app/editor/editor-private.h"

#include "project/rows.h"
#include "project/shape.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ZOOM_STEPS_TO_DOUBLE 3.0
#define MAX_ZOOM_STEPS 6
#define MAX_STEPS_OUT_OF_MAP 9

G_DEFINE_FINAL_TYPE (Editor, editor, G_TYPE_OBJECT)

static guint changed_signal;

/* A hidden cursor is kept inside the frame, so that the arrow keys resume from a visible cell. */
static EditorChange
move_frame (Editor *self, int n_rows_below)
{
    const Level *level = editor_level (self);
    int n_rows = (int) level->schema->least_height, old = self->frame;

    if (!editor_has_tall_levels (self))
        return 0;
    self->frame = CLAMP (n_rows_below, 0, (int) level->height - n_rows);
    if (self->frame == old)
        return 0;
    if (!self->shows_cursor)
        self->cursor = area_clamp (
            (Area){ 0, (int) level->height - self->frame - n_rows, (int) level->width, n_rows },
            self->cursor);
    return CHANGE_FRAME;
}

/* The nearest frame that has the whole of row @y in it. */
static int
find_frame_around (Editor *self, int y)
{
    const Level *level = editor_level (self);
    int row = (int) level->height - 1 - y;

    return CLAMP (self->frame, row + 1 - (int) level->schema->screen_rows, row);
}

static void
begin_level (Editor *self)
{
    painter_aim (self->painter, self->document, self->level);
    arranger_aim (self->arranger, self->document, self->level);
    self->frame = 0;
    if (self->document && editor_has_tall_levels (self)) {
        self->cursor = (Cell){ 0, (int) editor_level (self)->height - 1 };
        self->shows_cursor = FALSE;
    }
}

static void
follow_looks (Editor *self)
{
    const Project *project = editor_project (self);

    if (self->looks && project_looks_equal (self->looks, project) &&
        records_equal (self->looks->collections, project->collections))
        return;
    g_clear_pointer (&self->looks, project_free);
    self->looks = project_copy (project);
    self->looks_version++;
    g_hash_table_remove_all (self->shown_arts);
}

void
editor_announce (Editor *self, EditorChange change)
{
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL) && self->document &&
        document_use_tileset (self->document, editor_level (self)->room.map))
        change |= CHANGE_TILESET;
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_VIEW))
        g_clear_pointer (&self->grid, room_grid_free);
    if (change & CHANGE_MACHINE)
        g_hash_table_remove_all (self->shown_arts);
    if (change & CHANGE_PROJECT && self->document)
        follow_looks (self);
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL))
        self->marked_cell = NO_CELL;
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL) && self->verdicts)
        verdicts_follow (self->verdicts, editor_project (self), self->level,
                         !document_is_modified (self->document));
    if (change & CHANGE_PROJECT && self->overview)
        overview_follow (self->overview, editor_project (self), self->painter->drag != DRAG_NONE);
    if (change & CHANGE_PROJECT && self->program_watch)
        program_watch_follow (self->program_watch, editor_project (self));
    if (change & CHANGE_PROJECT && self->stroke_cost)
        stroke_cost_follow (self->stroke_cost, editor_project (self), self->target,
                            self->painter->drag != DRAG_NONE);
    if (change & (CHANGE_LEVEL | CHANGE_MACHINE) && self->stroke_cost)
        stroke_cost_forget (self->stroke_cost);
    if (change & CHANGE_LEVEL)
        begin_level (self);
    if (self->announced_layer != self->painter->layer) {
        self->announced_layer = self->painter->layer;
        change |= CHANGE_LAYER;
        g_object_notify (G_OBJECT (self), "layer");
    }
    if (change & (CHANGE_BRUSH | CHANGE_LAYER) ||
        self->announced_terrain != painter_terrain (self->painter)) {
        self->announced_terrain = painter_terrain (self->painter);
        g_object_notify (G_OBJECT (self), "terrain");
        g_object_notify (G_OBJECT (self), "tool");
        g_object_notify (G_OBJECT (self), "tile");
    }
    g_signal_emit (self, changed_signal, 0, change);
}

static void
brush_changed_cb (gpointer self)
{
    editor_announce (self, CHANGE_BRUSH);
}

static void
verdicts_changed_cb (gpointer self, gboolean on_canvas)
{
    editor_announce (self, on_canvas ? CHANGE_RUN_MARKS : CHANGE_VERDICTS);
}

static void
overview_changed_cb (gpointer self)
{
    editor_announce (self, CHANGE_OVERVIEW);
}

/* Forgets whatever was worked out or chosen for another schema. */
static void
start_afresh (Editor *self)
{
    painter_aim (self->painter, NULL, 0);
    arranger_aim (self->arranger, NULL, 0);
    g_clear_pointer (&self->looks, project_free);
    g_clear_pointer (&self->verdicts, verdicts_free);
    g_clear_pointer (&self->play_test, play_test_free);
    g_clear_pointer (&self->stroke_cost, stroke_cost_free);
    g_clear_pointer (&self->overview, overview_free);
    self->schema = self->document ? editor_project (self)->schema : NULL;
    self->shows_cursor = FALSE;
    self->view.dead_end = NO_DEAD_END;
    if (!self->document)
        return;
    self->overview = overview_new (overview_changed_cb, self);
    self->stroke_cost = stroke_cost_new (self->overview, brush_changed_cb, self);
    self->verdicts = verdicts_new (verdicts_changed_cb, self);
}

static void
document_changed_cb (Editor *self)
{
    guint last = project_n_levels (editor_project (self)) - 1;
    EditorChange change = self->level > last ? CHANGE_PROJECT | CHANGE_LEVEL : CHANGE_PROJECT;
    const Painter *painter = self->painter;
    gboolean paints = painter->drag == DRAG_PAINT || painter->drag == DRAG_MOVE;

    self->level = MIN (self->level, last);
    if (self->schema != editor_project (self)->schema) {
        start_afresh (self);
        change = CHANGE_ALL & ~(CHANGE_DOCUMENT | CHANGE_MODE);
    }
    change |=
        move_frame (self, paints ? find_frame_around (self, painter->drag_end.y) : self->frame);
    editor_announce (self, change);
}

Document *
editor_document (Editor *self)
{
    return self->document;
}

/* The machine's program has changed, and with it the room for the levels. */
static void
program_rebuilt_cb (gpointer self)
{
    editor_announce (self, CHANGE_PROJECT | CHANGE_MACHINE);
}

void
editor_set_document (Editor *self, Document *document)
{
    g_autoptr (Document) previous G_GNUC_UNUSED = self->document;

    painter_settle (self->painter);
    self->document = document;
    start_afresh (self);
    g_clear_pointer (&self->program_watch, program_watch_free);
    self->program_watch = document ? program_watch_new (program_rebuilt_cb, self) : NULL;
    self->level = 0;
    self->view.zoom = 0;
    self->view.map = self->view.things = self->painter->crosses_rooms = FALSE;
    self->mode = MODE_PAINT;
    if (document)
        g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                                 G_CONNECT_SWAPPED);
    editor_notify_view (self);
    editor_announce (self, CHANGE_ALL);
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
    painter_settle (self->painter);
    self->level = level;
    editor_announce (self, CHANGE_LEVEL);
}

ArtSet
editor_art (Editor *self)
{
    return target_get (editor_target (self))->art;
}

gboolean
editor_offers_add_ons (Editor *self)
{
    return editor_document (self) && game_engine (editor_project (self), self->target)->add_on_kit;
}

AddOns
editor_add_ons (Editor *self)
{
    return self->wants_add_ons && editor_offers_add_ons (self) ? ADD_ONS_ALL : ADD_ONS_NONE;
}

ArtSet
editor_set_for_target (Editor *self, TargetId target)
{
    return self->wants_add_ons ? target_get (target)->add_on_art : target_get (target)->art;
}

ArtSet
editor_shown_set (Editor *self)
{
    return editor_set_for_target (self, self->target);
}

gboolean
editor_find_sheet (Editor *self, const char *key, SheetId *id)
{
    const Schema *schema = editor_project (self)->schema;
    const ArtSet shown = editor_shown_set (self);
    const ArtSet set =
        art_kind_find_sheet (schema->art[shown], key) >= 0 ? shown : editor_art (self);
    const int sheet = art_kind_find_sheet (schema->art[set], key);

    if (sheet >= 0)
        *id = (SheetId){ set, sheet };
    return sheet >= 0;
}

/* A shelved tileset's own art may be out of date in the sheets that all tilesets share. */
const Art *
editor_shown_art (Editor *self, Id tileset)
{
    Art *art = g_hash_table_lookup (self->shown_arts, GUINT_TO_POINTER (tileset));

    if (!art) {
        g_autoptr (Project) project = project_copy_with_tileset (editor_project (self), tileset);

        art = project_dup_art (project, editor_shown_set (self));
        g_hash_table_insert (self->shown_arts, GUINT_TO_POINTER (tileset), art);
    }
    return art;
}

TargetId
editor_target (Editor *self)
{
    return self->target;
}

TargetId
editor_played_target (Editor *self)
{
    return self->wants_computer ? target_find_port (self->target) : self->target;
}

Painter *
editor_painter (Editor *self)
{
    return self->painter;
}

Arranger *
editor_arranger (Editor *self)
{
    return self->arranger;
}

guint
editor_looks_version (Editor *self)
{
    return self->looks_version;
}

const ViewOptions *
editor_view (Editor *self)
{
    return &self->view;
}

void
editor_zoom_by (Editor *self, int steps)
{
    const int least = schema_is_free (self->schema) ? -MAX_STEPS_OUT_OF_MAP : -MAX_ZOOM_STEPS;

    self->view.zoom = CLAMP (self->view.zoom + steps, least, MAX_ZOOM_STEPS);
    editor_announce (self, CHANGE_VIEW);
}

double
editor_zoom_scale (Editor *self)
{
    return exp2 (self->view.zoom / ZOOM_STEPS_TO_DOUBLE);
}

guint
editor_layer (Editor *self)
{
    return self->painter->layer;
}

const LayerKind *
editor_layer_kind (Editor *self)
{
    return &editor_project (self)->schema->layers[editor_layer (self)];
}

gboolean
editor_shows_walkability (Editor *self)
{
    return self->view.walkability || game_is_walk_layer (editor_game (self), editor_layer (self));
}

gboolean
editor_shows_things (Editor *self)
{
    return self->view.things && !self->view.map;
}

const Record *
editor_selected_thing (Editor *self)
{
    return editor_shows_things (self) ? arranger_selection (self->arranger) : NULL;
}

void
editor_select_thing (Editor *self, Id id)
{
    int level;

    project_find_record (editor_project (self), id, &level);
    editor_show_level (self, level);
    g_object_set (self, "show-things", TRUE, NULL);
    arranger_select (self->arranger, id);
}

char *
editor_dup_tileset_scope (Editor *self)
{
    const Project *project = editor_project (self);
    const Record *map = project_find_record (project, project->tileset, NULL);

    if (!project->schema->rooms && project->shelved_tilesets->len > 0)
        return map ? g_strdup_printf (_ ("Only for the tileset “%s”"), record_title (map))
                   : g_strdup (_ ("Only for the main tileset"));
    if (map)
        return g_strdup_printf (_ ("Only for the map “%s”"), record_title (map));
    return project->shelved_tilesets->len ? g_strdup (_ ("Only for rooms on no map")) : NULL;
}

gboolean
editor_has_rooms (Editor *self)
{
    return editor_project (self)->schema->rooms != NULL;
}

const RoomGrid *
editor_grid (Editor *self)
{
    if (!self->grid)
        self->grid =
            room_grid_new (editor_project (self), self->level, self->painter->crosses_rooms);
    return self->grid;
}

gboolean
editor_has_tall_levels (Editor *self)
{
    return editor_project (self)->schema->most_height > 0;
}

int
editor_frame (Editor *self)
{
    return self->frame;
}

void
editor_set_frame (Editor *self, int n_rows_below)
{
    if (move_frame (self, n_rows_below))
        editor_announce (self, CHANGE_FRAME);
}

gboolean
editor_find_cursor (Editor *self, Cell *cell)
{
    *cell = self->cursor;
    return self->shows_cursor && self->document && room_grid_contains (editor_grid (self), *cell);
}

Cell
editor_pointed_cell (Editor *self)
{
    return self->shows_cursor && level_contains (editor_level (self), self->cursor) ? self->cursor
                                                                                    : NO_CELL;
}

void
editor_point_at (Editor *self, Cell cell)
{
    const gboolean shows = self->document && room_grid_contains (editor_grid (self), cell);

    if (shows == self->shows_cursor && (!shows || cell_equal (cell, self->cursor)))
        return;
    self->shows_cursor = shows;
    if (shows)
        self->cursor = cell;
    editor_announce (self, CHANGE_CURSOR);
}

Cell
editor_reveal_cursor (Editor *self)
{
    if (!editor_find_cursor (self, &(Cell){ 0 }))
        editor_point_at (self, area_clamp (level_bounds (editor_level (self)), self->cursor));
    return self->cursor;
}

Cell
editor_enter_pointed_room (Editor *self)
{
    editor_reveal_cursor (self);
    editor_show_level (self, (int) room_grid_find (editor_grid (self), &self->cursor)->index);
    return self->cursor;
}

Cell
editor_marked_cell (Editor *self)
{
    return self->marked_cell;
}

void
editor_mark_cell (Editor *self, Cell cell)
{
    if (level_contains (editor_level (self), cell))
        g_object_set (self, "show-map", FALSE, NULL);
    self->marked_cell = cell;
    if (level_contains (editor_level (self), cell)) {
        editor_set_frame (self, (int) editor_level (self)->height - 1 - cell.y -
                                    (int) editor_project (self)->schema->screen_rows / 2);
        /* The arrow keys resume from this cell. The cursor is hidden so that no ghost covers it. */
        self->cursor = cell;
    }
    self->shows_cursor = FALSE;
    editor_announce (self, CHANGE_CURSOR);
}

EditorMode
editor_mode (Editor *self)
{
    return self->mode;
}

void
editor_set_mode (Editor *self, EditorMode mode)
{
    painter_settle (self->painter);
    self->mode = mode;
    editor_announce (self, CHANGE_MODE);
}

void
editor_play_image (Editor *self, TargetId target, GBytes *image)
{
    const TargetId base = target_get (target)->base;

    editor_set_mode (self, MODE_PAINT);
    g_bytes_unref (self->image);
    self->image = g_bytes_ref (image);
    self->image_target = target;
    if (target_find_port (base) != base)
        self->wants_computer = target != base;
    g_object_set (self, "machine", base, NULL);
    editor_set_mode (self, MODE_PLAY_IMAGE);
}

GBytes *
editor_image (Editor *self)
{
    return self->image_target == editor_played_target (self) ? self->image : NULL;
}

const StrokeCost *
editor_stroke_cost (Editor *self)
{
    return self->stroke_cost;
}

const Overview *
editor_overview (Editor *self)
{
    return self->overview;
}

Verdicts *
editor_verdicts (Editor *self)
{
    return self->verdicts;
}

const Clearance *
editor_clearance (Editor *self)
{
    return self->verdicts ? verdicts_get (self->verdicts, self->level) : NULL;
}

const DeadEnd *
editor_dead_end (Editor *self)
{
    const Clearance *clearance = editor_clearance (self);
    const int index = self->view.dead_end;

    if (!clearance || index == NO_DEAD_END || clearance->dead_ends->len == 0)
        return NULL;
    return clearance->dead_ends->pdata[MIN ((guint) index, clearance->dead_ends->len - 1)];
}

void
editor_show_dead_end (Editor *self, int index)
{
    self->view.dead_end = index;
    editor_announce (self, CHANGE_VIEW);
}

Trail *
editor_trail (Editor *self)
{
    return self->trail;
}

const PlayTest *
editor_play_test (Editor *self)
{
    return self->play_test;
}

void
editor_set_play_test (Editor *self, PlayTest *test)
{
    g_clear_pointer (&self->play_test, play_test_free);
    self->play_test = test;
    editor_announce (self, CHANGE_RUN_MARKS);
}

void
editor_play_from_step (Editor *self, int step)
{
    self->chosen_step = step;
    editor_set_mode (self, MODE_PLAY_LEVEL);
    self->chosen_step = NO_STEP;
}

int
editor_chosen_step (Editor *self)
{
    return self->chosen_step;
}

const Waypoint *
editor_playhead (Editor *self)
{
    return self->has_playhead ? &self->playhead : NULL;
}

void
editor_set_playhead (Editor *self, const Waypoint *place)
{
    self->has_playhead = place != NULL;
    if (place)
        self->playhead = *place;
    editor_announce (self, CHANGE_RUN_MARKS);
}

gboolean
editor_is_painting (Editor *self)
{
    return self->document && self->mode == MODE_PAINT;
}

Project *
editor_edit (Editor *self)
{
    painter_settle (self->painter);
    return document_edit (self->document);
}

void
editor_commit (Editor *self, guint level)
{
    document_commit (self->document);
    editor_show_level (self, (int) level);
}

void
editor_commit_typing (Editor *self, Id id, guint field)
{
    document_commit_typing (self->document, (guint64) id << 32 | (field + 1));
}

static void
travel (Editor *self, int (*step) (Document *document))
{
    g_autoptr (Project) before = NULL;
    int level, y;

    painter_settle (self->painter);
    before = project_copy (editor_project (self));
    if ((level = step (self->document)) == NO_LEVEL || before->schema != self->schema)
        return;
    /* A stroke may have changed the rooms around this one too. */
    if (project_n_levels (before) != project_n_levels (editor_project (self)) ||
        project_level (before, self->level)->id != editor_level (self)->id ||
        project_level (before, self->level) == editor_level (self))
        editor_show_level (self, level);
    if (project_n_levels (before) != project_n_levels (editor_project (self)))
        return;
    y = level_find_changed_row (editor_level (self), project_level (before, self->level),
                                (int) editor_level (self)->height - 1 - self->frame);
    if (y >= 0)
        editor_set_frame (self, find_frame_around (self, y));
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
editor_finalize (GObject *object)
{
    painter_free (TILESPOOL_EDITOR (object)->painter);
    arranger_free (TILESPOOL_EDITOR (object)->arranger);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->looks, project_free);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->verdicts, verdicts_free);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->stroke_cost, stroke_cost_free);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->grid, room_grid_free);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->overview, overview_free);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->program_watch, program_watch_free);
    g_hash_table_unref (TILESPOOL_EDITOR (object)->shown_arts);
    g_bytes_unref (TILESPOOL_EDITOR (object)->image);
    trail_free (TILESPOOL_EDITOR (object)->trail);
    g_clear_pointer (&TILESPOOL_EDITOR (object)->play_test, play_test_free);
    g_clear_object (&TILESPOOL_EDITOR (object)->document);
    G_OBJECT_CLASS (editor_parent_class)->finalize (object);
}

static void
editor_class_init (EditorClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS (class);

    object_class->finalize = editor_finalize;
    editor_install_properties (object_class);
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
editor_init (Editor *self)
{
    self->painter = painter_new (brush_changed_cb, self);
    self->arranger = arranger_new (brush_changed_cb, self);
    self->view.grid = self->view.trail = self->view.traps = TRUE;
    self->shown_arts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) art_unref);
    self->trail = trail_new ();
    self->chosen_step = NO_STEP;
    self->marked_cell = NO_CELL;
}
