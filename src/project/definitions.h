/* What the designer has decided about the tiles of the layers that have properties: their names,
 * how they behave, the paths that they follow. Shared between snapshots, as art is. */
#pragma once

#include "project/schema.h"
#include "project/terrains.h"

#define DEFINITION_NAME_SIZE 64
#define DEFINITION_MAX_PROPERTIES 24
#define PATH_MAX_STEPS 48

/* A step of a path is any of these together, or none for a wait. */
enum {
    STEP_LEFT = 1 << 0,
    STEP_RIGHT = 1 << 1,
    STEP_UP = 1 << 2,
    STEP_DOWN = 1 << 3,
};

/* Unused bytes are zero, so that two definitions can be compared as bytes. */
struct Definition {
    char name[DEFINITION_NAME_SIZE];         /* may be empty */
    guint values[DEFINITION_MAX_PROPERTIES]; /* a number, or an index into the choices */
    guint n_steps;
    guint8 steps[PATH_MAX_STEPS];
};

typedef struct Definitions {
    const Schema *schema;
    Terrains terrains;
    Definition all[]; /* for every tile of every layer */
} Definitions;

/* Nameless, with each property's initial value. */
Definitions *definitions_new (const Schema *schema);
Definitions *definitions_copy (const Definitions *definitions);
Definitions *definitions_ref (const Definitions *definitions);
void definitions_unref (Definitions *definitions);

const Definition *definitions_get (const Definitions *definitions, guint layer, guint tile);

/* Only for definitions that nobody else holds. */
Definition *definitions_edit (Definitions *definitions, guint layer, guint tile);

/* Whether the tile's other properties make this one matter. */
gboolean definition_needs_property (const Definition *definition, const LayerKind *layer,
                                    guint property);

/* A property's value, or its initial one if the tile does not need it. */
guint definitions_value (const Definitions *definitions, TileId id, guint property);

/* The key of the picture that a property chooses in place of the tile's own. It may be NULL, or a
 * key that no sheet has. */
const char *definitions_chosen_picture (const Definitions *definitions, TileId id);

/* The sheet of @art that shows a defined tile: that picture, or else its own. */
SheetId definitions_find_sheet (const Definitions *definitions, ArtSet art, TileId id);

/* Both truncate a value that is too long. */
void definition_set_name (Definition *definition, const char *name);
void definition_set_path (Definition *definition, const guint8 *steps, guint n_steps);

/* The tile's name, translated if it is still the default one. Files hold it untranslated. */
const char *definitions_shown_name (const Definitions *definitions, TileId id);

/* The shown name or, for an unnamed tile, its translated kind and number, as in "Tile 3". */
char *definitions_dup_name (const Definitions *definitions, guint layer, guint tile);

/* As in "3 Forest", or "Tile 3" for one without a name. */
char *definitions_dup_numbered_name (const Definitions *definitions, TileId id);

/* Sets @id to the first tile that they define differently, if there is one. */
void definitions_find_difference (const Definitions *a, const Definitions *b, TileId *id);
