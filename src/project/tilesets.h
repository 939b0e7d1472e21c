/* Each named map can have a tileset of its own: the definitions and art of layer 0's tiles, and the
 * scenery's colours. Rooms on no such map use the main tileset, whose id is NO_ID. In a game
 * without rooms, the members of `named_tilesets` take the place of maps.
 *
 * A project's `art` and `definitions` hold one tileset, which is said to be in use, and the others
 * are shelved. So whatever edits or imports tiles works on the tileset in use, and need not know of
 * the rest. Which one is in use is not part of the document. */
#pragma once

#include "project/project.h"

/* Only the tileset's own sheets and definitions count. It never changes once it is shelved. */
typedef struct {
    Id map;
    Art *art[N_ART_SETS];
    Definitions *definitions;
} Tileset;

extern const RecordKind named_tilesets;

/* The collection whose members have tilesets, or NULL; and the key that refers to one in a file. */
const RecordKind *schema_tileset_kind (const Schema *schema);
const char *schema_tileset_key (const Schema *schema);

GPtrArray *tilesets_new (void);
GPtrArray *tilesets_copy (const GPtrArray *tilesets);

gboolean tileset_has_sheet (const Schema *schema, SheetId id);

/* The id of the tileset that rooms of @map use: @map if it has one, or else NO_ID. */
Id project_find_tileset (const Project *project, Id map);

/* Puts the tileset that rooms of @map use in use. */
void project_use_tileset (Project *project, Id map);

/* A copy of @project in which that tileset is in use. */
Project *project_copy_with_tileset (const Project *project, Id map);

/* Gives @map, which has no tileset, a copy of the one in use, and puts the copy in use. */
void project_add_tileset (Project *project, Id map);
void project_remove_tileset (Project *project, Id map);

/* Unless @map has a tileset, gives it the one that its rooms use in @source. */
void project_copy_tileset (Project *project, const Project *source, Id map);

/* Art and definitions in which the tileset of @level is right, whichever is in use. */
const Art *project_tile_art (const Project *project, const Level *level, ArtSet set);
const Definitions *project_tile_definitions (const Project *project, const Level *level);

/* Compares the art, definitions and tilesets. */
gboolean project_looks_equal (const Project *a, const Project *b);
