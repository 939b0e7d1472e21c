/* A project that sets its own Shape has a variant of its kind's Game. There is one variant for each
 * shape, so pointers to games and schemas can be compared. Variants are never freed. Any thread. */
#pragma once

#include "games/game.h"
#include "project/shape.h"

/* @game may be any variant of its kind. These fail if the kind cannot have that shape. */
const Game *game_with_shape (const Game *game, const Shape *shape, GError **error);
const Game *game_with_size (const Game *game, guint width, guint height, GError **error);

gboolean game_is_kind (const Game *a, const Game *b);

/* A SchemaLookup: see project-json.h. */
const Schema *game_find_schema (const char *key, const Shape *shape);

/* For a kind whose default is itself a variant: the one of @plain with @shape, which is valid. */
const Game *game_make_variant (const Game *plain, const Shape *shape);
