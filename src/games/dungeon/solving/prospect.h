/* What a room might be like within a Reach, and so which of its rules might run. */
#pragma once

#include "games/dungeon/solving/reach.h"

#define NO_WEAPON NO_SUPPLY

typedef struct {
    CellSet passable;
    CellSet walls; /* which surely stop shots */
    CellSet doors;
} Prospect;

Prospect prospect_of (const Reach *reach, guint room);

/* Whether the rule's cause might come about, and all of its conditions hold. Those on the supply
 * @free are passed over. The weapon @armed is taken to have had its MOVE_SHOT. */
gboolean rule_may_run (const Reach *reach, guint room, const Rule *rule, guint free, guint armed);

/* Whether he might have an item with @effect. */
gboolean reach_has_effect (const Reach *reach, Effect effect);
