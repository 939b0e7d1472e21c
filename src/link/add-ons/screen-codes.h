/* Finds the character codes that a linked ZX81 game shows besides its art. */
#pragma once

#include "games/engines/zx81/add-on-kit.h"

typedef struct {
    gboolean in_play[G_MAXUINT8 + 1];
    gboolean in_stories[G_MAXUINT8 + 1];
    gboolean in_title[G_MAXUINT8 + 1];
} ScreenCodes;

ScreenCodes screen_codes_find (const AddOnKit *kit, const Looks *looks, GByteArray *program);

/* Blacks out all but the text of the game's own screen, so that it needs fewer codes. */
void screen_codes_keep_text (GByteArray *program, guint16 screen);

/* The bytes of a packed screen. */
gsize screen_codes_measure (GByteArray *program, guint16 screen);
