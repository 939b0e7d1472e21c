#include "games/map/map.h"

#include "games/map/default-tiles.h"
#include "games/map/sheets.h"
#include "games/variants.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_TILES 48

static const ShapePreset presets[] = {
    { "antic-4", N_ ("ANTIC 4 screen"), 40, 24, SCREEN_ANTIC_4, 1, 1 },
    { "antic-2", N_ ("ANTIC 2 screen"), 40, 24, SCREEN_ANTIC_2, 1, 1 },
    { "antic-5", N_ ("ANTIC 5 screen"), 40, 12, SCREEN_ANTIC_5, 1, 1 },
    { "zx81", N_ ("ZX81 screen"), 32, 24, SCREEN_ANTIC_2, 1, 1 },
    { "world", N_ ("Scrolling world"), 64, 48, SCREEN_ANTIC_4, 2, 2 },
    { NULL },
};

/* The parts of a variant that its Game points to. */
typedef struct {
    LayerKind layers[N_MAP_LAYERS];
    PropertyKind class_property;
    Choice class_choices[SHAPE_MOST_CLASSES];
    TileKind painted_classes[1 + SHAPE_MOST_CLASSES];
    WalkKind walk_kinds[SHAPE_MOST_CLASSES];
    Walkability walkability;
    Engine engines[N_TARGETS];
} Description;

static void
describe_classes (Description *self, const Shape *shape)
{
    self->painted_classes[0] = (TileKind){ '.', N_ ("As its tile"), N_ ("The tile decides") };
    for (guint i = 0; i < shape->n_classes; i++) {
        const WalkClass *walk = &shape->classes[i];
        gboolean is_first_of_its_sort = TRUE;

        for (guint other = 0; other < i; other++)
            is_first_of_its_sort &= shape->classes[other].blocks != walk->blocks;
        self->class_choices[i] = (Choice){ walk->name, walk->name };
        self->painted_classes[1 + i] =
            (TileKind){ walk->letter, walk->name,
                        walk->blocks ? N_ ("Stops everyone, whatever the tile")
                                     : N_ ("Anyone can walk here, whatever the tile") };
        self->walk_kinds[i] =
            (WalkKind){ walk->name, walk->blocks ? WALK_MARK_CROSS : WALK_MARK_NONE };
        if (!is_first_of_its_sort)
            self->walk_kinds[i].letter = walk->letter;
    }
    self->class_property =
        (PropertyKind){ "walkability", N_ ("Walkability"), PROPERTY_CHOICE,
                        .most = shape->n_classes - 1, .choices = self->class_choices };
    self->walkability =
        (Walkability){ self->walk_kinds, shape->n_classes, .layer = MAP_LAYER_WALKABILITY,
                       .of_tile = map_class_of_tile };
}

static void
describe_layers (Description *self, const Shape *shape)
{
    static TileKind tiles[SHAPE_MOST_TILES];

    for (guint i = 0; i < SHAPE_MOST_TILES && !tiles[i].name; i++)
        tiles[i] = (TileKind){ 0, N_ ("Tile"), N_ ("Scenery") };
    self->layers[MAP_LAYER_TILES] = (LayerKind){
        "tiles",
        tiles,
        shape->n_tiles,
        N_ ("Tiles"),
        &self->class_property,
        1,
        .definitions_name = N_ ("Tiles"),
        .is_numbered = TRUE,
    };
    self->layers[MAP_LAYER_WALKABILITY] = (LayerKind){ "walkability", self->painted_classes,
                                                       1 + shape->n_classes, N_ ("Walkability") };
}

static void
fit_shape (Game *game)
{
    const Shape *shape = game->schema.shape;
    Description *self = g_new0 (Description, 1);

    describe_classes (self, shape);
    describe_layers (self, shape);
    game->schema.layers = self->layers;
    game->schema.objects = map_describe_objects (shape);
    game->walkability = &self->walkability;
    map_describe_art (&game->schema);
    for (TargetId target = 0; target < N_TARGETS; target++) {
        if (!game->engines[target])
            continue;
        self->engines[target] = *game->engines[target];
        map_fit_engine (&self->engines[target], target_get (target)->art, shape);
        game->engines[target] = &self->engines[target];
    }
}

/* Incomplete until fit_shape() has made a variant of it. */
static const Game plain_map = {
    .schema = {
        .key = "map",
        .name = N_ ("Map"),
        .n_layers = N_MAP_LAYERS,
        .define_defaults = map_define_default_tiles,
        .limits = &(const ShapeLimits){ 1, 1, MAP_MOST_SIDE, MAP_MOST_SIDE, TRUE, presets },
    },
    .summary = N_ ("Any grid, tiles and things, for an engine of your own"),
    .controls_help = N_ ("Arrows walk · Hold Z to pass through walls · X goes to the next screen"),
    .phrases = (const char *const[]){ NULL },
    .ticks_per_second = 15,
    .sample = "map/sample.tilespool",
    .fit_shape = fit_shape,
    .check = map_check,
    .tables = map_tables,
    .resuming = &map_resuming,
    .solver = &map_solver,
    .codecs = (const Codec *const[]){ &raw_codec, &wide_rle_codec, &zx0_codec, &wide_model_codec, NULL },
    .engines = { [TARGET_ZX81] = &map_zx81_engine, [TARGET_A5200] = &map_a5200_engine },
};

const Game *
map_default_game (void)
{
    g_autofree Shape *shape = g_new0 (Shape, 1);

    shape_apply_preset (shape, presets);
    shape->n_tiles = DEFAULT_TILES;
    shape_add_class (shape, N_ ("Free"), FALSE);
    shape_add_class (shape, N_ ("Wall"), TRUE);
    shape_add_type (shape, N_ ("Start"));
    return game_make_variant (&plain_map, shape);
}
