#pragma once

#include "games/engines/zx81/add-on-kit.h"

/* An AddOnKit's list_looks. A scene is a room. */
void dungeon_zx81_list_looks (const Project *project, const EngineOptions *options,
                              GByteArray *program, Looks *looks);
