#include "games/dungeon/dungeon.h"

/* Not written yet. */
const Resuming dungeon_resuming = { 0 };
