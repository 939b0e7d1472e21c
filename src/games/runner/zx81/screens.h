/* The runner's ZX81 screens and messages. Each appends its packed form to @packed. */
#pragma once

#include "project/project.h"

extern const ScreenKind runner_zx81_title;

void runner_zx81_pack_title (const Project *project, GByteArray *packed);
void runner_zx81_pack_game_screen (const Project *project, GByteArray *packed);

/* The line above the level. */
void runner_zx81_pack_message (const char *text, GByteArray *packed);

/* Words across the level. Large ones take about a hundred bytes more. */
void runner_zx81_pack_banner (const char *text, gboolean large, GByteArray *packed);
