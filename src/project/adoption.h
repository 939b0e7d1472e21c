/* Keeping references whole when levels come from another project. */
#pragma once

#include "project/project.h"

/* The last levels of @project are those of @source. Gives a new id to each of their objects that
 * shares one, and points the references among them at the right ones. */
void project_adopt_objects (Project *project, const Project *source);

/* Copies the members of @source's collections that @project refers to, directly or not, but lacks.
 * A map comes with its tileset. Returns how many. */
guint project_adopt_members (Project *project, const Project *source);

/* As project_copy_looks(), but each of the project's maps that @source lacks keeps its tileset. */
void project_adopt_looks (Project *project, const Project *source);
