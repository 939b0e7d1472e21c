/* What a scroller's enemy types amount to in play. A type is a number from 0, or NO_TYPE. */
#pragma once

#include "games/scroller/deep.h"
#include "games/scroller/scroller.h"

/* A property's value, or its initial one if the type's other properties make it irrelevant. */
guint enemy_value (const Project *project, guint type, guint property);
guint enemy_habitat (const Project *project, guint type);
gboolean enemy_is_boss (const Project *project, guint type);

/* Any type can leave a flyer, a ground enemy or a power-up. Only its own kind can leave the rest.
 */
gboolean enemy_can_leave (const Project *project, guint type, guint remains);

/* These return NO_TYPE if the designer has chosen none, or one that cannot be used there. */
guint enemy_remains (const Project *project, guint type);
guint enemy_part (const Project *project, guint type, guint position);

/* A bit for each of @types, and for each type that they bring with them or leave. */
guint32 enemy_types_complete (const Project *project, guint32 types);

/* A bit for each type that can appear in the stage. */
guint32 scroller_find_types (const Project *project, const Level *level);

/* Whether any stage needs the rules of deep.h, and whether any has something to bomb. */
gboolean scroller_is_deep (const Project *project);
gboolean scroller_has_bomb (const Project *project);
