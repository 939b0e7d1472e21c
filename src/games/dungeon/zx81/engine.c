/* Fills in engine.asm's parameter block, and appends its screens. */
#include "base/bytes.h"
#include "games/dungeon/blueprint/status-pages.h"
#include "games/dungeon/health-bar.h"
#include "games/dungeon/packing.h"
#include "games/dungeon/zx81/animation.h"
#include "games/dungeon/zx81/art.h"
#include "games/dungeon/zx81/looks.h"
#include "games/dungeon/zx81/screens.h"
#include "games/dungeon/zx81/symbols.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"

#define FRAME_SIZE (CELL_CHARACTERS * CELL_CHARACTERS)

static const Zx81Shell shell = {
    ZX81_SHELL_ADDRESSES (DUNGEON_ZX81),    .compose_game_screen = dungeon_zx81_compose_game_screen,
    .message_row = DUNGEON_ZX81_STATUS_ROW, .message_column = DUNGEON_ZX81_MESSAGE_COLUMN,
    .ready_message = "Get ready",
};

static const AddOnKit add_on_kit = {
    ADD_ON_KIT (DUNGEON_ZX81),
    ADD_ON_KIT_PAGES (DUNGEON_ZX81),
    .actions = { "Sword", "Use item" },
    .list_looks = dungeon_zx81_list_looks,
};

static void
append_sheet (GByteArray *code, const Art *art, guint sheet)
{
    g_byte_array_append (code, art_frame (art, sheet, 0), sheet_size (&art->kind->sheets[sheet]));
}

/* As quest-drawing.asm says. */
static void
append_item_looks (const Blueprint *blueprint, const Art *art, GByteArray *code)
{
    const Ledger *ledger = blueprint->ledger;

    zx81_point_at_end (code, DUNGEON_ZX81_ITEM_LOOKS);
    append_byte (code, ledger->money ? supply_variable (ledger->money->supply) : 0);
    for (guint supply = 0; supply < ledger->n_usable; supply++) {
        const Item *item = ledger->supplies[supply];

        append_byte (code, item_count_variable (blueprint, item));
        append_sheet (
            code, art,
            art_kind_find_sheet (art->kind, record_sheet (item->record, blueprint->project)));
    }
    if (ledger_count_effect (ledger, EFFECT_BOW) > 0)
        append_sheet (zx81_point_at_end (code, DUNGEON_ZX81_ARROW_ART), art,
                      DUNGEON_GLYPHS_FIRST_THING + THING_SHEET_ARROW);
}

/* As giants.asm says. */
static void
append_giant_look (const Blueprint *blueprint, const Art *art, guint type, GByteArray *code)
{
    const guint sheet = DUNGEON_GLYPHS_FIRST_THING + THING_SHEET_FIRST_GIANT +
                        blueprint_giant_picture (blueprint, type) - 1;
    const gsize width = art->kind->sheets[sheet].width;
    const HealthBar bar = health_bar_of (blueprint->project, type);

    memset (zx81_code_at (code, DUNGEON_ZX81_MONSTER_ART + type * WALKING_FRAMES * FRAME_SIZE),
            ZX81_SPACE, (gsize) WALKING_FRAMES * FRAME_SIZE);
    g_byte_array_append (code, (const guint8[]){ type, bar.length, bar.unit }, 3);
    for (guint frame = 0; frame < WALKING_FRAMES; frame++)
        for (gsize top = 0; top < width; top += CELL_CHARACTERS)
            for (gsize left = 0; left < width; left += CELL_CHARACTERS)
                for (gsize y = top; y < top + CELL_CHARACTERS; y++)
                    g_byte_array_append (code, art_frame (art, sheet, frame) + y * width + left,
                                         CELL_CHARACTERS);
}

static void
append_looks (const Blueprint *blueprint, const Art *art, GByteArray *code)
{
    append_item_looks (blueprint, art, code);
    zx81_point_at_end (code, DUNGEON_ZX81_GIANT_LOOKS);
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++)
        if (blueprint_giant_picture (blueprint, type))
            append_giant_look (blueprint, art, type, code);
}

static void
prepare (const Project *project, const EngineOptions *options, GByteArray *code)
{
    const Blueprint *blueprint = ((const DungeonWorld *) options->world->details)->blueprint;
    const Art *art = project_art (project, ART_ZX81);
    Zx81Shell own_shell = shell;

    own_shell.has_written_message = blueprint->is_adventure;
    own_shell.has_small_game_over = own_shell.has_small_ending = blueprint->is_adventure;
    zx81_shell_write_settings (&shell, project, options, code);
    zx81_write_sheets (code, DUNGEON_ZX81_CELL_ART, art, DUNGEON_SHEET_FIRST_TILE,
                       DUNGEON_SHEET_PUFF);
    zx81_write_sheets (code, DUNGEON_ZX81_SHOT_ART, art, DUNGEON_GLYPHS_SHOT,
                       DUNGEON_GLYPHS_BOOMERANG);
    dungeon_zx81_compose_gauge (zx81_code_at (code, DUNGEON_ZX81_GAUGE_ART));
    zx81_shell_append_screens (&own_shell, project, options, code);
    if (blueprint->is_adventure)
        append_looks (blueprint, art, code);
}

const Engine dungeon_zx81_engine = {
    .name = "dungeon/zx81/engine",
    .parts = { ZX81_COMMON_PARTS (DUNGEON_ZX81),
               ZX81_PART (dungeon_missiles, DUNGEON_ZX81_MISSILES),
               ZX81_PART (dungeon_quest, DUNGEON_ZX81_QUEST),
               ZX81_PART (dungeon_shots, DUNGEON_ZX81_SHOTS),
               ZX81_PART (dungeon_giants, DUNGEON_ZX81_GIANTS),
               ZX81_PART (dungeon_password, DUNGEON_ZX81_PASSWORD),
               ZX81_HOOKED_PART (dungeon_zx81_animation, DUNGEON_ZX81_ANIMATION,
                                 dungeon_zx81_append_animation) },
    .regions = { ZX81_COMMON_REGIONS (DUNGEON_ZX81), ZX81_STATE_REGION (DUNGEON_ZX81) },
    .prepare = prepare,
    .capacity = DUNGEON_ZX81_DUNGEON - ZX81_CODE_ADDRESS,
    .max_levels = DUNGEON_MAX_ROOMS,
    .art_size = DUNGEON_ZX81_ART_END - DUNGEON_ZX81_CELL_ART,
    .levels = { .directory = DUNGEON_ZX81_LEVEL_DIRECTORY,
                .scratch = DUNGEON_ZX81_DECODER_SCRATCH,
                .world_pointer = DUNGEON_ZX81_WORLD },
    .add_on_kit = &add_on_kit,
    ZX81_ENGINE (DUNGEON_ZX81),
    .run_memory = { DUNGEON_ZX81_DUNGEON, .lives = { DUNGEON_ZX81_LIVES, 1, CODING_BCD } },
    .cell_width = CELL_DOTS,
    .cell_height = CELL_DOTS,
    .draw_tile = dungeon_zx81_draw_tile,
};
