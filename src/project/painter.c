#include "project/painter.h"

#include "project/block.h"
#include "project/objects.h"
#include "project/terrain-paint.h"

static const Stamp empty_stamp = { 1, 1, (guint8[]){ 0 } };

static void
free_shelved (gpointer stamp)
{
    if (stamp)
        stamp_free (stamp);
}

Painter *
painter_new (void (*changed) (gpointer data), gpointer data)
{
    Painter *self = g_new (Painter, 1);

    *self = (Painter){ .tool = &brush_tool,
                       .painting_tool = &brush_tool,
                       .stamp = stamp_new_tile (0),
                       .shelf = g_ptr_array_new_with_free_func (free_shelved),
                       .changed = changed,
                       .data = data };
    return self;
}

void
painter_free (Painter *self)
{
    g_clear_pointer (&self->stroke, stroke_free);
    g_clear_pointer (&self->beneath, stamp_free);
    g_clear_pointer (&self->block, level_unref);
    stamp_free (self->stamp);
    g_ptr_array_unref (self->shelf);
    g_free (self);
}

static void
announce (const Painter *self)
{
    if (self->changed)
        self->changed (self->data);
}

static const Level *
current_level (const Painter *self)
{
    return project_level (document_project (self->document), self->level);
}

static Level *
edit_level (const Painter *self)
{
    return project_edit_level (document_edit (self->document), self->level);
}

static void
set_selection (Painter *self, Area area)
{
    self->selection = area;
    g_clear_pointer (&self->beneath, stamp_free);
}

static void
set_tool (Painter *self, const Tool *tool)
{
    self->tool = tool;
    if (tool->effect == TOOL_PAINTS)
        self->painting_tool = tool;
    if (tool->effect != TOOL_SELECTS)
        set_selection (self, NO_AREA);
}

static void
set_stamp (Painter *self, Stamp *stamp)
{
    stamp_free (self->stamp);
    self->stamp = stamp;
    if (self->layer == 0) {
        self->terrain_number = NO_TERRAIN;
        g_clear_pointer (&self->block, level_unref);
    }
    self->n_unmatched = 0;
    set_tool (self, self->painting_tool);
}

void
painter_aim (Painter *self, Document *document, guint level)
{
    if (document != self->document) {
        g_ptr_array_set_size (self->shelf, 0);
        set_selection (self, NO_AREA);
        self->layer = 0;
        set_stamp (self, stamp_new_tile (1));
    }
    self->document = document;
    self->level = level;
    self->n_unmatched = 0;
    self->has_painted = FALSE;
}

void
painter_choose_layer (Painter *self, guint layer)
{
    if (layer == self->layer)
        return;
    painter_release (self);
    g_ptr_array_set_size (self->shelf, (int) current_level (self)->schema->n_layers);
    self->shelf->pdata[self->layer] = self->stamp;
    self->stamp = g_steal_pointer (&self->shelf->pdata[layer]);
    if (!self->stamp)
        self->stamp = stamp_new_tile (1);
    self->layer = layer;
    self->has_painted = FALSE;
    set_selection (self, self->selection);
    announce (self);
}

void
painter_settle (Painter *self)
{
    painter_release (self);
    if (!painter_has_selection (self))
        return;
    set_selection (self, NO_AREA);
    announce (self);
}

void
painter_choose_tool (Painter *self, const Tool *tool)
{
    painter_release (self);
    set_tool (self, tool);
    announce (self);
}

void
painter_choose_stamp (Painter *self, Stamp *stamp)
{
    painter_release (self);
    set_stamp (self, stamp);
    announce (self);
}

/* Takes @block. */
static void
set_block (Painter *self, Level *block)
{
    set_stamp (self, stamp_take (block, 0, level_bounds (block)));
    self->block = block;
}

void
painter_choose_block (Painter *self, const Level *block)
{
    painter_release (self);
    painter_choose_layer (self, 0);
    set_block (self, level_ref (block));
    announce (self);
}

const Level *
painter_block (const Painter *self)
{
    return self->layer == 0 ? self->block : NULL;
}

static const Terrains *
terrains_of_layer (const Painter *self, guint layer)
{
    return self->document && layer == 0 ? &document_project (self->document)->definitions->terrains
                                        : NULL;
}

const Terrains *
painter_terrains (const Painter *self)
{
    return terrains_of_layer (self, self->layer);
}

void
painter_choose_terrain (Painter *self, guint number)
{
    painter_release (self);
    painter_choose_layer (self, 0);
    set_stamp (self, stamp_new_tile (terrains_find_emblem (painter_terrains (self), number)));
    self->terrain_number = number;
    self->terrain = *terrains_get (painter_terrains (self), number);
    announce (self);
}

guint
painter_terrain (const Painter *self)
{
    const Terrains *terrains = painter_terrains (self);
    const guint number = self->terrain_number;

    if (!terrains || number == NO_TERRAIN || number > terrains->count ||
        memcmp (terrains_get (terrains, number), &self->terrain, sizeof (Terrain)) != 0)
        return NO_TERRAIN;
    return number;
}

static const Stamp *
ink_of (const Painter *self, const Tool *tool)
{
    if (tool->effect == TOOL_ERASES)
        return &empty_stamp;
    return tool->effect == TOOL_PAINTS ? self->stamp : NULL;
}

const Stamp *
painter_ink (const Painter *self)
{
    return ink_of (self, self->tool);
}

static Area
dragged_area (const Painter *self, Area limits)
{
    return area_intersect (area_between (self->drag_start, self->drag_end), limits);
}

static RoomGrid *
dup_grid (const Painter *self)
{
    return room_grid_new (document_project (self->document), self->level, self->crosses_rooms);
}

Area
painter_outlined_area (const Painter *self)
{
    g_autoptr (RoomGrid) grid = self->drag == DRAG_PICK ? dup_grid (self) : NULL;

    return grid ? dragged_area (self, grid->bounds) : self->selection;
}

static void
put_in_selection (const Painter *self, const Stamp *stamp)
{
    stamp_put (stamp, area_cell (self->selection, 0), edit_level (self), self->layer,
               self->selection);
}

static void
vacate_selection (const Painter *self)
{
    put_in_selection (self, self->beneath ? self->beneath : &empty_stamp);
}

/* Moves the selection's tiles to @offset from @origin, as far as the level allows. */
static void
carry_selection (Painter *self, Area origin, Cell offset)
{
    Area corners = area_corners (level_bounds (current_level (self)), origin.width, origin.height);
    Cell corner = area_clamp (corners, (Cell){ origin.x + offset.x, origin.y + offset.y });
    g_autoptr (Stamp) carried = stamp_take (current_level (self), self->layer, self->selection);

    vacate_selection (self);
    set_selection (self, stamp_area (carried, corner));
    self->beneath = stamp_take (current_level (self), self->layer, self->selection);
    put_in_selection (self, carried);
}

static void
paint_stroke (Painter *self)
{
    Project *project = document_edit (self->document);

    if (painter_terrain (self) != NO_TERRAIN)
        self->n_unmatched = project_paint_terrain (project, self->level, self->stroke,
                                                   painter_terrain (self), self->mirror);
    else if (painter_block (self) && self->tool->effect == TOOL_PAINTS)
        block_paint (self->block, self->stroke, self->mirror, self->stroke_seed, project);
    else
        stroke_paint (self->stroke, self->layer, painter_ink (self), self->mirror, project);
}

static void
follow (Painter *self, Cell cell)
{
    self->drag_end = cell;
    if (self->drag == DRAG_PAINT) {
        stroke_move (self->stroke, cell);
        document_restart_edit (self->document);
        paint_stroke (self);
        document_show_progress (self->document);
    } else if (self->drag == DRAG_MOVE) {
        carry_selection (self, self->selection_before_drag,
                         (Cell){ cell.x - self->drag_start.x, cell.y - self->drag_start.y });
        document_show_progress (self->document);
    } else if (self->drag == DRAG_SELECT) {
        set_selection (self, dragged_area (self, level_bounds (current_level (self))));
    }
    announce (self);
}

/* A selection of everything has nowhere to go. */
static gboolean
can_grab_selection (const Painter *self, Cell cell)
{
    return area_contains (self->selection, cell) &&
           (gsize) area_n_cells (self->selection) < level_area (current_level (self));
}

void
painter_press (Painter *self, const Tool *tool, Cell cell, gboolean from_last)
{
    painter_release (self);
    self->drag_start = cell;
    self->n_unmatched = 0;
    self->selection_before_drag = self->selection;
    if (tool->effect == TOOL_PICKS) {
        self->drag = DRAG_PICK;
    } else if (tool->effect == TOOL_SELECTS) {
        self->drag = can_grab_selection (self, cell) ? DRAG_MOVE : DRAG_SELECT;
    } else {
        self->drag = DRAG_PAINT;
        self->stroke = stroke_new (tool, dup_grid (self), self->layer, ink_of (self, tool),
                                   from_last && self->has_painted ? self->drag_end : cell);
        self->stroke_seed = id_new_random ();
        if (painter_terrain (self) != NO_TERRAIN)
            stroke_join_variants (self->stroke, painter_terrains (self));
    }
    if (self->drag != DRAG_PICK)
        set_tool (self, tool);
    self->has_painted = self->drag == DRAG_PAINT;
    follow (self, cell);
}

void
painter_drag (Painter *self, Cell cell)
{
    if (self->drag != DRAG_NONE && !cell_equal (cell, self->drag_end))
        follow (self, cell);
}

static void
end_drag (Painter *self)
{
    self->drag = DRAG_NONE;
    g_clear_pointer (&self->stroke, stroke_free);
    document_commit (self->document);
    announce (self);
}

static void
pick (Painter *self)
{
    g_autoptr (RoomGrid) grid = dup_grid (self);
    const Area area = dragged_area (self, grid->bounds);

    if (area_n_cells (area) > 0)
        set_stamp (self, stamp_take_from_grid (grid, self->layer, area));
}

void
painter_release (Painter *self)
{
    if (self->drag == DRAG_PICK)
        pick (self);
    if (self->drag != DRAG_NONE)
        end_drag (self);
}

static gboolean
holds_stamp (const Painter *self)
{
    return self->tool->effect == TOOL_PAINTS &&
           (painter_block (self) || !stamp_is_one_tile (self->stamp));
}

static guint8
first_tile_that_shows (const Stamp *stamp)
{
    for (int i = 0; i < stamp->width * stamp->height; i++)
        if (stamp->tiles[i] != 0)
            return stamp->tiles[i];
    return 0;
}

gboolean
painter_cancel (Painter *self)
{
    if (self->drag != DRAG_NONE) {
        if (self->drag == DRAG_MOVE)
            carry_selection (self, self->selection_before_drag, (Cell){ 0, 0 });
        else if (self->drag == DRAG_SELECT)
            set_selection (self, self->selection_before_drag);
        self->has_painted = FALSE;
        self->n_unmatched = 0;
        document_restart_edit (self->document);
        end_drag (self);
    } else if (painter_has_selection (self)) {
        painter_settle (self);
    } else if (holds_stamp (self)) {
        painter_choose_stamp (self, stamp_new_tile (first_tile_that_shows (self->stamp)));
    } else {
        return FALSE;
    }
    return TRUE;
}

void
painter_select (Painter *self, Area area)
{
    painter_release (self);
    set_tool (self, &select_tool);
    set_selection (self, area_intersect (area, level_bounds (current_level (self))));
    announce (self);
}

gboolean
painter_has_selection (const Painter *self)
{
    return area_n_cells (self->selection) > 0;
}

void
painter_move_selection (Painter *self, Cell offset)
{
    painter_release (self);
    if (!painter_has_selection (self))
        return;
    carry_selection (self, self->selection, offset);
    document_commit (self->document);
    announce (self);
}

void
painter_clear_selection (Painter *self)
{
    painter_release (self);
    if (!painter_has_selection (self))
        return;
    vacate_selection (self);
    g_clear_pointer (&self->beneath, stamp_free);
    document_commit (self->document);
}

static Area
selection_or_level (const Painter *self)
{
    return painter_has_selection (self) ? self->selection : level_bounds (current_level (self));
}

char *
painter_dup_text (const Painter *self)
{
    const Level *level = current_level (self);
    g_autoptr (Stamp) stamp = stamp_take (level, self->layer, selection_or_level (self));

    return stamp_to_text (stamp, level->schema, self->layer);
}

gboolean
painter_paste (Painter *self, const char *text, GError **error)
{
    guint layer = self->layer;
    Stamp *stamp = stamp_from_text (text, current_level (self), &layer, error);

    if (!stamp)
        return FALSE;
    painter_choose_layer (self, layer);
    painter_choose_tool (self, &brush_tool);
    painter_choose_stamp (self, stamp);
    return TRUE;
}

/* Tiles only change places, so no unique one is doubled. */
static void
rearrange (Painter *self, Axes flip, Cell shift)
{
    Area area = selection_or_level (self);
    Level *level = edit_level (self);

    for (guint layer = 0; layer < level->schema->n_layers; layer++)
        if (layer == self->layer || !painter_has_selection (self)) {
            g_autoptr (Stamp) tiles = stamp_take (level, layer, area);

            stamp_flip (tiles, flip, terrains_of_layer (self, layer));
            stamp_put (tiles, (Cell){ area.x + shift.x, area.y + shift.y }, level, layer, area);
        }
    if (!painter_has_selection (self))
        level_rearrange_objects (level, flip, shift);
    document_commit (self->document);
}

void
painter_flip (Painter *self, Axes axes)
{
    painter_release (self);
    if (holds_stamp (self)) {
        if (painter_block (self))
            set_block (self, block_flip (self->block, axes, painter_terrains (self)));
        else
            stamp_flip (self->stamp, axes, painter_terrains (self));
        announce (self);
    } else {
        rearrange (self, axes, (Cell){ 0, 0 });
    }
}

/* The turned tiles keep the selection's top left corner, as far as the level allows. */
static void
put_turned_selection (Painter *self, const Stamp *turned)
{
    const Area corners =
        area_corners (level_bounds (current_level (self)), turned->width, turned->height);

    vacate_selection (self);
    set_selection (self, stamp_area (turned, area_clamp (corners, area_cell (self->selection, 0))));
    self->beneath = stamp_take (current_level (self), self->layer, self->selection);
    put_in_selection (self, turned);
    document_commit (self->document);
}

gboolean
painter_turn (Painter *self)
{
    g_autoptr (Stamp) selected = NULL;
    Stamp *stamp;

    painter_release (self);
    if (painter_has_selection (self))
        selected = stamp_take (current_level (self), self->layer, self->selection);
    stamp = selected ? selected : self->stamp;
    if (stamp->height > (int) current_level (self)->width ||
        stamp->width > (int) current_level (self)->height)
        return FALSE;
    if (!selected && painter_block (self))
        set_block (self, block_turn_clockwise (self->block, painter_terrains (self)));
    else
        stamp_turn_clockwise (stamp, painter_terrains (self));
    if (selected)
        put_turned_selection (self, selected);
    announce (self);
    return TRUE;
}

void
painter_shift (Painter *self, Cell offset)
{
    painter_release (self);
    rearrange (self, 0, offset);
}
