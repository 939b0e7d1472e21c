/* Fills in engine.asm's parameter block, and appends its screens. */
#include "base/bytes.h"
#include "games/engines/zx81/high-scores.h"
#include "games/runner/rules.h"
#include "games/runner/zx81/art.h"
#include "games/runner/zx81/screens.h"
#include "games/runner/zx81/sized/symbols.h"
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
} tables[] = {
    { terrain_frames, N_TERRAINS },
    { player_frames, G_N_ELEMENTS (player_frames) },
    { guard_frames, G_N_ELEMENTS (guard_frames) },
    { hatching_frames, G_N_ELEMENTS (hatching_frames) },
    { dying_frames, G_N_ELEMENTS (dying_frames) },
};

/* The addresses in one of the engine's two builds. */
typedef struct {
    Zx81Shell shell;
    guint16 tables[G_N_ELEMENTS (tables)];
    guint16 chooser_message;
    guint16 level_card;
} Build;

/* clang-format off */
#define BUILD(prefix) \
    .shell = { ZX81_SHELL_ADDRESSES (prefix), ZX81_LEVEL_ADDRESSES (prefix), \
               .compose_game_screen = runner_zx81_compose_game_screen, \
               .ready_message = "Move to start", .has_small_game_over = TRUE }, \
    .tables = { prefix##_TERRAIN_ART, prefix##_PLAYER_ART, prefix##_GUARD_ART, prefix##_HATCHING_ART, \
                prefix##_DYING_ART }, \
    .chooser_message = prefix##_CHOOSER_MESSAGE, \
    .level_card = prefix##_LEVEL_CARD
/* clang-format on */

static const Build *
build_for (const Project *project)
{
    static const Build classic = { BUILD (RUNNER_ZX81) }, sized = { BUILD (ZX81_SIZED) };

    return runner_is_classic (project->schema) ? &classic : &sized;
}

static void
write_art (const Build *build, GByteArray *code, const Art *art)
{
    for (guint table = 0; table < G_N_ELEMENTS (tables); table++) {
        for (guint i = 0; i < tables[table].n_frames; i++) {
            const Frame *frame = &tables[table].frames[i];

            *zx81_code_at (code, build->tables[table] + i) =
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
            Look *look = looks_add_frame (looks, LOOK_FIXED, build_for (project)->tables[table] + i,
                                          art, frame->sheet, frame->frame);

            look->weight = frame->sheet == GLYPHS_EMPTY
                               ? RUNNER_CELLS
                               : frame->sheet != GLYPHS_CRUMBLING && frame->sheet != GLYPHS_CLOSING;
        }
    }
}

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
    const Build *build = build_for (project);
    const ScreenPlan plan = runner_zx81_plan_screen (project->schema);
    Zx81Shell shell = build->shell;

    shell.message_row = plan.message_row;
    shell.has_covering_messages = plan.message_row == plan.label_row;
    zx81_shell_write_settings (&shell, project, options, code);
    write_art (build, code, project_art (project, ART_ZX81));
    zx81_shell_append_screens (&shell, project, options, code);
    if (has_choice (project, options))
        runner_zx81_pack_chooser (project, zx81_point_at_end (code, build->chooser_message));
    if (has_slow_codec (project, options))
        runner_zx81_pack_level_card (project, zx81_point_at_end (code, build->level_card));
}

static void
prepare_sized (const Project *project, const EngineOptions *options, GByteArray *code)
{
    const ScreenPlan plan = runner_zx81_plan_screen (project->schema);

    *zx81_code_at (code, ZX81_SIZED_N_COLUMNS) = project->schema->width;
    *zx81_code_at (code, ZX81_SIZED_N_ROWS) = project->schema->height;
    write_word (zx81_code_at (code, ZX81_SIZED_FIELD_OFFSET),
                1 + plan.field_row * (ZX81_COLUMNS + 1) + plan.field_column);
    prepare (project, options, code);
}

/* clang-format off */
#define KIT(prefix) \
    ADD_ON_KIT (prefix), \
    .actions = { "Dig left", "Dig right" }, \
    .screens = { prefix##_CHOOSER_MESSAGE, prefix##_LEVEL_CARD }, \
    .list_looks = list_looks

#define ENGINE(prefix) \
    .parts = { ZX81_COMMON_PARTS (prefix), ZX81_PART (chooser, prefix##_CHOOSER), \
               ZX81_PART (card, prefix##_CARD), ZX81_HIGH_SCORES_PART (prefix) }, \
    .regions = { ZX81_COMMON_REGIONS (prefix) }, \
    .capacity = prefix##_RUNNER - ZX81_PROGRAM_ADDRESS - ZX81_PROGRAM_OVERHEAD, \
    .max_levels = G_MAXUINT8, \
    .art_size = prefix##_ART_END - prefix##_TERRAIN_ART, \
    .levels = { prefix##_LEVEL_DIRECTORY, prefix##_DECODER_SCRATCH, \
                .scratch_cost = MAX (prefix##_RUNNER - prefix##_DECODER_SCRATCH, 0) }, \
    ZX81_ENGINE (prefix), \
    .run_memory = { prefix##_RUNNER, { prefix##_SCORE, 3, CODING_BCD }, { prefix##_LIVES, 1, CODING_BCD }, \
                    { prefix##_LEVEL_NUMBER, 2, CODING_BCD } }, \
    .cell_width = ZX81_GLYPH_SIZE, \
    .cell_height = ZX81_GLYPH_SIZE, \
    .draw_tile = runner_zx81_draw_tile
/* clang-format on */

const Engine runner_zx81_engine = {
    .name = "runner/zx81/engine",
    .prepare = prepare,
    .add_on_kit = &(const AddOnKit){ KIT (RUNNER_ZX81) },
    ENGINE (RUNNER_ZX81),
};

const Engine runner_zx81_sized_engine = {
    .name = "runner/zx81/sized/engine",
    .prepare = prepare_sized,
    .add_on_kit = &(const AddOnKit){ KIT (ZX81_SIZED) },
    ENGINE (ZX81_SIZED),
};
