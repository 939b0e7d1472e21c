/* The runner's ZX81 screens. Each appends its packed form to @packed. */
#pragma once

#include "project/project.h"

extern const ScreenKind runner_zx81_title;

void runner_zx81_pack_title (const Project *project, GByteArray *packed);
void runner_zx81_pack_game_screen (const Project *project, GByteArray *packed);
