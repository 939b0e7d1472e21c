/* A large boss's health bar, which is the same on every machine. */
#pragma once

#include "games/dungeon/adventure/quest.h"
#include "games/dungeon/dungeon.h"

typedef struct {
    guint8 length;
    guint8 unit; /* the half hearts that each part of it stands for */
} HealthBar;

static inline HealthBar
health_bar_of (const Project *project, guint type)
{
    const guint half_hearts =
        definitions_get (project->definitions, ROOM_LAYER_OBJECTS, OBJECT_BOSS + type)
            ->values[MONSTER_HALF_HEARTS];
    const guint unit = (half_hearts + LONGEST_HEALTH_BAR - 1) / LONGEST_HEALTH_BAR;

    return (HealthBar){ (half_hearts + unit - 1) / unit, unit };
}
