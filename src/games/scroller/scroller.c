#include "games/scroller/scroller.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/packing.h"
#include "games/scroller/rules.h"
#include "games/words/stories.h"
#include "games/words/wording.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

#define NEW_STAGE_ROWS 64
#define MAX_STAGE_ROWS 65535

/* A tile or an enemy type is written as its number, in base 32. */
#define NUMBERS_TO_30(ROW)                                                                         \
    ROW ('0'), ROW ('1'), ROW ('2'), ROW ('3'), ROW ('4'), ROW ('5'), ROW ('6'), ROW ('7'),        \
        ROW ('8'), ROW ('9'), ROW ('A'), ROW ('B'), ROW ('C'), ROW ('D'), ROW ('E'), ROW ('F'),    \
        ROW ('G'), ROW ('H'), ROW ('I'), ROW ('J'), ROW ('K'), ROW ('L'), ROW ('M'), ROW ('N'),    \
        ROW ('O'), ROW ('P'), ROW ('Q'), ROW ('R'), ROW ('S'), ROW ('T'), ROW ('U')
/* clang-format off */
#define TILE(symbol) { symbol, N_ ("Tile"), N_ ("Scenery") }
#define ENEMY(symbol) { symbol, N_ ("Enemy"), N_ ("Appears as its row comes onto the screen"), .alias = "monster" }
/* clang-format on */

static const TileKind tiles[SCROLLER_TILES] = { NUMBERS_TO_30 (TILE), TILE ('V') };

static const TileKind spawns[1 + SCROLLER_ENEMY_TYPES] = {
    { '.', N_ ("No enemy"), N_ ("Nothing appears here") },
    NUMBERS_TO_30 (ENEMY),
};

static const TileKind passages[N_PASSAGES] = {
    [PASSAGE_AS_TILE] = { '.', N_ ("As its tile"),
                          N_ ("The tile decides whether the ship crashes") },
    [PASSAGE_FLY] = { 'O', N_ ("Fly"), N_ ("The ship flies over, whatever the tile") },
    [PASSAGE_CRASH] = { 'X', N_ ("Crash"), N_ ("The ship crashes, whatever the tile") },
};

static const LayerKind layers[N_SCROLLER_LAYERS] = {
    [LAYER_TILES] = { "tiles", tiles, G_N_ELEMENTS (tiles), N_ ("Map"), scroller_tile_properties,
                      N_TILE_PROPERTIES, .definitions_name = N_ ("Tiles") },
    [LAYER_SPAWNS] = { "spawns", spawns, G_N_ELEMENTS (spawns), N_ ("Enemies"),
                       scroller_enemy_properties, N_ENEMY_PROPERTIES, .first_defined = 1,
                       .definitions_name = N_ ("Enemy Types") },
    [LAYER_WALKABILITY] = { "walkability", passages, N_PASSAGES, N_ ("Walkability") },
};

/* A stretch of sea with something to shoot at and to steer round, as it looks from above. */
static const char *const first_stretch[][LAYER_SPAWNS + 1] = {
    /* clang-format off */
    { "0000000", "......." },
    { "0000000", "......." },
    { "1000000", "....1.." },
    { "1100001", "......." },
    { "1000000", "....1.." },
    { "0000000", "......." },
    { "0000755", "......." },
    { "00003GI", "......." },
    { "000032G", ".....D." },
    { "0000966", "......." },
    { "0F00000", "...0..." },
    { "0000000", "...0..." },
    { "0000000", "...0..." },
    { "0000001", "......." },
    { "0000000", "......." },
    { "5580000", "......." },
    { "GI40000", "......." },
    { "2G400F0", "......." },
    { "66A0000", "......." },
    { "0000000", "......." },
    { "0000000", "......." },
    /* clang-format on */
};

/* Fills the first stage by repeating first_stretch, so that a new game has something to play. */
static void
start_project (Project *project)
{
    Level *level = project_edit_level (project, 0);
    const guint length = G_N_ELEMENTS (first_stretch);

    for (guint row = 0; row < level->height; row++)
        for (guint layer = LAYER_TILES; layer <= LAYER_SPAWNS; layer++)
            level_parse_row (level, layer, level->height - 1 - row,
                             first_stretch[length - 1 - row % length][layer], NULL);
}

static const WalkKind walk_kinds[] = { { N_ ("Fly"), WALK_MARK_NONE },
                                       { N_ ("Crash"), WALK_MARK_CROSS } };

static const Walkability walkability = { walk_kinds, G_N_ELEMENTS (walk_kinds),
                                         .layer = LAYER_WALKABILITY,
                                         .of_tile = scroller_tile_is_crash };

static gboolean
has_weapons (const Project *project, const EngineOptions *options)
{
    guint32 types = 0;

    for (guint i = 0; i < options->levels->len; i++)
        types |= scroller_find_types (project,
                                      project_level (project, playlist_get (options->levels, i)));
    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        if (types >> type & 1 && enemy_value (project, type, ENEMY_PROPERTY_WEAPON) != WEAPON_NONE)
            return TRUE;
    return FALSE;
}

const PartKind scroller_weapons = { "weapons", has_weapons };

const Game scroller_game = {
    .schema = {
        .key = "scroller",
        .name = N_ ("Scroller"),
        .width = SCROLLER_COLUMNS,
        .height = NEW_STAGE_ROWS,
        .least_height = FIRST_SCREEN_ROWS,
        .most_height = MAX_STAGE_ROWS,
        .screen_rows = (double) (FIELD_BOTTOM - FIELD_TOP) / TILE_HEIGHT,
        .layers = layers,
        .n_layers = N_SCROLLER_LAYERS,
        .default_definitions = "scroller/definitions.json",
        .art = {
            [ART_ZX81] = &scroller_zx81_art,
            [ART_ZX81_PIXELS] = &scroller_pixel_art,
            [ART_A5200] = &scroller_a5200_art,
        },
        .bands = &scroller_a5200_bands,
        .objects = (const RecordKind *const[]){ &formation_kind, NULL },
        .collections = (const RecordKind *const[]){ &story_kind, &named_tilesets, &wording_kind, NULL },
        .sounds = &scroller_sounds,
    },
    .summary = N_ ("Fly up the map, shoot the waves, and beat the boss"),
    .controls_help = N_ ("Arrows fly · Space or Z fires · X bombs, if the ship can · P pauses · R gives up a life"),
    .phrases = scroller_phrases,
    .offers_high_scores = TRUE,
    .sample = "scroller/sample.tilespool",
    .ticks_per_second = SCROLLER_TICKS_PER_SECOND,
    .start_project = start_project,
    .check = scroller_check,
    .list_sights = scroller_list_sights,
    .pack_for_engines = scroller_pack_stage,
    .count_row_bytes = scroller_count_row_bytes,
    .walkability = &walkability,
    .resuming = &scroller_resuming,
    .solver = &scroller_solver,
    .staging = &scroller_staging,
    .codecs = (const Codec *const[]){ &scroller_rle_codec, NULL },
    .tables = scroller_tables,
    .engines = { [TARGET_ZX81] = &scroller_zx81_engine, [TARGET_A5200] = &scroller_a5200_engine },
};
