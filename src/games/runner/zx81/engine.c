/* Fills in engine.asm's parameter block, and appends its screens. */
#include "games/engines/zx81/high-scores.h"
#include "games/runner/rules.h"
#include "games/runner/zx81/art.h"
#include "games/runner/zx81/screens.h"
#include "games/runner/zx81/symbols.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

typedef struct {
    guint8 sheet;
    guint8 frame;
} Frame;

#define BOTH_FRAMES(sheet)                                                                         \
    { sheet, 0 },                                                                                  \
    {                                                                                              \
        sheet, 1                                                                                   \
    }
#define STILL(sheet, frame)                                                                        \
    { sheet, frame },                                                                              \
    {                                                                                              \
        sheet, frame                                                                               \
    }

static const Frame terrain_frames[N_TERRAINS] = {
    [TERRAIN_EMPTY] = { GLYPHS_EMPTY },
    [TERRAIN_HIDDEN_LADDER] = { GLYPHS_EMPTY },
    [TERRAIN_GOLD] = { GLYPHS_GOLD },
    [TERRAIN_GOLD_ON_HIDDEN_LADDER] = { GLYPHS_GOLD },
    [TERRAIN_ROPE] = { GLYPHS_ROPE },
    [TERRAIN_LADDER] = { GLYPHS_LADDER },
    [TERRAIN_HOLE] = { GLYPHS_EMPTY },
    [TERRAIN_HOLE_CLOSING] = { GLYPHS_CLOSING, 0 },
    [TERRAIN_HOLE_NEARLY_SHUT] = { GLYPHS_CLOSING, 1 },
    [TERRAIN_FALSE_BRICK] = { GLYPHS_BRICK },
    [TERRAIN_BLOCK] = { GLYPHS_BLOCK },
    [TERRAIN_BRICK] = { GLYPHS_BRICK },
    [TERRAIN_BRICK_CHIPPED] = { GLYPHS_CRUMBLING, 0 },
    [TERRAIN_BRICK_HALF_DUG] = { GLYPHS_CRUMBLING, 1 },
    [TERRAIN_BRICK_NEARLY_DUG] = { GLYPHS_CRUMBLING, 2 },
};

/* Two frames for each move, in the rulebook's order, and then for hanging from a rope. */
static const Frame player_frames[] = {
    STILL (GLYPHS_PLAYER_STAND, 0),    BOTH_FRAMES (GLYPHS_PLAYER_LEFT),
    BOTH_FRAMES (GLYPHS_PLAYER_RIGHT), BOTH_FRAMES (GLYPHS_PLAYER_CLIMB),
    BOTH_FRAMES (GLYPHS_PLAYER_CLIMB), STILL (GLYPHS_PLAYER_FALL, 0),
    STILL (GLYPHS_PLAYER_DIG, 0),      STILL (GLYPHS_PLAYER_DIG, 1),
    BOTH_FRAMES (GLYPHS_PLAYER_HANG),
};
static const Frame guard_frames[G_N_ELEMENTS (player_frames)] = {
    STILL (GLYPHS_GUARD_RUN, 0),      BOTH_FRAMES (GLYPHS_GUARD_RUN),
    BOTH_FRAMES (GLYPHS_GUARD_RUN),   BOTH_FRAMES (GLYPHS_GUARD_CLIMB),
    BOTH_FRAMES (GLYPHS_GUARD_CLIMB), BOTH_FRAMES (GLYPHS_GUARD_FALL),
    STILL (GLYPHS_GUARD_RUN, 0),      STILL (GLYPHS_GUARD_RUN, 0),
    BOTH_FRAMES (GLYPHS_GUARD_HANG),
};
static const Frame hatching_frames[] = { BOTH_FRAMES (GLYPHS_GUARD_HATCHING) };
static const Frame dying_frames[] = { BOTH_FRAMES (GLYPHS_PLAYER_DYING) };

static const struct {
    const Frame *frames;
    guint n_frames;
    guint16 address;
} tables[] = {
    { terrain_frames, N_TERRAINS, RUNNER_ZX81_TERRAIN_ART },
    { player_frames, G_N_ELEMENTS (player_frames), RUNNER_ZX81_PLAYER_ART },
    { guard_frames, G_N_ELEMENTS (guard_frames), RUNNER_ZX81_GUARD_ART },
    { hatching_frames, G_N_ELEMENTS (hatching_frames), RUNNER_ZX81_HATCHING_ART },
    { dying_frames, G_N_ELEMENTS (dying_frames), RUNNER_ZX81_DYING_ART },
};

static void
write_art (GByteArray *code, const Art *art)
{
    for (guint table = 0; table < G_N_ELEMENTS (tables); table++) {
        for (guint i = 0; i < tables[table].n_frames; i++) {
            const Frame *frame = &tables[table].frames[i];

            *zx81_code_at (code, tables[table].address + i) =
                *art_frame (art, frame->sheet, frame->frame);
        }
    }
}

/* Empty cells are the commonest, and a brick that is being dug or closing is seen least. */
static void
list_looks (const Project *project, const EngineOptions *options, GByteArray *program, Looks *looks)
{
    g_autoptr (Art) art = project_dup_art (project, ART_ZX81_PIXELS);

    for (guint table = 0; table < G_N_ELEMENTS (tables); table++) {
        for (guint i = 0; i < tables[table].n_frames; i++) {
            const Frame *frame = &tables[table].frames[i];
            Look *look = looks_add_frame (looks, LOOK_FIXED, tables[table].address + i, art,
                                          frame->sheet, frame->frame);

            look->weight = frame->sheet == GLYPHS_EMPTY
                               ? RUNNER_CELLS
                               : frame->sheet != GLYPHS_CRUMBLING && frame->sheet != GLYPHS_CLOSING;
        }
    }
}

static const AddOnKit add_on_kit = {
    ADD_ON_KIT (RUNNER_ZX81),
    .actions = { "Dig left", "Dig right" },
    .screens = { RUNNER_ZX81_CHOOSER_MESSAGE, RUNNER_ZX81_LEVEL_CARD },
    .list_looks = list_looks,
};

static const Zx81Shell shell = {
    ZX81_SHELL_ADDRESSES (RUNNER_ZX81),
    ZX81_LEVEL_ADDRESSES (RUNNER_ZX81),
    .compose_game_screen = runner_zx81_compose_game_screen,
    .message_row = 1,
    .ready_message = "Move to start",
    .has_small_game_over = TRUE,
};

static gboolean
has_choice (const Project *project, const EngineOptions *options)
{
    return options->levels->len > 1;
}

static gboolean
has_slow_codec (const Project *project, const EngineOptions *options)
{
    return options->codec->slow_to_unpack;
}

static const PartKind chooser = { "chooser", has_choice }, card = { "level-card", has_slow_codec };

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *code)
{
    zx81_shell_write_settings (&shell, project, options, code);
    write_art (code, project_art (project, ART_ZX81));
    zx81_shell_append_screens (&shell, project, options, code);
    if (has_choice (project, options))
        runner_zx81_pack_chooser (project, zx81_point_at_end (code, RUNNER_ZX81_CHOOSER_MESSAGE));
    if (has_slow_codec (project, options))
        runner_zx81_pack_level_card (project, zx81_point_at_end (code, RUNNER_ZX81_LEVEL_CARD));
}

const Engine runner_zx81_engine = {
    .name = "runner/zx81/engine",
    .parts = { ZX81_COMMON_PARTS (RUNNER_ZX81), ZX81_PART (chooser, RUNNER_ZX81_CHOOSER),
               ZX81_PART (card, RUNNER_ZX81_CARD), ZX81_HIGH_SCORES_PART (RUNNER_ZX81) },
    .regions = { ZX81_COMMON_REGIONS (RUNNER_ZX81) },
    .prepare = prepare,
    .capacity = RUNNER_ZX81_RUNNER - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD,
    .max_levels = G_MAXUINT8,
    .art_size = RUNNER_ZX81_ART_END - RUNNER_ZX81_TERRAIN_ART,
    .levels = { RUNNER_ZX81_LEVEL_DIRECTORY, RUNNER_ZX81_DECODER_SCRATCH,
                .scratch_cost = RUNNER_ZX81_RUNNER - RUNNER_ZX81_DECODER_SCRATCH },
    .add_on_kit = &add_on_kit,
    ZX81_ENGINE (RUNNER_ZX81),
    .run_memory = { RUNNER_ZX81_RUNNER,
                    { RUNNER_ZX81_SCORE, 3, CODING_BCD },
                    { RUNNER_ZX81_LIVES, 1, CODING_BCD } },
    .cell_width = ZX81_GLYPH_SIZE,
    .cell_height = ZX81_GLYPH_SIZE,
    .draw_tile = runner_zx81_draw_tile,
};
