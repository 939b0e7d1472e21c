/* What an import does to pixel art that was painted for a ZX81 with add-ons. */
#pragma once

#include "formats/import.h"

/* Call when the sheet @source gets a new picture. The sheets that were derived from it follow it
 * again, since their paint would hide that picture. */
void painted_art_give_way (Project *project, SheetId source);

/* Lists the painted sheets of @before, in any tileset, that @after does not have. */
void painted_art_note_losses (Import *import, const Project *before, const Project *after);
