/* The scroller's ZX81 screens. Each function appends a packed one to @packed. */
#pragma once

#include "project/project.h"

extern const ScreenKind scroller_zx81_title;

void scroller_zx81_pack_title (const Project *project, GByteArray *packed);

/* The border around the field, and the labels below it. */
void scroller_zx81_pack_game_screen (GByteArray *packed);
