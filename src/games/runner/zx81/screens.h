/* The runner's ZX81 screens. Each appends its packed form to @packed. */
#pragma once

#include "project/project.h"

extern const ScreenKind runner_zx81_title;

void runner_zx81_pack_title (const Project *project, GByteArray *packed);
/* The words around a level's number: on the title, and before a level. */
void runner_zx81_pack_chooser (GByteArray *packed);
void runner_zx81_pack_level_card (GByteArray *packed);

void runner_zx81_pack_game_screen (const Project *project, GByteArray *packed);
