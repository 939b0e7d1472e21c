/* The runner game: ladders, ropes, gold, guards and digging (docs/runner.md). */
#pragma once

#include "games/game.h"
#include "games/runner/builds.h"

extern const Game runner_game;
extern const SoundList runner_sounds;
extern const char *const runner_phrases[];

extern const Engine runner_zx81_engine;
extern const Engine runner_zx81_sized_engine;
extern const ArtKind runner_zx81_art;
extern ArtKind runner_pixel_art;
extern const Engine runner_a5200_engine;
extern const Engine runner_a5200_sized_engine;
extern const ArtKind runner_a5200_art;
extern const BandKind runner_a5200_bands;
extern const Resuming runner_resuming;
extern const Solver runner_solver;
extern const Walkability runner_walkability;

/* Returns Problems. */
GPtrArray *runner_check (const Project *project, const Level *level);
Additions runner_complete_level (Level *level);

gboolean runner_is_classic (const Schema *schema); /* in size */

/* Gives a variant of the game, which is not of the classic size, the sized build (builds.h). */
void runner_fit_size (Game *variant);

void runner_list_sights (const Project *project, const Level *level, LookAlikes *finder);
void runner_a5200_check_bands (const Level *level, GPtrArray *problems);
