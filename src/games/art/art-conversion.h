/* Turns a frame of one machine's art into the other's, as nearly as that machine can show it. */
#pragma once

#include "games/art/character-match.h"
#include "project/project.h"

/* Fills @values, frame @frame of sheet @id, from its twin's frame. */
void art_convert_frame (const Project *project, SheetId id, guint frame, guint8 *values);

/* Whether the ZX81 shows the game's levels light on black. */
gboolean art_field_is_black (const Project *project);

/* What a cleared frame of the sheet is filled with. */
guint8 art_find_blank (const Project *project, SheetId id);

/* Fills @codes, a frame of the ZX81's sheet @id, as characters_match() does. Unless the sheet is
 * shaded, white in @picture is the ground, whatever colour that is in this game. */
void art_convert_greys (const Project *project, SheetId id, const GreyPicture *picture,
                        const GPtrArray *taken, guint8 *codes);
