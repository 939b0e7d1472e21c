#include "games/scroller/type-help.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"

#include <glib/gi18n-lib.h>

const char *
scroller_explain_type (const Project *project, guint8 tile)
{
    switch (enemy_habitat (project, tile - 1)) {
    case HABITAT_POWER_UP:
        return _ ("Paint it on a stage, make it a formation’s prize, or let an enemy leave it.");
    case HABITAT_LARGE_BOSS:
        return _ ("This is the core. Choose its parts under Body, below, and paint only this. For "
                  "a second phase, let it leave another large boss.");
    case HABITAT_PART:
        return _ ("Choose it as a part in a large boss’s settings. It moves with that boss.");
    default:
        return NULL;
    }
}

gboolean
scroller_offers_type (const Project *project, const PropertyKind *property, guint type)
{
    if (property->first_tile != &scroller_first_type || type == NO_TYPE)
        return TRUE;
    if (property == &formation_kind.properties[FORMATION_PRIZE])
        return enemy_habitat (project, type) == HABITAT_POWER_UP;
    for (guint position = 0; position < BOSS_PARTS; position++)
        if (property == &scroller_enemy_properties[ENEMY_PROPERTY_FIRST_PART + position])
            return enemy_habitat (project, type) == HABITAT_PART;
    return property == &scroller_enemy_properties[ENEMY_PROPERTY_LEAVES] ||
           (!enemy_is_boss (project, type) && enemy_habitat (project, type) != HABITAT_PART);
}
