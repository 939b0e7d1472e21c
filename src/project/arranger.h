/* The state for arranging one level's placed objects: the type to place, the selected object, and
 * the drag under way. A drag changes the document only as it ends, and is one undo step.
 *
 * Read the fields freely, but change them only through the functions. */
#pragma once

#include "project/document.h"
#include "project/objects.h"

typedef enum {
    GRIP_NONE,
    GRIP_NEW, /* the press placed an object */
    GRIP_MOVE,
    GRIP_LINK,
} Grip;

typedef struct {
    Document *document; /* not owned */
    guint level;

    const RecordKind *kind; /* what a press places, or NULL if it selects */
    Id selected;            /* kept while the object is gone, in case an undo brings it back */
    Record *copied;         /* or NULL */

    Grip grip;
    Cell drag_start;
    Cell drag_end;
    gboolean cycles; /* the release will select the next object on the cell */

    void (*changed) (gpointer data);
    gpointer data;
} Arranger;

/* @changed, which may be NULL, is called when any of the fields has changed. */
Arranger *arranger_new (void (*changed) (gpointer data), gpointer data);
void arranger_free (Arranger *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Arranger, arranger_free)

/* Switches level, and abandons any drag. A new document resets everything. */
void arranger_aim (Arranger *self, Document *document, guint level);

void arranger_choose_kind (Arranger *self, const RecordKind *kind);
void arranger_select (Arranger *self, Id id);

/* NULL unless the selected object is in this level. */
const Record *arranger_selection (const Arranger *self);

/* Places an object of the chosen type if there is space, or else takes hold of one on @cell. Then
 * no type is chosen, unless it @keeps_kind. */
void arranger_press (Arranger *self, Cell cell, gboolean keeps_kind);

/* Takes hold of the object with @id by @cell, which need not be one of its own. */
void arranger_press_object (Arranger *self, Id id, Cell cell);

/* Starts to drag a link from the selected object. */
void arranger_press_handle (Arranger *self);
void arranger_drag (Arranger *self, Cell cell);

/* Returns whether the press placed an object that is now to be filled in. */
gboolean arranger_release (Arranger *self);

/* Where a release would leave the selected object, which must exist. */
Cell arranger_find_destination (const Arranger *self);

/* What a release would link the selected object to, or NULL. */
const Record *arranger_find_target (const Arranger *self);

/* Cancels the first of these that exists: the drag, the chosen type, or the selection. Returns
 * FALSE if there was nothing to cancel. */
gboolean arranger_cancel (Arranger *self);

/* Without a selection these do nothing. A step passes over any objects in its way. */
void arranger_step (Arranger *self, Cell step);
void arranger_delete (Arranger *self);
void arranger_copy (Arranger *self);
void arranger_duplicate (Arranger *self);

/* Near @cell or, if that is outside the level, near where the object was copied from. An object
 * that was cut keeps its id, so that references to it hold. */
void arranger_paste (Arranger *self, Cell cell);
