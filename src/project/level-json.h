/* A level as an object of the project file. Reading takes the members that it knows. */
#pragma once

#include "project/json-io.h"
#include "project/level.h"

Level *level_from_json (const Schema *schema, json_object *object, GError **error);
json_object *level_to_json (const Level *level);

/* The members that hold its layers, bands and placed objects. */
gboolean level_read_contents (Level *level, json_object *object, GError **error);
void level_write_contents (const Level *level, json_object *object);

/* A room's place, links and properties. In a game without rooms, these do nothing. */
gboolean level_read_room (Level *level, json_object *object, GError **error);
void level_write_room (const Level *level, json_object *object);

/* Both use the member "bands" of a level's object, which a level without any does not have. */
gboolean level_read_bands (Level *level, json_object *object, GError **error);
void level_write_bands (const Level *level, json_object *object);

/* Reads the member "row", which is a row's id or a hand-typed number, as a number from 1. */
gboolean level_read_row_number (const Level *level, json_object *object, guint *row,
                                GError **error);
