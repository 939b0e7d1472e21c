#include "games/runner/runner.h"

#include "games/runner/rules.h"
#include "games/words/stories.h"
#include "games/words/wording.h"

#include <glib/gi18n-lib.h>

#define LEAST_SIDE 8

static const TileKind tiles[N_RUNNER_TILES] = {
    [TILE_EMPTY] = { ' ', N_ ("Empty"), N_ ("Open air") },
    [TILE_BLOCK] = { '@', N_ ("Block"), N_ ("Solid, and cannot be dug"), .sheet = "block" },
    [TILE_BRICK] = { '#', N_ ("Brick"), N_ ("Can be dug, and grows back"), .sheet = "brick" },
    [TILE_FALSE_BRICK] = { 'X', N_ ("False brick"),
                           N_ ("Looks like brick, but the player falls through it"),
                           .hidden = TRUE },
    [TILE_ROPE] = { '-', N_ ("Rope"), N_ ("Crossed hand over hand"), .sheet = "rope" },
    [TILE_LADDER] = { 'H', N_ ("Ladder"), N_ ("The only way up"), .sheet = "ladder" },
    [TILE_ESCAPE_LADDER] = { 'S', N_ ("Escape ladder"), N_ ("Appears once all the gold is taken"),
                             .hidden = TRUE },
    [TILE_GOLD] = { '$', N_ ("Gold"), N_ ("All of it must be collected"), .sheet = "gold" },
    [TILE_GUARD] = { '0', N_ ("Guard"), N_ ("Chases the player; up to five a level"),
                     .alias = "enemy" },
    [TILE_PLAYER] = { '&', N_ ("Player"), N_ ("Where the run begins"), .alias = "start",
                      .unique = TRUE },
};

static const LayerKind layers[] = { { "tiles", tiles, N_RUNNER_TILES, N_ ("Tiles") } };

gboolean
runner_is_classic (const Schema *schema)
{
    return schema->width == RUNNER_WIDTH && schema->height == RUNNER_HEIGHT;
}

/* A floor with the player, one piece of gold and a way out. */
static void
start_level (Level *level)
{
    const int width = (int) level->width, ground = (int) level->height - 2;

    for (int x = 0; x < width; x++)
        level_set (level, 0, (Cell){ x, ground + 1 }, TILE_BRICK);
    for (int y = 0; y <= ground; y++)
        level_set (level, 0, (Cell){ width - 1, y }, TILE_ESCAPE_LADDER);
    level_set (level, 0, (Cell){ 2, ground }, TILE_PLAYER);
    level_set (level, 0, (Cell){ width / 2, ground }, TILE_GOLD);
}

const Game runner_game = {
    .schema = {
        .key = "runner",
        .name = N_ ("Runner"),
        .width = RUNNER_WIDTH,
        .height = RUNNER_HEIGHT,
        .layers = layers,
        .n_layers = G_N_ELEMENTS (layers),
        .art = {
            [ART_ZX81] = &runner_zx81_art,
            [ART_ZX81_PIXELS] = &runner_pixel_art,
            [ART_A5200] = &runner_a5200_art,
        },
        .bands = &runner_a5200_bands,
        .collections = (const RecordKind *const[]){ &story_kind, &wording_kind, NULL },
        .sounds = &runner_sounds,
        .limits = &(const ShapeLimits){ LEAST_SIDE, LEAST_SIDE, RUNNER_MAX_WIDTH, RUNNER_MAX_HEIGHT,
                                        .padding = TILE_BLOCK },
    },
    .summary = N_ ("Collect the gold, dig traps for the guards, and climb out"),
    .controls_help = N_ ("Arrows move · Z and X dig · P pauses · R gives up a life"),
    .phrases = runner_phrases,
    .offers_high_scores = TRUE,
    .sample = "runner/sample.tilespool",
    .ticks_per_second = RUNNER_TICKS_PER_SECOND,
    .start_level = start_level,
    .fit_shape = runner_fit_size,
    .check = runner_check,
    .list_sights = runner_list_sights,
    .walkability = &runner_walkability,
    .resuming = &runner_resuming,
    .solver = &runner_solver,
    .codecs = (const Codec *const[]) { &rle_codec, &zx0_codec, &model_codec, &raw_codec, NULL },
    .engines = { [TARGET_ZX81] = &runner_zx81_engine, [TARGET_A5200] = &runner_a5200_engine },
};
