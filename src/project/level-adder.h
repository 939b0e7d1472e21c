/* Adds many levels to a project, in constant time for each. */
#pragma once

#include "project/project.h"

typedef struct LevelAdder LevelAdder;

/* While it lives, nothing else may change @project's levels. */
LevelAdder *level_adder_new (Project *project);
void level_adder_free (LevelAdder *adder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LevelAdder, level_adder_free)

/* As project_insert_level(). */
gboolean level_adder_insert (LevelAdder *adder, guint index, const Level *level, GError **error);
gboolean level_adder_append (LevelAdder *adder, const Level *level, GError **error);
