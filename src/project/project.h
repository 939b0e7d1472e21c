/* A game as its designer made it. A copy shares its levels and art until one is edited, so a
 * snapshot, for undo or for another thread, costs a pointer per level. */
#pragma once

#include "project/art.h"
#include "project/definitions.h"
#include "project/export-settings.h"
#include "project/level.h"

#define NO_LEVEL (-1)

#define PROJECT_MAX_LEVELS 4096
#define PROJECT_MAX_CELLS 4000000
#define PROJECT_MAX_LIVES 99
#define PROJECT_MIN_SPEED 50
#define PROJECT_MAX_SPEED 150

typedef struct Soundtrack Soundtrack;

struct Project {
    const Schema *schema;
    char *title;
    char *author;
    guint lives;
    guint speed_percent;
    gboolean has_high_scores;
    GPtrArray *levels;      /* of Level */
    GPtrArray *art;         /* of Art, in the schema's order */
    GPtrArray *collections; /* of Record, of any of the schema's collections */
    GPtrArray *stamps;      /* of Level: see block.h */
    Definitions *definitions;
    Id tileset;                  /* the one in `art` and `definitions`: see tilesets.h */
    GPtrArray *shelved_tilesets; /* of Tileset */
    Soundtrack *soundtrack;
    ExportSettings exporting;
};

/* With default settings and art, and no levels yet. */
Project *project_new (const Schema *schema, const char *title);
Project *project_copy (const Project *project);
void project_free (Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Project, project_free)

/* Gives @project the art, definitions and tilesets of @source, which is of its kind. */
void project_copy_looks (Project *project, const Project *source);

/* The same for the title, author, lives, speed, high scores, collections, sound and stamps. */
void project_copy_settings (Project *project, const Project *source);

/* The last export is not compared, as exporting is not an edit. */
gboolean project_equal (const Project *a, const Project *b);

guint project_n_levels (const Project *project);
const Level *project_level (const Project *project, guint index);
const Art *project_art (const Project *project, guint index);

/* The index of the level with this id, or NO_LEVEL. */
int project_find_level (const Project *project, Id id);

/* Copy-on-write: returns a level that no snapshot shares, so the caller may change it. */
Level *project_edit_level (Project *project, guint index);

/* The same for one set of art. */
Art *project_edit_art (Project *project, guint index);

/* The same for one tile's definition. */
Definition *project_edit_definition (Project *project, guint layer, guint tile);

/* The same for the terrains of the tileset in use. */
Terrains *project_edit_terrains (Project *project);

/* All of a sheet's frames as the game shows them, composed if need be. The caller frees them. */
guint8 *project_dup_sheet (const Project *project, SheetId id);

/* A set of art in which every sheet but a composed screen can be read. The caller unrefs it. */
Art *project_dup_art (const Project *project, ArtSet set);

/* Takes its own reference. A level whose id is taken gets a new one, and a room whose place is
 * taken goes to the nearest free one. Fails at PROJECT_MAX_LEVELS and PROJECT_MAX_CELLS. For many
 * levels, use a LevelAdder. */
gboolean project_insert_level (Project *project, guint index, const Level *level, GError **error);
gboolean project_replace_level (Project *project, guint index, const Level *level, GError **error);
void project_remove_level (Project *project, guint index);
