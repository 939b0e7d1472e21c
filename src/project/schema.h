/* The shape of one kind of game's document: its grid, layers, tiles and art.
 * Names are marked for translation; pass them through _() to show them. */
#pragma once

#include <glib.h>

typedef struct {
    char symbol; /* in project files and text levels; not in lower case */
    const char *name;
    const char *description;
    gboolean unique;   /* painting one removes the level's other ones */
    gboolean hidden;   /* the game shows it as something else, so an editor must mark it */
    const char *alias; /* what else a Tiled map may call it, or NULL */
    const char *sheet; /* the key of its unanimated sheet; not for defined tiles */
} TileKind;

typedef enum {
    PROPERTY_NUMBER,
    PROPERTY_CHOICE,
    PROPERTY_PATH, /* only for a layer's definitions, which have one at most */
    PROPERTY_TEXT, /* this and the next only for a record */
    PROPERTY_REFERENCE,
} PropertyType;

typedef struct {
    const char *key;
    const char *name;
} Choice;

typedef struct Definition Definition;
typedef struct RecordKind RecordKind;
typedef struct SoundList SoundList;

/* How a game plays a path. Sizes are in path steps. */
typedef struct {
    const char *help;
    guint cell_width; /* of a level's cell */
    guint cell_height;
    guint field_height;      /* how much of the level a player sees */
    guint start_row;         /* where a sprite's centre starts in that field */
    gboolean flips_on_right; /* for a sprite placed right of the middle column */
} PathKind;

typedef struct {
    guint layer;
    guint tile;
} TileId;

/* A property that matters only while another of its record has one of some values. */
typedef struct {
    guint property;
    guint32 values; /* a bit for each choice, or WHILE_SET; 0 if it always matters */
} Dependency;

#define WHILE_SET (~1U) /* a reference that is not empty, or any choice but the first */

/* A number may say how many cells a placed object covers. */
typedef enum {
    EXTENT_NONE,
    EXTENT_WIDTH,
    EXTENT_HEIGHT,
} Extent;

/* Something that the designer decides about each tile of a layer, each room or each record. */
typedef struct {
    const char *key;
    const char *name;
    PropertyType type;
    guint least;
    guint most; /* for a choice, the last one's index */
    guint step;
    const Choice *choices;
    const PathKind *path;
    const RecordKind *refers_to; /* NULL for a level; see also any_object in records.h */
    const TileId *first_tile;    /* for a number that counts defined tiles from this one */

    Dependency needs;
    gboolean is_picture;   /* a choice whose keys are sheets' keys, but for any that means none */
    gboolean most_is_none; /* with first_tile: the highest number names no tile */
    guint initial;

    /* A file leaves it out while it has that value. So does a record's form, until it is wanted. */
    gboolean is_optional;

    const char *section; /* the heading of this property and those after it */

    /* The rest is for a record. */
    gboolean is_mutual;   /* a reference that its target, if of the same kind, should return */
    gboolean is_question; /* text that the player answers with yes or no */
    Extent extent;
} PropertyKind;

#define PRESET_MAX_VALUES 6

/* A ready-made record: its name, and the numbers or choices of its first properties. */
typedef struct {
    const char *name;
    guint values[PRESET_MAX_VALUES];
} Preset;

/* A type of placed object, or a named collection: see records.h. */
struct RecordKind {
    const char *key;
    const char *name; /* of one record */
    const PropertyKind *properties;
    guint n_properties;
    const char *description;
    const char *plural;    /* a collection's name */
    const char *sheet;     /* the key of a placed object's picture, unless a property chooses it */
    gboolean shares_cell;  /* it may be placed on another object */
    const Preset *presets; /* NULL, or a list that ends with a nameless one */
    const char *emblem; /* the key of a sheet that stands for a type with no picture of its own */
};

/* A cell holds an index into `tiles`, which is also its exported code. Tile 0 is empty. */
typedef struct {
    const char *key;
    const TileKind *tiles;
    guint n_tiles;
    const char *name;
    const PropertyKind *properties;
    guint n_properties;
    guint first_defined; /* the tile that is numbered 0; those before it have no properties */
    const char *definitions_name; /* for all of them together */
    gboolean is_numbered; /* its tiles have no symbols, and are written as two hexadecimal digits */
} LayerKind;

typedef struct Project Project;
struct Art;

typedef enum {
    MEDIUM_CHARACTERS, /* ZX81 character codes */
    MEDIUM_PIXELS,     /* indices into the sheet's inks */
    MEDIUM_COLOURS,    /* 5200 colours */
    MEDIUM_CHROMA,     /* pixels in the Chroma 81's colours. In a sprite or thing, 0 is clear */
} SheetMedium;

typedef enum {
    GROUP_TILES,
    GROUP_SPRITES,
    GROUP_COLOURS,
    GROUP_LETTERING,
    GROUP_TITLE,
    GROUP_THINGS, /* from here on, pictures that only records use */
    GROUP_STORY,
    N_SHEET_GROUPS
} SheetGroup;

/* The colour that a pixel value shows: entry @x of a sheet of colours. */
typedef struct {
    const char *name;
    guint sheet;
    guint x;
    const TileId *owner;         /* the defined tile that it is named after, or NULL */
    gboolean has_background_hue; /* only its luminance counts, and the hue is entry 0's */
} Ink;

/* Every game has its art once in each of these forms. */
typedef enum {
    ART_ZX81,        /* the ROM's characters */
    ART_A5200,       /* pixels, in Atari colours */
    ART_ZX81_PIXELS, /* for a ZX81 with add-ons: games/art/pixel-art.h */
    N_ART_SETS,
} ArtSet;

/* The sets that need no add-on come first. Only they have lettering and screens. */
#define N_STOCK_ART_SETS ART_ZX81_PIXELS

typedef struct {
    ArtSet art;
    guint sheet;
} SheetId;

#define TWIN_MAX_FRAMES 8
#define TWIN_MIRRORED 0x80 /* added to a frame */
#define TWIN_NO_FRAME 0xFF /* the frame keeps its default */

/* The other machine's sheet from which this sheet is derived. */
typedef struct {
    SheetId id;
    guint8 frames[TWIN_MAX_FRAMES]; /* the twin's frame for each of the derived sheet's */
    guint8 ink;                     /* what derived pixels are drawn in */
} Twin;

#define SCREEN_PARTS 3

/* A sheet that is a whole screen, light on dark. Until it is drawn on, it is not stored but
 * composed from the rest of the project. */
typedef struct {
    void (*compose) (const Project *project, guint8 *values);
    gsize (*packed_size) (const Project *project); /* what it adds to an export */

    /* The end row (exclusive) of the heading, the scenery and the instructions. A part that has not
     * been drawn on is not derived, as each machine composes it better for itself. */
    guint part_ends[SCREEN_PARTS];
    guint8 blank;
    const char *hint; /* for whoever draws it */
    const void *data; /* for the two functions */
} ScreenKind;

/* One piece of art for one machine: frames of character codes, pixels or colours. */
typedef struct {
    const char *key;
    const char *name;
    guint width;
    guint height;
    guint n_frames;
    guint8 value_mask; /* the bits that the machine can show */
    SheetMedium medium;
    SheetGroup group;
    const Ink *inks;          /* for pixels, one for each value; for colours, one for each x */
    const Twin *twin;         /* or NULL */
    const ScreenKind *screen; /* or NULL */
    const TileId *owner;      /* the defined tile that it depicts and is named after, or NULL */
    const char *const *frame_names; /* one for each frame; NULL if they only animate */
} SheetKind;

typedef struct {
    const char *key; /* the machine's */
    const SheetKind *sheets;
    guint n_sheets;
    const char *defaults;        /* a resource, written like a project's art for this machine */
    const char *shared_defaults; /* another, for sheets that other games have too; or NULL */

    /* In place of those two, for a set whose sheets are not stored until they are drawn on: fills
     * in the sheets from @first up to @limit that have not been. */
    void (*derive) (const Project *project, struct Art *art, guint first, guint limit);

    /* In place of `defaults`, for art whose sizes the project decides. */
    void (*draw_defaults) (struct Art *art);
} ArtKind;

/* A colour that a band can replace: value @x of a sheet that is one row of colours. */
typedef struct {
    const char *key;
    const char *name;
    guint sheet;
    guint x;
} BandColour;

typedef struct {
    ArtSet art; /* whose colours */
    const BandColour *colours;
    guint n_colours;
} BandKind;

/* What the designer decides about each room. A property's default is zero. */
typedef struct {
    const PropertyKind *properties;
    guint n_properties;
} RoomKind;

typedef struct Shape Shape;
typedef struct ShapePreset ShapePreset;
struct Definitions;

/* The sizes that a project may give its levels: see shape.h. */
typedef struct {
    guint least_width;
    guint least_height;
    guint most_width;
    guint most_height;
    gboolean is_free;           /* it also decides its tiles, classes and types of object */
    const ShapePreset *presets; /* NULL, or a list that ends with a keyless one */
    guint8 padding;             /* the tile that fills out a level when it grows */
} ShapeLimits;

typedef struct {
    const char *key;
    const char *name;
    guint width;
    guint height; /* of a new level */

    /* Both 0 where every level has that height. Otherwise levels are played, and their rows are
     * numbered, from the bottom up. */
    guint least_height;
    guint most_height;
    double screen_rows; /* how many of those a player sees at once */

    const LayerKind *layers; /* from the back */
    guint n_layers;
    const char *default_definitions; /* a resource, or NULL */
    const ArtKind *art[N_ART_SETS];
    const BandKind *bands;
    const RoomKind *rooms; /* NULL unless the levels are the rooms of one map: see rooms.h */

    /* Each is NULL, or a list that ends with NULL. */
    const RecordKind *const *objects;
    const RecordKind *const *collections;

    const SoundList *sounds; /* or NULL: see soundtrack.h */

    const ShapeLimits *limits; /* NULL if every project has the same shape */
    const Shape *shape;        /* NULL in a kind's usual schema: see games/variants.h */

    /* In place of `default_definitions`, where they depend on the shape. */
    void (*define_defaults) (struct Definitions *definitions);
} Schema;

/* The tile written as @symbol in either letter case, or -1. */
int layer_kind_find_tile (const LayerKind *layer, gunichar symbol);

gboolean layer_kind_is_defined (const LayerKind *layer, guint tile);

const SheetKind *schema_sheet (const Schema *schema, SheetId id);

/* The sheet of @art that depicts a defined tile. Each has one. */
SheetId schema_sheet_of_tile (const Schema *schema, ArtSet art, TileId id);

/* The sheet with @key, or -1. */
int art_kind_find_sheet (const ArtKind *kind, const char *key);

/* The sheets before the first that only records use. */
guint art_kind_count_basic_sheets (const ArtKind *kind);

/* The first layer with properties, or -1. */
int schema_first_defined_layer (const Schema *schema);

/* The layer's PROPERTY_PATH, or NULL. */
const PropertyKind *layer_kind_find_path (const LayerKind *layer);

/* The number of values in one frame, and in all of them. */
gsize sheet_frame_size (const SheetKind *sheet);
gsize sheet_size (const SheetKind *sheet);
