/* What every 5200 Engine's `prepare` and `finish` do. */
#pragma once

#include "games/engines/a5200/easel.h"
#include "games/engines/a5200/high-scores.h"
#include "games/engines/sound/sound-table.h"
#include "games/game.h"
#include "games/words/book.h"
#include "machines/a5200/palette.h"
#include "machines/a5200/runtime/rom.h"

#include <glib/gi18n-lib.h>

/* Appends the pictures, sounds and text to the core in @program. Returns the settings that every
 * game has, which the caller passes to a5200_patch_settings(). */
Settings a5200_begin_program (const Project *project, const EngineOptions *options,
                              GByteArray *program);
void a5200_patch_settings (GByteArray *program, guint address, const Settings *settings);

GBytes *a5200_finish (const Project *project, GBytes *program);

/* The fields of an Engine that the runtime decides. @game begins the names of its symbols. */
/* clang-format off */
#define A5200_ENGINE(game) \
    .core_end = game##_DATA_LOAD, .left_out = game##_LEFT_OUT, .capacity = A5200_ROM_CAPACITY, \
    .regions = { A5200_REGION ("zero-page", N_ ("Free in the zero page"), game##_ZP), \
                 A5200_REGION ("variables", N_ ("Free for variables"), game##_RAM) }, \
    .finish = a5200_finish, .pixel_aspect = 2 * A5200_PIXEL_ASPECT, .loaded_address = game##_LEVEL_LOADED, \
    .tick_address = game##_TICK_BEGINS, .input_address = game##_TICK_INPUT, .ready_address = game##_LEVEL_READY

/* A Region and a Part, as cartridge.cfg's symbols give them. */
#define A5200_REGION(key, name, area) { key, name, area##_START, area##_LAST, area##_START + area##_SIZE }
#define A5200_PART(kind, segment) { &(kind), segment##_LOAD, segment##_LOAD + segment##_SIZE }
#define A5200_PART_WITH_DATA(kind, segment, append) \
    { &(kind), segment##_LOAD, segment##_LOAD + segment##_SIZE, .append_data = (append) }
#define A5200_COMMON_PARTS(game) A5200_PART (text_part, game##_PART_1), A5200_PART (story_part, game##_PART_2), \
                                 A5200_PART (level_tunes_part, game##_PART_TUNES)
/* clang-format on */

#define A5200_SETTING(game, name) (game##_SETTINGS + offsetof (Settings, name))
