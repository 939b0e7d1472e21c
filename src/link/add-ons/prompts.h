/* What a ZX81 game asks its player while it is being set up. */
#pragma once

#include "games/engines/zx81/add-on-kit.h"

/* For machines/zx81/add-ons/keys.asm. */
void prompts_append_keys_hint (const Project *project, GByteArray *code);
void prompts_append_keys (const Project *project, const AddOnKit *kit, GByteArray *code);

/* The display file that asks about character RAM. */
void prompts_append_question (const Project *project, GByteArray *code);
