/* Where placed objects are, and where they may go. A cell holds one object, and any number of those
 * whose type shares cells. */
#pragma once

#include "project/area.h"
#include "project/records.h"

/* The cells that @object covers, from its own. They may reach outside the level. */
Area object_area (const Record *object);

/* The objects on @cell, and then those that only cover it. The array does not own them. */
GPtrArray *level_list_objects_at (const Level *level, Cell cell);

/* Whether an object of @kind may go on @cell. The object with the id @moving is not in its way. */
gboolean level_has_space (const Level *level, const RecordKind *kind, Cell cell, Id moving);

/* Places a copy of @model on the nearest cell to @cell that has space. Returns NULL if none has.
 * If the model is still in the project, the copy gets a new id and no mutual link. */
Record *project_place_object (Project *project, guint level, const Record *model, Cell cell);

/* References to the object stay, as broken ones. */
void project_remove_object (Project *project, Id id);

/* The index of the previous or next object, for a @step of -1 or 1, that is of the same type as the
 * one with @id and on its cell; or -1. */
int level_find_twin (const Level *level, Id id, int step);

/* Swaps the object with that twin, which it must have. */
void project_reorder_object (Project *project, Id id, int step);

/* Whether an object of this name or type, such as "Spawn Point", is where the player starts. */
gboolean name_suggests_start (const char *name);

/* Moves every object with the level's tiles. A shift wraps at the edges. */
void level_rearrange_objects (Level *level, Axes flip, Cell shift);
