/* What a project decides about its own Schema, if its kind of game has ShapeLimits. A Shape is a
 * plain value. Its strings are static or interned, so nobody frees them. */
#pragma once

#include "project/schema.h"

#define SHAPE_MOST_TILE_CHARACTERS 4 /* across or down */
#define SHAPE_LEAST_TILES 2
#define SHAPE_MOST_TILES 256
#define SHAPE_MOST_SCREENS_ACROSS 256
#define SHAPE_MOST_CLASSES 16
#define SHAPE_MOST_TYPES 64
#define SHAPE_MOST_FIELDS 16 /* of one type */
#define SHAPE_MOST_OPTIONS 256
#define SHAPE_MOST_NUMBER 65535
#define SHAPE_NAME_SIZE 64

/* How the Atari shows a tile's characters. */
typedef enum {
    SCREEN_ANTIC_2,
    SCREEN_ANTIC_4,
    SCREEN_ANTIC_5,
    N_SCREEN_MODES,
} ScreenMode;

/* A kind of walkability. Its index is what is exported. */
typedef struct {
    const char *name;
    char letter; /* stands for it in files and on the canvas */
    gboolean blocks;
} WalkClass;

typedef enum {
    FIELD_TYPE_NUMBER,
    FIELD_TYPE_SWITCH,
    FIELD_TYPE_CHOICE,
    FIELD_TYPE_TEXT,
    FIELD_TYPE_OBJECT,
    FIELD_TYPE_LEVEL,
    N_FIELD_TYPES,
} FieldType;

/* A property of a type of object. */
typedef struct {
    const char *name;
    const char *options; /* of a choice, with commas between them; otherwise NULL */
    FieldType type;
    guint most; /* of a number; otherwise 0 */
} ObjectField;

typedef struct {
    const char *name;
    guint n_fields;
    ObjectField fields[SHAPE_MOST_FIELDS];
} ObjectType;

struct Shape {
    guint width;
    guint height;

    /* The rest is only for a kind whose limits are `is_free`. */
    ScreenMode mode;
    guint tile_width; /* in characters, on both machines */
    guint tile_height;
    guint n_tiles;
    guint screens_across; /* levels lie in rows of so many; 0 for one row */
    guint n_classes;
    guint n_types;
    WalkClass classes[SHAPE_MOST_CLASSES];
    ObjectType types[SHAPE_MOST_TYPES];
};

struct ShapePreset {
    const char *key;
    const char *name; /* marked for translation */
    guint width;
    guint height;
    ScreenMode mode;
    guint tile_width;
    guint tile_height;
};

extern const Choice screen_modes[N_SCREEN_MODES];
extern const Choice field_types[N_FIELD_TYPES];

/* The caller may change the copy, and frees it with g_free(). */
Shape *schema_dup_shape (const Schema *schema);

/* Whether two schemas are of one kind of game, whatever their shapes. */
gboolean schema_is_kind (const Schema *a, const Schema *b);

/* Whether its projects decide their tiles, classes and types, and not only their size. */
gboolean schema_is_free (const Schema *schema);

void shape_apply_preset (Shape *shape, const ShapePreset *preset);
gboolean shape_is_preset (const Shape *shape, const ShapePreset *preset);

/* Fails, saying what is wrong, unless a project of @schema's kind can have @shape. */
gboolean shape_check (const Shape *shape, const Schema *schema, GError **error);

/* Names are compared without regard to case. These return an index, or -1. */
int shape_find_type (const Shape *shape, const char *name);
int object_type_find_field (const ObjectType *type, const char *name);

/* Each appends one, and returns NULL at its limit. A name that is too long is cut, and one that is
 * taken gets a number. */
WalkClass *shape_add_class (Shape *shape, const char *name, gboolean blocks);
ObjectType *shape_add_type (Shape *shape, const char *name);
ObjectField *object_type_add_field (ObjectType *type, const char *name, FieldType field_type);

/* The name that those would give to the first type or field that asked for @name. */
const char *shape_intern_name (const char *name, gboolean is_field);

/* Also resets what depends on the type. */
void object_field_set_type (ObjectField *field, FieldType type);

/* A choice's options, without the spaces around them. */
GStrv object_field_dup_options (const ObjectField *field);
