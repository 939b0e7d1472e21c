/* A saved stamp: a piece of a level with all its layers and placed objects. It is a small Level,
 * whose `room.map` is the tileset that it is painted with. The caller unrefs those returned. */
#pragma once

#include "project/tool.h"

#define BLOCK_MAX_ROWS 64
#define PROJECT_MAX_STAMPS 256

/* From @area of a level. It leaves out tiles that a game has only one of, and the links of stairs
 * and the like that lead out of the area. */
Level *block_take (const Project *project, guint level, Area area);

/* @terrains is as for tile_mirror(). */
Level *block_flip (const Level *block, Axes axes, const Terrains *terrains);
Level *block_turn_clockwise (const Level *block, const Terrains *terrains);

/* Paints every layer of the cells that @stroke covers, and places the objects that fall on them.
 * Each repeat of the pattern gets objects of its own, with ids derived from @seed. Objects are not
 * mirrored, and those that are there already stay. */
void block_paint (const Level *block, const Stroke *stroke, Axes mirror, Id seed, Project *project);

/* Saves @area of a level under a name such as "Stamp 3". Returns NULL at either limit. The project
 * owns the result. */
const Level *project_save_stamp (Project *project, guint level, Area area, GError **error);

/* The index of the saved stamp with @id, or -1. */
int project_find_stamp (const Project *project, Id id);

void project_rename_stamp (Project *project, guint index, const char *name);

/* Those for the tileset in use. The array does not own them. */
GPtrArray *project_list_stamps (const Project *project);
