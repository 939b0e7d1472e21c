#include "project/arranger.h"

#include "project/references.h"

Arranger *
arranger_new (void (*changed) (gpointer data), gpointer data)
{
    return g_memdup2 (&(Arranger){ .changed = changed, .data = data }, sizeof (Arranger));
}

void
arranger_free (Arranger *self)
{
    g_clear_pointer (&self->copied, record_unref);
    g_free (self);
}

static void
announce (const Arranger *self)
{
    if (self->changed)
        self->changed (self->data);
}

static const Level *
current_level (const Arranger *self)
{
    return project_level (document_project (self->document), self->level);
}

void
arranger_aim (Arranger *self, Document *document, guint level)
{
    if (document != self->document) {
        g_clear_pointer (&self->copied, record_unref);
        self->kind = NULL;
        self->selected = NO_ID;
    }
    self->document = document;
    self->level = level;
    self->grip = GRIP_NONE;
}

void
arranger_choose_kind (Arranger *self, const RecordKind *kind)
{
    self->kind = kind;
    self->grip = GRIP_NONE;
    announce (self);
}

void
arranger_select (Arranger *self, Id id)
{
    self->selected = id;
    arranger_choose_kind (self, NULL);
}

const Record *
arranger_selection (const Arranger *self)
{
    const GPtrArray *objects = current_level (self)->objects;
    const int index = records_find (objects, self->selected);

    return index < 0 ? NULL : objects->pdata[index];
}

static void
place (Arranger *self, const Record *model, Cell cell)
{
    const Record *object =
        project_place_object (document_edit (self->document), self->level, model, cell);

    if (object)
        self->selected = object->id;
    document_commit (self->document);
    announce (self);
}

static void
take_hold (Arranger *self, Cell cell)
{
    g_autoptr (GPtrArray) objects = level_list_objects_at (current_level (self), cell);

    self->cycles = records_find (objects, self->selected) >= 0;
    if (!self->cycles)
        self->selected = objects->len ? ((const Record *) objects->pdata[0])->id : NO_ID;
    self->grip = objects->len ? GRIP_MOVE : GRIP_NONE;
    announce (self);
}

void
arranger_press (Arranger *self, Cell cell, gboolean keeps_kind)
{
    const RecordKind *kind = self->kind;

    self->drag_start = self->drag_end = cell;
    if (!keeps_kind)
        self->kind = NULL;
    if (kind && level_has_space (current_level (self), kind, cell, NO_ID)) {
        g_autoptr (Record) fresh = record_new (kind);

        self->grip = keeps_kind ? GRIP_NONE : GRIP_NEW;
        place (self, fresh, cell);
    } else {
        take_hold (self, cell);
    }
}

void
arranger_press_object (Arranger *self, Id id, Cell cell)
{
    self->drag_start = self->drag_end = cell;
    self->selected = id;
    self->cycles = FALSE;
    self->grip = GRIP_MOVE;
    announce (self);
}

void
arranger_press_handle (Arranger *self)
{
    self->drag_start = self->drag_end = arranger_selection (self)->cell;
    self->grip = GRIP_LINK;
    announce (self);
}

void
arranger_drag (Arranger *self, Cell cell)
{
    if (self->grip == GRIP_NONE || cell_equal (cell, self->drag_end))
        return;
    self->drag_end = cell;
    self->cycles = FALSE;
    announce (self);
}

Cell
arranger_find_destination (const Arranger *self)
{
    const Record *object = arranger_selection (self);
    const Cell cell = area_clamp (level_bounds (current_level (self)),
                                  (Cell){ object->cell.x + self->drag_end.x - self->drag_start.x,
                                          object->cell.y + self->drag_end.y - self->drag_start.y });

    return self->grip == GRIP_MOVE &&
                   level_has_space (current_level (self), object->kind, cell, object->id)
               ? cell
               : object->cell;
}

const Record *
arranger_find_target (const Arranger *self)
{
    g_autoptr (GPtrArray) objects = level_list_objects_at (current_level (self), self->drag_end);
    const Record *object = arranger_selection (self), *found = NULL;

    /* A release where the drag began is a click. */
    if (self->grip != GRIP_LINK || !object || cell_equal (self->drag_end, self->drag_start))
        return NULL;
    for (guint i = 0; i < objects->len; i++)
        if (record_find_link (object, objects->pdata[i]) >= 0 &&
            (!found || found->kind->shares_cell))
            found = objects->pdata[i];
    return found;
}

static void
select_next_on_cell (Arranger *self)
{
    g_autoptr (GPtrArray) objects = level_list_objects_at (current_level (self), self->drag_start);
    const int index = records_find (objects, self->selected);

    if (index >= 0)
        self->selected = ((const Record *) objects->pdata[(index + 1) % objects->len])->id;
}

static void
move_selection (const Arranger *self, Cell cell)
{
    if (!cell_equal (cell, arranger_selection (self)->cell))
        project_edit_record (document_edit (self->document), self->selected)->cell = cell;
}

gboolean
arranger_release (Arranger *self)
{
    const Grip grip = self->grip;
    const Record *object, *target;

    if (grip == GRIP_NONE)
        return FALSE;
    object = arranger_selection (self);
    if ((target = arranger_find_target (self)))
        project_set_reference (document_edit (self->document), object->id,
                               record_find_link (object, target), target->id);
    else if (grip == GRIP_MOVE && self->cycles)
        select_next_on_cell (self);
    else if (object)
        move_selection (self, arranger_find_destination (self));
    self->grip = GRIP_NONE;
    document_commit (self->document);
    announce (self);
    return grip == GRIP_NEW;
}

gboolean
arranger_cancel (Arranger *self)
{
    if (self->grip != GRIP_NONE || self->kind)
        arranger_choose_kind (self, NULL);
    else if (arranger_selection (self))
        arranger_select (self, NO_ID);
    else
        return FALSE;
    return TRUE;
}

void
arranger_step (Arranger *self, Cell step)
{
    const Record *object = arranger_selection (self);
    const Level *level = current_level (self);
    Cell cell;

    if (!object)
        return;
    cell = object->cell;
    do
        cell = (Cell){ cell.x + step.x, cell.y + step.y };
    while (level_contains (level, cell) &&
           !level_has_space (level, object->kind, cell, object->id));
    if (level_contains (level, cell))
        move_selection (self, cell);
    document_commit (self->document);
}

void
arranger_delete (Arranger *self)
{
    if (arranger_selection (self))
        project_remove_object (document_edit (self->document), self->selected);
    document_commit (self->document);
}

void
arranger_copy (Arranger *self)
{
    if (!arranger_selection (self))
        return;
    g_clear_pointer (&self->copied, record_unref);
    self->copied = record_copy (arranger_selection (self));
    announce (self);
}

/* Beside the original, even if it could share its cell, so that the copy is seen. */
void
arranger_duplicate (Arranger *self)
{
    const Record *object = arranger_selection (self);

    if (object)
        place (self, object, cell_beside (object->cell, SIDE_EAST));
}

void
arranger_paste (Arranger *self, Cell cell)
{
    if (self->copied)
        place (self, self->copied,
               level_contains (current_level (self), cell) ? cell : self->copied->cell);
}
