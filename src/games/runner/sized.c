/* Only the sized build has this file, so these are its checks and its solver. */
#include "games/runner/runner.h"

void
runner_fit_size (Game *variant)
{
    variant->check = runner_check;
    variant->walkability = &runner_walkability;
    variant->resuming = &runner_resuming;
    variant->solver = &runner_solver;
    variant->engines[TARGET_ZX81] = &runner_zx81_sized_engine;
    variant->engines[TARGET_A5200] = &runner_a5200_sized_engine;
}
