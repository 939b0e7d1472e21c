/* The runner's ZX81 screens and messages. Each appends its packed form to @packed. */
#pragma once

#include "project/project.h"

void runner_zx81_pack_title (const Project *project, GByteArray *packed);
void runner_zx81_pack_game_screen (const Project *project, GByteArray *packed);

/* A line below the score; an empty one clears it. */
void runner_zx81_pack_message (const char *text, GByteArray *packed);

/* Large words across the level. */
void runner_zx81_pack_banner (const char *words, const char *caption, GByteArray *packed);
