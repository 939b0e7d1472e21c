/* Places a part of an AddOnKit, and hooks it into a linked program.
 * machines/zx81/add-ons/add-ons.asm says what a hook is. */
#pragma once

#include "games/engines/zx81/add-on-kit.h"
#include "link/layout.h"

typedef struct {
    guint16 address;
    GByteArray *code; /* with whatever has been appended to it */
    GByteArray *hooks;
    guint16 left_out; /* the site of a hook in a part that the game lacks */
} PlacedPart;

PlacedPart *placed_part_new (const Engine *engine, Placement *placement, KitPartId id,
                             guint16 address);
void placed_part_free (PlacedPart *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlacedPart, placed_part_free)

/* Makes the word at @offset in the part point to whatever is appended next. Returns its code. */
GByteArray *placed_part_point_at_end (PlacedPart *part, guint offset);

/* Each of these appends to the part the code that its hooks need. The first patches @program now,
 * and adds blocks that undo that to @undoing, unless it is NULL. The second leaves @program as it
 * is, and adds blocks that patch it to @patching. */
void placed_part_hook (PlacedPart *part, GByteArray *program, GByteArray *undoing);
void placed_part_hook_later (PlacedPart *part, GByteArray *program, GByteArray *patching);
