/* The runner's ZX81 screens. */
#pragma once

#include "games/engines/zx81/shell.h"

extern const ScreenKind runner_zx81_title;

/* Where the game's screen has its parts. */
typedef struct {
    guint field_row; /* of the level's top left cell */
    guint field_column;
    guint message_row;
    guint label_row; /* the status line is below it */
} ScreenPlan;

ScreenPlan runner_zx81_plan_screen (const Schema *schema);
void runner_zx81_compose_game_screen (Zx81Screen *screen, const Project *project);

/* The words around a level's number: on the title, and before a level. */
void runner_zx81_pack_chooser (const Project *project, GByteArray *packed);
void runner_zx81_pack_level_card (const Project *project, GByteArray *packed);
