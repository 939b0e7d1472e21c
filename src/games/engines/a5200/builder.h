/* What every 5200 Engine's `prepare` and `finish` do. */
#pragma once

#include "games/engines/a5200/easel.h"
#include "games/game.h"
#include "machines/a5200/palette.h"
#include "machines/a5200/runtime/rom.h"

/* The engine in @resource, with its pictures appended. Fills in what is the same in every game's
 * @settings, which are then for a5200_patch_settings(). */
GByteArray *a5200_begin_program (const char *resource, const Project *project,
                                 const EngineOptions *options, Settings *settings);
void a5200_patch_settings (GByteArray *program, guint address, const Settings *settings);

GBytes *a5200_finish (const Project *project, GBytes *program);

/* The fields of an Engine that the runtime decides. @game begins the names of its symbols. */
#define A5200_ENGINE(game)                                                                         \
    .capacity = A5200_ROM_CAPACITY, .finish = a5200_finish, .loaded_address = game##_LEVEL_LOADED, \
    .tick_address = game##_TICK_BEGINS, .input_address = game##_TICK_INPUT,                        \
    .ready_address = game##_LEVEL_READY, .pixel_aspect = 2 * A5200_PIXEL_ASPECT

#define A5200_SETTING(game, name) (game##_SETTINGS + offsetof (Settings, name))
